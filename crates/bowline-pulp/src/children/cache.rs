//! The Redis that Bowline runs.

use bowline_runtime::{
    ChildrenExt, Cx, Data, LookupExt, Password, Publication, Referrer, Result, Secret,
};
use k8s_openapi::api::{apps::v1::Deployment, core::v1::Service};
use serde_json::{Value, json};

use super::{
    apply,
    claims::{self, Claim},
    deployments, pods,
    server::{self, Container, Server},
    volumes::Volume,
};
use crate::{
    api,
    installation::{Installation, given, or},
    keys::{self, PASSWORD},
    record::{Record, fingerprint},
    settings::connections,
};

const COMPONENT: &str = "cache";
const PORT: u16 = 6379;
/// redis-cli reads it too, so users' probes need not know of the password.
const VARIABLE: &str = "REDISCLI_AUTH";

pub(crate) struct Cache<'a> {
    spec: &'a api::Cache,
    pub(crate) server: Server,
    /// How Pulp reaches it.
    pub(crate) settings: Value,
    claim: Option<String>,
}

impl<'a> Cache<'a> {
    pub(crate) async fn prepare(
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'a>,
    ) -> Result<Option<Self>> {
        let Some(spec) = site.spec.own_cache() else { return Ok(None) };
        let live: Option<Deployment> = cx.get_spec(pulp, &site.child("redis")).await?;
        let (running, secret) = (json!(live), site.child("redis-configuration"));
        let container = server::container(&running, "redis");
        let has_password = !server::named(&container["env"], VARIABLE).is_null();
        let password = password(cx, pulp, site, &secret, has_password || live.is_none()).await?;
        let is_ours = !spec.redis_storage_class.is_empty();
        let claim =
            given(&spec.pvc).map(str::to_owned).or(is_ours.then(|| site.child("redis-data")));

        let mut resources = spec.redis_resource_requirements.clone().unwrap_or_default();
        for list in resources.requests.iter_mut().chain(&mut resources.limits) {
            list.remove("storage");
        }
        let image = given(&spec.redis_image).or(container["image"].as_str());
        let saving = if claim.is_some() { "" } else { " --save ''" };
        let script = format!(
            r#"exec redis-server --requirepass "${VARIABLE}" --dir /data --protected-mode no --port {PORT}{saving}"#
        );
        let halves = Container {
            asked: json!({"name": "redis", "image": image.unwrap_or("docker.io/library/redis:8"), "resources": resources}),
            own: json!({
                "command": ["/bin/sh", "-c", script],
                "env": password.as_ref().map(|_| [pods::secret_variable(VARIABLE, &secret, PASSWORD)]),
                "ports": [{"containerPort": PORT}],
                "readinessProbe": {"tcpSocket": {"port": PORT}},
            }),
        };
        let text = password.as_ref().map_or("", Password::expose);
        let volume = Volume::folder("data", claim.as_deref(), "/data");
        let template = live.and_then(|live| Some(live.spec?.template));
        let inputs = fingerprint(&text.into());
        let mut server = Server::new(site, COMPONENT, &spec.pod, halves, volume, inputs, template)?;
        let live_claim =
            &running["spec"]["template"]["spec"]["volumes"][0]["persistentVolumeClaim"];
        server.is_as_asked &=
            has_password == password.is_some() && live_claim["claimName"] == json!(claim);

        let host = format!("{}.{}", site.child("redis-svc"), site.namespace);
        let settings =
            connections::redis([&host, &or(spec.redis_port, PORT).to_string()], text, "");
        Ok(Some(Self { spec, server, settings, claim }))
    }

    /// Applies it. The inner result says whether it is up.
    pub(crate) async fn ensure(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        record: &mut Record,
    ) -> Result<Result<()>> {
        let (spec, labels) = (self.spec, site.selector_of(COMPONENT));
        if let Some(name) = given(&spec.pvc) {
            claims::require(cx, pulp, name)?;
        } else if let Some(name) = &self.claim {
            let resources = json!(spec.redis_resource_requirements);
            let size = resources["requests"]["storage"].as_str().unwrap_or("1Gi");
            Claim { name, labels: labels.clone(), class: &spec.redis_storage_class, size }
                .ensure(cx, pulp)
                .await?;
        }
        let port = json!({"name": format!("redis-{PORT}"), "protocol": "TCP", "port": or(spec.redis_port, PORT), "targetPort": PORT});
        let metadata = json!({"name": site.child("redis-svc"), "labels": labels});
        let service = json!({"metadata": metadata, "spec": {"selector": labels, "ports": [port]}});
        apply::<Service>(cx, service).await?;

        // A second pod on another node would wait for the volume for ever.
        let is_alone = self.claim.is_some() && spec.strategy == Default::default();
        let (name, annotations) =
            (site.child("redis"), deployments::annotations(&spec.deployment_annotations));
        let mut strategy = deployments::strategy(&spec.strategy);
        if is_alone && crate::takeover::server_template(record, &self.server).is_none() {
            strategy = json!({"type": "Recreate"});
        }
        let deployment = json!({
            "metadata": {"name": name, "labels": labels, "annotations": annotations},
            "spec": {
                "replicas": 1,
                "selector": {"matchLabels": labels},
                "strategy": strategy,
                "template": self.server.current(cx, record).await?,
            },
        });
        Ok(deployments::progress(cx, &name, &apply(cx, deployment).await?))
    }
}

/// Whoever can write to the cache can have Pulp serve any of its files, so a new one has a password.
/// One that was taken over has none, until the user makes the Secret.
async fn password(
    cx: &Cx,
    pulp: &impl Referrer,
    site: &Installation<'_>,
    name: &str,
    generates: bool,
) -> Result<Option<Password>> {
    if generates && cx.get::<Secret>(pulp, name).await?.is_none() {
        let publication =
            Publication::new(name).labels(site.labels()).permanent().without_lineage();
        cx.publish_as(&publication, Data::from_iter([(PASSWORD, Password::generate().expose())]))
            .await?;
    }
    cx.get(pulp, name).await?.map(|secret| keys::filled(&secret, PASSWORD)).transpose()
}
