//! The objects of `plan -f` as the API server would store them, which a dry run tells.

use std::{collections::BTreeMap, rc::Rc};

use anyhow::Result;
use bowline_runtime::{
    json::{diff, merge},
    text::now,
};
use futures::{StreamExt, TryStreamExt, stream};
use http::Method;
use kube::core::Status;
use serde_json::{Value, json};

use super::patch;
use crate::inspect::{
    api::{Api, Reply, object_path},
    items,
    kinds::{Id, Kind, Object, Role},
    text,
};

const AT_ONCE: usize = 8;

#[derive(Default)]
pub(super) struct Proposal {
    pub(super) id: Id,
    /// `None` if it is refused, or is nothing to Bowline.
    pub(super) stored: Option<Value>,
    pub(super) changes: Vec<String>,
    pub(super) refusal: Option<String>,
    pub(super) note: Option<String>,
}

/// Of two manifests for one object the later counts. `namespace` is for those that name none.
pub(super) async fn all(
    api: &Api,
    manifests: Vec<Value>,
    namespace: &str,
) -> Result<Vec<Proposal>> {
    let cluster_wide =
        Kind { namespaced: false, ..Kind::new("Namespace", Role::Other, "v1", "namespaces") };
    let claim = Kind::new("PersistentVolumeClaim", Role::Other, "v1", "persistentvolumeclaims");
    let kinds = Vec::from_iter(api.kinds().cloned().chain([cluster_wide, claim].map(Rc::new)));
    let mut by_id = BTreeMap::new();
    for manifest in manifests {
        let kind = kinds.iter().find(|kind| is_of(&manifest, kind));
        let named = Some(text(&manifest["metadata"]["namespace"])).filter(|it| !it.is_empty());
        let place =
            if kind.is_some_and(|it| it.namespaced) { named.unwrap_or(namespace) } else { "" };
        let id = Id::new(text(&manifest["kind"]), place, text(&manifest["metadata"]["name"]));
        by_id.insert((id, kind.is_some()), (kind, manifest));
    }
    let namespaces = Vec::from_iter(
        by_id.keys().filter(|(id, _)| id.kind == "Namespace").map(|(id, _)| id.name.clone()),
    );
    let defined = by_id.values().filter_map(|(_, it)| it["spec"]["names"]["kind"].as_str());
    let defined = Vec::from_iter(defined.map(str::to_owned));
    let proposals = by_id.into_iter().map(async |((id, _), (kind, manifest))| match kind {
        Some(kind) => propose(api, kind, id, manifest, &namespaces).await,
        None if api.absent().iter().any(|kind| is_of(&manifest, kind)) => {
            Ok(Proposal::refused(id, "the cluster lacks its CRD; install that first".to_owned()))
        }
        None if defined.contains(&id.kind) || is_served(api, &manifest).await? => Ok(Proposal {
            id,
            note: Some("Bowline does not read this kind".to_owned()),
            ..Proposal::default()
        }),
        None => Ok(Proposal::refused(
            id,
            "the cluster has no such kind; correct kind or apiVersion, or install its CRD"
                .to_owned(),
        )),
    });
    stream::iter(proposals).buffered(AT_ONCE).try_collect().await
}

/// True too if the caller may not know.
async fn is_served(api: &Api, manifest: &Value) -> Result<bool> {
    let version = text(&manifest["apiVersion"]);
    let is_plain = |part: &str| {
        part.split('.').all(|it| bowline_runtime::text::label(it).is_ok_and(|label| label == it))
    };
    if !version.splitn(2, '/').all(is_plain) {
        return Ok(false);
    }
    let root = if version.contains('/') { "apis" } else { "api" };
    Ok(match api.read_whole(&format!("/{root}/{version}")).await? {
        Reply::Found(list) => {
            items(&list["resources"]).iter().any(|it| it["kind"] == manifest["kind"])
        }
        Reply::Missing => false,
        Reply::Forbidden => true,
    })
}

fn is_of(manifest: &Value, kind: &Kind) -> bool {
    let group = text(&manifest["apiVersion"]).rsplit_once('/').unwrap_or_default().0;
    manifest["kind"] == *kind.name && group == kind.group()
}

impl Proposal {
    fn refused(id: Id, reason: String) -> Self {
        Self { id, refusal: Some(reason), ..Self::default() }
    }
}

/// `namespaces` are those that the files make.
async fn propose(
    api: &Api,
    kind: &Rc<Kind>,
    id: Id,
    manifest: Value,
    namespaces: &[String],
) -> Result<Proposal> {
    let version = text(&manifest["apiVersion"]).rsplit('/').next().unwrap_or_default();
    let Ok(version) = bowline_runtime::text::label(version) else {
        return Ok(Proposal::refused(id, format!("write apiVersion: {}", kind.api_version)));
    };
    let in_version = kind.in_version(&version);
    let Some(path) = object_path(&in_version, &id) else {
        return Ok(Proposal::refused(
            id,
            "write its name and namespace in letters, digits, '-' and '.'".to_owned(),
        ));
    };
    let mut manifest = match patch::normalise(manifest) {
        Ok(manifest) => manifest,
        Err(problem) => return Ok(Proposal::refused(id, problem)),
    };
    merge(
        &mut manifest,
        &json!({"metadata": {"namespace": kind.namespaced.then_some(&id.namespace)}}),
    );
    let live = match api.read_whole(&path).await? {
        Reply::Found(live) => live,
        Reply::Missing => Value::Null,
        Reply::Forbidden => {
            return Ok(Proposal::refused(
                id,
                format!("you may not read it; ask for the right to get {}", kind.plural),
            ));
        }
    };
    let applied = patch::applied(&live, &manifest, !kind.needs_crd());
    let (method, path, body) = match diff(&live, &applied) {
        _ if live.is_null() => (Method::POST, in_version.path(&id.namespace), applied.clone()),
        patch => (Method::PATCH, path, patch.unwrap_or_else(|| json!({}))),
    };
    let (stored, unchecked) = match api.dry_run(method, &path, &body).await? {
        Ok(stored) => (stored, None),
        Err(status) => {
            let cause = match status.code {
                404 if namespaces.contains(&id.namespace)
                    && status.message.starts_with("namespaces") =>
                {
                    "its namespace is new"
                }
                403 if status.message.contains("is forbidden: User") => "you may not write it",
                _ => return Ok(Proposal::refused(id, explain(&status, kind))),
            };
            (
                merged(&live, &body),
                Some(format!("the API server has not checked it, since {cause}")),
            )
        }
    };
    let changes = changes(kind, &live, &stored);
    Ok(Proposal { id, stored: Some(stored), changes, refusal: None, note: unchecked })
}

/// Stands in for the dry run.
fn merged(live: &Value, patch: &Value) -> Value {
    let mut stored = live.clone();
    if live.is_null() {
        let type_ = (patch["kind"] == "Secret").then_some("Opaque");
        merge(&mut stored, &json!({"metadata": {"creationTimestamp": now()}, "type": type_}));
    }
    merge(&mut stored, patch);
    if stored["spec"] != live["spec"] {
        stored["metadata"]["generation"] =
            live["metadata"]["generation"].as_i64().unwrap_or(0).saturating_add(1).into();
    }
    stored
}

fn changes(kind: &Rc<Kind>, live: &Value, stored: &Value) -> Vec<String> {
    if live.is_null() {
        let keys = json!({"data": stored["data"], "binaryData": stored["binaryData"]});
        return ["create it".to_owned()]
            .into_iter()
            .chain(patch::differences(live, &keys))
            .collect();
    }
    let template =
        |json: &Value| Some(Object::new(kind.clone(), json.clone()).workload()?.template().clone());
    let restarts = kind.role == Role::Workload && template(live) != template(stored);
    let restart = restarts.then(|| "restart its Pods, for its new template".to_owned());
    patch::differences(live, stored).into_iter().chain(restart).collect()
}

fn explain(status: &Status, kind: &Kind) -> String {
    let causes = Vec::from_iter(status.details.iter().flat_map(|details| &details.causes));
    match status.code {
        404 if !status.message.starts_with("namespaces") => {
            format!("the cluster does not serve its apiVersion; write {}", kind.api_version)
        }
        _ if causes.is_empty() => without_objects(&status.message),
        _ => {
            let causes =
                causes.iter().map(|it| format!("{}: {}", it.field, without_objects(&it.message)));
            Vec::from_iter(causes).join("; ")
        }
    }
}

/// The API server may quote a whole object, or a diff on further lines, and so their values.
fn without_objects(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    let marks = if line.contains("map[") { ["map[", "]\""] } else { ["{", "}"] };
    match line.split_once(marks[0]) {
        Some((before, rest)) => {
            format!("{before}…{}", rest.rsplit_once(marks[1]).unwrap_or_default().1)
        }
        None => line.to_owned(),
    }
}
