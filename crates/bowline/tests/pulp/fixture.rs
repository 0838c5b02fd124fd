//! An installation named `pulp`, and ways to look at it.

use std::collections::BTreeSet;

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};

use crate::support::{self, Bowline};

pub(crate) const CORE: [&str; 3] = ["pulp-api", "pulp-content", "pulp-worker"];

pub(crate) const PARTS: [&str; 3] = ["api", "content", "worker"];

pub(crate) struct Site {
    pub(crate) world: World,
    pub(crate) bowline: Bowline,
    _kubelet: Kubelet,
}

impl Site {
    /// Bowline and a kubelet, in a namespace that has the Secrets that [`manifest`] names.
    pub(crate) async fn start(modules: &str) -> Self {
        let world = support::world(modules).await;
        create_secrets(&world).await;
        Self::on(&world, Kubelet::start(&world).await, modules).await
    }

    pub(crate) async fn on(world: &World, kubelet: Kubelet, modules: &str) -> Self {
        Self::with(world, kubelet, Bowline::start(world, modules).await)
    }

    pub(crate) fn with(world: &World, kubelet: Kubelet, bowline: Bowline) -> Self {
        Self { world: world.clone(), bowline, _kubelet: kubelet }
    }

    /// A ready installation of [`manifest`].
    pub(crate) async fn installed(modules: &str, spec: Value) -> Self {
        let site = Self::start(modules).await;
        site.world.apply(manifest(spec)).await;
        site.until_revisions([1, 1, 1]).await;
        site
    }

    pub(crate) async fn edit(&self, spec: Value) {
        self.world.patch("Pulp", "pulp", json!({"spec": spec})).await;
    }

    /// Deletes a Pulp, and waits until its pods have gone.
    pub(crate) async fn delete_pulp(&self, name: &str) {
        self.world.delete("Pulp", name).await;
        self.world.until_gone("Pulp", name).await;
        for kind in ["Deployment", "StatefulSet", "Service", "Job", "Pod"] {
            let are_gone = async || {
                self.world.list_labelled(kind, &format!("pulp_cr={name}")).await.is_empty()
            };
            self.world.until("the Pulp's children are gone", are_gone).await;
        }
        self.world.until_gone("Secret", &format!("{name}-server")).await;
    }

    /// The UIDs of the pods of some parts, which a restart changes.
    pub(crate) async fn pods(&self, components: &str) -> BTreeSet<String> {
        let pods = self
            .world
            .list_labelled("Pod", &format!("app.kubernetes.io/component in ({components})"))
            .await;
        pods.iter().map(|pod| pod["metadata"]["uid"].to_string()).collect()
    }

    pub(crate) async fn object(&self, kind: &str, name: &str) -> Value {
        self.world.get(kind, name).await.unwrap_or_else(|| panic!("there is no {kind} {name}"))
    }

    pub(crate) async fn settings(&self) -> String {
        self.world.get_secret("pulp-server").await.unwrap().text("settings.py").to_owned()
    }

    pub(crate) async fn until_settings(&self, text: &str) {
        self.world.until_secret("pulp-server", |it| it.text("settings.py").contains(text)).await;
    }

    pub(crate) async fn until_reason(&self, reason: &str) -> String {
        self.world.until_reason("Pulp", "pulp", reason).await
    }

    /// Waits until `Ready` has a message with this text, and returns its reason.
    pub(crate) async fn until_message(&self, text: &str) -> String {
        let says = |pulp: &Value| condition(pulp, "Ready")["message"].to_string().contains(text);
        let pulp = self.world.until_object("Pulp", "pulp", says).await;
        condition(&pulp, "Ready")["reason"].as_str().unwrap().to_owned()
    }

    /// How many pod templates api, content and worker have had.
    pub(crate) async fn revisions(&self) -> [u32; 3] {
        let mut revisions = [0; 3];
        for (revision, name) in revisions.iter_mut().zip(CORE) {
            let deployment = self.world.get("Deployment", name).await.unwrap_or_default();
            let text =
                deployment["metadata"]["annotations"]["deployment.kubernetes.io/revision"].as_str();
            *revision = text.map_or(0, |text| text.parse().unwrap());
        }
        revisions
    }

    /// Waits until all is ready at these revisions, and checks that no further roll-out follows.
    pub(crate) async fn until_revisions(&self, expected: [u32; 3]) -> Value {
        let reached = async || {
            let now = self.revisions().await;
            let is_there = now.iter().zip(expected).all(|(now, expected)| *now >= expected);
            if is_there { Ok(()) } else { Err(format!("{now:?}")) }
        };
        self.world.until(&format!("the revisions are {expected:?}"), reached).await;
        self.bowline.settled().await;
        let pulp = self.world.until_ready("Pulp", "pulp").await;
        self.bowline.settled().await;
        assert_eq!(self.revisions().await, expected);
        pulp
    }

    /// How many migration Jobs and admin password Jobs Bowline has made.
    pub(crate) fn jobs(&self) -> [usize; 2] {
        let writes = self.bowline.api().requests().into_iter().filter(|it| it.is("patch", "jobs"));
        let names: BTreeSet<String> = writes.map(|write| write.name).collect();
        ["-pulpcore-migration-", "-reset-admin-password-"]
            .map(|kind| names.iter().filter(|name| name.contains(kind)).count())
    }
}

/// A Pulp on the Secrets `database`, `cache` and `bucket`, with `spec` on top.
pub(crate) fn manifest(spec: Value) -> Value {
    let mut all = json!({
        "database": {"external_db_secret": "database"},
        "cache": {"enabled": true, "external_cache_secret": "cache"},
        "object_storage_s3_secret": "bucket",
    });
    let fields = all.as_object_mut().unwrap();
    fields.extend(spec.as_object().unwrap().clone());
    fields.retain(|_, value| !value.is_null());
    of_kind("Pulp", "pulp", all)
}

/// `spec`, with the files on a volume in place of the bucket.
pub(crate) fn on_volume(mut spec: Value) -> Value {
    spec["object_storage_s3_secret"] = Value::Null;
    spec["file_storage_storage_class"] = "shared".into();
    spec["file_storage_access_mode"] = "ReadWriteMany".into();
    spec["file_storage_size"] = "1Gi".into();
    spec
}

/// `spec`, with no pods of these parts unless it asks for some. Their Deployments still count
/// revisions, and a roll-out costs far less.
pub(crate) fn without_pods(parts: &[&str], mut spec: Value) -> Value {
    for part in parts {
        if spec[part].is_null() {
            spec[part] = json!({"replicas": 0});
        }
    }
    spec
}

/// An object of the API group with this spec.
pub(crate) fn of_kind(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "repo-manager.pulpproject.org/v1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

pub(crate) async fn put_claim(world: &World, name: &str) {
    let spec =
        json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
    world.apply(json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}, "spec": spec})).await;
}

pub(crate) async fn create_secrets(world: &World) {
    database_secret(world, "database", "pulp").await;
    cache_secret(world, "cache", "cache-1.test").await;
    bucket_secret(world, "bucket").await;
}

pub(crate) async fn put_secret(world: &World, name: &str, data: Value) {
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data});
    world.apply(secret).await;
}

pub(crate) async fn database_secret(world: &World, name: &str, database: &str) {
    let data = json!({
        "POSTGRES_HOST": "db.test\n",
        "POSTGRES_PORT": "5432",
        "POSTGRES_USERNAME": "pulp",
        "POSTGRES_PASSWORD": "MARKED-database",
        "POSTGRES_DB_NAME": database,
        "POSTGRES_SSLMODE": "prefer",
    });
    put_secret(world, name, data).await;
}

pub(crate) async fn cache_secret(world: &World, name: &str, host: &str) {
    let data = json!({"REDIS_HOST": host, "REDIS_PORT": "6379", "REDIS_PASSWORD": "MARKED-cache", "REDIS_DB": ""});
    put_secret(world, name, data).await;
}

pub(crate) async fn bucket_secret(world: &World, name: &str) {
    let data = json!({
        "s3-bucket-name": "files",
        "s3-region": "north",
        "s3-access-key-id": "MARKED-key-id",
        "s3-secret-access-key": "MARKED-bucket",
    });
    put_secret(world, name, data).await;
}

/// A condition, or null.
pub(crate) fn condition<'a>(pulp: &'a Value, type_: &str) -> &'a Value {
    let mut all = pulp["status"]["conditions"].as_array().into_iter().flatten();
    all.find(|condition| condition["type"] == type_).unwrap_or(&Value::Null)
}

pub(crate) fn container(deployment: &Value) -> &Value {
    &deployment["spec"]["template"]["spec"]["containers"][0]
}
