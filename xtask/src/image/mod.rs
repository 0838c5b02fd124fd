//! `cargo xtask image`: what the Dockerfile builds, with no registry and no engine.

mod archive;
mod root;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use crate::workspace;

/// The image that the chart names by default.
pub(crate) const NAME: &str = concat!("localhost/bowline:", env!("CARGO_PKG_VERSION"));

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The image's name
    #[arg(long, value_name = "REPOSITORY:TAG", value_parser = tagged, default_value = NAME)]
    tag: String,
    /// The archive to write
    #[arg(long, short, value_name = "FILE", default_value = "target/bowline-image.tar")]
    output: PathBuf,
    /// A ready bowline binary. Default: a release build is made
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let binary = args.binary.map_or_else(build_release, Ok)?;
    let image = bowline(&args.tag, &binary)?;

    let output = args.output.display();
    args.output.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(&args.output, &image).with_context(|| format!("cannot write {output}"))?;
    println!("Wrote {} to {output} ({} MB).", args.tag, image.len().div_ceil(1_000_000));
    Ok(())
}

pub(crate) fn bowline(name: &str, binary: &Path) -> anyhow::Result<Vec<u8>> {
    let config = json!({
        "User": "65532:65532",
        "Env": ["PATH=/usr/local/bin", format!("SSL_CERT_FILE=/{}", root::CA_ROOTS)],
        "Entrypoint": ["bowline"],
        "Cmd": ["run"],
        "ExposedPorts": {"8080/tcp": {}, "8081/tcp": {}},
    });
    of(name, &[("bowline", binary)], config)
}

/// An image with these programs of this machine in `/usr/local/bin`, under the names given.
pub(crate) fn of(name: &str, programs: &[(&str, &Path)], config: Value) -> anyhow::Result<Vec<u8>> {
    let (mut files, mut config) = (root::settings(), json!({"os": "linux", "config": config}));
    for (name, binary) in programs {
        let program =
            fs::read(binary).with_context(|| format!("cannot read {}", binary.display()))?;
        config["architecture"] = architecture(&program)?.into();
        files.insert(Path::new("usr/local/bin").join(name), program);
        files.extend(root::libraries(binary)?);
    }
    Ok(archive::image(name, config, archive::pack(&files)?)?)
}

fn build_release() -> anyhow::Result<PathBuf> {
    let status = workspace::cargo().args(["build", "--release", "--package", "bowline"]).status();
    ensure!(status.context("cannot run cargo")?.success(), "bowline does not build");
    // This task runs from the debug folder beside it.
    let task = std::env::current_exe()?;
    Ok(task.ancestors().nth(2).context("cannot find the target folder")?.join("release/bowline"))
}

fn tagged(name: &str) -> Result<String, &'static str> {
    match name.rsplit_once(':') {
        Some((repository, tag))
            if !(repository.is_empty() || tag.is_empty() || tag.contains('/')) =>
        {
            Ok(name.to_owned())
        }
        _ => Err("write a repository and a tag, such as registry.example.com/bowline:0.1.0"),
    }
}

/// Reads the machine from an ELF header.
fn architecture(program: &[u8]) -> anyhow::Result<&'static str> {
    match program.strip_prefix(b"\x7fELF").and_then(|header| header.get(14..16)) {
        Some([0x3e, 0]) => Ok("amd64"),
        Some([0xb7, 0]) => Ok("arm64"),
        _ => bail!("the binary is not for Linux on amd64 or arm64; build with the Dockerfile"),
    }
}
