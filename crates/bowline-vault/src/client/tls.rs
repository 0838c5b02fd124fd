//! Whom a connection trusts, and the certificate that it shows.

use std::sync::{Arc, LazyLock};

use bowline_runtime::{Halt, Result};
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};

use super::transport::Endpoint;

static SYSTEM_ROOTS: LazyLock<Arc<RootCertStore>> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    Arc::new(roots)
});

pub(super) fn config(endpoint: &Endpoint) -> Result<ClientConfig> {
    let roots = match &endpoint.ca_pem {
        Some(pem) => Arc::new(private_roots(pem)?),
        None if endpoint.server.starts_with("https:") => SYSTEM_ROOTS.clone(),
        None => Arc::new(RootCertStore::empty()),
    };
    #[allow(deprecated, reason = "ring is the one TLS backend, and this is its only provider")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(|error| Halt::invalid("spec.provider.vault.server", error))?
        .with_root_certificates(roots);
    let Some((certificate, key)) = &endpoint.client_pem else {
        return Ok(builder.with_no_client_auth());
    };
    let key = PrivateKeyDer::from_pem_slice(key.expose().as_bytes()).ok();
    key.and_then(|key| builder.with_client_auth_cert(certificates(certificate), key).ok())
        .ok_or_else(|| {
            Halt::invalid(
                "spec.provider.vault.tls",
                "these are not a certificate and its private key; store both as PEM",
            )
        })
}

fn private_roots(pem: &[u8]) -> Result<RootCertStore> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates(pem));
    if roots.is_empty() {
        return Err(Halt::invalid(
            "spec.provider.vault.caBundle or caProvider",
            "it holds no certificate; store the CA as PEM",
        ));
    }
    Ok(roots)
}

pub(super) fn certificates(pem: &[u8]) -> Vec<CertificateDer<'static>> {
    // A byte-order mark would hide the first certificate.
    let pem = pem.strip_prefix("\u{feff}".as_bytes()).unwrap_or(pem);
    CertificateDer::pem_slice_iter(pem).map_while(Result::ok).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_hides_no_certificate() {
        let pem = "\u{feff}-----BEGIN CERTIFICATE-----\r\nAQID\r\n-----END CERTIFICATE-----\r\n";
        assert_eq!(certificates(pem.as_bytes()), [CertificateDer::from(vec![1, 2, 3])]);
    }
}
