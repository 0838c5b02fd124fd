//! What each field reads and writes, and what is refused.

use serde_json::json;

use crate::fixture::*;

#[tokio::test]
async fn entries_are_read_by_property_version_metadata_and_store() {
    let (shop, bowline) = Shop::served().await;
    shop.put("db", json!({"password": "old"})).await;
    shop.put("db", json!({"password": "a&b", "port": 5432, "pool": {"hosts": ["x", "y"]}})).await;
    shop.kv("POST", "metadata/db", json!({"custom_metadata": {"owner": "shop"}})).await;
    shop.put("odd%20name%3F", json!({"tls/key": "aGk=", "port": "b3ZlcnJpZGRlbg=="})).await;
    let v1 = shop.mount_v1().await;
    shop.vault.call("POST", &format!("{v1}/mq"), json!({"user": "mq"})).await;
    shop.store("old", json!({"path": null, "version": "v1"})).await;

    let entry = |key: &str, from| json!({"secretKey": key, "remoteRef": from});
    let with_mount = format!("{}/data/db", shop.name());
    let odd =
        json!({"key": "odd name?", "conversionStrategy": "Unicode", "decodingStrategy": "Base64"});
    let spec = json!({
        "dataFrom": [{"extract": odd}, {"extract": {"key": "db", "property": "pool"}}],
        "data": [
            entry("whole", json!({"key": "db"})),
            entry("port", json!({"key": with_mount, "property": "port"})),
            entry("host", json!({"key": "db", "property": "pool.hosts.1"})),
            entry("first", json!({"key": "db", "property": "password", "version": "1"})),
            entry("owner", json!({"key": "db", "property": "owner", "metadataPolicy": "Fetch"})),
            entry("latest", json!({"key": "db", "property": "current_version", "metadataPolicy": "Fetch"})),
            {"secretKey": "mq", "remoteRef": {"key": format!("{v1}/mq"), "property": "user"}, "sourceRef": {"storeRef": {"name": "old"}}},
        ],
    });
    let mut object = external("all", spec);
    object["metadata"]["labels"] = json!({"team": "shop"});
    shop.apply(object).await;

    let expected = json!({
        "tls_U002f_key": "hi",
        "hosts": r#"["x","y"]"#,
        "whole": r#"{"password":"a\u0026b","pool":{"hosts":["x","y"]},"port":5432}"#,
        "port": "5432", "host": "y", "first": "old", "owner": "shop", "latest": "2", "mq": "mq",
    });
    let secret = until_holds(&shop, "all", expected).await;
    assert_eq!(secret.object()["metadata"]["labels"], json!({"team": "shop"}));
    let object = shop.until_ready(EXTERNAL, "all").await;
    assert_eq!(ready(&object)["reason"], "SecretSynced");
    assert_eq!(object["status"]["binding"]["name"], "all");
    for store in ["vault", "old"] {
        shop.until_reason(STORE, store, "Valid").await;
    }
    bowline.assert_restart_writes_nothing().await;
}

#[tokio::test]
async fn find_follows_names_and_tags_and_keeps_the_secret_when_nothing_matches() {
    let (shop, _bowline) = Shop::served().await;
    for (key, member) in [("app/db", "a"), ("app/deep/mq", "b"), ("app/gone", "c"), ("other", "d")]
    {
        shop.put(key, json!({member: "1"})).await;
    }
    shop.remove("app/gone").await;
    shop.kv("POST", "metadata/app/deep/mq", json!({"custom_metadata": {"env": "prod"}})).await;
    let finding = |find, rewrite| json!({"dataFrom": [{"find": find, "rewrite": rewrite}], "target": {"deletionPolicy": "Delete"}});
    shop.external("named", finding(json!({"name": {"regexp": "^app/"}}), json!([]))).await;
    shop.external("merged", finding(json!({"path": "app"}), json!([{"merge": {}}]))).await;
    let rewrite = json!([
        {"regexp": {"source": ".*/(.*)", "target": "$1"}},
        {"transform": {"template": "{{ .value | upper }}"}},
    ]);
    shop.external("tagged", finding(json!({"tags": {"env": "prod"}}), rewrite)).await;

    until_holds(&shop, "named", json!({"app_db": r#"{"a":"1"}"#, "app_deep_mq": r#"{"b":"1"}"#}))
        .await;
    until_holds(&shop, "merged", json!({"a": "1", "b": "1"})).await;
    until_holds(&shop, "tagged", json!({"MQ": r#"{"b":"1"}"#})).await;

    shop.put("app/new", json!({"e": "1"})).await;
    shop.remove("app/deep/mq").await;
    until_holds(&shop, "merged", json!({"a": "1", "e": "1"})).await;
    until_fails(&shop, EXTERNAL, "tagged", "SourceMissing", "matches no secret").await;
    assert_eq!(held(&shop, "tagged").await, json!({"MQ": r#"{"b":"1"}"#}));

    shop.put(&format!("app/{}x", "d/".repeat(12)), json!({"f": "1"})).await;
    until_holds(&shop, "merged", json!({"a": "1", "e": "1", "f": "1"})).await;
}

#[tokio::test]
async fn templates_shape_the_secret_and_follow_their_sources() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"user": "shop", "password": "a b"})).await;
    shop.config_map("forms").key("dsn", "{{ .user }}@one").key("url", "overridden").create().await;
    shop.secret("hidden").key("pairs", "{{ .user }}-pin: 0123").create().await;
    let template = json!({
        "type": "example.com/login",
        "metadata": {"labels": {"user": "{{ .user }}"}, "annotations": {"note": "plain"}},
        "data": {"url": "db://{{ .password | urlquery }}"},
        "templateFrom": [
            {"configMap": {"name": "forms", "items": [{"key": "dsn"}, {"key": "url"}]}},
            {"secret": {"name": "hidden", "items": [{"key": "pairs", "templateAs": "KeysAndValues"}]}},
            {"literal": "loud: {{ .user | upper | b64enc }}", "target": "Annotations", "valuesDecodingStrategy": "Base64"},
        ],
    });
    shop.external("db", json!({"refreshInterval": "1h", "target": {"template": template}})).await;

    let expected = |dsn| json!({"url": "db://a+b", "dsn": dsn, "shop-pin": "0123"});
    let secret = until_holds(&shop, "db", expected("shop@one")).await;
    let metadata = &secret.object()["metadata"];
    assert_eq!(secret.object()["type"], "example.com/login");
    assert_eq!(metadata["labels"], json!({"user": "shop"}));
    assert_eq!(metadata["annotations"]["note"], "plain");
    assert_eq!(metadata["annotations"]["loud"], "SHOP");

    shop.config_map("forms").key("dsn", "{{ .user }}@two").update().await;
    until_holds(&shop, "db", expected("shop@two")).await;
    shop.config_map("forms").key("dsn", "{{ .usr }}").update().await;
    until_fails(&shop, EXTERNAL, "db", "InvalidSpec", r#"key "dsn" of ConfigMap forms"#).await;
    assert_eq!(held(&shop, "db").await, expected("shop@two"));
}

#[tokio::test]
async fn an_external_secret_that_cannot_work_is_refused_by_name() {
    let (shop, _bowline) = Shop::served().await;
    shop.put("db", json!({"password": "not base64"})).await;
    let entry = |from| json!({"data": [{"secretKey": "a", "remoteRef": from}]});
    let template = |template| json!({"target": {"template": template}});
    let cases = [
        (
            json!({"target": {"manifest": {"apiVersion": "apps/v1", "kind": "Deployment"}}}),
            "Unsupported",
            "target.manifest",
        ),
        (
            template(json!({"data": {"a": "{{ getHostByName \"a\" }}"}})),
            "InvalidSpec",
            "getHostByName",
        ),
        (
            template(json!({"type": "kubernetes.io/service-account-token"})),
            "InvalidSpec",
            "does not publish",
        ),
        (json!({"refreshInterval": "1d"}), "InvalidSpec", "spec.refreshInterval"),
        (json!({"dataFrom": null}), "InvalidSpec", "add data or dataFrom"),
        (
            json!({"target": {"creationPolicy": "Orphan", "deletionPolicy": "Delete"}}),
            "InvalidSpec",
            "needs creationPolicy Owner",
        ),
        (entry(json!({"key": "db", "version": "latest"})), "InvalidSpec", "remoteRef: version"),
        (entry(json!({"key": "/"})), "InvalidSpec", "remoteRef: key"),
        (
            entry(json!({"key": "db", "property": "pass"})),
            "SourceMissing",
            r#"no property "pass" (it has: password)"#,
        ),
        (
            entry(json!({"key": "db", "decodingStrategy": "Base64"})),
            "BadValue",
            "not padded base64",
        ),
        (json!({"target": {"name": "token"}}), "Cycle", "it feeds itself"),
    ];
    for (index, (spec, ..)) in cases.iter().enumerate() {
        shop.external(&format!("bad-{index}"), spec.clone()).await;
    }
    for (index, (_, reason, words)) in cases.iter().enumerate() {
        let name = format!("bad-{index}");
        until_fails(&shop, EXTERNAL, &name, reason, words).await;
        assert!(shop.get_secret(&name).await.is_none());
    }
    assert_eq!(shop.get_secret("token").await.unwrap().keys(), ["token"]);
}

#[tokio::test]
async fn a_store_that_cannot_work_is_refused_by_name() {
    let (shop, _bowline) = Shop::served().await;
    let mut other = shop.store_manifest("other", json!({}));
    other["spec"]["provider"] = json!({"gcpsm": {"projectID": "shop"}});
    shop.apply(other).await;
    until_fails(&shop, STORE, "other", "Unsupported", "spec.provider.gcpsm").await;

    for (settings, reason, words) in [
        (json!({"auth": {"iam": {"vaultRole": "a"}}}), "Unsupported", "auth.iam"),
        (json!({"auth": null}), "InvalidSpec", "tokenSecretRef"),
        (json!({"server": "127.0.0.1"}), "InvalidSpec", "vault.server"),
        (json!({"headers": {"X-Team": "a\nb"}}), "InvalidSpec", "X-Team"),
        (json!({"caBundle": "aGk="}), "InvalidSpec", "no certificate"),
        (json!({"path": "elsewhere"}), "Denied", "no engine at elsewhere"),
    ] {
        shop.store("vault", settings).await;
        until_fails(&shop, STORE, "vault", reason, words).await;
    }
}

#[tokio::test]
async fn a_fake_store_fills_a_config_map_and_a_closed_window_holds_a_change_back() {
    let shop = Shop::open().await;
    let bowline = shop.launch().args([REPLACE]).start().await;
    let fake = |value| {
        manifest(
            STORE,
            "vault",
            json!({"provider": {"fake": {"data": [{"key": "db", "value": value}]}}}),
        )
    };
    shop.apply(fake(r#"{"mode":"A"}"#)).await;
    shop.external(
        "map",
        json!({"target": {"manifest": {"apiVersion": "v1", "kind": "ConfigMap"}}}),
    )
    .await;
    shop.external("held", json!({})).await;
    until_holds(&shop, "held", json!({"mode": "A"})).await;
    let never = json!({"kind": "deny", "windows": [{"schedule": "* * * * *", "duration": "1h"}]});
    shop.patch(EXTERNAL, "held", json!({"spec": {"syncWindows": never}})).await;
    until_synced(&shop, "held").await;

    shop.apply(fake(r#"{"mode":"B"}"#)).await;

    shop.until_object("ConfigMap", "map", |it| it["data"] == json!({"mode": "B"})).await;
    bowline.settled().await;
    assert_eq!(held(&shop, "held").await, json!({"mode": "A"}));
}
