use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use bowline_testkit::{Postgres, PostgresVersion, Program, scratch_dir, until};
use rustix::process::{Pid, Signal};

fn shell(script: &str) -> Program {
    Program::new("sh").args(["-c", script])
}

/// The state letter that `ps` shows, or `None` for a process that has ended.
async fn state(pid: &str) -> Option<char> {
    let ps = Program::new("ps").args(["-o", "stat=", "-p", pid]).output().await;
    ps.stdout.trim().chars().next().filter(|state| *state != 'Z')
}

#[tokio::test]
async fn a_child_is_frozen_terminated_killed_and_restarted() {
    let child = shell("trap 'exit 7' TERM; echo up; while :; do sleep 0.05; done").spawn();
    child.until_log("up").await;
    let pid = child.pid().to_string();

    child.freeze();
    assert_eq!(state(&pid).await, Some('T'));
    child.thaw();
    assert_ne!(state(&pid).await, Some('T'));
    assert_eq!(child.terminate().await.code(), Some(7));

    child.restart();
    until("it is up again", async || child.log() == "up\nup\n").await;
    child.kill();
    assert_eq!(child.exit_status().unwrap().signal(), Some(9));
}

#[tokio::test]
async fn a_child_inherits_neither_variables_nor_the_home_folder() {
    let output = Program::new("env").env("GIVEN", "1").output().await;
    let allowed = ["GIVEN", "HOME", "LLVM_PROFILE_FILE", "PATH", "RUST_BACKTRACE", "TMPDIR"];
    let guards = ["AWS_ENDPOINT_URL=http://127.0.0.1:1", "AWS_EC2_METADATA_DISABLED=true"];
    assert!(guards.iter().all(|guard| output.stdout.contains(guard)), "it could reach AWS");
    for line in output.stdout.lines() {
        let (name, value) = line.split_once('=').unwrap();
        assert!(allowed.contains(&name) || guards.contains(&line), "{name} was inherited");
        assert!(name != "HOME" || !Path::new(value).exists());
    }
    assert!(output.stdout.contains("GIVEN=1"));
}

const VICTIM: &str = "TESTKIT_PLAYS_VICTIM";

/// Runs itself again as the test process that gets killed.
#[tokio::test]
async fn nothing_outlives_a_test_process_that_is_killed() {
    if std::env::var_os(VICTIM).is_some() {
        return play_victim().await;
    }
    let victim = std::env::vars_os()
        .fold(Program::new(std::env::current_exe().unwrap()), |test, (name, value)| {
            test.env(name, value)
        })
        .args(["--nocapture", "nothing_outlives_a_test_process_that_is_killed"])
        .env(VICTIM, "1")
        .spawn();
    let line = victim.until_log("left: ").await;
    let (pids, folder) = line.split_once("left: ").unwrap().1.split_once(" in ").unwrap();
    for pid in pids.split(' ') {
        assert!(state(pid).await.is_some(), "{pid} should be running");
    }
    assert!(Path::new(folder).exists());

    // The victim alone, so that its children are left to their own watchdogs.
    let pid = Pid::from_raw(victim.pid().cast_signed()).unwrap();
    rustix::process::kill_process(pid, Signal::KILL).unwrap();

    for pid in pids.split(' ') {
        until(&format!("process {pid} is gone"), async || state(pid).await.is_none()).await;
    }
    until("the temporary folders are gone", async || !Path::new(folder).exists()).await;
}

async fn play_victim() {
    let parent = shell("trap '' HUP TERM; sleep 600 & echo grandchild $!; wait").spawn();
    let grandchild = parent.until_log("grandchild").await.replace("grandchild ", "");
    let frozen = shell("trap '' HUP; echo up; sleep 600").spawn();
    frozen.until_log("up").await;
    frozen.freeze();
    let in_a_static = Postgres::shared(PostgresVersion::NEWEST).await.unwrap();
    let workers = "SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1), pid \
                   FROM pg_stat_activity WHERE backend_type = 'checkpointer'";
    let workers = in_a_static.sql("postgres", workers).await.replace('\t', " ");

    let folder = scratch_dir();
    let root = folder.path().parent().unwrap().display();
    println!("left: {} {grandchild} {} {workers} in {root}", parent.pid(), frozen.pid());
    std::future::pending().await
}
