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
use http::{Request, header};
use serde_json::Value;

use super::{
    items,
    kinds::{Id, Kind, Object, Role},
    text,
};

const TIMEOUT: Duration = Duration::from_secs(30);
const PAGE: u32 = 500;
const WHOLE: &str = "application/json";
const METADATA: &str = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
const METADATA_LIST: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

#[derive(Clone)]
pub(super) enum Reply<T> {
    Found(T),
    Missing,
    Forbidden,
}

impl<T> Reply<T> {
    pub(super) fn found(self) -> Option<T> {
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

pub(super) struct Api {
    client: kube::Client,
    url: String,
    /// The kinds that the cluster serves.
    kinds: Vec<Rc<Kind>>,
    /// The kinds whose CRDs it lacks.
    absent: Vec<Kind>,
    lists: RefCell<BTreeMap<String, Listed>>,
}

impl Api {
    pub(super) async fn connect(config: kube::Config) -> Result<Self> {
        let mut api = Self {
            url: config.cluster_url.to_string(),
            client: config.try_into()?,
            kinds: Vec::new(),
            absent: Vec::new(),
            lists: RefCell::default(),
        };
        let modules = crate::modules::all();
        let kinds = modules.iter().flat_map(|module| module.kinds());
        let (kinds, mut names) =
            (Kind::built_in().chain(kinds.filter_map(Kind::of)), BTreeSet::new());
        let kinds = Vec::from_iter(kinds.filter(|kind| names.insert(kind.name.clone())));

        // Without discovery, a kind that is not installed would look like one that is forbidden.
        let versions: BTreeSet<String> = kinds
            .iter()
            .filter(|kind| kind.needs_crd())
            .map(|kind| kind.api_version.clone())
            .collect();
        let replies =
            versions.iter().map(async |version| api.read(&format!("/apis/{version}"), WHOLE).await);
        let served: BTreeMap<_, _> = versions.iter().zip(try_join_all(replies).await?).collect();
        for kind in kinds {
            let is_served = match served.get(&kind.api_version) {
                Some(Reply::Found(list)) => {
                    items(&list["resources"]).iter().any(|it| it["name"] == *kind.plural)
                }
                Some(Reply::Missing) => false,
                Some(Reply::Forbidden) | None => true,
            };
            if is_served { api.kinds.push(Rc::new(kind)) } else { api.absent.push(kind) }
        }
        Ok(api)
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = &Rc<Kind>> {
        self.kinds.iter()
    }

    pub(super) fn kinds_of(&self, role: Role) -> impl Iterator<Item = &Rc<Kind>> {
        self.kinds().filter(move |kind| kind.role == role)
    }

    pub(super) fn kind(&self, name: &str) -> Option<&Rc<Kind>> {
        self.kinds().find(|kind| kind.name == name)
    }

    /// The kind that a person means by `word`.
    pub(super) fn kind_called(&self, word: &str) -> Result<&Rc<Kind>> {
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

    pub(super) async fn get(&self, kind: &Rc<Kind>, id: &Id) -> Result<Reply<Object>> {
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

    pub(super) async fn annotate(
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
            .header(header::CONTENT_TYPE, "application/merge-patch+json")
            .body(patch.to_string().into_bytes())?;
        Ok(self.send(request).await?.map(drop))
    }

    /// The objects of a namespace, or of all if it is empty. Each list is asked for once.
    pub(super) async fn list(&self, kind: &Rc<Kind>, namespace: &str) -> Result<Listed> {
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

    async fn read(&self, path: &str, accept: &str) -> Result<Reply<Value>> {
        self.send(Request::get(path).header(header::ACCEPT, accept).body(Vec::new())?).await
    }

    async fn send(&self, request: Request<Vec<u8>>) -> Result<Reply<Value>> {
        let unreachable = |cause: &dyn std::fmt::Display| {
            anyhow!(
                "cannot reach the cluster at {}: {cause}; check it with `kubectl version`",
                self.url
            )
        };
        match tokio::time::timeout(TIMEOUT, self.client.request(request)).await {
            Ok(Ok(json)) => Ok(Reply::Found(json)),
            Ok(Err(kube::Error::Api(status))) => match status.code {
                401 => bail!("the cluster refused the kubeconfig's credentials; log in again"),
                403 => Ok(Reply::Forbidden),
                404 => Ok(Reply::Missing),
                code => bail!("the API server answered {code}: {}", status.message),
            },
            Ok(Err(error)) => Err(unreachable(anyhow::Error::from(error).root_cause())),
            Err(_) => Err(unreachable(&format_args!("no answer in {TIMEOUT:?}"))),
        }
    }
}

/// `None` for what cannot be an object's name, and must not become part of a URL.
pub(super) fn object_path(kind: &Kind, id: &Id) -> Option<String> {
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
    };
    (is_name(&id.name) && (!kind.namespaced || is_name(&id.namespace)))
        .then(|| format!("{}/{}", kind.path(&id.namespace), id.name))
}
