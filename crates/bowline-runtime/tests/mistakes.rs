//! Common mistakes give compiler errors that say what is wrong.

use std::path::{Path, PathBuf};

use bowline_testkit::{Program, scratch_dir};

/// Registers each case's function `run`. A Secret stands for a custom resource, which would need
/// more crates.
const PRELUDE: &str = "
    use bowline_runtime::*;
    pub struct Plain;
    pub fn register() { _ = Controller::new(run); }
";

/// A program, and what the compiler must say about it.
const MISTAKES: &[(&str, &[&str])] = &[
    (
        "async fn run(_: &Cx, _: Secret) -> Result<()> { Ok(()) }",
        &["type mismatch in function arguments", "borrows its argument"],
    ),
    ("async fn run(_: &Secret) -> Result<()> { Ok(()) }", &["expected to take 2 arguments"]),
    ("fn run(_: &Cx, _: &Secret) -> Result<()> { Ok(()) }", &["is not a future"]),
    (
        "async fn run(_: &Cx, _: &Secret) -> std::io::Result<()> { Ok(()) }",
        &["to be a future that resolves to `Result<_, Halt>`"],
    ),
    (
        "async fn run(_: &Cx, _: &Secret) -> Result<u8> { Ok(1) }",
        &["`u8` is not the status of", "or `()` for conditions alone"],
    ),
    (
        "async fn run(_: &Cx, _: &Plain) -> Result<()> { Ok(()) }",
        &["`Plain` is not a Kubernetes object", "#[derive(CustomResource)]"],
    ),
    (
        "async fn run(cx: &Cx, _: &Secret) -> Result<()> {
            let held = std::rc::Rc::new(1);
            cx.state().await?;
            Ok(drop(held))
        }",
        &["this value is used across an await", "with `held` maybe used later"],
    ),
    (
        r#"async fn run(_: &Cx, _: &Secret) -> Result<()> { std::fs::read("file")?; Ok(()) }"#,
        &["`?` couldn't convert the error to", "Halt"],
    ),
    (
        r#"async fn run(cx: &Cx, _: &Secret) -> Result<()> {
            cx.require::<Secret>(&Plain, "name").await.map(drop)
        }"#,
        &["`Plain` cannot hold a reference", "pass the whole object"],
    ),
    (
        "async fn run(cx: &Cx, own: &Secret) -> Result<()> {
            cx.require::<Secret>(own, &Some(1)).await.map(drop)
        }",
        &["does not refer to a", "pass a name"],
    ),
    (
        r#"async fn run(cx: &Cx, own: &Secret) -> Result<()> { cx.require(own, "name").await?; Ok(()) }"#,
        &["say what it names: `cx.require::<Secret>(..)`"],
    ),
    (
        "async fn run(cx: &Cx, _: &Secret) -> Result<()> { cx.ensure(&Plain).await.map(drop) }",
        &["`Plain` is not a thing in a remote system", "implement `External`"],
    ),
    (
        "async fn run(cx: &Cx, _: &Secret) -> Result<()> { cx.observe(&Plain, |_| ()).await }",
        &["`Plain` cannot be polled", "implement `Source`"],
    ),
    (
        r#"async fn run(cx: &Cx, _: &Secret) -> Result<()> {
            Ok(println!("{} {}", Password::generate(), cx.state().await?))
        }"#,
        &["Password` doesn't implement `std::fmt::Display`", "Data` doesn't implement"],
    ),
];

/// Cargo does not say which build of the library this test is linked with. Any newer one is from
/// the same source.
fn newest_library(folder: &Path) -> PathBuf {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let builds = files.filter(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with("libbowline_runtime-") && name.ends_with(".rlib")
    });
    builds.max_by_key(|path| path.metadata().unwrap().modified().unwrap()).unwrap()
}

/// Type-checks against the library that is already built, and returns the errors.
async fn check(source: &str) -> Result<String, String> {
    let test = std::env::current_exe().unwrap();
    let (built, scratch) = (test.parent().unwrap(), scratch_dir());
    let rustc = Program::new(Path::new(env!("CARGO")).with_file_name("rustc"))
        .args(["-", "--edition=2024", "--crate-type=lib", "--emit=metadata", "--allow=warnings"])
        .arg(format!("-Ldependency={}", built.display()))
        .arg(format!("--extern=bowline_runtime={}", newest_library(built).display()))
        .arg(format!("--out-dir={}", scratch.path().display()));
    rustc.stdin(format!("{PRELUDE}{source}")).output().await.into_result()
}

#[tokio::test]
async fn the_compiler_explains_each_mistake() {
    check("async fn run(_: &Cx, _: &Secret) -> Result<()> { Ok(()) }").await.unwrap();
    for (source, phrases) in MISTAKES {
        let errors = check(source).await.expect_err(source);
        for phrase in *phrases {
            assert!(errors.contains(phrase), "no {phrase:?} for\n{source}\nin\n{errors}");
        }
    }
}
