//! What every pod needs before it can start: its ServiceAccount and its volume.

use bowline_runtime::{Cx, LookupExt, Referrer, Result};
use k8s_openapi::api::core::v1::{PersistentVolumeClaim, ServiceAccount};
use serde_json::json;

use super::{apply, pods};
use crate::installation::{Installation, given, overlay};

pub(crate) async fn ensure(cx: &Cx, pulp: &impl Referrer, site: &Installation<'_>) -> Result<()> {
    let spec = site.spec;
    if let Some(claim) = given(&spec.pvc) {
        let found = cx.metadata::<PersistentVolumeClaim>(pulp, claim)?;
        found.ok_or_else(|| cx.missing::<PersistentVolumeClaim>(pulp, claim))?;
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
