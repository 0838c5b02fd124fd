//! Which objects are Bowline's.

use std::{collections::BTreeSet, fmt::Display};

use bowline_runtime::{Cx, Halt, NoticesExt, Referrer, Result, marks, text::given};
use kube::ResourceExt;

use crate::{
    generate, kit, push, reason,
    spec::{
        external_secret::{ExternalSecret, StoreRef},
        push_secret::PushSecret,
        store::{AnyStore, StoreSpec},
    },
    store,
};

pub(crate) const CLASS: &str = "bowline";
/// What External Secrets answers to, unless it is told otherwise.
pub(crate) const UPSTREAM_CLASS: &str = "default";

pub(crate) fn serves_class(cx: &Cx, class: Option<&str>) -> bool {
    class == Some(CLASS)
        || (class.is_none_or(|it| it == UPSTREAM_CLASS) && kit::replaces_upstream(cx))
}

pub(crate) fn serves(cx: &Cx, spec: &StoreSpec) -> bool {
    let is_claimed = |key| given(&spec.controller).is_none() && spec.provider.0.contains_key(key);
    serves_class(cx, given(&spec.controller))
        || kit::all(cx).filter_map(|kit| kit.classless).any(is_claimed)
}

/// Whoever is about to uninstall External Secrets has to know.
pub(crate) fn note_unserved(cx: &Cx, what: impl Display) {
    if kit::replaces_upstream(cx) {
        cx.note_in_plan(format_args!(
            "not served: {what} has another operator's class in spec.controller"
        ));
    }
}

pub(crate) async fn serves_store<S: AnyStore>(cx: &Cx, store: &S) -> Result<bool> {
    let is_ours = serves(cx, store.spec());
    if !is_ours {
        note_unserved(cx, "it");
    }
    Ok(is_ours)
}

/// `None` if it cannot be told.
async fn serves_named(
    cx: &Cx,
    user: &(dyn Referrer + Send),
    store: &StoreRef,
) -> Result<Option<bool>> {
    known(store::get(cx, user, store).await.map(|found| found.map(|it| serves(cx, it.spec()))))
}

fn known(answer: Result<Option<bool>>) -> Result<Option<bool>> {
    answer.or_else(|halt| if halt.is_deferred() { Err(halt) } else { Ok(None) })
}

/// Whether any source is Bowline's. With none to tell, the object stays with whoever had it.
fn verdict(cx: &Cx, answers: &[Option<bool>], by_default: bool) -> bool {
    let is_ours = answers.contains(&Some(true)) || (by_default && !answers.contains(&Some(false)));
    if !is_ours {
        note_unserved(cx, "its store or generator");
    }
    is_ours
}

/// External Secrets skips an object as soon as it names one source of another class, so Bowline
/// answers for all of those.
pub(crate) async fn serves_external_secret(cx: &Cx, object: &ExternalSecret) -> Result<bool> {
    let named: BTreeSet<_> =
        object.spec.used_stores().chain(&object.spec.secret_store_ref).collect();
    let mut answers = Vec::new();
    for store in named.into_iter().filter(|store| !store.name().is_empty()) {
        answers.push(serves_named(cx, object, store).await?);
    }
    for (_, reference, _) in object.spec.generators() {
        answers.push(known(generate::is_ours(cx, object, reference).await)?);
    }
    let takes_strays = kit::all(cx).any(|kit| {
        kit.replaces || (kit.classless.is_some() && object.spec.generators().next().is_none())
    });
    Ok(verdict(cx, &answers, takes_strays || object.annotations().contains_key(marks::SOURCES)))
}

pub(crate) async fn serves_push_secret(cx: &Cx, object: &PushSecret) -> Result<bool> {
    let stores = push::named_stores(cx, object)
        .or_else(|halt| if halt.is_deferred() { Err(halt) } else { Ok(BTreeSet::new()) });
    let mut answers = Vec::new();
    for store in stores? {
        answers.push(serves_named(cx, object, &store).await?);
    }
    Ok(verdict(cx, &answers, true))
}

/// Whether it names one store, and nothing else.
pub(crate) fn has_one_source(object: &ExternalSecret) -> bool {
    let named = BTreeSet::from_iter(object.spec.used_stores().chain(&object.spec.secret_store_ref));
    named.len() == 1 && object.spec.generators().next().is_none()
}

/// Refuses a store that Bowline would not read, also while the object has no need to.
pub(crate) async fn refuse_unserved_stores(cx: &Cx, object: &ExternalSecret) -> Result<()> {
    for store in object.spec.used_stores().collect::<BTreeSet<_>>() {
        let Some(found) = store::get(cx, object, store).await? else { continue };
        if !serves(cx, found.spec()) {
            return Err(mixed(store));
        }
        store::provider_of(cx, found.spec()).map_err(|halt| halt.context(store))?;
    }
    Ok(())
}

pub(crate) fn mixed(source: impl Display) -> Halt {
    Halt::stalled(
        reason::MIXED_STORES,
        format_args!(
            "{source} is not Bowline's and another of its stores is, so no operator syncs it; give both the same spec.controller, or split this ExternalSecret"
        ),
    )
}

/// Whether External Secrets keeps the object for a ClusterExternalSecret. It then takes off every
/// annotation that the parent does not give.
pub(crate) fn is_upstreams_child(cx: &Cx, object: &ExternalSecret) -> bool {
    !kit::replaces_upstream(cx)
        && object.owner_references().iter().any(|owner| owner.kind == "ClusterExternalSecret")
}
