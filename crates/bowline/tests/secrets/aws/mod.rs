//! AWS, on an emulator that checks signatures and policies.

mod account;
mod front;
mod logins;

use serde_json::{Value, json};

pub(crate) use self::account::Account;
use self::account::{REGION, allow};
use crate::{fixture::*, support};

#[tokio::test]
async fn versions_arns_binary_values_and_tags_are_read_beside_vault() {
    let account = Account::open().await;
    let first = account.put(&account.path("db"), r#"{"password":"old"}"#).await;
    let version = account.put(&account.path("db"), r#"{"password":"new","pool":{"size":5}}"#).await;
    let blob = json!({"Name": account.path("blob"), "SecretBinary": "aGk=", "Tags": [{"Key": "team", "Value": "shop"}]});
    let arn = account.secrets("CreateSecret", blob).await.unwrap()["ARN"].take();
    Shop::put(&account, "db", json!({"password": "vault's"})).await;
    account.aws_store("aws", json!({})).await;
    account
        .apply(manifest(
            STORE,
            "plain",
            json!({"controller": "bowline", "provider": account.provider(json!({}))}),
        ))
        .await;
    account.store("vault", json!({})).await;
    let _bowline = account.launch_with("vault,aws").start().await;

    let entry = |name, store, from| json!({"secretKey": name, "remoteRef": from, "sourceRef": {"storeRef": {"name": store}}});
    account.external("all", json!({"data": [
        entry("size", "aws", json!({"key": "db", "property": "pool.size"})),
        entry("stage", "aws", json!({"key": "db", "property": "password", "version": "AWSPREVIOUS"})),
        entry("id", "aws", json!({"key": "db", "property": "password", "version": format!("uuid/{first}")})),
        entry("team", "aws", json!({"key": "blob", "property": "team", "metadataPolicy": "Fetch"})),
        entry("blob", "plain", json!({"key": arn})),
        entry("vault", "vault", json!({"key": "db", "property": "password"})),
    ]})).await;

    let expected = json!({"size": "5", "stage": "old", "id": "old", "team": "shop", "blob": "hi", "vault": "vault's"});
    until_holds(&account, "all", expected).await;
    account.until_ready(EXTERNAL, "all").await;
    let why = support::cli(&account, &["why", "secret/all"]).await.stdout;
    assert!(why.contains(&account.path("db")) && why.contains(&version), "{why}");
}

#[tokio::test]
async fn a_refresh_of_200_secrets_takes_at_most_15_calls() {
    let account = Account::open().await;
    account.aws_store("vault", json!({})).await;
    for number in 0..200 {
        account.put(&account.path(&number.to_string()), "A").await;
        let data = json!([{"secretKey": "value", "remoteRef": {"key": number.to_string()}}]);
        account
            .external(&format!("s{number}"), json!({"data": data, "refreshInterval": "20s"}))
            .await;
    }
    let bowline = account.launch().env("BOWLINE_LOG_LEVEL", "info").start().await;
    account.until("all are published", async || account.list("Secret").await.len() >= 202).await;
    bowline.settled().await;
    account.front.state().calls.clear();

    // The calls up to the one that asks for the last secret that was still to be read again.
    let calls_of_a_refresh = async || {
        let mut asked = std::collections::BTreeSet::new();
        account.front.state().calls.iter().position(|(_, body)| {
            let body: Value = body.parse().unwrap_or_default();
            let names =
                body["SecretIdList"].as_array().into_iter().flatten().chain(body.get("SecretId"));
            asked.extend(names.map(Value::to_string));
            asked.len() == 200
        })
    };
    let calls = account.until("each is read again", calls_of_a_refresh).await + 1;

    eprintln!("{calls} calls");
    assert!(calls <= 15, "{calls} calls");
}

#[tokio::test]
async fn no_error_deletes_a_key() {
    let account = Account::open().await;
    account.aws_store("vault", json!({})).await;
    for name in ["a", "b", "c"] {
        account.put(&account.path(name), &json!({name: "1"}).to_string()).await;
    }
    let target = json!({"deletionPolicy": "Delete"});
    let find = json!([{"find": {"path": account.name(), "name": {"regexp": account.path("")}}, "rewrite": [{"merge": {}}]}]);
    account.external("found", json!({"dataFrom": find, "target": target})).await;
    let named = ["a", "b", "c"].map(|key| json!({"extract": {"key": key}}));
    account.external("named", json!({"dataFrom": named, "target": target})).await;
    let whole = json!({"a": "1", "b": "1", "c": "1"});
    let bowline = account.launch().start().await;
    let recovers = async || {
        for name in ["found", "named"] {
            account.until_ready(EXTERNAL, name).await;
        }
    };
    let all_keep = async |reason, words| {
        for name in ["found", "named"] {
            until_fails(&account, EXTERNAL, name, reason, words).await;
            assert_eq!(held(&account, name).await, whole);
        }
    };
    recovers().await;

    account.front.state().error = Some("ThrottlingException");
    all_keep("Throttled", "quota").await;
    account.front.state().error = None;
    account.front.state().undecryptable = Some(account.path("b"));
    all_keep("Denied", "KMS").await;
    account.front.state().undecryptable = None;
    recovers().await;

    let one = format!("arn:aws:secretsmanager:*:*:secret:{}*", account.path("b"));
    let deny =
        json!({"Effect": "Deny", "Action": "secretsmanager:GetSecretValue", "Resource": one});
    let no_batch =
        json!({"Effect": "Deny", "Action": "secretsmanager:BatchGetSecretValue", "Resource": "*"});
    account.set_policy(json!([allow("*"), deny, no_batch])).await;
    all_keep("Denied", "secretsmanager:GetSecretValue").await;
    account.set_policy(json!([allow("*"), no_batch])).await;
    recovers().await;
    bowline.until_polled(8).await;
    let batches = account.front.calls("BatchGetSecretValue");
    bowline.until_polled(8).await;
    assert_eq!(account.front.calls("BatchGetSecretValue"), batches);

    account.front.state().unlisted.insert(account.path("d"));
    account.put(&account.path("d"), r#"{"d":"1"}"#).await;
    bowline.until_polled(8).await;
    assert_eq!(held(&account, "found").await, whole);
    account.front.state().unlisted.clear();
    account.until_keys("found", ["a", "b", "c", "d"]).await;

    account.secrets("DeleteSecret", json!({"SecretId": account.path("c")})).await.unwrap();
    until_fails(&account, EXTERNAL, "named", "SourceMissing", "scheduled for deletion").await;
    assert_eq!(held(&account, "named").await, whole);
}

#[tokio::test]
async fn an_ecr_token_is_replaced_before_it_ends_whatever_the_interval() {
    let account = Account::open().await;
    account.front.state().token_life = Some(16);
    let spec = json!({"region": REGION, "auth": account.auth()});
    account.apply(generator("ECRAuthorizationToken", "ecr", spec)).await;
    account.external("ecr", generated("ECRAuthorizationToken", "ecr")).await;
    let launch = account.launch().args([REPLACE]);
    launch.plan().await;
    assert_eq!(account.front.calls("GetAuthorizationToken"), 0);
    let _bowline = launch.start().await;

    let first =
        account.until_keys("ecr", ["username", "password", "proxy_endpoint", "expires_at"]).await;
    let next =
        account.until_secret("ecr", |it| it.text("expires_at") != first.text("expires_at")).await;

    let [first, next] = [first, next].map(|it| it.text("expires_at").parse::<i64>().unwrap());
    assert!(next - first < 16, "it was replaced after {} s", next - first);
}
