//! The check that Aiven wants before a new major version of PostgreSQL.

use std::time::{Duration, Instant};

use bowline_runtime::{Halt, Result};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{
    api::Method,
    feed::{Get, Pace, lacks, text},
    life::Run,
    reason,
    service::ServiceRef,
};

/// After this long a check is made anew: what it refused may have been mended.
const VALID_FOR: Duration = Duration::from_mins(30);

#[derive(Clone)]
struct Check {
    generation: i64,
    task_id: String,
    began: Instant,
}

/// A restart only repeats the check, which changes nothing.
#[derive(Default)]
struct LastCheck(Mutex<Option<Check>>);

/// Halts until Aiven has found that the service can move to `version`.
pub(super) async fn check(run: &Run<'_>, service: &ServiceRef, version: &str) -> Result<()> {
    let (last, generation) = (run.cx.memory::<LastCheck>(), run.object.generation());
    let known = last
        .0
        .lock()
        .clone()
        .filter(|check| check.generation == generation && check.began.elapsed() < VALID_FOR);
    let check = match known {
        Some(check) => check,
        None => {
            let body =
                json!({"task_type": "upgrade_check", "upgrade_check": {"target_version": version}});
            let start = async {
                Ok(run.api.call(Method::POST, &service.path().join("task"), Some(&body)).await?)
            };
            let reply = run
                .act(format!("check the upgrade of service {service} to version {version}"), start)
                .await?;
            let task_id =
                reply["task"]["task_id"].as_str().ok_or_else(|| lacks("task_id"))?.to_owned();
            last.0.lock().insert(Check { generation, task_id, began: Instant::now() }).clone()
        }
    };
    run.cx.wake_after(VALID_FOR.saturating_sub(check.began.elapsed()));

    let task = Get(service.path().join("task").join(&check.task_id), Pace::Progress);
    let verdict = |reply: &Option<Value>| {
        reply.as_ref().map(|reply| {
            (reply["task"]["success"] == true, text(&reply["task"]["result"]).to_owned())
        })
    };
    match run.observe(&task, verdict).await? {
        Some((true, _)) => Ok(()),
        Some((false, obstacle)) if !obstacle.is_empty() => Err(Halt::stalled(
            reason::REJECTED,
            format_args!(
                "spec.userConfig.pg_version: Aiven's check of the upgrade to {version} failed: {obstacle}"
            ),
        )),
        _ => Err(run.progressing(
            &task,
            format_args!("Aiven is checking the upgrade to version {version}"),
        )),
    }
}
