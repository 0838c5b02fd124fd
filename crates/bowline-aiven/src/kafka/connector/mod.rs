//! KafkaConnector.

mod config;
#[cfg(test)]
mod fuzz;
mod status;

use std::collections::BTreeMap;

use bowline_runtime::{Halt, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::{
    config::Config,
    status::{Plugin, Status, Tasks},
};
use crate::{
    api::{Api, Path},
    config::{hides, unverifiable, whole, without_nulls},
    drift::{Drift, Fields},
    feed::{Get, Pace, list, text},
    kind::Kind,
    life::{Policy, Run},
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// What Aiven says for up to half a minute after a write to any connector of a service.
const LIST_IS_REBUILT: &str = "connector list not currently available";

const CLASS: &str = "connector.class";
const OPTIONS: &str = "userConfig";

/// A connector, with the object's name, in a Kafka or KafkaConnect service.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct KafkaConnector {
    #[serde(flatten)]
    service: ServiceRef,
    /// The plugin's Java class.
    #[schemars(length(max = 1024))]
    connector_class: String,
    /// The plugin's options. Each value is a Go template, in which `fromSecret "name" "key"` reads
    /// a Secret of this namespace. The connector follows those Secrets.
    user_config: BTreeMap<String, String>,
}

/// A keyed digest of the whole config, which an earlier release kept in place of one for each option.
#[derive(PartialEq, Serialize, Deserialize)]
struct Sent {
    key: String,
    digest: String,
}

impl Kind for KafkaConnector {
    type Status = Status;

    const NAME: &str = "KafkaConnector";
    const PLURAL: &str = "kafkaconnectors";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Connector Class", ".spec.connectorClass"),
        ("State", ".status.state"),
        ("Tasks Total", ".status.tasksStatus.total"),
        ("Tasks Running", ".status.tasksStatus.running"),
    ];

    fn identity(&self, name: &str) -> String {
        format!("{}/{name}", self.service)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let mut config = config::render(run, &self.user_config).await?;
        config.options.insert("name".to_owned(), run.name().to_owned());
        config.options.insert(CLASS.to_owned(), self.connector_class.clone());
        let mut connector = self.connector(run.name(), config);
        connector.follow_secrets(run).await?;
        (connector.asked, connector.is_new) = (run.edits.asked(), run.object.processed().is_none());

        let is_at_rest =
            run.object.is_ready() && run.policy() == Policy::Full && connector.asked.is_empty();
        match run.ensure(&connector).await {
            Err(halt) if is_at_rest && halt.message().contains(LIST_IS_REBUILT) => {
                run.keep_verdict()
            }
            found => {
                let (plugin, unverifiable) = found?;
                run.report("pluginStatus", plugin);
                connector.send_unverifiable(run, unverifiable).await?;
            }
        }
        connector.check_state(run).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(&self.connector(run.name(), Config::default())).await
    }
}

impl KafkaConnector {
    fn connector(&self, name: &str, config: Config) -> Connector {
        Connector {
            service: self.service.clone(),
            name: name.to_owned(),
            config,
            asked: Fields::new(),
            is_new: false,
        }
    }
}

#[derive(Clone)]
struct Connector {
    service: ServiceRef,
    name: String,
    config: Config,
    asked: Fields,
    /// It may exist with other values where Aiven masks them.
    is_new: bool,
}

/// Aiven replaces a config whole, so the options that others set go along with `ours`.
fn beside(shown: &Value, ours: &Value) -> Value {
    let entries = [shown, ours].into_iter().filter_map(Value::as_object).flatten();
    entries.map(|(key, value)| (key.clone(), value.clone())).collect()
}

/// The spec field behind an option.
fn field_of(key: &str) -> String {
    if key == CLASS { "connectorClass".to_owned() } else { format!("{OPTIONS}.{key}") }
}

impl Connector {
    fn collection(&self) -> Path {
        self.service.path().join("connectors")
    }

    fn hiding(&self, api: &Api) -> Api {
        api.hiding(self.config.hidden.iter().map(String::as_str))
    }

    async fn replace(&self, api: &Api, options: &Value) -> Result<()> {
        self.hiding(api).put(&self.collection().join(&self.name), options).await
    }

    /// Its entry in the list. One that failed to load is listed apart, and still exists.
    fn entry<'a>(&self, reply: &'a Option<Value>) -> Result<Option<&'a Value>> {
        let reply = reply.as_ref().ok_or_else(|| self.service.missing())?;
        let failed = reply["failed_connectors"].as_array().into_iter().flatten();
        let mut all = list(reply, "connectors")?.iter().chain(failed);
        Ok(all.find(|entry| entry["name"] == self.name))
    }

    fn secret_fields(&self) -> Fields {
        self.config.secret_keys.iter().map(|key| field_of(key)).collect()
    }

    /// A change to a Secret counts as an edit of the options that read it.
    async fn follow_secrets(&self, run: &Run<'_>) -> Result<()> {
        let options = json!(self.config.options);
        let inputs = self.config.secret_keys.iter().map(|key| (field_of(key), &options[key]));
        run.edits.follow(run.cx, inputs.collect()).await?;
        if let Some(sent) = run.cx.recall::<Sent>()? {
            let digester = run.cx.digester().await?;
            let now =
                Sent { key: digester.key_id(), digest: digester.digest([options.to_string()]) };
            if sent.key == now.key && sent != now {
                if run.object.processed() == Some(run.object.generation())
                    && run.edits.asked().is_empty()
                {
                    run.edits.ask(self.secret_fields());
                }
                run.claim().await?;
                run.cx.remember(&now).await?;
            }
        }
        if !run.edits.asked().is_disjoint(&self.secret_fields()) {
            run.end_takeover();
        }
        Ok(())
    }

    async fn send_unverifiable(&self, run: &Run<'_>, options: Option<Value>) -> Result<()> {
        let Some(options) = options else { return Ok(()) };
        let what = format!("update connector {} ({OPTIONS})", self.name);
        run.once_per_edit(what, self.replace(&run.api, &options)).await
    }

    async fn check_state(&self, run: &Run<'_>) -> Result<()> {
        let feed = Get(self.collection().join(&self.name).join("status"), Pace::Single);
        let reads_secrets = !self.config.hidden.is_empty();
        let look = move |reply: &Option<Value>| {
            let status = reply.as_ref().map_or(&Value::Null, |reply| &reply["status"]);
            (text(&status["state"]).to_owned(), Tasks::of(&status["tasks"], reads_secrets))
        };
        let (state, tasks) = run.observe(&feed, look).await?;
        run.report("state", &state);
        run.report("tasksStatus", tasks);
        let message = format!("connector {} is {state}", self.name);
        let fix = match &*state {
            "RUNNING" => return Ok(()),
            "FAILED" => "See status.tasksStatus, then mend its config or restart it at Aiven",
            "PAUSED" | "STOPPED" => "Resume it at Aiven",
            _ => return Err(run.progressing(&feed, format!("connector {} is starting", self.name))),
        };
        Err(Halt::stalled(reason::NOT_RUNNING, message).hint(fix))
    }
}

impl Resource for Connector {
    type Feed = Get;
    /// Its plugin, and the config to send for the options that no read confirms.
    type Output = (Plugin, Option<Value>);

    fn describe(&self) -> String {
        format!("connector {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.collection(), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Self::Output>> {
        let Some(entry) = self.entry(reply)? else { return Ok(Found::Absent) };
        let (wanted, shown) = (json!(self.config.options), &entry["config"]);
        let (plugin, mut drift) = (Plugin::of(&entry["plugin"]), Drift::none());
        if entry.get("error").is_some() && !shown.is_object() {
            return Ok(Found::Present((plugin, Some(wanted)), drift));
        }
        for key in self.config.options.keys().filter(|key| !hides(&wanted[key], &shown[key])) {
            drift.compare(&field_of(key), key, &wanted[key], &shown[key]);
        }
        let asked = self.asked.iter().filter_map(|field| field.strip_prefix("userConfig."));
        for removed in asked.clone().filter(|key| wanted[key].is_null()) {
            let holds = shown[removed].is_null();
            drift.check(&field_of(removed), &[removed], holds, &Value::Null, &shown[removed]);
        }
        drift.hide(&self.secret_fields());
        drift.accompany(&[], &[], beside(shown, &whole(OPTIONS, &wanted, shown, &self.asked)));
        // Each write restarts the connector, so an edit of what shows sends nothing twice.
        let is_wanted = self.is_new || asked.clone().any(|key| hides(&wanted[key], &shown[key]));
        let masked = unverifiable(OPTIONS, &wanted, shown, &self.asked).filter(|_| is_wanted);
        Ok(Found::Present((plugin, masked.map(|ours| beside(shown, &ours))), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        self.hiding(api).create(&self.collection(), &json!(self.config.options)).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.replace(api, &without_nulls(drift.body())).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.collection().join(&self.name)).await
    }
}
