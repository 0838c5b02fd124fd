//! The life cycle of services, and their tags.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::acls::Acls;
use super::clickhouse::ClickHouse;
use super::connectors::Connect;
use super::pools::Pool;
use super::schemas::Registry;
use super::service_types::ServiceType;
use super::service_view::view;
use super::tasks::Tasks;
use super::topics::Topic;
use super::users::User;
use super::{PROJECT, Route, SERVICE, databases, integrations, projects, route, user_config};
use crate::Process;
use crate::error::{Result, conflict, exists, forbidden, invalid, missing};
use crate::redaction::Reveal;
use crate::request::{Body, Request, bad_field, required};
use crate::server::done;
use crate::table::Table;
use crate::timing::{Timer, now};
use crate::world::{Project, World};

pub(super) const ROUTES: &[Route] = &[
    route("ServiceGet", "GET", SERVICE, "", |world, req| {
        reply(world, req, req.param("service"), Reveal::on_request(req)?)
    }),
    route("ServiceList", "GET", PROJECT, "/service", list),
    route("ServiceCreate", "POST", PROJECT, "/service", create),
    route("ServiceUpdate", "PUT", SERVICE, "", update),
    route("ServiceDelete", "DELETE", SERVICE, "", delete),
    route("ProjectServiceTagsList", "GET", SERVICE, "/tags", |world, req| {
        Ok(json!({"tags": world.service(req)?.fields["tags"]}))
    }),
    route("ProjectServiceTagsReplace", "PUT", SERVICE, "/tags", replace_tags),
];

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The gigabytes of memory that end a plan's name.
const PLAN_SIZES: &str = "1 2 4 7 8 14 16 28 32 56 64 120 128 240 256 360 512";

fn is_plan(name: &str) -> bool {
    match name.split('-').collect::<Vec<_>>()[..] {
        ["hobbyist"] | ["free" | "developer", _, ..] => true,
        ["startup" | "business" | "premium", .., size] => {
            PLAN_SIZES.split(' ').any(|it| it == size)
        }
        _ => false,
    }
}

pub(crate) struct Service {
    pub(crate) name: String,
    pub(crate) kind: &'static ServiceType,
    /// The fields that replies show as they are stored.
    pub(crate) fields: Value,
    pub(crate) user_config: Value,
    pub(crate) host: String,
    pub(crate) port: u32,
    pub(crate) powered: bool,
    pub(crate) first_build: Timer,
    /// Unlike the first build, a later one leaves the service usable.
    pub(super) rebuild: Timer,
    pub(crate) warm: Timer,
    pub(super) admin: String,
    pub(crate) users: Table<User>,
    pub(super) databases: BTreeMap<String, Value>,
    pub(super) pools: Table<Pool>,
    pub(super) topics: Table<Topic>,
    pub(super) acls: Acls,
    pub(super) quotas: Table<Value>,
    pub(super) registry: Registry,
    pub(crate) connect: Connect,
    pub(crate) clickhouse: ClickHouse,
    pub(super) opensearch_acl: Value,
    pub(crate) tasks: Tasks,
}

impl Service {
    fn new(
        name: &str,
        kind: &'static ServiceType,
        fields: Value,
        user_config: Value,
        project: &Project,
        req: &Request,
    ) -> Self {
        let admin = user_config["admin_username"].as_str().unwrap_or(kind.admin).to_owned();
        let mut user = User::new(&admin, kind, &project.authority);
        if let Some(password) = user_config["admin_password"].as_str() {
            user.password = Some(password.to_owned());
        }
        let clickhouse = ClickHouse::new(&admin, user.password.as_deref().unwrap_or_default());
        Self {
            name: name.to_owned(),
            kind,
            fields,
            tasks: Tasks::new(&user_config, req),
            user_config,
            host: format!("{name}-{}.aiven.example", req.param("project")),
            port: project.base_port.and_then(|port| port.try_into().ok()).unwrap_or(12_690) + 1,
            powered: true,
            first_build: req.begin(Process::Service),
            rebuild: Timer::default(),
            warm: req.warm_up(),
            users: Table::with(&admin, user),
            admin,
            databases: databases::initial(kind),
            pools: Table::default(),
            topics: Table::default(),
            acls: Acls::initial(),
            quotas: Table::default(),
            registry: Registry::default(),
            connect: Connect::default(),
            clickhouse,
            opensearch_acl: json!({"enabled": false, "acls": []}),
        }
    }

    pub(crate) fn require_powered(&self) -> Result<()> {
        if self.powered {
            Ok(())
        } else {
            Err(conflict(format!("Service {} is not powered on", self.name)).code("not_powered"))
        }
    }

    pub(super) fn node_count(&self) -> i64 {
        let tier = self.fields["plan"].as_str().and_then(|plan| plan.split('-').next());
        match (self.kind.name, tier) {
            ("kafka", Some("premium")) => 6,
            ("kafka", _) | (_, Some("premium")) => 3,
            ("pg" | "mysql" | "valkey", Some("business")) => 2,
            (_, Some("business")) => 3,
            _ => 1,
        }
    }

    pub(super) fn enables(&self, option: &str) -> bool {
        self.user_config[option] == true
    }
}

pub(super) fn reply(world: &mut World, req: &Request, name: &str, reveal: Reveal) -> Result {
    world.project(req)?;
    Ok(
        json!({"service": view(world, world.named_service(req.param("project"), name)?, reveal, true, req)}),
    )
}

fn list(world: &mut World, req: &Request) -> Result {
    world.project(req)?;
    let reveal = Reveal::on_request(req)?;
    let services = world.projects[req.param("project")].services.values();
    let lists = req.settings.lists_in_service_list;
    Ok(
        json!({"services": services.map(|service| view(world, service, reveal, lists, req)).collect::<Value>()}),
    )
}

/// `fields` with the changes that creates and updates have in common.
fn edited(mut fields: Value, project: &Project, req: &Request) -> Result {
    let body = req.body;
    if let Some(plan) = body.optional_text("plan")? {
        if !is_plan(plan) {
            return Err(bad_field(
                "plan",
                &format!("the plan '{plan}' is not available for this service type"),
            ));
        }
        fields["plan"] = plan.into();
    }
    if let Some(cloud) = body.optional_text("cloud")? {
        fields["cloud_name"] = cloud.into();
    }
    if let Some(size) = body.integer("disk_space_mb", 1..=i64::MAX)? {
        fields["disk_space_mb"] = size.into();
    }
    if let Some(protected) = body.boolean("termination_protection")? {
        fields["termination_protection"] = protected.into();
    }
    if let Some(emails) = body.emails("tech_emails")? {
        fields["tech_emails"] = emails;
    }
    let window = Body(&body.0["maintenance"]);
    for (key, value) in [
        ("dow", window.optional_choice("dow", &WEEKDAYS)?),
        ("time", window.optional_text("time")?),
    ] {
        if let Some(value) = value {
            fields["maintenance"][key] = value.into();
        }
    }
    // Unlike other fields, null has a meaning here: the public network.
    if let Some(wanted) = body.0.get("project_vpc_id") {
        if let Some(id) = body.optional_text("project_vpc_id")? {
            let vpc =
                project.vpcs.iter().find(|vpc| vpc.id == id).ok_or_else(|| missing("VPC", id))?;
            if !vpc.is_active() {
                return Err(conflict(format!("VPC {id} is not active")));
            }
            if body.get("cloud").is_some_and(|cloud| *cloud != vpc.cloud) {
                return Err(invalid(format!("VPC {id} is in the cloud {}", vpc.cloud)));
            }
            fields["cloud_name"] = vpc.cloud.as_str().into();
        }
        fields["project_vpc_id"] = wanted.clone();
    }
    Ok(fields)
}

fn create(world: &mut World, req: &Request) -> Result {
    world.project(req)?;
    let project = &world.projects[req.param("project")];
    let name = projects::checked_name(req, "service_name")?;
    let kind = ServiceType::named(req.body.text("service_type")?)
        .map_err(|_| bad_field("service_type", "unknown service type"))?;
    if project.services.contains_key(name) {
        return Err(exists("Service", name));
    }
    let created = now();
    let fields = json!({
        "service_name": name, "service_type": kind.name, "plan": req.body.text("plan")?,
        "cloud_name": project.fields["default_cloud"], "project_vpc_id": null, "disk_space_mb": 81_920,
        "maintenance": {"dow": "sunday", "time": "04:30:00", "enabled": true, "updates": []},
        "termination_protection": false, "tags": req.body.tags()?.unwrap_or(&json!({})), "tech_emails": [],
        "group_list": ["default"], "create_time": created, "update_time": created,
    });
    let fields = edited(fields, project, req)?;
    let config =
        user_config::applied(kind, &user_config::defaults(kind), &world.extra_options, req)?;
    let service = Service::new(name, kind, fields, config, project, req);

    world.project(req)?.services.insert(name.to_owned(), service);
    if let Err(error) = integrations::create_with_service(world, name, req) {
        remove(world, req, name)?;
        return Err(error);
    }
    reply(world, req, name, Reveal::unasked(req))
}

fn update(world: &mut World, req: &Request) -> Result {
    world.service(req)?;
    let project = &world.projects[req.param("project")];
    let service = &project.services[req.param("service")];
    user_config::refuse_create_only(req)?;
    let mut fields = edited(service.fields.clone(), project, req)?;
    let config =
        user_config::applied(service.kind, &service.user_config, &world.extra_options, req)?;
    let powered = req.body.boolean("powered")?.unwrap_or(service.powered);

    let version = service.kind.version_option();
    let upgrades = config[&version] != service.user_config[&version];
    if upgrades
        && service.kind.name == "pg"
        && !req.is_console()
        && !service.tasks.allows_upgrade_to(&config[&version])
    {
        return Err(invalid(
            "A major version upgrade needs a successful upgrade_check task whose result was fetched",
        ));
    }
    if service.powered && !powered && service.kind.name != "kafka_connect" && !service.has_backup()
    {
        return Err(conflict("The service cannot be powered off before its first backup"));
    }
    let moves = ["plan", "cloud_name", "project_vpc_id"]
        .iter()
        .any(|key| fields[key] != service.fields[key]);

    let service = world.service(req)?;
    if powered && !service.powered {
        service.first_build = req.begin(Process::Service);
    } else if moves || upgrades {
        service.rebuild = req.begin(Process::Service);
    }
    if !powered {
        service.topics = Table::default();
    }
    if config["migration"] != service.user_config["migration"] {
        service.tasks.migrate(&config, req);
        if config["migration"].is_object() && service.kind.name == "mysql" {
            service.databases = databases::initial(service.kind);
        }
    }
    fields["update_time"] = now().into();
    (service.fields, service.user_config, service.powered) = (fields, config, powered);
    reply(world, req, req.param("service"), Reveal::unasked(req))
}

fn delete(world: &mut World, req: &Request) -> Result {
    if world.service(req)?.fields["termination_protection"] == true {
        return Err(forbidden(
            "Service is protected against termination. Remove termination protection first",
        ));
    }
    remove(world, req, req.param("service"))?;
    done("deleted")
}

fn remove(world: &mut World, req: &Request, name: &str) -> Result<()> {
    world.project(req)?.services.remove(name);
    world.integrations.retain(|integration| !integration.touches(req.param("project"), name));
    Ok(())
}

fn replace_tags(world: &mut World, req: &Request) -> Result {
    world.service(req)?.fields["tags"] = required("tags", req.body.tags()?)?.clone();
    done("updated")
}
