//! The limits of ExternalSecrets and stores.

use bowline_testkit::Vault;

use super::{mock::Mock, *};

const API: &str = "external-secrets.io/v1";

fn store(server: &str, mount: &str) -> Value {
    let auth = json!({"tokenSecretRef": {"name": "token", "key": "token"}});
    let provider = json!({"server": server, "path": mount, "version": "v1", "auth": auth});
    json!({"controller": "bowline", "provider": {"vault": provider}})
}

/// With the SecretStore `vault`.
async fn serving(world: &World, server: &str, token: &str) -> Capped {
    world.secret("token").key("token", token).create().await;
    world.apply(manifest(API, "SecretStore", "vault", store(server, world.name()))).await;
    Capped::start(world, Bowline::launch(world, "merge,vault")).await
}

/// With these secrets, by their paths, in a real Vault.
async fn holding(world: &World, secrets: Vec<(String, Value)>) -> Capped {
    let vault = Vault::shared().await.unwrap();
    vault.mount_kv(world.name(), 1).await;
    let put = async |(path, data): (String, Value)| {
        vault.call("POST", &format!("{}/{path}", world.name()), data).await;
    };
    stream::iter(secrets).for_each_concurrent(4, put).await;
    serving(world, &vault.url(), vault.root_token()).await
}

fn external(mut spec: Value) -> Value {
    spec["secretStoreRef"] = json!({"name": "vault"});
    manifest(API, "ExternalSecret", "", spec)
}

fn reading(entry: Value) -> Value {
    external(json!({"dataFrom": [entry]}))
}

fn extract(key: &str) -> Value {
    json!({"extract": {"key": key}})
}

fn find(path: &str) -> Value {
    json!({"find": {"path": path}})
}

#[tokio::test]
async fn reading_too_much_is_refused() {
    let world = world().await;
    let deep: Value = serde_json::from_str(&nest(r#"{"a":"#, "1", "}", 70)).unwrap();
    let secrets = [
        vec![("nested".into(), deep), ("huge".into(), map(5, &"a".repeat(1_000_000)))],
        numbered(18, |number| (format!("big/{number}"), map(1, &"a".repeat(1_000_000)))),
    ];
    let capped = holding(&world, secrets.concat()).await;

    let entries = numbered(1001, |number| extract(&number.to_string()));
    capped
        .refuses(external(json!({"dataFrom": entries})), TOO_LARGE, "more than 1000 entries")
        .await;
    for (entry, reason, words) in [
        (extract(&"a".repeat(2001)), INVALID_SPEC, "2,000 bytes"),
        (extract("huge"), TOO_LARGE, "4 MiB"),
        (extract("nested"), BAD_VALUE, "more than 64 deep"),
        (find("big"), TOO_LARGE, "more than 16 MiB"),
    ] {
        capped.refuses(reading(entry), reason, words).await;
    }
}

#[tokio::test]
async fn making_too_much_of_it_is_refused() {
    let world = world().await;
    // JSON within a string, which is parsed only when an entry asks for that.
    let packed =
        |key: usize, count| json!(format!(r#"{{"{key}":{}}}"#, repeated(r#"{"a":0}"#, count)));
    let parts = (0..25).map(|number| (number.to_string(), packed(number, 15_000))).collect();
    let secrets = vec![
        ("plain".into(), map(1, "a")),
        ("wide".into(), map(5000, "")),
        ("long".into(), json!({"a".repeat(254): "a", "b": {"b".repeat(500): "b"}})),
        ("packed".into(), json!({"a": packed(0, 100_000)})),
        ("parts".into(), parts),
    ];
    let capped = holding(&world, secrets).await;

    let rewrite = |key: &str, step: Value| json!({"extract": {"key": key}, "rewrite": [step]});
    let replace = |key: &str, source: &str, target: &str| {
        rewrite(key, json!({"regexp": {"source": source, "target": target}}))
    };
    let property = |key: &str, path: &str| json!({"extract": {"key": key, "property": path}});
    for (entry, reason, words) in [
        (extract("long"), BAD_VALUE, "1 to 253 letters"),
        (property("long", &format!("b.{}", "b".repeat(2000))), TOO_LARGE, "2000 bytes"),
        (property("packed", "a"), BAD_VALUE, "more than 16 MiB of memory"),
        (rewrite("parts", json!({"merge": {}})), TOO_LARGE, "more than 16 MiB of memory"),
        (replace("plain", "(a{999}){999}", ""), INVALID_SPEC, "lower its counts"),
        (replace("plain", &"()".repeat(2500), ""), INVALID_SPEC, "4 KiB"),
        (replace("plain", "", &"a".repeat(1000)), TOO_LARGE, "longer than 1024 bytes"),
        (replace("wide", "^", &"a".repeat(1000)), TOO_LARGE, "keys are more than 4 MiB"),
    ] {
        capped.refuses(reading(entry), reason, words).await;
    }

    world.config_map("forms").key("form", "a".repeat(1_000_000)).create().await;
    let forms = json!({"name": "forms", "items": numbered(999, |_| json!({"key": "form"}))});
    let large = |count| json!({"data": map(count, r#"{{ repeat 999999 "a" }}"#)});
    let literal = |text: &str| json!({"templateFrom": [{"literal": text}]});
    for (template, reason, words) in [
        (
            json!({"templateFrom": [{"configMap": forms}]}),
            TOO_LARGE,
            "more than 1 MiB of templates",
        ),
        (large(999), TOO_LARGE, "more than a Secret can hold"),
        (large(2), TOO_LARGE, "more than 1 MiB"),
        (literal("{{ range 10000 }}k{{ . }}: a\n{{ end }}"), BAD_VALUE, "20,000 nodes"),
        (literal(&nest("[", "", "]", 9999)), BAD_VALUE, "not a YAML map of strings"),
    ] {
        let spec = json!({"dataFrom": [extract("plain")], "target": {"template": template}});
        capped.refuses(external(spec), reason, words).await;
    }
}

/// Lists too many secrets. Its other replies are just under 4 MiB, and far larger once parsed.
fn crowded_vault(uri: &str) -> String {
    let objects = || repeated(r#"{"a":0}"#, 520_000);
    let data = match uri.rsplit_once('/').unwrap().1 {
        "?list=true" => {
            let keys = match ["deep", "folders", "many"].into_iter().find(|it| uri.contains(it)) {
                Some("deep") => vec!["a/".to_owned()],
                Some("folders") => numbered(5001, |number| format!("{number}/")),
                Some(_) => numbered(5001, |number| number.to_string()),
                None => numbered(100_001, |number| number.to_string()),
            };
            json!({"keys": keys}).to_string()
        }
        "numbers" => format!(r#"{{"a":{}}}"#, repeated("0", 2_090_000)),
        "objects" => format!(r#"{{"a":{}}}"#, objects()),
        _ if uri.contains("/mounts/") => format!(r#"{{"type":"kv","a":{}}}"#, objects()),
        _ => "{}".to_owned(),
    };
    format!(r#"{{"data":{data}}}"#)
}

#[tokio::test]
async fn crowded_replies_are_refused() {
    let (world, vault) = (world().await, Mock::start(crowded_vault).await);
    let capped = serving(&world, &vault.url, "token").await;

    world.until_ready("SecretStore", "vault").await;
    capped.assert_survived().await;
    for (path, words) in [
        ("deep", "more than 32 deep"),
        ("folders", "5000 folders"),
        ("many", "more than 5000 secrets"),
        ("a", "100000 secrets"),
    ] {
        capped.refuses(reading(find(path)), TOO_LARGE, words).await;
    }
    for key in ["numbers", "objects"] {
        capped.refuses(reading(extract(key)), BAD_VALUE, "more than 16 MiB of memory").await;
    }
}

#[tokio::test]
async fn a_store_with_too_many_patterns_is_refused() {
    let world = world().await;
    let (name, vault) = (world.name(), Vault::shared().await.unwrap());
    // An installation for some namespaces has no right to read cluster stores unless it is given it.
    for command in [
        format!("create clusterrole {name} --verb=get,list,watch --resource=clustersecretstores"),
        format!(
            "create clusterrolebinding {name} --clusterrole={name} --group=system:serviceaccounts:{name}"
        ),
    ] {
        world.kubectl(command.split(' ')).await;
    }
    let capped = holding(&world, Vec::new()).await;
    let mut spec = store(&vault.url(), name);
    spec["conditions"] = json!([{"namespaceRegexes": numbered(9999, |_| "a{999}")}]);
    world.apply(manifest(API, "ClusterSecretStore", name, spec)).await;

    let mut object = reading(extract("plain"));
    object["spec"]["secretStoreRef"] = json!({"kind": "ClusterSecretStore", "name": name});
    capped.refuses(object, TOO_LARGE, "more than 100 namespaceRegexes").await;
    world.delete("ClusterSecretStore", name).await;
}
