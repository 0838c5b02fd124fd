//! The signatures that are understood: ring's, and ECDSA on P-521, which ring lacks.

use std::sync::LazyLock;

use p521::ecdsa::{Signature, VerifyingKey, signature::hazmat::PrehashVerifier};
use ring::digest;
use rustls::{
    SignatureScheme,
    crypto::WebPkiSupportedAlgorithms,
    pki_types::{AlgorithmIdentifier, InvalidSignature, SignatureVerificationAlgorithm, alg_id},
};

/// OpenSSL signs with SHA-256 whatever the curve is, and Go with SHA-512 on this one.
static P521: [&dyn SignatureVerificationAlgorithm; 3] = [
    &EcdsaP521(alg_id::ECDSA_SHA512, &digest::SHA512),
    &EcdsaP521(alg_id::ECDSA_SHA384, &digest::SHA384),
    &EcdsaP521(alg_id::ECDSA_SHA256, &digest::SHA256),
];

pub(super) static ALGORITHMS: LazyLock<WebPkiSupportedAlgorithms> = LazyLock::new(|| {
    let ring = super::provider().signature_verification_algorithms;
    let handshake = (SignatureScheme::ECDSA_NISTP521_SHA512, &P521[..1]);
    WebPkiSupportedAlgorithms {
        all: [ring.all, &P521].concat().leak(),
        // TLS 1.2 lets a server use any of the offered hashes with its curve. In TLS 1.3 only a
        // scheme's first algorithm counts.
        mapping: Vec::from_iter(ring.mapping.iter().map(with_p521).chain([handshake])).leak(),
    }
});

type Scheme = (SignatureScheme, &'static [&'static dyn SignatureVerificationAlgorithm]);

fn with_p521(&(scheme, algorithms): &Scheme) -> Scheme {
    match scheme {
        SignatureScheme::ECDSA_NISTP384_SHA384 => {
            (scheme, [algorithms, &P521[1..2]].concat().leak())
        }
        SignatureScheme::ECDSA_NISTP256_SHA256 => {
            (scheme, [algorithms, &P521[2..]].concat().leak())
        }
        _ => (scheme, algorithms),
    }
}

#[derive(Debug)]
struct EcdsaP521(AlgorithmIdentifier, &'static digest::Algorithm);

impl SignatureVerificationAlgorithm for EcdsaP521 {
    fn verify_signature(
        &self,
        public_key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let key = VerifyingKey::from_sec1_bytes(public_key).map_err(|_| InvalidSignature)?;
        let signature = Signature::from_der(signature).map_err(|_| InvalidSignature)?;
        // The crate refuses a hash of less than half the curve's size. Leading zeros keep its value.
        let (hash, mut padded) = (digest::digest(self.1, message), [0; 64]);
        padded[64 - hash.as_ref().len()..].copy_from_slice(hash.as_ref());
        key.verify_prehash(&padded, &signature).map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ECDSA_P521
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        self.0
    }
}
