//! The reads that objects share.

use std::hash::Hash;

use bowline_runtime::{Halt, Remote, Result, Source};
use serde_json::Value;

use crate::{
    api::{Api, Path},
    reason,
};

/// What is costly or changes rarely is read once in this many polls.
pub(crate) const SLOW: u32 = 10;

/// Something to poll. Objects with equal feeds and the same token share one poll.
pub(crate) trait Feed: Clone + Eq + Hash + Send + Sync + 'static {
    type Snapshot: Send + Sync + 'static;

    /// See [`Source::PACE`].
    const PACE: u32 = 1;
    /// See [`Source::FOLLOWS_WRITES`].
    const FOLLOWS_WRITES: bool = true;

    fn read(&self, api: &Api) -> impl Future<Output = Result<Self::Snapshot>> + Send;
}

/// A feed as one token sees it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Polled<F> {
    pub(crate) api: Api,
    pub(crate) feed: F,
}

impl<F: Feed> Source for Polled<F> {
    type Snapshot = F::Snapshot;

    const PACE: u32 = F::PACE;
    const FOLLOWS_WRITES: bool = F::FOLLOWS_WRITES;

    fn remote(&self) -> Remote {
        self.api.remote()
    }

    async fn poll(&self) -> Result<F::Snapshot> {
        self.feed.read(&self.api).await
    }
}

/// One GET. The snapshot is its whole body, or `None` after a 404.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Get<const PACE: u32 = 1>(pub(crate) Path);

impl<const PACE: u32> Feed for Get<PACE> {
    type Snapshot = Option<Value>;

    const PACE: u32 = PACE;

    async fn read(&self, api: &Api) -> Result<Option<Value>> {
        Ok(api.get(&self.0).await?)
    }
}

/// The CA certificate of the project with this name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectCa(pub(crate) String);

impl Feed for ProjectCa {
    type Snapshot = String;

    const PACE: u32 = SLOW;
    const FOLLOWS_WRITES: bool = false;

    async fn read(&self, api: &Api) -> Result<String> {
        let reply =
            api.get(&Path::project(&self.0).join("kms").join("ca")).await?.unwrap_or_default();
        match text(&reply["certificate"]) {
            "" => Err(Halt::failed(
                reason::PROGRESSING,
                format_args!("Aiven shows no CA for project {} yet", self.0),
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
