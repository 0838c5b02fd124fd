//! Follows a credential from its issuer through Secrets to the Pods that may hold it.
//!
//! `rule` says whether one Pod may hold an old value, and `kubelets` what the nodes have seen. Both
//! are pure. `carriers` and `pods` read what they need, and `holders` asks them.

mod carriers;
pub(crate) mod history;
mod holders;
pub(crate) mod kubelets;
mod pods;
mod roster;
pub(crate) mod rule;
pub(crate) mod stale_holder;

use std::sync::Arc;

use futures::FutureExt;
use jiff::Timestamp;
use k8s_openapi::api::{coordination::v1::Lease, core::v1::Pod};

use self::{history::History, stale_holder::StaleHolder};
use crate::{
    Controller, Cx, Metadata, Object, Ref, Result, Secret,
    model::{kind::ObjectId, lineage::Edition, pod::Summary},
    run::controller::Hooks,
    workload::WorkloadKind,
};

/// Lets [`Cx`] rotate a credential without cutting anyone off. The crate `bowline-rotation` has a
/// whole protocol on top of it.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait CredentialsExt {
    /// Says that the Secrets that this run publishes from here on hold this edition of the object's
    /// credential. Editions count upwards. Secrets that Bowline derives from them inherit it.
    fn issue(&self, edition: impl Into<Edition>);

    /// Under [`may_issue_credentials`](crate::Controller::may_issue_credentials), says that this
    /// object does. Call it on each run, before anything that may halt.
    fn follow_holders(&self);

    /// Says that the object has lost its records, and has not rotated since. This run's answers then also name the
    /// Pods of its Secrets, and of those made from them, that are missing or do not name the object.
    fn lost_track(&self);

    /// An object that is put back from a backup has a new UID. This has its Secrets name that one, so
    /// that their Pods go on counting. Call it before publishing.
    async fn reclaim_secrets(&self) -> Result<()>;

    /// Has the object own those Secrets again without publishing them. A deletion would otherwise
    /// take their lack of an owner for `--cascade=orphan`, and clean nothing up.
    async fn retie_secrets(&self) -> Result<()>;

    /// Who may still hold an edition before `edition`: the Pods that [the rule](crate::evidence)
    /// names, in any namespace, and derived Secrets that can still catch up. Terminating Pods and
    /// those of Jobs count. Call it after publishing.
    ///
    /// An empty answer has been checked against the API server; where the runtime cannot know, it
    /// halts. The run wakes when a holder goes. The controller must declare
    /// [`issues_credentials`](crate::Controller::issues_credentials).
    async fn stale_holders(&self, edition: u64) -> Result<Vec<StaleHolder>>;

    /// Like [`stale_holders`](Self::stale_holders), from the watches alone. It costs no request, and
    /// is no ground for retiring anything.
    async fn known_holders(&self, edition: u64) -> Result<Vec<StaleHolder>>;

    /// For a cleanup: waits with `InUse` while a Pod may hold any edition, or uses one of these `secrets`
    /// or one that is made from them, and with `Progressing` until that is known. Meanwhile the reconciler goes on running.
    /// `way_out` ends the sentence "Remove those, or". The controller must declare `reads::<Pod>()`.
    async fn refuse_while_held(&self, secrets: &[Ref<Secret>], way_out: &str) -> Result<()>;

    /// Whether a Pod that has started requires this Secret of the object's namespace, by the watch.
    fn has_running_pods(&self, secret: &str) -> Result<bool>;

    /// For a cleanup that neither ends the credential nor waits for its holders. The state Secret then
    /// stays without its values if Pods may hold it, so that an object of the same name waits for them.
    fn leave_credential(&self);

    /// Until when a new edition would put new Pods in doubt, only because the operator has not been
    /// watching their nodes for long.
    async fn unwatched_until(&self) -> Result<Option<Timestamp>>;

    /// The Pods of a workload that may hold an old credential of any issuer. It keeps a watch on the
    /// namespace's Pods open, so ask only when [`History::rotated`] gives cause.
    async fn stale_pods(&self, workload: &Metadata) -> Result<Vec<StaleHolder>>;

    /// The Pods of a workload, from the same watch.
    fn pods_of(&self, workload: &Metadata) -> Result<Vec<Arc<Summary>>>;

    /// The history of a Secret or ConfigMap, if this run has read it.
    fn history<K: Object>(&self, object: &K) -> Option<History>;
}

impl CredentialsExt for Cx {
    fn issue(&self, edition: impl Into<Edition>) {
        self.notes().editions.insert(self.job.uid.to_string(), edition.into());
    }

    fn follow_holders(&self) {
        self.notes().follows_holders = true;
        pods::watch_nodes(self);
    }

    fn lost_track(&self) {
        self.notes().has_lost_track = true;
    }

    async fn reclaim_secrets(&self) -> Result<()> {
        carriers::reclaim(self).boxed().await
    }

    async fn retie_secrets(&self) -> Result<()> {
        self.retie().boxed().await
    }

    async fn stale_holders(&self, edition: u64) -> Result<Vec<StaleHolder>> {
        holders::confirmed(self, holders::Of::EditionsBefore(edition)).boxed().await
    }

    async fn known_holders(&self, edition: u64) -> Result<Vec<StaleHolder>> {
        holders::known(self, edition).boxed().await
    }

    async fn refuse_while_held(&self, secrets: &[Ref<Secret>], way_out: &str) -> Result<()> {
        holders::refuse_while_held(self, secrets, way_out).boxed().await
    }

    fn has_running_pods(&self, secret: &str) -> Result<bool> {
        pods::any_runs_with(self, secret)
    }

    fn leave_credential(&self) {
        self.notes().leaves_credential = true;
    }

    async fn unwatched_until(&self) -> Result<Option<Timestamp>> {
        carriers::unwatched_until(self).boxed().await
    }

    async fn stale_pods(&self, workload: &Metadata) -> Result<Vec<StaleHolder>> {
        holders::of_workload(self, workload).boxed().await
    }

    fn pods_of(&self, workload: &Metadata) -> Result<Vec<Arc<Summary>>> {
        Ok(pods::of_workload(self, workload)?.into_iter().map(|pod| pod.summary).collect())
    }

    fn history<K: Object>(&self, object: &K) -> Option<History> {
        self.notes().bodies.get(&ObjectId::of(object)).cloned().map(History)
    }
}

impl<K> Controller<K> {
    /// The reconciler [issues](CredentialsExt::issue) credentials, and asks who
    /// [still holds](CredentialsExt::stale_holders) them.
    pub fn issues_credentials(self) -> Self {
        self.following_holders(Cx::follow_holders)
    }

    /// The same for a kind of which few objects do. Those say so with
    /// [`follow_holders`](CredentialsExt::follow_holders), and the others cost no more than before.
    pub fn may_issue_credentials(self) -> Self {
        self.following_holders(|_| ())
    }

    fn following_holders(mut self, before: fn(&Cx)) -> Self {
        self.hooks = Some(Hooks {
            before,
            after: |cx, succeeded| carriers::keep_up(cx, succeeded).boxed(),
            leaves_notes: |cx| carriers::are_in_use(cx).boxed(),
        });
        self.owns::<Secret>()
            .reads::<Pod>()
            .reads::<Lease>()
            .reads_workloads(WorkloadKind::restartable())
    }
}
