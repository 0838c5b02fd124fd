//! What Jobs do for an installation, and for which goals.

use bowline_runtime::{Cx, Password, Referrer, Result, json::merge};
use serde_json::{Value, json};

use super::{files::Files, jobs::Task, pods, volumes};
use crate::{
    api::JobContainer,
    installation::{Installation, Role},
    keys::{self, Key},
    record::{Record, fingerprint},
    settings::Settings,
    status::{ADMIN_PASSWORD_FAILED, CHECKSUMS_FAILED, MIGRATION_FAILED, SIGNING_FAILED},
};

const CHECKSUMS: &str = "allowed-content-checksums";

const MIGRATE: &str = "pulpcore-manager migrate --noinput";
const UPDATE_CHECKSUMS: &str = "pulpcore-manager handle-artifact-checksums";
const SET_PASSWORD: &str =
    r#"exec pulpcore-manager reset-admin-password --password="$ADMIN_PASSWORD""#;
const REGISTER_SIGNING: &str = include_str!("../scripts/register_signing.py");

pub(crate) struct Tasks {
    pub(crate) migration: Task,
    pub(crate) checksums: Option<Task>,
    pub(crate) admin: Task,
    pub(crate) signing: Option<Task>,
}

impl Tasks {
    pub(crate) fn of(
        site: &Installation<'_>,
        settings: &Settings,
        password: &Password,
        record: Option<&Record>,
    ) -> Self {
        let (spec, database) = (site.spec, settings.database(site));
        let task = |[component, infix, failure]: [&'static str; 3],
                    goal: Value,
                    options: &JobContainer,
                    script: &str| Task {
            component,
            infix,
            goal: fingerprint(&goal),
            container: pods::helper(site, component, options, script),
            volumes: volumes::of_job(site),
            failure,
        };

        // Going back to Pulp's own list is a change too.
        let has_checksums = !spec.allowed_content_checksums.is_empty()
            || record.is_some_and(|record| record.jobs.contains_key(CHECKSUMS));
        let options = &spec.migration_job.container;
        let checksums = has_checksums.then(|| {
            let goal = json!([database, settings.get("ALLOWED_CONTENT_CHECKSUMS", "")]);
            let names = [CHECKSUMS, "update-content-checksums", CHECKSUMS_FAILED];
            task(names, goal, options, &format!("exec {UPDATE_CHECKSUMS}"))
        });
        // Pulp does not migrate while its artifacts have other checksums than are allowed.
        let script = match has_checksums {
            true => format!("({MIGRATE} || ({UPDATE_CHECKSUMS} && {MIGRATE}))"),
            false => format!("exec {MIGRATE}"),
        };
        let names = ["migration", "pulpcore-migration", MIGRATION_FAILED];
        let migration = task(names, settings.schema(site), options, &script);

        let mut options = spec.admin_password_job.container.clone();
        let secret = Key::Admin.secret(site);
        options.env_vars.push(pods::secret_variable("ADMIN_PASSWORD", &secret, keys::PASSWORD));
        let names = ["reset-admin-password", "reset-admin-password", ADMIN_PASSWORD_FAILED];
        let admin = task(names, json!([database, password.expose()]), &options, SET_PASSWORD);

        let signing = site.found.signs(Role::Worker).then(|| {
            let mut options = spec.signing_job.container.clone();
            options.env_vars.extend(pods::own_variables(site, Role::Worker));
            options.env_vars.push(pods::variable("SCRIPTS", volumes::SCRIPTS));
            options.env_vars.push(pods::variable("GIVEN", &site.found.scripts.join(" ")));
            let script =
                format!("{}exec pulpcore-manager shell --command=\"$1\"", pods::IMPORT_KEY);
            let names = ["signing-script", "signing-metadata", SIGNING_FAILED];
            let mut task = task(names, json!([database, site.found.signing]), &options, &script);
            merge(&mut task.container, &json!({"args": ["sh", REGISTER_SIGNING]}));
            Task { volumes: volumes::of_role(site, Role::Worker), ..task }
        });
        Self { migration, checksums, admin, signing }
    }

    /// Halts until new pods can start on the database.
    pub(crate) async fn migrate(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        files: &Files,
        record: &mut Record,
    ) -> Result<()> {
        for task in [&self.migration].into_iter().chain(&self.checksums) {
            task.ensure(cx, pulp, site, files, record).await?;
        }
        Ok(())
    }

    /// Halts until the rest is done, which the pods do not wait for.
    pub(crate) async fn finish(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        files: &Files,
        record: &mut Record,
    ) -> Result<()> {
        for task in [&self.admin].into_iter().chain(&self.signing) {
            task.ensure(cx, pulp, site, files, record).await?;
        }
        Ok(())
    }
}
