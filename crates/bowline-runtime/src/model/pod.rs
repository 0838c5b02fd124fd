//! How a Pod consumes Secrets and ConfigMaps, and whose Pod it is.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{
    EnvFromSource, EnvVar, KeyToPath, Pod, PodSpec, Volume, VolumeMount,
};
use kube::api::ObjectMeta;

use super::workload::WorkloadKind;
pub use super::{pod_summary::Summary, rollout::Rollout};

/// Reads a Pod's JSON. Its decoder is large, and each crate that named the type would compile its own.
#[inline(never)]
pub fn decode(json: &str) -> Option<Pod> {
    super::json::decode(json).ok()
}

/// Like [`decode`], for a Pod's or a template's `spec`.
pub fn decode_spec(spec: &serde_json::Value) -> Option<PodSpec> {
    decode(&format!(r#"{{"spec":{spec}}}"#))?.spec
}

/// The kinds that a Pod takes values from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum InputKind {
    /// A Secret.
    Secret,
    /// A ConfigMap.
    ConfigMap,
}

/// One use of a Secret or ConfigMap by a Pod.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Input {
    /// Whether it is a Secret or a ConfigMap.
    pub kind: InputKind,
    /// Its name, in the Pod's namespace.
    pub name: String,
    /// The keys that are used; `None` means all.
    pub keys: Option<BTreeSet<String>>,
    /// Whether the Pod starts without it.
    pub optional: bool,
    /// Whether it is a volume. A kubelet fills those before it pulls images, and variables afterwards.
    pub mounted: bool,
    /// Whether a running Pod gets new values, as it does in a volume that is mounted whole.
    /// Variables and `subPath` mounts keep what they started with, and an init container reads once.
    pub refreshed: bool,
}

/// Everything that the containers of `pod` consume through variables and mounted volumes.
pub fn inputs(pod: &PodSpec) -> BTreeSet<Input> {
    // A sidecar is an init container that goes on running.
    let inits = pod.init_containers.iter().flatten();
    let inits = inits.map(|it| (it, it.restart_policy.as_deref() == Some("Always")));
    let regular = pod.containers.iter().map(|it| (it, true)).chain(inits);
    let regular = regular.map(|(it, runs_on)| (&it.env, &it.env_from, &it.volume_mounts, runs_on));
    let ephemeral = pod.ephemeral_containers.iter().flatten();
    let ephemeral = ephemeral.map(|it| (&it.env, &it.env_from, &it.volume_mounts, true));

    let mut inputs = BTreeSet::new();
    for (env, env_from, mounts, runs_on) in regular.chain(ephemeral) {
        inputs.extend(env.iter().flatten().filter_map(from_variable));
        inputs.extend(env_from.iter().flatten().filter_map(from_all_variables));
        for mount in mounts.iter().flatten() {
            let volumes = pod.volumes.iter().flatten().filter(|volume| volume.name == mount.name);
            inputs.extend(volumes.flat_map(|volume| from_volume(volume, mount, runs_on)));
        }
    }
    inputs
}

/// The kind and name of what controls a Pod. For a workload's ReplicaSet, that is the workload.
pub fn controller(pod: &ObjectMeta) -> Option<(&str, &str)> {
    let mut owners = pod.owner_references.iter().flatten();
    let owner = owners.find(|owner| owner.controller == Some(true))?;
    let workload = WorkloadKind::of_pod(pod).map(|(kind, name)| (kind.name, name));
    Some(workload.unwrap_or((&owner.kind, &owner.name)))
}

/// Whether a Pod's containers have stopped for good. A terminating Pod has not ended yet.
pub fn has_ended(pod: &Pod) -> bool {
    let phase = pod.status.as_ref().and_then(|status| status.phase.as_deref());
    matches!(phase, Some("Succeeded" | "Failed"))
}

impl Input {
    fn new(kind: InputKind, name: &str, optional: Option<bool>) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            keys: None,
            optional: optional == Some(true),
            mounted: false,
            refreshed: false,
        }
    }
}

fn from_variable(variable: &EnvVar) -> Option<Input> {
    let from = variable.value_from.as_ref()?;
    let (input, key) = match (&from.secret_key_ref, &from.config_map_key_ref) {
        (Some(to), _) => (Input::new(InputKind::Secret, &to.name, to.optional), &to.key),
        (_, Some(to)) => (Input::new(InputKind::ConfigMap, &to.name, to.optional), &to.key),
        _ => return None,
    };
    Some(Input { keys: Some(BTreeSet::from([key.clone()])), ..input })
}

fn from_all_variables(from: &EnvFromSource) -> Option<Input> {
    let secret =
        from.secret_ref.as_ref().map(|to| Input::new(InputKind::Secret, &to.name, to.optional));
    secret.or_else(|| {
        from.config_map_ref
            .as_ref()
            .map(|to| Input::new(InputKind::ConfigMap, &to.name, to.optional))
    })
}

fn from_volume(volume: &Volume, mount: &VolumeMount, runs_on: bool) -> Vec<Input> {
    let whole = [&mount.sub_path, &mount.sub_path_expr]
        .iter()
        .all(|path| path.as_ref().is_none_or(String::is_empty));
    let mut inputs = Vec::new();
    let mut add = |kind, name: &str, optional, items: &Option<Vec<KeyToPath>>| {
        let keys: BTreeSet<String> = items.iter().flatten().map(|item| item.key.clone()).collect();
        let keys = (!keys.is_empty()).then_some(keys);
        inputs.push(Input {
            keys,
            mounted: true,
            refreshed: whole && runs_on,
            ..Input::new(kind, name, optional)
        });
    };
    if let Some(from) = &volume.secret {
        add(
            InputKind::Secret,
            from.secret_name.as_deref().unwrap_or_default(),
            from.optional,
            &from.items,
        );
    }
    if let Some(from) = &volume.config_map {
        add(InputKind::ConfigMap, &from.name, from.optional, &from.items);
    }
    for source in volume.projected.iter().flat_map(|projected| projected.sources.iter().flatten()) {
        if let Some(from) = &source.secret {
            add(InputKind::Secret, &from.name, from.optional, &from.items);
        }
        if let Some(from) = &source.config_map {
            add(InputKind::ConfigMap, &from.name, from.optional, &from.items);
        }
    }
    inputs
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_replica_set_is_a_deployments_only_if_its_name_ends_in_the_hash() {
        let of = |kind: &str, labels| {
            let owner = json!({"apiVersion": "apps/v1", "kind": kind, "name": "web-5f", "uid": "1", "controller": true});
            let pod = serde_json::from_value(json!({"labels": labels, "ownerReferences": [owner]}))
                .unwrap();
            controller(&pod).map(|(kind, name)| format!("{kind} {name}")).unwrap()
        };
        assert_eq!(of("ReplicaSet", json!({"pod-template-hash": "5f"})), "Deployment web");
        assert_eq!(of("ReplicaSet", json!({})), "ReplicaSet web-5f");
        assert_eq!(of("Job", json!({"pod-template-hash": "5f"})), "Job web-5f");
    }

    #[test]
    fn what_an_init_container_read_is_not_refreshed_unless_it_is_a_sidecar() {
        for (policy, refreshed) in [(None, false), (Some("Always"), true)] {
            let mounts = json!([{"name": "a", "mountPath": "/a"}]);
            let pod = json!({
                "initContainers": [{"name": "init", "restartPolicy": policy, "volumeMounts": mounts}],
                "volumes": [{"name": "a", "secret": {"secretName": "db"}}],
            });
            let found = inputs(&serde_json::from_value(pod).unwrap());
            assert_eq!(Vec::from_iter(found.iter().map(|it| it.refreshed)), [refreshed]);
        }
    }

    #[test]
    fn every_way_to_consume_a_value_is_found() {
        let pod = json!({
            "initContainers": [{"name": "init", "envFrom": [{"configMapRef": {"name": "all", "optional": true}}]}],
            "containers": [{
                "name": "app",
                "env": [{"name": "P", "valueFrom": {"secretKeyRef": {"name": "env", "key": "password"}}}],
                "volumeMounts": [{"name": "a", "mountPath": "/a"}, {"name": "b", "mountPath": "/b", "subPath": "x"}],
            }],
            "volumes": [
                {"name": "a", "projected": {"sources": [{"secret": {"name": "files", "items": [{"key": "k", "path": "p"}]}}]}},
                {"name": "b", "secret": {"secretName": "subpath"}},
                {"name": "unmounted", "secret": {"secretName": "unused"}},
            ],
        });
        let found: Vec<_> = inputs(&serde_json::from_value(pod).unwrap())
            .into_iter()
            .map(|input| {
                format!(
                    "{:?} {} {:?} {} {}",
                    input.kind, input.name, input.keys, input.optional, input.refreshed
                )
            })
            .collect();
        assert_eq!(
            found,
            [
                r#"Secret env Some({"password"}) false false"#,
                r#"Secret files Some({"k"}) false true"#,
                "Secret subpath None false false",
                "ConfigMap all None true false",
            ]
        );
    }
}
