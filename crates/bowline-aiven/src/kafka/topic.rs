//! KafkaTopic.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    api::{Api, Path},
    config, crd,
    drift::{Drift, Fields},
    feed::{Feed, Get, Pace, take_list, text},
    kind::Kind,
    life::Run,
    resource::{Found, Resource},
    service::{Service, ServiceRef},
};

/// A topic in a Kafka service.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct KafkaTopic {
    #[serde(flatten)]
    service: ServiceRef,
    /// The topic's name. Default: the object's name. Immutable.
    #[schemars(length(min = 1, max = 249))]
    topic_name: Option<String>,
    /// The number of partitions. It can only grow.
    #[schemars(range(min = 1, max = 1_000_000))]
    partitions: i64,
    /// The number of copies of each partition.
    #[schemars(range(min = 2))]
    replication: i64,
    /// The topic's tags. An empty list clears them, as does removing this field. If it was never
    /// set, they are left alone.
    tags: Option<Vec<Tag>>,
    /// Kafka's settings under Aiven's names, such as retention_ms. Those left out are left alone.
    #[serde(default)]
    #[schemars(schema_with = "crd::free_form")]
    config: Value,
    /// Refuse to delete this object. Aiven's console can still delete the topic.
    #[serde(rename = "termination_protection")]
    termination_protection: Option<bool>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
struct Tag {
    /// The tag's name.
    #[schemars(length(min = 1, max = 64))]
    key: String,
    /// The tag's value.
    #[serde(default)]
    #[schemars(length(max = 256))]
    value: String,
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// CONFIGURING, ACTIVE or DELETING.
    state: String,
}

impl Kind for KafkaTopic {
    type Status = Status;

    const NAME: &str = "KafkaTopic";
    const PLURAL: &str = "kafkatopics";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Partitions", ".spec.partitions"),
        ("Replication", ".spec.replication"),
    ];
    const FIXED: &[&str] = &["topicName"];
    const PROTECTION: Option<&str> = Some("termination_protection");

    fn identity(&self, name: &str) -> String {
        format!("{}/{}", self.service, self.topic(name).name)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let (mut topic, replication) = (self.topic(run.name()), self.replication);
        topic.asked = run.edits.asked();
        topic.spec.tags = run.edits.or_emptied("tags", self.tags.clone());
        let can_place = run.service(&self.service, move |found| can_place(found, replication));
        if !can_place.await? && run.object.processed().is_none() {
            let message = format_args!("too few nodes of service {} are running", self.service);
            return Err(run.progressing(&self.service, message));
        }
        let name = topic.name.clone();
        let state = move |topics: &BTreeMap<String, Value>| {
            topics.get(&name).map(|entry| text(&entry["state"]).to_owned()).unwrap_or_default()
        };
        run.report("state", run.observe(&topic.feed(), state).await?);

        let unlisted = run.ensure(&topic).await?;
        if !unlisted.is_empty() {
            run.ensure(&Settings { topic, wanted: unlisted }).await?;
        }
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove_data(&self.topic(run.name())).await
    }

    fn adjust_schema(spec: &mut Value) {
        let message = "Kafka cannot remove partitions; create another topic instead";
        crd::add_rule(&mut spec["properties"]["partitions"], "self >= oldSelf", message);
    }
}

impl KafkaTopic {
    fn topic(&self, name: &str) -> Topic {
        Topic {
            name: self.topic_name.as_deref().unwrap_or(name).to_owned(),
            config: config::cleaned(&self.config).as_object().cloned().unwrap_or_default(),
            spec: self.clone(),
            asked: Fields::new(),
        }
    }
}

fn can_place(service: &Service, replication: i64) -> bool {
    let running = service.listed("node_states").filter(|node| node["state"] == "running").count();
    running == service.listed("node_states").count() || running as i64 >= replication
}

/// A service's topics by name.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Topics(ServiceRef);

impl Feed for Topics {
    type Snapshot = BTreeMap<String, Value>;

    async fn read(&self, api: &Api) -> Result<Self::Snapshot> {
        let reply = api.get(&self.0.path().join("topic")).await?;
        let topics = take_list(&mut reply.ok_or_else(|| self.0.missing())?, "topics")?;
        let named = |entry: Value| (text(&entry["topic_name"]).to_owned(), entry);
        Ok(topics.into_iter().map(named).collect())
    }
}

#[derive(Clone)]
struct Topic {
    name: String,
    config: Map<String, Value>,
    spec: KafkaTopic,
    asked: Fields,
}

impl Topic {
    fn path(&self) -> Path {
        self.spec.service.path().join("topic").join(&self.name)
    }
}

fn compare_setting(drift: &mut Drift, key: &str, wanted: &Value, actual: &Value) {
    let holds = config::same(wanted, actual);
    drift.check(&format!("config.{key}"), &["config", key], holds, wanted, actual);
}

impl Resource for Topic {
    type Feed = Topics;
    /// The wanted settings that the list does not show.
    type Output = Map<String, Value>;

    const IS_LAST: bool = false;

    fn describe(&self) -> String {
        format!("topic {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.spec.service)
    }

    fn feed(&self) -> Topics {
        Topics(self.spec.service.clone())
    }

    fn find(&self, topics: &BTreeMap<String, Value>) -> Result<Found<Self::Output>> {
        let Some(entry) = topics.get(&self.name) else { return Ok(Found::Absent) };
        match text(&entry["state"]) {
            "ACTIVE" => {}
            "DELETING" => return Ok(Found::Leaving(format!("topic {} is DELETING", self.name))),
            state => return Ok(Found::Busy(format!("topic {} is {state}", self.name))),
        }
        let (mut drift, spec) = (Drift::none(), &self.spec);
        drift.compare("partitions", "partitions", spec.partitions, &entry["partitions"]);
        drift.compare("replication", "replication", spec.replication, &entry["replication"]);
        if let Some(wanted) = &spec.tags {
            let tags = BTreeSet::<Tag>::deserialize(&entry["tags"]).unwrap_or_default();
            let holds = tags == wanted.iter().cloned().collect();
            drift.check("tags", &["tags"], holds, &json!(wanted), &entry["tags"]);
        }
        let mut unlisted = Map::new();
        for (key, wanted) in &self.config {
            match &entry[key] {
                Value::Null => _ = unlisted.insert(key.clone(), wanted.clone()),
                actual => compare_setting(&mut drift, key, wanted, actual),
            }
        }
        // Kafka refuses a total below the local part, so the two have to move together.
        if let Some(local) = self.config.get("local_retention_bytes")
            && self.asked.contains("config.local_retention_bytes")
        {
            let place = ["config", "local_retention_bytes"];
            drift.accompany(&["config", "retention_bytes"], &place, local.clone());
        }
        Ok(Found::Present(unlisted, drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let body = json!({
            "topic_name": self.name,
            "partitions": self.spec.partitions,
            "replication": self.spec.replication,
            "tags": self.spec.tags,
            "config": self.config,
        });
        api.create(&self.spec.service.path().join("topic"), &config::without_nulls(body)).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        api.put(&self.path(), &drift.body()).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.path()).await
    }
}

/// The settings that only a call for the one topic shows. Aiven's call for several topics at once
/// is experimental, and is not used.
#[derive(Clone)]
struct Settings {
    topic: Topic,
    wanted: Map<String, Value>,
}

impl Resource for Settings {
    type Feed = Get;
    type Output = ();

    fn describe(&self) -> String {
        format!("the config of topic {}", self.topic.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        self.topic.service()
    }

    fn feed(&self) -> Get {
        Get(self.topic.path(), Pace::Single)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<()>> {
        // This call has a cache of its own, which can trail the list.
        let Some(reply) = reply else {
            return Ok(Found::Busy(format!("Aiven does not show {} yet", self.describe())));
        };
        let mut drift = Drift::none();
        for (key, wanted) in &self.wanted {
            compare_setting(&mut drift, key, wanted, &reply["topic"]["config"][key]["value"]);
        }
        Ok(Found::Present((), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        self.topic.create(api).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.topic.update(api, drift).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.topic.delete(api).await
    }
}
