//! Rotates the admin's own password, in the Secret that the server names.

mod issuer;
mod sharing;

use bowline_rotation::{Policy, marks as requests};
use bowline_runtime::{
    ChildrenExt, CredentialsExt, Cx, Existing, Halt, Publication, Ref, Result, marks,
};
use kube::ResourceExt;

use self::issuer::Admin;
use crate::{DatabaseEngine, DatabaseServer, reason};

/// The key of the admin's Secret that has the new password while a server is being given it.
pub(crate) const NEXT_PASSWORD: &str = "bowline-next-password";

/// The beginnings of labels and annotations with which tools mark what they write.
const TOOLS: [&str; 8] = [
    "app.kubernetes.io/managed-by",
    "argocd.argoproj.io/",
    "bowline.dev/contributors",
    "kustomize.toolkit.fluxcd.io/",
    "meta.helm.sh/",
    "reconcile.external-secrets.io/",
    "reflector.v1.k8s.emberstack.com/reflects",
    "replicator.v1.mittwald.de/replicate-from",
];

fn is_at_home(server: &DatabaseServer) -> bool {
    let named = server.spec.credentials_secret_ref.namespace.as_ref();
    named.is_none_or(|namespace| Some(namespace) == server.metadata.namespace.as_ref())
}

/// The admin's Secret, if this server writes it. What a run writes it may not also have as a source.
pub(crate) async fn own_secret(cx: &Cx, server: &DatabaseServer) -> Result<Option<Existing>> {
    let reference = &server.spec.credentials_secret_ref;
    if server.spec.rotation.is_none() || !is_at_home(server) {
        return Ok(None);
    }
    let keys = [reference.username_key(), reference.password_key()];
    let secret = cx.existing(&Publication::new(&reference.name)).await?;
    Ok(secret.filter(|secret| keys.iter().all(|key| secret.data.text(key).is_some())))
}

pub(crate) async fn rotate(cx: &Cx, server: &DatabaseServer) -> Result<()> {
    let Some(mut rotation) = server.spec.rotation.clone() else {
        return refuse_requests(
            server,
            "set spec.rotation, which lets Bowline write the admin's Secret",
        );
    };
    if !is_at_home(server) {
        let fix = "the admin's Secret lies in another namespace; set it on a DatabaseServer there";
        return Err(Halt::invalid("spec.rotation", fix));
    }
    let Some(secret) = own_secret(cx, server).await? else { return Ok(()) };
    refuse_other_writers(server, &secret)?;
    let sharing = sharing::find(cx, server, &secret).await?;
    if let Some(leader) = &sharing.leader {
        return refuse_requests(
            server,
            &format!("DatabaseServer {leader} rotates this admin; annotate that"),
        );
    }

    let overlaps = sharing.servers.iter().all(|it| it.engine != DatabaseEngine::Postgres);
    let mut refusal = Ok(());
    if !overlaps {
        rotation.min_overlap = Some("0s".to_owned());
        let why = "give them a login of their own: PostgreSQL has one password for a role, so a rotation would cut them off";
        let secret = Ref::new(&server.spec.credentials_secret_ref.name, None);
        refusal = cx
            .refuse_while_held(&[secret], why)
            .await
            .map_err(|halt| halt.context("the admin's password is not rotated"));
        if refusal.as_ref().is_err_and(|halt| {
            halt.is_deferred() || ![reason::IN_USE, reason::PROGRESSING].contains(&halt.reason())
        }) {
            return refusal;
        }
    }
    let reported = server.status.as_ref().and_then(|status| status.rotation.as_ref());
    let policy = Policy::new(server, Some(&rotation), reported)?;
    let admin = Admin::new(cx, server, secret, sharing.servers, overlaps, refusal.is_ok()).await?;
    admin.follow_a_change_by_hand().await?;
    bowline_rotation::rotate(cx, &admin, &policy).await?;
    // Not knowing yet holds a rotation up, and is no fault of the server.
    refusal.or_else(|halt| if halt.reason() == reason::IN_USE { Err(halt) } else { Ok(()) })
}

/// Nobody is to think that the password was replaced when it was not.
fn refuse_requests(server: &DatabaseServer, fix: &str) -> Result<()> {
    let value = |key: &&str| marks::request(server.annotations().get(*key).map(String::as_str));
    match [requests::ROTATE, requests::REVOKE].into_iter().find(|key| value(key).is_some()) {
        Some(key) => Err(Halt::invalid(
            format_args!("annotation {key}"),
            format_args!("{fix}, or remove it"),
        )),
        None => Ok(()),
    }
}

/// Another writer would put the old password back, and lock Bowline out.
fn refuse_other_writers(server: &DatabaseServer, secret: &Existing) -> Result<()> {
    let mut keys = secret.labels.keys().chain(secret.annotations.keys());
    let why = match keys.find(|key| TOOLS.iter().any(|tool| key.starts_with(tool))) {
        Some(key) => format!("another tool writes it, as {key} shows"),
        None if secret.has_owner_reference => {
            "another tool writes it, as its owner reference shows".to_owned()
        }
        None if secret.immutable => "it is immutable".to_owned(),
        None => return Ok(()),
    };
    let name = &server.spec.credentials_secret_ref.name;
    let message = format!(
        "the admin's password is not rotated in Secret {name}: {why}. Put it into a Secret of its own, or remove spec.rotation"
    );
    Err(Halt::stalled(reason::TARGET_NOT_OWNED, message))
}
