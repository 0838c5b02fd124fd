//! Keeping Pulp from running while a restore replaces its data.

use bowline_runtime::{Cx, Halt, Referrer, Result};
use k8s_openapi::api::apps::v1::Deployment;
use serde_json::json;

use crate::{
    children::jobs,
    installation::{Installation, Role},
    record::Record,
    status::{self, RESTORING},
};

/// On a Pulp: the name of the PulpRestore that holds it.
pub(crate) const ANNOTATION: &str = "bowline.dev/restore";

/// What a Pulp says once it has stopped its parts for this restore, and its database is up.
pub(crate) fn message(restore: &str) -> String {
    format!(
        "PulpRestore {restore} keeps Pulp stopped until it has finished; to start on the data as it is, delete that and then the annotation {ANNOTATION}"
    )
}

/// Stops all that uses the database. It always halts.
pub(crate) async fn stop(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    record: &mut Record,
    restore: &str,
    database: Result<()>,
) -> Result<()> {
    let held = Err(Halt::waiting(RESTORING, message(restore)));
    // The data that follows has its own schema, password and keys, and is no move.
    record.forget_jobs();
    record.home.clear();
    record.save(cx).await?;
    for role in [Role::Api, Role::Content, Role::Worker] {
        status::report_role(cx, role, Some(&held));
        let Some(live) = cx.get::<Deployment>(pulp, &site.child(role.name())).await? else {
            continue;
        };
        if let Some(count) = live.spec.as_ref().and_then(|it| it.replicas).filter(|it| *it > 0) {
            record.stopped.insert(role.name().to_owned(), count);
            record.save(cx).await?;
            let why = format!("stop it for PulpRestore {restore}");
            cx.patch(&live, json!({"spec": {"replicas": 0}}), &why).await?;
        }
    }
    jobs::stop_others(cx, pulp, &site.labels(), restore).await?;
    let state = database.and(held);
    status::report_part(cx, "Database", Some(&state));
    state
}
