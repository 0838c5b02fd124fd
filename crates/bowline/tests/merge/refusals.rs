//! Writes that admission refuses or changes.

use bowline_testkit::World;
use serde_json::{Value, json};

use crate::{KIND, barrier, merge, start, writes};

/// Applies a policy to the Secret `copy` of this namespace, and returns once it holds.
async fn impose(world: &World, kind: &str, version: &str, mut spec: Value, mut binding: Value) {
    let rule = json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE", "UPDATE"], "resources": ["secrets"], "resourceNames": ["copy", "probe"]});
    let here = json!({"matchLabels": {"kubernetes.io/metadata.name": world.name()}});
    spec["matchConstraints"] = json!({"resourceRules": [rule], "namespaceSelector": here});
    binding["policyName"] = world.name().into();
    for (kind, spec) in [(kind.to_owned(), spec), (format!("{kind}Binding"), binding)] {
        let api_version = format!("admissionregistration.k8s.io/{version}");
        world.apply(json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": world.name()}, "spec": spec})).await;
    }
    let probe = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "probe"}, "data": {"password": "QQ=="}});
    let holds = async || !world.try_apply(&probe).await.is_ok_and(|it| it["data"] == probe["data"]);
    world.until("the policy holds", holds).await;
}

async fn copy_first_password(world: &World) {
    world.secret("source").key("password", "first-password").create().await;
    merge(world, "copy", json!({"sources": [{"name": "source"}]})).await;
    world.until_ready(KIND, "copy").await;
}

#[tokio::test]
async fn a_refused_write_is_tried_again_and_reported_in_the_refusers_words() {
    let (world, bowline) = start().await;
    copy_first_password(&world).await;
    let message = "'change freeze, so no ' + string(object.data.password)";
    let spec = json!({"validations": [{"expression": "false", "messageExpression": message}]});
    impose(&world, "ValidatingAdmissionPolicy", "v1", spec, json!({"validationActions": ["Deny"]}))
        .await;

    world.secret("source").key("password", "second-password").update().await;
    let message = world.until_reason(KIND, "copy", "Refused").await;
    assert!(message.contains("change freeze, so no [withheld]"), "{message}");

    world.delete("ValidatingAdmissionPolicyBinding", world.name()).await;
    world.until_secret("copy", |it| it.text("password") == "second-password").await;
    world.until_ready(KIND, "copy").await;
    bowline.assert_no_leak(&["first-password", "second-password"], &[]).await;
}

async fn alter_each_password(world: &World) {
    let patch = "[JSONPatch{op: 'replace', path: '/data/password', value: 'Qg=='}]";
    let mutation = json!({"patchType": "JSONPatch", "jsonPatch": {"expression": patch}});
    let spec = json!({"reinvocationPolicy": "Never", "mutations": [mutation]});
    impose(world, "MutatingAdmissionPolicy", "v1beta1", spec, json!({})).await;
}

#[tokio::test]
async fn a_value_that_is_changed_while_another_is_written_is_noticed_and_repaired() {
    let (world, _bowline) = start().await;
    copy_first_password(&world).await;
    alter_each_password(&world).await;

    world.secret("source").key("user", "app").update().await;
    world.until_reason(KIND, "copy", "Altered").await;

    world.delete("MutatingAdmissionPolicyBinding", world.name()).await;
    world.until_secret("copy", |it| it.text("password") == "first-password").await;
    world.until_ready(KIND, "copy").await;
}

#[tokio::test]
async fn a_value_that_comes_back_changed_is_not_ready_and_is_written_once() {
    let (world, bowline) = start().await;
    copy_first_password(&world).await;
    alter_each_password(&world).await;

    world.secret("source").key("password", "second-password").update().await;
    let message = world.until_reason(KIND, "copy", "Altered").await;
    assert!(message.contains("keys password"), "{message}");

    barrier(&world, &bowline).await;
    let (mark, runs) = (bowline.api().mark(), bowline.runs().len());
    world
        .until("it is tried three more times", async || crate::runs(&bowline, runs).len() >= 3)
        .await;
    assert_eq!(writes(&bowline, mark), [""; 0]);

    world.delete("MutatingAdmissionPolicyBinding", world.name()).await;
    world.until_secret("copy", |it| it.text("password") == "second-password").await;
    world.until_ready(KIND, "copy").await;
}
