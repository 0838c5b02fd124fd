//! The programs that stand in for the container images.

use std::{env, sync::LazyLock};

use bowline_testkit::tools::{POSTGRES_15, POSTGRES_18, Tool};

pub(crate) const VALKEY: Tool = Tool::conda("valkey", &["valkey-server=9.1.0"]);
const NGINX: Tool = Tool::conda("nginx", &["nginx=1.31.1"]);

/// The release of pulpcore under test: the newest that the docs claim, or `BOWLINE_TEST_PULPCORE`.
pub(crate) static RELEASE: LazyLock<String> =
    LazyLock::new(|| env::var("BOWLINE_TEST_PULPCORE").unwrap_or("3.123.1".to_owned()));

pub(super) static PULPCORE: LazyLock<Tool> = LazyLock::new(|| {
    let package = &*format!("pulpcore[s3]=={}", *RELEASE).leak();
    Tool::pypi("pulpcore", vec![package].leak())
});

/// The `PATH` of a container.
pub(super) async fn path(image: &str, container: &str) -> String {
    let program = match container {
        "unpack" => return env::var("PATH").unwrap(),
        "redis" => VALKEY.path("redis-server").await,
        "web" => NGINX.path("nginx").await,
        _ if image.contains("postgres:15") => POSTGRES_15.path("psql").await,
        _ if image.contains("postgres:18") => POSTGRES_18.path("psql").await,
        _ => PULPCORE.path("pulpcore-api").await,
    };
    format!("{}:/usr/bin:/bin", program.unwrap().parent().unwrap().display())
}
