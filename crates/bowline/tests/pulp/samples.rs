//! pulp-operator's samples, where `BOWLINE_TEST_REFERENCE` gives them.

use std::fs;

use bowline_testkit::{Kubelet, World};
use serde_json::{Value, json};

use crate::{
    fixture::{self, Site},
    node::Node,
    openshift,
    support::{self, Bowline},
};

/// The documents of each sample, by its file's name.
fn samples() -> Option<Vec<(String, Vec<Value>)>> {
    let files = fs::read_dir(support::reference_folder()?.join("pulp/samples")).unwrap();
    let read = |file: fs::DirEntry| {
        let documents = serde_saphyr::from_str_multiple(&fs::read_to_string(file.path()).unwrap());
        (file.file_name().into_string().unwrap(), documents.unwrap())
    };
    Some(files.map(Result::unwrap).map(read).collect())
}

/// Makes what a sample names and leaves to its user.
async fn provide(world: &World, spec: &Value) {
    if let Some(name) = spec["database"]["external_db_secret"].as_str() {
        fixture::database_secret(world, name, "pulp").await;
    }
    if let Some(name) = spec["object_storage_s3_secret"].as_str() {
        fixture::bucket_secret(world, name).await;
    }
    if let Some(name) = spec["object_storage_azure_secret"].as_str() {
        let data =
            json!({"azure-account-name": "a", "azure-account-key": "b", "azure-container": "c"});
        fixture::put_secret(world, name, data).await;
    }
    if let Some((name, key)) =
        spec["mount_trusted_ca_configmap_key"].as_str().and_then(|it| it.split_once(':'))
    {
        world.config_map(name).key(key, "from trust-manager").create().await;
    }
}

#[tokio::test]
#[ignore = "slow; see docs/testing.md"]
async fn every_reference_sample_of_a_pulp_that_names_its_storage_becomes_ready() {
    let Some(samples) = samples() else { return };
    let clusters = [support::world("pulp").await, openshift::world().await];
    let mut applied = Vec::new();
    for (index, (file, mut documents)) in samples.into_iter().enumerate() {
        let Some(mut pulp) = documents.pop().filter(|it| it["kind"] == "Pulp") else { continue };
        let world = clusters[usize::from(pulp["spec"]["ingress_type"] == "route")]
            .namespace(&index.to_string())
            .await;
        provide(&world, &pulp["spec"]).await;
        for input in documents.iter().filter(|it| it["apiVersion"] == "v1") {
            world.apply(input).await;
        }
        // They run side by side, and a node has each port once.
        if let Some(port) = pulp["spec"].get_mut("nodeport_port") {
            *port = (30_000 + index).into();
        }
        match world.try_apply(&pulp).await {
            Ok(stored) => applied.push((world, stored)),
            Err(refusal) => assert!(
                file == "pulp-with-hpa.yaml" && refusal.contains("exactly one"),
                "{file}: {refusal}"
            ),
        }
    }
    assert_eq!(applied.len(), 16);

    let mut running = Vec::new();
    for cluster in &clusters {
        running.push((Kubelet::start(cluster).await, Bowline::start(cluster, "pulp").await));
    }
    for (world, stored) in applied {
        let pulp = world.until_ready("Pulp", stored["metadata"]["name"].as_str().unwrap()).await;
        assert_eq!(pulp["spec"], stored["spec"]);
    }
}

#[tokio::test]
#[ignore = "slow; see docs/testing.md"]
async fn the_reference_samples_of_a_backup_and_a_restore_bring_the_minimal_one_back() {
    let Some(samples) = samples() else { return };
    let sample = |end: &str| &samples.iter().find(|(file, _)| file.ends_with(end)).unwrap().1[0];
    let world = support::world("pulp").await;
    let (node, kubelet) = Node::start(&world, false).await;
    let site = Site::on(&world, kubelet, "pulp").await;
    world.apply(sample("minimal.yaml")).await;
    world.until_ready("Pulp", "example-pulp").await;
    node.try_sql("example-pulp", "CREATE TABLE core_artifact AS SELECT 'kept' AS file")
        .await
        .unwrap();

    world.apply(sample("_pulpbackup.yaml")).await;
    world.until_condition("PulpBackup", "pulpbackup-sample", "BackupComplete", "True").await;
    site.delete_pulp("example-pulp").await;
    world.kubectl(["delete", "secrets,persistentvolumeclaims", "-l", "pulp_cr=example-pulp"]).await;
    world.apply(sample("_pulprestore.yaml")).await;

    world.until_condition("PulpRestore", "ci-pulprestore", "RestoreComplete", "True").await;
    assert_eq!(node.try_sql("example-pulp", "TABLE core_artifact").await.unwrap(), "kept");
}
