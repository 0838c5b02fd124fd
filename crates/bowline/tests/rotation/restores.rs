//! The cluster or the server goes back in time, or Bowline loses its state.

use bowline_testkit::Login;
use serde_json::{Value, json};

use crate::{
    db::{Db, Engine},
    shop::{CLAIM, MODULES, OWNER, STATE, Shop, WRITER, annotated, deploy, workload},
    support,
};

const ENGINES: [Engine; 2] = [Engine::Postgres18, Engine::MySql];

impl Shop {
    async fn revoke(&self) {
        self.cli(&["rotate", "orders", "--revoke"]).await;
    }

    /// An app that only a person restarts.
    async fn deploy_app(&self) {
        deploy(
            &self.world,
            annotated(workload("Deployment", "app", OWNER, Some("plain")), "never"),
        )
        .await;
    }

    /// Returns the logins of the backup, and those that an app was given since.
    async fn put_back_past_a_revocation(&self) -> (Vec<Login>, Vec<Login>) {
        let objects = [(CLAIM, "orders"), ("Secret", STATE), ("Secret", OWNER), ("Secret", WRITER)];
        let (leaked, mut backup) = (self.logins().await, Vec::new());
        for (kind, name) in objects {
            backup.push(as_put_back(self.world.get(kind, name).await.unwrap()));
        }
        self.revoke().await;
        self.deploy_app().await;
        let live = self.logins().await;
        self.bowline.terminate().await;
        self.world.patch(CLAIM, "orders", json!({"metadata": {"finalizers": null}})).await;
        for (kind, name) in objects {
            self.world.kubectl(["delete", kind, name, "--ignore-not-found"]).await;
        }
        for object in backup {
            self.world.apply(object).await;
        }
        self.bowline.restart();
        (leaked, live)
    }

    /// Checks that the claim stalls and changes nothing, and then takes the step that it names.
    async fn go_forward(&self, leaked: &[Login], live: &[Login]) {
        let message = self.world.until_reason(CLAIM, "orders", "StaleState").await;
        self.bowline.until_polled(3).await;
        self.assert_refused(leaked).await;
        self.assert_work(live).await;
        support::capture(&self.world, "stale-state").await;

        let (_, step) = message.split_once(": kubectl ").expect(&message);
        self.world.kubectl(step.split(' ')).await;
        self.world.until_ready(CLAIM, "orders").await;
    }
}

#[tokio::test]
async fn a_restored_etcd_brings_no_revoked_password_back() {
    let world = support::dedicated_world(MODULES).await;
    let shop = Shop::open_in(world, Db::shared(Engine::Postgres18).await, &[]).await;
    shop.deploy_app().await;
    shop.bowline.settled().await;
    let (leaked, snapshot) = (shop.logins().await, shop.world.control_plane().snapshot().await);
    shop.revoke().await;
    let live = shop.logins().await;

    // Bowline runs on, and has to notice by itself.
    shop.world.control_plane().restore(&snapshot).await;
    shop.go_forward(&leaked, &live).await;

    // The cluster no longer knows what this Pod was given.
    shop.until_blocked_only_by("/app-").await;
    shop.assert_work(&live).await;
    shop.assert_work(&shop.logins().await).await;
    shop.assert_refused(&leaked).await;
}

#[tokio::test]
async fn objects_that_are_put_back_bring_no_revoked_password_back() {
    for engine in ENGINES {
        let shop = Shop::open(Db::shared(engine).await, &[]).await;
        let (leaked, live) = shop.put_back_past_a_revocation().await;

        shop.go_forward(&leaked, &live).await;

        shop.until_blocked_only_by("/app-").await;
        shop.assert_work(&shop.logins().await).await;
        shop.assert_refused(&leaked).await;
        shop.assert_no_login_failed();
        shop.world.delete("Deployment", "app").await;
        shop.until_refused(&live).await;
    }
}

#[tokio::test]
async fn secrets_that_are_put_back_without_owners_do_not_turn_a_deletion_into_an_orphaning() {
    let shop = Shop::on_postgres().await;
    let (_, live) = shop.put_back_past_a_revocation().await;
    shop.world.until_reason(CLAIM, "orders", "StaleState").await;

    shop.world.delete("Deployment", "app").await;
    shop.world.delete(CLAIM, "orders").await;

    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_refused(&live).await;
}

#[tokio::test]
async fn a_claim_that_is_put_back_and_deleted_while_it_stalls_waits_for_its_pods() {
    let shop = Shop::on_postgres().await;
    shop.world.patch(CLAIM, "orders", json!({"spec": {"deletionPolicy": "Delete"}})).await;
    shop.world.until_ready(CLAIM, "orders").await;
    let (objects, mut backup) = ([(CLAIM, "orders"), ("Secret", STATE)], Vec::new());
    for (kind, name) in objects {
        backup.push(as_put_back(shop.world.get(kind, name).await.unwrap()));
    }
    shop.revoke().await;
    shop.deploy_app().await;
    let live = shop.logins().await;
    shop.bowline.terminate().await;
    shop.world.patch(CLAIM, "orders", json!({"metadata": {"finalizers": null}})).await;
    for (kind, name) in [objects, [("Secret", OWNER), ("Secret", WRITER)]].concat() {
        shop.world.kubectl(["delete", kind, name, "--ignore-not-found"]).await;
    }
    for object in backup {
        shop.world.apply(object).await;
    }
    shop.bowline.restart();
    shop.world.until_reason(CLAIM, "orders", "StaleState").await;

    shop.world.delete(CLAIM, "orders").await;

    assert!(shop.world.until_reason(CLAIM, "orders", "InUse").await.contains("/app-"));
    shop.assert_work(&live).await;
}

fn as_put_back(mut object: Value) -> Value {
    let meta = object["metadata"].take();
    object["metadata"] = json!({"name": meta["name"], "annotations": meta["annotations"]});
    object.as_object_mut().unwrap().remove("status");
    object
}

#[tokio::test]
async fn a_restored_server_is_mended_in_one_poll() {
    let server = Db::dedicated(Engine::Postgres18, &[]).await;
    let shop = Shop::open(server, &["--poll-interval=3s"]).await;
    let leaked = shop.logins().await;
    let dump = "SELECT format('ALTER ROLE %1$I %2$s PASSWORD %3$L; COMMENT ON ROLE %1$I IS %4$L;', rolname, \
        CASE WHEN rolcanlogin THEN 'LOGIN' ELSE 'NOLOGIN' END, rolpassword, shobj_description(oid, 'pg_authid')) \
        FROM pg_authid WHERE shobj_description(oid, 'pg_authid') LIKE '%bowline%'";
    let backup = shop.server.root(dump).await;
    shop.revoke().await;
    shop.cli(&["rotate", "orders"]).await;
    let published = shop.logins().await;
    shop.bowline.settled().await;

    shop.bowline.freeze();
    shop.server.root(&backup).await;
    shop.assert_work(&leaked).await;
    shop.bowline.thaw();

    // Passwords are tried once in ten polls, so this is not their own turn.
    let restored = std::time::Instant::now();
    shop.until_refused(&leaked).await;
    assert!(restored.elapsed().as_secs() < 20, "{:?}", restored.elapsed());
    shop.bowline.settled().await;
    shop.assert_work(&published).await;
}

#[tokio::test]
async fn a_state_that_is_lost_during_the_overlap_takes_no_password_from_a_pod() {
    for engine in ENGINES {
        let shop = Shop::open(Db::shared(engine).await, &[]).await;
        shop.deploy_app().await;
        let old = shop.logins().await;
        shop.ask("1").await;
        shop.until_blocked_only_by("/app-").await;
        let new = shop.logins().await;

        shop.world.delete("Secret", STATE).await;

        shop.world.until_event(CLAIM, "orders", "StateRecovered").await;
        shop.bowline.until_polled(3).await;
        shop.assert_work(&[old.clone(), new].concat()).await;
        shop.assert_no_login_failed();
        shop.world.delete("Deployment", "app").await;
        shop.until_served("1").await;
        shop.assert_refused(&old).await;
    }
}

#[tokio::test]
async fn a_state_that_is_lost_where_no_secret_shows_the_password_takes_none_from_a_pod() {
    for engine in ENGINES {
        let shop = Shop::open(Db::shared(engine).await, &[]).await;
        let old = shop.logins().await;
        let template = json!({"DSN": "{{ .username }}:{{ .password }}"});
        let target = json!({"template": template, "templateOnly": true});
        shop.world.patch(CLAIM, "orders", json!({"spec": {"target": target}})).await;
        shop.world.until_keys(OWNER, ["DSN"]).await;
        deploy(&shop.world, annotated(workload("Deployment", "app", OWNER, None), "never")).await;

        shop.world.delete("Secret", STATE).await;

        shop.until_blocked_only_by("/app-").await;
        shop.assert_work(&old).await;
        let secret = shop.world.get_secret(OWNER).await.unwrap();
        let (user, password) = secret.text("DSN").split_once(':').unwrap();
        shop.assert_work(&[Login::new(user, password)]).await;
        shop.world.delete("Deployment", "app").await;
        shop.until_refused(&old).await;
    }
}

#[tokio::test]
async fn a_lost_identity_comes_back_from_the_lease() {
    let world = support::world(MODULES).await;
    // The chart lets Bowline renew only the Lease that is named like its account.
    let lease = format!("--leader-election-id={}", support::account_name(&world, MODULES));
    let shop =
        Shop::open_in(world, Db::shared(Engine::Postgres18).await, &["--leader-elect", &lease])
            .await;
    let has_copy =
        |lease: &Value| lease["metadata"]["annotations"]["bowline.dev/cluster-id"].is_string();
    shop.world
        .until("the Lease has the id", async || shop.world.list("Lease").await.iter().any(has_copy))
        .await;
    let leaked = shop.logins().await;
    shop.derive(&[]).await;
    let lists_it =
        |claim: &Value| claim["metadata"]["annotations"]["bowline.dev/carriers"].is_string();
    shop.world.until_object(CLAIM, "orders", lists_it).await;
    support::capture(&shop.world, "cluster-id-copy").await;

    shop.bowline.terminate().await;
    shop.world.delete("Secret", "bowline-identity").await;
    shop.bowline.restart();

    shop.revoke().await;
    shop.assert_refused(&leaked).await;
}

#[tokio::test]
async fn under_a_new_identity_neither_a_revocation_nor_a_deletion_passes_as_done() {
    let shop = Shop::on_postgres().await;
    let logins = shop.logins().await;
    let id = shop.world.get_secret("bowline-identity").await.unwrap().text("cluster-id").to_owned();
    shop.bowline.terminate().await;
    shop.world.delete("Secret", "bowline-identity").await;
    shop.bowline.restart();
    shop.world.until_reason(CLAIM, "orders", "NotOwned").await;

    let revocation = support::cli(&shop.world, &["rotate", "orders", "--revoke"]).await;
    assert!(revocation.into_result().unwrap_err().contains(&format!("--cluster-id={id}")));
    shop.world.delete(CLAIM, "orders").await;
    let waits = |claim: &Value| claim["status"].to_string().contains("still work");
    shop.world.until_object(CLAIM, "orders", waits).await;
    shop.assert_work(&logins).await;
    assert!(shop.bowline.log().contains("with the new cluster id"));
}
