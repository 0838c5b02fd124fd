//! Private keys, in the encodings that Go writes.

use pkcs8::der::asn1::OctetStringRef;
use pkcs8::der::{Decode, Encode};
use pkcs8::{DecodePrivateKey, EncodePrivateKey, ObjectIdentifier, PrivateKeyInfoRef};
use rsa::pkcs1::{DecodeRsaPrivateKey, EncodeRsaPrivateKey};

use super::pem::{Blocks, encode};
use super::{Args, Result};
use crate::error::Fault;
use crate::value::Value;

pub(super) const NO_KEY: Fault =
    Fault::Invalid("the key is no unencrypted RSA, ECDSA or Ed25519 private key");
pub(super) const ED25519: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.3.101.112");

pub(super) enum PrivateKey {
    Rsa(Box<rsa::PrivateKey>),
    P256(p256::SecretKey),
    P384(p384::SecretKey),
    P521(p521::SecretKey),
    Ed25519([u8; 32]),
}

impl PrivateKey {
    /// From PKCS#1, PKCS#8 or SEC 1.
    pub(super) fn from_der(der: &[u8]) -> Result<Self> {
        let rsa = || {
            rsa::PrivateKey::from_pkcs8_der(der)
                .ok()
                .or_else(|| rsa::PrivateKey::from_pkcs1_der(der).ok())
        };
        let ed25519 = || {
            let info = PrivateKeyInfoRef::from_der(der)
                .ok()
                .filter(|info| info.algorithm.oid == ED25519)?;
            <&OctetStringRef>::from_der(info.private_key.as_bytes())
                .ok()?
                .as_bytes()
                .try_into()
                .ok()
        };
        (rsa().map(|key| Self::Rsa(key.into())))
            .or_else(|| p256::SecretKey::from_der(der).ok().map(Self::P256))
            .or_else(|| p384::SecretKey::from_der(der).ok().map(Self::P384))
            .or_else(|| p521::SecretKey::from_der(der).ok().map(Self::P521))
            .or_else(|| ed25519().map(Self::Ed25519))
            .ok_or(NO_KEY)
    }

    /// From the first block that holds a key. OpenSSL may write the curve's parameters before it.
    pub(super) fn from_pem(text: &[u8]) -> Result<Self> {
        let block = Blocks::new(text).find(|block| block.label.ends_with(b"PRIVATE KEY"));
        Self::from_der(&block.ok_or(NO_KEY)?.content)
    }

    pub(super) fn new_rsa(bits: usize) -> Result<Self> {
        Ok(Self::Rsa(rsa::PrivateKey::new(&mut rand::rng(), bits).map_err(|_| NO_KEY)?.into()))
    }

    pub(super) fn pkcs8(&self) -> Result<Vec<u8>> {
        let document = match self {
            Self::Rsa(key) => key.to_pkcs8_der(),
            Self::P256(key) => key.to_pkcs8_der(),
            Self::P384(key) => key.to_pkcs8_der(),
            Self::P521(key) => key.to_pkcs8_der(),
            Self::Ed25519(seed) => {
                let algorithm = pkcs8::AlgorithmIdentifierRef { oid: ED25519, parameters: None };
                let encode = || {
                    let inner = OctetStringRef::new(seed)?.to_der()?;
                    PrivateKeyInfoRef::new(algorithm, OctetStringRef::new(&inner)?).to_der()
                };
                return encode().map_err(|_| NO_KEY);
            }
        };
        Ok(document.map_err(|_| NO_KEY)?.as_bytes().to_vec())
    }

    pub(super) fn pkcs8_pem(&self) -> Result {
        encode("PRIVATE KEY", [self.pkcs8()?])
    }

    /// In the format that is peculiar to its algorithm, if there is one.
    pub(super) fn own_pem(&self) -> Result {
        let elliptic = match self {
            Self::Rsa(key) => {
                return encode(
                    "RSA PRIVATE KEY",
                    [key.to_pkcs1_der().map_err(|_| NO_KEY)?.as_bytes().to_vec()],
                );
            }
            Self::Ed25519(_) => return self.pkcs8_pem(),
            Self::P256(key) => key.to_sec1_der(),
            Self::P384(key) => key.to_sec1_der(),
            Self::P521(key) => key.to_sec1_der(),
        };
        encode("EC PRIVATE KEY", [elliptic.map_err(|_| NO_KEY)?.to_vec()])
    }
}

pub(in crate::functions) fn generate(args: Args) -> Result<Value> {
    use p256::elliptic_curve::Generate;
    let key = match args.string(0)? {
        b"" | b"rsa" => PrivateKey::new_rsa(4096)?,
        b"ecdsa" => PrivateKey::P256(p256::SecretKey::generate_from_rng(&mut rand::rng())),
        b"ed25519" => PrivateKey::Ed25519(rand::random()),
        _ => return Err(Fault::Argument { index: 0, wanted: r#""rsa", "ecdsa" or "ed25519""# }),
    };
    key.own_pem()
}
