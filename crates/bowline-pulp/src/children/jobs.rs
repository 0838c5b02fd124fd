//! Running a task as a Job.
//!
//! A Job cannot be changed, so each attempt is a new one, and the record says which is current.

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Referrer, Result, Selector};
use k8s_openapi::api::{
    batch::v1::{Job, JobCondition},
    core::v1::Pod,
};
use serde_json::{Value, json};

use super::{apply, files::Files, pods, volumes::Volume};
use crate::{
    installation::{COMPONENT, Installation, Labels, labels, overlay},
    record::{Attempts, Record, fingerprint},
    status,
};

/// The label that Kubernetes gives a Job's pods.
pub(crate) const JOB_NAME: &str = "batch.kubernetes.io/job-name";

/// Something that has to be done once for each goal.
pub(crate) struct Task {
    pub(super) component: &'static str,
    /// The middle of its Jobs' names.
    pub(super) infix: &'static str,
    pub(super) goal: String,
    pub(super) container: Value,
    pub(super) volumes: Vec<Volume>,
    pub(super) failure: &'static str,
}

impl Task {
    pub(crate) fn assume_done(&self, record: &mut Record) {
        self.attempts(record).reached.clone_from(&self.goal);
    }

    /// Halts until a Job has reached the goal.
    pub(crate) async fn ensure(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        files: &Files,
        record: &mut Record,
    ) -> Result<()> {
        if self.attempts(record).reached == self.goal {
            // The last Job stays for its log, until its time to live has passed.
            cx.keep::<Job>(&self.attempts(record).name);
            return Ok(());
        }
        let labels = self.labels(site);
        let template = pods::of_job(site, &labels, self.container.clone());
        let template = pods::complete(site, template, &self.volumes, pods::PULP_USER)?;
        let order = fingerprint(&json!([self.goal, template]));
        let inputs = files.read_by(cx, pulp, site, &template).await?;
        loop {
            if self.attempts(record).order != order {
                let count = self.attempts(record).count.wrapping_add(1);
                let name = name(site.name, self.infix, &json!([site.uid, count, template]));
                let (order, inputs) = (order.clone(), inputs.clone());
                *self.attempts(record) =
                    Attempts { reached: String::new(), count, name, order, inputs };
                record.save(cx).await?;
            }
            let name = self.attempts(record).name.clone();
            stop_others(cx, pulp, &labels, &name).await?;
            let spec =
                json!({"backoffLimit": 2, "ttlSecondsAfterFinished": 3600, "template": template});
            let job =
                apply(cx, json!({"metadata": {"name": name, "labels": labels}, "spec": spec}))
                    .await?;
            match ending(&job) {
                Some(end) if end.type_ == "Complete" => break,
                // A Secret has changed since it started, which may be the cure.
                Some(_) if self.attempts(record).inputs != inputs => {
                    self.attempts(record).order.clear()
                }
                Some(end) => {
                    return Err(Halt::stalled(self.failure, failure(cx, pulp, &name, end).await?));
                }
                None => {
                    status::progressing(cx, running(cx, pulp, &name).await?)?;
                    break;
                }
            }
        }
        self.assume_done(record);
        record.save(cx).await
    }

    fn attempts<'r>(&self, record: &'r mut Record) -> &'r mut Attempts {
        record.jobs.entry(self.component.to_owned()).or_default()
    }

    fn labels(&self, site: &Installation<'_>) -> Labels {
        overlay(&site.labels(), labels([(COMPONENT, self.component)]))
    }
}

/// A name that differs with `identity`. It becomes a label's value, which holds 63 characters.
pub(crate) fn name(owner: &str, infix: &str, identity: &Value) -> String {
    let suffix = format!("-{infix}-{:.8}", fingerprint(identity));
    format!("{:.room$}{suffix}", owner.replace('.', "-"), room = 63 - suffix.len())
}

pub(crate) async fn running(cx: &Cx, owner: &impl Referrer, job: &str) -> Result<String> {
    Ok(format!("Job {job} is running{}", trouble(cx, owner, &pods_of(job)).await?))
}

pub(crate) async fn failure(
    cx: &Cx,
    owner: &impl Referrer,
    job: &str,
    end: &JobCondition,
) -> Result<String> {
    let cause = end.message.as_deref().unwrap_or("it failed");
    let trouble = trouble(cx, owner, &pods_of(job)).await?;
    Ok(format!(
        "Job {job}: {cause}{trouble}; see kubectl logs job/{job}, then mend the cause, or delete the Job to try again"
    ))
}

fn pods_of(job: &str) -> Labels {
    labels([(JOB_NAME, job)])
}

pub(crate) fn selecting(labels: &Labels) -> Selector {
    labels.iter().fold(Selector::default(), |all, (key, value)| all.label(key, value))
}

pub(crate) fn ending(job: &Job) -> Option<&JobCondition> {
    let mut conditions = job.status.as_ref()?.conditions.iter().flatten();
    conditions.find(|it| it.status == "True" && matches!(it.type_.as_str(), "Complete" | "Failed"))
}

/// Two migrations must not run at once, and one for an image that cannot be pulled would never end.
pub(crate) async fn stop_others(
    cx: &Cx,
    pulp: &impl Referrer,
    labels: &Labels,
    current: &str,
) -> Result<()> {
    for other in cx.list_metadata::<Job>(pulp, &selecting(labels))? {
        let name = other.name();
        let job = if name == current { None } else { cx.get::<Job>(pulp, name).await? };
        let Some(job) = job.filter(|job| ending(job).is_none()) else { continue };
        let why = format!("suspend it, as {current} takes its place");
        let status = cx.patch(&job, json!({"spec": {"suspend": true}}), &why).await?.status;
        let status = status.unwrap_or_default();
        let is_suspended = |it: &JobCondition| it.type_ == "Suspended" && it.status == "True";
        let pods = status.active.unwrap_or(0) + status.terminating.unwrap_or(0);
        if pods > 0 || !status.conditions.iter().flatten().any(is_suspended) {
            status::progressing(cx, format_args!("the earlier Job {name} is being stopped"))?;
        }
    }
    Ok(())
}

/// What is wrong with the latest of some pods, as a remark. Its log may hold a password, and stays out.
pub(crate) async fn trouble(cx: &Cx, pulp: &impl Referrer, labels: &Labels) -> Result<String> {
    let pods: Vec<Pod> = cx.list(pulp, &selecting(labels)).await?;
    let latest = json!(pods.iter().max_by_key(|pod| &pod.metadata.creation_timestamp));
    let state = &latest["status"]["containerStatuses"][0]["state"];
    let (waiting, ended) = (state["waiting"]["reason"].as_str(), &state["terminated"]);
    Ok(match (waiting, ended["exitCode"].as_i64()) {
        (Some(reason), _) if reason != "ContainerCreating" => format!(" (its pod waits: {reason})"),
        (_, Some(code)) if code != 0 => {
            let reason = ended["reason"].as_str().unwrap_or("Error");
            format!(" (its last pod ended with {reason}, exit code {code})")
        }
        _ if status::condition(&latest["status"], "PodScheduled")["status"] == "False" => {
            " (its pod finds no node, or its volume is not bound)".to_owned()
        }
        _ => String::new(),
    })
}
