//! A service with a database for each tenant, and a user on a service that all share.

use std::cell::RefCell;

use aiven_simulator::{Rights, Role, Simulator};
use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::Tenant;
use crate::chaos::{
    api::{self, Api, Kind, SECRET},
    checks::{Check, credentials::Credential},
    dice::Dice,
    servers::Failure,
    site::Site,
};

pub(super) const USER: Kind = Kind("aiven.io", "v1alpha1", "ServiceUser");
pub(super) const SERVICE: Kind = Kind("aiven.io", "v1alpha1", "PostgreSQL");
pub(super) const DATABASE: Kind = Kind("aiven.io", "v1alpha1", "Database");
pub(super) const PROJECT: &str = "shop";
pub(super) const COMMON: &str = "common";
pub(super) const BYSTANDER: &str = "bystander";
const ORDERS: &str = "orders";
const PLANS: [&str; 2] = ["startup-4", "business-4"];

pub(super) struct Account {
    pub(super) user: Credential,
    service: String,
    /// A service that was made anew would have another.
    admin_password: RefCell<Option<Value>>,
}

impl Account {
    pub(super) fn new(api: &Api) -> Self {
        Self {
            user: Credential::new(api, USER, &format!("{}-user", api.namespace)),
            service: format!("{}-pg", api.namespace),
            admin_password: RefCell::default(),
        }
    }
}

pub(super) fn manifest(mut spec: Value) -> Value {
    spec["project"] = PROJECT.into();
    spec["authSecretRef"] = json!({"name": "aiven-token", "key": "token"});
    json!({"spec": spec})
}

pub(super) fn prepare(site: &Site) {
    let aiven = &site.servers.aiven;
    aiven.add_project(PROJECT);
    aiven.add_service(PROJECT, COMMON, "pg");
    aiven.must(
        "POST",
        &format!("/v1/project/{PROJECT}/service/{COMMON}/user"),
        json!({"username": BYSTANDER}),
    );
}

pub(super) async fn install(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    put_token(site, &tenant.api).await?;
    put_service(site, tenant, PLANS[0]).await?;
    let database = manifest(json!({"serviceName": tenant.account.service}));
    site.put(&tenant.api, DATABASE, ORDERS, database).await?;
    restore(site, tenant).await
}

async fn put_token(site: &Site, api: &Api) -> anyhow::Result<()> {
    let token = site.values.private(&api.namespace);
    site.servers.aiven.add_token(&token, Rights::of(Role::Admin));
    site.put_secret(api, "aiven-token", json!({"token": token})).await
}

async fn put_service(site: &Site, tenant: &Tenant, plan: &str) -> anyhow::Result<()> {
    let service = manifest(json!({"plan": plan, "cloudName": "google-europe-west1"}));
    site.put(&tenant.api, SERVICE, &tenant.account.service, service).await.map(drop)
}

pub(super) async fn restore(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    let user = &tenant.account.user;
    if user.owner().is_none() {
        user.put(site, manifest(json!({"serviceName": COMMON}))).await?;
    }
    Ok(())
}

pub(super) async fn edit(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    let (api, user) = (&tenant.api, &tenant.account.user);
    let note = |text: &str| site.journal.edit(&api.namespace, text);
    let in_console = async |method: &str, body: Value| {
        let path = format!("/v1/project/{PROJECT}/service/{COMMON}/user/{}", user.name);
        // The user may not exist yet.
        let _tampering = user.tampering();
        site.servers.aiven.call(method, &path, body);
        Ok(())
    };
    restore(site, tenant).await?;
    match dice.below(7) {
        0 | 1 => {
            note("reset the user's password in Aiven's console");
            in_console("PUT", json!({"operation": "reset-credentials"})).await
        }
        2 => {
            note("delete the user in Aiven's console");
            in_console("DELETE", Value::Null).await
        }
        3 => {
            note("delete the ServiceUser");
            user.remove(site).await
        }
        4 => {
            note("delete the ServiceUser's Secret");
            site.remove(api, SECRET, &user.name).await
        }
        5 => {
            note("replace the Aiven token");
            put_token(site, api).await
        }
        _ => {
            let plan = dice.pick(&PLANS);
            note(&format!("set the service's plan to {plan}"));
            put_service(site, tenant, plan).await
        }
    }
}

fn try_secret(site: &Site, user: &str, secret: &Value) -> Result<(), Failure> {
    log_in(&site.servers.aiven, user, &api::text(secret, "SERVICEUSER_PASSWORD"))
}

pub(in crate::chaos) fn log_in(
    aiven: &Simulator,
    user: &str,
    password: &str,
) -> Result<(), Failure> {
    match aiven.user(PROJECT, COMMON, user) {
        Some(found) if found["password"] == password => Ok(()),
        Some(_) => Err(Failure::Refused(format!("{user} has another password at Aiven"))),
        None => Err(Failure::Refused(format!("Aiven has no {user}"))),
    }
}

pub(super) async fn probe(site: &Site, tenant: &Tenant) {
    let Account { user, service, admin_password } = &tenant.account;
    user.probe(site, async |secret: &Value| try_secret(site, &user.name, secret)).await;

    let admin = site.servers.aiven.user(PROJECT, service, "avnadmin");
    let now = admin
        .map(|mut admin| admin["password"].take())
        .filter(|it| it.as_str().is_some_and(|it| !it.is_empty()));
    if let Some(before) = admin_password.replace(now.clone()).filter(|_| !tenant.has_left.get()) {
        let violation =
            (Some(before) != now).then(|| format!("the service {service} was deleted or replaced"));
        site.journal.judge(Check::Data, violation);
    }
}

pub(super) async fn verify(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    let (api, Account { user, service, .. }) = (&tenant.api, &tenant.account);
    user.ready().await?;
    try_secret(site, &user.name, &api.require(SECRET, &user.name).await?)?;
    let object = api.ready(SERVICE, service).await?;
    let found = site
        .servers
        .aiven
        .service(PROJECT, service)
        .with_context(|| format!("Aiven has no {service}"))?;
    ensure!(
        found["plan"] == object["spec"]["plan"],
        "{service} is still on plan {}",
        found["plan"]
    );
    api.ready(DATABASE, ORDERS).await?;
    let path = format!("/v1/project/{PROJECT}/service/{service}/db");
    let listed = site.servers.aiven.call("GET", &path, Value::Null).body;
    let mut databases = listed["databases"].as_array().into_iter().flatten();
    ensure!(databases.any(|it| it["database_name"] == ORDERS), "{service} has no {ORDERS}");
    Ok(())
}

pub(in crate::chaos) fn verify_no_orphans(site: &Site) -> anyhow::Result<()> {
    let aiven = &site.servers.aiven;
    for tenant in site.all_tenants() {
        let Account { user, service, .. } = &tenant.account;
        ensure!(aiven.user(PROJECT, COMMON, &user.name).is_none(), "Aiven still has {}", user.name);
        ensure!(aiven.service(PROJECT, service).is_none(), "Aiven still has {service}");
    }
    Ok(())
}

pub(in crate::chaos) fn verify_bystanders(site: &Site) -> anyhow::Result<()> {
    let bystander = site.servers.aiven.user(PROJECT, COMMON, BYSTANDER);
    ensure!(bystander.is_some(), "a user that no object named is gone from Aiven");
    Ok(())
}
