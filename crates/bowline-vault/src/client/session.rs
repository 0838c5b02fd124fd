//! The one token of an identity, kept valid for as long as some object uses it.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_connect::{Expiry, Method, TokenCache};
use bowline_runtime::{Cx, Halt, HaltKind, Password, Remote, Result, Source};
use bowline_secrets::Json;
use parking_lot::Mutex;

use super::{
    login::{Credential, Lease, Login, Logins},
    path::ApiPath,
    transport::{Endpoint, Reply, Transport},
};
use crate::reason;

/// Who asks which server. Stores with equal identities share a token, and so their reads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Identity {
    pub(crate) endpoint: Endpoint,
    pub(crate) credential: Credential,
}

/// An identity's access to Vault. As a [`Source`] it logs in, and renews or replaces its token.
#[derive(Clone)]
pub(crate) struct Session(Arc<Shared>);

pub(super) struct Shared {
    transport: Transport,
    credential: Credential,
    remote: Remote,
    logins: Arc<Logins>,
    lease: TokenCache<Lease>,
    state: Mutex<SessionState>,
}

#[derive(Default)]
struct SessionState {
    /// Why Vault refused the last login. Only the session's own poll tries again, not each read.
    refusal: Option<Halt>,
    closed: bool,
}

impl Shared {
    pub(super) fn close(&self) {
        *self.state.lock() = SessionState { closed: true, refusal: None };
        self.lease.clear();
    }
}

impl Session {
    /// Halts until the identity is logged in, and keeps it so while the object goes on asking.
    pub(crate) async fn open(cx: &Cx, logins: &Arc<Logins>, identity: &Identity) -> Result<Self> {
        let session = Result::clone(&cx.shared(identity.clone(), || Self::new(identity, logins)))?;
        cx.observe(&session, |_| ()).await?;
        Ok(session)
    }

    fn new(identity: &Identity, logins: &Arc<Logins>) -> Result<Self> {
        let shared = Arc::new(Shared {
            transport: Transport::new(&identity.endpoint)?,
            credential: identity.credential.clone(),
            remote: Remote::new("Vault", &identity.endpoint.server)
                .credential(identity)
                .concurrency(8),
            logins: logins.clone(),
            lease: TokenCache::default(),
            state: Mutex::default(),
        });
        logins.enrol(&shared);
        Ok(Self(shared))
    }

    pub(crate) fn transport(&self) -> &Transport {
        &self.0.transport
    }

    pub(crate) fn present_token(&self) -> Option<Password> {
        match &self.0.credential {
            Credential::Token(token) => Some(token.clone()),
            Credential::Login(_) => self.0.lease.with(|lease| lease.token.clone()),
        }
    }

    pub(crate) async fn get(&self, path: &ApiPath, query: &str) -> Result<Reply> {
        self.send(Method::GET, path, query, None).await
    }

    pub(crate) async fn send(
        &self,
        method: Method,
        path: &ApiPath,
        query: &str,
        body: Option<&Json>,
    ) -> Result<Reply> {
        let method = &method;
        self.with_token(|token| async move {
            self.0.transport.send(method.clone(), path, query, &token, body).await
        })
        .await
    }

    pub(super) async fn look_up_token(&self) -> Result<Reply> {
        let transport = &self.0.transport;
        self.with_token(|token| async move {
            transport.token(Method::GET, "lookup-self", &token, None).await
        })
        .await
    }

    /// A token that turns out to be revoked or used up is replaced once. A policy's denial is not.
    async fn with_token<F>(&self, send: impl Fn(Password) -> F) -> Result<Reply>
    where
        F: Future<Output = Result<Reply>>,
    {
        let transport = &self.0.transport;
        let login = match &self.0.credential {
            Credential::Login(login) => login,
            Credential::Token(token) => {
                let reply = send(token.clone()).await?;
                if self.is_invalid(token, &reply).await? {
                    let problem = "it is mistyped, expired or revoked; store a valid one";
                    return Err(Halt::stalled(
                        reason::AUTH_FAILED,
                        format_args!("{transport} refuses the token of tokenSecretRef: {problem}"),
                    ));
                }
                return Ok(reply);
            }
        };
        for _ in 0..2 {
            let token = self.token(login).await?;
            let reply = send(token.clone()).await?;
            if !self.is_invalid(&token, &reply).await? {
                return Ok(reply);
            }
            self.0.lease.with(|lease| (lease.token == token).then(|| lease.expire()));
        }
        Err(Halt::failed(
            reason::AUTH_FAILED,
            format_args!(
                "{transport} refuses a token that it has just issued; check the role's token_num_uses and token_bound_cidrs"
            ),
        ))
    }

    /// A bare denial may also be that of a path, so the token is asked about itself.
    async fn is_invalid(&self, token: &Password, reply: &Reply) -> Result<bool> {
        if !reply.refuses_token() || reply.says("invalid token") {
            return Ok(reply.refuses_token());
        }
        Ok(self.0.transport.token(Method::GET, "lookup-self", token, None).await?.refuses_token())
    }

    async fn token(&self, login: &Login) -> Result<Password> {
        let log_in = async {
            let refusal = self.0.state.lock().refusal.clone();
            refusal.map_or(Ok(()), Err)?;
            self.log_in(login).await
        };
        self.0.lease.get(|lease| lease.token.clone(), log_in).await
    }

    async fn log_in(&self, login: &Login) -> Result<Lease> {
        if self.0.state.lock().closed {
            return Err(Halt::failed(reason::PROGRESSING, "Bowline is shutting down"));
        }
        let result = self.0.logins.log_in(&self.0.transport, login).await;
        self.0.state.lock().refusal =
            result.as_ref().err().filter(|halt| halt.kind() != HaltKind::Failed).cloned();
        result
    }

    /// Returns whether the token got a whole new term. Near its maximum lifetime it gets less.
    async fn renew(&self) -> Result<bool> {
        let renewable = self.0.lease.with(|lease| lease.renewable.then(|| lease.token.clone()));
        let Some(token) = renewable.flatten() else { return Ok(false) };
        let began = Instant::now();
        let reply = self.0.transport.token(Method::POST, "renew-self", &token, None).await?;
        let Some(grant) = reply.auth else { return Ok(false) };
        let lifetime = Duration::from_secs(grant.lease_duration.into());
        let whole = self.0.lease.with(|lease| {
            lease.expiry = Expiry::after(began, lifetime);
            lease.renewable = lifetime >= lease.full_term.mul_f64(0.9);
            lease.renewable
        });
        Ok(whole == Some(true))
    }
}

impl Source for Session {
    /// How long the token needs no care.
    type Snapshot = Option<Duration>;

    fn remote(&self) -> Remote {
        self.0.remote.clone()
    }

    fn expires_in(rest: &Self::Snapshot) -> Option<Duration> {
        *rest
    }

    async fn poll(&self) -> Result<Self::Snapshot> {
        let Credential::Login(login) = &self.0.credential else { return Ok(None) };
        let Shared { lease, logins, .. } = &*self.0;
        // A token keeps the policies that its role had at the login, however often it is renewed.
        let until_replaced = || {
            lease
                .with(|it| Some(it.replaced_at?.saturating_duration_since(Instant::now())))
                .flatten()
        };
        if until_replaced() == Some(Duration::ZERO)
            && lease.replace(self.log_in(login)).await.is_err()
        {
            lease.with(|it| it.replaced_at = Instant::now().checked_add(logins.interval));
        }
        let rest = lease.refresh(self.renew(), self.log_in(login)).await?;
        Ok(rest.into_iter().chain(until_replaced()).min())
    }
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Session {}

impl Hash for Session {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
