//! Projects, organizations, VPCs and integrations.

use aiven_simulator::{Process, Settings};
use serde_json::json;

use crate::client::{Api, column, harsh_at_once, text};

#[tokio::test]
async fn a_project_trails_its_creation_and_keeps_an_open_balance() {
    let api = Api::new(Settings::default());
    let card = api.aiven.add_card("4242");
    let lag = api.aiven.hold(Process::ReadLag);
    api.send(
        "POST /v1/project",
        json!({"project": "new", "card_id": card, "copy_from_project": "shop"}),
    )
    .await;
    assert_eq!(api.status("GET /v1/project/new").await, 403);
    drop(lag);
    api.send("PUT /v1/project/new", json!({"cloud": "aws-eu-west-1"})).await;
    assert_eq!(api.call("GET /v1/project/new").await["project"]["default_cloud"], "aws-eu-west-1");
    assert_eq!(api.call("GET /v1/card").await["cards"][0]["projects"], json!(["new"]));

    let old = api.call("GET $P/kms/ca").await;
    let new = api.aiven.rotate_ca("shop");
    assert_ne!(old["certificate"], new);
    assert_eq!(api.call("GET $P/kms/ca").await["certificate"], new);

    api.aiven.set_balance("shop", "1.50");
    assert_eq!(api.status("DELETE $P").await, 403);
    api.call("DELETE /v1/project/new").await;
    assert_eq!(
        column(&api.call("GET /v1/project").await["projects"], "project_name"),
        json!(["shop"])
    );
}

#[tokio::test]
async fn an_organization_normalises_the_emails_of_its_projects() {
    let api = Api::new(Settings::default());
    api.aiven.add_organization("org1");
    let account = api.call("GET /v1/organization/org1").await["account_id"].take();
    let body = json!({"project_id": "team", "billing_group_id": "bg1", "parent_id": account, "tags": {"a": "b"}});
    api.send("POST /v1/organization/org1/projects", body).await;
    let emails = json!([{"email": "b@X.org"}, {"email": "a@x.org"}, {"email": "b@x.org"}]);
    api.send("PATCH /v1/organization/org1/project/team", json!({"tech_emails": emails})).await;
    let project = api.call("GET /v1/organization/org1/project/team").await;
    assert_eq!(column(&project["tech_emails"], "email"), json!(["a@x.org", "b@x.org"]));
    assert_eq!(api.call("GET /v1/organization/org1/projects").await["total_project_count"], 1);
    assert_eq!(api.status("DELETE /v1/organization/org1/project/shop").await, 404);
    assert_eq!(api.status("DELETE /v1/organization/org1/project/team").await, 204);
}

#[tokio::test]
async fn upgrade_steps_are_paged_and_filtered() {
    let api = Api::with("pg", harsh_at_once());
    api.aiven.add_organization("org1");
    let steps = "/v1/organization/org1/upgrade-pipeline/steps";
    for name in ["a", "b", "c"] {
        let step = json!({
            "source_project_name": "shop", "source_service_name": "main",
            "destination_project_name": "shop", "destination_service_name": name,
        });
        api.expect(404, &format!("POST {steps}"), step.clone()).await;
        api.aiven.add_service("shop", name, "pg");
        api.send(&format!("POST {steps}"), step).await;
    }
    let first = api.call(&format!("GET {steps}?limit=30")).await;
    let last = api.call(&format!("GET {steps}?cursor={}", text(&first["next"]))).await;
    assert_eq!(column(&last["steps"], "destination_service_name"), json!(["c"]));
    assert!(last["next"].is_null());
    assert_eq!(
        api.call(&format!("GET {steps}?destination_service_name=b")).await["total_count"],
        1
    );

    let step = format!("{steps}/{}", text(&last["steps"][0]["step_id"]));
    api.send(&format!("PATCH {step}"), json!({"auto_validation_delay_days": 3})).await;
    assert_eq!(api.call(&format!("GET {step}")).await["auto_validation_delay_days"], 3);
    assert_eq!(api.status(&format!("DELETE {step}")).await, 204);
    assert_eq!(api.status(&format!("GET {step}")).await, 404);
}

#[tokio::test]
async fn a_vpc_goes_only_after_its_services() {
    let api = Api::with("pg", harsh_at_once());
    let hold = api.aiven.hold(Process::Vpc);
    let vpc = api.send("POST $P/vpcs", json!({"cloud_name": "aws-eu-west-1", "network_cidr": "10.0.0.0/24", "peering_connections": []})).await;
    let path = format!("$P/vpcs/{}", text(&vpc["project_vpc_id"]));
    assert_eq!(api.call(&format!("GET {path}")).await["state"], "APPROVED");
    drop(hold);
    api.send("PUT $S", json!({"project_vpc_id": vpc["project_vpc_id"]})).await;
    assert_eq!(api.status(&format!("DELETE {path}")).await, 409);
    api.send("PUT $S", json!({"project_vpc_id": null})).await;
    api.call(&format!("DELETE {path}")).await;
    assert_eq!(api.call("GET $P/vpcs").await["vpcs"][0]["state"], "DELETED");
    api.aiven.configure(|settings| settings.deleted_vpcs_stay_listed = false);
    assert_eq!(api.status(&format!("GET {path}")).await, 404);
}

#[tokio::test]
async fn an_integration_holds_its_endpoint_whose_secret_survives_the_placeholder() {
    let api = Api::with("pg", harsh_at_once());
    let body = json!({"endpoint_name": "dog", "endpoint_type": "datadog", "user_config": {"datadog_api_key": "hush"}});
    let id = api.send("POST $P/integration_endpoint", body).await["service_integration_endpoint"]["endpoint_id"].take();
    let endpoint = format!("$P/integration_endpoint/{}", text(&id));
    let mut config = api.call("GET $P/integration_endpoint").await["service_integration_endpoints"]
        [0]["user_config"]
        .take();
    assert_eq!(config["datadog_api_key"], "<redacted>");
    api.expect(400, &format!("PUT {endpoint}"), json!({"user_config": config})).await;
    config["site"] = "datadoghq.eu".into();
    api.send(&format!("PUT {endpoint}"), json!({"user_config": config})).await;
    let shown = api.call(&format!("GET {endpoint}?include_secrets=true")).await;
    assert_eq!(
        shown["service_integration_endpoint"]["user_config"],
        json!({"datadog_api_key": "hush", "site": "datadoghq.eu"})
    );

    let body =
        json!({"integration_type": "datadog", "source_service": "main", "dest_endpoint_id": id});
    let created = api.send("POST $P/integration", body.clone()).await;
    api.expect(409, "POST $P/integration", body).await;
    let integration = format!(
        "$P/integration/{}",
        text(&created["service_integration"]["service_integration_id"])
    );
    api.send(&format!("PUT {integration}"), json!({"user_config": {"datadog_dbm_enabled": true}}))
        .await;
    let current = api.call(&format!("GET {integration}")).await["service_integration"].take();
    assert_eq!(current["user_config"]["datadog_dbm_enabled"], true);
    assert_eq!(api.call("GET $S/integration").await["service_integrations"], json!([current]));
    assert_eq!(api.service().await["service_integrations"], json!([current]));
    assert_eq!(api.status(&format!("DELETE {endpoint}")).await, 409);
    api.call(&format!("DELETE {integration}")).await;
    api.call(&format!("DELETE {endpoint}")).await;
}

#[tokio::test]
async fn an_account_leads_to_its_organization_and_its_billing_group() {
    let api = Api::new(Settings::default());
    let id = api.aiven.add_organization("org1");
    let account = api.call(&format!("GET /v1/account/{id}")).await["account"].take();
    let group = api.call("GET /v1/billing-group").await["billing_groups"][0].take();
    assert_eq!([&account["organization_id"], &group["account_id"]], ["org1", &id]);
    assert_eq!(account["primary_billing_group_id"], group["billing_group_id"]);
    assert_eq!(api.status("GET /v1/account/other").await, 404);
}
