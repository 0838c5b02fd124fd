//! The volumes of Pulp's pods, and where they are mounted.

use bowline_runtime::json::satisfies;
use serde_json::{Value, json};

use super::nginx;
use crate::{
    installation::{Installation, Role},
    keys::{self, Key},
    settings::{self, KEYS_FOLDER},
};

pub(crate) const FILES: &str = "/var/lib/pulp";
pub(super) const SETTINGS_PATH: &str = "/etc/pulp/settings.py";
pub(super) const NGINX_PATH: &str = "/etc/nginx/nginx.conf";

pub(crate) const DATABASE_CA_KEY: &str = "POSTGRES_SSLROOTCERT";
pub(crate) const DATABASE_CA: &str = "/etc/pulp/keys/database-ca.crt";
pub(crate) const LDAP_CA: &str = "/etc/pulp/keys/ldap-ca.crt";
/// The system's bundle in Pulp's images.
pub(crate) const TRUSTED_CA: &str = "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem";

pub(crate) const SIGNING_KEY: &str = "signing_service.gpg";
/// Users' scripts look for the keyring in the home folder.
pub(super) const GNUPG: &str = "/var/lib/pulp/.gnupg";
/// The database names each script by its path, so this is pulp-operator's.
pub(super) const SCRIPTS: &str = "/var/lib/pulp/scripts";

#[derive(Clone)]
pub(crate) struct Volume {
    pub(crate) source: Value,
    pub(crate) mounts: Vec<Value>,
}

impl Volume {
    /// A whole claim, or without one a folder that goes with the pod.
    pub(crate) fn folder(name: &str, claim: Option<&str>, path: &str) -> Self {
        let source = match claim {
            Some(claim) => json!({"name": name, "persistentVolumeClaim": {"claimName": claim}}),
            None => json!({"name": name, "emptyDir": {}}),
        };
        Self { source, mounts: vec![json!({"name": name, "mountPath": path})] }
    }

    pub(crate) fn read_only(mut self) -> Self {
        self.mounts.iter_mut().for_each(|mount| mount["readOnly"] = true.into());
        self
    }

    /// Keys of a Secret, each as the file at a path.
    pub(crate) fn secret(name: &str, secret: &str, files: &[(&str, String)]) -> Self {
        Self::keys(name, "secret", json!({"secretName": secret}), files)
    }

    pub(super) fn config_map(name: &str, config_map: &str, key: &str, path: &str) -> Self {
        Self::keys(name, "configMap", json!({"name": config_map}), &[(key, path.to_owned())])
    }

    fn keys(name: &str, kind: &str, mut object: Value, files: &[(&str, String)]) -> Self {
        object["items"] = files.iter().map(|(key, _)| json!({"key": key, "path": key})).collect();
        let mount = |(key, path): &(&str, String)| json!({"name": name, "mountPath": path, "subPath": key, "readOnly": true});
        Self {
            source: json!({"name": name, kind: object}),
            mounts: files.iter().map(mount).collect(),
        }
    }

    /// Whether a pod has a volume of the same Secret or ConfigMap, under any name.
    pub(crate) fn is_in(&self, pod: &Value) -> bool {
        let (secret, config_map) = (&self.source["secret"], &self.source["configMap"]);
        let same = json!({"secret": {"secretName": secret["secretName"]}, "configMap": {"name": config_map["name"]}});
        !self.source["emptyDir"].is_null() || satisfies(pod, &json!({"volumes": [same]}))
    }
}

fn within<'a>(folder: &str, keys: &[&'a str]) -> Vec<(&'a str, String)> {
    keys.iter().map(|key| (*key, format!("{folder}/{key}"))).collect()
}

pub(crate) fn injected_ca(site: &Installation<'_>) -> String {
    site.child("user-ca-bundle")
}

pub(super) fn of_role(site: &Installation<'_>, role: Role) -> Vec<Volume> {
    let mut volumes = match role {
        Role::Web => {
            vec![Volume::config_map("nginx", &site.nginx_config_map(), nginx::FILE, NGINX_PATH)]
        }
        _ => essential(site),
    };
    if role == Role::Api {
        let paths = [keys::PRIVATE_KEY, keys::PUBLIC_KEY].map(|it| format!("{KEYS_FOLDER}/{it}"));
        let files = Vec::from_iter(keys::token_keys(site).into_iter().zip(paths));
        volumes.push(Volume::secret("token-keys", &Key::Token.secret(site), &files));
    }
    volumes.extend(optional(site, role));
    volumes
}

/// Those of a Job that signs nothing.
pub(super) fn of_job(site: &Installation<'_>) -> Vec<Volume> {
    [essential(site), authorities(site)].concat()
}

fn essential(site: &Installation<'_>) -> Vec<Volume> {
    let claim = site.volume_claim();
    let key = within(KEYS_FOLDER, &[keys::ENCRYPTION_KEY]);
    vec![
        Volume::folder(
            if claim.is_some() { "file-storage" } else { "scratch" },
            claim.as_deref(),
            FILES,
        ),
        Volume::secret(
            "settings",
            &site.settings_secret(),
            &[(settings::FILE, SETTINGS_PATH.into())],
        ),
        Volume::secret("encryption-key", &Key::Encryption.secret(site), &key),
    ]
}

/// The CAs that a client of the database may need.
pub(crate) fn authorities(site: &Installation<'_>) -> Vec<Volume> {
    let database = site.found.has_database_ca.then(|| {
        Volume::secret(
            "database-ca",
            &site.database_secret(),
            &[(DATABASE_CA_KEY, DATABASE_CA.into())],
        )
    });
    let trusted = site.found.trusted_ca.as_ref();
    let trusted =
        trusted.map(|[name, key]| Volume::config_map("trusted-ca", name, key, TRUSTED_CA));
    database.into_iter().chain(trusted).collect()
}

/// Those that the optional fields give a part.
pub(crate) fn optional(site: &Installation<'_>, role: Role) -> Vec<Volume> {
    let spec = site.spec;
    if role == Role::Web {
        let files = within(nginx::TLS_FOLDER, &["tls.crt", "tls.key"]);
        let tls =
            site.serves_tls(role).then(|| Volume::secret("tls", &spec.ingress_tls_secret, &files));
        return Vec::from_iter(tls);
    }
    let mut volumes = authorities(site);
    if let Some(path) = site.found.ldap_ca(role) {
        volumes.push(Volume::secret("ldap-ca", &spec.ldap.ca, &[("ca.crt", path.to_owned())]));
    }
    if site.found.signs(role) {
        let files = within(SCRIPTS, &site.found.scripts);
        let mut scripts = Volume::secret("signing-scripts", &spec.signing_scripts, &files);
        scripts.source["secret"]["defaultMode"] = 0o555.into();
        let key = Volume::secret(
            "signing-key",
            &spec.signing_secret,
            &within(KEYS_FOLDER, &[SIGNING_KEY]),
        );
        // The private key stays off the volume that all parts share, and so out of its copies.
        volumes.extend([scripts, key, Volume::folder("keyring", None, GNUPG)]);
    }
    volumes
}
