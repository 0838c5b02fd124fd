//! The Secret with the login of the database that Bowline runs.

use bowline_runtime::{
    ChildrenExt, Cx, Data, Halt, LookupExt, Password, Publication, Referrer, Result, Secret,
};
use k8s_openapi::api::{apps::v1::StatefulSet, core::v1::PersistentVolumeClaim};
use serde_json::{Value, json};

use crate::{
    installation::{Installation, given},
    keys::{self, PASSWORD},
    record::{Record, fingerprint},
    settings::connections::{self, optional, word},
    status::DATA_LOST,
};

pub(crate) const HOST: &str = "host";

/// It holds a password, and so has no `Debug`.
pub(crate) struct Login {
    /// How Pulp reaches the database.
    pub(crate) settings: Value,
    pub(super) port: u16,
    /// The fingerprint of the database's name and owner.
    pub(super) names: String,
    /// The fingerprint of all that the server reads.
    pub(super) inputs: String,
}

impl Login {
    pub(crate) fn read(site: &Installation<'_>, secret: &Secret) -> Result<Self> {
        let spec = &site.spec.database;
        let port = match (spec.postgres_port, optional(secret, "port")?) {
            (0, None) => 5432,
            (0, Some(_)) => connections::port(secret, "port")?.parse().unwrap_or_default(),
            (port, _) => port,
        };
        let mode =
            given(&spec.postgres_ssl_mode).or(optional(secret, "sslmode")?).unwrap_or("prefer");
        let [name, user] = [exact(secret, "database")?, exact(secret, "username")?];
        let password = keys::filled(secret, PASSWORD)?;
        let address = [&super::host(site), &*port.to_string()];
        Ok(Self {
            settings: connections::databases(address, name, [user, password.expose()], mode),
            port,
            names: fingerprint(&json!([name, user])),
            inputs: fingerprint(&json!([name, user, password.expose()])),
        })
    }
}

/// The server reads these keys as they are, so Pulp must not get them trimmed.
fn exact<'a>(secret: &'a Secret, key: &str) -> Result<&'a str> {
    let text = word(secret, key)?;
    let is_exact = text == secret.text(key)?;
    is_exact
        .then_some(text)
        .ok_or_else(|| connections::invalid(secret, key, "free of spaces and line ends around it"))
}

/// Reads the login, and generates it for a database that does not exist yet.
pub(crate) async fn ensure(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    record: Option<&Record>,
) -> Result<Option<Login>> {
    if !site.spec.has_own_database() {
        return Ok(None);
    }
    let (name, spec) = (site.database_secret(), &site.spec.database);
    let publication = Publication::new(&name).labels(site.labels()).permanent().without_lineage();
    let existing = cx.existing(&publication).await?;
    check_tls(site, existing.as_ref().and_then(|it| it.data.text("sslmode")))?;
    let ours = match existing {
        // pulp-operator's would go with the Pulp, while the volume stays.
        Some(existing) => existing.owned.then_some(existing.data),
        None if has_run(cx, pulp, site, record)? => {
            let message = format!(
                "Secret {name} does not exist, and the database has its password; restore it, or create it with the keys username and database (both pulp, unless you changed them) and a password, which Bowline then sets"
            );
            return Err(Halt::stalled(DATA_LOST, message));
        }
        None => {
            cx.event("Generated", &format!("Secret {name} was generated")).await;
            Some(generated(site))
        }
    };
    if let Some(mut data) = ours {
        if spec.postgres_port > 0 {
            data.insert("port", spec.postgres_port.to_string());
        }
        if let Some(mode) = given(&spec.postgres_ssl_mode) {
            data.insert("sslmode", mode);
        }
        cx.publish_as(&publication, data).await?;
    }
    Login::read(site, &cx.require(pulp, &name).await?).map(Some)
}

/// A mode that is already in use shows that the server has TLS, however it got that.
fn check_tls(site: &Installation<'_>, in_use: Option<&str>) -> Result<()> {
    let (spec, mode) = (&site.spec.database, &*site.spec.database.postgres_ssl_mode);
    let has_tls =
        in_use == Some(mode) || spec.postgres_extra_args.iter().any(|it| it.contains("ssl"));
    if has_tls || matches!(mode, "" | "disable" | "allow" | "prefer") {
        return Ok(());
    }
    let fix =
        "the server has no TLS unless spec.database.postgres_extra_args switches it on; use prefer";
    Err(Halt::invalid("spec.database.postgres_ssl_mode", fix))
}

fn has_run(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    record: Option<&Record>,
) -> Result<bool> {
    let own_claim = site.database_claim().filter(|_| site.spec.database.pvc.is_empty());
    let claim =
        own_claim.map(|name| cx.metadata::<PersistentVolumeClaim>(pulp, &name)).transpose()?;
    Ok(claim.flatten().is_some()
        || record.is_some_and(|record| record.database.is_some())
        || cx.metadata::<StatefulSet>(pulp, &super::name(site))?.is_some())
}

fn generated(site: &Installation<'_>) -> Data {
    Data::from_iter([
        (PASSWORD, Password::generate().expose()),
        ("username", "pulp"),
        ("database", "pulp"),
        (HOST, &super::host(site)),
        ("port", "5432"),
        ("sslmode", "prefer"),
        ("type", "managed"),
    ])
}
