//! The values that reconcilers and the engine exchange. Nothing here does I/O.

pub(crate) mod kind;
pub(crate) mod lineage;
pub mod marks;
pub(crate) mod metadata;
pub(crate) mod ownership;
pub mod pod;
pub(crate) mod publication;
pub(crate) mod reference;
mod rollout;
pub(crate) mod secret;
pub(crate) mod selector;
pub(crate) mod status;
pub(crate) mod target;
