//! Turns a credential into a token, and revokes each token that is no longer held.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::{Duration, Instant},
};

use bowline_connect::{Expiry, Method, Token};
use bowline_runtime::{Halt, Password, Result, ServiceAccountTokens};
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::json;
use tokio::{runtime::Handle, task::JoinSet};

use super::{
    lockout::{Failures, LoginBlock},
    path::ApiPath,
    session::Shared,
    transport::{Endpoint, Grant, Reply, Transport},
};
use crate::reason;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Credential {
    Token(Password),
    Login(Login),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Login {
    /// Vault counts the failures of these, and locks the role or user after five.
    Counted { secrecy: Secrecy, role: Role, secret: Password },
    /// The methods `kubernetes` and `jwt`.
    Jwt { mount: ApiPath, role: String, jwt: Jwt },
    /// The certificate is the endpoint's.
    Certificate { mount: ApiPath, role: Option<String> },
}

/// What the secret of a counted login is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Secrecy {
    /// Of AppRole.
    SecretId,
    /// Of `userpass` or `ldap`.
    Password,
}

/// What Vault counts failed logins by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Role {
    pub(crate) server: String,
    pub(crate) namespace: Option<String>,
    pub(crate) mount: ApiPath,
    /// A role ID, or a user's name.
    pub(crate) id: Password,
}

impl Role {
    pub(crate) fn new(endpoint: &Endpoint, mount: ApiPath, id: Password) -> Self {
        let namespace = endpoint.auth_namespace.clone().or_else(|| endpoint.namespace.clone());
        Self { server: endpoint.server.clone(), namespace, mount, id }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Jwt {
    Stored(Password),
    Requested { account: ServiceAccountTokens, audiences: Vec<String> },
}

/// What all logins of the process share.
pub(crate) struct Logins {
    /// A failure before this time was another process's.
    pub(crate) started: Timestamp,
    /// How long a session keeps one token.
    pub(super) interval: Duration,
    roles: Mutex<HashMap<Role, Arc<RoleRecord>>>,
    sessions: Mutex<Vec<Weak<Shared>>>,
    revocations: Mutex<JoinSet<()>>,
}

#[derive(Default)]
pub(crate) struct RoleRecord {
    /// Logins of one role take turns, so that each knows how the last ended.
    turn: tokio::sync::Mutex<()>,
    pub(crate) failures: Mutex<Failures>,
}

impl Logins {
    pub(crate) fn new(interval: Duration) -> Self {
        Self {
            interval,
            started: Timestamp::now(),
            roles: Mutex::default(),
            sessions: Mutex::default(),
            revocations: Mutex::default(),
        }
    }

    pub(crate) fn role(&self, role: &Role) -> Arc<RoleRecord> {
        let (mut roles, now) = (self.roles.lock(), Timestamp::now());
        roles.retain(|_, record| {
            Arc::strong_count(record) > 1 || !record.failures.lock().is_quiet(now)
        });
        roles.entry(role.clone()).or_default().clone()
    }

    pub(super) fn enrol(&self, session: &Arc<Shared>) {
        let mut sessions = self.sessions.lock();
        sessions.retain(|session| session.strong_count() > 0);
        sessions.push(Arc::downgrade(session));
    }

    /// Revokes every token that a login gave, and waits for that.
    pub(crate) async fn log_out(self: Arc<Self>) {
        let sessions = std::mem::take(&mut *self.sessions.lock());
        for session in sessions.iter().filter_map(Weak::upgrade) {
            session.close();
        }
        let mut revocations = std::mem::take(&mut *self.revocations.lock());
        while revocations.join_next().await.is_some() {}
    }

    pub(super) async fn log_in(
        self: &Arc<Self>,
        transport: &Transport,
        login: &Login,
    ) -> Result<Lease> {
        let began = Instant::now();
        Ok(Lease::new(self, transport, self.grant(transport, login).await?, began))
    }

    /// Logs in, and leaves the token to the caller.
    pub(crate) async fn grant(&self, transport: &Transport, login: &Login) -> Result<Grant> {
        let (mount, mut reply, check) = match login {
            Login::Counted { secrecy, role, secret } => {
                let reply = self.send_counted(transport, *secrecy, role, secret).await?;
                (
                    &role.mount,
                    reply,
                    "that the method is enabled there and the role or user is not locked",
                )
            }
            Login::Jwt { mount, role, jwt } => {
                let jwt = match jwt {
                    Jwt::Stored(jwt) => jwt.clone(),
                    Jwt::Requested { account, audiences } => account.token(audiences).await?,
                };
                let reply = transport
                    .login(mount, None, &json!({"role": role, "jwt": jwt.expose()}))
                    .await?;
                (
                    mount,
                    reply,
                    "the method's path, and the role's bound ServiceAccounts or claims and audience",
                )
            }
            Login::Certificate { mount, role } => {
                let reply = transport
                    .login(mount, None, &json!({"name": role.as_deref().unwrap_or_default()}))
                    .await?;
                (
                    mount,
                    reply,
                    "that the server has https, and that the role trusts this certificate",
                )
            }
        };
        match (reply.status, reply.auth.take()) {
            (200, Some(grant)) if !grant.client_token.is_empty() => Ok(grant),
            (400..500, _) => Err(Halt::stalled(
                reason::AUTH_FAILED,
                format_args!(
                    "{transport} refuses the login at auth/{mount} ({reply}); check {check}"
                ),
            )),
            _ => Err(transport.unexpected(format_args!("the login at auth/{mount}"), &reply)),
        }
    }

    async fn send_counted(
        &self,
        transport: &Transport,
        secrecy: Secrecy,
        role: &Role,
        secret: &Password,
    ) -> Result<Reply> {
        let (id, what, whose) = match secrecy {
            Secrecy::SecretId => ("role ID", "secret ID", "role"),
            Secrecy::Password => ("name", "password", "user"),
        };
        let barred = |bar| {
            let has_line_end = secret.expose().ends_with('\n');
            let message = match bar {
                LoginBlock::SameSecretId => format!(
                    "{transport} refuses the {id} or the {what}{} at auth/{}; store a valid one, which is tried at once. This one is tried every 16 minutes, so that Vault does not lock the {whose}",
                    if has_line_end { ", which has a line end at its end," } else { "" },
                    role.mount
                ),
                LoginBlock::TooManyFailures => format!(
                    "{transport} refused four {what}s of this {whose}, and a fifth would lock it; the next is tried 16 minutes after the last"
                ),
            };
            Halt::stalled(reason::AUTH_FAILED, message)
        };
        let record = self.role(role);
        let _turn = record.turn.lock().await;
        if let Some(bar) = record.failures.lock().bar(secret, Timestamp::now()) {
            return Err(barred(bar));
        }
        let (user, body) = match secrecy {
            Secrecy::SecretId => {
                (None, json!({"role_id": role.id.expose(), "secret_id": secret.expose()}))
            }
            Secrecy::Password => {
                (ApiPath::parse(role.id.expose()).ok(), json!({"password": secret.expose()}))
            }
        };
        let reply = transport.login(&role.mount, user.as_ref(), &body).await?;
        match reply.status {
            200 => record.failures.lock().succeeded(secret),
            // An LDAP server that cannot be reached gives 400 too, and counts as no failure.
            400 if reply.says("connect") => return Err(transport.unexpected("the login", &reply)),
            400 => {
                record.failures.lock().failed(secret, Timestamp::now());
                return Err(barred(LoginBlock::SameSecretId));
            }
            _ => {}
        }
        Ok(reply)
    }
}

/// A token that a login gave. Dropping it revokes the token.
pub(super) struct Lease {
    pub(super) token: Password,
    /// The lifetime that the login gave.
    pub(super) full_term: Duration,
    pub(super) renewable: bool,
    pub(super) expiry: Expiry,
    /// When the next login is due.
    pub(super) replaced_at: Option<Instant>,
    logins: Arc<Logins>,
    transport: Transport,
}

impl Lease {
    fn new(logins: &Arc<Logins>, transport: &Transport, grant: Grant, since: Instant) -> Self {
        let full_term = Duration::from_secs(grant.lease_duration.into());
        Self {
            token: grant.client_token.into(),
            full_term,
            renewable: grant.renewable,
            expiry: if full_term.is_zero() {
                Expiry::NEVER
            } else {
                Expiry::after(since, full_term)
            },
            replaced_at: since.checked_add(logins.interval),
            logins: logins.clone(),
            transport: transport.clone(),
        }
    }

    /// For a token that Vault no longer knows.
    pub(super) fn expire(&mut self) {
        self.expiry = Expiry::after(Instant::now(), Duration::ZERO);
    }
}

impl Token for Lease {
    fn expiry(&self) -> Expiry {
        self.expiry
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let Some(runtime) = Handle::try_current().ok().filter(|_| !self.expiry.has_passed()) else {
            return;
        };
        let (transport, token) = (self.transport.clone(), self.token.clone());
        let revoke = async move {
            let problem = match transport.token(Method::POST, "revoke-self", &token, None).await {
                Ok(reply) if reply.status == 204 => return,
                Ok(reply) => reply.to_string(),
                Err(halt) => halt.message().to_owned(),
            };
            tracing::info!("a token for {transport} is left to expire: {problem}");
        };
        let mut revocations = self.logins.revocations.lock();
        while revocations.try_join_next().is_some() {}
        revocations.spawn_on(revoke, &runtime);
    }
}
