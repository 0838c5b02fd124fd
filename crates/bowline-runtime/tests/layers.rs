//! The shape of the crate: what may import what, and how large the context is.

use std::{collections::BTreeMap, fs, path::Path};

/// Each may import itself and those before it.
const LAYERS: [&str; 10] = [
    "model",
    "tracker",
    "cluster",
    "remote",
    "engine",
    "run",
    "credentials",
    "evidence",
    "module",
    "operator",
];

/// Every source file's path under `src`, and its code without comments.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut found) = (vec![root.clone()], BTreeMap::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|it| !it.trim().starts_with("//")).collect();
            found.insert(path.strip_prefix(&root).unwrap().display().to_string(), code.join("\n"));
        }
    }
    found
}

/// The paths that `tree` starts with: `a::{b, c::d};` gives `[a, b]` and `[a, c, d]`.
fn paths(tree: &str) -> Vec<Vec<&str>> {
    let (mut found, mut path, mut groups) = (Vec::new(), Vec::new(), Vec::new());
    let mut rest = tree;
    loop {
        rest = rest.trim_start();
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        if end > 0 {
            path.push(&rest[..end]);
            rest = &rest[end..];
            match rest.strip_prefix("::").filter(|after| !after.starts_with(['<', '*'])) {
                Some(after) => rest = after,
                None if groups.is_empty() => return [found, vec![path]].concat(),
                None => {
                    found.push(path.clone());
                    rest = &rest[rest.find([',', '}']).unwrap()..];
                }
            }
            continue;
        }
        match rest.chars().next() {
            Some('{') => groups.push(path.len()),
            Some(',') if !groups.is_empty() => path.truncate(groups[groups.len() - 1]),
            Some('}') if groups.len() > 1 => _ = groups.pop(),
            _ => return found,
        }
        rest = &rest[1..];
    }
}

fn paths_after<'a>(start: &'a str, code: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    code.match_indices(start).flat_map(move |(at, _)| paths(&code[at + start.len()..]))
}

/// The imports that run rightwards, also by way of what `lib.rs` re-exports.
fn violations(sources: &BTreeMap<String, String>) -> Vec<String> {
    let exported: BTreeMap<&str, &str> = paths_after("pub use self::", &sources["lib.rs"])
        .map(|path| (path[path.len() - 1], path[0]))
        .collect();
    let rank = |layer: &str| {
        let rank = LAYERS.iter().position(|known| *known == layer);
        rank.unwrap_or_else(|| panic!("{layer} is no layer; move it into one, or add it to LAYERS"))
    };
    let mut found = Vec::new();
    for (file, code) in
        sources.iter().filter(|(file, _)| !["lib.rs", "fuzz.rs"].contains(&&***file))
    {
        let own = file.split(['/', '.']).next().unwrap();
        let depth = file.trim_end_matches("/mod.rs").split('/').count();
        let to_root = format!("use {}", "super::".repeat(depth));
        for path in paths_after("crate::", code).chain(paths_after(&to_root, code)) {
            let layer = exported.get(path[0]).unwrap_or(&path[0]);
            if rank(layer) > rank(own) {
                found.push(format!("{file} imports {} from {layer}", path.join("::")));
            }
        }
    }
    found
}

#[test]
fn folders_import_only_leftwards() {
    assert_eq!(violations(&sources()), [""; 0]);
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let sources = [
        ("lib.rs", "pub use self::{model::halt::{Halt, reason}, run::Cx};"),
        ("model/a.rs", "use crate::{Halt, model::{x, y as z}, Cx};"),
        ("model/b.rs", "fn f() { crate::engine::go::<u8>(crate::reason::X) }"),
        ("model/c.rs", "use super::super::tracker::Job;"),
        ("run/d.rs", "use crate::{Cx, engine::Engine};"),
    ];
    assert_eq!(
        violations(&sources.map(|(file, code)| (file.to_owned(), code.to_owned())).into()),
        [
            "model/a.rs imports Cx from run",
            "model/b.rs imports engine::go from engine",
            "model/c.rs imports tracker::Job from tracker",
        ]
    );
}

#[test]
fn the_context_lives_in_one_folder_and_stays_small() {
    let mut public = 0;
    for (file, code) in sources() {
        for block in code.split("\nimpl Cx {").skip(1) {
            assert!(file.starts_with("run/"), "{file} adds methods to Cx outside run/");
            let block = block.split("\n}").next().unwrap();
            public += block.matches("pub fn ").count() + block.matches("pub async fn ").count();
        }
    }
    assert!(
        (1..=30).contains(&public),
        "Cx has {public} methods; use a trait in run/ext, or a kit"
    );
}
