//! Every login of the run, and what a restore excuses.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Instant,
};

use aiven_simulator::Simulator;
use bowline_testkit::Login;
use parking_lot::Mutex;
use serde_json::Value;

use crate::chaos::{
    api,
    scenarios::{aiven, leases, user_rotation},
    servers::{Engine, Failure, Servers},
};

/// What an application needs to log in.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::chaos) struct Pass {
    pub(in crate::chaos) user: String,
    password: String,
    place: Place,
}

#[derive(Clone, PartialEq, Eq)]
enum Place {
    Database { is_mysql: bool, name: String },
    Aiven,
}

impl Pass {
    /// From the keys of a claim's, a lease's or a ServiceUserRotation's Secret.
    pub(in crate::chaos) fn read(value: impl Fn(&str) -> String) -> Self {
        let [user, password] = user_rotation::KEYS.map(&value);
        if !user.is_empty() {
            return Self { user, password, place: Place::Aiven };
        }
        let name = Some(value("database")).filter(|it| !it.is_empty());
        let name = name.unwrap_or_else(|| leases::DATABASE.to_owned());
        let place = Place::Database { is_mysql: value("type") == "mysql", name };
        Self { user: value("username"), password: value("password"), place }
    }

    pub(in crate::chaos) fn of(secret: &Value) -> Self {
        Self::read(|key| api::text(secret, key))
    }
}

pub(in crate::chaos) struct Logins {
    engines: [Engine; 2],
    aiven: Arc<Simulator>,
    records: Mutex<Records>,
}

#[derive(Default)]
struct Records {
    /// When each database's last restore ended. `None` while it goes on.
    restores: HashMap<String, Option<Instant>>,
    /// When the last attempt began, by password and by whether it worked.
    attempts: HashMap<(String, bool), Instant>,
    /// By namespace, the passwords that its Secrets have had.
    published: HashMap<String, HashSet<String>>,
    /// Those that a restore may have put back into a Secret.
    put_back: HashSet<String>,
    accepted: usize,
    refused: usize,
}

impl Logins {
    pub(in crate::chaos) fn new(servers: &Servers) -> Self {
        let engines = servers.databases.each_ref().map(|database| database.engine.clone());
        Self { engines, aiven: servers.aiven.clone(), records: Mutex::default() }
    }

    /// Logs in with a password that should work, and runs the statements.
    pub(in crate::chaos) async fn run(
        &self,
        pass: &Pass,
        statements: &[&str],
    ) -> Result<Vec<String>, Failure> {
        let was_excused = self.awaits_repair(pass, true);
        match self.attempt(pass, statements).await {
            Err(Failure::Refused(why)) if was_excused || self.awaits_repair(pass, true) => {
                Err(Failure::NoVerdict(format!("since its database was restored, {why}")))
            }
            outcome => outcome,
        }
    }

    /// Tries a password that should be refused, and returns whether it works.
    pub(super) async fn still_works(&self, pass: &Pass) -> Option<bool> {
        let was_excused = self.awaits_repair(pass, false);
        match self.attempt(pass, &[]).await {
            Ok(_) => (!was_excused && !self.awaits_repair(pass, false)).then_some(true),
            Err(Failure::Refused(_)) => Some(false),
            Err(Failure::NoVerdict(_)) => None,
        }
    }

    async fn attempt(&self, pass: &Pass, statements: &[&str]) -> Result<Vec<String>, Failure> {
        let (began, Pass { user, password, place }) = (Instant::now(), pass);
        let outcome = match place {
            Place::Database { is_mysql, name } => {
                let engine = &self.engines[usize::from(*is_mysql)];
                engine.query(&Login::new(user, password), name, statements).await
            }
            Place::Aiven => aiven::log_in(&self.aiven, user, password).map(|()| Vec::new()),
        };
        if !matches!(outcome, Err(Failure::NoVerdict(_))) {
            let mut records = self.records.lock();
            records.attempts.insert((password.clone(), outcome.is_ok()), began);
            *if outcome.is_ok() { &mut records.accepted } else { &mut records.refused } += 1;
        }
        outcome
    }

    /// Whether its database was restored, and has not treated it as it should since.
    fn awaits_repair(&self, pass: &Pass, should_work: bool) -> bool {
        let Place::Database { name, .. } = &pass.place else { return false };
        let records = self.records.lock();
        let last = records.attempts.get(&(pass.password.clone(), should_work));
        records.restores.get(name).is_some_and(|end| end.is_none() || last < end.as_ref())
    }

    pub(in crate::chaos) async fn restore<T>(
        &self,
        database: &str,
        deed: impl Future<Output = T>,
    ) -> T {
        self.records.lock().restores.insert(database.to_owned(), None);
        let outcome = deed.await;
        self.records.lock().restores.insert(database.to_owned(), Some(Instant::now()));
        outcome
    }

    pub(super) fn see_secret(&self, secret: &Value) {
        let (mut records, namespace) = (self.records.lock(), api::namespace(secret).to_owned());
        records.published.entry(namespace).or_default().insert(Pass::of(secret).password);
    }

    /// Notes that the Secrets of a namespace are about to go back in time.
    pub(in crate::chaos) fn put_back(&self, namespace: &str) {
        let mut records = self.records.lock();
        let passwords = records.published.get(namespace).cloned().unwrap_or_default();
        records.put_back.extend(passwords);
    }

    pub(in crate::chaos) fn was_put_back(&self, pass: &Pass) -> bool {
        self.records.lock().put_back.contains(&pass.password)
    }

    pub(in crate::chaos) fn report(&self) -> String {
        let Records { accepted, refused, .. } = &*self.records.lock();
        format!("{accepted} logins worked; {refused} were refused, as retired passwords must be")
    }
}
