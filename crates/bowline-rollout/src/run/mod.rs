//! One run for one workload.

mod holders;
mod memory;
mod observe;
mod report;
mod restart;

use std::time::Duration;

use bowline_runtime::{
    Cx, Halt, Metadata, Result, WorkloadsExt, marks, pod::Rollout, reason, workload::Workload,
};
use jiff::Timestamp;
use parking_lot::Mutex;

use self::{memory::Memory, restart::Permission};
use crate::{
    Options,
    decide::{self, Evidence, Step},
    differences,
    pacing::{Standstill, Streak},
    policy,
    record::{self, Record, RolloutState},
    reloader::{self, Annotations},
    roster::Seat,
    scope,
    sources::{Reader, Source},
    waves,
};

const ROLLING: &str = "roll-out";
const RETRY_AFTER_REFUSAL: Duration = Duration::from_secs(15);
const WAIT_FOR_ROSTER: Duration = Duration::from_millis(100);

struct Run<'a> {
    cx: &'a Cx,
    options: &'a Options,
    workload: &'a Metadata,
    object: &'a Workload,
    annotations: Annotations,
    seat: &'a Seat,
    memory: &'a Mutex<Memory>,
    now: Timestamp,
    /// How long it gathers changes, from the first one.
    pause: Duration,
    /// It asks for its Pods to be replaced without a new revision.
    restarts_in_place: bool,
    /// The time up to which its own annotation vouches for changes.
    vouched: Option<Timestamp>,
}

pub(crate) async fn reconcile(cx: &Cx, workload: &Metadata) -> Result<()> {
    let options: &Options = cx.given()?;
    let take_seat = || Seat::take(cx, workload, options.first_wave);
    // The others wait for everyone who has a record, whatever becomes of this run.
    let mut seat = workload.annotation(record::ANNOTATION).map(|_| take_seat()).transpose()?;
    let result = async {
        let mode = policy::mode(workload.annotation(marks::ROLLOUT))?;
        if mode == Some(Rollout::Managed) || workload.is_deleting() {
            return Ok(None);
        }
        if mode.is_none() && seat.is_none() && !scope::is_concerned(cx, options, workload).await? {
            return Ok(None);
        }
        follow(cx, options, workload, seat.insert(take_seat()?)).await
    };
    let result = result.await;
    match (seat, &result) {
        (Some(seat), Ok(None)) => seat.abandon(),
        (Some(seat), Err(halt)) if !halt.is_deferred() => seat.withdraw(cx, options.deadline),
        _ => {}
    }
    match result?.filter(|complaints| !complaints.is_empty()) {
        Some(complaints) => Err(Halt::stalled(reason::INVALID_SPEC, complaints.join("; "))),
        None => Ok(()),
    }
}

/// Returns what is wrong with its annotations, or `None` if it is gone.
async fn follow(
    cx: &Cx,
    options: &Options,
    workload: &Metadata,
    seat: &Seat,
) -> Result<Option<Vec<String>>> {
    let memory = cx.memory::<Mutex<Memory>>();
    let Some(object) = cx.workload().await? else { return Ok(None) };
    differences::explain(cx, options, workload, &object).await;

    let mut complaints = Vec::new();
    let reader = scope::reader(cx, options, workload, &object, &mut complaints)?;
    let annotations = scope::annotations(&object);
    let now = Timestamp::now();
    memory.lock().see_time(now);
    let may_pause = reader.honours_reloader && object.kind().name == "Deployment";
    let pause = may_pause.then(|| reloader::pause_period(&annotations, &mut complaints));
    let run = Run {
        pause: pause.unwrap_or_default(),
        restarts_in_place: object.kind().has_canaries()
            && reloader::restarts_in_place(&annotations, &mut complaints),
        vouched: waves::vouched(workload, "", &mut complaints),
        cx,
        options,
        workload,
        object: &object,
        annotations,
        seat,
        memory: &memory,
        now,
    };
    let followed = run.follow(&reader, &mut complaints).await;
    memory.lock().see_time(Timestamp::now());
    followed.map(|()| Some(complaints))
}

/// The pod template, without the nulls that differ from one API server to the next.
fn template_of(workload: &Workload) -> serde_json::Value {
    let mut template = serde_json::json!({});
    bowline_runtime::json::merge(&mut template, workload.template());
    template
}

impl Run<'_> {
    async fn follow(&self, reader: &Reader<'_>, complaints: &mut Vec<String>) -> Result<()> {
        let earlier =
            self.memory.lock().record.clone().or_else(|| self.stored()).unwrap_or_default();
        let sources = reader.followed(&earlier, complaints).await?;
        if sources.is_empty() {
            return self.forget().await;
        }
        self.end_overlong_turn();
        let template = self.digest(&template_of(self.object)).await?;
        let holders = self.holders(&earlier, &sources).await?;
        // While changes are gathered, a roll-out that is under way is still followed.
        let is_gathering = self.is_gathering(&earlier, &sources) && !holders.is_revoked;
        let mut record = earlier.clone();
        if !is_gathering {
            record = self.absorb(&earlier, &sources, &template);
            holders.enter_into(&mut record);
            if earlier.trial.is_some() && record.trial.is_none() {
                self.seat.abandon();
            }
        }
        self.seat.set_template_from(record.template_from.as_ref());
        if record.pending.is_some() && !record.revoked && !self.seat.has_everyone(self.cx)? {
            self.cx.wake_after(WAIT_FOR_ROSTER);
            self.account_for(&earlier, false);
            return Ok(());
        }

        // A restart needs every source, also those that the workload does not follow.
        let is_followed = |id: &str| sources.iter().any(|it| it.id == id && !it.is_standby);
        let missing = reader.missing(|id| record.pending.is_some() || is_followed(id)).await?;
        let mut seen = Evidence {
            progress: self.object.progress(),
            overdue: self.is_overdue(&record),
            hindrance: self.hindrance(&record, &sources)?,
            missing: missing.as_deref(),
            is_crashing: false,
            has_holders: !holders.stale.is_empty(),
            is_node_behind: holders.is_node_behind,
            has_canaries: self.object.kind().has_canaries(),
        };
        if decide::needs_old_pods(&record, &seen)
            && !seen.has_holders
            && !self.has_old_pods(&record)?
        {
            record.pending = None;
        }
        // An edit that is not on record yet may be an undo, which would pass for a success.
        let is_judged = record.template == template;
        let attempt = self.follow_trial(&mut record, &mut seen, is_judged);

        let (mut stop, mut is_in_line) = (None, false);
        let (state, message) = match decide::next_step(&record, &seen) {
            Step::Restart => match self.permission(&record, &sources, attempt, is_gathering) {
                Permission::Granted => return self.restart(record, &sources).await,
                Permission::Later(message) => {
                    is_in_line = true;
                    (RolloutState::Stale, message)
                }
                Permission::Stopped(it) => (RolloutState::Stale, stop.insert(it).message.clone()),
            },
            step => {
                self.seat.stand(waves::Standing { attempt, wish: None });
                match step {
                    Step::Report(state, message) => (state, message.to_owned()),
                    _ => (RolloutState::Current, String::new()),
                }
            }
        };
        let is_pending = record.pending.is_some();
        let record = Record {
            restarted_at: record.restarted_at.filter(|_| state != RolloutState::Current),
            waiting_since: record.waiting_since.filter(|_| is_pending),
            revoked: record.revoked && state != RolloutState::Current,
            held_by: stop.map(|stop| stop.source),
            invalid: complaints.join("; "),
            state,
            message,
            ..record
        };
        self.account_for(&record, !seen.overdue);
        if !is_in_line && !record.is_on_trial() {
            self.memory.lock().streak = Streak::default();
        }
        if state == RolloutState::Current
            && self.stored().is_none()
            && reader.is_bystander(&sources)
        {
            return Ok(());
        }
        self.report(&earlier, record, is_gathering, &sources).await
    }

    fn stored(&self) -> Option<Record> {
        Record::parse(self.object.annotation(record::ANNOTATION))
    }

    async fn digest(&self, value: &serde_json::Value) -> Result<String> {
        Ok(self.cx.digester().await?.digest([value.to_string()]))
    }

    /// Takes the sources and the template into the record.
    fn absorb(&self, earlier: &Record, sources: &[Source], template: &str) -> Record {
        let mut memory = self.memory.lock();
        if earlier.template != template
            && !earlier.template.is_empty()
            && !decide::has_stopped(earlier)
        {
            memory.standstill = Standstill::default();
        }
        let mut record = earlier.clone().absorb(sources, template, memory.burst.last_change());
        // By the time of the write, a workload that learns of it late still knows who tried it first.
        let changed =
            sources.iter().filter(|it| !it.is_standby && earlier.differs(it) == Some(true));
        let times = changed.flat_map(|source| [source.written, memory.burst.first_change()]);
        let since = times.flatten().min().map(record::whole_second);
        record.waiting_since = record.waiting_since.or(since);
        let lender = self.object.lender();
        record.template_from = lender.map(|it| format!("{}/{}", it.kind().name, it.name()));
        record
    }
}
