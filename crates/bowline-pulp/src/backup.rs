//! Refuses `PulpBackup` and `PulpRestore`, so that nobody relies on a backup that is never made.

use bowline_runtime::{
    Controller, CustomKind, Cx, Halt, Module, Object, Result, StatusDraft, Verdict,
};
use k8s_openapi::api::apps::v1::Deployment;
use kube::{CustomResource, CustomResourceExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    ApiVersion,
    api::{Beta, served},
    status::{self, UNSUPPORTED},
};

/// Not supported.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "repo-manager.pulpproject.org", version = "v1", kind = "PulpBackup", namespaced)]
#[kube(status = "Refusal", category = "bowline", doc = "Not supported: Bowline makes no backups.")]
#[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
struct BackupSpec {}

/// Not supported.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "repo-manager.pulpproject.org", version = "v1", kind = "PulpRestore", namespaced)]
#[kube(
    status = "Refusal",
    category = "bowline",
    doc = "Not supported: Bowline restores no backups."
)]
#[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
struct RestoreSpec {}

/// Conditions that say that nothing was done.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-kubernetes-preserve-unknown-fields" = true))]
struct Refusal {}

pub(crate) fn refuse(module: Module, version: ApiVersion) -> Module {
    // pulp-operator, which may still be there, runs Pods for them.
    let kind = |crd: fn() -> _| {
        CustomKind::new(move || served(crd(), &[])).needs_right_to_create::<Deployment>()
    };
    let module = module.kind(kind(PulpBackup::crd)).kind(kind(PulpRestore::crd));
    match version {
        ApiVersion::V1 => controllers::<PulpBackup, PulpRestore>(module),
        ApiVersion::V1Beta2 => controllers::<Beta<PulpBackup>, Beta<PulpRestore>>(module),
    }
}

fn controllers<Backup: Object, Restore: Object>(module: Module) -> Module {
    let backup = Controller::new(stall::<Backup>).dialect(|verdict, status| {
        let required = [
            "adminPasswordSecret",
            "backupClaim",
            "backupDirectory",
            "backupNamespace",
            "deploymentName",
        ];
        spell(verdict, status, &required);
    });
    let restore = Controller::new(stall::<Restore>)
        .dialect(|verdict, status| spell(verdict, status, &["postgres_secret"]));
    module.controller(backup).controller(restore)
}

async fn stall<K: Object>(_: &Cx, _: &K) -> Result<()> {
    let message = format!(
        "Bowline does not support {}; use your own tools for the database, the files and the encryption key",
        K::kind(&())
    );
    Err(Halt::stalled(UNSUPPORTED, message))
}

/// pulp-operator's CRDs take no status without the `required` fields.
fn spell(verdict: &Verdict<'_>, status: &mut StatusDraft, required: &[&str]) {
    status::conditions_only(verdict, status);
    for field in required {
        if status.get(field).is_none() {
            status.set(field, "");
        }
    }
}
