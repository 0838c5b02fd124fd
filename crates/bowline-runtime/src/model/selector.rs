//! Which objects a `list` wants.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

use crate::{Halt, Metadata, reason};

/// Chooses objects by namespace, labels and annotations. The default is every object in the
/// namespace of the object that asks.
///
/// ```
/// let public = bowline_runtime::Selector::default().label("gateway", "public").in_namespaces("team-*");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selector {
    pub(crate) namespaces: Option<String>,
    pub(crate) annotations: Vec<String>,
    requirements: Vec<Requirement>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Requirement {
    key: String,
    /// Empty: any value.
    values: Vec<String>,
    negated: bool,
}

impl Selector {
    /// Requires a label with this value.
    #[must_use]
    pub fn label(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.requirements.push(Requirement {
            key: key.into(),
            values: vec![value.into()],
            negated: false,
        });
        self
    }

    /// Requires an annotation, with any value. It must be one that [`Metadata`](crate::Metadata) holds.
    #[must_use]
    pub fn annotated(mut self, key: impl Into<String>) -> Self {
        self.annotations.push(key.into());
        self
    }

    /// Searches the namespaces that match `pattern`, in which `*` stands for any text. An object
    /// in another namespace than the asker's is found only if it is shared with that one.
    #[must_use]
    pub fn in_namespaces(mut self, pattern: impl Into<String>) -> Self {
        self.namespaces = Some(pattern.into());
        self
    }

    /// Whether an object has the labels that are asked for.
    pub fn matches_labels(&self, object: &Metadata) -> bool {
        self.accepts(|key| object.label(key))
    }

    pub(crate) fn accepts<'a>(&self, label: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.requirements.iter().all(|Requirement { key, values, negated }| {
            let found = label(key)
                .is_some_and(|has| values.is_empty() || values.iter().any(|value| value == has));
            found != *negated
        })
    }
}

impl TryFrom<&LabelSelector> for Selector {
    type Error = Halt;

    fn try_from(selector: &LabelSelector) -> Result<Self, Halt> {
        let invalid = |problem: String| Halt::stalled(reason::INVALID_SPEC, problem);
        let mut parsed = Self::default();
        for (key, value) in selector.match_labels.iter().flatten() {
            parsed = parsed.label(key, value);
        }
        for expression in selector.match_expressions.iter().flatten() {
            let (key, operator) = (expression.key.clone(), expression.operator.as_str());
            let values = expression.values.clone().unwrap_or_default();
            let negated = match (operator, values.is_empty()) {
                ("In", false) | ("Exists", true) => false,
                ("NotIn", false) | ("DoesNotExist", true) => true,
                ("In" | "NotIn", true) => {
                    return Err(invalid(format!("{operator} on {key:?} needs values")));
                }
                ("Exists" | "DoesNotExist", false) => {
                    return Err(invalid(format!(
                        "{operator} on {key:?} takes no values; remove them"
                    )));
                }
                _ => {
                    return Err(invalid(format!(
                        "{operator:?} is not an operator; write In, NotIn, Exists or DoesNotExist"
                    )));
                }
            };
            parsed.requirements.push(Requirement { key, values, negated });
        }
        for Requirement { key, values, .. } in &parsed.requirements {
            check_label(key, values).map_err(invalid)?;
        }
        Ok(parsed)
    }
}

fn check_label(key: &str, values: &[String]) -> Result<(), String> {
    const RULE: &str =
        "use up to 63 letters, digits, '-', '_' or '.', with a letter or digit at each end";
    let is_word = |text: &str| {
        text.len() <= 63
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
            && text.trim_matches(['-', '_', '.']) == text
    };
    let (prefix, name) = key.split_once('/').unwrap_or(("none", key));
    if name.is_empty() || !is_word(name) || !is_object_name(prefix) {
        return Err(format!(
            "{key:?} is not a label key; {RULE}, after an optional domain and '/'"
        ));
    }
    match values.iter().find(|value| !is_word(value)) {
        Some(value) => Err(format!("{value:?} is not a label value; {RULE}")),
        None => Ok(()),
    }
}

/// Whether `name` is a DNS subdomain, as the names of most objects must be.
pub(crate) fn is_object_name(name: &str) -> bool {
    name.len() <= 253
        && name.split('.').all(|part| {
            !part.is_empty()
                && part.trim_matches('-') == part
                && part
                    .bytes()
                    .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
        })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parse(key: &str, operator: &str, values: &[&str]) -> Result<Selector, Halt> {
        let selector =
            json!({"matchExpressions": [{"key": key, "operator": operator, "values": values}]});
        Selector::try_from(&serde_json::from_value::<LabelSelector>(selector).unwrap())
    }

    #[test]
    fn operators_mean_what_they_do_in_kubernetes() {
        for (operator, values, on_dev_prod_none) in [
            ("In", &["dev"][..], [true, false, false]),
            ("NotIn", &["dev"], [false, true, true]),
            ("Exists", &[], [true, true, false]),
            ("DoesNotExist", &[], [false, false, true]),
        ] {
            let selector = parse("env", operator, values).unwrap();
            let accepted =
                [Some("dev"), Some("prod"), None].map(|label| selector.accepts(|_| label));
            assert_eq!(accepted, on_dev_prod_none, "{operator}");
        }
    }

    #[test]
    fn a_selector_that_could_never_match_is_refused() {
        for (key, operator, values, complaint) in [
            ("env", "In", &[][..], "needs values"),
            ("env", "Exists", &["a"], "takes no values"),
            ("env", "Equals", &["a"], "not an operator"),
            ("my env", "Exists", &[], "not a label key"),
            ("Example.com/env", "Exists", &[], "not a label key"),
            ("env", "In", &["a,b"], "not a label value"),
        ] {
            assert!(
                parse(key, operator, values).unwrap_err().message().contains(complaint),
                "{complaint}"
            );
        }
    }
}
