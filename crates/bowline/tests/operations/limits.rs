//! Input past each limit is refused within the chart's memory, while a neighbour is still served.

#![cfg(target_os = "linux")]

use std::cell::Cell;

use bowline_testkit::Vault;
use futures::{StreamExt, stream};
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::{
    support::{Bowline, Launch},
    *,
};

const MEMORY_CAP: u64 = 256 << 20;

/// A Bowline that aborts if it allocates more than the cap.
struct Capped {
    world: World,
    bowline: Bowline,
    refusals: Cell<usize>,
}

impl Capped {
    async fn start(world: &World, launch: Launch) -> Self {
        let bowline = launch.env("BOWLINE_POLL_INTERVAL", "1h").start().await;
        let pid = Pid::from_raw(bowline.pid().try_into().unwrap()).unwrap();
        let cap = Rlimit { current: Some(MEMORY_CAP), maximum: Some(MEMORY_CAP) };
        prlimit(Some(pid), Resource::Data, cap).unwrap();
        Self { world: world.clone(), bowline, refusals: Cell::new(0) }
    }

    /// Applies an object under a new name, and waits until its condition or an event has `words`.
    async fn refuses(&self, mut object: Value, words: &str) {
        self.refusals.update(|count| count + 1);
        let (kind, name) =
            (text(&object["kind"]).to_owned(), format!("bad-{}", self.refusals.get()));
        object["metadata"]["name"] = json!(name);
        self.world.apply(object).await;
        let is_refused = async || {
            let said = if kind == "Deployment" {
                format!("{:?}", self.world.events(&kind, &name).await)
            } else {
                self.world.get(&kind, &name).await.unwrap()["status"]["conditions"].to_string()
            };
            if said.contains(words) { Ok(()) } else { Err(said) }
        };
        self.world.until(&format!("{kind} {name} says {words:?}"), is_refused).await;
        assert_served(&self.world, &name).await;
        assert_eq!(self.bowline.exit_status(), None);
    }
}

fn numbered<T>(count: usize, item: impl Fn(usize) -> T) -> Vec<T> {
    (0..count).map(item).collect()
}

fn map(count: usize, value: &str) -> Value {
    (0..count).map(|number| (format!("k{number}"), value)).collect()
}

fn nest(open: &str, core: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), core, &close.repeat(depth)].concat()
}

/// ConfigMaps named `PREFIX-N` with the labels `set=PREFIX` and `even`.
async fn config_maps(world: &World, prefix: &str, count: usize, data: Value) {
    let create = async |number| {
        let labels = json!({"set": prefix, "even": (number % 2 == 0).to_string()});
        let metadata = json!({"name": format!("{prefix}-{number}"), "labels": labels});
        world.apply(json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data})).await;
    };
    stream::iter(0..count).for_each_concurrent(8, create).await;
}

#[tokio::test]
async fn templates() {
    let world = world().await;
    world.secret("big").key("big", "a".repeat(1_000_000)).create().await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge")).await;
    let rendering = |templates: Value| {
        let target = json!({"template": templates, "templateOnly": true});
        own_kind("SecretMerge", "", json!({"sources": [{"name": "big"}], "target": target}))
    };
    let certificate = format!("{:?}", bowline_testkit::TestCa::new().cert_pem());

    for (template, words) in [
        ("a".repeat((1 << 20) + 1), "template is larger than 1 MiB"),
        ("{{1}}".repeat(20_000), "50000 tokens"),
        ("{{ $x := 1 }}".repeat(257), "256 variables"),
        (nest("{{if 1}}", "", "{{end}}", 5000), "more than 50 deep"),
        (r#"{{define "t"}}{{template "t"}}{{end}}{{template "t"}}"#.into(), "more than 100 deep"),
        ("{{ range 999 }}{{ $.big }}{{ end }}".into(), "output is larger than 1 MiB"),
        ("{{ range 1000000000 }}{{ end }}".into(), "250000 steps"),
        ("{{ range 999 }}{{ $_ := print $.big }}{{ end }}".into(), "32 MiB of data"),
        ("{{ repeat 999 .big }}".into(), "larger than 4 MiB"),
        ("{{ $x := 1 }}{{ range 999 }}{{ $x = list $x }}{{ end }}".into(), "more than 32 deep"),
        (r#"{{ repeat 9999 "- " | fromYaml }}"#.into(), "deep"),
        (r#"{{ repeat 99999 "- a\n" | fromYaml }}"#.into(), "large"),
        (r#"{{ printf "%999999999d" 1 }}"#.into(), "width or precision"),
        (
            format!(r#"{{{{ repeat 101 {certificate} | filterCertChain "root" }}}}"#),
            "100 certificates",
        ),
    ] {
        capped.refuses(rendering(json!({"out": template})), words).await;
    }
    capped.refuses(rendering(map(100, "{{ .big }}")), "more than 1 MiB").await;
}

#[tokio::test]
async fn merges_and_roll_outs() {
    let world = world().await;
    config_maps(&world, "many", 2001, json!({})).await;
    config_maps(&world, "wide", 2, map(15_000, "")).await;
    config_maps(&world, "big", 68, json!({"small": "a", "big": "a".repeat(1_000_000)})).await;
    let launch = Bowline::launch(&world, "merge,rollout").args(["--reloader-annotations"]);
    let capped = Capped::start(&world, launch).await;

    let source = |set: &str, keys: Value| json!({"kind": "ConfigMap", "selector": {"matchLabels": {"set": set}}, "keys": keys});
    let apart = |number| json!({"*": format!("{number}-{{name}}-{{key}}")});
    let half = json!({"set": "many", "even": "true"});
    let half = json!({"kind": "ConfigMap", "selector": {"matchLabels": half}});
    for (sources, words) in [
        (vec![half.clone(); 2], "more than 2000 sources"),
        (vec![half; 2000], "TooLarge"),
        (vec![source("many", json!({}))], "matches more than 2000 objects"),
        (vec![source("wide", apart(0))], "more than 20000 values"),
        (numbered(2000, |number| source("wide", apart(number))), "TooLarge"),
        (vec![source("big", json!({"small": "small"}))], "more than 64 MiB together"),
    ] {
        capped.refuses(own_kind("SecretMerge", "", json!({"sources": sources})), words).await;
    }

    for (list, words) in [
        ("many-.*".to_owned(), "more than 200 Secrets and ConfigMaps"),
        ("(a{999}){99},".repeat(150), "too complex"),
        ("()".repeat(11), "too complex"),
        ("a{400},".repeat(30_000), "only its first 200 entries"),
    ] {
        let labels = json!({"app": "idle"});
        let pod = json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "app", "image": "app"}]}});
        let spec = json!({"replicas": 0, "selector": {"matchLabels": labels}, "template": pod});
        let mut workload = manifest("apps/v1", "Deployment", "", spec);
        workload["metadata"]["annotations"] =
            json!({"configmap.reloader.stakater.com/reload": list});
        capped.refuses(workload, words).await;
    }
}

#[tokio::test]
async fn external_secrets() {
    let (world, vault) = (world().await, Vault::shared().await.unwrap());
    let mount = world.name();
    vault.mount_kv(mount, 1).await;
    let put = async |(path, data): (String, Value)| {
        vault.call("POST", &format!("{mount}/{path}"), data).await;
    };
    let deep: Value = serde_json::from_str(&nest(r#"{"a":"#, "1", "}", 70)).unwrap();
    let secrets = [
        vec![
            ("plain".into(), map(1, "a")),
            ("wide".into(), map(5000, "")),
            ("nested".into(), deep),
        ],
        vec![("huge".into(), map(5, &"a".repeat(1_000_000)))],
        vec![(format!("deep/{}a", "a/".repeat(11)), map(1, "a"))],
        numbered(201, |number| (format!("folders/{number}/a"), map(1, "a"))),
        numbered(501, |number| (format!("many/{number}"), map(1, "a"))),
        numbered(18, |number| (format!("big/{number}"), map(1, &"a".repeat(1_000_000)))),
    ];
    stream::iter(secrets.concat()).for_each_concurrent(4, put).await;
    world.secret("token").key("token", vault.root_token()).create().await;
    world.config_map("forms").key("form", "a".repeat(1_000_000)).create().await;
    let auth = json!({"tokenSecretRef": {"name": "token", "key": "token"}});
    let provider = json!({"server": vault.url(), "path": mount, "version": "v1", "auth": auth});
    let store = json!({"controller": "bowline", "provider": {"vault": provider}});
    world.apply(manifest("external-secrets.io/v1", "SecretStore", "vault", store)).await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge,vault")).await;

    let extract = |key: &str| json!({"extract": {"key": key}});
    let find = |path: &str| vec![json!({"find": {"path": path}})];
    let rewrite = |key: &str, source: &str, target: &str| {
        let regexp = json!({"source": source, "target": target});
        vec![json!({"extract": {"key": key}, "rewrite": [{"regexp": regexp}]})]
    };
    let external = |entries: Vec<Value>, template: Value| {
        let mut spec = json!({"secretStoreRef": {"name": "vault"}, "dataFrom": entries});
        spec["target"] = json!({"template": template});
        manifest("external-secrets.io/v1", "ExternalSecret", "", spec)
    };
    for (entries, words) in [
        (numbered(1001, |number| extract(&number.to_string())), "more than 1000 entries"),
        (vec![extract(&"a".repeat(2001))], "2,000 bytes"),
        (vec![extract("huge")], "4 MiB"),
        (vec![extract("nested")], "more than 64 deep"),
        (find("deep"), "more than 10 deep"),
        (find("folders"), "more than 200 folders"),
        (find("many"), "more than 500 secrets"),
        (find("big"), "more than 16 MiB"),
        (rewrite("plain", "(a{999}){999}", ""), "size limit"),
        (rewrite("plain", &"()".repeat(500), ""), "more than 20 groups"),
        (rewrite("plain", "", &"a".repeat(1000)), "longer than 1024 bytes"),
        (rewrite("wide", "^", &"a".repeat(1000)), "keys are more than 4 MiB"),
    ] {
        capped.refuses(external(entries, json!({})), words).await;
    }
    let forms = json!({"name": "forms", "items": numbered(999, |_| json!({"key": "form"}))});
    for (template, words) in [
        (json!({"templateFrom": [{"configMap": forms}]}), "more than 1 MiB of templates"),
        (json!({"data": map(999, r#"{{ repeat 999999 "a" }}"#)}), "more than a Secret can hold"),
    ] {
        capped.refuses(external(vec![extract("plain")], template), words).await;
    }
}

#[tokio::test]
async fn aiven_objects() {
    let world = world().await;
    let aiven = start_aiven(&world).await;
    aiven.add_service("shop", "events", "kafka");
    aiven.add_service("shop", "facts", "clickhouse");
    let launch = Bowline::launch(&world, "merge,aiven").env("AIVEN_WEB_URL", aiven.url());
    let capped = Capped::start(&world, launch).await;

    for (count, database, words) in [
        (1000, "shop".to_owned(), "more than 2000 rights"),
        (12, "a".repeat(999_999), "1000 bytes"),
    ] {
        let mut grant = aiven_kind("ClickhouseGrant", "");
        grant["spec"]["serviceName"] = json!("facts");
        grant["spec"]["privilegeGrants"] = json!([{
            "grantees": numbered(count, |number| json!({"user": number.to_string()})),
            "privileges": numbered(count, |_| "SELECT"),
            "columns": numbered(count, |number| number.to_string()),
            "database": database,
            "table": "orders",
        }]);
        capped.refuses(grant, words).await;
    }

    let mut reads = String::new();
    for number in 0..51 {
        world.secret(&format!("s{number}")).key("a", "a").create().await;
        reads += &format!(r#"{{{{ fromSecret "s{number}" "a" }}}}"#);
    }
    for (options, words) in [
        (map(999, r#"{{ repeat 999999 "a" }}"#), "more than 4 MiB"),
        (map(1, &reads), "more than 50 Secrets"),
    ] {
        let mut connector = aiven_kind("KafkaConnector", "");
        connector["spec"]["serviceName"] = json!("events");
        connector["spec"]["connectorClass"] = json!("io.example.Sink");
        connector["spec"]["userConfig"] = options;
        capped.refuses(connector, words).await;
    }
}
