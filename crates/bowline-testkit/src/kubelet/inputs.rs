//! The variables and files that a Pod takes from Secrets and ConfigMaps.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;

use super::cache::{Cache, Data};
use super::pod::{items, text};

/// The files of each volume, by its name.
type Contents = BTreeMap<String, Data>;

/// What a group of containers had when it started.
#[derive(Default)]
pub(super) struct Inputs {
    pub(super) env: BTreeMap<String, String>,
    pub(super) files: Data,
    volumes: Contents,
}

/// Containers that start together.
#[derive(Clone, Copy)]
pub(super) enum Group {
    /// Init containers that end.
    Init,
    /// The main containers and the sidecars.
    Lasting,
}

impl Group {
    pub(super) fn runs_to_its_end(init_container: &Value) -> bool {
        init_container["restartPolicy"] != "Always"
    }

    pub(super) fn containers(self, spec: &Value) -> std::vec::IntoIter<&Value> {
        let (init, sidecars): (Vec<_>, Vec<_>) =
            items(&spec["initContainers"]).iter().partition(|it| Self::runs_to_its_end(it));
        let all = match self {
            Self::Init => init,
            Self::Lasting => items(&spec["containers"]).iter().chain(sidecars).collect(),
        };
        all.into_iter()
    }
}

/// A kind that holds data, with the fields through which a Pod refers to it.
struct Source {
    kind: &'static str,
    env_from: &'static str,
    key_ref: &'static str,
    volume: &'static str,
}

const SOURCES: [Source; 2] = [
    Source { kind: "Secret", env_from: "secretRef", key_ref: "secretKeyRef", volume: "secret" },
    Source {
        kind: "ConfigMap",
        env_from: "configMapRef",
        key_ref: "configMapKeyRef",
        volume: "configMap",
    },
];

/// The volumes of one Pod, as they lie on its node.
pub(super) struct Volumes {
    pod: Arc<Value>,
    contents: Mutex<Contents>,
    /// Held through a refresh, so that a slow one cannot undo a later one.
    refreshing: tokio::sync::Mutex<()>,
}

impl Volumes {
    pub(super) fn new(pod: Arc<Value>) -> Self {
        Self { pod, contents: Mutex::default(), refreshing: tokio::sync::Mutex::default() }
    }

    /// Mounts or refreshes the volumes that containers use, and says whether all are mounted. One
    /// that cannot be read keeps the files that it has.
    pub(super) async fn refresh(&self, cache: &Cache) -> bool {
        let _refreshing = self.refreshing.lock().await;
        let spec = &self.pod["spec"];
        let mut reader = self.reader(cache);
        let mut all_mounted = true;
        for volume in items(&spec["volumes"]) {
            let is_used = (Group::Init.containers(spec).chain(Group::Lasting.containers(spec)))
                .flat_map(|container| items(&container["volumeMounts"]))
                .any(|mount| mount["name"] == volume["name"]);
            if is_used {
                let name = text(&volume["name"]);
                match reader.volume(volume).await {
                    Ok(files) => drop(self.contents.lock().insert(name.to_owned(), files)),
                    Err(_) => all_mounted &= self.contents.lock().contains_key(name),
                }
            }
        }
        all_mounted
    }

    /// What containers get if they start now, or which variable is missing.
    pub(super) async fn inputs(&self, group: Group, cache: &Cache) -> Result<Inputs, String> {
        let mut reader = self.reader(cache);
        let mut env = BTreeMap::new();
        for container in group.containers(&self.pod["spec"]).rev() {
            env.extend(reader.env(container).await?);
        }
        let volumes = self.contents.lock().clone();
        Ok(Inputs { env, files: self.files(group, &volumes, &volumes), volumes })
    }

    /// What containers that started with `inputs` see now.
    pub(super) fn current_files(&self, inputs: &Inputs) -> Data {
        self.files(Group::Lasting, &self.contents.lock(), &inputs.volumes)
    }

    fn files(&self, group: Group, current: &Contents, at_start: &Contents) -> Data {
        let mut files = Data::new();
        for container in group.containers(&self.pod["spec"]).rev() {
            for mount in items(&container["volumeMounts"]) {
                let contents = if text(&mount["subPath"]).is_empty() { current } else { at_start };
                let volume = contents.get(text(&mount["name"])).cloned().unwrap_or_default();
                files.extend(mounted(volume, mount));
            }
        }
        files
    }

    fn reader<'a>(&'a self, cache: &'a Cache) -> Reader<'a> {
        Reader { cache, namespace: text(&self.pod["metadata"]["namespace"]), read: BTreeMap::new() }
    }
}

fn mounted(files: Data, mount: &Value) -> impl Iterator<Item = (String, Vec<u8>)> {
    let (at, sub_path) = (text(&mount["mountPath"]).trim_end_matches('/'), text(&mount["subPath"]));
    files.into_iter().filter_map(move |(path, content)| {
        let below = std::path::Path::new(&path).strip_prefix(sub_path).ok()?;
        Some((format!("{at}/{}", below.display()).trim_end_matches('/').to_owned(), content))
    })
}

struct Reader<'a> {
    cache: &'a Cache,
    namespace: &'a str,
    /// Each object is read once, so that a user name and its password come from one version.
    read: BTreeMap<String, Option<Data>>,
}

impl Reader<'_> {
    async fn env(&mut self, container: &Value) -> Result<BTreeMap<String, String>, String> {
        let mut env = Data::new();
        for from in items(&container["envFrom"]) {
            for source in &SOURCES {
                let data = self.data(source, &from[source.env_from]).await?;
                let prefix = text(&from["prefix"]);
                env.extend(data.into_iter().map(|(key, value)| (format!("{prefix}{key}"), value)));
            }
        }
        for variable in items(&container["env"]) {
            let name = text(&variable["name"]);
            if variable["valueFrom"].is_null() {
                env.insert(name.to_owned(), text(&variable["value"]).into());
            }
            for source in &SOURCES {
                let reference = &variable["valueFrom"][source.key_ref];
                let value = self.key(source, reference, text(&reference["key"])).await?;
                env.extend(value.map(|value| (name.to_owned(), value)));
            }
        }
        Ok(env
            .into_iter()
            .map(|(name, value)| (name, String::from_utf8_lossy(&value).into()))
            .collect())
    }

    async fn volume(&mut self, volume: &Value) -> Result<Data, String> {
        let mut files = Data::new();
        // Admission adds this one, and no controller here makes the ConfigMap that it names.
        if text(&volume["name"]).starts_with("kube-api-access-") {
            return Ok(files);
        }
        for part in std::iter::once(volume).chain(items(&volume["projected"]["sources"])) {
            for source in &SOURCES {
                let reference = &part[source.volume];
                if reference["items"].is_null() {
                    files.extend(self.data(source, reference).await?);
                }
                for item in items(&reference["items"]) {
                    let content = self.key(source, reference, text(&item["key"])).await?;
                    files.extend(content.map(|content| (text(&item["path"]).to_owned(), content)));
                }
            }
        }
        Ok(files)
    }

    async fn key(
        &mut self,
        source: &Source,
        reference: &Value,
        key: &str,
    ) -> Result<Option<Vec<u8>>, String> {
        let value = self.data(source, reference).await?.remove(key);
        if value.is_none() && is_required(reference) {
            let (kind, namespace, name) = (source.kind, self.namespace, name(reference));
            return Err(format!("couldn't find key {key} in {kind} {namespace}/{name}"));
        }
        Ok(value)
    }

    /// Empty if there is no reference, or an optional one to an object that does not exist.
    async fn data(&mut self, source: &Source, reference: &Value) -> Result<Data, String> {
        if reference.is_null() {
            return Ok(Data::new());
        }
        let (kind, name) = (source.kind.to_lowercase(), name(reference));
        let url = format!("/api/v1/namespaces/{}/{kind}s/{name}", self.namespace);
        if !self.read.contains_key(&url) {
            let data = self.cache.read(&url).await.map_err(|refusal| refusal.message)?;
            self.read.insert(url.clone(), data);
        }
        match &self.read[&url] {
            None if is_required(reference) => Err(format!("{kind} {name:?} not found")),
            data => Ok(data.clone().unwrap_or_default()),
        }
    }
}

fn name(reference: &Value) -> &str {
    reference["secretName"].as_str().unwrap_or(text(&reference["name"]))
}

fn is_required(reference: &Value) -> bool {
    !reference.is_null() && reference["optional"] != true
}
