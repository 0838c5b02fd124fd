//! A Vault with one mount and one AppRole, and the objects that read from it.

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_testkit::{Vault, World};
use serde_json::{Value, json};

use super::aws::object;

const MOUNT: &str = "bench";
const ROLE: &str = "reader";
pub(super) const STORE: &str = "vault";

pub(super) async fn start() -> anyhow::Result<Vault> {
    let vault = Vault::start().await?;
    vault.mount_kv(MOUNT, 2).await;
    let policy = json!({"path": {format!("{MOUNT}/*"): {"capabilities": ["read"]}}});
    let policy = json!({"policy": policy.to_string()});
    vault.call("PUT", &format!("sys/policies/acl/{ROLE}"), policy).await;
    vault.call("POST", "sys/auth/approle", json!({"type": "approle"})).await;
    let role = json!({"role_id": ROLE, "token_policies": [ROLE]});
    vault.call("POST", &format!("auth/approle/role/{ROLE}"), role).await;
    Ok(vault)
}

pub(super) async fn put(vault: &Vault, path: &str, data: Value) {
    vault.call("POST", &format!("{MOUNT}/data/{path}"), json!({"data": data})).await;
}

pub(super) async fn put_login(vault: &Vault, path: &str) {
    put(vault, path, json!({"user": "app", "password": format!("{path:.<32}")})).await;
}

/// How many requests Vault has served.
pub(super) fn calls(vault: &Vault) -> usize {
    vault.requests_about("").len()
}

/// The [`STORE`] of a namespace, with a secret ID of its own.
pub(super) async fn create_store(vault: &Vault, world: &World) {
    let path = format!("auth/approle/role/{ROLE}/secret-id");
    let id = vault.call("POST", &path, json!({})).await["data"]["secret_id"].take();
    world.secret("approle").key("id", id.as_str().unwrap_or_default()).create().await;
    let login =
        json!({"path": "approle", "roleId": ROLE, "secretRef": {"name": "approle", "key": "id"}});
    let provider = json!({
        "server": vault.tls_url(),
        "caBundle": BASE64_STANDARD.encode(vault.ca_pem()),
        "path": MOUNT,
        "version": "v2",
        "auth": {"appRole": login},
    });
    let spec = json!({"controller": "bowline", "provider": {"vault": provider}});
    world.apply(object("SecretStore", STORE, spec)).await;
}

/// An ExternalSecret with all keys of one path.
pub(super) fn external_secret(name: &str, path: &str, interval: &str) -> Value {
    let spec = json!({
        "secretStoreRef": {"name": STORE},
        "refreshInterval": interval,
        "dataFrom": [{"extract": {"key": path}}],
    });
    object("ExternalSecret", name, spec)
}
