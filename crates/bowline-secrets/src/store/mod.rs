//! From a store's object to its provider, and the store's own status.

mod conditions;
#[cfg(test)]
mod fuzz;
mod line;
pub(crate) mod sources;

use std::{collections::BTreeSet, time::Duration};

use bowline_runtime::{Cx, Halt, LookupExt, Referrer, RemoteExt, Result, text};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::api::ObjectMeta;
use serde_json::{Value, json};

pub(crate) use self::line::Line;
use self::sources::Probe;
use crate::{
    Opened, Provider, References, Validity,
    dialect::Outcome,
    kit, reason,
    seam::references::{Holder, User},
    spec::{
        external_secret::{StoreKind, StoreRef},
        store::{AnyStore, ClusterSecretStore, SecretStore, StoreSpec},
    },
    unsupported,
};

const DEFAULT_INTERVAL: Duration = Duration::from_mins(5);

/// A store, opened on behalf of one namespace.
pub(crate) struct Access {
    pub(crate) line: Line,
    pub(crate) prefix: String,
}

/// A store's object.
pub(crate) enum Found {
    Namespaced(SecretStore),
    Cluster(ClusterSecretStore),
}

impl Found {
    pub(crate) fn spec(&self) -> &StoreSpec {
        match self {
            Self::Namespaced(store) => store.spec(),
            Self::Cluster(store) => store.spec(),
        }
    }
}

fn holder(store: &impl AnyStore) -> Holder<'_> {
    let meta: &ObjectMeta = store.meta();
    let kind = if meta.namespace.is_some() { "SecretStore" } else { "ClusterSecretStore" };
    Holder { referrer: store, kind, meta, is_ready: store.is_ready(), is_generator: false }
}

pub(crate) async fn get(
    cx: &Cx,
    user: &(dyn Referrer + Send),
    store: &StoreRef,
) -> Result<Option<Found>> {
    Ok(match store.kind() {
        StoreKind::SecretStore => cx.get(user, store.name()).await?.map(Found::Namespaced),
        StoreKind::ClusterSecretStore => cx.get(user, store.name()).await?.map(Found::Cluster),
    })
}

/// A halt names the store.
pub(crate) async fn open(cx: &Cx, user: User<'_>, store: &StoreRef) -> Result<Access> {
    let found = get(cx, user.referrer, store).await?;
    let (holder, spec) = match (&found, store.kind()) {
        (Some(Found::Namespaced(store)), _) => {
            if user.protects {
                cx.protect(store).await?;
            }
            (holder(store), store.spec())
        }
        (Some(Found::Cluster(store)), _) => (holder(store), store.spec()),
        (None, StoreKind::SecretStore) => {
            return Err(cx.missing::<SecretStore>(user.referrer, store.name()));
        }
        (None, _) => return Err(cx.missing::<ClusterSecretStore>(user.referrer, store.name())),
    };
    open_for(cx, holder, spec, Some(user)).await.map_err(|halt| halt.context(store))
}

async fn open_for(
    cx: &Cx,
    holder: Holder<'_>,
    spec: &StoreSpec,
    user: Option<User<'_>>,
) -> Result<Access> {
    let (provider, key, settings) = provider_of(cx, spec)?;
    spec.unknown.refuse("spec")?;
    if holder.meta.namespace.is_some() && spec.conditions.iter().flatten().next().is_some() {
        return Err(Halt::invalid("spec.conditions", "only a ClusterSecretStore has them"));
    }
    if let Some((admitted, user)) = conditions::parse(spec)?.zip(user) {
        admitted.check(cx, holder.referrer, user.namespace())?;
    }
    let refs = References::new(cx, holder, user, format!("spec.provider.{key}"));
    let Opened { store, prefix } = provider.open(settings, &refs).await?;
    Ok(Access { line: Line::to(cx, store), prefix })
}

/// The provider, its key and its settings.
pub(crate) fn provider_of<'a>(
    cx: &'a Cx,
    spec: &'a StoreSpec,
) -> Result<(&'a dyn Provider, &'a str, &'a Value)> {
    let (key, settings) =
        spec.provider.0.iter().next().ok_or_else(|| Halt::invalid("spec.provider", "name one"))?;
    let provider = kit::providers(cx).find(|it| it.describe().key == key).ok_or_else(|| {
        let known = text::summary(BTreeSet::from_iter(kit::providers(cx).map(|it| it.describe().key)));
        let fix = format!("the modules that are on serve {known}. Turn on its module, or leave this store to External Secrets");
        unsupported(format_args!("spec.provider.{key}"), &fix)
    })?;
    Ok((provider, key, settings))
}

/// Checks a store. Those who use it do not wait for that: each opens the store for itself.
pub(crate) async fn reconcile<S: AnyStore>(cx: &Cx, store: &S) -> Result<Value> {
    check(cx, holder(store), store.spec()).await
}

async fn check(cx: &Cx, holder: Holder<'_>, spec: &StoreSpec) -> Result<Value> {
    cx.poll_every(interval(spec.refresh_interval.as_ref())?);
    let line = match open_for(cx, holder, spec, None).await {
        Err(halt) if halt.reason() == reason::NEEDS_USER => {
            // It cannot be asked, and every provider takes pushes.
            let outcome = Outcome::new("ValidationUnknown", halt.message());
            return Ok(json!({"outcome": outcome, "capabilities": "ReadWrite"}));
        }
        access => access?.line,
    };
    let outcome = match cx.observe(&Probe(line.clone()), |validity| *validity).await? {
        Validity::Valid => Outcome::new(
            "Valid",
            format_args!("{} accepts the store", line.store().remote().system()),
        ),
        Validity::Unknown(why) => Outcome::new("ValidationUnknown", why),
    };
    let capabilities = if line.store().writer().is_some() { "ReadWrite" } else { "ReadOnly" };
    Ok(json!({"outcome": outcome, "capabilities": capabilities}))
}

fn interval(given: Option<&IntOrString>) -> Result<Duration> {
    let interval = match given {
        None => Duration::ZERO,
        Some(IntOrString::Int(seconds)) => Duration::from_secs((*seconds).try_into().unwrap_or(0)),
        Some(IntOrString::String(text)) => text::clean(text)
            .parse()
            .map(Duration::from_secs)
            .or_else(|_| text::go_duration(text))
            .map_err(|problem| Halt::invalid("spec.refreshInterval", problem))?,
    };
    Ok(if interval.is_zero() { DEFAULT_INTERVAL } else { interval })
}
