//! The choices that Aiven's documentation leaves open.

use std::time::Duration;

use crate::Delay;

/// How the simulator behaves where the real API could go either way.
///
/// Start from a preset and change fields. The default is [`lenient`](Self::lenient) with
/// [`redact`](Self::redact) on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// How long services, topics, VPCs, tasks and the like stay in their passing states.
    pub state_delay: Delay,
    /// How long reads go on showing what was there before a write.
    pub read_lag: Delay,
    /// How long a password is blank after a create or reset, counted from the write.
    pub blank_password: Delay,
    /// How long a new `RUNNING` service answers 503 or 501 to calls on its databases, topics,
    /// schemas and connectors; also how long the connector list fails after a write.
    pub warm_up: Delay,
    /// Secrets read as `<redacted>` unless they are asked for.
    pub redact: bool,
    /// Redaction also reaches URIs, their parameters and access keys.
    pub redact_derived: bool,
    /// Passwords in connector configs always read as `<redacted>`.
    pub mask_connector_configs: bool,
    /// An unknown password is `null` rather than empty.
    pub unknown_password_is_null: bool,
    /// Resetting a Kafka user also replaces its certificate and key.
    pub reset_renews_certificate: bool,
    /// A service's `update_time` moves when a credential changes.
    pub credentials_move_update_time: bool,
    /// The answer to a bad token: 401 or 403.
    pub bad_token_status: u16,
    /// Errors carry an `error_code`.
    pub error_codes: bool,
    /// The requests that one token may make in a second before it gets 429. Off in both presets.
    pub requests_per_second: Option<u32>,
    /// A service carries `kafka_acl`, `schema_registry_acl`, `backups` and `databases`.
    pub optional_lists: bool,
    /// ServiceList carries the lists of each service (`users`, `acl` and so on).
    pub lists_in_service_list: bool,
    /// Tokens that may not read passwords see those lists too.
    pub lists_for_weak_tokens: bool,
    /// The lists inside a service are silently cut to this length.
    pub embedded_list_limit: usize,
    /// The most items on a page, whatever the client asks for.
    pub page_size: usize,
    /// `ip_filter` reads as objects, with `/32` added to bare addresses. Otherwise entries read as
    /// they were sent.
    pub ip_filter_as_objects: bool,
    /// The URI of a component that is off is null. Off in both presets: Aiven's operator relies on a text.
    pub null_uris_when_off: bool,
    /// A missing quota is an empty 200 rather than a 404.
    pub missing_quota_is_empty: bool,
    /// Deleting a pool that is gone gives 403 rather than 404.
    pub missing_pool_is_forbidden: bool,
    /// A native ACL's host `*` reads as empty.
    pub blank_wildcard_host: bool,
    /// A deleted VPC stays listed as `DELETED`, until one with its range is created.
    pub deleted_vpcs_stay_listed: bool,
    /// A finished migration is a 404 rather than `done`.
    pub finished_migration_is_gone: bool,
    /// Creating a ClickHouse user reveals its password.
    pub clickhouse_create_shows_password: bool,
    /// Updating an integration or endpoint to the config it has is an error.
    pub refuse_unchanged_config: bool,
    /// Avro and JSON schemas read back compact and with sorted keys.
    pub reformat_schemas: bool,
}

impl Settings {
    /// Everything happens at once, and every open question has its convenient answer.
    pub fn lenient() -> Self {
        Self::preset(false)
    }

    /// Things take a few hundred milliseconds, and every open question has its awkward answer.
    pub fn harsh() -> Self {
        Self::preset(true)
    }

    fn preset(harsh: bool) -> Self {
        let delay = |millis| {
            if harsh { Delay::Time(Duration::from_millis(millis)) } else { Delay::None }
        };
        Self {
            state_delay: delay(400),
            read_lag: delay(200),
            blank_password: delay(400),
            warm_up: if harsh { Delay::Reads(1) } else { Delay::None },
            redact: harsh,
            redact_derived: harsh,
            mask_connector_configs: harsh,
            unknown_password_is_null: harsh,
            reset_renews_certificate: harsh,
            credentials_move_update_time: !harsh,
            bad_token_status: if harsh { 403 } else { 401 },
            error_codes: !harsh,
            requests_per_second: None,
            optional_lists: !harsh,
            lists_in_service_list: !harsh,
            lists_for_weak_tokens: !harsh,
            embedded_list_limit: if harsh { 250 } else { usize::MAX },
            page_size: if harsh { 2 } else { 250 },
            ip_filter_as_objects: harsh,
            null_uris_when_off: false,
            missing_quota_is_empty: harsh,
            missing_pool_is_forbidden: harsh,
            blank_wildcard_host: harsh,
            deleted_vpcs_stay_listed: harsh,
            finished_migration_is_gone: harsh,
            clickhouse_create_shows_password: !harsh,
            refuse_unchanged_config: harsh,
            reformat_schemas: harsh,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { redact: true, ..Self::lenient() }
    }
}
