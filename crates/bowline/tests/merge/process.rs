//! Starting and stopping, and what is said when it cannot start.

use bowline_testkit::{Program, free_port, scratch_dir};

use crate::{Bowline, start, support};

const OFF: [&str; 4] = ["--metrics-bind-address", "0", "--health-probe-bind-address", "0"];

fn kubeconfig(server: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Config, current-context: c, contexts: [{{name: c, context: {{cluster: c, user: u}}}}], \
         clusters: [{{name: c, cluster: {{server: '{server}'}}}}], users: [{{name: u, user: {{token: MARKED}}}}]}}"
    )
}

#[tokio::test]
async fn a_start_that_cannot_work_gives_one_line_with_the_fix() {
    let home = scratch_dir();
    let file = |name: &str, text: &str| {
        let path = home.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let nobody = kubeconfig(&format!("http://127.0.0.1:{}", free_port()));
    let (unreachable, broken) =
        (file("unreachable", &nobody), file("broken", &nobody.replace("MARKED}}", "MARKED")));
    for (args, fix) in [
        (&[][..], "set KUBECONFIG or pass --kubeconfig"),
        (&["--kubeconfig", "absent.yaml"], "correct KUBECONFIG or --kubeconfig"),
        (&["--kubeconfig", &broken], "kubectl config view"),
        (&["--kubeconfig", &unreachable, "--context", "prod"], "kubectl config get-contexts"),
        (
            &["--kubeconfig", &unreachable],
            "cannot reach the Kubernetes API server at http://127.0.0.1",
        ),
    ] {
        let run = Program::new(support::binary()).env("HOME", home.path()).args([
            "run",
            "--modules",
            "merge",
        ]);
        let output = run.args(OFF).args(args).output().await;
        assert_eq!(
            (output.status.code(), output.stderr.lines().count()),
            (Some(1), 1),
            "{output:?}"
        );
        assert!(
            output.stderr.contains(fix) && !output.stderr.contains("MARKED"),
            "{}",
            output.stderr
        );
    }
}

#[tokio::test]
async fn a_wrong_flag_says_what_to_write() {
    for (name, value, fix) in [
        ("BOWLINE_MODULES", "merge,valut", "choose from merge"),
        ("BOWLINE_NAMESPACES", "shop,My Team", "lower-case letters"),
        ("BOWLINE_POLL_INTERVAL", "1 day", "such as 30s, 5m, 12h or 90d"),
        ("BOWLINE_POLL_INTERVAL", "10ms", "1s or more"),
        ("BOWLINE_METRICS_BIND_ADDRESS", "8080", ":PORT"),
        ("BOWLINE_LEADER_ELECT", "maybe", "true, yes or 1"),
    ] {
        let output = Program::new(support::binary())
            .args(["run", "--kubeconfig", "absent.yaml"])
            .env(name, value)
            .output()
            .await;
        assert!(output.status.code() == Some(1) && output.stderr.contains(fix), "{output:?}");
    }
}

#[tokio::test]
async fn a_missing_crd_is_one_line_and_the_operator_waits_for_it() {
    let plane = bowline_testkit::ControlPlane::start().await.unwrap();
    let world = bowline_testkit::World::on(&plane).await;
    let bowline = Bowline::launch(&world, "merge")
        .cluster_wide()
        .args(["--log-level", "info", "--log-format", "json"])
        .start()
        .await;
    let line: serde_json::Value =
        serde_json::from_str(&bowline.until_log("is not installed").await).unwrap();
    assert!(line["message"].as_str().unwrap().contains("--install-crds"), "{line}");
    let retries = || {
        bowline.api().requests().iter().filter(|request| request.is("list", "secretmerges")).count()
    };
    world.until("it has tried again", async || retries() > 3).await;
    // The other says that the chart's rights allow no Lease without an election.
    assert_eq!(bowline.log().lines().filter(|line| !line.contains("--leader-elect")).count(), 1);
    assert_eq!(bowline.get("/readyz").await.0, 503);

    world.apply(support::cli(&world, &["crds", "--modules", "merge"]).await.stdout).await;
    world.apply(support::example("secret-merge.yaml")).await;

    world.until_ready(crate::KIND, "shop-env").await;
    assert_eq!(bowline.get("/readyz").await.0, 200);
}

#[tokio::test]
async fn sigterm_stops_it_cleanly_even_while_a_request_hangs() {
    let (world, bowline) = start().await;
    let write = bowline.api().hold_request(|request| request.is("create", "secrets"));
    world.apply(support::example("secret-merge.yaml")).await;
    write.reached().await;

    assert!(bowline.terminate().await.success());
    assert!(bowline.log().ends_with("stopped\n"));
}
