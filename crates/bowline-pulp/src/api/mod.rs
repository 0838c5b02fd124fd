//! The kind `Pulp`: its fields, its CRD, and what Bowline refuses.

mod checks;
mod crd;
mod loose;
mod servers;
mod spec;
mod unsupported;

pub(crate) use self::{
    checks::check,
    crd::{Beta, crd, served, terse, without_defaults},
    loose::Loose,
    servers::{Cache, Placement},
    spec::{JobContainer, Pods, Pulp, PulpSpec, Server, Web},
};
