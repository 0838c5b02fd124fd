//! The Kubernetes rights that controllers need.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::rbac::v1::PolicyRule;

use super::kind::Kind;

/// Verbs by API group and resource.
#[derive(Clone, Default)]
pub(crate) struct Rights(BTreeMap<(String, String), BTreeSet<&'static str>>);

impl Rights {
    pub(crate) fn grant(&mut self, group: &str, resource: &str, verbs: &[&'static str]) {
        self.0.entry((group.to_owned(), resource.to_owned())).or_default().extend(verbs);
    }

    pub(crate) fn grant_on(&mut self, kind: Kind, verbs: &[&'static str]) {
        self.grant(&kind.group, &kind.plural, verbs);
    }

    pub(crate) fn may_watch(&self, kind: Kind) -> bool {
        self.0.iter().any(|((group, resource), verbs)| {
            *resource == kind.plural && *group == kind.group && verbs.contains("watch")
        })
    }

    pub(crate) fn include(&mut self, other: &Self) {
        for (resource, verbs) in &other.0 {
            self.0.entry(resource.clone()).or_default().extend(verbs);
        }
    }

    /// One rule for each group and set of verbs.
    pub(crate) fn rules(&self) -> Vec<PolicyRule> {
        let mut resources: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for ((group, resource), verbs) in &self.0 {
            resources.entry((group, verbs)).or_default().push(resource.clone());
        }
        let rule = |((group, verbs), resources): ((&String, &BTreeSet<&str>), _)| PolicyRule {
            api_groups: Some(vec![group.clone()]),
            resources: Some(resources),
            verbs: verbs.iter().map(|verb| (*verb).to_owned()).collect(),
            ..PolicyRule::default()
        };
        resources.into_iter().map(rule).collect()
    }
}
