//! The namespaces that may use a ClusterSecretStore.

use bowline_runtime::{Cx, Halt, LookupExt, Referrer, Result, Selector};
use k8s_openapi::api::core::v1::Namespace;

use crate::{reason, spec::store::StoreSpec, values::regex};

const MAX_PATTERNS: usize = 100;

/// All entries together, since a namespace needs to match only one field of one.
#[derive(Default)]
pub(super) struct Admitted {
    names: Vec<String>,
    patterns: Vec<bowline_template::Regex>,
    selectors: Vec<Selector>,
}

/// `None` admits every namespace.
pub(super) fn parse(spec: &StoreSpec) -> Result<Option<Admitted>> {
    let mut admitted = None::<Admitted>;
    for (index, condition) in spec.conditions.iter().flatten().enumerate() {
        let (admitted, field) =
            (admitted.get_or_insert_default(), format!("spec.conditions[{index}]"));
        admitted.names.extend(condition.namespaces.iter().flatten().cloned());
        for pattern in condition.namespace_regexes.iter().flatten() {
            if admitted.patterns.len() == MAX_PATTERNS {
                let message = format_args!(
                    "spec.conditions has more than {MAX_PATTERNS} namespaceRegexes; join some, or use a namespaceSelector"
                );
                return Err(Halt::stalled(reason::TOO_LARGE, message));
            }
            admitted.patterns.push(regex(&format!("{field}.namespaceRegexes"), pattern)?);
        }
        if let Some(selector) = &condition.namespace_selector {
            let within = |halt: Halt| halt.context(format_args!("{field}.namespaceSelector"));
            admitted.selectors.push(Selector::try_from(selector).map_err(within)?);
        }
    }
    Ok(admitted)
}

impl Admitted {
    pub(super) fn check(
        &self,
        cx: &Cx,
        store: &(dyn Referrer + Send),
        namespace: &str,
    ) -> Result<()> {
        let Self { names, patterns, selectors } = self;
        if names.iter().any(|name| name == namespace)
            || patterns.iter().any(|pattern| pattern.is_match(namespace))
        {
            return Ok(());
        }
        // Namespaces are read last, so that a store that lists them by name needs no right to that.
        if !selectors.is_empty()
            && let Some(labels) = cx.metadata::<Namespace>(store, namespace)?
            && selectors.iter().any(|selector| selector.matches_labels(&labels))
        {
            return Ok(());
        }
        Err(Halt::waiting(
            reason::NOT_ADMITTED,
            format_args!(
                "its spec.conditions do not admit namespace {namespace}; its owner can add it"
            ),
        ))
    }
}
