//! What is stored of a lease: all that keeping and ending it needs, also without its generator.

use std::collections::BTreeMap;

use bowline_connect::Method;
use bowline_runtime::{Cx, Halt, Password, Remote, Result};
use bowline_secrets::Json;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    client::{
        path::ApiPath,
        transport::{Endpoint, Grant, Reply, Transport},
    },
    reason,
};

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Handle {
    pub(super) endpoint: Endpoint,
    /// The token that asked, unless nothing depends on it.
    pub(super) token: Option<Token>,
    pub(super) lease: Option<Lease>,
    /// A token that was granted, and that ends with the one that asked.
    pub(super) child: Option<Token>,
    pub(super) certificate: Option<Certificate>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Token {
    secret: String,
    /// One from `tokenSecretRef` is neither renewed nor revoked.
    pub(super) is_own: bool,
    /// `None` if it does not end, or is not Bowline's.
    pub(super) term: Option<Term>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Lease {
    pub(super) id: String,
    pub(super) term: Option<Term>,
}

/// How long something lasts as it was granted.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Term {
    since: Timestamp,
    pub(super) seconds: u32,
    pub(super) is_renewable: bool,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Certificate {
    pub(super) mount: String,
    pub(super) pem: String,
    pub(super) expires: Timestamp,
}

pub(super) fn after(time: Timestamp, seconds: u32) -> Timestamp {
    time.checked_add(SignedDuration::from_secs(seconds.into())).unwrap_or(Timestamp::MAX)
}

impl Term {
    fn new(since: Timestamp, seconds: u32, is_renewable: bool) -> Option<Self> {
        (seconds > 0).then_some(Self { since, seconds, is_renewable })
    }

    /// Unless it is renewed.
    pub(super) fn end(self) -> Timestamp {
        after(self.since, self.seconds)
    }
}

impl Token {
    pub(super) fn own(grant: Grant, since: Timestamp) -> Self {
        Self {
            term: Term::new(since, grant.lease_duration, grant.renewable),
            secret: grant.client_token,
            is_own: true,
        }
    }

    /// Where Vault refuses a child, `parent` itself is borrowed.
    pub(super) async fn child_of(parent: &Password, vault: &Transport) -> Result<Self> {
        let (body, began) = (Json::of(&json!({"display_name": "bowline"})), Timestamp::now());
        let mut reply = vault.token(Method::POST, "create", parent, Some(&body)).await?;
        match (reply.status, reply.auth.take()) {
            (200, Some(grant)) => Ok(Self::own(grant, began)),
            (400..500, _) => {
                Ok(Self { secret: parent.expose().to_owned(), is_own: false, term: None })
            }
            _ => Err(vault.unexpected("a request for a token", &reply)),
        }
    }

    pub(super) fn secret(&self) -> Password {
        self.secret.as_str().into()
    }
}

impl Handle {
    pub(super) fn new(endpoint: Endpoint) -> Self {
        Self { endpoint, token: None, lease: None, child: None, certificate: None }
    }

    pub(super) fn read(stored: &Value) -> Result<Self> {
        let handle = Self::deserialize(stored).ok().filter(|it| it.endpoint.is_valid());
        handle.ok_or_else(|| {
            Halt::stalled(
                reason::INVALID_SPEC,
                "a lease in its state Secret was edited; restore it, or remove that key",
            )
        })
    }

    pub(super) fn transport(&self, cx: &Cx) -> Result<Transport> {
        Result::clone(&cx.shared(self.endpoint.clone(), || Transport::new(&self.endpoint)))
    }

    /// Renewals have limits of their own, so that nothing else that is asked of Vault delays them.
    pub(super) fn remote(&self, work: &str) -> Remote {
        Remote::new("Vault", &self.endpoint.server)
            .credential((work, &self.endpoint))
            .concurrency(16)
    }

    pub(super) fn secret(&self) -> Password {
        self.token.as_ref().map_or_else(|| "".into(), Token::secret)
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = Term> {
        let tokens = self.token.iter().chain(&self.child).filter_map(|token| token.term);
        tokens.chain(self.lease.as_ref().and_then(|lease| lease.term))
    }

    /// Takes in what was granted, and returns when it ends if that is known without a renewal.
    pub(super) fn enter(
        &mut self,
        path: &ApiPath,
        reply: Reply,
        members: &BTreeMap<String, Json>,
        began: Timestamp,
    ) -> Option<Timestamp> {
        let data = |name: &str| members.get("data")?.member(name).map(Json::text);
        let expires = data("expiration")
            .and_then(|seconds| Timestamp::from_second(seconds.parse().ok()?).ok());
        let path = path.to_string();
        let mount = ["/issuer/", "/issue/", "/sign/", "/sign-verbatim"]
            .iter()
            .find_map(|verb| Some(path.split_once(verb)?.0.to_owned()));
        self.certificate = mount
            .zip(data("certificate"))
            .zip(expires)
            .map(|((mount, pem), expires)| Certificate { mount, pem, expires });
        self.child = reply
            .auth
            .filter(|grant| !grant.client_token.is_empty())
            .map(|grant| Token::own(grant, began));
        let term = Term::new(began, reply.lease_duration, reply.renewable);
        self.lease = (!reply.lease_id.is_empty()).then_some(Lease { id: reply.lease_id, term });

        let depends_on_token = self.lease.is_some() || self.child.is_some();
        let fixed =
            self.terms().filter(|term| depends_on_token && !term.is_renewable).map(Term::end);
        fixed.chain(expires).min()
    }
}
