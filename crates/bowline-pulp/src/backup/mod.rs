//! `PulpBackup` and `PulpRestore`. Jobs move the data; the scripts that they run are in `scripts`.

mod api;
mod bundle;
mod job;
mod restore;
mod source;
mod take;
mod target;

use std::time::Duration;

use bowline_runtime::{
    Controller, CustomKind, Cx, Halt, Module, Object, Result, Secret, StatusDraft, Verdict, json,
    reason,
};
use k8s_openapi::api::{
    apps::v1::{Deployment, StatefulSet},
    batch::v1::Job,
    core::v1::{ConfigMap, PersistentVolumeClaim, Pod, ServiceAccount},
    rbac::v1::{Role, RoleBinding},
};
use kube::CustomResourceExt;
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::api::{PulpBackup, PulpRestore};
use crate::{
    ApiVersion, UserIds,
    api::{Beta, Loose, Pulp, served},
    status,
};

const BACKUP_COMPLETE: &str = "BackupComplete";
const RESTORE_COMPLETE: &str = "RestoreComplete";

/// The three kinds in one version of the API.
trait Version: 'static {
    type Pulp: Object;
    type Backup: Object;
    type Restore: Object;
}

struct V1;
struct V1Beta2;

impl Version for V1 {
    type Pulp = Pulp;
    type Backup = PulpBackup;
    type Restore = PulpRestore;
}

impl Version for V1Beta2 {
    type Pulp = Beta<Pulp>;
    type Backup = Beta<PulpBackup>;
    type Restore = Beta<PulpRestore>;
}

pub(crate) fn serve(module: Module, version: ApiVersion, ids: UserIds) -> Module {
    let kind = |crd: fn() -> _| {
        CustomKind::new(move || served(crd(), &[])).needs_right_to_create::<Deployment>()
    };
    let module = module.kind(kind(PulpBackup::crd)).kind(kind(PulpRestore::crd));
    match version {
        ApiVersion::V1 => controllers::<V1>(module, ids),
        ApiVersion::V1Beta2 => controllers::<V1Beta2>(module, ids),
    }
}

fn controllers<V: Version>(module: Module, ids: UserIds) -> Module {
    fn declare<K>(controller: Controller<K>, ids: UserIds) -> Controller<K> {
        let controller = controller.with(ids).owns::<Secret>().owns::<Job>().reads::<Pod>();
        controller.reads::<ConfigMap>().reads::<Deployment>().reads::<StatefulSet>()
    }
    let backup = declare(Controller::new(take::reconcile::<V>), ids)
        .dialect(|verdict, status| spell(verdict, status, BACKUP_COMPLETE, &take::STATUS))
        .owns::<PersistentVolumeClaim>();
    let restore = declare(Controller::new(restore::reconcile::<V>), ids)
        .dialect(|verdict, status| spell(verdict, status, RESTORE_COMPLETE, &["postgres_secret"]))
        .owns::<ConfigMap>()
        .owns::<ServiceAccount>()
        .owns::<Role>()
        .owns::<RoleBinding>()
        .owns::<Loose<V::Pulp>>();
    module.controller(backup).controller(restore)
}

/// pulp-operator's CRDs take no status without the `required` fields.
fn spell(verdict: &Verdict<'_>, status: &mut StatusDraft, complete: &str, required: &[&str]) {
    status::conditions_only(verdict, status);
    // What is complete stays so, also while it is paused.
    let is_complete = status.condition(complete).is_some_and(|it| it.status == "True");
    if let Some(halt) = verdict.halt.filter(|_| !is_complete) {
        status.set_condition(complete, Some(false), halt.reason(), halt.message());
    }
    for field in required {
        if status.get(field).is_none() {
            status.set(field, "");
        }
    }
}

fn report_complete(cx: &Cx, type_: &'static str, message: String) {
    let reason = type_.replace("Complete", "TasksFinished");
    cx.report(move |status| status.set_condition(type_, Some(true), &reason, &message));
}

/// The next run asks for no children, so the Jobs and the copies of the keys are pruned.
fn tidy_up_next(cx: &Cx) {
    cx.wake_after(Duration::ZERO);
}

fn is_complete(status: &Value, type_: &str) -> bool {
    status::condition(status, type_)["status"] == "True"
}

/// The typed form of an object that was read loosely, or of a part of it.
fn decode<T: DeserializeOwned>(value: &Value, what: &str) -> Result<T> {
    json::decode(&value.to_string()).map_err(|error| Halt::invalid(what, error))
}

/// Unlike a Pulp's waits, a plan ends here: what follows depends on a Job's findings.
fn waiting(message: impl std::fmt::Display) -> Halt {
    Halt::waiting(reason::PROGRESSING, message)
}

/// What a Pulp's `Ready` says, for the message of an object that waits for it.
fn news_of(status: &Value) -> &str {
    status::condition(status, "Ready")["message"].as_str().unwrap_or("it has no status yet")
}
