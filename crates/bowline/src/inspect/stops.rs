//! Stopped changes. Each workload that waits has the message, and it is shown once, on the source.

use std::collections::BTreeMap;

use super::{
    kinds::Id,
    node::{Health, Node},
    paint,
};

const REASON: &str = "ChangeStopped";

/// A node for each source that some of these workloads are held by.
pub(super) fn among(workloads: &[Node]) -> Vec<Node> {
    let mut stops: BTreeMap<Id, (usize, &str)> = BTreeMap::new();
    for workload in workloads {
        if let Some((kind, name)) = workload.held_by.as_ref().and_then(|it| it.split_once('/')) {
            let source = Id::new(kind, &workload.id.namespace, name);
            stops.entry(source).or_insert((0, &workload.message)).0 += 1;
        }
    }
    let node = |(source, (count, message)): (Id, (usize, &str))| Node {
        reason: REASON.to_owned(),
        detail: format!("{} held back", paint::count(count, "workload")),
        message: message.to_owned(),
        ..Node::new(source, Health::NotReady)
    };
    stops.into_iter().map(node).collect()
}

pub(super) fn is_stop(node: &Node) -> bool {
    node.reason == REASON
}
