//! The programs, images and chart that the node needs, copied to where its users can reach them.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use bowline_testkit::tools::{HELM, KUBERNETES, POSTGRES_18};
use serde_json::json;

use crate::{image, workspace};

/// Where the folder appears inside the namespaces.
pub(super) const INSIDE: &str = "/run/node";
pub(super) const IMAGES: [&str; 2] = ["bowline.tar", "app.tar"];
/// Has this program, `cp`, and `sleep`, with which it also serves as each Pod's sandbox.
pub(super) const APP_IMAGE: &str = "localhost/app:1";

const FROM_DEBIAN: [&str; 7] = [
    "usr/bin/containerd",
    "usr/bin/containerd-shim-runc-v2",
    "usr/bin/ctr",
    "usr/sbin/runc",
    "usr/lib/cni/bridge",
    "usr/lib/cni/host-local",
    "usr/lib/cni/loopback",
];
const FROM_KUBERNETES: [&str; 6] =
    ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "kubectl"];

/// The container runtime, which conda-forge does not have.
pub(super) fn debian_programs() -> anyhow::Result<Vec<PathBuf>> {
    let root = Path::new("/").join(env::var_os("BOWLINE_TEST_DEBIAN").unwrap_or_default());
    let programs = FROM_DEBIAN.map(|path| root.join(path));
    for program in &programs {
        ensure!(
            program.exists(),
            "{} is missing. Unpack Debian's containerd, runc and containernetworking-plugins into a \
             folder with `dpkg -x`, and name it in BOWLINE_TEST_DEBIAN",
            program.display()
        );
    }
    Ok(programs.into())
}

pub(super) async fn gather(
    folder: &Path,
    bowline: &Path,
    debian: &[PathBuf],
) -> anyhow::Result<()> {
    let (bin, task) = (folder.join("bin"), env::current_exe()?);
    let mut programs = [debian, &[HELM.path("helm").await?]].concat();
    for name in FROM_KUBERNETES {
        programs.push(KUBERNETES.path(name).await?);
    }
    create_folder(&bin)?;
    for program in programs {
        copy(&program, &bin.join(program.file_name().expect("a program has a name")))?;
    }
    copy(&task, &bin.join("xtask"))?;
    // It needs the files around it, and already lies where every user can reach it.
    let postgres = POSTGRES_18.path("postgres").await?;
    let beside_postgres = postgres.parent().expect("a program is in a folder");
    std::os::unix::fs::symlink(beside_postgres, bin.join("postgresql-18"))?;

    copy(&workspace::root().join("charts/bowline"), &folder.join("chart"))?;

    let programs =
        [("xtask", &*task), ("cp", "/bin/cp".as_ref()), ("sleep", "/bin/sleep".as_ref())];
    let config = json!({"User": "1000:1000", "Env": ["PATH=/usr/local/bin"], "Entrypoint": ["sleep", "infinity"]});
    let images = [image::bowline(image::NAME, bowline)?, image::of(APP_IMAGE, &programs, config)?];
    for (name, image) in IMAGES.iter().zip(images) {
        fs::write(folder.join(name), image)?;
        open_to_all(&folder.join(name))?;
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> anyhow::Result<()> {
    if !from.is_dir() {
        fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
        return open_to_all(to);
    }
    create_folder(to)?;
    for entry in from.read_dir()? {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

fn create_folder(path: &Path) -> anyhow::Result<()> {
    fs::create_dir(path)?;
    open_to_all(path)
}

fn open_to_all(path: &Path) -> anyhow::Result<()> {
    Ok(fs::set_permissions(path, fs::Permissions::from_mode(0o755))?)
}
