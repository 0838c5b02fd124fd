//! Edits of names and policies, which must lose no generated value.

use bowline_testkit::Vault;
use serde_json::{Value, json};

use crate::{coexistence::synced_by_upstream, fixture::*, support};

/// The spec of an ExternalSecret whose password is made once.
async fn password_once(shop: &Shop, target: Value) -> Value {
    shop.apply(generator("Password", "db", json!({}))).await;
    let mut spec = generated("Password", "db");
    (spec["refreshInterval"], spec["target"]) = ("0".into(), target);
    spec
}

/// After a takeover in which a template hides the password.
async fn with_hidden_value() -> (Shop, Bowline) {
    let shop = Shop::open().await;
    let target = json!({"template": {"data": {"password": "{{ .password | b64enc }}"}}});
    synced_by_upstream(&shop, "db", password_once(&shop, target).await, "dGhlaXJz").await;
    let bowline = shop.launch().args([REPLACE]).start().await;
    bowline.settled().await;
    (shop, bowline)
}

async fn assert_orphan_keeps_the_secret(shop: &Shop) {
    let before = held(shop, "db").await;
    shop.patch(EXTERNAL, "db", json!({"spec": {"target": {"creationPolicy": "Orphan"}}})).await;
    until_synced(shop, "db").await;
    shop.delete(EXTERNAL, "db").await;
    shop.until_gone(EXTERNAL, "db").await;

    assert_eq!(shop.get("Secret", "db").await.unwrap()["metadata"]["ownerReferences"], Value::Null);
    assert_eq!(held(shop, "db").await, before);
}

#[tokio::test]
async fn orphan_holds_for_a_value_that_is_not_known() {
    let (shop, _bowline) = with_hidden_value().await;
    assert_orphan_keeps_the_secret(&shop).await;
}

#[tokio::test]
async fn orphan_holds_after_the_generator_is_gone() {
    let shop = Shop::open().await;
    let _bowline = shop.launch().args([REPLACE]).start().await;
    shop.external("db", password_once(&shop, json!({})).await).await;
    shop.until_ready(EXTERNAL, "db").await;
    shop.delete("Password", "db").await;
    assert_orphan_keeps_the_secret(&shop).await;
}

#[tokio::test]
async fn orphan_holds_even_in_an_invalid_spec() {
    let shop = Shop::open().await;
    let _bowline = shop.launch().args([REPLACE]).start().await;
    shop.external("db", password_once(&shop, json!({})).await).await;
    shop.until_ready(EXTERNAL, "db").await;

    let spec = json!({"refreshInterval": "1d", "target": {"creationPolicy": "Orphan"}});
    shop.patch(EXTERNAL, "db", json!({"spec": spec})).await;

    until_fails(&shop, EXTERNAL, "db", "InvalidSpec", "refreshInterval").await;
    assert_eq!(shop.get("Secret", "db").await.unwrap()["metadata"]["ownerReferences"], Value::Null);
}

#[tokio::test]
async fn a_secret_whose_value_is_not_known_is_renamed_only_with_a_request_for_a_new_one() {
    let (shop, _bowline) = with_hidden_value().await;

    shop.patch(EXTERNAL, "db", json!({"spec": {"target": {"name": "moved"}}})).await;

    until_fails(&shop, EXTERNAL, "db", "ValueUnknown", "bowline.dev/rotate").await;
    assert_eq!(held(&shop, "db").await, json!({"password": "dGhlaXJz"}));
    shop.annotate(EXTERNAL, "db", "bowline.dev/rotate", "now").await;
    shop.until_keys("moved", ["password"]).await;
    shop.until_gone("Secret", "db").await;
}

#[tokio::test]
async fn an_object_of_another_name_inherits_the_password_that_was_left() {
    let shop = Shop::open().await;
    let _bowline = shop.launch().args([REPLACE]).start().await;
    for (name, policy) in [("orphan", "Orphan"), ("merged", "CreateOrMerge")] {
        let spec = password_once(&shop, json!({"name": name, "creationPolicy": policy})).await;
        let (old, new) = (format!("old-{name}"), format!("new-{name}"));
        shop.external(&old, spec.clone()).await;
        shop.until_ready(EXTERNAL, &old).await;
        let first = held(&shop, name).await;

        shop.delete(EXTERNAL, &old).await;
        shop.until_gone(EXTERNAL, &old).await;
        shop.external(&new, spec).await;

        shop.until_ready(EXTERNAL, &new).await;
        assert_eq!(held(&shop, name).await, first, "{policy}");
    }
}

const PARENT: &str = "ClusterExternalSecret";

/// With a parent of this kind, whose spec has `field`.
async fn fanned_out(
    kind: &str,
    field: &str,
    child: impl AsyncFn(&Shop) -> Value,
) -> (Shop, Bowline) {
    let world = support::dedicated_world(MODULE).await;
    let shop = Shop::on(world, Vault::shared().await.unwrap()).await;
    let mut parent = child(&shop).await;
    let own = json!({"matchLabels": {"kubernetes.io/metadata.name": shop.name()}});
    (parent["kind"], parent["spec"]) =
        (kind.into(), json!({field: parent["spec"], "namespaceSelectors": [own]}));
    let bowline = shop.launch().args([REPLACE]).cluster_wide().start().await;
    shop.apply(parent).await;
    (shop, bowline)
}

#[tokio::test]
async fn a_renamed_child_takes_the_secret_over_and_the_old_one_serves_until_its_successor_does() {
    let child =
        async |shop: &Shop| external("db", password_once(shop, json!({"name": "db"})).await);
    let (shop, bowline) = fanned_out(PARENT, "externalSecretSpec", child).await;
    let first = texts(&shop.until_keys("db", ["password"]).await);
    let uid = shop.get("Secret", "db").await.unwrap()["metadata"]["uid"].take();
    let renamed = |team: &str| {
        let metadata = json!({"labels": {"team": team}});
        json!({"spec": {"externalSecretName": "moved", "externalSecretMetadata": metadata}})
    };
    let assert_stays = async |name: &str, values: &Value| {
        bowline.settled().await;
        let old = shop.get(EXTERNAL, name).await.unwrap();
        assert_eq!(old["metadata"]["deletionTimestamp"], Value::Null);
        assert_eq!(held(&shop, "db").await, *values);
    };

    shop.patch(PARENT, "db", renamed("not a label")).await;
    shop.until_object(PARENT, "db", |it| it["status"]["failedNamespaces"].is_array()).await;
    assert_stays("db", &first).await;

    shop.patch(PARENT, "db", renamed("shop")).await;
    shop.until_gone(EXTERNAL, "db").await;
    shop.until_object(PARENT, "db", |it| it["status"]["externalSecretName"] == "moved").await;
    let is_taken_over = |it: &Value| it["metadata"]["ownerReferences"][0]["name"] == "moved";
    assert_eq!(shop.until_object("Secret", "db", is_taken_over).await["metadata"]["uid"], uid);
    assert_stays("moved", &first).await;

    let template = json!({"data": {"PW": "{{ .password }}"}});
    let edit = json!({"externalSecretName": "again", "externalSecretSpec": {"target": {"template": template}}});
    shop.annotate(EXTERNAL, "moved", "bowline.dev/paused", "true").await;
    shop.patch(PARENT, "db", json!({"spec": edit})).await;
    let waits = |it: &Value| it["status"].to_string().contains("waits for ExternalSecret moved");
    shop.until_object(PARENT, "db", waits).await;
    support::capture(&shop, "renamed-child").await;
    shop.annotate(EXTERNAL, "moved", "bowline.dev/paused", "false").await;
    shop.until_ready(EXTERNAL, "again").await;
    let renamed_key = json!({"PW": first["password"]});
    assert_stays("again", &renamed_key).await;

    // Another Secret, from a generator that has yet to be made.
    let mut spec = generated("Password", "other");
    spec["target"] = json!({"name": "other"});
    let edit = json!({"externalSecretName": "other", "externalSecretSpec": spec});
    shop.patch(PARENT, "db", json!({"spec": edit})).await;
    shop.until_object(EXTERNAL, "other", |it| ready(it)["status"] == "False").await;
    assert_stays("again", &renamed_key).await;

    shop.apply(generator("Password", "other", json!({}))).await;
    shop.until_gone("Secret", "db").await;
    shop.until_ready(EXTERNAL, "other").await;
}

#[tokio::test]
async fn no_edit_that_comes_with_a_rename_replaces_a_password_that_is_made_once() {
    let child =
        async |shop: &Shop| external("db", password_once(shop, json!({"name": "db"})).await);
    let (shop, bowline) = fanned_out(PARENT, "externalSecretSpec", child).await;
    let first = texts(&shop.until_keys("db", ["password"]).await);
    shop.apply(generator("Password", "other", json!({}))).await;
    let from_other = generated("Password", "other")["dataFrom"].take();

    for (name, mut spec) in [
        ("forced", json!({"externalSecretMetadata": {"annotations": {"force-sync": "1"}}})),
        ("other", json!({"externalSecretSpec": {"dataFrom": from_other}})),
        ("deleting", json!({"externalSecretSpec": {"target": {"deletionPolicy": "Delete"}}})),
    ] {
        spec["externalSecretName"] = name.into();
        shop.patch(PARENT, "db", json!({"spec": spec})).await;
        shop.until_ready(EXTERNAL, name).await;
        bowline.settled().await;
        assert_eq!(held(&shop, "db").await, first, "{name}");
    }
}

#[tokio::test]
async fn a_child_stays_as_it_is_while_its_successor_would_be_refused() {
    let child =
        async |shop: &Shop| external("db", password_once(shop, json!({"name": "db"})).await);
    let (shop, bowline) = fanned_out(PARENT, "externalSecretSpec", child).await;
    let before = shop.until_ready(EXTERNAL, "db").await;
    // A name that the schema refuses would not get past External Secrets' own CRD of the parent.
    let rule = json!({"apiGroups": ["external-secrets.io"], "apiVersions": ["*"], "operations": ["CREATE"], "resources": ["externalsecrets"]});
    let policy = json!({"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": "false", "message": "no more"}]});
    let binding = json!({"policyName": "freeze", "validationActions": ["Deny"]});
    for (kind, spec) in
        [("ValidatingAdmissionPolicy", policy), ("ValidatingAdmissionPolicyBinding", binding)]
    {
        shop.apply(json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": "freeze"}, "spec": spec})).await;
    }
    let probe = external("probe", json!({"dataFrom": [{"extract": {"key": "probe"}}]}));
    let is_refused = async || {
        let is_refused = shop.try_apply(&probe).await.is_err();
        shop.kubectl(["delete", EXTERNAL, "probe", "--ignore-not-found"]).await;
        is_refused
    };
    shop.until("the policy holds", is_refused).await;

    shop.patch(PARENT, "db", json!({"spec": {"externalSecretName": "moved"}})).await;

    shop.until_object(PARENT, "db", |it| it["status"].to_string().contains("no more")).await;
    bowline.settled().await;
    assert_eq!(
        shop.get(EXTERNAL, "db").await.map(|it| it["spec"].clone()),
        Some(before["spec"].clone())
    );
}

#[tokio::test]
async fn a_child_of_another_operator_goes_only_when_that_has_seen_the_hand_over() {
    let child = async |shop: &Shop| {
        let mut store = shop.store_manifest("vault", json!({}));
        store["spec"]["controller"] = "other".into();
        shop.apply(store).await;
        external("db", json!({"dataFrom": [{"extract": {"key": "db"}}], "target": {"name": "db"}}))
    };
    let (shop, bowline) = fanned_out(PARENT, "externalSecretSpec", child).await;
    let report_sync = async |generation: &Value| {
        let condition = json!({"type": "Ready", "status": "True"});
        let status = json!({"conditions": [condition], "syncedResourceVersion": format!("{generation}-0123abcd")});
        shop.patch_status(EXTERNAL, "db", status).await;
    };
    report_sync(&shop.until_object(EXTERNAL, "db", |_| true).await["metadata"]["generation"]).await;

    shop.patch(PARENT, "db", json!({"spec": {"externalSecretName": "moved"}})).await;

    shop.until_object(PARENT, "db", |it| {
        it["status"].to_string().contains("moved") || it["status"]["failedNamespaces"].is_array()
    })
    .await;
    bowline.settled().await;
    let old = shop.get(EXTERNAL, "db").await.expect("the old child stays");
    report_sync(&old["metadata"]["generation"]).await;
    shop.until_gone(EXTERNAL, "db").await;
}

#[tokio::test]
async fn a_renamed_push_keeps_its_secret_in_the_store_with_its_history() {
    const KIND: &str = "ClusterPushSecret";
    let entry = |key: &str| json!({"match": {"remoteRef": {"remoteKey": key}}});
    let child = async |shop: &Shop| {
        shop.grant(&format!("{}/*", shop.name())).await;
        shop.store("vault", json!({})).await;
        shop.secret("app").key("password", "A").create().await;
        push("db", json!({"data": [entry("copy"), entry("dropped")], "deletionPolicy": "Delete"}))
    };
    let (shop, bowline) = fanned_out(KIND, "pushSecretSpec", child).await;
    shop.until_ready(PUSH, "db").await;
    shop.secret("app").key("password", "B").update().await;
    shop.until("B is pushed", async || shop.stored("copy").await["data"]["password"] == "B").await;
    let before = shop.stored("copy").await;

    let edit = json!({"pushSecretName": "moved", "pushSecretSpec": {"data": [entry("copy")]}});
    shop.patch(KIND, "db", json!({"spec": edit})).await;

    shop.until_gone(PUSH, "db").await;
    shop.until_ready(PUSH, "moved").await;
    bowline.settled().await;
    assert_eq!((shop.stored("copy").await, shop.stored("dropped").await), (before, Value::Null));
    shop.delete(KIND, "db").await;
    shop.until("the secret is deleted", async || shop.stored("copy").await.is_null()).await;
}
