//! The life cycle of a PulpBackup: one Job, and then nothing ever again.

use bowline_runtime::{ChildrenExt, Cx, Data, Halt, LookupExt, Publication, Referrer, Result};
use k8s_openapi::api::{batch::v1::Job, core::v1::PersistentVolumeClaim};
use kube::{ResourceExt, api::ObjectMeta};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    BACKUP_COMPLETE, Version,
    api::BackupSpec,
    bundle::{self, Bundle},
    decode, is_complete,
    job::{Access, BACKUPS, Finding, Owner, Step},
    news_of, report_complete, tidy_up_next, waiting,
};
use crate::{
    api::{Loose, Pulp},
    children::{
        claims::{self, Claim},
        jobs, pods,
        volumes::Volume,
    },
    findings::Findings,
    hold,
    installation::{COMPONENT, Installation, given, labels, or},
    keys::{ENCRYPTION_KEY, Key},
    status,
};

const SCRIPT: &str = include_str!("../scripts/backup.sh");
const BUNDLE_PATH: &str = "/etc/backup/bundle.json";
const FAILED: &str = "BackupFailed";

/// The fields of the status.
pub(super) const STATUS: [&str; 5] =
    ["backupClaim", "backupDirectory", "backupNamespace", "deploymentName", "adminPasswordSecret"];

/// A finished backup. It is remembered, since a backup that lost its status must not be taken again.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Taken {
    /// The PulpBackup's name, which a copy of its manifest does not share.
    of: String,
    /// The values of [`STATUS`].
    status: [String; 5],
    message: String,
}

pub(super) async fn reconcile<V: Version>(cx: &Cx, backup: &Loose<V::Backup>) -> Result<()> {
    let taken = match cx.recall::<Taken>()?.filter(|taken| taken.of == backup.name_any()) {
        Some(taken) => taken,
        None if is_complete(&backup.status, BACKUP_COMPLETE) => Taken {
            of: backup.name_any(),
            status: STATUS.map(|field| backup.status[field].as_str().unwrap_or_default().to_owned()),
            message: "This backup was complete when Bowline first saw it, and is left as it is. Bowline does not restore those of pulp-operator".to_owned(),
        },
        None => {
            let spec: BackupSpec = decode(&backup.spec, "spec")?;
            let name = given(&spec.deployment_name);
            let name = name.ok_or_else(|| Halt::invalid("spec.deployment_name", "must name the Pulp to back up"))?;
            let pulp: Loose<V::Pulp> = cx.require(backup, name).await?;
            let taken = take(cx, backup, &backup.metadata, &spec, &json!(pulp)).await?;
            tidy_up_next(cx);
            taken
        }
    };
    cx.remember(&taken).await?;
    report_complete(cx, BACKUP_COMPLETE, taken.message);
    cx.report(move |status| {
        STATUS.iter().zip(&taken.status).for_each(|(field, value)| status.set(field, value))
    });
    Ok(())
}

async fn take(
    cx: &Cx,
    backup: &impl Referrer,
    meta: &ObjectMeta,
    spec: &BackupSpec,
    loose: &Value,
) -> Result<Taken> {
    let (owner, pulp): (_, Pulp) = (Owner::new(meta, FAILED), decode(loose, "the Pulp")?);
    let mut site = Installation::of(&pulp);
    let claim = or(spec.backup_pvc.clone(), default_claim(owner.name));
    let size = or(&*spec.backup_storage_requirements, "5Gi");
    check(&site, spec, &claim, size)?;
    if let Some(restore) = pulp.annotations().get(hold::ANNOTATION) {
        // What the Job reads would be half of the old data and half of the new.
        jobs::stop_others(cx, backup, &owner.labels(), restore).await?;
        return Err(waiting(format_args!(
            "PulpRestore {restore} is replacing the data of Pulp {}",
            site.name
        )));
    }
    let has_begun = !cx.list_names::<Job>(backup, &jobs::selecting(&owner.labels()))?.is_empty();
    let database = status::condition(&loose["status"], "Pulp-Database-Ready");
    let is_new =
        site.spec.has_own_database() && database.is_null() && loose["status"]["image"].is_null();
    if !has_begun && (is_new || loose["status"].is_null() || database["reason"] == "Progressing") {
        return Err(waiting(format_args!(
            "the database of Pulp {} is not ready: {}",
            site.name,
            news_of(&loose["status"])
        )));
    }
    site.found = Findings::for_client(cx, backup, &site).await?;
    let site = &site;

    let created =
        meta.creation_timestamp.as_ref().map(|at| at.0.strftime("%Y%m%d-%H%M%S").to_string());
    let id = format!("{:.200}-{}-{:.8}", owner.name, created.unwrap_or_default(), owner.uid);
    let folder = format!("{BACKUPS}/{id}");
    let (bundle, absent) = Bundle::gather(cx, backup, site, &loose["spec"], &id).await?;
    let contents = bundle.contents(site, &absent);
    let access = Access::provide(cx, backup, &owner, site).await?;
    // A dump fits only the encryption key of its time, so a new key starts the backup again.
    let key = bundle.secrets.get(&Key::Encryption.secret(site));
    let key = json!(key.and_then(|it| it.data.get(ENCRYPTION_KEY))).to_string();
    let secret = owner.child("bundle", &cx.digester().await?.digest([key]).into());
    let publication = Publication::new(&secret).labels(owner.labels()).without_lineage();
    cx.publish_as(&publication, Data::from_iter([(bundle::FILE, json!(bundle).to_string())]))
        .await?;
    if cx.metadata::<PersistentVolumeClaim>(backup, &claim)?.is_none() {
        let labels = labels([("app.kubernetes.io/part-of", "pulp"), (COMPONENT, "backup-storage")]);
        Claim { name: &claim, labels, class: &spec.backup_storage_class, size }
            .ensure(cx, backup)
            .await?;
    }

    let variables = [("FOLDER", &*folder), ("BUNDLE", BUNDLE_PATH), ("CONTENTS", &contents)];
    let (mut pod, volumes) = access.pod(site, &owner.labels(), "backup", SCRIPT, &variables);
    if spec.affinity.is_some() {
        pod["spec"]["affinity"] = json!(spec.affinity);
    }
    let mut volumes: Vec<_> = volumes.into_iter().map(Volume::read_only).collect();
    volumes.push(Volume::folder("backups", Some(&claim), BACKUPS));
    volumes.push(Volume::secret("bundle", &secret, &[(bundle::FILE, BUNDLE_PATH.to_owned())]));
    let template = pods::complete(site, pod, &volumes, pods::PULP_USER)?;
    let step = Step { name: owner.child("backup", &json!(template)), doing: "copying", template };

    match owner.run(cx, backup, &step).await? {
        Finding::Done => {}
        Finding::LacksFiles => {
            let message = format!(
                "the database of Pulp {} names files that its volume has lost, and {folder}/missing-files.txt on PersistentVolumeClaim {claim} lists them; run Pulp's repair, and make a new PulpBackup. What was copied is kept, for a restore by backup_pvc and backup_dir",
                site.name
            );
            return Err(Halt::stalled(FAILED, message));
        }
        _ => {
            let message = format!(
                "the database of Pulp {} has none of Pulp's tables; once it is migrated, delete Job {} to try again",
                site.name, step.name
            );
            return Err(Halt::stalled(FAILED, message));
        }
    }
    let status =
        [&*claim, &folder, site.namespace, site.name, &Key::Admin.secret(site)].map(str::to_owned);
    Ok(Taken { of: owner.name.to_owned(), status, message: contents })
}

pub(super) fn default_claim(backup: &str) -> String {
    format!("{backup}-backup-claim")
}

fn check(site: &Installation<'_>, spec: &BackupSpec, claim: &str, size: &str) -> Result<()> {
    if given(&spec.backup_pvc_namespace).is_some_and(|it| it != site.namespace) {
        return Err(Halt::invalid(
            "spec.backup_pvc_namespace",
            "a pod mounts only claims of its own namespace; remove it",
        ));
    }
    if [site.volume_claim(), site.database_claim()].iter().flatten().any(|it| it == claim) {
        return Err(Halt::invalid(
            "spec.backup_pvc",
            "it holds Pulp's own data, and would be lost with it; name another claim",
        ));
    }
    let is_size = claims::bytes(size).map(drop);
    is_size.ok_or_else(|| {
        Halt::invalid("spec.backup_storage_requirements", "must be a size such as 5Gi")
    })
}
