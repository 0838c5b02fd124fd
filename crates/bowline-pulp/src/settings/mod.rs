//! Pulp's `settings.py`.

pub(crate) mod connections;
#[cfg(test)]
mod fuzz;
mod logins;
pub(crate) mod python;
pub(crate) mod storage;

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Cx, Data, Halt, Referrer, Result, Secret, text};
use k8s_openapi::api::core::v1::ConfigMap;
use serde_json::{Value, json};

use self::storage::Form;
use crate::{
    children::volumes,
    installation::{Installation, Role, given},
    keys,
};

pub(crate) const FILE: &str = "settings.py";
pub(crate) const KEYS_FOLDER: &str = "/etc/pulp/keys";

/// It holds passwords, and so has no `Debug`.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    /// An object of the settings that are data.
    values: Value,
    /// The user's Python expressions, which win over `values`.
    expressions: BTreeMap<String, String>,
    /// What the expressions need.
    imports: &'static str,
    /// The `values` that an optional field or its Secret asks for.
    features: BTreeSet<String>,
    /// How a bucket of the spec is written. `None` without one, and where the user's `STORAGES` wins.
    bucket: Option<Form>,
}

/// Where Pulp serves its API and its content.
pub(crate) struct Paths {
    pub(crate) api: String,
    pub(crate) content: String,
}

impl Settings {
    /// Reads everything but what may have yet to be generated, which [`Self::fill`] adds.
    pub(crate) async fn read(
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
    ) -> Result<Self> {
        let spec = site.spec;
        let mut settings = Self { values: defaults(site), ..Self::default() };
        if let Some(name) = given(&spec.database.external_db_secret) {
            settings.fill(external_database(site, &cx.require(pulp, name).await?)?);
        }
        if let Some(name) = spec.cache_secret() {
            settings.fill(connections::cache(&cx.require(pulp, name).await?)?);
        }
        if let Some(name) = spec.bucket_secret() {
            settings.fill(storage::read(spec, &cx.require(pulp, name).await?)?);
            settings.bucket = Some(Form::of(site.release()));
        }
        settings.add_features(features(site));
        if let Some(name) = given(&spec.sso_secret) {
            settings.add_features(logins::sso(&cx.require(pulp, name).await?)?);
        }
        if let Some(name) = given(&spec.ldap.config) {
            let (values, expressions) = logins::ldap(&cx.require(pulp, name).await?)?;
            settings.add_features(values);
            (settings.expressions, settings.imports) = (expressions, logins::LDAP_IMPORTS);
        }
        for (name, value) in &spec.pulp_settings {
            let name = setting_name(name, "spec.pulp_settings")?;
            settings.give_up(&name);
            settings.values[name] = value.clone();
        }
        if let Some(name) = given(&spec.custom_pulp_settings) {
            let custom = Data::from(cx.require::<ConfigMap>(pulp, name).await?);
            for (name, source) in expressions(&custom, &format!("ConfigMap {name}"))? {
                settings.give_up(&name);
                settings.expressions.insert(name, source);
            }
        }
        Ok(settings)
    }

    /// Adds the settings in an object, but for those that are already there.
    pub(crate) fn fill(&mut self, more: Value) {
        let Value::Object(more) = more else { return };
        for (name, value) in more {
            if self.values[&name].is_null() {
                self.values[name] = value;
            }
        }
    }

    fn add_features(&mut self, more: Value) {
        self.features.extend(more.as_object().into_iter().flat_map(|all| all.keys().cloned()));
        self.fill(more);
    }

    /// Makes way for a custom setting.
    fn give_up(&mut self, name: &str) {
        self.expressions.remove(name);
        self.features.remove(name);
        if name == storage::SETTING {
            self.bucket = None;
        }
    }

    pub(crate) fn is_feature(&self, name: &str) -> bool {
        self.features.contains(name)
    }

    /// The same settings as Bowline's first release wrote them.
    pub(crate) fn in_first_form(&self) -> Self {
        Self { bucket: self.bucket.map(|_| Form::First), ..self.clone() }
    }

    pub(crate) fn render(&self) -> String {
        let values = self.values().flat_map(|(name, value)| match self.bucket {
            Some(form) if name == storage::SETTING => form.spell(value),
            _ => vec![(name.to_owned(), value.clone())],
        });
        let values = values.map(|(name, value)| (name, python::literal(&value)));
        let expressions = self.expressions.clone();
        let lines = values.chain(expressions).map(|(name, source)| format!("{name} = {source}\n"));
        format!("# Written by Bowline, which undoes edits.\n{}", self.imports)
            + &lines.collect::<String>()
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
    pub(crate) fn database(&self, site: &Installation<'_>) -> Value {
        let [host, port, name] =
            ["HOST", "PORT", "NAME"].map(|key| self.get("DATABASES", &format!("/default/{key}")));
        json!([host, site.database_claim().map_or(port, Value::from), name])
    }

    /// Where the files are. The access key is no part of that, nor is the name of the class for S3.
    pub(crate) fn storage(&self, site: &Installation<'_>) -> Value {
        let at = |key| self.get(storage::SETTING, &format!("/default/{key}"));
        let mut bucket =
            Vec::from(["BACKEND", "OPTIONS/endpoint_url", "OPTIONS/bucket_name"].map(at));
        if self.bucket.is_some() {
            bucket[0] = storage::first_name(&bucket[0]);
            let azure = ["OPTIONS/account_name", "OPTIONS/azure_container", "OPTIONS/location"];
            bucket.extend(azure.map(at).into_iter().filter(Value::is_string));
        }
        json!([site.volume_claim(), bucket, self.get("MEDIA_ROOT", "")])
    }

    /// What the database has to be migrated for. It also holds a copy of the storage's settings.
    pub(crate) fn schema(&self, site: &Installation<'_>) -> Value {
        let copied = ["REDIRECT_TO_OBJECT_STORAGE", "HIDE_GUARDED_DISTRIBUTIONS"]
            .map(|name| self.get(name, ""));
        json!([site.image(Role::Api), self.database(site), self.storage(site), copied])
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

fn features(site: &Installation<'_>) -> Value {
    let mut values = json!({});
    if !site.spec.allowed_content_checksums.is_empty() {
        values["ALLOWED_CONTENT_CHECKSUMS"] = json!(site.spec.allowed_content_checksums);
    }
    if site.spec.enable_debugging {
        // Newer releases give the handler a level of its own.
        let level = json!({"level": "DEBUG"});
        values["LOGGING"] =
            json!({"dynaconf_merge": true, "loggers": {"": level}, "handlers": {"console": level}});
    }
    values
}

pub(crate) fn external_database(site: &Installation<'_>, secret: &Secret) -> Result<Value> {
    let mut values = connections::database(secret)?;
    let options = &mut values["DATABASES"]["default"]["OPTIONS"];
    let verifies = options["sslmode"].as_str().is_some_and(|mode| mode.starts_with("verify-"));
    if site.found.has_database_ca {
        options["sslrootcert"] = volumes::DATABASE_CA.into();
    } else if verifies && site.spec.mount_trusted_ca {
        options["sslrootcert"] = volumes::TRUSTED_CA.into();
    }
    Ok(values)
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
