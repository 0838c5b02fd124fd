//! The life cycle that all kinds share: the token, takeover, and what a deletion may touch.

mod fields;
mod others;
mod policy;
mod run;
mod status;

use std::sync::Arc;

use bowline_runtime::{Cx, Halt, Ref, Result, Secret, Selector, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub(crate) use self::{policy::Policy, run::Run, status::dialect};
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

pub(crate) async fn cleanup<K: Kind>(cx: &Cx, object: &Object<K>) -> Result<()> {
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
    if let Some(field) = K::PROTECTION.filter(|field| object.spec[field] == true) {
        let message = format_args!("termination protection is on; set spec.{field} to false");
        return Err(Halt::stalled(reason::PROTECTED, message));
    }
    let spec = object.decode()?;
    let identity = spec.identity(object.name());
    if is_wanted_by_another(cx, object, &identity).await? {
        return skip(cx, "another object stands for the same resource").await;
    }
    spec.delete(&Run::new(cx, api?, object, identity, Policy::Full)).await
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

/// Whether a live object of the same kind, in any namespace, stands for the same resource.
async fn is_wanted_by_another<K: Kind>(
    cx: &Cx,
    object: &Object<K>,
    identity: &str,
) -> Result<bool> {
    let everywhere = Selector::default().in_namespaces("*");
    for other in cx.list_metadata::<Object<K>>(object, &everywhere)? {
        let same = match other.annotation(marks::CLAIM) {
            _ if other.is_deleting() => false,
            Some(claim) => claim == identity,
            None => {
                let reference = Ref::<Object<K>>::new(other.name(), Some(other.namespace()));
                let spec = cx.get(object, &reference).await?.and_then(|other| other.decode().ok());
                spec.is_some_and(|spec| spec.identity(other.name()) == identity)
            }
        };
        if same {
            return Ok(true);
        }
    }
    Ok(false)
}
