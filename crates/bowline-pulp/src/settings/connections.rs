//! The settings that come from the database, cache and S3 Secrets.

use bowline_runtime::{Halt, Result, Secret, reason, text};
use serde_json::{Value, json};

use crate::installation::given;

const SSL_MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

pub(super) fn database(secret: &Secret) -> Result<Value> {
    let ssl_mode = word(secret, "POSTGRES_SSLMODE")?;
    if !SSL_MODES.contains(&ssl_mode) {
        return Err(invalid(
            secret,
            "POSTGRES_SSLMODE",
            &format!("one of {}", SSL_MODES.join(", ")),
        ));
    }
    Ok(json!({"DATABASES": {"default": {
        "ENGINE": "django.db.backends.postgresql",
        "HOST": word(secret, "POSTGRES_HOST")?,
        "PORT": port(secret, "POSTGRES_PORT")?,
        "NAME": word(secret, "POSTGRES_DB_NAME")?,
        "USER": word(secret, "POSTGRES_USERNAME")?,
        "PASSWORD": secret.text("POSTGRES_PASSWORD")?,
        "CONN_MAX_AGE": 0,
        "OPTIONS": {"sslmode": ssl_mode},
    }}}))
}

pub(super) fn cache(secret: &Secret) -> Result<Value> {
    let number = text::clean(secret.text("REDIS_DB")?);
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(invalid(secret, "REDIS_DB", "a number, or empty"));
    }
    Ok(json!({
        "CACHE_ENABLED": true,
        "REDIS_HOST": word(secret, "REDIS_HOST")?,
        "REDIS_PORT": port(secret, "REDIS_PORT")?,
        "REDIS_PASSWORD": secret.text("REDIS_PASSWORD")?,
        "REDIS_DB": number,
    }))
}

pub(super) fn s3(secret: &Secret) -> Result<Value> {
    let mut options = json!({
        "bucket_name": word(secret, "s3-bucket-name")?,
        "addressing_style": "path",
        "signature_version": "s3v4",
    });
    for (option, key) in [
        ("region_name", "s3-region"),
        ("endpoint_url", "s3-endpoint"),
        ("addressing_style", "s3-addressing-style"),
        ("access_key", "s3-access-key-id"),
        ("secret_key", "s3-secret-access-key"),
    ] {
        let value = if secret.data().get(key).is_some() { secret.text(key)? } else { "" };
        if let Some(value) = given(if option == "secret_key" { value } else { text::clean(value) })
        {
            options[option] = value.into();
        }
    }
    if options["region_name"].is_null() && options["endpoint_url"].is_null() {
        let message = format!(r#"{secret} has neither "s3-region" nor "s3-endpoint"; add one"#);
        return Err(Halt::waiting(reason::SOURCE_MISSING, message));
    }
    Ok(json!({
        "MEDIA_ROOT": "",
        "STORAGES": {
            "default": {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options},
            "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
        },
    }))
}

fn word<'a>(secret: &'a Secret, key: &str) -> Result<&'a str> {
    given(text::clean(secret.text(key)?)).ok_or_else(|| invalid(secret, key, "filled in"))
}

fn port<'a>(secret: &'a Secret, key: &str) -> Result<&'a str> {
    let port = text::clean(secret.text(key)?);
    let is_port = port.parse::<u16>().is_ok_and(|number| number > 0);
    is_port.then_some(port).ok_or_else(|| invalid(secret, key, "a number from 1 to 65535"))
}

fn invalid(secret: &Secret, key: &str, wanted: &str) -> Halt {
    Halt::invalid(format_args!("key {key:?} of {secret}"), format_args!("must be {wanted}"))
}
