//! `bowline plan -f`, and the flags that a plan takes from the installation.

use bowline_testkit::ApiProxy;

use crate::{rights::reader_of, rotate::claim, *};

/// The exit code, and all that it printed. It must write nothing.
async fn plan(world: &World, flags: &[&str], input: &str) -> (i32, String) {
    let proxy = ApiProxy::start(world);
    let program = world.program(support::binary()).env("KUBECONFIG", proxy.kubeconfig());
    let output = program.args(["plan", "-n", world.name()]).args(flags).stdin(input).output().await;
    assert!(proxy.writes_since(Default::default()).is_empty());
    let printed = (output.stderr + &output.stdout).replace(&world.name()[..9], "shop-prod");
    assert!(!printed.contains(VALUE), "{printed}");
    (output.status.code().unwrap(), printed)
}

async fn applying(world: &World, manifests: &str) -> (i32, String) {
    plan(world, &["-f", "-"], manifests).await
}

fn secret(name: &str, rest: &str) -> String {
    format!("---\napiVersion: v1\nkind: Secret\nmetadata: {{name: {name}}}\n{rest}\n")
}

fn merging(name: &str, sources: &str) -> String {
    format!(
        "---\napiVersion: bowline.dev/v1alpha1\nkind: SecretMerge\nmetadata: {{name: {name}}}\nspec: {{sources: [{sources}]}}\n"
    )
}

#[tokio::test]
async fn a_change_is_followed_through_the_files_and_the_cluster_to_the_restart() {
    let Shop { world, vault, bowline, .. } = &Shop::open().await;
    merge(world, "unrelated", json!([{"name": "absent"}])).await;
    world.until_reason("SecretMerge", "unrelated", "SourceMissing").await;
    bowline.settled().await;
    let same = merging("app", &format!("{{name: token, namespace: {}}}", vault.name()));
    let (code, printed) = applying(world, &same).await;
    assert_eq!(code, 0, "{printed}");

    let files = merging("app", "{name: middle}")
        + &secret("other", "").replace("Secret", "Service")
        + &merging("middle", "{name: base}")
        + &secret("base", &format!("stringData: {{user: {VALUE}}}"));
    let files = format!("\u{feff}{}", files.replace('\n', "\r\n"));
    let (code, printed) = applying(world, &files).await;

    assert_eq!(code, 2, "{printed}");
    assert_has(&printed, "Secret shop-prod/base create it add keys: user");
    assert_has(
        &printed,
        "SecretMerge shop-prod/app change in spec: sources update Secret shop-prod/app",
    );
    assert_has(&printed, "added: user; removed: token");
    assert_has(
        &printed,
        "Deployment shop-prod/web patch Deployment shop-prod/web: restart it for Secret/app",
    );
    assert!(!printed.contains("unrelated"), "{printed}");
    assert!(world.get_secret("base").await.is_none());

    let reader = reader_of(world, &["secrets", "secretmerges", "configmaps"]).await;
    let (code, printed) = plan(&reader, &["-f", "-", "--modules", "merge"], &files).await;
    assert_eq!(code, 2, "{printed}");
    assert_has(&printed, "added: user; removed: token");
    assert_has(&printed, "the API server has not checked it, since you may not write it");
}

#[tokio::test]
async fn a_dropped_key_is_removed_and_a_folder_is_read() {
    let Shop { world, bowline: _bowline, .. } = &Shop::open().await;
    let folder = bowline_testkit::scratch_dir();
    let (file, path) = (folder.path().join("a.yml"), folder.path().to_str().unwrap());
    std::fs::write(folder.path().join("README.md"), "not a manifest").unwrap();
    std::fs::write(&file, secret("base", "data: {a: QQ==, b: QQ==}")).unwrap();
    world.kubectl(["apply", "-f", path]).await;
    world.secret("base").key("theirs", "1").update().await;
    assert_eq!(plan(world, &["-f", path], "").await.0, 0);

    std::fs::write(&file, secret("base", "data: {a: Qg==}")).unwrap();

    assert_has(
        &plan(world, &["-f", path], "").await.1,
        "change keys: a remove keys: b Objects: 1.",
    );
}

#[tokio::test]
async fn a_workload_is_merged_as_kubectl_does_it() {
    let world = support::world(MODULES).await;
    let manifest = |api_version: &str, kind: &str, spec: Value| {
        let metadata = json!({"name": "web", "annotations": null});
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec})
            .to_string()
    };
    let template = |image: &str, names: &[&str]| {
        let env = Vec::from_iter(names.iter().map(|name| json!({"name": name, "value": VALUE})));
        json!({"metadata": {"labels": {"a": "b"}}, "spec": {"containers": [{"name": "app", "image": image, "env": env}]}})
    };
    let deployment = |names: &[&str], strategy: Value| {
        let spec = json!({"selector": {"matchLabels": {"a": "b"}}, "template": template("app", names), "strategy": strategy});
        manifest("apps/v1", "Deployment", spec)
    };
    let job = |image| {
        let mut template = template(image, &["A"]);
        template["spec"]["restartPolicy"] = "Never".into();
        manifest("batch/v1", "Job", json!({"template": template}))
    };
    let pod = manifest("v1", "Pod", template("app", &["A"])["spec"].take());
    let file = bowline_testkit::scratch_dir();
    let (file, same) =
        (file.path().join("all.json"), deployment(&["A", "B"], json!({})) + &job("app") + &pod);
    std::fs::write(&file, &same).unwrap();
    world.kubectl(["apply", "-f", file.to_str().unwrap()]).await;
    world.kubectl(["set", "env", "deployment/web", "THEIRS=1"]).await;

    for (files, expected, said) in [
        (same, 0, "Changes: 0"),
        (deployment(&["A"], json!({})), 2, "restart its Pods"),
        (
            deployment(&["A", "B"], json!({"type": "Recreate"})),
            2,
            "change in spec: strategy Objects",
        ),
        (job("next"), 1, "field is immutable"),
    ] {
        let (code, printed) = plan(&world, &["-f", "-", "--modules=merge"], &files).await;
        assert_eq!(code, expected, "{printed}");
        assert_has(&printed, said);
    }
}

#[tokio::test]
async fn what_would_be_refused_is_an_error_that_quotes_no_value() {
    let Shop { world, bowline: _bowline, .. } = &Shop::open().await;
    world.secret("old").key("a", "1").create().await;
    for (manifest, said) in [
        (merging("app", "{nmae: a}"), "unknown field \"spec.sources[0].nmae\""),
        (merging("new", "{name: 5}"), "spec.sources[0].name"),
        (secret("new", &format!("data: {{key: {VALUE}}}")), "data.key is not base64"),
        (secret("new", "stringData: {port: 5432}"), "stringData.port is not text"),
        (secret("old", &format!("stringData: {{a: {VALUE}}}\nimmutable: maybe")), "Refused"),
        (secret("old", &format!("stringData: {{a: {VALUE}}}\ntyp: x")), "Refused"),
        (
            secret("new", &format!("stringData: {{a: \"{VALUE}}}")),
            "standard input: it is not valid YAML",
        ),
        (merging("app", "").replace("v1alpha1", "v9"), "write bowline.dev/v1alpha1"),
        (secret("new", "").replace("Secret", "SECRET"), "the cluster has no such kind"),
        (String::new(), "the files hold no object"),
    ] {
        let (code, printed) = applying(world, &manifest).await;
        assert_eq!(code, 1, "{printed}");
        assert_has(&printed, said);
    }
}

#[tokio::test]
async fn a_login_that_would_be_made_or_destroyed_is_shown_and_left_alone() {
    let (world, _bowline, postgres) = claim().await;
    let edit = json!({"spec": {"users": [{"name": "report", "access": "ReadOnly"}]}});
    world.patch("DatabaseClaim", "orders", edit).await;
    world.until_secret("orders-report", |_| true).await;
    let mut claim = world.until_ready("DatabaseClaim", "orders").await;
    claim["spec"]["users"] = json!([]);
    let report = world.get_secret("orders-report").await.unwrap();

    let (code, printed) = applying(&world, &claim.to_string()).await;

    assert_eq!(code, 2, "{printed}");
    assert_has(&printed, "drop");
    let login = bowline_testkit::Login::new(report.text("username"), report.text("password"));
    postgres.try_sql(&login, report.text("database"), "SELECT 1").await.unwrap();
}

#[tokio::test]
async fn a_new_claim_is_a_change_and_no_loss() {
    let (world, _bowline, _postgres) = claim().await;
    let new = "{apiVersion: bowline.dev/v1alpha1, kind: DatabaseClaim, metadata: {name: new}, spec: {serverRef: {name: main}}}";

    let (code, printed) = applying(&world, new).await;

    assert_eq!(code, 2, "{printed}");
    assert_has(&printed, "create database");
    assert!(!printed.contains("not ready"), "{printed}");
}

#[tokio::test]
async fn a_caller_with_one_of_the_installations_namespaces_gets_a_plan_for_that() {
    let Shop { world, bowline: _bowline, .. } = &Shop::open().await;
    let reader = reader_of(world, &["secrets", "secretmerges", "configmaps", "leases"]).await;
    let files = secret("base", "stringData: {a: b}") + &merging("new", "{name: base}");

    let (code, printed) = plan(&reader, &["-f", "-", "--modules", "merge"], &files).await;

    assert_eq!(code, 2, "{printed}");
    assert_has(&printed, "With the flags of the installation");
    assert_has(&printed, "create Secret shop-prod/new with keys a");
    assert_has(&printed, "Only namespace shop-prod is looked at");
}

#[tokio::test]
async fn a_plan_takes_the_installations_flags_unless_they_are_given() {
    let world = support::world("rollout,aiven").await;
    let flags = ["--auto-reload-all", "--rollout-debounce=1d", "--aiven-url=http://127.0.0.1:1"];
    let bowline = Bowline::launch(&world, "rollout,aiven").elected().args(flags).start().await;
    bowline.until_log("leading as").await;

    let (code, printed) = plan(&world, &[], "").await;
    assert_eq!(code, 1);
    assert_has(&printed, "has --aiven-url or AIVEN_WEB_URL, and an address is never taken");

    let (code, printed) = plan(&world, &[flags[2], "--poll-interval=9s"], "").await;
    assert_eq!(code, 0, "{printed}");
    assert_has(&printed, "--modules=rollout,aiven --own-namespace=shop-prod --kubelet-lag=2s");
    assert_has(&printed, "--rollout-debounce=1d --auto-reload-all");
    assert!(!printed.contains("--poll-interval"), "{printed}");
}
