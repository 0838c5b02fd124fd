//! Uses of a Secret other than by a container.

use super::{
    items,
    kinds::{Id, Object, Role},
    pods, text,
};

/// What may use a Secret. Workloads come before their Pods.
pub(super) const USERS: [Role; 4] = [Role::Workload, Role::Job, Role::Pod, Role::Referrer];

/// The Secrets that it names, each with what for.
pub(super) fn secrets(object: &Object) -> Vec<(Id, &'static str)> {
    let template = object.workload().map(|workload| workload.template().clone());
    let pod = template.as_ref().unwrap_or(&object.json);
    let pulls = [&pod["spec"]["imagePullSecrets"], &object.json["imagePullSecrets"]];
    let pulls = pulls.into_iter().flat_map(items).map(|it| (&it["name"], "pulls images with it"));
    let certificates = items(&object.json["spec"]["tls"]).iter();
    let certificates = certificates.map(|it| (&it["secretName"], "serves TLS with it"));
    let named = pulls.chain(certificates).filter(|(name, _)| !text(name).is_empty());
    named
        .map(|(name, purpose)| (Id::new("Secret", object.namespace(), text(name)), purpose))
        .collect()
}

/// False for what has ended, and for a Job that its CronJob stands for.
pub(super) fn is_live(object: &Object) -> bool {
    match object.kind.role {
        Role::Pod => !pods::has_ended(object),
        Role::Job => {
            let mut conditions = items(&object.json["status"]["conditions"]).iter();
            object.controller().is_none_or(|owner| owner.kind != "CronJob")
                && !conditions.any(|it| {
                    ["Complete", "Failed"].contains(&text(&it["type"])) && it["status"] == "True"
                })
        }
        _ => true,
    }
}
