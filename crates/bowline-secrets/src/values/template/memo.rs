//! A template with a random or time function is rendered once for each text and set of values.

use std::collections::BTreeMap;

use bowline_runtime::{Existing, Result};
use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};

use super::{Place, Step};
use crate::{
    Values,
    generate::kept::{Encoded, decoded, encoded},
};

/// What such templates gave, by a digest of all that went into each.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memo(BTreeMap<String, Encoded>);

impl Memo {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }
}

/// What the last sync left.
#[derive(Default)]
pub(crate) struct Earlier {
    memo: Memo,
    /// By [`Place`], the entries of a Secret that was written without a memo.
    found: [Values; 3],
}

impl Earlier {
    pub(crate) fn new(memo: Memo, found: Option<&Existing>) -> Self {
        let texts = |map: &BTreeMap<String, String>| {
            map.iter().map(|(key, it)| (key.clone(), it.clone().into())).collect()
        };
        let found = found.map(|it| {
            [
                it.data.iter().map(|(key, it)| (key.to_owned(), it.to_vec())).collect(),
                texts(&it.labels),
                texts(&it.annotations),
            ]
        });
        Self { memo, found: found.unwrap_or_default() }
    }

    /// What `step` gave for `values` before, or else what `render` gives. It is noted in `memo`.
    pub(super) fn or_render(
        &self,
        step: &Step,
        values: &Values,
        memo: &mut Memo,
        render: impl FnOnce() -> Result<Values>,
    ) -> Result<Values> {
        let digest = digest(step, values);
        let pairs = match self.memo.0.get(&digest) {
            Some(pairs) => decoded(pairs),
            None => self.with_found(step.place, render()?),
        };
        memo.0.insert(digest, encoded(pairs.clone()));
        Ok(pairs)
    }

    fn with_found(&self, place: Place, mut pairs: Values) -> Values {
        for (key, value) in &mut pairs {
            self.found[place as usize].get(key).inspect(|found| value.clone_from(found));
        }
        pairs
    }
}

fn digest(step: &Step, values: &Values) -> String {
    let (mut context, form) =
        (Context::new(&SHA256), [step.place as u8, step.decoding.unwrap_or_default() as u8]);
    let own = [step.text.as_bytes(), step.key.as_deref().unwrap_or_default().as_bytes(), &form];
    for part in
        own.into_iter().chain(values.iter().flat_map(|(key, value)| [key.as_bytes(), value]))
    {
        context.update(&(part.len() as u64).to_be_bytes());
        context.update(part);
    }
    data_encoding::HEXLOWER.encode(context.finish().as_ref())
}
