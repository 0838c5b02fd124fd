//! An ExternalSecret's leases as the rotation kit sees them. An edition has one for each generator.

use std::time::Duration;

use bowline_rotation::{Credential, Inherited, Issued, Issuer, Predecessor, Urgency};
use bowline_runtime::{CredentialsExt, Data, Result};
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use super::ledger::{Lease, Ledger, subject};
use crate::{
    Health,
    dialect::Outcome,
    generate::{Loaded, kept::decoded},
    sync::SyncRun,
};

pub(super) struct Lessee<'a> {
    run: &'a SyncRun<'a>,
    wanted: Vec<&'a Loaded<'a>>,
    /// The kit calls one method at a time, so this is never waited for.
    ledger: tokio::sync::Mutex<Ledger>,
    revokes_certificates: bool,
    outcome: Mutex<Option<Outcome>>,
}

impl<'a> Lessee<'a> {
    pub(super) fn new(
        run: &'a SyncRun<'a>,
        wanted: Vec<&'a Loaded<'a>>,
        ledger: Ledger,
        revokes_certificates: bool,
    ) -> Self {
        Self { run, wanted, ledger: ledger.into(), revokes_certificates, outcome: Mutex::default() }
    }

    pub(super) fn outcome(self) -> Outcome {
        self.outcome.into_inner().unwrap_or_else(|| {
            Outcome::new("SecretSynced", "The Secret is kept until its new lease is published")
        })
    }

    fn are_as_wanted(&self, leases: &[&Lease]) -> bool {
        leases.iter().map(|it| it.subject.clone()).eq(self.wanted.iter().map(|it| subject(it)))
    }

    /// Consumers have nothing that works meanwhile, so a lost lease is replaced within its edition.
    async fn replace_lost(&self, edition: u64) -> Result<()> {
        let (cx, mut ledger) = (self.run.cx, self.ledger.lock().await);
        ledger.doubt_ungranted(edition);
        let lost =
            Vec::from_iter(ledger.of(edition).into_iter().filter(|it| it.is_lost()).cloned());
        for lease in lost {
            let Some(generator) =
                self.wanted.get(lease.position).filter(|it| subject(it) == lease.subject)
            else {
                continue;
            };
            // What ends each lease as soon as it is made must not have them made without pause.
            let age = Timestamp::now().duration_since(lease.made).abs();
            let pause = SignedDuration::from_secs((1 << lease.losses.min(8)) - 1);
            if age < pause {
                cx.wake_after((pause - age).unsigned_abs());
                continue;
            }
            let losses = if age < pause + SignedDuration::from_mins(1) {
                lease.losses.saturating_add(1)
            } else {
                0
            };
            ledger.obtain(cx, generator, edition, lease.position, losses).await?;
            let message = format!(
                "The lease of {} no longer works, and has been replaced",
                generator.reference
            );
            cx.warn("LeaseLost", &message).await;
        }
        Ok(())
    }

    fn next_replacement(&self, lease: &Lease) -> Option<Timestamp> {
        let schedule = &self.run.schedule;
        let periodic =
            lease.made.checked_add(schedule.refresh.interval()).ok().filter(|_| schedule.is_open);
        let ageing = lease
            .ends
            .and_then(|end| lease.made.checked_add(end.duration_since(lease.made) * 2 / 3).ok());
        let misdated = lease.is_misdated().then_some(Timestamp::UNIX_EPOCH);
        periodic.into_iter().chain(ageing).chain(misdated).min()
    }
}

/// What cannot be seen must not hold up a new lease, or a revocation.
fn if_known<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(halt) if halt.is_deferred() => Err(halt),
        result => Ok(result.ok()),
    }
}

impl Issuer for Lessee<'_> {
    const NOUN: &'static str = "credentials";

    fn draft(&self, _: u64, _: &[Credential]) -> Data {
        Data::default()
    }

    /// Nothing is known of a lease that another has taken. It is left to expire.
    async fn inherit(&self, _: &Data) -> Result<Option<Inherited>> {
        let existing = self.run.existing().await?;
        let edition = existing.as_ref().and_then(|it| it.edition);
        let is_inherited = edition.is_some() || self.run.has_predecessor(existing.as_ref());
        Ok(is_inherited.then(|| Inherited {
            current: Some(Credential::new(edition.unwrap_or(1), Data::default())),
            since: Timestamp::now(),
            predecessor: Predecessor::None,
            next: None,
            request: None,
        }))
    }

    /// `inherit` has found all that there is.
    async fn recover(&self) -> Result<Vec<Credential>> {
        Ok(Vec::new())
    }

    async fn prepare(&self, live: &[Credential], _: Urgency) -> Result<Issued> {
        let Some(edition) = live.last().map(|it| it.edition) else { return Ok(Issued::default()) };
        let existing = if_known(self.run.existing().await)?.flatten();
        let (cx, mut ledger) = (self.run.cx, self.ledger.lock().await);
        // The Secret is ahead if the state was put back alone.
        let published = existing.as_ref().and_then(|it| it.edition).unwrap_or_default();
        ledger.doubt_ungranted(published.max(live[0].edition));
        ledger.give_up(|it| it.edition == Some(edition) && it.position >= self.wanted.len(), false);
        for (position, generator) in self.wanted.iter().enumerate() {
            let is_good = |it: &&Lease| {
                it.position == position && it.subject == subject(generator) && !it.is_lost()
            };
            if !ledger.of(edition).iter().any(is_good) {
                ledger.obtain(cx, generator, edition, position, 0).await?;
            }
        }
        // Pods that run before the first lease is published have one that nothing renews.
        if live.len() == 1
            && existing.is_none()
            && if_known(cx.has_running_pods(&self.run.object.target_name()))? == Some(true)
        {
            ledger.doubted = Some(edition);
            ledger.save(cx).await?;
        }
        Ok(Issued::default())
    }

    async fn maintain(&self, live: &[Credential], _: Urgency) -> Result<()> {
        let current = {
            let ledger = self.ledger.lock().await;
            live.iter().map(|it| it.edition).rfind(|edition| !ledger.of(*edition).is_empty())
        };
        match current {
            Some(edition) => self.replace_lost(edition).await,
            None => Ok(()),
        }
    }

    async fn publish(&self, current: &Credential) -> Result<()> {
        let existing = self.run.existing().await?;
        let is_published = existing.as_ref().is_some_and(|it| it.edition == Some(current.edition));
        let values = {
            let ledger = self.ledger.lock().await;
            let leases = ledger.of(current.edition);
            // After an edit, what Pods hold stays in the Secret until the next edition takes its place.
            let is_usable =
                self.are_as_wanted(&leases) || (!is_published && leases.len() >= self.wanted.len());
            let values = self.wanted.iter().zip(leases).filter_map(|(generator, it)| {
                Some((generator.index, decoded(it.values.as_ref()?)))
            });
            is_usable.then(|| values.collect())
        };
        match (values, existing) {
            (Some(values), existing) => {
                *self.outcome.lock() = Some(self.run.sync(values, existing.as_ref()).await?)
            }
            (None, Some(existing)) if !is_published => self.run.mark(existing).await?,
            (None, _) => {}
        }
        Ok(())
    }

    async fn retire(&self, old: &Credential, current: &Credential, urgency: Urgency) -> Result<()> {
        let (cx, revokes) =
            (self.run.cx, self.revokes_certificates || urgency == Urgency::Revocation);
        let swept = {
            let mut ledger = self.ledger.lock().await;
            let leases = ledger.of(old.edition);
            if !leases.is_empty() || ledger.leases.iter().all(|it| it.edition.is_some()) {
                ledger.left_to_expire =
                    leases.is_empty() || leases.iter().any(|it| !it.can_end(cx, revokes));
            }
            // The wait for a doubtful lease's Pods may have ended only because the next lease is due.
            if urgency == Urgency::Routine
                && ledger.doubted == Some(old.edition)
                && if_known(cx.known_holders(current.edition).await)?
                    .is_none_or(|it| !it.is_empty())
            {
                ledger.leases.retain(|it| it.values.is_some() || it.edition != Some(old.edition));
                ledger.left_to_expire = true;
            }
            ledger.give_up(|it| it.edition == Some(old.edition), revokes);
            ledger.doubted.take_if(|it| *it <= old.edition);
            ledger.save(cx).await?;
            ledger.sweep(cx, self.run.generators, |_| true).await
        };
        let Err(halt) = swept else { return Ok(()) };
        // A revocation that is stuck must not cost the consumers their Secret, or their next lease.
        let due = self.due(current);
        if !halt.is_deferred() && due.is_some_and(|due| due <= Timestamp::now()) {
            self.ledger.lock().await.left_to_expire = true;
            return Ok(());
        }
        due.inspect(|due| cx.wake_at(*due));
        self.replace_lost(current.edition).await?;
        bowline_rotation::last_published(cx).await?;
        self.publish(current).await.and(Err(halt))
    }

    async fn tidy(&self, live: &[Credential]) -> Result<()> {
        let (cx, mut ledger) = (self.run.cx, self.ledger.lock().await);
        ledger.give_up(|lease| live.iter().all(|it| lease.edition != Some(it.edition)), false);
        ledger.sweep(cx, self.run.generators, |_| true).await?;
        for lease in ledger.leases.iter().filter(|it| !it.is_lost()) {
            if let Some(Health::Unknown(halt) | Health::Lapsed(halt)) = &lease.health {
                return Err(halt
                    .clone()
                    .context("a lease cannot be renewed")
                    .retry_after(Duration::from_mins(1)));
            }
        }
        Ok(())
    }

    fn due(&self, current: &Credential) -> Option<Timestamp> {
        let ledger = self.ledger.try_lock().ok()?;
        let leases = ledger.of(current.edition);
        if !self.are_as_wanted(&leases) || ledger.doubted == Some(current.edition) {
            return Some(Timestamp::UNIX_EPOCH);
        }
        leases.into_iter().filter_map(|lease| self.next_replacement(lease)).min()
    }

    fn ends(&self, old: &Credential) -> Option<Timestamp> {
        let ledger = self.ledger.try_lock().ok()?;
        let (leases, is_doubted) = (ledger.of(old.edition), ledger.doubted == Some(old.edition));
        // The end of one that was found or forgotten is not known, and must not hold up the next lease.
        if leases.iter().all(|it| is_doubted && it.is_lost()) {
            return ledger
                .of(old.edition + 1)
                .into_iter()
                .filter_map(|it| self.next_replacement(it))
                .min();
        }
        let ends = leases
            .into_iter()
            .map(|it| if it.is_lost() { Some(it.made.min(Timestamp::now())) } else { it.ends });
        ends.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    fn may_still_work(&self, old: &Credential) -> bool {
        let Ok(ledger) = self.ledger.try_lock() else { return true };
        ledger.of(old.edition).into_iter().any(Lease::awaits_word_of_its_end)
    }

    fn left_to_expire(&self) -> bool {
        self.ledger.try_lock().is_ok_and(|ledger| ledger.left_to_expire)
    }
}
