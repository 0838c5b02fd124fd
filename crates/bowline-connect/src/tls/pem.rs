//! CAs and client certificates, read from PEM as people save it.

use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::{
    RootCertStore,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    sign::CertifiedKey,
};

use super::leaf::Leaf;

const BEGIN: &str = "-----BEGIN ";

/// Why PEM cannot be used. The caller names the field that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PemError {
    /// No block is a certificate.
    #[error(
        "it holds no certificate that can be read; store it as PEM, beginning with -----BEGIN CERTIFICATE-----"
    )]
    NoCertificate,
    /// No block is a key that can sign.
    #[error(
        "the private key cannot be used; store an RSA, P-256, P-384 or Ed25519 key as PEM, without a passphrase"
    )]
    NoKey,
    /// The first certificate has another key.
    #[error(
        "these are not a certificate and its private key; store both as PEM, with that certificate first"
    )]
    Mismatch,
}

/// The CAs that a connection trusts. The default is the system's, which are read on first use.
#[derive(Clone, Debug, Default)]
pub struct Roots(Option<Arc<Bundle>>);

#[derive(Debug)]
pub(super) struct Bundle {
    pub(super) store: RootCertStore,
    /// Not kept for the system's CAs.
    pub(super) certificates: Vec<CertificateDer<'static>>,
    /// The place of the first certificate that could not be read, from 1.
    pub(super) damaged: Option<usize>,
}

impl Roots {
    /// Trusts the certificates in `pem` alone. As in Go, a damaged one is left out and the others
    /// count. A server that is then not trusted fails with [`TlsFailure::Untrusted`](super::TlsFailure),
    /// which names it.
    pub fn from_pem(pem: &[u8]) -> Result<Self, PemError> {
        let mut bundle =
            Bundle { store: RootCertStore::empty(), certificates: Vec::new(), damaged: None };
        for (index, certificate) in certificates(pem).into_iter().enumerate() {
            match certificate.filter(|it| bundle.store.add(it.clone()).is_ok()) {
                Some(certificate) => bundle.certificates.push(certificate),
                None => bundle.damaged = bundle.damaged.or(Some(index + 1)),
            }
        }
        if bundle.store.is_empty() {
            return Err(PemError::NoCertificate);
        }
        if let Some(place) = bundle.damaged {
            tracing::warn!("certificate {place} of a CA bundle cannot be read, and is left out");
        }
        Ok(Self(Some(Arc::new(bundle))))
    }

    /// The bundle without its damaged certificates, if it has any. OpenSSL refuses the whole for one.
    pub fn mended_pem(&self) -> Option<String> {
        let bundle = self.0.as_ref().filter(|bundle| bundle.damaged.is_some())?;
        let mut pem = String::new();
        for certificate in &bundle.certificates {
            pem.push_str("-----BEGIN CERTIFICATE-----\n");
            certificate
                .chunks(48)
                .for_each(|line| pem.extend([&BASE64_STANDARD.encode(line), "\n"]));
            pem.push_str("-----END CERTIFICATE-----\n");
        }
        Some(pem)
    }

    pub(super) fn bundle(&self) -> &Bundle {
        static SYSTEM: LazyLock<Bundle> = LazyLock::new(|| {
            let mut store = RootCertStore::empty();
            store.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
            Bundle { store, certificates: Vec::new(), damaged: None }
        });
        self.0.as_deref().unwrap_or_else(|| &SYSTEM)
    }
}

/// A certificate, its chain and its key.
#[derive(Clone)]
pub struct ClientCertificate(pub(super) Arc<CertifiedKey>);

impl ClientCertificate {
    /// Both may be the same text, with the certificates and the key.
    pub fn from_pem(chain: &[u8], key: &[u8]) -> Result<Self, PemError> {
        let chain: Vec<_> = certificates(chain).into_iter().flatten().collect();
        let first = chain.first().ok_or(PemError::NoCertificate)?;
        let key =
            blocks(key).iter().find_map(|it| PrivateKeyDer::from_pem_slice(it.as_bytes()).ok());
        let key = key.and_then(|key| super::provider().key_provider.load_private_key(key).ok());
        let key = key.ok_or(PemError::NoKey)?;
        CertifiedKey::new(vec![Leaf::key_only(first)], key.clone())
            .keys_match()
            .map_err(|_| PemError::Mismatch)?;
        Ok(Self(Arc::new(CertifiedKey::new(chain, key))))
    }
}

/// Each block by itself, so that a damaged one hides no other. An indent, a byte-order mark or a
/// missing line break between two files is no damage.
fn blocks(pem: &[u8]) -> Vec<String> {
    let tidy = |block: &str| {
        let lines = block.lines().map(|line| line.trim().trim_end_matches('\u{feff}'));
        format!("{BEGIN}{}\n", lines.collect::<Vec<_>>().join("\n"))
    };
    String::from_utf8_lossy(pem).split(BEGIN).skip(1).map(tidy).collect()
}

/// `None` for a damaged one.
fn certificates(pem: &[u8]) -> Vec<Option<CertificateDer<'static>>> {
    let mut blocks = blocks(pem);
    blocks.retain(|block| block[BEGIN.len()..].starts_with("CERTIFICATE-"));
    blocks.iter().map(|block| CertificateDer::from_pem_slice(block.as_bytes()).ok()).collect()
}
