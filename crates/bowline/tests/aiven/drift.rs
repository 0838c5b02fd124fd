//! Harmless drift is repaired. Harmful drift is reported, until a person asks for the field.

use aiven_simulator::{Mark, Process};
use serde_json::{Value, json};

use crate::{
    fixture::{ENFORCE, Fixture, PROJECT, condition, manifest},
    services::service,
    support,
};

const PG: &str = "PostgreSQL";

fn console(f: &Fixture, change: Value) -> Mark {
    let mark = f.aiven.mark();
    f.aiven.update_service(PROJECT, "db", change);
    mark
}

#[tokio::test]
async fn a_scale_up_is_reported_everywhere_and_undone_only_on_request() {
    let (f, bowline) = Fixture::start(&[]).await;
    let options = json!({"backup_hour": 5});
    f.ready(PG, "db", json!({"plan": "startup-4", "disk_space": "90GiB", "userConfig": options}))
        .await;
    let emergency =
        json!({"plan": "business-8", "disk_space_mb": 204_800, "user_config": {"backup_hour": 1}});

    let mark = console(&f, emergency.clone());

    let message = f.until_drifted(PG, "db", "disk_space, plan").await;
    let values = r#"plan is "startup-4" in the spec and "business-8" at Aiven"#;
    for words in [values, "90GiB in the spec and 200GiB", "Change the spec", ENFORCE] {
        assert!(message.contains(words), "{message}");
    }
    let password = f.aiven.reset_password(PROJECT, "db", "avnadmin");
    f.until_secret("db", |secret| secret.text("PGPASSWORD") == password).await;
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;
    support::capture(&f, "aiven-drift").await;
    assert_eq!(bowline.metric("bowline_aiven_objects_drifted").await, 1.0);
    let plan = f.launch().plan().await.stdout;
    assert!(plan.contains(&format!("drifted: {message}")), "{plan}");
    for command in [&["status"][..], &["why", "postgresql/db"]] {
        let shown = support::cli(&f, command).await.stdout;
        assert!(shown.contains("drifted") && shown.contains("disk_space, plan"), "{shown}");
    }
    f.edit(PG, "db", json!({"userConfig": {"backup_hour": 6}})).await;
    f.until_drifted(PG, "db", "disk_space, plan").await;
    assert_eq!(f.bodies(mark), [5, 6].map(|hour| json!({"user_config": {"backup_hour": hour}})));
    let events = f.events(PG, "db").await;
    assert_eq!(events.iter().filter(|event| event.reason == "Drifted").count(), 1);

    // An edit counts also when it is made while Bowline is down. The larger disk goes along.
    bowline.terminate().await;
    let mark = f.aiven.mark();
    f.edit(PG, "db", json!({"plan": "business-4"})).await;
    bowline.restart();
    f.until_drifted(PG, "db", "disk_space").await;
    assert_eq!(f.bodies(mark), [json!({"plan": "business-4", "disk_space_mb": 204_800})]);

    f.annotate(PG, "db", ENFORCE, "once").await;
    f.until_drifted(PG, "db", "").await;
    assert_eq!(service(&f, "db")["disk_space_mb"], 92_160);
    assert_eq!(bowline.metric("bowline_aiven_objects_drifted").await, 0.0);
    console(&f, emergency);
    f.until_drifted(PG, "db", "disk_space, plan").await;
    assert_eq!(service(&f, "db")["plan"], "business-8");
}

#[tokio::test]
async fn a_new_plan_takes_the_disk_of_the_spec_along() {
    let (f, _bowline) = Fixture::start(&[]).await;
    f.ready(PG, "db", json!({"plan": "startup-4", "disk_space": "90GiB"})).await;
    let mark = f.aiven.mark();

    f.ready(PG, "db", json!({"plan": "business-4", "disk_space": "90GiB"})).await;

    assert_eq!(f.bodies(mark), [json!({"plan": "business-4", "disk_space_mb": 92_160})]);
}

#[tokio::test]
async fn a_service_that_was_powered_on_stays_on_and_a_deleted_one_stays_deleted() {
    let (f, bowline) = Fixture::start(&[]).await;
    let spec = json!({"plan": "startup-4", "powered": false});
    assert_eq!(f.ready(PG, "db", spec.clone()).await["status"]["state"], "POWEROFF");

    let mark = console(&f, json!({"powered": true}));
    f.until_drifted(PG, "db", "powered").await;
    let secret = f.until_secret("db", |_| true).await;

    f.aiven.must("DELETE", "/v1/project/shop/service/db", Value::Null);
    f.until_reason(PG, "db", "Missing").await;
    // Neither an edit nor the loss of every annotation brings it back.
    bowline.terminate().await;
    let annotations = json!({"annotations": null});
    f.patch(PG, "db", json!({"metadata": annotations, "spec": {"powered": true}})).await;
    bowline.restart();
    let db = f.until_object(PG, "db", |db| condition(db, "Ready")["observedGeneration"] == 2).await;
    assert_eq!(
        [&condition(&db, "Ready")["reason"], &condition(&db, "Drifted")["reason"]],
        ["Missing"; 2]
    );
    assert_eq!(f.writes(mark), [""; 0]);
    assert_eq!(f.get_secret("db").await.unwrap().object(), secret.object());

    f.annotate(PG, "db", ENFORCE, "1").await;
    f.until_drifted(PG, "db", "").await;
    f.aiven.must("DELETE", "/v1/project/shop/service/db", Value::Null);
    f.until_reason(PG, "db", "Missing").await;
    assert_eq!(f.writes(mark), ["ServiceCreate"]);
}

#[tokio::test]
async fn an_empty_filter_and_a_lower_version_are_never_sent() {
    let (f, _bowline) = Fixture::start(&[]).await;
    let options =
        json!({"pg_version": "15", "backup_hour": 5, "ip_filter": [{"network": "10.0.0.0/8"}]});
    f.ready(PG, "db", json!({"plan": "startup-4", "userConfig": options})).await;

    let mark = console(&f, json!({"user_config": {"pg_version": "16", "backup_hour": 1}}));
    f.until_drifted(PG, "db", "userConfig.pg_version").await;
    f.annotate(PG, "db", ENFORCE, "1").await;
    f.edit(PG, "db", json!({"userConfig": {"ip_filter": []}})).await;

    let message = f.until_drifted(PG, "db", "userConfig.ip_filter, userConfig.pg_version").await;
    assert!(
        message.contains("shut every client out") && message.contains("lower version"),
        "{message}"
    );
    assert_eq!(f.bodies(mark), [json!({"user_config": {"backup_hour": 5}})]);
}

#[tokio::test]
async fn only_an_edit_that_clears_a_value_resets_it() {
    let (f, bowline) = Fixture::start(&[]).await;
    let vpc = json!({"cloudName": "aws-eu-west-1", "networkCidr": "10.0.0.0/24"});
    let vpc = f.ready("ProjectVPC", "net", vpc).await["status"]["id"].take();
    let spec = json!({
        "plan": "startup-4", "projectVpcId": vpc, "tags": {"team": "shop"},
        "technicalEmails": [{"email": "ops@example.com"}], "userConfig": {"pg": {"timezone": "UTC"}},
    });
    f.ready(PG, "db", spec).await;
    let mark = f.aiven.mark();

    let bare =
        json!({"plan": "startup-4", "projectVpcId": "", "userConfig": {"pg": {"timezone": ""}}});
    f.ready(PG, "db", bare).await;

    let rest =
        json!({"project_vpc_id": null, "tech_emails": [], "user_config": {"pg": {"timezone": ""}}});
    assert_eq!(f.bodies(mark), [json!({"tags": {}}), rest]);

    bowline.settled().await;
    let emails = json!([{"email": "dba@example.com"}]);
    let mark = console(
        &f,
        json!({"project_vpc_id": vpc, "tech_emails": emails, "user_config": {"pg": {"timezone": "CET"}}}),
    );
    f.annotate(PG, "db", ENFORCE, "1").await;
    f.edit(PG, "db", json!({"maintenanceWindowDow": "monday"})).await;
    f.until_drifted(PG, "db", "").await;
    assert_eq!(f.bodies(mark), [json!({"maintenance": {"dow": "monday"}})]);
}

#[tokio::test]
async fn a_request_ends_field_by_field_while_another_field_waits() {
    let (f, bowline) = Fixture::start(&[]).await;
    f.ready(PG, "db", json!({"plan": "startup-4", "userConfig": {"pg_version": "15"}})).await;
    let checking = f.aiven.hold(Process::Task);
    f.edit(PG, "db", json!({"plan": "business-4", "userConfig": {"pg_version": "16"}})).await;
    f.until("the plan is applied", async || service(&f, "db")["plan"] == "business-4").await;
    f.until_called("ServiceGet", 3).await;
    bowline.settled().await;

    console(&f, json!({"plan": "premium-8"}));
    drop(checking);

    f.until_drifted(PG, "db", "plan").await;
    let db = service(&f, "db");
    assert_eq!([&db["plan"], &db["user_config"]["pg_version"]], ["premium-8", "16"]);
}

#[tokio::test]
async fn an_object_that_is_made_anew_shrinks_nothing_and_a_replaced_one_keeps_its_edit() {
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    let mut db = manifest(
        PG,
        "db",
        json!({"plan": "startup-4", "cloudName": "aws-eu-west-1", "powered": false}),
    );
    db["metadata"]["annotations"] = json!({ENFORCE: "long ago"});
    f.apply(db).await;
    f.until_drifted(PG, "db", "cloudName, plan, powered").await;
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    bowline.settled().await;
    f.patch(PG, "db", json!({"metadata": {"annotations": null}, "spec": {"plan": "business-8"}}))
        .await;
    f.until_drifted(PG, "db", "cloudName, powered").await;
    assert_eq!(f.bodies(Mark::default()), [json!({"plan": "business-8"})]);
}

#[tokio::test]
async fn removing_a_drifted_vpc_leaves_the_service_where_it_is() {
    let (f, bowline) = Fixture::start(&[]).await;
    let [ours, theirs] = ["10.0.0.0/24", "10.1.0.0/24"].map(|range| {
        let vpc = json!({"cloud_name": "aws-eu-west-1", "network_cidr": range, "peering_connections": []});
        f.aiven.must("POST", "/v1/project/shop/vpcs", vpc)["project_vpc_id"].take()
    });
    f.ready(PG, "db", json!({"plan": "startup-4", "projectVpcId": ours})).await;
    let mark = console(&f, json!({"project_vpc_id": theirs}));
    f.until_drifted(PG, "db", "projectVpcId").await;
    bowline.settled().await;

    f.edit(PG, "db", json!({"projectVpcId": null})).await;

    f.until_drifted(PG, "db", "").await;
    assert_eq!(f.writes(mark), [""; 0]);
}

#[tokio::test]
async fn annotations_from_an_old_export_repeat_no_edit() {
    let (f, bowline) = Fixture::start(&[]).await;
    f.ready(PG, "db", json!({"plan": "startup-4"})).await;
    bowline.settled().await;
    let exported = f.get(PG, "db").await.unwrap()["metadata"]["annotations"].take();
    f.ready(PG, "db", json!({"plan": "business-4"})).await;
    bowline.settled().await;
    bowline.terminate().await;
    let mark = console(&f, json!({"plan": "premium-8"}));

    f.patch(PG, "db", json!({"metadata": {"annotations": exported}})).await;
    bowline.restart();

    f.until_drifted(PG, "db", "plan").await;
    assert_eq!(f.writes(mark), [""; 0]);
}
