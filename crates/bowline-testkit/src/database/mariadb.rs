//! MariaDB, behind the interface of [`MySql`]. conda-forge has no server, so the caller brings one.

use std::{fs, path::Path, sync::Arc};

use anyhow::anyhow;
use tokio::sync::OnceCell;

use super::{Login, MySql, folder::ServerFolder, server::Server};
use crate::{Program, free_port, net::retry_port_race, tools::MYSQL};

const SETTINGS: [&str; 7] = [
    "--user=root",
    "--bind-address=127.0.0.1",
    "--skip-name-resolve",
    "--max-connections=300",
    "--host-cache-size=0",
    "--innodb-log-file-size=8M",
    "--innodb-flush-log-at-trx-commit=2",
];
const INSTALLATION: &str = "mariadb.sql";

impl MySql {
    /// Starts a dedicated MariaDB from a folder into which Debian's `mariadb-server-core` is unpacked.
    pub async fn start_mariadb(debian: &Path, settings: &[(&str, &str)]) -> anyhow::Result<Self> {
        retry_port_race(|| launch(debian, settings, false)).await
    }

    /// The MariaDB that all tests of this process share, started on first use.
    pub async fn shared_mariadb(debian: &Path) -> anyhow::Result<Self> {
        static SHARED: OnceCell<MySql> = OnceCell::const_new();
        SHARED.get_or_try_init(|| retry_port_race(|| launch(debian, &[], true))).await.cloned()
    }

    /// Whether it is a MariaDB.
    pub fn is_mariadb(&self) -> bool {
        self.0.folder.path(INSTALLATION).exists()
    }
}

async fn launch(debian: &Path, settings: &[(&str, &str)], shared: bool) -> anyhow::Result<MySql> {
    let (folder, superuser) = (ServerFolder::new()?, Login::with_random_password("root"));
    fs::create_dir(folder.path("data"))?;
    let mariadbd = Program::new(debian.join("usr/sbin/mariadbd"))
        .env(
            "LD_LIBRARY_PATH",
            debian.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH)),
        )
        .arg("--no-defaults")
        .path_flag("--basedir", debian.join("usr"))
        .path_flag("--datadir", folder.path("data"))
        .args(SETTINGS);

    let mut script =
        "CREATE DATABASE mysql;\nUSE mysql;\nSET @auth_root_socket = NULL;\n".to_owned();
    for part in ["mysql_system_tables.sql", "mysql_system_tables_data.sql"] {
        script += &fs::read_to_string(debian.join("usr/share/mysql").join(part))?;
    }
    let installed = mariadbd.clone().arg("--bootstrap").stdin(script).try_output().await?;
    installed.into_result().map_err(|error| anyhow!("mariadbd --bootstrap failed: {error}"))?;
    let open_root_to_tcp = format!(
        "DROP USER IF EXISTS root@'127.0.0.1';\nGRANT ALL ON *.* TO root IDENTIFIED BY '{}' WITH GRANT OPTION;\n",
        superuser.password,
    );

    let port = free_port();
    let process = mariadbd
        .args([format!("--port={port}"), "--general-log=ON".to_owned()])
        .path_flag("--init-file", folder.write(INSTALLATION, &open_root_to_tcp)?)
        .path_flag("--socket", folder.path("socket"))
        .path_flag("--general-log-file", folder.path("general.log"))
        .path_flag("--ssl-cert", folder.path("server.crt"))
        .path_flag("--ssl-key", folder.path("server.key"))
        .args(settings.iter().map(|(name, value)| format!("--{name}={value}")))
        .try_spawn()?;
    let client = MYSQL.path("mysql").await?;
    let server = MySql(Arc::new(Server { process, client, port, superuser, shared, folder }));
    server.until_ready().await?;
    Ok(server)
}
