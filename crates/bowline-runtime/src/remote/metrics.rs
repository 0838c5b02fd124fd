//! What is counted of remote systems.

use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::{counter::Counter, family::Family};

use crate::Halt;

#[derive(Default)]
pub(crate) struct RemoteMetrics {
    pub(crate) calls: Family<Vec<(&'static str, String)>, Counter>,
    pub(crate) pollers: AtomicU64,
}

impl RemoteMetrics {
    pub(crate) fn called(&self, system: &str, operation: &str, halt: Option<&Halt>) {
        let labels = [
            ("system", system),
            ("operation", operation),
            ("outcome", halt.map_or("Ok", Halt::reason)),
        ];
        self.calls
            .get_or_create(&labels.map(|(name, value)| (name, value.to_owned())).to_vec())
            .inc();
    }
}
