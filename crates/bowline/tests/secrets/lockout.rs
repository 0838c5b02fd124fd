//! Refused AppRole logins never add up to the five at which Vault locks the role.

use serde_json::{Value, json};

use crate::{fixture::*, support};

fn note(object: &Value) -> Option<&str> {
    object["metadata"]["annotations"]["bowline.dev/refused-login"].as_str()
}

/// Waits until an object records this many failures in a row, which it does after its status.
async fn until_noted(shop: &Shop, kind: &str, name: &str, count: usize) {
    let count = format!(" {count} ");
    shop.until_object(kind, name, |object| note(object).is_some_and(|it| it.contains(&count)))
        .await;
}

/// Logs in as another user of the role would. Vault refuses that while the role is locked.
async fn assert_not_locked(shop: &Shop) {
    let login = json!({"role_id": "shop-role-id", "secret_id": shop.new_secret_id().await});
    shop.vault.call("POST", &format!("auth/{}/login", shop.name()), login).await;
}

#[tokio::test]
async fn a_wrong_secret_id_is_tried_once_even_across_restarts_and_plans() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    let settings = shop.app_role(json!({})).await;
    shop.secret("approle").key("id", "wrong").update().await;
    for name in ["vault", "twin"] {
        shop.store(name, settings.clone()).await;
    }
    shop.external("db", json!({})).await;
    let bowline = shop.launch().start().await;
    until_fails(&shop, EXTERNAL, "db", "AuthFailed", "SecretStore vault: Vault at").await;
    for name in ["vault", "twin"] {
        until_fails(&shop, STORE, name, "AuthFailed", "refuses the role ID or the secret ID").await;
    }

    bowline.until_polled(3).await;
    bowline.assert_restart_writes_nothing().await;
    assert!(shop.launch().plan().await.stdout.contains("AuthFailed"));
    assert_eq!(shop.requests("/login"), 1);

    shop.secret("approle").key("id", shop.new_secret_id().await).update().await;
    until_holds(&shop, "db", json!({"password": "A"})).await;
    assert_eq!(shop.requests("/login"), 2);

    shop.delete("Secret", "approle").await;
    until_fails(&shop, EXTERNAL, "db", "SourceMissing", "/approle does not exist").await;
    until_live_tokens(&shop, 0).await;
}

#[tokio::test]
async fn plans_try_no_unproven_login_and_a_spent_one_only_once() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.store("vault", shop.app_role(json!({"secret_id_num_uses": 1})).await).await;
    shop.external("db", json!({})).await;
    let cache = tempfile::tempdir().unwrap();
    let launch = shop.launch().env("XDG_CACHE_HOME", cache.path().to_str().unwrap());

    assert!(launch.plan().await.stdout.contains("LoginNotTried"));
    assert_eq!(shop.requests("/login"), 0);

    shop.mark_ready(STORE, "vault").await;
    assert!(launch.plan().await.stdout.contains("password"));
    assert_eq!(cache.path().read_dir().unwrap().count(), 0);

    for _ in 0..6 {
        assert!(launch.plan().await.stdout.contains("AuthFailed"));
    }
    assert_eq!(shop.requests("/login"), 2);

    shop.secret("approle").key("id", shop.new_secret_id().await).update().await;
    assert!(launch.plan().await.stdout.contains("password"));
}

#[tokio::test]
async fn a_restart_remembers_the_failures_of_secret_ids_that_are_gone() {
    let shop = Shop::open().await;
    shop.store("vault", shop.app_role(json!({})).await).await;
    shop.secret("approle").key("id", "wrong-1").update().await;
    let bowline = shop.launch().start().await;
    for count in 1..=4 {
        shop.secret("approle").key("id", format!("wrong-{count}")).update().await;
        until_noted(&shop, STORE, "vault", count).await;
    }

    bowline.kill();
    shop.secret("approle").key("id", "wrong-5").update().await;
    bowline.restart();

    until_fails(&shop, STORE, "vault", "AuthFailed", "a fifth would lock it").await;
    assert_eq!(shop.requests("/login"), 4);
    assert_not_locked(&shop).await;
}

#[tokio::test]
async fn a_cluster_store_with_credentials_in_each_namespace_tries_a_wrong_one_once() {
    let vault = bowline_testkit::Vault::shared().await.unwrap();
    let shop = Shop::on(support::dedicated_world(MODULE).await, vault).await;
    shop.put("db", json!({"password": "A"})).await;
    let mut store = shop.store_manifest("each", shop.app_role(json!({})).await);
    store["kind"] = CLUSTER_STORE.into();
    shop.apply(store).await;
    shop.secret("approle").key("id", "wrong").update().await;
    shop.external("db", json!({"secretStoreRef": {"kind": CLUSTER_STORE, "name": "each"}})).await;
    let launch = shop.launch().cluster_wide();
    let bowline = launch.start().await;
    until_fails(&shop, EXTERNAL, "db", "AuthFailed", "refuses the role ID or the secret ID").await;
    until_noted(&shop, EXTERNAL, "db", 1).await;

    for _ in 0..5 {
        bowline.assert_restart_writes_nothing().await;
    }
    assert!(launch.plan().await.stdout.contains("AuthFailed"));
    assert_eq!(shop.requests("/login"), 1);

    shop.secret("approle").key("id", shop.new_secret_id().await).update().await;
    let secret = until_holds(&shop, "db", json!({"password": "A"})).await;
    shop.until_object(EXTERNAL, "db", |object| note(object).is_none()).await;
    assert_eq!(note(secret.object()), None);
}
