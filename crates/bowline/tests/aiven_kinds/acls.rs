//! The three kinds of Kafka ACL.

use aiven_simulator::{Fault, Mark};
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, TOKEN_SECRET, condition, manifest},
    listed, path,
};

fn spec(permission: &str) -> Value {
    json!({"serviceName": "kafka", "username": "app", "topic": "orders", "permission": permission})
}

/// The entries for the user `app`.
fn entries(f: &Fixture, list: &str) -> Vec<Value> {
    let mut entries = listed(f, &path("kafka", list), "acl");
    entries.retain(|entry| entry["username"] == "app");
    entries
}

fn permissions(f: &Fixture) -> Vec<Value> {
    entries(f, "acl").iter().map(|entry| entry["permission"].clone()).collect()
}

fn add_in_console(f: &Fixture) -> Value {
    let entry = json!({"username": "app", "topic": "orders", "permission": "read"});
    f.aiven.must("POST", &path("kafka", "acl"), entry);
    entries(f, "acl")[0]["id"].clone()
}

#[tokio::test]
async fn an_acl_is_adopted_and_an_edit_adds_before_it_removes() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let id = add_in_console(&f);
    assert_eq!(f.ready("KafkaACL", "app", spec("read")).await["status"]["id"], id);

    let ready = f.ready("KafkaACL", "app", spec("write")).await;

    assert_eq!(f.writes(Mark::default()), ["ServiceKafkaAclAdd", "ServiceKafkaAclDelete"]);
    assert_eq!(permissions(&f), ["write"]);
    assert_eq!(ready["status"]["id"], entries(&f, "acl")[0]["id"]);
}

#[tokio::test]
async fn an_edit_from_before_the_takeover_removes_the_old_entry() {
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    f.inherit("KafkaACL", "app", spec("read")).await;
    f.patch_status("KafkaACL", "app", json!({"id": add_in_console(&f), "conditions": []})).await;
    f.put("KafkaACL", "app", spec("write")).await;

    let _bowline = f.launch().start().await;

    f.until_ready("KafkaACL", "app").await;
    assert_eq!(permissions(&f), ["write"]);
}

#[tokio::test]
async fn an_edit_removes_the_old_entry_of_a_username_with_a_slash() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    for permission in ["read", "write"] {
        let mut spec = spec(permission);
        spec["username"] = "app/%2F".into();
        f.ready("KafkaACL", "app", spec).await;
    }

    let expected = ["ServiceKafkaAclAdd", "ServiceKafkaAclAdd", "ServiceKafkaAclDelete"];
    assert_eq!(f.writes(Mark::default()), expected);
}

#[tokio::test]
async fn create_only_ignores_an_edit() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.ready("KafkaACL", "app", spec("read")).await;
    f.annotate("KafkaACL", "app", "controllers.aiven.io/management-policy", "CreateOnly").await;

    let ready = f.ready("KafkaACL", "app", spec("admin")).await;
    assert_eq!(condition(&ready, "Drifted")["reason"], "CreateOnly");
    assert_eq!(permissions(&f), ["read"]);

    f.remove("KafkaACL", "app").await;
    assert_eq!(permissions(&f), [""; 0]);
}

#[tokio::test]
async fn an_acl_that_several_objects_want_outlives_all_but_the_last() {
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    let other = f.namespace("other").await;
    other.secret(TOKEN_SECRET).key("token", aiven_simulator::Simulator::TOKEN).create().await;
    let _bowline = f.launch().start().await;
    f.ready("KafkaACL", "edited", spec("read")).await;
    f.ready("KafkaACL", "deleted", spec("read")).await;
    other.apply(manifest("KafkaACL", "last", spec("read"))).await;
    other.until_ready("KafkaACL", "last").await;
    let mark = f.aiven.mark();

    f.remove("KafkaACL", "deleted").await;
    f.ready("KafkaACL", "edited", spec("write")).await;
    assert_eq!(f.writes(mark), ["ServiceKafkaAclAdd"]);

    other.delete("KafkaACL", "last").await;
    other.until_gone("KafkaACL", "last").await;
    assert_eq!(permissions(&f), ["write"]);
}

#[tokio::test]
async fn an_object_whose_edit_is_refused_keeps_its_entry_until_it_goes() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    for name in ["stuck", "edited", "deleted"] {
        f.ready("KafkaACL", name, spec("read")).await;
    }
    f.ready("KafkaACL", "writer", spec("write")).await;
    f.aiven.inject(Fault::status(400).operation("ServiceKafkaAclAdd"));
    f.put("KafkaACL", "stuck", spec("admin")).await;
    f.until_reason("KafkaACL", "stuck", "Rejected").await;

    f.ready("KafkaACL", "edited", spec("write")).await;
    f.remove("KafkaACL", "deleted").await;
    assert_eq!(permissions(&f), ["read", "write"]);

    f.remove("KafkaACL", "stuck").await;
    assert_eq!(permissions(&f), ["write"]);
}

#[tokio::test]
async fn a_deletion_beside_a_twin_removes_the_entry_of_an_earlier_spec() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.ready("KafkaACL", "twin", spec("read")).await;
    f.ready("KafkaACL", "app", spec("admin")).await;
    f.annotate("KafkaACL", "app", "controllers.aiven.io/management-policy", "CreateOnly").await;
    f.ready("KafkaACL", "app", spec("read")).await;

    f.remove("KafkaACL", "app").await;

    assert_eq!(permissions(&f), ["read"]);
}

#[tokio::test]
async fn objects_that_give_up_an_entry_together_do_not_leave_it_to_each_other() {
    let (f, bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let names = ["first", "second", "third"];
    for name in names {
        f.ready("KafkaACL", name, spec("read")).await;
    }
    bowline.terminate().await;
    for name in names {
        f.put("KafkaACL", name, spec("write")).await;
    }
    bowline.restart();
    for name in names {
        f.until_ready("KafkaACL", name).await;
    }
    assert_eq!(permissions(&f), ["write"]);

    bowline.terminate().await;
    for name in names {
        f.delete("KafkaACL", name).await;
    }
    bowline.restart();
    for name in names {
        f.until_gone("KafkaACL", name).await;
    }
    assert_eq!(permissions(&f), [""; 0]);
}

#[tokio::test]
async fn a_create_whose_answer_is_lost_makes_no_duplicate() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    f.aiven.inject(Fault::status(503).after_effect().writes().times(1));
    let spec = json!({"serviceName": "kafka", "username": "app", "resource": "Subject:a", "permission": "schema_registry_read"});

    let ready = f.ready("KafkaSchemaRegistryACL", "app", spec).await;

    assert_eq!(f.writes(Mark::default()), ["ServiceSchemaRegistryAclAdd"]);
    assert_eq!(ready["status"]["acl_id"], entries(&f, "kafka/schema-registry/acl")[0]["id"]);
}

#[tokio::test]
async fn objects_that_create_one_acl_at_the_same_moment_add_it_once() {
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    let names = ["first", "second", "third"];
    for name in names {
        f.put("KafkaACL", name, spec("read")).await;
    }
    let hang = f.aiven.inject(Fault::hang().writes());
    let _bowline = f.launch().start().await;
    f.until("a request is under way", async || !f.writes(Mark::default()).is_empty()).await;
    f.until_called("ServiceGet", 2).await;

    f.aiven.lift(hang);

    for name in names {
        f.until_ready("KafkaACL", name).await;
    }
    assert_eq!(f.writes(Mark::default()), ["ServiceKafkaAclAdd"]);
    assert_eq!(permissions(&f), ["read"]);
}

#[tokio::test]
async fn a_native_acl_that_is_deleted_in_the_console_comes_back() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let spec = json!({
        "serviceName": "kafka", "principal": "User:app", "operation": "Read", "permissionType": "ALLOW",
        "resourceType": "Topic", "patternType": "LITERAL", "resourceName": "orders",
    });
    let first = f.ready("KafkaNativeACL", "app", spec).await["status"]["id"].clone();

    let entry = format!("kafka/acl/{}", first.as_str().unwrap());
    f.aiven.must("DELETE", &path("kafka", &entry), Value::Null);

    let back = f.until_object("KafkaNativeACL", "app", |acl| acl["status"]["id"] != first).await;
    let entries = listed(&f, &path("kafka", "kafka/acl"), "kafka_acl");
    assert_eq!((entries.len(), &entries[0]["id"]), (1, &back["status"]["id"]));
}

#[tokio::test]
async fn the_admins_built_in_acl_is_never_deleted() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    let spec = json!({"serviceName": "kafka", "username": "avnadmin", "topic": "*", "permission": "admin"});

    f.ready("KafkaACL", "admin", spec).await;
    f.remove("KafkaACL", "admin").await;

    assert_eq!(f.writes(Mark::default()), [""; 0]);
}
