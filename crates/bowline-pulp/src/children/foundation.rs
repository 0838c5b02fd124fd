//! What every pod needs before it can start: its ServiceAccount, its volume and its CAs.

use bowline_runtime::{ChildrenExt, Cx, LookupExt, Referrer, Result};
use k8s_openapi::api::core::v1::{ConfigMap, PersistentVolumeClaim, ServiceAccount};
use serde_json::json;

use super::{apply, claims, pods, volumes};
use crate::installation::{Installation, given, labels, overlay};

pub(crate) async fn ensure(cx: &Cx, pulp: &impl Referrer, site: &Installation<'_>) -> Result<()> {
    let spec = site.spec;
    if let Some(claim) = given(&spec.pvc) {
        claims::require(cx, pulp, claim)?;
    } else if let Some(name) = site.volume_claim() {
        let claim = json!({
            "metadata": {"name": name, "labels": site.labels()},
            "spec": {
                "storageClassName": spec.file_storage_storage_class,
                "accessModes": [spec.file_storage_access_mode],
                "resources": {"requests": {"storage": spec.file_storage_size}},
            },
        });
        apply::<PersistentVolumeClaim>(cx, claim).await?;
    }
    let labels = overlay(&spec.sa_labels, site.labels());
    let account = json!({
        "metadata": {"name": site.name, "labels": labels, "annotations": spec.sa_annotations},
        // Inherited pod templates get them only from here.
        "imagePullSecrets": pods::pull_secrets(site),
    });
    apply::<ServiceAccount>(cx, account).await.map(drop)
}

/// Makes the ConfigMap that OpenShift fills with the cluster's CAs. Applying it again would empty it.
pub(crate) async fn ask_for_cluster_cas(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
) -> Result<()> {
    let name = volumes::injected_ca(site);
    if site.found.trusted_ca.as_ref().is_none_or(|[used, _]| *used != name) {
        return Ok(());
    }
    cx.keep::<ConfigMap>(&name);
    if cx.metadata::<ConfigMap>(pulp, &name)?.is_none() {
        let inject = labels([("config.openshift.io/inject-trusted-cabundle", "true")]);
        let metadata = json!({"name": name, "labels": overlay(&site.labels(), inject)});
        apply::<ConfigMap>(cx, json!({"metadata": metadata})).await?;
    }
    Ok(())
}
