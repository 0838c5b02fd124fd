//! All objects of some kinds, from one list for each.

use std::rc::Rc;

use anyhow::{Result, bail};
use bowline_runtime::text::summary;
use futures::future::try_join_all;

use super::{
    api::Api,
    kinds::{Kind, Object},
};

#[derive(Default)]
pub(super) struct Survey {
    pub(super) objects: Vec<Object>,
    /// The kinds that the caller may not list.
    pub(super) unreadable: Vec<Rc<Kind>>,
}

/// An empty namespace means all.
pub(super) fn place(namespace: &str) -> String {
    if namespace.is_empty() { "any namespace".to_owned() } else { format!("namespace {namespace}") }
}

impl Survey {
    pub(super) async fn take(
        api: &Api,
        namespace: &str,
        wanted: impl Fn(&Kind) -> bool,
    ) -> Result<Self> {
        let kinds = Vec::from_iter(api.kinds().filter(|kind| wanted(kind)));
        let lists = try_join_all(kinds.iter().map(|kind| api.list(kind, namespace))).await?;
        if lists.iter().all(Option::is_none) {
            let scope =
                if namespace.is_empty() { "all namespaces".to_owned() } else { place(namespace) };
            bail!(
                "you may not list Bowline's kinds or workloads in {scope}; choose a namespace with -n"
            );
        }
        let mut this = Self::default();
        for (kind, listed) in kinds.into_iter().zip(lists) {
            match listed {
                Some(objects) => this.objects.extend(objects.iter().cloned()),
                None => this.unreadable.push(kind.clone()),
            }
        }
        Ok(this)
    }

    pub(super) fn unreadable_names(&self) -> Vec<&str> {
        self.unreadable.iter().map(|kind| kind.name.as_str()).collect()
    }

    /// Says what the caller could not see.
    pub(super) fn footnote(&self) -> Option<String> {
        let names = summary(self.unreadable_names());
        (!self.unreadable.is_empty())
            .then(|| format!("Left out, since you may not list them: {names}."))
    }
}
