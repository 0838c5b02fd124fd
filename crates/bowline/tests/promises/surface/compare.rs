//! Tells a compatible change from a break. A fact that no rule here knows must stay as it is.

use std::collections::BTreeSet;

use serde_json::Value;

use super::outline::Outline;

pub(super) fn breaks(promised: &Outline, today: &Outline) -> Vec<String> {
    let mut found = Vec::new();
    let keys: BTreeSet<_> = promised.facts.keys().chain(today.facts.keys()).collect();
    for key in keys {
        let (old, new) = (promised.facts.get(key), today.facts.get(key));
        if old != new && !is_compatible(key, old, new) {
            let [old, new] = [old, new].map(|it| it.map_or("unset".to_owned(), Value::to_string));
            found.push(format!(": {key} was {old} and is {new}"));
        }
    }
    let mut below = |name: &str, what: &str| {
        let separator = if what.starts_with(':') { "" } else { " > " };
        found.push(format!("{name}{separator}{what}"));
    };
    for (name, old) in &promised.children {
        match today.children.get(name) {
            Some(new) => breaks(old, new).iter().for_each(|what| below(name, what)),
            None => below(name, ": it is gone"),
        }
    }
    for (name, new) in &today.children {
        if promised.children.contains_key(name) {
            continue;
        }
        if new.facts.contains_key("required") && !new.facts.contains_key("default") {
            below(name, ": it is new and required");
        } else if promised.facts.contains_key("preserve-unknown-fields") {
            below(name, ": it has a schema, where any value was allowed");
        }
    }
    found
}

fn is_compatible(key: &str, old: Option<&Value>, new: Option<&Value>) -> bool {
    let number = |value: Option<&Value>, unset| value.and_then(Value::as_f64).unwrap_or(unset);
    match key {
        "required" | "pattern" | "format" | "exclusiveMinimum" | "exclusiveMaximum" => {
            new.is_none()
        }
        "minimum" | "minLength" | "minItems" | "minProperties" => {
            number(new, f64::NEG_INFINITY) <= number(old, f64::NEG_INFINITY)
        }
        "maximum" | "maxLength" | "maxItems" | "maxProperties" => {
            number(new, f64::INFINITY) >= number(old, f64::INFINITY)
        }
        "enum" => new.is_none() || (old.is_some() && is_subset(old, new)),
        "rules" => is_subset(new, old),
        "aliases" | "categories" | "labels" | "shortNames" | "subresources" => is_subset(old, new),
        "env" | "nullable" | "preserve-unknown-fields" | "served" | "short" => old.is_none(),
        _ => false,
    }
}

fn is_subset(part: Option<&Value>, whole: Option<&Value>) -> bool {
    let [part, whole] =
        [part, whole].map(|list| list.and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
    part.iter().all(|item| whole.contains(item))
}

/// The breaks between two states of the field `Kind > a`, whose facts are parted by spaces.
fn between(old: &str, new: &str) -> Vec<String> {
    let outline = |facts: &str| {
        Outline::parse(&format!("Kind\n  a{}", facts.replace(' ', "\t").replace('/', "\n    ")))
    };
    breaks(&outline(old), &outline(new))
}

#[test]
fn a_tightening_is_a_break_and_its_reverse_is_none() {
    for (loose, tight) in [
        ("", " required"),
        ("", " pattern=^a"),
        ("", " format=date"),
        ("", " enum=[1]"),
        (" enum=[1,2]", " enum=[2]"),
        ("", " minimum=-5"),
        (" minimum=1", " minimum=1.5"),
        (" minimum=1", " minimum=1 exclusiveMinimum"),
        ("", " maximum=9"),
        (" maxLength=10", " maxLength=9"),
        (" maxItems=10", " maxItems=9"),
        (" maxProperties=10", " maxProperties=9"),
        (" minLength=1", " minLength=2"),
        ("", " minItems=1"),
        ("", " minProperties=1"),
        ("", r#" rules=["x"]"#),
        (r#" rules=["x"]"#, r#" rules=["x","y"]"#),
        (" nullable", ""),
        (" preserve-unknown-fields", ""),
        (" served", ""),
        (" env=BOWLINE_A", ""),
        (" short=-a", ""),
        (r#" aliases=["--b"]"#, ""),
        (r#" shortNames=["b","c"]"#, r#" shortNames=["b"]"#),
        (r#" labels=["b","c"]"#, r#" labels=["c"]"#),
        ("/b type=string", ""),
        ("/b required default=1", ""),
    ] {
        assert_eq!(between(loose, tight).len(), 1, "from {loose:?} to {tight:?}");
        assert_eq!(between(tight, loose), [""; 0], "from {tight:?} to {loose:?}");
        assert_eq!(between(tight, tight), [""; 0], "{tight:?}");
    }
}

#[test]
fn some_changes_break_in_both_directions() {
    for (one, other) in [
        (" type=string", " type=integer"),
        (" default=1", " default=2"),
        (" default=false", ""),
        (" pattern=^a", " pattern=^b"),
        (" enum=[1,2]", " enum=[2,3]"),
        (r#" rules=["x"]"#, r#" rules=["y"]"#),
        (" env=BOWLINE_A", " env=BOWLINE_B"),
        (" scope=Namespaced", " scope=Cluster"),
        (" status=200", " status=404"),
        (" multipleOf=2", ""),
        ("/b", "/c"),
        ("/b required", ""),
        (" preserve-unknown-fields/b type=string", " preserve-unknown-fields"),
    ] {
        assert_eq!(between(one, other).len(), 1, "from {one:?} to {other:?}");
        assert_eq!(between(other, one).len(), 1, "from {other:?} to {one:?}");
    }
}

#[test]
fn a_new_optional_field_may_be_as_strict_as_it_likes() {
    assert_eq!(between("", r#"/b rules=["x"] maxItems=1/  c required pattern=^a"#), [""; 0]);
}

#[test]
fn a_break_names_its_place_once() {
    assert_eq!(between("/b/  c/  d", ""), ["Kind > a > b: it is gone"]);
    assert_eq!(between(" maximum=2", " maximum=1"), ["Kind > a: maximum was 2 and is 1"]);
}
