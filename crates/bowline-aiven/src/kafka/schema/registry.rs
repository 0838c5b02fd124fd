//! A subject's versions and compatibility level in the schema registry.

use std::sync::Arc;

use bowline_runtime::{Result, text::sha256_prefix};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Method, Path},
    config,
    drift::Drift,
    feed::{Feed, Get, Pace, lacks, list, text},
    resource::{Found, Resource},
    service::ServiceRef,
};

/// A reference to one version of another subject.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Pinned {
    pub(super) name: String,
    pub(super) subject: String,
    pub(super) version: i64,
}

/// The body of a registration.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Content {
    pub(super) schema: String,
    pub(super) schema_type: Option<String>,
    /// Sorted.
    pub(super) references: Vec<Pinned>,
}

impl Content {
    /// What aiven-operator notes of a registration: a digest of the JSON that Go writes for it.
    pub(super) fn fingerprint(&self, level: Option<&str>) -> String {
        let level = level.map(|level| format!(r#""compatibilityLevel":{},"#, json!(level)));
        let references = Some(&self.references).filter(|all| !all.is_empty());
        let mut text = format!(
            r#"{{"schema":{},"schemaType":{},{}"references":{}}}"#,
            json!(self.schema),
            json!(self.schema_type.as_deref().unwrap_or_default()),
            level.unwrap_or_default(),
            json!(references),
        );
        for escaped in ['<', '>', '&', '\u{2028}', '\u{2029}'] {
            text = text.replace(escaped, &format!(r"\u{:04x}", u32::from(escaped)));
        }
        sha256_prefix(&text, 32)
    }
}

/// The id that the registry gave in answer to an object's last registration.
#[derive(Default)]
pub(super) struct LastRegistered(Mutex<Option<(Content, i64)>>);

impl LastRegistered {
    pub(super) fn id_of(&self, content: &Content) -> Option<i64> {
        self.0.lock().as_ref().filter(|(sent, _)| sent == content).map(|(_, id)| *id)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Version {
    pub(super) id: i64,
    pub(super) version: i64,
    /// If not, this is the subject's latest.
    pub(super) matches: bool,
}

/// Looks for the version with some content, from the latest down. It asks by number, since nothing
/// confirms that Aiven takes `latest`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Search {
    pub(super) versions: Path,
    pub(super) content: Content,
    /// The content's id, if it is known.
    pub(super) id: Option<i64>,
    /// What the shared list of subjects says. A change makes this another feed, which is read at once.
    pub(super) is_listed: bool,
}

impl Search {
    fn judge(&self, shown: &Value) -> Result<Version> {
        let number = |key| shown[key].as_i64().ok_or_else(|| lacks(key));
        let id = number("id")?;
        let mut references = Vec::<Pinned>::deserialize(&shown["references"]).unwrap_or_default();
        references.sort();
        let is_same =
            self.id == Some(id) || is_same_text(&self.content.schema, text(&shown["schema"]));
        let matches = is_same && references == self.content.references;
        Ok(Version { id, version: number("version")?, matches })
    }

    async fn version(&self, api: &Api, number: i64) -> Result<Option<Version>> {
        let reply = api.get(&self.versions.clone().join(number.to_string())).await?;
        reply.map(|reply| self.judge(&reply["version"])).transpose()
    }
}

pub(super) fn is_same_text(ours: &str, theirs: &str) -> bool {
    let parsed = |text| serde_json::from_str::<Value>(text).ok();
    ours.trim() == theirs.trim() || parsed(ours).is_some_and(|ours| Some(ours) == parsed(theirs))
}

impl Feed for Search {
    type Snapshot = Option<Version>;

    fn pace(&self) -> Pace {
        Pace::Rare
    }

    async fn read(&self, api: &Api) -> Result<Option<Version>> {
        let Some(reply) = api.get(&self.versions).await? else { return Ok(None) };
        let mut numbers: Vec<i64> =
            list(&reply, "versions")?.iter().filter_map(Value::as_i64).collect();
        numbers.sort_unstable();
        let mut latest = None;
        for number in numbers.into_iter().rev() {
            let Some(version) = self.version(api, number).await? else { continue };
            // Without an id, one registration tells more than a call for each version would.
            if version.matches || self.id.is_none() {
                return Ok(Some(version));
            }
            latest = latest.or(Some(version));
        }
        Ok(latest)
    }
}

#[derive(Clone)]
pub(super) struct Registration {
    pub(super) subject: String,
    pub(super) search: Search,
    pub(super) last: Arc<LastRegistered>,
}

impl Resource for Registration {
    type Feed = Search;
    type Output = Version;

    fn describe(&self) -> String {
        format!("subject {}", self.subject)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Search {
        self.search.clone()
    }

    fn find(&self, found: &Option<Version>) -> Result<Found<Version>> {
        let Some(found) = *found else { return Ok(Found::Absent) };
        let mut drift = Drift::none();
        if !found.matches {
            drift.note("schema");
        }
        Ok(Found::Present(found, drift))
    }

    /// Content that is known gets its old id, so a repeat is harmless.
    async fn create(&self, api: &Api) -> Result<()> {
        let Search { versions, content, .. } = &self.search;
        let mut body = config::without_nulls(json!(content));
        if content.references.is_empty() {
            body.as_object_mut().map(|fields| fields.remove("references"));
        }
        let reply = api.call(Method::POST, versions, Some(&body)).await?;
        let id = reply["id"].as_i64().ok_or_else(|| lacks("id"))?;
        *self.last.0.lock() = Some((content.clone(), id));
        Ok(())
    }

    async fn update(&self, api: &Api, _: &Drift) -> Result<()> {
        self.create(api).await
    }
}

/// A subject's own compatibility level.
#[derive(Clone)]
pub(super) struct Level {
    pub(super) subject: String,
    pub(super) path: Path,
    pub(super) level: String,
    /// For a subject that exists, having no level is drift.
    pub(super) is_listed: bool,
}

impl Resource for Level {
    type Feed = Get;
    type Output = ();

    const IS_LAST: bool = false;

    fn describe(&self) -> String {
        format!("the compatibility level of subject {}", self.subject)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Get {
        Get(self.path.clone(), Pace::Single)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<()>> {
        let shown = match reply {
            Some(reply) => &reply["compatibilityLevel"],
            None if self.is_listed => &Value::Null,
            None => return Ok(Found::Absent),
        };
        let mut drift = Drift::none();
        drift.compare("compatibilityLevel", "compatibility", &self.level, shown);
        Ok(Found::Present((), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        api.put(&self.path, &json!({"compatibility": self.level})).await
    }

    async fn update(&self, api: &Api, _: &Drift) -> Result<()> {
        self.create(api).await
    }
}
