//! One run for one workload.

use std::time::Duration;

use bowline_runtime::{
    Cx, Halt, LookupExt, Metadata, Result, Selector, TurnsExt, marks,
    pod::{self, Rollout},
    reason, text,
};
use jiff::Timestamp;
use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use kube::ResourceExt;
use parking_lot::Mutex;
use serde_json::json;

use crate::{
    Options, STALE_WORKLOADS,
    decide::{self, Evidence, Step},
    pacing::{Burst, Repairs, Standstill, after},
    policy,
    record::{self, Record, RolloutState},
    reloader::{self, Annotations, Rules},
    sources::{self, KINDS, Reader, Source},
    workload::Workload,
};

const ROLLING: &str = "roll-out";
const QUEUED: &str = "it waits for its turn to roll";
const PAUSED: &str = "it is annotated bowline.dev/paused; remove that";
const RETRY_AFTER_REFUSAL: Duration = Duration::from_secs(15);

#[derive(Default)]
struct Memory {
    /// It beats the annotation, which `kubectl replace` wipes and `kubectl rollout undo` sets back.
    record: Option<Record>,
    burst: Burst,
    standstill: Standstill,
    repairs: Repairs,
    /// Why the last restart was refused, and when to try again.
    refusal: Option<(Halt, Timestamp)>,
}

pub(crate) async fn reconcile<W: Workload>(cx: &Cx, workload: &Metadata) -> Result<()> {
    let options: &Options = cx.given()?;
    let mode = policy::mode(workload)?;
    if mode == Some(Rollout::Managed) || workload.is_deleting() {
        return Ok(());
    }
    let honours_reloader = (options.reloader_namespaces.iter())
        .any(|pattern| text::matches_pattern(pattern, workload.namespace()));
    let settings = Settings { options, mode, honours_reloader };
    let has_opted_in = mode.is_some() || workload.annotation(record::ANNOTATION).is_some();
    if !has_opted_in && !is_concerned::<W>(cx, workload, &settings).await? {
        return Ok(());
    }
    let memory = cx.memory::<Mutex<Memory>>();
    let Some(object) = cx.get::<W>(workload, workload.name()).await? else { return Ok(()) };

    let mut complaints = Vec::new();
    let reader = settings.reader(cx, workload, &object, &mut complaints);
    let pause = if honours_reloader {
        reloader::pause_period(object.annotations(), &mut complaints)
    } else {
        Duration::ZERO
    };
    let run =
        Run { cx, options, workload, object: &object, memory: &memory, now: Timestamp::now() };
    run.follow(&reader, pause, &mut complaints).await?;
    if complaints.is_empty() {
        Ok(())
    } else {
        Err(Halt::stalled(reason::INVALID_SPEC, complaints.join("; ")))
    }
}

/// Most workloads are not, and finding that out keeps nothing of them in memory.
async fn is_concerned<W: Workload>(
    cx: &Cx,
    workload: &Metadata,
    settings: &Settings<'_>,
) -> Result<bool> {
    let mut worth_a_look = settings.honours_reloader;
    for kind in KINDS {
        worth_a_look |= !sources::annotated(cx, workload, kind)?.is_empty();
    }
    if !worth_a_look {
        return Ok(false);
    }
    let Some(object) = cx.get_spec::<W>(workload, workload.name()).await? else { return Ok(false) };
    let mut complaints = Vec::new();
    Ok(settings.reader(cx, workload, &object, &mut complaints).is_concerned()?
        || !complaints.is_empty())
}

/// What applies to one workload.
struct Settings<'a> {
    options: &'a Options,
    mode: Option<Rollout>,
    honours_reloader: bool,
}

impl Settings<'_> {
    fn reader<'a>(
        &self,
        cx: &'a Cx,
        workload: &'a Metadata,
        object: &'a impl Workload,
        complaints: &mut Vec<String>,
    ) -> Reader<'a> {
        let template = object.pods().map(|(_, template)| template);
        let none = Annotations::new();
        let on_template = template.and_then(|it| it.metadata.as_ref()?.annotations.as_ref());
        let rules = |kind| {
            let rules = (self.honours_reloader).then(|| {
                Rules::parse(kind, object.annotations(), on_template.unwrap_or(&none), complaints)
            });
            (kind, rules.unwrap_or_default())
        };
        Reader {
            cx,
            workload,
            uid: object.meta().uid.as_deref().unwrap_or_default(),
            inputs: template.and_then(|it| it.spec.as_ref()).map(pod::inputs).unwrap_or_default(),
            mode: self.mode,
            reloader: KINDS.map(rules).into(),
            honours_reloader: self.honours_reloader,
            report_only: self.options.reloader_report_only,
        }
    }
}

struct Run<'a, W> {
    cx: &'a Cx,
    options: &'a Options,
    workload: &'a Metadata,
    object: &'a W,
    memory: &'a Mutex<Memory>,
    now: Timestamp,
}

impl<W: Workload> Run<'_, W> {
    async fn follow(
        &self,
        reader: &Reader<'_>,
        pause: Duration,
        complaints: &mut Vec<String>,
    ) -> Result<()> {
        let earlier =
            self.memory.lock().record.clone().or_else(|| self.stored()).unwrap_or_default();
        let sources = reader.followed(&earlier, complaints).await?;
        if sources.is_empty() {
            return self.forget().await;
        }
        if let Some(end) = self.end_of_burst(&earlier, &sources, pause) {
            self.cx.wake_at(end);
            self.account_for(&earlier);
            return Ok(());
        }

        let last_change = self.memory.lock().burst.last_change();
        let mut record =
            earlier.clone().absorb(&sources, &self.digest(&self.template()).await?, last_change);
        // A restart needs every source, also those that the workload does not follow.
        let matters = |id: &str| record.pending.is_some() || sources.iter().any(|it| it.id == id);
        let missing = reader.missing(matters).await?;
        let seen = Evidence {
            progress: self.object.progress(),
            overdue: self.is_overdue(&record),
            hindrance: self.hindrance(&record, &sources),
            missing: missing.as_deref(),
        };
        if decide::needs_old_pods(&record, &seen) && !self.has_old_pods(&record).await? {
            record.pending = None;
        }

        let (state, message) = match decide::next_step(&record, &seen) {
            Step::Restart => match self.wait_for_turn() {
                None => return self.restart(record).await,
                Some(message) => (RolloutState::Stale, message),
            },
            Step::Rest => (RolloutState::Current, String::new()),
            Step::Report(state, message) => (state, message.to_owned()),
        };
        let restarted_at = record.restarted_at.filter(|_| state != RolloutState::Current);
        self.report(&earlier, Record { state, message, restarted_at, ..record }).await
    }

    fn stored(&self) -> Option<Record> {
        Record::parse(self.object.annotations().get(record::ANNOTATION).map(String::as_str))
    }

    fn template(&self) -> PodTemplateSpec {
        self.object.pods().map(|(_, template)| template.clone()).unwrap_or_default()
    }

    async fn digest(&self, value: &(impl serde::Serialize + Sync)) -> Result<String> {
        Ok(self.cx.digester().await?.digest([json!(value).to_string()]))
    }

    /// The time until which further changes are gathered, if it lies ahead.
    fn end_of_burst(
        &self,
        record: &Record,
        sources: &[Source],
        pause: Duration,
    ) -> Option<Timestamp> {
        let differs = sources.iter().any(|source| record.differs(source) == Some(true));
        let digests = sources.iter().map(|source| source.digest.clone()).collect();
        // The sources were read after the run began, so its start is too early.
        let now = Timestamp::now();
        let burst = &mut self.memory.lock().burst;
        burst.observe(digests, differs, now);
        burst.end(self.options.debounce, pause).filter(|end| now < *end && !self.cx.is_plan())
    }

    fn is_overdue(&self, record: &Record) -> bool {
        let standstill = &mut self.memory.lock().standstill;
        if record.pending.is_none() && record.restarted_at.is_none() {
            *standstill = Standstill::default();
            return false;
        }
        let since = standstill.since(self.object.progress(), decide::has_stopped(record), self.now);
        let deadline = after(since, self.options.deadline);
        if self.now < deadline {
            self.cx.wake_at(deadline);
        }
        deadline <= self.now
    }

    /// One source that may restart the workload is enough.
    fn hindrance(&self, record: &Record, sources: &[Source]) -> Option<&'static str> {
        if marks::is_on(marks::PAUSED, self.workload.annotation(marks::PAUSED)) != Ok(false) {
            return Some(PAUSED);
        }
        let causes = sources.iter().filter(|source| record.cause.contains(&source.id));
        causes.map(|source| source.hindrance).min().flatten()
    }

    async fn has_old_pods(&self, record: &Record) -> Result<bool> {
        let (Some(pending), Some((selector, _))) = (record.pending, self.object.pods()) else {
            return Ok(false);
        };
        let pods: Vec<Pod> = self.cx.list(self.workload, &Selector::try_from(selector)?).await?;
        Ok(pods.iter().any(|pod| {
            self.object.controls(pod)
                && pod.metadata.deletion_timestamp.is_none()
                && !pod::has_ended(pod)
                && pod.creation_timestamp().is_none_or(|made| made.0 < pending.pods_before)
        }))
    }

    /// Says why the restart has to wait, if it does.
    fn wait_for_turn(&self) -> Option<String> {
        let memory = self.memory.lock();
        let (not_before, message) = match &memory.refusal {
            Some((halt, retry)) if self.now < *retry => (*retry, halt.message()),
            _ => (memory.burst.earliest_restart(), QUEUED),
        };
        if Timestamp::now() < not_before && !self.cx.is_plan() {
            self.cx.wake_at(not_before);
            return Some(message.to_owned());
        }
        (!self.cx.take_turn(ROLLING, self.options.concurrency)).then(|| QUEUED.to_owned())
    }

    async fn restart(&self, record: Record) -> Result<()> {
        // With the generation, no stamp is ever that of an earlier revision.
        let stamp = self.digest(&(&record.sources, self.object.meta().generation)).await?;
        let mut template = self.template();
        let annotations =
            template.metadata.get_or_insert_default().annotations.get_or_insert_default();
        annotations.insert(record::STAMP.to_owned(), stamp.clone());
        let record = Record {
            state: RolloutState::Rolling,
            message: String::new(),
            pending: None,
            restarted_at: Some(record::whole_second(Timestamp::now())),
            template: self.digest(&template).await?,
            ..record
        };
        let patch = json!({
            "metadata": {"annotations": {record::ANNOTATION: record.to_json()}},
            "spec": {"template": {"metadata": {"annotations": {record::STAMP: stamp}}}},
        });
        let cause = text::summary(&record.cause);
        if let Err(halt) =
            self.cx.patch(self.object, patch, &format!("restart it for {cause}")).await
        {
            if !halt.is_deferred() {
                // The next run does not ask for a turn, and so frees this one.
                self.memory.lock().refusal =
                    Some((halt.clone(), after(self.now, RETRY_AFTER_REFUSAL)));
                self.cx.wake_after(Duration::ZERO);
            }
            return Err(halt);
        }
        self.account_for(&record);
        self.remember(record);
        self.memory.lock().standstill = Standstill::default();
        self.cx.wake_after(self.options.deadline);
        self.cx.event("Restarted", &format!("Restarting its Pods for {cause}")).await;
        Ok(())
    }

    async fn report(&self, earlier: &Record, record: Record) -> Result<()> {
        self.account_for(&record);
        if self.stored().as_ref() != Some(&record) && self.may_write(earlier, &record) {
            let patch =
                json!({"metadata": {"annotations": {record::ANNOTATION: record.to_json()}}});
            let why =
                format!("record that it is {}", json!(record.state).as_str().unwrap_or_default());
            // A failed run keeps its turn, which a workload that cannot be written must not.
            (self.cx.patch(self.object, patch, &why).await).map_err(|halt| {
                Halt::waiting(halt.reason(), halt.message()).retry_after(RETRY_AFTER_REFUSAL)
            })?;
        }
        self.remember(record.clone());
        self.announce(earlier, &record).await;
        Ok(())
    }

    fn remember(&self, record: Record) {
        let mut memory = self.memory.lock();
        memory.record = Some(record);
        memory.burst.close();
    }

    fn may_write(&self, earlier: &Record, record: &Record) -> bool {
        let is_news = earlier != record;
        is_news
            || self.memory.lock().repairs.take(self.now).map_err(|at| self.cx.wake_at(at)).is_ok()
    }

    async fn announce(&self, earlier: &Record, record: &Record) {
        let cause = text::summary(&record.cause);
        let is_news = (earlier.state, &earlier.message) != (record.state, &record.message);
        match record.state {
            _ if !is_news || earlier.sources.is_empty() || record.message == QUEUED => {}
            RolloutState::Current if earlier.restarted_at.is_some() => {
                self.cx.event("RolledOut", &format!("Its Pods were replaced for {cause}")).await;
            }
            RolloutState::Stalled => self.cx.warn("RolloutStalled", &record.message).await,
            RolloutState::Stale => {
                self.cx
                    .warn("StalePods", &format!("{cause} changed, but {}", record.message))
                    .await;
            }
            RolloutState::Current | RolloutState::Rolling => {}
        }
    }

    /// Holds a turn for as long as a roll-out of Bowline's makes progress, and counts the rest.
    fn account_for(&self, record: &Record) {
        if record.state == RolloutState::Rolling && record.restarted_at.is_some() {
            self.cx.keep_turn(ROLLING);
        }
        self.cx.measure(
            STALE_WORKLOADS,
            matches!(record.state, RolloutState::Stale | RolloutState::Stalled).into(),
        );
    }

    /// The stamp stays: removing it would restart the Pods.
    async fn forget(&self) -> Result<()> {
        let patch = json!({"metadata": {"annotations": {record::ANNOTATION: null}}});
        if self.object.annotations().contains_key(record::ANNOTATION) {
            self.cx.patch(self.object, patch, "stop following its sources").await?;
            // The next run finds that it has not opted in, and lets go of its body.
            self.cx.wake_after(Duration::ZERO);
        }
        *self.memory.lock() = Memory::default();
        Ok(())
    }
}
