//! The Secret that holds this installation's cluster id and its key for digests.

use http::Method;
use ring::hmac;
use serde_json::{Value, json};

use super::{
    Cluster,
    api::{ApiError, JSON},
};
use crate::{
    Data, Halt, Password, Result, Secret,
    model::kind::{Kind, ObjectId},
    reason, text,
};

pub(crate) const SECRET_NAME: &str = "bowline-identity";

pub(crate) struct Identity {
    pub(crate) cluster_id: String,
    pub(crate) digester: Digester,
}

/// Makes digests of secret data that are safe to show: without the installation's key, nobody can
/// test a guess against one.
#[derive(Clone, Debug)]
pub struct Digester(hmac::Key);

impl Digester {
    /// The digest of a sequence of values, in hex.
    pub fn digest<T: AsRef<[u8]>>(&self, parts: impl IntoIterator<Item = T>) -> String {
        let mut context = hmac::Context::with_key(&self.0);
        for part in parts {
            context.update(&(part.as_ref().len() as u64).to_be_bytes());
            context.update(part.as_ref());
        }
        text::hex(&context.sign().as_ref()[..12])
    }

    /// Names the key. Digests under two different keys say nothing about each other.
    pub fn key_id(&self) -> String {
        self.digest(["key id"])[..8].to_owned()
    }
}

impl Cluster {
    pub(crate) async fn identity(&self) -> Result<&Identity> {
        self.identity.get_or_try_init(|| self.load_identity()).await
    }

    async fn load_identity(&self) -> Result<Identity> {
        let id = ObjectId::new(Kind::of::<Secret>(), &self.namespace, SECRET_NAME);
        self.leadership.check()?;
        let stored = self.read_or_create(&id).await;
        let stored =
            stored.map_err(|error| error.into_halt(format_args!("keep the operator's {id}")))?;
        let data = serde_json::from_value::<Secret>(stored).map(Data::from).unwrap_or_default();
        let cluster_id = self.given_id.as_deref().or(data.text("cluster-id")).map(text::clean);
        match (cluster_id, data.get("digest-key")) {
            (Some(cluster_id), Some(key)) if !cluster_id.is_empty() && !key.is_empty() => {
                Ok(Identity {
                    cluster_id: cluster_id.to_owned(),
                    digester: Digester(hmac::Key::new(hmac::HMAC_SHA256, key)),
                })
            }
            _ => Err(Halt::failed(
                reason::SOURCE_MISSING,
                format_args!(
                    "{id} needs the keys cluster-id and digest-key; restore it from a backup, or delete it"
                ),
            )),
        }
    }

    async fn read_or_create(&self, id: &ObjectId) -> Result<Value, ApiError> {
        if let Some(stored) = self.api.get_json(&id.path()).await? {
            return Ok(stored);
        }
        let known = self.given_id.as_ref().or(self.id_in_lease.get());
        let cluster_id = known.cloned().unwrap_or_else(|| text::hex(&rand::random::<[u8; 8]>()));
        let data = Data::from_iter([
            ("cluster-id", cluster_id.as_str()),
            ("digest-key", Password::generate().expose()),
        ]);
        let secret = json!({"metadata": {"name": SECRET_NAME}, "data": data.to_base64()});
        if self.is_plan {
            return Ok(secret);
        }
        match self.api.send(Method::POST, &id.kind.path(&id.namespace), JSON, &secret).await {
            Ok(_) if known.is_some() => {
                tracing::info!("made {id}, with the known cluster id {cluster_id}");
                Ok(secret)
            }
            Ok(_) => {
                tracing::warn!(
                    "made {id}, with the new cluster id {cluster_id}. If Bowline has served this cluster before, restore that Secret or set --cluster-id"
                );
                Ok(secret)
            }
            Err(error) if error.code() == Some(409) => {
                self.api.get_json(&id.path()).await?.ok_or(error)
            }
            Err(error) => Err(error.without_values(&[&secret])),
        }
    }
}
