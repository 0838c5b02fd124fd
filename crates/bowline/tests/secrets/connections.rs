//! Certificates as people make them, standbys, and slow replies.

use std::time::Duration;

use axum::{Router, http::Uri, response::Redirect};
use base64::prelude::{BASE64_STANDARD, Engine};
use bowline_testkit::{Certificate, TcpProxy, TestCa, Vault};
use serde_json::json;

use crate::{
    fixture::*,
    support::{self, openssl_file},
};

#[tokio::test]
async fn certificates_that_go_or_curl_takes_are_taken() {
    let shop = Shop::on(support::world(MODULE).await, Vault::start().await.unwrap()).await;
    let (vault, _bowline) = (&shop.vault, shop.launch().start().await);
    let other = TestCa::new().cert_pem();
    for (name, key, ca) in [
        ("self-signed", "rsa.key", "self-signed.crt"),
        ("version-1", "rsa.key", "ca.crt"),
        ("p521", "p521.key", "p521-ca.crt"),
    ] {
        vault.store_certificate(&Certificate::new(
            openssl_file(&format!("{name}.crt")),
            openssl_file(key),
        ));
        vault.restart().await;
        vault.unseal().await;
        let ca = openssl_file(ca);
        let damaged = ca.replacen('M', "!", 1);
        let trusting = |bundle: String| json!({"server": vault.tls_url(), "caBundle": BASE64_STANDARD.encode(bundle)});

        shop.store(name, trusting(format!("{other}{damaged}"))).await;
        let words = "not from a trusted CA, and certificate 2 of the CA bundle cannot be read";
        until_fails(&shop, STORE, name, "Unreachable", words).await;

        shop.store(name, trusting(format!("{other}{damaged}{ca}"))).await;
        shop.until_reason(STORE, name, "Valid").await;
    }
}

/// Answers as a standby does that may not forward requests, and returns its URL.
async fn standby_of(active: String) -> String {
    let redirect = async move |uri: Uri| Redirect::temporary(&format!("{active}{uri}"));
    serve(Router::new().fallback(redirect)).await
}

#[tokio::test]
async fn a_standby_is_followed_only_to_a_node_that_the_stores_ca_vouches_for() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    let (vault, _bowline) = (&shop.vault, shop.launch().start().await);
    let mut settings = shop.app_role(json!({})).await;
    let (ca, other) = (vault.ca_pem(), &*TestCa::new().cert_pem());
    let wrong_name = vault.tls_url().replace("localhost", "127.0.0.1");
    let login = format!("auth/{}/login", shop.name());

    for (active, ca, reason, words) in [
        (vault.url(), ca, "UnexpectedReply", "to an https address"),
        (wrong_name, ca, "Unreachable", "does not name this host"),
        (vault.tls_url(), other, "Unreachable", "not from a trusted CA"),
    ] {
        settings["server"] = standby_of(active).await.into();
        settings["caBundle"] = BASE64_STANDARD.encode(ca).into();
        shop.store("vault", settings.clone()).await;
        until_fails(&shop, STORE, "vault", reason, words).await;
    }
    assert_eq!(vault.requests_about(&login), [""; 0]);

    settings["caBundle"] = BASE64_STANDARD.encode(ca).into();
    shop.store("vault", settings).await;
    shop.external("db", json!({})).await;
    shop.until_secret("db", |secret| secret.get("password") == Some("A")).await;
}

#[tokio::test]
async fn a_reply_that_takes_twelve_seconds_counts() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    let proxy = TcpProxy::start(shop.vault.port());
    shop.store("vault", json!({"server": format!("http://127.0.0.1:{}", proxy.port())})).await;
    let bowline = shop.launch().start().await;
    let hold = proxy.hold_reply("data/db");
    shop.external("slow", json!({})).await;

    hold.reached().await;
    tokio::time::sleep(Duration::from_secs(12)).await;
    hold.release();

    shop.until_ready(EXTERNAL, "slow").await;
    assert!(!bowline.log().contains("no answer within"), "{}", bowline.log());
}
