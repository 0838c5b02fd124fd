//! The Jobs that migrate the database and set the admin's password.
//!
//! A Job cannot be changed, so each attempt is a new one, and the record says which is current.

use std::borrow::Cow;

use bowline_runtime::{ChildrenExt, Cx, Halt, LookupExt, Password, Referrer, Result, Selector};
use k8s_openapi::api::{
    batch::v1::{Job, JobCondition},
    core::v1::{EnvVar, EnvVarSource, Pod, SecretKeySelector},
};
use serde_json::json;

use super::{apply, files::Files, pods};
use crate::{
    api::JobContainer,
    installation::{Installation, Labels, labels, overlay},
    keys::{self, Key},
    record::{Attempts, Record, fingerprint},
    settings::Settings,
    status::{self, ADMIN_PASSWORD_FAILED, MIGRATION_FAILED},
};

/// Something that has to be done once for each goal.
pub(crate) struct Task<'a> {
    component: &'static str,
    /// The middle of its Jobs' names.
    infix: &'static str,
    goal: String,
    options: Cow<'a, JobContainer>,
    script: &'static str,
    failure: &'static str,
}

impl<'a> Task<'a> {
    pub(crate) fn migration(site: &Installation<'a>, settings: &Settings) -> Self {
        Self {
            component: "migration",
            infix: "pulpcore-migration",
            goal: fingerprint(&settings.schema(site)),
            options: Cow::Borrowed(&site.spec.migration_job.container),
            script: "exec pulpcore-manager migrate --noinput",
            failure: MIGRATION_FAILED,
        }
    }

    pub(crate) fn admin_password(
        site: &Installation<'a>,
        settings: &Settings,
        password: &Password,
    ) -> Self {
        let (name, key) = (Key::Admin.secret(site), keys::PASSWORD.to_owned());
        let secret_key_ref = Some(SecretKeySelector { name, key, optional: None });
        let mut options = site.spec.admin_password_job.container.clone();
        options.env_vars.push(EnvVar {
            name: "ADMIN_PASSWORD".to_owned(),
            value_from: Some(EnvVarSource { secret_key_ref, ..EnvVarSource::default() }),
            ..EnvVar::default()
        });
        Self {
            component: "reset-admin-password",
            infix: "reset-admin-password",
            goal: fingerprint(&json!([settings.database(), password.expose()])),
            options: Cow::Owned(options),
            script: r#"exec pulpcore-manager reset-admin-password --password="$ADMIN_PASSWORD""#,
            failure: ADMIN_PASSWORD_FAILED,
        }
    }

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
        let template = pods::of_job(site, &labels, self.component, &self.options, self.script)?;
        let order = fingerprint(&json!([self.goal, template]));
        let inputs = files.read_by(cx, pulp, site, &template).await?;
        loop {
            if self.attempts(record).order != order {
                let count = self.attempts(record).count.wrapping_add(1);
                let name = self.job_name(site, &fingerprint(&json!([site.uid, count, template])));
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
                    let cause = end.message.as_deref().unwrap_or("it failed");
                    let message = format!(
                        "Job {name}: {cause}{}; see kubectl logs job/{name}, then mend the cause, or delete the Job to try again",
                        trouble(cx, pulp, &name).await?
                    );
                    return Err(Halt::stalled(self.failure, message));
                }
                None => {
                    let trouble = trouble(cx, pulp, &name).await?;
                    status::progressing(cx, format_args!("Job {name} is running{trouble}"))?;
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
        overlay(&site.labels(), labels([("app.kubernetes.io/component", self.component)]))
    }

    /// A Job's name becomes a label's value, which holds 63 characters.
    fn job_name(&self, site: &Installation<'_>, digest: &str) -> String {
        let suffix = format!("-{}-{digest:.8}", self.infix);
        format!("{:.room$}{suffix}", site.name, room = 63 - suffix.len())
    }
}

fn ending(job: &Job) -> Option<&JobCondition> {
    let mut conditions = job.status.as_ref()?.conditions.iter().flatten();
    conditions.find(|it| it.status == "True" && matches!(it.type_.as_str(), "Complete" | "Failed"))
}

/// Two migrations must not run at once, and one for an image that cannot be pulled would never end.
async fn stop_others(cx: &Cx, pulp: &impl Referrer, labels: &Labels, current: &str) -> Result<()> {
    let selector =
        labels.iter().fold(Selector::default(), |all, (key, value)| all.label(key, value));
    for other in cx.list_metadata::<Job>(pulp, &selector)? {
        let name = other.name();
        let job = if name == current { None } else { cx.get::<Job>(pulp, name).await? };
        let Some(job) = job.filter(|job| ending(job).is_none()) else { continue };
        let why = format!("suspend it, as Job {current} takes its place");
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

/// What is wrong with a Job's latest pod, as a remark. Its log may hold a password, and stays out.
async fn trouble(cx: &Cx, pulp: &impl Referrer, job: &str) -> Result<String> {
    let selector = Selector::default().label("batch.kubernetes.io/job-name", job);
    let pods: Vec<Pod> = cx.list(pulp, &selector).await?;
    let latest = json!(pods.iter().max_by_key(|pod| &pod.metadata.creation_timestamp));
    let state = &latest["status"]["containerStatuses"][0]["state"];
    let (waiting, ended) = (state["waiting"]["reason"].as_str(), &state["terminated"]);
    Ok(match (waiting, ended["exitCode"].as_i64()) {
        (Some(reason), _) if reason != "ContainerCreating" => format!(" (its pod waits: {reason})"),
        (_, Some(code)) if code != 0 => {
            let reason = ended["reason"].as_str().unwrap_or("Error");
            format!(" (its last pod ended with {reason}, exit code {code})")
        }
        _ => String::new(),
    })
}
