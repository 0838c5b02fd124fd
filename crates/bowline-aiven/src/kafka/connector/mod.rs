//! KafkaConnector.

mod config;
#[cfg(test)]
mod fuzz;
mod status;

use std::collections::BTreeMap;

use bowline_runtime::{Halt, RemoteExt, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::{
    config::Config,
    status::{Plugin, Status, Tasks},
};
use crate::{
    api::{Api, Path},
    config::is_redacted,
    drift::Drift,
    feed::{Get, SLOW, list, text},
    kind::Kind,
    life::{Policy, Run},
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// What Aiven says for up to half a minute after a write to any connector of a service.
const LIST_IS_REBUILT: &str = "connector list not currently available";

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

/// A keyed digest of the config that was last sent, since Aiven may mask the values that changed.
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

    async fn apply(&self, run: &Run<'_, Self>) -> Result<()> {
        let mut config = config::render(run, &self.user_config).await?;
        config.options.insert("name".to_owned(), run.name().to_owned());
        config.options.insert("connector.class".to_owned(), self.connector_class.clone());
        let connector = self.connector(run.name(), config);
        run.service(&self.service, |_| ()).await?;
        connector.send_changes(run).await?;

        let is_at_rest = run.object.is_ready() && run.policy() == Policy::Full;
        match run.ensure(&connector).await {
            Err(halt) if is_at_rest && halt.message().contains(LIST_IS_REBUILT) => {}
            plugin => run.report("pluginStatus", plugin?),
        }
        connector.check_state(run).await
    }

    async fn delete(&self, run: &Run<'_, Self>) -> Result<()> {
        run.remove(&self.connector(run.name(), Config::default())).await
    }
}

impl KafkaConnector {
    fn connector(&self, name: &str, config: Config) -> Connector {
        Connector { service: self.service.clone(), name: name.to_owned(), config }
    }
}

#[derive(Clone)]
struct Connector {
    service: ServiceRef,
    name: String,
    config: Config,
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

    /// Replaces the whole config after an edit, or a change to a Secret that it reads.
    async fn send_changes(&self, run: &Run<'_, KafkaConnector>) -> Result<()> {
        let (digester, options) = (run.cx.digester().await?, json!(self.config.options));
        let now = Sent { key: digester.key_id(), digest: digester.digest([options.to_string()]) };
        let sent = run.cx.recall::<Sent>()?.filter(|sent| sent.key == now.key);
        match &sent {
            Some(sent) if *sent == now => return Ok(()),
            Some(_) => run.end_takeover(),
            None => {}
        }
        let (own, wanted) = (self.clone(), options.clone());
        let differs = move |reply: &Option<Value>| {
            own.entry(reply).map(|entry| entry.is_some_and(|entry| entry["config"] != wanted))
        };
        if run.cx.observe_fresh(&run.source(&self.feed()), differs).await?? {
            if run.policy() == Policy::Full {
                let what = format!("update connector {} (userConfig)", self.name);
                run.act(what, self.replace(&run.api, &options)).await?;
            } else if sent.is_some() {
                run.hold("userConfig");
                return Ok(());
            }
        }
        run.cx.remember(&now).await
    }

    async fn check_state(&self, run: &Run<'_, KafkaConnector>) -> Result<()> {
        let feed = Get::<SLOW>(self.collection().join(&self.name).join("status"));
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
    type Output = Plugin;

    fn describe(&self) -> String {
        format!("connector {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.collection())
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Plugin>> {
        let Some(entry) = self.entry(reply)? else { return Ok(Found::Absent) };
        // An edit replaces the config, so the options that others set go along.
        let shown = entry["config"].as_object().cloned().unwrap_or_default();
        let mut drift = Drift { fields: Vec::new(), body: shown.into() };
        for (key, wanted) in &self.config.options {
            let shown = text(&entry["config"][key]);
            if shown != wanted && !is_redacted(shown) && entry.get("error").is_none() {
                drift.fields.push(format!("userConfig.{key}"));
            }
            drift.body[key] = wanted.as_str().into();
        }
        Ok(Found::Present(Plugin::of(&entry["plugin"]), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        self.hiding(api).create(&self.collection(), &json!(self.config.options)).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.replace(api, &drift.body).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.collection().join(&self.name)).await
    }
}
