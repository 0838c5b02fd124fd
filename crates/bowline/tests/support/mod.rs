//! Runs the real `bowline` binary on a real control plane, with only the rights that it declares.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `BOWLINE_TEST_ARGO` | A source tree of Argo Rollouts with its controller built, for the tests that run it |
//! | `BOWLINE_TEST_BINARY` | The binary to test, such as a release build |
//! | `BOWLINE_TEST_CAPTURE` | The name of the fixture that [`capture`] is to write |
//! | `BOWLINE_TEST_CRDS` | Folders, separated as in `PATH`, whose CRDs replace ours of the same name |
//! | `BOWLINE_TEST_REFERENCE` | A folder of other projects' examples, which adds the tests that apply them |

#![allow(
    dead_code,
    unused_imports,
    unreachable_pub,
    reason = "each test target uses its own part of this"
)]

mod bowline;
mod chart;
pub mod etcd;
pub mod fixture;
mod install;
mod ldap;
mod leaks;

use std::path::{Path, PathBuf};

pub use self::{
    bowline::{Bowline, Launch},
    chart::{chart, render_chart},
    fixture::capture,
    install::{account_name, crds, dedicated_world, service_account, world},
    ldap::{Directory, debian, until_listening},
};

pub fn binary() -> PathBuf {
    std::env::var_os("BOWLINE_TEST_BINARY")
        .map_or_else(|| env!("CARGO_BIN_EXE_bowline").into(), PathBuf::from)
}

/// Runs a `bowline` command to its end, with the identity and namespace of `world`.
pub async fn cli(world: &bowline_testkit::World, args: &[&str]) -> bowline_testkit::Output {
    world.program(binary()).args(args).output().await
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The text of a file under `examples/`.
pub fn example(name: &str) -> String {
    std::fs::read_to_string(repository().join("examples").join(name)).unwrap()
}

pub fn reference_folder() -> Option<PathBuf> {
    std::env::var_os("BOWLINE_TEST_REFERENCE").map(PathBuf::from)
}

/// A certificate or key that OpenSSL has made, from the tests of `bowline-connect`.
pub fn openssl_file(name: &str) -> String {
    let folder = repository().join("crates/bowline-connect/tests/certificates");
    std::fs::read_to_string(folder.join(name)).unwrap()
}
