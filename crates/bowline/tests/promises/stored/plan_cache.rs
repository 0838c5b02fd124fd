//! The files in which `bowline plan` notes the logins that Vault refused it.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::json;

use super::{
    capture::scene,
    stage::{PLANNED, Stage},
};
use crate::{entries, read};

/// Below the user's cache folder.
const FOLDER: &str = "bowline/refused-logins";
const STORES: [&str; 2] = ["first", "second"];

/// The texts by file name.
pub(super) type Files = BTreeMap<String, String>;

/// No operator may be running, or it would meet the refusals first.
pub(super) async fn capture(stage: &Stage) -> Files {
    let world = stage.namespace(PLANNED);
    world.apply(scene("vault-planned.yaml")).await;
    for name in STORES {
        // A plan tries only a login that has worked, as it has for External Secrets here.
        let status = json!({"conditions": [{"type": "Ready", "status": "True"}]});
        world.patch_status("SecretStore", name, status).await;
    }
    plan(stage, &Files::new()).await
}

pub(super) async fn assert_taken_up(stage: &Stage, files: &Files) {
    assert_eq!(plan(stage, files).await, *files);
    assert_eq!(stage.vault.requests_about("auth/planned/login"), [""; 0]);
}

/// Runs a plan with these files in its cache, and returns those that it leaves.
async fn plan(stage: &Stage, files: &Files) -> Files {
    let cache = tempfile::tempdir().unwrap();
    save(files, cache.path());
    let launch = stage.launch().env("XDG_CACHE_HOME", cache.path().to_str().unwrap());
    let plan = launch.namespaces(&[PLANNED]).plan().await;
    assert!(plan.stdout.matches("AuthFailed").count() >= STORES.len(), "{plan:?}");
    open(cache.path())
}

pub(super) fn save(files: &Files, cache: &Path) {
    fs::create_dir_all(cache.join(FOLDER)).unwrap();
    for (name, text) in files {
        fs::write(cache.join(FOLDER).join(name), text).unwrap();
    }
}

pub(super) fn open(cache: &Path) -> Files {
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    entries(cache.join(FOLDER)).iter().map(|path| (name(path), read(path))).collect()
}
