//! What the followed workloads of one namespace know of each other. It comes from their records, so a
//! change that was stopped stays so when the operator restarts.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use bowline_runtime::{
    Cx, Metadata, Result, Selector, TurnsExt, Waker, WorkloadsExt, workload::WorkloadKind,
};
use jiff::Timestamp;
use parking_lot::Mutex;

use crate::{
    pacing::after,
    record::{self, Record},
    waves::{self, Attempt, Finding, Standing, Verdict},
};

struct Member {
    standing: Standing,
    verdict: Option<Verdict>,
    /// The workload whose template it uses.
    template_from: Option<String>,
    waker: Waker,
}

#[derive(Default)]
struct Roster {
    namespace: String,
    first_wave: usize,
    members: BTreeMap<String, Member>,
    /// Attempts that were abandoned, for as long as anyone waits.
    abandoned: BTreeMap<String, Standing>,
    /// Every workload that had a record when the operator started has joined.
    is_complete: bool,
    /// The sources whose stop has been announced.
    announced: BTreeSet<String>,
}

impl Roster {
    /// Decides anew, and returns who has to hear of that.
    fn decide(&mut self, but_for: &str) -> Vec<Waker> {
        if self.members.values().all(|it| it.standing.wish.is_none()) {
            self.abandoned.clear();
        }
        let members = self.members.iter().map(|(name, it)| (name, &it.standing));
        let standings: Vec<_> =
            members.chain(&self.abandoned).map(|(name, it)| (&**name, it)).collect();
        let mut verdicts = waves::decide(&standings, &self.namespace, self.first_wave);
        if self.is_complete {
            self.announced.retain(|source| {
                verdicts
                    .values()
                    .any(|it| matches!(it, Verdict::Stop(stop) if stop.source == *source))
            });
        }
        let mut woken = Vec::new();
        for (index, (name, member)) in self.members.iter_mut().enumerate() {
            let verdict = verdicts.remove(&index);
            if member.verdict != verdict && name != but_for {
                woken.push(member.waker.clone());
            }
            member.verdict = verdict;
        }
        woken
    }

    fn waker_of(&self, name: Option<&String>) -> Option<Waker> {
        Some(self.members.get(name?)?.waker.clone())
    }
}

/// A workload's place in its roster, which goes with the first run that does not ask for it.
pub(crate) struct Seat {
    roster: Arc<Mutex<Roster>>,
    name: String,
}

impl Seat {
    /// A workload that is new to the roster stands as its stored record says.
    pub(crate) fn take(cx: &Cx, workload: &Metadata, first_wave: usize) -> Result<Arc<Self>> {
        let namespace = workload.namespace().to_owned();
        let name = format!("{}/{}", cx.workload_kind()?.name, workload.name());
        let roster = cx.shared(namespace.clone(), || {
            Mutex::new(Roster { namespace: namespace.clone(), first_wave, ..Roster::default() })
        });
        let seat = cx.shared((namespace, name.clone()), || Self { roster, name });
        let mut roster = seat.roster.lock();
        if let Some(member) = roster.members.get_mut(&seat.name) {
            member.waker = cx.waker();
        } else {
            let record = Record::parse(workload.annotation(record::ANNOTATION)).unwrap_or_default();
            let member = Member {
                standing: record.standing(),
                verdict: None,
                template_from: record.template_from,
                waker: cx.waker(),
            };
            roster.announced.extend(record.held_by);
            roster.members.insert(seat.name.clone(), member);
        }
        drop(roster);
        Ok(seat)
    }

    /// Whether the roster has every workload that it needs for a verdict.
    pub(crate) fn has_everyone(&self, cx: &Cx) -> Result<bool> {
        if self.roster.lock().is_complete || cx.is_plan() {
            return Ok(true);
        }
        let recorded = Selector::default().annotated(record::ANNOTATION);
        for kind in WorkloadKind::restartable() {
            let names = match cx.workload_names(kind, &recorded) {
                Err(halt) if halt.is_deferred() => return Err(halt),
                // A kind that cannot be watched restarts nothing, and holds up no other.
                names => names.unwrap_or_default(),
            };
            let members = &self.roster.lock().members;
            if !names.iter().all(|name| members.contains_key(&format!("{}/{name}", kind.name))) {
                return Ok(false);
            }
        }
        self.change(|roster| !std::mem::replace(&mut roster.is_complete, true));
        Ok(true)
    }

    /// Says where the workload stands. With a wish it gets a verdict, and is woken when that changes.
    pub(crate) fn stand(&self, standing: Standing) -> Option<Verdict> {
        self.change(|roster| {
            let member = roster.members.get_mut(&self.name);
            member.is_some_and(|member| {
                let lacks_verdict = standing.wish.is_some() && member.verdict.is_none();
                let is_news = member.standing != standing;
                member.standing = standing;
                is_news || lacks_verdict
            })
        });
        self.roster.lock().members.get(&self.name)?.verdict.clone()
    }

    /// For a workload whose run has failed. It takes up room in its wave until the deadline.
    pub(crate) fn withdraw(&self, cx: &Cx, deadline: Duration) {
        let attempt =
            self.roster.lock().members.get(&self.name).map(|it| it.standing.attempt.clone());
        let still_counts = |attempt: &Attempt| {
            let end = after(attempt.at, deadline);
            let is_open = attempt.finding == Finding::Unknown && Timestamp::now() < end;
            if is_open {
                cx.wake_at(end);
            }
            is_open || attempt.finding == Finding::Fails
        };
        self.stand(Standing { attempt: attempt.flatten().filter(still_counts), wish: None });
    }

    /// For a workload that was edited, deleted or opted out. A failure goes on counting.
    pub(crate) fn abandon(&self) {
        self.change(|roster| {
            let Some(member) = roster.members.get_mut(&self.name) else { return false };
            let earlier = std::mem::take(&mut member.standing);
            if let Some(attempt) = earlier.attempt.clone().and_then(Attempt::abandoned) {
                let standing = Standing { attempt: Some(attempt), wish: None };
                roster.abandoned.insert(self.name.clone(), standing);
            }
            earlier != Standing::default()
        });
    }

    /// Whether nobody has announced yet that this source's change is stopped.
    pub(crate) fn is_first_to_announce(&self, source: &str) -> bool {
        self.roster.lock().announced.insert(source.to_owned())
    }

    pub(crate) fn set_template_from(&self, lender: Option<&String>) {
        let mut roster = self.roster.lock();
        let Some(member) = roster.members.get_mut(&self.name) else { return };
        let earlier = std::mem::replace(&mut member.template_from, lender.cloned());
        let woken = roster.waker_of(earlier.as_ref().filter(|it| Some(*it) != lender));
        drop(roster);
        woken.iter().for_each(Waker::wake);
    }

    /// Whether a followed workload uses this one's template, and so decides when that changes.
    pub(crate) fn lends_its_template(&self) -> bool {
        let members = &self.roster.lock().members;
        members.values().any(|it| it.template_from.as_ref() == Some(&self.name))
    }

    /// Decides anew if `edit` says that it changed anything.
    fn change(&self, edit: impl FnOnce(&mut Roster) -> bool) {
        let mut roster = self.roster.lock();
        let must_decide = edit(&mut roster) && roster.is_complete;
        let woken = if must_decide { roster.decide(&self.name) } else { Vec::new() };
        drop(roster);
        woken.iter().for_each(Waker::wake);
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.set_template_from(None);
        self.abandon();
        self.roster.lock().members.remove(&self.name);
    }
}
