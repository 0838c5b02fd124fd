//! The checks that External Secrets makes in its webhook, and the fields that Bowline refuses.

use bowline_runtime::{Halt, Result};

use super::refresh::Refresh;
use crate::{
    reason,
    spec::{
        external_secret::{ExternalSecretSpec, Handling, NullBytePolicy, SourceRef},
        target::{CreationPolicy, DeletionPolicy, Target},
        unsupported,
    },
};

/// Each may be a poll of its own.
const MAX_ENTRIES: usize = 1000;

pub(super) fn check(spec: &ExternalSecretSpec) -> Result<Refresh> {
    spec.unknown.refuse("spec")?;
    if spec.sync_windows.is_some() {
        return Err(unsupported("spec.syncWindows", "remove it"));
    }
    if spec.data.iter().flatten().count() + spec.data_from.iter().flatten().count() > MAX_ENTRIES {
        let message = format_args!(
            "spec.data and spec.dataFrom have more than {MAX_ENTRIES} entries; split it"
        );
        return Err(Halt::stalled(reason::TOO_LARGE, message));
    }
    check_target(&spec.target)?;
    for (index, set) in spec.data_from.iter().flatten().enumerate() {
        let field = format!("spec.dataFrom[{index}]");
        set.unknown.refuse(&field)?;
        check_source(spec, &field, &set.source_ref)?;
        match (&set.extract, &set.find) {
            (Some(extract), None) => {
                check_handling(&format!("{field}.extract"), &extract.handling)?
            }
            (None, Some(find)) => check_handling(&format!("{field}.find"), &find.handling)?,
            _ => return Err(Halt::invalid(field, "give either extract or find")),
        }
    }
    for (index, entry) in spec.data.iter().flatten().enumerate() {
        let field = format!("spec.data[{index}]");
        check_source(spec, &field, &entry.source_ref)?;
        check_handling(&format!("{field}.remoteRef"), &entry.remote_ref.handling)?;
    }
    if spec.used_stores().next().is_none() {
        return Err(Halt::invalid("spec", "there is nothing to read; add data or dataFrom"));
    }
    Refresh::of(spec)
}

fn check_target(target: &Target) -> Result<()> {
    target.unknown.refuse("spec.target")?;
    if target.manifest.is_some() {
        return Err(unsupported("spec.target.manifest", "remove it to write a Secret"));
    }
    if let Some(template) = &target.template {
        template.unknown.refuse("spec.target.template")?;
        let finalizers = template.metadata.as_ref().and_then(|all| all.finalizers.as_ref());
        if finalizers.is_some_and(|finalizers| !finalizers.is_empty()) {
            return Err(unsupported("spec.target.template.metadata.finalizers", "remove it"));
        }
    }
    let problem = match (target.deletion_policy, target.creation_policy) {
        (DeletionPolicy::Delete, CreationPolicy::Owner) => return Ok(()),
        (DeletionPolicy::Delete, _) => "Delete needs creationPolicy Owner; use Merge or Retain",
        (DeletionPolicy::Merge, CreationPolicy::None) => {
            "with creationPolicy None there is nothing to merge; use Retain"
        }
        _ => return Ok(()),
    };
    Err(Halt::invalid("spec.target.deletionPolicy", problem))
}

fn check_source(spec: &ExternalSecretSpec, field: &str, source: &Option<SourceRef>) -> Result<()> {
    if source.as_ref().is_some_and(|source| source.generator_ref.is_some()) {
        let fix = "move the entry to an ExternalSecret that External Secrets serves";
        return Err(unsupported(format_args!("{field}.sourceRef.generatorRef"), fix));
    }
    match spec.store_of(source) {
        Some(_) => Ok(()),
        None => Err(Halt::invalid(field, "name a store in sourceRef or in spec.secretStoreRef")),
    }
}

fn check_handling(field: &str, handling: &Handling) -> Result<()> {
    if handling.null_byte_policy == Some(NullBytePolicy::Fail) {
        return Err(unsupported(format_args!("{field}.nullBytePolicy Fail"), "remove it"));
    }
    handling.unknown.refuse(field)
}
