//! `cargo xtask conformance DIR`: checks Bowline against other projects' own files.
//!
//! | In `DIR` | Holds |
//! |---|---|
//! | `aiven/crds`, `aiven/examples` | aiven-operator's CRDs and examples |
//! | `aiven/operations.json` | The paths, fields and types of Aiven's API |
//! | `cases` | A CertMerge and a Pulp manifest as their users wrote them |
//! | `external-secrets/crds`, `external-secrets/more-crds` | External Secrets Operator's CRDs |
//! | `external-secrets/cases.json` | ExternalSecrets, each with the Secret that it made |

mod operations;

use std::{env, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::workspace;

const CRDS: [&str; 3] = ["aiven/crds", "external-secrets/crds", "external-secrets/more-crds"];
const EXAMPLES: &str = "aiven/examples";
const OPERATIONS: &str = "aiven/operations.json";

pub(crate) fn run(dir: &Path) -> Result<()> {
    // The tests run in another folder.
    let dir = std::path::absolute(dir)?;
    for part in CRDS.into_iter().chain([EXAMPLES, OPERATIONS]) {
        ensure!(dir.join(part).exists(), "{} has no {part}; see docs/testing.md", dir.display());
    }
    let recordings = tempfile::tempdir()?;
    let tests = |targets: &[&str]| {
        let mut cargo = workspace::cargo();
        cargo.args(["test", "--workspace", "--no-fail-fast"]);
        cargo.args(targets.iter().flat_map(|target| ["--test", target]));
        cargo.env("BOWLINE_TEST_REFERENCE", &dir).env("AIVEN_SIMULATOR_RECORD", recordings.path());
        cargo
    };

    let mut ours = tests(&["aiven_kinds", "merge", "pulp", "secrets"]);
    ours.arg("reference").env_remove("BOWLINE_TEST_CRDS");
    pass("Upstream's examples and fields, on Bowline's CRDs", ours)?;

    // The plain test run has the simulator's awkward answers, so this one takes the convenient ones.
    let mut theirs = tests(&["aiven", "aiven_kinds", "secrets"]);
    let folders = env::join_paths(CRDS.map(|folder| dir.join(folder)))?;
    theirs.env("BOWLINE_TEST_CRDS", folders).env("BOWLINE_TEST_AIVEN", "lenient");
    // These are slow, and read no field that the others do not.
    let slow = [
        "no_login_fails",
        "a_lower_maximum",
        "a_refresh_of_200",
        "the_recorded_cases",
        "limits::find",
        "connections::",
    ];
    theirs.arg("--").args(slow.iter().flat_map(|name| ["--skip", name]));
    pass("The scenarios, on upstream's CRDs", theirs)?;

    let report = operations::check(&dir.join(OPERATIONS), recordings.path())?;
    ensure!(
        report.violations.is_empty(),
        "exchanges with the simulator break {OPERATIONS}:\n  {}",
        report.violations.join("\n  ")
    );
    println!(
        "{} exchanges, of {} operations, agree with {OPERATIONS}",
        report.exchanges,
        report.covered.len()
    );
    Ok(())
}

fn pass(title: &str, mut tests: Command) -> Result<()> {
    println!("{title}");
    ensure!(tests.status().context("cannot run cargo")?.success(), "tests failed: {title}");
    Ok(())
}
