//! KafkaACL.

use std::collections::BTreeSet;

use bowline_runtime::{Cx, LookupExt, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entry, Status, Table};
use crate::{
    feed::text,
    kind::{self, AnyObject, Kind},
    life::{self, Peer, Policy, Run},
    marks,
    resource::Resource,
    service::ServiceRef,
};

const TABLE: Table = Table { path: &["acl"], key: "acl", key_in_service: "acl" };

/// An entry in Aiven's own access list for Kafka. An edit adds the new entry before it removes the old.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(in crate::kafka) struct KafkaAcl {
    #[serde(flatten)]
    service: ServiceRef,
    /// What the users may do.
    #[schemars(extend("enum" = ["admin", "read", "readwrite", "write"]))]
    permission: String,
    /// The topics: a name, or a pattern with * and ?.
    topic: String,
    /// The users: a name, or a pattern with * and ?.
    username: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Content {
    permission: String,
    username: String,
    topic: String,
}

impl From<[String; 3]> for Content {
    fn from([permission, username, topic]: [String; 3]) -> Self {
        Self { permission, username, topic }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    /// The entries of earlier specs that have yet to go.
    earlier: BTreeSet<Content>,
}

impl Kind for KafkaAcl {
    type Status = Status;

    const NAME: &str = "KafkaACL";
    const PLURAL: &str = "kafkaacls";
    const SPARES_TWINS_ITSELF: bool = true;
    const IS_URGENT: bool = true;
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Username", ".spec.username"),
        ("Permission", ".spec.permission"),
        ("Topic", ".spec.topic"),
    ];

    fn identity(&self, _: &str) -> String {
        self.entry(&self.content()).identity()
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.service(&self.service, |_| ()).await?;
        let earlier = self.earlier(run).await?;
        let ignores_edit = run.policy() != Policy::Full;
        let kept = earlier.first().filter(|_| ignores_edit).cloned();
        if kept.is_some() {
            run.hold("permission, username or topic");
        }
        let entry = self.entry(&kept.unwrap_or_else(|| self.content()));
        run.report("id", run.ensure(&entry.wanted(run.cx, &run.object.status["id"])).await?);
        if ignores_edit { Ok(()) } else { self.retire(run, earlier).await }
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        if run.is_gone(&self.service).await? {
            return Ok(());
        }
        let mut gone = self.earlier(run).await?;
        if !run.has_twin().await? {
            gone.insert(self.content());
        }
        if gone.is_empty() {
            return life::leave_to_twin(run.cx).await;
        }
        self.remove_unshared(run, gone).await
    }
}

fn claimed(object: &AnyObject) -> Option<Content> {
    let values = Entry::values_in(object.annotation(marks::CLAIM)?);
    <[String; 3]>::try_from(values).ok().map(Content::from)
}

/// The entry that a peer wants, and those that it has yet to let go of.
fn held_by(cx: &Cx, peer: &Peer) -> BTreeSet<Content> {
    let mut held: BTreeSet<Content> =
        kind::decode(&peer.object.spec).iter().map(KafkaAcl::content).collect();
    if peer.may_lag {
        // A record that was edited stalls its own object, and no other.
        let stored = cx.recall_of(&peer.object.metadata).ok().flatten();
        let Remembered { earlier } = stored.unwrap_or_default();
        held.extend(earlier.into_iter().chain(claimed(&peer.object)));
    }
    held
}

impl KafkaAcl {
    fn content(&self) -> Content {
        [&self.permission, &self.username, &self.topic].map(String::clone).into()
    }

    fn entry(&self, Content { permission, username, topic }: &Content) -> Entry {
        let content = [("permission", &**permission), ("username", username), ("topic", topic)];
        Entry::new(&TABLE, &self.service, &content)
    }

    /// The entries of earlier specs that have yet to go. They are stored before the new one is made.
    async fn earlier(&self, run: &Run<'_>) -> Result<BTreeSet<Content>> {
        let Remembered { earlier: stored } = run.cx.recall()?.unwrap_or_default();
        let mut earlier = stored.clone();
        earlier.extend(self.last_applied(run).await?);
        earlier.remove(&self.content());
        if earlier != stored {
            run.cx.remember(&Remembered { earlier: earlier.clone() }).await?;
        }
        Ok(earlier)
    }

    async fn last_applied(&self, run: &Run<'_>) -> Result<Option<Content>> {
        if run.object.annotation(marks::CLAIM).is_some() {
            return Ok(claimed(run.object));
        }
        // Of an object that was edited before Bowline saw it, aiven-operator left only the id.
        let id = text(&run.object.status["id"]).to_owned();
        if id.is_empty() || run.policy() == Policy::Takeover {
            return Ok(None);
        }
        let entry = self.entry(&self.content());
        let feed = entry.feed();
        let by_id = move |reply: &Option<Value>| {
            let found = entry.entries(reply)?.iter().find(|shown| shown["id"] == id);
            let keys = ["permission", "username", "topic"];
            Ok(found.map(|shown| keys.map(|key| text(&shown[key]).to_owned()).into()))
        };
        run.observe(&feed, by_id).await?
    }

    async fn retire(&self, run: &Run<'_>, earlier: BTreeSet<Content>) -> Result<()> {
        if earlier.is_empty() {
            return Ok(());
        }
        self.remove_unshared(run, earlier).await?;
        run.cx.remember(&Remembered::default()).await
    }

    async fn remove_unshared(&self, run: &Run<'_>, gone: BTreeSet<Content>) -> Result<()> {
        let peers = run.peers::<Self>().await?;
        let kept = peers
            .iter()
            .filter(|peer| peer.is_in(&self.service))
            .flat_map(|peer| held_by(run.cx, peer))
            .collect();
        for content in &(&gone - &kept) {
            run.remove(&self.entry(content)).await?;
        }
        Ok(())
    }
}
