//! Logins, the life of a token, and TLS.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::fixture::*;

#[tokio::test]
async fn a_token_is_renewed_and_then_replaced_however_rarely_it_is_used() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.store("vault", shop.app_role(json!({"token_ttl": "6s", "token_max_ttl": "10s"})).await)
        .await;
    shop.external("db", json!({"refreshInterval": "1h"})).await;
    let _bowline = shop.launch().env("BOWLINE_POLL_INTERVAL", "1h").start().await;
    shop.until_ready(EXTERNAL, "db").await;

    shop.until("it renews", async || shop.requests("renew-self") >= 1).await;
    shop.until("it logs in again", async || shop.requests("/login") >= 2).await;
    assert_eq!(shop.requests(&format!("read {}/data/db", shop.name())), 1);
    assert_eq!(shop.events(EXTERNAL, "db").await, []);
}

#[tokio::test]
async fn only_a_token_that_bowline_made_is_revoked_at_shutdown_and_after_a_plan() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.store("vault", shop.app_role(json!({})).await).await;
    shop.store("given", json!({})).await;
    shop.external("db", json!({})).await;

    shop.mark_ready(STORE, "vault").await;
    assert_eq!(shop.launch().plan().await.status.code(), Some(2));
    assert_eq!((shop.requests("/login"), live_tokens(&shop).await), (1, 0));

    let bowline = shop.launch().start().await;
    shop.until_ready(EXTERNAL, "db").await;
    shop.until_ready(STORE, "given").await;
    let revoke = format!("sys/leases/revoke-prefix/auth/{}", shop.name());
    shop.vault.call("PUT", &revoke, Value::Null).await;
    shop.put("db", json!({"password": "B"})).await;
    until_holds(&shop, "db", json!({"password": "B"})).await;
    shop.until("it logs in again", async || shop.requests("/login") == 3).await;
    until_live_tokens(&shop, 1).await;

    assert!(bowline.terminate().await.success());
    assert_eq!(live_tokens(&shop).await, 0);
    shop.vault.try_call(&shop.token, "GET", "auth/token/lookup-self", Value::Null).await.unwrap();
}

#[tokio::test]
async fn a_service_account_logs_in_and_its_token_goes_with_it() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    shop.kubernetes_role("shop").await;
    let role = format!("auth/{}/role/shop", shop.name());
    shop.vault.call("POST", &role, json!({"audience": "vault"})).await;
    let auth = |field: &str, reference| json!({"auth": {"kubernetes": {"mountPath": shop.name(), "role": "shop", field: reference}}});
    let account =
        json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "shop"}});
    shop.apply(&account).await;
    shop.store("vault", auth("serviceAccountRef", json!({"name": "shop"}))).await;
    shop.external("db", json!({"refreshInterval": "1h"})).await;
    until_fails(&shop, EXTERNAL, "db", "AuthFailed", "audience").await;

    shop.store("vault", auth("serviceAccountRef", json!({"name": "shop", "audiences": ["vault"]})))
        .await;
    shop.until_ready(EXTERNAL, "db").await;
    until_live_tokens(&shop, 1).await;

    shop.delete("ServiceAccount", "shop").await;
    until_fails(&shop, EXTERNAL, "db", "SourceMissing", "ServiceAccount").await;
    until_live_tokens(&shop, 0).await;

    shop.apply(&account).await;
    shop.until_ready(EXTERNAL, "db").await;
    let jwt = shop.kubectl(["create", "token", "shop", "--audience=vault"]).await;
    shop.secret("jwt").key("token", jwt).create().await;
    shop.store("stored", auth("secretRef", json!({"name": "jwt"}))).await;
    shop.until_reason(STORE, "stored", "Valid").await;
}

#[tokio::test]
async fn tls_trusts_the_named_ca_alone_and_shows_a_client_certificate() {
    let (shop, _bowline) = Shop::served().await;
    let vault = &shop.vault;
    let (url, bundle) = (vault.tls_url(), BASE64_STANDARD.encode(vault.ca_pem()));
    let client = vault.client_certificate();
    shop.secret("client")
        .key("tls.crt", &client.cert_pem)
        .key("tls.key", &client.key_pem)
        .create()
        .await;
    shop.config_map("ca").key("ca.crt", bowline_testkit::TestCa::new().cert_pem()).create().await;
    let provider = json!({"type": "ConfigMap", "name": "ca", "key": "ca.crt"});
    let tls = json!({"certSecretRef": {"name": "client"}, "keySecretRef": {"name": "client"}});

    for (name, settings) in [
        ("bundle", json!({"server": url, "caBundle": bundle})),
        ("mutual", json!({"server": vault.mutual_tls_url(), "caBundle": bundle, "tls": tls})),
    ] {
        shop.store(name, settings).await;
        shop.until_reason(STORE, name, "Valid").await;
    }
    let untrusted = "not from a trusted CA; name its CA in the store's caBundle";
    for (name, settings, words) in [
        ("no-ca", json!({"server": url}), untrusted),
        (
            "wrong-name",
            json!({"server": url.replace("localhost", "127.0.0.1"), "caBundle": bundle}),
            "does not name this host",
        ),
        ("wrong-ca", json!({"server": url, "caProvider": provider}), untrusted),
    ] {
        shop.store(name, settings).await;
        until_fails(&shop, STORE, name, "Unreachable", words).await;
    }
    shop.store("no-client", json!({"server": vault.mutual_tls_url(), "caBundle": bundle})).await;
    until_fails(&shop, STORE, "no-client", "Unreachable", "cannot reach").await;

    shop.config_map("ca").key("ca.crt", vault.ca_pem()).update().await;
    shop.until_reason(STORE, "wrong-ca", "Valid").await;
}
