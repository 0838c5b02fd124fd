//! What a deletion waits for.

use bowline_runtime::{
    marks,
    text::{items as listed, summary},
};

use super::{
    items,
    kinds::{Id, Object},
    node::{Health, Node},
    text,
};

/// What an object will need to clean up, and holds with a finalizer.
pub(super) fn needs(object: &Object) -> impl Iterator<Item = Id> {
    listed(object.annotation(marks::NEEDS).unwrap_or_default()).filter_map(Id::of_mark)
}

pub(super) fn finalizers(object: &Object) -> String {
    let finalizers = summary(items(&object.json["metadata"]["finalizers"]).iter().map(text));
    format!("its deletion waits for the finalizers {finalizers}; check that their operators run")
}

/// For a Secret or ConfigMap that is being deleted.
pub(super) fn node(object: &Object, managed: &[Object]) -> Node {
    let id = object.id();
    let holders = managed.iter().filter(|it| needs(it).any(|needed| needed == id));
    let holders = Vec::from_iter(holders.map(|it| it.id().seen_from(&id.namespace)));
    let message = match holders.is_empty() {
        true => finalizers(object),
        false => format!(
            "its deletion waits for {}, which will need it to clean up; delete those first, or point them at another {}",
            summary(holders),
            id.kind
        ),
    };
    Node { message, ..Node::new(id, Health::Deleting) }
}
