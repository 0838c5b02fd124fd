//! From a store to a session with Vault, and the store's own status.

mod conditions;
#[cfg(test)]
mod fuzz;
mod note;
mod references;
mod refusal;
mod settings;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bowline_runtime::{Cx, Halt, RemoteExt, Result, text};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::ResourceExt;
use serde_json::{Value, json};

use self::{references::References, refusal::History, settings::Settings};
use crate::{
    client::{kv::Probe, path::Mount, session::Session},
    dialect::Outcome,
    spec::{
        external_secret::{ExternalSecret, StoreKind, StoreRef},
        store::{ClusterSecretStore, SecretStore, Store},
    },
};

const DEFAULT_INTERVAL: Duration = Duration::from_mins(5);

pub(crate) type Stores<'a> = BTreeMap<&'a StoreRef, Access>;

/// A store, logged in on behalf of one namespace.
pub(crate) struct Access {
    pub(crate) session: Session,
    pub(crate) mount: Mount,
}

/// Opens each store that an entry of `user` reads.
pub(crate) async fn open_all<'a>(cx: &Cx, user: &'a ExternalSecret) -> Result<Stores<'a>> {
    let mut stores = Stores::new();
    for store in user.spec.used_stores().collect::<BTreeSet<_>>() {
        stores.insert(store, open(cx, user, store).await?);
    }
    Ok(stores)
}

/// A halt names the store.
async fn open(cx: &Cx, user: &ExternalSecret, store: &StoreRef) -> Result<Access> {
    let access = match store.kind() {
        StoreKind::SecretStore => {
            open_for(cx, user, &cx.require::<SecretStore>(user, store.name()).await?).await
        }
        StoreKind::ClusterSecretStore => {
            open_for(cx, user, &cx.require::<ClusterSecretStore>(user, store.name()).await?).await
        }
    };
    access.map_err(|halt| halt.context(store))
}

async fn open_for<S: Store>(cx: &Cx, user: &ExternalSecret, store: &S) -> Result<Access> {
    let settings = Settings::check(store)?;
    let namespace = user.namespace().unwrap_or_default();
    conditions::check_admitted(cx, store, &namespace)?;
    let identity = References::new(cx, store, &namespace).identity(&settings).await?;
    // A cluster store may have other credentials in each namespace, or no status at all.
    let is_cluster_store = store.namespace().is_none();
    let speaks_for_user = !(is_cluster_store && settings.depends_on_user());
    let history = History {
        noted_on: &[store.meta(), &user.metadata],
        keeps_note: is_cluster_store,
        has_worked: user.is_ready() || (speaks_for_user && store.is_ready()),
    };
    Ok(Access { session: refusal::open(cx, &identity, history).await?, mount: settings.mount })
}

/// Checks a store. Its ExternalSecrets do not wait for that: each reads the store for itself.
pub(crate) async fn reconcile<S: Store>(cx: &Cx, store: &S) -> Result<Value> {
    let settings = Settings::check(store)?;
    cx.poll_every(interval(store.spec().refresh_interval.as_ref())?);
    conditions::parse(store.spec())?;
    let namespace = store.namespace();
    if namespace.is_none() && settings.depends_on_user() {
        let message =
            "it logs in from the namespace of each ExternalSecret, which shows the result";
        return Ok(json!({"outcome": Outcome::new("ValidationUnknown", message)}));
    }
    let namespace = namespace.unwrap_or_default();
    let identity = References::new(cx, store, &namespace).identity(&settings).await?;
    let history =
        History { noted_on: &[store.meta()], keeps_note: true, has_worked: store.is_ready() };
    let session = refusal::open(cx, &identity, history).await?;

    let probe = Probe { session, engine: settings.mount.version, mount: settings.mount_path };
    let outcome = if cx.observe(&probe, |proven| *proven).await? {
        Outcome::new("Valid", "Vault accepts the store")
    } else {
        Outcome::new("ValidationUnknown", "the token may not look itself up, and there is no path")
    };
    Ok(json!({"outcome": outcome}))
}

fn interval(given: Option<&IntOrString>) -> Result<Duration> {
    let interval = match given {
        None => Duration::ZERO,
        Some(IntOrString::Int(seconds)) => Duration::from_secs((*seconds).try_into().unwrap_or(0)),
        Some(IntOrString::String(text)) => text::clean(text)
            .parse()
            .map(Duration::from_secs)
            .or_else(|_| text::duration(text))
            .map_err(|problem| Halt::invalid("spec.refreshInterval", problem))?,
    };
    Ok(if interval.is_zero() { DEFAULT_INTERVAL } else { interval })
}
