//! Settings whose type only a provider knows, and the objects that hold them.

use std::{borrow::Cow, marker::PhantomData};

use bowline_runtime::{Halt, Result};
use k8s_openapi::{
    NamespaceResourceScope,
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use kube::{
    Resource,
    api::ObjectMeta,
    core::schema::{OptionalEnum, OptionalIntOrString, StructuralSchemaRewriter},
};
use schemars::{JsonSchema, generate::SchemaSettings, transform::AddNullable};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Description, unsupported};

pub(crate) const GENERATORS: &str = "generators.external-secrets.io";

/// The names of a namespaced kind.
pub trait Named: Send + Sync + 'static {
    /// Such as `Password`.
    const KIND: &str;
    /// Such as `passwords`.
    const PLURAL: &str;
    /// Its API group.
    const GROUP: &str = GENERATORS;
    /// Its API version.
    const VERSION: &str = "v1alpha1";
}

/// An object whose spec is kept as it was written.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Raw<N> {
    pub(crate) metadata: ObjectMeta,
    #[serde(default)]
    pub(crate) spec: Value,
    #[serde(default, skip_serializing)]
    pub(crate) status: Value,
    #[serde(skip)]
    kind: PhantomData<N>,
}

impl<N> Raw<N> {
    pub(crate) fn new(metadata: ObjectMeta, spec: Value) -> Self {
        Self { metadata, spec, status: Value::Null, kind: PhantomData }
    }
}

impl<N: Named> Resource for Raw<N> {
    type DynamicType = ();
    type Scope = NamespaceResourceScope;

    fn kind((): &()) -> Cow<'_, str> {
        N::KIND.into()
    }

    fn group((): &()) -> Cow<'_, str> {
        N::GROUP.into()
    }

    fn version((): &()) -> Cow<'_, str> {
        N::VERSION.into()
    }

    fn plural((): &()) -> Cow<'_, str> {
        N::PLURAL.into()
    }

    fn meta(&self) -> &ObjectMeta {
        &self.metadata
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}

/// Reads the settings that lie under `field`, and refuses a field that `T` does not have.
pub fn parse<T: DeserializeOwned>(settings: &Value, field: &str) -> Result<T> {
    let (empty, mut unknown) = (json!({}), None);
    let mut note = |path: serde_ignored::Path<'_>| {
        _ = unknown.get_or_insert_with(|| path.to_string().replace(".?", ""))
    };
    let reader = serde_ignored::Deserializer::new(
        if settings.is_null() { &empty } else { settings },
        &mut note,
    );
    let parsed = serde_path_to_error::deserialize(reader).map_err(|error| {
        Halt::invalid(format!("{field}.{}", error.path()).trim_end_matches('.'), error.inner())
    })?;
    unknown.map_or(Ok(parsed), |path| Err(unsupported(format_args!("{field}.{path}"), "remove it")))
}

/// The schema of `T`, as a CRD takes it.
pub fn schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::openapi3()
        .with(|it| (it.inline_subschemas, it.meta_schema) = (true, None))
        .with_transform(AddNullable::default())
        .with_transform(StructuralSchemaRewriter)
        .with_transform(OptionalEnum)
        .with_transform(OptionalIntOrString);
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    schema.remove("title");
    schema.to_value()
}

/// Gives `spec.FIELD` a property for each part.
pub(crate) fn with_fields(
    crd: CustomResourceDefinition,
    field: &str,
    parts: &[Description],
) -> CustomResourceDefinition {
    let mut crd = json!(crd);
    let spec = &mut crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"];
    for part in parts {
        spec["properties"][field]["properties"][part.key] = (part.schema)();
    }
    serde_json::from_value(crd).expect("the schemas of settings are valid")
}

pub(crate) fn generator_crd(kind: &str, plural: &str, spec: Value) -> CustomResourceDefinition {
    let schema =
        json!({"type": "object", "description": spec["description"], "properties": {"spec": spec}});
    let names = json!({"kind": kind, "plural": plural, "singular": kind.to_lowercase(), "categories": ["external-secrets"]});
    let version = json!({"name": "v1alpha1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}});
    let crd = json!({
        "metadata": {"name": format!("{plural}.{GENERATORS}")},
        "spec": {"group": GENERATORS, "names": names, "scope": "Namespaced", "versions": [version]},
    });
    serde_json::from_value(crd).expect("the schemas of settings are valid")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SecretKey;

    #[derive(Deserialize)]
    struct Settings {
        token: Option<SecretKey>,
    }

    #[test]
    fn a_field_that_is_unknown_or_mistyped_is_named() {
        let complaint = |settings| parse::<Settings>(&settings, "spec").err().unwrap().to_string();
        assert!(
            complaint(json!({"token": {"nam": "a"}})).starts_with("Unsupported: spec.token.nam ")
        );
        assert!(
            complaint(json!({"token": {"name": 1}})).starts_with("InvalidSpec: spec.token.name: ")
        );
        assert!(parse::<Settings>(&Value::Null, "spec").unwrap().token.is_none());
    }
}
