//! What has to be in a cluster before Bowline runs: CRDs, admission policies and rights.

use std::collections::BTreeMap;

use bowline_testkit::{ControlPlane, Program, World};
use parking_lot::Mutex;
use serde_json::Value;

/// The items that a `bowline` command prints for these modules.
async fn printed(command: &str, modules: &str) -> Vec<Value> {
    static KNOWN: Mutex<BTreeMap<String, Vec<Value>>> = Mutex::new(BTreeMap::new());
    let key = format!("{command} {modules}");
    if let Some(items) = KNOWN.lock().get(&key) {
        return items.clone();
    }
    let output = Program::new(super::binary())
        .args([command, "-o", "json", "--modules", modules])
        .output()
        .await;
    let list: Value = serde_json::from_str(&output.into_result().unwrap()).unwrap();
    KNOWN.lock().entry(key).or_insert(list["items"].as_array().unwrap().clone()).clone()
}

/// The CRDs of these modules, or those of `BOWLINE_TEST_CRDS` in their place, and their policies.
pub async fn crds(modules: &str) -> String {
    let folders = std::env::var_os("BOWLINE_TEST_CRDS").unwrap_or_default();
    let files = std::env::split_paths(&folders)
        .filter(|folder| folder.as_os_str() != "")
        .flat_map(|folder| folder.read_dir().unwrap());
    let texts: Vec<String> =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let ours = printed("crds", modules).await.into_iter().map(|crd| {
        let line = format!("\n  name: {}\n", crd["metadata"]["name"].as_str().unwrap());
        texts.iter().find(|text| text.contains(&line)).cloned().unwrap_or_else(|| crd.to_string())
    });
    let mut policies = printed("policies", modules).await;
    // These would judge every test's users. Their own tests install them.
    policies.retain(|it| !it["metadata"]["name"].as_str().unwrap().ends_with("-no-escalation"));
    ours.chain(policies.iter().map(Value::to_string))
        .map(|document| format!("---\n{document}\n"))
        .collect()
}

/// A new namespace on the shared control plane, which has the CRDs of these modules.
pub async fn world(modules: &str) -> World {
    World::with_crds(&crds(modules).await).await
}

/// Like [`world`], on a control plane of its own. It is costly; use it only to affect a whole cluster.
pub async fn dedicated_world(modules: &str) -> World {
    World::on(&ControlPlane::builder().crds(crds(modules).await).start().await.unwrap()).await
}

pub fn account_name(world: &World, modules: &str) -> String {
    format!("bowline-{}-{}", world.name(), modules.replace(',', "-"))
}

/// The view of the chart's ServiceAccount for these modules in `namespaces`, or in all if there are
/// none.
pub async fn service_account(world: &World, modules: &str, namespaces: &[String]) -> World {
    account_with(world, modules, namespaces, false).await
}

/// With the chart's value `replaceExternalSecrets` as `replaces` says.
pub(super) async fn account_with(
    world: &World,
    modules: &str,
    namespaces: &[String],
    replaces: bool,
) -> World {
    let name = account_name(world, modules);
    for object in super::chart::account(&name, world.name(), modules, namespaces, replaces).await {
        world.apply(object).await;
    }
    world.as_service_account(world.name(), &name).await
}
