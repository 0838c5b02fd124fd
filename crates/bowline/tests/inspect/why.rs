//! `bowline why`.

use crate::*;

#[tokio::test]
async fn a_whole_chain_is_drawn_both_ways_from_any_of_its_links() {
    let shop = Shop::open().await;

    assert_prints(
        &run(&shop.world, &["why", "secret/app"]).await,
        "
✓ Secret shop-prod/app                   present · written Ns ago
├─ comes from
│  └─ ✓ SecretMerge app                  ready
│     └─ ✓ Secret shop-prod-vault/token  present · written Ns ago
└─ is used by
   └─ ✓ Deployment web                   current · 1/1 Pods ready

Every link holds.",
    );
    assert_has(
        &run(&shop.world, &["why", "deploy", "web"]).await,
        "└─ ✓ Secret shop-prod-vault/token",
    );
    assert_has(
        &run(&shop.world, &["why", "secretmerges.bowline.dev/app"]).await,
        "└─ ✓ Deployment web",
    );
    let from_the_source = run(&shop.world, &["why", "Secret/token", "-n", shop.vault.name()]).await;
    assert_has(&from_the_source, "└─ ✓ Deployment shop-prod/web");
}

#[tokio::test]
async fn the_first_broken_link_is_marked_and_its_fix_given() {
    let Shop { world, vault, bowline: _bowline, .. } = &Shop::open().await;
    vault.secret("token").remove_annotation("bowline.dev/share-with").update().await;
    world.until_reason("SecretMerge", "app", "SourceMissing").await;

    assert_prints(
        &run(world, &["why", "deployment/web"]).await,
        "
✓ Deployment shop-prod/web                  current · 1/1 Pods ready
└─ comes from
   └─ ✓ Secret app                          present · written Ns ago
      └─ ✗ SecretMerge app                  SourceMissing
         └─ ✗ Secret shop-prod-vault/token  missing · it exists, but is not shared  ← broken here

The first broken link is Secret shop-prod-vault/token:
  spec.sources[0]: Secret shop-prod-vault/token does not exist or is not shared with shop-prod; its
  owner can annotate it bowline.dev/share-with=shop-prod",
    );
    let json: Value =
        serde_json::from_str(&run(world, &["why", "deployment/web", "-o", "json"]).await).unwrap();
    assert_eq!(
        json["brokenLink"]["object"],
        json!({"kind": "Secret", "namespace": "shop-prod-vault", "name": "token"})
    );
    assert_eq!(json["object"]["sources"][0]["sources"][0]["reason"], "SourceMissing");
}

#[tokio::test]
async fn a_secret_that_was_never_published_leads_to_the_object_that_should_have() {
    let world = support::world(MODULES).await;
    let _bowline = Bowline::start(&world, MODULES).await;
    let server = json!({"engine": "PostgreSQL", "host": "localhost", "port": 1, "credentialsSecretRef": {"name": "admin"}});
    let claim = json!({"serverRef": {"name": "main"}, "target": {"name": "orders-db"}});
    for (kind, name, spec) in
        [("DatabaseServer", "main", server), ("DatabaseClaim", "orders", claim)]
    {
        world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})).await;
        world.until_reason(kind, name, "SourceMissing").await;
    }

    let printed = run(&world, &["why", "secret/orders-db"]).await;

    assert_has(
        &printed,
        "└─ ✗ DatabaseClaim orders SourceMissing └─ ✗ DatabaseServer main SourceMissing",
    );
    assert_has(&printed, "└─ ✗ Secret admin missing ← broken here");
}

#[tokio::test]
async fn an_absent_optional_source_and_a_cycle_do_not_confuse_it() {
    let world = support::world(MODULES).await;
    let _bowline = Bowline::launch(&world, MODULES).elected().start().await;
    world.secret("base").key("a", "1").create().await;
    merge(&world, "first", json!([{"name": "base"}, {"name": "second", "optional": true}])).await;
    world.until_ready("SecretMerge", "first").await;
    let printed = run(&world, &["why", "secret/first"]).await;
    assert_has(&printed, "· Secret second absent");
    assert_has(&printed, "Every link holds.");

    merge(&world, "second", json!([{"name": "first"}])).await;
    world.until_reason("SecretMerge", "second", "Cycle").await;
    let printed = run(&world, &["why", "secret/first"]).await;
    assert_has(&printed, "also above");
    assert_has(&printed, "Cycle ← broken here");
}

#[tokio::test]
async fn consumers_that_hold_old_values_are_stale_whether_or_not_bowline_follows_them() {
    let Shop { world, vault, bowline: _bowline, .. } = &Shop::open().await;
    deploy(world, "legacy", json!({})).await;
    deploy(world, "careful", json!({"bowline.dev/rollout": "never"})).await;
    until_state(world, "careful", "current").await;
    world.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "shell"}, "spec": pod_spec()})).await;
    world.until_object("Pod", "shell", |pod| pod["status"]["phase"] == "Running").await;
    let started = jiff::Timestamp::now().as_second();
    world.until("the next second", async || jiff::Timestamp::now().as_second() > started).await;

    vault.secret("token").key("token", "new").update().await;
    world.until_event("Deployment", "web", "RolledOut").await;
    until_state(world, "careful", "stale").await;

    let printed = run(world, &["why", "secret/app"]).await;
    assert_has(&printed, "! Deployment careful stale · 1/1 Pods ready, for Secret/app");
    assert_has(&printed, "! Deployment legacy stale");
    assert_has(&printed, "bowline.dev/rollout=auto for the next time");
    assert_has(&printed, "! Pod shell stale");
    assert_has(&printed, "└─ ✓ Deployment web current");
    assert_has(&printed, "No link is known to be broken: 3 stale.");
}

#[tokio::test]
async fn a_wrong_name_gets_suggestions() {
    let Shop { world, bowline: _bowline, .. } = &Shop::open().await;
    for (object, advice) in [
        ("secret/apps", "Secret shop-prod/apps does not exist. Did you mean secret/app?"),
        ("statefulset/web", "Did you mean deployment/web?"),
        ("secertmerge/app", "Did you mean secretmerge"),
        ("app", "KIND/NAME. Did you mean secret/app or secretmerge/app?"),
        ("secret/../configmaps/x", "does not exist. `bowline status` lists"),
        ("horizontalpodautoscaler/web", "Name a Secret, a ConfigMap, a workload"),
    ] {
        assert_has(&refusal(world, &["why", object]).await, advice);
    }
    let elsewhere = world.namespace("elsewhere").await;
    elsewhere.config_map(world.name()).create().await;
    assert_has(
        &refusal(world, &["why", &format!("cm/{}", world.name())]).await,
        "Did you mean -n shop-prod-elsewhere?",
    );
}
