//! The settings for a bucket at S3, Azure or Google.

use bowline_runtime::{Halt, Result, Secret, reason};
use serde_json::{Value, json};

use super::connections::{optional, switch, word};
use crate::api::PulpSpec;

pub(crate) const SETTING: &str = "STORAGES";

/// The name of the class that all releases of pulpcore accept.
const S3: &str = "storages.backends.s3boto3.S3Boto3Storage";
const FIRST_S3: &str = "storages.backends.s3.S3Storage";
const AZURE: &str = "storages.backends.azure_storage.AzureStorage";
const GCS: &str = "storages.backends.gcloud.GoogleCloudStorage";

/// Each option of a class, and the setting that stood for it before `STORAGES`.
const FLAT: [(&str, &str, &str); 18] = [
    (S3, "bucket_name", "AWS_STORAGE_BUCKET_NAME"),
    (S3, "endpoint_url", "AWS_S3_ENDPOINT_URL"),
    (S3, "region_name", "AWS_S3_REGION_NAME"),
    (S3, "access_key", "AWS_ACCESS_KEY_ID"),
    (S3, "secret_key", "AWS_SECRET_ACCESS_KEY"),
    (S3, "addressing_style", "AWS_S3_ADDRESSING_STYLE"),
    (S3, "signature_version", "AWS_S3_SIGNATURE_VERSION"),
    (AZURE, "account_name", "AZURE_ACCOUNT_NAME"),
    (AZURE, "account_key", "AZURE_ACCOUNT_KEY"),
    (AZURE, "connection_string", "AZURE_CONNECTION_STRING"),
    (AZURE, "azure_container", "AZURE_CONTAINER"),
    (AZURE, "location", "AZURE_LOCATION"),
    (AZURE, "expiration_secs", "AZURE_URL_EXPIRATION_SECS"),
    (AZURE, "overwrite_files", "AZURE_OVERWRITE_FILES"),
    (GCS, "bucket_name", "GS_BUCKET_NAME"),
    (GCS, "iam_sign_blob", "GS_IAM_SIGN_BLOB"),
    (GCS, "querystring_auth", "GS_QUERYSTRING_AUTH"),
    (GCS, "file_overwrite", "GS_FILE_OVERWRITE"),
];

/// The options that are the same for every bucket of a kind.
const CONSTANT: [&str; 3] = ["signature_version", "expiration_secs", "overwrite_files"];

/// The options that come from a Secret, each with its earlier setting.
pub(crate) fn given_options() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let options = FLAT.into_iter().map(|(_, option, _)| option).filter(|it| !CONSTANT.contains(it));
    options.map(|option| {
        (option, FLAT.iter().filter(|(_, it, _)| *it == option).map(|(.., name)| *name).collect())
    })
}

/// How `STORAGES` is written.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Nested,
    /// As single settings, which is all that pulpcore before 3.70 takes.
    Flat,
    /// Nested, with the name for S3 that Bowline's first release used.
    First,
}

impl Form {
    pub(super) fn of(release: Option<(u32, u32)>) -> Self {
        if release.is_some_and(|release| release < (3, 70)) { Self::Flat } else { Self::Nested }
    }

    pub(super) fn spell(self, storages: &Value) -> Vec<(String, Value)> {
        let (mut nested, bucket) = (storages.clone(), &storages["default"]);
        match self {
            Self::Nested => {}
            Self::First => nested["default"]["BACKEND"] = first_name(&bucket["BACKEND"]),
            Self::Flat => {
                let own = FLAT.iter().filter(|(class, ..)| bucket["BACKEND"] == *class);
                let options = own
                    .filter_map(|(_, option, name)| Some((*name, bucket["OPTIONS"].get(option)?)));
                let all = [("DEFAULT_FILE_STORAGE", &bucket["BACKEND"])].into_iter().chain(options);
                return all.map(|(name, value)| (name.to_owned(), value.clone())).collect();
            }
        }
        vec![(SETTING.to_owned(), nested)]
    }
}

/// The name of a class in stored fingerprints.
pub(super) fn first_name(class: &Value) -> Value {
    if class == S3 { FIRST_S3.into() } else { class.clone() }
}

pub(super) fn read(spec: &PulpSpec, secret: &Secret) -> Result<Value> {
    let (class, options) = if !spec.object_storage_s3_secret.is_empty() {
        (S3, s3(secret)?)
    } else if !spec.object_storage_azure_secret.is_empty() {
        (AZURE, azure(secret)?)
    } else {
        (GCS, gcs(secret)?)
    };
    Ok(json!({
        "MEDIA_ROOT": "",
        SETTING: {
            "default": {"BACKEND": class, "OPTIONS": options},
            "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
        },
    }))
}

fn s3(secret: &Secret) -> Result<Value> {
    let mut options = json!({
        "bucket_name": word(secret, "s3-bucket-name")?,
        "addressing_style": "path",
        "signature_version": "s3v4",
    });
    let keys = [
        ("region_name", "s3-region"),
        ("endpoint_url", "s3-endpoint"),
        ("addressing_style", "s3-addressing-style"),
        ("access_key", "s3-access-key-id"),
    ];
    add(&mut options, secret, &keys)?;
    // Like a password, it is not trimmed.
    let key = "s3-secret-access-key";
    if secret.data().get(key).is_some_and(|value| !value.is_empty()) {
        options["secret_key"] = secret.text(key)?.into();
    }
    either(options, secret, [keys[0], keys[1]])
}

fn azure(secret: &Secret) -> Result<Value> {
    let mut options = json!({
        "account_name": word(secret, "azure-account-name")?,
        "azure_container": word(secret, "azure-container")?,
        "expiration_secs": 60,
        // A file's name is its checksum, so one of the same name has the same content.
        "overwrite_files": true,
    });
    let keys = [
        ("account_key", "azure-account-key"),
        ("connection_string", "azure-connection-string"),
        ("location", "azure-container-path"),
    ];
    add(&mut options, secret, &keys)?;
    either(options, secret, [keys[0], keys[1]])
}

fn gcs(secret: &Secret) -> Result<Value> {
    let mut options = json!({"bucket_name": word(secret, "gcs-bucket-name")?});
    for option in ["iam_sign_blob", "querystring_auth", "file_overwrite"] {
        let key = format!("gcs-{}", option.replace('_', "-"));
        if optional(secret, &key)?.is_some() {
            options[option] = switch(secret, &key)?.into();
        }
    }
    Ok(options)
}

/// Adds each option whose key the Secret has.
fn add(options: &mut Value, secret: &Secret, keys: &[(&str, &str)]) -> Result<()> {
    for (option, key) in keys {
        if let Some(value) = optional(secret, key)? {
            options[option] = value.into();
        }
    }
    Ok(())
}

fn either(options: Value, secret: &Secret, [one, other]: [(&str, &str); 2]) -> Result<Value> {
    if options[one.0].is_null() && options[other.0].is_null() {
        let message = format!("{secret} has neither {:?} nor {:?}; add one", one.1, other.1);
        return Err(Halt::waiting(reason::SOURCE_MISSING, message));
    }
    Ok(options)
}
