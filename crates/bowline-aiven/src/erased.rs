//! Values whose type is forgotten, so that the code which carries them is compiled once for all kinds.

use std::{any::Any, sync::Arc};

/// What one poll of some feed brought.
pub(crate) type AnySnapshot = Box<dyn Any + Send + Sync>;

/// The snapshot of a feed that is known to bring a `T`.
pub(crate) fn snapshot<T: 'static>(any: &AnySnapshot) -> &T {
    any.downcast_ref().expect("a feed's snapshots have its own type")
}

trait Comparable: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Send + Sync + 'static> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What a reader picked out of a snapshot.
#[derive(Clone)]
pub(crate) struct View(Arc<dyn Comparable>);

impl View {
    pub(crate) fn new<T: PartialEq + Send + Sync + 'static>(value: T) -> Self {
        Self(Arc::new(value))
    }

    pub(crate) fn get<T: Clone + 'static>(&self) -> T {
        let any: &dyn Any = &*self.0;
        any.downcast_ref::<T>().expect("a view is read as the type that it was made from").clone()
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}
