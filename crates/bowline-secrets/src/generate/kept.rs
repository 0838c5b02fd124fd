//! What was generated or rendered by chance, as the state Secret keeps it. It is stored before it is
//! published.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Not,
};

use bowline_rotation::Lifetime;
use bowline_runtime::{Cx, Existing, Halt, Result, marks};
use jiff::Timestamp;
use k8s_openapi::ByteString;
use kube::api::ObjectMeta;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{Generated, Loaded, Schedule, digest};
use crate::{
    Mode, Values, reason,
    sync::refresh::Refresh,
    values::template::{Earlier, Memo},
};

const KEY: &str = "own.generated";
/// A new value of any of these asks for new values.
const REQUESTS: [&str; 2] = [bowline_rotation::marks::ROTATE, bowline_rotation::marks::REVOKE];
/// And of these, as in External Secrets, unless the object is synced only once.
const FORCE_SYNC: [&str; 2] = ["force-sync", "external-secrets.io/force-sync"];

pub(crate) type Encoded = BTreeMap<String, ByteString>;

pub(crate) fn encoded(values: Values) -> Encoded {
    values.into_iter().map(|(key, value)| (key, ByteString(value))).collect()
}

pub(crate) fn decoded(values: &Encoded) -> Values {
    values.iter().map(|(key, value)| (key.clone(), value.0.clone())).collect()
}

/// Reads one key of the state Secret.
pub(crate) async fn read_state<T: DeserializeOwned + Default>(cx: &Cx, key: &str) -> Result<T> {
    let stored =
        cx.state().await?.get(key).map(serde_json::from_slice).transpose().map_err(|_| {
            Halt::stalled(
                reason::INVALID_SPEC,
                format_args!(
                    "the key {key:?} of its state Secret was edited; restore it, or remove that key"
                ),
            )
        })?;
    Ok(stored.unwrap_or_default())
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    generated: Vec<Record>,
    #[serde(skip_serializing_if = "Memo::is_empty")]
    rendered: Memo,
    /// The values of the annotations that have been seen. `None` before the first look.
    #[serde(skip_serializing_if = "Option::is_none")]
    requests: Option<BTreeMap<String, String>>,
    /// The Secret has yet to get these values, and the object would not sync again by itself.
    #[serde(skip_serializing_if = "Not::not")]
    unpublished: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Record {
    generator: String,
    rewrites: String,
    /// A digest of the generator's settings.
    settings: String,
    made: Timestamp,
    expires: Option<Timestamp>,
    /// `None` if they were published before there was a record.
    values: Option<Encoded>,
    /// The object's generation when the record was made.
    generation: Option<i64>,
    #[serde(skip)]
    index: usize,
}

impl Record {
    fn due(&self, schedule: &Schedule<'_>) -> Option<Timestamp> {
        let periodic =
            self.made.checked_add(schedule.refresh.interval()).ok().filter(|_| schedule.is_open);
        let halfway = self
            .expires
            .and_then(|end| self.made.checked_add(end.duration_since(self.made) / 2).ok());
        periodic.into_iter().chain(halfway).min()
    }
}

pub(crate) enum News {
    /// New values are asked for, or wait to be published.
    Values,
    /// What is published has to be recorded, before an edit makes that impossible.
    NoRecord,
}

#[derive(Default)]
pub(crate) struct Kept {
    wanted: Stored,
    saved: Stored,
}

impl Kept {
    /// An object that has no need of it does not look for a state Secret.
    pub(crate) async fn load(cx: &Cx, is_needed: bool) -> Result<Self> {
        let saved: Stored = if is_needed { read_state(cx, KEY).await? } else { Stored::default() };
        Ok(Self { wanted: saved.clone(), saved })
    }

    pub(crate) async fn store(&mut self, cx: &Cx) -> Result<()> {
        let text = |stored: &Stored| json!(stored).to_string();
        if self.wanted != self.saved && text(&self.wanted) != text(&self.saved) {
            cx.update_state(|state| state.insert(KEY, text(&self.wanted))).await?;
            self.saved = self.wanted.clone();
        }
        Ok(())
    }

    pub(crate) async fn published(&mut self, cx: &Cx) -> Result<()> {
        self.wanted.unpublished = false;
        self.store(cx).await
    }

    /// Says on the object when the first of the published values is due, and when it expires.
    pub(crate) fn report_lifetime(&self, cx: &Cx, schedule: &Schedule<'_>) {
        let records = &self.saved.generated;
        let text = |time: Option<Timestamp>| time.map(|time| format!("{time:.0}"));
        let lifetime = Lifetime {
            due: text(records.iter().filter_map(|it| it.due(schedule)).min()),
            expires: text(records.iter().filter_map(|it| it.expires).min()),
        };
        let json = (lifetime != Lifetime::default()).then(|| json!(lifetime).to_string());
        cx.report(move |draft| draft.annotate(bowline_rotation::marks::LIFETIME, json.as_deref()));
    }

    fn is_empty(&self) -> bool {
        self.saved.generated.is_empty()
    }

    /// Why an object at rest has to sync for the sake of its generators, if it has to.
    pub(crate) async fn news(
        cx: &Cx,
        generators: &[Loaded<'_>],
        schedule: &Schedule<'_>,
        is_published: bool,
    ) -> Result<Option<News>> {
        if !generators.iter().any(Loaded::is_kept) {
            return Ok(None);
        }
        let mut kept = Self::load(cx, true).await?;
        if kept.notice_requests(schedule) || kept.wanted.unpublished {
            return Ok(Some(News::Values));
        }
        if is_published && kept.is_empty() {
            return Ok(Some(News::NoRecord));
        }
        kept.store(cx).await.map(|()| None)
    }

    /// Whether an annotation has a new value. Those that are there at the first look are old.
    fn notice_requests(&mut self, schedule: &Schedule<'_>) -> bool {
        let is_first = self.wanted.requests.is_none();
        let (seen, mut is_asked) = (self.wanted.requests.get_or_insert_default(), false);
        for key in REQUESTS.into_iter().chain(FORCE_SYNC) {
            let value = schedule.meta.annotations.as_ref().and_then(|all| all.get(key));
            let Some(value) = marks::request(value.map(String::as_str)) else { continue };
            let is_new = seen.insert(key.to_owned(), value.to_owned()).as_deref() != Some(value);
            is_asked |= is_new && (schedule.refresh != Refresh::Once || REQUESTS.contains(&key));
        }
        is_asked && !is_first
    }

    /// `found` is the Secret of an earlier sync, which stands for a record if there is none.
    pub(crate) fn earlier(&self, found: Option<&Existing>) -> Earlier {
        Earlier::new(
            self.wanted.rendered.clone(),
            found.filter(|_| self.wanted.rendered.is_empty()),
        )
    }

    pub(crate) fn remember(&mut self, rendered: Memo) {
        self.wanted.rendered = rendered;
    }

    /// Adds the values of all generators but those with leases to `generated`, making them as needed.
    /// Returns the places of those that are published and not known.
    ///
    /// `published` is `None` if nothing is. Otherwise it says whether a generator that has no record
    /// may have had a part in that.
    pub(crate) async fn generate(
        &mut self,
        generators: &[Loaded<'_>],
        schedule: &Schedule<'_>,
        published: Option<bool>,
        generated: &mut Generated,
    ) -> Result<BTreeSet<usize>> {
        for generator in
            generators.iter().filter(|it| matches!(it.mode, Mode::Fixed | Mode::Followed))
        {
            generated.insert(generator.index, generator.make().await?.values);
        }
        let generators = Vec::from_iter(generators.iter().filter(|it| it.is_kept()));
        let is_asked = !generators.is_empty() && self.notice_requests(schedule);
        let records = assign(
            std::mem::take(&mut self.wanted.generated),
            &generators,
            schedule.refresh == Refresh::Once,
        );
        let mut unknown = BTreeSet::new();
        for (generator, record) in generators.into_iter().zip(records) {
            let is_due = is_asked
                || record
                    .as_ref()
                    .and_then(|it| it.due(schedule))
                    .is_some_and(|due| due <= Timestamp::now());
            let is_published = published.is_some_and(|may_be| may_be || record.is_some());
            let record = self.update(generator, record, schedule, is_due, is_published).await?;
            record.due(schedule).inspect(|due| generator.cx.wake_at(*due));
            match &record.values {
                Some(values) => _ = generated.insert(generator.index, decoded(values)),
                None => _ = unknown.insert(generator.index),
            }
            self.wanted.generated.push(record);
        }
        Ok(unknown)
    }

    async fn update(
        &mut self,
        generator: &Loaded<'_>,
        earlier: Option<Record>,
        schedule: &Schedule<'_>,
        is_due: bool,
        is_published: bool,
    ) -> Result<Record> {
        let mut record = Record {
            generator: generator.reference.to_string(),
            rewrites: generator.rewrites.clone(),
            settings: digest(generator.settings()),
            made: Timestamp::now(),
            expires: None,
            values: None,
            generation: schedule.meta.generation,
            index: generator.index,
        };
        let is_random = generator.mode == Mode::Random;
        let is_changed = earlier.as_ref().is_some_and(|it| it.settings != record.settings);
        if !is_due && (is_random || !is_changed) {
            if let Some(Record { made, expires, values, generation, .. }) = earlier {
                record = Record { made, expires, values, generation, ..record };
            }
            match &mut record.values {
                // New settings may name further keys. The others keep their values until they are due.
                Some(values) if is_changed => {
                    let added = encoded(generator.make().await?.values).into_iter();
                    added.for_each(|(key, value)| _ = values.entry(key).or_insert(value));
                    return Ok(record);
                }
                Some(_) => return Ok(record),
                None if is_random && is_published => return Ok(record),
                None => {}
            }
        }
        let made = generator.make().await?;
        self.wanted.unpublished |= is_published && !matches!(schedule.refresh, Refresh::Every(_));
        Ok(Record {
            made: Timestamp::now(),
            expires: made.expires,
            values: Some(encoded(made.values)),
            ..record
        })
    }

    /// Another operator has synced since, and may have made new values.
    pub(crate) fn forget_values(&mut self) {
        self.wanted.generated.clear();
    }

    /// Takes in values that were found in the Secret.
    pub(crate) fn learn(&mut self, found: &Generated) {
        for record in &mut self.wanted.generated {
            record.values = found.get(&record.index).cloned().map(encoded).or(record.values.take());
        }
    }

    /// What was made from a value that is not known cannot be made anew.
    pub(crate) fn refuse_edit_since_found(&self, meta: &ObjectMeta) -> Result<()> {
        if self
            .wanted
            .generated
            .iter()
            .all(|record| record.values.is_some() || record.generation == meta.generation)
        {
            return Ok(());
        }
        Err(value_unknown())
    }
}

pub(crate) fn value_unknown() -> Halt {
    Halt::stalled(
        reason::VALUE_UNKNOWN,
        "the edit cannot be applied, since a generated value was published before Bowline had a record of it. What is published stays as it is. To make a new value, give the annotation bowline.dev/rotate a new value",
    )
}

/// Gives each generator its record. One keeps it when entries move or its rewrites are edited, and
/// under `is_once` also when it names another generator.
fn assign(
    mut records: Vec<Record>,
    generators: &[&Loaded<'_>],
    is_once: bool,
) -> Vec<Option<Record>> {
    let mut assigned = vec![None; generators.len()];
    for (by_name, by_rewrites) in
        [(true, true), (true, false), (false, true)].into_iter().take(2 + usize::from(is_once))
    {
        for (slot, generator) in
            assigned.iter_mut().zip(generators).filter(|(slot, _)| slot.is_none())
        {
            let name = generator.reference.to_string();
            let fits = |it: &Record| {
                (!by_name || it.generator == name)
                    && (!by_rewrites || it.rewrites == generator.rewrites)
            };
            *slot = records.iter().position(fits).map(|place| records.remove(place));
        }
    }
    assigned
}
