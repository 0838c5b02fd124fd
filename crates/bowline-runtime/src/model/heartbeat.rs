//! How steadily a kubelet has reached the API server, as its Node's Lease shows.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::coordination::v1::Lease;

/// Where kubelets renew their Leases.
pub(crate) const NODE_LEASES: &str = "kube-node-lease";
/// A renewal that is heard this much sooner or later than the last one shows that the clock has jumped.
const JUMP: SignedDuration = SignedDuration::from_secs(45);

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
                let was_late = earlier.was_late;
                let jump = self.lead(was_late) - earlier.lead(was_late);
                let is_moved = jump.abs() > JUMP && earlier.punctual_since > Timestamp::MIN;
                let moved = earlier.punctual_since.checked_add(jump).ok().filter(|_| is_moved);
                Self { punctual_since: moved.unwrap_or(earlier.punctual_since), was_late, ..self }
            }
            _ => Self { punctual_since: self.heard.max(self.renewed), was_late: true, ..self },
        }
    }

    /// How far this process's clock is ahead of the node's. A break ends by the later of the two.
    fn lead(&self, was_late: bool) -> SignedDuration {
        let lead = self.heard.duration_since(self.renewed);
        if was_late { lead.max(SignedDuration::ZERO) } else { lead }
    }

    /// The latest renewal, by the earlier of two clocks, as either may be off.
    pub(crate) fn renewed(&self) -> Timestamp {
        self.renewed.min(self.heard)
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

    pub(crate) fn was_renewed_after(&self, time: Timestamp) -> bool {
        self.renewed() > time
    }

    /// The start of its present run of punctual renewals.
    pub(crate) fn punctual_since(&self) -> Timestamp {
        self.punctual_since
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAG: Duration = Duration::from_secs(60);

    /// From when the kubelet surely watches, after renewals at `(its time, our time)`.
    fn watching_from(renewals: &[(i64, i64)]) -> i64 {
        let time = |second| Timestamp::from_second(second).unwrap();
        let sights = renewals
            .iter()
            .map(|(its, ours)| Heartbeat::new(time(*its), Duration::from_secs(40), time(*ours)));
        let all = sights.reduce(|earlier, next| next.following(&earlier)).unwrap();
        all.watching_from(Timestamp::MIN, LAG).as_second()
    }

    #[test]
    fn a_wrong_clock_neither_shortens_nor_prolongs_the_doubt_after_a_break() {
        assert_eq!(watching_from(&[(9000, 9000), (9050, 9050), (9060, 9060)]), 9170);
        assert_eq!(watching_from(&[(9000, 5400), (9050, 5450), (9060, 5460)]), 9170, "behind");
        assert_eq!(watching_from(&[(9000, 9000), (9050, 5450), (9060, 9060)]), 9170, "and back");
        assert_eq!(watching_from(&[(9000, 9000), (9050, 12650), (9060, 9060)]), 9170, "ahead");
        assert_eq!(watching_from(&[(9000, 9000), (9050, 9050), (9060, 12660)]), 12770, "later");
    }

    #[test]
    fn the_start_of_the_record_follows_a_clock_that_is_set_right() {
        assert_eq!(watching_from(&[(9000, 5400), (9010, 9010)]), 9060);
        assert_eq!(watching_from(&[(9000, 12600), (9010, 9010)]), 9060);
    }
}
