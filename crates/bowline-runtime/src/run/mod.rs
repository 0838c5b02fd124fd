//! One run of one object: its life cycle, and its context, [`Cx`].
//!
//! Every read and every effect of a reconciler passes through the context.
//!
//! The body of an `async fn` is compiled in each crate that awaits it, and a generic one for each
//! type too. So the public methods are thin, and hand over to a plain function that boxes its future.

mod altered;
mod budget;
mod children;
mod contribute;
pub(crate) mod controller;
pub(crate) mod controllers;
mod deletion;
mod ensure;
pub(crate) mod ext;
mod finalizers;
mod foreign;
mod installation;
mod janitor;
mod life_cycle;
mod memory;
mod observe;
mod own_rights;
mod publish;
mod read;
mod remote_write;
mod report;
mod reporting;
mod state;
mod timers;

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt::Display,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::{Mutex, MutexGuard};

use self::{budget::Budget, controllers::Controllers, observe::Subscription};
use crate::{
    Controller, Digester, Halt, Result, SourceStatus, StatusDraft,
    cluster::write::WriteError,
    engine::Engine,
    engine::metrics::Measurement,
    model::{kind::ObjectId, lineage::Editions},
    reason,
    tracker::{Blocked, Job, body::Body, handle::Worker},
};

/// What a reconciler reads and writes through.
///
/// Each read is recorded, a miss too, and the object runs again when what it saw changes.
///
/// These are the methods that most reconcilers need. Further ones come with the traits
/// [`LookupExt`](crate::LookupExt), [`ChildrenExt`](crate::ChildrenExt), [`RemoteExt`](crate::RemoteExt),
/// [`CredentialsExt`](crate::CredentialsExt), [`ServiceAccountsExt`](crate::ServiceAccountsExt) and
/// [`TurnsExt`](crate::TurnsExt).
pub struct Cx {
    pub(crate) engine: Arc<Engine>,
    controllers: Arc<Controllers>,
    pub(crate) job: Job,
    notes: Mutex<Notes>,
    budget: Budget,
}

type StatusEdit = Box<dyn Fn(&mut StatusDraft) + Send + Sync>;

/// What a run has gathered so far.
#[derive(Default)]
pub(crate) struct Notes {
    /// The run's own object, with the run's writes to it. Only custom resources have it.
    pub(crate) own: Option<Arc<Body>>,
    /// That object as the run found it, in the controller's type.
    decoded: Option<Arc<dyn Any + Send + Sync>>,
    /// The generation that the reconciler saw.
    generation: Option<i64>,
    pub(crate) deleting: bool,
    /// Its controller has something to keep up even while it cannot work.
    pub(crate) keeps_up: bool,
    /// The deletion waits for Pods, so the object is served as before.
    pub(crate) is_held: bool,
    /// The children and the state are to outlive the object.
    pub(crate) orphans: bool,
    /// The run ends without a verdict, whatever the reconciler returns.
    pub(crate) deferred: bool,
    /// A child or a remote system was written.
    pub(crate) changed: bool,
    /// How a write to a remote system failed.
    pub(crate) failed_write: Option<Halt>,
    pub(crate) wake_at: Option<Instant>,
    pub(crate) poll_interval: Option<Duration>,
    pub(crate) worker: Option<Worker>,
    pub(crate) sources: BTreeSet<SourceStatus>,
    pub(crate) status_edits: Vec<StatusEdit>,
    pub(crate) gauges: Vec<Measurement>,
    /// The children that this run wants, which pruning spares.
    pub(crate) children: BTreeSet<ObjectId>,
    /// And the namespaces in which it spares all.
    pub(crate) spared_namespaces: BTreeSet<String>,
    /// The objects as this run read them, on which a patch is conditional.
    pub(crate) bodies: HashMap<ObjectId, Arc<Body>>,
    read_bytes: usize,
    needs: BTreeSet<String>,
    /// The credentials in what this run read or issued, which its Secrets inherit.
    pub(crate) editions: Editions,
    /// The object is among the few of its kind that issue credentials.
    pub(crate) follows_holders: bool,
    /// Secrets may have held its credential that no record names.
    pub(crate) has_lost_track: bool,
    /// The cleanup has neither ended the credential nor waited for its holders.
    pub(crate) leaves_credential: bool,
    /// The remote sources that this run has observed.
    pub(crate) observed: BTreeMap<usize, Arc<Subscription>>,
    /// The labels by which an object that nobody owns is known as a child.
    adoption_labels: Option<BTreeMap<String, String>>,
}

impl Cx {
    fn new(engine: Arc<Engine>, controllers: Arc<Controllers>, job: Job, worker: Worker) -> Self {
        let notes = Mutex::new(Notes { worker: Some(worker), ..Notes::default() });
        Self { engine, controllers, job, notes, budget: Budget::default() }
    }

    /// The lock is not reentrant: call nothing else on the context while holding it.
    pub(crate) fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock()
    }

    pub(crate) fn controller(&self) -> &Controller {
        &self.controllers.all[usize::from(self.job.controller)]
    }

    pub(crate) fn begin(&self, own: Arc<Body>, generation: Option<i64>) {
        let mut notes = self.notes();
        (notes.own, notes.generation) = (Some(own), generation);
    }

    pub(crate) fn generation(&self) -> i64 {
        self.notes().generation.unwrap_or_default()
    }

    /// Ends the run without a verdict. The caller has made sure that something will wake it.
    pub(crate) fn defer(&self) -> Halt {
        self.notes().deferred = true;
        Halt::deferred()
    }

    /// A reconciler that swallowed a deferral has not seen everything, and must not be believed.
    pub(crate) fn check_not_deferred(&self) -> Result<()> {
        if self.notes().deferred { Err(Halt::deferred()) } else { Ok(()) }
    }

    pub(crate) fn blocked(&self, blocked: &Blocked) -> Halt {
        blocked.explain().unwrap_or_else(|| self.defer())
    }

    /// A write that met a newer object starts the run again, to decide on that one.
    pub(crate) fn unwritten(&self, error: WriteError) -> Halt {
        match error {
            WriteError::Halted(halt) => halt,
            WriteError::Conflict | WriteError::NoStatusSubresource => {
                self.wake_after(Duration::from_millis(10));
                self.defer()
            }
        }
    }

    /// Records a change that was made, or that a plan would make, such as `create Secret a/b`.
    pub(crate) fn changed(&self, change: impl Display) {
        self.notes().changed = true;
        match &self.engine.plan {
            Some(plan) => plan.lock().would(&self.job, change.to_string()),
            None => tracing::info!(object = %self.job.id, "{change}"),
        }
    }

    /// Whether this is a plan, in which writes are only recorded and wake-ups are not waited for.
    pub fn is_plan(&self) -> bool {
        self.engine.plan.is_some()
    }

    /// Runs work whose cost a user decides, such as a template, off the thread that serves everyone.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let permit = self.await_turn(&self.engine.computations).await;
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        done.await.unwrap_or_else(|_| {
            Err(Halt::failed(
                reason::INTERNAL_ERROR,
                "a computation panicked; please report this as a bug",
            ))
        })
    }

    /// Names this installation. With an object's namespace and name, it marks what that object owns
    /// in a remote system.
    pub async fn cluster_id(&self) -> Result<&str> {
        Ok(&self.engine.cluster.identity().await?.cluster_id)
    }

    /// Makes keyed digests, for when secret data has to be recognised by something that others can read.
    pub async fn digester(&self) -> Result<&Digester> {
        Ok(&self.engine.cluster.identity().await?.digester)
    }
}
