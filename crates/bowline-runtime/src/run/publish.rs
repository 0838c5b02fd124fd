//! Secrets and ConfigMaps that an object owns.
//!
//! They are created by POST and changed by a merge patch with explicit nulls. Server-side apply
//! would merge into a stranger's object, and would leave keys behind that others added.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use futures::future::BoxFuture;
use kube::api::ObjectMeta;
use parking_lot::Mutex;
use serde_json::{Map, Value, json};

use super::children::LastRotation;
use crate::{
    ChildrenExt, Cx, Data, Halt, Publication, Result, Target,
    cluster::write::{BOOKKEEPER, PUBLISHER, Write},
    json,
    model::{
        kind::{Kind, ObjectId},
        lineage::{Change, Editions, Lineage},
        marks,
        ownership::{Managed, Ownership},
    },
    reason, text,
    tracker::body::Body,
};

/// The fields that hold keys.
pub(super) const KEY_FIELDS: [&str; 2] = ["data", "binaryData"];

/// A Secret or ConfigMap as it should be.
pub(super) struct Wanted<'a> {
    pub(super) publication: &'a Publication,
    /// The fields beside the metadata.
    pub(super) content: Map<String, Value>,
    pub(super) editions: Editions,
}

/// # Publishing Secrets
impl Cx {
    /// Makes the Secret that `target` describes hold `data` and the templated keys, and returns its
    /// name. Nothing is written if it is already right, and it is repaired when it changes. A Secret
    /// that a successful run no longer publishes is deleted.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
    /// # #[kube(group = "example.com", version = "v1", kind = "Cache", namespaced, status = "CommonStatus")]
    /// # struct Spec { target: Target }
    /// async fn reconcile(cx: &Cx, cache: &Cache) -> Result<()> {
    ///     let password = cx.password("default").await?;
    ///     let data = Data::from_iter([("host", "cache"), ("password", password.expose())]);
    ///     cx.publish(&cache.spec.target, data).await?;
    ///     Ok(())
    /// }
    /// let controller = Controller::new(reconcile).owns::<Secret>();
    /// ```
    pub async fn publish(&self, target: &Target, data: Data) -> Result<String> {
        let publication = target.publication(&self.job.id.name);
        self.publish_as(&publication, self.render(target, data).await?).await?;
        Ok(publication.name)
    }

    pub(super) fn destination(&self, kind: Kind, publication: &Publication) -> Result<ObjectId> {
        let own = &*self.job.id.namespace;
        let namespace = publication.namespace.as_deref().unwrap_or(own);
        if namespace != own && !own.is_empty() && !self.is_trusted() {
            let fix =
                format!("use namespace {own}, or add {own} to the operator's --trusted-namespaces");
            return Err(Halt::stalled(
                reason::INVALID_SPEC,
                format_args!("the target lies in namespace {namespace}; {fix}"),
            ));
        }
        if kind.namespaced && namespace.is_empty() {
            let message = format!(
                "a cluster-scoped object must give the namespace of {} {}, and can keep no state",
                kind.name, publication.name
            );
            return Err(Halt::stalled(reason::INTERNAL_ERROR, message));
        }
        Ok(ObjectId::new(kind, namespace, &publication.name))
    }

    /// Returns whether anything was written.
    pub(super) async fn put(&self, id: &ObjectId, wanted: Wanted<'_>) -> Result<bool> {
        let live =
            self.claim_child(id, wanted.publication.adopts, wanted.publication.permanent).await?;
        self.put_over(id, wanted, live).await
    }

    /// Writes on the condition that the object is still `live`.
    pub(super) fn put_over<'a>(
        &'a self,
        id: &'a ObjectId,
        wanted: Wanted<'a>,
        live: Option<Arc<Body>>,
    ) -> BoxFuture<'a, Result<bool>> {
        Box::pin(async move {
            if wanted.editions.is_empty() {
                return self.write_if_different(id, wanted, live, None).await;
            }
            // A Secret that is deleted and published again has not changed for the Pods that use it, so
            // its lineage goes on.
            let last =
                self.shared((self.job.reader, id.clone()), Mutex::<Option<Arc<Body>>>::default);
            let predecessor = last.lock().clone();
            let wrote = self.write_if_different(id, wanted, live, predecessor).await?;
            let current = self.notes().bodies.get(id).cloned();
            *last.lock() = current;
            Ok(wrote)
        })
    }

    async fn write_if_different(
        &self,
        id: &ObjectId,
        wanted: Wanted<'_>,
        live: Option<Arc<Body>>,
        predecessor: Option<Arc<Body>>,
    ) -> Result<bool> {
        let publication = wanted.publication;
        let Some(live) = live else {
            let object = self.with_lineage(
                self.desired(id, &wanted, json!({}), &ObjectMeta::default()),
                &wanted.editions,
                predecessor.as_deref(),
            );
            let keys = text::summary(keys_of(&object));
            self.write_child(id, None, Write::Create(object)).await?;
            self.changed(format_args!("create {id} with keys {keys}"));
            return Ok(true);
        };

        let (current, meta) = (live.value(), live.meta());
        let mut object = self.desired(id, &wanted, current.clone(), &meta);
        let is_rotation = !Lineage::of(&meta).holds(&wanted.editions);
        // The time of the latest write stands for that of the latest edition, until the next write.
        if is_rotation || object != current {
            object = self.with_lineage(object, &wanted.editions, Some(&live));
        }
        let Some(patch) = json::diff(&current, &object) else { return Ok(false) };
        let keys = changed_keys(&current, &object);
        if publication.adopts
            && !publication.replaces
            && Managed::of(&meta, id).is_none()
            && Ownership::on(id, &meta, &self.job.id) == Ownership::Unclaimed
        {
            refuse_dropping(id, &(&keys_of(&current) - &keys_of(&object)))?;
        }
        let mut fields = json::paths(&patch);
        // A Secret that is right and that we already control is not written just to mark it.
        let only_the_mark = fields == [format!("metadata.annotations.{}", marks::MANAGED)];
        if only_the_mark && !publication.permanent && is_unmarked_child(&meta, id) {
            return Ok(false);
        }
        fields.retain(|path| is_worth_telling(path));
        if patch.get("type").is_some() || (current["immutable"] == true && !keys.is_empty()) {
            return self.replace(id, &live, object).await.map(|()| true);
        }
        // What changes no data must not look like a write of data, by which commands tell its age.
        let lineage =
            object["metadata"]["annotations"][marks::LINEAGE].as_str().map(Lineage::parse);
        let is_bookkeeping = is_rotation && fields.is_empty() && keys.is_empty();
        let manager = match lineage {
            Some(lineage) if is_bookkeeping && lineage.is_dated() => BOOKKEEPER,
            None if keys.is_empty() => BOOKKEEPER,
            _ => PUBLISHER,
        };
        self.write_child(id, Some(&live), Write::Merge { manager, patch }).await?;
        if is_rotation {
            *self.memory::<LastRotation>().0.lock() = Some(Instant::now());
        }
        match (keys.is_empty(), fields.is_empty()) {
            (false, _) => {
                self.changed(format_args!("update {id}: {}", key_changes(&current, &object)))
            }
            (true, false) => self.changed(format_args!("update {id}: {}", text::summary(fields))),
            (true, true) => self.changed(format_args!("update {id}: Bowline's own annotations")),
        }
        Ok(true)
    }

    /// The type of a Secret, and the data of an immutable one, change only by making it anew.
    async fn replace(&self, id: &ObjectId, live: &Body, mut object: Value) -> Result<()> {
        let meta = object["metadata"].take();
        object["metadata"] = json!({"labels": meta["labels"], "annotations": meta["annotations"], "ownerReferences": meta["ownerReferences"]});
        // The last good Secret must not go unless its successor will be accepted.
        self.engine.cluster.validate(id, object.clone()).await?;
        if self.write_child(id, Some(live), Write::Delete).await?.is_some() {
            return Err(Halt::waiting(
                reason::PROGRESSING,
                format_args!("{id} has to be replaced, and a finalizer holds it"),
            ));
        }
        self.write_child(id, None, Write::Create(object)).await?;
        self.changed(format_args!("replace {id}, which cannot be changed in place"));
        Ok(())
    }

    /// The whole object as it should be: the live `object`, with what others own left alone.
    fn desired(
        &self,
        id: &ObjectId,
        wanted: &Wanted<'_>,
        mut object: Value,
        meta: &ObjectMeta,
    ) -> Value {
        let publication = wanted.publication;
        let mut earlier = Managed::of(meta, id).unwrap_or_default();
        earlier.labels.extend(publication.former_labels.iter().cloned());
        earlier.annotations.extend(publication.former_annotations.iter().cloned());

        for field in KEY_FIELDS {
            let mut values = object[field]
                .as_object()
                .filter(|_| publication.keeps_other_keys)
                .cloned()
                .unwrap_or_default();
            values.retain(|key, _| !earlier.keys.contains(key));
            values.extend(
                wanted.content.get(field).and_then(Value::as_object).cloned().unwrap_or_default(),
            );
            object[field] = if values.is_empty() { Value::Null } else { values.into() };
        }
        object["type"] = wanted.content.get("type").cloned().unwrap_or_default();
        if publication.immutable {
            object["immutable"] = true.into();
        }

        let mark = Managed {
            permanent: publication.permanent,
            outlives: !publication.permanent && self.notes().orphans,
            labels: publication.labels.keys().cloned().collect(),
            annotations: publication.annotations.keys().cloned().collect(),
            keys: if publication.keeps_other_keys {
                keys_of(&Value::Object(wanted.content.clone()))
            } else {
                BTreeSet::new()
            },
            ..Managed::new(&self.job.id, id)
        };
        let mut annotations =
            overlay(meta.annotations.as_ref(), &earlier.annotations, &publication.annotations);
        annotations.remove(marks::CONTRIBUTORS);
        annotations.insert(marks::MANAGED.to_owned(), json!(mark).to_string());
        let labels = overlay(meta.labels.as_ref(), &earlier.labels, &publication.labels);
        object["metadata"]["labels"] = json!((!labels.is_empty()).then_some(labels));
        object["metadata"]["ownerReferences"] =
            self.owner_references(id, meta, publication.permanent);

        object["metadata"]["annotations"] = json!(annotations);
        publication.add_finalizers(&mut object, meta);
        json::without_nulls(object)
    }

    /// `object` with the lineage that it has as the successor of `earlier`.
    fn with_lineage(
        &self,
        mut object: Value,
        editions: &Editions,
        earlier: Option<&Body>,
    ) -> Value {
        if editions.is_empty() && object["metadata"]["annotations"].get(marks::LINEAGE).is_none() {
            return object;
        }
        let is_edited = self.notes().own.as_ref().is_some_and(|own| !own.observed);
        let change = earlier.map(|earlier| {
            let before = earlier.value();
            let keys = changed_keys(&before, &object);
            // A source that is renewed changes a value too, but puts no credential out of it.
            let mut overwritten = &keys & &keys_of(&before);
            overwritten.retain(|key| is_edited || object["data"].get(key).is_none());
            Change { keys, overwritten, written: earlier.published }
        });
        let lineage = earlier.map(|earlier| Lineage::of(&earlier.meta())).unwrap_or_default();
        let lineage = lineage.advance(editions, change.as_ref());
        let text = (!lineage.0.is_empty()).then(|| json!(lineage).to_string());
        let marks =
            json!({marks::LINEAGE: text, marks::REVOKED: lineage.is_revoked().then_some("true")});
        json::merge(&mut object["metadata"]["annotations"], &marks);
        object
    }
}

pub(super) fn secret_content(publication: &Publication, data: &Data) -> Map<String, Value> {
    if publication.is_config_map {
        let (mut texts, mut binary) = (Map::new(), data.to_base64());
        for (key, text) in data.keys().filter_map(|key| Some((key, data.text(key)?))) {
            binary.remove(key);
            texts.insert(key.to_owned(), text.into());
        }
        return KEY_FIELDS
            .map(str::to_owned)
            .into_iter()
            .zip([texts.into(), binary.into()])
            .collect();
    }
    let type_ = publication.type_.as_deref().unwrap_or("Opaque");
    Map::from_iter([
        ("type".to_owned(), type_.into()),
        ("data".to_owned(), data.to_base64().into()),
    ])
}

/// `live`, without the entries that we wrote `earlier`, and with the `wanted` ones.
pub(super) fn overlay(
    live: Option<&BTreeMap<String, String>>,
    earlier: &BTreeSet<String>,
    wanted: &BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    let others = live.into_iter().flatten().filter(|(key, _)| !earlier.contains(*key));
    others.chain(wanted).map(|(key, value)| (key.clone(), value.clone())).collect()
}

fn keys_of(object: &Value) -> BTreeSet<String> {
    KEY_FIELDS
        .iter()
        .filter_map(|field| object[field].as_object())
        .flat_map(|values| values.keys().cloned())
        .collect()
}

pub(super) fn changed_keys(before: &Value, after: &Value) -> BTreeSet<String> {
    let mut keys = &keys_of(before) | &keys_of(after);
    keys.retain(|key| KEY_FIELDS.iter().any(|field| before[field][key] != after[field][key]));
    keys
}

/// The keys that differ, and which of them come and go.
pub(super) fn key_changes(before: &Value, after: &Value) -> String {
    let (old, new) = (keys_of(before), keys_of(after));
    let mut text = format!("keys {}", text::summary(changed_keys(before, after)));
    for (word, keys) in [("added", &new - &old), ("removed", &old - &new)] {
        if !keys.is_empty() {
            text += &format!("; {word}: {}", text::summary(keys));
        }
    }
    text
}

fn refuse_dropping(id: &ObjectId, keys: &BTreeSet<String>) -> Result<()> {
    if keys.is_empty() {
        return Ok(());
    }
    let message = format!(
        "taking over {id} would erase its keys {}. Provide them too, choose another name, or remove them from it",
        text::summary(keys)
    );
    Err(Halt::stalled(reason::WOULD_DROP_KEYS, message))
}

fn is_worth_telling(path: &str) -> bool {
    ![marks::MANAGED, marks::LINEAGE, marks::REVOKED].iter().any(|mark| path.ends_with(mark))
}

fn is_unmarked_child(meta: &ObjectMeta, id: &ObjectId) -> bool {
    meta.owner_references.is_some() && Managed::of(meta, id).is_none()
}
