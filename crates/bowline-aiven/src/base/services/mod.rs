//! The nine service kinds: one implementation, over the table in [`types`].

#[cfg(test)]
mod fuzz;
mod migration;
mod migration_source;
mod spec;
mod types;
mod upgrade;
mod wanted;

use bowline_runtime::{ChildrenExt, Controller, Halt, Ref, Reference, Result, Secret};
use serde_json::{Value, json};

pub(super) use self::types::with_libpq_names;
use self::{
    spec::{ONE_MIGRATION, ONE_VPC, Spec, SpecOf, Status},
    types::{OPTIONAL_FIELDS, ServiceType, TYPES},
    wanted::{OPTIONS, Seen, Wanted},
};
use super::{pool::ConnectionPool, user::ServiceUser, vpc::ProjectVpc};
use crate::{
    clickhouse::ClickhouseUser,
    connection::Details,
    crd,
    drift::Difference,
    feed::{Get, Pace, text},
    kind::{Facts, Kind, Object, Registry},
    life::Run,
    platform::ServiceUserRotation,
    reason,
    route::Route,
    service::{Service, ServiceRef},
};

/// The kinds whose Secrets stop working with their service.
const LOGINS: &[&Facts] = &[
    Object::<ServiceUser>::FACTS,
    Object::<ServiceUserRotation>::FACTS,
    Object::<ConnectionPool>::FACTS,
    Object::<ClickhouseUser>::FACTS,
];

/// The kinds whose Secrets lead to a database or a topic.
pub(crate) const ENTRANCES: &[&Facts] = &[
    LOGINS[0],
    LOGINS[1],
    LOGINS[2],
    LOGINS[3],
    Object::<SpecOf<0>>::FACTS,
    Object::<SpecOf<1>>::FACTS,
    Object::<SpecOf<2>>::FACTS,
    Object::<SpecOf<3>>::FACTS,
    Object::<SpecOf<4>>::FACTS,
    Object::<SpecOf<5>>::FACTS,
    Object::<SpecOf<6>>::FACTS,
    Object::<SpecOf<7>>::FACTS,
    Object::<SpecOf<8>>::FACTS,
];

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
        controller
            .reads::<Object<ProjectVpc>>()
            .reads::<Object<ServiceUser>>()
            .reads::<Object<ServiceUserRotation>>()
            .reads::<Object<ConnectionPool>>()
            .reads::<Object<ClickhouseUser>>()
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

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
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

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let wanted = Wanted::new(run.name(), &TYPES[N], &self.0, run.edits);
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
            _ => run.remove_when_unused(&wanted, LOGINS).await,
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
}

impl Live {
    fn of(service: &Service) -> Self {
        Self {
            type_: service.type_().to_owned(),
            state: service.state().to_owned(),
            is_protected: service["termination_protection"] == true,
            pg_version: service["user_config"]["pg_version"].clone(),
        }
    }
}

async fn publish(run: &Run<'_>, type_: &ServiceType, service: &ServiceRef) -> Result<()> {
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

async fn converge(
    run: &Run<'_>,
    type_: &ServiceType,
    spec: &Spec,
    live: Option<&Live>,
) -> Result<()> {
    spec.check()?;
    let mut wanted = Wanted::new(run.name(), type_, spec, run.edits);
    wanted.disk_space_mb = spec.disk_space_mb()?;
    // What holds up one field must not hold up the repair of the others.
    let mut put_off = Vec::new();
    if let Some(reference) = &spec.project_vpc_ref {
        wanted.vpc = None;
        match vpc_id(run, reference).await {
            Ok(id) => wanted.vpc = Some(("projectVPCRef", id.into())),
            Err(halt) if live.is_some() => put_off.push(halt),
            Err(halt) => return Err(halt),
        }
    }
    match live {
        None => prepare_creation(run, type_, &mut wanted).await?,
        Some(live) if live.type_ == type_.name => {
            put_off.extend(migration::tend(run, type_, &wanted).await.err());
            put_off.extend(prepare_upgrade(run, &mut wanted, live).await.err());
            put_off.extend(prepare_power_off(run, type_, &mut wanted, live).await.err());
        }
        Some(_) => {}
    }
    if let Some(halt) = put_off.iter().find(|halt| halt.is_deferred()) {
        return Err(halt.clone());
    }

    let seen = run.ensure(&wanted).await?;
    if let Some(halt) = put_off.into_iter().next() {
        return Err(halt);
    }
    if !matches!(seen.state.as_str(), "RUNNING" | "REBALANCING" | "POWEROFF") {
        return Err(run.progressing(
            &wanted.service,
            format_args!("service {} is {}", wanted.service, seen.state),
        ));
    }
    finish_edit(run, &wanted, &seen).await
}

async fn vpc_id(run: &Run<'_>, reference: &Ref<Object<ProjectVpc>>) -> Result<String> {
    let vpc = run.cx.require(run.referrer, reference).await?;
    match text(&vpc.status["id"]) {
        id if vpc.is_ready() && !id.is_empty() => Ok(id.to_owned()),
        _ => Err(Halt::waiting(
            reason::PROGRESSING,
            format_args!("ProjectVPC {} is not ready", reference.name()),
        )),
    }
}

async fn prepare_creation(run: &Run<'_>, type_: &ServiceType, wanted: &mut Wanted) -> Result<()> {
    if !run.may_create() {
        return Ok(());
    }
    // All below is harmless only to a service that is not there.
    if !run.is_gone(&wanted.service).await? {
        return Err(run.progressing(
            &wanted.service,
            format_args!("service {} has appeared", wanted.service),
        ));
    }
    if !wanted.spec.powered {
        run.edits.ask(["powered".to_owned()].into());
    }
    migration::prepare_creation(run, type_, wanted).await?;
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

/// Leaves a new major version out of `wanted` until Aiven's check has passed.
async fn prepare_upgrade(run: &Run<'_>, wanted: &mut Wanted, live: &Live) -> Result<()> {
    let Some(version) = wanted.spec.user_config.get_mut("pg_version") else { return Ok(()) };
    let upgrade = Difference::of(format!("{OPTIONS}.pg_version"), version, &live.pg_version);
    let is_due =
        live.state != "POWEROFF" && live.pg_version.is_string() && live.pg_version != *version;
    if !is_due || !run.would_send(&upgrade) {
        return Ok(());
    }
    let checked = upgrade::check(run, &wanted.service, text(version)).await;
    checked.inspect_err(|_| *version = Value::Null)
}

/// Leaves powering off out of `wanted` until there is a backup to come back from.
async fn prepare_power_off(
    run: &Run<'_>,
    type_: &ServiceType,
    wanted: &mut Wanted,
    live: &Live,
) -> Result<()> {
    let is_due = !wanted.spec.powered && live.state != "POWEROFF" && type_.has_backups;
    if !is_due || !run.would_send(&Difference::of("powered", &json!(false), &json!(true))) {
        return Ok(());
    }
    wanted.leaves_power = true;
    if !has_backup(run, &wanted.service).await? {
        let message = "powering off waits for the service's first backup";
        return Err(run.progressing(&backups(&wanted.service), message));
    }
    wanted.leaves_power = false;
    Ok(())
}

/// The parts of an edit that no comparison covers.
async fn finish_edit(run: &Run<'_>, wanted: &Wanted, seen: &Seen) -> Result<()> {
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
    Get(service.path().join("backups"), Pace::Progress)
}

async fn has_backup(run: &Run<'_>, service: &ServiceRef) -> Result<bool> {
    run.observe(&backups(service), |reply| {
        reply.as_ref().is_some_and(|reply| reply["backups"].get(0).is_some())
    })
    .await
}
