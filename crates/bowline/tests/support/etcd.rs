//! Where etcd keeps each kind. A fixture is put straight there, as an upgrade finds it.
//!
//! Through the API its objects would get new UIDs, generations and creation times. Stored digests cover
//! those, so Bowline would rightly write them anew, and a changed format would go unnoticed.

use serde_json::Value;

use super::fixture::text;

/// A kind, and the folder that etcd keeps it in.
pub struct Kind {
    pub api_version: String,
    pub name: String,
    pub is_namespaced: bool,
    /// The schema of a custom kind's status.
    pub status: Value,
    folder: String,
}

const BUILT_IN: [(&str, &str, &str); 17] = [
    ("v1", "Secret", "secrets"),
    ("v1", "ConfigMap", "configmaps"),
    ("v1", "ServiceAccount", "serviceaccounts"),
    ("v1", "Service", "services/specs"),
    ("networking.k8s.io/v1", "Ingress", "ingress"),
    ("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets"),
    ("v1", "PersistentVolumeClaim", "persistentvolumeclaims"),
    ("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers"),
    ("coordination.k8s.io/v1", "Lease", "leases"),
    ("batch/v1", "Job", "jobs"),
    ("batch/v1", "CronJob", "cronjobs"),
    ("apps/v1", "Deployment", "deployments"),
    ("apps/v1", "StatefulSet", "statefulsets"),
    ("apps/v1", "DaemonSet", "daemonsets"),
    ("apps/v1", "ReplicaSet", "replicasets"),
    ("apps/v1", "ControllerRevision", "controllerrevisions"),
    ("v1", "Pod", "pods"),
];

pub fn is_built_in(kind: &str) -> bool {
    kind == "Namespace" || BUILT_IN.iter().any(|(_, name, _)| *name == kind)
}

/// The kinds that a fixture may hold.
pub async fn kinds() -> Vec<Kind> {
    let crds = bowline_testkit::Program::new(super::binary());
    let crds = crds.args(["crds", "--modules=all", "--output=json"]).output().await;
    let crds: Value = crds.into_result().unwrap().parse().unwrap();
    let specs = crds["items"].as_array().unwrap().iter().map(|crd| &crd["spec"]);
    let custom = specs.map(|spec| {
        let (group, names) = (text(&spec["group"]), &spec["names"]);
        Kind {
            api_version: format!("{group}/{}", text(&spec["versions"][0]["name"])),
            name: text(&names["kind"]).to_owned(),
            is_namespaced: spec["scope"] == "Namespaced",
            status: spec["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["status"]
                .clone(),
            folder: format!("{group}/{}", text(&names["plural"])),
        }
    });
    let built_in = BUILT_IN.map(|(api_version, name, folder)| Kind {
        api_version: api_version.to_owned(),
        name: name.to_owned(),
        is_namespaced: true,
        status: Value::Null,
        folder: folder.to_owned(),
    });
    custom.chain(built_in).collect()
}

pub fn key(kinds: &[Kind], object: &Value) -> String {
    if object["kind"] == "Namespace" {
        return format!("/registry/namespaces/{}", path(object));
    }
    let kind = kinds.iter().find(|kind| object["kind"] == kind.name);
    let folder = &kind.unwrap_or_else(|| panic!("{} has no CRD", object["kind"])).folder;
    format!("/registry/{folder}/{}", path(object))
}

/// `namespace/name`, or only the name of an object that has no namespace.
pub fn path(object: &Value) -> String {
    let parts = ["namespace", "name"].map(|key| object["metadata"][key].as_str());
    parts.into_iter().flatten().collect::<Vec<_>>().join("/")
}
