//! The kinds of External Secrets.
//!
//! Objects of every class are decoded into these types, under either project's CRDs. So they
//! demand little, and gather the fields that they do not know in order to refuse them by name.

pub(crate) mod external_secret;
pub(crate) mod fan_out;
pub(crate) mod generator;
pub(crate) mod push_secret;
pub(crate) mod raw;
pub(crate) mod store;
pub(crate) mod target;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fmt::{self, Display},
};

use bowline_runtime::{Halt, Result};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;

use crate::reason;

/// The fields of an object that its type does not name.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Unknown(BTreeMap<String, IgnoredAny>);

impl Unknown {
    pub(crate) fn refuse(&self, parent: impl Display) -> Result<()> {
        match self.0.keys().next() {
            Some(field) => Err(unsupported(format_args!("{parent}.{field}"), "remove it")),
            None => Ok(()),
        }
    }
}

/// The schema of an object whose fields are kept, whatever they are.
pub(crate) struct AnyObject;

impl JsonSchema for AnyObject {
    fn schema_name() -> Cow<'static, str> {
        "AnyObject".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
    }
}

/// The settings of one provider or generator, under its key. Those of one that Bowline lacks are
/// kept, so that they can be refused by name.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Choice(pub(crate) BTreeMap<String, Value>);

/// Those of a `fake` store hold its values.
impl fmt::Debug for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}

impl JsonSchema for Choice {
    fn schema_name() -> Cow<'static, str> {
        "Choice".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true, "minProperties": 1, "maxProperties": 1})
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

pub(crate) fn is_ready(conditions: Option<&[Condition]>) -> bool {
    conditions.into_iter().flatten().any(|it| it.type_ == "Ready" && it.status == "True")
}

/// Stalls with `Unsupported`, naming a field and what to do about it.
pub fn unsupported(field: impl Display, fix: &str) -> Halt {
    Halt::stalled(reason::UNSUPPORTED, format_args!("{field} is not implemented in Bowline; {fix}"))
}
