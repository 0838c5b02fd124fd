//! ClusterExternalSecret and ClusterPushSecret: one child in each namespace that is chosen.

mod succession;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bowline_runtime::{
    ChildrenExt, Controller, Cx, Halt, LookupExt, Metadata, Module, NoticesExt, Ref, Reference,
    Referrer, Result, Selector, marks,
    text::{self, given},
};
use k8s_openapi::{api::core::v1::Namespace, apimachinery::pkg::apis::meta::v1::LabelSelector};
use kube::{ResourceExt, api::ObjectMeta};
use serde_json::{Value, json};

use self::succession::{Amend, Child};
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
        let (mut present, mut failed) = (BTreeMap::new(), Vec::new());
        // A child of an earlier name serves on while its successor is refused.
        let mut fail = |namespace: &str, halt: Halt| {
            if halt.is_deferred() {
                return Err(halt);
            }
            if halt.reason() != reason::TARGET_NOT_OWNED {
                cx.wake_after(RETRY);
            }
            cx.keep_within(namespace);
            failed
                .push(Failure { namespace: namespace.to_owned(), reason: Some(halt.to_string()) });
            Ok(())
        };
        for namespace in &chosen {
            match cx.apply(&self.child::<N>(namespace)).await {
                Ok(child) => _ = present.insert(namespace.clone(), child),
                Err(halt) => fail(namespace, halt)?,
            }
        }
        let mut unrenamed = BTreeSet::new();
        for old in self.unwanted::<N>(cx, &chosen).await? {
            let namespace = old.namespace().unwrap_or_default();
            let has_gone = match present.get(&namespace) {
                None if chosen.contains(&namespace) => Ok(false),
                successor => self.dismiss(cx, old, successor).await,
            };
            if !has_gone.or_else(|halt| fail(&namespace, halt).map(|()| false))? {
                cx.keep_within(&namespace);
                unrenamed.insert(namespace);
            }
        }
        // The next run has to know of those that are left.
        let earlier_name = self.earlier.map(|(name, _)| name).filter(|_| !unrenamed.is_empty());
        let name = earlier_name.unwrap_or(&self.child_name);
        let provisioned = BTreeSet::from_iter(present.into_keys().chain(unrenamed));

        let failure = failed.first().map(|first| {
            let namespaces = text::summary(failed.iter().map(|it| &it.namespace));
            format!(
                "there is no {} in {namespaces}: {}",
                N::KIND,
                first.reason.as_deref().unwrap_or_default()
            )
        });
        failure.inspect(|failure| cx.note_in_plan(failure));
        Ok(json!({
            name_field: name,
            "provisionedNamespaces": (!provisioned.is_empty()).then_some(provisioned),
            "failedNamespaces": (!failed.is_empty()).then_some(failed),
        }))
    }

    /// The children of other names, and those in namespaces that are no longer `chosen`.
    async fn unwanted<N: Named>(&self, cx: &Cx, chosen: &BTreeSet<String>) -> Result<Vec<Raw<N>>> {
        let marked = cx.leftovers::<Raw<N>>()?;
        let mut places = BTreeSet::from_iter(marked.iter().map(|it| (it.name(), it.namespace())));
        // Those that were taken over and never needed a write have no mark.
        if let Some((name, _)) = self.earlier {
            let all = self.earlier_namespaces().iter();
            let unwanted = all.filter(|it| name != self.child_name || !chosen.contains(*it));
            places.extend(unwanted.map(|namespace| (name, Some(namespace.as_str()))));
        }
        let mut children = Vec::new();
        for (name, namespace) in places {
            children
                .extend(cx.get_spec::<Raw<N>>(self.referrer, &Ref::new(name, namespace)).await?);
        }
        children.retain(|child| {
            let mut owners = child.owner_references().iter();
            child.metadata.deletion_timestamp.is_none()
                && owners.any(|owner| Some(&owner.uid) == self.meta.uid.as_ref())
        });
        Ok(children)
    }

    /// Deletes a child once it has made way for its `successor`, and says whether it has.
    async fn dismiss<N: Child>(
        &self,
        cx: &Cx,
        old: Raw<N>,
        successor: Option<&Raw<N>>,
    ) -> Result<bool> {
        let (name, namespace) = (old.name_any(), old.namespace().unwrap_or_default());
        if let Some(successor) = successor {
            let mut child = self.child::<N>(&namespace);
            (child.metadata.name, child.spec) = (Some(name.clone()), old.spec.clone());
            if !N::make_way(&old, successor, Amend { cx, child }).await? {
                return Ok(false);
            }
        }
        let reference = Ref::new(name, Some(&namespace));
        if let Some(child) = cx.get_spec::<Raw<N>>(self.referrer, &reference).await? {
            cx.delete(&child, "it is no longer wanted there").await?;
        }
        Ok(true)
    }
}
