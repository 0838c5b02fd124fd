//! Connectors, and the Secrets that their templates read.

use aiven_simulator::Mark;
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, PROJECT, condition},
    listed, path,
};

const KIND: &str = "KafkaConnector";
const TEMPLATE: &str = r#"{{ fromSecret "sink" "password" }}"#;

fn spec(options: Value) -> Value {
    json!({"serviceName": "kafka", "connectorClass": "io.example.Sink", "userConfig": options})
}

fn config(f: &Fixture) -> Value {
    listed(f, &path("kafka", "connectors"), "connectors")[0]["config"].clone()
}

#[tokio::test]
async fn a_connector_follows_its_secret_and_shows_none_of_it() {
    const VALUES: [&str; 3] = ["marked-first", "marked-second", "marked-third"];
    let (f, bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.put(KIND, "sink", spec(json!({"connection.password": TEMPLATE}))).await;
    f.until_reason(KIND, "sink", "SourceMissing").await;
    f.secret("sink").key("password", VALUES[0]).create().await;
    let status = &f.until_ready(KIND, "sink").await["status"];
    assert_eq!(status["pluginStatus"]["type"], "sink");
    assert_eq!(status["tasksStatus"]["running"], 1);
    assert_eq!(f.writes(Mark::default()), ["ServiceKafkaConnectCreateConnector"]);

    f.secret("sink").key("password", VALUES[1]).update().await;
    f.until("the change arrives", async || config(&f)["connection.password"] == VALUES[1]).await;

    bowline.settled().await;
    bowline.terminate().await;
    f.secret("sink").key("password", VALUES[2]).update().await;
    let plan = f.launch().plan().await;
    assert!(plan.stdout.contains("update connector sink"), "{}", plan.stdout);
    bowline.restart();
    f.until("the change arrives", async || config(&f)["connection.password"] == VALUES[2]).await;

    let trace =
        format!("a.LoginException: neither {} nor {}\n\tat a.B.c(B.java:1)", VALUES[1], VALUES[2]);
    f.aiven.fail_connector(PROJECT, "kafka", "sink", &trace);
    f.until_reason(KIND, "sink", "NotRunning").await;
    let tasks = &f.get(KIND, "sink").await.unwrap()["status"]["tasksStatus"];
    assert_eq!(tasks["stackTrace"], "a.LoginException\n\tat a.B.c(B.java:1)");
    bowline.assert_no_leak(&VALUES, &[&plan.stdout, &plan.stderr]).await;
}

#[tokio::test]
async fn an_edit_changes_only_its_own_options() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.secret("sink").key("password", "first").create().await;
    f.ready(KIND, "sink", spec(json!({"topics": "orders", "a": "1", "password": TEMPLATE}))).await;
    let mut expected = config(&f);
    (expected["topics"], expected["api.token"]) = ("other".into(), "theirs".into());
    f.aiven.must("PUT", &path("kafka", "connectors/sink"), expected.clone());
    f.until_drifted(KIND, "sink", "userConfig.topics").await;

    f.edit(KIND, "sink", json!({"userConfig": {"a": null, "b": "2"}})).await;
    f.until_drifted(KIND, "sink", "userConfig.topics").await;
    f.secret("sink").key("password", "second").update().await;
    f.until("the change arrives", async || config(&f)["password"] == "second").await;

    expected.as_object_mut().unwrap().remove("a");
    (expected["b"], expected["password"]) = ("2".into(), "second".into());
    assert_eq!(config(&f), expected);
}

#[tokio::test]
async fn a_takeover_writes_nothing_until_the_secret_changes() {
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    let existing = json!({"name": "sink", "connector.class": "io.example.Sink", "topics": "other", "password": "old"});
    f.aiven.must("POST", &path("kafka", "connectors"), existing);
    f.secret("sink").key("password", "old").create().await;
    f.inherit(KIND, "sink", spec(json!({"topics": "orders", "password": TEMPLATE}))).await;
    let _bowline = f.launch().start().await;

    assert_eq!(condition(&f.until_ready(KIND, "sink").await, "Drifted")["reason"], "Takeover");
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    f.secret("sink").key("password", "new").update().await;
    f.until("the change arrives", async || config(&f)["password"] == "new").await;
}

#[tokio::test]
async fn a_bad_template_is_named() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.secret("sink").key("user", "app").create().await;
    for (name, template, reason, words) in [
        ("syntax", "{{ fromSecret", "InvalidSpec", r#"spec.userConfig["a"]"#),
        ("key", TEMPLATE, "SourceMissing", r#"has no key "password" (it has: user)"#),
    ] {
        f.put(KIND, name, spec(json!({"a": template}))).await;
        let message = f.until_reason(KIND, name, reason).await;
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(f.writes(Mark::default()), [""; 0]);
}
