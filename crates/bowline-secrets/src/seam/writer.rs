//! A store of secrets, as the kit pushes to it.

use std::{collections::BTreeMap, sync::Arc};

use bowline_runtime::{Cx, Data, Halt, Result, Secret};
use futures::future::BoxFuture;
use k8s_openapi::api::core::v1::ConfigMap;
use serde_json::Value;

use crate::{CaKind, Json, Values, reason, spec::push_secret::PushSecret};

/// The tag by which External Secrets knows what it has pushed, and so Bowline too.
pub const MARK: (&str, &str) = ("managed-by", "external-secrets");

/// Where something is pushed.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    /// Equal for all spellings of one remote secret. Messages show it.
    pub name: String,
    /// Whether the push sets more than usual, which [`Writer::inspect`] then has to read too.
    pub is_detailed: bool,
}

impl Place {
    /// A place with no more than the usual settings.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), is_detailed: false }
    }
}

/// What stands in a [`Place`].
pub struct Stored {
    /// Whether it has the [`MARK`]. If not, it is never written or deleted.
    pub is_marked: bool,
    /// All that a push may set, in the writer's own form. `None` if it has no value.
    pub state: Option<Json>,
    /// What makes a write conditional.
    pub revision: String,
    /// What is the same under every name and address of one secret, and differs for any other.
    pub identity: Option<String>,
    /// It is scheduled for deletion, and keeps its name and its value until then.
    pub doom: Option<Doom>,
}

/// Who has scheduled a deletion.
#[derive(PartialEq)]
pub enum Doom {
    /// A PushSecret in this namespace, where a later push may take the place again.
    ByPush(String),
    /// Anybody else.
    ByOther,
}

/// A value to push.
#[derive(PartialEq)]
pub enum Pushed {
    /// That of one key.
    Key(Vec<u8>),
    /// A whole Secret.
    Whole(Values),
}

impl Pushed {
    /// The value, or else the keys as a JSON object of strings.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::Key(value) => Ok(value.clone()),
            Self::Whole(values) => {
                let members = values
                    .iter()
                    .map(|(key, value)| Ok((key.clone(), Json::Text(as_text(value.clone())?))));
                Ok(Json::Object(members.collect::<Result<_>>()?).encode(false).into())
            }
        }
    }

    /// The same, for a store that holds only text.
    pub fn text(&self) -> Result<String> {
        as_text(self.bytes()?)
    }
}

fn as_text(value: Vec<u8>) -> Result<String> {
    String::from_utf8(value).map_err(|_| {
        Halt::stalled(
            reason::BAD_VALUE,
            "a value is not text, and would arrive damaged; pipe it to b64enc in spec.template",
        )
    })
}

/// What there is to the Secret that is pushed, beside its data.
#[derive(Default)]
pub struct Origin {
    /// Its type, or nothing.
    pub type_: String,
    /// Its labels.
    pub labels: BTreeMap<String, String>,
    /// Its annotations.
    pub annotations: BTreeMap<String, String>,
}

/// One entry of a PushSecret.
pub struct Item {
    /// The part of the remote secret that it sets, if not all.
    pub property: Option<String>,
    /// What it is set to.
    pub value: Pushed,
    /// The `spec` of the entry's `metadata`, or null.
    pub settings: Value,
    /// Where the value is from.
    pub origin: Arc<Origin>,
}

/// The PushSecret, as far as a writer may know it.
pub struct Pusher<'a> {
    pub(crate) cx: &'a Cx,
    pub(crate) object: &'a PushSecret,
    /// Whether the store is a ClusterSecretStore.
    pub has_cluster_store: bool,
}

impl Pusher<'_> {
    /// A key of a Secret or ConfigMap in its namespace.
    pub async fn read(&self, kind: CaKind, name: &str, key: &str) -> Result<Vec<u8>> {
        let data: Data = match kind {
            CaKind::Secret => self.cx.require::<Secret>(self.object, name).await?.into(),
            CaKind::ConfigMap => self.cx.require::<ConfigMap>(self.object, name).await?.into(),
        };
        Ok(data.require(key, format_args!("{kind:?} {name}"))?.to_vec())
    }
}

/// A writer states facts. The kit decides whether to write, and does so once for each place.
pub trait Writer: Send + Sync {
    /// Checks an entry's remote key and settings.
    fn place(&self, key: &str, settings: &Value, pusher: &Pusher<'_>) -> Result<Place>;

    /// Puts what an entry's settings refer to into them.
    fn resolve<'a>(
        &'a self,
        settings: Value,
        _pusher: &'a Pusher<'a>,
    ) -> BoxFuture<'a, Result<Value>> {
        Box::pin(async { Ok(settings) })
    }

    /// Whether it uses the labels and annotations of an [`Origin`], which cost a request.
    fn copies_metadata(&self) -> bool {
        false
    }

    /// `None` only if the store has proven that nothing is there.
    fn inspect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Option<Stored>>>;

    /// Whether `state` has this property, for `IfNotExists`.
    fn has(&self, _state: &Json, _property: &str) -> bool {
        true
    }

    /// The state once `item` is pushed. It must equal `state` if nothing needs to be written.
    fn with(&self, state: Option<&Json>, item: &Item) -> Result<Json>;

    /// The state without a property. `None` if nothing would be left.
    fn without(&self, state: &Json, property: &str) -> Result<Option<Json>>;

    /// Writes `wanted` and the mark. `settings` are those of the last item.
    fn write<'a>(
        &'a self,
        place: &'a Place,
        before: Option<&'a Stored>,
        wanted: &'a Json,
        settings: &'a Value,
    ) -> BoxFuture<'a, Result<()>>;

    /// Deletes the remote secret, for a PushSecret in `namespace`.
    fn delete<'a>(
        &'a self,
        place: &'a Place,
        before: &'a Stored,
        namespace: &'a str,
    ) -> BoxFuture<'a, Result<()>>;
}
