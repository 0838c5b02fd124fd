//! The one place where the end of a run becomes a status, an event, a log line and a metric.

use std::{collections::BTreeMap, sync::Arc};

use futures::future::BoxFuture;
use serde::Deserialize;
use serde_json::{Value, json};

use super::life_cycle::Done;
use crate::{
    Cx, DRIFTED, Halt, HaltKind, Result, SourceStatus, StatusDraft, Verdict,
    cluster::write::{BOOKKEEPER, Write, WriteError},
    json, kstatus, reason,
    tracker::{body::Body, entry::fingerprint},
};

/// How often a write is redone on a newer version of the object, before the run is retried.
pub(crate) const ATTEMPTS: usize = 5;

impl Cx {
    pub(super) async fn conclude(&self, outcome: &Result<Done>) -> Result<()> {
        if matches!(outcome, Ok(Done::NotOurs)) {
            self.engine.metrics.forget(self.job.reader);
            return Ok(());
        }
        let halt = outcome.as_ref().err();
        let gauges = std::mem::take(&mut self.notes().gauges);
        let is_news = self.engine.metrics.concluded(&self.job, halt, gauges);
        if let Some(plan) = &self.engine.plan {
            plan.lock().concluded(&self.job, halt);
        }
        let has_status = self.notes().own.is_some();
        if !has_status {
            // With no status to compare with, only this process knows what it has said.
            if let Some(halt) = halt.filter(|_| is_news) {
                self.announce(halt).await;
            }
            return Ok(());
        }
        if matches!(outcome, Ok(Done::Silent)) {
            return Ok(());
        }

        let (edits, sources, deleting, changed) = {
            let mut notes = self.notes();
            let sources: Vec<SourceStatus> =
                std::mem::take(&mut notes.sources).into_iter().collect();
            (std::mem::take(&mut notes.status_edits), sources, notes.deleting, notes.changed)
        };
        let verdict =
            Verdict { halt, generation: self.generation(), deleting, changed, sources: &sources };
        let earlier = self.notes().own.clone();
        let fields = match outcome {
            Ok(Done::Reconciled(fields)) => fields.as_object(),
            _ => None,
        };
        // Most runs end as the last did, and building a status only to compare it is costly.
        let is_plain = halt.is_none() && edits.is_empty() && self.controller().dialect.is_none();
        let basis = |own: &Body| fingerprint((own.version, verdict.generation, fields, &sources));
        let has_reported = |own: Arc<Body>| {
            self.engine.track(|tracker| tracker.has_reported(self.job.reader, basis(&own)))
        };
        if is_plain && self.latest_own().is_some_and(has_reported) {
            return Ok(());
        }
        self.save_status(|status| {
            if let Some(fields) = fields {
                status.replace_fields(fields);
            }
            edits.iter().for_each(|edit| edit(status));
            match &self.controller().dialect {
                Some(dialect) => dialect(&verdict, status),
                None => kstatus(&verdict, status),
            }
            if let Some(plan) = &self.engine.plan {
                let drifted = status.condition(DRIFTED).filter(|it| it.status == "True");
                plan.lock().drifted(&self.job, drifted.map(|condition| condition.message));
            }
            self.sign_status(status);
        })
        .await?;

        let later = self.notes().own.clone();
        if let Some(own) = later.as_ref().filter(|_| is_plain) {
            self.engine.track(|tracker| tracker.set_reported(self.job.reader, basis(own)));
        }
        if earlier.as_ref().map(|own| own.version) == later.as_ref().map(|own| own.version) {
            return Ok(());
        }
        let [before, after] = [earlier, later].map(|own| readiness(&*own?));
        match halt {
            _ if before == after => {}
            Some(halt) => self.announce(halt).await,
            None if before.is_some_and(|ready| ready.status != "True") => {
                self.event(reason::RECONCILED, "Ready").await
            }
            None => {}
        }
        Ok(())
    }

    async fn announce(&self, halt: &Halt) {
        let expected = halt.kind() == HaltKind::Waiting
            && matches!(halt.reason(), reason::PROGRESSING | reason::PAUSED);
        if expected {
            self.event(halt.reason(), halt.message()).await
        } else {
            self.warn(halt.reason(), halt.message()).await
        }
    }

    /// Whether the `Ready` condition that the object has stored gives this reason.
    pub(crate) fn had_reason(&self, reason: &str) -> bool {
        let own = self.notes().own.clone();
        own.filter(|own| own.json.outline().contains(reason))
            .and_then(|own| readiness(&own))
            .is_some_and(|ready| ready.reason == reason)
    }

    fn draft(&self, own: &Body) -> StatusDraft {
        let fields = if let Value::Object(fields) = own.field("status") {
            fields
        } else {
            serde_json::Map::new()
        };
        StatusDraft::new(fields, own.meta().annotations.unwrap_or_default(), self.generation())
    }

    /// Writes a change to the status now, for what must be stored before the run goes on.
    /// `edit` may be called more than once.
    pub async fn save_status(&self, edit: impl Fn(&mut StatusDraft) + Sync) -> Result<()> {
        self.save_status_boxed(&edit).await
    }

    fn save_status_boxed<'a>(
        &'a self,
        edit: &'a (dyn Fn(&mut StatusDraft) + Sync),
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(self.write_status(edit))
    }

    async fn write_status(&self, edit: &(dyn Fn(&mut StatusDraft) + Sync)) -> Result<()> {
        let id = &self.job.id;
        for _ in 0..ATTEMPTS {
            let Some(own) = self.latest_own() else { return Ok(()) };
            let mut draft = self.draft(&own);
            let (fields, annotations) =
                (Value::Object(draft.fields.clone()), draft.annotations.clone());
            edit(&mut draft);
            if draft.leaves_annotations {
                draft.annotations.clone_from(&annotations);
            }

            let mut wanted = Value::Object(draft.fields);
            let inline =
                self.engine.cluster.kinds_without_status_subresource.lock().contains(&id.kind);
            if inline {
                remove_generations(&mut wanted);
            }
            let change = json::diff(&fields, &wanted);
            let wrote_conditions =
                change.as_ref().is_some_and(|change| change["conditions"].is_array());
            let version_if_ignored = (inline && change.is_some()).then_some(own.version);
            let result = match change.map(|change| json!({"status": change})) {
                None => Ok(Some(own)),
                Some(patch) => {
                    let write = if inline {
                        Write::Merge { manager: BOOKKEEPER, patch }
                    } else {
                        Write::Status(patch)
                    };
                    self.engine.cluster.write(self.job.reader, id, Some(&own), &write).await
                }
            };
            match result {
                // A 404 can have other causes, and a CRD can gain the subresource.
                Ok(Some(saved)) if version_if_ignored == Some(saved.version) => {
                    self.engine.cluster.kinds_without_status_subresource.lock().remove(&id.kind);
                }
                Ok(saved) => {
                    let lacks_conditions =
                        |saved: &Arc<Body>| saved.field("status")["conditions"].is_null();
                    if wrote_conditions && saved.as_ref().is_some_and(lacks_conditions) {
                        tracing::warn!(object = %id, "its CRD has no status.conditions; flatten CommonStatus into the status");
                    }
                    self.notes().own = saved;
                    return self.save_annotations(&annotations, &draft.annotations).await;
                }
                Err(WriteError::Conflict) => {}
                Err(WriteError::NoStatusSubresource) => {
                    _ = self.engine.cluster.kinds_without_status_subresource.lock().insert(id.kind)
                }
                Err(WriteError::Halted(halt)) => return Err(halt),
            }
        }
        Err(Halt::failed(
            reason::API_ERROR,
            format_args!("{id} keeps changing, or takes no status"),
        ))
    }

    async fn save_annotations(
        &self,
        before: &BTreeMap<String, String>,
        after: &BTreeMap<String, String>,
    ) -> Result<()> {
        if before == after {
            return Ok(());
        }
        self.amend_own(|meta| {
            let all = meta.annotations.get_or_insert_default();
            all.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            let changed = after.iter().filter(|(key, value)| before.get(*key) != Some(value));
            all.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
        })
        .await
    }
}

/// What an event is due for when it changes.
#[derive(PartialEq, Deserialize)]
struct Readiness {
    #[serde(rename = "type")]
    type_: String,
    status: String,
    #[serde(default)]
    reason: String,
}

fn readiness(own: &Body) -> Option<Readiness> {
    #[derive(Deserialize)]
    struct Object {
        status: Status,
    }
    #[derive(Deserialize)]
    struct Status {
        conditions: Vec<Readiness>,
    }
    let Object { status } = serde_json::from_str(own.json.outline()).ok()?;
    status.conditions.into_iter().find(|condition| condition.type_ == "Ready")
}

/// Without a status subresource each status write raises the generation, which could never catch up.
fn remove_generations(status: &mut Value) {
    let without = json!({"observedGeneration": null});
    json::merge(status, &without);
    for condition in
        status.get_mut("conditions").and_then(Value::as_array_mut).into_iter().flatten()
    {
        json::merge(condition, &without);
    }
}
