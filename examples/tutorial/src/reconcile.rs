//! The reconcilers.

use bowline_runtime::{Controller, Cx, Data, Halt, Module, Result, Secret};
use kube::{CustomResourceExt, ResourceExt};

use crate::{
    kinds::{Database, DatabaseConfig, DatabaseStatus},
    postgres::{Server, Tenant},
};

pub fn module() -> Module {
    let databases = Controller::new(provide)
        .cleanup(clean_up)
        // Safe, since only what has this Database's mark is dropped.
        .cleans_up_without_consent()
        .owns::<Secret>()
        .protects::<DatabaseConfig>("example.com/in-use")
        .protects::<Secret>("example.com/in-use");
    Module::new()
        .crd(DatabaseConfig::crd)
        .crd(Database::crd)
        .controller(Controller::new(check).reads::<Secret>())
        .controller(databases)
}

/// A config is ready for as long as its admin can log in.
async fn check(cx: &Cx, config: &DatabaseConfig) -> Result<()> {
    let admin = cx.require(config, &config.spec.admin_secret_ref).await?;
    cx.observe(&Server::new(&config.spec, &admin)?, |_| ()).await
}

async fn provide(cx: &Cx, database: &Database) -> Result<DatabaseStatus> {
    let tenant = tenant(cx, database).await?;
    let password = cx.password("owner").await?;
    cx.remember(&tenant.name).await?;
    cx.ensure(&Tenant { password: Some(password.clone()), ..tenant.clone() }).await?;

    let details = Data::from_iter([
        ("host", tenant.server.host.as_str()),
        ("port", &tenant.server.port.to_string()),
        ("database", &tenant.name),
        ("username", &tenant.name),
        ("password", password.expose()),
    ]);
    let secret_name = cx.publish(&database.spec.target, details).await?;
    Ok(DatabaseStatus { secret_name: Some(secret_name), ..DatabaseStatus::default() })
}

async fn clean_up(cx: &Cx, database: &Database) -> Result<()> {
    // One that never reached a server can go, even if its config does not exist.
    if cx.recall::<String>()?.is_none() {
        return Ok(());
    }
    cx.ensure_absent(&tenant(cx, database).await?).await
}

/// Follows both references, and keeps what they lead to until the cleanup is done.
async fn tenant(cx: &Cx, database: &Database) -> Result<Tenant> {
    let name = format!("{}.{}", database.namespace().unwrap_or_default(), database.name_any());
    if name.len() > 63 {
        let problem = format!("{name} is longer than PostgreSQL's 63 bytes; shorten it");
        return Err(Halt::invalid("metadata.name", problem));
    }
    let config = cx.require(database, &database.spec.config_ref).await?;
    let admin = cx.require(&config, &config.spec.admin_secret_ref).await?;
    cx.protect(&config).await?;
    cx.protect(&admin).await?;
    let mark = format!("made by {}", cx.cluster_id().await?);
    Ok(Tenant { server: Server::new(&config.spec, &admin)?, name, mark, password: None })
}
