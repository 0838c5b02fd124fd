//! What the chart renders for its values.

use serde_json::{Value, json};

use crate::{items, support::render_chart, text};

async fn render(values: Value) -> Vec<Value> {
    render_chart("system", &values).await.unwrap()
}

fn of_kind<'a>(objects: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    objects.iter().filter(move |object| object["kind"] == kind)
}

#[tokio::test]
async fn rights_have_no_wildcard_and_follow_the_modules() {
    let rules = async |modules: Value| {
        let objects = render(json!({"modules": modules, "crds": {"install": false}})).await;
        objects
            .iter()
            .flat_map(|object| items(&object["rules"]))
            .map(Value::to_string)
            .collect::<String>()
    };

    let all = rules(json!(["all"])).await;
    for word in ["*", "escalate", "\"bind\"", "impersonate", "customresourcedefinitions", "exec"] {
        assert!(!all.contains(word), "{word} is in {all}");
    }
    let merge = rules(json!(["merge"])).await;
    for word in ["deployments", "pods", "databaseclaims", "aiven.io", "serviceaccounts"] {
        assert!(all.contains(word) && !merge.contains(word), "{word} in {merge}");
    }
}

#[tokio::test]
async fn a_release_can_keep_out_of_the_cluster_scope() {
    let mut values =
        json!({"modules": ["all"], "namespaces": ["1", "no"], "crds": {"install": false}});
    values["admissionPolicies"] = json!({"enabled": false});
    values["userRoles"] = json!({"enabled": false});

    for object in render(values).await {
        assert!(
            ["1", "no", "system", "kube-node-lease"]
                .contains(&text(&object["metadata"]["namespace"])),
            "{object}"
        );
    }
}

#[tokio::test]
async fn values_reach_the_objects() {
    let digest = format!("sha256:{}", "a".repeat(64));
    let peer = json!({"namespaceSelector": {"matchLabels": {"team": "monitoring"}}});
    let objects = render(json!({
        "modules": ["merge", "vault"],
        "crds": {"skipModules": ["vault"]},
        "replicas": 1,
        "image": {"repository": "registry.test/bowline", "digest": digest},
        "clusterId": "prod",
        "trustedNamespaces": ["a", "b"],
        "extraArgs": ["--rollout-debounce", "5"],
        "podLabels": {"team": "platform"},
        "priorityClassName": "high",
        "volumeMounts": [{"name": "roots", "mountPath": "/roots"}],
        "networkPolicy": {"enabled": true, "metricsFrom": [peer], "egress": [{"ports": [{"port": 443}]}]},
        "serviceMonitor": {"enabled": true, "labels": {"release": "prometheus"}},
        "alerts": {"enabled": true, "disabled": ["BowlineBacklog"]},
    }))
    .await;

    let one = |kind| of_kind(&objects, kind).next().unwrap();
    assert_eq!(of_kind(&objects, "CustomResourceDefinition").count(), 1);
    assert_eq!(of_kind(&objects, "PodDisruptionBudget").count(), 0);
    let pod = &one("Deployment")["spec"]["template"];
    let container = &pod["spec"]["containers"][0];
    assert_eq!(container["image"], format!("registry.test/bowline@{digest}"));
    assert_eq!(container["volumeMounts"][0]["name"], "roots");
    assert_eq!(pod["spec"]["priorityClassName"], "high");
    assert_eq!(pod["metadata"]["labels"]["team"], "platform");
    let args: Vec<_> = items(&container["args"]).map(text).collect();
    assert!(args.ends_with(&[
        "--trusted-namespaces=a,b",
        "--cluster-id=prod",
        "--rollout-debounce",
        "5"
    ]));
    let network = &one("NetworkPolicy")["spec"];
    assert_eq!(network["policyTypes"], json!(["Ingress", "Egress"]));
    assert_eq!(network["ingress"][1], json!({"ports": [{"port": "metrics"}], "from": [peer]}));

    let (monitor, service) = (one("ServiceMonitor"), one("Service"));
    assert_eq!(monitor["metadata"]["labels"]["release"], "prometheus");
    assert_eq!(monitor["spec"]["endpoints"][0]["port"], service["spec"]["ports"][0]["name"]);
    for (key, value) in monitor["spec"]["selector"]["matchLabels"].as_object().unwrap() {
        assert_eq!(
            [&service["metadata"]["labels"][key], &pod["metadata"]["labels"][key]],
            [value; 2]
        );
    }
    let rules = one("PrometheusRule").to_string();
    assert!(rules.contains("BowlineNoLeader") && !rules.contains("BowlineBacklog"));
}

#[tokio::test]
async fn a_wrong_value_is_refused_by_name() {
    let classless = json!([{"name": "BOWLINE_VAULT_CLASSLESS_STORES", "value": "true"}]);
    for (values, words) in [
        (json!({"modules": ["mrege"]}), "modules"),
        (json!({"modules": []}), "modules"),
        (json!({"crds": {"skipModules": ["valut"]}}), "crds.skipModules: there is no module"),
        (json!({"namespace": ["shop"]}), "'namespace' not allowed"),
        (json!({"namespaces": ["team-*"]}), "namespaces"),
        (json!({"pollInterval": "0s"}), "pollInterval"),
        (json!({"alerts": {"enabled": true, "disabled": ["Typo"]}}), "no alert Typo"),
        (json!({"modules": ["vault"], "env": classless}), "--vault-classless-stores in extraArgs"),
    ] {
        let error = render_chart("system", &values).await.unwrap_err();
        assert!(error.contains(words), "{values}: {error}");
    }
}
