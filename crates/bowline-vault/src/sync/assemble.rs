//! From the secrets that were read to the keys and values that templates see.

use std::{collections::BTreeMap, sync::Arc};

use bowline_runtime::{Halt, Result, text::given};

use crate::{
    reason,
    spec::external_secret::{Handling, RemoteRef, Rewrite},
    values::{Deadline, Values, decode::decode, json::Json, keys, property},
};

/// More than a Secret holds, since a template may pick from it.
pub(super) const MAX_BYTES: usize = 16 << 20;

pub(super) fn too_much() -> Halt {
    let message = format!("its secrets are more than {} MiB together; read fewer", MAX_BYTES >> 20);
    Halt::stalled(reason::TOO_LARGE, message)
}

/// An entry of `data` or `dataFrom`, with what Vault holds for it.
pub(super) enum Entry {
    Single { secret: Arc<Json>, from: RemoteRef, key: String },
    Extract { secret: Arc<Json>, from: RemoteRef, rewrites: Vec<Rewrite> },
    Find { secrets: BTreeMap<String, Arc<Json>>, handling: Handling, rewrites: Vec<Rewrite> },
}

/// Each entry comes with its field, and overrides those before it.
pub(super) fn values(entries: Vec<(String, Entry)>) -> Result<Values> {
    let (mut values, mut bytes, deadline) = (Values::new(), 0, Deadline::start());
    for (field, entry) in entries {
        deadline.check()?;
        let mut part = entry.values(deadline).map_err(|halt| halt.context(field))?;
        bytes += part.iter().map(|(key, value)| key.len() + value.len()).sum::<usize>();
        if bytes > MAX_BYTES {
            return Err(too_much());
        }
        values.append(&mut part);
    }
    Ok(values)
}

impl Entry {
    fn values(self, deadline: Deadline) -> Result<Values> {
        let (values, handling) = match self {
            Self::Single { secret, from, key } => {
                let value = property::select(&secret, given(&from.property))?;
                (Values::from([(key, value.into())]), from.handling)
            }
            Self::Extract { secret, from, rewrites } => {
                let members =
                    property::members(&property::select(&secret, given(&from.property))?)?;
                (
                    keys::name(members, &rewrites, from.handling.conversion_strategy, deadline)?,
                    from.handling,
                )
            }
            Self::Find { secrets, handling, rewrites } => {
                let whole = secrets.into_iter().map(|(name, secret)| (name, secret.text().into()));
                (
                    keys::name(whole.collect(), &rewrites, handling.conversion_strategy, deadline)?,
                    handling,
                )
            }
        };
        let decoded = |(key, value)| match decode(handling.decoding_strategy, value) {
            Ok(value) => Ok((key, value)),
            Err(halt) => Err(halt.context(format_args!("key {key:?}"))),
        };
        values.into_iter().map(decoded).collect()
    }
}
