//! For what several objects may want at once, and for writes that no read can confirm.

use std::{collections::HashMap, fmt::Display};

use bowline_runtime::{Cx, LookupExt, Metadata, Ref, Result, Selector};
use parking_lot::Mutex;

use super::Run;
use crate::{
    kind::{self, Kind, Object},
    marks,
    service::ServiceRef,
};

/// Another live object of the kind that has reached Aiven.
pub(crate) struct Peer<K> {
    pub(crate) object: Object<K>,
    /// Its spec may not be in force, as when an edit is invalid or waits. It then still relies on
    /// what its earlier specs made, and will remove that itself.
    pub(crate) may_lag: bool,
}

impl<K> Peer<K> {
    pub(crate) fn is_in(&self, service: &ServiceRef) -> bool {
        kind::decode::<ServiceRef>(&self.object.spec).is_ok_and(|own| own == *service)
    }
}

/// The generation at which each object, by UID, began to remove what its earlier specs made.
#[derive(Default)]
struct LettingGo(Mutex<HashMap<Option<String>, i64>>);

impl<K: Kind> Run<'_, K> {
    /// The peers in all namespaces. Ask only once this object needs no more than its spec says.
    pub(crate) async fn peers(&self) -> Result<Vec<Peer<K>>> {
        // Noted before the look, so that two who let go at once do not leave it to each other.
        let letting_go = self.cx.shared(K::NAME, LettingGo::default);
        letting_go.0.lock().insert(self.object.metadata.uid.clone(), self.object.generation());

        let counts = |other: &Object<K>| {
            other.metadata.deletion_timestamp.is_none()
                && (other.annotation(marks::CLAIM).is_some() || other.processed().is_some())
        };
        let all = self.others().await?;
        let letting_go = letting_go.0.lock();
        let peer = |object: Object<K>| {
            let may_lag = letting_go.get(&object.metadata.uid) != Some(&object.generation());
            Peer { object, may_lag }
        };
        Ok(all.into_iter().filter(counts).map(peer).collect())
    }

    async fn others(&self) -> Result<Vec<Object<K>>> {
        if self.object.metadata.deletion_timestamp.is_none() {
            return self.cx.list_without_consent().await;
        }
        // Objects are often deleted by the hundred, and each need not read all the rest.
        let mut others = Vec::new();
        for other in everywhere(self.cx, self.object)?.iter().filter(|it| !it.is_deleting()) {
            others.extend(whole(self.cx, self.object, other).await?);
        }
        Ok(others)
    }

    /// Whether another object has this one's identity. Ask only during a deletion.
    pub(crate) async fn has_twin(&self) -> Result<bool> {
        has_twin(self.cx, self.object, &self.identity).await
    }

    /// Makes a write that takes something out of a service, unless that service is gone.
    pub(crate) async fn act_in(
        &self,
        service: &ServiceRef,
        what: impl Display + Send,
        write: impl Future<Output = Result<()>> + Send,
    ) -> Result<()> {
        if self.is_gone(service).await? {
            return Ok(());
        }
        self.service(service, |_| ()).await?;
        self.act(what, write).await
    }
}

/// Whether an object of the same kind, in any namespace, stands for the same resource and stays.
/// One that is deleted stays while its termination protection holds that up.
pub(super) async fn has_twin<K: Kind>(cx: &Cx, object: &Object<K>, identity: &str) -> Result<bool> {
    for other in everywhere(cx, object)? {
        let claim = other.annotation(marks::CLAIM);
        if claim.is_some_and(|claim| claim != identity) {
            continue;
        }
        let Some(whole) = whole(cx, object, &other).await? else { continue };
        let is_same = claim.is_some()
            || whole.decode().is_ok_and(|spec| spec.identity(other.name()) == identity);
        if is_same && (!other.is_deleting() || super::protection(&whole).is_some()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// All objects of the kind. Only a deletion sees those of other namespaces without their consent.
fn everywhere<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<Vec<Metadata>> {
    cx.list_metadata::<Object<K>>(object, &Selector::default().in_namespaces("*"))
}

async fn whole<K: Kind>(
    cx: &Cx,
    object: &Object<K>,
    other: &Metadata,
) -> Result<Option<Object<K>>> {
    cx.get_spec(object, &Ref::<Object<K>>::new(other.name(), Some(other.namespace()))).await
}
