//! ServiceAccounts, whose tokens a remote system may take as proof of identity.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use http::Method;
use serde_json::{Value, json};

use super::{
    Cluster,
    api::{Api, ApiError, JSON},
};
use crate::{
    Metadata, Password, Result,
    model::{kind::ObjectId, uid::Uid},
};

/// The shortest life that the API server gives a token.
const TOKEN_SECONDS: u32 = 600;

/// A ServiceAccount for which tokens can be requested, also inside a poll. One that was deleted and
/// made anew is a different account.
#[derive(Clone)]
pub struct ServiceAccountTokens {
    api: Api,
    id: ObjectId,
    uid: Uid,
}

impl ServiceAccountTokens {
    /// A new token for these audiences, which lasts ten minutes. Nothing is stored, so a plan gets one too.
    pub async fn token(&self, audiences: &[String]) -> Result<Password> {
        let request = json!({"metadata": {"uid": self.uid.to_string()}, "spec": {"audiences": audiences, "expirationSeconds": TOKEN_SECONDS}});
        let reply = ask(&self.api, &format!("{}/token", self.id.path()), &request).await;
        let token = reply.and_then(|reply| {
            reply["status"]["token"].as_str().map(Password::from).ok_or_else(ApiError::undecodable)
        });
        token.map_err(|error| error.into_halt(format_args!("request a token for {self}")))
    }
}

impl PartialEq for ServiceAccountTokens {
    fn eq(&self, other: &Self) -> bool {
        self.uid == other.uid
    }
}

impl Eq for ServiceAccountTokens {}

impl Hash for ServiceAccountTokens {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.uid.hash(state);
    }
}

/// Prints the kind and name, as messages do.
impl fmt::Display for ServiceAccountTokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

async fn ask(api: &Api, path: &str, question: &Value) -> Result<Value, ApiError> {
    serde_json::from_slice(&api.send(Method::POST, path, JSON, question).await?)
        .map_err(|_| ApiError::undecodable())
}

impl Cluster {
    pub(crate) fn tokens_of(&self, account: Metadata) -> ServiceAccountTokens {
        ServiceAccountTokens { api: self.api.clone(), id: account.id, uid: account.uid }
    }

    /// The namespace and name of the ServiceAccount that the operator runs as, if it runs as one.
    pub(crate) async fn own_service_account(&self) -> Result<Option<(&str, &str)>> {
        let review = async || {
            let reply =
                ask(&self.api, "/apis/authentication.k8s.io/v1/selfsubjectreviews", &json!({}))
                    .await;
            let user = reply.and_then(|reply| {
                reply["status"]["userInfo"]["username"]
                    .as_str()
                    .map(str::to_owned)
                    .ok_or_else(ApiError::undecodable)
            });
            user.map_err(|error| error.into_halt("ask who the operator is"))
        };
        let user = self.user.get_or_try_init(review).await?;
        Ok(user.strip_prefix("system:serviceaccount:").and_then(|account| account.split_once(':')))
    }
}
