//! Finds generated values in a Secret that was written without a record of them: by External
//! Secrets, or before the state was lost.

use bowline_runtime::{Data, Halt, Result};

use super::{refresh::Step, run::Recipe, target::SYNCED};
use crate::{
    Values,
    dialect::Outcome,
    generate::{Generated, kept::Kept},
    spec::external_secret::ExternalSecret,
    values::template::Earlier,
};

/// The values that give the `present` data. `candidates` are new ones of the same generators, which
/// show where each value ends up. One that ends up in no key that is present is new, and stays.
///
/// `None` if no values can be shown to give what is there.
pub(super) fn values(
    recipe: &Recipe,
    earlier: &Earlier,
    known: &Generated,
    candidates: Generated,
    present: &Data,
) -> Result<Option<Generated>> {
    let render = |guess: &Generated| {
        let all =
            known.iter().chain(guess).map(|(index, values)| (*index, values.clone())).collect();
        Ok::<_, Halt>(recipe.content(&all, earlier, false)?.unwrap_or_default().data)
    };
    let probe = render(&candidates)?;
    if probe.keys().all(|key| present.get(key).is_none()) {
        return Ok(Some(candidates));
    }
    let found = |candidate: Vec<u8>| {
        let places =
            probe.iter().filter_map(|(key, output)| Some((key, around(output, &candidate)?)));
        // The key with the least around the value says the most about it.
        let mut places = Vec::from_iter(places);
        places.sort_by_key(|(_, (before, after))| before.len() + after.len());
        if !places.is_empty() && places.iter().all(|(key, _)| present.get(key).is_none()) {
            return Some(candidate);
        }
        places.iter().find_map(|(key, (before, after))| {
            Some(present.get(key)?.strip_prefix(*before)?.strip_suffix(*after)?.to_vec())
        })
    };
    let of_generator = |values: Values| {
        values.into_iter().filter_map(|(key, it)| Some((key, found(it)?))).collect()
    };
    let guess: Generated =
        candidates.into_iter().map(|(index, values)| (index, of_generator(values))).collect();

    let Ok(result) = render(&guess) else { return Ok(None) };
    let agrees = |(key, output): (&String, &Vec<u8>)| {
        result.get(key) == Some(output)
            || present.get(key).is_none_or(|it| result.get(key).is_some_and(|ours| ours == it))
    };
    Ok(probe.iter().all(agrees).then_some(guess))
}

/// What comes before and after `value` in `output`.
fn around<'a>(output: &'a [u8], value: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let start = output.windows(value.len().max(1)).position(|window| window == value)?;
    Some((&output[..start], &output[start + value.len()..]))
}

/// Without its values the Secret can only stay as it is, until they are due.
pub(super) fn keep_whole(kept: &Kept, object: &ExternalSecret, step: Step) -> Result<Outcome> {
    if step != Step::Reshape {
        kept.refuse_edit_since_found(&object.metadata)?;
    }
    Ok(Outcome::new(
        SYNCED,
        "The Secret is kept as it was found, until its generated values are due",
    ))
}
