//! Brings a thing in a remote system about, or takes it away, one write at a time.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    fmt::Display,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::future::BoxFuture;
use parking_lot::Mutex;

use super::observe::{Observation, Subscription};
use crate::{Cx, External, Halt, HaltKind, Observed, RemoteExt, Removable, Result, reason};

/// An [`External::Drift`] of any type.
trait AnyDrift: Any + Display + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<D: Any + Display + PartialEq + Send + Sync> AnyDrift for D {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone)]
enum Action {
    Create,
    Update(Arc<dyn AnyDrift>),
    Delete,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Update(one), Self::Update(other)) => AnyDrift::equals(&**one, &**other),
            (Self::Create, Self::Create) | (Self::Delete, Self::Delete) => true,
            _ => false,
        }
    }
}

/// The last write for an external.
#[derive(Clone)]
struct Attempt {
    action: Action,
    settled_at: Instant,
    /// It failed in a way that leaves open whether it was carried out.
    failure: Option<Halt>,
    /// A poll has since shown its effect.
    took_effect: bool,
}

/// By the type of an external's drift, and its name.
#[derive(Default)]
struct Attempts(Mutex<HashMap<(TypeId, String), Attempt>>);

type ObservedOf<E> = Observed<<E as External>::Output, <E as External>::Drift>;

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
        let subject = Subject::of(self, external);
        let mut seen = self.look_at(external, false)?;
        if matches!(seen.view, Observed::Absent | Observed::Drifted(_)) {
            seen = self.look_at(external, true)?;
        }
        let (action, write): (_, BoxFuture<'_, _>) = match seen.view {
            Observed::Absent => (Action::Create, Box::pin(async { external.create().await })),
            Observed::Drifted(drift) => (
                Action::Update(Arc::new(drift.clone())),
                Box::pin(async move { external.update(&drift).await }),
            ),
            Observed::Foreign(message) => return Err(Halt::stalled(reason::NOT_OWNED, message)),
            Observed::Busy(message) | Observed::Leaving(message) => {
                return Err(subject.await_progress(&message));
            }
            Observed::Current(output) => {
                subject.note_effect();
                return Ok(output);
            }
        };
        let halt = subject.attempt(action, seen.began, write).await;
        external.planned().filter(|_| halt.reason() == reason::PLANNED).ok_or(halt)
    }

    /// Deletes `external`. Returns once a fresh poll shows it as absent, and halts until then.
    /// What is foreign is left alone, and counts as absent.
    pub async fn ensure_absent<E: Removable>(&self, external: &E) -> Result<()> {
        let subject = Subject::of(self, external);
        let seen = self.look_at(external, true)?;
        match seen.view {
            Observed::Absent | Observed::Foreign(_) => {
                subject.check_no_creation_in_flight(seen.began)
            }
            Observed::Leaving(message) => Err(subject.await_progress(&message)),
            _ => {
                let write = Box::pin(async { external.delete().await });
                let halt = subject.attempt(Action::Delete, seen.began, write).await;
                if halt.reason() == reason::PLANNED { Ok(()) } else { Err(halt) }
            }
        }
    }

    fn look_at<E: External>(
        &self,
        external: &E,
        fresh: bool,
    ) -> Result<Observation<ObservedOf<E>>> {
        let own = external.clone();
        let Observation { view, began } =
            self.observation(&external.source(), move |snapshot| own.observe(snapshot), fresh)?;
        Ok(Observation { view: view?, began })
    }
}

/// An external without its type, so that what follows is compiled once for all of them.
struct Subject<'a> {
    cx: &'a Cx,
    key: (TypeId, String),
    settles_within: Duration,
    subscription: Arc<Subscription>,
    attempts: Arc<Attempts>,
}

impl<'a> Subject<'a> {
    fn of<E: External>(cx: &'a Cx, external: &E) -> Self {
        Self {
            cx,
            key: (TypeId::of::<E::Drift>(), external.describe()),
            settles_within: E::SETTLES_WITHIN,
            subscription: cx.subscribe(&external.source()),
            // Asked for even when nothing is written, so that they outlive a halt of this run.
            attempts: cx.memory(),
        }
    }

    fn name(&self) -> &str {
        &self.key.1
    }

    fn await_progress(&self, message: &str) -> Halt {
        self.subscription.hurry();
        Halt::waiting(reason::PROGRESSING, message)
    }

    fn last_attempt(&self) -> Option<Attempt> {
        self.attempts.0.lock().get(&self.key).cloned()
    }

    fn set_attempt(&self, attempt: Option<Attempt>) {
        match attempt {
            Some(attempt) => self.attempts.0.lock().insert(self.key.clone(), attempt),
            None => self.attempts.0.lock().remove(&self.key),
        };
    }

    /// The attempt is kept until it has settled, because a lagging read can still show the old state.
    fn note_effect(&self) {
        let unsettled = self.last_attempt().filter(|attempt| Instant::now() < attempt.settled_at);
        self.set_attempt(unsettled.map(|attempt| Attempt {
            took_effect: true,
            failure: None,
            ..attempt
        }));
    }

    /// What was created a moment ago may not show yet, and would be left behind.
    fn check_no_creation_in_flight(&self, seen_at: Instant) -> Result<()> {
        match self.last_attempt() {
            Some(attempt) if attempt.action == Action::Create && seen_at < attempt.settled_at => {
                Err(self.await_settling(&attempt))
            }
            _ => Ok(()),
        }
    }

    fn await_settling(&self, attempt: &Attempt) -> Halt {
        if attempt.failure.is_none() {
            self.cx.wake_after(attempt.settled_at.saturating_duration_since(Instant::now()));
        }
        let waiting =
            self.await_progress(&format!("waiting for the change to {} to show", self.name()));
        attempt.failure.clone().unwrap_or(waiting)
    }

    /// Awaits `write`, unless that was just done. It always halts: only a later poll shows the result.
    fn attempt(
        self,
        action: Action,
        seen_at: Instant,
        write: BoxFuture<'a, Result<()>>,
    ) -> BoxFuture<'a, Halt> {
        Box::pin(async move {
            let (name, remote) = (self.name(), self.subscription.remote());
            let what = match &action {
                Action::Create => format!("create {name}"),
                Action::Update(drift) => format!("update {name} ({drift})"),
                Action::Delete => format!("delete {name}"),
            };
            if let Some(earlier) = self.last_attempt().filter(|earlier| earlier.action == action) {
                if seen_at < earlier.settled_at {
                    return self.await_settling(&earlier);
                }
                self.set_attempt(None);
                if !earlier.took_effect && earlier.failure.is_none() {
                    let message =
                        format!("{remote} accepted the request to {what}, but does not show it");
                    return Halt::failed(reason::NO_EFFECT, message);
                }
            }

            let failure = match self.cx.act(remote, what, write).await {
                Ok(()) => None,
                Err(halt)
                    if halt.kind() == HaltKind::Failed && halt.reason() != reason::THROTTLED =>
                {
                    Some(halt)
                }
                Err(halt) => return halt,
            };
            let attempt = Attempt {
                action,
                settled_at: Instant::now() + self.settles_within,
                failure: failure.clone(),
                took_effect: false,
            };
            self.set_attempt(Some(attempt));
            // The next poll mostly shows the change, and then there is no progress to report.
            failure.unwrap_or_else(|| {
                self.cx.wake_after(Duration::ZERO);
                self.cx.defer()
            })
        })
    }
}
