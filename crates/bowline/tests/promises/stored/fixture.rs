//! All that Bowline had stored at one moment, and its form as files. The remote systems have the
//! ports of [`PORTS`].

use std::{collections::BTreeMap, fs, path::Path};

use aiven_simulator::Simulator;
use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::{SignedDuration, Timestamp, civil::DateTime};
use serde_json::Value;

use super::{
    aiven,
    databases::{Databases, Dumps},
    plan_cache,
    stage::Stage,
};
use crate::{
    entries, read,
    support::{
        etcd,
        fixture::{list, rewrite, storable, yaml},
    },
    text,
};

/// Of PostgreSQL, MySQL and Aiven's simulator. No test server gets one of these.
const PORTS: [u16; 3] = [65432, 63306, 64443];

pub(super) struct Fixture {
    taken: Timestamp,
    pub(super) objects: Vec<Value>,
    pub(super) crd: Value,
    pub(super) plan_cache: plan_cache::Files,
    pub(super) databases: Dumps,
    aiven_calls: Vec<Value>,
}

impl Fixture {
    /// `proxies` are further ports under which objects know PostgreSQL and MySQL.
    pub(super) async fn take(
        stage: &Stage,
        crd: Value,
        plan_cache: plan_cache::Files,
        proxies: [u16; 2],
    ) -> Self {
        let mut objects = Vec::new();
        for kind in etcd::kinds().await {
            let home = std::slice::from_ref(&stage.home);
            for world in if kind.is_namespaced { stage.namespaces() } else { home } {
                for object in list(world, &kind).await {
                    let is_the_stages = kind.name == "ServiceAccount"
                        && (object["metadata"]["name"] == "default"
                            || world.name() == stage.home.name());
                    if !is_the_stages {
                        objects.push(object);
                    }
                }
            }
        }
        move_ports(&mut objects, &ports(&stage.databases, &stage.aiven), &PORTS);
        move_ports(&mut objects, &proxies, &PORTS);
        let aiven_calls = aiven::capture(&stage.aiven, &mut objects);
        let databases = stage.databases.dump().await;
        Self { taken: Timestamp::now(), objects, crd, plan_cache, databases, aiven_calls }
    }

    /// Starts servers that hold the fixture as if it had only just been taken, and makes it match them.
    pub(super) async fn restore(&mut self) -> Stage {
        let Self { taken, objects, plan_cache, databases: dumps, aiven_calls, .. } = self;
        let stage = Stage::start(async |databases, simulator| {
            databases.restore(dumps).await;
            let age = age(*taken);
            objects.iter_mut().for_each(|object| rewrite(object, &|text| later(text, age)));
            plan_cache.values_mut().for_each(|text| *text = later(text, age));
            move_ports(objects, &PORTS, &ports(databases, simulator));
            aiven::restore(simulator, aiven_calls.clone(), objects);
            *objects = objects.drain(..).map(storable).collect();
            objects.clone()
        });
        stage.await
    }

    #[track_caller]
    pub(super) fn object(&self, kind: &str, namespace: &str, name: &str) -> &Value {
        let wanted = format!("{kind} {namespace}/{name}");
        let found = self.objects.iter().find(|object| describe(object) == wanted);
        found.unwrap_or_else(|| panic!("the fixture has no {wanted}"))
    }

    pub(super) fn save(&self, folder: &Path) {
        let mut files = BTreeMap::from([
            ("taken.txt".to_owned(), format!("{:.0}\n", self.taken)),
            ("postgres.sql".to_owned(), self.databases.postgres.clone()),
            ("mysql.sql".to_owned(), self.databases.mysql.clone()),
            ("crd.json".to_owned(), format!("{:#}\n", self.crd)),
            ("aiven.jsonl".to_owned(), self.aiven_calls.iter().map(line).collect()),
        ]);
        for object in &self.objects {
            let namespace = object["metadata"]["namespace"].as_str();
            let name =
                namespace.map_or("cluster.yaml".into(), |it| format!("namespaces/{it}.yaml"));
            files.entry(name).or_default().push_str(&yaml(object));
        }
        fs::create_dir_all(folder.join("namespaces")).unwrap();
        plan_cache::save(&self.plan_cache, &folder.join("cache"));
        for (name, content) in files {
            fs::write(folder.join(name), content).unwrap();
        }
    }

    pub(super) fn open(folder: &Path) -> Self {
        let file = |name| read(folder.join(name));
        let documents = |path| serde_saphyr::from_str_multiple::<_, Vec<_>>(&read(path)).unwrap();
        let manifests = entries(folder.join("namespaces")).into_iter();
        Self {
            taken: file("taken.txt").trim().parse().unwrap(),
            objects: manifests.chain([folder.join("cluster.yaml")]).flat_map(documents).collect(),
            crd: file("crd.json").parse().unwrap(),
            plan_cache: plan_cache::open(&folder.join("cache")),
            databases: Dumps { postgres: file("postgres.sql"), mysql: file("mysql.sql") },
            aiven_calls: file("aiven.jsonl").lines().map(|call| call.parse().unwrap()).collect(),
        }
    }
}

pub(super) fn is_custom(object: &Value) -> bool {
    !etcd::is_built_in(text(&object["kind"]))
}

/// `Kind namespace/name`, as in Bowline's log.
pub(super) fn describe(object: &Value) -> String {
    format!("{} {}", text(&object["kind"]), etcd::path(object))
}

/// The JSON in an annotation, or null if there is none.
pub(super) fn json_in(object: &Value, annotation: &str) -> Value {
    object["metadata"]["annotations"][annotation].as_str().unwrap_or("null").parse().unwrap()
}

/// A value of a Secret as the API server has it.
#[track_caller]
pub(super) fn secret_text(secret: &Value, key: &str) -> String {
    String::from_utf8(BASE64_STANDARD.decode(text(&secret["data"][key])).unwrap()).unwrap()
}

fn line(document: &Value) -> String {
    format!("{document}\n")
}

fn ports(databases: &Databases, aiven: &Simulator) -> [u16; 3] {
    let aiven = aiven.url().rsplit(':').next().unwrap().parse().unwrap();
    [databases.postgres.port(), databases.mysql.port(), aiven]
}

fn move_ports(objects: &mut [Value], from: &[u16], to: &[u16]) {
    for (&from, &to) in from.iter().zip(to) {
        let (old, new) = (from.to_string(), to.to_string());
        for object in &mut *objects {
            if object["spec"]["port"] == from {
                object["spec"]["port"] = to.into();
            }
            rewrite(object, &|text| match text == old {
                true => new.clone(),
                false => ["localhost", "127.0.0.1"].iter().fold(text.to_owned(), |text, host| {
                    text.replace(&format!("{host}:{old}"), &format!("{host}:{new}"))
                }),
            });
        }
    }
}

pub(super) fn age(taken: Timestamp) -> SignedDuration {
    SignedDuration::from_secs(Timestamp::now().as_second() - taken.as_second() - 1)
}

/// Moves each time in `text`, so that no deadline or interval passes while a fixture lies in git.
pub(super) fn later(text: &str, by: SignedDuration) -> String {
    let mut moved = text.to_owned();
    for (at, _) in text.match_indices('T') {
        let span = at.saturating_sub("2000-01-01".len())..at + "T00:00:00".len();
        let time = text.get(span.clone()).map(|time| DateTime::strptime("%FT%T", time));
        if let Some(Ok(time)) = time {
            moved.replace_range(span, &(time + by).to_string());
        }
    }
    moved
}
