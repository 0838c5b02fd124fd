//! The Helm chart, as real Helm renders it.

use std::{collections::BTreeMap, path::PathBuf};

use bowline_testkit::{Program, tools::HELM};
use serde_json::{Value, json};
use tokio::sync::Mutex;

// These stand in for each test's names, so that one rendering serves all.
const ACCOUNT: &str = "placeholder-account";
const HOME: &str = "placeholder-home";
const SERVED: &str = "placeholder-served";

pub fn chart() -> PathBuf {
    super::repository().join("charts/bowline")
}

/// The objects of a release named `bowline`, or Helm's error.
pub async fn render_chart(namespace: &str, values: &Value) -> Result<Vec<Value>, String> {
    let helm = Program::new(HELM.path("helm").await.unwrap())
        .args(["template", "bowline", "--namespace", namespace, "--values=-"])
        .arg(chart());
    let yaml = helm.stdin(values.to_string()).output().await.into_result()?;
    Ok(yaml.split("\n---\n").map(|document| serde_saphyr::from_str(document).unwrap()).collect())
}

/// The chart's ServiceAccount, roles and bindings. A new right needs `cargo xtask generate`.
pub(super) async fn account(
    name: &str,
    home: &str,
    modules: &str,
    served: &[String],
    replaces: bool,
) -> Vec<String> {
    let mut objects = Vec::new();
    for template in account_templates(modules, served.is_empty(), replaces).await {
        let object = template.replace(ACCOUNT, name).replace(HOME, home);
        if object.contains(SERVED) {
            objects.extend(served.iter().map(|namespace| object.replace(SERVED, namespace)));
        } else {
            objects.push(object);
        }
    }
    objects
}

async fn account_templates(modules: &str, cluster_wide: bool, replaces: bool) -> Vec<String> {
    static RENDERED: Mutex<BTreeMap<String, Vec<String>>> = Mutex::const_new(BTreeMap::new());
    let values = json!({
        "fullnameOverride": ACCOUNT,
        "modules": modules.split(',').collect::<Vec<_>>(),
        "namespaces": if cluster_wide { vec![] } else { vec![SERVED] },
        "replaceExternalSecrets": replaces,
        "crds": {"install": false},
        "userRoles": {"enabled": false},
    });
    let mut rendered = RENDERED.lock().await;
    if let Some(templates) = rendered.get(&values.to_string()) {
        return templates.clone();
    }
    let mut objects = render_chart(HOME, &values).await.unwrap();
    objects.retain(|object| {
        object["kind"] == "ServiceAccount" || object["apiVersion"] == "rbac.authorization.k8s.io/v1"
    });
    let templates = objects.iter().map(Value::to_string).collect();
    rendered.entry(values.to_string()).or_insert(templates).clone()
}
