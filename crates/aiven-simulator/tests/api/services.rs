//! Services and what lies inside the SQL and search ones.

use std::time::Duration;

use aiven_simulator::{Delay, Process, Settings};
use serde_json::{Value, json};

use crate::client::{Api, column, harsh_at_once, text};

fn creation(service_type: &str) -> Value {
    json!({"service_name": "main", "service_type": service_type, "plan": "business-4", "project_vpc_id": null})
}

#[tokio::test]
async fn every_type_is_built_powered_off_and_deleted() {
    for mut settings in [Settings::lenient(), harsh_at_once()] {
        settings.state_delay = Delay::Reads(1);
        let api = Api::new(settings);
        for service_type in [
            "pg",
            "mysql",
            "kafka",
            "kafka_connect",
            "clickhouse",
            "opensearch",
            "valkey",
            "grafana",
            "flink",
        ] {
            api.send("POST $P/service", creation(service_type)).await;
            assert_eq!(api.service().await["state"], "REBUILDING");
            let service = api.service().await;
            assert_eq!(service["state"], "RUNNING");
            assert!(
                text(&service["service_uri"])
                    .contains(text(&service["service_uri_params"]["host"]))
            );
            assert_eq!(
                api.call("GET $P/service").await["services"][0]["service_type"],
                service_type
            );
            assert!(
                api.call(&format!("GET $P/service-types/{service_type}"))
                    .await["user_config_schema"]
                    .is_object()
            );

            api.send("PUT $S", json!({"powered": false, "termination_protection": true})).await;
            assert_eq!(api.service().await["state"], "POWEROFF");
            assert_eq!(api.status("DELETE $S").await, 403);
            api.send("PUT $S", json!({"termination_protection": false})).await;
            api.call("DELETE $S").await;
            assert_eq!(api.status("GET $S").await, 404);
        }
    }
}

#[tokio::test]
async fn an_update_is_partial_and_a_bad_option_changes_nothing() {
    let api = Api::with("pg", harsh_at_once());
    api.send("PUT $S", json!({"user_config": {"pg": {"jit": true}, "ip_filter": ["10.0.0.1"]}}))
        .await;
    api.send("PUT $S", json!({"user_config": {"pg": {"timezone": "UTC"}}})).await;
    for (config, complaint) in [
        (json!({"bakup_hour": 1}), "'bakup_hour' was unexpected"),
        (json!({"backup_hour": 24}), "maximum of 23"),
    ] {
        let refusal =
            api.expect(400, "PUT $S", json!({"plan": "startup-4", "user_config": config})).await;
        assert!(text(&refusal["message"]).contains(complaint), "{refusal}");
    }
    let service = api.service().await;
    assert_eq!(service["plan"], "business-4");
    assert_eq!(service["user_config"]["pg"], json!({"jit": true, "timezone": "UTC"}));
    assert_eq!(service["user_config"]["ip_filter"][0]["network"], "10.0.0.1/32");

    api.aiven.allow_option("brand_new");
    api.send("PUT $S", json!({"user_config": {"brand_new": 1}})).await;
    api.send("PUT $S/tags", json!({"tags": {"a": "b"}})).await;
    assert_eq!(api.call("GET $S/tags").await["tags"], json!({"a": "b"}));
}

#[tokio::test]
async fn the_primary_is_neither_the_first_component_nor_the_last() {
    let api = Api::with("pg", Settings::default());
    api.aiven.open_all_routes("shop", "main");
    api.aiven.move_host("shop", "main", "db.example", 5000);
    let service = api.service().await;
    let own: Vec<_> = service["components"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|entry| entry["component"] == "pg")
        .collect();
    let wanted = own
        .iter()
        .position(|entry| entry["route"] == "dynamic" && entry["usage"] == "primary")
        .unwrap();
    assert_eq!((wanted, own.len()), (2, 8));
    assert_eq!((&own[wanted]["host"], &own[wanted]["port"]), (&json!("db.example"), &json!(5000)));
}

#[tokio::test]
async fn an_upgrade_needs_a_check_whose_result_was_read() {
    let api = Api::with("pg", Settings::default());
    let (upgrade, check) = (
        json!({"user_config": {"pg_version": "18"}}),
        json!({"task_type": "upgrade_check", "target_version": "18"}),
    );
    for obstacle in [Some("an extension is in the way"), None] {
        api.aiven.fail_upgrade_checks("shop", "main", obstacle);
        let task = api.send("POST $S/task", check.clone()).await;
        api.expect(400, "PUT $S", upgrade.clone()).await;
        let task = api.call(&format!("GET $S/task/{}", text(&task["task"]["task_id"]))).await;
        assert_eq!(task["task"]["success"], obstacle.is_none());
    }
    api.send("PUT $S", upgrade).await;
}

#[tokio::test]
async fn a_replica_waits_for_a_backup_and_a_migration_can_be_held() {
    let api = Api::new(Settings::default());
    let (backup, migration) = (api.aiven.hold(Process::Backup), api.aiven.hold(Process::Migration));
    api.aiven.add_service("shop", "main", "pg");
    let mut replica = creation("pg");
    replica["service_name"] = "replica".into();
    replica["service_integrations"] =
        json!([{"integration_type": "read_replica", "source_service": "main"}]);
    assert_eq!(api.call("GET $S/backups").await["backups"], json!([]));
    api.expect(409, "POST $P/service", replica.clone()).await;
    drop(backup);
    api.send("POST $P/service", replica).await;
    assert_eq!(api.service().await["service_integrations"][0]["dest_service"], "replica");

    api.send(
        "PUT $S",
        json!({"user_config": {"migration": {"host": "old.example", "port": 5432}}}),
    )
    .await;
    assert_eq!(api.call("GET $S/migration").await["migration"]["status"], "running");
    drop(migration);
    assert_eq!(api.call("GET $S/migration").await["migration"]["status"], "done");
    api.aiven.configure(|settings| settings.finished_migration_is_gone = true);
    assert_eq!(api.status("GET $S/migration").await, 404);
}

#[tokio::test]
async fn databases_are_paged_and_carry_pools() {
    let api = Api::new(harsh_at_once());
    api.aiven.configure(|settings| settings.warm_up = Delay::Reads(1));
    api.send("POST $P/service", creation("pg")).await;
    api.expect(503, "POST $S/db", json!({"database": "a"})).await;
    for name in ["a", "b/c"] {
        api.send("POST $S/db", json!({"database": name})).await;
    }
    assert_eq!(api.call("GET $S/db?maxItems=250").await["next"], "b/c");
    let last = api.call("GET $S/db?after=b%2Fc").await;
    assert_eq!(
        (column(&last["databases"], "database_name"), &last["next"]),
        (json!(["defaultdb"]), &Value::Null)
    );
    api.call("DELETE $S/db/b%2Fc").await;

    api.expect(400, "POST $S/connection_pool", json!({"pool_name": "p", "database": "b/c"})).await;
    api.send(
        "POST $S/connection_pool",
        json!({"pool_name": "p", "database": "a", "username": "avnadmin"}),
    )
    .await;
    api.send("PUT $S/connection_pool/p", json!({"pool_size": 25})).await;
    let password = api.aiven.reset_password("shop", "main", "avnadmin");
    let pool = api.service().await["connection_pools"][0].take();
    assert_eq!(pool["pool_size"], 25);
    assert_eq!(
        pool["connection_uri"],
        format!("postgres://avnadmin:{password}@main-shop.aiven.example:12692/p?sslmode=require")
    );
    api.call("DELETE $S/connection_pool/p").await;
    assert_eq!(api.status("DELETE $S/connection_pool/p").await, 403);
}

#[tokio::test]
async fn opensearch_acls_come_back_in_another_order() {
    let api = Api::with("opensearch", Settings::default());
    let acl = |user| json!({"username": user, "rules": [{"index": "*", "permission": "read"}]});
    api.send(
        "POST $S/opensearch/acl",
        json!({"opensearch_acl_config": {"enabled": true, "acls": [acl("b"), acl("a")]}}),
    )
    .await;
    assert_eq!(
        api.call("GET $S/opensearch/acl").await["opensearch_acl_config"],
        json!({"enabled": true, "acls": [acl("a"), acl("b")]})
    );
}

#[tokio::test]
async fn the_harsh_preset_settles_by_itself() {
    let api = Api::new(Settings::harsh());
    let created = api.send("POST $P/service", creation("kafka")).await;
    assert_eq!(created["service"]["users"][0]["password"], "<redacted>");
    let user = api.send("POST $S/user", json!({"username": "app"})).await;
    let settled = async {
        loop {
            let service = api.service().await;
            if service["state"] == "RUNNING" && service["users"][0] == user["user"] {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), settled).await.unwrap();
    assert_eq!(api.status("GET $S/topic").await, 501);
    assert_eq!(api.status("GET $S/topic").await, 200);
}

#[tokio::test]
async fn a_replication_syncs_until_its_option_is_removed_and_another_empties_the_target() {
    let api = Api::new(Settings::default());
    let (building, copying) =
        (api.aiven.hold(Process::Service), api.aiven.hold(Process::Migration));
    let options =
        json!({"migration": {"host": "old.example", "port": 3306, "method": "replication"}});
    let mut service = creation("mysql");
    service["user_config"] = options.clone();
    api.send("POST $P/service", service).await;
    let status = async || api.call("GET $S/migration").await["migration"]["status"].take();
    assert_eq!(status().await, "waiting");
    drop(building);
    assert_eq!(status().await, "running");
    drop(copying);
    assert_eq!(status().await, "syncing");
    api.send("PUT $S", json!({"user_config": {"migration": null}})).await;
    assert_eq!(status().await, "done");

    api.send("POST $S/db", json!({"database": "orders"})).await;
    api.send("PUT $S", json!({"user_config": options})).await;
    assert_eq!(api.service().await["databases"], json!(["defaultdb"]));
    assert_eq!(api.aiven.migrations_started("shop", "main"), 2);
}

#[tokio::test]
async fn a_service_reads_as_aivens_operator_expects() {
    let api = Api::with("pg", Settings::default());
    let pg = api.service().await;
    assert_eq!(pg["user_config"]["ip_filter"][0], json!({"network": "0.0.0.0/0"}));
    let mut components = pg["components"].as_array().unwrap().iter();
    assert_eq!(components.find(|it| it["component"] == "pg").unwrap()["usage"], "primary");
    let refusal = api.expect(400, "PUT $S", json!({"plan": "startup-1234"})).await;
    assert!(refusal["message"].to_string().contains("startup-1234"));

    let api = Api::new(Settings::default());
    api.send("POST $P/service", creation("kafka")).await;
    let info = api.service().await["connection_info"].take();
    assert!(info["kafka_rest_uri"].is_string() && info["schema_registry_uri"].is_string());
}
