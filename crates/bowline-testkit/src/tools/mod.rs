//! Pinned programs, each fetched into a cache when it is first needed.
//!
//! Packages of conda-forge come through `micromamba`, `mamba`, `conda` or `pixi`, whichever is
//! first found on `PATH`, or else through py-rattler in a private Python venv.
//!
//! The cache is `BOWLINE_TOOLS_CACHE`, or `bowline/tools` in the XDG cache folder. Under root,
//! databases run as `nobody`; if that user cannot reach the cache, they are kept in
//! `/var/cache/bowline/tools`.
//!
//! If `BOWLINE_TOOLS_DIR` is set, nothing is fetched. A program is looked for in
//! `<tool>/bin`, in `<tool>` and at the top of that folder, where `<tool>` is a name such as
//! `postgresql-15`.
//!
//! ```no_run
//! use bowline_testkit::{Program, tools::Tool};
//!
//! const VAULT: Tool = Tool::conda("vault", &["vault=1.21.4"]);
//!
//! # async fn test() -> anyhow::Result<()> {
//! let version = Program::new(VAULT.path("vault").await?).arg("version").output().await;
//! # Ok(()) }
//! ```

mod cache;
mod install;

use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::process::{is_root, others_can_reach};

/// `etcd`, `etcdctl`, `kube-apiserver`, `kube-controller-manager` and `kubectl`.
pub const KUBERNETES: Tool = Tool::conda(
    "kubernetes",
    &["kubernetes-server=1.34.3", "kubernetes-client=1.34.3", "etcd=3.4.16"],
);
/// `postgres`, `initdb` and `psql` of PostgreSQL 15.
pub const POSTGRES_15: Tool = Tool::conda("postgresql-15", &["postgresql=15.18"]).unprivileged();
/// An old release of PostgreSQL 16, in which `DISCARD ALL` takes a login out of its role.
pub const POSTGRES_16: Tool = Tool::conda("postgresql-16", &["postgresql=16.4"]).unprivileged();
/// `postgres`, `initdb` and `psql` of PostgreSQL 18.
pub const POSTGRES_18: Tool = Tool::conda("postgresql-18", &["postgresql=18.6"]).unprivileged();
/// `mysqld` and `mysql` of MySQL 8.4.
pub const MYSQL: Tool =
    Tool::conda("mysql", &["mysql-server=8.4.2", "mysql-client=8.4.2"]).unprivileged();
/// `vault`.
pub const VAULT: Tool = Tool::conda("vault", &["vault=2.0.1"]);

/// `ministack`, an emulator of AWS.
pub const MINISTACK: Tool = Tool::pypi("ministack", &["ministack==1.5.33"]);
/// `moto_server`, another. It is fetched only on request.
pub const MOTO: Tool = Tool::pypi("moto", &["moto[server]==5.2.5"]);

/// `helm`.
#[doc(hidden)]
pub const HELM: Tool = Tool::conda("helm", &["kubernetes-helm=3.19.0"]);
/// `prometheus`, the server. This package does not include `promtool`.
#[doc(hidden)]
pub const PROMETHEUS: Tool = Tool::conda("prometheus", &["prometheus=2.34.0"]);
/// `avn`, Aiven's command-line client.
#[doc(hidden)]
pub const AIVEN_CLIENT: Tool = Tool::pypi("aiven-client", &["aiven-client==4.18.0"]);

/// The tools of an ordinary run, for fetching ahead of it.
pub const ALL: &[Tool] = &[
    KUBERNETES,
    POSTGRES_15,
    POSTGRES_16,
    POSTGRES_18,
    MYSQL,
    VAULT,
    MINISTACK,
    HELM,
    PROMETHEUS,
    AIVEN_CLIENT,
];

/// A set of pinned packages that are installed together, apart from all others.
#[derive(Debug, Clone, Copy)]
pub struct Tool {
    name: &'static str,
    packages: &'static [&'static str],
    source: Source,
    unprivileged: bool,
}

#[derive(Debug, Clone, Copy)]
enum Source {
    CondaForge,
    PyPi,
}

impl Tool {
    /// Packages from conda-forge, each written `name=version`.
    pub const fn conda(name: &'static str, packages: &'static [&'static str]) -> Self {
        Self { name, packages, source: Source::CondaForge, unprivileged: false }
    }

    /// Packages from PyPI in a private venv, each written `name==version`.
    pub const fn pypi(name: &'static str, packages: &'static [&'static str]) -> Self {
        Self { source: Source::PyPi, ..Self::conda(name, packages) }
    }

    const fn unprivileged(self) -> Self {
        Self { unprivileged: true, ..self }
    }

    /// Fetches the tool unless it is there already, showing progress on standard error.
    pub async fn fetch(self) -> anyhow::Result<()> {
        self.folders().await.map(drop)
    }

    /// The path of one of the tool's programs, after fetching it if need be.
    pub async fn path(self, program: &str) -> anyhow::Result<PathBuf> {
        let folders = self.folders().await?;
        let mut candidates = folders.iter().map(|folder| folder.join(program));
        let path = candidates.find(|path| path.is_file()).with_context(|| {
            format!("{program} (from {}) is in none of {folders:?}", self.packages.join(", "))
        })?;
        ensure!(
            !self.runs_as_nobody() || others_can_reach(&path),
            "under root {program} runs as the user nobody, who cannot reach {}: \
             move it to a folder that all users may enter",
            path.display(),
        );
        Ok(path)
    }

    async fn folders(self) -> anyhow::Result<Vec<PathBuf>> {
        if let Some(ready) = path_variable("BOWLINE_TOOLS_DIR") {
            let own = ready.join(self.name);
            return Ok(vec![own.join("bin"), own, ready]);
        }
        let prefix = tokio::task::spawn_blocking(move || cache::prefix(self)).await??;
        Ok(vec![prefix.join("bin")])
    }

    fn runs_as_nobody(self) -> bool {
        self.unprivileged && is_root()
    }
}

/// `None` if the variable is unset or empty.
pub(crate) fn path_variable(name: &str) -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(name)?).ok()
}
