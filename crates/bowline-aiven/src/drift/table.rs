//! The one table that says which differences may be repaired unasked.
//!
//! A field with no row here is harmful to repair, and so is each option that Aiven adds later.

use bowline_runtime::text::matches_pattern;
use serde_json::Value;

use super::Difference;
use crate::config;

/// Stands for the resource itself, which differs when it was deleted. Its wanted value is the spec.
pub(crate) const EXISTENCE: &str = "(existence)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Harmless,
    /// Harmless, unless it goes with an address or a user that has to be left as it is.
    Password,
    /// Sent only after an edit of the field, or when the spec is enforced.
    Harmful,
    /// Not even then. The words say why, and what to do.
    Refused(&'static str),
}

/// When the difference in a field is harmless.
#[derive(Clone, Copy)]
enum Rule {
    Always,
    Password,
    /// The spec turns it on.
    TurnsOn,
    /// The spec has the larger limit, where -1 is none. What Aiven does not show may be larger.
    Raises,
    /// Only a new object may raise it, since that cannot be undone. The words refuse a lower one.
    OneWay(&'static str),
    /// The spec's compatibility level refuses all that Aiven's does.
    Stricter,
    /// The networks are the same. Any other change shuts clients out, or lets in those who were.
    SameNetworks,
    /// The integration only carries logs or metrics, or grows a disk.
    Monitors,
    /// Never: a migration that starts again empties its target.
    Migration,
}

const SERVICES: &str =
    "Clickhouse Flink Grafana Kafka KafkaConnect MySQL OpenSearch PostgreSQL Valkey";
const ACCESS: &str = "ServiceUser ServiceUserRotation ConnectionPool ClickhouseUser ClickhouseRole \
    ClickhouseGrant KafkaACL KafkaNativeACL KafkaSchemaRegistryACL OpenSearchACLConfig";
const MIGRATIONS: &str = "migrationSecretSource* userConfig.*migration userConfig.*migration.*";
const MONITORING: &str = "autoscaler dashboard datadog datasource jolokia logs metrics prometheus \
    rsyslog external_*_logs external_*_logging external_*_metrics";

/// Kinds, fields, and their rule. The first row that matches counts.
const TABLE: &[(&str, &str, Rule)] = &[
    (ACCESS, "*", Rule::Always),
    ("*", "tags technicalEmails", Rule::Always),
    (SERVICES, MIGRATIONS, Rule::Migration),
    (
        "*",
        "*password *secret *secret_key *secret.key *access_key *api_key *client_key *credentials",
        Rule::Password,
    ),
    (SERVICES, "userConfig.ip_filter", Rule::SameNetworks),
    (
        SERVICES,
        "userConfig.clickhouse_version userConfig.grafana_version userConfig.kafka_version \
        userConfig.mysql_version userConfig.opensearch_version userConfig.pg_version \
        userConfig.valkey_version",
        Rule::OneWay("Aiven cannot go back to a lower version"),
    ),
    (
        SERVICES,
        "maintenanceWindowDow maintenanceWindowTime userConfig.backup_hour userConfig.backup_minute \
        userConfig.pg.log_* userConfig.pg.track_functions userConfig.pg.track_io_timing \
        userConfig.mysql.slow_query_log userConfig.mysql.long_query_time \
        userConfig.mysql.innodb_print_all_deadlocks userConfig.date_formats.* \
        userConfig.disable_gravatar userConfig.google_analytics_ua_id",
        Rule::Always,
    ),
    (
        SERVICES,
        "powered terminationProtection userConfig.service_log userConfig.frequent_snapshots \
        userConfig.kafka_connect userConfig.kafka_rest userConfig.schema_registry \
        userConfig.private_access.* userConfig.privatelink_access.*",
        Rule::TurnsOn,
    ),
    (
        SERVICES,
        "userConfig.backup_retention_days userConfig.binlog_retention_period \
        userConfig.kafka.log_retention_* userConfig.kafka.offsets_retention_minutes \
        userConfig.kafka.log_cleaner_delete_retention_ms userConfig.dashboards_versions_to_keep",
        Rule::Raises,
    ),
    ("KafkaTopic", "partitions", Rule::OneWay("Kafka cannot remove partitions")),
    (
        "KafkaTopic",
        "replication config.retention_ms config.retention_bytes config.delete_retention_ms \
        config.min_compaction_lag_ms config.max_message_bytes config.segment_bytes config.segment_ms",
        Rule::Raises,
    ),
    (
        "KafkaTopic",
        "config.flush_* config.index_interval_bytes config.preallocate config.file_delete_delay_ms",
        Rule::Always,
    ),
    // A registration only adds a version, and the subject's level guards it.
    ("KafkaSchema", "schema (existence)", Rule::Always),
    ("KafkaSchema", "compatibilityLevel", Rule::Stricter),
    ("Project", "cloud billingEmails billingExtraText", Rule::Always),
    ("UpgradePipelineStep", "autoValidationDelayDays", Rule::Raises),
    ("UpgradePipelineStep ServiceIntegrationEndpoint", EXISTENCE, Rule::Always),
    ("ServiceIntegrationEndpoint", "datadog.datadog_tags", Rule::Always),
    ("ServiceIntegration", EXISTENCE, Rule::Monitors),
    (
        "ServiceIntegration",
        "datadog.* externalAWSCloudwatchMetrics.* metrics.source_mysql.* *.selected_log_fields",
        Rule::Always,
    ),
    (
        "ServiceIntegration ServiceIntegrationEndpoint",
        "*index_days_max metrics.retention_days",
        Rule::Raises,
    ),
];

const NO_NETWORKS: &str = "an empty list would shut every client out, so list the networks instead";
const MIGRATED: &str = "a migration that starts again empties its target. Remove it from the spec; \
    adding it anew starts another";

fn is_among(patterns: &str, name: &str) -> bool {
    patterns.split_whitespace().any(|pattern| matches_pattern(pattern, name))
}

/// Whether every difference of a kind is repaired.
pub(crate) fn is_all_harmless(kind: &str) -> bool {
    is_among(ACCESS, kind)
}

/// Whether a field of a service asks for a migration.
pub(crate) fn starts_migration(field: &str) -> bool {
    is_among(MIGRATIONS, field)
}

/// `is_new` says that no operator has yet brought the object about.
pub(super) fn class(kind: &str, difference: &Difference, is_new: bool) -> Class {
    let Difference { field, wanted, actual, .. } = difference;
    let row =
        TABLE.iter().find(|(kinds, fields, _)| is_among(kinds, kind) && is_among(fields, field));
    let Some((.., rule)) = row else { return Class::Harmful };
    let is_harmless = match *rule {
        Rule::Always => true,
        Rule::Password if wanted.is_string() => return Class::Password,
        Rule::Password => false,
        Rule::TurnsOn => wanted == true,
        Rule::Raises => limit(wanted).zip(limit(actual)).is_some_and(|(new, old)| new >= old),
        Rule::OneWay(words) => match numbers(wanted).zip(numbers(actual)) {
            Some((new, old)) if new < old => return Class::Refused(words),
            known => known.is_some() && is_new,
        },
        // A subject without a level has the registry's, which may check anything.
        Rule::Stricter if actual.is_null() => is_new || wanted != "NONE",
        Rule::Stricter => checks(wanted).iter().zip(checks(actual)).all(|(new, old)| *new >= old),
        Rule::SameNetworks if wanted.as_array().is_some_and(Vec::is_empty) => {
            return Class::Refused(NO_NETWORKS);
        }
        Rule::SameNetworks => config::networks(wanted) == config::networks(actual),
        Rule::Monitors => is_among(MONITORING, wanted["integrationType"].as_str().unwrap_or("")),
        Rule::Migration => return Class::Refused(MIGRATED),
    };
    if is_harmless { Class::Harmless } else { Class::Harmful }
}

fn limit(value: &Value) -> Option<f64> {
    if value == -1 { Some(f64::INFINITY) } else { value.as_f64().filter(|limit| *limit >= 0.0) }
}

/// A count, or the parts of a version such as `3.10`.
fn numbers(value: &Value) -> Option<Vec<u64>> {
    match value {
        Value::String(version) => version.split('.').map(|part| part.parse().ok()).collect(),
        count => Some(vec![count.as_u64()?]),
    }
}

/// What a compatibility level checks: backwards, forwards, and against all earlier versions.
fn checks(level: &Value) -> [bool; 3] {
    let level = level.as_str().unwrap_or_default();
    let goes = |way| level.starts_with(way) || level.starts_with("FULL");
    [goes("BACKWARD"), goes("FORWARD"), level.ends_with("TRANSITIVE")]
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Each line is a kind, a field, the spec's value and Aiven's.
    fn classes(lines: &str, is_new: bool) -> impl Iterator<Item = (Class, &str)> {
        lines.trim().lines().map(move |line| {
            let words: Vec<&str> = line.split_whitespace().collect();
            let [wanted, actual] = [2, 3].map(|at| serde_json::from_str(words[at]).unwrap());
            (class(words[0], &Difference::of(words[1], &wanted, &actual), is_new), line)
        })
    }

    #[test]
    fn what_can_lose_data_or_shut_clients_out_is_harmful() {
        let lines = r#"
            PostgreSQL plan "startup-4" "business-8"
            PostgreSQL plan "business-8" "startup-4"
            PostgreSQL disk_space 90 200
            PostgreSQL cloudName "a" "b"
            PostgreSQL projectVpcId "a" null
            PostgreSQL powered false true
            PostgreSQL terminationProtection false true
            PostgreSQL (existence) {} null
            PostgreSQL userConfig.pg_version "17" "16"
            PostgreSQL userConfig.pg_read_replica true false
            PostgreSQL userConfig.pg.max_connections 200 50
            PostgreSQL userConfig.brand_new 1 2
            PostgreSQL userConfig.ip_filter ["10.0.0.1"] ["10.0.0.1","10.0.0.2"]
            PostgreSQL userConfig.ip_filter ["0.0.0.0/0"] ["10.0.0.1"]
            PostgreSQL userConfig.public_access.pg true false
            PostgreSQL userConfig.privatelink_access.pg false true
            MySQL userConfig.mysql.sql_require_primary_key true false
            Kafka userConfig.kafka.log_retention_ms 5 -1
            Kafka userConfig.kafka.log_retention_ms 5 null
            Kafka userConfig.kafka_authentication_methods.sasl false true
            Kafka userConfig.schema_registry false true
            Database (existence) {} null
            ClickhouseDatabase (existence) {} null
            KafkaTopic (existence) {} null
            KafkaTopic partitions 6 3
            KafkaTopic replication 2 3
            KafkaTopic config.retention_ms 1000 9000
            KafkaTopic config.retention_bytes -2 9000
            KafkaTopic config.cleanup_policy "compact" "delete"
            KafkaTopic config.min_insync_replicas 2 1
            KafkaQuota consumerByteRate 100 900.0
            KafkaQuota consumerByteRate 100 1.0
            KafkaSchema compatibilityLevel "NONE" null
            KafkaSchema compatibilityLevel "BACKWARD" "FORWARD"
            KafkaSchema compatibilityLevel "FULL" "BACKWARD_TRANSITIVE"
            KafkaConnector userConfig.connection.url "a" "b"
            KafkaConnector (existence) {} null
            ServiceIntegration (existence) {"integrationType":"read_replica"} null
            ServiceIntegrationEndpoint externalPostgresql.host "a" "b"
            OrganizationProject parentId "a" "b"
            Project cardId "a" "b""#;
        for (class, line) in classes(lines, false) {
            assert_eq!(class, Class::Harmful, "{line}");
        }
    }

    #[test]
    fn what_only_adds_or_describes_is_harmless() {
        let lines = r#"
            PostgreSQL tags {} {"a":"b"}
            PostgreSQL powered true false
            PostgreSQL terminationProtection true false
            PostgreSQL userConfig.backup_hour 1 2
            PostgreSQL userConfig.ip_filter [{"network":"10.0.0.1","description":"x"}] ["10.0.0.1/32"]
            KafkaTopic config.retention_ms -1 9000
            KafkaTopic replication 3 2
            KafkaSchema compatibilityLevel "FULL" "NONE"
            KafkaSchema (existence) {} null
            ServiceIntegration (existence) {"integrationType":"external_opensearch_logs"} null
            ServiceUser (existence) {} null
            ConnectionPool poolSize 3 25"#;
        let of_new_objects = r#"
            Kafka userConfig.kafka_version "3.10" "3.9"
            KafkaTopic partitions 6 3"#;
        for (class, line) in classes(lines, false).chain(classes(of_new_objects, true)) {
            assert_eq!(class, Class::Harmless, "{line}");
        }
    }

    #[test]
    fn some_differences_are_never_sent() {
        let lines = r#"
            PostgreSQL userConfig.pg_version "9.6" "14"
            PostgreSQL userConfig.ip_filter [] ["0.0.0.0/0"]
            MySQL userConfig.migration.password "a" "b"
            MySQL migrationSecretSource null null
            OpenSearch userConfig.s3_migration {} null
            KafkaTopic partitions 3 5"#;
        for (class, line) in classes(lines, true) {
            assert!(matches!(class, Class::Refused(_)), "{line}");
        }
        let password = Difference::of("datadog.datadog_api_key", &json!("a"), &json!("b"));
        assert_eq!(class("ServiceIntegrationEndpoint", &password, false), Class::Password);
    }
}
