//! The part of a backup that comes from Kubernetes: the spec, and the Secrets and ConfigMaps that it names.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Cx, Data, Halt, LookupExt, Referrer, Result, Secret, text};
use k8s_openapi::{ByteString, api::core::v1::ConfigMap};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::Pulp,
    installation::{Installation, given},
    keys::Key,
    status::UNSUPPORTED,
};

pub(super) const FILE: &str = "bundle.json";
const FORMAT: u32 = 1;

/// It holds keys, and so has no `Debug`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Bundle {
    format: u32,
    /// The backup's first folder, which tells it from all others.
    pub(super) id: String,
    /// The Pulp's name.
    pub(super) name: String,
    /// Exactly as the user wrote it.
    pub(super) spec: Value,
    pub(super) has_files: bool,
    pub(super) secrets: BTreeMap<String, Stored>,
    pub(super) config_maps: BTreeMap<String, Stored>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Stored {
    #[serde(rename = "type", skip_serializing_if = "String::is_empty")]
    pub(super) type_: String,
    pub(super) data: BTreeMap<String, ByteString>,
}

impl Stored {
    fn new(type_: &str, data: &Data) -> Self {
        let data = data.iter().map(|(key, value)| (key.to_owned(), ByteString(value.to_vec())));
        Self { type_: type_.to_owned(), data: data.collect() }
    }

    pub(super) fn data(&self) -> Data {
        self.data.iter().map(|(key, value)| (key.clone(), value.0.clone())).collect()
    }
}

impl Bundle {
    /// Also returns what the spec names and the cluster lacks. Without one of the keys, it halts.
    pub(super) async fn gather(
        cx: &Cx,
        owner: &impl Referrer,
        site: &Installation<'_>,
        spec: &Value,
        id: &str,
    ) -> Result<(Self, Vec<String>)> {
        let mut bundle = Self {
            format: FORMAT,
            id: id.to_owned(),
            name: site.name.to_owned(),
            spec: spec.clone(),
            has_files: site.volume_claim().is_some(),
            ..Self::default()
        };
        let (mut absent, keys) = (Vec::new(), Key::ALL.map(|key| key.secret(site)));
        for name in secrets(site) {
            match cx.get::<Secret>(owner, &name).await? {
                // Only the cluster that issued a token can make it again.
                Some(secret) if secret.type_() != "kubernetes.io/service-account-token" => {
                    bundle.secrets.insert(name, Stored::new(secret.type_(), secret.data()));
                }
                None if keys.contains(&name) => return Err(cx.missing::<Secret>(owner, &name)),
                _ => absent.push(format!("Secret {name}")),
            }
        }
        for name in config_maps(site) {
            match cx.get::<ConfigMap>(owner, &name).await? {
                Some(found) => _ = bundle.config_maps.insert(name, Stored::new("", &found.into())),
                None => absent.push(format!("ConfigMap {name}")),
            }
        }
        Ok((bundle, absent))
    }

    /// The error says nothing of the content.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        let bundle = serde_json::from_slice(bytes).ok().filter(|it: &Self| it.format == FORMAT);
        bundle.ok_or_else(|| {
            Halt::stalled(UNSUPPORTED, "this release of Bowline does not know the backup's format; restore it with the release that made it")
        })
    }

    /// The Pulp as it was.
    pub(super) fn pulp(&self) -> Result<Pulp> {
        super::decode(
            &json!({"metadata": {"name": self.name}, "spec": self.spec}),
            "the spec in the backup",
        )
    }

    /// What the backup holds and what it does not, in words.
    pub(super) fn contents(&self, site: &Installation<'_>, absent: &[String]) -> String {
        let files = site
            .volume_claim()
            .map(|claim| format!("the files on PersistentVolumeClaim {claim}, "));
        let mut lacks = Vec::from_iter(site.spec.bucket_secret().map(|secret| {
            format!("the files, which are in the bucket that Secret {secret} names")
        }));
        lacks.push("the files of any domain with storage of its own".to_owned());
        lacks.extend((!absent.is_empty()).then(|| text::summary(absent)));
        format!(
            "It holds the database, {}the keys, the spec of Pulp {} and the Secrets and ConfigMaps that it names. It does not hold {}; nor the cache",
            files.unwrap_or_default(),
            self.name,
            lacks.join("; nor ")
        )
    }
}

/// Every Secret that an installation names.
pub(super) fn secrets(site: &Installation<'_>) -> BTreeSet<String> {
    let spec = site.spec;
    let fields = [
        &spec.ldap.config,
        &spec.ldap.ca,
        &spec.sso_secret,
        &spec.signing_secret,
        &spec.signing_scripts,
        &spec.ingress_tls_secret,
        &spec.route_tls_secret,
    ];
    let named = fields.into_iter().chain(&spec.image_pull_secrets).filter_map(|name| given(name));
    let mut all: BTreeSet<_> =
        named.chain(spec.cache_secret()).chain(spec.bucket_secret()).map(str::to_owned).collect();
    all.extend(Key::ALL.map(|key| key.secret(site)));
    all.insert(site.database_secret());
    in_variables(&json!(spec), "secretKeyRef", &mut all);
    all
}

/// Every ConfigMap that an installation names.
pub(super) fn config_maps(site: &Installation<'_>) -> BTreeSet<String> {
    let spec = site.spec;
    let authorities =
        spec.mount_trusted_ca_configmap_key.split(':').next().filter(|_| spec.mount_trusted_ca);
    let named = authorities.map(text::clean).into_iter().chain([&*spec.custom_pulp_settings]);
    let mut all = named.filter_map(given).map(str::to_owned).collect();
    in_variables(&json!(spec), "configMapKeyRef", &mut all);
    all
}

fn in_variables(value: &Value, reference: &str, names: &mut BTreeSet<String>) {
    names.extend(value["valueFrom"][reference]["name"].as_str().map(str::to_owned));
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    for inner in fields.chain(value.as_array().into_iter().flatten()) {
        in_variables(inner, reference, names);
    }
}
