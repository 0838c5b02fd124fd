//! The generator `SSHKey`.

use bowline_runtime::{Halt, Result};
use futures::future::BoxFuture;
use ring::signature::{Ed25519KeyPair, KeyPair};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use ssh_key::{
    EcdsaCurve, LineEnding, PrivateKey,
    private::{EcdsaKeypair, Ed25519Keypair, Ed25519PrivateKey, KeypairData, RsaKeypair},
};

use crate::{Description, Generator, Made, Mode, Named, Request, Values, parse, reason, schema};

pub(crate) struct SshKey;

/// Makes a key pair in OpenSSH's formats, under the keys privateKey and publicKey.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Settings {
    /// Default: rsa.
    key_type: Option<KeyType>,
    /// For rsa, 1024 to 8192 bits (default 2048). For ecdsa, 256 (default), 384 or 521.
    #[schemars(with = "Option<i32>")]
    key_size: Option<usize>,
    /// The key's comment.
    comment: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum KeyType {
    #[default]
    Rsa,
    Ecdsa,
    Ed25519,
}

impl Settings {
    fn generate(self) -> Option<Values> {
        let random = &mut rand::rng();
        let pair: KeypairData = match (self.key_type.unwrap_or_default(), self.key_size) {
            (KeyType::Rsa, bits) => RsaKeypair::random(random, bits.unwrap_or(2048)).ok()?.into(),
            (KeyType::Ecdsa, Some(384)) => {
                EcdsaKeypair::random(random, EcdsaCurve::NistP384).ok()?.into()
            }
            (KeyType::Ecdsa, Some(521)) => {
                EcdsaKeypair::random(random, EcdsaCurve::NistP521).ok()?.into()
            }
            (KeyType::Ecdsa, _) => EcdsaKeypair::random(random, EcdsaCurve::NistP256).ok()?.into(),
            (KeyType::Ed25519, _) => {
                let seed: [u8; 32] = rand::random();
                let public = Ed25519KeyPair::from_seed_unchecked(&seed)
                    .ok()?
                    .public_key()
                    .as_ref()
                    .try_into()
                    .ok()?;
                Ed25519Keypair { public, private: Ed25519PrivateKey::from_bytes(&seed) }.into()
            }
        };
        let key = PrivateKey::new(pair, self.comment.unwrap_or_default()).ok()?;
        Some(Values::from([
            ("privateKey".to_owned(), key.to_openssh(LineEnding::LF).ok()?.as_bytes().to_vec()),
            ("publicKey".to_owned(), (key.public_key().to_openssh().ok()? + "\n").into()),
        ]))
    }
}

impl Named for SshKey {
    const KIND: &str = "SSHKey";
    const PLURAL: &str = "sshkeys";
}

impl Generator for SshKey {
    fn describe(&self) -> Description {
        Description::new("sshKeySpec", schema::<Settings>)
    }

    fn mode(&self, settings: &Value, field: &str) -> Result<Mode> {
        let Settings { key_type, key_size, comment } = parse(settings, field)?;
        if key_type.unwrap_or_default() == KeyType::Rsa
            && key_size.is_some_and(|bits| !(1024..=8192).contains(&bits))
        {
            return Err(Halt::invalid(
                format_args!("{field}.keySize"),
                "an RSA key has 1024 to 8192 bits",
            ));
        }
        // A second line would be a second entry in authorized_keys.
        if comment.is_some_and(|comment| comment.contains(['\n', '\r'])) {
            return Err(Halt::invalid(format_args!("{field}.comment"), "write it on one line"));
        }
        Ok(Mode::Random)
    }

    fn make<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Made>> {
        Box::pin(async {
            let settings: Settings = parse(request.settings, request.refs.field())?;
            let failed = || Halt::failed(reason::INTERNAL_ERROR, "the key could not be made");
            request
                .refs
                .cx()
                .compute(move || settings.generate().map(Made::from).ok_or_else(failed))
                .await
        })
    }
}
