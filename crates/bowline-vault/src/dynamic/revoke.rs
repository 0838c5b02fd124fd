//! Ends a lease or a certificate. Vault answers `revoke-self` before the credential is gone, and
//! also if it never goes, so the lease is then looked up with another token.

use std::time::Duration;

use bowline_connect::Method;
use bowline_runtime::{Cx, Halt, Password, RemoteExt, Result, Source};
use bowline_secrets::Json;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::handle::{Certificate, Handle};
use crate::{
    client::{path::ApiPath, session::Session, transport::Transport},
    reason,
};

/// The pauses between looks at a lease that Vault is revoking.
const PATIENCE: [u64; 6] = [20, 50, 100, 300, 1000, 2000];

fn path(text: &str) -> Result<ApiPath> {
    ApiPath::parse(text).map_err(|problem| Halt::invalid("a lease in its state Secret", problem))
}

pub(super) async fn certificate(
    cx: &Cx,
    certificate: &Certificate,
    session: impl AsyncFnOnce() -> Result<Session>,
) -> Result<()> {
    if certificate.expires <= Timestamp::now() {
        return Ok(());
    }
    let (session, path) = (session().await?, path(&format!("{}/revoke", certificate.mount))?);
    let revoke = async {
        // With `no_store`, Vault does not know the serial number.
        let body = Json::of(&json!({"certificate": certificate.pem}));
        let (reply, vault) =
            (session.send(Method::POST, &path, "", Some(&body)).await?, session.transport());
        match reply.status {
            200 | 204 => Ok(()),
            403 => Err(Halt::stalled(
                reason::DENIED,
                format_args!(
                    "{vault} denies access to {path}; give the token a policy with \"update\" there"
                ),
            )),
            _ => Err(Halt::failed(
                reason::REVOCATION_FAILED,
                format_args!("{vault} refuses it ({reply}); see its log"),
            )),
        }
    };
    cx.act(&session.remote(), "revoke a certificate", revoke).await
}

/// Whether its end is confirmed.
pub(super) async fn lease(
    cx: &Cx,
    handle: &Handle,
    others: &[Value],
    session: impl AsyncFnOnce() -> Result<Session>,
) -> Result<bool> {
    let Some(token) = handle
        .token
        .as_ref()
        .filter(|it| it.is_own || handle.lease.is_some() || handle.child.is_some())
    else {
        return Ok(true);
    };
    let vault = handle.transport(cx)?;
    let is_beside = |other: &Handle| {
        (&other.endpoint.server, &other.endpoint.namespace)
            == (&handle.endpoint.server, &handle.endpoint.namespace)
    };
    let mut witness = others
        .iter()
        .flat_map(Handle::read)
        .filter(is_beside)
        .find_map(|other| Some(other.token?.secret()));
    if witness.is_none() && handle.lease.is_some() {
        witness = match session().await {
            Ok(session) if session.transport().to_string() == vault.to_string() => {
                session.present_token()
            }
            Err(halt) if halt.is_deferred() => return Err(halt),
            _ => None,
        };
    }

    let revoke = async {
        let (mut by_token, mut is_retry) = (token.is_own, false);
        for own in handle.child.iter().chain(Some(token).filter(|it| it.is_own)) {
            let reply = vault.token(Method::POST, "revoke-self", &own.secret(), None).await?;
            match reply.status {
                200 | 204 => {}
                403 if reply.refuses_token() => is_retry = true,
                // A batch token, or one without the policy `default`.
                400 | 403 => by_token = false,
                _ => return Err(vault.unexpected("the revocation of a token", &reply)),
            }
        }
        let Some(lease) = &handle.lease else { return Ok(by_token || !token.is_own) };
        // Another generator's token may have no rights to this role.
        let witness = witness.filter(|_| token.is_own);
        let Some(witness) = witness.or((!by_token).then(|| token.secret())) else {
            return Ok(false);
        };
        Revocation { vault: &vault, id: &lease.id, witness, by_token, is_retry }.confirm().await
    };
    cx.act(&handle.remote("writes"), "revoke a lease", revoke).await
}

struct Revocation<'a> {
    vault: &'a Transport,
    id: &'a str,
    witness: Password,
    /// The lease's token has been revoked.
    by_token: bool,
    /// That was in an earlier run, so Vault has had its time.
    is_retry: bool,
}

impl Revocation<'_> {
    /// `None` if the witness may not ask.
    async fn is_gone(&self) -> Result<Option<bool>> {
        let reply =
            self.vault.lease("lookup", &self.witness, &json!({"lease_id": self.id})).await?;
        match reply.status {
            200 => Ok(Some(false)),
            400 if reply.knows_no_lease() => Ok(Some(true)),
            403 => Ok(None),
            _ => Err(self.vault.unexpected("a look at a lease", &reply)),
        }
    }

    async fn confirm(&self) -> Result<bool> {
        let Self { vault, id, .. } = self;
        for pause in if self.by_token && !self.is_retry { &PATIENCE[..] } else { &[0] } {
            tokio::time::sleep(Duration::from_millis(*pause)).await;
            match self.is_gone().await? {
                Some(true) => return Ok(true),
                None if self.by_token => return Ok(false),
                _ => {}
            }
        }
        // Only this form can be allowed for the leases of one role alone. It returns when it is done.
        let body = Json::of(&json!({"sync": true}));
        let reply = vault
            .send(
                Method::PUT,
                &path(&format!("sys/leases/revoke/{id}"))?,
                "",
                &self.witness,
                Some(&body),
            )
            .await?;
        match reply.status {
            200 | 204 => Ok(true),
            403 if reply.refuses_token() => Ok(false),
            403 if !self.by_token => {
                let role = id.rsplit_once('/').unwrap_or_default().0;
                let message = format!(
                    "{vault} denies it, so the lease works until it expires; give the token a policy with \"update\" on sys/leases/revoke/{role}/*"
                );
                // No watch shows that a policy has changed.
                Err(Halt::stalled(reason::DENIED, message).retry_after(Duration::from_secs(15)))
            }
            _ => {
                let message = format!(
                    "{vault} cannot end {id}, whose credential may still work; Vault's log says why. Mend that, and run `vault lease revoke` on it"
                );
                Err(Halt::failed(reason::REVOCATION_FAILED, message))
            }
        }
    }
}
