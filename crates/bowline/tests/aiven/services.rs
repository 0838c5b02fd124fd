//! Services are created, publish their details, and are kept as their specs say.

use aiven_simulator::{Mark, Process, Simulator};
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, PROCESSED, PROJECT, condition, manifest},
    support,
};

pub(crate) fn service(f: &Fixture, name: &str) -> Value {
    f.aiven.service(PROJECT, name).unwrap_or_default()
}

#[tokio::test]
async fn each_kind_publishes_the_keys_that_its_users_know() {
    const LOGIN: &str = "HOST PASSWORD PORT USER";
    let kinds = [
        ("Clickhouse", "clickhouse", LOGIN, LOGIN),
        ("Flink", "flink", "HOST HOSTS PASSWORD URI USER", ""),
        ("Grafana", "grafana", "HOST HOSTS PASSWORD PORT URI USER", ""),
        (
            "Kafka",
            "kafka",
            "ACCESS_CERT ACCESS_KEY CA_CERT HOST PASSWORD PORT REST_URI SCHEMA_REGISTRY_URI USERNAME",
            "ACCESS_CERT ACCESS_KEY CA_CERT HOST PASSWORD PORT USERNAME",
        ),
        ("KafkaConnect", "kafka_connect", "", ""),
        ("MySQL", "mysql", "CA_CERT DATABASE HOST PASSWORD PORT REPLICA_URI SSL_MODE URI USER", ""),
        ("OpenSearch", "opensearch", "HOST PASSWORD PORT URI USER", LOGIN),
        (
            "PostgreSQL",
            "pg",
            "CA_CERT DATABASE DATABASE_URI HOST PASSWORD PORT SSLMODE USER",
            "DATABASE_URI PGDATABASE PGHOST PGPASSWORD PGPORT PGSSLMODE PGUSER",
        ),
        ("Valkey", "valkey", "HOST PASSWORD PORT SSL USER", ""),
    ];
    let (f, bowline) = Fixture::start(&[]).await;
    for (kind, ..) in kinds {
        f.put(kind, &kind.to_lowercase(), json!({"plan": "startup-4"})).await;
    }

    for (kind, type_, prefixed, bare) in kinds {
        let (name, prefix) = (kind.to_lowercase(), kind.to_uppercase());
        assert_eq!(f.until_ready(kind, &name).await["status"]["state"], "RUNNING");
        let created = service(&f, &name);
        assert_eq!(created["service_type"], type_);
        let mut expected: Vec<String> =
            prefixed.split_whitespace().map(|key| format!("{prefix}_{key}")).collect();
        expected.extend(bare.split_whitespace().map(str::to_owned));
        expected.sort();
        match f.get_secret(&name).await {
            None => assert_eq!(prefixed, ""),
            Some(secret) => {
                assert_eq!(secret.keys(), expected);
                assert_eq!(
                    secret.text(&format!("{prefix}_PASSWORD")),
                    created["users"][0]["password"]
                );
            }
        }
    }
    assert_eq!(f.writes(Mark::default()), ["ServiceCreate"; 9]);
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;
}

#[tokio::test]
async fn a_service_that_takes_long_blocks_nothing_and_says_so_once() {
    let (f, _bowline) = Fixture::start(&[("other", "pg")]).await;
    let building = f.aiven.hold(Process::Service);
    f.put("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    f.put("Database", "early", json!({"serviceName": "db"})).await;
    let waiting =
        f.until_object("PostgreSQL", "db", |db| db["status"]["state"] == "REBUILDING").await;
    assert_eq!(condition(&waiting, "Running")["status"], "Unknown");

    f.ready("Database", "unrelated", json!({"serviceName": "other"})).await;
    f.until_called("ServiceGet", 4).await;
    assert!(f.get_secret("db").await.is_none());
    drop(building);

    f.until_ready("Database", "early").await;
    f.until_event("PostgreSQL", "db", "Reconciled").await;
    let events = f.events("PostgreSQL", "db").await;
    assert_eq!(
        Vec::from_iter(events.iter().map(|event| &event.reason)),
        ["Progressing", "Reconciled"]
    );
}

#[tokio::test]
async fn drift_is_repaired_by_sending_only_the_difference() {
    let (f, _bowline) = Fixture::start(&[]).await;
    let options = json!({
        "admin_username": "boss", "backup_hour": 5, "ip_filter": [{"network": "10.0.0.1"}], "project_to_fork_from": "",
        "pg": {"max_connections": 200, "jit": true, "timezone": ""},
    });
    let spec = json!({
        "plan": "startup-4", "disk_space": "90GiB", "maintenanceWindowDow": "monday", "maintenanceWindowTime": "01:00:00",
        "tags": {"team": "shop"}, "technicalEmails": [{"email": "ops@example.com"}], "userConfig": options,
    });
    f.ready("PostgreSQL", "db", spec).await;
    let [creation] = &f.aiven.writes_since(Mark::default())[..] else {
        panic!("one write creates it")
    };
    let sent = json!({"admin_username": "boss", "backup_hour": 5, "ip_filter": [{"network": "10.0.0.1"}], "pg": {"max_connections": 200, "jit": true}});
    assert_eq!(
        (&creation.body["user_config"], &creation.body["disk_space_mb"]),
        (&sent, &json!(92_160))
    );

    f.avn(&["service", "update", "db", "-c", "backup_minute=7"]).await;
    let mark = f.aiven.mark();
    let console = json!({
        "plan": "business-4", "cloud": "aws-eu-west-1", "maintenance": {"dow": "friday"},
        "user_config": {"pg": {"max_connections": 50}},
    });
    f.aiven.update_service(PROJECT, "db", console);
    f.until("the day is repaired", async || service(&f, "db")["maintenance"]["dow"] == "monday")
        .await;
    f.aiven.must("PUT", "/v1/project/shop/service/db/tags", json!({"tags": {}}));
    f.until("the tags are repaired", async || service(&f, "db")["tags"]["team"] == "shop").await;
    f.edit("PostgreSQL", "db", json!({"userConfig": {"pg": {"max_connections": 300}}})).await;
    f.until_drifted("PostgreSQL", "db", "plan").await;

    assert_eq!(
        f.bodies(mark),
        [
            json!({"maintenance": {"dow": "monday"}}),
            json!({"tags": {"team": "shop"}}),
            json!({"user_config": {"pg": {"max_connections": 300}}}),
        ]
    );
    let left = service(&f, "db");
    assert_eq!(
        (&left["cloud_name"], &left["user_config"]["backup_minute"]),
        (&json!("aws-eu-west-1"), &json!(7))
    );
}

#[tokio::test]
async fn aivens_complaint_lands_in_the_condition_and_the_secret_stays_true() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.ready("PostgreSQL", "db", json!({"plan": "business-4"})).await;

    let refused = f.edit("PostgreSQL", "db", json!({"plan": "gigantic"})).await;
    assert!(
        f.until_reason("PostgreSQL", "db", "Rejected")
            .await
            .contains("the plan 'gigantic' is not available")
    );
    let password = f.aiven.reset_password(PROJECT, "db", "avnadmin");
    f.until_secret("db", |secret| secret.text("PGPASSWORD") == password).await;
    let db = f.get("PostgreSQL", "db").await.unwrap();
    assert_eq!(
        (&condition(&db, "Error")["reason"], &db["spec"]),
        (&json!("CreateOrUpdate"), &refused["spec"])
    );

    f.edit("PostgreSQL", "db", json!({"plan": "business-4"})).await;
    assert!(condition(&f.until_ready("PostgreSQL", "db").await, "Error").is_null());
}

#[tokio::test]
async fn an_option_that_is_newer_than_bowline_passes_through() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    f.aiven.allow_option("brand_new");
    f.ready("PostgreSQL", "db", json!({"plan": "business-4"})).await;

    let edit = json!({"spec": {"userConfig": {"brand_new": 7}}});
    let edited = f.try_patch("PostgreSQL", "db", edit).await;

    // Upstream's CRDs list each option, and refuse the others.
    if std::env::var_os("BOWLINE_TEST_CRDS").is_some() {
        return assert!(edited.unwrap_err().contains("unknown field"));
    }
    edited.unwrap();
    f.until_ready("PostgreSQL", "db").await;
    assert_eq!(service(&f, "db")["user_config"]["brand_new"], 7);
}

#[tokio::test]
async fn create_only_creates_and_then_only_reports() {
    let (f, _bowline) = Fixture::start(&[]).await;
    let mut db =
        manifest("PostgreSQL", "db", json!({"plan": "startup-4", "tags": {"team": "shop"}}));
    db["metadata"]["annotations"] = json!({"controllers.aiven.io/management-policy": "Never"});
    f.apply(db).await;
    assert!(f.until_reason("PostgreSQL", "db", "InvalidSpec").await.contains("management-policy"));
    f.annotate("PostgreSQL", "db", "controllers.aiven.io/management-policy", "CreateOnly").await;
    f.until_ready("PostgreSQL", "db").await;
    f.until_object("PostgreSQL", "db", |db| db["metadata"]["annotations"][PROCESSED] == "1").await;

    f.edit("PostgreSQL", "db", json!({"plan": "business-4"})).await;

    assert!(f.until_event("PostgreSQL", "db", "SpecChangeIgnored").await.contains("in plan."));
    assert_eq!(
        condition(&f.until_ready("PostgreSQL", "db").await, "Drifted")["reason"],
        "CreateOnly"
    );
    assert_eq!(f.writes(Mark::default()), ["ServiceCreate"]);

    f.annotate("PostgreSQL", "db", "controllers.aiven.io/management-policy", "Full").await;
    f.until_object("PostgreSQL", "db", |db| condition(db, "Drifted").is_null()).await;
    assert_eq!(service(&f, "db")["plan"], "business-4");
}

#[tokio::test]
async fn a_service_of_another_type_is_neither_changed_nor_deleted() {
    let (f, _bowline) = Fixture::start(&[("db", "mysql")]).await;
    f.put("PostgreSQL", "db", json!({"plan": "startup-4"})).await;
    assert!(f.until_reason("PostgreSQL", "db", "NotOwned").await.contains("of type mysql"));
    assert!(f.get_secret("db").await.is_none());

    f.remove("PostgreSQL", "db").await;
    assert_eq!(f.writes(Mark::default()), [""; 0]);
}

#[tokio::test]
async fn the_example_becomes_ready_and_a_plan_foretells_it() {
    let f = Fixture::new(&[]).await;
    f.apply(support::example("aiven.yaml")).await;

    let plan = f.launch().plan().await;
    assert_eq!(plan.status.code(), Some(2), "{}", plan.stderr);
    assert!(plan.stdout.contains("create service shop/orders"), "{}", plan.stdout);
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    let bowline = f.launch().start().await;
    f.until_ready("ConnectionPool", "orders-pool").await;
    for (kind, name) in
        [("PostgreSQL", "orders"), ("Database", "orders"), ("ServiceUser", "orders-app")]
    {
        f.until_ready(kind, name).await;
    }
    bowline.settled().await;
    let after = f.launch().plan().await;
    assert_eq!(after.status.code(), Some(0), "{}", after.stdout);
    let secrets = ["avnadmin", "orders-app"]
        .map(|user| f.aiven.user(PROJECT, "orders", user).unwrap()["password"].take());
    let values = [Simulator::TOKEN, secrets[0].as_str().unwrap(), secrets[1].as_str().unwrap()];
    bowline.assert_no_leak(&values, &[&plan.stdout, &plan.stderr, &after.stdout]).await;
}
