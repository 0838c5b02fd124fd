//! The life cycle of one thing in a remote system.

use std::{fmt::Display, time::Duration};

use super::Source;
use crate::{Halt, Result, reason};

/// What a snapshot shows of an [`External`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Observed<T, D> {
    /// It does not exist.
    Absent,
    /// Something of its name exists and is not ours. The message says whose it is, and the fix.
    Foreign(String),
    /// It exists, and the remote system is still working on it. The message says how.
    Busy(String),
    /// The remote system is deleting it. The message says so.
    Leaving(String),
    /// It differs from what is wanted, in this way.
    Drifted(D),
    /// It is as wanted.
    Current(T),
}

/// One thing in a remote system, as it should be: a database, a login, a topic.
///
/// An implementation states facts. [`Cx::ensure`](crate::Cx::ensure) and [`Cx::ensure_absent`](crate::Cx::ensure_absent) decide when to act on them,
/// and do all the waiting and retrying. No method waits for the remote system to finish its work.
///
/// ```
/// # use bowline_runtime::*;
/// # use std::collections::BTreeMap;
/// # #[derive(Clone, PartialEq, Eq, Hash)]
/// # struct Broker;
/// # impl Source for Broker {
/// #     type Snapshot = BTreeMap<String, u32>;
/// #     fn remote(&self) -> Remote { Remote::new("Broker", "broker:5672") }
/// #     async fn poll(&self) -> Result<Self::Snapshot> { Ok(BTreeMap::new()) }
/// # }
/// # impl Broker {
/// #     async fn declare(&self, _: &str, _: u32) -> Result<()> { Ok(()) }
/// #     async fn delete(&self, _: &str) -> Result<()> { Ok(()) }
/// # }
/// #[derive(Clone)]
/// struct Queue {
///     /// A `Source` whose snapshot has each queue's limit.
///     broker: Broker,
///     name: String,
///     limit: u32,
/// }
///
/// impl External for Queue {
///     type Source = Broker;
///     type Output = ();
///     type Drift = &'static str;
///
///     fn describe(&self) -> String {
///         format!("queue {}", self.name)
///     }
///
///     fn source(&self) -> Broker {
///         self.broker.clone()
///     }
///
///     fn observe(&self, limits: &BTreeMap<String, u32>) -> Result<Observed<(), &'static str>> {
///         Ok(match limits.get(&self.name) {
///             None => Observed::Absent,
///             Some(limit) if *limit != self.limit => Observed::Drifted("limit"),
///             Some(_) => Observed::Current(()),
///         })
///     }
///
///     async fn create(&self) -> Result<()> {
///         self.broker.declare(&self.name, self.limit).await
///     }
///
///     async fn update(&self, _: &&'static str) -> Result<()> {
///         self.broker.declare(&self.name, self.limit).await
///     }
/// }
///
/// impl Removable for Queue {
///     async fn delete(&self) -> Result<()> {
///         self.broker.delete(&self.name).await
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a thing in a remote system",
    note = "implement `External` for it; to read a `Source`, call `cx.observe`"
)]
pub trait External: Clone + Send + Sync + 'static {
    /// Where it can be seen.
    type Source: Source;
    /// What the reconciler learns of it. A change to this wakes the reconciler.
    type Output: Clone + PartialEq + Send + Sync + 'static;
    /// How it differs. It is printed in logs and plans, so it must name fields and show no values.
    type Drift: Clone + PartialEq + Display + Send + Sync + 'static;

    /// For how long reads may trail a write. Within that time the same write is not repeated.
    const SETTLES_WITHIN: Duration = Duration::ZERO;

    /// Names it in messages, such as `database orders`. It must be unique among one object's externals.
    fn describe(&self) -> String;

    /// The source that shows it.
    fn source(&self) -> Self::Source;

    /// Finds it in a snapshot. This runs at every poll, and does no I/O.
    fn observe(
        &self,
        snapshot: &<Self::Source as Source>::Snapshot,
    ) -> Result<Observed<Self::Output, Self::Drift>>;

    /// Starts to create it. Needed if it can be [`Absent`](Observed::Absent) when it is ensured.
    fn create(&self) -> impl Future<Output = Result<()>> + Send {
        async { Err(not_implemented("create")) }
    }

    /// Sends the difference. Needed if it can be [`Drifted`](Observed::Drifted).
    fn update(&self, _drift: &Self::Drift) -> impl Future<Output = Result<()>> + Send {
        async { Err(not_implemented("update")) }
    }

    /// What [`Cx::ensure`](crate::Cx::ensure) would return once it is in place. With it, a plan can go on to the next step.
    fn planned(&self) -> Option<Self::Output> {
        None
    }
}

/// An [`External`] that [`Cx::ensure_absent`](crate::Cx::ensure_absent) can take away.
#[diagnostic::on_unimplemented(
    note = "implement `Removable` for `{Self}`, with an `async fn delete`"
)]
pub trait Removable: External {
    /// Starts to delete it.
    fn delete(&self) -> impl Future<Output = Result<()>> + Send;
}

fn not_implemented(method: &str) -> Halt {
    Halt::stalled(reason::INTERNAL_ERROR, format_args!("External::{method} is not implemented"))
}
