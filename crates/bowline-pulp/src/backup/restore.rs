//! The life cycle of a PulpRestore: check the backup, check the Pulp, stop it, load, and start it.

use bowline_runtime::{Cx, Halt, Object, Referrer, Result, Selector, marks, pod};
use k8s_openapi::api::{apps::v1::Deployment, batch::v1::Job, core::v1::Pod};
use kube::ResourceExt;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    BACKUP_COMPLETE, RESTORE_COMPLETE, Version,
    api::RestoreSpec,
    bundle::Bundle,
    decode, is_complete,
    job::{self, Access, Finding, Owner, Step},
    news_of, report_complete,
    source::{MAY_LACK_FILES, Source},
    target, tidy_up_next, waiting,
};
use crate::{
    api::{Loose, Pulp},
    children::{jobs, pods},
    findings::Findings,
    hold,
    installation::{COMPONENT, Installation, PULP, Role, given, labels, or, overlay},
    status,
};

const SCRIPT: &str = include_str!("../scripts/restore.sh");
/// A switch on a PulpRestore: it may replace data.
const OVERWRITE: &str = "bowline.dev/overwrite";

/// How far a restore has come. It is remembered, since one that lost its status must not run again.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Progress {
    /// The PulpRestore's name, which a copy of its manifest does not share.
    of: String,
    /// The Pulp that it has held.
    pulp: String,
    /// That Pulp must not start on the data that it has, even if the restore is refused.
    keeps_hold: bool,
    database_secret: String,
    /// What was done, once the data is in place.
    loaded: String,
    /// Pulp has since come up.
    finished: bool,
}

pub(super) async fn reconcile<V: Version>(cx: &Cx, restore: &Loose<V::Restore>) -> Result<()> {
    let of = restore.name_any();
    let mut progress = cx
        .recall::<Progress>()?
        .filter(|it| it.of == of)
        .unwrap_or(Progress { of, ..Progress::default() });
    if progress.loaded.is_empty() && is_complete(&restore.status, RESTORE_COMPLETE) {
        progress.loaded = "This restore was complete when Bowline first saw it".to_owned();
        progress.database_secret =
            restore.status["postgres_secret"].as_str().unwrap_or_default().to_owned();
        progress.finished = true;
    }
    if progress.loaded.is_empty() {
        load::<V>(cx, restore, &mut progress).await?;
        tidy_up_next(cx);
        cx.remember(&progress).await?;
    }
    status::report_field(cx, "postgres_secret", &progress.database_secret);
    if !progress.finished {
        let pulp: Loose<V::Pulp> = cx.require(restore, &progress.pulp).await?;
        release(cx, &pulp, &progress.of).await?;
        if status::condition(&pulp.status, "Ready")["status"] != "True" {
            return Err(waiting(format_args!(
                "the data is in place, and Pulp {} is starting: {}",
                progress.pulp,
                news_of(&pulp.status)
            )));
        }
        progress.finished = true;
    }
    cx.remember(&progress).await?;
    report_complete(cx, RESTORE_COMPLETE, progress.loaded);
    Ok(())
}

/// Halts until the data is in place.
async fn load<V: Version>(
    cx: &Cx,
    restore: &Loose<V::Restore>,
    progress: &mut Progress,
) -> Result<()> {
    let (owner, spec): (_, RestoreSpec) =
        (Owner::new(&restore.metadata, "RestoreFailed"), decode(&restore.spec, "spec")?);
    let is_on = |key| marks::is_on(key, restore.annotations().get(key).map(String::as_str));
    let (overwrites, may_lack_files) = (is_on(OVERWRITE)?, is_on(MAY_LACK_FILES)?);
    let source = Source::find::<V>(cx, restore, &spec).await?;
    let like = match given(&spec.deployment_name) {
        Some(name) => cx.get::<Loose<V::Pulp>>(restore, name).await?,
        None => None,
    };
    let like = like.map(|pulp| decode(&json!(pulp), "the Pulp")).transpose()?;
    let bundle = source.unpack(cx, restore, &owner, &spec, like, may_lack_files).await?;

    let name = or(&*spec.deployment_name, &bundle.name);
    if given(&progress.pulp).is_some_and(|held| held != name) {
        let fix = format!(
            "this restore has begun on Pulp {}; set it back, or make a new PulpRestore",
            progress.pulp
        );
        return Err(Halt::invalid("spec.deployment_name", fix));
    }
    let live = cx.get::<Loose<V::Pulp>>(restore, name).await?;
    let pulp_spec = live
        .as_ref()
        .map_or_else(|| target::spec(&bundle, name, spec.keep_replicas), |it| it.spec.clone());
    let metadata = json!({"name": name, "namespace": restore.namespace()});
    let pulp: Pulp = decode(&json!({"metadata": metadata, "spec": pulp_spec}), "the Pulp")?;
    let mut site = Installation::of(&pulp);
    target::check::<V::Pulp>(cx, restore, &site, &bundle, live.is_none()).await?;
    target::provide_inputs(cx, restore, &owner, &site, &bundle).await?;
    if live.is_none() {
        let earlier: Vec<Job> = cx.list(restore, &jobs::selecting(&owner.labels())).await?;
        if !overwrites && earlier.iter().any(|it| job::finding(it) == Some(Finding::HasData)) {
            let message = format!(
                "this restore was refused, and Pulp {name} has since gone; make a new PulpRestore"
            );
            return Err(Halt::stalled("TargetHasData", message));
        }
        (progress.pulp, progress.keeps_hold) = (name.to_owned(), true);
        cx.remember(progress).await?;
        return target::create_pulp::<V::Pulp>(cx, &owner, name, &pulp_spec).await;
    }
    target::let_go::<Loose<V::Pulp>>(cx, restore, name).await?;
    let live: Loose<V::Pulp> = cx.require(restore, name).await?;
    let holder = live.annotations().get(hold::ANNOTATION).filter(|holder| *holder != owner.name);
    if let Some(other) = holder
        && cx.get::<Loose<V::Restore>>(restore, other).await?.is_some()
    {
        return Err(waiting(format_args!(
            "PulpRestore {other} holds Pulp {name}; let it finish, or delete it"
        )));
    }
    if overwrites && !live.annotations().contains_key(hold::ANNOTATION) {
        await_backups::<V>(cx, restore, name).await?;
    }
    site.found = Findings::for_client(cx, restore, &site).await?;

    let run = Run {
        cx,
        restore,
        owner: &owner,
        site: &site,
        source: &source,
        bundle: &bundle,
        overwrites,
    };
    let finding = run.load(&live, progress).await?;
    (progress.pulp, progress.database_secret) = (name.to_owned(), site.database_secret());
    progress.loaded = match finding {
        Finding::Done => format!("Pulp {name} has the data of {}", bundle.id),
        _ => format!(
            "A PulpRestore of this name had already given Pulp {name} the data of {}, so what came since was kept; to go back to it again, use another name",
            bundle.id
        ),
    };
    if !bundle.has_files {
        progress.loaded += ". The files in the bucket were not restored";
    } else if may_lack_files {
        progress.loaded += ". It was allowed to lack files, which Pulp's repair finds";
    }
    Ok(())
}

/// A backup that is held up by the restore would go on to copy the restored data.
async fn await_backups<V: Version>(cx: &Cx, restore: &Loose<V::Restore>, pulp: &str) -> Result<()> {
    let all: Vec<Loose<V::Backup>> = cx.list(restore, &Selector::default()).await?;
    let unfinished = all
        .iter()
        .find(|it| it.spec["deployment_name"] == pulp && !is_complete(&it.status, BACKUP_COMPLETE));
    unfinished.map_or(Ok(()), |it| {
        Err(waiting(format_args!(
            "PulpBackup {} is unfinished; let it finish, or delete it",
            it.name_any()
        )))
    })
}

/// A restore whose backup and Pulp are both there.
struct Run<'a, R> {
    cx: &'a Cx,
    restore: &'a R,
    owner: &'a Owner<'a>,
    site: &'a Installation<'a>,
    source: &'a Source,
    bundle: &'a Bundle,
    overwrites: bool,
}

impl<R: Referrer> Run<'_, R> {
    async fn load<P: Object>(&self, pulp: &Loose<P>, progress: &mut Progress) -> Result<Finding> {
        let Self { cx, restore, owner, site, .. } = *self;
        let holder = pulp.annotations().get(hold::ANNOTATION);
        let is_held = holder.is_some_and(|holder| holder == owner.name);
        if !is_held {
            // A refused restore has let the Pulp go, and must not stop it again.
            if let Some((finding, job)) = self.ended_without_loading().await? {
                Access::withdraw(cx, owner).await?;
                return self.judge(finding, &job);
            }
            // A Pulp that serves is stopped only for a restore that will go ahead.
            if self.is_serving().await? {
                let check = self.step(true).await?;
                let finding = owner.run(cx, restore, &check).await?;
                if finding != Finding::Done {
                    return self.judge(finding, &check.name);
                }
            }
        }
        // Another restore, or an earlier one of this name, may have left half of its files.
        progress.keeps_hold |= self.overwrites || (holder.is_some() && progress.pulp.is_empty());
        site.name.clone_into(&mut progress.pulp);
        cx.remember(progress).await?;
        let hold = json!({"metadata": {"annotations": {hold::ANNOTATION: owner.name}}});
        cx.patch(pulp, hold, "stop it for the restore").await?;

        let is_stopping = is_held && news_of(&pulp.status) == hold::message(owner.name);
        if !is_stopping {
            return Err(waiting(format_args!(
                "Pulp {} is being stopped: {}",
                site.name,
                news_of(&pulp.status)
            )));
        }
        self.await_last_pod().await?;
        let step = self.step(false).await?;
        let finding = owner.run(cx, restore, &step).await?;
        let outcome = self.judge(finding, &step.name);
        if outcome.is_ok() {
            target::add_encryption_key(cx, restore, site, self.bundle).await?;
        } else if !progress.keeps_hold {
            release(cx, pulp, owner.name).await?;
        }
        outcome
    }

    /// The finding and the name of the Job that was to check or load, if it refused.
    async fn ended_without_loading(&self) -> Result<Option<(Finding, String)>> {
        let jobs: Vec<Job> =
            self.cx.list(self.restore, &jobs::selecting(&self.owner.labels())).await?;
        let is_refusal = |it: &Finding| matches!(it, Finding::HasData | Finding::Incomplete);
        let name = self.job_name();
        let mut loads = jobs.iter().filter(|job| {
            let is_here =
                json!(job)["spec"]["template"]["metadata"]["labels"][PULP] == self.site.name;
            job.name_any().starts_with(&name) || (!self.overwrites && is_here)
        });
        Ok(loads.find_map(|job| Some((job::finding(job).filter(is_refusal)?, job.name_any()))))
    }

    fn judge(&self, finding: Finding, job: &str) -> Result<Finding> {
        self.source.refuse(finding, job)?;
        if finding != Finding::HasData {
            return Ok(finding);
        }
        let message = format!(
            "Pulp {} has data, which was left as it is (kubectl logs job/{job} says where); to replace it, annotate this PulpRestore {OVERWRITE}=true",
            self.site.name
        );
        Err(Halt::stalled("TargetHasData", message))
    }

    async fn is_serving(&self) -> Result<bool> {
        let api: Option<Deployment> =
            self.cx.get(self.restore, &self.site.child(Role::Api.name())).await?;
        Ok(api.and_then(|api| api.status?.available_replicas) > Some(0))
    }

    /// A worker finishes its task before it goes, and must not write into the restored database.
    async fn await_last_pod(&self) -> Result<()> {
        let all: Vec<Pod> =
            self.cx.list(self.restore, &jobs::selecting(&labels([(PULP, self.site.name)]))).await?;
        let own = self.owner.labels();
        let writes = |it: &&Pod| {
            let is_own = own.iter().all(|(key, value)| it.labels().get(key) == Some(value));
            let component = it.labels().get(COMPONENT).map_or("", String::as_str);
            !is_own && !pod::has_ended(it) && !["database", "cache", "web"].contains(&component)
        };
        all.iter().find(writes).map_or(Ok(()), |it| {
            Err(waiting(format_args!("Pod {} has yet to stop", it.name_any())))
        })
    }

    /// How the names of the Jobs start that load this backup with this consent.
    fn job_name(&self) -> String {
        let owner = format!("{:.30}", self.owner.name);
        jobs::name(&owner, "load", &json!([self.owner.uid, self.bundle.id, self.overwrites]))
    }

    async fn step(&self, only_checks: bool) -> Result<Step> {
        let Self { cx, restore, owner, site, source, .. } = *self;
        let access = Access::provide(cx, restore, owner, site).await?;
        let switch = |is_on| if is_on { "true" } else { "" };
        let variables = [
            ("FOLDER", &*source.folder),
            ("MARK", &format!("{} {}", owner.name, self.bundle.id)),
            ("OVERWRITE", switch(self.overwrites)),
            ("ONLY_CHECK", switch(only_checks)),
        ];
        let labels = overlay(&owner.labels(), labels([(PULP, site.name)]));
        let (pod, mut volumes) = access.pod(site, &labels, "restore", SCRIPT, &variables);
        volumes.extend((!only_checks).then(|| source.volume()));
        let template = pods::complete(site, pod, &volumes, pods::PULP_USER)?;
        Ok(match only_checks {
            true => Step {
                name: owner.child("check", &json!(template)),
                doing: "looking for data",
                template,
            },
            false => Step {
                name: jobs::name(&self.job_name(), "as", &json!(template)),
                doing: "loading",
                template,
            },
        })
    }
}

async fn release<P: Object>(cx: &Cx, pulp: &Loose<P>, restore: &str) -> Result<()> {
    if pulp.annotations().get(hold::ANNOTATION).is_some_and(|holder| holder == restore) {
        let patch = json!({"metadata": {"annotations": {hold::ANNOTATION: null}}});
        cx.patch(pulp, patch, "let it start").await?;
    }
    Ok(())
}
