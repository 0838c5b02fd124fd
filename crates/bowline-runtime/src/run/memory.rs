//! Values that outlive a run, but not the process.

use std::{hash::Hash, sync::Arc};

use crate::{Cx, Halt, Result, reason};

/// # Values that outlive a run
impl Cx {
    /// The value that was given to [`Controller::with`](crate::Controller::with).
    pub fn given<T: 'static>(&self) -> Result<&T> {
        self.controller().given.iter().find_map(|value| value.downcast_ref()).ok_or_else(|| {
            let name = std::any::type_name::<T>();
            Halt::stalled(
                reason::INTERNAL_ERROR,
                format_args!("the controller was not given a {name}; pass one to Controller::with"),
            )
        })
    }

    /// The one value for `key` among all objects, such as a connection pool. It is made on first
    /// use, and lives for as long as some object goes on asking for it.
    ///
    /// Values are found by their type and key, so give each use a type of its own. `make` runs
    /// under a lock, and must not use the context.
    pub fn shared<K, T>(&self, key: K, make: impl FnOnce() -> T) -> Arc<T>
    where
        K: Eq + Hash + Send + 'static,
        T: Send + Sync + 'static,
    {
        let value = self.engine.shared.get(key, make);
        self.engine.track(|tracker| tracker.hold(self.job.reader, value.clone()));
        value
    }

    /// A value that this object keeps from run to run, for as long as it goes on asking for it.
    /// A restart loses it.
    pub fn memory<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        self.shared(self.job.reader, T::default)
    }
}
