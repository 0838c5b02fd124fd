//! The life cycle that all kinds share: the token, takeover, and what a deletion may touch.

mod fields;
mod others;
mod policy;
mod run;
mod status;

use std::sync::Arc;

use bowline_runtime::{Cx, Halt, Result, Secret, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub(crate) use self::{others::Peer, policy::Policy, run::Run, status::dialect};
use crate::{
    api::{Api, Endpoint},
    connection::Publishing,
    kind::{self, Kind, Object},
    marks, reason,
};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Auth {
    /// The Secret, in this namespace, that holds the Aiven token. The operator's DEFAULT_AIVEN_TOKEN wins over it.
    auth_secret_ref: Option<TokenRef>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct TokenRef {
    /// The Secret's name.
    #[schemars(length(min = 1))]
    name: String,
    /// The key that holds the token.
    #[schemars(length(min = 1))]
    key: String,
}

pub(crate) async fn reconcile<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<()> {
    let api = connect(cx, object).await?;
    let spec = object.decode()?;
    check_fields(object, &spec)?;
    let run = Run::new(cx, api, object, spec.identity(object.name()), Policy::of(object)?);
    let outcome = spec.apply(&run).await;
    run.conclude(outcome).await
}

/// Deletes the resource, unless a twin stays.
pub(crate) async fn cleanup<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<()> {
    delete(cx, object, true).await
}

/// For a kind whose identity does not tell all that an object holds. Its `delete` is called beside a
/// twin too, and has to spare what others hold.
pub(crate) async fn cleanup_beside_twins<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<()> {
    delete(cx, object, false).await
}

async fn delete<K: Kind>(cx: &Cx, object: &Object<K>, yields_to_twin: bool) -> Result<()> {
    if policy::is_orphaned(object)? {
        return skip(cx, "its deletion policy is Orphan").await;
    }
    if [marks::CLAIM, marks::PROCESSED, marks::RUNNING]
        .iter()
        .all(|mark| object.annotation(mark).is_none())
    {
        return skip(cx, "this object never reached Aiven").await;
    }
    // Before anything can halt: a waiting deletion needs the token later, also after a takeover.
    let api = connect(cx, object).await;
    if let Some(field) = protection(object) {
        let message = format_args!("termination protection is on; set spec.{field} to false");
        return Err(Halt::stalled(reason::PROTECTED, message));
    }
    let spec = object.decode()?;
    let identity = spec.identity(object.name());
    if yields_to_twin && others::has_twin(cx, object, &identity).await? {
        return leave_to_twin(cx).await;
    }
    spec.delete(&Run::new(cx, api?, object, identity, Policy::Full)).await
}

/// The spec field that forbids this object's deletion.
fn protection<K: Kind>(object: &Object<K>) -> Option<&'static str> {
    K::PROTECTION.filter(|field| object.spec[field] == true)
}

pub(crate) async fn leave_to_twin(cx: &Cx) -> Result<()> {
    skip(cx, "another object stands for the same resource").await
}

async fn skip(cx: &Cx, why: &str) -> Result<()> {
    cx.event("SkippedDeletionAtAiven", &format!("Nothing is deleted at Aiven: {why}")).await;
    Ok(())
}

async fn connect<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<Api> {
    let endpoint = cx.given::<Arc<Endpoint>>()?.clone();
    if let Some(token) = endpoint.settings.default_token.clone() {
        return Api::new(endpoint, token).map_err(|halt| halt.context("DEFAULT_AIVEN_TOKEN"));
    }
    let Some(reference) = kind::decode::<Auth>(&object.spec)?.auth_secret_ref else {
        let fix = "name the Secret with the Aiven token, or give the operator DEFAULT_AIVEN_TOKEN";
        return Err(Halt::invalid("spec.authSecretRef", fix));
    };
    let secret: Secret = cx.require(object, &reference.name).await?;
    cx.protect(&secret).await?;
    let token = text::clean(secret.text(&reference.key)?);
    Api::new(endpoint, token.into()).map_err(|halt| halt.context(&secret))
}

fn check_fields<K: Kind>(object: &Object<K>, spec: &K) -> Result<()> {
    let mut parts = vec![json!(spec), json!(kind::decode::<Auth>(&object.spec)?)];
    if K::PUBLISHES {
        parts.push(json!(kind::decode::<Publishing>(&object.spec)?));
    }
    let understood =
        parts.into_iter().filter_map(|mut part| part.as_object_mut().map(std::mem::take));
    fields::refuse_unknown(&object.spec, &understood.flatten().collect())
}
