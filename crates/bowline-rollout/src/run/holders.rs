//! What the runtime's rule says of a workload's Pods, where a source holds a rotating credential.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{CredentialsExt, Result};
use jiff::Timestamp;

use super::Run;
use crate::{
    record::{Pending, Record, next_second},
    sources::Source,
};

/// For each source that counts, the time up to which Pods may have got an old credential from it.
pub(super) type Rotations = BTreeMap<String, Timestamp>;

pub(super) fn rotations(sources: &[Source]) -> Rotations {
    let counting = sources.iter().filter(|source| !source.is_standby || source.is_revoked);
    counting.filter_map(|source| Some((source.id.clone(), source.rotated?))).collect()
}

#[derive(Default)]
pub(super) struct Holders {
    /// The sources of which a Pod holds an old credential, and its successor would not.
    pub(super) stale: BTreeSet<String>,
    /// Those of them for which no restart has been made yet.
    unanswered: Rotations,
    /// One of those was revoked.
    pub(super) is_revoked: bool,
    /// A Pod is on a node that has yet to catch up, where a restart would not help.
    pub(super) is_node_behind: bool,
}

impl Run<'_> {
    pub(super) async fn holders(&self, record: &Record, sources: &[Source]) -> Result<Holders> {
        let (rotations, mut holders) = (rotations(sources), Holders::default());
        {
            let mut memory = self.memory.lock();
            memory.burst.observe_rotations(&rotations, Timestamp::now());
            if rotations.is_empty() || rotations == memory.cleared {
                return Ok(holders);
            }
        }
        let mut is_clear = true;
        for pod in self.cx.stale_pods(self.workload).await? {
            let id = format!("Secret/{}", pod.secret());
            let is_standby = sources.iter().any(|source| source.id == id && source.is_standby);
            let Some(rotated) = rotations.get(&id).filter(|_| !is_standby || pod.is_revoked())
            else {
                continue;
            };
            is_clear = false;
            holders.is_node_behind |= pod.is_node_behind();
            if pod.needs_restart() {
                if !record.was_restarted_for(*rotated) {
                    holders.is_revoked |= pod.is_revoked();
                    holders.unanswered.insert(id.clone(), *rotated);
                }
                holders.stale.insert(id);
            }
        }
        if is_clear && self.has_seen_all_pods(&rotations)? {
            // From here on the namespace's Pods need no watch, until one of the times moves.
            self.memory.lock().cleared = rotations;
        }
        Ok(holders)
    }

    /// Whether no Pod that arrived by those times has yet to come, or to show in the watch.
    fn has_seen_all_pods(&self, rotations: &Rotations) -> Result<bool> {
        let latest = rotations.values().max().copied().map(next_second);
        if let Some(latest) = latest.filter(|latest| self.now < *latest) {
            self.cx.wake_at(latest);
            return Ok(false);
        }
        let pods = self.cx.pods_of(self.workload)?;
        let placed = pods.iter().filter(|pod| pod.node.is_some() && !pod.terminating).count();
        Ok(i64::try_from(placed).is_ok_and(|placed| placed >= self.object.counts().wanted))
    }
}

impl Holders {
    /// Makes a pending change of what no digest shows.
    pub(super) fn enter_into(&self, record: &mut Record) {
        // Nothing replaces the Pods that our own roll-out has made, and a revocation waits for nobody.
        let certain =
            self.is_revoked || (record.restarted_at.is_some() && record.pending.is_none());
        for (source, rotated) in &self.unanswered {
            let pods_before = next_second(*rotated);
            record.expect(source, Pending { pods_before, certain, credential_only: true });
        }
        record.revoked = self.is_revoked || (record.revoked && record.pending.is_none());
    }
}
