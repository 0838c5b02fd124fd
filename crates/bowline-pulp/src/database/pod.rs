//! The pod of the database that Bowline runs.

use std::path::Path;

use bowline_runtime::Result;
use k8s_openapi::api::core::v1::PodTemplateSpec;
use serde_json::{Value, json};

use super::{COMPONENT, Layout, login::Login};
use crate::{
    children::{
        pods::{secret_variable, variable},
        server::{self, Container, Server},
        volumes::Volume,
    },
    installation::{Installation, or},
};

pub(super) const CONTAINER: &str = "postgres";
const START: &str = include_str!("../scripts/postgres.sh");
/// Where the script sees the whole volume, to look for data beside its directory.
const WHOLE_VOLUME: &str = "/mnt/volume";

pub(super) fn server(
    site: &Installation<'_>,
    layout: &Layout,
    login: &Login,
    live: Option<PodTemplateSpec>,
) -> Result<Server> {
    let (spec, secret) = (&site.spec.database, site.database_secret());
    let mut env = vec![
        variable("PGDATA", &layout.path),
        variable("PGPORT", &login.port.to_string()),
        variable("VOLUME", WHOLE_VOLUME),
        variable(
            "POSTGRES_INITDB_ARGS",
            or(&*spec.postgres_initdb_args, "--auth-host=scram-sha-256"),
        ),
        variable(
            "POSTGRES_HOST_AUTH_METHOD",
            or(&*spec.postgres_host_auth_method, "scram-sha-256"),
        ),
    ];
    // The second name of each is the one that Red Hat's images read.
    for (key, names) in [
        ("username", ["POSTGRES_USER", "POSTGRESQL_USER"]),
        ("password", ["POSTGRES_PASSWORD", "POSTGRESQL_PASSWORD"]),
        ("database", ["POSTGRES_DB", "POSTGRESQL_DATABASE"]),
    ] {
        env.extend(names.map(|name| secret_variable(name, &secret, key)));
    }
    let args = Some(&spec.postgres_extra_args).filter(|args| !args.is_empty());
    let probe = r#"exec pg_isready --host=127.0.0.1 --username="$POSTGRES_USER" --dbname=postgres"#;
    let container = Container {
        asked: json!({"name": CONTAINER, "image": layout.image, "args": args, "resources": spec.postgres_resource_requirements}),
        own: json!({
            "command": ["/bin/sh", "-c", START, "sh"],
            "env": env,
            "ports": [{"name": "postgres", "containerPort": login.port}],
            "readinessProbe": {"exec": {"command": ["/bin/sh", "-c", probe]}, "timeoutSeconds": 5},
        }),
    };
    Server::new(
        site,
        COMPONENT,
        &spec.pod,
        container,
        volume(site, layout),
        login.inputs.clone(),
        live,
    )
}

/// The data lies where pulp-operator puts it: in the last two folders of its path.
fn volume(site: &Installation<'_>, layout: &Layout) -> Volume {
    // A StatefulSet that was taken over puts its own claim in place of a volume of the first name.
    let is_own = site.spec.database.pvc.is_empty();
    let name = if is_own { site.child("postgres") } else { "data".to_owned() };
    let mut volume = Volume::folder(&name, Some(&layout.claim), WHOLE_VOLUME).read_only();
    let parent = Path::new(&layout.path).parent();
    let folder = parent.and_then(Path::file_name).and_then(|name| name.to_str());
    volume.mounts.push(json!({"name": name, "mountPath": parent, "subPath": folder}));
    volume
}

/// The data directory of a live StatefulSet, and the claim that it is on, if it is on one.
pub(super) fn data_of(set: &Value) -> (&str, Option<String>) {
    let container = server::container(set, CONTAINER);
    let path = server::named(&container["env"], "PGDATA")["value"].as_str().unwrap_or_default();
    let mut mounts = container["volumeMounts"].as_array().into_iter().flatten();
    let holds_data = |mount: &&Value| {
        mount["mountPath"].as_str().is_some_and(|at| Path::new(path).starts_with(at))
    };
    let name = mounts.find(holds_data).and_then(|mount| mount["name"].as_str()).unwrap_or_default();
    let mut templates = set["spec"]["volumeClaimTemplates"].as_array().into_iter().flatten();
    let claim = if templates.any(|it| it["metadata"]["name"] == name) {
        set["metadata"]["name"].as_str().map(|set| format!("{name}-{set}-0"))
    } else {
        let volume = server::named(&set["spec"]["template"]["spec"]["volumes"], name);
        volume["persistentVolumeClaim"]["claimName"].as_str().map(str::to_owned)
    };
    (path.trim_end_matches('/'), claim)
}
