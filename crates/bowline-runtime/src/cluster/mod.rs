//! Talking to the Kubernetes API server.

pub(crate) mod api;
pub(crate) mod crds;
pub(crate) mod events;
pub(crate) mod fetch;
pub(crate) mod field_managers;
pub(crate) mod identity;
pub(crate) mod lease;
pub(crate) mod parse;
pub(crate) mod service_accounts;
pub(crate) mod watch;
pub(crate) mod write;
