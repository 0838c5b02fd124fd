//! The CRD and the admission policy of a kind, from what it states about itself.

use bowline_runtime::CustomKind;
use k8s_openapi::{
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
    apimachinery::pkg::apis::meta::v1::Condition,
};
use kube::core::schema::{OptionalEnum, StructuralSchemaRewriter};
use schemars::{
    JsonSchema, Schema,
    generate::SchemaSettings,
    transform::{AddNullable, RecursiveTransform},
};
use serde_json::{Value, json};

use crate::{
    connection::Publishing,
    kind::{GROUP, Kind, VERSION},
    life::Auth,
};

const RULES: &str = "x-kubernetes-validations";

/// For `#[schemars(transform = …)]`: the field cannot change once it is set.
pub(crate) fn immutable(schema: &mut Schema) {
    let mut value = std::mem::take(schema).to_value();
    add_rule(&mut value, "self == oldSelf", "cannot be changed; create another object instead");
    *schema = value.try_into().unwrap_or_default();
}

/// For `#[schemars(transform = …)]`: the name of a project, which cannot change.
pub(crate) fn project_name(schema: &mut Schema) {
    schema.insert("maxLength".to_owned(), 63.into());
    schema.insert("pattern".to_owned(), "^[a-zA-Z0-9_-]+$".into());
    immutable(schema);
}

/// For `#[schemars(schema_with = "…")]`: an object whose keys are Aiven's to judge.
pub(crate) fn free_form(_: &mut schemars::SchemaGenerator) -> Schema {
    schemars::json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
}

pub(crate) fn add_rule(schema: &mut Value, rule: &str, message: &str) {
    let mut rules = schema[RULES].as_array().cloned().unwrap_or_default();
    rules.push(json!({"rule": rule, "message": message}));
    schema[RULES] = rules.into();
}

fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::openapi3()
        .with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None))
        .with_transform(AddNullable::default())
        .with_transform(StructuralSchemaRewriter)
        .with_transform(OptionalEnum)
        .with_transform(RecursiveTransform(tidy));
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// An empty default would only be written into users' specs, and a null is as good as no field.
fn tidy(schema: &mut Schema) {
    if schema.get("default").is_some_and(is_blank) {
        schema.remove("default");
    }
    if let Some(Value::Array(choices)) = schema.get_mut("enum") {
        choices.retain(|choice| !choice.is_null());
    }
    schema.remove("nullable");
    schema.remove("title");
}

/// Whether `value` is what Go reads for a field that is left out.
pub(crate) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(is_blank),
        other => other.is_null() || other == "" || other == false || other == 0,
    }
}

fn include(schema: &mut Value, other: &Value) {
    for (name, field) in other["properties"].as_object().into_iter().flatten() {
        schema["properties"][name] = field.clone();
    }
}

pub(crate) fn definition<K: Kind>() -> CustomResourceDefinition {
    let mut spec = schema_of::<K>();
    include(&mut spec, &schema_of::<Auth>());
    if K::PUBLISHES {
        include(&mut spec, &schema_of::<Publishing>());
    }
    for field in K::FIXED.iter().chain(K::PUBLISHES.then_some(&"connInfoSecretTargetDisabled")) {
        let rule = format!(
            "has(self.{field}) == has(oldSelf.{field}) && (!has(self.{field}) || self.{field} == oldSelf.{field})"
        );
        add_rule(
            &mut spec,
            &rule,
            &format!("{field} cannot be changed, added or removed; create another object instead"),
        );
    }
    K::adjust_schema(&mut spec);
    assemble(K::NAME, K::PLURAL, K::COLUMNS, spec, &schema_of::<K::Status>())
}

fn assemble(
    kind: &str,
    plural: &str,
    columns: &[(&str, &str)],
    spec: Value,
    own_status: &Value,
) -> CustomResourceDefinition {
    let mut status = json!({"type": "object", "description": "What Bowline last saw.", "properties": {"conditions": {
        "type": "array",
        "description": "Ready, and aiven-operator's Initialized, Running and Error. Drifted lists differences that are left as they are.",
        "items": schema_of::<Condition>(),
    }}});
    include(&mut status, own_status);
    let ready = [
        ("Ready", r#".status.conditions[?(@.type=="Ready")].status"#),
        ("Reason", r#".status.conditions[?(@.type=="Ready")].reason"#),
    ];
    let columns: Vec<Value> = (columns.iter().chain(&ready))
        .map(|(name, path)| json!({"name": name, "jsonPath": path, "type": "string"}))
        .chain([json!({"name": "Age", "jsonPath": ".metadata.creationTimestamp", "type": "date"})])
        .collect();
    let crd = json!({
        "metadata": {"name": format!("{plural}.{GROUP}")},
        "spec": {
            "group": GROUP,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural, "singular": kind.to_lowercase(), "categories": ["aiven"]},
            "versions": [{
                "name": VERSION,
                "served": true,
                "storage": true,
                "subresources": {"status": {}},
                "additionalPrinterColumns": columns,
                "schema": {"openAPIV3Schema": {
                    "type": "object",
                    "description": spec["description"],
                    "properties": {"spec": spec, "status": status},
                }},
            }],
        },
    });
    serde_json::from_value(crd).expect("a derived schema is a valid CRD")
}

/// A CRD's rules never see a DELETE.
pub(crate) fn deletion_policy(plurals: &[&str], expression: &str, message: &str) -> Value {
    let rule = json!({"apiGroups": [GROUP], "apiVersions": ["*"], "operations": ["DELETE"], "resources": plurals});
    json!({
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": [rule]},
        "validations": [{"expression": expression, "message": message, "reason": "Forbidden"}],
    })
}

/// Refuses `kubectl delete --cascade=orphan` of an object without a Secret. Only a Secret's lost owner
/// reference still shows that request to a Bowline that was down meanwhile.
pub(crate) fn cascade_policy(all: &[&str], publishing: &[&str]) -> Value {
    let key = crate::marks::DELETION_POLICY;
    let expression = format!(
        "request.?options.?propagationPolicy.orValue('') != 'Orphan' || oldObject.metadata.?annotations[?'{key}'].orValue('') == 'Orphan' || (request.resource.resource in {} && !oldObject.?spec.?connInfoSecretTargetDisabled.orValue(false))",
        json!(publishing)
    );
    let message = format!(
        "--cascade=orphan cannot be relied on for an object without a Secret; to keep the resource at Aiven, annotate it {key}=Orphan first"
    );
    deletion_policy(all, &expression, &message)
}

/// What the commands and the chart know of a kind.
pub(crate) fn description(crd: fn() -> CustomResourceDefinition, publishes: bool) -> CustomKind {
    CustomKind::new(crd).publishes(move |object| {
        let is_on = publishes && object["spec"]["connInfoSecretTargetDisabled"] != true;
        Vec::from_iter(CustomKind::target(object, "connInfoSecretTarget").filter(|_| is_on))
    })
}
