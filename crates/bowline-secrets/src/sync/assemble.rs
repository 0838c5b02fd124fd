//! From the secrets that were read to the keys and values that templates see.

use std::{collections::BTreeMap, sync::Arc};

use bowline_runtime::{Halt, Result, text::given};

use crate::{
    Payload,
    generate::Generated,
    reason,
    spec::external_secret::{Handling, NullBytePolicy, RemoteRef, Rewrite},
    values::{Deadline, Inputs, Values, decode::decode, keys},
};

/// More than a Secret holds, since a template may pick from it.
pub(super) const MAX_BYTES: usize = 16 << 20;

pub(super) fn too_much() -> Halt {
    let message = format!("its secrets are more than {} MiB together; read fewer", MAX_BYTES >> 20);
    Halt::stalled(reason::TOO_LARGE, message)
}

/// An entry of `data` or `dataFrom`, with what its store holds for it.
pub(super) enum Entry {
    Single { secret: Arc<Payload>, from: RemoteRef, key: String },
    Extract { secret: Arc<Payload>, from: RemoteRef, rewrites: Vec<Rewrite> },
    Find { secrets: BTreeMap<String, Arc<Payload>>, handling: Handling, rewrites: Vec<Rewrite> },
    Generated { index: usize, rewrites: Vec<Rewrite> },
}

/// Each entry comes with its field, and overrides those before it.
pub(super) fn inputs(entries: &[(String, Entry)], generated: &Generated) -> Result<Inputs> {
    let (mut inputs, mut bytes, deadline) = (Inputs::default(), 0, Deadline::start());
    for (field, entry) in entries {
        deadline.check()?;
        let (mut part, handling) =
            entry.values(generated, deadline).map_err(|halt| halt.context(field))?;
        bytes += part.iter().map(|(key, value)| key.len() + value.len()).sum::<usize>();
        if bytes > MAX_BYTES {
            return Err(too_much());
        }
        let conversion = handling.and_then(|it| it.conversion_strategy).unwrap_or_default();
        let foreign = part.keys().filter(|key| !key.is_ascii());
        inputs.spellings.extend(foreign.map(|key| (key.clone(), keys::in_ascii(key, conversion))));
        inputs.values.append(&mut part);
    }
    Ok(inputs)
}

impl Entry {
    fn values(
        &self,
        generated: &Generated,
        deadline: Deadline,
    ) -> Result<(Values, Option<&Handling>)> {
        let (values, handling) = match self {
            Self::Single { secret, from, key } => (
                Values::from([(key.clone(), secret.select(given(&from.property))?)]),
                &from.handling,
            ),
            Self::Extract { secret, from, rewrites } => {
                let members = secret.members(given(&from.property))?;
                (
                    keys::name(members, rewrites, from.handling.conversion_strategy, deadline)?,
                    &from.handling,
                )
            }
            Self::Find { secrets, handling, rewrites } => {
                let whole = secrets.iter().map(|(name, secret)| (name.clone(), secret.whole()));
                (
                    keys::name(whole.collect(), rewrites, handling.conversion_strategy, deadline)?,
                    handling,
                )
            }
            Self::Generated { index, rewrites } => {
                let values = generated.get(index).cloned().unwrap_or_default();
                return Ok((keys::name(values, rewrites, None, deadline)?, None));
            }
        };
        let handled = |(key, value)| match handle(handling, value) {
            Ok(value) => Ok((key, value)),
            Err(halt) => Err(halt.context(format_args!("key {key:?}"))),
        };
        Ok((values.into_iter().map(handled).collect::<Result<_>>()?, Some(handling)))
    }
}

fn handle(handling: &Handling, value: Vec<u8>) -> Result<Vec<u8>> {
    let value = decode(handling.decoding_strategy, value)?;
    if handling.null_byte_policy == Some(NullBytePolicy::Fail) && value.contains(&0) {
        return Err(Halt::stalled(
            reason::BAD_VALUE,
            "the value has a null byte; store it as text, or remove nullBytePolicy",
        ));
    }
    Ok(value)
}
