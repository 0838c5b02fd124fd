//! What the chart's templates know of each module.

use serde_json::{Value, json};

use super::{Files, NOTICE, modules::Module, text};

pub(super) fn files(modules: &[Module]) -> anyhow::Result<Files> {
    let mut files = Files::new();
    for Module { name, kinds, crds, rules, policies, flags } in modules {
        let module = json!({"flags": flags, "kinds": kinds, "policies": policies, "rules": rules});
        files.insert(format!("{name}/module.yaml").into(), yaml(&module)?);

        for mut crd in crds.iter().cloned() {
            // Deleting a CRD deletes its objects, and with them their Secrets.
            crd["metadata"]["annotations"]["helm.sh/resource-policy"] = "keep".into();
            let path = format!("{name}/crds/{}.yaml", text(&crd["metadata"]["name"]));
            files.insert(path.into(), yaml(&crd)?);
        }
    }
    Ok(files)
}

fn yaml(value: &Value) -> anyhow::Result<String> {
    Ok(format!("# {NOTICE}\n{}", serde_saphyr::to_string(value)?))
}
