//! Renews a lease and its token, and finds out when they end for good.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_connect::Method;
use bowline_runtime::{Cx, Remote, Result, Source};
use bowline_secrets::{Health, Json};
use jiff::Timestamp;
use parking_lot::Mutex;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;

use super::handle::{Handle, Term, after};
use crate::{
    client::transport::{Reply, Transport},
    reason,
};

/// Vault grants no more than the maximum, and so reveals it.
const FOR_EVER: u32 = 10 * 365 * 24 * 3600;
/// After a failure, when time may be short.
const LONGEST_RETRY: Duration = Duration::from_secs(5);

pub(super) async fn observe(cx: &Cx, handle: Handle) -> Result<Health> {
    if handle.token.is_none() {
        return Ok(Health::Assumed(None));
    }
    let vault = handle.transport(cx)?;
    let upkeep = cx.shared(handle.clone(), || Shared { handle, vault, known: Mutex::default() });
    match cx.observe(&Upkeep(upkeep), |(health, _)| health.clone()).await {
        Err(halt) if !halt.is_deferred() => Ok(Health::Unknown(halt)),
        health => health,
    }
}

#[derive(Clone)]
struct Upkeep(Arc<Shared>);

struct Shared {
    handle: Handle,
    vault: Transport,
    known: Mutex<Known>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    renewed: Option<Instant>,
    /// The earliest end that Vault has named.
    ends: Option<Timestamp>,
    /// The polls that have failed in a row.
    failures: u8,
    failing_since: Option<Instant>,
}

/// What one call has shown.
#[derive(Clone, Copy)]
enum Seen {
    /// With the time beyond which it cannot be renewed, if that came up.
    Alive(Option<Timestamp>),
    /// Vault may not be asked about it.
    Denied(Option<Timestamp>),
    Lost,
}

/// What a look at a lease or a token says of its life.
#[derive(Deserialize)]
struct Life {
    /// `None` if it does not end.
    expire_time: Option<IgnoredAny>,
    ttl: i64,
    renewable: bool,
}

impl Life {
    fn seen(reply: &Reply, began: Timestamp) -> Seen {
        let life = reply.data.as_ref().and_then(|it| serde_json::from_str::<Self>(it.get()).ok());
        match life.filter(|life| life.expire_time.is_some()) {
            // Vault lists what has expired for as long as it fails to revoke it.
            Some(Self { ttl: ..=0, .. }) => Seen::Lost,
            Some(Self { ttl, renewable: false, .. }) => {
                Seen::Alive(ttl.try_into().ok().map(|seconds| after(began, seconds)))
            }
            _ => Seen::Alive(None),
        }
    }
}

impl Source for Upkeep {
    /// And when to poll again. A failure is in it too, for the usual backoff could outlast the lease.
    type Snapshot = (Health, Duration);

    const FOLLOWS_WRITES: bool = false;

    fn expires_in((_, pause): &Self::Snapshot) -> Option<Duration> {
        Some(*pause)
    }

    fn remote(&self) -> Remote {
        self.0.handle.remote("renewals").timeout(Duration::from_mins(3))
    }

    async fn poll(&self) -> Result<Self::Snapshot> {
        let shortest =
            self.0.handle.terms().filter(|term| term.is_renewable).map(|term| term.seconds).min();
        let period = shortest
            .map_or(Duration::from_hours(24), |seconds| Duration::from_secs(seconds.into()) / 3);
        let (mut known, began) = (*self.0.known.lock(), Instant::now());
        let is_due = known.renewed.is_none_or(|at| at.elapsed() >= period.mul_f64(0.9));
        let seen = if is_due {
            self.0.renew_or_find_lost(known.renewed.is_none()).await
        } else {
            self.0.look_up().await
        };

        known.failures = if seen.is_err() { known.failures.saturating_add(1) } else { 0 };
        known.failing_since = seen.is_err().then(|| known.failing_since.unwrap_or(began));
        let retry = (period / 3).min(LONGEST_RETRY);
        let snapshot = match seen {
            Ok(Seen::Lost) => (Health::Lost, Duration::MAX),
            Ok(seen @ (Seen::Alive(ends) | Seen::Denied(ends))) => {
                known.renewed = if is_due { Some(began) } else { known.renewed };
                // Each answer names the same end a little differently.
                known.ends = known
                    .ends
                    .filter(|known| ends.is_none_or(|end| after(end, 3) >= *known))
                    .or(ends);
                let health = match seen {
                    Seen::Denied(_) => Health::Assumed(known.ends),
                    _ => Health::Alive(known.ends),
                };
                let pause = period.saturating_sub(known.renewed.unwrap_or(began).elapsed());
                (
                    health,
                    self.0.time_left(known.ends).map_or(pause, |left| pause.min(left.max(retry))),
                )
            }
            Err(_) if known.failures == 1 => (Health::Alive(known.ends), retry),
            Err(halt) if known.failing_since.is_some_and(|it| self.0.lapses_in(it.elapsed())) => {
                (Health::Lapsed(halt), retry)
            }
            Err(halt) => (Health::Unknown(halt), retry),
        };
        *self.0.known.lock() = known;
        Ok(snapshot)
    }
}

impl Shared {
    /// Until Vault should be asked whether it has ended.
    fn time_left(&self, named: Option<Timestamp>) -> Option<Duration> {
        let fixed = self.handle.terms().filter(|term| !term.is_renewable).map(Term::end);
        let end = after(fixed.chain(named).min()?, 1);
        Some(end.duration_since(Timestamp::now()).try_into().unwrap_or_default())
    }

    /// Whether it cannot outlast this time without a renewal, which gives a term and a half.
    fn lapses_in(&self, time: Duration) -> bool {
        self.handle.terms().any(|term| time.as_secs() > u64::from(term.seconds) * 3 / 2 + 1)
    }

    async fn renew_or_find_lost(&self, is_first: bool) -> Result<Seen> {
        let renewed = self.renew(is_first).await;
        let is_refused = renewed.as_ref().is_err_and(|halt| halt.reason() != reason::UNREACHABLE);
        if is_refused && let Ok(Seen::Lost) = self.look_up().await {
            return Ok(Seen::Lost);
        }
        renewed
    }

    async fn renew(&self, is_first: bool) -> Result<Seen> {
        let (mut ends, mut is_denied) = (None, false);
        for asks_for_all in [true, false].into_iter().skip(usize::from(!is_first)) {
            // A whole term is then left at any time, also just before the next renewal.
            let increment = |term: Term| {
                if asks_for_all {
                    FOR_EVER
                } else {
                    term.seconds.saturating_add(term.seconds / 2 + 1)
                }
            };
            let mut seen = Vec::new();
            for token in self.handle.token.iter().chain(&self.handle.child) {
                let Some(term) = token.term.filter(|term| term.is_renewable) else { continue };
                let (body, began) =
                    (Json::of(&json!({"increment": increment(term)})), Timestamp::now());
                let reply = self
                    .vault
                    .token(Method::POST, "renew-self", &token.secret(), Some(&body))
                    .await?;
                seen.push(self.judge(&reply, Some(term), began)?);
            }
            match self
                .handle
                .lease
                .as_ref()
                .and_then(|lease| Some((&lease.id, lease.term.filter(|term| term.is_renewable)?)))
            {
                Some((id, term)) => {
                    let (body, began) =
                        (json!({"lease_id": id, "increment": increment(term)}), Timestamp::now());
                    let reply = self.vault.lease("renew", &self.handle.secret(), &body).await?;
                    seen.push(self.judge(&reply, Some(term), began)?);
                }
                None => seen.push(self.look_up().await?),
            }
            for seen in seen {
                let (Seen::Alive(end) | Seen::Denied(end)) = seen else { return Ok(Seen::Lost) };
                is_denied |= matches!(seen, Seen::Denied(_));
                ends = ends.into_iter().chain(end).min();
            }
        }
        Ok(if is_denied { Seen::Denied(ends) } else { Seen::Alive(ends) })
    }

    async fn look_up(&self) -> Result<Seen> {
        let reply = match (&self.handle.lease, &self.handle.child) {
            (Some(lease), _) => {
                self.vault
                    .lease("lookup", &self.handle.secret(), &json!({"lease_id": lease.id}))
                    .await?
            }
            (None, Some(child)) => {
                self.vault.token(Method::GET, "lookup-self", &child.secret(), None).await?
            }
            (None, None) => return Ok(Seen::Denied(None)),
        };
        self.judge(&reply, None, Timestamp::now())
    }

    /// `term` is that of what was to be renewed.
    fn judge(&self, reply: &Reply, term: Option<Term>, began: Timestamp) -> Result<Seen> {
        let is_capped =
            reply.warnings.iter().flatten().any(|warning| warning.starts_with("TTL of"));
        let granted =
            reply.auth.as_ref().map_or(reply.lease_duration, |grant| grant.lease_duration);
        match reply.status {
            200 if term.is_none() => Ok(Life::seen(reply, began)),
            200 => {
                let is_shortened = is_capped || term.is_some_and(|it| granted < it.seconds);
                Ok(Seen::Alive(is_shortened.then(|| after(began, granted))))
            }
            400 if reply.knows_no_lease() || reply.says("lease expired") => Ok(Seen::Lost),
            403 if reply.refuses_token() => Ok(Seen::Lost),
            // Without the policy `default` it lasts for as long as it was granted or last renewed.
            403 if reply.says("permission denied") => {
                let end =
                    |it: Term| if it.end() > began { it.end() } else { after(began, it.seconds) };
                Ok(Seen::Denied(term.map(end)))
            }
            // Its role has changed. It works for the rest of its term, so Pods have time to move.
            400 | 500
                if ["past the max TTL", "not renewing", "during renewal"]
                    .iter()
                    .any(|it| reply.says(it)) =>
            {
                Ok(Seen::Alive(term.map(|it| after(began, it.seconds))))
            }
            _ => Err(self.vault.unexpected("a renewal", reply)),
        }
    }
}

impl PartialEq for Upkeep {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Upkeep {}

impl Hash for Upkeep {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
