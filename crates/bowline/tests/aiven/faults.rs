//! Tokens, outages and throttling.

use std::time::Duration;

use aiven_simulator::{Fault, Mark, Passing, Rights, Role, Simulator};
use serde_json::json;

use crate::fixture::{Fixture, PROJECT, TOKEN_SECRET};

const SECOND: &str = "second-marked-token";

#[tokio::test]
async fn trouble_with_one_token_keeps_its_secrets_and_delays_no_other() {
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    f.aiven.add_token(SECOND, Rights::of(Role::Developer));
    f.secret("second").key("token", format!("\u{feff}{SECOND}\r\n")).create().await;
    f.ready("ServiceUser", "healthy", json!({"serviceName": "db"})).await;
    let spec = json!({"serviceName": "db", "authSecretRef": {"name": "second", "key": "token"}});
    f.ready("ServiceUser", "troubled", spec).await;
    let (secret, mark) = (f.get("Secret", "troubled").await, f.aiven.mark());
    let healthy_still_follows = async || {
        let password = f.aiven.reset_password(PROJECT, "db", "healthy");
        f.until_secret("healthy", |secret| secret.text("SERVICEUSER_PASSWORD") == password).await;
    };

    for (fault, reason, words) in [
        (Fault::status(500), "Unreachable", "Aiven answered 500"),
        (Fault::throttle(Some(1)), "Throttled", "Aiven answered 429"),
        (Fault::not_json(404), "Unreachable", "not in Aiven's format"),
    ] {
        let fault = f.aiven.inject(fault.token(SECOND));
        assert!(f.until_reason("ServiceUser", "troubled", reason).await.contains(words));
        healthy_still_follows().await;
        f.aiven.lift(fault);
        f.until_ready("ServiceUser", "troubled").await;
    }
    let hang = f.aiven.inject(Fault::hang().token(SECOND));
    f.until("a call hangs", async || {
        f.aiven.requests_since(mark).iter().any(|call| call.status.is_none())
    })
    .await;
    healthy_still_follows().await;
    f.aiven.lift(hang);

    f.aiven.revoke_token(SECOND);
    assert!(f.until_reason("ServiceUser", "troubled", "AuthFailed").await.contains("valid token"));
    healthy_still_follows().await;
    f.secret("second").key("token", Simulator::TOKEN).update().await;
    f.until_ready("ServiceUser", "troubled").await;

    assert_eq!(f.get("Secret", "troubled").await, secret);
    assert_eq!(f.writes(mark), [""; 0]);
    bowline.assert_no_leak(&[SECOND, Simulator::TOKEN], &[]).await;
}

#[tokio::test]
async fn no_call_is_made_before_retry_after_has_passed() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("Database", "defaultdb", json!({"serviceName": "db"})).await;
    let mark = f.aiven.mark();

    f.aiven.inject(Fault::throttle(Some(3)).operation("ServiceGet").times(1));
    f.until_called("ServiceGet", 3).await;

    let calls = f.aiven.requests_since(mark);
    let mut polls = calls
        .iter()
        .filter(|call| call.operation == "ServiceGet")
        .skip_while(|call| call.status != Some(429));
    let (throttled, next) = (polls.next().unwrap(), polls.next().unwrap());
    assert!(next.at - throttled.at >= Duration::from_secs(3));
}

#[tokio::test]
async fn one_tokens_reads_never_serve_another() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("ServiceUser", "app", json!({"serviceName": "db"})).await;

    for (name, rights, words) in [
        ("outsider", Rights::of(Role::Admin).in_project("elsewhere"), "Not a project member"),
        ("reader", Rights::of(Role::ReadOnly), "service:secrets:read"),
    ] {
        f.aiven.add_token(&format!("{name}-token"), rights);
        f.secret(&format!("{name}-token")).key("token", format!("{name}-token")).create().await;
        let token = json!({"name": format!("{name}-token"), "key": "token"});
        f.put(
            "ServiceUser",
            name,
            json!({"serviceName": "db", "username": "app", "authSecretRef": token}),
        )
        .await;
        assert!(f.until_reason("ServiceUser", name, "AuthFailed").await.contains(words));
        assert!(f.get_secret(name).await.is_none());
    }
}

#[tokio::test]
async fn a_creation_whose_answer_was_lost_is_not_repeated() {
    let (f, _bowline) = Fixture::start(&[]).await;
    f.aiven.inject(Fault::status(502).after_effect().writes().times(1));

    f.ready("Valkey", "cache", json!({"plan": "startup-4"})).await;

    assert_eq!(f.writes(Mark::default()), ["ServiceCreate"]);
}

#[tokio::test]
async fn an_error_that_passes_is_never_taken_for_an_absence() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    for error in Passing::ALL {
        f.aiven.inject(Fault::passing(error).operation("ServiceUserCreate").times(1));
    }
    f.ready("ServiceUser", "app", json!({"serviceName": "db"})).await;
    f.ready("Database", "defaultdb", json!({"serviceName": "db"})).await;

    let lag = f.aiven.inject(Fault::passing(Passing::AdminLag));
    f.delete("ServiceUser", "app").await;
    for (kind, name) in [("ServiceUser", "app"), ("Database", "defaultdb")] {
        assert!(f.until_reason(kind, name, "Rejected").await.contains("component main"));
    }
    for error in [Passing::AdminLag, Passing::Dependant] {
        f.aiven.inject(Fault::passing(error).writes().times(1));
    }
    f.aiven.lift(lag);

    f.until_gone("ServiceUser", "app").await;
    assert_eq!(f.aiven.user(PROJECT, "db", "app"), None);
}

#[tokio::test]
async fn the_default_token_wins_and_upstreams_variables_are_read() {
    let f = Fixture::new(&[("db", "pg")]).await;
    f.aiven.add_token(SECOND, Rights::of(Role::Admin));
    let _bowline = f.launch().env("DEFAULT_AIVEN_TOKEN", &format!("{SECOND}\n")).start().await;

    f.ready("Database", "with-ref", json!({"serviceName": "db"})).await;
    f.ready("Database", "without", json!({"serviceName": "db", "authSecretRef": null})).await;

    assert!(f.aiven.requests().iter().all(|call| call.token == SECOND));
    assert!(f.get("Secret", TOKEN_SECRET).await.unwrap()["metadata"]["finalizers"].is_null());
}
