//! Static roles and certificates.

use bowline_testkit::{Login, Vault};
use serde_json::{Value, json};

use super::bank::Bank;
use crate::{fixture::*, support};

#[tokio::test]
async fn a_static_role_is_read_again_when_vault_has_rotated_it_and_its_pods_restart() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    let (user, mount) = (format!("{}-static", bank.name()), bank.mount());
    bank.postgres.sql("postgres", &format!(r#"CREATE ROLE "{user}" LOGIN"#)).await;
    let role = json!({"db_name": "main", "username": user, "rotation_period": "10s"});
    bank.vault.call("POST", &format!("{mount}/static-roles/fixed"), role).await;
    let path = format!("{mount}/static-creds/fixed");
    bank.patch("VaultDynamicSecret", "db", json!({"spec": {"path": path}})).await;

    let _bowline = bank.launch().env("BOWLINE_POLL_INTERVAL", "1h").start().await;

    let first = bank.until_secret("db", |it| it.get("password").is_some()).await;
    let _kubelet = bowline_testkit::Kubelet::start(&bank).await;
    bank.apply(consumer("db")).await;
    let pod = until_only_pod_is_not(&bank, "").await;
    let follows = async || {
        let login = Login::new(&user, bank.get_secret("db").await.unwrap().text("password"));
        login.password != first.text("password")
            && bank.postgres.try_sql(&login, bank.name(), "SELECT").await.is_ok()
    };
    bank.until("the next password is published", follows).await;
    until_only_pod_is_not(&bank, &pod).await;
}

#[tokio::test]
async fn a_certificate_is_replaced_before_its_end_and_revoked_only_on_request() {
    let shop = Shop::open().await;
    let (mount, _) = shop.mount_pki().await;
    shop.grant(&format!("{mount}/*")).await;
    let role = json!({"allow_any_name": true, "key_type": "ec", "ttl": "30s"});
    shop.vault.call("POST", &format!("{mount}/roles/web"), role).await;
    let mut provider = shop.app_role(json!({})).await;
    provider["server"] = shop.vault.url().into();
    shop.apply(generator(
        "VaultDynamicSecret",
        "web",
        json!({
            "controller": "bowline", "provider": provider, "method": "POST",
            "path": format!("{mount}/issue/web"), "parameters": {"common_name": "web.test"},
        }),
    ))
    .await;
    let data = json!({"tls.crt": "{{ .certificate }}", "tls.key": "{{ .private_key }}", "serial": "{{ .serial_number }}"});
    for (name, revokes) in [("kept", "false"), ("revoked", "true")] {
        let mut object = external(name, generated("VaultDynamicSecret", "web"));
        object["spec"]["target"] = json!({"template": {"type": "kubernetes.io/tls", "data": data}});
        object["metadata"]["annotations"] =
            json!({"bowline.dev/min-overlap": "0s", "bowline.dev/revoke-certificates": revokes});
        shop.apply(object).await;
    }
    let _bowline = shop.launch().start().await;
    let first = async |name| shop.until_keys(name, ["tls.crt", "tls.key", "serial"]).await;
    let (kept, revoked) = (first("kept").await, first("revoked").await);
    assert_eq!(kept.object()["type"], "kubernetes.io/tls");
    let is_revoked = async |secret: &bowline_testkit::Secret| {
        let path = format!("{mount}/cert/{}", secret.text("serial"));
        shop.vault.call("GET", &path, Value::Null).await["data"]["revocation_time"] != 0
    };

    // Vault does not revoke a certificate that has expired, so this one was replaced in time.
    shop.until("the old one is revoked", async || is_revoked(&revoked).await).await;

    shop.until_secret("kept", |it| it.text("serial") != kept.text("serial")).await;
    assert!(!is_revoked(&kept).await);

    shop.annotate(EXTERNAL, "kept", "bowline.dev/revoke", "leaked").await;
    let is_said = async || {
        let status = support::cli(&shop, &["status"]).await.into_result().unwrap();
        status.contains("the revocation could not end the old credential, until it expires")
    };
    shop.until("status says that the old one still works", is_said).await;
    assert_eq!(listed(&shop).await["olderStillWorks"], true);
}
