//! What earlier releases stored, taken up by today's binary: whole installations in the frozen
//! folders `data/format-*`, and what single changes have added in `data/changes`.
//!
//! `BOWLINE_TEST_CAPTURE=format-N` first fills that folder, which must be new, from today's binary.
//!
//! A folder has objects of every kind, one CRD, dumps of PostgreSQL and MySQL, the calls made to
//! Aiven's simulator, and a plan's cache. Its passwords and keys belong to no real system.
//!
//! The test puts the objects into etcd, so that they keep their UIDs and generations. It maps ports,
//! times, and the values that the simulator makes up. Today's CRDs must serve every stored field, and
//! today's binary must take up each state:
//!
//! | Stored | Today's binary |
//! |---|---|
//! | Objects at rest, among them an inherited Pulp, an Aiven takeover on hold and an overdue rotation | Runs each, and writes nothing to Kubernetes or a remote system but the declared migrations |
//! | Refused logins, on objects and in a plan's cache | Does not try them again |
//! | On each engine, a claim in every phase of a rotation | Finishes it with the stored passwords |
//! | On each engine, a `pending` and a `retained` database | Finishes the first, and brings the second back with its rows |
//! | A queued request to rotate | Serves it after the present rotation |
//! | A ServiceUserRotation's candidate, and a ClickhouseUser's pending password | Sets and publishes that password |
//! | A ServiceUserRotation that was taken over, at edition 0 | Keeps the inherited password, and rotates to the other user when asked |
//! | A finished and a failed migration into an Aiven service | Does not ask for the first one's deleted Secret, and follows the second to its end |
//! | A KafkaACL with spaces, `/`, `%` and non-ASCII text | Reads the escaped entry back, and removes it after an edit |
//! | A half-done edit of a KafkaACL and of a ClickhouseGrant | Adds the new right and removes the old |
//! | A topic that is being deleted | Deletes it at Aiven |
//! | A Pulp's running migration, on a `ReadWriteMany` and on a `ReadWriteOnce` volume | Waits for that Job, and starts no other |
//! | Workloads in every state, and a Pulp whose storage has moved | Notices changes that were made while it was down, and carries out a pending restart |
//! | The lineage of a kept and of a dropped credential | Keeps both when it writes the Secret |
//! | A CRD and a Lease | Updates the CRD only if its spec differs, and takes the same Lease |
//! | Finalizers and state Secrets | Releases and removes them all when the objects are deleted |

mod after_upgrade;
mod aiven;
mod aiven_history;
mod capture;
mod changes;
mod coverage;
mod databases;
mod fixture;
mod installation;
mod interruption;
mod plan_cache;
mod resumption;
mod stage;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use bowline_testkit::{ApiRequest, Kubelet, World};
use serde_json::{Value, json};

use self::{
    fixture::{Fixture, describe},
    stage::{AT_REST, Stage, TENANT},
};
use crate::{data, declared, entries, support::Bowline};

#[tokio::test]
async fn every_format_opens_whole_and_work_goes_on_from_it() {
    if let Some(name) = std::env::var("BOWLINE_TEST_CAPTURE").ok().filter(|it| is_format(it)) {
        let folder = data(name);
        assert!(!folder.exists(), "{} is frozen; capture into a new folder", folder.display());
        capture::capture().await.save(&folder);
    }
    for folder in formats() {
        eprintln!("opening {}", folder.display());
        let mut fixture = Fixture::open(&folder);
        let stage = fixture.restore().await;
        assert_served_whole(&stage, &fixture.objects).await;
        plan_cache::assert_taken_up(&stage, &fixture.plan_cache).await;
        assert_taken_up_without_a_write(&stage, &folder, &fixture.objects).await;

        after_upgrade::change_inputs(&stage, &fixture).await;
        aiven_history::change_inputs(&stage).await;
        let _kubelet = Kubelet::start(&stage.home).await;
        let bowline = stage.launch().start().await;
        after_upgrade::assert_follows(&stage, &fixture).await;
        aiven_history::assert_follows(&stage, &fixture).await;
        resumption::assert_all_finishes(&stage, &fixture).await;
        assert_cluster_stores_rest(&stage, &bowline, &fixture.objects).await;
        after_upgrade::assert_deletion_leaves_nothing(&stage, &fixture.objects).await;
        drop(bowline);
        installation::assert_taken_up(&stage, &fixture.crd).await;
    }
}

fn is_format(name: &str) -> bool {
    name.starts_with("format-")
}

fn formats() -> Vec<PathBuf> {
    let mut folders = entries(data(""));
    folders.retain(|path| is_format(&path.file_name().unwrap().to_string_lossy()));
    assert!(folders.contains(&data("format-1")));
    folders
}

/// The API server drops from a stored object what today's CRD does not have.
async fn assert_served_whole(stage: &Stage, objects: &[Value]) {
    for stored in objects.iter().filter(|object| fixture::is_custom(object)) {
        let served = stage.get(stored).await.unwrap_or_default();
        assert!(holds(&served, stored), "stored: {stored:#}\nserved: {served:#}");
    }
}

fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(fields)) if whole.is_object() => {
            fields.iter().all(|(key, value)| holds(&whole[key], value))
        }
        (Value::Array(all), Value::Array(items)) if all.len() == items.len() => {
            all.iter().zip(items).all(|(whole, part)| holds(whole, part))
        }
        _ => whole == part,
    }
}

/// The only writes are those that a change has declared as its migration.
async fn assert_taken_up_without_a_write(stage: &Stage, folder: &Path, objects: &[Value]) {
    let databases = stage.databases.dump().await;
    let bowline = start_at_rest(stage, objects).await;
    assert_only_migrates(folder, &bowline.api().writes_since(Default::default()));
    assert_eq!(stage.databases.dump().await.unmigrated(), databases.unmigrated());
    assert_commands_read_every_kind(&stage.home).await;
    assert!(bowline.terminate().await.success());

    let bowline = start_at_rest(stage, objects).await;
    let writes = bowline.api().writes_since(Default::default());
    assert!(writes.is_empty(), "it migrated again: {writes:#?}");
    assert_eq!(remote_writes(&bowline).await, [""; 0]);
    assert!(stage.aiven.writes_since(Default::default()).is_empty());
    assert_eq!(stage.vault.requests_about("auth/approle/login"), [""; 0]);
    assert!(bowline.terminate().await.success());
}

async fn assert_commands_read_every_kind(home: &World) {
    let listed = async |command| {
        let printed = crate::support::cli(home, &[command, "-A", "-o", "json"]).await.into_result();
        let all = printed.unwrap().parse::<Value>().unwrap()["items"].take();
        let mut all: Vec<Value> = serde_json::from_value(all).unwrap();
        all.retain(|it| AT_REST.iter().any(|namespace| it["namespace"] == *namespace));
        all
    };
    for row in listed("status").await {
        assert!(!row["message"].to_string().contains("has not dealt with"), "{row}");
    }
    let credentials = listed("credentials").await;
    for kind in ["DatabaseClaim", "ExternalSecret", "PostgreSQL", "ServiceUser", "Pulp"] {
        assert!(
            credentials.iter().any(|it| it["kind"] == kind && it["since"].is_string()),
            "{kind}"
        );
    }
}

async fn start_at_rest(stage: &Stage, objects: &[Value]) -> Bowline {
    let bowline = stage.launch().namespaces(&AT_REST).start().await;

    let is_served =
        |object: &&Value| AT_REST.iter().any(|it| object["metadata"]["namespace"] == *it);
    until_all_have_run(&stage.home, &bowline, objects.iter().filter(is_served)).await;
    bowline.until_polled(2 * bowline.metric("bowline_pollers").await as u32).await;
    bowline.settled().await;
    bowline
}

fn assert_only_migrates(folder: &Path, writes: &[ApiRequest]) {
    let format = format!("{}: ", folder.file_name().unwrap().display());
    let line = |write: &ApiRequest| {
        // An event's name is random, so it is declared by the object that it is about.
        let about = &write.body()["involvedObject"];
        if let (Some(kind), Some(name)) = (about["kind"].as_str(), about["name"].as_str()) {
            return format!("{format}an event about {kind} {}/{name}", write.namespace);
        }
        format!("{format}{}", write.to_string().split(" -> ").next().unwrap_or_default())
    };
    let mut expected = declared("writes");
    expected.retain(|line| line.starts_with(&format));
    let bodies: Vec<_> = writes.iter().map(|it| format!("{}: {}", line(it), it.body())).collect();
    let written: BTreeSet<_> = writes.iter().map(line).collect();
    assert_eq!(written, expected, "it wrote:\n{}", bodies.join("\n"));
}

/// `bowline` is cluster-wide, and has work to do elsewhere.
async fn assert_cluster_stores_rest(stage: &Stage, bowline: &Bowline, objects: &[Value]) {
    // Events about a cluster store go to `default`.
    let is_meant = |namespace: &str| ["", "default", TENANT].contains(&namespace);
    let namespace =
        |it: &Value| it["metadata"]["namespace"].as_str().unwrap_or_default().to_owned();
    until_all_have_run(&stage.home, bowline, objects.iter().filter(|it| is_meant(&namespace(it))))
        .await;

    let mut writes = bowline.api().writes_since(Default::default());
    let is_mark = |write: &ApiRequest| {
        let marks =
            json!({"bowline.dev/installation": "bowline", "bowline.dev/observed-generation": "1"});
        write.body()["metadata"]["annotations"] == marks
    };
    let says_it_takes_pushes =
        |write: &ApiRequest| write.body()["status"] == json!({"capabilities": "ReadWrite"});
    writes.retain(|write| {
        is_meant(&write.namespace) && !is_mark(write) && !says_it_takes_pushes(write)
    });
    let bodies = Vec::from_iter(writes.iter().map(|it| format!("{it}: {}", it.body())));
    assert!(writes.is_empty(), "it wrote: {bodies:#?}");
    assert_eq!(stage.vault.requests_about("auth/approle/login"), [""; 0]);
}

async fn until_all_have_run(
    home: &World,
    bowline: &Bowline,
    objects: impl Iterator<Item = &Value>,
) {
    let names: Vec<_> = objects.filter(|object| fixture::is_custom(object)).map(describe).collect();
    let all_have_run = async || {
        let runs = bowline.runs();
        names.iter().find(|name| !runs.contains(name)).map_or(Ok(()), |name| Err(name.clone()))
    };
    home.until("every object has run", all_have_run).await;
    bowline.settled().await;
}

async fn remote_writes(bowline: &Bowline) -> Vec<String> {
    let (_, page) = bowline.get("/metrics").await;
    let calls = page.lines().filter(|line| line.starts_with("bowline_remote_calls_total"));
    calls.filter(|line| !line.contains("\"poll\"")).map(str::to_owned).collect()
}
