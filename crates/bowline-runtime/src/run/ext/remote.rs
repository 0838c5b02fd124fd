//! Writes to remote systems, and control over when they are polled.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use crate::{
    Cx, Halt, HaltKind, Result, reason,
    remote::{Source, rate_limiter::Remote},
    run::observe::{Barrier, FRESH_FOR},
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
        self.check_not_deferred()?;
        let what = what.to_string();
        if self.is_plan() {
            self.changed(format_args!("{what} in {remote}"));
            return Err(Halt::waiting(reason::PLANNED, what));
        }
        // From here on the run is at the remote system's pace, which must not be everyone's.
        let worker = self.notes().worker.take();
        drop(worker);
        self.make_way();
        let limiter = self.limiter(remote);
        limiter.check_not_paused()?;
        let Ok(_permit) =
            tokio::time::timeout(FRESH_FOR, limiter.acquire(self.job.priority, self.job.since))
                .await
        else {
            // What was observed has gone stale in the queue. The next run keeps this one's place.
            self.wake_after(Duration::ZERO);
            return Err(self.defer());
        };
        limiter.check_not_paused()?;
        self.engine.cluster.leadership.check()?;

        let barrier = Barrier::raise(self, remote)?;
        let result = limiter.call(write).await;
        drop(barrier);
        self.engine.metrics.remote.called(remote.system, "write", result.as_ref().err());
        match &result {
            Ok(_) => self.changed(format_args!("{what} in {remote}")),
            // What refused the write may be something that no poll shows.
            Err(halt) if halt.kind() == HaltKind::Waiting => self.wake_after(self.poll_interval()),
            Err(halt) if halt.kind() == HaltKind::Stalled => {
                self.wake_after(self.poll_interval() * 10)
            }
            Err(_) => {}
        }
        let result = result.map_err(|halt| halt.context(format_args!("cannot {what}")));
        if let Err(halt) = &result {
            self.notes().failed_write = Some(halt.clone());
        }
        result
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

    fn expect_change<S: Source>(&self, source: &S) {
        let feed = &self.subscribe(source).poller.feed;
        feed.state.lock().hurried = Some(Instant::now());
        feed.nudge.notify_one();
    }
}
