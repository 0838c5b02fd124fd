//! A secret that is scheduled for deletion leaves a `find` only when a person lets it go. One that
//! the Secret is known not to hold must not hold up the others.

use std::collections::BTreeSet;

use bowline_runtime::{Existing, Halt, Result, text};
use kube::ResourceExt;

use crate::{reason, spec::external_secret::ExternalSecret, values::template::Content};

/// Names with commas between. On an ExternalSecret they may leave; on its Secret they have left.
const LEFT_OUT: &str = "bowline.dev/left-out";

/// `changed` is the Secret, which the sync would change or delete.
pub(super) fn refuse_loss(
    doomed: &BTreeSet<String>,
    object: &ExternalSecret,
    changed: &Existing,
) -> Result<()> {
    let lists = [object.annotations().get(LEFT_OUT), changed.annotations.get(LEFT_OUT)];
    let names = lists.into_iter().flatten().flat_map(|list| list.split(','));
    let left_out = BTreeSet::from_iter(names.map(text::clean));
    let held =
        Vec::from_iter(doomed.iter().map(String::as_str).filter(|it| !left_out.contains(it)));
    if held.is_empty() {
        return Ok(());
    }
    let message = format!(
        "a find matches {}, scheduled for deletion, so the Secret is kept as it is. Restore that, or let it go: kubectl annotate --overwrite -n {} externalsecret/{} '{LEFT_OUT}={}'",
        text::summary(&held),
        object.namespace().unwrap_or_default(),
        object.name_any(),
        held.join(","),
    );
    Err(Halt::waiting(reason::SOURCE_MISSING, message))
}

/// Notes on the Secret what it is published without. `kept` is the Secret, if its data stays as it is.
pub(super) fn record(doomed: BTreeSet<String>, kept: Option<&Existing>, content: &mut Content) {
    let names = match kept {
        Some(kept) => kept.annotations.get(LEFT_OUT).cloned(),
        None => (!doomed.is_empty()).then(|| Vec::from_iter(doomed).join(",")),
    };
    content.annotations.extend(names.map(|names| (LEFT_OUT.to_owned(), names)));
}
