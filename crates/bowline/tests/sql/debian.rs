//! Real programs that conda-forge does not have.
//!
//! `BOWLINE_TEST_DEBIAN` names a folder into which Debian's `pgbouncer`, `mariadb-server-core` and
//! `libpostgresql-jdbc-java` are unpacked. Without it, each test checks what it can without them.

use std::{env, path::PathBuf};

use bowline_testkit::{Process, Program, scratch_dir, until};

fn file(path: &str) -> Option<PathBuf> {
    let file = crate::support::debian()?.join(path);
    assert!(file.exists(), "BOWLINE_TEST_DEBIAN lacks {}", file.display());
    Some(file)
}

pub(crate) fn daemon(name: &str) -> Option<Program> {
    let libraries = file(&format!("usr/lib/{}-linux-gnu", env::consts::ARCH))?;
    Some(Program::new(file(&format!("usr/sbin/{name}"))?).env("LD_LIBRARY_PATH", libraries))
}

pub(crate) async fn serve(daemon: Program, port: u16) -> Process {
    let process = daemon.spawn();
    let listens = async || {
        assert!(process.exit_status().is_none(), "{}", process.log());
        tokio::net::TcpStream::connect(("127.0.0.1", port)).await
    };
    until("the daemon listens", listens).await;
    process
}

/// The database that PostgreSQL's JDBC driver reaches with each URL.
pub(crate) async fn databases_by_jdbc(urls: &[&str], ca_pem: &str) -> Option<Vec<String>> {
    let (driver, folder) = (file("usr/share/java/postgresql.jar")?, scratch_dir());
    let ca = folder.path().join("ca.crt");
    std::fs::write(&ca, ca_pem).unwrap();
    let java = Program::new("java")
        .args(["-XX:TieredStopAtLevel=1", "-cp"])
        .arg(driver)
        .arg(crate::support::repository().join("crates/bowline/tests/sql/CurrentDatabase.java"))
        .arg(ca)
        .stdin(urls.join("\n"));
    Some(java.output().await.into_result().unwrap().lines().map(str::to_owned).collect())
}
