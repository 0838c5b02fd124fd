//! The control plane, and access to it.

mod control_plane;
mod discovery;
mod kubeconfig;
mod rest;
mod servers;

pub use control_plane::{ControlPlane, ControlPlaneBuilder, EtcdSnapshot};
pub(crate) use kubeconfig::Kubeconfig;
pub(crate) use rest::{Refusal, Rest, escape};
