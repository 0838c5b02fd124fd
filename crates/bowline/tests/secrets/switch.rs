//! The steps of `docs/guides/from-external-secrets.md`, and who may write what once they are taken.

use bowline_testkit::Program;
use serde_json::{Value, json};

use crate::{coexistence::*, fixture::*, support};

/// The commands under a heading of the guide.
fn commands(heading: &str) -> String {
    let guide =
        std::fs::read_to_string(support::repository().join("docs/guides/from-external-secrets.md"));
    let section = guide.unwrap().split_once(heading).unwrap().1.to_owned();
    section.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0.to_owned()
}

#[tokio::test]
async fn a_team_moves_over_and_back_also_with_bowline_stopped_first() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.store("vault", json!({})).await;
    set_class(&shop, "vault", None).await;
    let secret = synced_by_upstream(&shop, "db", json!({}), "A").await;
    let gcp = json!({"provider": {"gcpsm": {"projectID": "shop"}}});
    shop.apply(manifest(STORE, "gcp", gcp)).await;
    shop.store("other", json!({})).await;
    set_class(&shop, "other", Some("other")).await;
    shop.external("nothing", json!({"dataFrom": [{"find": {"name": {"regexp": "^none$"}}}]})).await;
    shop.apply(generator("Password", "pin", json!({}))).await;
    shop.external("pin", generated("Password", "pin")).await;
    shop.secret("app").key("token", "A").create().await;
    shop.apply(push("app", json!({"data": [{"match": {"remoteRef": {"remoteKey": "app"}}}]})))
        .await;

    let beside = shop.launch().start().await;
    beside.settled().await;
    assert!(beside.api().writes_since(Default::default()).is_empty());
    drop(beside);

    let launch = shop.launch().args([REPLACE]);
    let plan = launch.plan().await;
    for words in ["spec.provider.gcpsm", "not served", "differs from External Secrets"] {
        assert!(plan.stdout.contains(words), "{words}: {plan:?}");
    }

    let bowline = launch.start().await;
    until_served(&shop, "db").await;
    let pin = texts(&shop.until_keys("pin", ["password"]).await);
    bowline.settled().await;
    assert_eq!(shop.get("Secret", "db").await, Some(secret));

    bowline.terminate().await;
    let kubectl = bowline_testkit::tools::KUBERNETES.path("kubectl").await.unwrap();
    let script = commands("## Go back").replace("$(kubectl get namespaces -o name)", shop.name());
    // Other tests share this cluster.
    let script = script.replace("clustersecretstores,", "");
    let shell = Program::new("/bin/sh").args(["-ec", &script]).env("KUBECONFIG", shop.kubeconfig());
    let path = format!("{}:/usr/bin:/bin", kubectl.parent().unwrap().display());
    shell
        .env("PATH", path)
        .env("HOME", bowline_testkit::scratch_dir().path())
        .output()
        .await
        .into_result()
        .unwrap();

    for (kind, name) in [(STORE, "vault"), (EXTERNAL, "db"), (EXTERNAL, "pin"), (PUSH, "app")] {
        let mut object = shop.get(kind, name).await.unwrap();
        object["metadata"]["managedFields"].take();
        let marks = json!([object["metadata"]["annotations"], object["metadata"]["finalizers"]]);
        assert!(!marks.to_string().contains("bowline.dev"), "{object}");
        assert_eq!(object["status"]["conditions"], Value::Null, "{object}");
    }
    assert_eq!(held(&shop, "pin").await, pin);
}

#[tokio::test]
async fn a_template_that_is_refused_is_so_at_once_under_every_refresh_policy() {
    let shop = Shop::open().await;
    shop.store("vault", json!({})).await;
    let target = json!({"template": {"data": {"password": "{{ env \"HOME\" }}"}}});
    for (name, policy) in [("once", "CreatedOnce"), ("on-change", "OnChange")] {
        synced_by_upstream(&shop, name, json!({"refreshPolicy": policy, "target": target}), "A")
            .await;
    }

    let plan = shop.launch().plan().await;
    assert_eq!(plan.stdout.matches("InvalidSpec").count(), 2, "{plan:?}");
    let _bowline = shop.launch().start().await;
    for name in ["once", "on-change"] {
        until_fails(&shop, EXTERNAL, name, "InvalidSpec", "env").await;
    }
}

#[tokio::test]
async fn nobody_pushes_or_sends_a_secret_that_they_may_not_read() {
    let world = support::dedicated_world("vault,aws").await;
    let policies = ["policies", "--modules", "vault,aws", REPLACE];
    let policies = support::cli(&world, &policies).await.into_result().unwrap();
    world.apply(policies).await;
    let role = |name, groups: Value, resources: Value| {
        json!({
            "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": name},
            "rules": [{"apiGroups": groups, "resources": resources, "verbs": ["*"]}],
        })
    };
    let groups = json!(["external-secrets.io", "generators.external-secrets.io"]);
    world.apply(role("writer", groups, json!(["*"]))).await;
    world.apply(role("reader", json!([""]), json!(["secrets"]))).await;
    world
        .kubectl(["create", "clusterrolebinding", "writer", "--clusterrole=writer", "--group=team"])
        .await;
    world
        .kubectl(["create", "clusterrolebinding", "reader", "--clusterrole=reader", "--user=ann"])
        .await;
    let [ann, bob] = ["ann", "bob"].map(|name| world.as_user(name, &["team"]));

    let vault = json!({"server": "http://127.0.0.1:1", "auth": {"tokenSecretRef": {"name": "a", "key": "b"}}});
    for object in [
        push("", json!({"data": [{"match": {"remoteRef": {"remoteKey": "app"}}}]})),
        manifest(STORE, "", json!({"provider": {"vault": vault}})),
        manifest(
            "ClusterExternalSecret",
            "",
            json!({"externalSecretSpec": external("a", json!({}))["spec"]}),
        ),
        generator("VaultDynamicSecret", "", json!({"provider": vault, "path": "a/b"})),
    ] {
        until_refused(&bob, object.clone(), "Secrets").await;
        let mut object = object;
        object["metadata"]["name"] = "allowed".into();
        ann.apply(object).await;
    }
    let irsa = json!({"service": "SecretsManager", "region": "eu-west-1", "auth": {"jwt": {"serviceAccountRef": {"name": "app"}}}});
    until_refused(
        &ann,
        manifest(STORE, "", json!({"provider": {"aws": irsa}})),
        "serviceaccounts/token",
    )
    .await;
}

/// A policy takes a moment to hold, so each try has a name of its own.
async fn until_refused(user: &bowline_testkit::World, object: Value, words: &str) {
    let is_refused = async || {
        let mut object = object.clone();
        object["metadata"]["name"] = format!("try-{}", rand::random::<u32>()).into();
        match user.try_apply(object).await {
            Err(error) if error.contains("ValidatingAdmissionPolicy") && error.contains(words) => {
                Ok(())
            }
            other => Err(format!("{other:?}")),
        }
    };
    user.until("the policy refuses it", is_refused).await;
}
