//! What is polled in a store. Each is one request, which all who need it share.

use std::sync::Arc;

use bowline_runtime::{Remote, Result, Source};

use super::Line;
use crate::{Key, Listing, Payload, Query, Validity};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Read(pub(crate) Line, pub(crate) Key);

impl Source for Read {
    type Snapshot = Option<Arc<Payload>>;

    fn remote(&self) -> Remote {
        self.0.store().remote()
    }

    async fn poll(&self) -> Result<Self::Snapshot> {
        Ok(self.0.read(&self.1).await?.map(Arc::new))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct List(pub(crate) Line, pub(crate) Query);

impl Source for List {
    type Snapshot = Arc<Listing>;

    fn remote(&self) -> Remote {
        self.0.store().remote()
    }

    async fn poll(&self) -> Result<Self::Snapshot> {
        self.0.store().list(&self.1).await.map(Arc::new)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Probe(pub(super) Line);

impl Source for Probe {
    type Snapshot = Validity;

    fn remote(&self) -> Remote {
        self.0.store().remote()
    }

    async fn poll(&self) -> Result<Validity> {
        self.0.store().check().await
    }
}
