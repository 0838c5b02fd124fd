//! `cargo xtask layout`: finds the code that the benchmark's usual loads never run, so that the linker
//! can keep it apart from the code that they do.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, ensure};
use bowline_testkit::scratch_dir;

use crate::workspace;

const LIST: &str = "crates/bowline/cold.ld";
/// Less code than this is not worth a line.
const LEAST_BYTES: u64 = 4096;

/// The benchmark kills its operators, so the profile is written as they go.
const PROFILER: &str = r#"#!/bin/sh
here=$(dirname "$0")
[ "$1" = run ] || exec "$here/bowline" "$@"
exec valgrind --quiet --tool=callgrind --demangle=no --compress-strings=no --dump-every-bb=5000000 \
  --callgrind-out-file="$here/profiles/%p" "$here/bowline" "$@"
"#;

pub(crate) fn run() -> anyhow::Result<()> {
    let valgrind = Command::new("valgrind").arg("--version").output();
    valgrind.context("cannot run valgrind; install it")?;
    let binary = binary_with_symbols()?;
    let sizes = function_sizes(&binary)?;
    let cold = cold_paths(&sizes, &functions_that_run(&binary)?);

    let head =
        "/* Written by `cargo xtask layout`: code that the benchmark's usual loads never run. */\n";
    let lines: String = cold.keys().map(|path| format!("*(.text.{path}*)\n")).collect();
    fs::write(workspace::root().join(LIST), head.to_owned() + &lines)?;
    println!("{LIST} names {} KiB of code", cold.values().sum::<u64>() / 1024);
    Ok(())
}

fn binary_with_symbols() -> anyhow::Result<PathBuf> {
    if let Some(ready) = env::var_os("BOWLINE_TEST_BINARY") {
        return Ok(fs::canonicalize(ready)?);
    }
    let build = ["rustc", "--release", "--package", "bowline", "--bin", "bowline"];
    let status = workspace::cargo().args(build).args(["--", "-Cstrip=none"]).status()?;
    ensure!(status.success(), "the release build fails");
    Ok(env::current_exe()?.with_file_name("../release/bowline"))
}

fn function_sizes(binary: &Path) -> anyhow::Result<Vec<(String, u64)>> {
    let listed = Command::new("nm").arg("--print-size").arg(binary).output();
    let listed = String::from_utf8(listed.context("cannot run nm")?.stdout)?;
    let function = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [_, size, "t" | "T", name] => Some((name.to_owned(), u64::from_str_radix(size, 16).ok()?)),
        _ => None,
    };
    let sizes: Vec<_> = listed.lines().filter_map(function).collect();
    ensure!(!sizes.is_empty(), "{} has no symbols", binary.display());
    Ok(sizes)
}

fn functions_that_run(binary: &Path) -> anyhow::Result<BTreeSet<String>> {
    let folder = scratch_dir();
    let (profiler, profiles) = (folder.path().join("profiler"), folder.path().join("profiles"));
    symlink(binary, folder.path().join("bowline"))?;
    fs::create_dir(&profiles)?;
    fs::write(&profiler, PROFILER)?;
    fs::set_permissions(&profiler, Permissions::from_mode(0o755))?;

    let mut bench = Command::new(env::current_exe()?);
    bench.args(["bench", "--only", "merges,peers", "--no-go", "--rounds", "1"]);
    let outcome = bench.env("BOWLINE_TEST_BINARY", &profiler).output()?;
    ensure!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));

    let mut names = BTreeSet::new();
    for profile in fs::read_dir(profiles)? {
        let text = fs::read_to_string(profile?.path())?;
        names.extend(text.lines().filter_map(|it| Some(it.strip_prefix("fn=")?.to_owned())));
    }
    Ok(names)
}

/// The widest paths under which nothing has run, each with the size of its code.
fn cold_paths<'a>(sizes: &'a [(String, u64)], run: &BTreeSet<String>) -> BTreeMap<&'a str, u64> {
    let hot: BTreeSet<&str> = run.iter().flat_map(|name| paths(name)).collect();
    let mut cold = BTreeMap::new();
    for (name, size) in sizes {
        if let Some(path) = paths(name).into_iter().find(|path| !hot.contains(path)) {
            *cold.entry(path).or_default() += size;
        }
    }
    cold.retain(|_, size| *size >= LEAST_BYTES);
    cold
}

/// The beginnings of a mangled name, from its crate to its function. The hash at its end is left
/// out, since it changes with the compiler and with every dependency.
fn paths(name: &str) -> Vec<&str> {
    let (mut paths, mut rest) = (Vec::new(), name.strip_prefix("_ZN").unwrap_or_default());
    while let Some(next) = after_segment(rest) {
        paths.push(&name[..name.len() - next.len()]);
        rest = next;
    }
    paths.pop();
    paths
}

/// A segment is a length, and that many characters.
fn after_segment(text: &str) -> Option<&str> {
    let (length, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
    rest.get(length.parse().ok()?..)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_path_under_which_nothing_ran_is_named() {
        let name = |path: &str, hash: u8| format!("_ZN{path}17h{hash:016x}E");
        let sizes = [
            (name("3sql5claim4drop", 1), 3000),
            (name("3sql5admin4open", 2), 3000),
            (name("4core4sort", 3), 9000),
            (name("4core4sort", 4), 9000),
            (name("4core5parse", 5), 9000),
            (name("4core4tiny", 6), 10),
            ("ring_core_seal".to_owned(), 9000),
        ];
        let run = BTreeSet::from([name("4core4sort", 3) + "'2"]);

        let cold = cold_paths(&sizes, &run);

        assert_eq!(cold, BTreeMap::from([("_ZN3sql", 6000), ("_ZN4core5parse", 9000)]));
    }
}
