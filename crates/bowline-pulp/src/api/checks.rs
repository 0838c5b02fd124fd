//! Refuses a spec that cannot work. These are no rules of the CRD, since pulp-operator's may be installed.

use bowline_runtime::{Halt, Result, text};

use super::{PulpSpec, unsupported};
use crate::{children::claims, settings::connections::SSL_MODES};

const CHECKSUMS: [&str; 6] = ["md5", "sha1", "sha224", "sha256", "sha384", "sha512"];
const AUTH_METHODS: [&str; 4] = ["scram-sha-256", "md5", "password", "trust"];

/// With more, the database's pod would get a label, or the collector a name, that is too long.
const LONGEST_NAME: usize = 43;

pub(crate) fn check(name: &str, spec: &PulpSpec) -> Result<()> {
    unsupported::check(spec)?;
    if name.len() > LONGEST_NAME && (spec.has_own_database() || spec.telemetry.enabled) {
        let fix = format!(
            "with telemetry or a database that Bowline runs, it can have at most {LONGEST_NAME} characters"
        );
        return Err(Halt::invalid("metadata.name", fix));
    }
    let mechanism = spec.web.as_ref().map_or("", |web| &web.tls_termination_mechanism);
    one_of("web.tls_termination_mechanism", &mechanism.to_lowercase(), &["edge", "passthrough"])?;
    one_of(
        "loadbalancer_protocol",
        &spec.loadbalancer_protocol.to_lowercase(),
        &["http", "https"],
    )?;
    for name in &spec.allowed_content_checksums {
        require(
            CHECKSUMS.contains(&&**name),
            "allowed_content_checksums",
            &format!("takes only {}", CHECKSUMS.join(", ")),
        )?;
    }
    let checksums = &spec.allowed_content_checksums;
    let has_sha256 = checksums.is_empty() || checksums.iter().any(|name| name == "sha256");
    require(
        has_sha256,
        "allowed_content_checksums",
        "must include sha256, by which Pulp names its files",
    )?;

    let is_passthrough = mechanism.eq_ignore_ascii_case("passthrough");
    for (is_asked, by, field, value) in [
        (spec.is_exposed_by("route"), "ingress_type route", "route_host", &spec.route_host),
        (
            is_passthrough,
            "web.tls_termination_mechanism",
            "ingress_tls_secret",
            &spec.ingress_tls_secret,
        ),
        (
            !spec.signing_secret.is_empty(),
            "signing_secret",
            "signing_scripts",
            &spec.signing_scripts,
        ),
        (
            !spec.signing_scripts.is_empty(),
            "signing_scripts",
            "signing_secret",
            &spec.signing_secret,
        ),
        (!spec.ldap.ca.is_empty(), "ldap.ca", "ldap.config", &spec.ldap.config),
    ] {
        require(
            !is_asked || !value.is_empty(),
            field,
            &format!("must be set, since spec.{by} needs it"),
        )?;
    }
    if let Some(cache) = spec.own_cache() {
        let has_one = cache.pvc.is_empty() || cache.redis_storage_class.is_empty();
        require(has_one, "cache.pvc", "set either it or spec.cache.redis_storage_class")?;
    }
    if spec.has_own_database() { database(spec) } else { Ok(()) }
}

fn database(spec: &PulpSpec) -> Result<()> {
    let it = &spec.database;
    let has_one = it.pvc.is_empty() || it.postgres_storage_class.is_empty();
    require(has_one, "database.pvc", "set either it or spec.database.postgres_storage_class")?;
    let size = &it.postgres_storage_requirements;
    let is_size = size.is_empty() || claims::bytes(size).is_some();
    require(is_size, "database.postgres_storage_requirements", "must be a size such as 8Gi")?;
    let is_version = it.version.is_empty() || crate::database::major(&it.version).is_some();
    require(is_version, "database.version", "must be a major version such as \"15\"")?;

    let path = it.postgres_data_path.trim_end_matches('/');
    let mut parts = path.split('/').skip(1);
    let is_deep = path.starts_with('/') && parts.clone().count() >= 2;
    let is_path = is_deep && parts.all(|part| !matches!(part, "" | "." | ".."));
    let fix =
        "must be an absolute path below the volume's, such as /var/lib/postgresql/data/pgdata";
    require(it.postgres_data_path.is_empty() || is_path, "database.postgres_data_path", fix)?;

    one_of("database.postgres_host_auth_method", &it.postgres_host_auth_method, &AUTH_METHODS)?;
    one_of("database.postgres_ssl_mode", &it.postgres_ssl_mode, &SSL_MODES)
}

fn one_of(field: &str, value: &str, allowed: &[&str]) -> Result<()> {
    let fix = format!("must be one of {}", text::summary(allowed));
    require(value.is_empty() || allowed.contains(&value), field, &fix)
}

fn require(holds: bool, field: &str, fix: &str) -> Result<()> {
    holds.then_some(()).ok_or_else(|| Halt::invalid(format_args!("spec.{field}"), fix))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn a_name_leaves_room_for_the_databases_labels() {
        let is_taken = |length| super::check(&"a".repeat(length), &Default::default()).is_ok();
        assert_eq!([43, 44].map(is_taken), [true, false]);
    }

    #[test]
    fn each_refusal_names_its_field() {
        for (spec, field) in [
            (json!({"ingress_type": "Route"}), "route_host"),
            (json!({"web": {"tls_termination_mechanism": "Passthrough"}}), "ingress_tls_secret"),
            (
                json!({"web": {"tls_termination_mechanism": "reencrypt"}}),
                "web.tls_termination_mechanism",
            ),
            (json!({"loadbalancer_protocol": "tcp"}), "loadbalancer_protocol"),
            (json!({"signing_secret": "a"}), "signing_scripts"),
            (json!({"signing_scripts": "a"}), "signing_secret"),
            (json!({"ldap": {"ca": "a"}}), "ldap.config"),
            (json!({"allowed_content_checksums": ["sha512"]}), "allowed_content_checksums"),
            (json!({"allowed_content_checksums": ["sha256", "crc"]}), "allowed_content_checksums"),
            (json!({"cache": {"pvc": "a", "redis_storage_class": "b"}}), "cache.pvc"),
            (json!({"database": {"pvc": "a", "postgres_storage_class": "b"}}), "database.pvc"),
            (
                json!({"database": {"postgres_storage_requirements": "8 GB"}}),
                "database.postgres_storage_requirements",
            ),
            (json!({"database": {"version": "new"}}), "database.version"),
            (json!({"database": {"postgres_data_path": "/data"}}), "database.postgres_data_path"),
            (json!({"database": {"postgres_data_path": "/a/../b"}}), "database.postgres_data_path"),
            (
                json!({"database": {"postgres_host_auth_method": "md5\nhost"}}),
                "database.postgres_host_auth_method",
            ),
            (json!({"database": {"postgres_ssl_mode": "on"}}), "database.postgres_ssl_mode"),
        ] {
            let halt = super::check("a", &serde_json::from_value(spec).unwrap()).unwrap_err();
            assert!(halt.message().starts_with(&format!("spec.{field}: ")), "{field} in {halt}");
        }
    }
}
