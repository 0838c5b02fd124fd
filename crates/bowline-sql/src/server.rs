//! A DatabaseServer: how to reach it, and whether it can be used.

use std::{
    fmt,
    hash::{Hash, Hasher},
    net::{IpAddr, Ipv6Addr},
    ops::Deref,
    sync::Arc,
    time::Duration,
};

use bowline_connect::Tls;
use bowline_runtime::{Cx, Halt, Password, Remote, Result, Secret, text};
use kube::ResourceExt;

use crate::{
    DatabaseEngine, DatabaseServer, DatabaseServerStatus, TlsMode, catalog::CatalogSource,
    engine::Engine, mysql::MySql, names, postgres::Postgres, reason, tenant::Credential, tls,
};

/// Each call has one connection, and none is kept. A server may take a moment to notice that one
/// has closed, so three calls at a time keep it at four.
const CALLS_AT_ONCE: usize = 3;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) async fn reconcile(cx: &Cx, object: &DatabaseServer) -> Result<DatabaseServerStatus> {
    let (server, _) = Server::resolve(cx, object).await?;
    client_address(object)?;
    let (version, problem) = match server.engine {
        DatabaseEngine::Postgres => health::<Postgres>(cx, &server).await?,
        DatabaseEngine::MySql => health::<MySql>(cx, &server).await?,
    };
    cx.report(move |status| status.set("version", &version));
    problem.map_or_else(|| Ok(DatabaseServerStatus::default()), Err)
}

async fn health<E: Engine>(cx: &Cx, server: &Server) -> Result<(String, Option<Halt>)> {
    let source = CatalogSource::<E>::new(server);
    cx.observe(&source, |catalog| (catalog.version.clone(), catalog.problem.clone())).await
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address {
    pub(crate) host: String,
    pub(crate) port: u16,
}

impl Address {
    /// A driver would take other text for a socket's path or a list of hosts.
    pub(crate) fn parse(field: &str, host: &str, port: u16) -> Result<Self> {
        let host = text::clean(host);
        let bare = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(host);
        let is_name = !bare.is_empty()
            && bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
        if !is_name && bare.parse::<IpAddr>().is_err() {
            let fix = "give a host name or IP address alone, with no scheme, user, port or path";
            return Err(Halt::invalid(field, fix));
        }
        Ok(Self { host: bare.to_owned(), port })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.host.parse::<Ipv6Addr>() {
            Ok(_) => write!(f, "[{}]:{}", self.host, self.port),
            Err(_) => write!(f, "{}:{}", self.host, self.port),
        }
    }
}

fn admin_address(object: &DatabaseServer) -> Result<Address> {
    let usual = if object.spec.engine == DatabaseEngine::Postgres { 5432 } else { 3306 };
    Address::parse("spec.host", &object.spec.host, object.spec.port.unwrap_or(usual))
}

/// Where applications connect.
pub(crate) fn client_address(object: &DatabaseServer) -> Result<Address> {
    let direct = admin_address(object)?;
    let Some(endpoint) = &object.spec.client_endpoint else { return Ok(direct) };
    Address::parse("spec.clientEndpoint.host", &endpoint.host, endpoint.port.unwrap_or(direct.port))
}

/// The certificates that the server names, and their Secret.
pub(crate) async fn ca(cx: &Cx, object: &DatabaseServer) -> Result<Option<(String, Secret)>> {
    let reference = object.spec.tls.as_ref().and_then(|tls| tls.ca_secret_ref.as_ref());
    let Some(reference) = reference else { return Ok(None) };
    let secret: Secret = cx.require(object, &reference.name).await?;
    let pem = secret.text(reference.key.as_deref().unwrap_or("ca.crt"))?;
    Ok(Some((pem.trim_start_matches('\u{feff}').to_owned(), secret)))
}

/// All that a connection depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Connection {
    pub(crate) engine: DatabaseEngine,
    pub(crate) address: Address,
    pub(crate) admin: Credential,
    pub(crate) tls: TlsMode,
    pub(crate) ca: Option<String>,
    pub(crate) maintenance_database: String,
    pub(crate) admin_role: Option<String>,
}

struct Shared {
    connection: Connection,
    tls: Result<Option<Tls>>,
}

/// A server's connection settings. Equal settings are one value, so it is compared by identity.
#[derive(Clone)]
pub(crate) struct Server(Arc<Shared>);

impl Server {
    /// Also returns the Secrets that it was made from.
    pub(crate) async fn resolve(cx: &Cx, object: &DatabaseServer) -> Result<(Self, Vec<Secret>)> {
        let (spec, tls) = (&object.spec, object.spec.tls.clone().unwrap_or_default());
        let reference = &spec.credentials_secret_ref;
        let admin: Secret = cx.require(object, reference).await?;
        let login = admin.text(reference.username_key.as_deref().unwrap_or("username"))?;
        let password = admin.text(reference.password_key.as_deref().unwrap_or("password"))?;
        let mut connection = Connection {
            engine: spec.engine,
            address: admin_address(object)?,
            admin: Credential { login: text::clean(login).to_owned(), password: password.into() },
            tls: tls.mode.unwrap_or_default(),
            ca: None,
            maintenance_database: postgres_name("maintenanceDatabase", &spec.maintenance_database)?
                .unwrap_or_else(|| "postgres".to_owned()),
            admin_role: postgres_name("adminRole", &spec.admin_role)?,
        };
        if connection.admin.login.is_empty() || connection.admin.login.contains(char::is_control) {
            let problem = format!("the user name in {admin} is empty or has control characters");
            return Err(Halt::invalid("spec.credentialsSecretRef", problem));
        }
        let mut secrets = vec![admin];
        if let Some((pem, secret)) = ca(cx, object).await? {
            connection.ca = Some(pem);
            secrets.push(secret);
        }
        let make = || Shared {
            connection: connection.clone(),
            tls: tls::settings(connection.tls, connection.ca.as_deref()),
        };
        let server = Self(cx.shared(connection.clone(), make));
        server.tls_settings()?;
        Ok((server, secrets))
    }

    /// `None` if TLS is off.
    pub(crate) fn tls_settings(&self) -> Result<Option<&Tls>> {
        self.0.tls.as_ref().map(Option::as_ref).map_err(Halt::clone)
    }

    /// The CAs for applications. libpq would refuse them all for one that is damaged.
    pub(crate) fn published_ca(&self) -> Option<String> {
        let mended = self.tls_settings().ok().flatten().and_then(|tls| tls.roots.mended_pem());
        mended.or_else(|| self.ca.clone())
    }

    pub(crate) fn remote(&self) -> Remote {
        let system = if self.engine == DatabaseEngine::Postgres { "PostgreSQL" } else { "MySQL" };
        Remote::new(system, self.address.to_string()).concurrency(CALLS_AT_ONCE)
    }

    /// Bounds a login, which a server that hangs would never answer.
    pub(crate) async fn in_time<T>(&self, connect: impl Future<Output = T>) -> Result<T> {
        let late = |_| self.unreachable(format_args!("no answer within {CONNECT_TIMEOUT:?}"));
        tokio::time::timeout(CONNECT_TIMEOUT, connect).await.map_err(late)
    }

    pub(crate) fn unreachable(&self, why: impl fmt::Display) -> Halt {
        Halt::failed(reason::UNREACHABLE, format_args!("cannot reach {}: {why}", self.remote()))
    }

    pub(crate) fn admin_refused(&self, answer: &str) -> Halt {
        let message = format!("{} refused the admin: {}", self.remote(), self.redact(answer));
        Halt::stalled(reason::AUTH_FAILED, message).hint(password_hint(&self.admin.password))
    }

    /// A server's message without what came from the admin's Secret. Tenants read it.
    pub(crate) fn redact(&self, message: &str) -> String {
        let login = &self.admin.login;
        let quoted = [format!("\"{login}\""), format!("'{login}'"), format!("`{login}`")];
        quoted.iter().fold(message.to_owned(), |message, name| message.replace(name, "(the admin)"))
    }
}

fn postgres_name(field: &str, name: &Option<String>) -> Result<Option<String>> {
    let Some(name) = name.as_deref().map(text::clean) else { return Ok(None) };
    names::check_postgres_name(name)
        .map_err(|problem| Halt::invalid(format_args!("spec.{field}"), problem))?;
    Ok(Some(name.to_owned()))
}

fn password_hint(password: &Password) -> &'static str {
    let password = password.expose();
    if password.ends_with(['\n', '\r']) {
        "The password in the admin's Secret ends in a newline, as echo leaves it; write it with printf or echo -n"
    } else if text::clean(password) != password {
        "The password in the admin's Secret has a space or a byte-order mark at one end; remove it"
    } else {
        "Check the Secret that credentialsSecretRef names"
    }
}

/// Says in a claim's message which server it is about.
pub(crate) fn blame(object: &DatabaseServer, halt: Halt) -> Halt {
    let namespace = object.namespace().unwrap_or_default();
    halt.context(format_args!("DatabaseServer {namespace}/{}", object.name_any()))
}

impl Deref for Server {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0.connection
    }
}

impl PartialEq for Server {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Server {}

impl Hash for Server {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_a_name_or_an_address_and_nothing_else() {
        let parsed = |host| Address::parse("host", host, 5432).map(|address| address.to_string());
        assert_eq!(parsed(" pg.example.com\n").unwrap(), "pg.example.com:5432");
        assert_eq!(parsed("::1").unwrap(), "[::1]:5432");
        assert_eq!(parsed("[::1]").unwrap(), "[::1]:5432");
        for bad in ["/tmp", "a,b", "pg:5432", "postgres://u:p@pg", " ", "a?sslmode=disable"] {
            assert!(parsed(bad).is_err(), "{bad}");
        }
    }
}
