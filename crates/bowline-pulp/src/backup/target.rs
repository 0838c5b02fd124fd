//! Bringing back what a restore's Pulp lacks in Kubernetes. What exists is left as it is.

use std::time::Duration;

use base64::{Engine, engine::general_purpose::STANDARD};
use bowline_runtime::{
    ChildrenExt, Cx, Halt, LookupExt, Object, Publication, Referrer, Result, Secret, Selector,
    marks, reason,
};
use k8s_openapi::api::core::v1::ConfigMap;
use serde_json::{Value, json};

use super::{
    bundle::{self, Bundle, Stored},
    decode,
    job::Owner,
    waiting,
};
use crate::{
    api::{Loose, Pulp},
    children::apply,
    database::{self, login},
    hold,
    installation::{Installation, Role, given, labels, overlay},
    keys::{self, ENCRYPTION_KEY, Key},
};

/// On an object that is still marked as the restore's child. It must not stay one: it would be pruned.
const MADE_BY: &str = "pulp_restore";

/// The spec for a Pulp that does not exist.
pub(super) fn spec(bundle: &Bundle, name: &str, keeps_replicas: bool) -> Value {
    let mut spec = bundle.spec.clone();
    for role in Role::ALL.into_iter().filter(|_| !keeps_replicas) {
        if let Some(count) = spec.pointer_mut(&format!("/{}/replicas", role.name())) {
            *count = count.as_u64().map_or(1, |count| count.min(1)).into();
        }
    }
    // Under a new name it gets keys of its own, so that the two can part ways.
    if let Some(fields) = spec.as_object_mut().filter(|_| name != bundle.name) {
        fields.retain(|field, _| Key::ALL.iter().all(|key| key.field() != field));
    }
    spec
}

/// Halts if the backup's files have no place, or if another Pulp uses what would be replaced.
pub(super) async fn check<P: Object>(
    cx: &Cx,
    restore: &impl Referrer,
    site: &Installation<'_>,
    bundle: &Bundle,
    is_new: bool,
) -> Result<()> {
    if bundle.has_files != site.volume_claim().is_some() {
        let [was, is] = if bundle.has_files {
            ["on a volume", "in a bucket"]
        } else {
            ["in a bucket", "on a volume"]
        };
        let fix = format!(
            "the files were {was}, and Pulp {} keeps its own {is}; give it the same kind of storage",
            site.name
        );
        return Err(Halt::invalid("spec.deployment_name", fix));
    }
    let places = |site: &Installation<'_>| -> Vec<String> {
        let spec = site.spec;
        // A restore writes to neither, but a copy would delete the other's files and take its requests.
        let hosts = [("ingress", &spec.ingress_host), ("route", &spec.route_host)];
        let host = hosts.into_iter().find(|(way, _)| is_new && spec.is_exposed_by(way));
        let bucket = spec.bucket_secret().filter(|_| is_new);
        let secrets = given(&spec.database.external_db_secret).into_iter().chain(bucket);
        let claims = site.volume_claim().into_iter().chain(site.database_claim());
        secrets
            .map(|it| format!("Secret {it}"))
            .chain(claims.map(|it| format!("PersistentVolumeClaim {it}")))
            .chain(host.map(|(_, host)| format!("the host {host}")))
            .collect()
    };
    for other in cx.list::<Loose<P>>(restore, &Selector::default()).await? {
        let Ok(other) = decode::<Pulp>(&json!(other), "a Pulp") else { continue };
        let other = Installation::of(&other);
        let shared = places(&other).into_iter().find(|it| places(site).contains(it));
        if let Some(shared) = shared.filter(|_| other.name != site.name) {
            let message = format!(
                "Pulp {} uses {shared} too; first create Pulp {} with a database, storage and host of its own",
                other.name, site.name
            );
            return Err(Halt::stalled(reason::IN_USE, message));
        }
    }
    Ok(())
}

/// Makes the Secrets and ConfigMaps that `site` names, the cluster lacks and the backup has.
pub(super) async fn provide_inputs(
    cx: &Cx,
    restore: &impl Referrer,
    owner: &Owner<'_>,
    site: &Installation<'_>,
    bundle: &Bundle,
) -> Result<()> {
    let earlier = bundle.pulp()?;
    let earlier = Installation::of(&earlier);
    let made_by = labels([(MADE_BY, owner.uid)]);
    // The encryption key comes first, since a Pulp takes the others as a sign that it was lost.
    let mut names = Vec::from(Key::ALL.map(|key| (key.secret(site), key.secret(&earlier), true)));
    let is_managed = site.spec.has_own_database();
    if is_managed && earlier.spec.has_own_database() {
        names.push((site.database_secret(), earlier.database_secret(), true));
    }
    names.extend(bundle::secrets(site).into_iter().map(|name| (name.clone(), name, false)));
    for (name, was, is_generated) in names {
        let stored = bundle.secrets.get(&was);
        if let (Some(stored), None) = (stored, cx.metadata::<Secret>(restore, &name)?) {
            let mut data = stored.data();
            if is_managed && name == site.database_secret() {
                data.insert(login::HOST, database::host(site));
            }
            let own = if is_generated { site.labels() } else { Default::default() };
            let publication =
                Publication::new(&name).of_type(&stored.type_).permanent().without_lineage();
            cx.publish_as(&publication.labels(overlay(&own, made_by.clone())), data).await?;
        }
        let_go::<Secret>(cx, restore, &name).await?;
    }
    for name in bundle::config_maps(site) {
        let stored = bundle.config_maps.get(&name);
        if let (Some(stored), None) = (stored, cx.metadata::<ConfigMap>(restore, &name)?) {
            let mut manifest = config_map(stored);
            manifest["metadata"] = json!({"name": name, "labels": made_by});
            return create::<ConfigMap>(cx, manifest).await;
        }
        let_go::<ConfigMap>(cx, restore, &name).await?;
    }
    Ok(())
}

fn config_map(stored: &Stored) -> Value {
    let mut manifest = json!({});
    for (key, bytes) in &stored.data {
        match str::from_utf8(&bytes.0) {
            Ok(text) => manifest["data"][key] = text.into(),
            Err(_) => manifest["binaryData"][key] = json!(bytes),
        }
    }
    manifest
}

/// Makes the Pulp, held from its first moment.
pub(super) async fn create_pulp<P: Object>(
    cx: &Cx,
    owner: &Owner<'_>,
    name: &str,
    spec: &Value,
) -> Result<()> {
    let metadata = json!({"name": name, "labels": {MADE_BY: owner.uid}, "annotations": {hold::ANNOTATION: owner.name}});
    create::<Loose<P>>(cx, json!({"metadata": metadata, "spec": spec})).await
}

/// Makes an object that outlives the restore. That would hold for every later child of this run too,
/// so it always halts, and the next run goes on.
async fn create<K: Object + serde::Serialize>(cx: &Cx, manifest: Value) -> Result<()> {
    cx.orphan_children();
    apply::<K>(cx, manifest).await?;
    cx.wake_after(Duration::ZERO);
    Err(waiting("making the Pulp and what it names"))
}

/// Leaves an object that a restore has made to the user.
pub(super) async fn let_go<K: Object>(cx: &Cx, restore: &impl Referrer, name: &str) -> Result<()> {
    if cx.metadata::<K>(restore, name)?.is_some_and(|it| it.label(MADE_BY).is_some()) {
        let patch =
            json!({"metadata": {"labels": {MADE_BY: null}, "annotations": {marks::MANAGED: null}}});
        cx.patch(&cx.require::<K>(restore, name).await?, patch, "leave it to the user").await?;
    }
    Ok(())
}

/// Adds the backup's encryption key to the Pulp's. Both stay, so neither the restored data nor a copy of
/// the replaced becomes unreadable.
pub(super) async fn add_encryption_key(
    cx: &Cx,
    restore: &impl Referrer,
    site: &Installation<'_>,
    bundle: &Bundle,
) -> Result<()> {
    let earlier = Key::Encryption.secret(&Installation::of(&bundle.pulp()?));
    let stored = bundle.secrets.get(&earlier).map(Stored::data).unwrap_or_default();
    let secret: Secret = cx.require(restore, &Key::Encryption.secret(site)).await?;
    if let Some(file) = keys::with_keys_of(
        secret.text(ENCRYPTION_KEY)?,
        stored.text(ENCRYPTION_KEY).unwrap_or_default(),
    ) {
        let patch = json!({"data": {ENCRYPTION_KEY: STANDARD.encode(file)}});
        cx.patch(&secret, patch, "add the backup's encryption key").await?;
    }
    Ok(())
}
