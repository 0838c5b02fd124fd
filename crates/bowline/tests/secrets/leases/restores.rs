//! Backups that have forgotten a lease, or know only the request for it.

use bowline_testkit::{Kubelet, Vault};
use serde_json::{Value, json};

use super::{ASKING, bank::Bank};
use crate::fixture::*;

const STATE: &str = "db-externalsecret-state";

async fn open() -> Bank {
    Bank::open(Vault::shared().await.unwrap(), json!({"default_ttl": "1h"})).await
}

/// Returns a patch that puts the state back to just before an edition's grant, and that lease's user.
async fn back_up_before_grant(bank: &Bank, is_first: bool) -> (Bowline, Value, String) {
    let mut grant = bank.link.hold_reply(ASKING);
    let bowline = bank.launch().start().await;
    let mut user = String::new();
    if !is_first {
        grant.release();
        user = bank.until_only_user_is_not("").await;
        grant = bank.link.hold_reply(ASKING);
        bank.annotate(EXTERNAL, "db", "bowline.dev/rotate", "now").await;
    }
    grant.reached().await;
    let backup = json!({"data": bank.get("Secret", STATE).await.unwrap()["data"]});
    grant.release();
    (bowline, backup, bank.until_only_user_is_not(&user).await)
}

/// Starts a Pod that nothing restarts, and that is newer than its Secret.
async fn run_stuck_pod(bank: &Bank) -> Kubelet {
    let (kubelet, began) = (Kubelet::start(bank).await, jiff::Timestamp::now().as_second());
    bank.until("the next second", async || jiff::Timestamp::now().as_second() > began).await;
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "stuck"}, "spec": pod_spec("db")});
    bank.apply(pod).await;
    until_only_pod_is_not(bank, "").await;
    kubelet
}

fn rotation(object: &Value) -> String {
    object["metadata"]["annotations"]["bowline.dev/rotation-status"].to_string()
}

#[tokio::test]
async fn a_backup_from_just_before_a_grant_ends_no_lease_under_its_pods() {
    for is_first in [true, false] {
        let bank = open().await;
        let (bowline, backup, user) = back_up_before_grant(&bank, is_first).await;
        let app = bank.run_app().await;
        bowline.kill();

        bank.patch("Secret", STATE, backup).await;
        bank.delete("Secret", "db").await;
        bowline.restart();

        bank.until_only_user_is_not(&user).await;
        bank.until("the app restarts", async || app.starts() >= 2).await;
        assert_eq!(app.failures(), [""; 0], "{}", bowline.log());
    }
}

#[tokio::test]
async fn a_state_that_is_put_back_alone_leaves_a_stuck_pod_its_lease() {
    let bank = open().await;
    let (bowline, backup, user) = back_up_before_grant(&bank, false).await;
    let _kubelet = run_stuck_pod(&bank).await;

    bank.patch("Secret", STATE, backup).await;

    let is_settled = async || match bank
        .get(EXTERNAL, "db")
        .await
        .is_some_and(|it| rotation(&it).contains("stuck"))
    {
        true => true,
        false => !bank.users().await.contains(&user),
    };
    bank.until("the Pod is waited for, or cut off", is_settled).await;
    assert!(bank.users().await.contains(&user), "{}", bowline.log());
    bank.delete("Pod", "stuck").await;
    bank.until_only_user_is_not(&user).await;
}

#[tokio::test]
async fn a_doubtful_lease_that_cannot_be_waited_for_is_left_to_expire() {
    let bank = open().await;
    let (bowline, backup, user) = back_up_before_grant(&bank, false).await;
    let _kubelet = run_stuck_pod(&bank).await;
    bowline.kill();

    bank.patch("Secret", STATE, backup).await;
    bank.delete("Secret", "db").await;
    bank.patch(EXTERNAL, "db", json!({"spec": {"refreshInterval": "3s"}})).await;
    bowline.restart();

    let has_moved_on = async || bowline.log().matches("Setting new credentials").count() > 1;
    bank.until("the next rotation begins", has_moved_on).await;
    assert!(bank.users().await.contains(&user), "{}", bowline.log());
}

#[tokio::test]
async fn a_deletion_waits_for_the_pods_of_a_doubtful_lease() {
    let bank = open().await;
    let (bowline, backup, user) = back_up_before_grant(&bank, true).await;
    let _kubelet = run_stuck_pod(&bank).await;
    bowline.kill();

    bank.patch("Secret", STATE, backup).await;
    bank.delete(EXTERNAL, "db").await;
    bowline.restart();

    let is_settled = async || {
        bank.get(EXTERNAL, "db").await.is_none_or(|it| ready(&it).to_string().contains("stuck"))
    };
    bank.until("the deletion waits, or is done", is_settled).await;
    assert!(bank.users().await.contains(&user), "{}", bowline.log());
}

#[tokio::test]
async fn a_backup_from_before_the_first_lease_leaves_no_pod_on_it() {
    let bank = open().await;
    let bowline = bank.launch().start().await;
    bank.until_only_user_is_not("").await;
    bowline.kill();
    let app = bank.run_app().await;
    until_only_pod_is_not(&bank, "").await;

    bank.patch("Secret", STATE, json!({"metadata": {"finalizers": null}})).await;
    for name in [STATE, "db"] {
        bank.delete("Secret", name).await;
    }
    bowline.restart();

    bank.until("the app restarts", async || app.starts() >= 2).await;
    assert_eq!(app.failures(), [""; 0]);
}

#[tokio::test]
async fn a_refused_request_before_a_restart_costs_no_rotation() {
    let bank = open().await;
    let path = |role: &str| json!({"spec": {"path": format!("{}/creds/{role}", bank.mount())}});
    bank.patch("VaultDynamicSecret", "db", path("mistyped")).await;
    let bowline = bank.launch().start().await;
    bank.until_object(EXTERNAL, "db", |it| ready(it).to_string().contains("mistyped")).await;
    bowline.settled().await;
    bowline.kill();

    bank.patch("VaultDynamicSecret", "db", path("app")).await;
    bowline.restart();

    bank.until_object(EXTERNAL, "db", |it| ready(it)["status"] == "True").await;
    assert!(!bowline.log().contains("Setting new credentials"), "{}", bowline.log());
}
