//! One scenario, which each provider has to pass.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::{aws::Account, fixture::*};

/// A remote system, reached around Bowline. Its secrets are JSON objects of text.
trait Backend {
    /// `spec.provider` of a store.
    async fn provider(&self) -> Value;
    async fn write(&self, name: &str, value: Value);
    async fn erase(&self, name: &str);
    /// A secret's members and its version.
    async fn read(&self, name: &str) -> Option<(Value, Value)>;

    /// What a push needs to write a whole Secret as text.
    fn settings(&self) -> Value {
        Value::Null
    }

    fn key(&self, name: &str) -> String {
        name.to_owned()
    }
}

async fn passes(shop: &Shop, remote: impl Backend, launch: crate::support::Launch) {
    let store = json!({"provider": remote.provider().await});
    shop.apply(manifest(STORE, "vault", store)).await;
    let key = |name: &str| remote.key(&format!("{}-{name}", shop.name()));
    remote.write(&key("db"), json!({"user": "shop", "password": "first-value"})).await;
    let bowline = launch.args([REPLACE]).start().await;
    shop.until_ready(STORE, "vault").await;

    let extract = json!([{"extract": {"key": key("db")}}]);
    let find = json!([{"find": {"name": {"regexp": format!("{}-db$", shop.name())}}, "rewrite": [{"merge": {}}]}]);
    let property =
        json!([{"secretKey": "pw", "remoteRef": {"key": key("db"), "property": "password"}}]);
    shop.external("kept", json!({"dataFrom": extract})).await;
    shop.external("gone", json!({"dataFrom": extract, "target": {"deletionPolicy": "Delete"}}))
        .await;
    shop.external("found", json!({"dataFrom": find})).await;
    shop.external("one", json!({"data": property})).await;
    for password in ["first-value", "second-value"] {
        let whole = json!({"user": "shop", "password": password});
        remote.write(&key("db"), whole.clone()).await;
        for name in ["kept", "gone", "found"] {
            until_holds(shop, name, whole.clone()).await;
        }
        until_holds(shop, "one", json!({"pw": password})).await;
    }
    remote.erase(&key("db")).await;
    shop.until_gone("Secret", "gone").await;
    until_fails(shop, EXTERNAL, "kept", "SourceMissing", "").await;
    assert_eq!(held(shop, "kept").await["password"], "second-value");

    let to = |name| json!({"deletionPolicy": "Delete", "data": [{"match": {"remoteRef": {"remoteKey": key(name)}}, "metadata": remote.settings()}]});
    shop.secret("app").key("token", "third-value").create().await;
    remote.write(&key("foreign"), json!({"token": "theirs"})).await;
    shop.apply(push("ours", to("pushed"))).await;
    shop.apply(push("foreign", to("foreign"))).await;
    let mut version = Value::Null;
    for token in ["third-value", "fourth-value"] {
        shop.secret("app").key("token", token).update().await;
        let arrived = async || match remote.read(&key("pushed")).await {
            Some((value, version)) if value == json!({"token": token}) => Ok(version),
            other => Err(format!("{other:?}: {:?}", shop.get(PUSH, "ours").await)),
        };
        version = shop.until("the value is pushed", arrived).await;
    }
    until_push_fails(shop, "foreign", "NotOwned").await;
    shop.until_ready(PUSH, "ours").await;
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(remote.read(&key("pushed")).await.unwrap().1, version);

    for name in ["ours", "foreign"] {
        shop.delete(PUSH, name).await;
        shop.until_gone(PUSH, name).await;
    }
    assert_eq!(remote.read(&key("pushed")).await, None);
    assert_eq!(remote.read(&key("foreign")).await.unwrap().0, json!({"token": "theirs"}));
    bowline.assert_no_leak(&["first-value", "second-value", "fourth-value"], &[]).await;
}

/// With the name of its field under `provider`.
struct KeyValue<'a>(&'a Shop, &'static str);

impl Backend for KeyValue<'_> {
    async fn provider(&self) -> Value {
        self.0.grant(&format!("{}/*", self.0.name())).await;
        json!({self.1: self.0.store_manifest("", json!({}))["spec"]["provider"]["vault"]})
    }

    async fn write(&self, name: &str, value: Value) {
        self.0.put(name, value).await;
    }

    async fn erase(&self, name: &str) {
        self.0.remove(name).await;
    }

    async fn read(&self, name: &str) -> Option<(Value, Value)> {
        let mut stored = self.0.stored(name).await;
        Some((stored["data"].take(), stored["metadata"]["version"].take()))
            .filter(|it| it.0.is_object())
    }
}

#[tokio::test]
async fn vault() {
    let shop = Shop::open().await;
    passes(&shop, KeyValue(&shop, "vault"), shop.launch()).await;
}

#[tokio::test]
async fn open_bao() {
    let shop = Shop::open().await;
    passes(&shop, KeyValue(&shop, "openBao"), shop.launch()).await;
}

struct Cluster<'a> {
    shop: &'a Shop,
    remote: bowline_testkit::World,
}

impl Backend for Cluster<'_> {
    async fn provider(&self) -> Value {
        let (home, plane) = (self.shop.name(), self.shop.control_plane());
        self.shop.kubectl(["create", "serviceaccount", "reader"]).await;
        self.remote.kubectl(["create", "role", "secrets", "--verb=*", "--resource=secrets"]).await;
        let account = format!("--serviceaccount={home}:reader");
        self.remote.kubectl(["create", "rolebinding", "secrets", "--role=secrets", &account]).await;
        json!({"kubernetes": {
            "remoteNamespace": self.remote.name(),
            "server": {"url": plane.url(), "caBundle": BASE64_STANDARD.encode(plane.ca_pem())},
            "auth": {"serviceAccount": {"name": "reader"}},
        }})
    }

    async fn write(&self, name: &str, value: Value) {
        let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": value});
        self.remote.apply(secret).await;
    }

    async fn erase(&self, name: &str) {
        self.remote.delete("Secret", name).await;
    }

    async fn read(&self, name: &str) -> Option<(Value, Value)> {
        let secret = self.remote.get_secret(name).await?;
        Some((texts(&secret), secret.object()["metadata"]["resourceVersion"].clone()))
    }
}

#[tokio::test]
async fn kubernetes() {
    let shop = Shop::open().await;
    let cluster = Cluster { shop: &shop, remote: shop.namespace("remote").await };
    passes(&shop, cluster, shop.launch().namespaces(&[shop.name()])).await;
}

struct SecretsManager<'a>(&'a Account);

impl Backend for SecretsManager<'_> {
    async fn provider(&self) -> Value {
        self.0.provider(json!({"secretsManager": {"forceDeleteWithoutRecovery": true}}))
    }

    async fn write(&self, name: &str, value: Value) {
        self.0.put(name, &value.to_string()).await;
    }

    async fn erase(&self, name: &str) {
        let body = json!({"SecretId": name, "ForceDeleteWithoutRecovery": true});
        self.0.secrets("DeleteSecret", body).await.unwrap();
    }

    async fn read(&self, name: &str) -> Option<(Value, Value)> {
        let found = self.0.secrets("GetSecretValue", json!({"SecretId": name})).await.ok()?;
        let binary = || BASE64_STANDARD.decode(found["SecretBinary"].as_str().unwrap()).unwrap();
        let bytes = found["SecretString"].as_str().map_or_else(binary, Vec::from);
        Some((serde_json::from_slice(&bytes).unwrap(), found["VersionId"].clone()))
    }
}

#[tokio::test]
async fn secrets_manager() {
    let account = Account::open().await;
    passes(&account, SecretsManager(&account), account.launch()).await;
}

struct ParameterStore<'a>(&'a Account);

impl Backend for ParameterStore<'_> {
    async fn provider(&self) -> Value {
        self.0.provider(json!({"service": "ParameterStore"}))
    }

    async fn write(&self, name: &str, value: Value) {
        let body = json!({"Name": name, "Value": value.to_string(), "Type": "SecureString", "Overwrite": true});
        self.0.parameters("PutParameter", body).await.unwrap();
    }

    async fn erase(&self, name: &str) {
        self.0.parameters("DeleteParameter", json!({"Name": name})).await.unwrap();
    }

    async fn read(&self, name: &str) -> Option<(Value, Value)> {
        let body = json!({"Name": name, "WithDecryption": true});
        let found = &self.0.parameters("GetParameter", body).await.ok()?["Parameter"];
        Some((found["Value"].as_str()?.parse().unwrap(), found["Version"].clone()))
    }

    fn settings(&self) -> Value {
        json!({"apiVersion": "kubernetes.external-secrets.io/v1alpha1", "kind": "PushSecretMetadata", "spec": {"encodeAsDecoded": true}})
    }

    fn key(&self, name: &str) -> String {
        format!("/{name}")
    }
}

#[tokio::test]
async fn parameter_store() {
    let account = Account::open().await;
    passes(&account, ParameterStore(&account), account.launch()).await;
}
