//! Who a store is to AWS, and who it may not be.

use std::sync::Arc;

use axum::{Router, http::HeaderMap};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::account::{Account, allow, element, policy};
use crate::fixture::*;

/// A role that may read secrets. Returns its ARN.
async fn role(account: &Account, suffix: &str, action: &str, principal: Value) -> String {
    let name = format!("{}-{suffix}", account.name());
    let trust = policy(
        json!([{"Effect": "Allow", "Principal": principal, "Action": [action, "sts:TagSession"]}]),
    );
    let made = account
        .iam("CreateRole", &[("RoleName", &name), ("AssumeRolePolicyDocument", &trust)])
        .await;
    let rights = policy(json!([allow("secretsmanager:*"), allow("sts:*")]));
    account
        .iam(
            "PutRolePolicy",
            &[("RoleName", &name), ("PolicyName", "read"), ("PolicyDocument", &rights)],
        )
        .await;
    element(&made, "Arn")
}

async fn until_read_through(account: &Account, store: &str, settings: Value) {
    account.put(&account.path("db"), r#"{"password":"A"}"#).await;
    account.aws_store(store, settings).await;
    account.external(store, json!({"secretStoreRef": {"name": store}})).await;
    until_holds(account, store, json!({"password": "A"})).await;
}

#[tokio::test]
async fn a_chain_of_roles_is_assumed_once_and_lends_nothing_to_another_store() {
    let account = Account::open().await;
    account.set_policy(json!([allow("sts:*")])).await;
    let bowline = account.launch().start().await;
    let anyone = json!({"AWS": "*"});
    let first = role(&account, "first", "sts:AssumeRole", anyone.clone()).await;
    let last = role(&account, "last", "sts:AssumeRole", anyone).await;
    let chain = json!({"additionalRoles": [first], "role": last, "externalID": "tenant-7", "sessionTags": [{"key": "team", "value": "shop"}]});

    until_read_through(&account, "chain", chain).await;

    bowline.until_polled(4).await;
    let calls = account.front.state().calls.clone();
    let hops =
        Vec::from_iter(calls.iter().filter(|(action, _)| action == "AssumeRole").map(|it| &it.1));
    assert_eq!(hops.len(), 2, "{hops:?}");
    assert!(hops[1].contains("ExternalId=tenant-7") && hops[1].contains("Value=shop"), "{hops:?}");
    account.aws_store("vault", json!({})).await;
    account.external("direct", json!({})).await;
    until_fails(&account, EXTERNAL, "direct", "Denied", "GetSecretValue").await;
    account.secret("keys").key("secret", "a wrong secret key").update().await;
    until_fails(&account, EXTERNAL, "direct", "AuthFailed", "keys").await;
    bowline.assert_no_leak(&[&account.keys[1], "a wrong secret key"], &[]).await;
}

#[tokio::test]
async fn a_service_account_takes_its_role() {
    let account = Account::open().await;
    let _bowline = account.launch().start().await;
    let discovery: Value = account
        .kubectl(["get", "--raw", "/.well-known/openid-configuration"])
        .await
        .parse()
        .unwrap();
    let issuer = [
        ("Url", discovery["issuer"].as_str().unwrap()),
        ("ClientIDList.member.1", "sts.amazonaws.com"),
    ];
    let provider = element(
        &account.iam("CreateOpenIDConnectProvider", &issuer).await,
        "OpenIDConnectProviderArn",
    );
    let arn =
        role(&account, "app", "sts:AssumeRoleWithWebIdentity", json!({"Federated": provider}))
            .await;
    let metadata = json!({"name": "app", "annotations": {"eks.amazonaws.com/role-arn": arn}});
    account
        .apply(json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}))
        .await;

    until_read_through(
        &account,
        "irsa",
        json!({"auth": {"jwt": {"serviceAccountRef": {"name": "app"}}}}),
    )
    .await;

    assert_eq!(account.front.calls("AssumeRoleWithWebIdentity"), 1);
}

#[tokio::test]
async fn the_operators_pod_identity_serves_only_listed_namespaces() {
    let account = Account::open().await;
    let [id, secret] = account.keys.clone();
    let agent = async move |headers: HeaderMap| {
        assert_eq!(headers["authorization"], "the pod's token");
        let end = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(1);
        json!({"AccessKeyId": id, "SecretAccessKey": secret, "Expiration": format!("{end:.0}")})
            .to_string()
    };
    let folder = bowline_testkit::scratch_dir();
    std::fs::write(folder.path().join("token"), "the pod's token\n").unwrap();
    let launch = account
        .launch()
        .env("AWS_CONTAINER_CREDENTIALS_FULL_URI", &serve(Router::new().fallback(agent)).await)
        .env(
            "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE",
            folder.path().join("token").to_str().unwrap(),
        );
    account.aws_store("own", json!({"auth": null})).await;
    account.aws_store("elsewhere", json!({"region": "eu-west-1.example.test/"})).await;
    let flag = "--aws-operator-identity-namespaces";
    assert!(launch.plan().await.stdout.contains(flag));

    let bowline = launch.start().await;
    for (store, words) in [("own", flag), ("elsewhere", "region")] {
        account
            .until_object(STORE, store, |it| ready(it)["message"].to_string().contains(words))
            .await;
    }
    assert_eq!(account.front.state().calls, []);
    drop(bowline);

    let _bowline = launch.args([flag, account.name()]).start().await;
    until_read_through(&account, "own", json!({"auth": null})).await;
}

#[tokio::test]
async fn keys_are_renewed_before_they_end() {
    let account = Account::open().await;
    let ([id, secret], ends) = (account.keys.clone(), Arc::new(Mutex::new(Vec::new())));
    let issued = ends.clone();
    let agent = async move || {
        let end = jiff::Timestamp::now() + jiff::SignedDuration::from_secs(16);
        issued.lock().push(end);
        json!({"AccessKeyId": id, "SecretAccessKey": secret, "Expiration": end.to_string()})
            .to_string()
    };
    let url = serve(Router::new().fallback(agent)).await;
    let launch = account.launch().env("AWS_CONTAINER_CREDENTIALS_FULL_URI", &url);
    let _bowline =
        launch.args(["--aws-operator-identity-namespaces", account.name()]).start().await;
    until_read_through(&account, "own", json!({"auth": null})).await;

    account.until("new keys are fetched", async || ends.lock().len() == 2).await;

    let ends = ends.lock().clone();
    let used = ends[1].duration_since(ends[0]).as_secs();
    assert!((11..16).contains(&used), "the first keys were used for {used} s");
}
