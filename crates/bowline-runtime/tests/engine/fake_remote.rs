//! A remote system in memory, which holds named values and can be made to misbehave.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_runtime::{External, Halt, Observed, Remote, Removable, Result, Source};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::RwLock;

pub(crate) type Values = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct RemoteState {
    pub(crate) values: Values,
    /// What polls show in place of the values.
    pub(crate) lagging: Option<Values>,
    pub(crate) failure: Option<Halt>,
    /// The token and the start of each poll.
    pub(crate) polls: Vec<(String, Instant)>,
    pub(crate) writes: Vec<String>,
    pub(crate) writes_under_way: usize,
}

#[derive(Clone, Default)]
pub(crate) struct System {
    state: Arc<Mutex<RemoteState>>,
    /// Holding these stops polls, after they have looked, and writes, before they take effect.
    pub(crate) replies: Arc<RwLock<()>>,
    pub(crate) writing: Arc<RwLock<()>>,
}

impl System {
    pub(crate) fn state(&self) -> MutexGuard<'_, RemoteState> {
        self.state.lock()
    }

    pub(crate) fn set(&self, name: &str, value: &str) {
        self.state().values.insert(name.to_owned(), value.to_owned());
    }

    pub(crate) async fn until_polled(&self, times: usize) {
        let goal = self.state().polls.len() + times;
        bowline_testkit::until("it is polled", async || self.state().polls.len() >= goal).await;
    }
}

#[derive(Clone)]
pub(crate) struct Login {
    pub(crate) system: System,
    pub(crate) token: String,
}

impl PartialEq for Login {
    fn eq(&self, other: &Self) -> bool {
        self.token == other.token
    }
}

impl Eq for Login {}

impl Hash for Login {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.token.hash(state);
    }
}

impl Source for Login {
    type Snapshot = Values;

    fn remote(&self) -> Remote {
        Remote::new("Fake", "memory")
            .credential(&self.token)
            .concurrency(2)
            .timeout(Duration::from_mins(5))
    }

    async fn poll(&self) -> Result<Values> {
        let result = {
            let mut state = self.system.state();
            state.polls.push((self.token.clone(), Instant::now()));
            state
                .failure
                .clone()
                .map_or_else(|| Ok(state.lagging.clone().unwrap_or(state.values.clone())), Err)
        };
        drop(self.system.replies.read().await);
        result
    }
}

/// A value under a name. The value `theirs` marks it as foreign.
#[derive(Clone)]
pub(crate) struct Item<const SETTLE_SECONDS: u64 = 0> {
    pub(crate) login: Login,
    pub(crate) name: String,
    pub(crate) value: String,
}

impl<const SETTLE_SECONDS: u64> Item<SETTLE_SECONDS> {
    async fn write(&self, verb: &str) -> Result<()> {
        let system = &self.login.system;
        system.state().writes_under_way += 1;
        if self.login.token == "slow" {
            drop(system.writing.read().await);
        }
        let mut state = system.state();
        state.writes_under_way -= 1;
        state.writes.push(format!("{verb} {}", self.name));
        state.values.remove(&self.name);
        state.values.extend((verb != "delete").then(|| (self.name.clone(), self.value.clone())));
        Ok(())
    }
}

impl<const SETTLE_SECONDS: u64> External for Item<SETTLE_SECONDS> {
    type Source = Login;
    type Output = ();
    type Drift = &'static str;

    const SETTLES_WITHIN: Duration = Duration::from_secs(SETTLE_SECONDS);

    fn describe(&self) -> String {
        format!("item {}", self.name)
    }

    fn source(&self) -> Login {
        self.login.clone()
    }

    fn observe(&self, values: &Values) -> Result<Observed<(), &'static str>> {
        Ok(match values.get(&self.name) {
            None => Observed::Absent,
            Some(value) if value == "theirs" => {
                Observed::Foreign(format!("{} is theirs", self.name))
            }
            Some(value) if *value == self.value => Observed::Current(()),
            Some(_) => Observed::Drifted("value"),
        })
    }

    async fn create(&self) -> Result<()> {
        self.write("create").await
    }

    async fn update(&self, _: &&'static str) -> Result<()> {
        self.write("update").await
    }
}

impl<const SETTLE_SECONDS: u64> Removable for Item<SETTLE_SECONDS> {
    async fn delete(&self) -> Result<()> {
        self.write("delete").await
    }
}
