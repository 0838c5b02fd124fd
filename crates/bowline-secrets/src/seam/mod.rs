//! What a module tells the kit, and what the kit lends it.

pub(crate) mod generator;
pub(crate) mod provider;
pub(crate) mod references;
pub(crate) mod writer;

use serde_json::Value;

/// The settings of a provider or a generator, from which CRDs and admission policies are made.
#[derive(Clone, Copy)]
pub struct Description {
    /// Its key under a store's `spec.provider`, or under a ClusterGenerator's `spec.generator`.
    pub key: &'static str,
    /// Usually [`schema`](crate::schema) of its settings.
    pub schema: fn() -> Value,
    /// The dotted paths within its settings of each [`ServiceAccountRef`](crate::ServiceAccountRef).
    pub accounts: &'static [&'static str],
    /// A CEL expression that holds if it logs in as the operator. `$` stands for its settings, as
    /// an optional.
    pub own_identity: Option<&'static str>,
}

impl Description {
    /// For settings that name no identity.
    pub const fn new(key: &'static str, schema: fn() -> Value) -> Self {
        Self { key, schema, accounts: &[], own_identity: None }
    }
}
