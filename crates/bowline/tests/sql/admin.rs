//! The rotation of the admin's own password.

use bowline_testkit::{Login, TcpProxy};
use serde_json::{Value, json};

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has},
    db::{Db, Engine, login},
    support,
};

const STATE: &str = "main-databaseserver-state";

fn rotating() -> Value {
    json!({"rotation": {"interval": "90d", "minOverlap": "0s"}})
}

async fn works(db: &Db, admin: &Login) -> bool {
    db.try_as(admin, db.pick("postgres", ""), "SELECT 1").await.is_ok()
}

async fn ask(bed: &Bed, request: &str) {
    bed.world.annotate(SERVER, "main", "bowline.dev/rotate", request).await;
}

/// Checks that only the Secret's new password works, and returns it.
async fn until_served(bed: &Bed, request: &str, old: &Login) -> Login {
    bed.world
        .until_object(SERVER, "main", |it| it["status"]["rotation"]["request"] == request)
        .await;
    let secret = bed.secret("admin").await;
    assert_eq!(secret.keys(), ["password", "username"]);
    assert!(works(&bed.db, &login(&secret)).await && !works(&bed.db, old).await);
    login(&secret)
}

on_engines!(a_kill_at_any_point_leaves_the_admin_and_its_secret_right: newest);
async fn a_kill_at_any_point_leaves_the_admin_and_its_secret_right(engine: Engine) {
    let (bed, proxy): (_, TcpProxy) = Bed::proxied(engine).await;
    bed.ready("app", json!({})).await;
    bed.world.patch(SERVER, "main", json!({"spec": rotating()})).await;
    bed.world
        .until_object(SERVER, "main", |it| it["status"]["rotation"]["nextRotation"].is_string())
        .await;
    let (mut admin, change) = (bed.admin.clone(), bed.db.pick("SET ROLE NONE", "IDENTIFIED"));

    for (request, is_applied) in [("before", false), ("after", true), ("lost", true)] {
        let hold = if is_applied { proxy.hold_reply(change) } else { proxy.hold_request(change) };
        ask(&bed, request).await;
        hold.reached().await;
        bed.bowline.kill();
        drop(hold);
        if request == "lost" {
            bed.world.delete("Secret", STATE).await;
        }
        bed.bowline.restart();
        admin = until_served(&bed, request, &admin).await;
    }

    let next_write =
        || bed.bowline.api().hold_reply(|it| it.resource == "secrets" && it.verb == "patch");
    let mut hold = next_write();
    ask(&bed, "writes").await;
    let killing = async {
        loop {
            hold.reached().await;
            bed.bowline.kill();
            hold = next_write();
            bed.bowline.restart();
        }
    };
    tokio::select! { () = killing => {}, _ = until_served(&bed, "writes", &admin) => {} }
    drop(hold);
    support::capture(&bed.world, "admin-rotation").await;
    bed.renew("app", "rotate", "1").await;
}

#[tokio::test]
async fn servers_that_share_the_admin_stay_in_step_and_a_change_by_hand_is_followed() {
    let bed = Bed::start(Engine::Postgres18).await;
    let (second, Login { user, password }) = (Db::shared(Engine::Postgres15).await, &bed.admin);
    second
        .root(&format!("CREATE ROLE {user} LOGIN CREATEDB CREATEROLE PASSWORD '{password}'"))
        .await;
    bed.server("second", json!({"port": second.port(), "tls": {"mode": "Require"}})).await;
    bed.server("main", rotating()).await;
    bed.world.until_object(SERVER, "main", |it| it["status"]["rotation"].is_object()).await;
    bed.server("twin", rotating()).await;
    bed.ready("app", json!({"serverRef": {"name": "second"}})).await;

    ask(&bed, "1").await;
    let admin = until_served(&bed, "1", &bed.admin).await;
    assert!(works(&second, &admin).await);
    assert!(bed.world.events(CLAIM, "app").await.iter().all(|it| it.reason != "AuthFailed"));
    bed.world.until_ready(SERVER, "twin").await;

    for db in [&bed.db, &second] {
        db.root(&format!("ALTER ROLE {user} PASSWORD 'by-hand'")).await;
    }
    bed.world.secret("admin").key("password", "by-hand").update().await;
    ask(&bed, "2").await;
    until_served(&bed, "2", &Login::new(user, "by-hand")).await;
}

#[tokio::test]
async fn it_refuses_where_somebody_would_be_locked_out() {
    let bed = Bed::start(Engine::Postgres18).await;
    let refusal = async |reason| bed.world.until_reason(SERVER, "main", reason).await;
    ask(&bed, "1").await;
    assert_has(&refusal("InvalidSpec").await, "set spec.rotation");

    bed.world.secret("admin").annotation("meta.helm.sh/release-name", "db").update().await;
    bed.server("main", rotating()).await;
    assert_has(&refusal("TargetNotOwned").await, "another tool writes it");

    bed.world
        .secret("copy")
        .key("username", &bed.admin.user)
        .key("password", &bed.admin.password)
        .create()
        .await;
    bed.server("other", json!({"credentialsSecretRef": {"name": "copy"}})).await;
    bed.world.secret("admin").remove_annotation("meta.helm.sh/release-name").update().await;
    assert_has(&refusal("InvalidSpec").await, "DatabaseServer other has this admin");

    let container =
        json!({"name": "dump", "image": "app", "envFrom": [{"secretRef": {"name": "admin"}}]});
    bed.world.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "backup"}, "spec": {"containers": [container]}})).await;
    bed.world.delete(SERVER, "other").await;
    assert_has(&refusal("InUse").await, "/backup");
    assert!(works(&bed.db, &bed.admin).await);

    bed.world.delete("Pod", "backup").await;
    until_served(&bed, "1", &bed.admin).await;
}

on_engines!(the_new_password_outlasts_the_rotation_field_and_the_server: newest);
async fn the_new_password_outlasts_the_rotation_field_and_the_server(engine: Engine) {
    let bed = Bed::start(engine).await;
    bed.server("main", rotating()).await;
    bed.world.until_object(SERVER, "main", |it| it["status"]["rotation"].is_object()).await;
    ask(&bed, "1").await;
    let admin = until_served(&bed, "1", &bed.admin).await;

    let unset = json!({"metadata": {"annotations": {"bowline.dev/rotate": null}}, "spec": {"rotation": null}});
    bed.world.patch(SERVER, "main", unset).await;
    bed.world.until_ready(SERVER, "main").await;
    bed.ready("app", json!({})).await;
    bed.delete("app").await;
    bed.world.delete(SERVER, "main").await;
    bed.world.until_gone(SERVER, "main").await;
    bed.world.until_gone("Secret", STATE).await;

    bed.server("again", rotating()).await;
    bed.world.until_ready(SERVER, "again").await;
    assert_eq!(bed.secret("admin").await.text("password"), admin.password);
}
