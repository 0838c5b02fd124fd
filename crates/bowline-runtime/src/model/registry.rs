//! Finds the one value that belongs to a key, for as long as somebody holds it.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Registry(Mutex<HashMap<TypeId, Box<dyn Table>>>);

trait Table: Any + Send {
    fn sweep(&mut self);
}

impl<K: Eq + Hash + Send + 'static, T: Send + Sync + 'static> Table for HashMap<K, Weak<T>> {
    fn sweep(&mut self) {
        self.retain(|_, value| value.strong_count() > 0);
        self.shrink_to_fit();
    }
}

impl Registry {
    /// `make` runs under the registry's lock, so it must not use the registry.
    pub(crate) fn get<K, T>(&self, key: K, make: impl FnOnce() -> T) -> Arc<T>
    where
        K: Eq + Hash + Send + 'static,
        T: Send + Sync + 'static,
    {
        let mut tables = self.0.lock();
        let table = tables
            .entry(TypeId::of::<(K, T)>())
            .or_insert_with(|| Box::new(HashMap::<K, Weak<T>>::new()));
        let table: &mut HashMap<K, Weak<T>> = (&mut **table as &mut dyn Any)
            .downcast_mut()
            .expect("a table is filed under its own type");
        let known = table.entry(key).or_default();
        known.upgrade().unwrap_or_else(|| {
            let value = Arc::new(make());
            *known = Arc::downgrade(&value);
            value
        })
    }

    /// Forgets a key. Those who hold its value keep it.
    pub(crate) fn forget<K: Eq + Hash + 'static, T: 'static>(&self, key: &K) {
        if let Some(table) = self.0.lock().get_mut(&TypeId::of::<(K, T)>())
            && let Some(table) =
                (&mut **table as &mut dyn Any).downcast_mut::<HashMap<K, Weak<T>>>()
        {
            table.remove(key);
        }
    }

    /// Forgets the keys whose values are gone. A key may hold a credential.
    pub(crate) fn sweep(&self) {
        self.0.lock().values_mut().for_each(|table| table.sweep());
    }
}
