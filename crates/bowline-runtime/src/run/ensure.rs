//! Brings a thing in a remote system about, or takes it away, one write at a time.

use std::{
    collections::HashMap,
    fmt::Display,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::observe::Observation;
use crate::{Cx, External, Halt, HaltKind, Observed, RemoteExt, Removable, Result, Source, reason};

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
        let mut observation = self.look_at(external, false)?;
        if matches!(observation.view, Observed::Absent | Observed::Drifted(_)) {
            observation = self.look_at(external, true)?;
        }
        let halt = match observation.view {
            Observed::Absent => {
                self.attempt(external, Action::Create, observation.began, async {
                    external.create().await
                })
                .await
            }
            Observed::Drifted(drift) => {
                let action = Action::Update(drift.clone());
                self.attempt(external, action, observation.began, async {
                    external.update(&drift).await
                })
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
        let observation = self.look_at(external, true)?;
        match observation.view {
            Observed::Absent | Observed::Foreign(_) => {
                self.check_no_creation_in_flight(external, observation.began)
            }
            Observed::Leaving(message) => Err(self.await_progress(external, message)),
            _ => match self
                .attempt(external, Action::Delete, observation.began, async {
                    external.delete().await
                })
                .await
            {
                halt if halt.reason() == reason::PLANNED => Ok(()),
                halt => Err(halt),
            },
        }
    }

    fn look_at<E: External>(
        &self,
        external: &E,
        fresh: bool,
    ) -> Result<Observation<ObservedOf<E>>> {
        // Asked for even when nothing is written, so that the attempts outlive a halt of this run.
        self.memory::<Attempts<E::Drift>>();
        let own = external.clone();
        let Observation { view, began } =
            self.observation(&external.source(), move |snapshot| own.observe(snapshot), fresh)?;
        Ok(Observation { view: view?, began })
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
