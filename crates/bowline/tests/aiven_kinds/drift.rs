//! What a repair leaves alone in topics and endpoints, and what it costs.

use std::time::Duration;

use aiven_simulator::{Fault, Mark};
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, PROJECT},
    path,
};

fn topic() -> Value {
    json!({"serviceName": "kafka", "partitions": 3, "replication": 2, "config": {"retention_ms": 1000}})
}

#[tokio::test]
async fn retention_is_not_lowered_and_a_deleted_topic_stays_deleted() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    for name in ["raised", "lowered", "deleted"] {
        f.put("KafkaTopic", name, topic()).await;
    }
    for name in ["raised", "lowered", "deleted"] {
        f.until_ready("KafkaTopic", name).await;
    }
    let mark = f.aiven.mark();

    f.aiven.must("PUT", &path("kafka", "topic/raised"), json!({"config": {"retention_ms": -1}}));
    f.aiven.must("PUT", &path("kafka", "topic/lowered"), json!({"config": {"retention_ms": 5}}));
    f.aiven.must("DELETE", &path("kafka", "topic/deleted"), Value::Null);

    f.until_drifted("KafkaTopic", "raised", "config.retention_ms").await;
    f.until_reason("KafkaTopic", "deleted", "Missing").await;
    f.until("a repair is sent", async || !f.writes(mark).is_empty()).await;
    let written = Vec::from_iter(f.aiven.writes_since(mark).into_iter().map(|write| write.path));
    assert_eq!(written, [path("kafka", "topic/lowered")]);
}

#[tokio::test]
async fn an_endpoint_that_was_moved_keeps_its_address_and_its_password() {
    const KIND: &str = "ServiceIntegrationEndpoint";
    let (f, bowline) = Fixture::start(&[]).await;
    let options = |host, password, port| json!({"host": host, "port": port, "username": "app", "password": password});
    let spec = json!({"endpointType": "external_postgresql", "externalPostgresql": options("old", "marked-ours", 1)});
    let id = f.ready(KIND, "remote", spec).await["status"]["id"].take();
    let path = format!("/v1/project/{PROJECT}/integration_endpoint/{}", id.as_str().unwrap());
    f.aiven.must("PUT", &path, json!({"user_config": options("new", "marked-theirs", 1)}));

    f.edit(KIND, "remote", json!({"externalPostgresql": {"port": 2}})).await;

    f.until_drifted(KIND, "remote", "externalPostgresql.host, externalPostgresql.password").await;
    let shown = f.aiven.get(&path).unwrap()["service_integration_endpoint"]["user_config"].take();
    assert_eq!(shown, options("new", "marked-theirs", 2));
    bowline.assert_no_leak(&["marked-ours", "marked-theirs"], &[]).await;
}

#[tokio::test]
async fn topics_whose_configs_do_not_answer_delay_no_reset() {
    const TOPICS: usize = 24;
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.ready("ServiceUser", "app", json!({"serviceName": "kafka"})).await;
    // Longer than a call may take, so each holds its place for all of this test.
    f.aiven.inject(Fault::slow(Duration::from_mins(1)).operation("ServiceKafkaTopicGet"));
    let names = Vec::from_iter((0..TOPICS).map(|at| format!("topic-{at}")));
    stream::iter(&names)
        .for_each_concurrent(8, async |name| _ = f.put("KafkaTopic", name, topic()).await)
        .await;
    let count = |operation| f.aiven.count_since(Mark::default(), operation);
    f.until("all are created", async || count("ServiceKafkaTopicCreate") == TOPICS).await;
    f.until("reads of configs queue up", async || count("ServiceKafkaTopicGet") >= 4).await;

    for _ in 0..3 {
        let password = f.aiven.reset_password(PROJECT, "kafka", "app");
        f.until_secret("app", |secret| secret.text("SERVICEUSER_PASSWORD") == password).await;
    }

    assert_eq!(count("ServiceKafkaTopicGet"), 4);
}

#[tokio::test]
async fn an_edit_of_a_schema_leaves_aiven_operator_nothing_to_register() {
    const APPLIED: &str = "controllers.aiven.io/kafka-schema-applied";
    /// Of `{"schema":"message A { map\u003cstring, B\u003e b = 1; }","schemaType":"PROTOBUF","references":null}`.
    const SHA_256: &str = "27219caf9819c52353377d431f51389420f39f480756d068fda2a40dadd2f02d";
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let spec = json!({"serviceName": "kafka", "subjectName": "a", "schemaType": "PROTOBUF", "schema": "message A {}"});
    f.ready("KafkaSchema", "a", spec).await;

    f.edit("KafkaSchema", "a", json!({"schema": "message A { map<string, B> b = 1; }"})).await;

    f.until_object("KafkaSchema", "a", |it| it["metadata"]["annotations"][APPLIED] == SHA_256)
        .await;
    crate::support::capture(&f, "aiven-schema").await;
}
