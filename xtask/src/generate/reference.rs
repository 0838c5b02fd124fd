//! The reference pages: each module's fields and rights, and the command line.

use std::{fmt::Write, path::Path};

use serde_json::Value;

use super::{
    Files, NOTICE,
    modules::{self, Module},
    text,
};

pub(super) async fn files(binary: &Path, modules: &[Module]) -> anyhow::Result<Files> {
    let mut pages =
        vec![("README", index(modules)?), ("command-line", command_line(binary).await?)];
    for module in modules {
        pages.push((&module.name, module_page(module)?));
    }
    let file = |(name, page)| (format!("{name}.md").into(), format!("<!-- {NOTICE} -->\n{page}"));
    Ok(pages.into_iter().map(file).collect())
}

fn index(modules: &[Module]) -> anyhow::Result<String> {
    let mut page =
        "# Reference\n\n[The command line](command-line.md) has every command and flag. \
        A module's page has its fields and its rights.\n\n| Module | Kinds |\n|---|---|\n"
            .to_owned();
    for Module { name, crds, .. } in modules {
        let kinds = crds.iter().map(|crd| text(&crd["spec"]["names"]["kind"]));
        let links: Vec<_> =
            kinds.map(|kind| format!("[{kind}]({name}.md#{})", kind.to_lowercase())).collect();
        writeln!(page, "| [{name}]({name}.md) | {} |", links.join(", "))?;
    }
    Ok(page)
}

async fn command_line(binary: &Path) -> anyhow::Result<String> {
    let overview = modules::print(binary, &["-h"]).await?;
    let mut page = format!("# The command line\n\n```text\n{overview}```\n");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|command| *command != "help") {
        let help = modules::print(binary, &[command, "-h"]).await?;
        write!(page, "\n## bowline {command}\n\n```text\n{help}```\n")?;
    }
    Ok(page)
}

fn module_page(module: &Module) -> anyhow::Result<String> {
    let mut page = format!("# The module {}\n", module.name);
    for spec in module.crds.iter().map(|crd| &crd["spec"]) {
        let version = items(&spec["versions"]).find(|version| version["storage"] == true);
        let version = version.unwrap_or(&Value::Null);
        let schema = &version["schema"]["openAPIV3Schema"];
        writeln!(page, "\n## {}\n", text(&spec["names"]["kind"]))?;
        let scope = if spec["scope"] == "Cluster" { "cluster-scoped" } else { "namespaced" };
        let (group, version) = (text(&spec["group"]), text(&version["name"]));
        writeln!(page, "`{group}/{version}`, {scope}. {}\n", prose(&schema["description"]))?;
        writeln!(page, "| Field | Type | Description |\n|---|---|---|")?;
        for part in ["spec", "status"] {
            fields(&mut page, part, &schema["properties"][part])?;
        }
    }
    writeln!(page, "\n## Rights\n\n| API group | Resources | Verbs |\n|---|---|---|")?;
    for rule in &module.rules {
        let [groups, resources, verbs] = ["apiGroups", "resources", "verbs"]
            .map(|key| items(&rule[key]).map(text).collect::<Vec<_>>().join(", "));
        let groups = if groups.is_empty() { "core" } else { &groups };
        writeln!(page, "| {groups} | {resources} | {verbs} |")?;
    }
    Ok(page)
}

/// Writes a row for each field under `schema`, at any depth.
fn fields(page: &mut String, path: &str, schema: &Value) -> std::fmt::Result {
    if let Some(item) = schema.get("items") {
        return fields(page, &format!("{path}[]"), item);
    }
    if let Some(entry) = schema.get("additionalProperties") {
        return fields(page, &format!("{path}.*"), entry);
    }
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let path = format!("{path}.{name}");
        let mut facts = vec![type_of(field)];
        if items(&schema["required"]).any(|required| required == name) {
            facts.push("required".to_owned());
        }
        facts.extend(field.get("default").map(|default| format!("default {}", literal(default))));
        writeln!(page, "| `{path}` | {} | {} |", facts.join("; "), prose(&field["description"]))?;
        // Conditions have the same fields all over Kubernetes.
        if path != "status.conditions" {
            fields(page, &path, field)?;
        }
    }
    Ok(())
}

fn type_of(schema: &Value) -> String {
    let choices: Vec<_> =
        items(&schema["enum"]).filter(|choice| !choice.is_null()).map(literal).collect();
    match text(&schema["type"]) {
        _ if !choices.is_empty() => choices.join(", "),
        "array" => format!("list of {}", type_of(&schema["items"])),
        "object" if schema["additionalProperties"].is_object() => {
            format!("map of {}", type_of(&schema["additionalProperties"]))
        }
        "" if schema["x-kubernetes-int-or-string"] == true => "integer or string".to_owned(),
        "" => "any".to_owned(),
        name => name.to_owned(),
    }
}

fn literal(value: &Value) -> String {
    match value.as_str() {
        Some(text) if !text.is_empty() => format!("`{text}`"),
        _ => format!("`{value}`"),
    }
}

/// A description as one line that is safe in a table. Outside of code, Markdown would take `*` for
/// emphasis and `<` for a tag.
fn prose(description: &Value) -> String {
    let line = text(description).split_whitespace().collect::<Vec<_>>().join(" ");
    let escape = |(index, part): (usize, &str)| match index % 2 {
        0 => part.replace('*', "\\*").replace('<', "\\<"),
        _ => part.to_owned(),
    };
    line.split('`').enumerate().map(escape).collect::<Vec<_>>().join("`").replace('|', "\\|")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn nested_fields_get_a_row_each_and_their_text_cannot_break_the_table() {
        let user = json!({"type": "object", "required": ["access"], "properties": {
            "access": {"type": "string", "enum": ["Read", "Write", null], "default": "Read"},
            "keys": {"type": "object", "additionalProperties": {"type": "string"}, "description": "* or\n`a|*`"},
        }});
        let schema = json!({"properties": {"users": {"type": "array", "items": user}}});

        let mut page = String::new();
        fields(&mut page, "spec", &schema).unwrap();

        let rows = [
            "| `spec.users` | list of object |  |",
            "| `spec.users[].access` | `Read`, `Write`; required; default `Read` |  |",
            r"| `spec.users[].keys` | map of string | \* or `a\|*` |",
        ];
        assert_eq!(page.lines().collect::<Vec<_>>(), rows);
    }
}
