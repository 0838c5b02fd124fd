//! What the index knows of an object.

use super::{
    kind::ObjectId,
    pairs::Pairs,
    reference::{Place, Referrer},
    uid::Uid,
};

/// An object's name, labels and a few of its annotations, which cost no request to read.
///
/// The annotations are those under `bowline.dev/`, and under the domains that a module asked for
/// with [`Module::annotations`](crate::Module::annotations).
#[derive(Clone, Debug)]
pub struct Metadata {
    pub(crate) id: ObjectId,
    pub(crate) uid: Uid,
    pub(crate) labels: Pairs,
    pub(crate) annotations: Pairs,
    pub(crate) deleting: bool,
}

impl Metadata {
    /// The object's name.
    pub fn name(&self) -> &str {
        &self.id.name
    }

    /// The object's namespace; empty if its kind has none.
    pub fn namespace(&self) -> &str {
        &self.id.namespace
    }

    /// The value of a label.
    pub fn label(&self, key: &str) -> Option<&str> {
        self.labels.get(key)
    }

    /// The value of an annotation.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.annotations.get(key)
    }

    /// Whether the object's deletion has begun.
    pub fn is_deleting(&self) -> bool {
        self.deleting
    }
}

impl Referrer for Metadata {
    fn place(&self) -> Place {
        Place(self.id.clone())
    }
}
