//! References between objects, and who holds them.

use std::{borrow::Cow, fmt, marker::PhantomData};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::kind::{Object, ObjectId};

/// Names an object of kind `K`. Implement it for a spec's own reference types.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not refer to a `{K}`",
    note = "pass a name, a `Ref<{K}>`, or a type that implements `Reference<{K}>`"
)]
pub trait Reference<K> {
    /// The object's name.
    fn name(&self) -> &str;

    /// The object's namespace, if it is not the referrer's.
    fn namespace(&self) -> Option<&str> {
        None
    }
}

impl<K> Reference<K> for str {
    fn name(&self) -> &str {
        self
    }
}

impl<K> Reference<K> for String {
    fn name(&self) -> &str {
        self
    }
}

/// A spec field that names an object of kind `K`, by default in the referrer's namespace.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Ref<K> {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    namespace: Option<String>,
    #[serde(skip)]
    kind: PhantomData<fn() -> K>,
}

impl<K> Ref<K> {
    /// Refers to `name` in `namespace`, or in the referrer's.
    pub fn new(name: impl Into<String>, namespace: Option<&str>) -> Self {
        Self { name: name.into(), namespace: namespace.map(str::to_owned), kind: PhantomData }
    }
}

impl<K> Reference<K> for Ref<K> {
    fn name(&self) -> &str {
        &self.name
    }

    fn namespace(&self) -> Option<&str> {
        self.namespace.as_deref()
    }
}

impl<K> Clone for Ref<K> {
    fn clone(&self) -> Self {
        Self::new(&self.name, self.namespace.as_deref())
    }
}

impl<K> fmt::Debug for Ref<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ref").field("name", &self.name).field("namespace", &self.namespace).finish()
    }
}

impl<K> JsonSchema for Ref<K> {
    fn schema_name() -> Cow<'static, str> {
        "Ref".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "object",
            "required": ["name"],
            "properties": {
                "name": {"type": "string", "minLength": 1, "maxLength": 253, "description": "The object's name."},
                "namespace": {
                    "type": "string",
                    "maxLength": 63,
                    "description": "Its namespace, by default this one. An object elsewhere must name this namespace in its annotation bowline.dev/share-with.",
                },
            },
        })
    }
}

/// The object that holds a reference: it gives the default namespace, and is who needs consent.
/// Any [`Object`] is one, and so is its [`Metadata`](crate::Metadata).
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot hold a reference",
    note = "pass the whole object whose spec has it: `cx.require(foo, &foo.spec.secret_ref)`"
)]
pub trait Referrer: Sync {
    #[doc(hidden)]
    fn place(&self) -> Place;
}

/// Where a [`Referrer`] lives. It cannot be named outside this crate, which seals that trait.
pub struct Place(pub(crate) ObjectId);

#[diagnostic::do_not_recommend]
impl<K: Object> Referrer for K {
    fn place(&self) -> Place {
        Place(ObjectId::of(self))
    }
}
