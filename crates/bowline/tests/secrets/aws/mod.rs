//! AWS, on an emulator that checks signatures and policies.

mod account;
mod front;
mod logins;

use serde_json::{Value, json};

pub(crate) use self::account::Account;
use self::account::{REGION, allow};
use crate::{fixture::*, support};

const LEFT_OUT: &str = "bowline.dev/left-out";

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
    until_fails(&account, EXTERNAL, "found", "SourceMissing", LEFT_OUT).await;
    until_fails(&account, EXTERNAL, "named", "SourceMissing", "scheduled for deletion").await;
    assert_eq!(held(&account, "named").await, whole);
    account.until_keys("found", ["a", "b", "c", "d"]).await;

    // Neither one that was let go nor one that the Secret never held keeps the others from changing.
    account.annotate(EXTERNAL, "found", LEFT_OUT, &account.path("c")).await;
    account.external("later", json!({"dataFrom": find})).await;
    for name in ["found", "later"] {
        account.until_keys(name, ["a", "b", "d"]).await;
    }
    account.kubectl(["annotate", "externalsecret/found", &format!("{LEFT_OUT}-")]).await;
    account.put(&account.path("a"), r#"{"a":"2"}"#).await;
    for name in ["found", "later"] {
        until_holds(&account, name, json!({"a": "2", "b": "1", "d": "1"})).await;
    }
    support::capture(&account, "left-out").await;
}

#[tokio::test]
async fn a_find_that_rests_does_not_forget_that_it_holds_a_doomed_secret() {
    let account = Account::open().await;
    account.aws_store("vault", json!({})).await;
    for name in ["a", "b"] {
        account.put(&account.path(name), &json!({name: "1"}).to_string()).await;
    }
    let find = json!([{"find": {"path": account.name(), "name": {"regexp": "."}}, "rewrite": [{"merge": {}}]}]);
    account.external("found", json!({"dataFrom": find, "refreshPolicy": "CreatedOnce"})).await;
    let bowline = account.launch().start().await;
    account.until_ready(EXTERNAL, "found").await;
    assert!(bowline.terminate().await.success());
    account.secrets("DeleteSecret", json!({"SecretId": account.path("b")})).await.unwrap();
    account.annotate(EXTERNAL, "found", "team", "shop").await;
    bowline.restart();
    account
        .until_secret("found", |it| it.object()["metadata"]["annotations"]["team"] == "shop")
        .await;

    account.patch(EXTERNAL, "found", json!({"spec": {"refreshPolicy": "Periodic"}})).await;

    until_fails(&account, EXTERNAL, "found", "SourceMissing", LEFT_OUT).await;
    assert_eq!(held(&account, "found").await, json!({"a": "1", "b": "1"}));
}

#[tokio::test]
async fn a_rotation_at_the_source_restarts_the_pods_and_why_leads_to_them() {
    let account = Account::under("aws,rollout").await;
    let _kubelet = bowline_testkit::Kubelet::start(&account).await;
    account.put(&account.path("db"), r#"{"password":"A"}"#).await;
    account.aws_store("vault", json!({})).await;
    account.external("db", json!({})).await;
    let _bowline = account.launch_with("aws,rollout").start().await;
    until_holds(&account, "db", json!({"password": "A"})).await;
    account.apply(consumer("db")).await;
    account.annotate("Deployment", "app", "bowline.dev/rollout", "auto").await;
    let followed = |it: &Value| it["metadata"]["annotations"].to_string().contains("current");
    account.until_object("Deployment", "app", followed).await;
    let first = until_only_pod_is_not(&account, "").await;

    let version = account.put(&account.path("db"), r#"{"password":"B"}"#).await;

    let pod = until_only_pod_is_not(&account, &first).await;
    let chain = [&*account.path("db"), &version, "ExternalSecret", &pod];
    let shows_all = async || {
        let why = support::cli(&account, &["why", &format!("pod/{pod}")]).await.stdout;
        if chain.iter().all(|link| why.contains(link)) { Ok(()) } else { Err(why) }
    };
    account.until("why shows the chain", shows_all).await;
}

#[tokio::test]
async fn parameters_are_found_and_read_within_the_quota_where_paths_and_batches_are_denied() {
    let account = Account::open().await;
    let folder = format!("/{}", account.name());
    for number in 0..90 {
        let parameter =
            json!({"Name": format!("{folder}/p{number}"), "Value": "A", "Type": "String"});
        account.parameters("PutParameter", parameter).await.unwrap();
    }
    let deny = json!({"Effect": "Deny", "Action": ["ssm:GetParametersByPath", "ssm:GetParameters"], "Resource": "*"});
    account.set_policy(json!([allow("*"), deny])).await;
    account.aws_store("vault", json!({"service": "ParameterStore"})).await;
    let find = json!([{"find": {"path": folder, "name": {"regexp": "p"}}}]);
    account.external("all", json!({"dataFrom": find})).await;
    let began = std::time::Instant::now();
    let _bowline = account.launch().start().await;

    account.until_secret("all", |it| it.keys().len() == 90).await;

    let is_listed_again = async || account.front.calls("DescribeParameters") > 2;
    account.until("it is listed again", is_listed_again).await;
    assert_eq!(account.front.calls("GetParametersByPath"), 1);
    let calls = account.front.state().calls.len() as f64;
    assert!(calls > 90.0 && calls < 21.0 * began.elapsed().as_secs_f64(), "{calls}");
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
    let has_its_end = async || {
        let (listed, secret) = (listed(&account).await, account.get_secret("ecr").await.unwrap());
        time(&listed["expires"]) == secret.text("expires_at").parse().ok()
            && time(&listed["nextRotation"]) < time(&listed["expires"])
    };
    account.until("the inventory has its end", has_its_end).await;
}

#[tokio::test]
async fn a_push_goes_on_once_its_source_is_back_from_a_deletion() {
    let account = Account::open().await;
    account.aws_store("aws", json!({})).await;
    let _bowline = account.launch().args([REPLACE]).start().await;
    let data = json!([{"match": {"secretKey": "password", "remoteRef": {"remoteKey": "db"}}}]);
    let spec =
        json!({"secretStoreRefs": [{"name": "aws"}], "deletionPolicy": "Delete", "data": data});
    let until_holds = async |expected: Option<&str>| {
        let holds = async || {
            let found =
                account.secrets("GetSecretValue", json!({"SecretId": account.path("db")})).await;
            let is_so = found.as_ref().ok().and_then(|it| it["SecretBinary"].as_str()) == expected;
            if is_so { Ok(()) } else { Err(format!("{:?}", account.list(PUSH).await)) }
        };
        account.until(&format!("it holds {expected:?}"), holds).await;
    };
    account.secret("app").key("password", "old").create().await;
    account.apply(push("db", spec)).await;
    until_holds(Some("b2xk")).await;
    account.delete("Secret", "app").await;
    until_holds(None).await;
    let described =
        account.secrets("DescribeSecret", json!({"SecretId": account.path("db")})).await;
    let tag = json!({"Key": "bowline.dev/deleted-for", "Value": account.name()});
    assert!(described.unwrap()["Tags"].as_array().unwrap().contains(&tag));

    account.secret("app").key("password", "new").create().await;

    until_holds(Some("bmV3")).await;
    let is_untagged = async || {
        let found =
            account.secrets("DescribeSecret", json!({"SecretId": account.path("db")})).await;
        !found.unwrap()["Tags"].to_string().contains("deleted-for")
    };
    account.until("the deletion's tag is gone", is_untagged).await;
}

#[tokio::test]
async fn a_push_leaves_a_secret_alone_that_a_person_has_scheduled_for_deletion() {
    let account = Account::open().await;
    account.aws_store("aws", json!({})).await;
    let _bowline = account.launch().args([REPLACE]).start().await;
    let id = json!({"SecretId": account.path("db")});
    let data = json!([{"match": {"secretKey": "password", "remoteRef": {"remoteKey": "db"}}}]);
    let spec =
        json!({"secretStoreRefs": [{"name": "aws"}], "updatePolicy": "IfNotExists", "data": data});
    account.secret("app").key("password", "old").create().await;
    account.apply(push("db", spec)).await;
    account.until_ready(PUSH, "db").await;

    account.secrets("DeleteSecret", id.clone()).await.unwrap();
    account.secret("app").key("password", "new").update().await;

    until_push_fails(&account, "db", "NotOwned").await;
    account.secrets("RestoreSecret", id.clone()).await.unwrap();
    account.until_ready(PUSH, "db").await;
    assert_eq!(account.secrets("GetSecretValue", id).await.unwrap()["SecretBinary"], "b2xk");
}
