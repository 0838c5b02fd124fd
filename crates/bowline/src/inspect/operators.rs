//! Whether an operator is running, and what it serves. Each says so on its Lease.

use std::collections::BTreeSet;

use anyhow::Result;
use bowline_runtime::{marks, text::summary};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    api::Api,
    items,
    kinds::{Kind, Role},
    node::{Duty, Health, Node, Tone},
    paint::{self, Painter},
    pods, text,
};
use crate::announcement::Announcement;

pub(crate) struct Installation {
    pub(crate) namespace: String,
    pub(crate) announcement: Announcement,
    pub(crate) is_running: bool,
    pub(crate) last_seen: Timestamp,
}

impl Installation {
    /// Both times are the API server's, so no other clock has to be right.
    fn of(lease: &Value, now: Timestamp) -> Option<Self> {
        let (metadata, spec) = (&lease["metadata"], &lease["spec"]);
        let writes = items(&metadata["managedFields"]).iter();
        let renewals = writes.filter(|it| it["fieldsV1"]["f:spec"].get("f:renewTime").is_some());
        let last_seen = renewals.filter_map(|it| pods::time(&it["time"])).max()?;
        let is_fresh =
            Some(now.duration_since(last_seen).as_secs()) <= spec["leaseDurationSeconds"].as_i64();
        Some(Self {
            namespace: text(&metadata["namespace"]).to_owned(),
            announcement: serde_json::from_str(metadata["annotations"][marks::OPERATOR].as_str()?)
                .ok()?,
            is_running: is_fresh && !text(&spec["holderIdentity"]).is_empty(),
            last_seen,
        })
    }

    /// A tenant's own Lease cannot vouch for an object that another installation has marked.
    fn serves(&self, namespace: &str, duty: &Duty) -> bool {
        self.is_running
            && self.announcement.covers(namespace)
            && self.announcement.has_any(&duty.modules)
            && duty.installation.as_ref().is_none_or(|mark| *mark == self.namespace)
    }

    fn describe(&self) -> String {
        let Announcement { version, modules, namespaces, .. } = &self.announcement;
        let place =
            if namespaces.is_empty() { "all namespaces".to_owned() } else { summary(namespaces) };
        format!(
            "Bowline {version} is running in namespace {}, and serves {} in {place}.",
            self.namespace,
            modules.join(", ")
        )
    }
}

pub(crate) struct Operators {
    pub(crate) found: Vec<Installation>,
    /// The namespaces whose Leases were listed. The empty name stands for all.
    listed: BTreeSet<String>,
    /// Where an operator may be, and the caller may not look.
    unlisted: BTreeSet<String>,
}

impl Operators {
    /// Looks everywhere if the caller may, and else in `likely` namespaces.
    pub(crate) async fn find(api: &Api, likely: BTreeSet<&str>) -> Result<Self> {
        let kind = Kind::new("Lease", Role::Other, "coordination.k8s.io/v1", "leases");
        let mut this =
            Self { found: Vec::new(), listed: BTreeSet::new(), unlisted: BTreeSet::new() };
        let likely = likely.into_iter().filter(|name| bowline_runtime::text::label(name).is_ok());
        for namespace in [""].into_iter().chain(likely) {
            let Some((leases, now)) = api.labelled(&kind, namespace, marks::OPERATOR).await? else {
                this.unlisted.insert(namespace.to_owned());
                continue;
            };
            this.found.extend(leases.iter().filter_map(|lease| Installation::of(lease, now)));
            this.listed.insert(namespace.to_owned());
            if namespace.is_empty() {
                break;
            }
        }
        Ok(this)
    }

    /// Looks for those that have marked `nodes`.
    pub(super) async fn serving(api: &Api, here: &str, nodes: &[&Node]) -> Result<Self> {
        let marks = nodes.iter().filter_map(|node| node.duty.as_ref()?.installation.as_deref());
        let marks = BTreeSet::from_iter(marks);
        let mut this = Self::find(api, marks.iter().copied().chain([here]).collect()).await?;
        if !marks.is_empty() {
            this.unlisted.retain(|namespace| marks.contains(namespace.as_str()));
        }
        Ok(this)
    }

    pub(crate) fn has_seen_all(&self) -> bool {
        self.unlisted.is_empty()
    }

    /// Those that serve a namespace or did so, or all if it is empty.
    fn of(&self, namespace: &str) -> impl Iterator<Item = &Installation> {
        self.found
            .iter()
            .filter(move |it| namespace.is_empty() || it.announcement.covers(namespace))
    }

    pub(super) fn is_running_for(&self, namespace: &str) -> bool {
        self.of(namespace).any(|it| it.is_running)
    }

    /// Whether an operator of the namespace has one of these modules. `None` if none is known.
    pub(super) fn has_module(&self, namespace: &str, modules: &[&str]) -> Option<bool> {
        self.of(namespace).map(|it| it.announcement.has_any(modules)).max()
    }

    /// A status that nobody keeps true is not shown as good.
    pub(super) fn judge(&self, node: &mut Node) {
        node.sources.iter_mut().chain(&mut node.consumers).for_each(|it| self.judge(it));
        let Some(duty) = node.duty.as_ref().filter(|_| !node.needs_attention()) else { return };
        let has_looked = self.listed.contains("")
            || duty.installation.as_ref().is_some_and(|it| self.listed.contains(it));
        let namespace = &node.id.namespace;
        if !has_looked || self.found.iter().any(|it| it.serves(namespace, duty)) {
            return;
        }
        let (modules, was) = (duty.modules.join(" or "), node.state.word());
        let unmarked = Duty { installation: None, ..duty.clone() };
        node.message = match &duty.installation {
            Some(mark) if self.found.iter().any(|it| it.serves(namespace, &unmarked)) => format!(
                "it was last {was}, under the installation in namespace {mark}; start that, or run its successor with --replaces={mark}"
            ),
            _ => format!(
                "it was last {was}; run Bowline with the module {modules} for its namespace"
            ),
        };
        node.state = Health::Unserved;
    }

    /// The first lines of a command's output.
    pub(super) fn describe(&self, namespace: &str, painter: Painter) -> String {
        let line =
            |tone, said: String| format!("{} {}", painter.mark(tone), paint::printable(&said));
        let running = self.of(namespace).filter(|it| it.is_running);
        let mut lines = Vec::from_iter(running.map(|it| line(Tone::Good, it.describe())));
        if !self.has_seen_all() && (lines.is_empty() || !self.unlisted.contains("")) {
            let places = self.unlisted.iter().filter(|it| !it.is_empty());
            let place = if self.unlisted.contains("") {
                "its namespace".to_owned()
            } else {
                format!("namespace {}", summary(places))
            };
            let said = format!(
                "Whether an operator is running is not known; ask for the right to list leases in {place}."
            );
            lines.push(line(Tone::Unsure, said));
        } else if lines.is_empty() {
            let place = if namespace.is_empty() {
                String::new()
            } else {
                format!(" for namespace {namespace}")
            };
            let remedy = self.of(namespace).max_by_key(|it| it.last_seen).map_or_else(
                || "Install the chart, or start `bowline run`.".to_owned(),
                |Installation { namespace, last_seen, .. }| {
                    format!(
                        "One was last seen {} ago: kubectl get pods -n {namespace}",
                        paint::span(*last_seen)
                    )
                },
            );
            lines.push(line(Tone::Bad, format!("No operator is running{place}, so nothing is rotated, revoked or restarted. {remedy}")));
        }
        lines.join("\n")
    }

    pub(super) fn json(&self, namespace: &str) -> Value {
        let entry = |it: &Installation| {
            let Announcement { version, modules, namespaces, .. } = &it.announcement;
            json!({
                "namespace": it.namespace, "running": it.is_running, "lastSeen": it.last_seen.to_string(),
                "version": version, "modules": modules, "namespaces": namespaces,
            })
        };
        let is_running = self.is_running_for(namespace);
        json!({
            "running": (is_running || self.has_seen_all()).then_some(is_running),
            "installations": Vec::from_iter(self.of(namespace).map(entry)),
        })
    }

    /// Whether one is known to run, and none that has marked an object is out of sight.
    pub(super) fn are_well(&self, namespace: &str) -> bool {
        self.is_running_for(namespace) && (self.has_seen_all() || self.unlisted.contains(""))
    }
}
