//! Cluster-wide kinds, on a control plane of their own.

use bowline_testkit::{Vault, World};
use serde_json::{Value, json};

use crate::{fixture::*, support};

const KIND: &str = "ClusterExternalSecret";
const FINALIZER: &str = "externalsecrets.external-secrets.io/clusterexternalsecret-cleanup";

async fn label(world: &World, labels: Value) {
    world.patch("Namespace", world.name(), json!({"metadata": {"labels": labels}})).await;
}

#[tokio::test]
async fn secrets_follow_namespaces_and_what_external_secrets_left_is_taken_over() {
    let world = support::dedicated_world(MODULE).await;
    let shop = Shop::on(world, Vault::shared().await.unwrap()).await;
    shop.put("db", json!({"password": "A"})).await;
    let token = json!({"name": "token", "key": "token", "namespace": shop.name()});
    let mut store = shop.store_manifest("vault", json!({"auth": {"tokenSecretRef": token}}));
    store["kind"] = CLUSTER_STORE.into();
    shop.apply(store).await;
    let [named, one, any] =
        [shop.namespace("named").await, shop.namespace("one").await, shop.namespace("any").await];
    label(&one, json!({"tier": "one"})).await;
    label(&any, json!({"team": "any"})).await;
    let mut child =
        external("db", json!({"secretStoreRef": {"name": "vault", "kind": CLUSTER_STORE}}));
    let mut parent = manifest(
        KIND,
        "db",
        json!({
            "externalSecretSpec": child["spec"],
            "namespaces": [named.name()],
            "namespaceSelector": {"matchLabels": {"tier": "one"}},
            "namespaceSelectors": [{"matchExpressions": [{"key": "team", "operator": "Exists"}]}],
        }),
    );
    parent["metadata"]["finalizers"] = json!([FINALIZER]);
    let parent = shop.apply(parent).await;
    child["metadata"]["ownerReferences"] = json!([{
        "apiVersion": "external-secrets.io/v1", "kind": KIND, "name": "db",
        "uid": parent["metadata"]["uid"], "controller": true, "blockOwnerDeletion": true,
    }]);
    let left = named.apply(child).await;
    let expected = json!({"password": "A"});

    // External Secrets rewrites its children, and would undo any mark on them without end.
    let beside = shop.launch().cluster_wide().start().await;
    until_holds(&named, "db", expected.clone()).await;
    beside.settled().await;
    assert_eq!(named.get(EXTERNAL, "db").await.unwrap()["metadata"]["annotations"], Value::Null);
    assert_eq!(one.get(EXTERNAL, "db").await, None);
    drop(beside);

    let bowline = shop.launch().args([REPLACE]).cluster_wide().start().await;
    for namespace in [&named, &one, &any] {
        until_holds(namespace, "db", expected.clone()).await;
        namespace.until_ready(EXTERNAL, "db").await;
    }
    let served = |it: &Value| it["status"]["provisionedNamespaces"].as_array().map(Vec::len);
    shop.until_object(KIND, "db", |it| served(it) == Some(3)).await;
    let taken = named.get(EXTERNAL, "db").await.unwrap();
    assert_eq!(taken["metadata"]["uid"], left["metadata"]["uid"]);
    bowline.assert_restart_writes_nothing().await;

    let late = shop.namespace("late").await;
    label(&late, json!({"team": "late"})).await;
    until_holds(&late, "db", expected).await;
    label(&one, json!({"tier": null})).await;
    one.until_gone("Secret", "db").await;

    let spec = json!({"kind": "Password", "generator": {"passwordSpec": {"length": 9}}});
    shop.apply(generator("ClusterGenerator", "pin", spec)).await;
    one.apply(external("pin", generated("ClusterGenerator", "pin"))).await;
    assert_eq!(one.until_keys("pin", ["password"]).await.text("password").len(), 9);

    // What someone else made under a child's name is left as it is.
    let taken = shop.namespace("taken").await;
    let entry = json!({"match": {"remoteRef": {"remoteKey": "copy"}}});
    let stores = json!([{"name": "vault", "kind": CLUSTER_STORE}]);
    let mut copy = push(
        "copy",
        json!({"secretStoreRefs": stores, "selector": {"secret": {"name": "db"}}, "data": [entry]}),
    );
    taken.apply(push("copy", json!({"data": [entry]}))).await;
    taken.apply(external("db", json!({}))).await;
    label(&taken, json!({"team": "late"})).await;
    shop.grant(&format!("{}/*", shop.name())).await;
    copy["kind"] = "ClusterPushSecret".into();
    copy["spec"] = json!({"pushSecretSpec": copy["spec"], "namespaceSelectors": [{"matchLabels": {"team": "late"}}]});
    shop.apply(copy).await;
    for (kind, name) in [(KIND, "db"), ("ClusterPushSecret", "copy")] {
        shop.until_object(kind, name, |it| {
            it["status"]["failedNamespaces"][0]["namespace"] == taken.name()
        })
        .await;
    }
    late.until_ready(PUSH, "copy").await;
    assert_eq!(shop.stored("copy").await["data"], json!({"password": "A"}));
    bowline.settled().await;
    support::capture(&shop, "fanned-out-secrets").await;

    shop.delete(KIND, "db").await;
    shop.until_gone(KIND, "db").await;
    late.until_gone("Secret", "db").await;
    assert!(taken.get(EXTERNAL, "db").await.is_some());
}
