//! The checks that External Secrets makes in its webhook, and the fields that Bowline refuses.

use bowline_runtime::{Cx, Halt, Result};

use super::refresh::Refresh;
use crate::{
    kit, reason,
    spec::{
        external_secret::{ExternalSecretSpec, SourceRef},
        target::{CreationPolicy, DeletionPolicy, Target},
        unsupported,
    },
    values::{Deadline, Values, keys, regex},
};

/// Each may be a poll of its own.
const MAX_ENTRIES: usize = 1000;
/// Each may cost seconds of work, or a lease.
const MAX_GENERATORS: usize = 50;

pub(super) fn check(cx: &Cx, spec: &ExternalSecretSpec) -> Result<Refresh> {
    spec.unknown.refuse("spec")?;
    let entries = spec.data.iter().flatten().count() + spec.data_from.iter().flatten().count();
    if entries > MAX_ENTRIES || spec.generators().count() > MAX_GENERATORS {
        let message = format_args!(
            "spec.data and spec.dataFrom have more than {MAX_ENTRIES} entries, or {MAX_GENERATORS} generators; split it"
        );
        return Err(Halt::stalled(reason::TOO_LARGE, message));
    }
    if entries == 0 {
        return Err(Halt::invalid("spec", "there is nothing to read; add data or dataFrom"));
    }
    check_target(cx, &spec.target)?;
    for (index, set) in spec.data_from.iter().flatten().enumerate() {
        let field = format!("spec.dataFrom[{index}]");
        set.unknown.refuse(&field)?;
        match (&set.extract, &set.find, set.generator()) {
            (Some(extract), None, None) => {
                extract.handling.unknown.refuse(format_args!("{field}.extract"))?
            }
            (None, Some(find), None) => {
                find.handling.unknown.refuse(format_args!("{field}.find"))?
            }
            (None, None, Some(_)) => continue,
            _ => {
                return Err(Halt::invalid(
                    field,
                    "give either extract or find, or else sourceRef.generatorRef",
                ));
            }
        }
        check_store(spec, &field, &set.source_ref)?;
    }
    for (index, entry) in spec.data.iter().flatten().enumerate() {
        let field = format!("spec.data[{index}]");
        if entry.source_ref.as_ref().is_some_and(|source| source.generator_ref.is_some()) {
            return Err(Halt::invalid(
                format_args!("{field}.sourceRef.generatorRef"),
                "a generator belongs under dataFrom",
            ));
        }
        check_store(spec, &field, &entry.source_ref)?;
        entry.remote_ref.handling.unknown.refuse(format_args!("{field}.remoteRef"))?;
    }
    Refresh::of(spec)
}

/// Compiles the expressions that a sync would, for an object that has no need to sync.
pub(super) fn check_expressions(spec: &ExternalSecretSpec) -> Result<()> {
    let deadline = Deadline::start();
    for (index, set) in spec.data_from.iter().flatten().enumerate() {
        let within = |halt: Halt| halt.context(format_args!("spec.dataFrom[{index}]"));
        if let Some(pattern) = set.find.as_ref().and_then(|find| find.pattern()) {
            regex("find.name.regexp", pattern).map_err(within)?;
        }
        let renames =
            Vec::from_iter(set.rewrite.iter().flatten().filter(|it| it.merge.is_none()).cloned());
        keys::name(Values::new(), &renames, None, deadline).map_err(within)?;
    }
    Ok(())
}

fn check_target(cx: &Cx, target: &Target) -> Result<()> {
    target.unknown.refuse("spec.target")?;
    if let Some(manifest) = &target.manifest {
        let fix = match (&*manifest.api_version, &*manifest.kind) {
            ("v1", "Secret") => None,
            ("v1", "ConfigMap") if !kit::replaces_upstream(cx) => {
                Some("a ConfigMap needs the rights that come with --replace-external-secrets")
            }
            ("v1", "ConfigMap") => target
                .creation_policy
                .is_shared()
                .then_some("a ConfigMap needs creationPolicy Owner or Orphan"),
            _ => Some("only a Secret or a ConfigMap can be written"),
        };
        if let Some(fix) = fix {
            return Err(unsupported("this spec.target.manifest", fix));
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

fn check_store(spec: &ExternalSecretSpec, field: &str, source: &Option<SourceRef>) -> Result<()> {
    match spec.store_of(source) {
        Some(_) => Ok(()),
        None => Err(Halt::invalid(field, "name a store in sourceRef or in spec.secretStoreRef")),
    }
}
