//! Runs the commands of `docs/guides`. The takeovers themselves are tested with their modules.

#[path = "support/mod.rs"]
mod support;

use std::{fs, os::unix::fs::symlink};

use bowline_testkit::{Kubelet, Login, Postgres, PostgresVersion, World, scratch_dir, tools};
use serde_json::{Value, json};
use support::Bowline;
use tempfile::TempDir;

const MODULES: &str = "merge,sql,rollout";

/// Someone at a shell in a folder of their own, with the chart at hand.
struct Reader {
    world: World,
    folder: TempDir,
    /// What they type in place of the guide's examples.
    own_names: Vec<(&'static str, String)>,
}

impl Reader {
    async fn new(world: World) -> Self {
        let folder = scratch_dir();
        let links = [
            (support::binary(), "bowline"),
            (support::repository().join("charts"), "charts"),
            (tools::KUBERNETES.path("kubectl").await.unwrap(), "kubectl"),
            (tools::HELM.path("helm").await.unwrap(), "helm"),
        ];
        for (target, name) in links {
            symlink(target, folder.path().join(name)).unwrap();
        }
        let own_names = vec![("-n bowline", format!("-n {}", world.name()))];
        Self { world, folder, own_names }
    }

    fn blocks(&self, guide: &str, language: &str) -> Vec<String> {
        let page =
            fs::read_to_string(support::repository().join(format!("docs/guides/{guide}.md")));
        let page =
            self.own_names.iter().fold(page.unwrap(), |page, (from, to)| page.replace(from, to));
        let block = |rest: &str| {
            let (code, _) = rest.split_once("```").unwrap();
            // What is left of the last line is the fence's indentation.
            let indent = format!("\n{}", code.rsplit('\n').next().unwrap());
            code.replace(&indent, "\n")
        };
        page.split(&format!("```{language}")).skip(1).map(block).collect()
    }

    async fn run(&self, script: &str) -> String {
        let folder = self.folder.path();
        let shell = self.world.program("/bin/bash").env("HOME", folder);
        let shell = shell.env("PATH", format!("{}:/usr/bin:/bin", folder.display()));
        let output = shell.args(["-eo", "pipefail", "-c", &format!("cd\n{script}")]).output().await;
        output.into_result().unwrap_or_else(|error| panic!("{script}\n{error}"))
    }

    async fn follow(&self, guide: &str) -> String {
        self.run(&self.blocks(guide, "sh").concat()).await
    }
}

fn deployment(name: &str, replicas: u8) -> Value {
    let labels = json!({"app": name});
    let template = json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "app", "image": "app"}]}});
    let spec =
        json!({"replicas": replicas, "selector": {"matchLabels": labels}, "template": template});
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": spec})
}

async fn login(world: &World) -> Login {
    let secret = world.get_secret("orders").await.unwrap();
    Login::new(secret.text("username"), secret.text("password"))
}

#[tokio::test]
async fn a_first_database_gets_through_a_stuck_rotation_a_leak_and_a_restore() {
    let mut reader = Reader::new(support::world(MODULES).await).await;
    let (world, postgres) =
        (reader.world.clone(), Postgres::shared(PostgresVersion::NEWEST).await.unwrap());
    reader.own_names.extend([
        ("bowline_admin", format!("{}_admin", world.name())),
        ("db.example.com", postgres.host().to_owned()),
        ("5432", postgres.port().to_string()),
        ("minOverlap: 5m", "minOverlap: 0s".to_owned()),
    ]);
    fs::write(reader.folder.path().join("ca.crt"), postgres.ca_pem()).unwrap();
    let launch = Bowline::launch(&world, MODULES).elected().args(["--rollout-debounce", "0s"]);
    let (bowline, _kubelet) = (launch.start().await, Kubelet::start(&world).await);
    world.apply(deployment("app", 1)).await;

    postgres.sql("postgres", &reader.blocks("first-database", "sql")[0]).await;
    assert!(reader.follow("first-database").await.contains("the old passwords no longer work"));
    let database = world.get_secret("orders").await.unwrap().text("database").to_owned();
    let works = async |login: &Login| postgres.try_sql(login, &database, "SELECT 1").await.is_ok();

    world.annotate("Deployment", "app", "bowline.dev/rollout", "never").await;
    let held = login(&world).await;
    world.annotate("DatabaseClaim", "orders", "bowline.dev/rotate", "stuck").await;
    let is_stuck = |it: &Value| it["status"]["rotation"]["blockedBy"].to_string().contains("Pod ");
    world.until_object("DatabaseClaim", "orders", is_stuck).await;
    // A Pod that is made in the second of the publication may hold the old password too.
    let second = || jiff::Timestamp::now().as_second();
    let published = second();
    world.until("the next second begins", async || second() > published).await;
    assert!(reader.follow("stuck-rotation").await.contains("waits for Pod"));
    assert!(!works(&held).await);

    let [back_up, restore, go_forward] = reader.blocks("backup", "sh").try_into().unwrap();
    reader.run(&back_up).await;
    let leaked = login(&world).await;
    assert!(reader.follow("leak").await.contains("locked out"));
    assert!(!works(&leaked).await);

    assert!(bowline.terminate().await.success());
    reader
        .run(
            r#"
        kubectl delete deployment/app --cascade=foreground
        for object in $(kubectl get secrets,databaseservers,databaseclaims -o name); do
          kubectl patch $object --type=merge -p '{"metadata":{"finalizers":null}}'
        done
        kubectl delete secrets,databaseservers,databaseclaims --all"#,
        )
        .await;
    reader.run(&restore).await;
    bowline.restart();
    world.until_reason("DatabaseClaim", "orders", "StaleState").await;
    assert!(reader.run(&go_forward).await.contains("StaleState"));
    assert!(works(&login(&world).await).await && !works(&leaked).await);
}

#[tokio::test]
async fn a_change_is_planned_applied_and_checked() {
    let reader = Reader::new(support::world(MODULES).await).await;
    let bowline = Bowline::launch(&reader.world, MODULES).elected().start().await;
    bowline.until_log("leading as").await;
    let manifests = reader.folder.path().join("manifests");
    fs::create_dir(&manifests).unwrap();
    let merge = json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": "app"}, "spec": {"sources": [{"name": "base"}]}});
    fs::write(manifests.join("app.json"), merge.to_string()).unwrap();
    reader.world.secret("base").key("a", "1").create().await;

    let printed = reader.follow("gitops").await;

    assert!(
        printed.contains("app with keys a") && printed.contains("1 object, all up to date"),
        "{printed}"
    );
}

/// Each peer is a Deployment with its chart's names, and runs nothing.
#[tokio::test]
async fn each_peer_is_stopped_and_replaced_and_comes_back() {
    let mut reader = Reader::new(support::dedicated_world("pulp,vault").await).await;
    let world = reader.world.clone();
    for peer in ["-n reloader", "-n aiven-operator", "-n pulp", "-n external-secrets"] {
        reader.own_names.push((peer, format!("-n {}", world.name())));
    }
    let peer = "pulp-operator-controller-manager";
    world.apply(deployment(peer, 1)).await;
    let labels = json!({"app.kubernetes.io/name": "aiven-operator", "external-secrets.io/component": "webhook"});
    let webhook = "ValidatingWebhookConfiguration";
    world.apply(json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": webhook, "metadata": {"name": "peer", "labels": labels}})).await;
    world.apply(json!({"apiVersion": "repo-manager.pulpproject.org/v1", "kind": "Pulp", "metadata": {"name": "example"}, "spec": {"file_storage_storage_class": "standard", "file_storage_size": "1Gi", "file_storage_access_mode": "ReadWriteMany"}})).await;
    let auth = json!({"tokenSecretRef": {"name": "token", "key": "token"}});
    let store = json!({"provider": {"vault": {"server": "http://127.0.0.1:1", "auth": auth}}});
    world.apply(json!({"apiVersion": "external-secrets.io/v1", "kind": "SecretStore", "metadata": {"name": "vault"}, "spec": store})).await;
    let serves = async |argument: &str| {
        world.get("Deployment", "bowline").await.unwrap()["spec"].to_string().contains(argument)
    };
    let replicas = async || world.get("Deployment", peer).await.unwrap()["spec"]["replicas"].take();

    for (guide, argument) in [
        ("from-reloader", "--reloader-annotations"),
        ("from-aiven-operator", "aiven"),
        ("from-pulp-operator", "pulp"),
        ("from-external-secrets", "--replace-external-secrets"),
    ] {
        let mut steps = reader.blocks(guide, "sh");
        let way_back = steps.pop().unwrap();
        reader.run(&steps.concat()).await;
        assert!(serves(argument).await && replicas().await == 0, "{guide}");
        // Its way back has a test of its own, with objects that Bowline has served.
        if guide != "from-external-secrets" {
            reader.run(&way_back).await;
            assert!(!serves(argument).await && replicas().await == 1, "{guide}");
            assert!(world.get(webhook, "peer").await.is_some());
        }
    }
}
