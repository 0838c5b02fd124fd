//! Which Secrets and ConfigMaps a workload follows, and whether a change to one restarts it.

use std::collections::BTreeSet;

use bowline_runtime::{
    Result,
    pod::{Input, Rollout},
};

use crate::reloader::{Marks, Rules};

/// What a workload says. If it says nothing, its sources' annotations decide.
pub(crate) fn mode(said: Option<&str>) -> Result<Option<Rollout>> {
    said.map(Rollout::require).transpose()
}

/// A Secret or ConfigMap that a workload may follow.
pub(crate) struct Candidate<'a> {
    pub(crate) name: &'a str,
    /// How the Pods consume it, if they do.
    pub(crate) uses: &'a [&'a Input],
    /// It says `bowline.dev/rollout: auto`.
    pub(crate) asks: bool,
    /// Its credential last changed by a revocation.
    pub(crate) is_revoked: bool,
    pub(crate) marks: Marks,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Interest {
    /// The keys that count; `None` means all.
    pub(crate) keys: Option<BTreeSet<String>>,
    /// Why a change does not restart the workload, if it does not.
    pub(crate) hindrance: Option<&'static str>,
    /// It is not followed, and only a revocation counts. Its digest is kept, since a mark may come
    /// in one write with a change.
    pub(crate) is_standby: bool,
}

const NEVER: &str = "it is annotated bowline.dev/rollout=never; restart it when it suits you";
const REREADS: &str =
    "it rereads its files, but variables and subPath mounts never change; restart it";
const DECLINED: &str = "Reloader's annotations opt it out of restarts for that; restart it";
const REPORT_ONLY: &str =
    "Reloader's annotations are only reported on; restart it, or leave that to Reloader";

pub(crate) fn interest(
    mode: Option<Rollout>,
    reloader: &Rules,
    report_only: bool,
    source: &Candidate<'_>,
) -> Option<Interest> {
    let listed = reloader.lists(source.name);
    let consumed = |counts: fn(&Input) -> bool| {
        let uses: Vec<_> = source.uses.iter().filter(|input| counts(input)).collect();
        let keys: Option<Vec<_>> = uses.iter().map(|input| input.keys.as_ref()).collect();
        (!uses.is_empty()).then(|| keys.map(|keys| keys.into_iter().flatten().cloned().collect()))
    };
    let standby =
        |hindrance| Some(Interest { keys: consumed(|_| true)?, hindrance, is_standby: true });
    if reloader.excludes(source.name, &source.marks) {
        return standby(Some(DECLINED)).filter(|_| source.is_revoked);
    }
    let listed_or_consumed = || if listed { Some(None) } else { consumed(|_| true) };
    let (keys, hindrance) = match mode {
        Some(Rollout::Never) => (listed_or_consumed()?, Some(NEVER)),
        Some(Rollout::Rereads) => (consumed(|input| !input.refreshed)?, Some(REREADS)),
        Some(Rollout::Auto) => (listed_or_consumed()?, None),
        None if source.asks && !source.uses.is_empty() => (listed_or_consumed()?, None),
        None if listed || reloader.follows(&source.marks) => {
            (listed_or_consumed()?, report_only.then_some(REPORT_ONLY))
        }
        None if source.is_revoked || reloader.searches() => {
            return standby(reloader.declines().then_some(DECLINED));
        }
        _ => return None,
    };
    Some(Interest { keys, hindrance, is_standby: false })
}
