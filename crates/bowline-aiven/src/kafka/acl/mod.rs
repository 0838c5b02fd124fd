//! The three kinds of Kafka ACL. An entry is known by its content, since Aiven stores a repeat twice.

#[cfg(test)]
mod fuzz;
pub(super) mod native;
pub(super) mod registry;
pub(super) mod topic;

use std::{sync::Arc, time::Instant};

use bowline_runtime::{Cx, Halt, HaltKind, Result};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::{
    api::{Api, Path},
    drift::Drift,
    feed::{Get, Pace, list, text},
    reason,
    resource::{Found, Resource, SETTLES_WITHIN},
    service::{Service, ServiceRef},
};

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// The entry's id at Aiven.
    id: String,
}

/// Where one kind of ACL is kept.
struct Table {
    /// The path below the service.
    path: &'static [&'static str],
    /// The list's key in the reply from that path.
    key: &'static str,
    /// Its key in the service's own reply.
    key_in_service: &'static str,
}

/// When any object last asked Aiven to add an entry. It is locked while one asks.
#[derive(Default)]
struct LastAdded(tokio::sync::Mutex<Option<Instant>>);

#[derive(Clone)]
struct Entry {
    table: &'static Table,
    service: ServiceRef,
    content: Vec<(&'static str, String)>,
    /// The id to report if several entries have this content.
    preferred: String,
    /// Whether the entries that a service is born with count. They are used, and never deleted.
    with_built_in: bool,
    last_added: Arc<LastAdded>,
}

impl Entry {
    fn new(table: &'static Table, service: &ServiceRef, content: &[(&'static str, &str)]) -> Self {
        Self {
            table,
            service: service.clone(),
            content: content.iter().map(|(key, value)| (*key, (*value).to_owned())).collect(),
            preferred: String::new(),
            with_built_in: false,
            last_added: Arc::default(),
        }
    }

    /// The entry for an object whose status has this `id`.
    fn wanted(self, cx: &Cx, id: &Value) -> Self {
        let last_added = cx.shared((self.table.path, self.identity()), LastAdded::default);
        Self { preferred: text(id).to_owned(), with_built_in: true, last_added, ..self }
    }

    fn values(&self) -> Vec<&str> {
        self.content.iter().map(|(_, value)| value.as_str()).collect()
    }

    /// Slashes and spaces in the values are escaped, so that it can be read back from an annotation,
    /// whose ends are trimmed.
    fn identity(&self) -> String {
        const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'/').add(b' ');
        let escaped = |value: &&str| utf8_percent_encode(value, ESCAPED).to_string();
        let values: Vec<String> = self.values().iter().map(escaped).collect();
        format!("{}/{}", self.service, values.join("/"))
    }

    fn values_in(identity: &str) -> Vec<String> {
        let unescaped = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        identity.split('/').skip(2).map(unescaped).collect()
    }

    fn path(&self) -> Path {
        self.table.path.iter().fold(self.service.path(), Path::join)
    }

    fn ids<'a>(&self, entries: impl IntoIterator<Item = &'a Value>) -> Vec<&'a str> {
        let matches = |entry: &&Value| {
            self.content.iter().all(|(key, value)| match (*key, text(&entry[key])) {
                ("host", "") => value == "*",
                (_, shown) => value == shown,
            })
        };
        let ids = entries.into_iter().filter(matches).map(|entry| text(&entry["id"]));
        ids.filter(|id| self.with_built_in || !id.starts_with("default")).collect()
    }

    fn among<'a>(&self, entries: impl IntoIterator<Item = &'a Value>) -> Option<Found<String>> {
        let ids = self.ids(entries);
        let id = ids.iter().find(|id| **id == self.preferred).or(ids.last())?;
        Some(Found::Present((*id).to_owned(), Drift::none()))
    }

    fn entries<'a>(&self, reply: &'a Option<Value>) -> Result<&'a [Value]> {
        list(reply.as_ref().ok_or_else(|| self.service.missing())?, self.table.key)
    }
}

impl Resource for Entry {
    type Feed = Get;
    /// Its id.
    type Output = String;

    fn describe(&self) -> String {
        format!("ACL {}", self.values().join(" "))
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.path(), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<String>> {
        Ok(self.among(self.entries(reply)?).unwrap_or(Found::Absent))
    }

    fn find_in_service(&self, service: &Service) -> Option<Found<String>> {
        self.among(service.listed(self.table.key_in_service))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let mut last_added = self.last_added.0.lock().await;
        // The read that showed it absent may be older than another object's request.
        if let Some(time) = *last_added {
            let is_settled = time.elapsed() >= SETTLES_WITHIN;
            if self.find(&api.get(&self.path()).await?)? != Found::Absent {
                return Ok(());
            }
            if !is_settled {
                return Err(Halt::failed(
                    reason::PROGRESSING,
                    "it was just added, and does not show yet",
                ));
            }
        }
        // Also before the request, which may be carried out although this call is cancelled.
        *last_added = Some(Instant::now());
        let result = api.create(&self.path(), &self.content.iter().cloned().collect()).await;
        let is_refused = result.as_ref().is_err_and(|halt| {
            halt.kind() == HaltKind::Stalled || halt.reason() == reason::THROTTLED
        });
        *last_added = (!is_refused).then(Instant::now);
        result
    }

    /// Every copy goes, or the access would stay.
    async fn delete(&self, api: &Api) -> Result<()> {
        let reply = api.get(&self.path()).await?;
        for id in self.ids(self.entries(&reply)?) {
            api.delete(&self.path().join(id)).await?;
        }
        Ok(())
    }
}
