//! The run's own way to the API server. It passes no proxy, and sits out restarts.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use kube::api::{ApiResource, GroupVersionKind};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

const LONGEST_OUTAGE: Duration = Duration::from_secs(180);

/// An API group, a version and a kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kind(pub(super) &'static str, pub(super) &'static str, pub(super) &'static str);

pub(super) const SECRET: Kind = Kind("", "v1", "Secret");
pub(super) const POD: Kind = Kind("", "v1", "Pod");
pub(super) const EVENT: Kind = Kind("", "v1", "Event");
pub(super) const NAMESPACE: Kind = Kind("", "v1", "Namespace");
pub(super) const DEPLOYMENT: Kind = Kind("apps", "v1", "Deployment");

impl Kind {
    pub(super) fn name(self) -> &'static str {
        self.2
    }

    pub(super) fn resource(self) -> ApiResource {
        ApiResource::from_gvk(&GroupVersionKind::gvk(self.0, self.1, self.2))
    }

    /// An empty namespace stands for all, or for none.
    fn url(self, namespace: &str) -> String {
        let ApiResource { group, api_version, plural, .. } = self.resource();
        let root = if group.is_empty() { "api" } else { "apis" };
        match namespace {
            "" => format!("/{root}/{api_version}/{plural}"),
            _ => format!("/{root}/{api_version}/namespaces/{namespace}/{plural}"),
        }
    }
}

/// A view of one namespace. Each request is safe to repeat, and is repeated until it is answered.
#[derive(Clone)]
pub(super) struct Api {
    client: kube::Client,
    pub(super) namespace: String,
}

impl Api {
    /// A view of the whole cluster.
    pub(super) fn new(client: kube::Client) -> Self {
        Self { client, namespace: String::new() }
    }

    pub(super) fn within(&self, namespace: &str) -> Self {
        Self { client: self.client.clone(), namespace: namespace.to_owned() }
    }

    pub(super) async fn get(&self, kind: Kind, name: &str) -> anyhow::Result<Option<Value>> {
        self.send("GET", &self.url(kind, name), "json", &Value::Null).await
    }

    pub(super) async fn require(&self, kind: Kind, name: &str) -> anyhow::Result<Value> {
        let object = self.get(kind, name).await?;
        object.with_context(|| format!("{} {}/{name} is missing", kind.name(), self.namespace))
    }

    /// The object, if it is Ready at its present generation.
    pub(super) async fn ready(&self, kind: Kind, name: &str) -> anyhow::Result<Value> {
        let object = self.require(kind, name).await?;
        let ready = ready_condition(&object);
        let observed = &object["status"]["observedGeneration"];
        let is_current = observed.is_null() || *observed == object["metadata"]["generation"];
        ensure!(ready["status"] == "True" && is_current, "{} says {ready}", describe(&object));
        Ok(object)
    }

    pub(super) async fn list(&self, kind: Kind) -> anyhow::Result<Vec<Value>> {
        let list = self.send("GET", &kind.url(&self.namespace), "json", &Value::Null).await?;
        let mut list = list.with_context(|| format!("{} is not served", kind.name()))?;
        let mut items: Vec<Value> = serde_json::from_value(list["items"].take())?;
        items.iter_mut().for_each(|item| item["kind"] = kind.name().into());
        Ok(items)
    }

    pub(super) async fn apply(
        &self,
        kind: Kind,
        name: &str,
        mut object: Value,
    ) -> anyhow::Result<Value> {
        object["apiVersion"] = kind.resource().api_version.into();
        object["kind"] = kind.name().into();
        object["metadata"]["name"] = name.into();
        let url = self.url(kind, name) + "?fieldManager=user&force=true&fieldValidation=Strict";
        let stored = self.send("PATCH", &url, "apply-patch+yaml", &object).await?;
        stored.with_context(|| format!("{url} was not found"))
    }

    /// Does nothing if the object is missing.
    pub(super) async fn patch(&self, kind: Kind, name: &str, patch: Value) -> anyhow::Result<()> {
        self.send("PATCH", &self.url(kind, name), "merge-patch+json", &patch).await.map(drop)
    }

    pub(super) async fn annotate(
        &self,
        kind: Kind,
        name: &str,
        key: &str,
        value: &str,
    ) -> anyhow::Result<()> {
        self.patch(kind, name, json!({"metadata": {"annotations": {key: value}}})).await
    }

    /// Spares a successor of the same name.
    pub(super) async fn delete(&self, kind: Kind, object: &Value) -> anyhow::Result<()> {
        let options = json!({"preconditions": {"uid": uid(object)}});
        self.send("DELETE", &self.url(kind, name(object)), "json", &options).await.map(drop)
    }

    pub(super) async fn delete_by_force(&self, kind: Kind, object: &Value) -> anyhow::Result<()> {
        let options = json!({"preconditions": {"uid": uid(object)}, "gracePeriodSeconds": 0});
        self.send("DELETE", &self.url(kind, name(object)), "json", &options).await.map(drop)
    }

    fn url(&self, kind: Kind, name: &str) -> String {
        format!("{}/{name}", kind.url(&self.namespace))
    }

    async fn send(
        &self,
        method: &str,
        url: &str,
        media: &str,
        body: &Value,
    ) -> anyhow::Result<Option<Value>> {
        let body = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
        let attempts = async {
            loop {
                let request = http::Request::builder().method(method).uri(url);
                let request = request.header("content-type", format!("application/{media}"));
                match self.client.request(request.body(body.clone())?).await {
                    Ok(reply) => return Ok(Some(reply)),
                    Err(kube::Error::Api(status)) => match status.code {
                        // A server that is starting does not know all kinds yet, and says so
                        // without naming an object.
                        404 if status.details.as_ref().is_some_and(|it| !it.name.is_empty()) => {
                            return Ok(None);
                        }
                        409 if method == "DELETE" => return Ok(None),
                        400 | 422 => bail!("{method} {url}: {}", status.message),
                        _ => {}
                    },
                    Err(_) => {}
                }
                sleep(Duration::from_millis(250)).await;
            }
        };
        let answer = timeout(LONGEST_OUTAGE, attempts).await;
        answer.with_context(|| format!("{method} {url} does not succeed"))?
    }
}

fn metadata<'a>(object: &'a Value, field: &str) -> &'a str {
    object["metadata"][field].as_str().unwrap_or_default()
}

pub(super) fn name(object: &Value) -> &str {
    metadata(object, "name")
}

pub(super) fn namespace(object: &Value) -> &str {
    metadata(object, "namespace")
}

pub(super) fn uid(object: &Value) -> &str {
    metadata(object, "uid")
}

pub(super) fn owners(object: &Value) -> impl Iterator<Item = &str> {
    let references = object["metadata"]["ownerReferences"].as_array().into_iter().flatten();
    references.filter_map(|owner| owner["uid"].as_str())
}

pub(super) fn describe(object: &Value) -> String {
    let kind = object["kind"].as_str().unwrap_or_default();
    format!("{kind} {}/{}", namespace(object), name(object))
}

pub(super) fn ready_condition(object: &Value) -> &Value {
    let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
    conditions.find(|condition| condition["type"] == "Ready").unwrap_or(&Value::Null)
}

/// The value of a Secret's key, or nothing.
pub(super) fn text(secret: &Value, key: &str) -> String {
    let bytes = STANDARD.decode(secret["data"][key].as_str().unwrap_or_default());
    String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
}

pub(super) fn keys(secret: &Value) -> impl Iterator<Item = &str> {
    secret["data"].as_object().into_iter().flatten().map(|(key, _)| key.as_str())
}
