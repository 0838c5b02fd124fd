//! Tells people of the drift that a run left: in a condition, one event and a metric.

use std::collections::BTreeMap;

use bowline_runtime::{DRIFTED, Gauge, Result, text};
use parking_lot::Mutex;

use super::{Policy, Run};
use crate::{drift::Held, feed, marks, reason};

pub(crate) const DRIFTED_OBJECTS: Gauge = Gauge::sum(
    "bowline_aiven_objects_drifted",
    "Aiven objects that differ from their spec in a way that is not repaired",
);

/// Leaves room for the ways out, in an event too.
const MAX_DETAIL_BYTES: usize = 750;

#[derive(Default)]
struct Left {
    held: BTreeMap<String, Held>,
    /// The message for a resource that was deleted.
    missing: Option<String>,
    /// Every field was compared.
    is_whole: bool,
    /// The run succeeds without having compared.
    is_blind: bool,
}

/// The differences that a run has left so far.
#[derive(Default)]
pub(super) struct Findings(Mutex<Left>);

impl Findings {
    /// `is_last` says that there is nothing more to compare.
    pub(super) fn add(&self, held: Vec<Held>, is_last: bool) {
        let mut left = self.0.lock();
        left.held.extend(held.into_iter().map(|held| (held.field.clone(), held)));
        left.is_whole |= is_last;
    }

    pub(super) fn missing(&self, message: &str) {
        self.0.lock().missing = Some(message.to_owned());
    }
}

/// The message of the last event, since a run can be repeated before its status is written.
#[derive(Default)]
struct Announced(Mutex<String>);

/// The fields, then as many of their values and refusals as fit.
fn details(held: &BTreeMap<String, Held>) -> String {
    let mut message = format!("Aiven differs from the spec in {}.", text::summary(held.keys()));
    let refusals = held.values().filter_map(|it| it.refusal.as_ref());
    for sentence in held.values().map(|it| &it.values).chain(refusals) {
        if !sentence.is_empty() && message.len() + sentence.len() < MAX_DETAIL_BYTES {
            message = format!("{message} {sentence}");
        }
    }
    message
}

impl Run<'_> {
    /// Leaves the `Drifted` condition as it is, in a run that could not compare.
    pub(crate) fn keep_verdict(&self) {
        self.findings.0.lock().is_blind = true;
    }

    /// Reports the drift that was left, and ends a takeover that found none.
    pub(super) async fn conclude(&self, outcome: &Result<()>) {
        let Left { held, missing, is_whole, is_blind } =
            std::mem::take(&mut *self.findings.0.lock());
        let stored = feed::text(&self.object.condition(DRIFTED)["message"]);
        let is_news = held.keys().any(|field| !stored.contains(field));
        // A run that halted half-way has not seen that the rest is gone.
        let has_verdict = (outcome.is_ok() && !is_blind) || is_whole || is_news;
        let found = match missing {
            Some(message) => Some((reason::MISSING, message)),
            None if !has_verdict => {
                return self.cx.measure(DRIFTED_OBJECTS, i64::from(!stored.is_empty()));
            }
            None => (!held.is_empty()).then(|| self.explain(&held)),
        };
        self.edits.left(held.keys().cloned().collect());
        if found.is_some() || !stored.is_empty() {
            self.cx.measure(DRIFTED_OBJECTS, i64::from(found.is_some()));
        }
        let Some((cause, message)) = found else {
            let identity = outcome.is_ok().then(|| self.identity.clone());
            return self.cx.report(move |status| {
                status.remove_condition(DRIFTED);
                identity.iter().for_each(|identity| status.annotate(marks::CLAIM, Some(identity)));
            });
        };

        let announced = self.cx.memory::<Announced>();
        let is_edited = self.object.processed().is_some_and(|it| it < self.object.generation());
        if message != stored {
            self.edits.store_anyway();
        }
        if self.policy() == Policy::CreateOnly && is_edited && outcome.is_ok() {
            self.cx.warn("SpecChangeIgnored", &message).await;
        } else if message != stored
            && is_news
            && cause != reason::MISSING
            && std::mem::replace(&mut *announced.0.lock(), message.clone()) != message
        {
            self.cx.warn(DRIFTED, &message).await;
        }
        self.cx.report(move |status| status.set_condition(DRIFTED, Some(true), cause, &message));
    }

    fn explain(&self, held: &BTreeMap<String, Held>) -> (&'static str, String) {
        let details = details(held);
        if self.object.annotation(marks::MANAGEMENT_POLICY) == Some("CreateOnly") {
            let kept = "The management policy CreateOnly leaves that as it is";
            return ("CreateOnly", format!("{details} {kept}"));
        }
        let (cause, why) = match self.policy() {
            Policy::Takeover => ("Takeover", "A takeover changes nothing"),
            _ => ("Harmful", "A repair could do harm"),
        };
        let mut ways = "Change the spec to what Aiven has".to_owned();
        if held.values().any(|it| it.refusal.is_none()) {
            ways += &format!(
                ", or give the annotation {} a new value to apply the spec",
                marks::ENFORCE
            );
        }
        (cause, format!("{details} {why}. {ways}"))
    }
}
