//! An object's rotation settings and requests, parsed.

use std::{collections::BTreeMap, time::Duration};

use bowline_runtime::{Halt, Object, Result, text};
use jiff::Timestamp;
use kube::api::ObjectMeta;
use ring::digest;

use crate::{OnDeadline, Rotation, RotationStatus, marks};

const MAX_REQUEST_BYTES: usize = 256;
/// An object's place in the schedule lies within this part of its interval.
const SPREAD: u32 = 5;
/// Objects that are overdue when they get their interval rotate within this time.
const CATCH_UP: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StatusPlace {
    Field,
    /// With the condition `Rotation`.
    Annotation,
    AnnotationAlone,
}

/// When an object's credential is replaced, how long the old one lasts, and what people have asked for.
#[derive(Clone, Debug)]
pub struct Policy {
    pub(crate) interval: Option<Duration>,
    pub(crate) min_overlap: Duration,
    pub(crate) deadline: Duration,
    pub(crate) on_deadline: OnDeadline,
    /// From 0 to 1, fixed by the object's name.
    place: f64,
    /// The values of the annotations.
    pub(crate) request: Option<String>,
    pub(crate) revocation: Option<String>,
    pub(crate) login_revocations: BTreeMap<String, String>,
    /// The status that the object has now.
    pub(crate) reported: Option<RotationStatus>,
    pub(crate) status_place: StatusPlace,
    /// Names the object to kubectl.
    pub(crate) object: String,
}

impl Policy {
    /// For a kind whose spec has `rotation: Option<Rotation>`, and whose status has
    /// `rotation: Option<RotationStatus>`. [`rotate`](crate::rotate) fills the second.
    pub fn new<K: Object>(
        object: &K,
        rotation: Option<&Rotation>,
        status: Option<&RotationStatus>,
    ) -> Result<Self> {
        Self::of_spec(&K::kind(&()), object.meta(), rotation, status)
    }

    pub(crate) fn of_spec(
        kind: &str,
        meta: &ObjectMeta,
        rotation: Option<&Rotation>,
        status: Option<&RotationStatus>,
    ) -> Result<Self> {
        let rotation = rotation.cloned().unwrap_or_default();
        let interval = duration("spec.rotation.interval", rotation.interval.as_deref())?;
        if interval.is_some_and(|interval| interval < Duration::from_secs(1)) {
            let problem = "must be 1s or more; leave it out to rotate only on request";
            return Err(Halt::invalid("spec.rotation.interval", problem));
        }
        let fields = ["spec.rotation.minOverlap", "spec.rotation.deadline"];
        let name = [&meta.namespace, &meta.name].map(|it| it.as_deref().unwrap_or_default());
        Ok(Self {
            interval,
            place: fingerprint(&name) as f64 / u64::MAX as f64,
            reported: status.cloned(),
            ..Self::parse(kind, meta, &rotation, fields)?
        })
    }

    /// For a kind whose schema is another project's. The settings come from [annotations](marks), and
    /// the status goes into one. A rotation is due after exactly `interval`.
    pub fn annotated(kind: &str, meta: &ObjectMeta, interval: Option<Duration>) -> Result<Self> {
        let given = |key| annotation(meta, key).map(text::clean).filter(|it| !it.is_empty());
        let on_deadline = given(marks::ON_DEADLINE).map(|it| match &*it.to_ascii_lowercase() {
            "wait" => Ok(OnDeadline::Wait),
            "revoke" => Ok(OnDeadline::Revoke),
            _ => Err(Halt::invalid(named(marks::ON_DEADLINE), "write Wait or Revoke")),
        });
        let rotation = Rotation {
            interval: None,
            min_overlap: given(marks::MIN_OVERLAP).map(str::to_owned),
            deadline: given(marks::DEADLINE).map(str::to_owned),
            on_deadline: on_deadline.transpose()?,
        };
        let fields = [marks::MIN_OVERLAP, marks::DEADLINE].map(named);
        Ok(Self {
            interval,
            reported: given(marks::STATUS).and_then(|text| serde_json::from_str(text).ok()),
            status_place: StatusPlace::Annotation,
            ..Self::parse(kind, meta, &rotation, [&fields[0], &fields[1]])?
        })
    }

    /// For an [annotated](Self::annotated) kind whose schema admits no condition `Rotation`.
    #[must_use]
    pub fn without_condition(self) -> Self {
        Self { status_place: StatusPlace::AnnotationAlone, ..self }
    }

    fn parse(
        kind: &str,
        meta: &ObjectMeta,
        rotation: &Rotation,
        [overlap_field, deadline_field]: [&str; 2],
    ) -> Result<Self> {
        let deadline = duration(deadline_field, rotation.deadline.as_deref())?;
        let usual_overlap = Duration::from_mins(5).min(deadline.unwrap_or(Duration::MAX));
        let min_overlap =
            duration(overlap_field, rotation.min_overlap.as_deref())?.unwrap_or(usual_overlap);
        let deadline = deadline.unwrap_or(Duration::from_hours(24).max(min_overlap));
        if deadline < min_overlap {
            let problem = format_args!("must not be shorter than {overlap_field}");
            return Err(Halt::invalid(deadline_field, problem));
        }
        let mut login_revocations = BTreeMap::new();
        for key in meta.annotations.iter().flat_map(BTreeMap::keys) {
            if let Some(login) = key.strip_prefix(marks::REVOKE_LOGIN) {
                login_revocations.extend(request(meta, key)?.map(|it| (login.to_owned(), it)));
            }
        }
        let [namespace, name] =
            [&meta.namespace, &meta.name].map(|it| it.as_deref().unwrap_or_default());
        Ok(Self {
            interval: None,
            min_overlap,
            deadline,
            on_deadline: rotation.on_deadline.unwrap_or_default(),
            place: 0.0,
            request: request(meta, marks::ROTATE)?,
            revocation: request(meta, marks::REVOKE)?,
            login_revocations,
            reported: None,
            status_place: StatusPlace::Field,
            object: format!("-n {namespace} {}/{name}", kind.to_lowercase()),
        })
    }

    /// When a credential from `issued` is due, under an interval that was set at `scheduled`. It is a
    /// little early, by an amount of the object's own, so that objects made together drift apart.
    pub(crate) fn due(&self, issued: Timestamp, scheduled: Timestamp) -> Option<Timestamp> {
        let interval = self.interval?;
        let regular = after(issued, interval - (interval / SPREAD).mul_f64(self.place));
        Some(regular.max(after(scheduled, (interval / SPREAD).min(CATCH_UP).mul_f64(self.place))))
    }
}

pub(crate) fn after(time: Timestamp, duration: Duration) -> Timestamp {
    time.checked_add(duration).unwrap_or(Timestamp::MAX)
}

/// An unkeyed digest that is the same in every release.
pub(crate) fn fingerprint(parts: &[&str]) -> u64 {
    let digest = digest::digest(&digest::SHA256, parts.join("\0").as_bytes());
    digest.as_ref()[..8].iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

fn named(annotation: &str) -> String {
    format!("annotation {annotation}")
}

fn duration(field: &str, value: Option<&str>) -> Result<Option<Duration>> {
    value.map(text::duration).transpose().map_err(|problem| Halt::invalid(field, problem))
}

fn annotation<'a>(meta: &'a ObjectMeta, key: &str) -> Option<&'a str> {
    meta.annotations.as_ref()?.get(key).map(String::as_str)
}

fn request(meta: &ObjectMeta, key: &str) -> Result<Option<String>> {
    match bowline_runtime::marks::request(annotation(meta, key)) {
        Some(value) if value.len() > MAX_REQUEST_BYTES => Err(Halt::invalid(
            named(key),
            format_args!("use at most {MAX_REQUEST_BYTES} bytes, such as the present time"),
        )),
        value => Ok(value.map(str::to_owned)),
    }
}

#[cfg(test)]
impl Policy {
    pub(crate) fn example(name: &str, rotation: serde_json::Value) -> Result<Self> {
        let (name, namespace) = (Some(name.to_owned()), Some("shop".to_owned()));
        let meta = ObjectMeta { name, namespace, ..ObjectMeta::default() };
        Self::of_spec("Claim", &meta, Some(&serde_json::from_value(rotation).unwrap()), None)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The seconds from `scheduled` until each of 1,000 claims from the epoch is due, in order.
    fn waits(scheduled: Timestamp) -> Vec<i64> {
        let wait = |index| {
            let policy =
                Policy::example(&format!("c{index}"), json!({"interval": "720h"})).unwrap();
            policy.due(Timestamp::UNIX_EPOCH, scheduled).unwrap().as_second()
                - scheduled.as_second()
        };
        let mut waits: Vec<i64> = (0..1000).map(wait).collect();
        waits.sort_unstable();
        waits
    }

    #[test]
    fn claims_made_together_are_spread_and_never_late() {
        let waits = waits(Timestamp::UNIX_EPOCH);
        assert!(waits[0] >= 576 * 3600 && waits[999] <= 720 * 3600);
        assert!(waits.windows(21).all(|run| run[20] - run[0] > 3600), "over 20 in one hour");
    }

    #[test]
    fn old_claims_that_get_an_interval_together_are_spread_too() {
        let waits = waits(after(Timestamp::UNIX_EPOCH, Duration::from_hours(9000)));
        assert!(waits[0] >= 0 && waits[999] <= 3600);
        assert!(waits.windows(41).all(|run| run[40] - run[0] > 60), "over 40 in one minute");
    }

    #[test]
    fn settings_that_contradict_each_other_are_refused() {
        for bad in [json!({"interval": "0s"}), json!({"minOverlap": "2h", "deadline": "1h"})] {
            assert!(Policy::example("a", bad).is_err());
        }
        for good in [json!({"minOverlap": "48h"}), json!({"deadline": "1m"})] {
            assert!(Policy::example("a", good).is_ok());
        }
    }

    fn annotated(annotations: serde_json::Value) -> Result<Policy> {
        let meta = serde_json::from_value(json!({"annotations": annotations})).unwrap();
        Policy::annotated("Other", &meta, None)
    }

    #[test]
    fn annotations_are_read_as_people_type_them() {
        let policy = annotated(json!({
            marks::MIN_OVERLAP: " 1m\n", marks::DEADLINE: "2h", marks::ON_DEADLINE: "revoke",
            marks::REVOKE: "false", "bowline.dev/revoke.reader": "now", "bowline.dev/revoke.other": "",
        }));
        let policy = policy.unwrap();
        assert_eq!(
            (policy.min_overlap.as_secs(), policy.deadline.as_secs(), policy.on_deadline),
            (60, 7200, OnDeadline::Revoke)
        );
        assert_eq!(policy.revocation, None);
        assert_eq!(Vec::from_iter(policy.login_revocations.keys()), ["reader"]);
    }

    #[test]
    fn an_annotation_that_cannot_be_understood_is_named() {
        for key in [marks::MIN_OVERLAP, marks::DEADLINE, marks::ON_DEADLINE] {
            let halt = annotated(json!({key: "soon"})).unwrap_err();
            assert!(halt.message().contains(key), "{halt}");
        }
    }
}
