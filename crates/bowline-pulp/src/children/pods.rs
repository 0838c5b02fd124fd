//! Pod templates. They run pulpcore's own commands, and none of the image's scripts.

use bowline_runtime::Result;
use k8s_openapi::api::core::v1::{EnvVar, PodTemplateSpec};
use serde_json::{Value, json};

use super::{nginx, typed};
use crate::{
    api::{JobContainer, Server},
    installation::{Installation, Labels, Role, given, or, overlay},
    keys::{self, Key},
    settings::{self, KEYS_FOLDER, Paths},
};

const SETTINGS_PATH: &str = "/etc/pulp/settings.py";
const NGINX_PATH: &str = "/etc/nginx/nginx.conf";
/// Django refuses to start without its folders, and a new volume is empty.
const PREPARE: &str = "mkdir -p /var/lib/pulp/media /var/lib/pulp/tmp";
const AWAIT_MIGRATIONS: &str = "until pulpcore-manager migrate --check; do sleep 5; done";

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
) -> Result<PodTemplateSpec> {
    let (spec, variables) = (site.spec, &site.pods(role).env_vars);
    // Pulp's status fails with the database, and no restart would mend that.
    let (status, livez) = (paths.api.clone() + "status/", paths.api.clone() + "livez/");
    let (command, init, ready, live) = match role {
        Role::Api => (
            serve(site, role, &spec.api),
            Some(&spec.api.init_container),
            Some(&status),
            Some(&livez),
        ),
        Role::Content => (
            serve(site, role, &spec.content),
            Some(&spec.content.init_container),
            Some(&paths.content),
            None,
        ),
        Role::Worker => (json!(["pulpcore-worker"]), Some(&spec.worker.init_container), None, None),
        Role::Web => {
            (json!(["nginx", "-c", NGINX_PATH, "-g", "daemon off;"]), None, Some(&status), None)
        }
    };

    let mut template = asked(site, role);
    let container = &mut template["spec"]["containers"][0];
    container["command"] = command;
    container["ports"] = json!(role.port().map(|port| [json!({"containerPort": port})]));
    for (field, path, failures) in [("readinessProbe", ready, 2), ("livenessProbe", live, 12)] {
        if let Some(path) = path.filter(|_| container[field].is_null()) {
            let get = json!({"path": path, "port": role.port()});
            container[field] =
                json!({"httpGet": get, "timeoutSeconds": 10, "failureThreshold": failures});
        }
    }
    if let Some(init) = init {
        container["env"] = environment(variables.iter());
        let mut init_container = helper(site, "init-container", init, AWAIT_MIGRATIONS);
        init_container["env"] = environment(variables.iter().chain(&init.env_vars));
        template["spec"]["initContainers"] = json!([init_container]);
    }
    complete(site, template, &volumes(site, role))
}

/// A Job runs where the workers may, with their files.
pub(super) fn of_job(
    site: &Installation<'_>,
    labels: &Labels,
    name: &str,
    options: &JobContainer,
    script: &str,
) -> Result<PodTemplateSpec> {
    let worker = site.pods(Role::Worker);
    let template = json!({
        "metadata": {"labels": labels},
        "spec": {
            "restartPolicy": "Never",
            "nodeSelector": worker.node_selector,
            "tolerations": worker.tolerations,
            "affinity": job_affinity(site),
            "containers": [helper(site, name, options, script)],
        },
    });
    complete(site, template, &volumes(site, Role::Worker))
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
        format!("--bind={address}:{}", role.port().unwrap_or_default()),
        format!("--workers={}", or(server.gunicorn_workers, 2)),
        format!("--timeout={}", or(server.gunicorn_timeout, 90)),
        "--access-logfile=-".to_owned(),
    ];
    let format = given(&server.gunicorn_access_logformat);
    command.extend(format.map(|format| format!("--access-logformat={format}")));
    command.into()
}

fn helper(site: &Installation<'_>, name: &str, options: &JobContainer, script: &str) -> Value {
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

/// A volume, and where its keys are mounted. No key stands for the whole volume.
struct Volume {
    source: Value,
    mounts: Vec<(Option<&'static str>, String)>,
}

fn volumes(site: &Installation<'_>, role: Role) -> Vec<Volume> {
    if role == Role::Web {
        let source = json!({"name": "nginx", "configMap": {"name": site.nginx_config_map(), "items": items(&[nginx::FILE])}});
        return vec![Volume { source, mounts: vec![(Some(nginx::FILE), NGINX_PATH.to_owned())] }];
    }
    let secret = |name: &str, secret: String, folder: &str, keys: &[&'static str]| Volume {
        source: json!({"name": name, "secret": {"secretName": secret, "items": items(keys)}}),
        mounts: keys.iter().map(|key| (Some(*key), format!("{folder}/{key}"))).collect(),
    };
    let storage = match site.volume_claim() {
        Some(claim) => {
            json!({"name": "file-storage", "persistentVolumeClaim": {"claimName": claim}})
        }
        None => json!({"name": "scratch", "emptyDir": {}}),
    };
    let mut volumes = vec![
        Volume { source: storage, mounts: vec![(None, "/var/lib/pulp".to_owned())] },
        secret("settings", site.settings_secret(), "/etc/pulp", &[settings::FILE]),
        secret(
            "encryption-key",
            Key::Encryption.secret(site),
            KEYS_FOLDER,
            &[keys::ENCRYPTION_KEY],
        ),
    ];
    if role == Role::Api {
        let pair = [keys::PRIVATE_KEY, keys::PUBLIC_KEY];
        volumes.push(secret("token-keys", Key::Token.secret(site), KEYS_FOLDER, &pair));
    }
    volumes
}

fn items(keys: &[&str]) -> Value {
    keys.iter().map(|key| json!({"key": key, "path": key})).collect()
}

/// Adds what all pods and containers share.
fn complete(
    site: &Installation<'_>,
    mut template: Value,
    volumes: &[Volume],
) -> Result<PodTemplateSpec> {
    let mounts = volumes.iter().flat_map(|volume| {
        volume.mounts.iter().map(|(key, path)| {
            json!({"name": volume.source["name"], "mountPath": path, "subPath": key, "readOnly": key.map(|_| true)})
        })
    });
    let mounts: Value = mounts.collect();
    let pod = &mut template["spec"];
    pod["serviceAccountName"] = site.name.into();
    pod["automountServiceAccountToken"] = false.into();
    // A Service named pulp-x would otherwise become the setting X_SERVICE_HOST, and many more.
    pod["enableServiceLinks"] = false.into();
    pod["imagePullSecrets"] = json!(pull_secrets(site));
    pod["securityContext"] =
        json!({"runAsUser": 700, "fsGroup": 700, "fsGroupChangePolicy": "OnRootMismatch"});
    pod["volumes"] = volumes.iter().map(|volume| volume.source.clone()).collect();
    for list in ["containers", "initContainers"] {
        for container in pod[list].as_array_mut().into_iter().flatten() {
            container["imagePullPolicy"] = or(&*site.spec.image_pull_policy, "IfNotPresent").into();
            container["volumeMounts"] = mounts.clone();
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
