//! A namespace with a mount, a policy and a token of its own.

use std::ops::Deref;

use bowline_testkit::{Secret, Vault, World};
use serde_json::{Value, json};

pub(crate) use crate::support::Bowline;
use crate::support::{self, Launch};

pub(crate) const MODULE: &str = "vault";
pub(crate) const EXTERNAL: &str = "ExternalSecret";
pub(crate) const PUSH: &str = "PushSecret";
pub(crate) const REPLACE: &str = "--replace-external-secrets";
pub(crate) const STORE: &str = "SecretStore";
pub(crate) const CLUSTER_STORE: &str = "ClusterSecretStore";

/// The mount, the policy and any auth method have the namespace's name. The Secret `token` holds a
/// token with that policy, which lets it read the mount and `NAME-v1`.
pub(crate) struct Shop {
    world: World,
    pub(crate) vault: Vault,
    pub(crate) token: String,
}

impl Deref for Shop {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Shop {
    pub(crate) async fn open() -> Self {
        Self::on(support::world(MODULE).await, Vault::shared().await.unwrap()).await
    }

    /// With the store `vault`, and Bowline running.
    pub(crate) async fn served() -> (Self, Bowline) {
        let shop = Self::open().await;
        shop.store("vault", json!({})).await;
        let bowline = shop.launch().start().await;
        (shop, bowline)
    }

    pub(crate) async fn on(world: World, vault: Vault) -> Self {
        vault.mount_kv(world.name(), 2).await;
        let mut shop = Self { world, vault, token: String::new() };
        shop.allow(&["*"]).await;
        shop.token = shop.new_token().await;
        shop.secret("token").key("token", format!("{}\n", shop.token)).create().await;
        shop
    }

    pub(crate) fn launch(&self) -> Launch {
        Bowline::launch(self, MODULE)
    }

    /// Rewrites the policy to cover these paths within the mounts.
    pub(crate) async fn allow(&self, paths: &[&str]) {
        let name = self.name();
        let rule =
            |path: String| format!("path {path:?} {{ capabilities = [\"read\", \"list\"] }}\n");
        let paths =
            paths.iter().flat_map(|path| ["", "-v1"].map(|v1| format!("{name}{v1}/{path}")));
        let policy = json!({"policy": paths.map(rule).collect::<String>()});
        self.vault.call("PUT", &format!("sys/policies/acl/{name}"), policy).await;
    }

    /// Rewrites the policy to allow anything at this path.
    pub(crate) async fn grant(&self, path: &str) {
        self.grant_all(&[path]).await;
    }

    pub(crate) async fn grant_all(&self, paths: &[&str]) {
        let all = json!({"capabilities": ["create", "read", "update", "delete", "list"]});
        let policy =
            json!({"path": Value::from_iter(paths.iter().map(|path| (*path, all.clone())))});
        let path = format!("sys/policies/acl/{}", self.name());
        self.vault.call("PUT", &path, json!({"policy": policy.to_string()})).await;
    }

    /// The `data` and `metadata` of a secret, or null.
    pub(crate) async fn stored(&self, key: &str) -> Value {
        let path = format!("{}/data/{key}", self.name());
        let reply = self.vault.try_call(self.vault.root_token(), "GET", &path, Value::Null).await;
        reply.unwrap_or_default()["data"].take()
    }

    /// Mounts a PKI engine, and returns its path and its root certificate.
    pub(crate) async fn mount_pki(&self) -> (String, Value) {
        let mount = format!("{}-v1", self.name());
        self.vault.call("POST", &format!("sys/mounts/{mount}"), json!({"type": "pki"})).await;
        let root = json!({"common_name": "root", "key_type": "ec"});
        let mut made =
            self.vault.call("POST", &format!("{mount}/root/generate/internal"), root).await;
        (mount, made["data"]["certificate"].take())
    }

    pub(crate) async fn new_token(&self) -> String {
        let reply =
            self.vault.call("POST", "auth/token/create", json!({"policies": [self.name()]})).await;
        reply["auth"]["client_token"].as_str().unwrap().to_owned()
    }

    /// Calls Vault at a path within the mount.
    pub(crate) async fn kv(&self, method: &str, path: &str, body: Value) {
        self.vault.call(method, &format!("{}/{path}", self.name()), body).await;
    }

    pub(crate) async fn put(&self, key: &str, data: Value) {
        self.kv("POST", &format!("data/{key}"), json!({"data": data})).await;
    }

    pub(crate) async fn remove(&self, key: &str) {
        self.kv("DELETE", &format!("data/{key}"), Value::Null).await;
    }

    /// Mounts a KV v1 engine, and returns its path.
    pub(crate) async fn mount_v1(&self) -> String {
        let path = format!("{}-v1", self.name());
        self.vault.mount_kv(&path, 1).await;
        path
    }

    /// Enables AppRole with a role of these settings, stores a secret ID in the Secret `approle`,
    /// and returns the settings of a store that uses it.
    pub(crate) async fn app_role(&self, mut role: Value) -> Value {
        let name = self.name();
        self.vault.call("POST", &format!("sys/auth/{name}"), json!({"type": "approle"})).await;
        role["token_policies"] = json!([name]);
        role["role_id"] = json!("shop-role-id");
        self.vault.call("POST", &format!("auth/{name}/role/shop"), role).await;
        self.secret("approle").key("id", self.new_secret_id().await).create().await;
        let secret_ref = json!({"name": "approle", "key": "id"});
        json!({"auth": {"appRole": {"path": name, "roleId": "shop-role-id", "secretRef": secret_ref}}})
    }

    pub(crate) async fn new_secret_id(&self) -> String {
        let path = format!("auth/{}/role/shop/secret-id", self.name());
        let reply = self.vault.call("POST", &path, json!({})).await;
        reply["data"]["secret_id"].as_str().unwrap().to_owned()
    }

    /// Enables Kubernetes auth with the role `shop` for these ServiceAccounts of this namespace.
    pub(crate) async fn kubernetes_role(&self, accounts: &str) {
        let name = self.name();
        self.vault.trust_kubernetes(name, self).await;
        let role = json!({
            "bound_service_account_names": accounts,
            "bound_service_account_namespaces": name,
            "token_policies": [name],
        });
        self.vault.call("POST", &format!("auth/{name}/role/shop"), role).await;
    }

    /// How many of this shop's requests to Vault end in `suffix`.
    pub(crate) fn requests(&self, suffix: &str) -> usize {
        let requests = self.vault.requests_about(self.name());
        requests.iter().filter(|request| request.ends_with(suffix)).count()
    }

    /// A store of Bowline's class, in which `settings` replace those of `provider.vault`.
    pub(crate) fn store_manifest(&self, name: &str, settings: Value) -> Value {
        let auth = json!({"tokenSecretRef": {"name": "token", "key": "token"}});
        let mut vault = json!({"server": self.vault.url(), "path": self.name(), "auth": auth});
        replace_fields(&mut vault, settings);
        manifest(STORE, name, json!({"controller": "bowline", "provider": {"vault": vault}}))
    }

    pub(crate) async fn store(&self, name: &str, settings: Value) {
        self.apply(self.store_manifest(name, settings)).await;
    }

    /// Gives an object the status that External Secrets leaves on one that works.
    pub(crate) async fn mark_ready(&self, kind: &str, name: &str) {
        let ready = json!({"type": "Ready", "status": "True"});
        self.patch_status(kind, name, json!({"conditions": [ready]})).await;
    }

    pub(crate) async fn external(&self, name: &str, spec: Value) {
        self.apply(external(name, spec)).await;
    }
}

pub(crate) fn manifest(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "external-secrets.io/v1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// By default it extracts `db` from the store `vault` every second.
pub(crate) fn external(name: &str, fields: Value) -> Value {
    let mut spec = json!({"secretStoreRef": {"name": "vault"}, "refreshInterval": "1s"});
    if fields.get("data").is_none() {
        spec["dataFrom"] = json!([{"extract": {"key": "db"}}]);
    }
    replace_fields(&mut spec, fields);
    manifest(EXTERNAL, name, spec)
}

pub(crate) fn generator(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "generators.external-secrets.io/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// The fields of an ExternalSecret that takes all from one generator.
pub(crate) fn generated(kind: &str, name: &str) -> Value {
    let from = json!([{"sourceRef": {"generatorRef": {"kind": kind, "name": name}}}]);
    json!({"secretStoreRef": null, "refreshInterval": "1h", "dataFrom": from})
}

/// By default it pushes the Secret `app` to the store `vault`.
pub(crate) fn push(name: &str, fields: Value) -> Value {
    let mut spec = json!({"secretStoreRefs": [{"name": "vault"}], "selector": {"secret": {"name": "app"}}, "refreshInterval": "2s"});
    replace_fields(&mut spec, fields);
    json!({"apiVersion": "external-secrets.io/v1alpha1", "kind": PUSH, "metadata": {"name": name}, "spec": spec})
}

pub(crate) async fn until_push_fails(world: &World, name: &str, reason: &str) {
    let fails = |it: &Value| {
        ready(it)["status"] == "False" && ready(it)["message"].to_string().contains(reason)
    };
    world.until_object(PUSH, name, fails).await;
}

/// Serves on a port of loopback until the test ends, and returns the URL.
pub(crate) async fn serve(router: axum::Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

/// A null removes the field.
pub(crate) fn replace_fields(object: &mut Value, fields: Value) {
    let object = object.as_object_mut().unwrap();
    object.extend(fields.as_object().unwrap().clone());
    object.retain(|_, value| !value.is_null());
}

pub(crate) fn ready(object: &Value) -> &Value {
    &object["status"]["conditions"][0]
}

/// Waits for `Ready=False` with a message that begins with `reason` and holds `words`.
pub(crate) async fn until_fails(world: &World, kind: &str, name: &str, reason: &str, words: &str) {
    let fails = |object: &Value| {
        let message = ready(object)["message"].as_str().unwrap_or_default();
        message.starts_with(&format!("{reason}: ")) && message.contains(words)
    };
    let object = world.until_object(kind, name, fails).await;
    let upstreams = if kind == EXTERNAL { "SecretSyncedError" } else { "InvalidProviderConfig" };
    assert_eq!(
        (&ready(&object)["status"], &ready(&object)["reason"]),
        (&json!("False"), &json!(upstreams))
    );
}

/// Waits until the present spec of an ExternalSecret has been synced.
pub(crate) async fn until_synced(world: &World, name: &str) {
    let is_current = |object: &Value| {
        let synced = object["status"]["syncedResourceVersion"].as_str().unwrap_or_default();
        synced.starts_with(&format!("{}-", object["metadata"]["generation"]))
    };
    world.until_object(EXTERNAL, name, is_current).await;
}

/// Waits until a Secret holds exactly these keys and values.
pub(crate) async fn until_holds(world: &World, name: &str, expected: Value) -> Secret {
    let holds = async || match world.get_secret(name).await {
        Some(secret) if texts(&secret) == expected => Ok(secret),
        secret => Err(format!(
            "{:?}, with {}",
            secret.as_ref().map(texts),
            ready(&world.get(EXTERNAL, name).await.unwrap_or_default())
        )),
    };
    world.until(&format!("Secret {name} holds {expected}"), holds).await
}

pub(crate) fn texts(secret: &Secret) -> Value {
    secret.keys().into_iter().map(|key| (key.to_owned(), secret.text(key))).collect()
}

/// What a Secret holds now, or null.
pub(crate) async fn held(world: &World, name: &str) -> Value {
    world.get_secret(name).await.as_ref().map(texts).unwrap_or_default()
}

/// How many tokens from this shop's auth method are alive.
pub(crate) async fn live_tokens(shop: &Shop) -> usize {
    let path = format!("sys/leases/lookup/auth/{}/login?list=true", shop.name());
    let root = shop.vault.root_token();
    let leases = shop.vault.try_call(root, "GET", &path, Value::Null).await.unwrap_or_default();
    leases["data"]["keys"].as_array().map_or(0, Vec::len)
}

pub(crate) async fn until_live_tokens(shop: &Shop, count: usize) {
    shop.until(&format!("{count} tokens are alive"), async || live_tokens(shop).await == count)
        .await;
}

pub(crate) fn pod_spec(secret: &str) -> Value {
    json!({"containers": [{"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": secret}}]}]})
}

/// The Deployment `app`.
pub(crate) fn consumer(secret: &str) -> Value {
    let labels = json!({"app": "app"});
    json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "app"},
        "spec": {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod_spec(secret)}},
    })
}

/// Returns the name of the one running Pod.
pub(crate) async fn until_only_pod_is_not(world: &World, earlier: &str) -> String {
    let only_pod = async || match &world.list("Pod").await[..] {
        [pod] if pod["status"]["phase"] == "Running" => {
            pod["metadata"]["name"].as_str().filter(|name| *name != earlier).map(str::to_owned)
        }
        _ => None,
    };
    world.until("one new Pod runs", only_pod).await
}

/// The first item of `bowline credentials`.
pub(crate) async fn listed(world: &World) -> Value {
    let printed = support::cli(world, &["credentials", "-o", "json"]).await.into_result().unwrap();
    printed.parse::<Value>().unwrap()["items"][0].take()
}

/// In seconds since 1970.
pub(crate) fn time(text: &Value) -> Option<i64> {
    Some(text.as_str()?.parse::<jiff::Timestamp>().unwrap().as_second())
}
