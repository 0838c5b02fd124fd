//! A service as replies show it.

use serde_json::{Value, json};

use super::connection::Connection;
use super::services::Service;
use super::{integrations, user_config};
use crate::redaction::Reveal;
use crate::request::Request;
use crate::world::World;

/// The lists that only Aiven's documentation promises.
const DOUBTFUL_LISTS: [&str; 4] = ["kafka_acl", "schema_registry_acl", "backups", "databases"];

pub(super) fn view(
    world: &World,
    service: &Service,
    reveal: Reveal,
    with_lists: bool,
    req: &Request,
) -> Value {
    let built = req.sees_over(&service.first_build);
    let state = match (service.powered, built && req.sees_over(&service.rebuild)) {
        (false, _) => "POWEROFF",
        (true, false) => "REBUILDING",
        (true, true) => "RUNNING",
    };
    let users = service.users.read_all(req);
    let connection = Connection::new(service, &users, reveal, req);

    let mut view = service.fields.clone();
    view["state"] = state.into();
    view["node_count"] = service.node_count().into();
    view["node_states"] = nodes(service, built);
    view["user_config"] = user_config::view(&service.user_config, reveal.config, req);
    view["metadata"] = json!({});
    if let Some(version) = service.user_config.get(service.kind.version_option()) {
        view["metadata"][service.kind.version_option()] = version.clone();
    }
    view["service_integrations"] = integrations::of_service(world, &service.name, req);
    if service.powered {
        view["service_uri"] = connection.service_uri().into();
        view["service_uri_params"] = connection.params();
        view["connection_info"] = connection.info();
        view["components"] = connection.components();
    } else {
        view["service_uri"] = Value::Null;
    }

    let weak = req.rights.is_some_and(|rights| !rights.role.reads_passwords());
    if req.is_console() || with_lists && (!weak || req.settings.lists_for_weak_tokens) {
        let mut lists = vec![
            ("users", users.iter().map(|user| user.view(service, reveal, req)).collect()),
            ("backups", service.backups(req)),
        ];
        if matches!(service.kind.name, "pg" | "mysql") {
            lists.push(("databases", service.databases.keys().map(|name| json!(name)).collect()));
        }
        if service.kind.name == "pg" {
            lists.push((
                "connection_pools",
                service.pools.read_all(req).iter().map(|pool| pool.view(&connection)).collect(),
            ));
        }
        if service.kind.name == "kafka" {
            lists.push(("acl", service.acls.aiven.clone()));
            lists.push(("kafka_acl", service.acls.native_view(req)));
            lists.push(("schema_registry_acl", service.acls.registry.clone()));
        }
        for (name, mut list) in lists {
            if !req.is_console() {
                if !req.settings.optional_lists && DOUBTFUL_LISTS.contains(&name) {
                    continue;
                }
                list.truncate(req.settings.embedded_list_limit);
            }
            view[name] = list.into();
        }
    }
    view
}

fn nodes(service: &Service, built: bool) -> Value {
    let count = if service.powered { service.node_count() } else { 0 };
    let node = |number| {
        json!({
            "name": format!("{}-{number}", service.name),
            "availability_zone": format!("zone-{number}"),
            "progress_updates": [],
            "state": if built { "running" } else { "setting_up_vm" },
        })
    };
    (1..=count).map(node).collect()
}
