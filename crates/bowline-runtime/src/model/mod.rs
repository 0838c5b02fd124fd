//! The values that reconcilers and the engine exchange. Nothing here does I/O.

pub(crate) mod admission;
pub(crate) mod custom_kind;
mod decode;
pub(crate) mod halt;
pub(crate) mod heartbeat;
pub mod json;
pub(crate) mod kind;
pub(crate) mod lineage;
pub mod marks;
pub(crate) mod metadata;
pub(crate) mod ownership;
pub(crate) mod pairs;
pub mod pod;
mod pod_summary;
pub(crate) mod publication;
pub(crate) mod reference;
pub(crate) mod registry;
pub(crate) mod rights;
mod rollout;
pub(crate) mod secret;
pub(crate) mod selector;
pub(crate) mod status;
pub(crate) mod target;
pub mod text;
pub(crate) mod uid;
pub mod workload;
