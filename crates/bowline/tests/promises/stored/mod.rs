//! What earlier releases stored, in the frozen folders `data/format-*`, taken up by today's binary.
//!
//! `BOWLINE_TEST_CAPTURE=format-N` first fills that folder, which must be new, from today's binary.

mod aiven;
mod capture;
mod databases;
mod etcd;
mod fixture;
mod sequel;
mod stage;

use serde_json::Value;

use self::{
    fixture::{Fixture, describe},
    stage::{AT_REST, Stage},
};
use crate::{data, entries, support::Bowline, text};

#[tokio::test]
async fn every_format_opens_whole_and_work_goes_on_from_it() {
    if let Some(name) = std::env::var_os("BOWLINE_TEST_CAPTURE") {
        let folder = data(name);
        assert!(!folder.exists(), "{} is frozen; capture into a new folder", folder.display());
        capture::capture().await.save(&folder);
    }
    let mut folders = entries(data(""));
    folders.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("format-"));
    assert!(folders.contains(&data("format-1")));

    for folder in folders {
        eprintln!("opening {}", folder.display());
        let (stage, objects) = Fixture::open(&folder).restore().await;
        assert_served_whole(&stage, &objects).await;
        assert_taken_up_without_a_write(&stage, &objects).await;
        sequel::play(&stage, &objects).await;
    }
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

async fn assert_taken_up_without_a_write(stage: &Stage, objects: &[Value]) {
    let databases = stage.databases.dump().await;
    let bowline = stage.launch().namespaces(&AT_REST).start().await;

    let is_served = |object: &&Value| AT_REST.contains(&text(&object["metadata"]["namespace"]));
    let custom = objects.iter().filter(|object| fixture::is_custom(object)).filter(is_served);
    let names: Vec<_> = custom.map(describe).collect();
    let all_have_run = async || {
        let runs = bowline.runs();
        names.iter().find(|name| !runs.contains(name)).map_or(Ok(()), |name| Err(name.clone()))
    };
    stage.home.until("every object has run", all_have_run).await;
    bowline.settled().await;
    bowline.until_polled(2 * bowline.metric("bowline_pollers").await as u32).await;
    bowline.settled().await;

    let writes = bowline.api().writes_since(Default::default());
    let writes: Vec<_> = writes.iter().map(|write| format!("{write}: {}", write.body())).collect();
    assert!(writes.is_empty(), "it wrote:\n{}", writes.join("\n"));
    assert_eq!(remote_writes(&bowline).await, [""; 0]);
    assert!(stage.aiven.writes_since(Default::default()).is_empty());
    assert_eq!(stage.databases.dump().await, databases);
    assert_eq!(stage.vault.requests_about("auth/approle/login"), [""; 0]);
    assert!(bowline.terminate().await.success());
}

async fn remote_writes(bowline: &Bowline) -> Vec<String> {
    let (_, page) = bowline.get("/metrics").await;
    let calls = page.lines().filter(|line| line.starts_with("bowline_remote_calls_total"));
    calls.filter(|line| !line.contains("\"poll\"")).map(str::to_owned).collect()
}
