//! What users write against, compared with the snapshots in `data/surface`.
//!
//! With `BOWLINE_TEST_RECORD=1`, a test that finds no break also writes the additions to its snapshot.
//!
//! | Fails | Passes |
//! |---|---|
//! | Anything that is removed or renamed | A new kind, optional field, command, flag, metric, label or route |
//! | A field or argument that becomes required, or is new and required | One that becomes optional |
//! | A narrower enum or bound | A wider one |
//! | A new or changed pattern, format or CEL rule on an old field | Dropping one, and any on a new field |
//! | A changed type, default or variable | A new alias or short name |
//!
//! The names of annotations come from the source, which leaves out the Reloader names that it puts
//! together from parts. Rust items, chart values, admission policies and `-o json` have no snapshot.

mod commands;
mod compare;
mod crds;
mod endpoints;
pub(crate) mod names;
mod outline;

use std::{collections::BTreeSet, path::Path};

use self::outline::Outline;
use crate::{data, declared, read, support};

#[track_caller]
fn assert_keeps(snapshot: &str, today: &Outline) {
    let records = std::env::var_os("BOWLINE_TEST_RECORD").is_some();
    let file = data("surface").join(snapshot);
    if let Err(breaks) = check(&file, today, &declared("breaks"), records) {
        let breaks = breaks.join("\n  ");
        panic!("this breaks what {snapshot} promises; see docs/formats.md:\n  {breaks}");
    }
}

fn check(
    snapshot: &Path,
    today: &Outline,
    meant: &BTreeSet<String>,
    records: bool,
) -> Result<(), Vec<String>> {
    let mut breaks = compare::breaks(&Outline::parse(&read(snapshot)), today);
    breaks.retain(|found| !meant.contains(found));
    if !breaks.is_empty() {
        return Err(breaks);
    }
    if records {
        std::fs::write(snapshot, today.to_string()).unwrap();
    }
    Ok(())
}

/// The output of a command that needs no cluster.
async fn printed(args: &[&str]) -> String {
    let program = bowline_testkit::Program::new(support::binary());
    program.args(args).output().await.into_result().unwrap()
}

#[test]
fn recording_takes_an_addition_and_refuses_a_break_that_is_not_declared() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let file = file.path();
    std::fs::write(file, "a\n").unwrap();

    let none = &BTreeSet::new();
    check(file, &Outline::parse("a\nb\n"), none, false).unwrap();
    assert_eq!(read(file), "a\n");
    check(file, &Outline::parse("a\nb\n"), none, true).unwrap();
    assert_eq!(read(file), "a\nb\n");
    assert_eq!(check(file, &Outline::parse("a\nc\n"), none, true).unwrap_err(), ["b: it is gone"]);
    assert_eq!(read(file), "a\nb\n");

    let meant = &BTreeSet::from(["b: it is gone".to_owned()]);
    check(file, &Outline::parse("a\n"), meant, false).unwrap();
    assert_eq!(check(file, &Outline::default(), meant, false).unwrap_err(), ["a: it is gone"]);
}
