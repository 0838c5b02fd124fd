//! What users write against, compared with the snapshots in `data/surface`.
//!
//! With `BOWLINE_TEST_RECORD=1`, a test that finds no break also writes the additions to its snapshot.

mod commands;
mod compare;
mod crds;
mod endpoints;
pub(crate) mod names;
mod outline;

use self::outline::Outline;
use crate::{data, read, support};

#[track_caller]
fn assert_keeps(snapshot: &str, today: &Outline) {
    let records = std::env::var_os("BOWLINE_TEST_RECORD").is_some();
    if let Err(breaks) = check(&data("surface").join(snapshot), today, records) {
        let breaks = breaks.join("\n  ");
        panic!("this breaks what {snapshot} promises; see docs/formats.md:\n  {breaks}");
    }
}

fn check(snapshot: &std::path::Path, today: &Outline, records: bool) -> Result<(), Vec<String>> {
    let breaks = compare::breaks(&Outline::parse(&read(snapshot)), today);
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
fn recording_takes_an_addition_and_refuses_a_break() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let file = file.path();
    std::fs::write(file, "a\n").unwrap();

    check(file, &Outline::parse("a\nb\n"), false).unwrap();
    assert_eq!(read(file), "a\n");
    check(file, &Outline::parse("a\nb\n"), true).unwrap();
    assert_eq!(read(file), "a\nb\n");
    assert_eq!(check(file, &Outline::parse("a\nc\n"), true).unwrap_err(), ["b: it is gone"]);
    assert_eq!(read(file), "a\nb\n");
}
