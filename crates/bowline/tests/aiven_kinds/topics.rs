//! Topics and quotas.

use std::time::Duration;

use aiven_simulator::{Fault, Mark};
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, condition},
    listed, on_our_crds, path,
};

fn spec(config: Value) -> Value {
    json!({"serviceName": "kafka", "partitions": 3, "replication": 2, "config": config})
}

fn setting(f: &Fixture, key: &str) -> Value {
    f.aiven.get(&path("kafka", "topic/orders")).unwrap()["topic"]["config"][key]["value"].clone()
}

#[tokio::test]
async fn only_the_settings_of_the_spec_are_repaired() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let config = json!({"cleanup_policy": "compact", "flush_ms": i64::MAX - 1});
    let ready = f.ready("KafkaTopic", "orders", spec(config)).await;
    assert_eq!(ready["status"]["state"], "ACTIVE");
    assert_eq!(f.writes(Mark::default()), ["ServiceKafkaTopicCreate"]);

    let mark = f.aiven.mark();
    let change = json!({"config": {"cleanup_policy": "delete", "flush_ms": 5, "segment_ms": 7}});
    f.aiven.must("PUT", &path("kafka", "topic/orders"), change);
    f.until("flush_ms is repaired", async || setting(&f, "flush_ms") == i64::MAX - 1).await;

    f.until_drifted("KafkaTopic", "orders", "config.cleanup_policy").await;
    assert_eq!(f.bodies(mark), [json!({"config": {"flush_ms": i64::MAX - 1}})]);
    assert_eq!(setting(&f, "segment_ms"), 7);
}

#[tokio::test]
async fn partitions_only_grow() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.ready("KafkaTopic", "orders", spec(Value::Null)).await;

    let fewer = f.try_patch("KafkaTopic", "orders", json!({"spec": {"partitions": 2}})).await;
    assert_eq!(fewer.is_err_and(|why| why.contains("cannot remove partitions")), on_our_crds());

    f.aiven.must("PUT", &path("kafka", "topic/orders"), json!({"partitions": 5}));
    let message = f.until_drifted("KafkaTopic", "orders", "partitions").await;
    assert!(message.contains("5 at Aiven") && message.contains("cannot remove"), "{message}");

    let mark = f.aiven.mark();
    f.edit("KafkaTopic", "orders", json!({"partitions": 6})).await;
    f.until_ready("KafkaTopic", "orders").await;
    assert_eq!(f.bodies(mark), [json!({"partitions": 6})]);
}

#[tokio::test]
async fn a_failed_list_does_not_mean_that_a_topic_is_missing() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.ready("KafkaTopic", "orders", spec(Value::Null)).await;
    let mark = f.aiven.mark();

    for (status, reason) in [(501, "Unreachable"), (404, "SourceMissing")] {
        let fault = f.aiven.inject(Fault::status(status).operation("ServiceKafkaTopicList"));
        f.until_reason("KafkaTopic", "orders", reason).await;
        f.aiven.lift(fault);
        f.until_ready("KafkaTopic", "orders").await;
    }
    assert_eq!(f.writes(mark), [""; 0]);
}

#[tokio::test]
async fn many_topics_share_their_list_and_keep_to_the_budget() {
    const TOPICS: usize = 250;
    const BUDGET: usize = 20;
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    let patient = f.with_timeout(Duration::from_mins(5));
    stream::iter(0..TOPICS)
        .for_each_concurrent(8, async |at| {
            f.put("KafkaTopic", &format!("topic-{at}"), spec(Value::Null)).await;
        })
        .await;
    let _bowline = f.launch().start().await;
    for at in 0..TOPICS {
        patient.until_ready("KafkaTopic", &format!("topic-{at}")).await;
    }

    assert_eq!(f.writes(Mark::default()), ["ServiceKafkaTopicCreate"; TOPICS]);
    let requests = f.aiven.requests();
    let seconds = (requests[requests.len() - 1].at - requests[0].at).as_secs() as usize + 1;
    let lists = f.aiven.count_since(Mark::default(), "ServiceKafkaTopicList");
    assert!(lists <= 4 * seconds, "{lists} lists in {seconds} s");
    assert!(requests.len() <= BUDGET * (seconds + 1), "{} calls in {seconds} s", requests.len());
}

#[tokio::test]
async fn drift_at_takeover_is_reported_and_left() {
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    let topic = json!({"topic_name": "orders", "partitions": 9, "config": {"retention_ms": 9000}});
    f.aiven.must("POST", &path("kafka", "topic"), topic);
    f.inherit("KafkaTopic", "orders", spec(json!({"retention_ms": 1000}))).await;
    let _bowline = f.launch().start().await;

    let ready = f.until_ready("KafkaTopic", "orders").await;
    let message = condition(&ready, "Drifted")["message"].as_str().unwrap();
    assert!(message.contains("config.retention_ms, partitions"), "{message}");
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    f.edit("KafkaTopic", "orders", json!({"partitions": 9})).await;
    f.until_drifted("KafkaTopic", "orders", "config.retention_ms").await;
    f.edit("KafkaTopic", "orders", json!({"config": {"retention_ms": 2000}})).await;
    f.until_drifted("KafkaTopic", "orders", "").await;
    assert_eq!(f.bodies(Mark::default()), [json!({"config": {"retention_ms": 2000}})]);
}

#[tokio::test]
async fn a_protected_topic_cannot_be_deleted() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let mut protected = spec(Value::Null);
    protected["termination_protection"] = true.into();
    f.ready("KafkaTopic", "orders", protected).await;

    let refusal = f.try_kubectl(["delete", "kafkatopic", "orders", "--wait=false"]).await;
    assert!(refusal.unwrap_err().contains("termination_protection"));

    f.edit("KafkaTopic", "orders", json!({"termination_protection": false})).await;
    f.remove("KafkaTopic", "orders").await;
    assert_eq!(listed(&f, &path("kafka", "topic"), "topics"), [Value::Null; 0]);
}

#[tokio::test]
async fn a_quota_keeps_the_consoles_rates_until_each_is_edited() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let rates = || {
        let quota = &listed(&f, &path("kafka", "quota"), "quotas")[0];
        ["consumer_byte_rate", "producer_byte_rate"].map(|key| quota[key].as_f64())
    };
    let spec = json!({"serviceName": "kafka", "clientId": "a&b", "consumerByteRate": 100});
    f.ready("KafkaQuota", "quota", spec).await;

    let change = json!({"client-id": "a&b", "consumer_byte_rate": 1, "producer_byte_rate": 2});
    f.aiven.must("POST", &path("kafka", "quota"), change);
    f.until_drifted("KafkaQuota", "quota", "consumerByteRate").await;
    assert_eq!(rates(), [Some(1.0), Some(2.0)]);

    f.edit("KafkaQuota", "quota", json!({"consumerByteRate": 200})).await;
    f.until("the edit is applied", async || rates() == [Some(200.0), Some(2.0)]).await;
    f.edit("KafkaQuota", "quota", json!({"consumerByteRate": null, "requestPercentage": 5})).await;
    f.until("the removed rate is lifted", async || rates() == [None, Some(2.0)]).await;

    f.remove("KafkaQuota", "quota").await;
    assert_eq!(listed(&f, &path("kafka", "quota"), "quotas"), [Value::Null; 0]);
}
