//! Manifests with the Secrets that External Secrets made of them. Needs `BOWLINE_TEST_REFERENCE`.

use bowline_testkit::Vault;
use serde_json::{Value, json};

use crate::{fixture::*, support};

fn escaped(path: &str) -> String {
    percent_encoding::utf8_percent_encode(path, percent_encoding::NON_ALPHANUMERIC).to_string()
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

async fn fill(vault: &Vault, case: &Value) {
    let is_flat = case["store"]["path"] == "flat";
    for (path, versions) in entries(&case["vault"]) {
        let path = escaped(path);
        for version in versions.as_array().map_or(std::slice::from_ref(versions), Vec::as_slice) {
            let data = version.as_str().map_or_else(|| version.to_string(), str::to_owned);
            let (path, body) = if is_flat {
                (format!("flat/{path}"), data)
            } else {
                (format!("secret/data/{path}"), format!(r#"{{"data":{data}}}"#))
            };
            vault.try_call_with_text(vault.root_token(), "POST", &path, &body).await.unwrap();
        }
    }
    for (path, metadata) in entries(&case["vault_metadata"]) {
        let body = json!({"custom_metadata": metadata});
        vault.call("POST", &format!("secret/metadata/{path}"), body).await;
    }
    for path in case["vault_deleted"].as_array().into_iter().flatten() {
        vault.call("DELETE", &format!("secret/data/{}", path.as_str().unwrap()), Value::Null).await;
    }
}

/// In the form of a case's `expect`.
async fn outcome(shop: &Shop, case: &Value) -> Value {
    let name = case["name"].as_str().unwrap();
    let object = shop.until_object(EXTERNAL, name, |it| ready(it).is_object()).await;
    if ready(&object)["status"] != "True" {
        return if case["expect"] == "error" { json!("error") } else { ready(&object).clone() };
    }
    let target = case["spec"]["target"]["name"].as_str().unwrap_or(name);
    let Some(secret) = shop.get("Secret", target).await else { return json!("absent") };
    let theirs = |field: &str| -> Value {
        let all = entries(&secret["metadata"][field]);
        all.filter(|(key, _)| !key.contains("bowline")).map(|(k, v)| (k, v.clone())).collect()
    };
    without_empty(json!({
        "type": secret["type"], "data": secret["data"], "immutable": secret["immutable"],
        "labels": theirs("labels"), "annotations": theirs("annotations"),
        "finalizers": secret["metadata"]["finalizers"],
    }))
}

fn without_empty(mut fields: Value) -> Value {
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|_, value| !value.is_null() && *value != json!({}));
    }
    fields
}

#[tokio::test]
async fn the_recorded_cases_give_the_same_secrets() {
    let Some(folder) = support::reference_folder() else { return };
    let text = std::fs::read_to_string(folder.join("external-secrets/cases.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
    let vault = Vault::start().await.unwrap();
    let shop = Shop::on(support::world(MODULE).await, vault.clone()).await;
    vault.mount_kv("secret", 2).await;
    vault.mount_kv("flat", 1).await;
    shop.secret("token").key("token", vault.root_token()).update().await;
    shop.store("store", json!({"path": "secret"})).await;

    for case in &cases {
        fill(&vault, case).await;
        for object in case["objects"].as_array().into_iter().flatten() {
            shop.apply(object).await;
        }
        let name = case["name"].as_str().unwrap();
        let mut object = manifest(EXTERNAL, name, case["spec"].clone());
        entries(&case["metadata"]).for_each(|(key, it)| object["metadata"][key] = it.clone());
        if case["store"].is_object() {
            let mut settings = json!({"path": "secret"});
            entries(&case["store"]).for_each(|(key, it)| settings[key] = it.clone());
            shop.store(name, settings).await;
            object["spec"]["secretStoreRef"]["name"] = name.into();
        }
        shop.apply(object).await;
    }
    let bowline = shop.launch().env("BOWLINE_POLL_INTERVAL", "1h").start().await;
    bowline.settled().await;

    let mut differences = Vec::new();
    for case in &cases {
        let (ours, theirs) = (outcome(&shop, case).await, without_empty(case["expect"].clone()));
        if ours != theirs {
            differences.push(format!("{}: {ours}, not {theirs}", case["name"]));
        }
    }
    assert!(differences.is_empty(), "of {}:\n{}", cases.len(), differences.join("\n"));
}
