//! Leases of a real Vault on a real PostgreSQL, under an app that logs in without pause.

mod bank;
mod others;
mod restores;

use bowline_testkit::Vault;
use serde_json::json;

use self::bank::Bank;
use crate::{fixture::*, support};

/// The request for a lease. Its ID, which a renewal names, begins with the same path.
const ASKING: &str = "creds/app HTTP";

#[tokio::test]
async fn no_login_fails_through_renewals_replacements_kills_and_a_seal() {
    let bank = Bank::open(Vault::start().await.unwrap(), json!({"default_ttl": "30s"})).await;
    let plan = bank.launch().plan().await;
    assert_eq!((plan.status.code(), bank.users().await.len()), (Some(2), 0), "{plan:?}");
    let bowline = bank.launch().start().await;
    let app = bank.run_app().await;
    let mut user = bank.until_only_user_is_not("").await;

    let first_term = bank.first_term();
    bowline.assert_restart_writes_nothing().await;
    bank.vault.seal().await;
    bowline.kill();
    bowline.restart();
    until_fails(&bank, EXTERNAL, "db", "Sealed", "").await;
    bank.vault.unseal().await;
    first_term.await;
    assert_eq!((bank.users().await, app.starts()), (vec![user.clone()], 1));
    support::capture(&bank, "leased-login").await;

    for round in 0..10 {
        let writes = |resource: &'static str| {
            move |it: &bowline_testkit::ApiRequest| it.is_write() && it.resource == resource
        };
        let marker = ["/login", ASKING, "revoke"][round % 3];
        let remote = match round {
            0..3 => Some(bank.link.hold_request(marker)),
            3..6 => Some(bank.link.hold_reply(marker)),
            _ => None,
        };
        let local = match round {
            6 => Some(bowline.api().hold_reply(writes("secrets"))),
            7 => Some(
                bowline
                    .api()
                    .hold_request(|it| it.is_write() && it.body()["data"]["username"].is_string()),
            ),
            8 => Some(bowline.api().hold_reply(writes("deployments"))),
            _ => None,
        };
        if round < 9 {
            bank.annotate(EXTERNAL, "db", "bowline.dev/rotate", &format!("round-{round}")).await;
        } else {
            support::cli(&bank, &["rotate", "externalsecret/db"]).await.into_result().unwrap();
        }
        if let Some(hold) = remote {
            hold.reached().await;
            bowline.kill();
            hold.release();
            bowline.restart();
        } else if let Some(hold) = local {
            hold.reached().await;
            bowline.kill();
            hold.release();
            bowline.restart();
        }
        user = bank.until_only_user_is_not(&user).await;
    }
    assert_eq!(app.failures(), [""; 0]);
    assert_eq!(bank.postgres.sql(bank.name(), "SELECT count(*) > 10 FROM visits").await, "t");
    bowline.assert_no_leak(&[bank.get_secret("db").await.unwrap().text("password")], &[]).await;

    bank.delete(EXTERNAL, "db").await;
    bank.until_object(EXTERNAL, "db", |it| ready(it)["status"] == "False").await;
    assert_eq!(bank.users().await, [user]);
    bank.delete("Deployment", "app").await;
    bank.until_gone(EXTERNAL, "db").await;
    assert_eq!((bank.users().await, app.failures()), (vec![], vec![]));
}

#[tokio::test]
async fn a_lease_that_was_revoked_in_vault_is_replaced_and_its_pods_restart() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "12s"})).await;
    let _bowline = bank.launch().start().await;
    let app = bank.run_app().await;
    let user = bank.until_only_user_is_not("").await;

    let path = format!("sys/leases/revoke-prefix/{}", bank.mount());
    bank.vault.call("PUT", &path, json!({"sync": true})).await;

    bank.until_event(EXTERNAL, "db", "LeaseLost").await;
    bank.until_only_user_is_not(&user).await;
    bank.until("the app restarts", async || app.starts() >= 2).await;
}

#[tokio::test]
async fn a_lease_that_ran_out_while_vault_was_cut_off_is_replaced_once_it_is_back() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "12s"})).await;
    let _bowline = bank.launch().start().await;
    let app = bank.run_app().await;
    let user = bank.until_only_user_is_not("").await;

    let outage = bank.link.cut();
    until_fails(&bank, EXTERNAL, "db", "Unreachable", "").await;
    bank.until("Vault drops the user", async || bank.users().await.is_empty()).await;
    assert_eq!(held(&bank, "db").await["username"], user);
    outage.end();

    bank.until_only_user_is_not(&user).await;
    bank.until("the app restarts", async || app.starts() >= 2).await;
    bank.until_ready(EXTERNAL, "db").await;
}

#[tokio::test]
async fn a_pod_that_will_outlive_the_hard_end_is_named_in_time() {
    let life = json!({"default_ttl": "45s", "max_ttl": "45s"});
    let bank = Bank::open(Vault::shared().await.unwrap(), life).await;
    let bowline = bank.launch().start().await;
    let _kubelet = bowline_testkit::Kubelet::start(&bank).await;
    bank.until_ready(EXTERNAL, "db").await;
    bank.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "stuck"}, "spec": pod_spec("db")})).await;

    let warning = bank.until_event(EXTERNAL, "db", "CredentialEnding").await;

    assert!(warning.contains("stuck") && warning.contains("end at 20"), "{warning}");
    let series = format!(
        "bowline_credential_end_timestamp_seconds{{object=\"ExternalSecret {0}/db\",detail=\"Pod {0}/stuck",
        bank.name()
    );
    let end = async || Some(bowline.metric(&series).await as i64).filter(|end| *end > 0);
    let end = jiff::Timestamp::from_second(bank.until("the metric shows it", end).await).unwrap();
    assert!(warning.contains(&end.to_string()), "{warning} {end}");
    let why = support::cli(&bank, &["why", "externalsecret/db"]).await.stdout;
    let listed = support::cli(&bank, &["credentials", "-o", "json"]).await.stdout;
    assert!(listed.contains("\"expires\": \"20") && listed.contains("stuck"), "{listed}");
    assert!(why.contains("stuck") && why.contains("the end of the old"), "{why}");
}

#[tokio::test]
async fn a_lease_that_has_ended_only_by_a_wrong_clock_lasts_while_a_pod_holds_it() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    let bowline = bank.launch().start().await;
    let _kubelet = bowline_testkit::Kubelet::start(&bank).await;
    let user = bank.until_only_user_is_not("").await;
    bank.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "stuck"}, "spec": pod_spec("db")})).await;
    until_only_pod_is_not(&bank, "").await;
    bowline.kill();

    bank.redate_lease(2020).await;
    bowline.restart();

    bank.until_secret("db", |it| it.text("username") != user).await;
    let is_settled = |it: &serde_json::Value| {
        let status = it["metadata"]["annotations"]["bowline.dev/rotation-status"].to_string();
        status.contains("stuck") || bowline.log().contains("no longer work")
    };
    bank.until_object(EXTERNAL, "db", is_settled).await;
    assert!(bank.users().await.contains(&user), "{}", bowline.log());
    bank.delete("Pod", "stuck").await;
    bank.until_only_user_is_not(&user).await;
}

#[tokio::test]
async fn a_lost_lease_from_a_clock_that_was_ahead_is_replaced() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    let bowline = bank.launch().start().await;
    let user = bank.until_only_user_is_not("").await;
    bowline.kill();

    bank.redate_lease(2200).await;
    let path = format!("sys/leases/revoke-prefix/{}", bank.mount());
    bank.vault.call("PUT", &path, json!({"sync": true})).await;
    bowline.restart();

    bank.until_event(EXTERNAL, "db", "LeaseLost").await;
    bank.until_only_user_is_not(&user).await;
}

#[tokio::test]
async fn a_lease_that_reaches_its_hard_end_under_a_pod_frees_its_place() {
    let life = json!({"default_ttl": "20s", "max_ttl": "20s"});
    let bank = Bank::open(Vault::shared().await.unwrap(), life).await;
    let _bowline = bank.launch().start().await;
    let _kubelet = bowline_testkit::Kubelet::start(&bank).await;
    bank.until_ready(EXTERNAL, "db").await;
    bank.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "stuck"}, "spec": pod_spec("db")})).await;

    let names_it = |it: &serde_json::Value| {
        let status = it["metadata"]["annotations"]["bowline.dev/rotation-status"].to_string();
        status.contains("lockedOut") && status.contains("stuck")
    };
    bank.until_object(EXTERNAL, "db", names_it).await;
}

#[tokio::test]
async fn a_secret_that_cannot_be_published_costs_one_lease() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    let publishes = |it: &bowline_testkit::ApiRequest| {
        it.is_write() && it.body()["data"]["username"].is_string()
    };
    let (bowline, fault) = bank.launch().start_with(|api| api.refuse(500, publishes)).await;
    let tries = async || bowline.api().requests().into_iter().filter(publishes).count() >= 3;
    bank.until("it has tried three times", tries).await;

    drop(fault);

    bank.until_only_user_is_not("").await;
    assert_eq!(
        bank.vault.requests_about(&format!("\"path\":\"{}/creds/app\"", bank.mount())).len(),
        1
    );
}

#[tokio::test]
async fn a_token_that_may_not_revoke_is_reported_until_it_may() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    bank.log_in_by_token().await;
    let _bowline = bank.launch().start().await;
    let user = bank.until_only_user_is_not("").await;

    bank.annotate(EXTERNAL, "db", "bowline.dev/rotate", "1").await;

    until_fails(&bank, EXTERNAL, "db", "Denied", "sys/leases/revoke").await;
    assert!(bank.until_event(EXTERNAL, "db", "TokenShared").await.contains("auth/token/create"));
    assert_eq!(bank.users().await.len(), 2);
    bank.grant_all(&[
        &format!("{}/*", bank.mount()),
        &format!("sys/leases/revoke/{}/*", bank.mount()),
    ])
    .await;
    bank.until_only_user_is_not(&user).await;
}

#[tokio::test]
async fn a_token_that_may_have_children_loses_no_lease_with_its_reply() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    bank.log_in_by_token().await;
    bank.grant_all(&[&format!("{}/*", bank.mount()), "auth/token/create"]).await;
    let bowline = bank.launch().start().await;
    let user = bank.until_only_user_is_not("").await;
    let reply = bank.link.hold_reply(ASKING);

    bank.annotate(EXTERNAL, "db", "bowline.dev/rotate", "1").await;
    reply.reached().await;
    assert_eq!(bank.users().await.len(), 2);
    bowline.kill();
    reply.release();
    bowline.restart();

    bank.until_only_user_is_not(&user).await;
    bank.vault.try_call(&bank.token, "GET", "auth/token/lookup-self", json!(null)).await.unwrap();
}

#[tokio::test]
async fn a_revocation_waits_for_no_pod_and_names_it() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    let _bowline = bank.launch().start().await;
    let _kubelet = bowline_testkit::Kubelet::start(&bank).await;
    let user = bank.until_only_user_is_not("").await;
    bank.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "stuck"}, "spec": pod_spec("db")})).await;
    until_only_pod_is_not(&bank, "").await;

    bank.annotate(EXTERNAL, "db", "bowline.dev/revoke", "leaked").await;

    bank.until_only_user_is_not(&user).await;
    let is_named = |it: &serde_json::Value| {
        let status = it["metadata"]["annotations"]["bowline.dev/rotation-status"].to_string();
        status.contains("lockedOut") && status.contains("stuck")
    };
    bank.until_object(EXTERNAL, "db", is_named).await;
}

#[tokio::test]
async fn a_new_leader_keeps_the_lease() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "30s"})).await;
    let launch = bank.launch().elected();
    let leader = launch.start().await;
    let user = bank.until_only_user_is_not("").await;
    let first_term = bank.first_term();
    let standby = launch.start().await;

    assert!(leader.terminate().await.success());

    first_term.await;
    assert_eq!(standby.metric("leader_election_master_status").await, 1.0);
    assert_eq!(bank.users().await, [user]);
}

#[tokio::test]
async fn a_takeover_leaves_the_found_login_working() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await;
    let theirs = bank.vault.call("GET", &format!("{}/creds/app", bank.mount()), json!(null)).await;
    let (user, password) =
        (&theirs["data"]["username"], theirs["data"]["password"].as_str().unwrap());
    crate::coexistence::synced_by_upstream(
        &bank,
        "db",
        generated("VaultDynamicSecret", "db"),
        password,
    )
    .await;
    bank.secret("db").key("username", user.as_str().unwrap()).update().await;
    let app = bank.run_app().await;

    let _bowline = bank.launch().start().await;

    bank.until("the app has moved", async || app.starts() == 2).await;
    assert_ne!(held(&bank, "db").await["username"], *user);
    assert_eq!((bank.users().await.len(), app.failures()), (2, vec![]));
}

#[tokio::test]
async fn a_lower_maximum_lets_the_pods_move_first_and_limited_uses_are_refused() {
    let bank = Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "30s"})).await;
    let bowline = bank.launch().start().await;
    let app = bank.run_app().await;
    let user = bank.until_only_user_is_not("").await;
    let role = format!("auth/{}/role/shop", bank.name());
    bank.first_term().await;

    bank.vault.call("POST", &role, json!({"token_ttl": "20s", "token_max_ttl": "20s"})).await;
    bank.until_secret("db", |it| it.text("username") != user).await;
    bank.until("the app has moved", async || app.starts() >= 2).await;

    assert!(!bowline.log().contains("LeaseLost"));
    assert!(app.failures().iter().all(|it| !it.contains(&user)), "{:?}", app.failures());
    bank.vault.call("POST", &role, json!({"token_num_uses": 10})).await;
    until_fails(&bank, EXTERNAL, "db", "AuthFailed", "token_num_uses").await;
}
