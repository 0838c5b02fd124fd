//! Writes to Kubernetes, from the API server's metrics, so that no proxy is in the operator's way.

use std::collections::BTreeMap;

use kube::Client;

const VERBS: [&str; 5] = ["POST", "PUT", "PATCH", "APPLY", "DELETE"];

/// How many writes of all clients each resource has had, such as `secrets` or `pods/status`.
#[derive(Debug)]
pub(super) struct Writes(BTreeMap<String, f64>);

impl Writes {
    /// Leaves out the renewals of Leases, and reviews, which store nothing.
    pub(super) async fn so_far(client: &Client) -> anyhow::Result<Self> {
        let metrics = client.request_text(http::Request::get("/metrics").body(Vec::new())?).await?;
        let mut counts = BTreeMap::new();
        for (resource, count) in metrics.lines().filter_map(parse) {
            *counts.entry(resource).or_default() += count;
        }
        counts.retain(|resource, _| resource != "leases" && !resource.ends_with("reviews"));
        Ok(Self(counts))
    }

    /// Those that were made after these.
    pub(super) async fn since(&self, client: &Client) -> anyhow::Result<Self> {
        let Self(mut counts) = Self::so_far(client).await?;
        counts.retain(|resource, count| {
            *count -= self.0.get(resource).unwrap_or(&0.0);
            *count > 0.0
        });
        Ok(Self(counts))
    }

    /// Leaves out what Kubernetes itself writes when a Deployment is annotated.
    pub(super) fn without_controllers(mut self) -> Self {
        self.0.retain(|name, _| name != "deployments/status" && !name.starts_with("replicasets"));
        self
    }

    pub(super) fn total(&self) -> f64 {
        // A sum of no floats is -0.
        self.0.values().fold(0.0, |total, count| total + count)
    }
}

fn parse(line: &str) -> Option<(String, f64)> {
    let (labels, count) = line.strip_prefix("apiserver_request_total{")?.rsplit_once("} ")?;
    let label = |name: &str| {
        let mut pairs = labels.split(',').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value.trim_matches('"'))
    };
    VERBS.contains(&label("verb")?).then_some(())?;
    let resource = format!("{}/{}", label("resource")?, label("subresource")?);
    Some((resource.trim_end_matches('/').to_owned(), count.parse().ok()?))
}
