//! The kind `Pulp`: its fields, its CRD, and what Bowline refuses.

mod crd;
mod spec;
mod unsupported;

pub(crate) use self::{
    crd::{Beta, crd, served},
    spec::{JobContainer, Pods, Pulp, PulpSpec, Server, Web},
    unsupported::check,
};
