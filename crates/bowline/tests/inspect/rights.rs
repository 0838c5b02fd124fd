//! The commands use the caller's rights, and never ask for a value.

use bowline_testkit::ApiProxy;

use crate::*;

/// The view of a user who may read these resources in the world's namespace alone.
pub(crate) async fn reader_of(world: &World, resources: &[&str]) -> World {
    let (group, name) = ("rbac.authorization.k8s.io", format!("reader-of-{}", resources.len()));
    let object = |kind: &str| json!({"apiVersion": format!("{group}/v1"), "kind": kind, "metadata": {"name": name}});
    let (mut role, mut binding) = (object("Role"), object("RoleBinding"));
    role["rules"] =
        json!([{"apiGroups": ["*"], "resources": resources, "verbs": ["get", "list", "watch"]}]);
    binding["roleRef"] = json!({"apiGroup": group, "kind": "Role", "name": name});
    binding["subjects"] = json!([{"apiGroup": group, "kind": "User", "name": name}]);
    world.apply(role).await;
    world.apply(binding).await;
    let user = world.as_user(&name, &[]);
    world.until("the rights apply", async || user.try_kubectl(["get", resources[0]]).await).await;
    user
}

#[tokio::test]
async fn a_link_that_the_caller_may_not_read_is_shown_as_such_and_followed_past() {
    let shop = Shop::open().await;
    let developer = reader_of(&shop.world, &["secretmerges", "deployments", "pods"]).await;

    let printed = run(&developer, &["why", "deployment/web"]).await;

    assert_has(
        &printed,
        "└─ ? Secret app forbidden · you may not read it └─ ✓ SecretMerge app ready",
    );
    assert_has(&printed, "└─ ? Secret shop-prod-vault/token forbidden");
    assert_has(&printed, "No link is known to be broken: 2 not checked.");
    assert_has(&run(&developer, &["why", "secretmerge/app"]).await, "└─ ✓ Deployment web current");
    let status = run(&developer, &["status"]).await;
    assert_has(&status, "✓ secretmerge/app");
    assert_has(
        &status,
        "Left out, since you may not list them: StatefulSet, DaemonSet, Job, CronJob, DatabaseServer, DatabaseClaim",
    );
    assert_has(&refusal(&developer, &["status", "-A"]).await, "choose a namespace with -n");
    assert_has(
        &refusal(&developer, &["why", "secret/other"]).await,
        "you may not read Secret shop-prod/other",
    );
}

#[tokio::test]
async fn nothing_is_written_and_no_value_is_printed() {
    let shop = Shop::open().await;
    // Client-side apply copies the values into an annotation, which comes with the metadata.
    let applied = json!({"stringData": {"token": VALUE}}).to_string();
    shop.vault
        .secret("token")
        .annotation("kubectl.kubernetes.io/last-applied-configuration", &applied)
        .update()
        .await;
    let proxy = ApiProxy::start(&shop.world);

    let mut outputs = Vec::new();
    for command in
        [&["status"][..], &["why", "secret/app"], &["why", "deploy/web"], &["why", "secret/tokn"]]
    {
        for format in ["text", "json"] {
            let kubeconfig = ["--kubeconfig", proxy.kubeconfig().to_str().unwrap(), "-o", format];
            let output = support::cli(&shop.world, &[command, &kubeconfig].concat()).await;
            outputs.push(output.stdout + &output.stderr);
        }
    }

    assert!(outputs[2].contains("/token"), "{}", outputs[2]);
    shop.bowline
        .assert_no_leak(&[VALUE], &outputs.iter().map(String::as_str).collect::<Vec<_>>())
        .await;
    assert!(proxy.requests().iter().any(|request| request.resource == "secrets"));
    assert!(proxy.writes_since(Default::default()).is_empty());
}

#[tokio::test]
async fn a_cluster_that_does_not_answer_is_named() {
    let world = support::world(MODULES).await;
    let proxy = ApiProxy::start(&world);
    let _cut = proxy.cut(|_| true);

    let said =
        refusal(&world, &["status", "--kubeconfig", proxy.kubeconfig().to_str().unwrap()]).await;

    assert_has(&said, "cannot reach the cluster at http");
}
