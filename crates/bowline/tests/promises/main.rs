//! The two promises of `docs/formats.md`: what was written against a release keeps working, and what
//! a release stored opens whole.
//!
//! Today's binary is compared with the files in `data`:
//!
//! | Folder | Holds | Method in |
//! |---|---|---|
//! | `surface` | A line for each CRD field, flag, annotation, metric and route | `surface/mod.rs` |
//! | `format-N` | A whole installation, as it was when the binary was killed | `stored/mod.rs` |
//! | `changes` | What single changes have added since | `stored/changes.rs` |
//!
//! The suite fails if no fixture has a kind that Bowline serves, a field of its status, or an
//! annotation or finalizer that it writes.

#[path = "../support/mod.rs"]
mod support;

mod stored;
mod surface;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use support::fixture::text;

/// A path under this target's `data` folder.
fn data(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/promises/data").join(path)
}

fn read(file: impl AsRef<Path>) -> String {
    let file = file.as_ref();
    std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

/// The entries of a folder, in order.
fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = folder.as_ref().read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The files `data/changes/*.{ending}`.
fn changes(ending: &str) -> Vec<PathBuf> {
    let mut files = entries(data("changes"));
    files.retain(|file| file.to_string_lossy().ends_with(&format!(".{ending}")));
    files
}

/// What changes have declared: the lines of `data/changes/*.{list}.txt`, without comments.
fn declared(list: &str) -> BTreeSet<String> {
    let texts: Vec<_> = changes(&format!("{list}.txt")).iter().map(read).collect();
    let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
}
