//! Children of any kind: who owns them, applying them and pruning them.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures::future::BoxFuture;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use kube::api::ObjectMeta;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};

use super::publish::Wanted;
use crate::{
    Cx, Halt, Object, Publication, Result,
    cluster::{
        field_managers,
        write::{BOOKKEEPER, Write, WriteError},
    },
    json,
    model::{
        kind::{Kind, ObjectId},
        lineage::Editions,
        marks,
        ownership::{Managed, Ownership},
    },
    reason, text,
    tracker::{
        body::Body,
        entry::IndexKey,
        graph::{Aspect, Query},
    },
};

/// Creation times come in whole seconds, so a Pod made sooner than this after a Secret got a new
/// credential would count as holding the old one.
const CLOCK_TICK: Duration = Duration::from_millis(1050);

/// When this object last published a new edition of a credential.
#[derive(Default)]
pub(super) struct LastRotation(pub(super) Mutex<Option<Instant>>);

/// # Children of any kind
impl Cx {
    /// Makes a child as `child` describes it, in this object's namespace, and returns it as it now
    /// is. Fields that `child` leaves out are left to others. It is repaired when it changes, and
    /// deleted when a successful run no longer applies it, unless it is a volume.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// use k8s_openapi::api::batch::v1::Job;
    /// use k8s_openapi::api::apps::v1::Deployment;
    ///
    /// /// Order between children is plain control flow. The Job's end wakes the run.
    /// async fn deploy(cx: &Cx, migration: &Job, server: &Deployment) -> Result<()> {
    ///     let status = cx.apply(migration).await?.status.unwrap_or_default();
    ///     if status.completion_time.is_none() {
    ///         return Err(Halt::waiting(reason::PROGRESSING, "the migration has not finished"));
    ///     }
    ///     cx.apply(server).await?;
    ///     Ok(())
    /// }
    /// ```
    pub async fn apply<K: Object + Serialize>(&self, child: &K) -> Result<K> {
        let (id, body) = self.apply_boxed(Kind::of::<K>(), child.meta(), json!(child)).await?;
        body.decode(&id)
    }

    fn apply_boxed<'a>(
        &'a self,
        kind: Kind,
        meta: &'a ObjectMeta,
        child: Value,
    ) -> BoxFuture<'a, Result<(ObjectId, Arc<Body>)>> {
        Box::pin(self.apply_json(kind, meta, child))
    }

    async fn apply_json(
        &self,
        kind: Kind,
        meta: &ObjectMeta,
        child: Value,
    ) -> Result<(ObjectId, Arc<Body>)> {
        if kind.is_secret() {
            return Err(Halt::stalled(
                reason::INTERNAL_ERROR,
                "Secrets are written with Cx::publish, not Cx::apply",
            ));
        }
        let mut object = json::without_nulls(child);
        let publication = Publication {
            immutable: object["immutable"] == true,
            namespace: meta.namespace.clone(),
            labels: meta.labels.clone().unwrap_or_default(),
            annotations: meta.annotations.clone().unwrap_or_default(),
            permanent: kind.is_volume(),
            ..Publication::new(meta.name.clone().unwrap_or_default())
        };
        let id = self.destination(kind, &publication)?;
        json::merge(&mut object, &json!({"status": null}));
        if kind.holds_data() {
            let content = object.as_object().cloned().unwrap_or_default();
            self.put(&id, Wanted { publication: &publication, content, editions: Editions::new() })
                .await?;
        } else {
            self.apply_server_side(&id, object, publication.permanent).await?;
        }
        let body = self.notes().bodies.get(&id).cloned();
        let body = body.ok_or_else(|| {
            Halt::failed(reason::API_ERROR, format_args!("{id} was deleted as it was written"))
        })?;
        Ok((id, body))
    }

    async fn apply_server_side(
        &self,
        id: &ObjectId,
        mut object: Value,
        permanent: bool,
    ) -> Result<()> {
        let mut live = self.claim_child(id, false, permanent).await?;
        json::merge(&mut object, &json!({"apiVersion": null, "kind": null}));
        let mark = Managed {
            permanent,
            outlives: !permanent && self.notes().orphans,
            applied: text::short_hash(&object.to_string()),
            ..Managed::new(&self.job.id, id)
        };
        let ownership = json!({
            "annotations": {marks::MANAGED: json!(mark).to_string()},
            "ownerReferences": self.owner_references(id, &ObjectMeta::default(), permanent),
        });
        json::merge(&mut object["metadata"], &ownership);
        if live.as_ref().is_some_and(|live| json::satisfies(&live.value(), &object)) {
            return Ok(());
        }
        self.await_clock_tick()?;
        if let Some(body) = &live {
            // Dropping a count that only we own would reset it, just as an autoscaler takes over.
            let replicas = body.field("spec")["replicas"].clone();
            if replicas.is_number() && object["spec"].get("replicas").is_none() {
                json::merge(&mut object, &json!({"spec": {"replicas": replicas}}));
            }
            live = self.inherit_fields(id, body, &object).await?;
        }
        let applied = self.write_child(id, live.as_deref(), Write::Apply(object)).await?;
        match live.zip(applied).map(|(before, after)| json::diff(&before.value(), &after.value())) {
            None => self.changed(format_args!("create {id}")),
            Some(Some(mut change)) => {
                json::merge(&mut change, &json!({"metadata": {"generation": null}}));
                self.changed(format_args!("update {id}: {}", text::summary(json::paths(&change))));
            }
            Some(None) => {}
        }
        Ok(())
    }

    fn await_clock_tick(&self) -> Result<()> {
        let rotated = *self.memory::<LastRotation>().0.lock();
        match rotated
            .and_then(|at| CLOCK_TICK.checked_sub(at.elapsed()))
            .filter(|_| !self.is_plan())
        {
            Some(left) => {
                self.wake_after(left);
                Err(self.defer())
            }
            None => Ok(()),
        }
    }

    /// Before the first write to a child that another operator made, makes its fields ours.
    async fn inherit_fields(
        &self,
        id: &ObjectId,
        live: &Arc<Body>,
        wanted: &Value,
    ) -> Result<Option<Arc<Body>>> {
        if self.is_plan() || Managed::of(&live.meta(), id).is_some() {
            return Ok(Some(live.clone()));
        }
        let stored = self
            .engine
            .cluster
            .api
            .get_json(&id.path())
            .await
            .map_err(|error| error.into_halt(format_args!("read {id}")))?;
        let Some(managers) = stored.and_then(|stored| field_managers::inherited(&stored, wanted))
        else {
            return Ok(Some(live.clone()));
        };
        let write = Write::Merge {
            manager: BOOKKEEPER,
            patch: json!({"metadata": {"managedFields": managers}}),
        };
        self.write_child(id, Some(live), write)
            .await?
            .ok_or_else(|| self.unwritten(WriteError::Conflict))
            .map(Some)
    }

    fn has_adoption_labels(&self, meta: &ObjectMeta) -> bool {
        let has =
            |(key, value)| meta.labels.as_ref().and_then(|labels| labels.get(key)) == Some(value);
        self.notes().adoption_labels.as_ref().is_some_and(|labels| labels.iter().all(has))
    }

    /// Reads what stands under a child's name, and spares it from pruning.
    pub(super) async fn read_child(&self, id: &ObjectId) -> Result<Option<Arc<Body>>> {
        self.check_not_deferred()?;
        if !self.controller().owned.contains(&id.kind) {
            let message =
                format!("the controller must declare .owns::<{}>() to write {id}", id.kind.name);
            return Err(Halt::stalled(reason::INTERNAL_ERROR, message));
        }
        self.notes().children.insert(id.clone());
        self.read(id, Aspect::Output, None).await
    }

    /// Whether a mark's `owner` was an object of this kind and namespace that exists no more.
    pub(super) fn is_gone(&self, owner: &str) -> Result<bool> {
        let sibling = |name| ObjectId::new(self.job.id.kind, &self.job.id.namespace, name);
        match owner.strip_prefix(&sibling("").token()) {
            Some(name) => Ok(self.read_metadata(sibling(name), None)?.is_none()),
            None => Ok(false),
        }
    }

    /// Like [`read_child`](Self::read_child), and makes sure that this object may write it.
    pub(super) async fn claim_child(
        &self,
        id: &ObjectId,
        adopts: bool,
        permanent: bool,
    ) -> Result<Option<Arc<Body>>> {
        let live = self.read_child(id).await?;
        let adopts =
            adopts || live.as_ref().is_some_and(|live| self.has_adoption_labels(&live.meta()));
        let owner = match live.as_ref().map(|live| Ownership::on(id, &live.meta(), &self.job.id)) {
            Some(Ownership::Others(owner)) if adopts && self.is_gone(&owner)? => None,
            Some(Ownership::Others(owner)) => Some(format!("belongs to {owner}")),
            Some(Ownership::Unclaimed) if !adopts => Some("was not made by Bowline".to_owned()),
            _ => None,
        };
        if let Some(owner) = owner {
            let message = format!("{id} exists and {owner}; choose another name, or delete it");
            return Err(Halt::stalled(reason::TARGET_NOT_OWNED, message));
        }
        if !permanent && !self.can_refer_to_owner(id) {
            self.require_cleanup().await?;
        }
        if live.as_ref().is_some_and(|live| self.lacks_owner_reference(id, &live.meta(), permanent))
        {
            self.check_not_deleted_unseen().await?;
        }
        Ok(live)
    }

    fn wants_owner_reference(&self, child: &ObjectId, permanent: bool) -> bool {
        !permanent && !self.notes().orphans && self.can_refer_to_owner(child)
    }

    fn lacks_owner_reference(&self, child: &ObjectId, meta: &ObjectMeta, permanent: bool) -> bool {
        let uid = self.job.uid.to_string();
        self.wants_owner_reference(child, permanent)
            && meta.owner_references.iter().flatten().all(|owner| owner.uid != uid)
    }

    /// The garbage collector deletes a child at once whose owner reference leads to another namespace.
    pub(super) fn can_refer_to_owner(&self, child: &ObjectId) -> bool {
        self.job.id.namespace.is_empty() || self.job.id.namespace == child.namespace
    }

    /// A child's owner references as they should be, or null if it should have none.
    pub(super) fn owner_references(
        &self,
        child: &ObjectId,
        meta: &ObjectMeta,
        permanent: bool,
    ) -> Value {
        let (owner, uid) = (&self.job.id, self.job.uid.to_string());
        let wanted = self.wants_owner_reference(child, permanent);
        let mut references = meta.owner_references.clone().unwrap_or_default();
        references.retain(|reference| {
            let names_owner = reference.kind == owner.kind.name && *reference.name == *owner.name;
            !names_owner || (wanted && reference.uid == uid && reference.controller == Some(true))
        });
        if wanted && !references.iter().any(|reference| reference.uid == uid) {
            references.push(OwnerReference {
                api_version: owner.kind.api_version(),
                kind: owner.kind.name.clone(),
                name: owner.name.to_string(),
                uid,
                controller: Some(true),
                block_owner_deletion: None,
            });
        }
        json!((!references.is_empty()).then_some(references))
    }

    pub(crate) fn write_child<'a>(
        &'a self,
        id: &'a ObjectId,
        basis: Option<&'a Body>,
        write: Write,
    ) -> BoxFuture<'a, Result<Option<Arc<Body>>>> {
        Box::pin(async move {
            self.check_not_deferred()?;
            self.refuse_altered_again(id, basis, &write).await?;
            let written = self
                .engine
                .cluster
                .write(self.job.reader, id, basis, &write)
                .await
                .map_err(|error| self.unwritten(error))?;
            match &written {
                Some(body) => self.notes().bodies.insert(id.clone(), body.clone()),
                None => self.notes().bodies.remove(id),
            };
            if let Some(written) = written.as_ref().filter(|_| id.kind.holds_data()) {
                self.refuse_altered(id, &write, |field| written.field(field))?;
                if let Some(basis) = basis {
                    self.look_again_if_others_changed(basis, &write, written);
                }
            }
            Ok(written)
        })
    }

    /// All but the permanent ones.
    pub(crate) fn marked_children(&self, kind: Kind) -> Result<Vec<ObjectId>> {
        let query = Query::linked(kind, IndexKey::child_of(&self.job.id.token()));
        let found = self.engine.track(|tracker| tracker.find(self.job.reader, &query));
        found.map_err(|blocked| self.blocked(&blocked))
    }

    /// Deletes the children that this run did not ask for. They are found by their mark, so this
    /// also finds those from before a restart.
    pub(crate) async fn prune(&self, among: impl Fn(&ObjectId) -> bool + Sync) -> Result<()> {
        for kind in &self.controller().owned {
            for id in self.marked_children(*kind)? {
                if among(&id) && !self.notes().children.contains(&id) {
                    self.delete_child(&id).await?;
                }
            }
        }
        Ok(())
    }

    /// Takes a child out of the reach of pruning and of the garbage collector.
    pub(super) fn let_go<'a>(&'a self, id: &'a ObjectId) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let Some(live) = self.read(id, Aspect::Output, None).await? else { return Ok(()) };
            let (meta, mark) = (live.meta(), Managed::of(&live.meta(), id));
            if Ownership::on(id, &meta, &self.job.id) != Ownership::Ours
                || mark.as_ref().is_some_and(|mark| mark.permanent)
            {
                return Ok(());
            }
            let mark = Managed {
                permanent: true,
                outlives: false,
                ..mark.unwrap_or_else(|| Managed::new(&self.job.id, id))
            };
            let patch = json!({"metadata": {
                "annotations": {marks::MANAGED: json!(mark).to_string()},
                "ownerReferences": self.owner_references(id, &meta, true),
            }});
            self.write_child(id, Some(&live), Write::Merge { manager: BOOKKEEPER, patch }).await?;
            self.changed(format_args!("update {id}: metadata.ownerReferences"));
            Ok(())
        })
    }

    pub(super) fn delete_child<'a>(&'a self, id: &'a ObjectId) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let Some(live) = self.read(id, Aspect::Output, None).await? else { return Ok(()) };
            let meta = live.meta();
            if meta.deletion_timestamp.is_none()
                && Ownership::on(id, &meta, &self.job.id) == Ownership::Ours
            {
                self.write_child(id, Some(&live), Write::Delete).await?;
                self.changed(format_args!("delete {id}"));
            }
            Ok(())
        })
    }
}
