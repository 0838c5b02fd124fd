//! Logins that Vault leases from PostgreSQL, and a Deployment that uses them.

use std::cell::Cell;

use anyhow::{Context, ensure};
use serde_json::json;

use super::{rollout, vault};
use crate::chaos::{
    api::{Api, DEPLOYMENT, Kind, SECRET},
    checks::credentials::Credential,
    dice::Dice,
    servers::Engine,
    site::Site,
};

pub(super) const GENERATOR: Kind =
    Kind("generators.external-secrets.io", "v1alpha1", "VaultDynamicSecret");
pub(in crate::chaos) const DATABASE: &str = "leased";
pub(super) const NAME: &str = "leased";
/// Longer than any outage of the run, so that no lease may run out under its Pod.
const TTL: &str = "5m";

pub(super) struct Lease {
    pub(super) credential: Credential,
    /// The cluster has forgotten a lease, which can then only expire.
    was_forgotten: Cell<bool>,
}

impl Lease {
    pub(super) fn new(api: &Api) -> Self {
        Self {
            credential: Credential::new(api, vault::EXTERNAL, NAME),
            was_forgotten: Cell::new(false),
        }
    }

    pub(super) fn forget(&self) {
        self.was_forgotten.set(true);
        self.credential.retirement.forget();
    }
}

fn postgres(site: &Site) -> &Engine {
    &site.servers.databases[0].engine
}

/// Vault's role, and the start of its users' names.
fn role(api: &Api) -> String {
    api.namespace.replace('-', "")
}

pub(super) async fn prepare(site: &Site) -> anyhow::Result<()> {
    let (vault, Engine::Postgres(server)) = (&site.servers.vault, postgres(site)) else {
        anyhow::bail!("the first database is not PostgreSQL");
    };
    postgres(site).as_superuser("", &[&format!("CREATE DATABASE {DATABASE}")]).await?;
    let (admin, port) = (server.superuser(), server.port());
    let config = json!({
        "plugin_name": "postgresql-database-plugin",
        "connection_url": format!("postgresql://{}:{}@127.0.0.1:{port}/{DATABASE}", admin.user, admin.password),
        "allowed_roles": "*",
        "username_template": "v_{{ .RoleName }}_{{ random 8 | lowercase }}",
    });
    vault.call("POST", "sys/mounts/database", json!({"type": "database"})).await;
    vault.call("POST", "database/config/main", config).await;
    vault.call("POST", "sys/auth/approle", json!({"type": "approle"})).await;
    Ok(())
}

pub(super) async fn install(site: &Site, api: &Api, lease: &Lease) -> anyhow::Result<()> {
    let role = role(api);
    let settings = json!({
        "db_name": "main",
        "default_ttl": TTL,
        "max_ttl": "24h",
        "creation_statements": r#"CREATE ROLE "{{name}}" LOGIN PASSWORD '{{password}}' VALID UNTIL '{{expiration}}'"#,
        "revocation_statements": r#"DROP ROLE IF EXISTS "{{name}}""#,
    });
    vault::call(site, "POST", &format!("database/roles/{role}"), settings).await?;
    let login = json!({"role_id": role, "token_policies": ["teams"], "token_ttl": TTL});
    vault::call(site, "POST", &format!("auth/approle/role/{role}"), login).await?;
    let path = format!("auth/approle/role/{role}/secret-id");
    let reply = vault::call(site, "POST", &path, json!({})).await?;
    let id = reply["data"]["secret_id"].as_str().context("Vault gave no secret id")?;
    site.values.learn(&api.namespace, id);
    site.put_secret(api, "approle", json!({"id": id})).await?;

    let auth =
        json!({"path": "approle", "roleId": role, "secretRef": {"name": "approle", "key": "id"}});
    let generator = json!({
        "controller": "bowline",
        "path": format!("database/creds/{role}"),
        "provider": {"server": vault::url(site), "auth": {"appRole": auth}},
    });
    site.put(api, GENERATOR, NAME, json!({"spec": generator})).await?;
    let source = json!({"sourceRef": {"generatorRef": {"kind": GENERATOR.name(), "name": NAME}}});
    let external = json!({
        "metadata": {"annotations": {"bowline.dev/min-overlap": "1s"}},
        "spec": {"refreshInterval": "24h", "dataFrom": [source]},
    });
    lease.credential.put(site, external).await?;
    site.put(api, DEPLOYMENT, NAME, rollout::client(NAME)).await.map(drop)
}

pub(super) async fn edit(
    site: &Site,
    api: &Api,
    lease: &Lease,
    dice: &mut Dice,
) -> anyhow::Result<()> {
    if dice.below(3) == 0 {
        site.journal.edit(&api.namespace, "delete the lease's Secret");
        return site.remove(api, SECRET, NAME).await;
    }
    site.journal.edit(&api.namespace, "rotate the lease");
    lease.credential.ask(site, "rotate").await.map(drop)
}

pub(super) async fn verify(site: &Site, api: &Api, lease: &Lease) -> anyhow::Result<()> {
    lease.credential.verify_rotation(site).await?;
    rollout::verify_deployment(site, api, NAME).await?;
    verify_users(site, api, lease, 1).await
}

pub(super) async fn verify_users(
    site: &Site,
    api: &Api,
    lease: &Lease,
    wanted: usize,
) -> anyhow::Result<()> {
    let query =
        format!("SELECT rolname FROM pg_roles WHERE starts_with(rolname, 'v_{}_')", role(api));
    let users = postgres(site).as_superuser("", &[&query]).await?;
    ensure!(
        users.len() == wanted || (lease.was_forgotten.get() && users.len() > wanted),
        "{} should have {wanted} leased users, and has {users:?}",
        api.namespace
    );
    Ok(())
}
