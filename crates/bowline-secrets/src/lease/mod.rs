//! Credentials that end unless they are renewed. They rotate as a claim's passwords do.

mod issuer;
mod ledger;

use bowline_rotation::Policy;
use bowline_runtime::{CredentialsExt, Cx, Halt, Result, marks};
use kube::ResourceExt;
use serde_json::Value;

use self::issuer::Lessee;
pub(crate) use self::ledger::Ledger;
use crate::{
    Mode, class,
    dialect::Outcome,
    generate, reason,
    spec::{external_secret::ExternalSecret, target::CreationPolicy},
    sync::SyncRun,
};

/// A switch on an ExternalSecret: an old certificate is revoked once nothing holds it.
const REVOKE_CERTIFICATES: &str = "bowline.dev/revoke-certificates";

pub(crate) const LACK: &str =
    "lease (a generated value is made anew when the annotation bowline.dev/rotate changes)";

/// Whether an ExternalSecret in JSON has had a lease.
pub(crate) fn is_rotating(object: &Value) -> bool {
    object["metadata"]["annotations"][bowline_rotation::marks::STATUS].is_string()
}

fn revokes_certificates(object: &ExternalSecret) -> Result<bool> {
    marks::is_on(
        REVOKE_CERTIFICATES,
        object.annotations().get(REVOKE_CERTIFICATES).map(String::as_str),
    )
}

/// Renews the object's leases. It comes before anything that may halt, and needs nothing of the spec.
pub(crate) async fn keep_alive(cx: &Cx, object: &ExternalSecret) -> Result<Ledger> {
    // The finalizer comes with the first write to the state.
    let may_have_state = object.spec.generators().next().is_some()
        || object.finalizers().iter().any(|it| it == marks::CLEANUP_FINALIZER);
    if may_have_state { Box::pin(Ledger::renewed(cx)).await } else { Ok(Ledger::default()) }
}

pub(crate) async fn keep_alive_alone(cx: &Cx, object: &ExternalSecret) -> Result<()> {
    keep_alive(cx, object).await.map(drop)
}

pub(crate) async fn rotate(run: &SyncRun<'_>, mut ledger: Ledger) -> Result<Outcome> {
    let SyncRun { cx, object, .. } = run;
    refuse_untrackable(cx, object)?;
    cx.follow_holders();
    let policy = Policy::annotated("ExternalSecret", &object.metadata, None)?.without_condition();
    let wanted = Vec::from_iter(run.generators.iter().filter(|it| it.mode == Mode::Leased));
    ledger.reconnect(cx, &wanted).await?;
    let lessee = Lessee::new(run, wanted, ledger, revokes_certificates(object)?);
    bowline_rotation::rotate(cx, &lessee, &policy).await?;
    Ok(lessee.outcome())
}

/// A lease is revoked when its holders have moved on, so they must be known, and able to.
fn refuse_untrackable(cx: &Cx, object: &ExternalSecret) -> Result<()> {
    let target = &object.spec.target;
    let problem = match target.creation_policy {
        _ if class::is_upstreams_child(cx, object) => {
            "under a ClusterExternalSecret, a lease needs --replace-external-secrets"
        }
        _ if target.immutable == Some(true) => {
            "a lease is replaced, so remove spec.target.immutable"
        }
        _ if target.is_config_map() => "a lease needs a Secret, so remove spec.target.manifest",
        CreationPolicy::Owner | CreationPolicy::Orphan => return Ok(()),
        _ => {
            "a lease needs a Secret of its own, whose Pods can be followed; use creationPolicy Owner or Orphan"
        }
    };
    Err(Halt::stalled(reason::UNSUPPORTED, problem))
}

/// Waits for the Pods, and ends all leases.
pub(crate) async fn clean_up(cx: &Cx, object: &ExternalSecret) -> Result<()> {
    let mut ledger = keep_alive(cx, object).await?;
    if ledger.is_empty() {
        return Ok(());
    }
    let revokes_certificates = revokes_certificates(object)?;
    if ledger.would_cut_off(cx, revokes_certificates) {
        let keep = format!("To leave its leases to expire, annotate it {}=true", marks::ABANDON);
        bowline_rotation::await_holders(cx, &object.metadata, &[object.target_name()], &keep)
            .await?;
    }
    let generators = match generate::load_all(cx, object, true).await {
        Err(halt) if halt.is_deferred() => return Err(halt),
        loaded => loaded.unwrap_or_default(),
    };
    ledger.give_up(|_| true, revokes_certificates);
    ledger.save(cx).await?;
    ledger.sweep(cx, &generators, |_| true).await
}
