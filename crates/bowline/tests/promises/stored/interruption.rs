//! Brings work of every kind to a point where it is stored but not done, and kills Bowline there.

use aiven_simulator::{Fault, Simulator};
use base64::prelude::{BASE64_STANDARD, Engine};
use bowline_testkit::{ApiRequest, Hold, TcpProxy, World};
use serde_json::{Value, json};

use super::{
    after_upgrade::{CLAIM, claim},
    capture::{apply, database_server, scene},
    databases::ENGINES,
    stage::{INTERRUPTED, Stage},
};
use crate::support::Bowline;

/// Pulps and their volumes' access modes, on which a Job's template and so its name depend.
pub(super) const MIGRATING: [(&str, &str); 2] =
    [("migrating", "ReadWriteMany"), ("one-node", "ReadWriteOnce")];

/// `proxies` lead to the [`ENGINES`].
pub(super) async fn interrupt(stage: &Stage, bowline: &Bowline, proxies: &[TcpProxy; 2]) {
    let world = stage.namespace(INTERRUPTED);
    for (name, mode) in MIGRATING {
        let pulp = scene("pulp-small.yaml").replace("TITLE", name);
        world.apply(pulp.replace("ReadWriteMany", mode)).await;
    }
    let is_running = |pod: &&Value| pod["status"]["phase"] == "Running";
    let all_run =
        async || world.list("Pod").await.iter().filter(is_running).count() == MIGRATING.len();
    world.until("the migrations run", all_run).await;
    aiven(world, &stage.aiven).await;
    for (engine, proxy) in ENGINES.into_iter().zip(proxies) {
        database_server(stage, world, engine, proxy.port(), "Disable").await;
    }

    // Held calls time out, so these come last.
    let _creations = creations(world, proxies).await;
    let _rotations = rotations(world, bowline).await;
    bowline.kill();
}

/// Aiven takes no more writes, so each object gets as far as storing what it is about to do.
async fn aiven(world: &World, aiven: &Simulator) {
    world.secret("aiven-token").key("token", Simulator::TOKEN).create().await;
    apply(world, &scene("aiven-interrupted.yaml")).await;
    let mark = aiven.mark();
    aiven.inject(Fault::status(500).writes());

    world.apply(scene("aiven-unmade.yaml")).await;
    world.annotate("ServiceUserRotation", "billing", "bowline.dev/rotate", "1").await;
    world.patch("KafkaACL", "edited", json!({"spec": {"permission": "write"}})).await;
    let grant =
        json!({"grantees": [{"role": "auditor"}], "privileges": ["SELECT"], "database": "sales"});
    world.patch("ClickhouseGrant", "edited", json!({"spec": {"privilegeGrants": [grant]}})).await;
    world.delete("KafkaTopic", "leaving").await;

    for operation in [
        "ServiceClickHouseUserCreate",
        "ServiceUserCredentialsModify",
        "ServiceKafkaAclAdd",
        "ServiceClickHouseQuery",
        "ServiceKafkaTopicDelete",
    ] {
        let was_tried =
            async || aiven.writes_since(mark).iter().any(|it| it.operation == operation);
        world.until(operation, was_tried).await;
    }
}

/// Leaves the mark `pending`: on PostgreSQL without its database, and on MySQL with it.
async fn creations(world: &World, [postgres, mysql]: &[TcpProxy; 2]) -> [Hold; 2] {
    let holds = [postgres.hold_request("CREATE DATABASE"), mysql.hold_reply("CREATE DATABASE")];
    for (engine, hold) in ENGINES.into_iter().zip(&holds) {
        let mut claim = claim(engine, "pending");
        claim["spec"]["serverRef"]["namespace"] = INTERRUPTED.into();
        world.apply(claim).await;
        hold.reached().await;
    }
    holds
}

/// Leaves claims that have stored a phase, and have done none of its work.
async fn rotations(world: &World, bowline: &Bowline) -> Vec<Hold<ApiRequest>> {
    let mut holds = Vec::new();
    for engine in ENGINES {
        for phase in ["Preparing", "Retiring"] {
            let name = format!("{engine}-{}", phase.to_lowercase());
            let state = format!("{name}-databaseclaim-state");
            let hold = bowline.api().hold_reply(move |request: &ApiRequest| {
                let record = request.body()["data"]["rotation"]
                    .as_str()
                    .map(|it| BASE64_STANDARD.decode(it));
                let record = record.and_then(Result::ok).unwrap_or_default();
                request.name == state && String::from_utf8_lossy(&record).contains(phase)
            });
            world.annotate(CLAIM, &name, "bowline.dev/rotate", "1").await;
            hold.reached().await;
            holds.push(hold);
        }
    }
    holds
}
