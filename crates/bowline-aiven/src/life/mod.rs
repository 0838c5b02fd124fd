//! The life cycle that all kinds share: the token, takeover, and what a deletion may touch.

mod consumers;
mod edits;
mod ensure;
mod fields;
mod findings;
mod others;
mod policy;
mod record;
mod run;
mod status;

use std::sync::Arc;

use bowline_runtime::{CredentialsExt, Cx, Halt, Result, Secret, text};
use futures::{FutureExt, future::BoxFuture};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub(crate) use self::{
    edits::Edits,
    findings::DRIFTED_OBJECTS,
    others::Peer,
    policy::Policy,
    record::{SECRET_ANNOTATIONS, SECRET_LABELS},
    run::Run,
    status::dialect,
};
use crate::{
    api::{Api, Endpoint},
    connection::Publishing,
    kind::{self, AnyObject, AnySpec, Facts, Subject},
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

pub(crate) fn reconcile<'a>(cx: &'a Cx, subject: Subject<'a>) -> BoxFuture<'a, Result<()>> {
    async move {
        let Subject { object, kind, .. } = subject;
        let spec = (kind.decode)(&object.spec);
        let identity = spec.as_ref().ok().map(|spec| spec.identity_of(object.name()));
        // First, so that an edit is noted also while the object halts.
        let edits = Edits::open(cx, kind.name, object, identity.as_deref()).await?;
        consumers::note_revocation(cx, kind, object);
        let outcome = converge(cx, subject, spec, &edits).await;
        let record = edits.take_annotation();
        if let Ok(Some(record)) = record.clone() {
            cx.report(move |status| status.annotate(marks::APPLIED, Some(&record)));
        }
        outcome.and(record.map(drop))
    }
    .boxed()
}

async fn converge(
    cx: &Cx,
    subject: Subject<'_>,
    spec: Result<Box<dyn AnySpec>>,
    edits: &Edits,
) -> Result<()> {
    let (api, spec, object) = (connect(cx, subject).await?, spec?, subject.object);
    check_fields(subject, &*spec)?;
    let run =
        Run::new(cx, api, subject, edits, spec.identity_of(object.name()), Policy::of(object)?);
    let outcome = spec.apply_any(&run).await;
    if outcome.is_ok() {
        edits.served(run.policy() == Policy::Full);
    }
    if !outcome.as_ref().is_err_and(Halt::is_deferred) {
        run.conclude(&outcome).await;
    }
    // Last, so that the Secret follows a reset meanwhile.
    outcome.and_then(|()| consumers::refuse_requests(subject.kind, object))
}

/// Deletes the resource, unless a twin stays.
pub(crate) fn cleanup<'a>(cx: &'a Cx, subject: Subject<'a>) -> BoxFuture<'a, Result<()>> {
    delete(cx, subject).boxed()
}

async fn delete(cx: &Cx, subject: Subject<'_>) -> Result<()> {
    let Subject { object, kind, .. } = subject;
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
    let api = connect(cx, subject).await;
    if let Some(field) = protection(kind, object) {
        let message = format_args!("termination protection is on; set spec.{field} to false");
        return Err(Halt::stalled(reason::PROTECTED, message));
    }
    let spec = (kind.decode)(&object.spec)?;
    let identity = spec.identity_of(object.name());
    if !kind.spares_twins_itself && others::has_twin(cx, subject, &identity).await? {
        return leave_to_twin(cx).await;
    }
    spec.delete_any(&Run::new(cx, api?, subject, &Edits::default(), identity, Policy::Full)).await
}

/// The spec field that forbids this object's deletion.
fn protection(kind: &Facts, object: &AnyObject) -> Option<&'static str> {
    kind.protection.filter(|field| object.spec[field] == true)
}

pub(crate) async fn leave_to_twin(cx: &Cx) -> Result<()> {
    skip(cx, "another object stands for the same resource").await
}

async fn skip(cx: &Cx, why: &str) -> Result<()> {
    cx.leave_credential();
    cx.event("SkippedDeletionAtAiven", &format!("Nothing is deleted at Aiven: {why}")).await;
    Ok(())
}

async fn connect(cx: &Cx, Subject { object, referrer, .. }: Subject<'_>) -> Result<Api> {
    let endpoint = cx.given::<Arc<Endpoint>>()?.clone();
    if let Some(token) = endpoint.settings.default_token.clone() {
        return Api::new(endpoint, token).map_err(|halt| halt.context("DEFAULT_AIVEN_TOKEN"));
    }
    let Some(reference) = kind::decode::<Auth>(&object.spec)?.auth_secret_ref else {
        let fix = "name the Secret with the Aiven token, or give the operator DEFAULT_AIVEN_TOKEN";
        return Err(Halt::invalid("spec.authSecretRef", fix));
    };
    let secret: Secret = cx.require(referrer, &reference.name).await?;
    cx.protect(&secret).await?;
    let token = text::clean(secret.text(&reference.key)?);
    Api::new(endpoint, token.into()).map_err(|halt| halt.context(&secret))
}

fn check_fields(Subject { object, kind, .. }: Subject<'_>, spec: &dyn AnySpec) -> Result<()> {
    let mut parts = vec![spec.understood(), json!(kind::decode::<Auth>(&object.spec)?)];
    if kind.publishes {
        parts.push(json!(kind::decode::<Publishing>(&object.spec)?));
    }
    let understood =
        parts.into_iter().filter_map(|mut part| part.as_object_mut().map(std::mem::take));
    fields::refuse_unknown(&object.spec, &understood.flatten().collect())
}
