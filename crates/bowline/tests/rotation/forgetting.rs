//! Pods keep their passwords when the claim no longer knows of the Secrets that they got them from.

use bowline_testkit::{Login, World};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::{
    db::{Db, Engine},
    shop::{CLAIM, MODULES, OWNER, STATE, Shop, WRITER, apply, bare_pod, mounting, start_pod},
    support,
};

impl Shop {
    /// As `kubectl replace --force` does, which drops the claim's UID and its annotations.
    async fn replace_claim(&self) {
        apply(&self.world, CLAIM, "orders", self.orphan_claim().await).await;
    }

    /// Returns its spec.
    async fn orphan_claim(&self) -> Value {
        self.world.patch(CLAIM, "orders", json!({"spec": {"deletionPolicy": "Orphan"}})).await;
        let spec = self.world.until_ready(CLAIM, "orders").await["spec"].take();
        self.bowline.settled().await;
        self.world.delete(CLAIM, "orders").await;
        self.world.until_gone(CLAIM, "orders").await;
        spec
    }

    async fn copy(&self, name: &str, to: &World, new_name: &str) {
        let mut secret = self.world.get("Secret", name).await.unwrap();
        secret["metadata"] =
            json!({"name": new_name, "annotations": secret["metadata"]["annotations"]});
        to.apply(secret).await;
    }

    async fn rename_derived(&self) {
        let edit = json!({"spec": {"target": {"name": "renamed"}}});
        self.edge.patch("SecretMerge", "derived", edit).await;
        self.edge.until_gone("Secret", "derived").await;
    }

    /// Asks for a rotation, which must wait for `holder` and leave the `old` passwords working.
    async fn assert_waits_for(&self, holder: &str, old: &[Login]) {
        self.ask("1").await;
        self.until_rotation(|it| {
            it["request"] == "1" || it["blockedBy"].to_string().contains(holder)
        })
        .await;
        self.bowline.until_polled(3).await;
        self.assert_work(old).await;
    }

    /// Has Secret `derived` made from the writer's, and then be unable to follow it.
    async fn derive_and_stall(&self) {
        self.edge.secret("other").key("flag", "on").create().await;
        self.derive(&[json!({"name": "other"})]).await;
        self.edge.delete("Secret", "other").await;
        self.edge.until_reason("SecretMerge", "derived", "SourceMissing").await;
    }

    /// Begins a rotation that a Pod holds up, and returns the passwords of both editions.
    async fn hold_in_overlap(&self, pod: Value) -> Vec<Login> {
        let old = self.logins().await;
        start_pod(&self.world, pod).await;
        self.ask("1").await;
        self.until_blocked_only_by("/web").await;
        [old, self.logins().await].concat()
    }

    async fn assert_has_no_free_place(&self, logins: &[Login]) {
        self.world.until_event(CLAIM, "orders", "StateRecovered").await;
        let has_news = |it: &Value| {
            it["blockedBy"].to_string().contains("Stop the Pods") || it["edition"] == 3
        };
        self.until_rotation(has_news).await;
        self.bowline.until_polled(3).await;
        self.assert_work(logins).await;

        self.world.delete("Pod", "web").await;
        self.until_refused(logins).await;
        self.world.until_secret(OWNER, |_| true).await;
        self.assert_work(&self.logins().await[..1]).await;
    }

    async fn assert_outlives_a_rotation(&self, old: &[Login]) {
        self.assert_waits_for("/relay", old).await;

        self.edge.delete("Pod", "relay").await;
        // A merge that can still catch up is waited for too.
        self.edge.secret("other").key("flag", "on").create().await;
        self.until_refused(old).await;
    }
}

#[tokio::test]
async fn a_replaced_claim_waits_for_the_pods_of_a_secret_that_cannot_follow_it() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive_and_stall().await;
    shop.replace_claim().await;
    shop.bowline.settled().await;
    support::capture(&shop.world, "replaced-claim").await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn a_replaced_claim_waits_for_the_pods_of_a_secret_that_was_pruned() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive(&[]).await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;
    shop.edge.delete("SecretMerge", "derived").await;
    shop.edge.until_gone("Secret", "derived").await;
    shop.replace_claim().await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn a_claim_that_has_nothing_left_but_its_server_waits_for_the_pods_of_a_stalled_merge() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive_and_stall().await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;
    let spec = shop.world.get(CLAIM, "orders").await.unwrap()["spec"].take();

    shop.bowline.terminate().await;
    shop.world.patch(CLAIM, "orders", json!({"metadata": {"finalizers": null}})).await;
    for (kind, name) in
        [(CLAIM, "orders"), ("Secret", STATE), ("Secret", OWNER), ("Secret", WRITER)]
    {
        shop.world.kubectl(["delete", kind, name, "--ignore-not-found"]).await;
    }
    shop.bowline.restart();
    apply(&shop.world, CLAIM, "orders", spec).await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn deleting_every_secret_in_mid_rotation_cuts_no_pod_off() {
    for engine in [Engine::Postgres18, Engine::MySql] {
        let shop = Shop::open(Db::shared(engine).await, &[]).await;
        let both = shop.hold_in_overlap(bare_pod("web", OWNER)).await;

        shop.bowline.terminate().await;
        shop.world.kubectl(["delete", "secret", STATE, OWNER, WRITER]).await;
        shop.bowline.restart();

        shop.assert_has_no_free_place(&both).await;
    }
}

#[tokio::test]
async fn a_pod_that_a_restored_etcd_shows_as_pending_keeps_its_password() {
    let world = support::dedicated_world(MODULES).await;
    let shop = Shop::open_in(world, Db::shared(Engine::MySql).await, &[]).await;
    // The cluster as it was before the claim first published anything.
    shop.bowline.terminate().await;
    let mut made = Vec::new();
    for name in [STATE, OWNER, WRITER] {
        made.push(shop.world.get("Secret", name).await.unwrap());
        shop.world.delete("Secret", name).await;
    }
    shop.world.apply(merge("app", json!({"sources": [{"name": OWNER}]}))).await;
    shop.world.apply(bare_pod("web", "app")).await;
    shop.world.until_object("Pod", "web", |pod| pod["status"]["startTime"].is_string()).await;
    let snapshot = shop.world.control_plane().snapshot().await;
    for mut secret in made {
        for key in ["uid", "resourceVersion", "managedFields"] {
            secret["metadata"].as_object_mut().unwrap().remove(key);
        }
        shop.world.apply(secret).await;
    }
    shop.bowline.restart();
    let both = shop.hold_in_overlap(bare_pod("web", "app")).await;

    shop.world.control_plane().restore(&snapshot).await;

    shop.assert_has_no_free_place(&both).await;
}

#[tokio::test]
async fn what_happens_to_its_secrets_while_a_claim_is_away_hides_no_pod() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;
    let mut spec = shop.orphan_claim().await;
    shop.copy(WRITER, &shop.edge, "copy").await;
    start_pod(&shop.edge, bare_pod("relay", "copy")).await;
    shop.world.delete("Secret", OWNER).await;
    spec["target"]["name"] = "renamed".into();
    apply(&shop.world, CLAIM, "orders", spec).await;

    shop.assert_waits_for("/web", &old).await;
    shop.world.delete("Pod", "web").await;
    shop.until_blocked_only_by("/relay").await;
    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn a_secret_that_names_two_uids_of_a_claim_is_judged_by_its_older_edition() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.copy(OWNER, &shop.edge, "copy").await;
    shop.derive(&[json!({"name": "copy", "keys": {"password": "copied"}})]).await;
    shop.replace_claim().await;
    let mut pod = bare_pod("relay", "derived");
    let key = json!({"secretKeyRef": {"name": "derived", "key": "copied"}});
    pod["spec"]["containers"][0] =
        json!({"name": "app", "image": "app", "env": [{"name": "password", "valueFrom": key}]});
    start_pod(&shop.edge, pod).await;

    shop.assert_waits_for("/relay", &old).await;
}

#[tokio::test]
async fn a_paused_claim_notes_the_secret_that_a_slow_pod_has_mounted() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.world.annotate(CLAIM, "orders", "bowline.dev/paused", "true").await;
    shop.world.until_reason(CLAIM, "orders", "Paused").await;
    shop.derive(&[]).await;
    let image_pull = shop.clients.kubelet.node().hold_starts();
    add_mounting_pod(&shop.edge, "relay", "derived").await;
    shop.rename_derived().await;
    shop.bowline.settled().await;
    drop(image_pull);
    shop.edge.until_object("Pod", "relay", |pod| pod["status"]["phase"] == "Running").await;
    shop.world.annotate(CLAIM, "orders", "bowline.dev/paused", "false").await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn a_pod_that_still_pulls_its_image_keeps_the_password_of_a_secret_that_is_gone() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive(&[]).await;
    let _image_pull = shop.clients.kubelet.node().hold_starts();
    add_mounting_pod(&shop.edge, "relay", "derived").await;
    shop.rename_derived().await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn after_a_lost_state_only_a_pod_that_is_known_to_have_its_volumes_holds_a_password() {
    let shop = Shop::on_postgres().await;
    let both = shop.hold_in_overlap(bare_pod("web", OWNER)).await;
    let image_pull = shop.clients.kubelet.node().hold_starts();
    add_mounting_pod(&shop.world, "slow", OWNER).await;
    let sandbox = json!({"type": "PodReadyToStartContainers", "status": "True"});
    shop.world.patch_status("Pod", "slow", json!({"conditions": [sandbox]})).await;
    shop.bowline.terminate().await;
    shop.world.delete("Pod", "web").await;
    shop.world.kubectl(["delete", "secret", STATE, OWNER, WRITER]).await;
    // It cannot start before there is a new password.
    add_mounting_pod(&shop.world, "late", OWNER).await;
    shop.bowline.restart();

    shop.world.until_event(CLAIM, "orders", "StateRecovered").await;
    shop.until_rotation(|it| it["blockedBy"].to_string().contains("/slow") || it["edition"] == 3)
        .await;
    shop.bowline.until_polled(3).await;
    shop.assert_work(&both).await;

    shop.world.delete("Pod", "slow").await;
    drop(image_pull);
    shop.world.until_object("Pod", "late", |pod| pod["status"]["phase"] == "Running").await;
}

#[tokio::test]
async fn a_deletion_that_ends_the_passwords_under_a_pod_leaves_no_state() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;
    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_reason(CLAIM, "orders", "InUse").await;

    shop.world.annotate(CLAIM, "orders", "bowline.dev/revoke", "now").await;

    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_refused(&old).await;
    assert_eq!(shop.world.get("Secret", STATE).await, None);
}

#[tokio::test]
async fn a_claim_that_was_abandoned_and_made_again_waits_for_the_pods_of_a_pruned_secret() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive(&[]).await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;
    shop.rename_derived().await;
    shop.world.annotate(CLAIM, "orders", "bowline.dev/abandon", "true").await;
    let spec = shop.world.get(CLAIM, "orders").await.unwrap()["spec"].take();
    shop.bowline.settled().await;
    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_gone(CLAIM, "orders").await;
    shop.world.until_gone("Secret", OWNER).await;
    apply(&shop.world, CLAIM, "orders", spec).await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn under_a_new_identity_a_person_has_to_vouch_for_a_lost_secret_elsewhere() {
    let shop = Shop::open(Db::shared(Engine::Postgres18).await, &["--cluster-id=fixed"]).await;
    let old = shop.logins().await;
    shop.derive(&[]).await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;
    shop.rename_derived().await;
    shop.bowline.settled().await;
    shop.bowline.terminate().await;
    shop.world.delete("Secret", "bowline-identity").await;
    shop.bowline.restart();

    shop.assert_waits_for("annotation bowline.dev/carriers", &old).await;
    assert!(!shop.until_rotation(|_| true).await.to_string().contains("relay"));
    shop.world.kubectl(["annotate", CLAIM, "orders", "bowline.dev/carriers-"]).await;
    shop.until_refused(&old).await;
}

#[tokio::test]
async fn under_a_new_identity_a_replaced_claim_waits_for_the_pods_of_a_stalled_merge_beside_it() {
    let shop = Shop::open(Db::shared(Engine::Postgres18).await, &["--cluster-id=fixed"]).await;
    let old = shop.logins().await;
    shop.world.secret("other").key("flag", "on").create().await;
    let spec = json!({"sources": [{"name": OWNER}, {"name": "other"}]});
    apply(&shop.world, "SecretMerge", "app", spec).await;
    shop.world.delete("Secret", "other").await;
    shop.world.until_reason("SecretMerge", "app", "SourceMissing").await;
    shop.replace_claim().await;
    shop.bowline.settled().await;
    shop.bowline.terminate().await;
    shop.world.delete("Secret", "bowline-identity").await;
    shop.bowline.restart();
    shop.bowline.settled().await;
    until_next_second(&shop.world).await;
    start_pod(&shop.world, bare_pod("web", "app")).await;

    shop.assert_waits_for("/web", &old).await;

    shop.world.delete("Pod", "web").await;
    shop.world.secret("other").key("flag", "on").create().await;
    shop.until_refused(&old).await;
}

#[tokio::test]
async fn a_lost_state_makes_no_holder_of_a_pod_that_never_had_the_password() {
    let shop = Shop::on_postgres().await;
    // As when a lease gives a server its admin.
    let sources = json!([{"name": "admin"}, {"name": OWNER, "keys": {"host": "host"}}]);
    apply(&shop.world, "SecretMerge", "issued", json!({"sources": sources})).await;
    let mut server = shop.world.get("DatabaseServer", "main").await.unwrap()["spec"].take();
    server["credentialsSecretRef"]["name"] = "issued".into();
    apply(&shop.world, "DatabaseServer", "second", server).await;
    let spec = json!({"serverRef": {"name": "second"}, "target": {"name": "stranger"}});
    apply(&shop.world, CLAIM, "stranger", spec).await;
    start_pod(&shop.world, bare_pod("unrelated", "stranger")).await;
    shop.world.delete("Secret", STATE).await;
    shop.world.until_event(CLAIM, "orders", "StateRecovered").await;
    shop.ask("1").await;
    shop.until_served("1").await;

    let spec = json!({"sources": [{"name": OWNER}, {"name": "absent"}]});
    shop.world.apply(merge("never-made", spec)).await;
    shop.world.until_reason("SecretMerge", "never-made", "SourceMissing").await;
    let mut pod = bare_pod("web", "never-made");
    pod["spec"]["containers"][0]["envFrom"][0]["secretRef"]["optional"] = true.into();
    start_pod(&shop.world, pod).await;
    shop.ask("2").await;
    shop.until_served("2").await;
}

#[tokio::test]
async fn a_copy_that_now_comes_from_another_claim_holds_nothing_up() {
    let shop = Shop::on_postgres().await;
    let spec = json!({"serverRef": {"name": "main"}, "target": {"name": "other"}});
    apply(&shop.world, CLAIM, "other", spec).await;
    shop.copy(OWNER, &shop.edge, "db").await;
    start_pod(&shop.edge, bare_pod("first", "db")).await;
    shop.bowline.settled().await;
    until_next_second(&shop.world).await;
    shop.copy("other", &shop.edge, "db").await;
    until_next_second(&shop.world).await;
    start_pod(&shop.edge, bare_pod("second", "db")).await;
    shop.edge.delete("Pod", "first").await;

    shop.ask("1").await;
    shop.until_served("1").await;
}

#[tokio::test]
async fn a_clone_of_a_claim_does_not_wait_for_the_secrets_of_the_original() {
    let shop = Shop::on_postgres().await;
    shop.derive(&[]).await;
    shop.bowline.settled().await;
    let mut clone = shop.world.get(CLAIM, "orders").await.unwrap();
    let annotations = clone["metadata"]["annotations"].take();
    assert!(annotations["bowline.dev/carriers"].is_string());
    clone["metadata"] = json!({"name": "clone", "annotations": annotations});
    clone["spec"] = json!({"serverRef": {"name": "main"}, "target": {"name": "clone"}});
    shop.world.apply(clone).await;
    shop.world.until_ready(CLAIM, "clone").await;

    shop.world.delete(CLAIM, "clone").await;

    shop.world.until_gone(CLAIM, "clone").await;
}

#[tokio::test]
async fn a_slow_neighbour_does_not_make_a_postgresql_admin_look_used() {
    let shop = Shop::on_postgres().await;
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut server = shop.world.get("DatabaseServer", "main").await.unwrap();
    server["metadata"] = json!({"name": "silent"});
    server["spec"]["port"] = silent.local_addr().unwrap().port().into();
    server["spec"]["credentialsSecretRef"]["name"] = "stranger".into();
    shop.world
        .secret("stranger")
        .key("username", "stranger")
        .key("password", "none")
        .create()
        .await;
    shop.world.patch("DatabaseServer", "main", json!({"spec": {"rotation": {}}})).await;
    shop.bowline.settled().await;
    shop.bowline.terminate().await;
    shop.world.apply(server).await;
    let spec = json!({"serverRef": {"name": "silent"}, "target": {"name": "slow"}});
    shop.world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": CLAIM, "metadata": {"name": "slow"}, "spec": spec})).await;
    shop.world.annotate("DatabaseServer", "main", "bowline.dev/rotate", "1").await;

    shop.bowline.restart();

    let is_served = |it: &Value| it["status"]["rotation"]["request"] == "1";
    shop.world.until_object("DatabaseServer", "main", is_served).await;
    let events = shop.world.events("DatabaseServer", "main").await;
    assert!(events.iter().all(|it| it.reason != "InUse"), "{events:?}");
}

#[tokio::test]
async fn a_postgresql_admin_is_not_rotated_under_the_pod_of_a_merge() {
    let shop = Shop::on_postgres().await;
    let admin = shop.world.get_secret("admin").await.unwrap();
    apply(&shop.world, "SecretMerge", "backup", json!({"sources": [{"name": "admin"}]})).await;
    start_pod(&shop.world, bare_pod("dump", "backup")).await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;

    shop.world.patch("DatabaseServer", "main", json!({"spec": {"rotation": {}}})).await;
    shop.world.annotate("DatabaseServer", "main", "bowline.dev/rotate", "1").await;

    let message = shop.world.until_reason("DatabaseServer", "main", "InUse").await;
    assert!(message.contains("/dump") && !message.contains("/web"), "{message}");
    let login = Login::new(admin.text("username"), admin.text("password"));
    assert_eq!(shop.server.log_in(&login, "postgres").await.err(), None);
}

/// Returns once its kubelet has mounted the Secret, or has found it missing.
async fn add_mounting_pod(world: &World, name: &str, secret: &str) {
    let mut pod = bare_pod(name, secret);
    pod["spec"] = mounting(name, secret)["spec"]["template"]["spec"].take();
    world.apply(pod).await;
    world.until_object("Pod", name, |pod| pod["status"]["startTime"].is_string()).await;
}

fn merge(name: &str, spec: Value) -> Value {
    json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": name}, "spec": spec})
}

/// The API server's times have whole seconds.
async fn until_next_second(world: &World) {
    let second = || jiff::Timestamp::now().as_second();
    let now = second();
    world.until("the second has passed", async || second() > now).await;
}
