//! ClusterExternalSecret and ClusterPushSecret: one child in each namespace that is chosen.

mod succession;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bowline_runtime::{
    ChildrenExt, Controller, Cx, LookupExt, Metadata, Module, NoticesExt, Ref, Reference, Referrer,
    Result, Selector, marks,
    text::{self, given},
};
use k8s_openapi::{api::core::v1::Namespace, apimachinery::pkg::apis::meta::v1::LabelSelector};
use kube::{ResourceExt, api::ObjectMeta};
use serde_json::{Value, json};

use self::succession::{Child, has_synced};
use crate::{
    Named, dialect, reason,
    spec::{
        fan_out::{ChildMetadata, ClusterExternalSecret, ClusterPushSecret, Failure, Spread},
        raw::Raw,
    },
};

const GROUP: &str = "external-secrets.io";
/// External Secrets puts it on each namespace, followed by the name of the ClusterExternalSecret.
const NAMESPACE_FINALIZER: &str = "externalsecrets.external-secrets.io/ces-";
const FORCE_SYNC: &str = "external-secrets.io/force-sync";
/// For a write that was refused, as by a quota: no watch tells when it would work.
const RETRY: Duration = Duration::from_secs(30);

struct ExternalSecrets;

impl Named for ExternalSecrets {
    const KIND: &str = "ExternalSecret";
    const PLURAL: &str = "externalsecrets";
    const GROUP: &str = GROUP;
    const VERSION: &str = "v1";
}

struct PushSecrets;

impl Named for PushSecrets {
    const KIND: &str = "PushSecret";
    const PLURAL: &str = "pushsecrets";
    const GROUP: &str = GROUP;
}

pub(crate) fn add_controllers(module: Module) -> Module {
    let external = Controller::new(external_secrets)
        .releases("externalsecrets.external-secrets.io/clusterexternalsecret-cleanup")
        .owns::<Raw<ExternalSecrets>>()
        .patches::<Namespace>();
    let push = Controller::new(push_secrets).owns::<Raw<PushSecrets>>().reads::<Namespace>();
    module
        .controller(external.dialect(dialect::fan_out).shared())
        .controller(push.dialect(dialect::fan_out).shared())
        .controller(
            Controller::on_metadata::<Namespace>(let_namespace_go).patches::<Namespace>().shared(),
        )
}

/// Either kind of parent.
struct Parent<'a> {
    referrer: &'a (dyn Referrer + Send),
    meta: &'a ObjectMeta,
    names: &'a [String],
    selectors: Vec<&'a LabelSelector>,
    child_name: String,
    child_metadata: &'a Option<ChildMetadata>,
    child_spec: &'a Value,
    /// The children's name and namespaces in the last status.
    earlier: Option<(&'a str, &'a Spread)>,
}

async fn external_secrets(cx: &Cx, object: &ClusterExternalSecret) -> Result<Value> {
    let spec = &object.spec;
    let parent = Parent {
        referrer: object,
        meta: &object.metadata,
        names: spec.namespaces.as_deref().unwrap_or_default(),
        selectors: spec
            .namespace_selector
            .iter()
            .chain(spec.namespace_selectors.iter().flatten())
            .collect(),
        child_name: given(&spec.external_secret_name)
            .map_or_else(|| object.name_any(), str::to_owned),
        child_metadata: &spec.external_secret_metadata,
        child_spec: &spec.external_secret_spec,
        earlier: object
            .status
            .as_ref()
            .and_then(|it| Some((given(&it.external_secret_name)?, &it.spread))),
    };
    if !object.annotations().contains_key(marks::SOURCES) {
        let own = format!("{NAMESPACE_FINALIZER}{}", object.name_any());
        for namespace in parent.earlier_namespaces() {
            release(cx, object, namespace, |finalizer| finalizer == own).await?;
        }
    }
    parent.spread::<ExternalSecrets>(cx, "externalSecretName").await
}

async fn push_secrets(cx: &Cx, object: &ClusterPushSecret) -> Result<Value> {
    let spec = &object.spec;
    let parent = Parent {
        referrer: object,
        meta: &object.metadata,
        names: &[],
        selectors: spec.namespace_selectors.iter().flatten().collect(),
        child_name: given(&spec.push_secret_name).map_or_else(|| object.name_any(), str::to_owned),
        child_metadata: &spec.push_secret_metadata,
        child_spec: &spec.push_secret_spec,
        earlier: object
            .status
            .as_ref()
            .and_then(|it| Some((given(&it.push_secret_name)?, &it.spread))),
    };
    parent.spread::<PushSecrets>(cx, "pushSecretName").await
}

/// External Secrets also leaves its finalizer on a namespace that is no longer chosen.
async fn let_namespace_go(cx: &Cx, namespace: &Metadata) -> Result<()> {
    if !namespace.is_deleting() {
        return Ok(());
    }
    release(cx, namespace, namespace.name(), |finalizer| finalizer.starts_with(NAMESPACE_FINALIZER))
        .await
}

async fn release(
    cx: &Cx,
    referrer: &(dyn Referrer + Send),
    name: &str,
    goes: impl Fn(&str) -> bool,
) -> Result<()> {
    let Some(namespace) = cx.get_spec::<Namespace>(referrer, name).await? else { return Ok(()) };
    let left = Vec::from_iter(namespace.finalizers().iter().filter(|it| !goes(it)));
    if left.len() < namespace.finalizers().len() {
        cx.patch(
            &namespace,
            json!({"metadata": {"finalizers": left}}),
            "release the finalizer of External Secrets",
        )
        .await?;
    }
    Ok(())
}

impl Parent<'_> {
    fn earlier_namespaces(&self) -> &[String] {
        self.earlier
            .and_then(|(_, spread)| spread.provisioned_namespaces.as_deref())
            .unwrap_or_default()
    }

    fn chosen(&self, cx: &Cx) -> Result<BTreeSet<String>> {
        let selectors =
            self.selectors.iter().map(|it| Selector::try_from(*it)).collect::<Result<Vec<_>>>();
        let selectors = selectors.map_err(|halt| halt.context("spec.namespaceSelectors"))?;
        let is_chosen = |it: &&Metadata| {
            self.names.iter().any(|name| name == it.name())
                || selectors.iter().any(|selector| selector.matches_labels(it))
        };
        let all = cx.list_metadata::<Namespace>(self.referrer, &Selector::default())?;
        Ok(all
            .iter()
            .filter(|it| !it.is_deleting())
            .filter(is_chosen)
            .map(|it| it.name().to_owned())
            .collect())
    }

    fn child<N>(&self, namespace: &str) -> Raw<N> {
        let ChildMetadata { labels, mut annotations } =
            self.child_metadata.clone().unwrap_or_default();
        if let Some(request) = self.meta.annotations.as_ref().and_then(|all| all.get(FORCE_SYNC)) {
            annotations.get_or_insert_default().insert(FORCE_SYNC.to_owned(), request.clone());
        }
        let (name, namespace) = (Some(self.child_name.clone()), Some(namespace.to_owned()));
        Raw::new(
            ObjectMeta { name, namespace, labels, annotations, ..ObjectMeta::default() },
            self.child_spec.clone(),
        )
    }

    /// A namespace that fails does not hold up the others.
    async fn spread<N: Child>(&self, cx: &Cx, name_field: &str) -> Result<Value> {
        let chosen = self.chosen(cx)?;
        let mut unwanted = self.unwanted::<N>(cx, &chosen).await?;
        let (mut provisioned, mut failed, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_renaming = false;
        for namespace in &chosen {
            let old = unwanted.remove(namespace).unwrap_or_default();
            let failure = |reason| Failure { namespace: namespace.clone(), reason: Some(reason) };
            match self.provide(cx, namespace, &old).await {
                Ok(None) => {
                    provisioned.push(namespace);
                    continue;
                }
                Ok(Some(awaited)) => {
                    waiting.push(failure(format!("the rename waits for {awaited}")))
                }
                Err(halt) if halt.is_deferred() => return Err(halt),
                Err(halt) => {
                    if halt.reason() != reason::TARGET_NOT_OWNED {
                        cx.wake_after(RETRY);
                    }
                    failed.push(failure(halt.to_string()));
                }
            }
            // A child of an earlier name serves on meanwhile, and the next run has to know of it.
            cx.keep_within(namespace);
            is_renaming |= !old.is_empty();
            provisioned.extend((!old.is_empty()).then_some(namespace));
        }
        for child in unwanted.values().flatten() {
            self.dismiss(cx, child).await?;
        }
        let earlier_name = self.earlier.map(|(name, _)| name).filter(|_| is_renaming);

        if let Some(first) = failed.first() {
            cx.note_in_plan(format_args!(
                "there is no {} in {}: {}",
                N::KIND,
                text::summary(failed.iter().map(|it| &it.namespace)),
                first.reason.as_deref().unwrap_or_default()
            ));
        }
        failed.append(&mut waiting);
        Ok(json!({
            name_field: earlier_name.unwrap_or(&self.child_name),
            "provisionedNamespaces": (!provisioned.is_empty()).then_some(provisioned),
            "failedNamespaces": (!failed.is_empty()).then_some(failed),
        }))
    }

    /// Puts a namespace's child in the place of the `old` ones. Returns what that waits for.
    async fn provide<N: Child>(
        &self,
        cx: &Cx,
        namespace: &str,
        old: &[Raw<N>],
    ) -> Result<Option<String>> {
        let wanted = self.child::<N>(namespace);
        let named =
            |child: &Raw<N>, what: &str| Some(format!("{} {} {what}", N::KIND, child.name_any()));
        let (rivals, others): (Vec<_>, Vec<_>) = old.iter().partition(|it| N::collide(it, &wanted));
        if !rivals.is_empty() {
            cx.check_appliable(&wanted).await?;
        }
        for rival in rivals {
            if rival.metadata.deletion_timestamp.is_none() {
                if !N::bequeath(cx, rival, &wanted).await? {
                    return Ok(named(rival, "to be Ready; see bowline why"));
                }
                self.dismiss(cx, rival).await?;
            }
            if self.present(cx, rival).await?.is_some() {
                return Ok(named(rival, "to go; see bowline why"));
            }
        }
        let child = cx.apply(&wanted).await?;
        for other in others.into_iter().filter(|it| it.metadata.deletion_timestamp.is_none()) {
            if !has_synced(&child) {
                return Ok(named(&child, "to be Ready; see bowline why"));
            }
            self.dismiss(cx, other).await?;
        }
        Ok(None)
    }

    /// By namespace, the children of other names, and all where it is no longer `chosen`.
    async fn unwanted<N: Named>(
        &self,
        cx: &Cx,
        chosen: &BTreeSet<String>,
    ) -> Result<BTreeMap<String, Vec<Raw<N>>>> {
        let marked = cx.children::<Raw<N>>()?;
        let marked = marked.iter().filter_map(|it| Some((it.name(), it.namespace()?)));
        // Those that were taken over and never needed a write have no mark.
        let reported =
            self.earlier_namespaces().iter().filter_map(|it| Some((self.earlier?.0, &**it)));
        let mut places = BTreeSet::from_iter(marked.chain(reported));
        places.retain(|(name, namespace)| *name != self.child_name || !chosen.contains(*namespace));
        let mut children = BTreeMap::<_, Vec<_>>::new();
        for (name, namespace) in places {
            let child =
                cx.get_spec::<Raw<N>>(self.referrer, &Ref::new(name, Some(namespace))).await?;
            let is_ours = |child: &Raw<N>| {
                child.owner_references().iter().any(|it| Some(&it.uid) == self.meta.uid.as_ref())
            };
            children.entry(namespace.to_owned()).or_default().extend(child.filter(is_ours));
        }
        Ok(children)
    }

    /// What stands under the name of `child` now.
    async fn present<N: Named>(&self, cx: &Cx, child: &Raw<N>) -> Result<Option<Raw<N>>> {
        let reference = Ref::new(child.name_any(), child.metadata.namespace.as_deref());
        cx.get_spec(self.referrer, &reference).await
    }

    async fn dismiss<N: Named>(&self, cx: &Cx, child: &Raw<N>) -> Result<()> {
        match self.present(cx, child).await? {
            Some(child) if child.metadata.deletion_timestamp.is_none() => {
                cx.delete(&child, "it is no longer wanted there").await
            }
            _ => Ok(()),
        }
    }
}
