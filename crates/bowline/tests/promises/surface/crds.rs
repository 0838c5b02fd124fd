//! The kinds of all modules, field by field.

use serde_json::{Value, json};

use super::{assert_keeps, outline::Outline, printed};
use crate::text;

#[tokio::test]
async fn no_field_is_removed_or_tightened() {
    let list = printed(&["crds", "--modules=all", "--output=json"]).await;
    let list: Value = serde_json::from_str(&list).unwrap();
    let mut kinds = Outline::default();
    for crd in items(&list["items"]) {
        let (spec, names) = (&crd["spec"], &crd["spec"]["names"]);
        let kind = kinds.child(&format!("{}.{}", text(&names["kind"]), text(&spec["group"])));
        kind.note("scope", spec["scope"].clone());
        for key in ["plural", "singular", "shortNames", "categories"] {
            kind.note(key, names[key].clone());
        }
        for version in items(&spec["versions"]) {
            let subresources = version["subresources"].as_object().into_iter().flatten();
            *kind.child(text(&version["name"])) = field(&version["schema"]["openAPIV3Schema"]);
            kind.child(text(&version["name"]))
                .note("served", version["served"].clone())
                .note("subresources", subresources.map(|(name, _)| &**name).collect::<Value>());
        }
    }
    assert_keeps("crds.txt", &kinds);
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn field(schema: &Value) -> Outline {
    let mut outline = Outline::default();
    for (key, value) in schema.as_object().unwrap() {
        match key.trim_start_matches("x-kubernetes-") {
            "description" | "title" | "required" => {}
            "properties" => {
                for (name, property) in value.as_object().unwrap() {
                    *outline.child(name) = field(property);
                    let is_required = items(&schema["required"]).any(|it| it == name);
                    outline.child(name).note("required", is_required);
                }
            }
            "items" => *outline.child("[]") = field(value),
            "additionalProperties" if value.is_object() => *outline.child("*") = field(value),
            "validations" => _ = outline.note("rules", items(value).map(rule).collect::<Value>()),
            // Here false and an empty list say something.
            "default" => _ = outline.facts.insert(key.clone(), value.clone()),
            key => _ = outline.note(key, value.clone()),
        }
    }
    outline
}

/// `optionalOldSelf` makes a rule apply in more cases, so with it the rule is another.
fn rule(validation: &Value) -> String {
    let suffix = if validation["optionalOldSelf"] == true { " (optionalOldSelf)" } else { "" };
    format!("{}{suffix}", text(&validation["rule"]))
}

#[test]
fn a_schema_keeps_all_but_its_prose() {
    let schema = json!({
        "description": "Prose",
        "required": ["description"],
        "properties": {
            "description": {"type": "boolean", "default": false},
            "list": {"maxItems": 2, "items": {"additionalProperties": {"enum": ["a"]}}},
        },
        "x-kubernetes-validations": [{"rule": "has(self.list)", "message": "Prose"}],
    });
    let outline = field(&schema);

    assert_eq!(json!(outline.facts), json!({"rules": ["has(self.list)"]}));
    let lines = "description\tdefault=false\trequired\ttype=boolean\n\
                 list\tmaxItems=2\n  []\n    *\tenum=[\"a\"]\n";
    assert_eq!(outline.to_string(), lines);
}
