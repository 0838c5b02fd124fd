//! Requests to the API server, for which "you may not" is an answer and not an error.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use bowline_runtime::workload::Workload;
use futures::future::try_join_all;
use http::{Method, Request, header};
use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use kube::core::Status;
use serde_json::Value;

use super::{
    items,
    kinds::{Id, Kind, Object, Role},
    text,
};

const TIMEOUT: Duration = Duration::from_secs(30);
const PAGE: u32 = 500;
const WHOLE: &str = "application/json";
const MERGE_PATCH: &str = "application/merge-patch+json";
const METADATA: &str = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
const METADATA_LIST: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

#[derive(Clone)]
pub(crate) enum Reply<T> {
    Found(T),
    Missing,
    Forbidden,
}

impl<T> Reply<T> {
    pub(crate) fn found(self) -> Option<T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }

    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Self::Found(found) => Reply::Found(convert(found)),
            Self::Missing => Reply::Missing,
            Self::Forbidden => Reply::Forbidden,
        }
    }
}

/// `None` if the caller may not list them.
type Listed = Option<Rc<[Object]>>;

pub(crate) struct Api {
    client: kube::Client,
    url: String,
    /// The kinds that the cluster serves.
    kinds: Vec<Rc<Kind>>,
    /// The kinds whose CRDs it lacks.
    absent: Vec<Kind>,
    lists: RefCell<BTreeMap<String, Listed>>,
}

impl Api {
    /// It knows no kinds.
    pub(crate) fn bare(config: kube::Config) -> Result<Self> {
        Ok(Self {
            url: config.cluster_url.to_string(),
            client: config.try_into()?,
            kinds: Vec::new(),
            absent: Vec::new(),
            lists: RefCell::default(),
        })
    }

    pub(crate) async fn connect(config: kube::Config) -> Result<Self> {
        let (mut api, mut kinds) = (Self::bare(config)?, Vec::from_iter(Kind::built_in()));
        for (name, module) in crate::modules::named() {
            for kind in module.kinds().iter().filter_map(|kind| Kind::of(kind, name)) {
                match kinds.iter_mut().find(|known| known.name == kind.name) {
                    Some(known) => known.modules.push(name),
                    None => kinds.push(kind),
                }
            }
        }

        // Without discovery, a kind that is not installed would look like one that is forbidden.
        let versions: BTreeSet<String> = kinds
            .iter()
            .filter(|kind| kind.needs_crd())
            .flat_map(|kind| kind.other_versions.iter().chain([&kind.api_version]).cloned())
            .collect();
        let replies =
            versions.iter().map(async |version| api.read(&format!("/apis/{version}"), WHOLE).await);
        let served: BTreeMap<_, _> = versions.iter().zip(try_join_all(replies).await?).collect();
        for mut kind in kinds {
            let is_served = |version: &&String| match served.get(version) {
                Some(Reply::Found(list)) => {
                    items(&list["resources"]).iter().any(|it| it["name"] == *kind.plural)
                }
                Some(Reply::Missing) => false,
                Some(Reply::Forbidden) | None => true,
            };
            let version = [&kind.api_version]
                .into_iter()
                .chain(&kind.other_versions)
                .find(is_served)
                .cloned();
            match version {
                Some(version) => {
                    kind.api_version = version;
                    api.kinds.push(Rc::new(kind));
                }
                None => api.absent.push(kind),
            }
        }
        Ok(api)
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = &Rc<Kind>> {
        self.kinds.iter()
    }

    /// The kinds of the modules whose CRDs the cluster lacks.
    pub(crate) fn absent(&self) -> &[Kind] {
        &self.absent
    }

    pub(crate) fn kinds_of(&self, role: Role) -> impl Iterator<Item = &Rc<Kind>> {
        self.kinds().filter(move |kind| kind.role == role)
    }

    pub(crate) fn kind(&self, name: &str) -> Option<&Rc<Kind>> {
        self.kinds().find(|kind| kind.name == name)
    }

    /// The kind that a person means by `word`.
    pub(crate) fn kind_called(&self, word: &str) -> Result<&Rc<Kind>> {
        if let Some(kind) = self.kinds().find(|kind| kind.answers_to(word)) {
            return Ok(kind);
        }
        if let Some(kind) = self.absent.iter().find(|kind| kind.answers_to(word)) {
            let origin = match kind.role {
                Role::Managed => "`bowline crds` prints",
                _ => "comes with its own controller",
            };
            bail!("the cluster has no kind {}; install its CRD, which {origin}", kind.name);
        }
        let words =
            self.kinds().flat_map(|kind| kind.words().map(|word| (word, kind.name.to_lowercase())));
        let advice = super::suggest::did_you_mean(&word.to_lowercase(), words);
        let advice = advice
            .as_deref()
            .unwrap_or("Name a Secret, a ConfigMap, a workload or one of Bowline's kinds");
        bail!("Bowline knows no kind {word:?}. {advice}")
    }

    pub(crate) async fn get(&self, kind: &Rc<Kind>, id: &Id) -> Result<Reply<Object>> {
        let Some(path) = object_path(kind, id) else {
            return Ok(Reply::Missing);
        };
        let reply =
            self.read(&path, if kind.role == Role::Data { METADATA } else { WHOLE }).await?;
        let mut reply = reply.map(|json| Object::new(kind.clone(), json));
        if let Reply::Found(object) = &mut reply {
            self.find_lender(object).await?;
        }
        Ok(reply)
    }

    async fn find_lender(&self, object: &mut Object) -> Result<()> {
        let may_borrow = object.kind.workload().is_some_and(|row| row.may_borrow_template());
        let workload = may_borrow.then(|| object.workload()).flatten();
        if let Some((row, name)) = workload.as_ref().and_then(Workload::template_ref)
            && let Some(path) =
                object_path(&Kind::of_workload(row), &Id::new(row.name, object.namespace(), name))
        {
            let lender = self.read(&path, WHOLE).await?.found();
            object.lender = lender.map(|json| Rc::new(Workload::new(row, json)));
        }
        Ok(())
    }

    pub(crate) async fn annotate(
        &self,
        object: &Object,
        key: &str,
        value: &str,
    ) -> Result<Reply<()>> {
        let Some(path) = object_path(&object.kind, &object.id()) else {
            return Ok(Reply::Missing);
        };
        let patch = serde_json::json!({"metadata": {"annotations": {key: value}}});
        let request = Request::patch(format!("{path}?fieldManager=bowline-cli"))
            .header(header::CONTENT_TYPE, MERGE_PATCH)
            .body(patch.to_string().into_bytes())?;
        Ok(self.send(request).await?.map(drop))
    }

    /// The objects of a namespace, or of all if it is empty. Each list is asked for once.
    pub(crate) async fn list(&self, kind: &Rc<Kind>, namespace: &str) -> Result<Listed> {
        let path = kind.path(namespace);
        if let Some(known) = self.lists.borrow().get(&path) {
            return Ok(known.clone());
        }
        let accept = if kind.role == Role::Data { METADATA_LIST } else { WHOLE };
        let (mut objects, mut token) = (Vec::new(), String::new());
        let listed = loop {
            let mut page =
                match self.read(&format!("{path}?limit={PAGE}&continue={token}"), accept).await? {
                    Reply::Found(page) => page,
                    Reply::Missing => Value::Null,
                    Reply::Forbidden => break None,
                };
            let listed = page.get_mut("items").and_then(Value::as_array_mut).map(std::mem::take);
            objects
                .extend(listed.into_iter().flatten().map(|json| Object::new(kind.clone(), json)));
            token = text(&page["metadata"]["continue"]).to_owned();
            if token.is_empty() {
                for object in &mut objects {
                    self.find_lender(object).await?;
                }
                break Some(objects.into());
            }
        };
        self.lists.borrow_mut().insert(path, listed.clone());
        Ok(listed)
    }

    /// The objects with a label, and the time by the API server's clock. `None` if it is forbidden.
    pub(crate) async fn labelled(
        &self,
        kind: &Kind,
        namespace: &str,
        label: &str,
    ) -> Result<Option<(Vec<Value>, Timestamp)>> {
        let path = format!("{}?labelSelector={label}", kind.path(namespace));
        let request = Request::get(path).body(kube::client::Body::empty())?;
        let exchange = async {
            let (head, body) = self.client.send(request).await?.into_parts();
            Ok((head, body.collect_bytes().await?))
        };
        let Ok((head, body)) = self.attempt(exchange).await? else { return Ok(None) };
        let date = head.headers.get(header::DATE).and_then(|date| date.to_str().ok());
        let now = date.and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        let list: Value = serde_json::from_slice(&body).unwrap_or_default();
        let listed = (items(&list["items"]).to_vec(), now.unwrap_or_else(Timestamp::now));
        Ok(head.status.is_success().then_some(listed))
    }

    /// Whether the caller may do so in each of these namespaces, or in all if none is named.
    pub(crate) async fn may_list_secrets(&self, namespaces: &[String]) -> Result<bool> {
        let kind = self.kind_called("secret")?;
        let all = namespaces.is_empty().then_some("");
        for namespace in namespaces.iter().map(String::as_str).chain(all) {
            let first = format!("{}?limit=1", kind.path(namespace));
            if let Reply::Forbidden = self.read(&first, METADATA_LIST).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The object as a create or a merge patch would leave it, or why it would be refused.
    pub(crate) async fn dry_run(
        &self,
        method: Method,
        path: &str,
        body: &Value,
    ) -> Result<Result<Value, Box<Status>>> {
        let content_type = if method == Method::PATCH { MERGE_PATCH } else { WHOLE };
        let request = Request::builder()
            .method(method)
            .uri(format!("{path}?dryRun=All&fieldValidation=Strict&fieldManager=kubectl"))
            .header(header::CONTENT_TYPE, content_type);
        self.attempt(self.client.request(request.body(body.to_string().into_bytes())?)).await
    }

    pub(crate) async fn read_whole(&self, path: &str) -> Result<Reply<Value>> {
        self.read(path, WHOLE).await
    }

    async fn read(&self, path: &str, accept: &str) -> Result<Reply<Value>> {
        self.send(Request::get(path).header(header::ACCEPT, accept).body(Vec::new())?).await
    }

    async fn send(&self, request: Request<Vec<u8>>) -> Result<Reply<Value>> {
        match self.attempt(self.client.request(request)).await? {
            Ok(json) => Ok(Reply::Found(json)),
            Err(status) if status.code == 403 => Ok(Reply::Forbidden),
            Err(status) if status.code == 404 => Ok(Reply::Missing),
            Err(status) => bail!("the API server answered {}: {}", status.code, status.message),
        }
    }

    /// The inner error is the API server's refusal.
    async fn attempt<T>(
        &self,
        request: impl Future<Output = kube::Result<T>>,
    ) -> Result<Result<T, Box<Status>>> {
        let unreachable = |cause: &dyn std::fmt::Display| {
            anyhow!(
                "cannot reach the cluster at {}: {cause}; check it with `kubectl version`",
                self.url
            )
        };
        match tokio::time::timeout(TIMEOUT, request).await {
            Ok(Ok(reply)) => Ok(Ok(reply)),
            Ok(Err(kube::Error::Api(status))) if status.code == 401 => {
                bail!("the cluster refused the kubeconfig's credentials; log in again")
            }
            Ok(Err(kube::Error::Api(status))) => Ok(Err(status)),
            Ok(Err(error)) => Err(unreachable(anyhow::Error::from(error).root_cause())),
            Err(_) => Err(unreachable(&format_args!("no answer in {TIMEOUT:?}"))),
        }
    }
}

/// `None` for what cannot be an object's name, and must not become part of a URL.
pub(crate) fn object_path(kind: &Kind, id: &Id) -> Option<String> {
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
    };
    (is_name(&id.name) && (!kind.namespaced || is_name(&id.namespace)))
        .then(|| format!("{}/{}", kind.path(&id.namespace), id.name))
}
