//! Runs Helm, and runs Bowline as a kubelet would from the chart's Deployment.

use std::{ops::Deref, path::Path};

use bowline_testkit::{Operator, Program, World, free_port, http_get, tools::HELM, until};
use serde_json::{Value, json};

use crate::{items, support, text};

pub(crate) async fn helm(world: &World, args: &[&str]) -> Result<String, String> {
    world.program(HELM.path("helm").await.unwrap()).args(args).output().await.into_result()
}

/// Installs or upgrades the release `bowline` in the world's namespace, and returns its notes.
pub(crate) async fn install(world: &World, values: Value) -> String {
    install_chart(world, &support::chart(), values).await
}

pub(crate) async fn install_chart(world: &World, chart: &Path, values: Value) -> String {
    let helm = world.program(HELM.path("helm").await.unwrap());
    let helm = helm.args(["upgrade", "--install", "--reset-values", "--values=-", "bowline"]);
    helm.arg(chart).stdin(values.to_string()).output().await.into_result().unwrap()
}

/// Values for a release that serves only its own namespace, and has nothing outside it.
pub(crate) fn confined(world: &World, modules: &[&str]) -> Value {
    json!({
        "modules": modules,
        "namespaces": [world.name()],
        "crds": {"install": false},
        "admissionPolicies": {"enabled": false},
        "userRoles": {"enabled": false},
    })
}

/// It is an [`Operator`].
pub(crate) struct Replica {
    operator: Operator,
    port: u16,
}

impl Replica {
    /// Starts the binary with the arguments, variables and ServiceAccount of the Deployment.
    pub(crate) async fn start(world: &World) -> Self {
        Self::of(world, &support::binary()).await
    }

    pub(crate) async fn of(world: &World, binary: &Path) -> Self {
        let deployment = world.get("Deployment", "bowline").await.unwrap();
        let pod = &deployment["spec"]["template"]["spec"];
        let container = &pod["containers"][0];
        let mut program = Program::new(binary)
            .args(items(&container["args"]).map(text))
            // Nothing listens here: no test can fall back to the real service.
            .env("AIVEN_WEB_URL", "http://127.0.0.1:1");
        for variable in items(&container["env"]) {
            let is_namespace =
                variable["valueFrom"]["fieldRef"]["fieldPath"] == "metadata.namespace";
            let value = if is_namespace { world.name() } else { text(&variable["value"]) };
            program = program.env(text(&variable["name"]), value);
        }
        let account =
            world.as_service_account(world.name(), text(&pod["serviceAccountName"])).await;
        Self::run(&account, program)
    }

    pub(crate) fn run(account: &World, program: Program) -> Self {
        let port = free_port();
        let program = program
            .env("BOWLINE_METRICS_BIND_ADDRESS", format!("127.0.0.1:{port}"))
            .env("BOWLINE_HEALTH_PROBE_BIND_ADDRESS", format!("127.0.0.1:{port}"));
        Self { operator: Operator::start(account, program), port }
    }

    pub(crate) fn port(&self) -> u16 {
        self.port
    }

    /// Waits until a route answers with this status and a body that holds `words`, and returns that.
    pub(crate) async fn until_answer(&self, path: &str, status: u16, words: &str) -> String {
        let answers = async || match http_get(self.port, path).await {
            Ok(reply) if reply.status == status && reply.body.contains(words) => Ok(reply.body),
            other => Err(format!("{other:?}\n{}", self.log())),
        };
        until(&format!("{path} gives {status} and {words:?}"), answers).await
    }

    pub(crate) async fn until_leading(&self) {
        self.until_answer("/metrics", 200, "\nleader_election_master_status 1\n").await;
    }
}

impl Deref for Replica {
    type Target = Operator;

    fn deref(&self) -> &Operator {
        &self.operator
    }
}

/// Binds a ClusterRole to the user of this name in the world's namespace, and returns their view.
pub(crate) async fn user_with_role(world: &World, user: &str, role: &str) -> World {
    let group = "rbac.authorization.k8s.io";
    world
        .apply(json!({
            "apiVersion": format!("{group}/v1"),
            "kind": "RoleBinding",
            "metadata": {"name": format!("{user}-{role}")},
            "roleRef": {"apiGroup": group, "kind": "ClusterRole", "name": role},
            "subjects": [{"kind": "User", "name": user}],
        }))
        .await;
    world.as_user(user, &[])
}

/// What the API server says of a user's right in the world's namespace, or else in all.
pub(crate) async fn may(user: &World, verb: &str, resource: &str, everywhere: bool) -> bool {
    let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
    let namespace = if everywhere { "" } else { user.name() };
    let asked = json!({"verb": verb, "group": group, "resource": plural, "namespace": namespace});
    let review = json!({"spec": {"resourceAttributes": asked}}).to_string();
    let request = http::Request::post("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews");
    let request = request.header("content-type", "application/json").body(review.into()).unwrap();
    user.client().request::<Value>(request).await.unwrap()["status"]["allowed"] == true
}
