//! For what several objects may want at once, and for writes that no read can confirm.

use std::{collections::HashMap, fmt::Display};

use bowline_runtime::{Cx, LookupExt, Result};
use parking_lot::Mutex;

use super::Run;
use crate::{
    kind::{self, AnyObject, Kind, Object, Subject},
    marks,
    service::ServiceRef,
};

/// Another live object of the kind that has reached Aiven.
pub(crate) struct Peer {
    pub(crate) object: AnyObject,
    /// Its spec may not be in force, as when an edit is invalid or waits. It then still relies on
    /// what its earlier specs made, and will remove that itself.
    pub(crate) may_lag: bool,
}

impl Peer {
    pub(crate) fn is_in(&self, service: &ServiceRef) -> bool {
        kind::decode::<ServiceRef>(&self.object.spec).is_ok_and(|own| own == *service)
    }
}

/// The generation at which each object, by UID, began to remove what its earlier specs made.
#[derive(Default)]
struct LettingGo(Mutex<HashMap<Option<String>, i64>>);

impl Run<'_> {
    /// The peers in all namespaces, where `K` is the run's kind.
    /// Ask only once this object needs no more than its spec says.
    pub(crate) async fn peers<K: Kind>(&self) -> Result<Vec<Peer>> {
        // Noted before the look, so that two who let go at once do not leave it to each other.
        let letting_go = self.cx.shared(K::NAME, LettingGo::default);
        letting_go.0.lock().insert(self.object.metadata.uid.clone(), self.object.generation());

        let counts = |other: &AnyObject| {
            other.metadata.deletion_timestamp.is_none()
                && (other.annotation(marks::CLAIM).is_some() || other.processed().is_some())
        };
        let all = self.others::<K>().await?;
        let letting_go = letting_go.0.lock();
        let peer = |object: AnyObject| {
            let may_lag = letting_go.get(&object.metadata.uid) != Some(&object.generation());
            Peer { object, may_lag }
        };
        Ok(all.into_iter().filter(counts).map(peer).collect())
    }

    async fn others<K: Kind>(&self) -> Result<Vec<AnyObject>> {
        if self.object.metadata.deletion_timestamp.is_none() {
            let all = self.cx.list_without_consent::<Object<K>>().await?;
            return Ok(all.into_iter().map(|other| other.any).collect());
        }
        // Objects are often deleted by the hundred, and each need not read all the rest.
        let mut others = Vec::new();
        for other in
            (self.kind.everywhere)(self.cx, self.referrer)?.iter().filter(|it| !it.is_deleting())
        {
            others.extend((self.kind.read)(self.cx, self.referrer, other).await?);
        }
        Ok(others)
    }

    /// Whether another object has this one's identity. Ask only during a deletion.
    pub(crate) async fn has_twin(&self) -> Result<bool> {
        let subject = Subject { object: self.object, referrer: self.referrer, kind: self.kind };
        has_twin(self.cx, subject, &self.identity).await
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
pub(super) async fn has_twin(cx: &Cx, subject: Subject<'_>, identity: &str) -> Result<bool> {
    let Subject { referrer, kind, .. } = subject;
    for other in (kind.everywhere)(cx, referrer)? {
        let claim = other.annotation(marks::CLAIM);
        if claim.is_some_and(|claim| claim != identity) {
            continue;
        }
        let Some(whole) = (kind.read)(cx, referrer, &other).await? else { continue };
        let is_same = claim.is_some()
            || (kind.decode)(&whole.spec)
                .is_ok_and(|spec| spec.identity_of(other.name()) == identity);
        if is_same && (!other.is_deleting() || super::protection(kind, &whole).is_some()) {
            return Ok(true);
        }
    }
    Ok(false)
}
