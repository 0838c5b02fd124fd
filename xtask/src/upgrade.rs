//! `cargo xtask upgrade`.

use std::{fs, process::Command};

use anyhow::{Context, ensure};

use crate::workspace;

const RELEASE: &str = "069e55c";

fn succeed(command: &mut Command, otherwise: &str) -> anyhow::Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{otherwise}");
    Ok(())
}

pub(crate) fn run() -> anyhow::Result<()> {
    let tree = workspace::root().join("target").join(RELEASE);
    let (archive, target) = (tree.join("source.tar"), tree.join("target"));
    fs::create_dir_all(&tree)?;
    succeed(
        Command::new("git")
            .current_dir(workspace::root())
            .args(["archive", RELEASE, "-o"])
            .arg(&archive),
        "the release is not in this checkout's history; run `git fetch --unshallow`",
    )?;
    succeed(
        Command::new("tar").current_dir(&tree).arg("-xf").arg(&archive),
        "the release cannot be unpacked",
    )?;
    let build = ["build", "--locked", "--bin", "bowline", "--target-dir"];
    succeed(
        workspace::cargo().current_dir(&tree).args(build).arg(&target),
        "the release does not build",
    )?;

    let mut test = workspace::cargo();
    test.args(["test", "--workspace", "--test", "upgrade", "--", "--ignored", "--nocapture"]);
    test.env("BOWLINE_TEST_RELEASE", &tree)
        .env("BOWLINE_TEST_RELEASE_BINARY", target.join("debug/bowline"));
    succeed(&mut test, "the upgrade has failed")
}
