//! A service's background work: upgrade checks, migrations and backups.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::services::Service;
use super::{Route, SERVICE, route};
use crate::Process;
use crate::credentials::uuid;
use crate::error::{Result, missing};
use crate::request::{Body, Request};
use crate::table::Table;
use crate::timing::{Timer, now};
use crate::world::World;

pub(super) const ROUTES: &[Route] = &[
    route("ServiceTaskCreate", "POST", SERVICE, "/task", create),
    route("ServiceTaskGet", "GET", SERVICE, "/task/{task}", get),
    route("ServiceGetMigrationStatus", "GET", SERVICE, "/migration", migration),
    route("ServiceBackupsGet", "GET", SERVICE, "/backups", |world, req| {
        Ok(json!({"backups": world.service(req)?.backups(req)}))
    }),
];

#[derive(Default)]
pub(crate) struct Tasks {
    checks: Table<UpgradeCheck>,
    /// The versions whose check succeeded and was read.
    cleared: BTreeSet<String>,
    pub(crate) upgrade_obstacle: Option<String>,
    migration: Option<Migration>,
    pub(crate) migrations_started: usize,
    pub(crate) migration_error: Option<String>,
    first_backup: Timer,
}

struct Migration {
    method: String,
    copying: Timer,
    /// Its option was removed, which is how a replication is cut over.
    is_stopped: bool,
}

struct UpgradeCheck {
    id: String,
    created: String,
    target: String,
    obstacle: Option<String>,
    running: Timer,
}

impl UpgradeCheck {
    fn view(&self, finished: bool) -> Value {
        let result =
            if finished { self.obstacle.as_deref().unwrap_or("All checks passed") } else { "" };
        json!({"task": {
            "task_id": self.id, "task_type": "upgrade_check", "create_time": self.created,
            "success": finished && self.obstacle.is_none(), "result": result,
        }})
    }
}

impl Tasks {
    pub(super) fn new(config: &Value, req: &Request) -> Self {
        let mut tasks = Self {
            first_backup: req.timer(Process::Backup, req.settings.state_delay.doubled()),
            ..Self::default()
        };
        tasks.migrate(config, req);
        tasks
    }

    pub(super) fn migrate(&mut self, config: &Value, req: &Request) {
        let Some(options) = config.get("migration") else {
            self.migration.take_if(|it| !it.copying.is_over());
            return self.migration.iter_mut().for_each(|it| it.is_stopped = true);
        };
        self.migrations_started += 1;
        self.migration = Some(Migration {
            // Left to choose, Aiven dumps a source that does not allow replication.
            method: options["method"].as_str().unwrap_or("dump").to_owned(),
            copying: req.timer(Process::Migration, req.settings.state_delay.doubled()),
            is_stopped: false,
        });
    }

    pub(super) fn allows_upgrade_to(&self, version: &Value) -> bool {
        version.as_str().is_some_and(|version| self.cleared.contains(version))
    }
}

impl Service {
    pub(super) fn has_backup(&self) -> bool {
        self.kind.name != "kafka_connect"
            && self.tasks.first_backup.is_over()
            && self.first_build.is_over()
    }

    pub(super) fn backups(&self, req: &Request) -> Vec<Value> {
        let exists = req.sees_over(&self.tasks.first_backup) && self.has_backup();
        let backup = || json!({"backup_name": "first", "backup_time": self.fields["create_time"], "data_size": 33_554_432});
        exists.then(backup).into_iter().collect()
    }
}

fn create(world: &mut World, req: &Request) -> Result {
    let service = world.service_of(req, &["pg"])?;
    service.require_powered()?;
    req.body.choice("task_type", &["upgrade_check"])?;
    let target = req.body.get("upgrade_check").map_or(req.body, Body).text("target_version")?;
    let current = service.user_config["pg_version"].as_str().unwrap_or_default();
    let downgrade = (target.parse::<u32>().ok() < current.parse().ok())
        .then(|| format!("Cannot go from version {current} to {target}"));
    let id = uuid();
    let check = UpgradeCheck {
        id: id.clone(),
        created: now(),
        target: target.to_owned(),
        obstacle: service.tasks.upgrade_obstacle.clone().or(downgrade),
        running: req.begin(Process::Task),
    };
    let reply = check.view(false);
    service.tasks.checks.put(&id, check, req);
    Ok(reply)
}

fn get(world: &mut World, req: &Request) -> Result {
    let tasks = &mut world.service(req)?.tasks;
    let check = tasks
        .checks
        .read(req.param("task"), req)
        .ok_or_else(|| missing("Task", req.param("task")))?;
    let finished = req.sees_over(&check.running);
    if finished && check.obstacle.is_none() {
        tasks.cleared.insert(check.target.clone());
    }
    Ok(check.view(finished))
}

fn migration(world: &mut World, req: &Request) -> Result {
    let service = world.service(req)?;
    let gone = || missing("A migration of service", &service.name);
    let Migration { method, copying, is_stopped } =
        service.tasks.migration.as_ref().ok_or_else(gone)?;
    let status = match (&service.tasks.migration_error, req.sees_over(copying)) {
        (Some(_), _) => "failed",
        _ if !service.first_build.is_over() => "waiting",
        (None, false) => "running",
        (None, true) if method == "replication" && !is_stopped => "syncing",
        (None, true) if req.settings.finished_migration_is_gone => return Err(gone()),
        (None, true) => "done",
    };
    Ok(
        json!({"migration": {"status": status, "method": method, "error": service.tasks.migration_error}, "migration_detail": []}),
    )
}
