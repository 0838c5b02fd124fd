//! What users write and read: the field `rotation`, its status, and the annotations.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The annotations on an object whose credential rotates.
pub mod marks {
    /// Each new value asks for a rotation.
    pub const ROTATE: &str = "bowline.dev/rotate";
    /// Each new value asks for a rotation that waits for nobody and ends connections.
    pub const REVOKE: &str = "bowline.dev/revoke";
    /// Like [`REVOKE`], for the one login whose name follows.
    pub const REVOKE_LOGIN: &str = "bowline.dev/revoke.";
    /// [`minOverlap`](crate::Rotation::min_overlap), on a kind whose schema is another project's.
    pub const MIN_OVERLAP: &str = "bowline.dev/min-overlap";
    /// [`deadline`](crate::Rotation::deadline), on such a kind.
    pub const DEADLINE: &str = "bowline.dev/deadline";
    /// [`onDeadline`](crate::Rotation::on_deadline), on such a kind.
    pub const ON_DEADLINE: &str = "bowline.dev/on-deadline";
    /// The [status](crate::RotationStatus) of such a kind as JSON, from its first rotation on.
    pub const STATUS: &str = "bowline.dev/rotation-status";
    /// The [lifetime](crate::Lifetime) of generated values as JSON, where they have one.
    pub const LIFETIME: &str = "bowline.dev/lifetime";
}

/// The reasons of conditions and events.
pub mod reason {
    /// The cluster's state is older than the remote system's.
    pub const STALE_STATE: &str = "StaleState";
    /// A new credential is being made.
    pub const ROTATION_STARTED: &str = "RotationStarted";
    /// The deadline has passed, and the old credential is still held.
    pub const ROTATION_OVERDUE: &str = "RotationOverdue";
    /// The old credential is still held, and will end by itself before the deadline.
    pub const CREDENTIAL_ENDING: &str = "CredentialEnding";
    /// The deadline has passed, and the old credential is retired though it is held.
    pub const ROTATION_FORCED: &str = "RotationForced";
    /// Only the new credential works.
    pub const ROTATED: &str = "Rotated";
    /// The state Secret was lost, or older than the remote system, and has been made anew.
    pub const STATE_RECOVERED: &str = "StateRecovered";
}

/// A rule, since the API server would quote a pattern in place of an example.
fn checked_duration(schema: &mut schemars::Schema) {
    let rule = "self.matches('^([0-9]+d|([0-9]+d)?([0-9]+([.][0-9]+)?(ms|s|m|h))+)$')";
    let message = "write a duration such as 5m, 12h, 90d or 1d12h";
    let rules = serde_json::json!([{"rule": rule, "message": message}]);
    schema.insert("x-kubernetes-validations".to_owned(), rules);
}

/// When passwords are rotated, and how long the old ones last.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rotation {
    /// The greatest age of a password before it is rotated, such as 90d or 12h. Default: only on request.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 32), transform = checked_duration)]
    pub interval: Option<String>,
    /// How long the old passwords work at least once the new ones are published. Default: 5m, or
    /// deadline if that is shorter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 32), transform = checked_duration)]
    pub min_overlap: Option<String>,
    /// How long consumers have to move on before onDeadline applies. Default: 24h, or minOverlap if
    /// that is longer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 32), transform = checked_duration)]
    pub deadline: Option<String>,
    /// Wait (the default) warns and keeps the old passwords working. Revoke retires them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_deadline: Option<OnDeadline>,
}

/// What happens when consumers have not moved on by the deadline. Wait (the default) warns and
/// keeps the old passwords working. Revoke retires them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum OnDeadline {
    /// Warn, and keep the old passwords working.
    #[default]
    Wait,
    /// Retire the old passwords.
    Revoke,
}

/// Where rotation stands. Times are in RFC 3339.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RotationStatus {
    /// Steady, Preparing, Overlap or Retiring.
    pub phase: RotationPhase,
    /// The number of the published passwords, which each rotation raises.
    #[schemars(with = "i64")]
    pub edition: u64,
    /// What keeps the old passwords from being retired, up to 20 entries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocked_by: Vec<String>,
    /// When onDeadline applies to the rotation that is under way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<String>,
    /// When the last finished rotation published its passwords.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_rotated: Option<String>,
    /// When the interval starts the next rotation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_rotation: Option<String>,
    /// When the published credential ends by itself. Only a status in an annotation has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub expires: Option<String>,
    /// The last value of the annotation bowline.dev/rotate that was fully served.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    /// The last value of the annotation bowline.dev/revoke that was fully served.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revocation: Option<String>,
    /// By login, the last value of the annotation bowline.dev/revoke.LOGIN that was served.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub login_revocations: BTreeMap<String, String>,
    /// What may still hold a password that no longer works, up to 20 entries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked_out: Vec<String>,
    /// Logins from before an adoption that still work, up to 20 entries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub still_working: Vec<String>,
    /// While the reason is StaleState: the value of bowline.dev/rotate or bowline.dev/revoke that
    /// goes forward.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resume_with: Option<String>,
}

impl RotationStatus {
    /// The entry of [`still_working`](Self::still_working) for a credential that could not be disabled.
    pub const UNTIL_EXPIRY: &str = "the old credential, until it expires";

    /// The entries of [`blocked_by`](Self::blocked_by) that may hold the old credential: all but the time.
    pub fn holders(&self) -> impl Iterator<Item = &String> {
        self.blocked_by.iter().filter(|it| !it.starts_with(crate::report::MIN_OVERLAP))
    }
}

/// How long a credential lasts that is replaced with no overlap. Times are in RFC 3339.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lifetime {
    /// When its replacement falls due.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<String>,
    /// When it ends by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires: Option<String>,
}

/// The phases of a rotation, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum RotationPhase {
    /// One set of passwords works.
    #[default]
    Steady,
    /// New passwords are stored, and are being set and proven.
    Preparing,
    /// The new passwords are published, and the old ones still work.
    Overlap,
    /// The old passwords are being disabled.
    Retiring,
}
