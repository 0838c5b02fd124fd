//! Integrations, endpoints, OpenSearch's access list, organizations' projects and upgrade steps.

use serde_json::{Value, json};

use crate::{
    fixture::{ENFORCE, Fixture, PROJECT, TOKEN_SECRET, manifest},
    listed, on_our_crds, path,
};

const ENDPOINT: &str = "ServiceIntegrationEndpoint";
const INTEGRATION: &str = "ServiceIntegration";

fn id(object: &Value) -> &str {
    object["status"]["id"].as_str().unwrap()
}

#[tokio::test]
async fn an_endpoint_and_its_integration_are_repaired_and_deleted_together() {
    const KEY: &str = "markedapikey";
    let (f, bowline) = Fixture::start(&[("db", "pg")]).await;
    let link = json!({
        "integrationType": "datadog", "sourceServiceName": "db",
        "destinationEndpointRef": {"name": "datadog"}, "datadog": {"datadog_dbm_enabled": true},
    });
    f.put(INTEGRATION, "link", link).await;
    f.until_reason(INTEGRATION, "link", "SourceMissing").await;
    let endpoint = json!({"endpointType": "datadog", "datadog": {"datadog_api_key": KEY}});
    let endpoint = f.ready(ENDPOINT, "datadog", endpoint).await;
    let link = f.until_ready(INTEGRATION, "link").await;
    let expected = ["ServiceIntegrationEndpointCreate", "ServiceIntegrationCreate"];
    assert_eq!(f.writes(Default::default()), expected);

    let endpoint = format!("/v1/project/{PROJECT}/integration_endpoint/{}", id(&endpoint));
    let link = format!("/v1/project/{PROJECT}/integration/{}", id(&link));
    for (path, envelope, key, changed, wanted) in [
        (&endpoint, "service_integration_endpoint", "datadog_api_key", json!("other"), json!(KEY)),
        (&link, "service_integration", "datadog_dbm_enabled", json!(false), json!(true)),
    ] {
        f.aiven.must("PUT", path, json!({"user_config": {key: changed}}));
        f.until(key, async || f.aiven.get(path).unwrap()[envelope]["user_config"][key] == wanted)
            .await;
    }

    f.delete(ENDPOINT, "datadog").await;
    f.remove(INTEGRATION, "link").await;
    f.until_gone(ENDPOINT, "datadog").await;
    assert_eq!((f.aiven.get(&endpoint), f.aiven.get(&link)), (None, None));
    bowline.assert_no_leak(&[KEY], &[]).await;
}

#[tokio::test]
async fn integrations_are_twins_by_their_endpoint_and_not_by_its_objects_name() {
    let f = Fixture::new(&[("db", "pg")]).await;
    let other = f.namespace("other").await;
    other.secret(TOKEN_SECRET).key("token", aiven_simulator::Simulator::TOKEN).create().await;
    let _bowline = f.launch().start().await;
    let endpoint = |name| json!({"endpointType": "prometheus", "endpointName": name});
    let link = |field: &str, to: Value| json!({"integrationType": "prometheus", "sourceServiceName": "db", field: to});
    let by_name = link("destinationEndpointRef", json!({"name": "metrics"}));
    other.apply(manifest(ENDPOINT, "metrics", endpoint("theirs"))).await;
    other.apply(manifest(INTEGRATION, "link", by_name.clone())).await;
    let theirs = other.until_ready(INTEGRATION, "link").await;
    let ours = f.ready(ENDPOINT, "metrics", endpoint("ours")).await;
    f.ready(INTEGRATION, "by-name", by_name).await;
    f.ready(INTEGRATION, "by-id", link("destinationEndpointId", id(&ours).into())).await;
    let mark = f.aiven.mark();

    f.remove(INTEGRATION, "by-id").await;
    assert_eq!(f.writes(mark), [""; 0]);

    f.remove(INTEGRATION, "by-name").await;
    let left = listed(&f, &path("db", "integration"), "service_integrations");
    assert_eq!((left.len(), &left[0]["service_integration_id"]), (1, &theirs["status"]["id"]));
}

#[tokio::test]
async fn an_integration_from_an_endpoint_is_adopted() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    let body = json!({"endpoint_name": "remote", "endpoint_type": "prometheus", "user_config": {}});
    let reply = f.aiven.must("POST", &format!("/v1/project/{PROJECT}/integration_endpoint"), body);
    let endpoint = &reply["service_integration_endpoint"]["endpoint_id"];
    let body = json!({"integration_type": "metrics", "source_endpoint_id": endpoint, "dest_service": "db"});
    let existing = f.aiven.must("POST", &format!("/v1/project/{PROJECT}/integration"), body);

    let spec = json!({"integrationType": "metrics", "sourceEndpointID": endpoint, "destinationServiceName": "db"});
    let ready = f.ready(INTEGRATION, "link", spec).await;

    assert_eq!(existing["service_integration"]["service_integration_id"], id(&ready));
    assert_eq!(f.writes(Default::default()), [""; 0]);
}

#[tokio::test]
async fn the_options_of_another_type_are_refused() {
    let (f, _bowline) = Fixture::start(&[("db", "pg")]).await;
    let spec = json!({
        "integrationType": "logs", "sourceServiceName": "db", "destinationServiceName": "db",
        "kafkaLogs": {"kafka_topic": "logs"},
    });
    let applied = f.try_apply(manifest(INTEGRATION, "link", spec)).await;

    let message = if on_our_crds() {
        applied.unwrap_err()
    } else {
        f.until_reason(INTEGRATION, "link", "InvalidSpec").await
    };
    assert!(message.contains("kafkaLogs") && message.contains("type kafka_logs"), "{message}");
}

#[tokio::test]
async fn an_access_list_is_owned_whole_in_any_order() {
    let (f, _bowline) = Fixture::start(&[("search", "opensearch")]).await;
    let path = path("search", "opensearch/acl");
    let shown = || f.aiven.get(&path).unwrap()["opensearch_acl_config"].clone();
    let rules = json!([{"index": "z", "permission": "read"}, {"index": "a", "permission": "deny"}]);
    let acls = json!([{"username": "web", "rules": rules}, {"username": "app", "rules": rules}]);
    let spec = json!({"serviceName": "search", "enabled": true, "acls": acls});
    f.ready("OpenSearchACLConfig", "search", spec).await;
    assert_eq!(f.writes(Default::default()), ["ServiceOpenSearchAclSet"]);

    let (wanted, mut changed) = (shown(), shown());
    changed["acls"][0]["username"] = "guest".into();
    f.aiven.must("POST", &path, json!({"opensearch_acl_config": changed}));
    f.until("the list is repaired", async || shown() == wanted).await;

    f.remove("OpenSearchACLConfig", "search").await;
    assert_eq!(shown(), json!({"enabled": false, "acls": []}));
}

#[tokio::test]
async fn a_project_in_an_organization_is_moved_back_on_request_and_publishes_its_ca() {
    let (f, _bowline) = Fixture::start(&[]).await;
    let account = f.aiven.add_organization("org1");
    let spec = json!({
        "project": null, "organizationId": "org1", "projectId": "team", "parentId": "org1",
        "billingGroupId": "bg1", "technicalEmails": ["z@Example.com", "a@example.com"],
    });
    f.ready("OrganizationProject", "team", spec).await;
    let secret = f.get_secret("team").await.unwrap();
    assert_eq!(secret.text("ORGANIZATIONPROJECT_CA_CERT"), f.aiven.ca("team"));
    assert_eq!(f.writes(Default::default()), ["OrganizationProjectsCreate"]);

    let path = "/v1/organization/org1/project/team";
    f.aiven.must("PATCH", path, json!({"parent_id": "a-unit", "tags": {"theirs": "yes"}}));
    f.until_drifted("OrganizationProject", "team", "parentId").await;
    f.annotate("OrganizationProject", "team", ENFORCE, "1").await;
    f.until("the parent is repaired", async || f.aiven.get(path).unwrap()["parent_id"] == account)
        .await;
    assert_eq!(f.aiven.get(path).unwrap()["tags"], json!({"theirs": "yes"}));
}

#[tokio::test]
async fn an_upgrade_step_waits_for_its_services_and_is_found_on_any_page() {
    let (f, _bowline) = Fixture::start(&[("aa", "pg"), ("bb", "pg"), ("cc", "pg")]).await;
    f.aiven.add_organization("org1");
    let path = "/v1/organization/org1/upgrade-pipeline/steps";
    for (from, to) in [("aa", "bb"), ("bb", "cc"), ("aa", "cc")] {
        let step = json!({
            "source_project_name": PROJECT, "source_service_name": from,
            "destination_project_name": PROJECT, "destination_service_name": to,
        });
        f.aiven.must("POST", path, step);
    }
    let spec = json!({
        "project": null, "organizationId": "org1", "sourceProjectName": PROJECT,
        "sourceServiceName": "cc", "destinationProjectName": PROJECT, "destinationServiceName": "dd",
    });
    f.put("UpgradePipelineStep", "step", spec).await;
    f.until_reason("UpgradePipelineStep", "step", "SourceMissing").await;
    f.aiven.add_service(PROJECT, "dd", "pg");
    let step = format!("{path}/{}", id(&f.until_ready("UpgradePipelineStep", "step").await));

    let days = "auto_validation_delay_days";
    f.aiven.must("PATCH", &step, json!({days: 1}));
    f.until("the delay is repaired", async || f.aiven.get(&step).unwrap()[days] == 7).await;

    f.remove("UpgradePipelineStep", "step").await;
    f.aiven.configure(|settings| settings.page_size = 30);
    assert_eq!(listed(&f, path, "steps").len(), 3);
}
