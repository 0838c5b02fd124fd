//! The one way by which an object is written: always on the condition that it is as last seen.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use http::Method;
use serde_json::{Value, json};

use super::{
    Cluster,
    api::{APPLY_PATCH, ApiError, JSON, MERGE_PATCH},
};
use crate::{
    Halt, json,
    model::{
        kind::{ObjectId, segment},
        uid::Uid,
    },
    tracker::{PendingWrite, ReaderId, body::Body, store::FromReply},
};

/// The field manager of children.
pub(crate) const PUBLISHER: &str = "bowline";
/// The field manager of statuses, finalizers and the annotations that go with them.
pub(crate) const BOOKKEEPER: &str = "bowline-runtime";

const DRY_RUN: &str = "&dryRun=All";

pub(crate) enum Write {
    Create(Value),
    Merge { manager: &'static str, patch: Value },
    Status(Value),
    Apply(Value),
    Delete,
}

impl Write {
    /// The object or the patch that is sent.
    pub(crate) fn content(&self) -> &Value {
        match self {
            Self::Create(it)
            | Self::Merge { patch: it, .. }
            | Self::Status(it)
            | Self::Apply(it) => it,
            Self::Delete => &Value::Null,
        }
    }
}

pub(crate) enum WriteError {
    /// The object is not as it was seen. The store now has it as it is.
    Conflict,
    /// The kind keeps its status in the object itself.
    NoStatusSubresource,
    Halted(Halt),
}

/// Ends a write in the tracker, also when its future is dropped.
struct WriteGuard<'a> {
    cluster: &'a Cluster,
    pending: Option<PendingWrite>,
    result: Option<FromReply>,
}

impl Drop for WriteGuard<'_> {
    fn drop(&mut self) {
        if let Some(pending) = self.pending.take() {
            self.cluster.track(|tracker| tracker.end_write(pending, self.result.take()));
        }
    }
}

impl Cluster {
    /// Writes an object that was seen as `basis`, or as absent. Returns it unless it is now gone.
    pub(crate) async fn write(
        &self,
        reader: ReaderId,
        id: &ObjectId,
        basis: Option<&Body>,
        write: &Write,
    ) -> Result<Option<Arc<Body>>, WriteError> {
        self.leadership.check().map_err(WriteError::Halted)?;
        let pending =
            self.track(|tracker| tracker.begin_write(reader, id, basis.map(|body| body.version)));
        let mut guard = WriteGuard { cluster: self, pending: Some(pending), result: None };
        let is_status = matches!(write, Write::Status(_));
        let reply = if self.is_plan {
            Ok(simulate(id, basis, write))
        } else {
            self.send(id, basis, write, "").await
        };
        let error = match reply.and_then(|reply| self.news_from(id, basis, &reply)) {
            Ok(news) => {
                let body =
                    if let FromReply::Present(entry) = &news { entry.body.clone() } else { None };
                guard.result = Some(news);
                return Ok(body);
            }
            Err(error) => error,
        };
        drop(guard);
        if error.code() == Some(409) || (error.code() == Some(404) && basis.is_some()) {
            let actual = self.refetch(id).await.map_err(WriteError::Halted)?;
            if actual.as_ref().map(|body| body.version) != basis.map(|body| body.version) {
                return Err(WriteError::Conflict);
            }
            if is_status && error.code() == Some(404) {
                return Err(WriteError::NoStatusSubresource);
            }
        }
        Err(WriteError::Halted(refused(error, id, basis, write)))
    }

    /// Asks whether the API server would create this object, were its name free.
    pub(crate) async fn validate(&self, id: &ObjectId, object: Value) -> Result<(), Halt> {
        if self.is_plan {
            return Ok(());
        }
        let write = Write::Create(object);
        match self.send(id, None, &write, DRY_RUN).await {
            Err(error) if error.code() != Some(409) => Err(refused(error, id, None, &write)),
            _ => Ok(()),
        }
    }

    /// The object as a write would leave it.
    pub(crate) async fn rehearse(
        &self,
        id: &ObjectId,
        basis: Option<&Body>,
        write: &Write,
    ) -> Option<Value> {
        serde_json::from_slice(&self.send(id, basis, write, DRY_RUN).await.ok()?).ok()
    }

    async fn send(
        &self,
        id: &ObjectId,
        basis: Option<&Body>,
        write: &Write,
        more_query: &str,
    ) -> Result<bytes::Bytes, ApiError> {
        // No object has version 1, so an apply with it can only create.
        let precondition = basis.map_or_else(
            || json!({"resourceVersion": "1"}),
            |body| json!({"resourceVersion": body.version.to_string(), "uid": body.uid.to_string()}),
        );
        let conditional = |mut object: Value| {
            json::merge(&mut object["metadata"], &precondition);
            object
        };
        let (path, object) = (id.path(), write.content().clone());
        let (method, path, content_type, body) = match write {
            Write::Create(_) => {
                let path = format!("{}?fieldManager={PUBLISHER}", id.kind.path(&id.namespace));
                (Method::POST, path, JSON, identified(id, object))
            }
            Write::Merge { manager, .. } => (
                Method::PATCH,
                format!("{path}?fieldManager={}", segment(manager)),
                MERGE_PATCH,
                conditional(object),
            ),
            Write::Status(_) => (
                Method::PATCH,
                format!("{path}/status?fieldManager={BOOKKEEPER}"),
                MERGE_PATCH,
                conditional(object),
            ),
            Write::Apply(_) => {
                let path = format!("{path}?fieldManager={PUBLISHER}&force=true");
                (Method::PATCH, path, APPLY_PATCH, conditional(identified(id, object)))
            }
            Write::Delete => {
                let options =
                    json!({"preconditions": precondition, "propagationPolicy": "Background"});
                (Method::DELETE, path, JSON, options)
            }
        };
        self.api.send(method, &(path + more_query), content_type, &body).await
    }

    fn news_from(
        &self,
        id: &ObjectId,
        basis: Option<&Body>,
        reply: &[u8],
    ) -> Result<FromReply, ApiError> {
        #[derive(serde::Deserialize)]
        struct Reply<'a> {
            #[serde(default)]
            kind: &'a str,
        }
        let gone = FromReply::Gone(basis.map(|body| body.uid).unwrap_or_default());
        let is_status =
            || serde_json::from_slice::<Reply<'_>>(reply).is_ok_and(|it| it.kind == "Status");
        let entry = match self.parser.entry(id.kind, reply, true) {
            Err(_) if is_status() => return Ok(gone),
            parsed => parsed?.1,
        };
        // Removing its last finalizer deletes an object, and the reply still shows it.
        let released = entry.deleting
            && entry.body.as_ref().map(|body| body.meta()).is_some_and(|meta| {
                meta.finalizers.unwrap_or_default().is_empty()
                    && meta.deletion_grace_period_seconds.unwrap_or(0) == 0
            });
        Ok(if released { gone } else { FromReply::Present(entry) })
    }
}

fn refused(mut error: ApiError, id: &ObjectId, basis: Option<&Body>, write: &Write) -> Halt {
    if id.kind.holds_data() {
        error =
            error.without_values(&[write.content(), &basis.map(Body::value).unwrap_or_default()]);
    }
    error.into_halt(format_args!("write {id}"))
}

fn identified(id: &ObjectId, mut object: Value) -> Value {
    let identity = json!({
        "apiVersion": id.kind.api_version(),
        "kind": id.kind.name,
        "metadata": {"name": id.name, "namespace": id.kind.namespaced.then_some(&id.namespace)},
    });
    json::merge(&mut object, &identity);
    object
}

/// The reply that a write would get, so that a plan sees its own effects and what follows from them.
fn simulate(id: &ObjectId, basis: Option<&Body>, write: &Write) -> bytes::Bytes {
    static NEXT_VERSION: AtomicU64 = AtomicU64::new(u64::MAX / 2);
    if matches!(write, Write::Delete) {
        return json!({"kind": "Status"}).to_string().into();
    }
    let mut object = basis.map(Body::value).unwrap_or_default();
    json::merge(&mut object, write.content());
    let uid = basis.map_or_else(|| Uid::from(rand::random::<u128>()), |body| body.uid);
    let version = NEXT_VERSION.fetch_add(1, Ordering::Relaxed);
    json::merge(
        &mut object,
        &json!({"metadata": {"uid": uid.to_string(), "resourceVersion": version.to_string()}}),
    );
    identified(id, object).to_string().into()
}
