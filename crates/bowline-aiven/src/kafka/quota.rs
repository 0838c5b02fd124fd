//! KafkaQuota.

use bowline_runtime::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Path},
    config, crd,
    drift::{Drift, Fields},
    feed::{Get, Pace, list, text},
    kind::{Kind, NoStatus},
    life::Run,
    resource::{Found, Resource},
    service::ServiceRef,
};

/// Limits for a Kafka user, a client id, or the two together.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct KafkaQuota {
    #[serde(flatten)]
    service: ServiceRef,
    /// The user, or "default" for all. Immutable.
    #[schemars(length(min = 1, max = 64))]
    user: Option<String>,
    /// The client id, or "default" for all. Immutable.
    #[schemars(length(min = 1, max = 255))]
    client_id: Option<String>,
    /// The bytes that may be fetched in a second, per broker.
    #[schemars(range(min = 0, max = 1_073_741_824))]
    consumer_byte_rate: Option<i64>,
    /// The bytes that may be produced in a second, per broker.
    #[schemars(range(min = 0, max = 1_073_741_824))]
    producer_byte_rate: Option<i64>,
    /// The share of a broker thread's time that requests may take, in percent.
    #[schemars(range(min = 0, max = 100))]
    request_percentage: Option<f64>,
}

impl Kind for KafkaQuota {
    type Status = NoStatus;

    const NAME: &str = "KafkaQuota";
    const PLURAL: &str = "kafkaquotas";
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Service Name", ".spec.serviceName"),
        ("User", ".spec.user"),
        ("Client ID", ".spec.clientId"),
    ];
    const FIXED: &[&str] = &["user", "clientId"];

    fn identity(&self, _: &str) -> String {
        let [(_, user), (_, client)] = self.subject();
        format!("{}/{user}/{client}", self.service)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        run.ensure(&Quota { spec: self.clone(), cleared: run.edits.cleared() }).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove(&Quota { spec: self.clone(), cleared: Fields::new() }).await
    }

    fn adjust_schema(spec: &mut Value) {
        crd::add_rule(spec, "has(self.user) || has(self.clientId)", "set user, clientId or both");
        crd::add_rule(
            spec,
            "has(self.consumerByteRate) || has(self.producerByteRate) || has(self.requestPercentage)",
            "set consumerByteRate, producerByteRate or requestPercentage",
        );
    }
}

impl KafkaQuota {
    /// Whom it limits, by Aiven's keys. What is not set is empty.
    fn subject(&self) -> [(&'static str, &str); 2] {
        [("user", &self.user), ("client-id", &self.client_id)]
            .map(|(key, value)| (key, value.as_deref().unwrap_or_default()))
    }

    fn rates(&self) -> [(&'static str, &'static str, Value); 3] {
        [
            ("consumerByteRate", "consumer_byte_rate", json!(self.consumer_byte_rate)),
            ("producerByteRate", "producer_byte_rate", json!(self.producer_byte_rate)),
            ("requestPercentage", "request_percentage", json!(self.request_percentage)),
        ]
    }
}

#[derive(Clone)]
struct Quota {
    spec: KafkaQuota,
    /// The rates that an edit has removed are lifted. Those that the spec never had are left alone.
    cleared: Fields,
}

impl Quota {
    fn path(&self) -> Path {
        self.spec.service.path().join("quota")
    }

    /// Aiven replaces a quota whole.
    async fn replace(&self, api: &Api, mut rates: Value) -> Result<()> {
        for (key, value) in self.spec.subject() {
            rates[key] = value.into();
        }
        api.create(&self.path(), &config::cleaned(&rates)).await
    }
}

/// Aiven shows byte rates as floats, and takes them as integers.
fn whole_number(rate: Value) -> Value {
    rate.as_f64().filter(|rate| rate.fract() == 0.0).map_or(rate, |rate| (rate as i64).into())
}

impl Resource for Quota {
    type Feed = Get;
    type Output = ();

    fn describe(&self) -> String {
        let named = self.spec.subject().into_iter().filter(|(_, value)| !value.is_empty());
        let named: Vec<String> = named.map(|(key, value)| format!("{key} {value}")).collect();
        format!("the quota of {}", named.join(" and "))
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.spec.service)
    }

    fn feed(&self) -> Get {
        Get(self.path(), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<()>> {
        let quotas = list(reply.as_ref().ok_or_else(|| self.spec.service.missing())?, "quotas")?;
        let is_ours = |quota: &&Value| {
            self.spec.subject().iter().all(|(key, value)| text(&quota[key]) == *value)
        };
        let Some(quota) = quotas.iter().find(is_ours) else { return Ok(Found::Absent) };
        let mut drift = Drift::none();
        for (field, key, wanted) in self.spec.rates() {
            let shown = json!(Some(&quota[key]).filter(|rate| rate.as_f64() > Some(0.0)));
            if !wanted.is_null() {
                drift.compare(field, key, &wanted, &quota[key]);
            } else if self.cleared.contains(field) {
                drift.check(field, &[key], shown.is_null(), &wanted, &shown);
            }
            let is_ours = !wanted.is_null() && config::same(&wanted, &quota[key]);
            drift.accompany(&[], &[key], if is_ours { wanted } else { whole_number(shown) });
        }
        Ok(Found::Present((), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let rates = self.spec.rates().into_iter().map(|(_, key, rate)| (key, rate));
        self.replace(api, rates.collect()).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.replace(api, drift.body()).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let named = self.spec.subject().into_iter().filter(|(_, value)| !value.is_empty());
        api.delete(&named.fold(self.path(), |path, (key, value)| path.query(key, value))).await
    }
}
