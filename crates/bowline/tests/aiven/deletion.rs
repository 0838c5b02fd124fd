//! What a deletion touches, and what it waits for.

use aiven_simulator::{Fault, Mark, Simulator};
use bowline_testkit::{Postgres, PostgresVersion};
use serde_json::{Value, json};

use crate::{
    databases::has_database,
    fixture::{Fixture, PROJECT, TOKEN_SECRET, condition, manifest},
    services::service,
    support,
};

const POLICY: &str = "controllers.aiven.io/deletion-policy";

#[tokio::test]
async fn orphan_keeps_the_resource_and_another_policy_blocks() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("Database", "orders", json!({"serviceName": "db"})).await;
    f.annotate("Database", "orders", POLICY, "orphan").await;

    f.delete("Database", "orders").await;
    assert!(f.until_reason("Database", "orders", "InvalidSpec").await.contains("write Orphan"));
    f.annotate("Database", "orders", POLICY, "Orphan").await;

    f.until_gone("Database", "orders").await;
    assert!(has_database(&f, "orders"));
}

#[tokio::test]
async fn protection_that_was_set_in_the_console_is_never_lifted() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("PostgreSQL", "db", json!({"plan": "business-4", "terminationProtection": false}))
        .await;
    f.avn(&["service", "update", "db", "--enable-termination-protection"]).await;
    let mark = f.aiven.mark();
    f.until_called("ServiceGet", 2).await;

    f.delete("PostgreSQL", "db").await;
    assert!(f.until_reason("PostgreSQL", "db", "Protected").await.contains("turn it off there"));
    assert_eq!(condition(&f.get("PostgreSQL", "db").await.unwrap(), "Error")["reason"], "Delete");
    assert_eq!(f.writes(mark), [""; 0]);

    f.aiven.update_service(PROJECT, "db", json!({"termination_protection": false}));
    f.until_gone("PostgreSQL", "db").await;
    assert!(service(&f, "db").is_null());
}

#[tokio::test]
async fn protection_in_the_spec_holds_at_admission_and_in_the_operator() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("PostgreSQL", "db", json!({"plan": "business-4", "terminationProtection": true})).await;
    assert_eq!(service(&f, "db")["termination_protection"], true);
    let refusal =
        f.try_kubectl(["delete", "postgresqls.aiven.io", "db", "--wait=false"]).await.unwrap_err();
    assert!(refusal.contains("set spec.terminationProtection to false first"), "{refusal}");

    // Protection that arrives during a deletion is past admission.
    f.ready("Database", "orders", json!({"serviceName": "db"})).await;
    f.annotate("Database", "orders", "bowline.dev/paused", "true").await;
    f.until_reason("Database", "orders", "Paused").await;
    f.delete("Database", "orders").await;
    f.edit("Database", "orders", json!({"terminationProtection": true})).await;
    f.annotate("Database", "orders", "bowline.dev/paused", "false").await;
    f.until_reason("Database", "orders", "Protected").await;
    assert!(has_database(&f, "orders"));
    f.edit("Database", "orders", json!({"terminationProtection": false})).await;
    f.until_gone("Database", "orders").await;

    f.edit("PostgreSQL", "db", json!({"terminationProtection": false})).await;
    f.until_ready("PostgreSQL", "db").await;
    f.remove("PostgreSQL", "db").await;
    assert!(service(&f, "db").is_null());
}

#[tokio::test]
async fn the_token_secret_stays_until_its_last_user_is_gone() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("Database", "orders", json!({"serviceName": "db"})).await;
    f.delete("Secret", TOKEN_SECRET).await;
    let outage = f.aiven.inject(Fault::status(503));
    f.delete("Database", "orders").await;

    assert!(
        f.until_reason("Database", "orders", "Unreachable").await.contains("bowline.dev/abandon")
    );
    let token = f.get("Secret", TOKEN_SECRET).await.unwrap();
    assert_eq!(
        token["metadata"]["finalizers"],
        json!(["finalizers.aiven.io/needed-to-delete-services"])
    );
    f.aiven.lift(outage);

    f.until_gone("Secret", TOKEN_SECRET).await;
    assert!(!has_database(&f, "orders"));
}

#[tokio::test]
async fn an_object_that_never_worked_goes_and_deletes_nothing() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.secret("wrong").key("token", "not-a-token").create().await;
    for (name, token, reason) in [
        ("bad", json!({"name": "wrong", "key": "token"}), "AuthFailed"),
        ("missing", json!({"name": "nowhere", "key": "token"}), "SourceMissing"),
        ("none", json!(null), "InvalidSpec"),
    ] {
        f.put(
            "Database",
            name,
            json!({"serviceName": "db", "databaseName": "defaultdb", "authSecretRef": token}),
        )
        .await;
        f.until_reason("Database", name, reason).await;
        f.remove("Database", name).await;
    }
    f.put("PostgreSQL", "refused", json!({"plan": "gigantic"})).await;
    f.until_reason("PostgreSQL", "refused", "Rejected").await;
    f.remove("PostgreSQL", "refused").await;

    f.remove("Secret", "wrong").await;
    assert!(f.writes(Mark::default()).iter().all(|write| *write == "ServiceCreate"));
}

#[tokio::test]
async fn the_admin_and_a_user_that_another_namespace_wants_are_not_deleted() {
    let f = Fixture::new(&[("db", "pg")]).await;
    let other = f.namespace("other").await;
    other.secret(TOKEN_SECRET).key("token", Simulator::TOKEN).create().await;
    let _bowline = f.launch().start().await;
    f.ready("ServiceUser", "avnadmin", json!({"serviceName": "db"})).await;
    f.ready("ServiceUser", "app", json!({"serviceName": "db"})).await;
    other
        .apply(manifest("ServiceUser", "twin", json!({"serviceName": "db", "username": "app"})))
        .await;
    other.until_ready("ServiceUser", "twin").await;
    let mark = f.aiven.mark();

    f.remove("ServiceUser", "avnadmin").await;
    f.remove("ServiceUser", "app").await;
    assert_eq!(f.writes(mark), [""; 0]);

    other.delete("ServiceUser", "twin").await;
    other.until_gone("ServiceUser", "twin").await;
    assert!(f.aiven.user(PROJECT, "db", "app").is_none());
}

#[tokio::test]
async fn twins_that_are_deleted_together_take_their_resource_along_unless_one_is_protected() {
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    let twins = [("a", "logs"), ("b", "logs"), ("open", "orders"), ("protected", "orders")];
    for (name, database) in twins {
        f.ready("Database", name, json!({"serviceName": "db", "databaseName": database})).await;
    }
    bowline.terminate().await;
    for (name, _) in twins {
        f.delete("Database", name).await;
    }
    f.edit("Database", "protected", json!({"terminationProtection": true})).await;

    bowline.restart();

    for name in ["a", "b", "open"] {
        f.until_gone("Database", name).await;
    }
    assert_eq!((has_database(&f, "logs"), has_database(&f, "orders")), (false, true));
    f.edit("Database", "protected", json!({"terminationProtection": false})).await;
    f.until_gone("Database", "protected").await;
    assert!(!has_database(&f, "orders"));
}

#[tokio::test]
async fn a_whole_namespace_is_deleted_at_once() {
    let f = Fixture::new(&[("shared", "pg")]).await;
    let team = f.namespace("team").await;
    team.secret(TOKEN_SECRET).key("token", Simulator::TOKEN).create().await;
    // A Role goes with its namespace, so the rights must come from outside it.
    support::service_account(&f, "aiven", &[]).await;
    let _bowline = f.launch().start().await;
    let objects = [
        ("ProjectVPC", "net", json!({"cloudName": "aws-eu-west-1", "networkCidr": "10.0.0.0/24"})),
        ("PostgreSQL", "db", json!({"plan": "startup-4", "projectVPCRef": {"name": "net"}})),
        ("ServiceUser", "inside", json!({"serviceName": "db"})),
        ("Database", "orders", json!({"serviceName": "shared"})),
        ("ServiceUser", "app", json!({"serviceName": "shared"})),
        (
            "ConnectionPool",
            "pool",
            json!({"serviceName": "shared", "databaseName": "orders", "username": "app"}),
        ),
    ];
    for (kind, name, spec) in &objects {
        team.apply(manifest(kind, name, spec.clone())).await;
    }
    for (kind, name, _) in &objects {
        team.until_ready(kind, name).await;
    }

    f.remove("Namespace", team.name()).await;

    let shared = service(&f, "shared");
    assert_eq!(
        (&shared["databases"], &shared["connection_pools"]),
        (&json!(["defaultdb"]), &json!([]))
    );
    assert!(service(&f, "db").is_null() && f.aiven.user(PROJECT, "shared", "app").is_none());
    let vpcs = f.aiven.get("/v1/project/shop/vpcs").unwrap();
    assert!(vpcs["vpcs"].as_array().unwrap().iter().all(|vpc| vpc["state"] == "DELETED"));
}

#[tokio::test]
async fn a_user_and_its_service_wait_for_the_pods_that_use_them() {
    let (f, _bowline) = Fixture::start(&[]).await;
    f.ready("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    for name in ["app", "report"] {
        f.ready("ServiceUser", name, json!({"serviceName": "db"})).await;
        let container =
            json!({"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": name}}]});
        f.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": {"containers": [container]}})).await;
    }
    let mark = f.aiven.mark();

    for (kind, name) in [("ServiceUser", "app"), ("ServiceUser", "report"), ("PostgreSQL", "db")] {
        f.delete(kind, name).await;
        let message = f.until_reason(kind, name, "InUse").await;
        assert!(
            kind == "PostgreSQL" || message.contains(&format!("Pod {}/{name}", f.name())),
            "{message}"
        );
    }
    assert_eq!(f.writes(mark), [""; 0]);

    f.delete("Pod", "app").await;
    f.until_gone("ServiceUser", "app").await;
    assert_eq!(f.writes(mark), ["ServiceUserDelete"]);
    f.annotate("ServiceUser", "report", "bowline.dev/revoke", "now").await;
    f.until_gone("PostgreSQL", "db").await;
}

async fn add_pod(f: &Fixture, secret: &str) {
    let container =
        json!({"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": secret}}]});
    f.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": {"containers": [container]}})).await;
}

#[tokio::test]
async fn a_service_waits_for_the_pods_of_a_claim_on_it() {
    const MODULES: &str = "aiven,sql";
    let f = Fixture { world: support::dedicated_world(MODULES).await, aiven: Simulator::start() };
    f.aiven.add_project(PROJECT);
    f.secret(TOKEN_SECRET).key("token", Simulator::TOKEN).create().await;
    let launch = support::Bowline::launch(&f, MODULES).env("AIVEN_WEB_URL", f.aiven.url());
    let _bowline = launch.env("DEFAULT_AIVEN_TOKEN", "").start().await;
    f.ready("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    // A real server takes the place of the simulated service.
    let (admin, keys) =
        (f.until_secret("db", |_| true).await, ["POSTGRESQL_USER", "POSTGRESQL_PASSWORD"]);
    let postgres = Postgres::shared(PostgresVersion::NEWEST).await.unwrap();
    let [user, password] = keys.map(|key| admin.text(key));
    postgres
        .sql(
            "postgres",
            &format!("CREATE ROLE {user} LOGIN CREATEDB CREATEROLE PASSWORD '{password}'"),
        )
        .await;
    let secret = json!({"name": "db", "usernameKey": keys[0], "passwordKey": keys[1]});
    let server = json!({"engine": "PostgreSQL", "host": "127.0.0.1", "port": postgres.port(), "tls": {"mode": "Disable"}, "credentialsSecretRef": secret});
    for (kind, spec) in
        [("DatabaseServer", server), ("DatabaseClaim", json!({"serverRef": {"name": "orders"}}))]
    {
        f.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": kind, "metadata": {"name": "orders"}, "spec": spec})).await;
        f.until_ready(kind, "orders").await;
    }
    add_pod(&f, "orders").await;

    f.delete("PostgreSQL", "db").await;

    assert!(f.until_reason("PostgreSQL", "db", "InUse").await.contains("/web"));
    assert!(!service(&f, "db").is_null());
}

/// A Pod on the Secret of a rotation, whose service and users are objects too.
async fn add_rotation(f: &Fixture) {
    f.ready("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    for name in ["blue", "green", "spare"] {
        let spec = json!({"serviceName": "db", "connInfoSecretTargetDisabled": true});
        f.ready("ServiceUser", name, spec).await;
    }
    let spec =
        json!({"serviceName": "db", "usernames": ["blue", "green"], "rotationInterval": "720h"});
    f.ready("ServiceUserRotation", "app", spec).await;
    add_pod(f, "app").await;
}

#[tokio::test]
async fn a_user_waits_for_the_pods_of_its_rotation() {
    let (f, _bowline) = Fixture::start(&[]).await;
    add_rotation(&f).await;

    f.remove("ServiceUser", "spare").await;
    f.delete("ServiceUser", "blue").await;

    assert!(f.until_reason("ServiceUser", "blue", "InUse").await.contains("/web"));
    f.delete("Pod", "web").await;
    f.until_gone("ServiceUser", "blue").await;
}

#[tokio::test]
async fn a_service_that_is_deleted_with_its_rotation_waits_for_the_pods() {
    let (f, bowline) = Fixture::start(&[]).await;
    add_rotation(&f).await;

    f.delete("PostgreSQL", "db").await;
    f.until_reason("PostgreSQL", "db", "InUse").await;
    f.delete("ServiceUserRotation", "app").await;
    bowline.until_polled(3).await;

    assert!(!service(&f, "db").is_null());
    assert!(f.until_reason("ServiceUserRotation", "app", "InUse").await.contains("/web"));
    f.delete("Pod", "web").await;
    f.until_gone("ServiceUserRotation", "app").await;
    f.until_gone("PostgreSQL", "db").await;
}

#[tokio::test]
async fn a_revocation_from_before_the_deletion_does_not_end_the_wait_for_pods() {
    let (f, _bowline) = Fixture::start(&[]).await;
    f.ready("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    add_pod(&f, "db").await;
    f.annotate("PostgreSQL", "db", "bowline.dev/revoke", "now").await;
    f.until_reason("PostgreSQL", "db", "InvalidSpec").await;
    support::capture(&f, "aiven-earlier-revoke").await;

    f.delete("PostgreSQL", "db").await;

    f.until_reason("PostgreSQL", "db", "InUse").await;
    f.annotate("PostgreSQL", "db", "bowline.dev/revoke", "again").await;
    f.until_gone("PostgreSQL", "db").await;
}

#[tokio::test]
async fn cascade_orphan_keeps_the_resource_or_is_refused_while_bowline_is_down() {
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("Database", "orders", json!({"serviceName": "db"})).await;
    f.ready("ServiceUser", "app", json!({"serviceName": "db"})).await;
    bowline.kill();
    let mark = f.aiven.mark();
    let delete = |object| ["delete", object, "--cascade=orphan", "--wait=false"];

    let refusal = f.try_kubectl(delete("databases.aiven.io/orders")).await.unwrap_err();
    assert!(refusal.contains(POLICY), "{refusal}");
    f.annotate("Database", "orders", POLICY, "Orphan").await;
    f.kubectl(delete("databases.aiven.io/orders")).await;
    f.kubectl(delete("serviceusers.aiven.io/app")).await;
    let is_collected = |it: &Value| !it["metadata"]["finalizers"].to_string().contains("orphan");
    f.until_object("ServiceUser", "app", is_collected).await;
    bowline.restart();

    f.until_gone("Database", "orders").await;
    f.until_gone("ServiceUser", "app").await;
    assert_eq!(f.writes(mark), [""; 0]);
}

#[tokio::test]
async fn a_database_waits_for_the_pods_beside_it_that_reach_its_service() {
    let (f, _bowline) = Fixture::start(&[("other", "pg")]).await;
    f.ready("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    for (name, service) in [("orders", "db"), ("scratch", "db"), ("elsewhere", "other")] {
        f.ready("Database", name, json!({"serviceName": service})).await;
    }
    add_pod(&f, "db").await;

    f.remove("Database", "elsewhere").await;
    let mark = f.aiven.mark();
    for name in ["orders", "scratch"] {
        f.delete("Database", name).await;
        assert!(f.until_reason("Database", name, "InUse").await.contains("/web"));
    }
    assert_eq!(f.writes(mark), [""; 0]);

    f.annotate("Database", "scratch", "bowline.dev/revoke", "now").await;
    f.until_gone("Database", "scratch").await;
    f.delete("Pod", "web").await;
    f.until_gone("Database", "orders").await;
    assert_eq!(f.writes(mark).len(), 2);
}
