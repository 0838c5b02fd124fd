//! Stakater Reloader's annotations.

use std::{collections::BTreeMap, time::Duration};

use bowline_runtime::{Metadata, pod::InputKind, text};
use regex_lite::{Regex, RegexBuilder};

pub(crate) const DOMAIN: &str = "reloader.stakater.com";
const AUTO: &str = "reloader.stakater.com/auto";
const SEARCH: &str = "reloader.stakater.com/search";
const MATCH: &str = "reloader.stakater.com/match";
const IGNORE: &str = "reloader.stakater.com/ignore";
const PAUSE_PERIOD: &str = "deployment.reloader.stakater.com/pause-period";
const STRATEGY: &str = "reloader.stakater.com/rollout-strategy";
const MAX_ENTRIES: usize = 200;
/// Enough for the longest name. A search needs memory for the size times the groups.
const MAX_COMPILED_BYTES: usize = 16 << 10;
const MAX_GROUPS: usize = 10;

pub(crate) type Annotations = BTreeMap<String, String>;

/// What a workload's annotations ask for sources of one kind.
#[derive(Debug, Default)]
pub(crate) struct Rules {
    auto: bool,
    /// One of the two `auto` has a value, true or false.
    is_decided: bool,
    search: bool,
    listed: Vec<(String, Regex)>,
    excluded: Vec<String>,
}

impl Rules {
    /// Entries that cannot be understood are skipped, and described in `complaints`.
    pub(crate) fn parse(
        kind: InputKind,
        workload: &Annotations,
        template: &Annotations,
        complaints: &mut Vec<String>,
    ) -> Self {
        let word = if kind == InputKind::Secret { "secret" } else { "configmap" };
        let (typed_auto, reload) = (format!("{word}.{AUTO}"), format!("{word}.{DOMAIN}/reload"));
        // Reloader reads one of the two places, and never merges them.
        let on_workload =
            [AUTO, SEARCH, &typed_auto, &reload].iter().any(|key| workload.contains_key(*key));
        let place = if on_workload { workload } else { template };
        let value = |key: &str| place.get(key).map_or("", |value| text::clean(value));

        let mut listed = Vec::new();
        let mut entries = text::items(value(&reload));
        for entry in entries.by_ref().take(MAX_ENTRIES) {
            match compile(entry) {
                Ok(pattern) => listed.push((entry.to_owned(), pattern)),
                Err(problem) => {
                    complaints.push(format!("annotation {reload}: {entry:?} {problem}"))
                }
            }
        }
        if entries.next().is_some() {
            complaints.push(format!(
                "annotation {reload}: only its first {MAX_ENTRIES} entries count; shorten it"
            ));
        }
        let excluded = workload.get(&format!("{word}s.exclude.{DOMAIN}/reload"));
        Self {
            auto: [AUTO, &typed_auto].iter().any(|key| is_go_true(value(key))),
            is_decided: [AUTO, &typed_auto].iter().any(|key| !value(key).is_empty()),
            search: value(SEARCH) == "true",
            listed,
            excluded: excluded
                .iter()
                .flat_map(|list| text::items(list))
                .map(str::to_owned)
                .collect(),
        }
    }

    /// Takes a workload that says nothing of `auto` to say `default`.
    pub(crate) fn or_auto(self, default: bool) -> Self {
        Self { auto: self.auto || (default && !self.is_decided), ..self }
    }

    /// Whether a source of this name may count if the workload consumes it.
    pub(crate) fn asks_for(&self, name: &str) -> bool {
        (self.auto || self.search) && !self.excludes(name, &Marks::default())
    }

    /// Whether it says no to `auto`.
    pub(crate) fn declines(&self) -> bool {
        self.is_decided && !self.auto
    }

    pub(crate) fn searches(&self) -> bool {
        self.search
    }

    pub(crate) fn has_list(&self) -> bool {
        !self.listed.is_empty()
    }

    pub(crate) fn lists(&self, name: &str) -> bool {
        self.listed.iter().any(|(_, pattern)| pattern.is_match(name))
    }

    /// The entries of the list, each of which may be a plain name.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &str> {
        self.listed.iter().map(|(entry, _)| entry.as_str())
    }

    pub(crate) fn excludes(&self, name: &str, source: &Marks) -> bool {
        source.ignored || self.excluded.iter().any(|excluded| excluded == name)
    }

    /// Whether a source counts if the workload consumes it.
    pub(crate) fn follows(&self, source: &Marks) -> bool {
        self.auto || (self.search && source.matched)
    }
}

/// The error completes a sentence about the entry.
fn compile(entry: &str) -> Result<Regex, &'static str> {
    let too_complex = "is too complex a regular expression; simplify it";
    match RegexBuilder::new(&format!("^{entry}$")).size_limit(MAX_COMPILED_BYTES).build() {
        Ok(pattern) if pattern.captures_len() - 1 <= MAX_GROUPS => Ok(pattern),
        Ok(_) => Err(too_complex),
        Err(error) if error.to_string().contains("size limit") => Err(too_complex),
        Err(_) => Err("is neither a name nor a regular expression"),
    }
}

/// What a source's own annotations say.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub(crate) matched: bool,
    pub(crate) ignored: bool,
}

impl Marks {
    pub(crate) fn of(source: &Metadata) -> Self {
        let is_set = |key| source.annotation(key).map(text::clean) == Some("true");
        Self { matched: is_set(MATCH), ignored: is_set(IGNORE) }
    }
}

/// How long a workload gathers changes, from the first one, before it rolls.
pub(crate) fn pause_period(workload: &Annotations, complaints: &mut Vec<String>) -> Duration {
    let parsed = workload.get(PAUSE_PERIOD).map(|value| text::go_duration(value)).transpose();
    parsed
        .unwrap_or_else(|problem| {
            complaints.push(format!("annotation {PAUSE_PERIOD}: {problem}"));
            None
        })
        .unwrap_or_default()
}

/// Whether an Argo Rollout asks for its Pods to be replaced without a new revision.
pub(crate) fn restarts_in_place(workload: &Annotations, complaints: &mut Vec<String>) -> bool {
    let strategy = workload.get(STRATEGY).map_or("", |value| text::clean(value));
    if !matches!(strategy, "" | "rollout" | "restart") {
        complaints.push(format!(
            "annotation {STRATEGY}: write rollout or restart; until then it is rollout"
        ));
    }
    strategy == "restart"
}

/// The keys of the annotations that would have Reloader act.
fn requests(annotations: &Annotations) -> impl Iterator<Item = &str> {
    let is_request = |key: &str, value: &str| match key.split_once(DOMAIN) {
        Some((prefix, "/reload")) => !prefix.contains("exclude") && !value.is_empty(),
        Some((_, "/auto" | "/search")) => is_go_true(value),
        _ => false,
    };
    let requests =
        annotations.iter().filter(move |(key, value)| is_request(key, text::clean(value)));
    requests.map(|(key, _)| key.as_str())
}

pub(crate) fn asks_for_anything(annotations: &Annotations) -> bool {
    requests(annotations).next().is_some()
}

pub(crate) fn asks_for_csi(annotations: &Annotations) -> bool {
    requests(annotations).any(|key| key.starts_with("secretproviderclass."))
}

fn is_go_true(value: &str) -> bool {
    matches!(value, "1" | "t" | "T" | "true" | "True" | "TRUE")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(kind: InputKind, workload: &[(&str, &str)], template: &[(&str, &str)]) -> Rules {
        let map = |pairs: &[(&str, &str)]| {
            pairs
                .iter()
                .map(|(key, value)| (key.replace('R', DOMAIN), (*value).to_owned()))
                .collect()
        };
        Rules::parse(kind, &map(workload), &map(template), &mut Vec::new())
    }

    #[test]
    fn the_template_counts_only_where_the_workload_is_silent_on_that_kind() {
        let (workload, template) = ([("secret.R/reload", "db")], [("R/auto", "T")]);
        assert!(!rules(InputKind::Secret, &workload, &template).follows(&Marks::default()));
        assert!(rules(InputKind::ConfigMap, &workload, &template).follows(&Marks::default()));
    }

    #[test]
    fn auto_false_does_not_cancel_a_typed_auto() {
        let workload = [("R/auto", "false"), ("secret.R/auto", "true")];
        assert!(rules(InputKind::Secret, &workload, &[]).follows(&Marks::default()));
        assert!(!rules(InputKind::ConfigMap, &workload, &[]).follows(&Marks::default()));
    }

    #[test]
    fn reloading_all_leaves_out_whoever_says_anything_of_auto() {
        let follows = |kind, workload: &[(&str, &str)]| {
            rules(kind, workload, &[]).or_auto(true).follows(&Marks::default())
        };
        assert!(follows(InputKind::Secret, &[]));
        assert!(!follows(InputKind::Secret, &[("R/auto", "false")]));
        assert!(!follows(InputKind::Secret, &[("secret.R/auto", "false")]));
        assert!(follows(InputKind::ConfigMap, &[("secret.R/auto", "false")]));
    }

    #[test]
    fn list_entries_are_anchored_patterns_and_a_broken_one_spoils_no_other() {
        let rules = rules(InputKind::Secret, &[("secret.R/reload", "db-.*, (, tls\n")], &[]);
        assert_eq!(
            ["db-a", "tls", "my-db-a", "tls2"].map(|name| rules.lists(name)),
            [true, true, false, false]
        );
    }

    #[test]
    fn excludes_are_exact_and_read_from_the_workload_alone() {
        let exclude = [("secrets.exclude.R/reload", "a, b.*")];
        let (here, there) =
            (rules(InputKind::Secret, &exclude, &[]), rules(InputKind::Secret, &[], &exclude));
        assert_eq!(["a", "bc"].map(|name| here.excludes(name, &Marks::default())), [true, false]);
        assert!(!there.excludes("a", &Marks::default()));
    }
}
