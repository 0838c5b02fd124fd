//! The CRDs, which serve one schema as `v1` and `v1beta2`.

use std::borrow::Cow;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceColumnDefinition, CustomResourceDefinition, CustomResourceDefinitionVersion,
    ValidationRule,
};
use kube::{CustomResourceExt, Resource, api::ObjectMeta, core::NamespaceResourceScope};
use schemars::{
    JsonSchema, Schema, SchemaGenerator, json_schema,
    transform::{RecursiveTransform, Transform},
};
use serde::Deserialize;
use serde_json::json;

use super::Pulp;

const BETA: &str = "v1beta2";

/// Each rule refuses something that no state of the cluster could make work.
const RULES: [(&str, &str); 5] = [
    (
        "self.metadata.name.matches('^[a-z]([-a-z0-9]{0,48}[a-z0-9])?$')",
        "metadata.name goes into the names of Services and into labels; use at most 50 lower-case letters, digits and '-', starting with a letter",
    ),
    (
        "[self.spec.?object_storage_s3_secret, self.spec.?object_storage_azure_secret, self.spec.?object_storage_gcs_secret, self.spec.?pvc, self.spec.?file_storage_storage_class].exists_one(store, store.orValue('') != '')",
        "Pulp keeps its files in one place; set exactly one of spec.object_storage_s3_secret, spec.object_storage_azure_secret, spec.object_storage_gcs_secret, spec.pvc and spec.file_storage_storage_class",
    ),
    (
        "self.spec.?file_storage_storage_class.orValue('') == '' || (has(self.spec.file_storage_access_mode) && has(self.spec.file_storage_size) && isQuantity(self.spec.file_storage_size))",
        "spec.file_storage_storage_class needs spec.file_storage_access_mode, and spec.file_storage_size with a size such as 100Gi",
    ),
    (
        "self.spec.?file_storage_storage_class.orValue('') == '' || oldSelf.spec.?file_storage_storage_class.orValue('') == '' || (self.spec.file_storage_storage_class == oldSelf.spec.file_storage_storage_class && self.spec.file_storage_access_mode == oldSelf.spec.file_storage_access_mode)",
        "Kubernetes cannot change a volume's class or access mode, so spec.file_storage_storage_class and spec.file_storage_access_mode must stay; copy the files to a new claim and name it in spec.pvc",
    ),
    (
        "!(self.spec.?ingress_type.orValue('') in ['ingress', 'Ingress']) || self.spec.?ingress_host.orValue('') != ''",
        "spec.ingress_type ingress needs spec.ingress_host, from which Pulp makes its links",
    ),
];

pub(crate) fn crd() -> CustomResourceDefinition {
    let mut crd = Pulp::crd();
    for version in &mut crd.spec.versions {
        if let Some(root) = version.schema.as_mut().and_then(|it| it.open_api_v3_schema.as_mut()) {
            root.x_kubernetes_validations = Some(RULES.map(rule).into());
        }
    }
    served(crd, &[("Secret", "string", ".status.admin_password_secret")])
}

/// Adds the columns, and `v1beta2` as a copy of `v1`.
pub(crate) fn served(
    mut crd: CustomResourceDefinition,
    more: &[Column],
) -> CustomResourceDefinition {
    for version in &mut crd.spec.versions {
        version.additional_printer_columns = Some(columns(more));
    }
    let beta = crd.spec.versions.first().cloned().map(|v1| CustomResourceDefinitionVersion {
        name: BETA.to_owned(),
        storage: false,
        ..v1
    });
    crd.spec.versions.extend(beta);
    crd
}

fn rule((rule, message): (&str, &str)) -> ValidationRule {
    ValidationRule { rule: rule.into(), message: Some(message.into()), ..ValidationRule::default() }
}

/// A name, a type and a JSON path.
type Column = (&'static str, &'static str, &'static str);

fn columns(more: &[Column]) -> Vec<CustomResourceColumnDefinition> {
    let ready = [
        ("Ready", "string", r#".status.conditions[?(@.type=="Ready")].status"#),
        ("Reason", "string", r#".status.conditions[?(@.type=="Ready")].reason"#),
    ];
    let column = |&(name, type_, path): &Column| CustomResourceColumnDefinition {
        name: name.into(),
        type_: type_.into(),
        json_path: path.into(),
        ..CustomResourceColumnDefinition::default()
    };
    let age = [("Age", "date", ".metadata.creationTimestamp")];
    ready.iter().chain(more).chain(&age).map(column).collect()
}

/// Admits fields that Bowline does not implement, so that a condition can name those that are set.
pub(super) fn room_for(fields: &'static str) -> impl Transform {
    move |schema: &mut Schema| {
        let properties = schema.ensure_object().entry("properties").or_insert_with(|| json!({}));
        for field in fields.split_whitespace() {
            properties[field] = json!({
                "description": "Not supported, unless it is empty or holds pulp-operator's default.",
                "x-kubernetes-preserve-unknown-fields": true,
            });
        }
    }
}

pub(super) fn any_object(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
}

/// Drops the defaults, which the API server would write into users' objects.
pub(crate) fn without_defaults(schema: &mut Schema) {
    RecursiveTransform(|schema: &mut Schema| _ = schema.remove("default")).transform(schema);
}

/// The schema of one of Kubernetes' own types without its descriptions, which would make the CRD too
/// large for `kubectl apply`.
pub(crate) fn terse<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = generator.subschema_for::<T>();
    RecursiveTransform(|schema: &mut Schema| _ = schema.remove("description"))
        .transform(&mut schema);
    schema
}

/// An object that is read as `v1beta2`.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Beta<K>(pub(crate) K);

impl<K: Resource<DynamicType = ()>> Resource for Beta<K> {
    type DynamicType = ();
    type Scope = NamespaceResourceScope;

    fn kind(_: &()) -> Cow<'_, str> {
        K::kind(&())
    }

    fn group(_: &()) -> Cow<'_, str> {
        K::group(&())
    }

    fn version(_: &()) -> Cow<'_, str> {
        BETA.into()
    }

    fn plural(_: &()) -> Cow<'_, str> {
        K::plural(&())
    }

    fn meta(&self) -> &ObjectMeta {
        self.0.meta()
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        self.0.meta_mut()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_crd_has_no_defaults_and_fits_the_annotation_of_kubectl_apply() {
        let text = serde_json::json!(super::crd()).to_string();
        assert!(!text.contains(r#""default":"#));
        assert!(text.len() < 256 * 1024, "{} bytes", text.len());
    }
}
