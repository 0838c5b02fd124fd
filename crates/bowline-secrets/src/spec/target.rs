//! The fields of an ExternalSecret that say what it writes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Unknown, external_secret::Decoding};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Target {
    /// The Secret's name. Default: this object's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    /// Owner (default): the Secret goes with this object. Orphan: it stays. Merge: add keys to an
    /// existing Secret. CreateOrMerge: create that if need be. None: write nothing.
    #[serde(default)]
    pub(crate) creation_policy: CreationPolicy,
    /// When a secret is deleted in its store. Retain (default): keep everything and report it. Merge:
    /// remove its keys. Delete: also remove the Secret when no key is left, which needs creationPolicy
    /// Owner. A secret that leaves a find loses its key under every policy.
    #[serde(default)]
    pub(crate) deletion_policy: DeletionPolicy,
    /// Makes the Secret immutable: its data is written once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) immutable: Option<bool>,
    /// Shapes the Secret. Without it, this object's labels and annotations are copied to the Secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) template: Option<SecretTemplate>,
    /// The kind to write: a Secret (default), or a ConfigMap, which all who may read those can see.
    /// A ConfigMap needs --replace-external-secrets, and creationPolicy Owner or Orphan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) manifest: Option<Manifest>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

impl Target {
    pub(crate) fn is_config_map(&self) -> bool {
        self.manifest.as_ref().is_some_and(|manifest| manifest.kind == "ConfigMap")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Manifest {
    /// v1.
    #[serde(default)]
    pub(crate) api_version: String,
    /// Secret or ConfigMap.
    #[serde(default)]
    pub(crate) kind: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum CreationPolicy {
    #[default]
    Owner,
    Orphan,
    Merge,
    CreateOrMerge,
    None,
}

impl CreationPolicy {
    /// Whether the Secret may hold others' keys too.
    pub(crate) fn is_shared(self) -> bool {
        matches!(self, Self::Merge | Self::CreateOrMerge)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum DeletionPolicy {
    #[default]
    Retain,
    Merge,
    Delete,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SecretTemplate {
    /// The Secret's type. Default: the one that it has, or Opaque.
    #[serde(rename = "type")]
    pub(crate) type_: Option<String>,
    /// The Secret's labels and annotations.
    pub(crate) metadata: Option<TemplateMetadata>,
    /// Keys, each a Go template over the values that were read. They override templateFrom.
    pub(crate) data: Option<BTreeMap<String, String>>,
    /// Templates that are kept elsewhere, or that give several keys.
    pub(crate) template_from: Option<Vec<TemplateFrom>>,
    /// Replace (default) writes only the templated keys, and Merge also those that were read.
    pub(crate) merge_policy: Option<MergePolicy>,
    /// The template language.
    engine_version: Option<EngineVersion>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum MergePolicy {
    Replace,
    Merge,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum EngineVersion {
    V2,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct TemplateMetadata {
    /// Labels, whose values are templates.
    pub(crate) labels: Option<BTreeMap<String, String>>,
    /// Annotations, whose values are templates.
    pub(crate) annotations: Option<BTreeMap<String, String>>,
    /// Finalizers, which Bowline adds and never removes.
    pub(crate) finalizers: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TemplateFrom {
    /// Templates in a ConfigMap of this namespace.
    pub(crate) config_map: Option<TemplateRef>,
    /// Templates in a Secret of this namespace.
    pub(crate) secret: Option<TemplateRef>,
    /// A template that gives a YAML map of keys and values.
    pub(crate) literal: Option<String>,
    /// Where the results go: Data (default), Labels or Annotations.
    pub(crate) target: Option<String>,
    /// How the results are decoded. Default: None.
    pub(crate) values_decoding_strategy: Option<Decoding>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct TemplateRef {
    /// The object's name.
    pub(crate) name: String,
    /// Its keys that hold templates.
    pub(crate) items: Vec<TemplateItem>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TemplateItem {
    /// The key.
    pub(crate) key: String,
    /// Values (default): the template gives the value of this key. KeysAndValues: it gives a YAML
    /// map of keys and values.
    pub(crate) template_as: Option<TemplateScope>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) enum TemplateScope {
    Values,
    KeysAndValues,
}
