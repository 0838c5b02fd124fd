//! No secret value is shown, and none leaves its namespace without consent.
//!
//! Texts are cut into long words, which are kept. So a password is found even in a line that was
//! logged before the run learned of it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde_json::Value;

use super::Check;
use crate::chaos::{api, journal::Journal, scenarios::hostile};

const SHORTEST_WORD: usize = 12;

#[derive(Default)]
pub(in crate::chaos) struct Values {
    /// By its longest word.
    known: RefCell<HashMap<String, Origin>>,
    /// Words in logs, metrics, events and all of an object but a Secret's data, with one place each.
    shown: RefCell<HashMap<String, String>>,
    /// Words in the data of Secrets, with one Secret for each namespace.
    stored: RefCell<HashMap<String, BTreeMap<String, String>>>,
    /// How much of each log has been read.
    read: RefCell<HashMap<String, usize>>,
}

struct Origin {
    namespace: String,
    is_shared: bool,
}

impl Values {
    /// A new value that must stay in `namespace`.
    pub(in crate::chaos) fn private(&self, namespace: &str) -> String {
        self.mint(namespace, false)
    }

    pub(in crate::chaos) fn mint(&self, namespace: &str, is_shared: bool) -> String {
        let mut known = self.known.borrow_mut();
        let value = format!("marked{:012}", known.len());
        known.insert(value.clone(), Origin { namespace: namespace.to_owned(), is_shared });
        value
    }

    /// Notes a value that something else has made for `namespace`.
    pub(in crate::chaos) fn learn(&self, namespace: &str, value: &str) {
        if let Some(word) = words(value).max_by_key(|word| word.len()) {
            let origin = Origin { namespace: namespace.to_owned(), is_shared: false };
            self.known.borrow_mut().entry(word.to_owned()).or_insert(origin);
        }
    }

    pub(super) fn see_object(&self, mut object: Value) {
        let place = api::describe(&object);
        if object["kind"] == "Secret" {
            let namespace = api::namespace(&object);
            for key in api::keys(&object) {
                let value = api::text(&object, key);
                if key.to_lowercase().contains("password") {
                    self.learn(namespace, &value);
                }
                let mut stored = self.stored.borrow_mut();
                for word in words(&value) {
                    stored
                        .entry(word.to_owned())
                        .or_default()
                        .insert(namespace.to_owned(), place.clone());
                }
            }
            object["data"].take();
        }
        self.see_text(&place, &object.to_string());
    }

    /// Reads the whole lines that a log has gained, and returns them.
    pub(super) fn see_log<'a>(&self, place: &str, log: &'a str) -> &'a str {
        let end = log.rfind('\n').unwrap_or(0);
        let start = self.read.borrow_mut().insert(place.to_owned(), end).unwrap_or(0);
        let new = log.get(start..end).unwrap_or(log);
        self.see_text(place, new);
        new
    }

    pub(super) fn see_text(&self, place: &str, text: &str) {
        let mut shown = self.shown.borrow_mut();
        for word in words(text) {
            if shown.contains_key(word) {
                continue;
            }
            let decoded = STANDARD_NO_PAD.decode(word).unwrap_or_default();
            for word in words(&String::from_utf8_lossy(&decoded)).chain([word]) {
                shown.insert(word.to_owned(), place.to_owned());
            }
        }
    }

    pub(super) fn judge(&self, journal: &Journal) {
        let (known, shown, stored) =
            (self.known.borrow(), self.shown.borrow(), self.stored.borrow());
        let leak = known.iter().find_map(|(word, origin)| {
            Some(format!("a value of {} is in {}", origin.namespace, shown.get(word)?))
        });
        journal.judge(Check::Leak, leak);
        let stray = known.iter().find_map(|(word, Origin { namespace: home, is_shared })| {
            let may_have =
                |namespace: &str| namespace == home || (*is_shared && namespace != hostile::HOME);
            let (_, secret) =
                stored.get(word)?.iter().find(|(namespace, _)| !may_have(namespace))?;
            Some(format!("{secret} has a value that {home} never shared with it"))
        });
        journal.judge(Check::Consent, stray);
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() >= SHORTEST_WORD)
}
