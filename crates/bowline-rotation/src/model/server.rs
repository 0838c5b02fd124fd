//! A server on which each login has two places for a password, as on PostgreSQL.

use std::collections::{BTreeMap, BTreeSet};

use crate::Progress;

pub(super) const LOGINS: [&str; 2] = ["owner", "writer"];

#[derive(Clone, Default)]
pub(super) struct Server {
    /// By login and by the parity of the edition.
    places: BTreeMap<(&'static str, u64), String>,
    pub(super) mark: Option<Progress>,
}

impl Server {
    pub(super) fn working(&self) -> BTreeSet<String> {
        self.places.values().cloned().collect()
    }

    /// Returns the password that this has disabled.
    pub(super) fn set(
        &mut self,
        login: &'static str,
        edition: u64,
        password: Option<&str>,
    ) -> Option<String> {
        let place = (login, edition % 2);
        let earlier = match password {
            Some(password) => self.places.insert(place, password.to_owned()),
            None => self.places.remove(&place),
        };
        earlier.filter(|it| Some(it.as_str()) != password)
    }
}
