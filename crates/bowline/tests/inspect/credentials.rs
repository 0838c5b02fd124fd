//! `bowline credentials`.

use std::collections::BTreeSet;

use bowline_testkit::ApiProxy;

use crate::{
    rotate::claim,
    truth::{external_secret, fake_store},
    *,
};

async fn listed(world: &World, flags: &[&str]) -> Value {
    let printed = run(world, &[&["credentials", "-o", "json"], flags].concat()).await;
    printed.parse::<Value>().unwrap()["items"].take()
}

#[tokio::test]
async fn a_credential_is_followed_through_copies_to_its_users_and_through_a_rotation() {
    let (world, bowline, _postgres) = claim().await;
    let _kubelet = Kubelet::start(&world).await;
    merge(&world, "copy", json!([{"name": "app"}])).await;
    world.until_ready("SecretMerge", "copy").await;
    deploy(&world, "web", json!({"bowline.dev/rollout": "never"})).await;
    let id = |kind, name| json!({"kind": kind, "namespace": "shop-prod", "name": name});

    let all = listed(&world, &[]).await;
    let [orders] = &all.as_array().unwrap()[..] else { panic!("{all:#}") };
    assert_eq!(orders["secrets"], json!([id("Secret", "app"), id("Secret", "copy")]));
    assert_eq!(orders["usedBy"], json!([id("Deployment", "web")]));
    assert_eq!(json!([orders["lastRotation"], orders["olderStillWorks"]]), json!([null, false]));
    assert!(orders["sources"][0].as_str().unwrap().starts_with("PostgreSQL "), "{orders}");
    assert_eq!(listed(&world, &["--older-than", "90d"]).await, json!([]));

    world.annotate("DatabaseClaim", "orders", "bowline.dev/rotate", "1").await;
    let says = async |works: bool| listed(&world, &[]).await[0]["olderStillWorks"] == works;
    world.until("the old one is said to work", async || says(true).await).await;
    let text = run(&world, &["credentials"]).await;
    assert_has(&text, "databaseclaim/orders Ns - - - yes app, copy deployment/web PostgreSQL");
    world.delete("Deployment", "web").await;
    world.until("the old one is said to be gone", async || says(false).await).await;

    let csv = run(&world, &["credentials", "-o", "csv"]).await;
    let cells = Vec::from_iter(csv.lines().nth(1).unwrap().split(','));
    assert_eq!([cells[2], cells[4], cells[6], cells[11]], ["orders", "app copy", "0", "no"]);
    assert_eq!(cells[5], cells[7], "its age is from its rotation");
    let password = world.get_secret("app").await.unwrap().text("password").to_owned();
    bowline.assert_no_leak(&[&password], &[&text, &csv, &all.to_string()]).await;
}

#[tokio::test]
async fn a_thousand_take_a_few_lists() {
    let world = support::world(MODULES).await;
    let claim = |number: usize| {
        let metadata = json!({"name": format!("c{number}")});
        json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "DatabaseClaim", "metadata": metadata, "spec": {"serverRef": {"name": "main"}}})
    };
    for batch in Vec::from_iter(0..1000).chunks(20) {
        futures::future::join_all(batch.iter().map(|number| world.apply(claim(*number)))).await;
    }
    let proxy = ApiProxy::start(&world);

    let all = listed(&world, &["--kubeconfig", proxy.kubeconfig().to_str().unwrap()]).await;

    assert_eq!(all.as_array().unwrap().len(), 1000);
    let requests = proxy.requests();
    assert_eq!(requests.iter().filter(|it| it.resource == "databaseclaims").count(), 2);
    let others = Vec::from_iter(requests.iter().filter(|it| it.resource != "databaseclaims"));
    let distinct = BTreeSet::from_iter(others.iter().map(|it| it.to_string()));
    assert!(
        distinct.len() == others.len() && others.iter().all(|it| it.name.is_empty()),
        "{others:#?}"
    );
}

#[tokio::test]
async fn a_fetched_credential_gets_younger_by_a_new_value_and_not_by_a_label() {
    let world = support::world("vault").await;
    let _bowline = Bowline::start(&world, "vault").await;
    world.apply(fake_store("bowline", "1")).await;
    world.apply(external_secret("Owner")).await;
    world.until_ready("ExternalSecret", "a").await;
    let first = listed(&world, &[]).await[0].take();
    assert_eq!(first["olderStillWorks"], Value::Null);
    let has_aged = async || listed(&world, &["--older-than", "2s"]).await != json!([]);
    world.until("it has aged", has_aged).await;

    world.kubectl(["label", "externalsecret/a", "team=shop"]).await;
    world.until_object("Secret", "a", |it| it["metadata"]["labels"]["team"] == "shop").await;
    assert_eq!(listed(&world, &[]).await[0]["since"], first["since"]);

    world.apply(fake_store("bowline", "2")).await;
    world.until_secret("a", |it| it.text("k") == "2").await;
    assert_ne!(listed(&world, &[]).await[0]["since"], first["since"]);
}
