//! The names of annotations, labels and finalizers. The binary does not list them, so they are taken
//! from its source; the tests of each module show what they do.

use std::{collections::BTreeSet, path::Path};

use super::{assert_keeps, outline::Outline};
use crate::{entries, read, support};

/// Bowline's own, and those of the projects whose manifests it takes.
const DOMAINS: [&str; 5] =
    ["aiven.io", "bowline.dev", "external-secrets.io", "pulpproject.org", "stakater.com"];

#[test]
fn no_annotation_label_or_finalizer_is_removed() {
    let mut names = Outline::default();
    for name in in_source() {
        names.child(&name);
    }
    assert_keeps("annotations.txt", &names);
}

pub(crate) fn in_source() -> BTreeSet<String> {
    product_source().split('"').filter(|literal| is_name(literal)).map(str::to_owned).collect()
}

fn is_name(literal: &str) -> bool {
    let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
    literal.split_once('/').is_some_and(|(domain, name)| {
        let is_ours = is_plain(domain) && DOMAINS.iter().any(|ours| domain.ends_with(ours));
        is_ours && is_plain(name) && !name.is_empty() && !name.starts_with("v1")
    })
}

/// The code that goes into the binary, without comments and unit tests.
pub(super) fn product_source() -> String {
    let is_product = |path: &Path| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with("bowline") && name != "bowline-testkit"
    };
    let crates = entries(support::repository().join("crates"));
    crates.iter().filter(|path| is_product(path)).map(|path| code(&path.join("src"))).collect()
}

fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "fuzz") {
        return String::new();
    }
    if path.is_dir() {
        return entries(path).iter().map(|entry| code(entry)).collect();
    }
    let source = read(path);
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    product.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
}
