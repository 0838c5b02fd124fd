//! From a JSON Web Key to PEM.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use pkcs8::EncodePublicKey;
use pkcs8::der::Encode;
use pkcs8::der::asn1::BitStringRef;
use rsa::BoxedUint;

use super::keys::{ED25519, PrivateKey};
use super::{Args, Result, pem};
use crate::error::Fault;

const MAX_BYTES: usize = 64 << 10;

struct Jwk(serde_json::Value);

impl Jwk {
    fn read(text: &[u8]) -> Option<Self> {
        serde_json::from_slice(text.get(..MAX_BYTES).unwrap_or(text)).ok().map(Self)
    }

    fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        let text = self.0[name].as_str()?.replace('+', "-").replace('/', "_");
        BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()
    }

    fn number(&self, name: &str) -> Option<BoxedUint> {
        self.bytes(name)
            .filter(|bytes| !bytes.is_empty())
            .map(|bytes| BoxedUint::from_be_slice_vartime(&bytes))
    }

    fn algorithm(&self) -> Option<&str> {
        self.0["kty"].as_str().filter(|kind| *kind == "RSA").or(self.0["crv"].as_str())
    }

    fn public(&self) -> Option<Vec<u8>> {
        let point = || Some([vec![4], self.bytes("x")?, self.bytes("y")?].concat());
        let document = match self.algorithm().filter(|_| self.0.get("d").is_none())? {
            "RSA" => {
                rsa::PublicKey::new(self.number("n")?, self.number("e")?).ok()?.to_public_key_der()
            }
            "P-256" => p256::PublicKey::from_sec1_bytes(&point()?).ok()?.to_public_key_der(),
            "P-384" => p384::PublicKey::from_sec1_bytes(&point()?).ok()?.to_public_key_der(),
            "P-521" => p521::PublicKey::from_sec1_bytes(&point()?).ok()?.to_public_key_der(),
            "Ed25519" => {
                let (key, algorithm) = (
                    self.bytes("x")?,
                    pkcs8::AlgorithmIdentifierRef { oid: ED25519, parameters: None },
                );
                let subject_public_key = BitStringRef::from_bytes(&key).ok()?;
                return pkcs8::SubjectPublicKeyInfoRef { algorithm, subject_public_key }
                    .to_der()
                    .ok();
            }
            _ => return None,
        };
        Some(document.ok()?.into_vec())
    }

    fn private(&self) -> Option<PrivateKey> {
        let secret = self.bytes("d")?;
        Some(match self.algorithm()? {
            "RSA" => {
                let [n, e, d, p, q] = ["n", "e", "d", "p", "q"].map(|name| self.number(name));
                PrivateKey::Rsa(
                    rsa::PrivateKey::from_components(n?, e?, d?, vec![p?, q?]).ok()?.into(),
                )
            }
            "P-256" => PrivateKey::P256(p256::SecretKey::from_slice(&secret).ok()?),
            "P-384" => PrivateKey::P384(p384::SecretKey::from_slice(&secret).ok()?),
            "P-521" => PrivateKey::P521(p521::SecretKey::from_slice(&secret).ok()?),
            "Ed25519" => PrivateKey::Ed25519(secret.try_into().ok()?),
            _ => return None,
        })
    }
}

pub(in crate::functions) fn public_pem(args: Args) -> Result {
    let key = Jwk::read(args.string(0)?).and_then(|jwk| jwk.public());
    pem::encode(
        "PUBLIC KEY",
        [key.ok_or(Fault::Invalid("the input is not the JWK of a public RSA, EC or Ed25519 key"))?],
    )
}

pub(in crate::functions) fn private_pem(args: Args) -> Result {
    let key = Jwk::read(args.string(0)?).and_then(|jwk| jwk.private());
    key.ok_or(Fault::Invalid("the input is not the JWK of a private RSA, EC or Ed25519 key"))?
        .pkcs8_pem()
}
