//! Whom a change wakes, and what reading costs.

use bowline_runtime::{
    Controller, Cx, Data, Module, Operator, Result, Secret, Selector, Settings, Target,
};
use bowline_testkit::World;
use futures::{StreamExt, stream};
use kube::ResourceExt;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};

use crate::rig::{self, Config, Journal, Probe, ProbeStatus, Rig, object, probe, saw, until_saw};

const DEPENDANTS: usize = 200;

/// Two hops, and no mapper or index.
async fn follow_chain(cx: &Cx, probe: &Probe) -> Result<ProbeStatus> {
    let read = async {
        let config: Config = cx.require(probe, &probe.spec.text).await?;
        cx.require(&config, &config.spec.secret).await
    };
    let secret = read.await.inspect_err(|halt| {
        if !halt.is_deferred() {
            Journal::write(cx, halt.to_string());
        }
    })?;
    Journal::ran(cx, probe);
    Ok(saw(secret.text("k")?))
}

async fn until_all_saw(world: &World, text: &str) {
    let count = async || {
        world.list("Probe").await.iter().filter(|probe| probe["status"]["saw"] == text).count()
    };
    world.until("every dependant has seen it", async || count().await == DEPENDANTS).await;
}

fn secret(name: &str, value: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": {"k": value}})
}

#[tokio::test]
async fn the_far_end_of_a_chain_wakes_its_dependants_and_nobody_else() {
    let world = rig::world().await;
    let dependants: Vec<String> = (0..DEPENDANTS).map(|n| format!("db-{n:03}")).collect();
    let mut objects: Vec<Value> =
        dependants.iter().map(|name| object("Probe", name, json!({"text": "shared"}))).collect();
    for name in ["shared", "other"] {
        objects.extend([
            object("Config", name, json!({"secret": {"name": name}})),
            secret(name, name),
        ]);
    }
    objects.push(object("Probe", "bystander", json!({"text": "other"})));
    objects.shuffle(&mut StdRng::seed_from_u64(2));
    let first = Rig::start(&world, Controller::new(follow_chain));
    stream::iter(objects)
        .for_each_concurrent(8, async |object| _ = world.apply(object).await)
        .await;
    until_all_saw(&world, "shared").await;
    until_saw(&world, "bystander", "other").await;
    first.settled().await;
    drop(first);

    // After a restart the dependants are known long before what they refer to.
    let slow_lists = |_: &mut _, api: &bowline_testkit::ApiProxy| {
        ["configs", "secrets"]
            .map(|resource| api.hold_reply(move |request| request.is("list", resource)))
    };
    let (rig, lists) = Rig::start_with(&world, Controller::new(follow_chain), slow_lists);
    for list in lists {
        list.reached().await;
        rig.until_gauge("workqueue_depth", 0).await;
        list.release();
    }
    rig.settled().await;
    let entries = rig.journal.take();
    assert!(
        entries.len() > DEPENDANTS && entries.iter().all(|entry| !entry.contains("Missing")),
        "{entries:?}"
    );
    assert_eq!(rig.api.writes_since(Default::default()).len(), 0);

    world.apply(secret("shared", "changed")).await;

    until_all_saw(&world, "changed").await;
    rig.settled().await;
    let mut woken = rig.journal.take();
    woken.sort();
    assert_eq!(woken, dependants);
    assert_eq!(
        rig.count("get", "secrets"),
        3,
        "each version of a body is fetched once for all its readers"
    );
    assert_eq!([rig.count("watch", "secrets"), rig.count("watch", "configs")], [1, 1]);
    let sources = &world.get("Probe", "db-000").await.unwrap()["status"]["sources"];
    assert_eq!(sources[1]["via"], format!("Config {}/shared", world.name()));
}

#[tokio::test]
async fn only_bodies_that_are_read_are_fetched_and_only_while_they_are_read() {
    let world = rig::world().await;
    for name in ["wanted", "unrelated-1", "unrelated-2"] {
        world.apply(secret(name, name)).await;
    }
    world.apply(object("Config", "c", json!({"secret": {"name": "wanted"}}))).await;
    probe(&world, "p", "c").await;
    let rig = Rig::start(&world, Controller::new(follow_chain));
    until_saw(&world, "p", "wanted").await;
    assert_eq!([rig.gauge("bowline_indexed_objects"), rig.gauge("bowline_cached_bodies")], [5, 3]);
    assert_eq!(rig.count("get", "secrets"), 1);

    world.delete("Probe", "p").await;

    rig.until_gauge("bowline_edges", 0).await;
    assert_eq!(rig.gauge("bowline_cached_bodies"), 1, "the Config alone");
}

#[tokio::test]
async fn a_reader_sees_its_own_writes_and_deletes_before_the_watch_brings_them() {
    async fn publish_and_look(cx: &Cx, probe: &Probe) -> Result<ProbeStatus> {
        let name = &probe.spec.text;
        cx.publish(&Target::named(name), Data::from_iter([("k", name.as_str())])).await?;
        let all: Vec<Secret> = cx.list(probe, &Selector::default()).await?;
        Ok(saw(all.iter().map(Secret::name_any).collect::<Vec<_>>().join(",")))
    }
    let world = rig::world().await;
    let rig = Rig::start(&world, Controller::new(publish_and_look).owns::<Secret>());
    rig.settled().await;
    let lag = rig.api.stall(|request| request.is("watch", "secrets"));

    probe(&world, "p", "first").await;
    until_saw(&world, "p", "first").await;
    probe(&world, "p", "second").await;
    world.until_gone("Secret", "first").await;
    until_saw(&world, "p", "second").await;

    lag.end();
    world.secret("last").create().await;
    until_saw(&world, "p", "last,second").await;
    assert_eq!(
        [
            rig.count("create", "secrets"),
            rig.count("delete", "secrets"),
            rig.count("get", "secrets")
        ],
        [2, 1, 1]
    );
}

#[tokio::test]
async fn a_new_object_goes_ahead_of_those_that_a_restart_rechecks() {
    async fn read_own_secret(cx: &Cx, probe: &Probe) -> Result<()> {
        Journal::ran(cx, probe);
        cx.get::<Secret>(probe, "s").await.map(drop)
    }
    let world = rig::world().await;
    world.secret("s").create().await;
    let first = Rig::start(&world, Controller::new(read_own_secret));
    stream::iter(0..40)
        .for_each_concurrent(8, async |n| probe(&world, &format!("old-{n}"), "").await)
        .await;
    first.until_gauge("bowline_objects", 40).await;
    first.settled().await;
    drop(first);
    let hold_fetch = |_: &mut _, api: &bowline_testkit::ApiProxy| {
        api.hold_reply(|request| request.is("get", "secrets"))
    };
    let (rig, fetch) = Rig::start_with(&world, Controller::new(read_own_secret), hold_fetch);
    fetch.reached().await;
    // All 16 workers now wait for that one fetch.
    rig.until_gauge("workqueue_depth", 24).await;

    probe(&world, "new", "").await;
    rig.until_gauge("workqueue_depth", 25).await;
    rig.journal.take();
    fetch.release();

    rig.settled().await;
    let order = rig.journal.take();
    assert!(order[..2].contains(&"new".to_owned()), "{order:?}");
}

#[tokio::test]
async fn a_digest_depends_on_a_key_that_is_stored_once() {
    async fn digest(cx: &Cx, _: &Probe) -> Result<ProbeStatus> {
        Ok(saw(format!("{} {}", cx.cluster_id().await?, cx.digester().await?.digest(["hunter2"]))))
    }
    let mut seen = Vec::new();
    let (one, other) = (rig::world().await, rig::world().await);
    for (world, name) in [(&one, "first"), (&one, "restarted"), (&other, "elsewhere")] {
        let _rig = Rig::start(world, Controller::new(digest));
        probe(world, name, "").await;
        let status = world.until_ready("Probe", name).await["status"].clone();
        seen.push(
            status["saw"].as_str().unwrap().split(' ').map(str::to_owned).collect::<Vec<_>>(),
        );
    }

    assert_eq!(seen[0], seen[1]);
    assert!(seen[0][0] != seen[2][0] && seen[0][1] != seen[2][1], "{seen:?}");
}

#[tokio::test]
async fn mistakes_in_the_declarations_say_what_to_write() {
    async fn read_undeclared(cx: &Cx, probe: &Probe) -> Result<()> {
        cx.get::<k8s_openapi::api::core::v1::ConfigMap>(probe, "any").await.map(drop)
    }
    let world = rig::world().await;
    let rig = Rig::start(&world, Controller::new(read_undeclared));
    probe(&world, "p", "").await;
    let message = world.until_reason("Probe", "p", "InternalError").await;
    assert!(message.contains(".reads::<ConfigMap>()"), "{message}");

    let twice = [(); 2].map(|()| Module::new().controller(Controller::new(read_undeclared)));
    let refused = Operator::new(rig.api.config(), Settings::default(), twice).err().unwrap();
    assert!(refused.to_string().starts_with("two controllers reconcile probes."), "{refused}");
}
