//! A revocation ends the incident: consumers restart, and those that do not are named.

use serde_json::json;

use crate::{
    db::{Db, Engine},
    shop::{CLAIM, OWNER, Shop, WRITER, annotated, bare_pod, deploy, start_pod, workload},
    support,
};

impl Shop {
    async fn until_restarted(&self, name: &str, password: &str) {
        let has_it = async || {
            let ledger = self.clients.ledger.lock();
            ledger.passwords.iter().any(|(pod, it)| pod.starts_with(name) && it == password)
        };
        self.world.until("a Pod has the new password", has_it).await;
    }

    async fn revisions(&self, name: &str) -> usize {
        self.world.list_labelled("ReplicaSet", &format!("app={name}")).await.len()
    }
}

#[tokio::test]
async fn consumers_restart_without_a_rotation_field_and_the_others_are_named() {
    let shop = Shop::on_postgres().await;
    shop.world.patch(CLAIM, "orders", json!({"spec": {"rotation": null}})).await;
    shop.world
        .until_secret(OWNER, |it| {
            !it.object()["metadata"]["annotations"]["bowline.dev/rollout"].is_string()
        })
        .await;
    shop.clients.ledger.lock().jobs_stay = true;
    deploy(&shop.world, workload("Deployment", "web", OWNER, None)).await;
    deploy(&shop.world, annotated(workload("Deployment", "pinned", OWNER, None), "never")).await;
    deploy(&shop.world, workload("Job", "import", OWNER, None)).await;
    start_pod(&shop.world, bare_pod("debug", OWNER)).await;

    let rotate = shop.cli(&["rotate", "orders", "--revoke"]).await;

    shop.until_restarted("web", &shop.logins().await[0].password).await;
    let status = shop.cli(&["status"]).await;
    for said in [&rotate, &status] {
        for part in
            ["/pinned-", "has opted out", "/import-", "run it again", "/debug ", "replace it"]
        {
            assert!(said.contains(part), "{part:?} is not in {said}");
        }
    }
    assert!(status.contains("! databaseclaim/orders") && status.contains(" stale "), "{status}");
    support::capture(&shop.world, "locked-out").await;
    assert_eq!(shop.revisions("pinned").await, 1);
    assert!(shop.bowline.metric("bowline_consumers_locked_out").await >= 3.0);

    shop.clients.ledger.lock().jobs_stay = false;
    shop.world.delete("Deployment", "pinned").await;
    shop.world.delete("Pod", "debug").await;
    shop.until_rotation(|status| status["lockedOut"].is_null()).await;
}

#[tokio::test]
async fn one_login_is_revoked_and_the_others_are_left_alone() {
    for engine in [Engine::Postgres18, Engine::MySql] {
        let shop = Shop::open(Db::shared(engine).await, &[]).await;
        deploy(&shop.world, workload("Deployment", "web", OWNER, Some("pooled"))).await;
        deploy(&shop.world, workload("Deployment", "worker", WRITER, None)).await;
        let before = shop.logins().await;
        let mut thief = shop.server.log_in(&before[1], &shop.database).await.unwrap();

        shop.cli(&["rotate", "orders", "--revoke", "--user", "writer"]).await;

        let after = shop.logins().await;
        assert_eq!(after[0], before[0]);
        assert!(!thief.is_open().await);
        shop.assert_refused(&before[1..]).await;
        shop.assert_work(&after).await;
        shop.until_restarted("worker", &after[1].password).await;
        shop.until_rotation(|status| status["lockedOut"].is_null()).await;
        support::capture(&shop.world, "login-revocation").await;
        assert_eq!(shop.revisions("web").await, 1);
        shop.assert_no_login_failed();

        let typo =
            support::cli(&shop.world, &["rotate", "orders", "--revoke", "--user=wirter"]).await;
        assert!(typo.into_result().unwrap_err().contains("it has: owner, writer"));
    }
}
