//! The life cycle of one thing in a remote system.

use std::{
    collections::HashMap,
    fmt::Display,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{Source, observe::Sight};
use crate::{Cx, Halt, HaltKind, Result, reason};

/// What a snapshot shows of an [`External`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Observed<T, D> {
    /// It does not exist.
    Absent,
    /// Something of its name exists and is not ours. The message says whose it is, and the fix.
    Foreign(String),
    /// It exists, and the remote system is still working on it. The message says how.
    Busy(String),
    /// The remote system is deleting it. The message says so.
    Leaving(String),
    /// It differs from what is wanted, in this way.
    Drifted(D),
    /// It is as wanted.
    Current(T),
}

/// One thing in a remote system, as it should be: a database, a login, a topic.
///
/// An implementation states facts. [`Cx::ensure`] and [`Cx::ensure_absent`] decide when to act on them,
/// and do all the waiting and retrying. No method waits for the remote system to finish its work.
///
/// ```
/// # use bowline_runtime::*;
/// # use std::collections::BTreeMap;
/// # #[derive(Clone, PartialEq, Eq, Hash)]
/// # struct Broker;
/// # impl Source for Broker {
/// #     type Snapshot = BTreeMap<String, u32>;
/// #     fn remote(&self) -> Remote { Remote::new("Broker", "broker:5672") }
/// #     async fn poll(&self) -> Result<Self::Snapshot> { Ok(BTreeMap::new()) }
/// # }
/// # impl Broker {
/// #     async fn declare(&self, _: &str, _: u32) -> Result<()> { Ok(()) }
/// #     async fn delete(&self, _: &str) -> Result<()> { Ok(()) }
/// # }
/// #[derive(Clone)]
/// struct Queue {
///     /// A `Source` whose snapshot has each queue's limit.
///     broker: Broker,
///     name: String,
///     limit: u32,
/// }
///
/// impl External for Queue {
///     type Source = Broker;
///     type Output = ();
///     type Drift = &'static str;
///
///     fn describe(&self) -> String {
///         format!("queue {}", self.name)
///     }
///
///     fn source(&self) -> Broker {
///         self.broker.clone()
///     }
///
///     fn observe(&self, limits: &BTreeMap<String, u32>) -> Result<Observed<(), &'static str>> {
///         Ok(match limits.get(&self.name) {
///             None => Observed::Absent,
///             Some(limit) if *limit != self.limit => Observed::Drifted("limit"),
///             Some(_) => Observed::Current(()),
///         })
///     }
///
///     async fn create(&self) -> Result<()> {
///         self.broker.declare(&self.name, self.limit).await
///     }
///
///     async fn update(&self, _: &&'static str) -> Result<()> {
///         self.broker.declare(&self.name, self.limit).await
///     }
/// }
///
/// impl Removable for Queue {
///     async fn delete(&self) -> Result<()> {
///         self.broker.delete(&self.name).await
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a thing in a remote system",
    note = "implement `External` for it; to read a `Source`, call `cx.observe`"
)]
pub trait External: Clone + Send + Sync + 'static {
    /// Where it can be seen.
    type Source: Source;
    /// What the reconciler learns of it. A change to this wakes the reconciler.
    type Output: Clone + PartialEq + Send + Sync + 'static;
    /// How it differs. It is printed in logs and plans, so it must name fields and show no values.
    type Drift: Clone + PartialEq + Display + Send + Sync + 'static;

    /// For how long reads may trail a write. Within that time the same write is not repeated.
    const SETTLES_WITHIN: Duration = Duration::ZERO;

    /// Names it in messages, such as `database orders`. It must be unique among one object's externals.
    fn describe(&self) -> String;

    /// The source that shows it.
    fn source(&self) -> Self::Source;

    /// Finds it in a snapshot. This runs at every poll, and does no I/O.
    fn observe(
        &self,
        snapshot: &<Self::Source as Source>::Snapshot,
    ) -> Result<Observed<Self::Output, Self::Drift>>;

    /// Starts to create it. Needed if it can be [`Absent`](Observed::Absent) when it is ensured.
    fn create(&self) -> impl Future<Output = Result<()>> + Send {
        async { Err(not_implemented("create")) }
    }

    /// Sends the difference. Needed if it can be [`Drifted`](Observed::Drifted).
    fn update(&self, _drift: &Self::Drift) -> impl Future<Output = Result<()>> + Send {
        async { Err(not_implemented("update")) }
    }

    /// What [`Cx::ensure`] would return once it is in place. With it, a plan can go on to the next step.
    fn planned(&self) -> Option<Self::Output> {
        None
    }
}

/// An [`External`] that [`Cx::ensure_absent`] can take away.
#[diagnostic::on_unimplemented(
    note = "implement `Removable` for `{Self}`, with an `async fn delete`"
)]
pub trait Removable: External {
    /// Starts to delete it.
    fn delete(&self) -> impl Future<Output = Result<()>> + Send;
}

fn not_implemented(method: &str) -> Halt {
    Halt::stalled(reason::INTERNAL_ERROR, format_args!("External::{method} is not implemented"))
}

#[derive(Clone, PartialEq)]
enum Action<D> {
    Create,
    Update(D),
    Delete,
}

/// The last write for an external.
#[derive(Clone)]
struct Attempt<D> {
    action: Action<D>,
    settled_at: Instant,
    /// It failed in a way that leaves open whether it was carried out.
    failure: Option<Halt>,
    /// A poll has since shown its effect.
    took_effect: bool,
}

struct Attempts<D>(Mutex<HashMap<String, Attempt<D>>>);

impl<D> Default for Attempts<D> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

type Observation<E> = Observed<<E as External>::Output, <E as External>::Drift>;

/// # Things in remote systems
impl Cx {
    /// Brings `external` about and keeps it so: creates it if it is absent, and repairs it whenever
    /// a poll shows drift. Returns once a poll shows it as wanted, and halts until then.
    /// What is foreign is never touched, and stalls with `NotOwned`.
    ///
    /// ```
    /// # use bowline_runtime::*;
    /// /// The Secret appears only once the login is there.
    /// async fn provide(cx: &Cx, login: &impl External<Output = Data>, to: &Target) -> Result<()> {
    ///     let details = cx.ensure(login).await?;
    ///     cx.publish(to, details).await?;
    ///     Ok(())
    /// }
    /// ```
    pub async fn ensure<E: External>(&self, external: &E) -> Result<E::Output> {
        let mut sight = self.look_at(external, false)?;
        if matches!(sight.view, Observed::Absent | Observed::Drifted(_)) {
            sight = self.look_at(external, true)?;
        }
        let halt = match sight.view {
            Observed::Absent => {
                self.attempt(external, Action::Create, sight.began, async {
                    external.create().await
                })
                .await
            }
            Observed::Drifted(drift) => {
                let action = Action::Update(drift.clone());
                self.attempt(external, action, sight.began, async { external.update(&drift).await })
                    .await
            }
            Observed::Foreign(message) => return Err(Halt::stalled(reason::NOT_OWNED, message)),
            Observed::Busy(message) | Observed::Leaving(message) => {
                return Err(self.await_progress(external, message));
            }
            Observed::Current(output) => {
                self.note_effect(external);
                return Ok(output);
            }
        };

        external.planned().filter(|_| halt.reason() == reason::PLANNED).ok_or(halt)
    }

    /// Deletes `external`. Returns once a fresh poll shows it as absent, and halts until then.
    /// What is foreign is left alone, and counts as absent.
    pub async fn ensure_absent<E: Removable>(&self, external: &E) -> Result<()> {
        let sight = self.look_at(external, true)?;
        match sight.view {
            Observed::Absent | Observed::Foreign(_) => {
                self.check_no_creation_in_flight(external, sight.began)
            }
            Observed::Leaving(message) => Err(self.await_progress(external, message)),
            _ => match self
                .attempt(external, Action::Delete, sight.began, async { external.delete().await })
                .await
            {
                halt if halt.reason() == reason::PLANNED => Ok(()),
                halt => Err(halt),
            },
        }
    }

    fn look_at<E: External>(&self, external: &E, fresh: bool) -> Result<Sight<Observation<E>>> {
        // Asked for even when nothing is written, so that the attempts outlive a halt of this run.
        self.memory::<Attempts<E::Drift>>();
        let own = external.clone();
        let Sight { view, began } =
            self.sight(&external.source(), move |snapshot| own.observe(snapshot), fresh)?;
        Ok(Sight { view: view?, began })
    }

    fn await_progress<E: External>(&self, external: &E, message: impl Display) -> Halt {
        self.expect_change(&external.source());
        Halt::waiting(reason::PROGRESSING, message)
    }

    fn last_attempt<E: External>(&self, external: &E) -> Option<Attempt<E::Drift>> {
        self.memory::<Attempts<E::Drift>>().0.lock().get(&external.describe()).cloned()
    }

    fn set_attempt<E: External>(&self, external: &E, attempt: Option<Attempt<E::Drift>>) {
        let attempts = self.memory::<Attempts<E::Drift>>();
        match attempt {
            Some(attempt) => attempts.0.lock().insert(external.describe(), attempt),
            None => attempts.0.lock().remove(&external.describe()),
        };
    }

    /// The attempt is kept until it has settled, because a lagging read can still show the old state.
    fn note_effect<E: External>(&self, external: &E) {
        let unsettled =
            self.last_attempt(external).filter(|attempt| Instant::now() < attempt.settled_at);
        self.set_attempt(
            external,
            unsettled.map(|attempt| Attempt { took_effect: true, failure: None, ..attempt }),
        );
    }

    /// What was created a moment ago may not show yet, and would be left behind.
    fn check_no_creation_in_flight<E: External>(
        &self,
        external: &E,
        seen_at: Instant,
    ) -> Result<()> {
        match self.last_attempt(external) {
            Some(attempt) if attempt.action == Action::Create && seen_at < attempt.settled_at => {
                Err(self.await_settling(external, &attempt))
            }
            _ => Ok(()),
        }
    }

    fn await_settling<E: External>(&self, external: &E, attempt: &Attempt<E::Drift>) -> Halt {
        if attempt.failure.is_none() {
            self.wake_after(attempt.settled_at.saturating_duration_since(Instant::now()));
        }
        let waiting = self.await_progress(
            external,
            format_args!("waiting for the change to {} to show", external.describe()),
        );
        attempt.failure.clone().unwrap_or(waiting)
    }

    /// Awaits `write`, unless that was just done. It always halts: only a later poll shows the result.
    async fn attempt<E: External>(
        &self,
        external: &E,
        action: Action<E::Drift>,
        seen_at: Instant,
        write: impl Future<Output = Result<()>> + Send,
    ) -> Halt {
        let (name, source) = (external.describe(), external.source());
        let what = match &action {
            Action::Create => format!("create {name}"),
            Action::Update(drift) => format!("update {name} ({drift})"),
            Action::Delete => format!("delete {name}"),
        };
        if let Some(earlier) =
            self.last_attempt(external).filter(|earlier| earlier.action == action)
        {
            if seen_at < earlier.settled_at {
                return self.await_settling(external, &earlier);
            }
            self.set_attempt(external, None);
            if !earlier.took_effect && earlier.failure.is_none() {
                let remote = source.remote();
                return Halt::failed(
                    reason::NO_EFFECT,
                    format_args!("{remote} accepted the request to {what}, but does not show it"),
                );
            }
        }

        let failure = match self.act(&source.remote(), &what, write).await {
            Ok(()) => None,
            Err(halt) if halt.kind() == HaltKind::Failed && halt.reason() != reason::THROTTLED => {
                Some(halt)
            }
            Err(halt) => return halt,
        };
        let attempt = Attempt {
            action,
            settled_at: Instant::now() + E::SETTLES_WITHIN,
            failure: failure.clone(),
            took_effect: false,
        };
        self.set_attempt(external, Some(attempt.clone()));
        match failure {
            Some(halt) => halt,
            None if E::SETTLES_WITHIN.is_zero() => {
                self.wake_after(Duration::ZERO);
                self.defer()
            }
            None => self.await_settling(external, &attempt),
        }
    }
}
