//! Whatever keeps a secret out of reach has its own message, loses nothing, and passes unaided.

use bowline_testkit::{TcpProxy, Vault};
use serde_json::{Value, json};

use crate::{fixture::*, support};

const POLICIES: [&str; 3] = ["Retain", "Merge", "Delete"];

/// One ExternalSecret for each deletion policy.
async fn sync_under_each_policy(shop: &Shop, interval: &str) {
    for policy in POLICIES {
        let spec = json!({"refreshInterval": interval, "target": {"deletionPolicy": policy}});
        shop.external(&policy.to_lowercase(), spec).await;
    }
    until_all_ready(shop).await;
}

async fn until_all_ready(shop: &Shop) {
    for policy in POLICIES {
        shop.until_ready(EXTERNAL, &policy.to_lowercase()).await;
    }
}

async fn until_all_fail(shop: &Shop, reason: &str, words: &str) {
    for policy in POLICIES {
        until_fails(shop, EXTERNAL, &policy.to_lowercase(), reason, words).await;
    }
}

fn assert_each_secret_was_written_once(bowline: &Bowline) {
    let writes = bowline.api().writes_since(Default::default());
    let is_target = |name: &Value| POLICIES.iter().any(|policy| *name == policy.to_lowercase());
    let to_targets = writes.iter().filter(|write| {
        write.resource == "secrets"
            && (is_target(&json!(write.name)) || is_target(&write.body()["metadata"]["name"]))
    });
    assert_eq!(to_targets.count(), POLICIES.len(), "{writes:#?}");
}

#[tokio::test]
async fn a_vault_that_is_sealed_unreachable_or_throttling_loses_nothing() {
    let shop = Shop::on(support::world(MODULE).await, Vault::start().await.unwrap()).await;
    let (vault, proxy) = (&shop.vault, TcpProxy::start(shop.vault.port()));
    shop.put("db", json!({"password": "A"})).await;
    let mut settings = shop.app_role(json!({})).await;
    settings["server"] = json!(format!("http://127.0.0.1:{}", proxy.port()));
    shop.store("vault", settings).await;
    let bowline = shop.launch().start().await;
    sync_under_each_policy(&shop, "1s").await;

    vault.seal().await;
    until_all_fail(&shop, "Sealed", "unseal it").await;
    vault.unseal().await;
    until_all_ready(&shop).await;

    let cut = proxy.cut();
    until_all_fail(&shop, "Unreachable", "cannot reach Vault at").await;
    drop(cut);
    until_all_ready(&shop).await;

    let quota = json!({"path": shop.name(), "rate": 1, "interval": "1h"});
    vault.call("POST", "sys/quotas/rate-limit/shop", quota).await;
    until_all_fail(&shop, "Throttled", "limits the rate").await;
    vault.call("DELETE", "sys/quotas/rate-limit/shop", Value::Null).await;
    until_all_ready(&shop).await;

    assert_each_secret_was_written_once(&bowline);
    assert_eq!(shop.requests("/login"), 1);
}

#[tokio::test]
async fn a_denial_or_a_lost_mount_loses_nothing() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.store("vault", shop.app_role(json!({})).await).await;
    let bowline = shop.launch().start().await;
    sync_under_each_policy(&shop, "1s").await;

    shop.allow(&["data/other"]).await;
    until_all_fail(&shop, "Denied", r#"/data/db; give the store's token a policy with "read""#)
        .await;
    shop.allow(&["*"]).await;
    until_all_ready(&shop).await;

    let (here, away) = (shop.name(), format!("{}-away", shop.name()));
    shop.vault.call("POST", "sys/remount", json!({"from": here, "to": away})).await;
    until_all_fail(&shop, "MountMissing", "restore the mount").await;
    let moves_back = async || {
        let back = json!({"from": away, "to": here});
        shop.vault.try_call(shop.vault.root_token(), "POST", "sys/remount", back).await
    };
    shop.until("the mount moves back", moves_back).await;
    until_all_ready(&shop).await;

    assert_each_secret_was_written_once(&bowline);
    assert_eq!(shop.requests("/login"), 1);
}

#[tokio::test]
async fn the_wrong_kv_version_loses_nothing() {
    let (shop, bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    let v1 = shop.mount_v1().await;
    sync_under_each_policy(&shop, "1h").await;

    shop.store("vault", json!({"version": "v1"})).await;
    until_all_fail(&shop, "WrongVersion", "set the store's version to v2").await;
    until_fails(&shop, STORE, "vault", "WrongVersion", "version to v2").await;
    shop.store("vault", json!({"path": v1})).await;
    until_all_fail(&shop, "WrongVersion", "set the store's version to v1").await;

    // A policy for v2 denies the v1 path, which must not hide the cause.
    shop.allow(&["data/*"]).await;
    shop.store("vault", json!({"version": "v1"})).await;
    until_all_fail(&shop, "WrongVersion", "version to v2").await;

    // An object that is content with an hour does not take that long to recover.
    shop.allow(&["data/other"]).await;
    shop.store("vault", json!({})).await;
    until_all_fail(&shop, "Denied", "denies access").await;
    shop.allow(&["*"]).await;
    until_all_ready(&shop).await;
    assert_each_secret_was_written_once(&bowline);
}
