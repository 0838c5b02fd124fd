//! The kinds of `external-secrets.io/v1`, as far as they concern Vault.
//!
//! Objects of every class are decoded into these types, under either project's CRDs. So they
//! demand little, and gather the fields that they do not know in order to refuse them by name.

pub(crate) mod external_secret;
pub(crate) mod store;
pub(crate) mod target;

use std::{borrow::Cow, collections::BTreeMap, fmt::Display};

use bowline_runtime::{Halt, Result};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::reason;

/// The fields of an object that its type does not name.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Unknown(BTreeMap<String, IgnoredAny>);

impl Unknown {
    pub(crate) fn first(&self) -> Option<&str> {
        self.0.keys().next().map(String::as_str)
    }

    pub(crate) fn refuse(&self, parent: impl Display) -> Result<()> {
        match self.first() {
            Some(field) => Err(unsupported(format_args!("{parent}.{field}"), "remove it")),
            None => Ok(()),
        }
    }
}

/// An object that the CRD keeps only so that it can be refused rather than dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Refused {}

impl JsonSchema for Refused {
    fn schema_name() -> Cow<'static, str> {
        "Refused".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
    }
}

/// A condition, as External Secrets spells it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Condition {
    /// Ready.
    #[serde(rename = "type")]
    type_: String,
    /// True or False.
    status: String,
    /// The reason that External Secrets would give.
    reason: Option<String>,
    /// On a failure: Bowline's own reason, the broken link and the fix.
    message: Option<String>,
    /// When the status last changed.
    #[schemars(extend("format" = "date-time"))]
    last_transition_time: Option<String>,
}

fn is_ready(conditions: Option<&[Condition]>) -> bool {
    conditions.into_iter().flatten().any(|it| it.type_ == "Ready" && it.status == "True")
}

pub(crate) fn unsupported(field: impl Display, fix: &str) -> Halt {
    Halt::stalled(reason::UNSUPPORTED, format_args!("{field} is not implemented in Bowline; {fix}"))
}
