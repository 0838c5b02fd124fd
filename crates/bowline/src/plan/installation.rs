//! Finds the installation whose flags a plan takes.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use bowline_runtime::{Settings, text::summary};

use crate::inspect::{
    api::Api,
    operators::{Installation, Operators},
};

/// What was given narrows the choice. `modules` is empty if none were.
pub(super) async fn find(
    config: &kube::Config,
    given: &Settings,
    modules: &[&str],
) -> Result<Option<Installation>> {
    let likely = [given.own_namespace.as_deref().unwrap_or(&config.default_namespace), "bowline"];
    let search = async { Operators::find(&Api::bare(config.clone())?, likely.into()).await };
    // The plan itself says what is wrong with the connection.
    let Ok(operators) = search.await else { return Ok(None) };
    let has_seen_all = operators.has_seen_all();
    let mut found = operators.found;
    found.retain(|it| {
        given.own_namespace.as_ref().is_none_or(|own| *own == it.namespace)
            && (given.namespaces.is_empty()
                || given.namespaces.iter().any(|name| it.announcement.covers(name)))
            && (modules.is_empty() || it.announcement.has_any(modules))
    });
    let running = Vec::from_iter(found.iter().filter(|it| it.is_running));
    if running.len() > 1 {
        let namespaces = summary(BTreeSet::from_iter(running.iter().map(|it| &it.namespace)));
        bail!(
            "several operators are running, in the namespaces {namespaces}; choose one with --own-namespace, --namespaces or --modules"
        );
    }
    if found.is_empty() && !has_seen_all {
        eprintln!(
            "No installation's flags are used, since you may not list its Lease. If you may in its namespace, name that with --own-namespace."
        );
    }
    Ok(found.into_iter().max_by_key(|it| (it.is_running, it.last_seen)))
}
