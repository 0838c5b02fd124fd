//! Finer control over children than publishing and applying give.

use std::collections::{BTreeMap, BTreeSet};

use futures::future::BoxFuture;
use k8s_openapi::api::core::v1::ConfigMap;
use serde::Serialize;
use serde_json::json;

use crate::{
    Cx, Data, Halt, Object, Publication, Ref, Result, Secret, Target, json,
    model::{
        kind::{Kind, ObjectId},
        lineage::{Editions, Lineage},
        ownership::{Contribution, Managed, Ownership},
    },
    reason,
    run::publish::{Wanted, secret_content},
    tracker::{flow::Through, graph::Aspect},
};

/// What stands under the name of a [`Publication`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Existing {
    /// Its keys and values.
    pub data: Data,
    /// Its labels.
    pub labels: BTreeMap<String, String>,
    /// Its annotations.
    pub annotations: BTreeMap<String, String>,
    /// Whether this object owns it.
    pub owned: bool,
    /// Whether any object has published it or contributed to it, also one that is gone.
    pub was_published: bool,
    /// Whether it has an owner reference, to this object or to another.
    pub has_owner_reference: bool,
    /// Its type, such as `Opaque`.
    pub type_: String,
    /// Whether its data can no longer change.
    pub immutable: bool,
    /// The keys that this object has contributed, if it is [contributing](Publication::contributing).
    pub contributed: BTreeSet<String>,
    /// The [edition](crate::CredentialsExt::issue) of this object's credential that it holds.
    pub edition: Option<u64>,
}

/// Gives [`Cx`] more say over who owns a child, and when it goes.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait ChildrenExt {
    /// Like [`publish`](Cx::publish), with more say over ownership.
    async fn publish_as(&self, publication: &Publication, data: Data) -> Result<()>;

    /// Halts as publishing would for a name that is taken or data that does not fit, and writes nothing.
    async fn check_publishable(&self, publication: &Publication, data: &Data) -> Result<()>;

    /// Halts as [`apply`](Cx::apply) would for a name that is taken or a new child that the API
    /// server refuses, and writes nothing.
    async fn check_appliable<K: Object + Serialize>(&self, child: &K) -> Result<()>;

    /// What [`publish`](Cx::publish) would publish for `data`: its keys and the templated ones.
    async fn render(&self, target: &Target, data: Data) -> Result<Data>;

    /// Reads the Secret that a publication would replace, whoever owns it.
    async fn existing(&self, publication: &Publication) -> Result<Option<Existing>>;

    /// Stalls with `Cycle` if this Secret feeds what the run has read so far, directly or through
    /// other objects. Call it after the reads and before judging them: the members of a cycle wait
    /// for each other's output, which would otherwise look like a missing source.
    fn refuse_cycle(&self, publication: &Publication) -> Result<()>;

    /// These Secrets of the object's namespace, and all there that Bowline writes from them.
    fn with_derived(&self, secrets: &[String]) -> Result<BTreeSet<String>>;

    /// Gives the object its finalizer now, under [`always_protects`](crate::Controller::always_protects).
    async fn needs_cleanup(&self) -> Result<()>;

    /// [Protects](Cx::protect) the state Secret, for a cleanup that needs it when the whole
    /// namespace is deleted. The run must have read the [state](Cx::state).
    async fn protect_state(&self) -> Result<()>;

    /// Spares a child from pruning without writing it.
    fn keep<K: Object>(&self, name: &str);

    /// Spares all children in a namespace from pruning, for an object that has some in many.
    fn keep_within(&self, namespace: &str);

    /// This object's children of a kind, but for the permanent ones.
    fn children<K: Object>(&self) -> Result<Vec<Ref<K>>>;

    /// Makes the child of this name [permanent](Publication::permanent) if this object owns it,
    /// and changes nothing else of it.
    async fn make_permanent<K: Object>(&self, name: &str) -> Result<()>;

    /// Has the children that the run writes from here on, and the state, outlive the object, so that
    /// one of the same name comes back to them. Call it in the cleanup too.
    fn orphan_children(&self);

    /// Deletes the child of this name if this object owns it. Pruning does that by itself, but for
    /// a child that is permanent, or that was taken over and never needed a write.
    async fn discard<K: Object>(&self, name: &str) -> Result<()>;

    /// For the rest of this run, takes over any child that nobody controls and that has all these
    /// labels, as `kubectl delete --cascade=orphan` or a restore leaves it.
    fn adopt_labelled(&self, labels: BTreeMap<String, String>);
}

impl ChildrenExt for Cx {
    async fn publish_as(&self, publication: &Publication, data: Data) -> Result<()> {
        self.write_secret(publication, data).await
    }

    async fn check_publishable(&self, publication: &Publication, data: &Data) -> Result<()> {
        publication.check(data)?;
        let id = self.destination(publication.kind(), publication)?;
        self.claim_child(&id, publication.adopts, true).await.map(drop)
    }

    async fn check_appliable<K: Object + Serialize>(&self, child: &K) -> Result<()> {
        let (kind, meta) = (Kind::of::<K>(), child.meta());
        let name = meta.name.clone().unwrap_or_default();
        let place = Publication { namespace: meta.namespace.clone(), ..Publication::new(name) };
        let id = self.destination(kind, &place)?;
        if self.claim_child(&id, false, true).await?.is_none() {
            self.engine.cluster.validate(&id, json::without_nulls(json!(child))).await?;
        }
        Ok(())
    }

    async fn render(&self, target: &Target, data: Data) -> Result<Data> {
        if target.template.is_empty() {
            return target.render(data);
        }
        let target = target.clone();
        self.compute(move || target.render(data)).await
    }

    async fn existing(&self, publication: &Publication) -> Result<Option<Existing>> {
        let id = self.destination(publication.kind(), publication)?;
        let Some(body) = self.read(&id, Aspect::Output, None).await? else { return Ok(None) };
        let Secret { metadata, data, type_ } = if publication.is_config_map {
            let data = body.decode::<ConfigMap>(&id)?.into();
            Secret { metadata: body.meta(), data, type_: String::new() }
        } else {
            body.decode(&id)?
        };
        let owned = Ownership::on(&id, &metadata, &self.job.id) == Ownership::Ours;
        let mut contributions = Contribution::all(&metadata);
        let was_published = !contributions.is_empty() || Managed::of(&metadata, &id).is_some();
        let contribution = contributions.remove(&self.job.id.token());
        Ok(Some(Existing {
            edition: Lineage::of(&metadata).edition_from(&self.job.uid.to_string()),
            data,
            has_owner_reference: metadata.owner_references.is_some_and(|all| !all.is_empty()),
            annotations: metadata.annotations.unwrap_or_default(),
            labels: metadata.labels.unwrap_or_default(),
            owned,
            was_published,
            type_,
            immutable: body.json.outline().contains(r#""immutable":true"#)
                && body.field("immutable") == true,
            contributed: contribution.unwrap_or_default().keys,
        }))
    }

    fn refuse_cycle(&self, publication: &Publication) -> Result<()> {
        let id = self.destination(publication.kind(), publication)?;
        let cycle = self.engine.track(|tracker| {
            tracker.read(self.job.reader, &id, Aspect::Output, None)?;
            Ok(tracker.cycle_through(self.job.reader))
        });
        let Some(chain) = cycle.map_err(|blocked| self.blocked(&blocked))? else {
            // After a restart, a cycle shows only once all its members have read their sources.
            let was_in_cycle = self.had_reason(reason::CYCLE);
            let too_early =
                was_in_cycle && !self.engine.track(|tracker| tracker.all_have_read(&self.job));
            return if too_early { Err(self.defer()) } else { Ok(()) };
        };
        let chain: Vec<String> =
            chain.iter().chain([&self.job.id]).map(ObjectId::to_string).collect();
        let message = format!(
            "it feeds itself: {}; take one of these Secrets out of the sources",
            chain.join(" -> ")
        );
        Err(Halt::stalled(reason::CYCLE, message))
    }

    fn with_derived(&self, secrets: &[String]) -> Result<BTreeSet<String>> {
        let namespace = &self.job.id.namespace;
        let mut all = secrets
            .iter()
            .map(|name| ObjectId::new(Kind::of::<Secret>(), namespace, name))
            .collect();
        if !self
            .engine
            .track(|tracker| tracker.add_downstream(&self.job, &mut all, Through::AnyRead))
        {
            return Err(self.defer());
        }
        Ok(all
            .iter()
            .filter(|id| id.namespace == *namespace)
            .map(|id| id.name.to_string())
            .collect())
    }

    async fn needs_cleanup(&self) -> Result<()> {
        self.require_cleanup().await
    }

    async fn protect_state(&self) -> Result<()> {
        let id = self.destination(Kind::of::<Secret>(), &self.state_publication())?;
        let exists = self.notes().bodies.contains_key(&id);
        if exists && !self.is_plan() { self.protect_boxed(id).await } else { Ok(()) }
    }

    fn keep<K: Object>(&self, name: &str) {
        self.notes().children.insert(ObjectId::new(Kind::of::<K>(), &self.job.id.namespace, name));
    }

    fn keep_within(&self, namespace: &str) {
        self.notes().spared_namespaces.insert(namespace.to_owned());
    }

    fn children<K: Object>(&self) -> Result<Vec<Ref<K>>> {
        let all = self.marked_children(Kind::of::<K>())?;
        Ok(all.iter().map(|id| Ref::new(&*id.name, Some(&id.namespace))).collect())
    }

    async fn make_permanent<K: Object>(&self, name: &str) -> Result<()> {
        self.let_go(&ObjectId::new(Kind::of::<K>(), &self.job.id.namespace, name)).await
    }

    fn orphan_children(&self) {
        self.notes().orphans = true;
    }

    async fn discard<K: Object>(&self, name: &str) -> Result<()> {
        self.delete_child(&ObjectId::new(Kind::of::<K>(), &self.job.id.namespace, name)).await
    }

    fn adopt_labelled(&self, labels: BTreeMap<String, String>) {
        self.notes().adoption_labels = Some(labels).filter(|labels| !labels.is_empty());
    }
}

impl Cx {
    fn write_secret<'a>(
        &'a self,
        publication: &'a Publication,
        data: Data,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            publication.check(&data)?;
            let id = self.destination(publication.kind(), publication)?;
            let editions = if publication.without_lineage {
                Editions::new()
            } else {
                self.notes().editions.clone()
            };
            let written = if publication.contributes {
                self.contribute(&id, publication, &data).await?
            } else {
                let content = secret_content(publication, &data);
                self.put(&id, Wanted { publication, content, editions }).await?
            };
            if written {
                self.engine.metrics.propagated(self.job.since.elapsed());
            }
            Ok(())
        })
    }
}
