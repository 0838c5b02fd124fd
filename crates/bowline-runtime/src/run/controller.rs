//! Registers a reconciler, and declares the rights that it needs.

use std::{any::Any, collections::BTreeSet, marker::PhantomData, sync::Arc};

use futures::{FutureExt, future::BoxFuture};
use kube::core::object::HasStatus;
use serde::Serialize;
use serde_json::Value;

use super::janitor::Protection;
use crate::{
    Cx, Halt, Metadata, Object, Result, StatusDraft, Verdict,
    model::{kind::Kind, marks, rights::Rights},
    reason,
    tracker::{Root, body::Body, entry::IndexKey, graph::Aspect},
    workload::WorkloadKind,
};

/// An `async fn(&Cx, &K) -> Result<S>`. Every such function implements it, and nothing else
/// should: its items may change.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a reconciler",
    note = "write `async fn reconcile(cx: &Cx, object: &MyKind) -> Result<MyStatus>`",
    note = "it can capture nothing; pass values with `Controller::with`",
    note = "it must hold nothing across an `await` that is not `Send`"
)]
pub trait Reconcile<'a, K, S>: Send + Sync + 'static {
    #[doc(hidden)]
    type Future: Future<Output = Result<S>> + Send + 'a;

    #[doc(hidden)]
    fn call(&self, cx: &'a Cx, object: &'a K) -> Self::Future;
}

impl<'a, K: 'a, S, F, Fut> Reconcile<'a, K, S> for F
where
    F: Fn(&'a Cx, &'a K) -> Fut + Send + Sync + 'static,
    Fut: Future<Output = Result<S>> + Send + 'a,
{
    type Future = Fut;

    fn call(&self, cx: &'a Cx, object: &'a K) -> Fut {
        self(cx, object)
    }
}

/// What a reconciler of `K` may return: `K`'s own status type, `()`, or untyped JSON.
///
/// `Form` tells the three apart, and is always inferred.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the status of `{K}`",
    note = "return the type that `#[kube(status = \"..\")]` names, or `()` for conditions alone"
)]
pub trait StatusOf<K, Form>: Serialize {}

#[diagnostic::do_not_recommend]
impl<K: HasStatus<Status = S>, S: Serialize> StatusOf<K, fn(K)> for S {}
#[diagnostic::do_not_recommend]
impl<K> StatusOf<K, ()> for () {}
#[diagnostic::do_not_recommend]
impl<K> StatusOf<K, ()> for Value {}

type Erased<I, O> = Arc<dyn for<'a> Fn(&'a Cx, &'a I) -> BoxFuture<'a, Result<O>> + Send + Sync>;

type Dialect = Arc<dyn Fn(&Verdict<'_>, &mut StatusDraft) + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Reconciler {
    pub(crate) reconcile: Erased<Body, Value>,
    pub(crate) cleanup: Option<Erased<Body, Value>>,
    pub(crate) only_if: Option<Erased<Body, Value>>,
    pub(crate) while_paused: Option<Erased<Body, Value>>,
}

/// What a later layer does around each run of a reconciler.
#[derive(Clone, Copy)]
pub(crate) struct Hooks {
    pub(crate) before: fn(&Cx),
    /// It comes before pruning, and is told whether the reconciler succeeded.
    pub(crate) after: for<'a> fn(&'a Cx, bool) -> BoxFuture<'a, Result<()>>,
    /// At the end of a deletion, whether an object of the same name would need the state Secret's annotations.
    pub(crate) leaves_notes: for<'a> fn(&'a Cx) -> BoxFuture<'a, Result<bool>>,
}

#[derive(Clone)]
pub(crate) enum Logic {
    Object(Reconciler),
    Metadata(Erased<Metadata, ()>),
}

/// Runs a reconciler for every object of kind `K`.
///
/// Nothing here says what to watch: that follows from what the reconciler reads. The declarations
/// give the operator's RBAC rules, and tell it where to look for children after a restart.
///
/// ```
/// # use bowline_runtime::*;
/// # #[derive(kube::CustomResource, Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
/// # #[kube(group = "example.com", version = "v1", kind = "App", namespaced, status = "CommonStatus")]
/// # struct Spec {  }
/// # async fn reconcile(_: &Cx, _: &App) -> Result<()> { Ok(()) }
/// # async fn clean_up(_: &Cx, _: &App) -> Result<()> { Ok(()) }
/// use k8s_openapi::api::{apps::v1::Deployment, core::v1::ConfigMap};
///
/// let apps = Controller::new(reconcile).cleanup(clean_up).reads::<ConfigMap>().owns::<Deployment>();
/// ```
#[must_use]
pub struct Controller<K = ()> {
    pub(crate) name: String,
    pub(crate) root: Root,
    pub(crate) logic: Logic,
    /// `None` is `kstatus`.
    pub(crate) dialect: Option<Dialect>,
    pub(crate) hooks: Option<Hooks>,
    pub(crate) finalizer: &'static str,
    /// The finalizer of the operator that this one replaces.
    pub(crate) inherited_finalizer: Option<&'static str>,
    pub(crate) is_shared: bool,
    pub(crate) owned: BTreeSet<Kind>,
    pub(crate) protected: BTreeSet<Protection>,
    pub(crate) trusted: BTreeSet<String>,
    pub(crate) cleans_up_without_consent: bool,
    pub(crate) always_protects: bool,
    pub(crate) given: Vec<Arc<dyn Any + Send + Sync>>,
    pub(crate) rights: Rights,
    kind: PhantomData<fn() -> K>,
}

fn erase<K: Object, S: Serialize>(
    function: impl for<'a> Reconcile<'a, K, S>,
) -> Erased<Body, Value> {
    let function = Arc::new(function);
    Arc::new(move |cx, body| {
        let function = function.clone();
        async move {
            let known = cx.notes().decoded.clone().and_then(|it| it.downcast::<K>().ok());
            let object = known.map_or_else(|| body.decode(&cx.job.id).map(Arc::new), Ok)?;
            cx.notes().decoded = Some(object.clone());
            let status = function.call(cx, &object).await?;
            serde_json::to_value(status)
                .map_err(|_| Halt::stalled(reason::INTERNAL_ERROR, "the status is not JSON"))
        }
        .boxed()
    })
}

fn erase_metadata(function: impl for<'a> Reconcile<'a, Metadata, ()>) -> Erased<Metadata, ()> {
    Arc::new(move |cx, metadata| function.call(cx, metadata).boxed())
}

impl<K: Object> Controller<K> {
    /// Reconciles a custom resource. What `reconcile` returns becomes its status, beside the
    /// conditions; `()` leaves the other fields as they are. Conditions of your own are set with
    /// [`Cx::report`], not returned.
    pub fn new<S: StatusOf<K, Form>, Form>(reconcile: impl for<'a> Reconcile<'a, K, S>) -> Self {
        let kind = Kind::of::<K>();
        let logic = Logic::Object(Reconciler {
            reconcile: erase(reconcile),
            cleanup: None,
            only_if: None,
            while_paused: None,
        });
        let mut controller =
            Self::over(Root { kind, aspect: Aspect::Whole, link: None }, logic).patches::<K>();
        controller.rights.grant(&kind.group, &format!("{}/status", kind.plural), &["patch"]);
        controller
    }

    /// Leaves an object wholly untouched unless `is_ours` returns true: no status, event or
    /// finalizer. For a kind that is shared with another operator. A halt counts as false.
    pub fn only_if(mut self, is_ours: impl for<'a> Reconcile<'a, K, bool>) -> Self {
        if let Logic::Object(reconciler) = &mut self.logic {
            reconciler.only_if = Some(erase(is_ours));
        }
        self
    }

    /// Runs in the reconciler's place while the object is paused, for what would be lost without
    /// care, such as a lease.
    pub fn while_paused(mut self, upkeep: impl for<'a> Reconcile<'a, K, ()>) -> Self {
        if let Logic::Object(reconciler) = &mut self.logic {
            reconciler.while_paused = Some(erase(upkeep));
        }
        self
    }

    /// Lets the cleanup read without consent, so that withdrawing that leaves no deletion stuck. It
    /// then also runs for an object that never had consent, so it must remove only what the remote
    /// system itself marks as this object's.
    pub fn cleans_up_without_consent(mut self) -> Self {
        self.cleans_up_without_consent = true;
        self
    }

    /// Gives each object a finalizer, which is released once `cleanup` succeeds.
    pub fn cleanup(mut self, cleanup: impl for<'a> Reconcile<'a, K, ()>) -> Self {
        if let Logic::Object(reconciler) = &mut self.logic {
            reconciler.cleanup = Some(erase(cleanup));
        }
        self
    }
}

impl Controller<Metadata> {
    /// Reconciles a plentiful kind that belongs to others, such as Deployments. The reconciler gets
    /// only the [`Metadata`], runs when that or the spec changes, and reads more where it needs to.
    /// Its objects get no status and no finalizer; a halt becomes an event.
    pub fn on_metadata<K: Object>(reconcile: impl for<'a> Reconcile<'a, Metadata, ()>) -> Self {
        let root = Root { kind: Kind::of::<K>(), aspect: Aspect::Metadata, link: None };
        Self::over(root, Logic::Metadata(erase_metadata(reconcile))).reads::<K>()
    }

    /// Like [`on_metadata`](Self::on_metadata), for a row of the table of workload kinds. The
    /// reconciler reads and changes its object through [`WorkloadsExt`](crate::WorkloadsExt).
    pub fn on_workloads(
        kind: &WorkloadKind,
        reconcile: impl for<'a> Reconcile<'a, Metadata, ()>,
    ) -> Self {
        let root = Root { kind: kind.kind(), aspect: Aspect::Metadata, link: None };
        let mut controller = Self::over(root, Logic::Metadata(erase_metadata(reconcile)));
        let lenders = WorkloadKind::lenders().filter(|_| kind.may_borrow_template());
        for read in lenders.map(WorkloadKind::kind).chain([root.kind]) {
            controller.rights.grant_on(read, &["get", "list", "watch"]);
        }
        if kind.is_restartable() {
            controller.rights.grant_on(root.kind, &["patch"]);
        }
        controller
    }
}

impl<K> Controller<K> {
    fn over(root: Root, logic: Logic) -> Self {
        let mut rights = Rights::default();
        rights.grant("", "events", &["create"]);
        Self {
            name: root.kind.name.to_lowercase(),
            root,
            logic,
            dialect: None,
            hooks: None,
            finalizer: marks::CLEANUP_FINALIZER,
            inherited_finalizer: None,
            is_shared: false,
            owned: BTreeSet::new(),
            protected: BTreeSet::new(),
            trusted: BTreeSet::new(),
            cleans_up_without_consent: false,
            always_protects: false,
            given: Vec::new(),
            rights,
            kind: PhantomData,
        }
    }

    /// Names the finalizer, for a kind from another project. Default: `bowline.dev/cleanup`.
    pub fn finalizer(mut self, name: &'static str) -> Self {
        self.finalizer = name;
        self
    }

    /// A deletion also releases this finalizer, which another operator puts on the kind. An object
    /// that is [handed back](Self::only_if) to that one loses this controller's own.
    pub fn releases(mut self, finalizer: &'static str) -> Self {
        self.inherited_finalizer = Some(finalizer);
        self
    }

    /// Several modules may bring this controller. It then runs once, with the declarations and the
    /// [values](crate::LookupExt::all_given) of all.
    pub fn shared(mut self) -> Self {
        self.is_shared = true;
        self
    }

    /// Spells the status as another project does. Default: [`kstatus`](crate::kstatus).
    /// It must write no field that the installed CRD would prune.
    pub fn dialect(
        mut self,
        dialect: impl Fn(&Verdict<'_>, &mut StatusDraft) + Send + Sync + 'static,
    ) -> Self {
        self.dialect = Some(Arc::new(dialect));
        self
    }

    /// The reconciler reads objects of kind `R`.
    pub fn reads<R: Object>(mut self) -> Self {
        self.rights.grant_on(Kind::of::<R>(), &["get", "list", "watch"]);
        self
    }

    /// The reconciler reads workloads of these kinds.
    pub fn reads_workloads(mut self, kinds: impl Iterator<Item = &'static WorkloadKind>) -> Self {
        for kind in kinds {
            self.rights.grant_on(kind.kind(), &["get", "list", "watch"]);
        }
        self
    }

    /// The reconciler [warns once](crate::NoticesExt::warn_once).
    pub fn warns_once(mut self) -> Self {
        self.rights.grant("", "events", &["get"]);
        self
    }

    /// The reconciler [patches](Cx::patch) others' objects of kind `R`.
    pub fn patches<R: Object>(mut self) -> Self {
        self.rights.grant_on(Kind::of::<R>(), &["patch"]);
        self.reads::<R>()
    }

    /// The reconciler has children of kind `R`. Publishing and [state](Cx::state) need
    /// `owns::<Secret>()`.
    pub fn owns<R: Object>(mut self) -> Self {
        self.owned.insert(Kind::of::<R>());
        self.rights.grant_on(Kind::of::<R>(), &["create", "delete"]);
        self.patches::<R>()
    }

    /// Like [`owns`](Self::owns), for a kind that [not every cluster has](crate::LookupExt::is_served).
    /// Where it is absent it has no objects, and nothing waits for it. `guarded` are the subresources
    /// on which its server wants a right before it takes certain fields.
    pub fn owns_if_served<R: Object>(mut self, guarded: &[&str]) -> Self {
        let kind = Kind::of::<R>();
        kind.make_optional();
        for name in guarded {
            self.rights.grant(
                &kind.group,
                &format!("{}/{name}", kind.plural),
                &["create", "update"],
            );
        }
        self.owns::<R>()
    }

    /// The reconciler [protects](Cx::protect) objects of kind `R` with this finalizer, such as
    /// `example.com/in-use`. No other operator may use that name: it is taken off every object that
    /// none of this operator's objects needs.
    pub fn protects<R: Object>(mut self, finalizer: &'static str) -> Self {
        self.protected.insert(Protection { kind: Kind::of::<R>(), finalizer });
        self.patches::<R>()
    }

    /// The reconciler calls [`Cx::protect`], [`Cx::update_state`] or
    /// [`needs_cleanup`](crate::ChildrenExt::needs_cleanup) before anything that its cleanup would
    /// have to undo. The object then gets its finalizer with that call, and not before.
    pub fn always_protects(mut self) -> Self {
        self.always_protects = true;
        self
    }

    /// The reconciler requests tokens for [ServiceAccounts](crate::ServiceAccountsExt::service_account).
    pub fn requests_tokens(mut self) -> Self {
        self.rights.grant("", "serviceaccounts/token", &["create"]);
        self.reads::<k8s_openapi::api::core::v1::ServiceAccount>()
    }

    /// Objects in these namespaces need no consent to read elsewhere, and may publish elsewhere.
    pub fn trusted_in(mut self, namespaces: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.trusted.extend(namespaces.into_iter().map(Into::into));
        self
    }

    /// Hands the reconciler a value, which it gets by its type from [`Cx::given`].
    pub fn with<T: Send + Sync + 'static>(mut self, value: T) -> Self {
        self.given.push(Arc::new(value));
        self
    }

    pub(crate) fn erased(&self) -> Controller {
        Controller {
            name: self.name.clone(),
            root: self.root,
            logic: self.logic.clone(),
            dialect: self.dialect.clone(),
            hooks: self.hooks,
            finalizer: self.finalizer,
            inherited_finalizer: self.inherited_finalizer,
            is_shared: self.is_shared,
            owned: self.owned.clone(),
            protected: self.protected.clone(),
            trusted: self.trusted.clone(),
            cleans_up_without_consent: self.cleans_up_without_consent,
            always_protects: self.always_protects,
            given: self.given.clone(),
            rights: self.rights.clone(),
            kind: PhantomData,
        }
    }
}

impl Controller {
    /// One of each that is [shared](Self::shared), and all the others.
    pub(crate) fn joined<'a>(all: impl Iterator<Item = &'a Self>) -> Vec<Self> {
        let mut joined = Vec::<Self>::new();
        for next in all {
            let is_twin =
                |it: &&mut Self| it.is_shared && next.is_shared && it.root.kind == next.root.kind;
            let Some(first) = joined.iter_mut().find(is_twin) else {
                joined.push(next.erased());
                continue;
            };
            first.hooks = first.hooks.or(next.hooks);
            first.owned.extend(&next.owned);
            first.protected.extend(next.protected.iter().cloned());
            first.given.extend(next.given.iter().cloned());
            first.rights.include(&next.rights);
        }
        joined
    }

    pub(crate) fn janitor(
        protection: Protection,
        release: impl for<'a> Reconcile<'a, Metadata, ()>,
    ) -> Self {
        let root = Root {
            kind: protection.kind,
            aspect: Aspect::Metadata,
            link: Some(IndexKey::finalizer(protection.finalizer)),
        };
        Self {
            name: "protection".to_owned(),
            ..Self::over(root, Logic::Metadata(erase_metadata(release)))
        }
    }
}
