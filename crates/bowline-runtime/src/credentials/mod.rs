//! Follows a credential from its issuer through Secrets to the Pods that may hold it.

pub(crate) mod history;
pub(crate) mod holders;

use self::{history::History, holders::StaleHolder};
use crate::{Controller, Cx, Object, Result, Secret, model::kind::ObjectId};

/// Lets [`Cx`] rotate a credential without cutting anyone off.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait CredentialsExt {
    /// Says that the Secrets that this run publishes from here on hold this edition of the object's
    /// credential. Editions count upwards. Secrets that Bowline derives from them inherit it.
    fn issue(&self, edition: u64);

    /// Who may still hold an edition before `edition`: Secrets that were derived from this object's
    /// and have not caught up, in any namespace, and Pods that consume one and were made before it
    /// changed. Terminating Pods and those of Jobs count. Call it after publishing.
    ///
    /// An empty answer has been checked against the API server; where the runtime cannot know, it
    /// halts. The run wakes when a holder goes. The controller must declare
    /// [`issues_credentials`](crate::Controller::issues_credentials).
    async fn stale_holders(&self, edition: u64) -> Result<Vec<StaleHolder>>;

    /// The history of a Secret or ConfigMap, if this run has read it.
    fn history<K: Object>(&self, object: &K) -> Option<History>;
}

impl CredentialsExt for Cx {
    fn issue(&self, edition: u64) {
        self.notes().editions.insert(self.job.uid.to_string(), edition);
    }

    async fn stale_holders(&self, edition: u64) -> Result<Vec<StaleHolder>> {
        holders::stale_holders(self, edition).await
    }

    fn history<K: Object>(&self, object: &K) -> Option<History> {
        self.notes().bodies.get(&ObjectId::of(object)).cloned().map(History)
    }
}

impl<K> Controller<K> {
    /// The reconciler [issues](CredentialsExt::issue) credentials, and asks who [still holds](CredentialsExt::stale_holders) them.
    pub fn issues_credentials(self) -> Self {
        use k8s_openapi::api::{apps::v1 as apps, core::v1::Pod};
        self.owns::<Secret>()
            .reads::<Pod>()
            .reads::<apps::Deployment>()
            .reads::<apps::StatefulSet>()
            .reads::<apps::DaemonSet>()
    }
}
