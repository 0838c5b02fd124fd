//! Tracked reads of Kubernetes objects.

use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, future::BoxFuture, stream};
use kube::api::ObjectMeta;

use crate::{
    Cx, Halt, LookupExt, Metadata, Object, Reference, Referrer, Result, Selector, SourceStatus,
    cluster::fetch::LIST_THRESHOLD,
    model::{
        kind::{Kind, Name, ObjectId},
        lineage::Lineage,
    },
    reason,
    tracker::{
        body::Body,
        graph::{Aspect, Query},
    },
};

/// The most objects that one `list` returns.
const MAX_LISTED: usize = 2000;

/// Objects that are not yet decoded, each with what names it.
pub(super) type Bodies<Id> = Vec<(Id, Arc<Body>)>;

/// A reference, resolved against its referrer.
pub(super) struct Resolved {
    referrer: ObjectId,
    pub(super) id: ObjectId,
    pub(super) asker: Option<Name>,
}

/// # Reading objects
impl Cx {
    /// Reads an object. `referrer` is the object whose spec has the reference: it gives the default
    /// namespace, and is who needs consent. An object that is not shared with it reads as `None`.
    ///
    /// A Secret or ConfigMap comes without its labels and annotations, and a change to those wakes
    /// nobody; [`metadata`](crate::LookupExt::metadata) reads them. What the run then publishes inherits the
    /// [editions](crate::CredentialsExt::issue) in a Secret only if the run's own object is the referrer.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
    /// # #[kube(group = "example.com", version = "v1", kind = "App", namespaced, status = "CommonStatus")]
    /// # struct Spec {  }
    /// use k8s_openapi::api::core::v1::ConfigMap;
    ///
    /// /// Runs again when the ConfigMap appears, changes or goes.
    /// async fn overrides(cx: &Cx, app: &App) -> Result<Data> {
    ///     let found: Option<ConfigMap> = cx.get(app, "overrides").await?;
    ///     Ok(found.map(Data::from).unwrap_or_default())
    /// }
    /// ```
    pub async fn get<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized + Sync),
    ) -> Result<Option<K>> {
        let resolved = self.resolve(referrer, reference)?;
        let body = self.read_source(&resolved).await?;
        body.map(|body| self.decode_source(&resolved, &body)).transpose()
    }

    /// Like [`get`](Self::get), but waits with the reason `SourceMissing` until the object is there.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
    /// # #[kube(group = "example.com", version = "v1", kind = "App", namespaced, status = "CommonStatus")]
    /// # struct Spec { store: Ref<Store> }
    /// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
    /// # #[kube(group = "example.com", version = "v1", kind = "Store", namespaced)]
    /// # struct StoreSpec { auth: Ref<Secret> }
    /// /// Runs again when the Store or its Secret changes.
    /// async fn token(cx: &Cx, app: &App) -> Result<Password> {
    ///     let store = cx.require(app, &app.spec.store).await?;
    ///     let auth = cx.require(&store, &store.spec.auth).await?;
    ///     Ok(auth.text("token")?.into())
    /// }
    /// ```
    pub async fn require<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized + Sync),
    ) -> Result<K> {
        self.get(referrer, reference).await?.ok_or_else(|| self.missing(referrer, reference))
    }

    /// Reads the objects that `selector` chooses, in order of namespace and name. More than 2,000
    /// stall with `TooLarge`.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
    /// # #[kube(group = "example.com", version = "v1", kind = "Gateway", namespaced, status = "CommonStatus")]
    /// # struct Spec {  }
    /// /// Runs again when a Secret gains or loses the label, or one that has it changes.
    /// async fn certificates(cx: &Cx, gateway: &Gateway) -> Result<Vec<Secret>> {
    ///     cx.list(gateway, &Selector::default().label("gateway", "public")).await
    /// }
    /// ```
    pub async fn list<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        selector: &Selector,
    ) -> Result<Vec<K>> {
        let found = self.list_bodies(Kind::of::<K>(), referrer.place().0, selector).await?;
        found.iter().map(|(member, body)| self.decode_source(member, body)).collect()
    }

    fn list_bodies<'a>(
        &'a self,
        kind: Kind,
        referrer: ObjectId,
        selector: &'a Selector,
    ) -> BoxFuture<'a, Result<Bodies<Resolved>>> {
        Box::pin(async move {
            let members = self.select(kind, &referrer, selector)?;
            if members.len() > MAX_LISTED {
                let kind = &kind.name;
                let message = format!(
                    "the selector matches more than {MAX_LISTED} objects of kind {kind}; narrow it"
                );
                return Err(Halt::stalled(reason::TOO_LARGE, message));
            }
            let members: Vec<Resolved> = members
                .into_iter()
                .map(|id| Resolved {
                    asker: self.asker(&referrer, &id.namespace),
                    referrer: referrer.clone(),
                    id,
                })
                .collect();
            let unfetched: Vec<ObjectId> = self.engine.track(|tracker| {
                let lacks_body = |member: &&Resolved| {
                    let entry = tracker.read(
                        self.job.reader,
                        &member.id,
                        aspect_of(member.id.kind),
                        member.asker.as_ref(),
                    );
                    entry.is_ok_and(|entry| entry.is_some_and(|entry| entry.body.is_none()))
                };
                members.iter().filter(lacks_body).map(|member| member.id.clone()).collect()
            });
            if unfetched.len() >= LIST_THRESHOLD {
                self.become_large().await;
                self.engine.cluster.prefetch(&unfetched).await;
            }
            let reads = stream::iter(members).map(|member| async move {
                Ok::<_, Halt>(self.read_source(&member).await?.map(|body| (member, body)))
            });
            let found: Vec<Option<_>> = reads.buffered(16).try_collect().await?;
            Ok(found.into_iter().flatten().collect())
        })
    }

    pub(crate) fn read_metadata(
        &self,
        id: ObjectId,
        asker: Option<&Name>,
    ) -> Result<Option<Metadata>> {
        let read = self.engine.track(|tracker| {
            let entry = tracker.read(self.job.reader, &id, Aspect::Metadata, asker)?;
            Ok(entry.map(|entry| entry.metadata(id)))
        });
        read.map_err(|blocked| self.blocked(&blocked))
    }

    pub(super) fn select(
        &self,
        kind: Kind,
        referrer: &ObjectId,
        selector: &Selector,
    ) -> Result<Vec<ObjectId>> {
        self.check_declared(kind)?;
        let namespaces = if kind.namespaced {
            selector.namespaces.as_deref().unwrap_or(&referrer.namespace)
        } else {
            ""
        };
        let asker = self
            .needs_consent(referrer)
            .then(|| referrer.namespace.clone())
            .filter(|_| kind.namespaced);
        self.members(&Query { selector: selector.clone(), asker, ..Query::all(kind, namespaces) })
    }

    pub(crate) fn members(&self, query: &Query) -> Result<Vec<ObjectId>> {
        self.engine
            .track(|tracker| tracker.select(self.job.reader, query))
            .map_err(|blocked| self.blocked(&blocked))
    }

    pub(super) fn resolve<K: Object>(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<K> + ?Sized),
    ) -> Result<Resolved> {
        self.locate(Kind::of::<K>(), referrer.place().0, reference.namespace(), reference.name())
    }

    fn locate(
        &self,
        kind: Kind,
        referrer: ObjectId,
        namespace: Option<&str>,
        name: &str,
    ) -> Result<Resolved> {
        self.check_declared(kind)?;
        let namespace =
            namespace.filter(|namespace| !namespace.is_empty()).unwrap_or(&referrer.namespace);
        if kind.namespaced && namespace.is_empty() {
            let message = format!("{referrer} must give the namespace of {} {name}", kind.name);
            return Err(Halt::stalled(reason::INVALID_SPEC, message));
        }
        let id = ObjectId::new(kind, namespace, name);
        Ok(Resolved { asker: self.asker(&referrer, &id.namespace), referrer, id })
    }

    /// A read that nobody declared would work with an admin's rights, and fail with the operator's.
    pub(super) fn check_declared(&self, kind: Kind) -> Result<()> {
        if self.controllers.rights.may_watch(kind) {
            return Ok(());
        }
        let message = format!("the controller must declare .reads::<{}>()", kind.name);
        Err(Halt::stalled(reason::INTERNAL_ERROR, message))
    }

    fn needs_consent(&self, referrer: &ObjectId) -> bool {
        referrer.kind.namespaced
            && !(self.controller().cleans_up_without_consent && self.is_cleaning_up())
            && !(*referrer == self.job.id && self.is_trusted())
    }

    pub(crate) fn is_trusted(&self) -> bool {
        self.controller().trusted.contains(&*self.job.id.namespace)
    }

    pub(super) fn asker(&self, referrer: &ObjectId, namespace: &Name) -> Option<Name> {
        let elsewhere = !namespace.is_empty() && *namespace != referrer.namespace;
        (elsewhere && self.needs_consent(referrer)).then(|| referrer.namespace.clone())
    }

    /// Reads an object, and lists it among the run's sources.
    fn read_source<'a>(
        &'a self,
        resolved: &'a Resolved,
    ) -> BoxFuture<'a, Result<Option<Arc<Body>>>> {
        Box::pin(async move {
            let Resolved { referrer, id, asker } = resolved;
            let body = self.read(id, aspect_of(id.kind), asker.as_ref()).await?;
            if id.kind.is_secret() && *referrer == self.job.id {
                let reader = self.job.reader;
                self.engine.track(|tracker| tracker.note_ingredient(reader, id, asker.as_ref()));
            }
            self.notes().sources.insert(SourceStatus {
                kind: id.kind.name.clone(),
                namespace: id.namespace.to_string(),
                name: id.name.to_string(),
                via: (*referrer != self.job.id).then(|| referrer.to_string()),
                missing: body.is_none(),
                remote: false,
            });
            Ok(body)
        })
    }

    fn decode_source<K: Object>(&self, resolved: &Resolved, body: &Body) -> Result<K> {
        let mut object: K = body.decode(&resolved.id)?;
        if resolved.id.kind.holds_data() {
            self.take_metadata(resolved, object.meta_mut());
        }
        Ok(object)
    }

    /// Leaves only the name, since a change to the rest wakes nobody.
    fn take_metadata(&self, resolved: &Resolved, meta: &mut ObjectMeta) {
        if resolved.referrer == self.job.id {
            self.inherit(&Lineage::of(meta));
        }
        let (name, namespace) = (meta.name.take(), meta.namespace.take());
        *meta = ObjectMeta { name, namespace, ..ObjectMeta::default() };
    }

    fn inherit(&self, lineage: &Lineage) {
        let editions = &mut self.notes().editions;
        for (issuer, edition) in lineage.editions() {
            editions
                .entry(issuer)
                .and_modify(|known| *known = known.mixed_with(edition))
                .or_insert(edition);
        }
    }

    pub(crate) async fn read(
        &self,
        id: &ObjectId,
        aspect: Aspect,
        asker: Option<&Name>,
    ) -> Result<Option<Arc<Body>>> {
        let reader = self.job.reader;
        let indexed = self.engine.track(|tracker| {
            Ok(tracker
                .read(reader, id, aspect, asker)?
                .map(|entry| (entry.uid, entry.version, entry.body.clone())))
        });
        let body = match indexed.map_err(|blocked| self.blocked(&blocked))? {
            None => None,
            Some((.., Some(body))) => Some(body),
            Some((uid, version, None)) => {
                let _permit = self.admit_fetch().await?;
                let fetched =
                    self.engine.cluster.fetch(id, uid, version, self.job.priority).await?;
                self.engine.track(|tracker| {
                    // The fetch may have brought a later state, in which the object is no longer shared.
                    let shared = asker.is_none()
                        || tracker
                            .entry(id)
                            .is_some_and(|entry| entry.admits(asker.map(|name| &**name)));
                    let body = fetched.filter(|_| shared);
                    tracker.saw(reader, id, aspect, asker, body.as_deref());
                    body
                })
            }
        };
        {
            let mut notes = self.notes();

            notes.bodies.remove(id);
            notes.bodies.extend(body.clone().map(|body| (id.clone(), body)));
        }
        if let Some(body) = &body {
            self.charge(body).await?;
        }
        Ok(body)
    }
}

fn aspect_of(kind: Kind) -> Aspect {
    if kind.holds_data() { Aspect::Content } else { Aspect::Whole }
}
