//! Namespaces that keep the node away from the machine.
//!
//! Root inside is an unprivileged user outside, so the kernel itself refuses it every change to the
//! machine's network, mounts, cgroups and settings. All state lies in memory that belongs to the
//! namespaces, and they end with their first process.

use std::{fs, io, os::unix::fs::MetadataExt, path::Path, process::Stdio};

use anyhow::{Context, ensure};
use bowline_testkit::until;
use tokio::{io::AsyncWriteExt, process::Command};

use super::{API_IP, NODE_IP, inputs::INSIDE};

/// The first of the 65,536 user and group ids that those inside stand for.
const FIRST_ID: u32 = 100_000;

/// A program gets root's powers only if it starts after the ids are mapped.
const AWAIT_IDS: &str = r#"read -r _ && exec sh -ec "$@""#;

/// The shell stays, because the first process has to reap the containers' orphans.
fn init_script() -> String {
    format!(
        r#"
        umask 022
        mount -t tmpfs tmpfs /run
        mkdir -m 1777 /run/tmp {INSIDE}
        mount --bind "$0" {INSIDE}
        for folder in /dev/shm /var/lib /var/log; do mount -t tmpfs tmpfs $folder; done
        mount --make-rshared /
        ip link set lo up
        ip address add {API_IP}/32 dev lo
        # A bridge with no address of its own takes a port's, and changes it as Pods come and go.
        ip link add pods address 02:00:00:00:00:01 type bridge
        ip address add {NODE_IP}/24 dev pods
        ip link set pods up
        "$@"
        exit
        "#
    )
}

pub(super) async fn check(folder: &Path) -> anyhow::Result<()> {
    let me = fs::metadata("/proc/self").context("it needs Linux")?;
    ensure!(me.uid() == 0, "it needs root, to give a range of user ids to the node's namespaces");
    let overlay = "cd /var/lib && mkdir lower upper work && \
        mount -t overlay -o lowerdir=lower,upperdir=upper,workdir=work overlay lower";
    let works = run(folder, &["sh", "-c", overlay]).await;
    works.context("it needs unshare, ip, and user namespaces that may mount an overlay")
}

/// Runs a command in new namespaces, where `folder` appears as [`INSIDE`].
pub(super) async fn run(folder: &Path, command: &[&str]) -> anyhow::Result<()> {
    std::os::unix::fs::chown(folder, Some(FIRST_ID), Some(FIRST_ID))?;
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    let mut first = Command::new("unshare")
        .args(["--user", "--net", "--mount", "--pid", "--uts", "--ipc"])
        .args(["--fork", "--kill-child", "--mount-proc"])
        .args(["sh", "-c", AWAIT_IDS, "sh", &init_script()])
        .arg(folder)
        .args(command)
        .uid(FIRST_ID)
        .gid(FIRST_ID)
        .current_dir("/")
        .env_clear()
        .env("PATH", format!("{INSIDE}/bin:/usr/sbin:/usr/bin:/sbin:/bin"))
        .env("TMPDIR", "/run/tmp")
        .env("BOWLINE_TOOLS_DIR", format!("{INSIDE}/bin"))
        .env("BOWLINE_TEST_TIMEOUT", "300")
        .stdin(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .context("cannot run unshare")?;
    let mut lifeline = first.stdin.take().expect("its input is a pipe");
    let process = format!("/proc/{}", first.id().expect("it has not been waited for"));

    let users = |process: &str| fs::read_link(format!("{process}/ns/user")).ok();
    until("the namespaces exist", async || users(&process) != users("/proc/self")).await;
    for map in ["uid_map", "gid_map"] {
        fs::write(format!("{process}/{map}"), format!("0 {FIRST_ID} 65536"))
            .context("cannot map the node's user ids")?;
    }
    lifeline.write_all(b"\n").await.context("unshare has failed")?;
    ensure!(first.wait().await?.success(), "the node's task has failed; see above");
    Ok(())
}

/// Ends this process, and with it the namespaces, when the task that made them ends in any way.
pub(super) fn end_with_the_host_task() -> anyhow::Result<()> {
    let ids = fs::read_to_string("/proc/self/uid_map")?;
    let is_inside = ids.split_whitespace().take(2).eq(["0", &FIRST_ID.to_string()]);
    ensure!(is_inside, "this runs only inside the namespaces of `cargo xtask node`");
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(1);
    });
    Ok(())
}
