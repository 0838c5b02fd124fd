//! Leader election by a Lease. All times are this process's monotonic ones: clocks need not agree.

use std::time::{Duration, Instant};

use http::Method;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout, timeout_at};

use super::{
    Cluster,
    api::{Api, ApiError, JSON},
};
use crate::{
    Halt, Result, json,
    model::{kind::segment, marks},
    reason,
};

const DURATION: Duration = Duration::from_secs(15);
/// How long after sending a renewal the leader may still start a write.
const AUTHORITY: Duration = Duration::from_secs(10);
const RENEW_EVERY: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_millis(500);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(4);

/// Until when this process may write; `None` where there is no election.
#[derive(Default)]
pub(crate) struct Leadership(Mutex<Option<Instant>>);

impl Leadership {
    /// Asked before each write, because a process that was frozen wakes up in the middle of its runs.
    pub(crate) fn check(&self) -> Result<()> {
        match *self.0.lock() {
            Some(until) if until <= Instant::now() => {
                Err(Halt::failed(reason::API_ERROR, "this process no longer leads"))
            }
            _ => Ok(()),
        }
    }

    fn extend_from(&self, renewed: Instant) -> Instant {
        *self.0.lock().insert(renewed + AUTHORITY)
    }
}

pub(crate) struct Lease {
    api: Api,
    collection: String,
    name: String,
    holder: String,
    announcement: Option<String>,
    /// It picks the one active process, and is not only a sign of life.
    pub(crate) is_elective: bool,
    /// The Lease's version, and since when we have seen it.
    observed: Option<(Value, Instant)>,
    /// The Lease as our last renewal left it, which saves the next one a read.
    renewed: Option<Value>,
    authority_until: Instant,
}

impl Lease {
    pub(crate) fn new(
        cluster: &Cluster,
        name: &str,
        is_elective: bool,
        announcement: Option<String>,
    ) -> Self {
        let host = std::env::var("HOSTNAME").unwrap_or_else(|_| "bowline".to_owned());
        Self {
            api: cluster.api.clone(),
            announcement,
            is_elective,
            collection: format!(
                "/apis/coordination.k8s.io/v1/namespaces/{}/leases",
                segment(&cluster.namespace)
            ),
            name: name.to_owned(),
            holder: format!("{host}_{:08x}", rand::random::<u32>()),
            observed: None,
            renewed: None,
            authority_until: Instant::now(),
        }
    }

    /// Renews a Lease that is not elective, and returns if it may not.
    pub(crate) async fn show_presence(&mut self, cluster: &Cluster) {
        // One that it could create and not renew would say that it has stopped.
        let (path, probe) = (self.path() + "?dryRun=All", json!({"metadata": {"name": self.name}}));
        if let Err(error) = self.api.send(Method::PUT, &path, JSON, &probe).await
            && error.code() == Some(403)
        {
            return tracing::info!(
                "commands will not see this process, since it may not write Lease {}; grant that and restart it, or use --leader-elect",
                self.name
            );
        }
        loop {
            _ = timeout(REQUEST_TIMEOUT, self.claim(cluster, false)).await;
            sleep(DURATION / 3).await;
        }
    }

    /// Waits until this process leads.
    pub(crate) async fn acquire(&mut self, cluster: &Cluster) {
        tracing::info!("waiting for Lease {}", self.name);
        let mut reported = String::new();
        loop {
            let began = Instant::now();
            match timeout(REQUEST_TIMEOUT, self.claim(cluster, true)).await {
                Ok(Ok(true)) => {
                    self.authority_until = cluster.leadership.extend_from(began);
                    return tracing::info!("leading as {}", self.holder);
                }
                Ok(Err(error)) if error.code() != Some(409) && error.to_string() != reported => {
                    reported = error.to_string();
                    tracing::warn!("cannot take Lease {}: {reported}", self.name);
                }
                _ => {}
            }
            sleep(RETRY_EVERY).await;
        }
    }

    /// Renews the Lease, and returns when it is lost.
    pub(crate) async fn keep(&mut self, cluster: &Cluster) {
        let leadership = &cluster.leadership;
        let mut pause = RENEW_EVERY;
        loop {
            let deadline = self.authority_until.into();
            let renewal = async {
                sleep(pause).await;
                let began = Instant::now();
                leadership.check().ok()?;
                Some((began, timeout(REQUEST_TIMEOUT, self.claim(cluster, false)).await))
            };
            pause = match timeout_at(deadline, renewal).await {
                Ok(Some((began, Ok(Ok(true))))) => {
                    self.authority_until = leadership.extend_from(began);
                    RENEW_EVERY
                }
                Err(_) | Ok(None | Some((_, Ok(Ok(false))))) => return,
                Ok(Some(_)) => RETRY_EVERY,
            };
        }
    }

    /// Frees the Lease, so that a standby need not wait for it to run out.
    pub(crate) async fn release(&self) {
        let release = async {
            let mut lease = self.api.get_json(&self.path()).await.ok()??;
            (lease["spec"]["holderIdentity"] == self.holder).then_some(())?;
            lease["spec"]["holderIdentity"] = "".into();
            self.api.send(Method::PUT, &self.path(), JSON, &lease).await.ok()
        };
        _ = timeout(REQUEST_TIMEOUT, release).await;
    }

    /// Writes our name into the Lease if it is ours, or if it is free and `may_take` is set.
    async fn claim(&mut self, cluster: &Cluster, may_take: bool) -> Result<bool, ApiError> {
        let now = format!("{:.6}", jiff::Timestamp::now());
        let mut spec = json!({"holderIdentity": self.holder, "leaseDurationSeconds": DURATION.as_secs(), "renewTime": now});
        let known = match self.renewed.take() {
            None => self.api.get_json(&self.path()).await?,
            known => known,
        };
        let Some(mut lease) = known else {
            // Deleting a Lease does not stop its holder, who gets its time to notice.
            if may_take
                && self.observed.as_ref().is_some_and(|(_, since)| since.elapsed() < DURATION)
            {
                return Ok(false);
            }
            spec["acquireTime"] = now.into();
            let mut lease = json!({"metadata": {"name": self.name}, "spec": spec});
            self.announce(&mut lease);
            return self.api.send(Method::POST, &self.collection, JSON, &lease).await.map(|_| true);
        };
        if lease["spec"]["holderIdentity"] != self.holder {
            if self.is_elective && (!may_take || !self.is_free(&lease)) {
                return Ok(false);
            }
            spec["acquireTime"] = now.into();
            spec["leaseTransitions"] =
                (lease["spec"]["leaseTransitions"].as_i64().unwrap_or(0) + 1).into();
        }
        json::merge(&mut lease["spec"], &spec);
        self.announce(&mut lease);
        // A second home for the id, which nothing could replace if its Secret were deleted.
        let copy = &mut lease["metadata"]["annotations"][marks::CLUSTER_ID];
        match (cluster.identity.get(), copy.as_str()) {
            (Some(identity), _) => *copy = identity.cluster_id.as_str().into(),
            (None, Some(id)) => _ = cluster.id_in_lease.set(id.to_owned()),
            (None, None) => {}
        }
        let lease = json::without_nulls(lease);
        let reply = self.api.send(Method::PUT, &self.path(), JSON, &lease).await?;
        self.renewed = serde_json::from_slice(&reply).ok();
        Ok(true)
    }

    fn announce(&self, lease: &mut Value) {
        let Some(text) = &self.announcement else { return };
        let marks =
            json!({"labels": {marks::OPERATOR: "true"}, "annotations": {marks::OPERATOR: text}});
        json::merge(&mut lease["metadata"], &marks);
    }

    fn is_free(&mut self, lease: &Value) -> bool {
        let version = &lease["metadata"]["resourceVersion"];
        let unchanged = self.observed.take().filter(|(seen, _)| seen == version);
        let (_, since) =
            self.observed.insert(unchanged.unwrap_or_else(|| (version.clone(), Instant::now())));
        lease["spec"]["holderIdentity"].as_str().is_none_or(str::is_empty)
            || since.elapsed() >= DURATION
    }

    fn path(&self) -> String {
        format!("{}/{}", self.collection, segment(&self.name))
    }
}
