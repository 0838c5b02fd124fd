//! Which fields a person has asked for, by an edit or by enforcing the spec.
//!
//! A request is stored before anything is sent for it, and lasts until Aiven shows the field. Where
//! there is no record, nothing counts as asked for.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_runtime::{Cx, Digester, Halt, Result};
use parking_lot::Mutex;
use serde_json::json;

use super::record::{self, Record, SECRET_ANNOTATIONS, SECRET_LABELS, Stage, Values};
use crate::{
    drift::{self, EXISTENCE, Fields},
    kind::AnyObject,
    marks, reason,
    resource::SETTLES_WITHIN,
};

/// Half of what Kubernetes allows for all annotations of an object.
const MAX_RECORD_BYTES: usize = 128 << 10;

/// Names the latest request: the generation, the value that enforced it, and what it takes from Secrets.
type Request = (i64, Option<String>, BTreeMap<String, String>);

#[derive(Default)]
struct Memory {
    /// The object as this process first saw it, for as long as it has no record.
    first: Option<Record>,
    /// The stored record without its requests, for an object that is replaced and so loses it.
    last: Option<Record>,
    /// The request whose unreadable options were sent.
    sent_for: Option<Request>,
    /// Until then a read may predate a write for the spec before this one.
    lags_until: Option<Instant>,
    /// The resources that were read anew since the latest request, and what that was.
    confirmed: BTreeSet<String>,
    confirmed_for: Request,
}

#[derive(Default)]
struct Draft {
    record: Record,
    /// What needs no write: the stored record, or what an object of an earlier release implies.
    clean: Option<Record>,
    /// The object has no annotation, and needs none while its record has no fields.
    is_optional: bool,
}

/// One run's view of the [`Record`]. The default, for a deletion, stores nothing.
#[derive(Default)]
pub(crate) struct Edits {
    draft: Option<Mutex<Draft>>,
    memory: Arc<Mutex<Memory>>,
}

impl Edits {
    /// `identity` is `None` for a spec that cannot be read.
    pub(super) async fn open(
        cx: &Cx,
        kind: &str,
        object: &AnyObject,
        identity: Option<&str>,
    ) -> Result<Self> {
        let memory = cx.memory::<Mutex<Memory>>();
        let enforce = marks::request_to_enforce(object).map(str::to_owned);
        let mut present = Record {
            generation: object.generation(),
            processed: object.processed(),
            stage: record::stage_by_marks(object),
            enforce: enforce.clone(),
            fields: digests(cx, record::fields_of(kind, &object.spec)).await?,
            ..Record::default()
        };
        let annotation = object.annotation(marks::APPLIED);
        let stored: Option<Record> = annotation.and_then(|text| serde_json::from_str(text).ok());
        let claim = object.annotation(marks::CLAIM);
        if claim.is_none() && object.processed().is_some() {
            // On an object that aiven-operator left, the annotation is there for Bowline to act on.
            present.enforce = stored.as_ref().and_then(|stored| stored.enforce.clone());
        }

        let is_copy = claim.zip(identity).is_some_and(|(claim, identity)| claim != identity);
        let has_record = stored.as_ref().is_some_and(|stored| !stored.is_rolled_back(object));
        let last = memory.lock().last.clone();
        let (earlier, clean) = match (stored, last) {
            _ if is_copy => (Record { stage: Stage::New, ..present.clone() }, None),
            (Some(stored), last) => {
                memory.lock().first = None;
                let earlier = if stored.is_outdated(object) {
                    &present
                } else if stored.is_rolled_back(object) {
                    last.as_ref().unwrap_or(&present)
                } else {
                    &stored
                };
                (earlier.clone(), Some(stored))
            }
            (None, Some(last)) => (last, None),
            (None, None) => {
                let first = memory.lock().first.get_or_insert_with(|| present.clone()).clone();
                // An upgrade writes nothing: the record goes along with the next change.
                let was_served = object.annotation(bowline_runtime::marks::SOURCES).is_some();
                (first.clone(), was_served.then_some(first))
            }
        };

        let mut record = Record { generation: present.generation, enforce, ..earlier.clone() };
        // Within one generation, only the defaults of another CRD can differ.
        if earlier.generation != present.generation {
            let all = earlier.fields.keys().chain(present.fields.keys());
            let is_edited =
                |it: &&String| record::differ(earlier.fields.get(*it), present.fields.get(*it));
            // Removing a drifted field gives way to Aiven's value, which is not the spec's to clear.
            let gives_way = |it: &&String| {
                earlier.drifted.contains(*it)
                    && !drift::starts_migration(it)
                    && !record::is_spelled_out(&object.spec, it)
            };
            let edited: Fields =
                all.filter(is_edited).filter(|it| !gives_way(it)).cloned().collect();
            if !edited.is_disjoint(&earlier.asked) {
                memory.lock().lags_until = Some(Instant::now() + SETTLES_WITHIN);
            }
            record.asked.extend(edited);
        }
        record.fields = present.fields;
        if !has_record && !is_copy && present.stage > record.stage {
            record.stage = present.stage;
        }
        if record.enforce.is_some() && record.enforce != earlier.enforce {
            record.asked.insert(EXISTENCE.to_owned());
            if object.annotation(marks::MANAGEMENT_POLICY) != Some("CreateOnly") {
                let fields = record.fields.keys().filter(|field| !drift::starts_migration(field));
                record.asked.extend(fields.cloned());
            }
        }
        if has_record {
            memory.lock().last = Some(Record { asked: Fields::new(), ..record.clone() });
        }
        let is_optional = annotation.is_none() && drift::is_all_harmless(kind);
        Ok(Self { draft: Some(Mutex::new(Draft { record, clean, is_optional })), memory })
    }

    fn with<T: Default>(&self, act: impl FnOnce(&mut Draft) -> T) -> T {
        self.draft.as_ref().map(|draft| act(&mut draft.lock())).unwrap_or_default()
    }

    pub(crate) fn asked(&self) -> Fields {
        self.with(|draft| draft.record.asked.clone())
    }

    /// The fields that the spec had, and that an edit has removed or emptied.
    pub(crate) fn cleared(&self) -> Fields {
        self.with(|Draft { record, .. }| {
            record
                .asked
                .iter()
                .filter(|field| !record.fields.contains_key(*field))
                .cloned()
                .collect()
        })
    }

    /// What to send for a field that is left alone unless it is `set`: an edit that removes it empties it.
    pub(crate) fn or_emptied<T: Default>(&self, field: &str, set: Option<T>) -> Option<T> {
        set.or_else(|| self.cleared().contains(field).then(T::default))
    }

    pub(crate) fn ask(&self, fields: Fields) {
        self.with(|draft| draft.record.asked.extend(fields));
    }

    /// Ends the requests for some fields, and returns those.
    pub(crate) fn settle(&self, is_meant: &dyn Fn(&str) -> bool) -> Fields {
        self.with(|Draft { record, .. }| {
            let (settled, left) =
                std::mem::take(&mut record.asked).into_iter().partition(|it| is_meant(it));
            record.asked = left;
            settled
        })
    }

    /// Treats a change of what these fields take from Secrets as an edit of them.
    pub(crate) async fn follow(&self, cx: &Cx, inputs: Values<'_>) -> Result<()> {
        let digester = if inputs.is_empty() { None } else { digester(cx).await? };
        let keyed = |(field, value)| (field, record::keyed_digest(digester, value));
        let inputs: BTreeMap<String, String> = inputs.into_iter().map(keyed).collect();
        if let Some(first) = self.memory.lock().first.as_mut().filter(|it| it.inputs.is_empty()) {
            first.inputs.clone_from(&inputs);
            self.with(|draft| draft.clean.iter_mut().for_each(|it| it.inputs.clone_from(&inputs)));
        }
        self.with(|Draft { record, .. }| {
            let changed = (record.inputs.iter()).filter(|(field, was)| {
                inputs.contains_key(*field) && record::differ(Some(was), inputs.get(*field))
            });
            record.asked.extend(changed.map(|(field, _)| field.clone()));
            record.inputs = inputs;
        });
        Ok(())
    }

    pub(super) fn stage(&self) -> Stage {
        self.with(|draft| draft.record.stage)
    }

    fn request(&self) -> Request {
        self.with(|Draft { record, .. }| {
            (record.generation, record.enforce.clone(), record.inputs.clone())
        })
    }

    /// Whether what no read shows was sent since the latest request.
    pub(super) fn is_sent(&self) -> bool {
        let request = self.request();
        self.memory.lock().sent_for == Some(request)
    }

    pub(super) fn sent(&self) {
        let request = self.request();
        self.memory.lock().sent_for = Some(request);
    }

    /// For how long a read that shows the spec may only predate a write for the spec before.
    pub(super) fn lag(&self) -> Option<Duration> {
        self.memory.lock().lags_until?.checked_duration_since(Instant::now())
    }

    /// Whether `resource` was read anew since the latest request.
    pub(super) fn is_confirmed(&self, resource: &str) -> bool {
        let request = self.request();
        let mut memory = self.memory.lock();
        if memory.confirmed_for != request {
            (memory.confirmed_for, memory.confirmed) = (request, BTreeSet::new());
        }
        memory.confirmed.contains(resource)
    }

    pub(super) fn confirm(&self, resource: String) {
        self.memory.lock().confirmed.insert(resource);
    }

    /// The resource is there, and these fields are as the spec has them.
    pub(super) fn found(&self, agreed: &Fields) {
        self.settle(&|field| field == EXISTENCE || agreed.contains(field));
        self.with(|Draft { record, .. }| {
            if record.stage == Stage::New {
                record.stage = Stage::Found;
            }
        });
    }

    /// The run has succeeded. If its policy let it repair, nothing is left to ask for.
    pub(super) fn served(&self, has_repaired: bool) {
        let is_of_secret =
            |it: &str| it.starts_with(SECRET_LABELS) || it.starts_with(SECRET_ANNOTATIONS);
        self.settle(&|field| has_repaired || is_of_secret(field));
        self.with(|Draft { record, .. }| {
            (record.stage, record.processed) = (Stage::Served, Some(record.generation));
        });
    }

    pub(super) fn left(&self, drifted: Fields) {
        self.with(|draft| draft.record.drifted = drifted);
    }

    /// The object is written anyway, so one of an earlier release gets its record.
    pub(super) fn store_anyway(&self) {
        self.with(|draft| draft.clean = None);
    }

    /// The annotation's next value, if it needs one. It counts as stored from then on.
    pub(super) fn take_annotation(&self) -> Result<Option<String>> {
        let text = self.with(|Draft { record, clean, is_optional }| {
            let is_needless = *is_optional && record.fields.is_empty() && record.asked.is_empty();
            (!is_needless && clean.as_ref() != Some(record)).then(|| {
                (*clean, *is_optional) = (Some(record.clone()), false);
                json!(record).to_string()
            })
        });
        if text.as_ref().is_some_and(|text| text.len() > MAX_RECORD_BYTES) {
            self.store_anyway();
            let message = format_args!(
                "the names of the spec's options take more than {} KiB to record; use fewer",
                MAX_RECORD_BYTES >> 10
            );
            return Err(Halt::stalled(reason::TOO_LARGE, message));
        }
        Ok(text)
    }
}

async fn digests(cx: &Cx, values: Values<'_>) -> Result<BTreeMap<String, String>> {
    let mut digests = BTreeMap::new();
    for (field, value) in values {
        let digest = if drift::is_showable(&field, value) {
            record::plain_digest(value)
        } else {
            record::keyed_digest(digester(cx).await?, value)
        };
        digests.insert(field, digest);
    }
    Ok(digests)
}

/// Whoever runs a plan may have no right to the key.
async fn digester(cx: &Cx) -> Result<Option<&Digester>> {
    match cx.digester().await {
        Err(halt) if cx.is_plan() && !halt.is_deferred() => Ok(None),
        digester => digester.map(Some),
    }
}
