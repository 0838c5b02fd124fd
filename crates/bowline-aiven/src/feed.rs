//! The reads that objects share.

use std::{
    any::Any,
    hash::{Hash, Hasher},
    sync::Arc,
};

use bowline_runtime::{Halt, Remote, Result, Source};
use futures::{FutureExt, future::BoxFuture};
use serde_json::Value;

use crate::{
    api::{Api, Path},
    erased::AnySnapshot,
    reason,
};

/// What holds no credential is read once in this many polls.
const SLOW: u32 = 10;
/// Of a token's places, lists and single reads may take so many. The rest stay free for credentials.
const LISTS: usize = 8;
const SINGLES: usize = 4;

/// What a feed shows, which decides how often it is read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pace {
    /// A service or a user: every poll, unless the reader holds no credential.
    Credentials,
    /// Work that Aiven is doing: every poll.
    Progress,
    /// What the objects in a service share: one poll in ten.
    List,
    /// What lies outside services: one poll in twenty.
    Account,
    /// What costs a call for each object: one poll in ten.
    Single,
    /// The same, for what hardly ever changes: one poll in twenty.
    Rare,
}

/// Something to poll. Objects with equal feeds and the same token share one poll.
pub(crate) trait Feed: Clone + Eq + Hash + Send + Sync + 'static {
    type Snapshot: Send + Sync + 'static;

    fn pace(&self) -> Pace {
        Pace::List
    }

    fn read(&self, api: &Api) -> impl Future<Output = Result<Self::Snapshot>> + Send;
}

/// Any [`Feed`].
pub(crate) trait AnyFeed: Any + Send + Sync {
    fn any_pace(&self) -> Pace;
    fn read_any<'a>(&'a self, api: &'a Api) -> BoxFuture<'a, Result<AnySnapshot>>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<F: Feed> AnyFeed for F {
    fn any_pace(&self) -> Pace {
        self.pace()
    }

    fn read_any<'a>(&'a self, api: &'a Api) -> BoxFuture<'a, Result<AnySnapshot>> {
        async { Ok(Box::new(self.read(api).await?) as AnySnapshot) }.boxed()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

/// A feed as one token sees it.
#[derive(Clone)]
pub(crate) struct Polled {
    pub(crate) api: Api,
    feed: Arc<dyn AnyFeed>,
    /// The reader holds a credential, or grants access. Readers that differ in this share a poll.
    is_urgent: bool,
}

impl Polled {
    pub(crate) fn new(api: Api, feed: Arc<dyn AnyFeed>, is_urgent: bool) -> Self {
        Self { api, feed, is_urgent }
    }
}

impl PartialEq for Polled {
    fn eq(&self, other: &Self) -> bool {
        self.api == other.api && self.feed.equals(&*other.feed)
    }
}

impl Eq for Polled {}

impl Hash for Polled {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.api.hash(state);
        self.feed.hash_into(state);
    }
}

impl Source for Polled {
    type Snapshot = AnySnapshot;

    fn patience(&self) -> u32 {
        match self.feed.any_pace() {
            Pace::Credentials if self.is_urgent => 1,
            Pace::Progress => 1,
            Pace::Credentials | Pace::List | Pace::Single => SLOW,
            Pace::Account | Pace::Rare => 2 * SLOW,
        }
    }

    fn remote(&self) -> Remote {
        let remote = self.api.remote();
        match self.feed.any_pace() {
            Pace::Credentials => remote,
            Pace::Progress | Pace::List | Pace::Account => remote.lane("lists", LISTS),
            Pace::Single | Pace::Rare => remote.lane("singles", SINGLES),
        }
    }

    async fn poll(&self) -> Result<AnySnapshot> {
        self.feed.read_any(&self.api).await
    }
}

/// One GET. The snapshot is its whole body, or `None` after a 404.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Get(pub(crate) Path, pub(crate) Pace);

impl Feed for Get {
    type Snapshot = Option<Value>;

    fn pace(&self) -> Pace {
        self.1
    }

    async fn read(&self, api: &Api) -> Result<Option<Value>> {
        Ok(api.get(&self.0).await?)
    }
}

/// The CA certificate of the project with this name. Secrets wait for it, so it has no lane.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectCa(pub(crate) Api, pub(crate) String);

impl Source for ProjectCa {
    type Snapshot = String;

    const PACE: u32 = SLOW;
    const FOLLOWS_WRITES: bool = false;

    fn remote(&self) -> Remote {
        self.0.remote()
    }

    async fn poll(&self) -> Result<String> {
        let Self(api, project) = self;
        let reply =
            api.get(&Path::project(project).join("kms").join("ca")).await?.unwrap_or_default();
        match text(&reply["certificate"]) {
            "" => Err(Halt::failed(
                reason::PROGRESSING,
                format_args!("Aiven shows no CA for project {project} yet"),
            )),
            certificate => Ok(certificate.to_owned()),
        }
    }
}

/// A text in a reply; empty if it is null or absent.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The list under `key`. A reply without it is an error: an absent list is not an empty one.
pub(crate) fn list<'a>(reply: &'a Value, key: &str) -> Result<&'a [Value]> {
    reply[key].as_array().map(Vec::as_slice).ok_or_else(|| lacks(key))
}

/// Like [`list`], for a list that is kept: a copy would double the memory of a large reply.
pub(crate) fn take_list(reply: &mut Value, key: &str) -> Result<Vec<Value>> {
    reply.get_mut(key).and_then(Value::as_array_mut).map(std::mem::take).ok_or_else(|| lacks(key))
}

/// The halt for a reply without a field that it must have.
pub(crate) fn lacks(key: &str) -> Halt {
    Halt::failed(reason::UNREACHABLE, format_args!("Aiven's reply has no {key:?}"))
}
