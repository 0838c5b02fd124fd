//! The methods of [`Cx`](crate::Cx) that few reconcilers need, in a trait for each topic.

pub(crate) mod children;
pub(crate) mod lookup;
pub(crate) mod notices;
pub(crate) mod remote;
pub(crate) mod service_accounts;
pub(crate) mod turns;
pub(crate) mod workloads;
