//! `status` and `why` never say that all is well while it is not.

use crate::{rights::reader_of, rotate::claim, *};

async fn check(world: &World) -> Option<i32> {
    support::cli(world, &["status", "--check"]).await.status.code()
}

async fn until_well(world: &World) {
    world.until("all is well", async || check(world).await == Some(0)).await;
}

#[tokio::test]
async fn a_stopped_operator_and_the_requests_that_nobody_serves_are_said() {
    let (world, bowline, _postgres) = claim().await;
    until_well(&world).await;

    assert!(bowline.terminate().await.success());
    assert_eq!(check(&world).await, Some(2));
    assert_has(
        &run(&world, &["status"]).await,
        "! databaseclaim/orders unserved it was last ready",
    );
    world.annotate("DatabaseClaim", "orders", "bowline.dev/rotate", "now").await;
    assert_has(&run(&world, &["status"]).await, "asks for a rotation that has not begun");
    world.annotate("DatabaseClaim", "orders", "bowline.dev/revoke", "leaked").await;

    for command in [&["status"][..], &["why", "secret/app"]] {
        let printed = run(&world, command).await;
        assert!(
            printed.starts_with("✗ No operator is running for namespace shop-prod"),
            "{printed}"
        );
        assert_has(&printed, "RevocationPending");
        assert_has(&printed, "the old credential may still work");
    }
    bowline.restart();
    until_well(&world).await;
}

#[tokio::test]
async fn an_operator_without_an_election_is_seen_until_it_is_killed() {
    let world = support::world(MODULES).await;
    world.secret("base").key("a", "1").create().await;
    merge(&world, "app", json!([{"name": "base"}])).await;
    let listeners = ["--metrics-bind-address=0", "--health-probe-bind-address=0"];
    let program =
        world.program(support::binary()).args(["run", "-n", world.name()]).args(listeners);

    let without_its_module = program.clone().arg("--modules=rollout").spawn();
    let is_seen =
        async || run(&world, &["status"]).await.contains("and serves rollout in shop-prod");
    world.until("it is seen", is_seen).await;
    assert_eq!(check(&world).await, Some(2));
    assert!(without_its_module.terminate().await.success());
    let bowline = program.arg("--modules=merge").spawn();
    until_well(&world).await;

    bowline.kill();

    world.until("it is missed", async || check(&world).await == Some(2)).await;
    assert_has(
        &run(&world, &["why", "secret/app"]).await,
        "No link is known to be broken: 1 unserved.",
    );
}

#[tokio::test]
async fn what_the_caller_may_not_see_is_not_counted_as_well() {
    let Shop { world, bowline: _bowline, .. } = &Shop::open().await;
    let kinds =
        ["secretmerges", "databaseclaims", "databaseservers", "deployments", "statefulsets"];
    let kinds = [&kinds[..], &["daemonsets", "jobs", "cronjobs", "rollouts"]].concat();

    let blind = reader_of(world, &kinds).await;
    assert_has(&run(&blind, &["status"]).await, "? Whether an operator is running is not known");
    assert_eq!(check(&blind).await, Some(2));
    assert_eq!(check(&reader_of(world, &["leases", "deployments"]).await).await, Some(2));
    until_well(&reader_of(world, &[&kinds[..], &["leases"]].concat()).await).await;
}

#[tokio::test]
async fn a_secret_that_hangs_in_deletion_names_what_holds_it() {
    let (world, _bowline, _postgres) = claim().await;
    world.patch("DatabaseClaim", "orders", json!({"spec": {"deletionPolicy": "Delete"}})).await;
    world.until_object("Secret", "admin", |it| it["metadata"]["finalizers"].is_array()).await;

    world.delete("Secret", "admin").await;

    for command in [&["status"][..], &["why", "secret/admin"]] {
        let printed = run(&world, command).await;
        assert_has(&printed, "its deletion waits for DatabaseClaim orders");
        assert_has(&printed, "or point them at another Secret");
    }
    assert_eq!(check(&world).await, Some(2));
}

#[tokio::test]
async fn a_cron_job_a_pull_secret_and_an_ingress_are_consumers() {
    let world = support::world(MODULES).await;
    world.secret("app").key("a", "1").create().await;
    let (mut job, pulls) = (pod_spec(), json!([{"name": "app"}]));
    job["restartPolicy"] = "Never".into();
    let pod = json!({"imagePullSecrets": pulls, "containers": [{"name": "a", "image": "a"}]});
    let backend = json!({"service": {"name": "web", "port": {"number": 80}}});
    for (api_version, kind, field, value) in [
        (
            "batch/v1",
            "CronJob",
            "spec",
            json!({"schedule": "0 0 1 1 *", "jobTemplate": {"spec": {"template": {"spec": job}}}}),
        ),
        ("v1", "Pod", "spec", pod),
        ("v1", "ServiceAccount", "imagePullSecrets", pulls),
        (
            "networking.k8s.io/v1",
            "Ingress",
            "spec",
            json!({"defaultBackend": backend, "tls": [{"secretName": "app"}]}),
        ),
    ] {
        world.apply(json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "x"}, field: value})).await;
    }

    let printed = run(&world, &["why", "secret/app"]).await;

    assert_has(&printed, "CronJob x present · each new Pod reads it");
    assert_has(&printed, "Pod x present · pulls images with it");
    assert_has(&printed, "ServiceAccount x present · pulls images with it");
    assert_has(&printed, "Ingress x present · serves TLS with it");
    assert_has(&run(&world, &["why", "ingress/x"]).await, "└─ ✓ Secret app present");
}

pub(crate) fn external(kind: &str, spec: Value) -> Value {
    json!({"apiVersion": "external-secrets.io/v1", "kind": kind, "metadata": {"name": "a"}, "spec": spec})
}

pub(crate) fn fake_store(class: &str, value: &str) -> Value {
    let provider = json!({"fake": {"data": [{"key": "k", "value": value}]}});
    external("SecretStore", json!({"controller": class, "provider": provider}))
}

pub(crate) fn external_secret(policy: &str) -> Value {
    let data = json!([{"secretKey": "k", "remoteRef": {"key": "k"}}]);
    external(
        "ExternalSecret",
        json!({"secretStoreRef": {"name": "a"}, "data": data, "target": {"creationPolicy": policy}}),
    )
}

#[tokio::test]
async fn an_edit_of_a_kind_whose_status_has_no_generation_is_pending_until_it_is_seen() {
    let world = support::world("vault").await;
    let bowline = Bowline::launch(&world, "vault").elected().start().await;
    world.apply(fake_store("bowline", "1")).await;
    until_well(&world).await;
    support::capture(&world, "announcement").await;
    bowline.kill();

    world.apply(fake_store("bowline", "2")).await;
    world.apply(external_secret("Merge")).await;

    let printed = run(&world, &["status"]).await;
    assert_has(&printed, "↻ externalsecret/a pending");
    assert_has(&printed, "↻ secretstore/a pending");
    bowline.restart();
    world.until_ready("ExternalSecret", "a").await;
    assert_has(&run(&world, &["status"]).await, "✗ externalsecret/a SecretMissing");
}

#[tokio::test]
async fn a_store_counts_if_it_has_bowlines_class_also_while_its_module_is_off() {
    let world = support::world("merge,vault").await;
    let _bowline = Bowline::launch(&world, "merge").elected().start().await;
    world.apply(fake_store("another", "1")).await;
    until_well(&world).await;

    world.apply(fake_store("bowline", "1")).await;

    assert_eq!(check(&world).await, Some(2));
}

#[tokio::test]
async fn a_duration_takes_days_and_a_bad_one_gets_an_example() {
    let (world, _bowline, _postgres) = claim().await;
    let set = async |interval: &str| {
        let patch = json!({"spec": {"rotation": {"interval": interval}}}).to_string();
        world.try_kubectl(["patch", "databaseclaim/orders", "--type=merge", "-p", &patch]).await
    };

    let refusal = set("90 days").await.unwrap_err();
    assert!(refusal.contains("such as 5m, 12h, 90d") && !refusal.contains("[0-9]"), "{refusal}");
    set("1d12h").await.unwrap();
    let is_scheduled = |it: &Value| it["status"]["rotation"]["nextRotation"].is_string();
    world.until_object("DatabaseClaim", "orders", is_scheduled).await;
}

#[tokio::test]
async fn a_workload_whose_annotation_means_nothing_is_not_well() {
    let Shop { world, bowline: _bowline, .. } = &Shop::open().await;
    let until_check = async |code, said: &str| {
        let check = async || {
            let output = support::cli(world, &["status", "--check"]).await;
            let is_so = output.status.code() == Some(code) && output.stdout.contains(said);
            if is_so { Ok(()) } else { Err(output.stdout) }
        };
        world.until(said, check).await;
    };

    for (key, bad, good) in [
        ("bowline.dev/rollout", "false", json!("auto")),
        ("bowline.dev/rollout-continue", "please", Value::Null),
    ] {
        world.annotate("Deployment", "web", key, bad).await;
        until_check(2, &format!("annotation {key}")).await;
        assert_has(&run(world, &["why", "secret/app"]).await, "InvalidSpec");
        support::capture(world, "invalid-annotation").await;

        world.patch("Deployment", "web", json!({"metadata": {"annotations": {key: good}}})).await;
        until_check(0, "all up to date").await;
    }
}
