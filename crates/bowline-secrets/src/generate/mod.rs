//! Finds the generators that an object names.

pub(crate) mod kept;
pub(crate) mod password;
pub(crate) mod plain;
pub(crate) mod ssh_key;

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Controller, CustomKind, Cx, Halt, Referrer, Result, text};
use futures::future::BoxFuture;
use kube::api::ObjectMeta;
use serde_json::{Value, json};

use crate::{
    Generator, Made, Mode, Named, References, Request, Values, class, kit, reason,
    seam::references::{Holder, User},
    spec::{
        external_secret::ExternalSecret,
        generator::{ClusterGenerator, GeneratorRef},
        push_secret::PushSecret,
        raw::{Raw, generator_crd},
    },
    sync::refresh::Refresh,
    unsupported,
};

const CLUSTER_GENERATOR: &str = "ClusterGenerator";

/// Values, by the place of their generator in `dataFrom`.
pub(crate) type Generated = BTreeMap<usize, Values>;

/// When generated values are made anew.
#[derive(Clone, Copy)]
pub(crate) struct Schedule<'a> {
    pub(crate) refresh: Refresh,
    /// Whether a refresh may fall due now.
    pub(crate) is_open: bool,
    /// Of the object, whose annotations may ask for one.
    pub(crate) meta: &'a ObjectMeta,
}

/// A generator's object, of any kind.
struct Object {
    referrer: Box<dyn Referrer + Send>,
    meta: ObjectMeta,
    settings: Value,
}

type Require =
    for<'a> fn(&'a Cx, &'a (dyn Referrer + Send), &'a str) -> BoxFuture<'a, Result<Object>>;

/// A [`Generator`], with what needs the type of its objects.
pub(crate) struct GeneratorKind {
    pub(crate) name: &'static str,
    pub(crate) plural: &'static str,
    pub(crate) generator: Box<dyn Generator>,
    require: Require,
    pub(crate) for_external_secrets: fn(Controller<ExternalSecret>) -> Controller<ExternalSecret>,
    pub(crate) for_push_secrets: fn(Controller<PushSecret>) -> Controller<PushSecret>,
}

impl GeneratorKind {
    pub(crate) fn of<G: Generator + Named>(generator: G) -> Self {
        Self {
            name: G::KIND,
            plural: G::PLURAL,
            generator: Box::new(generator),
            require: |cx, user, name| {
                Box::pin(async move {
                    let mut object: Raw<G> = cx.require(user, name).await?;
                    Ok(Object {
                        meta: object.metadata.clone(),
                        settings: object.spec.take(),
                        referrer: Box::new(object),
                    })
                })
            },
            for_external_secrets: Controller::reads::<Raw<G>>,
            for_push_secrets: Controller::reads::<Raw<G>>,
        }
    }

    pub(crate) fn logs_in(&self) -> bool {
        !self.generator.describe().accounts.is_empty()
    }

    pub(crate) fn custom_kind(&self) -> CustomKind {
        let (name, plural, schema) = (self.name, self.plural, self.generator.describe().schema);
        let kind = CustomKind::new(move || generator_crd(name, plural, schema()));
        if self.logs_in() { kind.has_own_policy() } else { kind.for_users() }
    }
}

/// A generator that an entry names.
pub(crate) struct Loaded<'a> {
    cx: &'a Cx,
    user: User<'a>,
    pub(crate) kind: &'a GeneratorKind,
    pub(crate) reference: &'a GeneratorRef,
    object: Object,
    pub(crate) mode: Mode,
    pub(crate) index: usize,
    /// A digest of the entry's rewrites, which tells it from others with the same generator.
    pub(crate) rewrites: String,
}

impl Loaded<'_> {
    pub(crate) fn is_kept(&self) -> bool {
        matches!(self.mode, Mode::Random | Mode::Expiring)
    }

    /// Whether its values stop working by themselves.
    pub(crate) fn is_perishable(&self) -> bool {
        !matches!(self.mode, Mode::Fixed | Mode::Random)
    }

    pub(crate) fn settings(&self) -> &Value {
        &self.object.settings
    }

    pub(crate) fn request(&self) -> Request<'_> {
        let Object { referrer, meta, settings } = &self.object;
        let holder = Holder {
            referrer: &**referrer,
            kind: &self.reference.kind,
            meta,
            is_ready: false,
            is_generator: true,
        };
        Request {
            settings,
            refs: References::new(
                self.cx,
                holder,
                Some(self.user),
                field(self.kind, self.reference),
            ),
        }
    }

    pub(crate) async fn make(&self) -> Result<Made> {
        self.kind.generator.make(&self.request()).await.map_err(|halt| halt.context(self.reference))
    }
}

fn field(kind: &GeneratorKind, reference: &GeneratorRef) -> String {
    if reference.kind == CLUSTER_GENERATOR {
        format!("spec.generator.{}", kind.generator.describe().key)
    } else {
        "spec".to_owned()
    }
}

pub(crate) fn digest(value: &Value) -> String {
    text::sha256_prefix(&value.to_string(), 8)
}

pub(crate) fn kind_named<'a>(cx: &'a Cx, name: &str) -> Result<&'a GeneratorKind> {
    kit::generators(cx).find(|kind| kind.name == name).ok_or_else(|| {
        let known = text::summary(BTreeSet::from_iter(kit::generators(cx).map(|kind| kind.name)));
        unsupported(
            format_args!("the generator {name}"),
            &format!("the modules that are on serve {known}"),
        )
    })
}

async fn require<'a>(
    cx: &'a Cx,
    user: &(dyn Referrer + Send),
    reference: &GeneratorRef,
) -> Result<(&'a GeneratorKind, Object)> {
    if reference.kind != CLUSTER_GENERATOR {
        let kind = kind_named(cx, &reference.kind)?;
        return Ok((kind, (kind.require)(cx, user, &reference.name).await?));
    }
    let mut object: ClusterGenerator = cx.require(user, &reference.name).await?;
    let kind = kind_named(cx, &object.spec.kind)?;
    let key = kind.generator.describe().key;
    let settings = object.spec.generator.0.remove(key).ok_or_else(|| {
        Halt::invalid(
            format_args!("{reference}: spec.generator"),
            format_args!("the kind {} needs {key}", kind.name),
        )
    })?;
    Ok((kind, Object { meta: object.metadata.clone(), settings, referrer: Box::new(object) }))
}

fn class_of(settings: &Value) -> Option<&str> {
    settings["controller"].as_str().filter(|class| !class.is_empty())
}

/// `None` if the generator goes with whoever serves the object's stores.
pub(crate) async fn is_ours(
    cx: &Cx,
    user: &ExternalSecret,
    reference: &GeneratorRef,
) -> Result<Option<bool>> {
    // These have no class. Reading one would open a watch for an object that may be another's.
    if kind_named(cx, &reference.kind).is_ok_and(|kind| !kind.generator.has_class()) {
        return Ok(None);
    }
    let (kind, object) = require(cx, user, reference).await?;
    Ok(kind
        .generator
        .has_class()
        .then(|| class_of(&object.settings))
        .flatten()
        .map(|class| class::serves_class(cx, Some(class))))
}

pub(crate) async fn load<'a>(
    cx: &'a Cx,
    user: User<'a>,
    reference: &'a GeneratorRef,
) -> Result<Loaded<'a>> {
    let (kind, object) = require(cx, user.referrer, reference).await?;
    match class_of(&object.settings) {
        class if class::serves_class(cx, class) => {}
        Some(_) => return Err(class::mixed(reference)),
        None if kind.logs_in() => {
            let or_class =
                if kind.generator.has_class() { ", or with controller: bowline" } else { "" };
            return Err(Halt::stalled(
                reason::UNSUPPORTED,
                format_args!(
                    "{reference} is served only under --replace-external-secrets{or_class}"
                ),
            ));
        }
        None => {}
    }
    let mode = kind
        .generator
        .mode(&object.settings, &field(kind, reference))
        .map_err(|halt| halt.context(reference))?;
    Ok(Loaded { cx, user, kind, reference, object, mode, index: 0, rewrites: String::new() })
}

/// With `may_be_gone` there are none if one is missing: what is made once has no further need of it.
pub(crate) async fn load_all<'a>(
    cx: &'a Cx,
    object: &'a ExternalSecret,
    may_be_gone: bool,
) -> Result<Vec<Loaded<'a>>> {
    let mut all = Vec::new();
    for (index, reference, rewrites) in object.spec.generators() {
        match load(cx, object.as_user(), reference).await {
            Err(halt) if may_be_gone && halt.reason() == reason::SOURCE_MISSING => {
                return Ok(Vec::new());
            }
            Err(halt) => {
                return Err(
                    halt.context(format_args!("spec.dataFrom[{index}].sourceRef.generatorRef"))
                );
            }
            Ok(loaded) => all.push(Loaded { index, rewrites: digest(&json!(rewrites)), ..loaded }),
        }
    }
    Ok(all)
}
