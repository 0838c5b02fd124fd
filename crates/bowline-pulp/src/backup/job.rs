//! The Jobs of a backup and a restore. A script tells what it found by its exit code.

use bowline_runtime::{
    ChildrenExt, Cx, Data, Halt, LookupExt, Publication, Referrer, Result, Secret,
};
use k8s_openapi::api::{
    batch::v1::Job,
    core::v1::{ConfigMap, EnvVar, PodTemplateSpec},
};
use kube::api::ObjectMeta;
use serde_json::{Value, json};

use super::waiting;
use crate::{
    children::{
        apply, jobs,
        pods::{self, secret_variable, variable},
        volumes::{self, FILES, Volume},
    },
    database::{self, login::Login},
    installation::{COMPONENT, Installation, Labels, Role, given, labels, overlay},
    settings,
    status::UNSUPPORTED,
};

/// Where the backup's claim is mounted.
pub(super) const BACKUPS: &str = "/backups";

/// How a script ended. The numbers are the scripts' own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Done = 0,
    NoPulp = 10,
    Incomplete = 11,
    Foreign = 12,
    LacksFiles = 13,
    HasData = 14,
    AlreadyRestored = 15,
    NotFound = 17,
}

/// Another try would find the same.
const FINAL: [Finding; 7] = {
    use Finding::*;
    [NoPulp, Incomplete, Foreign, LacksFiles, HasData, AlreadyRestored, NotFound]
};

/// A PulpBackup or a PulpRestore.
pub(super) struct Owner<'a> {
    pub(super) name: &'a str,
    pub(super) uid: &'a str,
    /// The reason with which it stalls when a Job fails.
    failure: &'static str,
}

impl<'a> Owner<'a> {
    pub(super) fn new(meta: &'a ObjectMeta, failure: &'static str) -> Self {
        let text = |field: &'a Option<String>| field.as_deref().unwrap_or_default();
        Self { name: text(&meta.name), uid: text(&meta.uid), failure }
    }

    /// Not the Pulp's labels, since a Pulp that is held stops the Jobs that have those.
    pub(super) fn labels(&self) -> Labels {
        labels([("app.kubernetes.io/part-of", "pulp"), ("app.kubernetes.io/instance", self.uid)])
    }

    pub(super) fn child(&self, infix: &str, identity: &Value) -> String {
        jobs::name(self.name, infix, &json!([self.uid, identity]))
    }

    /// Runs a Job, and halts until it has ended.
    pub(super) async fn run(
        &self,
        cx: &Cx,
        referrer: &impl Referrer,
        step: &Step,
    ) -> Result<Finding> {
        let (name, labels) = (&step.name, self.labels());
        jobs::stop_others(cx, referrer, &labels, name).await?;
        let codes = json!({"operator": "In", "values": FINAL.map(|it| it as i32)});
        let policy = json!({"rules": [{"action": "FailJob", "onExitCodes": codes}]});
        // One that was stopped for another goes on when its turn comes again.
        let spec = json!({"backoffLimit": 2, "suspend": false, "podFailurePolicy": policy, "template": step.template});
        let job: Job =
            apply(cx, json!({"metadata": {"name": name, "labels": labels}, "spec": spec})).await?;
        match (finding(&job), jobs::ending(&job)) {
            (Some(finding), _) => Ok(finding),
            (_, Some(end)) => {
                Err(Halt::stalled(self.failure, jobs::failure(cx, referrer, name, end).await?))
            }
            (_, None) => Err(waiting(jobs::running(cx, referrer, name).await?).context(step.doing)),
        }
    }
}

/// The Job's condition has the exit code also after its pod has gone.
pub(super) fn finding(job: &Job) -> Option<Finding> {
    let end = jobs::ending(job)?;
    if end.type_ == "Complete" {
        return Some(Finding::Done);
    }
    let says = |it: &Finding| {
        end.message
            .as_ref()
            .is_some_and(|text| text.contains(&format!("exit code {} ", *it as i32)))
    };
    FINAL.into_iter().find(says)
}

pub(super) struct Step {
    pub(super) name: String,
    /// What it does, for the condition.
    pub(super) doing: &'static str,
    pub(super) template: PodTemplateSpec,
}

/// What a Job needs to reach an installation's database and files.
pub(super) struct Access {
    image: String,
    variables: Vec<EnvVar>,
    volumes: Vec<Volume>,
}

impl Access {
    /// Publishes the login as libpq's variables, trimmed as Pulp's settings are.
    pub(super) async fn provide(
        cx: &Cx,
        referrer: &impl Referrer,
        owner: &Owner<'_>,
        site: &Installation<'_>,
    ) -> Result<Self> {
        refuse_custom_places(cx, referrer, site).await?;
        let secret = cx.require(referrer, &site.database_secret()).await?;
        let settings = match site.spec.has_own_database() {
            true => Login::read(site, &secret)?.settings,
            false => settings::external_database(site, &secret)?,
        };
        let at = |place| settings["DATABASES"]["default"].pointer(place).and_then(Value::as_str);
        let places = [
            ("PGHOST", "/HOST"),
            ("PGPORT", "/PORT"),
            ("PGDATABASE", "/NAME"),
            ("PGUSER", "/USER"),
            ("PGPASSWORD", "/PASSWORD"),
            ("PGSSLMODE", "/OPTIONS/sslmode"),
        ];
        let name = Self::secret(owner);
        let data: Data =
            places.iter().filter_map(|(key, place)| Some((*key, at(place)?))).collect();
        cx.publish_as(&Publication::new(&name).labels(owner.labels()), data).await?;

        let mut variables = Vec::from(places.map(|(key, _)| secret_variable(key, &name, key)));
        variables.extend(at("/OPTIONS/sslrootcert").map(|path| variable("PGSSLROOTCERT", path)));
        variables.push(variable("PGCONNECT_TIMEOUT", "30"));
        let mut volumes = volumes::authorities(site);
        let claim = site.volume_claim();
        variables.push(variable("FILES", if claim.is_some() { FILES } else { "" }));
        volumes.extend(claim.map(|claim| Volume::folder("file-storage", Some(&claim), FILES)));
        Ok(Self { image: database::client_image(cx, referrer, site).await?, variables, volumes })
    }

    /// A copy of a login that is no longer kept up to date would hold up its rotation.
    pub(super) async fn withdraw(cx: &Cx, owner: &Owner<'_>) -> Result<()> {
        cx.discard::<Secret>(&Self::secret(owner)).await
    }

    fn secret(owner: &Owner<'_>) -> String {
        owner.child("login", &Value::Null)
    }

    /// A pod that runs `script`, and its volumes.
    pub(super) fn pod(
        &self,
        site: &Installation<'_>,
        labels: &Labels,
        component: &str,
        script: &str,
        more: &[(&str, &str)],
    ) -> (Value, Vec<Volume>) {
        let mut env = self.variables.clone();
        env.extend(more.iter().map(|(name, value)| variable(name, value)));
        let container = json!({"name": component, "image": self.image, "command": ["/bin/sh", "-c", script], "env": env});
        let labels = overlay(labels, self::labels([(COMPONENT, component)]));
        (pods::of_job(site, &labels, container), self.volumes.clone())
    }
}

/// Under such settings the data is elsewhere than the spec says, and the wrong data would be copied or replaced.
async fn refuse_custom_places(
    cx: &Cx,
    referrer: &impl Referrer,
    site: &Installation<'_>,
) -> Result<()> {
    let mut names: Vec<String> = site.spec.pulp_settings.keys().cloned().collect();
    if let Some(name) = given(&site.spec.custom_pulp_settings) {
        let found = cx.get::<ConfigMap>(referrer, name).await?;
        let found = found.ok_or_else(|| cx.missing::<ConfigMap>(referrer, name))?;
        names.extend(Data::from(found).keys().map(str::to_owned));
    }
    let variables = Role::ALL.into_iter().flat_map(|role| &site.pods(role).env_vars);
    names.extend(variables.filter_map(|it| it.name.strip_prefix("PULP_")).map(str::to_owned));

    let on_volume = site.volume_claim().is_some();
    let moves_data = |name: &&String| {
        let name = name.to_ascii_uppercase().replace("__DEFAULT__", ".");
        let is_database =
            ["", ".HOST", ".PORT", ".NAME"].iter().any(|it| name == format!("DATABASES{it}"));
        is_database
            || (on_volume
                && ["STORAGES", "STORAGES.BACKEND", "DEFAULT_FILE_STORAGE"].contains(&&*name))
    };
    let Some(name) = names.iter().find(moves_data) else { return Ok(()) };
    let message = format!(
        "the custom setting {name} of Pulp {} decides where its data is, which Bowline cannot follow; say that in the spec instead, or use your own tools",
        site.name
    );
    Err(Halt::stalled(UNSUPPORTED, message))
}
