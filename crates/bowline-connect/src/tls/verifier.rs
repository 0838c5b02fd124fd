//! Decides whether a server is the one that was meant.

use std::sync::Arc;

use rustls::{
    CertificateError, DigitallySignedStruct, Error, OtherError, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto,
    pki_types::{CertificateDer, ServerName, SignatureVerificationAlgorithm, UnixTime},
    server::ParsedCertificate,
};

use super::{
    Roots, TlsFailure, Verify,
    algorithms::ALGORITHMS,
    leaf::{Leaf, OnOriginal},
};

#[derive(Debug)]
pub(super) struct Verifier {
    pub(super) verify: Verify,
    pub(super) roots: Roots,
}

impl Verifier {
    fn check(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        now: UnixTime,
    ) -> Result<(), Error> {
        let (bundle, names_matter) = (self.roots.bundle(), self.verify == Verify::Full);
        let check_chain =
            |leaf: &CertificateDer<'_>, algorithms: &[&dyn SignatureVerificationAlgorithm]| {
                let leaf = ParsedCertificate::try_from(leaf)?;
                verify_server_cert_signed_by_trust_anchor(
                    &leaf,
                    &bundle.store,
                    intermediates,
                    now,
                    algorithms,
                )
            };
        let check_name = |leaf: &CertificateDer<'_>| match names_matter {
            true => verify_server_name(&ParsedCertificate::try_from(leaf)?, name),
            false => Ok(()),
        };

        let as_it_is =
            check_chain(certificate, ALGORITHMS.all).and_then(|()| check_name(certificate));
        let Err(refusal) = as_it_is else { return Ok(()) };
        let leaf = Leaf::new(certificate, names_matter).map_err(|_| refusal)?;
        if bundle.certificates.iter().any(|trusted| **trusted == **certificate) {
            // The user has named this very certificate, so it needs no issuer.
            leaf.check_dates(now)?;
        } else {
            let algorithms =
                ALGORITHMS.all.iter().map(|&algorithm| OnOriginal { leaf: &leaf, algorithm });
            let algorithms: Vec<_> = algorithms.collect();
            check_chain(&leaf.der, &algorithms.iter().map(|it| it as _).collect::<Vec<_>>())?;
        }
        check_name(&leaf.der)
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.verify == Verify::Nothing {
            return Ok(ServerCertVerified::assertion());
        }
        match self.check(certificate, intermediates, name, now) {
            Ok(()) => Ok(ServerCertVerified::assertion()),
            Err(error) => match (TlsFailure::of(&error), self.roots.bundle().damaged) {
                (Some(TlsFailure::Untrusted { .. }), damaged @ Some(_)) => {
                    let failure = OtherError(Arc::new(TlsFailure::Untrusted { damaged }));
                    Err(CertificateError::Other(failure).into())
                }
                _ => Err(error),
            },
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(
            message,
            &Leaf::key_only(certificate),
            signature,
            &ALGORITHMS,
        )
        .map_err(unproven)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(
            message,
            &Leaf::key_only(certificate),
            signature,
            &ALGORITHMS,
        )
        .map_err(unproven)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        ALGORITHMS.supported_schemes()
    }
}

/// A bad signature in the handshake is not the CA's fault. Mostly the key is too short for ring.
fn unproven(error: Error) -> Error {
    match error {
        Error::InvalidCertificate(CertificateError::BadSignature) => {
            CertificateError::Other(OtherError(Arc::new(TlsFailure::Algorithm))).into()
        }
        error => error,
    }
}

#[cfg(test)]
mod tests;
