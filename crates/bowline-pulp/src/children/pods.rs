//! Pod templates. They run pulpcore's own commands, and none of the image's scripts.

use bowline_runtime::Result;
use k8s_openapi::api::core::v1::{EnvVar, EnvVarSource, PodTemplateSpec, SecretKeySelector};
use serde_json::{Value, json};

use super::{
    telemetry, typed,
    volumes::{self, FILES, GNUPG, NGINX_PATH, SETTINGS_PATH, Volume},
};
use crate::{
    api::{JobContainer, Server},
    installation::{Installation, Labels, Role, given, or, overlay},
    settings::Paths,
};

/// The user in Pulp's images, who owns its files.
pub(crate) const PULP_USER: u32 = 700;
/// The user in the images of PostgreSQL and Redis.
pub(crate) const SERVER_USER: u32 = 999;
pub(super) const IMPORT_KEY: &str = include_str!("../scripts/import_key.sh");
/// Django refuses to start without its folders, and a new volume is empty.
const PREPARE: &str = "mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp";
const AWAIT_MIGRATIONS: &str = "until pulpcore-manager migrate --check; do sleep 5; done";

/// How the API is seen to be alive. Pulp's status fails with the database, and no restart would mend that.
#[derive(Clone, Copy)]
pub(super) enum Liveness {
    /// Every release of pulpcore answers there, and gunicorn itself replaces a process that hangs.
    Port,
    /// Older releases lack this path.
    Livez,
}

pub(super) fn livez(paths: &Paths) -> String {
    paths.api.clone() + "livez/"
}

/// Only what the spec says of a part's pods.
pub(crate) fn as_asked(site: &Installation<'_>, role: Role) -> Result<PodTemplateSpec> {
    typed(asked(site, role))
}

fn asked(site: &Installation<'_>, role: Role) -> Value {
    let pods = site.pods(role);
    json!({
        "metadata": {"labels": overlay(&pods.pod_labels, site.selector(role))},
        "spec": {
            "nodeSelector": pods.node_selector,
            "tolerations": pods.tolerations,
            "affinity": pods.affinity,
            "topologySpreadConstraints": pods.topology_spread_constraints,
            "containers": [{
                "name": role.name(),
                "image": site.image(role),
                "env": pods.env_vars,
                "resources": pods.resource_requirements,
                "readinessProbe": pods.readiness_probe,
                "livenessProbe": pods.liveness_probe,
            }],
        },
    })
}

pub(super) fn of_role(
    site: &Installation<'_>,
    role: Role,
    paths: &Paths,
    liveness: Liveness,
) -> Result<PodTemplateSpec> {
    let (spec, port, status) = (site.spec, site.port(role), paths.api.clone() + "status/");
    let (command, init, ready) = match role {
        Role::Api => (serve(site, role, &spec.api), Some(&spec.api.init_container), Some(&status)),
        Role::Content => (
            serve(site, role, &spec.content),
            Some(&spec.content.init_container),
            Some(&paths.content),
        ),
        Role::Worker => (json!(["pulpcore-worker"]), Some(&spec.worker.init_container), None),
        Role::Web => (json!(["nginx", "-c", NGINX_PATH, "-g", "daemon off;"]), None, Some(&status)),
    };
    let scheme = site.serves_tls(role).then_some("HTTPS");
    let get = |path: &String| json!({"httpGet": {"path": path, "port": port, "scheme": scheme}});
    let live = (role == Role::Api).then(|| match liveness {
        Liveness::Port => json!({"tcpSocket": {"port": port}}),
        Liveness::Livez => get(&livez(paths)),
    });

    let mut template = asked(site, role);
    let container = &mut template["spec"]["containers"][0];
    container["command"] = command;
    container["ports"] = json!(port.map(|port| [json!({"containerPort": port})]));
    for (field, probe, failures) in
        [("readinessProbe", ready.map(get), 2), ("livenessProbe", live, 12)]
    {
        if let Some(mut probe) = probe.filter(|_| container[field].is_null()) {
            (probe["timeoutSeconds"], probe["failureThreshold"]) = (10.into(), failures.into());
            container[field] = probe;
        }
    }
    if let Some(init) = init {
        let own = own_variables(site, role);
        let variables = || own.iter().chain(&site.pods(role).env_vars);
        container["env"] = environment(variables());
        let mut inits = vec![helper(site, "init-container", init, AWAIT_MIGRATIONS)];
        inits[0]["env"] = environment(variables().chain(&init.env_vars));
        if site.found.signs(role) {
            let image = spec.signing_job.container.image.clone();
            let resource_requirements = init.resource_requirements.clone();
            let options = JobContainer { image, resource_requirements, env_vars: own };
            inits.push(helper(site, "gpg-config", &options, IMPORT_KEY));
        }
        template["spec"]["initContainers"] = inits.into();
    }
    let mut volumes = volumes::of_role(site, role);
    if role == Role::Api && spec.telemetry.enabled {
        let (collector, config) = telemetry::collector(site);
        template["spec"]["containers"] = json!([template["spec"]["containers"][0], collector]);
        volumes.push(config);
    }
    complete(site, template, &volumes, PULP_USER)
}

/// The variables that the optional fields give a part.
pub(super) fn own_variables(site: &Installation<'_>, role: Role) -> Vec<EnvVar> {
    let mut all = Vec::new();
    all.extend(site.found.ldap_ca(role).map(|path| ("LDAPTLS_CACERT", path)));
    if site.found.signs(role) {
        all.extend([("HOME", FILES), ("GNUPGHOME", GNUPG)]);
    }
    if role == Role::Api && site.spec.telemetry.enabled {
        all.extend(telemetry::variables(site));
    }
    all.into_iter().map(|(name, value)| variable(name, value)).collect()
}

pub(crate) fn variable(name: &str, value: &str) -> EnvVar {
    EnvVar { name: name.to_owned(), value: Some(value.to_owned()), ..EnvVar::default() }
}

/// A variable with the value of a Secret's key.
pub(crate) fn secret_variable(name: &str, secret: &str, key: &str) -> EnvVar {
    let key = SecretKeySelector { name: secret.to_owned(), key: key.to_owned(), optional: None };
    let from = EnvVarSource { secret_key_ref: Some(key), ..EnvVarSource::default() };
    EnvVar { name: name.to_owned(), value_from: Some(from), ..EnvVar::default() }
}

/// The pod of a Job, which runs where the workers may.
pub(crate) fn of_job(site: &Installation<'_>, labels: &Labels, container: Value) -> Value {
    let worker = site.pods(Role::Worker);
    json!({
        "metadata": {"labels": labels},
        "spec": {
            "restartPolicy": "Never",
            "nodeSelector": worker.node_selector,
            "tolerations": worker.tolerations,
            "affinity": job_affinity(site),
            "containers": [container],
        },
    })
}

/// A volume that one node holds cannot be mounted on another. That makes only a preference, since
/// the first Job runs before any worker.
fn job_affinity(site: &Installation<'_>) -> Option<Value> {
    let worker = site.pods(Role::Worker).affinity.as_ref();
    let nodes = worker.and_then(|all| all.node_affinity.as_ref());
    let is_shared =
        site.spec.pvc.is_empty() && site.spec.file_storage_access_mode == "ReadWriteMany";
    let pods = (site.volume_claim().is_some() && !is_shared).then(|| {
        json!({"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "podAffinityTerm": {
            "labelSelector": {"matchLabels": site.selector(Role::Worker)},
            "topologyKey": "kubernetes.io/hostname",
        }}]})
    });
    (nodes.is_some() || pods.is_some()).then(|| json!({"nodeAffinity": nodes, "podAffinity": pods}))
}

pub(super) fn pull_secrets(site: &Installation<'_>) -> Option<Vec<Value>> {
    let names = &site.spec.image_pull_secrets;
    (!names.is_empty()).then(|| names.iter().map(|name| json!({"name": name})).collect())
}

fn serve(site: &Installation<'_>, role: Role, server: &Server) -> Value {
    let address = if site.spec.ipv6_disabled { "0.0.0.0" } else { "[::]" };
    let mut command = vec![
        format!("pulpcore-{}", role.name()),
        format!("--bind={address}:{}", site.port(role).unwrap_or_default()),
        format!("--workers={}", or(server.gunicorn_workers, 2)),
        format!("--timeout={}", or(server.gunicorn_timeout, 90)),
        "--access-logfile=-".to_owned(),
    ];
    let format = given(&server.gunicorn_access_logformat);
    command.extend(format.map(|format| format!("--access-logformat={format}")));
    command.into()
}

pub(super) fn helper(
    site: &Installation<'_>,
    name: &str,
    options: &JobContainer,
    script: &str,
) -> Value {
    json!({
        "name": name,
        "image": or(options.image.clone(), site.image(Role::Api)),
        "command": ["/bin/sh", "-c", format!("{PREPARE} && {script}")],
        "env": environment(options.env_vars.iter()),
        "resources": options.resource_requirements,
    })
}

/// The last variable of a name wins, since the API server takes no two.
fn environment<'a>(variables: impl Iterator<Item = &'a EnvVar>) -> Value {
    let mut all = vec![json!({"name": "PULP_SETTINGS", "value": SETTINGS_PATH})];
    for variable in variables {
        all.retain(|earlier| earlier["name"] != variable.name);
        all.push(json!(variable));
    }
    all.into()
}

/// Adds what all pods and containers share. A container without mounts of its own gets all volumes.
pub(crate) fn complete(
    site: &Installation<'_>,
    mut template: Value,
    volumes: &[Volume],
    user: u32,
) -> Result<PodTemplateSpec> {
    let mounts: Value = volumes.iter().flat_map(|volume| volume.mounts.clone()).collect();
    let pod = &mut template["spec"];
    pod["serviceAccountName"] = site.name.into();
    pod["automountServiceAccountToken"] = false.into();
    // A Service named pulp-x would otherwise become the setting X_SERVICE_HOST, and many more.
    pod["enableServiceLinks"] = false.into();
    pod["imagePullSecrets"] = json!(pull_secrets(site));
    let id = (!site.found.cluster_picks_users).then_some(user);
    let group = id.filter(|id| *id != PULP_USER);
    pod["securityContext"] = json!({"runAsUser": id, "runAsGroup": group, "fsGroup": id, "fsGroupChangePolicy": "OnRootMismatch"});
    pod["volumes"] = volumes.iter().map(|volume| volume.source.clone()).collect();
    for list in ["containers", "initContainers"] {
        for container in pod[list].as_array_mut().into_iter().flatten() {
            container["imagePullPolicy"] = or(&*site.spec.image_pull_policy, "IfNotPresent").into();
            if container["volumeMounts"].is_null() {
                container["volumeMounts"] = mounts.clone();
            }
            container["securityContext"] = json!({
                "runAsNonRoot": true,
                "allowPrivilegeEscalation": false,
                "capabilities": {"drop": ["ALL"]},
                "seccompProfile": {"type": "RuntimeDefault"},
            });
        }
    }
    typed(template)
}
