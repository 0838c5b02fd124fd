//! How steadily a kubelet has reached the API server, as its Node's Lease shows.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::coordination::v1::Lease;

/// Where kubelets renew their Leases.
pub(crate) const NODE_LEASES: &str = "kube-node-lease";

/// The renewals of one Node's Lease that were seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heartbeat {
    /// The latest renewal, by the node's clock.
    renewed: Timestamp,
    /// When that was seen.
    pub(crate) heard: Timestamp,
    /// The longest time between two renewals that is no sign of a break.
    pub(crate) tolerance: Duration,
    /// Every renewal since then came in time.
    punctual_since: Timestamp,
    /// That is the end of a break, and not merely where the record begins.
    was_late: bool,
}

pub(crate) fn after(time: Timestamp, duration: Duration) -> Timestamp {
    time.checked_add(duration).unwrap_or(Timestamp::MAX)
}

impl Heartbeat {
    /// A Lease of this `duration` as it is first seen, at `now`.
    pub fn new(renewed: Timestamp, duration: Duration, now: Timestamp) -> Self {
        // A kubelet renews four times in a Lease's duration.
        let tolerance = (duration / 4).mul_f32(1.25) + Duration::from_secs(1);
        Self { renewed, heard: now, tolerance, punctual_since: now, was_late: false }
    }

    pub(crate) fn of(lease: &Lease, now: Timestamp) -> Option<Self> {
        let spec = lease.spec.as_ref()?;
        let seconds = u64::try_from(spec.lease_duration_seconds?).ok()?;
        let mut seen = Self::new(spec.renew_time.as_ref()?.0, Duration::from_secs(seconds), now);
        let created = lease.metadata.creation_timestamp.as_ref();
        // A node that has only just joined has no past.
        if created.is_some_and(|created| now <= after(created.0, seen.tolerance)) {
            seen.punctual_since = Timestamp::MIN;
        }
        Some(seen)
    }

    /// This sight of the Lease, taken together with those before.
    #[must_use]
    pub fn following(self, earlier: &Self) -> Self {
        let gap = self.renewed.duration_since(earlier.renewed);
        match gap {
            SignedDuration::ZERO => *earlier,
            _ if gap.is_positive() && gap.unsigned_abs() <= self.tolerance => {
                Self { punctual_since: earlier.punctual_since, was_late: earlier.was_late, ..self }
            }
            _ => Self { punctual_since: self.heard, was_late: true, ..self },
        }
    }

    /// From when on the kubelet's watch on a Secret that was made at `created` is surely open.
    ///
    /// After a break each watch comes back by itself, up to `lag` later, and takes as long again if
    /// it then has to list.
    pub(crate) fn watching_from(&self, created: Timestamp, lag: Duration) -> Timestamp {
        match self.was_late {
            true => after(self.punctual_since, lag.saturating_mul(2)),
            false if self.punctual_since <= after(created, self.tolerance) => Timestamp::MIN,
            // A break may have ended just before the record begins.
            false => after(self.punctual_since, lag),
        }
    }

    /// Whether the only doubt about it is that its record is short.
    pub(crate) fn has_no_break(&self) -> bool {
        !self.was_late
    }

    /// Whether it was renewed after `time`. Two clocks have to agree, as either may be off.
    pub(crate) fn was_renewed_after(&self, time: Timestamp) -> bool {
        self.renewed.min(self.heard) > time
    }

    /// The start of its present run of punctual renewals.
    pub(crate) fn punctual_since(&self) -> Timestamp {
        self.punctual_since
    }
}
