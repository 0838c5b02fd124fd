//! Vault's further logins, and tokens that have to be replaced.

use serde_json::json;

use crate::fixture::*;

async fn enable(shop: &Shop, method: &str) -> String {
    let path = format!("{}-{method}", shop.name());
    shop.vault.call("POST", &format!("sys/auth/{path}"), json!({"type": method})).await;
    path
}

async fn until_read_through(shop: &Shop, name: &str, settings: serde_json::Value) {
    shop.store(name, settings).await;
    shop.external(name, json!({"secretStoreRef": {"name": name}})).await;
    until_holds(shop, name, json!({"password": "A"})).await;
}

#[tokio::test]
async fn a_password_a_certificate_and_a_jwt_log_in() {
    let (shop, bowline) = Shop::served().await;
    let (vault, policies) = (&shop.vault, [shop.name()]);
    shop.put("db", json!({"password": "A"})).await;
    let client = vault.client_certificate();
    let login = shop.secret("login").key("password", "ann's password");
    login.key("crt", &client.cert_pem).key("key", &client.key_pem).create().await;
    let key = |key| json!({"name": "login", "key": key});

    let path = enable(&shop, "userpass").await;
    let user = json!({"password": "ann's password", "token_policies": policies});
    vault.call("POST", &format!("auth/{path}/users/ann"), user).await;
    let auth = json!({"userPass": {"path": path, "username": "ann", "secretRef": key("password")}});
    until_read_through(&shop, "user", json!({"auth": auth})).await;

    let path = enable(&shop, "cert").await;
    let role = json!({"certificate": client.cert_pem, "token_policies": policies});
    vault.call("POST", &format!("auth/{path}/certs/shop"), role).await;
    shop.config_map("ca").key("pem", vault.ca_pem()).create().await;
    let settings = json!({
        "server": vault.mutual_tls_url(),
        "caProvider": {"type": "ConfigMap", "name": "ca", "key": "pem"},
        "auth": {"cert": {"path": path, "clientCert": key("crt"), "secretRef": key("key")}},
    });
    until_read_through(&shop, "cert", settings).await;

    let path = enable(&shop, "jwt").await;
    let keys = shop.kubectl(["get", "--raw", "/openid/v1/jwks"]).await;
    let config = json!({"jwks_url": serve(axum::Router::new().fallback(async || keys)).await});
    vault.call("POST", &format!("auth/{path}/config"), config).await;
    let role = json!({"role_type": "jwt", "user_claim": "sub", "bound_audiences": "vault", "token_policies": policies});
    vault.call("POST", &format!("auth/{path}/role/shop"), role).await;
    shop.kubectl(["create", "serviceaccount", "app"]).await;
    let token = json!({"serviceAccountRef": {"name": "app"}});
    let auth =
        json!({"jwt": {"path": path, "role": "shop", "kubernetesServiceAccountToken": token}});
    until_read_through(&shop, "jwt", json!({"auth": auth})).await;
    bowline.assert_no_leak(&["ann's password"], &[]).await;
}

#[tokio::test]
async fn a_policy_that_leaves_the_role_is_lost_at_the_next_login() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    let _bowline = shop.launch().args(["--vault-login-interval", "3s"]).start().await;
    until_read_through(&shop, "vault", shop.app_role(json!({"token_ttl": "1h"})).await).await;

    let role = format!("auth/{}/role/shop", shop.name());
    shop.vault.call("POST", &role, json!({"token_policies": ["default"]})).await;
    until_fails(&shop, EXTERNAL, "vault", "Denied", "").await;
    shop.vault.call("POST", &role, json!({"token_policies": [shop.name()]})).await;
    shop.until_ready(EXTERNAL, "vault").await;
}

/// OpenBao, and Vault before 1.17, do not say that the token is the reason.
#[tokio::test]
async fn a_revoked_token_is_replaced_though_the_refusal_does_not_name_it() {
    let shop = Shop::open().await;
    shop.put("db", json!({"password": "A"})).await;
    let vault = shop.vault.clone();
    let terse = async move |method: axum::http::Method,
                            uri: axum::http::Uri,
                            headers: axum::http::HeaderMap,
                            body: String| {
        let token = headers.get("x-vault-token").map_or("", |it| it.to_str().unwrap());
        let path = uri.to_string().replacen("/v1/", "", 1);
        let (status, body) =
            match vault.try_call_with_text(token, method.as_str(), &path, &body).await {
                Ok(reply) => (200, reply.to_string()),
                Err(error) if error.starts_with("403") => {
                    (403, json!({"errors": ["permission denied"]}).to_string())
                }
                Err(error) => (error[..3].parse().unwrap(), error[3..].to_owned()),
            };
        (axum::http::StatusCode::from_u16(status).unwrap(), body)
    };
    let mut settings = shop.app_role(json!({"token_ttl": "1h"})).await;
    settings["server"] = serve(axum::Router::new().fallback(terse)).await.into();
    let _bowline = shop.launch().start().await;
    until_read_through(&shop, "vault", settings).await;

    shop.vault
        .call("PUT", &format!("sys/leases/revoke-prefix/auth/{}", shop.name()), json!({}))
        .await;
    until_live_tokens(&shop, 1).await;
    shop.put("db", json!({"password": "B"})).await;

    until_holds(&shop, "vault", json!({"password": "B"})).await;
}

#[tokio::test]
async fn a_ca_certificate_is_read_through_a_v1_store() {
    let (shop, _bowline) = Shop::served().await;
    let (mount, root) = shop.mount_pki().await;
    shop.store("pki", json!({"path": mount, "version": "v1"})).await;
    let data =
        json!([{"secretKey": "ca", "remoteRef": {"key": "cert/ca", "property": "certificate"}}]);
    shop.external("ca", json!({"secretStoreRef": {"name": "pki"}, "data": data})).await;

    until_holds(&shop, "ca", json!({"ca": root})).await;
    shop.until_ready(STORE, "pki").await;
}

#[tokio::test]
async fn a_user_of_ldap_logs_in() {
    let (shop, bowline) = Shop::served().await;
    let (ca, user) = (bowline_testkit::TestCa::new(), ["ann", "ann's password"]);
    let Some(directory) = crate::support::Directory::start(&shop, &ca, &[user]).await else {
        return;
    };
    let path = enable(&shop, "ldap").await;
    let config = json!({"url": directory.url, "certificate": ca.cert_pem(), "userdn": "o=test", "token_policies": [shop.name()]});
    shop.vault.call("POST", &format!("auth/{path}/config"), config).await;
    shop.put("db", json!({"password": "A"})).await;
    shop.secret("login").key("password", user[1]).create().await;

    let auth = json!({"ldap": {"path": path, "username": user[0], "secretRef": {"name": "login"}}});
    until_read_through(&shop, "ldap", json!({"auth": auth})).await;
    bowline.assert_no_leak(&[user[1]], &[]).await;
}
