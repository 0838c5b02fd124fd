//! An ExternalSecret that follows one value in Vault.

use anyhow::{Context, anyhow, ensure};
use serde_json::{Value, json};

use crate::chaos::{
    api::{self, Api, Kind, SECRET},
    dice::Dice,
    site::Site,
};

pub(super) const STORE: Kind = Kind("external-secrets.io", "v1", "SecretStore");
pub(in crate::chaos) const EXTERNAL: Kind = Kind("external-secrets.io", "v1", "ExternalSecret");
pub(in crate::chaos) const NAME: &str = "from-vault";

pub(super) async fn prepare(site: &Site) {
    let vault = &site.servers.vault;
    vault.mount_kv("teams", 2).await;
    let policy = json!({"policy": r#"
        path "teams/*" { capabilities = ["create", "read", "update", "patch", "delete", "list"] }
        path "database/creds/*" { capabilities = ["read"] }
    "#});
    vault.call("PUT", "sys/policies/acl/teams", policy).await;
}

/// Calls Vault as root, and waits while it is sealed.
pub(in crate::chaos) async fn call(
    site: &Site,
    method: &str,
    path: &str,
    body: Value,
) -> anyhow::Result<Value> {
    let vault = &site.servers.vault;
    let attempt = async || {
        let reply = vault.try_call(vault.root_token(), method, path, body.clone()).await;
        reply.map_err(|error| anyhow!("Vault refuses {method} {path}: {error}"))
    };
    site.patiently(attempt).await
}

pub(super) fn url(site: &Site) -> String {
    format!("http://127.0.0.1:{}", site.servers.vault_proxy.port())
}

pub(super) async fn read(site: &Site, key: &str) -> anyhow::Result<Option<Value>> {
    let (vault, path) = (&site.servers.vault, format!("teams/data/{key}"));
    match vault.try_call(vault.root_token(), "GET", &path, Value::Null).await {
        Ok(mut reply) => Ok(Some(reply["data"]["data"].take())),
        Err(error) if error.starts_with("404") => Ok(None),
        Err(error) => Err(anyhow!("Vault refuses to read {path}: {error}")),
    }
}

pub(super) async fn write(site: &Site, key: &str, value: &str) -> anyhow::Result<()> {
    let data = json!({"data": {"apikey": value}});
    call(site, "POST", &format!("teams/data/{key}"), data).await.map(drop)
}

pub(in crate::chaos) async fn put_value(site: &Site, api: &Api) -> anyhow::Result<String> {
    let value = site.values.private(&api.namespace);
    write(site, &api.namespace, &value).await?;
    Ok(value)
}

pub(super) async fn put_token(site: &Site, api: &Api) -> anyhow::Result<()> {
    let reply = call(site, "POST", "auth/token/create", json!({"policies": ["teams"]})).await?;
    let token = reply["auth"]["client_token"].as_str().context("Vault gave no token")?;
    site.values.learn(&api.namespace, token);
    site.put_secret(api, "vault-token", json!({"token": token})).await
}

pub(super) fn store(server: &str) -> Value {
    let vault = json!({
        "server": server,
        "path": "teams",
        "auth": {"tokenSecretRef": {"name": "vault-token", "key": "token"}},
    });
    json!({"spec": {"controller": "bowline", "provider": {"vault": vault}}})
}

pub(super) async fn install(site: &Site, api: &Api) -> anyhow::Result<()> {
    put_value(site, api).await?;
    put_token(site, api).await?;
    site.put(api, STORE, "vault", store(&url(site))).await?;
    put_external(site, api).await
}

pub(in crate::chaos) async fn put_external(site: &Site, api: &Api) -> anyhow::Result<()> {
    // With `Delete`, an outage that is taken for a deletion shows as a lost Secret.
    let external = json!({
        "secretStoreRef": {"name": "vault"},
        "refreshInterval": "1s",
        "dataFrom": [{"extract": {"key": api.namespace}}],
        "target": {"deletionPolicy": "Delete"},
    });
    site.put(api, EXTERNAL, NAME, json!({"spec": external})).await.map(drop)
}

pub(super) async fn edit(site: &Site, api: &Api, dice: &mut Dice) -> anyhow::Result<()> {
    let note = |text: &str| site.journal.edit(&api.namespace, text);
    match dice.below(4) {
        0 => {
            note("replace the Vault token");
            put_token(site, api).await
        }
        1 => {
            note("delete the ExternalSecret's Secret");
            site.remove(api, SECRET, NAME).await
        }
        _ => {
            note("change the value in Vault");
            put_value(site, api).await.map(drop)
        }
    }
}

pub(super) async fn verify(site: &Site, api: &Api) -> anyhow::Result<()> {
    api.ready(STORE, "vault").await?;
    api.ready(EXTERNAL, NAME).await?;
    let stored = read(site, &api.namespace).await?.context("Vault has lost a value")?;
    let secret = api.require(SECRET, NAME).await?;
    let is_current = stored["apikey"] == api::text(&secret, "apikey");
    ensure!(is_current, "{} differs from Vault", api::describe(&secret));
    Ok(())
}
