//! The record of an object's leases, in its state Secret. Each is entered before it is asked for,
//! and stays until its end is confirmed.

use std::time::Duration;

use bowline_runtime::{ChildrenExt, CredentialsExt, Cx, Halt, Result};
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    Granted, Health, Leases,
    generate::{
        self, Loaded,
        kept::{Encoded, encoded, read_state},
    },
    reason,
};

const KEY: &str = "own.leases";
/// The time that a remote system gives for one end differs by this much from call to call.
const SLACK: SignedDuration = SignedDuration::from_secs(3);
/// The clocks of two replicas may differ by this much.
const SKEW: SignedDuration = SignedDuration::from_secs(30);
/// Stands for the life of a lease that has named none.
const LONGEST_LIFE: SignedDuration = SignedDuration::from_hours(768);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lease {
    /// `None` once it is given up.
    pub(super) edition: Option<u64>,
    /// Its place among the object's generators with leases.
    pub(super) position: usize,
    generator: String,
    /// A digest of what says which credential it is.
    pub(super) subject: String,
    handle: Value,
    pub(super) made: Timestamp,
    pub(super) ends: Option<Timestamp>,
    /// `None` until the grant has been seen.
    pub(super) values: Option<Encoded>,
    /// How many in a row before it were lost as soon as they were made.
    pub(super) losses: u8,
    revokes_certificate: bool,
    #[serde(skip)]
    pub(super) health: Option<Health>,
}

impl Lease {
    pub(super) fn is_lost(&self) -> bool {
        let is_past_its_end = self.ends.is_some_and(|end| end <= Timestamp::now());
        self.health == Some(Health::Lost) || (is_past_its_end && !self.awaits_word_of_its_end())
    }

    /// The clock may be wrong, or have been when the end was noted, so the remote system decides.
    pub(super) fn awaits_word_of_its_end(&self) -> bool {
        matches!(self.health, Some(Health::Alive(_) | Health::Unknown(_)))
    }

    /// The clock was ahead when it was made, so its age is not known.
    pub(super) fn is_misdated(&self) -> bool {
        let latest = self.ends.map_or(Timestamp::now(), |end| end.min(Timestamp::now()));
        self.made.duration_since(latest) > SKEW
    }

    fn take_in(&mut self, health: Health) {
        if let Health::Alive(Some(end)) | Health::Assumed(Some(end)) = health
            && self.ends.is_none_or(|known| known.duration_since(end) > SLACK)
        {
            self.ends = Some(end);
        }
        self.health = Some(health);
    }

    fn is_in_use(&self) -> bool {
        self.edition.is_some() && self.values.is_some()
    }

    fn leases<'a>(&self, cx: &'a Cx) -> Result<&'a dyn Leases> {
        leases_of(generate::kind_named(cx, &self.generator)?)
    }

    pub(super) fn can_end(&self, cx: &Cx, revokes_certificates: bool) -> bool {
        self.leases(cx).is_ok_and(|leases| leases.can_end(&self.handle, revokes_certificates))
    }
}

fn leases_of(kind: &generate::GeneratorKind) -> Result<&dyn Leases> {
    kind.generator.leases().ok_or_else(|| {
        Halt::stalled(reason::INTERNAL_ERROR, format_args!("a {} has no leases", kind.name))
    })
}

pub(super) fn subject(generator: &Loaded<'_>) -> String {
    generate::digest(
        &leases_of(generator.kind)
            .map(|leases| leases.subject(generator.settings()))
            .unwrap_or_default(),
    )
}

/// A grant that has yet to be stored, with the handle under which it was entered. With it a failed
/// write costs no second lease.
#[derive(Default)]
struct Unsaved(Mutex<Option<(Value, Lease)>>);

/// The handle of the entry that this process made last, for as long as it has seen no grant for it.
#[derive(Default)]
struct Ungranted(Mutex<Option<Value>>);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Ledger {
    pub(super) leases: Vec<Lease>,
    /// The last edition that was retired could not be ended.
    pub(super) left_to_expire: bool,
    /// Pods of this edition may hold a lease that a restore has forgotten, so it is replaced at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) doubted: Option<u64>,
}

impl Ledger {
    pub(crate) fn is_empty(&self) -> bool {
        self.leases.is_empty()
    }

    /// Reads the ledger, and has each lease that is in use renewed.
    pub(super) async fn renewed(cx: &Cx) -> Result<Self> {
        let mut ledger: Self = read_state(cx, KEY).await?;
        if ledger.is_empty() {
            return Ok(ledger);
        }
        cx.follow_holders();
        let unsaved = cx.memory::<Unsaved>().0.lock().clone();
        if let Some((handle, lease)) = unsaved {
            ledger.enter_grant(&handle, lease);
        }
        // No Pod can have what this process never got.
        let ungranted = cx.memory::<Ungranted>().0.lock().clone();
        ledger.give_up(|it| it.values.is_none() && ungranted.as_ref() == Some(&it.handle), false);
        let mut halt = None;
        // To renew is to write.
        for lease in ledger.leases.iter_mut().filter(|it| it.is_in_use() && !cx.is_plan()) {
            match lease.leases(cx)?.keep(cx, &lease.handle).await {
                Ok(health) => lease.take_in(health),
                Err(other) => halt = Some(other),
            }
        }
        halt.map_or(Ok(()), Err)?;
        ledger.save(cx).await?;
        Ok(ledger)
    }

    /// Has the leases follow their generators' connection settings.
    pub(super) async fn reconnect(&mut self, cx: &Cx, wanted: &[&Loaded<'_>]) -> Result<()> {
        let mut is_changed = false;
        for lease in &mut self.leases {
            let Some(generator) = wanted.iter().find(|it| subject(it) == lease.subject) else {
                continue;
            };
            match leases_of(generator.kind)?.reconnect(&generator.request(), &lease.handle).await {
                Ok(handle) if handle != lease.handle => (lease.handle, is_changed) = (handle, true),
                Err(halt) if halt.is_deferred() => return Err(halt),
                _ => {}
            }
        }
        if is_changed {
            cx.wake_after(Duration::ZERO);
            self.save(cx).await?;
        }
        Ok(())
    }

    pub(super) async fn save(&self, cx: &Cx) -> Result<()> {
        cx.update_state(|state| state.insert(KEY, json!(self).to_string())).await?;
        *cx.memory::<Unsaved>().0.lock() = None;
        if self.is_empty() { Ok(()) } else { cx.protect_state().await }
    }

    /// The granted leases of an edition, in order.
    pub(super) fn of(&self, edition: u64) -> Vec<&Lease> {
        let mut leases = Vec::from_iter(
            self.leases.iter().filter(|it| it.is_in_use() && it.edition == Some(edition)),
        );
        leases.sort_by_key(|lease| lease.position);
        leases
    }

    pub(super) fn would_cut_off(&self, cx: &Cx, revokes_certificates: bool) -> bool {
        self.leases.iter().any(|it| it.edition.is_some() && it.can_end(cx, revokes_certificates))
    }

    /// They are no longer renewed, and the next [sweep](Self::sweep) ends them.
    pub(super) fn give_up(&mut self, which: impl Fn(&Lease) -> bool, revokes_certificates: bool) {
        for lease in self.leases.iter_mut().filter(|it| it.edition.is_some() && which(it)) {
            (lease.edition, lease.revokes_certificate) = (None, revokes_certificates);
        }
    }

    /// An entry without a grant is from a crash, or from a backup that was taken just before Pods got
    /// the lease. So it ends with the `published` edition, which waits for those Pods.
    pub(super) fn doubt_ungranted(&mut self, published: u64) {
        for lease in self.leases.iter_mut().filter(|it| it.values.is_none() && it.edition.is_some())
        {
            lease.edition = lease.edition.min(Some(published));
            self.doubted = self.doubted.max(lease.edition);
        }
    }

    /// Gets one lease, in place of any that `edition` has at `position`.
    pub(super) async fn obtain(
        &mut self,
        cx: &Cx,
        generator: &Loaded<'_>,
        edition: u64,
        position: usize,
        losses: u8,
    ) -> Result<()> {
        let (leases, request, subject) =
            (leases_of(generator.kind)?, generator.request(), subject(generator));
        let within = |halt: Halt| halt.context(generator.reference);
        // An earlier attempt may have made a lease whose grant never came.
        self.sweep(cx, std::slice::from_ref(generator), |it| {
            it.values.is_none() && it.subject == subject
        })
        .await?;

        let mut lease = Lease {
            edition: Some(edition),
            position,
            generator: generator.kind.name.to_owned(),
            subject,
            handle: leases.open(&request).await.map_err(within)?,
            made: Timestamp::now(),
            ends: None,
            values: None,
            losses,
            revokes_certificate: false,
            health: None,
        };
        self.leases.push(lease.clone());
        let ungranted = cx.memory::<Ungranted>();
        *ungranted.0.lock() = Some(lease.handle.clone());
        self.save(cx).await?;

        let taken = leases.take(&request, &lease.handle).await;
        let granted = match taken.and_then(|it| refuse_ended(it, lease.made)).map_err(within) {
            Err(halt) if !halt.is_deferred() => {
                // A restart must not take this for a crash.
                self.give_up(|it| it.values.is_none() && it.handle == lease.handle, false);
                return self.save(cx).await.and(Err(halt));
            }
            granted => granted?,
        };
        *ungranted.0.lock() = None;
        let entered_as = std::mem::replace(&mut lease.handle, granted.handle);
        (lease.ends, lease.values) = (granted.ends, Some(encoded(granted.values)));
        *cx.memory::<Unsaved>().0.lock() = Some((entered_as.clone(), lease.clone()));
        self.enter_grant(&entered_as, lease);
        // The next run begins to renew it.
        cx.wake_after(Duration::ZERO);
        self.save(cx).await
    }

    fn enter_grant(&mut self, entered_as: &Value, lease: Lease) {
        let is_entry = |it: &Lease| {
            it.values.is_none() && it.edition == lease.edition && it.handle == *entered_as
        };
        let Some(entry) = self.leases.iter().position(is_entry) else { return };
        let place = (lease.edition, lease.position);
        self.give_up(|it| it.is_in_use() && (it.edition, it.position) == place, false);
        self.leases[entry] = lease;
    }

    /// Ends the leases that are given up. One that fails does not hold up the others.
    pub(super) async fn sweep(
        &mut self,
        cx: &Cx,
        generators: &[Loaded<'_>],
        which: impl Fn(&Lease) -> bool,
    ) -> Result<()> {
        let others = Vec::from_iter(
            self.leases
                .iter()
                .filter(|it| it.is_in_use() && !it.is_lost())
                .map(|it| it.handle.clone()),
        );
        let (mut place, mut failure) = (0, None);
        while let Some(lease) = self.leases.get(place) {
            let ended = if lease.edition.is_none() && which(lease) {
                Some(end(cx, lease, &others, generators).await)
            } else {
                None
            };
            match ended {
                Some(Ok(())) => {
                    self.leases.remove(place);
                    self.save(cx).await?;
                    continue;
                }
                Some(Err(halt)) if halt.is_deferred() => return Err(halt),
                Some(Err(halt)) => failure = failure.or(Some(halt)),
                None => {}
            }
            place += 1;
        }
        failure.map_or(Ok(()), Err)
    }
}

fn refuse_ended(granted: Granted, asked: Timestamp) -> Result<Granted> {
    let Some(end) = granted.ends.filter(|end| *end < asked) else { return Ok(granted) };
    let message = format!(
        "the new credential ended at {end:.0}; check the clocks of Bowline's node and of the server"
    );
    Err(Halt::failed(reason::BAD_VALUE, message))
}

async fn end(cx: &Cx, lease: &Lease, others: &[Value], generators: &[Loaded<'_>]) -> Result<()> {
    let of_kind = || generators.iter().filter(|it| it.kind.name == lease.generator);
    let request =
        of_kind().find(|it| subject(it) == lease.subject).or(of_kind().next()).map(Loaded::request);
    let ended = lease
        .leases(cx)?
        .end(cx, &lease.handle, others, request.as_ref(), lease.revokes_certificate)
        .await;
    let life = lease.ends.map_or(LONGEST_LIFE, |end| end.duration_since(lease.made));
    let is_long_over =
        Timestamp::now().duration_since(lease.made) > life + SignedDuration::from_hours(1);
    let doubt = match ended {
        Ok(true) => return Ok(()),
        Ok(false) => "nothing was left to log in with".to_owned(),
        // A server that is gone for good must not be asked for ever.
        Err(halt) if is_long_over && halt.reason() == reason::UNREACHABLE => {
            halt.message().to_owned()
        }
        Err(halt) => return Err(halt),
    };
    let message =
        format!("The end of the lease from {:.0} could not be confirmed: {doubt}", lease.made);
    cx.warn("RevocationUnconfirmed", &message).await;
    Ok(())
}
