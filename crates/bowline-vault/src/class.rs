//! Which stores and ExternalSecrets are Bowline's.

use std::collections::BTreeSet;

use bowline_runtime::{Cx, Halt, Result, marks, text::given};
use kube::ResourceExt;

use crate::{
    Options, reason,
    spec::{
        external_secret::{ExternalSecret, StoreKind, StoreRef},
        store::{ClusterSecretStore, SecretStore, Store},
    },
};

pub(crate) const CLASS: &str = "bowline";

pub(crate) async fn serves_store<S: Store>(cx: &Cx, store: &S) -> Result<bool> {
    let spec = store.spec();
    Ok(match given(&spec.controller) {
        Some(class) => class == CLASS,
        None => cx.given::<Options>()?.classless_stores && spec.provider.vault.is_some(),
    })
}

/// External Secrets skips an object as soon as it names one store of another class, so Bowline
/// answers for all of those.
pub(crate) async fn serves_external_secret(cx: &Cx, object: &ExternalSecret) -> Result<bool> {
    let named: BTreeSet<_> =
        object.spec.used_stores().chain(&object.spec.secret_store_ref).collect();
    let mut has_foreign_store = false;
    for store in named.into_iter().filter(|store| !store.name().is_empty()) {
        match serves(cx, object, store).await {
            Ok(Some(true)) => return Ok(true),
            Ok(Some(false)) => has_foreign_store = true,
            Err(halt) if halt.is_deferred() => return Err(halt),
            Ok(None) | Err(_) => {}
        }
    }
    // With no store to tell, it stays with whoever had it.
    let was_ours = object.annotations().contains_key(marks::SOURCES);
    Ok(!has_foreign_store && (was_ours || cx.given::<Options>()?.classless_stores))
}

pub(crate) async fn refuse_mixed_stores(cx: &Cx, object: &ExternalSecret) -> Result<()> {
    for store in object.spec.used_stores().collect::<BTreeSet<_>>() {
        if serves(cx, object, store).await? == Some(false) {
            return Err(Halt::stalled(
                reason::MIXED_STORES,
                format_args!(
                    "{store} is not Bowline's and another of its stores is, so no operator syncs it; give both the same spec.controller, or split this ExternalSecret"
                ),
            ));
        }
    }
    Ok(())
}

/// `None` if the store does not exist.
async fn serves(cx: &Cx, object: &ExternalSecret, store: &StoreRef) -> Result<Option<bool>> {
    async fn of_kind<S: Store>(
        cx: &Cx,
        object: &ExternalSecret,
        name: &str,
    ) -> Result<Option<bool>> {
        let Some(store) = cx.get::<S>(object, name).await? else { return Ok(None) };
        serves_store(cx, &store).await.map(Some)
    }
    match store.kind() {
        StoreKind::SecretStore => of_kind::<SecretStore>(cx, object, store.name()).await,
        StoreKind::ClusterSecretStore => {
            of_kind::<ClusterSecretStore>(cx, object, store.name()).await
        }
    }
}
