//! The chain from a store's credential to the pods, and what it costs Vault.

use std::sync::Arc;

use bowline_testkit::Kubelet;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{fixture::*, support};

#[tokio::test]
async fn a_fixed_store_or_a_new_token_takes_effect_at_once_and_the_broken_link_is_named() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    // No poll and no retry comes in time: only a watch can mend anything here.
    let _bowline = shop.launch().env("BOWLINE_POLL_INTERVAL", "1h").start().await;
    shop.store("vault", json!({"auth": {"tokenSecretRef": {"name": "new", "key": "token"}}})).await;
    shop.external("db", json!({"refreshInterval": "1h"})).await;
    let missing = format!("SecretStore vault: Secret {}/new does not exist", shop.name());
    until_fails(&shop, EXTERNAL, "db", "SourceMissing", &missing).await;

    shop.secret("new").key("tokn", "x").create().await;
    until_fails(&shop, EXTERNAL, "db", "SourceMissing", r#"no key "token" (it has: tokn)"#).await;
    shop.secret("new").key("token", "hvs.wrong").update().await;
    until_fails(&shop, EXTERNAL, "db", "AuthFailed", "tokenSecretRef").await;
    until_fails(&shop, STORE, "vault", "AuthFailed", "tokenSecretRef").await;
    shop.secret("new").key("token", shop.new_token().await).update().await;
    until_holds(&shop, "db", json!({"password": "A"})).await;

    shop.delete(STORE, "vault").await;
    until_fails(&shop, EXTERNAL, "db", "SourceMissing", "/vault does not exist").await;
    shop.store("vault", json!({})).await;
    let lists_token = |object: &Value| {
        let sources = object["metadata"]["annotations"]["bowline.dev/sources"].as_str();
        ready(object)["status"] == "True" && sources.unwrap().contains(r#""name":"token""#)
    };
    shop.until_object(EXTERNAL, "db", lists_token).await;
}

#[tokio::test]
async fn the_example_reaches_the_pods() {
    let shop = Shop::open().await;
    shop.kubernetes_role("shop").await;
    shop.put("shop/db", json!({"username": "shop", "password": "a/1"})).await;
    let latest = Arc::new(Mutex::new(String::new()));
    let started = latest.clone();
    let _kubelet = Kubelet::with_hook(&shop, move |pod| {
        *started.lock() = pod.env("DATABASE_URL").unwrap().to_owned();
        pod.run_normally()
    })
    .await;
    let launch = Bowline::launch(&shop, "vault,rollout").env("BOWLINE_ROLLOUT_DEBOUNCE", "0s");
    let bowline = launch.start().await;
    let example = support::example("vault.yaml")
        .replace("https://vault.example.com:8200", &shop.vault.url())
        .replace("path: secret", &format!("path: {}", shop.name()))
        .replace("mountPath: kubernetes", &format!("mountPath: {}", shop.name()))
        .replace("1m", "1s");
    shop.apply(example).await;
    shop.until_keys("shop-db", ["DATABASE_URL", "password", "username"]).await;
    shop.apply(
        "
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: web, image: 'web:1', envFrom: [{secretRef: {name: shop-db}}]}]
        ",
    )
    .await;
    shop.until("a pod starts", async || *latest.lock() == "postgres://shop:a%2F1@db/shop").await;
    bowline.settled().await;

    shop.put("shop/db", json!({"username": "shop", "password": "b"})).await;

    shop.until("the pods follow", async || *latest.lock() == "postgres://shop:b@db/shop").await;
}

#[tokio::test]
async fn many_objects_cost_one_login_and_one_read_for_each_path() {
    const OBJECTS: usize = 150;
    const PATHS: usize = 50;
    let shop = Shop::open().await;
    for path in 0..PATHS {
        shop.put(&format!("db-{path}"), json!({"password": path.to_string()})).await;
    }
    let settings = shop.app_role(json!({})).await;
    for store in 0..3 {
        shop.store(&format!("vault-{store}"), settings.clone()).await;
    }
    let bowline = shop.launch().start().await;

    for number in 0..OBJECTS {
        let spec = json!({
            "secretStoreRef": {"name": format!("vault-{}", number % 3)},
            "refreshInterval": "1h",
            "dataFrom": [{"extract": {"key": format!("db-{}", number % PATHS)}}],
        });
        shop.external(&format!("db-{number}"), spec).await;
    }
    shop.until_ready(EXTERNAL, &format!("db-{}", OBJECTS - 1)).await;
    bowline.settled().await;

    let objects = shop.list(EXTERNAL).await;
    assert_eq!(objects.iter().filter(|object| ready(object)["status"] == "True").count(), OBJECTS);
    let prefix = format!("read {}/data/", shop.name());
    let reads = shop.vault.requests_about(shop.name()).into_iter();
    let reads = reads.filter(|request| request.starts_with(&prefix)).count();
    assert_eq!((shop.requests("/login"), reads), (1, PATHS));
}

#[tokio::test]
async fn no_value_and_no_credential_is_shown() {
    const VALUE: &str = "marked-vault-value";
    const TEMPLATE: &str = "markedTemplateText";
    const WRONG: &str = "marked-wrong-credential";
    let shop = Shop::open().await;
    shop.put("db", json!({"password": VALUE, "nested": {"deep": VALUE}})).await;
    shop.secret("wrong").key("token", WRONG).create().await;
    shop.secret("forms").key("form", format!("{{{{ {TEMPLATE} }}}}")).create().await;
    let wrong = json!({"name": "wrong", "key": "token"});
    shop.store("vault", shop.app_role(json!({})).await).await;
    shop.store("given", json!({"headers": {"X-Gateway": "on"}})).await;
    shop.store("bad-token", json!({"auth": {"tokenSecretRef": wrong}})).await;
    let role = json!({"path": shop.name(), "roleId": "shop-role-id", "secretRef": wrong});
    shop.store("bad-role", json!({"auth": {"appRole": role}})).await;
    let secret_id = shop.get_secret("approle").await.unwrap().text("id").to_owned();

    let template = |template| json!({"target": {"template": template}});
    let failing = [
        json!({"secretStoreRef": {"name": "bad-token"}}),
        json!({"secretStoreRef": {"name": "bad-role"}}),
        json!({"dataFrom": [{"extract": {"key": "db", "property": "password"}}]}),
        json!({"dataFrom": [{"extract": {"key": "db", "decodingStrategy": "Base64"}}]}),
        json!({"dataFrom": [{"extract": {"key": "db"}, "rewrite": [{"merge": {}}]}]}),
        template(json!({"data": {"a": "{{ fromJson .password }}"}})),
        template(json!({"templateFrom": [{"literal": "a: [{{ .password }}"}]})),
        template(json!({"templateFrom": [{"literal": "a/{{ .password }}: b"}]})),
        template(
            json!({"templateFrom": [{"secret": {"name": "forms", "items": [{"key": "form"}]}}]}),
        ),
    ];
    shop.external("good", json!({"secretStoreRef": {"name": "given"}})).await;
    for (index, spec) in failing.iter().enumerate() {
        shop.external(&format!("bad-{index}"), spec.clone()).await;
    }
    for store in ["vault", "bad-role"] {
        shop.mark_ready(STORE, store).await;
    }
    let cache = tempfile::tempdir().unwrap();
    let plan = shop.launch().env("XDG_CACHE_HOME", cache.path().to_str().unwrap()).plan().await;
    let bowline = shop.launch().start().await;
    shop.until_ready(EXTERNAL, "good").await;
    for index in 0..failing.len() {
        shop.until_condition(EXTERNAL, &format!("bad-{index}"), "Ready", "False").await;
    }

    let marked = [VALUE, TEMPLATE, WRONG, &shop.token, &secret_id];
    bowline.assert_no_leak(&marked, &[&plan.stdout, &plan.stderr]).await;
    assert!(!bowline.log().contains("hvs."), "a token that a login gave is in the log");
}
