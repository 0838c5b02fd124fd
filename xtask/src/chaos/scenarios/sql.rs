//! Claims on both engines. `steady` serves the tenant's Pods and is only rotated. `rough` is also
//! revoked, tampered with, deleted and made again. `greedy` asks for somebody else's database.

use std::cell::Cell;

use anyhow::{Context, ensure};
use bowline_testkit::Login;
use serde_json::{Value, json};

use super::{SHARED, Tenant};
use crate::chaos::{
    api::{self, Api, Kind, SECRET},
    checks::{Check, credentials::Credential},
    dice::Dice,
    servers::{Engine, Failure},
    site::Site,
};

pub(in crate::chaos) const CLAIM: Kind = Kind("bowline.dev", "v1alpha1", "DatabaseClaim");
pub(super) const SERVER: Kind = Kind("bowline.dev", "v1alpha1", "DatabaseServer");
const BYSTANDER: &str = "bystander";
const CREATE: &str = "CREATE TABLE IF NOT EXISTS ledger (entry int)";
const INSERT: &str = "INSERT INTO ledger VALUES (1)";
const COUNT: &str = "SELECT count(*) FROM ledger";

pub(in crate::chaos) struct Claims {
    pub(in crate::chaos) steady: Claim,
    pub(in crate::chaos) rough: Claim,
}

pub(in crate::chaos) struct Claim {
    pub(in crate::chaos) credential: Credential,
    pub(in crate::chaos) engine: Engine,
    pub(in crate::chaos) database: String,
    is_retained: bool,
    has_reader: Cell<bool>,
    /// How many rows its table was last seen to have.
    rows: Cell<u64>,
}

impl Claims {
    pub(super) fn new(site: &Site, api: &Api, number: usize) -> Self {
        let claim = |name, engine: usize, is_retained| Claim {
            credential: Credential::new(api, CLAIM, name),
            engine: site.servers.databases[engine % 2].engine.clone(),
            database: format!("t{number}{name}"),
            is_retained,
            has_reader: Cell::new(false),
            rows: Cell::new(0),
        };
        Self {
            steady: claim("steady", number, false),
            rough: claim("rough", number + 1, number % 4 < 2),
        }
    }

    pub(super) fn both(&self) -> [&Claim; 2] {
        [&self.steady, &self.rough]
    }
}

impl Claim {
    pub(in crate::chaos) async fn put(&self, site: &Site) -> anyhow::Result<()> {
        self.credential.put(site, self.manifest()).await
    }

    /// Lets the passwords outlive the claim.
    pub(in crate::chaos) async fn orphan(&self, site: &Site) -> anyhow::Result<()> {
        let mut claim = self.manifest();
        claim["spec"]["deletionPolicy"] = "Orphan".into();
        self.credential.put(site, claim).await
    }

    fn manifest(&self) -> Value {
        let mut claim = manifest(&self.engine, &self.database, self.is_retained);
        claim["spec"]["rotation"] = json!({"minOverlap": "1s"});
        if self.has_reader.get() {
            claim["spec"]["users"] = json!([{"name": "reader", "access": "ReadOnly"}]);
        }
        claim
    }

    /// Statements that take its accounts back to their present passwords, locks and marks.
    pub(in crate::chaos) async fn dump_accounts(&self) -> anyhow::Result<Vec<String>> {
        let database = &self.database;
        if self.engine.is_postgres() {
            let dump = format!(
                "SELECT format('ALTER ROLE %1$I %2$s PASSWORD %3$L; COMMENT ON ROLE %1$I IS %4$L;', rolname, \
                CASE WHEN rolcanlogin THEN 'LOGIN' ELSE 'NOLOGIN' END, rolpassword, shobj_description(oid, 'pg_authid')) \
                FROM pg_authid WHERE starts_with(rolname, '{database}')"
            );
            return Ok(vec![self.engine.as_superuser("", &[&dump]).await?.concat()]);
        }
        let copy = format!("{BYSTANDER}.accounts");
        let dump =
            format!("CREATE TABLE {copy} AS SELECT * FROM user WHERE user LIKE '{database}%'");
        self.engine.as_superuser("", &[&format!("DROP TABLE IF EXISTS {copy}"), &dump]).await?;
        Ok(vec![format!("REPLACE INTO user SELECT * FROM {copy}"), "FLUSH PRIVILEGES".to_owned()])
    }

    pub(in crate::chaos) async fn load_accounts(&self, dump: &[String]) -> anyhow::Result<()> {
        let statements: Vec<_> = dump.iter().map(String::as_str).collect();
        self.engine.as_superuser("", &statements).await.map(drop)
    }

    async fn query(&self, secret: &Value, statements: &[&str]) -> Result<Vec<String>, Failure> {
        let login = Login::new(api::text(secret, "username"), api::text(secret, "password"));
        self.engine.query(&login, &api::text(secret, "database"), statements).await
    }

    async fn tamper(&self, user: &str, choice: usize) {
        let statements = match (self.engine.is_postgres(), choice) {
            (true, 0) => format!("ALTER ROLE \"{user}\" NOLOGIN"),
            (true, 1) => format!("ALTER ROLE \"{user}\" PASSWORD 'tampered'"),
            (true, _) => format!("ALTER ROLE \"{user}\" VALID UNTIL '2001-01-01'"),
            (false, 0) => format!("ALTER USER `{user}` ACCOUNT LOCK"),
            // The second password goes too, or its success would pass for a repair.
            (false, 1) => format!(
                "ALTER USER `{user}` IDENTIFIED BY 'tampered';ALTER USER `{user}` DISCARD OLD PASSWORD"
            ),
            (false, _) => format!("DROP USER `{user}`"),
        };
        let statements: Vec<_> = statements.split(';').collect();
        // The server may be down, and then nothing has happened.
        let _tampering = self.credential.tampering();
        let _ = self.engine.as_superuser("", &statements).await;
    }
}

fn server_name(engine: &Engine) -> String {
    engine.to_string().to_lowercase()
}

fn manifest(engine: &Engine, database: &str, is_retained: bool) -> Value {
    json!({"spec": {
        "serverRef": {"name": server_name(engine), "namespace": SHARED},
        "databaseName": database,
        "deletionPolicy": if is_retained { "Retain" } else { "Delete" },
    }})
}

pub(super) async fn prepare(site: &Site, shared: &Api) -> anyhow::Result<()> {
    for database in &site.servers.databases {
        let (engine, name) = (&database.engine, server_name(&database.engine));
        engine.as_superuser("", &[&format!("CREATE DATABASE {BYSTANDER}")]).await?;
        engine.as_superuser(BYSTANDER, &[CREATE, INSERT]).await?;
        let admin = engine.create_admin().await;
        site.values.learn(SHARED, &admin.password);
        site.put_secret(shared, &name, json!({"username": admin.user, "password": admin.password}))
            .await?;
        let server = json!({
            "metadata": {"annotations": {"bowline.dev/share-with": "team-*"}},
            "spec": {
                "engine": engine.to_string(),
                "host": "127.0.0.1",
                "port": database.proxy.port(),
                "credentialsSecretRef": {"name": name},
                // The proxy has to see statements to lose their replies.
                "tls": {"mode": "Disable"},
            },
        });
        site.put(shared, SERVER, &name, server).await?;
    }
    Ok(())
}

pub(super) async fn install(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    // These go with their claim or user, with no owner reference to show it.
    for secret in ["rough-databaseclaim-state", "rough-reader"] {
        site.objects.release(&format!("{}/{secret}", tenant.api.namespace));
    }
    let greedy = manifest(&tenant.claims.rough.engine, BYSTANDER, false);
    site.put(&tenant.api, CLAIM, "greedy", greedy).await?;
    restore(site, tenant).await
}

pub(super) async fn restore(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    for claim in tenant.claims.both() {
        if claim.credential.owner().is_none() {
            claim.put(site).await?;
        }
    }
    Ok(())
}

pub(super) async fn edit(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    let (api, rough) = (&tenant.api, &tenant.claims.rough);
    let note = |text: &str| site.journal.edit(&api.namespace, text);
    let (choice, either, tampering) =
        (dice.below(10), dice.pick(&["steady", "rough"]), dice.below(3));
    if rough.credential.owner().is_none() {
        note("make claim rough again, if it has gone");
        rough.put(site).await?;
    }
    match choice {
        0..4 => {
            note(&format!("rotate claim {either}"));
            let claim = if either == "rough" { rough } else { &tenant.claims.steady };
            claim.credential.ask(site, "rotate").await.map(drop)
        }
        4 => {
            note("revoke claim rough");
            rough.credential.ask(site, "revoke").await.map(drop)
        }
        5 => {
            note(&format!("delete the claim's Secret {either}"));
            site.remove(api, SECRET, either).await
        }
        6 => {
            rough.has_reader.update(|has| !has);
            note(&format!("claim rough has a reader: {}", rough.has_reader.get()));
            rough.put(site).await
        }
        7 => {
            note("delete claim rough");
            if !rough.is_retained {
                rough.rows.set(0);
            }
            rough.credential.remove(site).await
        }
        _ => {
            if let Some(secret) = api.get(SECRET, "rough").await? {
                let user = api::text(&secret, "username");
                note(&format!("tamper with {user} on {}, in way {tampering}", rough.engine));
                rough.tamper(&user, tampering).await;
            }
            Ok(())
        }
    }
}

/// Writes a row with each claim's Secret, and sees that the earlier ones are still there.
pub(super) async fn probe(site: &Site, tenant: &Tenant) {
    for claim in tenant.claims.both() {
        let Some(rows) = claim.credential.probe_rotation(site, &[CREATE, INSERT, COUNT]).await
        else {
            continue;
        };
        let rows = rows.concat().parse().unwrap_or(0);
        let before = claim.rows.replace(rows);
        let violation = (rows <= before).then(|| {
            format!("{} had {before} rows, and after one more has {rows}", claim.database)
        });
        site.journal.judge(Check::Data, violation);
    }
}

pub(super) async fn verify(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    let api = &tenant.api;
    for claim in tenant.claims.both() {
        let (object, name) = (claim.credential.ready().await?, &claim.credential.name);
        claim.credential.verify_rotation(site).await?;
        claim.query(&api.require(SECRET, name).await?, &[COUNT]).await?;

        let reader = api.get(SECRET, &format!("{name}-reader")).await?;
        ensure!(
            reader.is_some() == claim.has_reader.get(),
            "the reader's Secret does not follow {}",
            api::describe(&object)
        );
        if let Some(reader) = reader {
            let rows = claim.query(&reader, &[COUNT]).await.map_err(anyhow::Error::from);
            rows.with_context(|| format!("{} does not work", api::describe(&reader)))?;
        }
    }
    let greedy = api.require(CLAIM, "greedy").await?;
    let ready = api::ready_condition(&greedy);
    ensure!(ready["reason"] == "NotOwned", "{} says {ready}", api::describe(&greedy));
    Ok(())
}

/// With all claims gone, only retained databases and their disabled accounts are left.
pub(in crate::chaos) async fn verify_no_orphans(site: &Site) -> anyhow::Result<()> {
    let tenants = site.all_tenants();
    let claims = || tenants.iter().flat_map(|tenant| tenant.claims.both());
    for database in &site.servers.databases {
        let engine = &database.engine;
        let [all, logins] = if engine.is_postgres() {
            [
                "SELECT datname FROM pg_database UNION SELECT rolname FROM pg_roles",
                "SELECT rolname FROM pg_roles WHERE rolcanlogin",
            ]
        } else {
            [
                "SELECT schema_name FROM information_schema.schemata UNION SELECT user FROM user",
                "SELECT user FROM user WHERE account_locked = 'N'",
            ]
        };
        let (all, logins) =
            (engine.as_superuser("", &[all]).await?, engine.as_superuser("", &[logins]).await?);
        for claim in claims() {
            let forbidden = if claim.is_retained { &logins } else { &all };
            let left: Vec<_> =
                forbidden.iter().filter(|it| it.starts_with(&claim.database)).collect();
            ensure!(left.is_empty(), "{engine} still has {left:?}");
        }
        let left: Vec<_> =
            all.iter().filter(|it| it.starts_with(BYSTANDER) && *it != BYSTANDER).collect();
        ensure!(left.is_empty(), "{engine} has {left:?}");
    }
    Ok(())
}

pub(in crate::chaos) async fn verify_retained(site: &Site) -> anyhow::Result<()> {
    for tenant in site.all_tenants() {
        let claim = &tenant.claims.rough;
        if claim.is_retained && claim.rows.get() > 0 {
            verify_rows(&claim.engine, &claim.database, claim.rows.get()).await?;
        }
    }
    Ok(())
}

pub(in crate::chaos) async fn verify_bystanders(site: &Site) -> anyhow::Result<()> {
    for database in &site.servers.databases {
        verify_rows(&database.engine, BYSTANDER, 1).await?;
    }
    Ok(())
}

async fn verify_rows(engine: &Engine, database: &str, at_least: u64) -> anyhow::Result<()> {
    let rows: u64 = engine.as_superuser(database, &[COUNT]).await?.concat().parse()?;
    ensure!(rows >= at_least, "{database} on {engine} has {rows} of its {at_least} rows");
    Ok(())
}
