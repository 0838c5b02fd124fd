//! The nine service kinds: one implementation, over the table in [`types`].

#[cfg(test)]
mod fuzz;
mod migration;
mod spec;
mod types;
mod upgrade;
mod wanted;

use bowline_runtime::{ChildrenExt, Controller, Halt, Ref, Reference, Result, Secret};
use serde_json::{Value, json};

pub(super) use self::types::with_libpq_names;
use self::{
    migration::Migration,
    spec::{ONE_MIGRATION, ONE_VPC, Spec, SpecOf, Status},
    types::{OPTIONAL_FIELDS, ServiceType, TYPES},
    wanted::{Seen, Wanted},
};
use super::vpc::ProjectVpc;
use crate::{
    connection::Details,
    crd,
    feed::{Get, text},
    kind::{Kind, Object, Registry},
    life::{Policy, Run},
    reason,
    route::Route,
    service::{Service, ServiceRef},
};

pub(super) fn register(kinds: Registry) -> Registry {
    let each: [fn(Registry) -> Registry; TYPES.len()] = [
        Registry::add::<SpecOf<0>>,
        Registry::add::<SpecOf<1>>,
        Registry::add::<SpecOf<2>>,
        Registry::add::<SpecOf<3>>,
        Registry::add::<SpecOf<4>>,
        Registry::add::<SpecOf<5>>,
        Registry::add::<SpecOf<6>>,
        Registry::add::<SpecOf<7>>,
        Registry::add::<SpecOf<8>>,
    ];
    each.into_iter().fold(kinds, |kinds, add| add(kinds))
}

impl<const N: usize> Kind for SpecOf<N> {
    type Status = Status;

    const NAME: &str = TYPES[N].kind;
    const PLURAL: &str = TYPES[N].plural;
    const COLUMNS: &[(&str, &str)] = &[
        ("Project", ".spec.project"),
        ("Region", ".spec.cloudName"),
        ("Plan", ".spec.plan"),
        ("State", ".status.state"),
    ];
    const PUBLISHES: bool = TYPES[N].keys.is_some();
    const PROTECTION: Option<&str> = Some("terminationProtection");

    fn identity(&self, name: &str) -> String {
        format!("{}/{name}", self.0.project)
    }

    fn controller(controller: Controller<Object<Self>>) -> Controller<Object<Self>> {
        controller.reads::<Object<ProjectVpc>>()
    }

    fn adjust_schema(spec: &mut Value) {
        let ServiceType { kind, fields, .. } = TYPES[N];
        spec["description"] = format!("A {kind} service at Aiven, named as the object is.").into();
        if let Some(properties) = spec["properties"].as_object_mut() {
            properties.retain(|name, _| {
                fields.contains(&name.as_str()) || !OPTIONAL_FIELDS.contains(&name.as_str())
            });
        }
        crd::add_rule(
            spec,
            "!has(self.projectVPCRef) || !has(self.projectVpcId) || self.projectVpcId == ''",
            ONE_VPC,
        );
        if fields.contains(&"migrationSecretSource") {
            // CEL sees only the options that the schema names.
            spec["properties"]["userConfig"]["properties"]["migration"] = json!({
                "type": "object",
                "description": "The database to migrate from. migrationSecretSource keeps its password out of the spec.",
                "x-kubernetes-preserve-unknown-fields": true,
            });
            let rule = "!(has(self.migrationSecretSource) && has(self.userConfig) && has(self.userConfig.migration))";
            crd::add_rule(spec, rule, ONE_MIGRATION);
        }
    }

    async fn apply(&self, run: &Run<'_, Self>) -> Result<()> {
        let (type_, service) = (&TYPES[N], ServiceRef::new(&self.0.project, run.name()));
        let live = run.observe(&service, |found| found.as_ref().map(Live::of)).await?;
        let live = live.as_ref();
        run.report("state", live.map(|live| &live.state));
        // First, so that the Secret stays true while Aiven refuses an edit.
        let has_worked = run.object.processed().is_some();
        let published =
            match live.filter(|live| live.type_ == type_.name).map(|live| live.state.as_str()) {
                Some("RUNNING" | "REBALANCING") => publish(run, type_, &service).await,
                Some("REBUILDING") if has_worked => publish(run, type_, &service).await,
                _ => Ok(()),
            };
        converge(run, type_, &self.0, live).await?;
        // The Secret of a service that is powered off stays as it is.
        if let Some(target) = run.target()? {
            run.cx.keep::<Secret>(&target.name);
        }
        published
    }

    async fn delete(&self, run: &Run<'_, Self>) -> Result<()> {
        let wanted = Wanted::new(run.name(), &TYPES[N], &self.0);
        let live = run.observe(&wanted.service, |found| found.as_ref().map(Live::of)).await?;
        match live {
            Some(live) if live.type_ != TYPES[N].name => Ok(()),
            Some(live) if live.is_protected => Err(Halt::stalled(
                reason::PROTECTED,
                format_args!(
                    "service {} has termination protection at Aiven; turn it off there",
                    wanted.service
                ),
            )),
            _ => run.remove(&wanted).await,
        }
    }
}

/// What decides the steps that come before a write.
#[derive(Clone, PartialEq)]
struct Live {
    type_: String,
    state: String,
    is_protected: bool,
    pg_version: Value,
    has_migration: bool,
}

impl Live {
    fn of(service: &Service) -> Self {
        Self {
            type_: service.type_().to_owned(),
            state: service.state().to_owned(),
            is_protected: service["termination_protection"] == true,
            pg_version: service["user_config"]["pg_version"].clone(),
            has_migration: service["user_config"]["migration"].is_object(),
        }
    }
}

async fn publish<K: Kind>(
    run: &Run<'_, K>,
    type_: &ServiceType,
    service: &ServiceRef,
) -> Result<()> {
    let (Some(target), Some(keys)) = (run.target()?, type_.keys) else { return Ok(()) };
    let route = Route::of(run.object)?;
    let details = move |service: &Service| -> Result<Details> {
        service.require_secrets()?;
        let address = route.main_address(service)?;
        Ok(keys(
            Details::default().set("HOST", &address.host).set("PORT", &address.port),
            service,
            route,
        ))
    };
    let mut details = run.service(service, details).await??;
    if type_.publishes_ca {
        details = details.set("CA_CERT", &run.ca(&service.project).await?);
    }
    run.publish(&target, details, service).await
}

async fn converge<K: Kind>(
    run: &Run<'_, K>,
    type_: &ServiceType,
    spec: &Spec,
    live: Option<&Live>,
) -> Result<()> {
    spec.check()?;
    let mut wanted = Wanted::new(run.name(), type_, spec);
    wanted.disk_space_mb = spec.disk_space_mb()?;
    if let Some(reference) = &spec.project_vpc_ref {
        wanted.spec.project_vpc_id = Some(vpc_id(run, reference).await?);
    }
    let migration = Migration::pending(run, spec.migration_secret_source.as_ref()).await?;
    if let Some(migration) = &migration {
        wanted.spec.user_config["migration"] = migration.options(type_.name == "mysql")?;
        wanted.hidden = migration.values().map(str::to_owned).collect();
    }
    match live {
        None => prepare_creation(run, &wanted).await?,
        Some(live) => prepare_update(run, type_, &mut wanted, live).await?,
    }

    let seen = run.ensure(&wanted).await?;
    if spec.powered != wanted.spec.powered {
        return Err(run.progressing(
            &backups(&wanted.service),
            "powering off waits for the service's first backup",
        ));
    }
    if !matches!(seen.state.as_str(), "RUNNING" | "REBALANCING" | "POWEROFF") {
        return Err(run.progressing(
            &wanted.service,
            format_args!("service {} is {}", wanted.service, seen.state),
        ));
    }
    finish_edit(run, &wanted, &seen).await?;
    match migration {
        Some(migration) if live.is_some_and(|live| live.has_migration) => {
            migration.follow(run, &wanted.service).await
        }
        _ => Ok(()),
    }
}

async fn vpc_id<K: Kind>(run: &Run<'_, K>, reference: &Ref<Object<ProjectVpc>>) -> Result<String> {
    let vpc = run.cx.require(run.object, reference).await?;
    match text(&vpc.status["id"]) {
        id if vpc.is_ready() && !id.is_empty() => Ok(id.to_owned()),
        _ => Err(Halt::waiting(
            reason::PROGRESSING,
            format_args!("ProjectVPC {} is not ready", reference.name()),
        )),
    }
}

async fn prepare_creation<K: Kind>(run: &Run<'_, K>, wanted: &Wanted) -> Result<()> {
    if !wanted.spec.powered && run.object.processed().is_some() {
        let message = format_args!(
            "service {} was deleted at Aiven; set spec.powered to true to create it anew",
            wanted.service
        );
        return Err(Halt::stalled(reason::MISSING, message));
    }
    for replication in wanted.spec.service_integrations.iter().flatten() {
        let source = ServiceRef::new(&wanted.service.project, &replication.source_service_name);
        run.service(&source, |_| ()).await?;
        if !has_backup(run, &source).await? {
            return Err(run.progressing(
                &backups(&source),
                format_args!("a replica waits for the first backup of service {source}"),
            ));
        }
    }
    Ok(())
}

async fn prepare_update<K: Kind>(
    run: &Run<'_, K>,
    type_: &ServiceType,
    wanted: &mut Wanted,
    live: &Live,
) -> Result<()> {
    // Protection that someone turned on at Aiven is not drift. Only an edit of the spec turns it off.
    if run.object.processed().unwrap_or(1) >= run.object.generation() {
        wanted.spec.termination_protection.take_if(|protected| !*protected);
    }
    if run.policy() != Policy::Full || live.state == "POWEROFF" || live.type_ != type_.name {
        return Ok(());
    }
    if !wanted.spec.powered && type_.has_backups && !has_backup(run, &wanted.service).await? {
        wanted.spec.powered = true;
    }
    match wanted.spec.user_config["pg_version"].as_str() {
        Some(version) if live.pg_version.is_string() && live.pg_version != version => {
            upgrade::check(run, &wanted.service, version).await
        }
        _ => Ok(()),
    }
}

/// The parts of an edit that no comparison covers.
async fn finish_edit<K: Kind>(run: &Run<'_, K>, wanted: &Wanted, seen: &Seen) -> Result<()> {
    let processed = run.object.processed();
    if let Some(options) = seen.unverifiable.as_ref().filter(|_| processed.is_some()) {
        let (path, body) = (wanted.service.path(), json!({"user_config": options}));
        let what = format!("send the secret options of service {}", wanted.service);
        run.once_per_edit(what, wanted.discreet(&run.api).put(&path, &body)).await?;
    }
    if seen.has_autoscaler
        && wanted.disk_space_mb.is_some()
        && processed != Some(run.object.generation())
    {
        run.cx
            .warn(
                "DiskSpaceNotApplied",
                "spec.disk_space is not applied: an autoscaler manages the disk",
            )
            .await;
    }
    Ok(())
}

fn backups(service: &ServiceRef) -> Get {
    Get(service.path().join("backups"))
}

async fn has_backup<K: Kind>(run: &Run<'_, K>, service: &ServiceRef) -> Result<bool> {
    run.observe(&backups(service), |reply| {
        reply.as_ref().is_some_and(|reply| reply["backups"].get(0).is_some())
    })
    .await
}
