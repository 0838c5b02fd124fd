//! Secrets in the operator's own namespace, which it need not watch.

use super::{Cluster, api::Api};
use crate::{
    Data, Result, Secret,
    model::kind::{Kind, ObjectId},
};

/// Reads the operator's own settings from Secrets, also outside a run. Each read is a request, and
/// needs the right to get that Secret.
#[derive(Clone)]
pub struct OwnSecrets {
    api: Api,
    namespace: String,
}

impl OwnSecrets {
    pub(crate) fn of(cluster: &Cluster) -> Self {
        Self { api: cluster.api.clone(), namespace: cluster.namespace.clone() }
    }

    /// The operator's own namespace.
    pub fn namespace(&self) -> &str {
        &self.namespace
    }

    /// The data of the Secret `name`, if it exists.
    pub async fn get(&self, name: &str) -> Result<Option<Data>> {
        let id = ObjectId::new(Kind::of::<Secret>(), &self.namespace, name);
        let found = self.api.get_json(&id.path()).await;
        let found = found.map_err(|error| error.into_halt(format_args!("read {id}")))?;
        Ok(found.and_then(|json| serde_json::from_value::<Secret>(json).ok()).map(Data::from))
    }
}
