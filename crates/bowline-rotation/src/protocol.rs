//! One run: does the present phase's work, stores the next step, and so on until it has to wait.

use bowline_runtime::{Data, Halt, HaltKind, Result, text};
use jiff::Timestamp;

use crate::{
    Issuer, Policy, Progress, RotationPhase, RotationStatus, Urgency,
    host::{Holder, Host},
    marks,
    policy::after,
    reason,
    record::{Outlook, Step},
    recovery::{self, Remains},
    report::{self, BLOCKED, CREDENTIAL_AGE, LOCKED_OUT},
    state::{self, Stored},
};

struct Rotator<'a, H, I> {
    host: &'a H,
    issuer: &'a I,
    policy: &'a Policy,
    stored: Stored,
    /// What the state Secret holds, or is as good as.
    saved: Data,
    other_logins: Vec<String>,
}

pub(crate) async fn run(host: &impl Host, issuer: &impl Issuer, policy: &Policy) -> Result<()> {
    let mut rotator = Rotator::resume(host, issuer, policy).await?;
    let publication = rotator.advance().await?;
    // Rights that are no longer given are taken away, also if a Secret cannot be written.
    issuer.tidy(&rotator.stored.live()).await?;
    publication?;
    rotator.refuse_unknown_logins()
}

/// The value of an annotation that goes on from a stale state. One that was set for another reason,
/// and has come back with a restore or from Git, does not.
fn resumption(remote: &Progress) -> String {
    format!("past-edition-{}", remote.newest)
}

/// What may hold an old credential. Not knowing counts.
fn or_unknown(holders: Result<Vec<Holder>>) -> Result<Vec<Holder>> {
    match holders {
        Err(halt) if !halt.is_deferred() && halt.kind() != HaltKind::Failed => {
            let text = format!("unknown consumers ({})", halt.message());
            Ok(vec![Holder { text, remedy: None, is_revoked: true }])
        }
        holders => holders,
    }
}

impl<'a, H: Host, I: Issuer> Rotator<'a, H, I> {
    /// Loads the state, checks it against the remote system, and stores new requests and values.
    async fn resume(host: &'a H, issuer: &'a I, policy: &'a Policy) -> Result<Self> {
        let (mut saved, remote, now) = (host.load().await?, issuer.progress().await?, host.now());
        let logins = state::logins(issuer);
        let names = || issuer.draft(1, &[]).keys().map(str::to_owned).collect();
        let remains = |found| Remains { policy, names: names(), found, now };
        let (stored, mut was_rebuilt) = match Stored::read(&saved)? {
            Some(stored) => (stored, false),
            None => {
                match issuer.inherit(&saved).await?.map(|it| recovery::inherited(it, names())) {
                    Some(mut stored) => {
                        stored.record.notice(policy, &logins, now);
                        if saved.keys().len() > 0 {
                            saved = stored.data();
                        }
                        (stored, false)
                    }
                    None => remains(issuer.recover().await?).without_state(remote.as_ref()),
                }
            }
        };
        // Here, so that an object that halts further on still counts.
        host.measure(CREDENTIAL_AGE, stored.record.issued.as_second());
        let other_logins =
            issuer.other_logins(stored.record.phase == RotationPhase::Retiring).await?;
        let mut rotator = Self { host, issuer, policy, stored, saved, other_logins };

        if let Some(remote) = remote.filter(|it| it.is_ahead_of(&rotator.stored.record.progress()))
        {
            host.retie_secrets().await?;
            rotator.require_resumption(&remote)?;
            let remains = remains(issuer.recover().await?);
            (rotator.stored, was_rebuilt) = (remains.past(&remote, rotator.stored), true);
        }
        rotator.stored.record.rebuilt |= was_rebuilt;
        if rotator.stored.record.rebuilt {
            host.lost_track();
        }
        host.reclaim_secrets().await?;
        rotator.stored.record.notice(policy, &logins, now);
        rotator.stored.begin_login_revocations();
        rotator.correct_overlap_start();
        rotator.store().await?;
        if was_rebuilt {
            let message = format!(
                "Its state was lost or stale, and is made anew at edition {}. All {} that worked go on working until nothing holds them",
                rotator.stored.record.edition,
                I::NOUN
            );
            host.event(true, reason::STATE_RECOVERED, &message).await;
        }
        Ok(rotator)
    }

    fn require_resumption(&self, remote: &Progress) -> Result<()> {
        let value = resumption(remote);
        if [&self.policy.request, &self.policy.revocation]
            .iter()
            .any(|it| it.as_ref() == Some(&value))
        {
            return Ok(());
        }
        let message = format!(
            "its state (edition {}) is older than the server's (edition {}), as after a restore, so nothing is changed. To go forward with new {}, which cuts no running Pod off: kubectl annotate --overwrite {} {}={value}",
            self.stored.record.edition,
            remote.newest,
            I::NOUN,
            self.policy.object,
            marks::ROTATE
        );
        self.host.report(RotationStatus { resume_with: Some(value), ..self.status() });
        Err(Halt::stalled(reason::STALE_STATE, message))
    }

    fn refuse_unknown_logins(&self) -> Result<()> {
        let known = &self.stored.record.login_revocations;
        let is_served = |login: &str, value| {
            known.get(login).is_some_and(|it| it.served.as_ref() == Some(value))
        };
        let mut asked = self.policy.login_revocations.iter();
        let Some((login, _)) = asked.find(|(login, value)| !is_served(login, *value)) else {
            return Ok(());
        };
        let logins = text::summary(state::logins(self.issuer));
        Err(Halt::invalid(
            format_args!("annotation {}{login}", marks::REVOKE_LOGIN),
            format_args!(
                "there is no such login, so nothing was revoked (it has: {logins}); remove it"
            ),
        ))
    }

    /// Takes steps until it has to wait. The inner result is that of publishing.
    async fn advance(&mut self) -> Result<Result<()>> {
        loop {
            // Before the work, so that no restore can take the cluster back behind it unnoticed.
            self.issuer.mark(&self.stored.record.progress()).await?;
            if self.revoke_logins().await? {
                continue;
            }
            let unwatched = self.unwatched_until().await?;
            match unwatched {
                Some(_) => self.issuer.maintain(&self.stored.live(), Urgency::Routine).await?,
                None => self.work().await?,
            }
            let record = &self.stored.record;
            if matches!(record.phase, RotationPhase::Steady | RotationPhase::Overlap)
                || unwatched.is_some()
            {
                match self.publish().await {
                    Err(halt) if halt.is_deferred() => return Err(halt),
                    Err(halt) if !record.is_urgent() => return Ok(Err(halt)),
                    // A leak is closed first. The same halt comes again afterwards.
                    Err(_) | Ok(()) => {}
                }
            }
            if let Some(until) = unwatched {
                self.host.wake_at(until);
                let blocker = format!("the nodes' Leases to have been watched, until {until:.0}");
                return self.rest(vec![blocker]).await.map(Ok);
            }
            if self.correct_overlap_start() {
                self.store().await?;
            }
            self.notice_old_end();
            let holders = self.holders().await?;
            let step = self.next_step(&holders);
            if step == Step::Rest {
                return self.rest(holders).await.map(Ok);
            }
            self.take(step, &holders).await?;
        }
    }

    /// Whether the clock has jumped.
    fn correct_overlap_start(&mut self) -> bool {
        let record = &mut self.stored.record;
        if record.phase != RotationPhase::Overlap {
            return false;
        }
        let start = self.host.overlap_start(record.edition, record.published);
        std::mem::replace(&mut record.published, start) != start
    }

    fn notice_old_end(&mut self) {
        if self.stored.record.phase == RotationPhase::Overlap {
            let old = self.stored.old();
            self.stored.record.expires.extend(self.issuer.ends(&old).map(|end| (old.edition, end)));
        }
    }

    fn next_step(&self, holders: &[String]) -> Step {
        let (record, now) = (&self.stored.record, self.host.now());
        let is_held = holders.iter().any(|it| !it.starts_with(report::MIN_OVERLAP));
        let outlook = Outlook {
            wanted: self.is_wanted(),
            held: !holders.is_empty(),
            may_outlive: self.issuer.may_still_work(&self.stored.old()),
        };
        match record.next_step(self.policy, now, outlook) {
            Step::Rest
                if is_held && record.end_warning_due(self.policy).is_some_and(|due| due <= now) =>
            {
                Step::Warn
            }
            step => step,
        }
    }

    /// Publishing just after a start would restart healthy Pods twice.
    async fn unwatched_until(&self) -> Result<Option<Timestamp>> {
        let record = &self.stored.record;
        if record.phase != RotationPhase::Preparing
            || record.is_urgent()
            || record.unproven.is_some()
        {
            return Ok(None);
        }
        match self.host.unwatched_until().await {
            // What cannot be seen now blocks the retirement later.
            Err(halt) if !halt.is_deferred() => Ok(None),
            until => until,
        }
    }

    async fn work(&mut self) -> Result<()> {
        let (issuer, record) = (self.issuer, &self.stored.record);
        match record.phase {
            RotationPhase::Retiring => {
                // One that only waits leaves the present credential's connections to its own turn.
                let urgency = match record.revocation.serving {
                    Some(_) => Urgency::Revocation,
                    None => Urgency::Routine,
                };
                self.other_logins = issuer.other_logins(true).await?;
                issuer.retire(&self.stored.old(), &self.stored.current(), urgency).await
            }
            // The result is stored with the next step.
            RotationPhase::Preparing => {
                let issued = issuer.prepare(&self.stored.live(), record.urgency()).await?;
                self.stored.accept(issued);
                Ok(())
            }
            _ if record.unproven.is_some() => {
                let issued = issuer.prepare(&self.stored.live(), record.urgency()).await?;
                self.stored.accept(issued);
                self.store().await
            }
            _ => issuer.maintain(&self.stored.live(), record.urgency()).await,
        }
    }

    async fn publish(&self) -> Result<()> {
        if self.stored.is_tracked() {
            self.host.issue(self.stored.record.lineage_edition());
        }
        self.issuer.publish(&self.stored.current()).await
    }

    /// Serves the revocations of single logins, and says whether there were any.
    async fn revoke_logins(&mut self) -> Result<bool> {
        let all = self.stored.record.login_revocations.iter();
        let logins: Vec<&str> =
            all.filter(|(_, it)| it.serving.is_some()).map(|it| &**it.0).collect();
        if logins.is_empty() {
            return Ok(false);
        }
        let mut live = self.stored.live();
        live.retain(|it| it.edition >= self.stored.record.progress().oldest);
        self.issuer.revoke(&logins, &live).await?;
        let message = format!("The earlier {} of {} no longer work", I::NOUN, logins.join(", "));
        self.stored.record.login_revocations.values_mut().for_each(|requests| requests.finish());
        self.store().await?;
        self.host.event(true, reason::ROTATED, &message).await;
        Ok(true)
    }

    fn due(&self) -> Option<Timestamp> {
        let scheduled = self.stored.record.due(self.policy);
        scheduled.into_iter().chain(self.issuer.due(&self.stored.current())).min()
    }

    fn is_wanted(&self) -> bool {
        let record = &self.stored.record;
        let is_due = || self.due().is_some_and(|due| due <= self.host.now());
        record.phase == RotationPhase::Steady
            && (record.is_urgent() || ((record.is_asked() || is_due()) && self.issuer.may_begin()))
    }

    /// What keeps the old credential alive. Only an answer that would retire it has to be fresh.
    async fn holders(&self) -> Result<Vec<String>> {
        let record = &self.stored.record;
        let Some(overlap_ends) = record.overlap_ends(self.policy) else { return Ok(Vec::new()) };
        if record.phase != RotationPhase::Overlap || record.is_urgent() {
            return Ok(Vec::new());
        }
        let texts = |holders: Vec<Holder>| Vec::from_iter(holders.into_iter().map(|it| it.text));
        let mut holders = texts(or_unknown(self.host.holders(record.edition, false).await)?);
        let is_time = holders.is_empty() && overlap_ends <= self.host.now();
        holders.extend(self.issuer.uses(&self.stored.old(), is_time).await?);
        if is_time && holders.is_empty() {
            return Ok(texts(or_unknown(self.host.holders(record.edition, true).await)?));
        }
        if holders.is_empty() {
            // The overlap may end before the step is chosen.
            holders.push(format!("{}, until {overlap_ends:.0}", report::MIN_OVERLAP));
            self.host.wake_at(overlap_ends);
        }
        Ok(holders)
    }

    async fn take(&mut self, step: Step, holders: &[String]) -> Result<()> {
        let holders = Vec::from_iter(
            holders.iter().filter(|it| !it.starts_with(report::MIN_OVERLAP)).cloned(),
        );
        let record = &mut self.stored.record;
        record.cut_short |= step == Step::Retire && (record.is_urgent() || !holders.is_empty());
        record.take(step, self.host.now());
        self.correct_overlap_start();
        self.store().await?;
        if let Some((warns, reason, message)) =
            report::event(step, &self.stored.record, I::NOUN, &holders)
        {
            let message = match step {
                Step::Finish if self.issuer.left_to_expire() => {
                    format!("The old {} are replaced, and work until they expire", I::NOUN)
                }
                _ => message,
            };
            let others = Some(text::summary(&self.other_logins))
                .filter(|_| step == Step::Finish && !self.other_logins.is_empty())
                .map(|logins| format!(", and these logins that Bowline did not make: {logins}"));
            self.host
                .event(warns || others.is_some(), reason, &(message + &others.unwrap_or_default()))
                .await;
        }
        // The run is likely to start again before it ends, and people watch the phase. The end of a
        // revocation is told together with those whom it has locked out.
        let is_told_later = step == Step::Finish && self.stored.record.cut_short;
        if matches!(step, Step::StartClock | Step::Warn) || is_told_later {
            return Ok(());
        }
        self.host.save_status(self.status()).await
    }

    async fn store(&mut self) -> Result<()> {
        self.stored.complete(self.issuer);
        let wanted = self.stored.data();
        if wanted != self.saved {
            self.host.store(wanted.clone()).await?;
            self.saved = wanted;
        }
        // This stands only if the run halts before it comes to rest.
        let is_rotating = self.stored.record.phase != RotationPhase::Steady;
        let blocked_by = Vec::from_iter(is_rotating.then(|| "the object is not Ready".to_owned()));
        self.host.report(RotationStatus { blocked_by, ..self.status() });
        Ok(())
    }

    async fn rest(&mut self, mut blockers: Vec<String>) -> Result<()> {
        let locked_out = self.locked_out().await?;
        let (record, now) = (&self.stored.record, self.host.now());
        let mut is_blocked = false;
        if let Some((published, overlap_ends)) =
            record.published.zip(record.overlap_ends(self.policy))
        {
            let times = [overlap_ends, after(published, self.policy.deadline)].into_iter();
            times
                .chain(record.old_expires())
                .chain(record.end_warning_due(self.policy))
                .filter(|it| *it > now)
                .for_each(|it| self.host.wake_at(it));
            blockers.retain(|it| !it.starts_with(report::MIN_OVERLAP));
            is_blocked = overlap_ends <= now && !blockers.is_empty();
            if is_blocked && record.has_no_free_place() {
                blockers.insert(0, report::no_free_place(I::NOUN));
            }
            if let Some(end) =
                record.old_expires().filter(|_| record.warned && !blockers.is_empty())
            {
                self.host.alert_of_end(end, &blockers);
                blockers.insert(0, report::hard_end(I::NOUN, end));
            }
            if overlap_ends > now {
                blockers.insert(0, format!("{}, until {overlap_ends:.0}", report::MIN_OVERLAP));
            }
        } else if let Some(due) = self.due().filter(|due| *due > now || self.issuer.may_begin()) {
            self.host.wake_at(due);
        }
        self.host.measure(BLOCKED, is_blocked.into());
        self.host.measure(LOCKED_OUT, i64::try_from(locked_out.len()).unwrap_or(i64::MAX));
        let (blocked_by, locked_out) = (report::shortened(blockers), report::shortened(locked_out));
        self.host.report(RotationStatus { blocked_by, locked_out, ..self.status() });
        Ok(())
    }

    /// What may still hold a credential that was retired without waiting for it.
    async fn locked_out(&mut self) -> Result<Vec<String>> {
        let record = &self.stored.record;
        if !record.cut_short {
            return Ok(Vec::new());
        }
        let mut holders = or_unknown(self.host.holders(record.edition, false).await)?;
        holders.retain(|it| it.is_revoked || record.phase == RotationPhase::Steady);
        if holders.is_empty() {
            self.stored.record.cut_short = false;
            self.store().await?;
        }
        // Those that need a person come first.
        holders.sort_by_key(|holder| holder.remedy.is_none());
        let with_remedy = |Holder { text, remedy, .. }| match remedy {
            Some(remedy) => format!("{text}: {remedy}"),
            None => text,
        };
        Ok(holders.into_iter().map(with_remedy).collect())
    }

    fn status(&self) -> RotationStatus {
        let mut still_working = report::shortened(self.other_logins.clone());
        still_working
            .extend(self.issuer.left_to_expire().then(|| RotationStatus::UNTIL_EXPIRY.to_owned()));
        RotationStatus {
            still_working,
            expires: self.issuer.ends(&self.stored.current()).map(|end| format!("{end:.0}")),
            ..report::status(&self.stored.record, self.policy, self.due())
        }
    }
}
