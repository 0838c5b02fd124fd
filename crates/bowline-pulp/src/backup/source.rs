//! Finding the backup that a restore names, checking it, and getting its bundle into the cluster.

use bowline_runtime::{ChildrenExt, Cx, Data, Halt, LookupExt, Publication, Referrer, Result};
use k8s_openapi::api::{
    core::v1::ServiceAccount,
    rbac::v1::{Role, RoleBinding},
};
use serde_json::{Value, json};

use super::{
    BACKUP_COMPLETE, Version,
    api::RestoreSpec,
    bundle::{self, Bundle},
    is_complete,
    job::{BACKUPS, Finding, Owner, Step},
    news_of, take, waiting,
};
use crate::{
    api::{Loose, Pulp},
    children::{
        apply, claims,
        pods::{self, variable},
        volumes::Volume,
    },
    findings::Findings,
    installation::{self, Installation, given, or},
    status::UNSUPPORTED,
};

const SCRIPT: &str = include_str!("../scripts/unpack.py");
/// A switch on a PulpRestore: it may restore a backup that lacks files.
pub(super) const MAY_LACK_FILES: &str = "bowline.dev/allow-missing-files";

/// Where a backup is.
pub(super) struct Source {
    claim: String,
    /// Its path in a Job's pod.
    pub(super) folder: String,
}

impl Source {
    pub(super) async fn find<V: Version>(
        cx: &Cx,
        restore: &impl Referrer,
        spec: &RestoreSpec,
    ) -> Result<Self> {
        let (mut claim, mut folder) = (spec.backup_pvc.clone(), spec.backup_dir.clone());
        if claim.is_empty() || folder.is_empty() {
            let fix = "must name a PulpBackup, unless spec.backup_pvc and spec.backup_dir are set";
            let name =
                given(&spec.backup_name).ok_or_else(|| Halt::invalid("spec.backup_name", fix))?;
            let status =
                cx.get::<Loose<V::Backup>>(restore, name).await?.map(|backup| backup.status);
            let field = |field: &str| {
                status.as_ref().and_then(|it| it[field].as_str()).unwrap_or_default().to_owned()
            };
            match &status {
                _ if !folder.is_empty() => {}
                None => {
                    let halt = cx.missing::<Loose<V::Backup>>(restore, name);
                    return Err(halt.hint(
                        "To restore from the volume alone, set spec.backup_pvc and spec.backup_dir",
                    ));
                }
                Some(status) if is_complete(status, BACKUP_COMPLETE) => {
                    folder = field("backupDirectory")
                }
                Some(status) => {
                    let message = format!("PulpBackup {name} is not complete: {}", news_of(status));
                    return Err(Halt::waiting(INCOMPLETE, message));
                }
            }
            claim = or(claim, or(field("backupClaim"), take::default_claim(name)));
        }
        let within =
            folder.strip_prefix(&format!("{BACKUPS}/")).unwrap_or(&folder).trim_matches('/');
        let is_plain = |part: &str| Data::check_key(part).is_ok();
        if !within.split('/').all(is_plain) {
            return Err(Halt::invalid(
                "spec.backup_dir",
                "must be a folder on the claim, as in the PulpBackup's status.backupDirectory",
            ));
        }
        claims::require(cx, restore, &claim)?;
        Ok(Self { folder: format!("{BACKUPS}/{within}"), claim })
    }

    pub(super) fn volume(&self) -> Volume {
        Volume::folder("backups", Some(&self.claim), BACKUPS).read_only()
    }

    /// Has a Job check the backup and put its bundle into a Secret, which is all that the Job may write.
    /// `like` is a Pulp whose image and nodes are known to work.
    pub(super) async fn unpack(
        &self,
        cx: &Cx,
        restore: &impl Referrer,
        owner: &Owner<'_>,
        spec: &RestoreSpec,
        like: Option<Pulp>,
        may_lack_files: bool,
    ) -> Result<Bundle> {
        let name = owner.child("unpack", &json!([self.claim, self.folder]));
        let publication =
            Publication::new(&name).labels(owner.labels()).keeping_other_keys().without_lineage();
        let handed_over = async || -> Result<Option<Bundle>> {
            let existing = cx.existing(&publication).await?.filter(|it| it.owned);
            existing
                .as_ref()
                .and_then(|it| it.data.get(bundle::FILE))
                .map(Bundle::parse)
                .transpose()
        };
        cx.publish_as(&publication, Data::default()).await?;
        if let Some(bundle) = handed_over().await? {
            return Ok(bundle);
        }
        allow_writing(cx, owner, &name).await?;

        let mut like = like.unwrap_or_else(|| Pulp::new(&name, Default::default()));
        like.spec.image_pull_secrets.extend(spec.image_pull_secrets.iter().cloned());
        let mut site = Installation::of(&like);
        site.found = Findings::of_cluster(cx, restore, &site).await?;
        let container = json!({
            "name": "unpack",
            "image": or(spec.image.clone(), site.image(installation::Role::Api)),
            "command": ["python3", "-c", SCRIPT],
            "env": [variable("FOLDER", &self.folder), variable("SECRET", &name), variable("MAY_LACK_FILES", if may_lack_files { "true" } else { "" })],
        });
        let pod = pods::of_job(&site, &owner.labels(), container);
        let mut template = pods::complete(&site, pod, &[self.volume()], pods::PULP_USER)?;
        if let Some(pod) = &mut template.spec {
            (pod.service_account_name, pod.automount_service_account_token) =
                (Some(name), Some(true));
        }
        let step = Step {
            name: owner.child("verify", &json!(template)),
            doing: "checking the backup",
            template,
        };
        let finding = owner.run(cx, restore, &step).await?;
        self.refuse(finding, &step.name)?;
        let message = format!(
            "the backup is whole; if its keys do not arrive, delete Job {} to run it again",
            step.name
        );
        handed_over().await?.ok_or_else(|| waiting(message))
    }

    /// Halts for a finding about the backup itself.
    pub(super) fn refuse(&self, finding: Finding, job: &str) -> Result<()> {
        let place = format!("{} on PersistentVolumeClaim {}", self.folder, self.claim);
        Err(match finding {
            Finding::Incomplete => Halt::stalled(
                INCOMPLETE,
                format_args!(
                    "the backup {place} is unfinished or damaged, so nothing of it is restored; see kubectl logs job/{job}, and choose another"
                ),
            ),
            Finding::LacksFiles => Halt::stalled(
                INCOMPLETE,
                format_args!(
                    "the backup {place} lacks files that its database names, and kubectl logs job/{job} lists them; choose another, or annotate this PulpRestore {MAY_LACK_FILES}=true"
                ),
            ),
            Finding::NotFound => Halt::stalled(
                "BackupNotFound",
                format_args!(
                    "there is no {place}; kubectl logs job/{job} lists the folders for spec.backup_dir"
                ),
            ),
            Finding::Foreign => Halt::stalled(
                UNSUPPORTED,
                format_args!(
                    "pulp-operator made the backup {place}, and its backups have no checksums or other sign that they are whole; restore it with pulp-operator, let Bowline take over, and make a new PulpBackup"
                ),
            ),
            _ => return Ok(()),
        })
    }
}

const INCOMPLETE: &str = "BackupIncomplete";

/// Makes a ServiceAccount that may patch the Secret of the same name.
async fn allow_writing(cx: &Cx, owner: &Owner<'_>, name: &str) -> Result<()> {
    let with_metadata = |mut object: Value| {
        object["metadata"] = json!({"name": name, "labels": owner.labels()});
        object
    };
    apply::<ServiceAccount>(cx, with_metadata(json!({}))).await?;
    let rule = json!({"apiGroups": [""], "resources": ["secrets"], "resourceNames": [name], "verbs": ["patch"]});
    apply::<Role>(cx, with_metadata(json!({"rules": [rule]}))).await?;
    let binding = json!({
        "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "Role", "name": name},
        "subjects": [{"kind": "ServiceAccount", "name": name}],
    });
    apply::<RoleBinding>(cx, with_metadata(binding)).await.map(drop)
}
