//! The custom resources.

mod claim;
mod server;

pub(crate) use self::{claim::*, server::*};
