//! The chart's admission policies, met by a user who may write every kind and read no Secret.

use bowline_testkit::{ControlPlane, Operator, Program, World};
use serde_json::{Value, json};

use crate::{
    aiven_kind, items, manifest, merge, own_kind,
    release::{install, may, user_with_role},
    support, text,
};

const GROUPS: [&str; 5] = [
    "aiven.io",
    "bowline.dev",
    "certmerge.lecentre.net",
    "external-secrets.io",
    "repo-manager.pulpproject.org",
];

/// On a control plane of its own, so that it has no policy but the chart's.
#[tokio::test]
async fn nobody_gains_through_bowline_what_they_could_not_read() {
    let home = World::on(&ControlPlane::start().await.unwrap()).await;
    let (world, unserved) = (home.namespace("shop").await, home.namespace("unserved").await);
    let values = json!({
        "modules": ["all"],
        "namespaces": [world.name()],
        "extraArgs": ["--vault-classless-stores"],
        "admissionPolicies": {"exempt": ["serviceusers.aiven.io"]},
    });
    install(&home, values).await;
    for (name, rule) in [
        ("writer", json!({"apiGroups": GROUPS, "resources": ["*"], "verbs": ["*"]})),
        ("reader", json!({"apiGroups": [""], "resources": ["secrets"], "verbs": ["get"]})),
    ] {
        let api_version = "rbac.authorization.k8s.io/v1";
        home.apply(json!({"apiVersion": api_version, "kind": "ClusterRole", "metadata": {"name": name}, "rules": [rule]})).await;
    }
    let blind = user_with_role(&world, "blind", "writer").await;
    let blind_elsewhere = user_with_role(&unserved, "blind", "writer").await;
    // A right in another namespace does not count.
    user_with_role(&unserved, "blind", "reader").await;
    let stranger = user_with_role(&unserved, "stranger", "writer").await;
    user_with_role(&world, "reader", "writer").await;
    let reader = user_with_role(&world, "reader", "reader").await;
    world.until("the roles hold", async || may(&reader, "get", "secrets", false).await).await;
    assert!(may(&blind_elsewhere, "get", "secrets", false).await);

    only_readers_create_what_uses_secrets(&world, &blind, &reader).await;
    running_code_or_sending_a_token_needs_that_right_too(&world, &reader).await;
    edits_are_guarded_and_steering_is_not(&world, &blind).await;
    for object in
        [claim("plain", json!({"target": {"name": "db"}})), aiven_kind("ServiceUser", "exempt")]
    {
        blind.apply(object).await;
    }
    blind.apply(store("of-another-operator", json!("other"), token_auth())).await;
    stranger.apply(merge("out-of-scope", "source")).await;

    let mut policies = home.list("ValidatingAdmissionPolicy").await;
    policies.retain(|it| text(&it["metadata"]["name"]).contains("-no-escalation"));
    let rules =
        policies.iter().flat_map(|it| items(&it["spec"]["matchConstraints"]["resourceRules"]));
    let guarded: Vec<_> = rules.flat_map(|rule| items(&rule["resources"])).collect();
    let crds = home.list("CustomResourceDefinition").await;
    let plurals = crds.iter().map(|crd| &crd["spec"]["names"]["plural"]);
    let others: Vec<_> = plurals.filter(|plural| !guarded.contains(plural)).map(text).collect();
    // These have policies of their own.
    assert_eq!(
        others,
        [
            "clusterexternalsecrets",
            "clustergenerators",
            "clusterpushsecrets",
            "clustersecretstores",
            "databaseservers",
            "ecrauthorizationtokens",
            "secretstores",
            "vaultdynamicsecrets"
        ]
    );
}

#[tokio::test]
async fn install_crds_brings_the_policies_along() {
    let world = World::on(&ControlPlane::start().await.unwrap()).await;
    let flags = [
        "run",
        "--modules=merge",
        "--install-crds",
        "--metrics-bind-address=0",
        "--health-probe-bind-address=0",
    ];
    let _bowline = Operator::start(&world, Program::new(support::binary()).args(flags));
    let rule = json!({"apiGroups": GROUPS, "resources": ["*"], "verbs": ["*"]});
    world.apply(json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "writer"}, "rules": [rule]})).await;
    let blind = user_with_role(&world, "blind", "writer").await;

    until_refused(&world, &blind, &merge("copy", "source"), "Secrets").await;
    crate::assert_served(&world, "value").await;
}

fn claim(name: &str, mut spec: Value) -> Value {
    spec["serverRef"] = json!({"name": "main"});
    own_kind("DatabaseClaim", name, spec)
}

fn token_auth() -> Value {
    json!({"tokenSecretRef": {"name": "token", "key": "token"}})
}

fn store(name: &str, controller: Value, auth: Value) -> Value {
    let vault = json!({"server": "https://vault.test", "path": "kv", "auth": auth});
    let mut spec = json!({"controller": controller, "provider": {"vault": vault}});
    spec.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    manifest("external-secrets.io/v1", "SecretStore", name, spec)
}

/// Waits for the refusal, since a new policy takes a moment to hold.
async fn until_refused(world: &World, user: &World, object: &Value, words: &str) {
    let (kind, name) = (text(&object["kind"]), text(&object["metadata"]["name"]));
    let is_refused = async || match user.try_apply(object).await {
        Err(error) if error.contains("ValidatingAdmissionPolicy") && error.contains(words) => {
            Ok(())
        }
        Err(error) => Err(error),
        Ok(_) => {
            world.delete(kind, name).await;
            Err("it was admitted".to_owned())
        }
    };
    world.until(&format!("{kind} {name} is refused"), is_refused).await;
}

async fn only_readers_create_what_uses_secrets(world: &World, blind: &World, reader: &World) {
    let server = json!({"engine": "PostgreSQL", "host": "db.test", "credentialsSecretRef": {"name": "admin"}});
    let external =
        json!({"secretStoreRef": {"name": "vault"}, "dataFrom": [{"extract": {"key": "db"}}]});
    let cert_merge = json!({"name": "all", "secretlist": [{"name": "tls"}]});
    let shared = json!({"name": "shared", "annotations": {"bowline.dev/share-with": "*"}});
    for object in [
        merge("copy", "source"),
        manifest("certmerge.lecentre.net/v1alpha1", "CertMerge", "certs", cert_merge),
        own_kind("DatabaseServer", "main", server),
        claim("shared", json!({"target": shared})),
        claim(
            "shared-user",
            json!({"users": [{"name": "reports", "access": "ReadOnly", "target": shared}]}),
        ),
        claim("templated", json!({"target": {"template": {"URL": "{{ .uri }}"}}})),
        store("vault", json!("bowline"), token_auth()),
        store("classless", Value::Null, token_auth()),
        manifest("external-secrets.io/v1", "ExternalSecret", "db", external),
        aiven_kind("Database", "orders"),
    ] {
        until_refused(world, blind, &object, "Secrets").await;
        reader.apply(object).await;
    }
}

async fn running_code_or_sending_a_token_needs_that_right_too(world: &World, reader: &World) {
    let spec = json!({"database": {"external_db_secret": "database"}, "object_storage_s3_secret": "bucket"});
    let pulp = manifest("repo-manager.pulpproject.org/v1", "Pulp", "pulp", spec);
    let auth = json!({"kubernetes": {"mountPath": "kubernetes", "role": "shop", "serviceAccountRef": {"name": "shop"}}});
    let store = store("as-account", json!("bowline"), auth);
    until_refused(world, reader, &pulp, "create Deployments").await;
    until_refused(world, reader, &store, "serviceaccounts/token").await;

    user_with_role(world, "editor", "writer").await;
    let editor = user_with_role(world, "editor", "edit").await;
    for object in [pulp, store] {
        world.until("an editor is admitted", async || editor.try_apply(&object).await).await;
    }
}

async fn edits_are_guarded_and_steering_is_not(world: &World, blind: &World) {
    let annotation = |key: &str| json!({"metadata": {"annotations": {key: "true"}}});
    for (kind, name, edit) in [
        ("SecretMerge", "copy", json!({"spec": {"sources": [{"name": "admin"}]}})),
        ("SecretMerge", "copy", annotation("bowline.dev/share-with")),
        ("DatabaseServer", "main", json!({"spec": {"host": "elsewhere.test"}})),
        ("DatabaseServer", "main", annotation("bowline.dev/share-with")),
        ("DatabaseClaim", "templated", json!({"spec": {"target": {"template": {"URL": "other"}}}})),
        ("Database", "orders", annotation("bowline.dev/aiven-resource")),
    ] {
        let refusal = blind.try_patch(kind, name, edit).await.unwrap_err();
        assert!(
            refusal.contains("ValidatingAdmissionPolicy") && refusal.contains("Secrets"),
            "{refusal}"
        );
    }

    for (kind, name) in [
        ("SecretMerge", "copy"),
        ("DatabaseServer", "main"),
        ("DatabaseClaim", "templated"),
        ("SecretStore", "vault"),
        ("Database", "orders"),
        ("Pulp", "pulp"),
    ] {
        let marks = json!({"finalizers": ["bowline.dev/cleanup"], "annotations": {"bowline.dev/sources": "[]"}});
        world.patch(kind, name, json!({"metadata": marks})).await;
        for key in
            ["bowline.dev/paused", "bowline.dev/abandon", "bowline.dev/rotate", "example.com/note"]
        {
            blind.patch(kind, name, annotation(key)).await;
        }
        blind.delete(kind, name).await;
        blind.patch(kind, name, json!({"metadata": {"finalizers": null}})).await;
        world.until_gone(kind, name).await;
    }
}
