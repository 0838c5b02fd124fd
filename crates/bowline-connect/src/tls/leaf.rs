//! Server certificates that OpenSSL or Go takes, and webpki refuses: those of version 1, those that
//! call themselves a CA, and those with a name only in their subject.
//!
//! webpki is given a copy that says the same in the form that it knows, and still makes every check
//! of the chain, the dates, the purpose and the names.

use std::{net::IpAddr, time::Duration};

use rustls::{
    CertificateError,
    pki_types::{
        AlgorithmIdentifier, CertificateDer, InvalidSignature, SignatureVerificationAlgorithm,
        UnixTime,
    },
};
use x509_cert::{
    Certificate, Version,
    der::{
        self, AnyRef, Decode, Encode, Reader, SliceReader,
        asn1::{Ia5String, OctetString},
        oid::db::{rfc4519, rfc5280},
    },
    ext::{
        Extension,
        pkix::{SubjectAltName, name::GeneralName},
    },
};

/// The copy of a server's certificate.
pub(super) struct Leaf<'a> {
    copy: Certificate,
    pub(super) der: CertificateDer<'static>,
    /// The part of the copy that a signature would cover.
    copied: Vec<u8>,
    /// The part of the original that the CA has signed.
    signed: &'a [u8],
}

impl<'a> Leaf<'a> {
    pub(super) fn new(original: &'a [u8], names_matter: bool) -> der::Result<Self> {
        let mut copy = Certificate::from_der(original)?;
        let mut extensions = copy.tbs_certificate.extensions.take().unwrap_or_default();
        extensions.retain(|extension| extension.extn_id != rfc5280::ID_CE_BASIC_CONSTRAINTS);
        if names_matter {
            add_names(&mut extensions, common_name(&copy))?;
        }
        copy.tbs_certificate.version = Version::V3;
        copy.tbs_certificate.extensions = Some(extensions).filter(|all| !all.is_empty());
        let signed = SliceReader::new(AnyRef::from_der(original)?.value())?.tlv_bytes()?;
        Ok(Self {
            der: copy.to_der()?.into(),
            copied: copy.tbs_certificate.to_der()?,
            signed,
            copy,
        })
    }

    /// A certificate from which rustls can take the public key, and which vouches for nothing.
    pub(super) fn key_only(original: &CertificateDer<'_>) -> CertificateDer<'static> {
        let stripped = Certificate::from_der(original).and_then(|mut copy| {
            (copy.tbs_certificate.version, copy.tbs_certificate.extensions) = (Version::V3, None);
            copy.to_der()
        });
        stripped.unwrap_or_else(|_| original.to_vec()).into()
    }

    pub(super) fn check_dates(&self, now: UnixTime) -> Result<(), CertificateError> {
        let validity = self.copy.tbs_certificate.validity;
        match Duration::from_secs(now.as_secs()) {
            now if now < validity.not_before.to_unix_duration() => {
                Err(CertificateError::NotValidYet)
            }
            now if now > validity.not_after.to_unix_duration() => Err(CertificateError::Expired),
            _ => Ok(()),
        }
    }
}

fn common_name(certificate: &Certificate) -> Option<&str> {
    let mut attributes = certificate.tbs_certificate.subject.0.iter().flat_map(|set| set.0.iter());
    str::from_utf8(attributes.find(|it| it.oid == rfc4519::CN)?.value.value()).ok()
}

/// As in libpq, the common name counts only if there is no alternative name of its type, and an
/// address may be written as a DNS name.
fn add_names(extensions: &mut Vec<Extension>, common_name: Option<&str>) -> der::Result<()> {
    let extn_id = rfc5280::ID_CE_SUBJECT_ALT_NAME;
    let mut names = match extensions.iter().position(|it| it.extn_id == extn_id) {
        Some(place) => SubjectAltName::from_der(extensions.remove(place).extn_value.as_bytes())?.0,
        None => Vec::new(),
    };
    let typed = |name: &str| match name.parse() {
        Ok(IpAddr::V4(ip)) => OctetString::new(ip.octets()).map(GeneralName::IpAddress).ok(),
        Ok(IpAddr::V6(ip)) => OctetString::new(ip.octets()).map(GeneralName::IpAddress).ok(),
        Err(_) => Ia5String::new(name).map(GeneralName::DnsName).ok(),
    };
    let type_ = std::mem::discriminant::<GeneralName>;
    let fallback =
        common_name.and_then(typed).filter(|it| names.iter().all(|name| type_(name) != type_(it)));
    let addresses = names.iter().filter_map(|name| match name {
        GeneralName::DnsName(text) => typed(text.as_str()).filter(|it| it != name),
        _ => None,
    });
    names.extend(addresses.chain(fallback).collect::<Vec<_>>());
    if !names.is_empty() {
        let extn_value = OctetString::new(SubjectAltName(names).to_der()?)?;
        extensions.push(Extension { extn_id, critical: false, extn_value });
    }
    Ok(())
}

/// An algorithm that checks the CA's signature against the original where it is asked about the copy.
pub(super) struct OnOriginal<'a> {
    pub(super) leaf: &'a Leaf<'a>,
    pub(super) algorithm: &'static dyn SignatureVerificationAlgorithm,
}

impl std::fmt::Debug for OnOriginal<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.algorithm.fmt(f)
    }
}

impl SignatureVerificationAlgorithm for OnOriginal<'_> {
    fn verify_signature(
        &self,
        public_key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let message = if message == self.leaf.copied { self.leaf.signed } else { message };
        self.algorithm.verify_signature(public_key, message, signature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        self.algorithm.public_key_alg_id()
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.algorithm.signature_alg_id()
    }
}
