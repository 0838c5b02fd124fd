//! The admin's password and Pulp's keys, which are generated once and never pruned.

use base64::{Engine, engine::general_purpose::URL_SAFE};
use bowline_runtime::{
    ChildrenExt, Cx, Data, Halt, LookupExt, Password, Publication, Referrer, Result, Secret, reason,
};
use k8s_openapi::api::core::v1::PersistentVolumeClaim;
use ring::rand::SystemRandom;

use crate::{
    installation::{Installation, PULP, given, or},
    status::DATA_LOST,
};

pub(crate) const PASSWORD: &str = "password";
const SECRET_KEY: &str = "secret_key";
pub(crate) const ENCRYPTION_KEY: &str = "database_fields.symmetric.key";
pub(crate) const PRIVATE_KEY: &str = "container_auth_private_key.pem";
pub(crate) const PUBLIC_KEY: &str = "container_auth_public_key.pem";

/// A Secret that is generated if the user brings none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Encryption,
    Admin,
    Django,
    Token,
}

impl Key {
    pub(crate) const ALL: [Self; 4] = [Self::Encryption, Self::Admin, Self::Django, Self::Token];

    /// The field that names the Secret, in the spec and in the status.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::Encryption => "db_fields_encryption_secret",
            Self::Admin => "admin_password_secret",
            Self::Django => "pulp_secret_key",
            Self::Token => "container_token_secret",
        }
    }

    pub(crate) fn secret(self, site: &Installation<'_>) -> String {
        let named = match self {
            Self::Encryption => &site.spec.db_fields_encryption_secret,
            Self::Admin => &site.spec.admin_password_secret,
            Self::Django => &site.spec.pulp_secret_key,
            Self::Token => &site.spec.container_token_secret,
        };
        given(named).map_or_else(|| self.default_secret(site), str::to_owned)
    }

    fn default_secret(self, site: &Installation<'_>) -> String {
        site.child(match self {
            Self::Encryption => "db-fields-encryption",
            Self::Admin => "admin-password",
            Self::Django => "secret-key",
            Self::Token => "container-auth",
        })
    }

    fn generate(self, [private, public]: [&str; 2]) -> Option<Data> {
        let random = || {
            let bytes = ring::rand::generate::<[u8; 32]>(&SystemRandom::new()).ok()?;
            Some(URL_SAFE.encode(bytes.expose()))
        };
        Some(match self {
            Self::Encryption => Data::from_iter([(ENCRYPTION_KEY, random()?)]),
            Self::Admin => Data::from_iter([(PASSWORD, Password::generate().expose())]),
            Self::Django => Data::from_iter([(SECRET_KEY, random()? + &random()?)]),
            Self::Token => {
                let pair = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).ok()?;
                Data::from_iter([(private, pair.serialize_pem()), (public, pair.public_key_pem())])
            }
        })
    }
}

/// Where the token Secret has the private and the public key.
pub(crate) fn token_keys<'a>(site: &Installation<'a>) -> [&'a str; 2] {
    let spec = site.spec;
    [
        or(&*spec.container_auth_private_key_name, PRIVATE_KEY),
        or(&*spec.container_auth_public_key_name, PUBLIC_KEY),
    ]
}

/// The values that the reconciler needs. The pods mount the rest.
pub(crate) struct Keys {
    pub(crate) encryption: Password,
    pub(crate) admin: Password,
    pub(crate) django: Password,
}

/// Reads the four Secrets, and generates the missing ones where nothing is lost by that.
pub(crate) async fn ensure(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    installed: bool,
) -> Result<Keys> {
    let read = |key| read_or_generate(cx, pulp, site, key, installed);
    let encryption = read(Key::Encryption).await?;
    if !is_fernet(encryption.text(ENCRYPTION_KEY)?) {
        let fix = "each line must be 32 bytes in URL-safe base64, and no comment may come before the first";
        return Err(Halt::invalid(format_args!("key {ENCRYPTION_KEY:?} of {encryption}"), fix));
    }
    let keys = Keys {
        encryption: encryption.text(ENCRYPTION_KEY)?.into(),
        admin: filled(&read(Key::Admin).await?, PASSWORD)?,
        django: filled(&read(Key::Django).await?, SECRET_KEY)?,
    };
    read(Key::Token).await?;
    Ok(keys)
}

async fn read_or_generate(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    key: Key,
    installed: bool,
) -> Result<Secret> {
    let name = key.secret(site);
    if let Some(secret) = cx.get(pulp, &name).await? {
        return Ok(secret);
    }
    if key == Key::Encryption && (installed || has_predecessor(cx, pulp, site)?) {
        let message = format!(
            "Secret {name} does not exist, and the credentials in Pulp's database cannot be read without its key; \
             restore it, or give those credentials up by creating it with a new {ENCRYPTION_KEY}"
        );
        return Err(Halt::stalled(DATA_LOST, message));
    }
    // A name that the user gave a running installation is a Secret that is on its way.
    if installed && name != key.default_secret(site) {
        return Err(cx.missing::<Secret>(pulp, &name));
    }
    let data = key.generate(token_keys(site)).ok_or_else(|| {
        Halt::failed(reason::INTERNAL_ERROR, "the system gave no random numbers for a key")
    })?;
    let publication = Publication::new(&name).labels(site.labels()).permanent().without_lineage();
    cx.publish_as(&publication, data).await?;
    if installed {
        cx.warn("Regenerated", &format!("Secret {name} was missing and has a new value")).await;
    } else {
        cx.event("Generated", &format!("Secret {name} was generated")).await;
    }
    cx.require(pulp, &name).await
}

/// Whether an earlier Pulp of this name has left what is made only after the encryption key.
fn has_predecessor(cx: &Cx, pulp: &impl Referrer, site: &Installation<'_>) -> Result<bool> {
    let mut left = Vec::new();
    for name in Key::ALL.map(|key| key.secret(site)).iter().chain([&site.database_secret()]) {
        left.extend(cx.metadata::<Secret>(pulp, name)?);
    }
    for name in site.volume_claim().into_iter().chain(site.database_claim()) {
        left.extend(cx.metadata::<PersistentVolumeClaim>(pulp, &name)?);
    }
    Ok(left.iter().any(|it| it.label(PULP) == Some(site.name)))
}

/// The file `current` with those keys of `other` that it lacks. They come last, so they only decrypt.
pub(crate) fn with_keys_of(current: &str, other: &str) -> Option<String> {
    let lacking = keys_in(other).filter(|key| keys_in(current).all(|it| it != *key));
    let lacking: String = lacking.map(|key| format!("{key}\n")).collect();
    let remark =
        "# From a backup. Run pulpcore-manager rotate-db-key before you remove what follows.";
    (!lacking.is_empty()).then(|| format!("{}\n{remark}\n{lacking}", current.trim_end()))
}

/// Pulp reads one key a line, and skips blank lines and comments.
fn keys_in(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub(crate) fn filled(secret: &Secret, key: &str) -> Result<Password> {
    let value = given(secret.text(key)?).map(Password::from);
    value.ok_or_else(|| Halt::invalid(format_args!("key {key:?} of {secret}"), "must not be empty"))
}

fn is_fernet(file: &str) -> bool {
    let mut keys = keys_in(file);
    // Python's decoder takes the standard alphabet too.
    let is_key = |line: &str| {
        URL_SAFE.decode(line.replace('+', "-").replace('/', "_")).is_ok_and(|key| key.len() == 32)
    };
    // Pulp starts by decoding the whole file as one key, so a comment's letters would be part of it.
    let mut preamble =
        file.lines().map(str::trim).take_while(|line| keys_in(line).next().is_none());
    let is_decoded = |letter: char| letter.is_ascii_alphanumeric() || "+/-_".contains(letter);
    !preamble.any(|line| line.contains(is_decoded))
        && keys.next().is_some_and(is_key)
        && keys.all(is_key)
}

#[cfg(test)]
mod fuzz;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encryption_key_is_what_pulp_can_load() {
        let generated = Key::Encryption.generate([""; 2]).unwrap();
        let key = generated.text(ENCRYPTION_KEY).unwrap();
        for (file, expected) in [
            (key.to_owned(), true),
            (format!("#\n{key}\r\n# old\n\n{}\n", "+".repeat(42) + "A="), true),
            (format!("{key}\nshort"), false),
            (format!("# new\n{key}"), false),
            ("# nothing\n".to_owned(), false),
        ] {
            assert_eq!(is_fernet(&file), expected, "{file}");
        }
    }
}
