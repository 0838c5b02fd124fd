//! `data` and `dataTo`: which value of a Secret goes under which remote key.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{Cx, Data, Halt, Result, text::given};

use crate::{
    Pushed, Values, reason,
    spec::{
        external_secret::{Rewrite, StoreRef},
        push_secret::{
            DataTo, PushData, PushRemoteRef, PushSecret, PushSecretSpec, Reversal, Route,
        },
    },
    values::{Deadline, keys, regex},
};

impl PushData {
    pub(super) fn property(&self) -> Option<&str> {
        given(&self.route.remote_ref.property)
    }

    pub(super) fn status_key(&self) -> String {
        let key = &self.route.remote_ref.remote_key;
        self.property().map_or_else(|| key.clone(), |property| format!("{key}/{property}"))
    }
}

/// By the place of each set in `dataTo`, the stores that it is for.
pub(super) fn stores_of_sets(
    cx: &Cx,
    object: &PushSecret,
    stores: &BTreeSet<StoreRef>,
) -> Result<BTreeMap<usize, Vec<StoreRef>>> {
    let of_set = |(index, set): (usize, &DataTo)| {
        let field = format!("spec.dataTo[{index}].storeRef");
        let chosen = set.store_ref.as_ref().map(|choice| super::chosen_stores(cx, object, choice));
        let mut chosen =
            chosen.transpose().map_err(|halt| halt.context(&field))?.unwrap_or_default();
        chosen.retain(|store| stores.contains(store));
        if chosen.is_empty() {
            Err(Halt::invalid(field, "name one of spec.secretStoreRefs"))
        } else {
            Ok((index, chosen))
        }
    };
    object.spec.data_to.iter().flatten().enumerate().map(of_set).collect()
}

/// The entries for one store, to which these `sets` apply. A key under `data` is left out of those.
pub(super) fn of(
    spec: &PushSecretSpec,
    sets: &[usize],
    data: &Values,
) -> Result<Vec<(PushData, Pushed)>> {
    let (mut singles, mut taken) = (Vec::new(), BTreeSet::new());
    for (index, entry) in spec.data.iter().flatten().enumerate() {
        let names = names(entry.conversion_strategy, data);
        let value = match given(&entry.route.secret_key) {
            None => whole(&names, data),
            Some(key) => {
                let stored = names.get(key).map_or(key, |stored| stored);
                taken.insert(stored.to_owned());
                let present = Data::from_iter(data.keys().map(|key| (key, "")));
                present
                    .require(stored, "it")
                    .map_err(|halt| halt.context(format_args!("spec.data[{index}]")))?;
                Pushed::Key(data[stored].clone())
            }
        };
        singles.push((entry.clone(), value));
    }
    let (mut routes, deadline) = (Vec::new(), Deadline::start());
    for (index, set) in
        spec.data_to.iter().flatten().enumerate().filter(|(index, _)| sets.contains(index))
    {
        routes.extend(
            expand(set, data, deadline)
                .map_err(|halt| halt.context(format_args!("spec.dataTo[{index}]")))?,
        );
    }
    routes.retain(|(entry, _)| {
        entry.route.secret_key.as_ref().is_none_or(|key| !taken.contains(key))
    });
    routes.extend(singles);
    Ok(routes)
}

/// The Secret's keys, by what they are called after the conversion.
fn names(conversion: Option<Reversal>, data: &Values) -> BTreeMap<String, &String> {
    let name = |key: &String| {
        if conversion == Some(Reversal::ReverseUnicode) {
            keys::from_unicode(key)
        } else {
            key.clone()
        }
    };
    data.keys().map(|key| (name(key), key)).collect()
}

fn whole(names: &BTreeMap<String, &String>, data: &Values) -> Pushed {
    Pushed::Whole(names.iter().map(|(name, key)| (name.clone(), data[*key].clone())).collect())
}

fn expand(set: &DataTo, data: &Values, deadline: Deadline) -> Result<Vec<(PushData, Pushed)>> {
    let mut names = names(set.conversion_strategy, data);
    if let Some(pattern) = set.keys.as_ref().and_then(|keys| given(&keys.regexp)) {
        let pattern = regex("match.regexp", pattern)?;
        names.retain(|name, _| deadline.check().is_ok() && pattern.is_match(name));
        deadline.check()?;
    }
    let entry = |secret_key: Option<&String>, remote_key: String| PushData {
        route: Route {
            secret_key: secret_key.cloned(),
            remote_ref: PushRemoteRef { remote_key, property: None },
        },
        metadata: set.metadata.clone(),
        conversion_strategy: Some(Reversal::None),
    };
    let rewrites = set.rewrite.iter().flatten().map(|it| Rewrite {
        regexp: it.regexp.clone(),
        transform: it.transform.clone(),
        merge: None,
    });
    let rewrites = Vec::from_iter(rewrites);
    match given(&set.remote_key) {
        Some(_) if !rewrites.is_empty() => {
            Err(Halt::invalid("rewrite", "it names single keys, so remove it or remoteKey"))
        }
        Some(_) if names.is_empty() => Ok(Vec::new()),
        Some(key) => Ok(vec![(entry(None, key.to_owned()), whole(&names, data))]),
        None => {
            let origins =
                names.iter().map(|(name, key)| (name.clone(), key.as_bytes().to_vec())).collect();
            let renamed = keys::rewritten(origins, &rewrites, deadline)?;
            if renamed.contains_key("") {
                return Err(Halt::stalled(
                    reason::INVALID_SPEC,
                    "a rewrite leaves a key empty; leave that key out with match",
                ));
            }
            let route = |(name, key): (String, Vec<u8>)| {
                let (key, value) = data.get_key_value(&*String::from_utf8_lossy(&key))?;
                Some((entry(Some(key), name), Pushed::Key(value.clone())))
            };
            Ok(renamed.into_iter().filter_map(route).collect())
        }
    }
}
