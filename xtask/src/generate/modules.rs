//! Asks the binary what each module needs.

use std::path::Path;

use anyhow::anyhow;
use bowline_testkit::Program;
use serde_json::{Value, json};

use super::text;

pub(super) struct Module {
    pub(super) name: String,
    /// Each has its names, and `access`.
    pub(super) kinds: Vec<Value>,
    pub(super) crds: Vec<Value>,
    pub(super) rules: Vec<Value>,
    pub(super) policies: Vec<Value>,
    /// Each has a `name`, and the `policies` and `rules` that it adds.
    pub(super) flags: Vec<Value>,
}

pub(super) async fn describe(binary: &Path) -> anyhow::Result<Vec<Module>> {
    let mut modules = Vec::new();
    for module in items(binary, "all", &["modules"]).await? {
        let name = text(&module["name"]);
        let crds = items(binary, name, &["crds"]).await?;
        let rules = items(binary, name, &["rights"]).await?;
        let policies = items(binary, name, &["policies"]).await?;
        let mut flags = Vec::new();
        for flag in module["policyFlags"].as_array().into_iter().flatten().map(text) {
            let mut added = items(binary, name, &["policies", flag]).await?;
            added.retain(|policy| !policies.contains(policy));
            let mut more_rules = items(binary, name, &["rights", flag]).await?;
            more_rules.retain(|rule| !rules.contains(rule));
            flags.push(json!({"name": flag, "policies": added, "rules": more_rules}));
        }
        let kinds = serde_json::from_value(module["kinds"].clone())?;
        modules.push(Module { name: name.to_owned(), kinds, crds, rules, policies, flags });
    }
    Ok(modules)
}

async fn items(binary: &Path, modules: &str, command: &[&str]) -> anyhow::Result<Vec<Value>> {
    let printed =
        print(binary, &[command, &["--output=json", "--modules", modules]].concat()).await?;
    Ok(serde_json::from_value(serde_json::from_str::<Value>(&printed)?["items"].take())?)
}

/// What a command of the binary prints.
pub(super) async fn print(binary: &Path, args: &[&str]) -> anyhow::Result<String> {
    let printed = Program::new(binary).args(args).output().await.into_result();
    printed.map_err(|error| anyhow!("`bowline {}` failed: {error}", args.join(" ")))
}
