//! Reads that see less than a whole object, or more than one has consent for.

use std::sync::Arc;

use futures::future::BoxFuture;
use kube::api::ObjectMeta;
use serde::de::DeserializeOwned;

use crate::{
    Cx, Halt, Metadata, Object, Reference, Referrer, Result, Selector,
    model::{
        kind::{Kind, Name, ObjectId},
        marks,
    },
    reason,
    run::read::{Bodies, Resolved},
    tracker::{
        body::Body,
        graph::{Aspect, Query},
    },
};

/// Further reads for [`Cx`]. Those that see less of an object wake the run less often.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait LookupExt {
    /// Each value of this type that a [shared](crate::Controller::shared) controller was given.
    fn all_given<T: 'static>(&self) -> impl Iterator<Item = &T>;

    /// Reads an object's labels and indexed annotations, which costs no request. The run wakes when
    /// those or the spec change.
    fn metadata<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized),
    ) -> Result<Option<Metadata>>;

    /// The [`metadata`](Self::metadata) of the objects that `selector` chooses.
    fn list_metadata<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        selector: &Selector,
    ) -> Result<Vec<Metadata>>;

    /// The names of the objects that `selector` chooses. The run wakes only when that set changes,
    /// and all who ask the same share the cost.
    fn list_names<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        selector: &Selector,
    ) -> Result<Vec<String>>;

    /// Reads every object of a kind in every watched namespace, but for the run's own. It needs no
    /// consent, so use it only to avoid undoing their work, and show nothing of them. The run then
    /// wakes for any change to any of them, so ask only when about to remove something.
    async fn list_without_consent<K: Object>(&self) -> Result<Vec<K>>;

    /// Reads an object for its spec alone: it is fetched each time and not kept in memory, and only
    /// a new generation wakes the run. For a look at objects of which few will matter.
    async fn get_spec<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized + Sync),
    ) -> Result<Option<K>>;

    /// Whether the cluster has this kind of another project. Each call is a request, and no change of
    /// the answer wakes the run.
    async fn is_served<K: Object>(&self) -> Result<bool>;

    /// The halt that [`require`](Cx::require) gives for an object that is not there.
    fn missing<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized),
    ) -> Halt;

    /// Like [`recall`](Cx::recall), for another object that the run has read.
    fn recall_of<T: DeserializeOwned>(&self, object: &ObjectMeta) -> Result<Option<T>>;
}

impl LookupExt for Cx {
    fn all_given<T: 'static>(&self) -> impl Iterator<Item = &T> {
        self.controller().given.iter().filter_map(|value| value.downcast_ref())
    }

    fn metadata<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized),
    ) -> Result<Option<Metadata>> {
        let Resolved { id, asker, .. } = self.resolve(referrer, reference)?;
        self.read_metadata(id, asker.as_ref())
    }

    fn list_metadata<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        selector: &Selector,
    ) -> Result<Vec<Metadata>> {
        let referrer = referrer.place().0;
        let members = self.select(Kind::of::<K>(), &referrer, selector)?.into_iter();
        let read = |id: ObjectId| {
            let asker = self.asker(&referrer, &id.namespace);
            self.read_metadata(id, asker.as_ref()).transpose()
        };
        members.filter_map(read).collect()
    }

    fn list_names<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        selector: &Selector,
    ) -> Result<Vec<String>> {
        Ok(self
            .select(Kind::of::<K>(), &referrer.place().0, selector)?
            .iter()
            .map(|id| id.name.to_string())
            .collect())
    }

    async fn list_without_consent<K: Object>(&self) -> Result<Vec<K>> {
        let found = self.read_all(Kind::of::<K>()).await?;
        found.iter().map(|(id, body)| body.decode(id)).collect()
    }

    async fn get_spec<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized + Sync),
    ) -> Result<Option<K>> {
        let Resolved { id, asker, .. } = self.resolve(referrer, reference)?;
        self.read_spec(&id, asker.as_ref()).await?.map(|body| body.decode(&id)).transpose()
    }

    async fn is_served<K: Object>(&self) -> Result<bool> {
        let kind = Kind::of::<K>();
        let served = self.engine.cluster.api.serves(kind).await;
        served.map_err(|error| error.into_halt(format_args!("look for {}", kind.resource())))
    }

    fn missing<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized),
    ) -> Halt {
        let message = match self.resolve(referrer, reference) {
            Ok(Resolved { id, asker: None, .. }) => {
                format!("{id} does not exist; create it, or correct the reference")
            }
            Ok(Resolved { id, asker: Some(asker), .. }) => format!(
                "{id} does not exist or is not shared with {asker}; its owner can annotate it {}={asker}",
                marks::SHARE_WITH
            ),
            Err(halt) => return halt,
        };
        Halt::waiting(reason::SOURCE_MISSING, message)
    }

    fn recall_of<T: DeserializeOwned>(&self, object: &ObjectMeta) -> Result<Option<T>> {
        let text = object.annotations.as_ref().and_then(|all| all.get(marks::REMEMBERED));
        text.map(|text| serde_json::from_str(text)).transpose().map_err(|_| {
            Halt::invalid(
                format_args!("annotation {}", marks::REMEMBERED),
                "it was edited; restore it, or remove it",
            )
        })
    }
}

impl Cx {
    fn read_all(&self, kind: Kind) -> BoxFuture<'_, Result<Bodies<ObjectId>>> {
        Box::pin(async move {
            self.check_declared(kind)?;
            let mut found = Vec::new();
            for id in self.members(&Query::all(kind, "*"))? {
                if id != self.job.id
                    && let Some(body) = self.read(&id, Aspect::Whole, None).await?
                {
                    found.push((id, body));
                }
            }
            Ok(found)
        })
    }

    fn read_spec<'a>(
        &'a self,
        id: &'a ObjectId,
        asker: Option<&'a Name>,
    ) -> BoxFuture<'a, Result<Option<Arc<Body>>>> {
        Box::pin(self.read(id, Aspect::Spec, asker))
    }
}
