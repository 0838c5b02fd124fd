//! What one namespace can and cannot reach through a store.

use axum::{Router, response::Redirect};
use bowline_testkit::{TcpProxy, Vault, World};
use serde_json::{Value, json};

use crate::{fixture::*, support};

/// The name of the ServiceAccount that Bowline runs as.
async fn bowlines_account(world: &World, namespaces: &[String]) -> String {
    let view = support::service_account(world, MODULE, namespaces).await;
    let user = view.kubectl(["auth", "whoami", "-o=jsonpath={.status.userInfo.username}"]).await;
    user.rsplit(':').next().unwrap().to_owned()
}

fn kubernetes_auth(shop: &Shop, mut auth: Value) -> Value {
    (auth["mountPath"], auth["role"]) = (json!(shop.name()), json!("shop"));
    json!({"auth": {"kubernetes": auth}})
}

fn cluster_store(shop: &Shop, name: &str, settings: Value, conditions: Value) -> Value {
    let mut store = shop.store_manifest(name, settings);
    store["kind"] = json!(CLUSTER_STORE);
    store["spec"]["conditions"] = conditions;
    store
}

fn through(store: &str) -> Value {
    json!({"secretStoreRef": {"name": store, "kind": CLUSTER_STORE}})
}

#[tokio::test]
async fn a_store_sends_nothing_from_another_namespace_and_never_bowlines_token() {
    let shop = Shop::open().await;
    let other = shop.namespace("other").await;
    other
        .secret("token")
        .key("token", &shop.token)
        .annotation("bowline.dev/share-with", "*")
        .create()
        .await;
    let own = bowlines_account(&shop, &shop.namespaces()).await;
    shop.secret("copied")
        .key("token", shop.kubectl(["create", "token", &own]).await)
        .create()
        .await;
    let labelled = json!({"name": "labelled", "labels": {"app.kubernetes.io/name": "bowline"}});
    shop.apply(json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": labelled})).await;
    let server = TcpProxy::start(shop.vault.port());
    let _bowline = shop.launch().start().await;

    let (elsewhere, as_bowline) = ("reads only its own namespace", "cannot log in as Bowline");
    let theirs = json!({"name": "token", "key": "token", "namespace": other.name()});
    let their_ca =
        json!({"type": "Secret", "name": "token", "key": "token", "namespace": other.name()});
    let their_account = json!({"name": "default", "namespace": other.name()});
    let cases = [
        (json!({"auth": {"tokenSecretRef": theirs}}), elsewhere),
        (json!({"caProvider": their_ca}), elsewhere),
        (kubernetes_auth(&shop, json!({"serviceAccountRef": their_account})), elsewhere),
        (kubernetes_auth(&shop, json!({})), as_bowline),
        (kubernetes_auth(&shop, json!({"serviceAccountRef": {"name": own}})), as_bowline),
        (kubernetes_auth(&shop, json!({"serviceAccountRef": {"name": "labelled"}})), as_bowline),
        (kubernetes_auth(&shop, json!({"secretRef": {"name": "copied"}})), as_bowline),
    ];
    for (index, (mut settings, words)) in cases.into_iter().enumerate() {
        let name = format!("store-{index}");
        settings["server"] = json!(format!("http://127.0.0.1:{}", server.port()));
        shop.store(&name, settings).await;
        shop.external(&name, json!({"secretStoreRef": {"name": name}})).await;
        until_fails(&shop, STORE, &name, "InvalidSpec", words).await;
        until_fails(&shop, EXTERNAL, &name, "InvalidSpec", words).await;
    }
    assert_eq!(server.total_connections(), 0);
}

#[tokio::test]
async fn a_key_stays_in_its_stores_mount() {
    let (shop, _bowline) = Shop::served().await;
    let v1 = shop.mount_v1().await;
    shop.vault.call("POST", &format!("{v1}/db"), json!({"password": "A"})).await;
    shop.store("pathless", json!({"path": null, "version": "v1"})).await;

    let extract = |key: String| json!([{"extract": {"key": key}}]);
    let cases = [
        ("vault", extract(format!("../../{v1}/db")), "InvalidSpec", "'..'"),
        ("vault", json!([{"find": {"path": format!("../../{v1}")}}]), "InvalidSpec", "'..'"),
        ("vault", extract(format!("%2e%2e/%2e%2e/{v1}/db")), "SourceMissing", "/data/%2e%2e/"),
        (
            "pathless",
            extract("auth/token/lookup-self".into()),
            "InvalidSpec",
            "part of Vault itself",
        ),
    ];
    for (index, (store, sets, reason, words)) in cases.into_iter().enumerate() {
        let name = format!("key-{index}");
        shop.external(&name, json!({"secretStoreRef": {"name": store}, "dataFrom": sets})).await;
        until_fails(&shop, EXTERNAL, &name, reason, words).await;
    }
    assert_eq!(shop.requests(&format!("read {v1}/db")), 0);
}

#[tokio::test]
async fn a_redirect_is_not_followed_and_a_strangers_404_deletes_nothing() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.external("db", json!({"target": {"deletionPolicy": "Delete"}})).await;
    shop.until_ready(EXTERNAL, "db").await;
    let elsewhere = TcpProxy::start(shop.vault.port());
    let location = format!("http://127.0.0.1:{}", elsewhere.port());
    let destination = location.clone();
    let redirect = Router::new().fallback(async move || Redirect::temporary(&destination));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let gateway = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().nest("/standby", redirect)).into_future());

    shop.store("vault", json!({"server": format!("{gateway}/standby")})).await;
    until_fails(&shop, EXTERNAL, "db", "UnexpectedReply", &format!("redirects to {location}"))
        .await;
    assert_eq!(elsewhere.total_connections(), 0);

    shop.store("vault", json!({"server": gateway})).await;
    until_fails(&shop, EXTERNAL, "db", "UnexpectedReply", "HTTP 404").await;
    assert_eq!(held(&shop, "db").await, json!({"password": "A"}));
}

#[tokio::test]
async fn an_external_secret_cannot_share_what_did_not_come_from_vault() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.secret("theirs").key("private", "x").create().await;
    shop.patch("Secret", "theirs", json!({"immutable": true})).await;
    let template = json!({"metadata": {"annotations": {"bowline.dev/share-with": "*"}}});

    for policy in ["Merge", "Orphan"] {
        let target = json!({"name": "theirs", "creationPolicy": policy, "immutable": true, "template": template});
        shop.external(&policy.to_lowercase(), json!({"target": target})).await;
        until_fails(&shop, EXTERNAL, &policy.to_lowercase(), "InvalidSpec", "cannot share").await;
    }
    assert_eq!(shop.get("Secret", "theirs").await.unwrap()["metadata"]["annotations"], Value::Null);
}

async fn grant(world: &World, kind: &str, subject: Value, name: &str, rule: Value) {
    let (api_version, metadata) =
        ("rbac.authorization.k8s.io/v1", json!({"name": format!("{}-{name}", world.name())}));
    let role = json!({"kind": kind, "name": metadata["name"]});
    world
        .apply(
            json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "rules": [rule]}),
        )
        .await;
    let kind = format!("{kind}Binding");
    world.apply(json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "roleRef": role, "subjects": [subject]})).await;
}

fn rule(group: &str, resource: &str, verbs: &[&str]) -> Value {
    json!({"apiGroups": [group], "resources": [resource], "verbs": verbs})
}

#[tokio::test]
async fn only_those_who_could_get_a_credential_may_write_a_store_that_sends_it() {
    let shop = Shop::open().await;
    let (user, subject) =
        (shop.as_user(shop.name(), &[]), json!({"kind": "User", "name": shop.name()}));
    let stores = rule("external-secrets.io", "*", &["create", "patch"]);
    grant(&shop, "ClusterRole", subject.clone(), "stores", stores).await;
    let until_refused = async |store: &Value, words: &str| {
        let refused = async || match user.try_apply(store).await {
            Err(message) if message.contains(words) => Ok(()),
            answer => Err(format!("{answer:?}")),
        };
        shop.until("the store is refused", refused).await;
    };
    let until_accepted = async |store: &Value| {
        shop.until("the store is accepted", async || user.try_apply(store).await).await;
    };

    let mut foreign = shop.store_manifest("foreign", json!({}));
    foreign["spec"]["controller"] = json!("other");
    until_accepted(&foreign).await;
    // A new policy takes a moment, and an unchanged store would then pass.
    let mut number = 0;
    let is_in_force = async || {
        number += 1;
        user.try_apply(shop.store_manifest(&format!("early-{number}"), json!({}))).await.is_err()
    };
    shop.until("the policy is in force", is_in_force).await;

    let with_token = shop.store_manifest("token", json!({}));
    until_refused(&with_token, "the right to get the Secrets").await;
    grant(&shop, "Role", subject.clone(), "secrets", rule("", "secrets", &["get"])).await;
    until_accepted(&with_token).await;
    until_refused(&cluster_store(&shop, shop.name(), json!({}), json!([])), "get the Secrets")
        .await;

    let account = kubernetes_auth(&shop, json!({"serviceAccountRef": {"name": "default"}}));
    let with_account = shop.store_manifest("account", account);
    until_refused(&with_account, "serviceaccounts/token").await;
    grant(&shop, "Role", subject, "tokens", rule("", "serviceaccounts/token", &["create"])).await;
    until_accepted(&with_account).await;
}

#[tokio::test]
async fn with_a_list_of_namespaces_cluster_stores_need_only_a_right_to_read_them() {
    let (shop, bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.apply(cluster_store(
        &shop,
        shop.name(),
        json!({}),
        json!([{"namespaces": [shop.name()]}]),
    ))
    .await;
    let entry = json!({"extract": {"key": "db"}, "sourceRef": {"storeRef": through(shop.name())["secretStoreRef"]}});
    shop.external("db", json!({"dataFrom": [entry]})).await;
    until_fails(&shop, EXTERNAL, "db", "Forbidden", "clustersecretstores").await;
    bowline.settled().await;

    let account = bowlines_account(&shop, &shop.namespaces()).await;
    let subject = json!({"kind": "ServiceAccount", "name": account, "namespace": shop.name()});
    let read = rule("external-secrets.io", "clustersecretstores", &["get", "list", "watch"]);
    grant(&shop, "ClusterRole", subject, "cluster-stores", read).await;

    until_holds(&shop, "db", json!({"password": "A"})).await;
    assert_eq!(shop.get(CLUSTER_STORE, shop.name()).await.unwrap()["status"], Value::Null);
}

#[tokio::test]
async fn a_cluster_store_serves_the_namespaces_that_it_admits() {
    let shop =
        Shop::on(support::dedicated_world(MODULE).await, Vault::shared().await.unwrap()).await;
    let db = json!({"password": "A"});
    shop.put("db", db.clone()).await;
    shop.kubernetes_role(&bowlines_account(&shop, &[]).await).await;
    let bowline = shop.launch().cluster_wide().start().await;
    let (named, matched) = (shop.namespace("named").await, shop.namespace("team-a").await);
    let labelled = shop.namespace("labelled").await;
    let conditions = json!([
        {"namespaces": [named.name()]},
        {"namespaceRegexes": ["team-"], "namespaceSelector": {"matchLabels": {"vault": "yes"}}},
    ]);
    let token = json!({"auth": {"tokenSecretRef": {"name": "token", "key": "token", "namespace": shop.name()}}});
    shop.apply(cluster_store(&shop, "central", token, conditions)).await;
    shop.apply(cluster_store(&shop, "referent", json!({}), json!([]))).await;
    shop.apply(cluster_store(&shop, "as-bowline", kubernetes_auth(&shop, json!({})), json!([])))
        .await;
    for (store, reason) in
        [("central", "Valid"), ("referent", "ValidationUnknown"), ("as-bowline", "Valid")]
    {
        shop.until_reason(CLUSTER_STORE, store, reason).await;
    }

    for world in [&named, &matched, &labelled] {
        world.apply(external("db", through("central"))).await;
    }
    until_holds(&named, "db", db.clone()).await;
    until_holds(&matched, "db", db.clone()).await;
    until_fails(&labelled, EXTERNAL, "db", "NotAdmitted", labelled.name()).await;
    assert!(labelled.get_secret("db").await.is_none());
    let label = |value| json!({"metadata": {"labels": {"vault": value}}});
    shop.patch("Namespace", labelled.name(), label("yes")).await;
    until_holds(&labelled, "db", db.clone()).await;
    shop.patch("Namespace", labelled.name(), label("no")).await;
    until_fails(&labelled, EXTERNAL, "db", "NotAdmitted", labelled.name()).await;

    // The namespace that has the token reads with it, and lends it to no other.
    shop.external("own", through("referent")).await;
    until_holds(&shop, "own", db).await;
    named.apply(external("own", through("referent"))).await;
    until_fails(
        &named,
        EXTERNAL,
        "own",
        "SourceMissing",
        &format!("Secret {}/token", named.name()),
    )
    .await;
    bowline.assert_restart_writes_nothing().await;
}
