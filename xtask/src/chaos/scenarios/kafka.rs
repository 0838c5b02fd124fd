//! A topic and an ACL for each tenant, on a Kafka service at Aiven that all share.

use std::cell::{Cell, RefCell};

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::{
    Tenant,
    aiven::{BYSTANDER, PROJECT, manifest},
};
use crate::chaos::{
    api::{Api, Kind},
    checks::{Check, credentials::Credential},
    dice::Dice,
    site::Site,
};

pub(super) const TOPIC: Kind = Kind("aiven.io", "v1alpha1", "KafkaTopic");
pub(super) const ACL: Kind = Kind("aiven.io", "v1alpha1", "KafkaACL");
const SERVICE: &str = "events";
/// A setting that no spec has. It stands for the topic's data, since a new topic would lack it.
const WITNESS: (&str, u64) = ("segment_ms", 7_654_321);

/// The topic and the ACL's user have the namespace's name.
pub(super) struct Stream {
    acl: Credential,
    permission: Cell<&'static str>,
    has_witness: Cell<bool>,
    /// Entries of which a restored cluster may know nothing. They bear no mark, so they may stay.
    forgotten: RefCell<Vec<Value>>,
}

impl Stream {
    pub(super) fn new(api: &Api) -> Self {
        Self {
            acl: Credential::new(api, ACL, "access"),
            permission: Cell::new("read"),
            has_witness: Cell::new(false),
            forgotten: RefCell::default(),
        }
    }
}

/// The reply to a call in Aiven's console, if it succeeds.
fn in_console(site: &Site, method: &str, path: &str, body: Value) -> Option<Value> {
    let path = format!("/v1/project/{PROJECT}/service/{SERVICE}/{path}");
    let reply = site.servers.aiven.call(method, &path, body);
    (reply.status < 300).then_some(reply.body)
}

fn topic(site: &Site, name: &str) -> Option<Value> {
    Some(in_console(site, "GET", &format!("topic/{name}"), Value::Null)?["topic"].take())
}

fn set_in_console(site: &Site, topic: &str, (setting, value): (&str, u64)) -> bool {
    in_console(site, "PUT", &format!("topic/{topic}"), json!({"config": {setting: value}}))
        .is_some()
}

fn entries(site: &Site, user: &str) -> anyhow::Result<Vec<Value>> {
    let mut entries = all_entries(site)?;
    entries.retain(|entry| entry["username"] == user);
    Ok(entries)
}

/// Those that Bowline must know of.
fn known_entries(site: &Site, tenant: &Tenant) -> anyhow::Result<Vec<Value>> {
    let mut entries = entries(site, &tenant.api.namespace)?;
    entries.retain(|entry| !tenant.stream.forgotten.borrow().contains(entry));
    Ok(entries)
}

pub(in crate::chaos) fn all_entries(site: &Site) -> anyhow::Result<Vec<Value>> {
    let mut reply = in_console(site, "GET", "acl", Value::Null).context("Aiven lists no ACLs")?;
    Ok(serde_json::from_value(reply["acl"].take())?)
}

/// Notes the entries that were made since a backup of the cluster, when there were only `earlier`.
pub(in crate::chaos) fn forget_since(site: &Site, earlier: &[Value]) -> anyhow::Result<()> {
    let mut newer = all_entries(site)?;
    newer.retain(|entry| !earlier.contains(entry));
    for tenant in site.all_tenants() {
        tenant.stream.forgotten.borrow_mut().extend(newer.iter().cloned());
    }
    Ok(())
}

fn entry(name: &str, permission: &str) -> Value {
    json!({"username": name, "topic": name, "permission": permission})
}

pub(super) async fn prepare(site: &Site) -> anyhow::Result<()> {
    site.servers.aiven.add_service(PROJECT, SERVICE, "kafka");
    let topic = json!({"topic_name": BYSTANDER, "partitions": 1, "replication": 2});
    for (path, body) in [("topic", topic), ("acl", entry(BYSTANDER, "read"))] {
        let add = async || in_console(site, "POST", path, body.clone()).context("Kafka is not up");
        site.patiently(add).await?;
    }
    Ok(())
}

pub(super) async fn install(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    put_topic(site, &tenant.api, 1000).await?;
    put_acl(site, tenant).await
}

async fn put_topic(site: &Site, api: &Api, retention: usize) -> anyhow::Result<()> {
    let config = json!({"retention_ms": retention});
    let spec = json!({"serviceName": SERVICE, "partitions": 1, "replication": 2, "config": config});
    site.put(api, TOPIC, &api.namespace, manifest(spec)).await.map(drop)
}

async fn put_acl(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    let mut spec = entry(&tenant.api.namespace, tenant.stream.permission.get());
    spec["serviceName"] = SERVICE.into();
    tenant.stream.acl.put(site, manifest(spec)).await
}

pub(super) async fn restore(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    if tenant.stream.acl.owner().is_none() { put_acl(site, tenant).await } else { Ok(()) }
}

pub(super) async fn edit(site: &Site, tenant: &Tenant, dice: &mut Dice) -> anyhow::Result<()> {
    let (name, stream) = (&tenant.api.namespace, &tenant.stream);
    let note = |text: &str| site.journal.edit(name, text);
    restore(site, tenant).await?;
    match dice.below(7) {
        0 => {
            let retention = 1000 * (1 + dice.below(9));
            note(&format!("set the topic's retention to {retention}"));
            put_topic(site, &tenant.api, retention).await?;
        }
        1 => {
            note("change the topic's retention in Aiven's console");
            set_in_console(site, name, ("retention_ms", 1));
        }
        2 => {
            note("delete the ACL in Aiven's console");
            for entry in entries(site, name)? {
                let id = entry["id"].as_str().context("an ACL has no id")?;
                in_console(site, "DELETE", &format!("acl/{id}"), Value::Null);
            }
        }
        3 => {
            note("delete the KafkaACL");
            stream.acl.remove(site).await?;
        }
        _ => {
            stream.permission.set(dice.pick(&["read", "write", "readwrite", "admin"]));
            note(&format!("set the ACL's permission to {}", stream.permission.get()));
            put_acl(site, tenant).await?;
        }
    }
    Ok(())
}

pub(super) fn probe(site: &Site, tenant: &Tenant) {
    let (name, has_witness) = (&tenant.api.namespace, &tenant.stream.has_witness);
    if !has_witness.get() {
        has_witness.set(set_in_console(site, name, WITNESS));
    } else if !tenant.has_left.get() {
        let is_same =
            topic(site, name).is_some_and(|it| it["config"][WITNESS.0]["value"] == WITNESS.1);
        let violation = (!is_same).then(|| format!("the topic {name} was deleted or replaced"));
        site.journal.judge(Check::Data, violation);
    }
}

pub(super) async fn verify(site: &Site, tenant: &Tenant) -> anyhow::Result<()> {
    let name = &tenant.api.namespace;
    let wanted = &tenant.api.ready(TOPIC, name).await?["spec"]["config"]["retention_ms"];
    let found = topic(site, name).with_context(|| format!("Aiven has no topic {name}"))?;
    let retention = &found["config"]["retention_ms"]["value"];
    ensure!(retention == wanted, "the topic {name} still has retention {retention}");

    let wanted = &tenant.stream.acl.ready().await?["spec"]["permission"];
    let (entries, known) = (entries(site, name)?, known_entries(site, tenant)?);
    let permissions: Vec<_> = entries.iter().map(|entry| &entry["permission"]).collect();
    ensure!(
        permissions.contains(&wanted) && known.iter().all(|it| it["permission"] == *wanted),
        "{name} should have {wanted} alone, and has {}",
        json!(permissions)
    );
    Ok(())
}

pub(in crate::chaos) fn verify_no_orphans(site: &Site) -> anyhow::Result<()> {
    for tenant in site.all_tenants() {
        let name = &tenant.api.namespace;
        ensure!(topic(site, name).is_none(), "Aiven still has the topic {name}");
        ensure!(known_entries(site, &tenant)?.is_empty(), "Aiven still has an ACL for {name}");
    }
    Ok(())
}

pub(in crate::chaos) fn verify_bystanders(site: &Site) -> anyhow::Result<()> {
    ensure!(topic(site, BYSTANDER).is_some(), "a topic that no object named is gone from Aiven");
    ensure!(entries(site, BYSTANDER)?.len() == 1, "an ACL that no object named is gone from Aiven");
    Ok(())
}
