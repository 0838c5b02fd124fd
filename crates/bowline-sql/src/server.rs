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
use bowline_runtime::{Cx, Data, Halt, Password, Remote, Result, Secret, text};
use kube::ResourceExt;

use crate::{
    DatabaseEngine, DatabaseServer, DatabaseServerStatus, PasswordFormat, TlsMode, admin,
    catalog::CatalogSource, engine::Engine, mysql::MySql, names, postgres::Postgres, reason,
    tenant::Credential, tls,
};

/// Each call has one connection, and none is kept. A server may take a moment to notice that one
/// has closed, so three calls at a time keep it at four.
const CALLS_AT_ONCE: usize = 3;
/// The admin has to be a member of every claim's roles, and so of all that those are members of.
const IAM_HINT: &str = "On RDS this means that rds_iam was granted to the admin, or to a claim's role, of which the admin is a member; log in by IAM and revoke it";
pub(crate) const PLAIN_HINT: &str = "If the server takes no hashed passwords, set spec.passwordFormat to Plain on the DatabaseServer";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) async fn reconcile(cx: &Cx, object: &DatabaseServer) -> Result<DatabaseServerStatus> {
    let rotation = match admin::rotate(cx, object).await {
        Err(halt) if halt.is_deferred() => return Err(halt),
        rotation => rotation,
    };
    let server = match admin::own_secret(cx, object).await? {
        Some(secret) => Server::with_secret(cx, object, &secret.data).await?,
        None => Server::resolve(cx, object).await?.0,
    };
    client_address(object)?;
    let (version, problem) = match server.engine {
        DatabaseEngine::Postgres => health::<Postgres>(cx, &server).await?,
        DatabaseEngine::MySql | DatabaseEngine::MariaDb => health::<MySql>(cx, &server).await?,
    };
    cx.report(move |status| status.set("version", &version));
    problem.map_or(rotation, Err).map(|()| DatabaseServerStatus::default())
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

pub(crate) fn admin_address(object: &DatabaseServer) -> Result<Address> {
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
    /// What the admin's password is being changed to. Either may be the one that works.
    pub(crate) next_password: Option<Password>,
    pub(crate) password_format: PasswordFormat,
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
        let reference = &object.spec.credentials_secret_ref;
        let admin: Secret = cx.require(object, reference).await?;
        // These say which key is missing.
        admin.text(reference.username_key())?;
        admin.text(reference.password_key())?;
        let server = Self::with_secret(cx, object, admin.data()).await?;
        Ok((server, [admin].into_iter().chain(ca(cx, object).await?.map(|(_, it)| it)).collect()))
    }

    /// With the admin that `data` holds.
    pub(crate) async fn with_secret(cx: &Cx, object: &DatabaseServer, data: &Data) -> Result<Self> {
        let (spec, reference) = (&object.spec, &object.spec.credentials_secret_ref);
        let [login, password] = [reference.username_key(), reference.password_key()]
            .map(|key| data.text(key).unwrap_or_default());
        let connection = Connection {
            engine: spec.engine,
            address: admin_address(object)?,
            admin: Credential { login: text::clean(login).to_owned(), password: password.into() },
            next_password: data.text(admin::NEXT_PASSWORD).map(Password::from),
            password_format: spec.password_format.unwrap_or_default(),
            tls: spec.tls.as_ref().and_then(|tls| tls.mode).unwrap_or_default(),
            ca: ca(cx, object).await?.map(|(pem, _)| pem),
            maintenance_database: postgres_name("maintenanceDatabase", &spec.maintenance_database)?
                .unwrap_or_else(|| "postgres".to_owned()),
            admin_role: postgres_name("adminRole", &spec.admin_role)?,
        };
        if connection.admin.login.is_empty() || connection.admin.login.contains(char::is_control) {
            let problem = format!(
                "the user name in Secret {} is empty or has control characters",
                reference.name
            );
            return Err(Halt::invalid("spec.credentialsSecretRef", problem));
        }
        let server = Self::of(cx, connection);
        server.tls_settings()?;
        Ok(server)
    }

    /// The same server, entered with this password alone.
    pub(crate) fn with_password(&self, cx: &Cx, password: &str) -> Self {
        let admin = Credential { login: self.admin.login.clone(), password: password.into() };
        Self::of(cx, Connection { admin, next_password: None, ..self.0.connection.clone() })
    }

    fn of(cx: &Cx, connection: Connection) -> Self {
        let make = || Shared {
            connection: connection.clone(),
            tls: tls::settings(connection.tls, connection.ca.as_deref()),
        };
        Self(cx.shared(connection.clone(), make))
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
        Remote::new(self.engine.name(), self.address.to_string()).concurrency(CALLS_AT_ONCE)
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
        let hint = match answer.contains("PAM authentication failed") {
            true => IAM_HINT,
            false => password_hint(&self.admin.password),
        };
        Halt::stalled(reason::AUTH_FAILED, message).hint(hint)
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
