//! The settings that come from the database and cache Secrets.

use bowline_runtime::{Halt, Result, Secret, text};
use serde_json::{Value, json};

use crate::installation::given;

pub(crate) const SSL_MODES: [&str; 6] =
    ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

pub(super) fn database(secret: &Secret) -> Result<Value> {
    let ssl_mode = word(secret, "POSTGRES_SSLMODE")?;
    if !SSL_MODES.contains(&ssl_mode) {
        return Err(invalid(
            secret,
            "POSTGRES_SSLMODE",
            &format!("one of {}", SSL_MODES.join(", ")),
        ));
    }
    let address = [word(secret, "POSTGRES_HOST")?, port(secret, "POSTGRES_PORT")?];
    let name = word(secret, "POSTGRES_DB_NAME")?;
    let login = [word(secret, "POSTGRES_USERNAME")?, secret.text("POSTGRES_PASSWORD")?];
    Ok(databases(address, name, login, ssl_mode))
}

pub(crate) fn databases(
    [host, port]: [&str; 2],
    name: &str,
    [user, password]: [&str; 2],
    ssl_mode: &str,
) -> Value {
    json!({"DATABASES": {"default": {
        "ENGINE": "django.db.backends.postgresql",
        "HOST": host,
        "PORT": port,
        "NAME": name,
        "USER": user,
        "PASSWORD": password,
        "CONN_MAX_AGE": 0,
        "OPTIONS": {"sslmode": ssl_mode},
    }}})
}

pub(super) fn cache(secret: &Secret) -> Result<Value> {
    let number = text::clean(secret.text("REDIS_DB")?);
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(invalid(secret, "REDIS_DB", "a number, or empty"));
    }
    let address = [word(secret, "REDIS_HOST")?, port(secret, "REDIS_PORT")?];
    Ok(redis(address, secret.text("REDIS_PASSWORD")?, number))
}

pub(crate) fn redis([host, port]: [&str; 2], password: &str, number: &str) -> Value {
    json!({
        "CACHE_ENABLED": true,
        "REDIS_HOST": host,
        "REDIS_PORT": port,
        "REDIS_PASSWORD": password,
        "REDIS_DB": number,
    })
}

/// The text under a key that may be absent or blank.
pub(crate) fn optional<'a>(secret: &'a Secret, key: &str) -> Result<Option<&'a str>> {
    let value = secret.data().get(key).map(|_| secret.text(key)).transpose()?;
    Ok(value.map(text::clean).and_then(given))
}

/// Text such as `False` would be true to Python.
pub(super) fn switch(secret: &Secret, key: &str) -> Result<bool> {
    text::switch(word(secret, key)?).map_err(|_| invalid(secret, key, "true or false"))
}

pub(crate) fn word<'a>(secret: &'a Secret, key: &str) -> Result<&'a str> {
    given(text::clean(secret.text(key)?)).ok_or_else(|| invalid(secret, key, "filled in"))
}

pub(crate) fn port<'a>(secret: &'a Secret, key: &str) -> Result<&'a str> {
    let port = text::clean(secret.text(key)?);
    let is_port = port.parse::<u16>().is_ok_and(|number| number > 0);
    is_port.then_some(port).ok_or_else(|| invalid(secret, key, "a number from 1 to 65535"))
}

pub(crate) fn invalid(secret: &Secret, key: &str, wanted: &str) -> Halt {
    Halt::invalid(format_args!("key {key:?} of {secret}"), format_args!("must be {wanted}"))
}
