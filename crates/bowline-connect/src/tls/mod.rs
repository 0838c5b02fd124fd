//! TLS for clients, in the modes that database drivers know.

mod algorithms;
mod failure;
mod leaf;
mod pem;
mod verifier;

use std::sync::Arc;

use rustls::{
    ClientConfig,
    crypto::{CryptoProvider, ring::kx_group},
    sign::SingleCertAndKey,
};

pub(crate) use self::failure::causes;
use self::verifier::Verifier;
pub use self::{
    failure::{Remedies, TlsFailure},
    pem::{ClientCertificate, PemError, Roots},
};

/// What is checked of a server's certificate. The server always has to prove that it has the key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verify {
    /// Its CA, its dates and purpose, and that it names the host.
    #[default]
    Full,
    /// All of that but the name.
    Ca,
    /// Nothing: the connection is only encrypted.
    Nothing,
}

/// The settings of a connection. By default it is fully verified against the system's CAs.
#[derive(Clone, Default)]
pub struct Tls {
    /// What is checked.
    pub verify: Verify,
    /// Whom it trusts.
    pub roots: Roots,
    /// What it shows to a server that asks.
    pub client: Option<ClientCertificate>,
}

impl Tls {
    /// For a driver that takes rustls' configuration.
    pub fn config(&self) -> ClientConfig {
        let verifier = Verifier { verify: self.verify, roots: self.roots.clone() };
        let builder = ClientConfig::builder_with_provider(Arc::new(provider()))
            .with_safe_default_protocol_versions()
            .expect("ring has ciphers for both versions")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        match &self.client {
            Some(client) => builder
                .with_client_cert_resolver(Arc::new(SingleCertAndKey::from(client.0.clone()))),
            None => builder.with_no_client_auth(),
        }
    }
}

/// Has the process's other TLS clients, such as Kubernetes', agree on keys as this crate's do.
/// It does nothing once one of them has been made.
pub fn install_tls_defaults() {
    _ = provider().install_default();
}

#[expect(deprecated, reason = "ring is the one TLS backend, and this is its only provider")]
fn provider() -> CryptoProvider {
    // rustls would offer P-384 first, which in ring costs many times as much.
    let kx_groups = vec![kx_group::X25519, kx_group::SECP256R1, kx_group::SECP384R1];
    CryptoProvider { kx_groups, ..rustls::crypto::ring::default_provider() }
}
