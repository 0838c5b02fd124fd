//! Writes to remote systems, and control over when they are polled.

use std::{fmt::Display, pin::pin, time::Duration};

use crate::{
    Cx, Result, SourceStatus,
    remote::{Source, rate_limiter::Remote},
};

/// Lets [`Cx`] call a remote system where [`ensure`](Cx::ensure) and [`observe`](Cx::observe) do not fit.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait RemoteExt {
    /// Makes one write to a remote system, within its limits. `what` is for the log and the plan,
    /// such as `reset the password of user app`. In a plan `write` is not run, and the run ends here.
    ///
    /// Whatever its outcome, this object sees no snapshot of that system from before it.
    /// Prefer [`ensure`](Cx::ensure), which also decides whether to write.
    async fn act<T>(
        &self,
        remote: &Remote,
        what: impl Display + Send,
        write: impl Future<Output = Result<T>> + Send,
    ) -> Result<T>;

    /// Like [`observe`](Cx::observe), from a poll that began after this work was asked for and
    /// has only just ended. Use it before anything that cannot be undone.
    async fn observe_fresh<S, V>(
        &self,
        source: &S,
        look: impl Fn(&S::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V>
    where
        S: Source,
        V: PartialEq + Clone + Send + Sync + 'static;

    /// Sets how often this object wants its remote sources polled, in place of the operator's
    /// interval. Call it before observing. Under a second counts as one. While the object is
    /// halted, the operator's interval applies if it is shorter.
    fn poll_every(&self, interval: Duration);

    /// Lists a thing in a remote system, such as a secret and its version, among the run's sources.
    fn cite(&self, remote: &Remote, thing: impl Display);

    /// Has `source` polled soon and then ever more slowly, because a change is expected.
    fn expect_change<S: Source>(&self, source: &S);
}

impl RemoteExt for Cx {
    async fn act<T>(
        &self,
        remote: &Remote,
        what: impl Display + Send,
        write: impl Future<Output = Result<T>> + Send,
    ) -> Result<T> {
        let begun = self.begin_write(remote, what.to_string()).await?;
        let result = begun.limiter.call(pin!(write)).await;
        match result {
            Ok(_) => {
                begun.succeeded();
                result
            }
            Err(halt) => Err(begun.failed(halt)),
        }
    }

    async fn observe_fresh<S, V>(
        &self,
        source: &S,
        look: impl Fn(&S::Snapshot) -> V + Send + Sync + 'static,
    ) -> Result<V>
    where
        S: Source,
        V: PartialEq + Clone + Send + Sync + 'static,
    {
        Ok(self.observation(source, look, true)?.view)
    }

    fn poll_every(&self, interval: Duration) {
        self.notes().poll_interval = Some(interval);
    }

    fn cite(&self, remote: &Remote, thing: impl Display) {
        let (kind, name) = (remote.system.to_owned(), thing.to_string());
        self.notes().sources.insert(SourceStatus {
            kind,
            name,
            remote: true,
            ..SourceStatus::default()
        });
    }

    fn expect_change<S: Source>(&self, source: &S) {
        self.subscribe(source).hurry();
    }
}
