//! Pulp's `settings.py`.

mod connections;
#[cfg(test)]
mod fuzz;
pub(crate) mod python;

use std::collections::BTreeMap;

use bowline_runtime::{Cx, Data, Halt, Password, Referrer, Result, text};
use k8s_openapi::api::core::v1::ConfigMap;
use serde_json::{Value, json};

use crate::{
    installation::{Installation, Role, given},
    keys,
};

pub(crate) const FILE: &str = "settings.py";
pub(crate) const KEYS_FOLDER: &str = "/etc/pulp/keys";

/// It holds passwords, and so has no `Debug`.
pub(crate) struct Settings {
    /// An object of the settings that are data.
    values: Value,
    /// The user's Python expressions, which win over `values`.
    expressions: BTreeMap<String, String>,
}

/// Where Pulp serves its API and its content.
pub(crate) struct Paths {
    pub(crate) api: String,
    pub(crate) content: String,
}

impl Settings {
    /// Reads everything but Django's key, which may have yet to be generated.
    pub(crate) async fn read(
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
    ) -> Result<Self> {
        let spec = site.spec;
        let mut settings = Self { values: defaults(site), expressions: BTreeMap::new() };
        let database = cx.require(pulp, &spec.database.external_db_secret).await?;
        settings.extend(connections::database(&database)?);
        if let Some(name) = spec.cache_secret() {
            settings.extend(connections::cache(&cx.require(pulp, name).await?)?);
        }
        if let Some(name) = given(&spec.object_storage_s3_secret) {
            settings.extend(connections::s3(&cx.require(pulp, name).await?)?);
        }
        for (name, value) in &spec.pulp_settings {
            settings.values[setting_name(name, "spec.pulp_settings")?] = value.clone();
        }
        if let Some(name) = given(&spec.custom_pulp_settings) {
            let custom = Data::from(cx.require::<ConfigMap>(pulp, name).await?);
            settings.expressions = expressions(&custom, &format!("ConfigMap {name}"))?;
        }
        Ok(settings)
    }

    pub(crate) fn set_secret_key(&mut self, key: &Password) {
        if self.values["SECRET_KEY"].is_null() {
            self.values["SECRET_KEY"] = key.expose().into();
        }
    }

    fn extend(&mut self, more: Value) {
        if let (Value::Object(values), Value::Object(more)) = (&mut self.values, more) {
            values.extend(more);
        }
    }

    pub(crate) fn render(&self) -> String {
        let values = self.values().map(|(name, value)| (name, python::literal(value)));
        let expressions = self.expressions().map(|(name, source)| (name, source.to_owned()));
        let lines = values.chain(expressions).map(|(name, source)| format!("{name} = {source}\n"));
        "# Written by Bowline, which undoes edits.\n".to_owned() + &lines.collect::<String>()
    }

    /// The settings that are data, and that no expression replaces.
    pub(crate) fn values(&self) -> impl Iterator<Item = (&str, &Value)> {
        let all = self.values.as_object().into_iter().flatten();
        all.map(|(name, value)| (name.as_str(), value))
            .filter(|(name, _)| !self.expressions.contains_key(*name))
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.expressions.iter().map(|(name, source)| (name.as_str(), source.as_str()))
    }

    /// The value at a JSON pointer within a setting, or the expression that replaces the setting.
    pub(crate) fn get(&self, name: &str, pointer: &str) -> Value {
        match self.expressions.get(name) {
            Some(source) => source.as_str().into(),
            None => self.values[name].pointer(pointer).cloned().unwrap_or_default(),
        }
    }

    /// Which database this is. The login is no part of that.
    pub(crate) fn database(&self) -> Value {
        json!(["HOST", "PORT", "NAME"].map(|key| self.get("DATABASES", &format!("/default/{key}"))))
    }

    /// Where the files are. The access key is no part of that.
    pub(crate) fn storage(&self, site: &Installation<'_>) -> Value {
        let bucket = ["BACKEND", "OPTIONS/endpoint_url", "OPTIONS/bucket_name"]
            .map(|key| self.get("STORAGES", &format!("/default/{key}")));
        json!([site.volume_claim(), bucket, self.get("MEDIA_ROOT", "")])
    }

    /// What the database has to be migrated for. It also holds a copy of the storage's settings.
    pub(crate) fn schema(&self, site: &Installation<'_>) -> Value {
        let copied = ["REDIRECT_TO_OBJECT_STORAGE", "HIDE_GUARDED_DISTRIBUTIONS"]
            .map(|name| self.get(name, ""));
        json!([site.image(Role::Api), self.database(), self.storage(site), copied])
    }

    pub(crate) fn paths(&self) -> Result<Paths> {
        Ok(Paths {
            api: self.path("API_ROOT", "/pulp/")? + "api/v3/",
            content: self.path("CONTENT_PATH_PREFIX", "/pulp/content/")?,
        })
    }

    fn path(&self, name: &str, default: &str) -> Result<String> {
        let value = self.get(name, "");
        let path = value.as_str().unwrap_or(default).trim_matches(['"', '\'']);
        let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~".contains(c));
        if is_plain && path.starts_with('/') && path.ends_with('/') {
            return Ok(path.to_owned());
        }
        let fix =
            format!("probes and routes use it, so it must be a plain path such as {default:?}");
        Err(Halt::invalid(format_args!("the custom setting {name}"), fix))
    }
}

fn defaults(site: &Installation<'_>) -> Value {
    let through_front = |role| site.origin(if site.has_front() { Role::Web } else { role });
    let mut values = json!({
        "CONTENT_ORIGIN": through_front(Role::Content),
        "DB_ENCRYPTION_KEY": format!("{KEYS_FOLDER}/{}", keys::ENCRYPTION_KEY),
        // The image keeps its static files outside the folder that the volume hides.
        "STATIC_ROOT": "/var/lib/operator/static/",
        "ANSIBLE_API_HOSTNAME": through_front(Role::Api),
        "ANSIBLE_CERTS_DIR": format!("{KEYS_FOLDER}/"),
        "TOKEN_AUTH_DISABLED": false,
        "TOKEN_SERVER": site.origin(Role::Api) + "/token/",
        "TOKEN_SIGNATURE_ALGORITHM": "ES256",
        "PRIVATE_KEY_PATH": format!("{KEYS_FOLDER}/{}", keys::PRIVATE_KEY),
        "PUBLIC_KEY_PATH": format!("{KEYS_FOLDER}/{}", keys::PUBLIC_KEY),
    });
    if site.spec.redirect_to_object_storage {
        values["REDIRECT_TO_OBJECT_STORAGE"] = true.into();
    }
    if site.spec.hide_guarded_distributions {
        values["HIDE_GUARDED_DISTRIBUTIONS"] = true.into();
    }
    values
}

fn expressions(custom: &Data, place: &str) -> Result<BTreeMap<String, String>> {
    let expression = |key| match custom.text(key).map(text::clean).and_then(given) {
        Some(source) => Ok((setting_name(key, place)?, source.to_owned())),
        None => Err(Halt::invalid(
            format_args!("key {key:?} of {place}"),
            "must be a Python expression; write empty text as ''",
        )),
    };
    custom.keys().map(expression).collect()
}

fn setting_name(key: &str, place: &str) -> Result<String> {
    if key.starts_with(|c: char| c.is_ascii_alphabetic()) && key.chars().all(python::is_in_name) {
        return Ok(key.to_ascii_uppercase());
    }
    let fix = "a setting's name has letters, digits and '_', and starts with a letter";
    Err(Halt::invalid(format_args!("key {key:?} of {place}"), fix))
}
