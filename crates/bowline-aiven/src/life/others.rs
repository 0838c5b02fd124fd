//! For what several objects may want at once, and for writes that no read can confirm.

use std::fmt::Display;

use bowline_runtime::Result;

use super::Run;
use crate::{
    kind::{Kind, Object},
    marks,
    service::ServiceRef,
};

impl<K: Kind> Run<'_, K> {
    /// The specs of the other live objects of this kind that have reached Aiven, in any namespace.
    pub(crate) async fn others(&self) -> Result<Vec<K>> {
        let counts = |other: &&Object<K>| {
            other.metadata.deletion_timestamp.is_none()
                && (other.annotation(marks::CLAIM).is_some() || other.processed().is_some())
        };
        let peers = self.cx.list_without_consent::<Object<K>>().await?;
        Ok(peers.iter().filter(counts).filter_map(|other| other.decode().ok()).collect())
    }

    /// Makes a write that takes something out of a service, unless that service is gone.
    pub(crate) async fn act_in(
        &self,
        service: &ServiceRef,
        what: impl Display + Send,
        write: impl Future<Output = Result<()>> + Send,
    ) -> Result<()> {
        if self.is_gone(service).await? {
            return Ok(());
        }
        self.service(service, |_| ()).await?;
        self.act(what, write).await
    }
}
