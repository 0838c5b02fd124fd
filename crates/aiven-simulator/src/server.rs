//! From an HTTP request to a reply: logging, faults, tokens and routing.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::error::{ApiError, Result, forbidden, invalid};
use crate::faults::{Effect, Faults};
use crate::log::Recorder;
use crate::request::{Body, Request};
use crate::timing::Holds;
use crate::world::World;
use crate::{Logged, Rights, Settings, api};

/// The answer to a [console call](crate::Simulator::call).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The body; null for 204.
    pub body: Value,
}

/// Everything that one simulator knows. The lock around it is never held across an `await`.
#[derive(Default)]
pub(crate) struct Core {
    pub(crate) world: World,
    pub(crate) settings: Settings,
    pub(crate) holds: Holds,
    pub(crate) tokens: BTreeMap<String, Rights>,
    pub(crate) faults: Faults,
    pub(crate) log: Vec<Logged>,
    pub(crate) recorder: Option<Recorder>,
}

pub(crate) fn describe(method: &str, uri: &Uri, body: Value) -> Logged {
    let route = api::find(method, uri.path());
    Logged {
        token: String::new(),
        operation: route.as_ref().map_or("Unknown", |found| found.route.id),
        method: method.to_owned(),
        path: uri.path().to_owned(),
        query: Query::try_from_uri(uri).map(|Query(query)| query).unwrap_or_default(),
        is_write: route.map_or(method != "GET", |found| found.route.is_write(&body)),
        body,
        status: None,
        user_agent: String::new(),
        at: Instant::now(),
    }
}

impl Core {
    pub(crate) fn answer(&mut self, request: &Logged, console: bool) -> Reply {
        match self.dispatch(request, console) {
            Ok(body) => Reply { status: if body.is_null() { 204 } else { 200 }, body },
            Err(error) => {
                Reply { status: error.status, body: error.body(self.settings.error_codes) }
            }
        }
    }

    fn dispatch(&mut self, request: &Logged, console: bool) -> Result {
        let bad_token = || {
            ApiError::new(self.settings.bad_token_status, "Invalid token")
                .code("authentication_failed")
        };
        let rights = if console {
            None
        } else {
            Some(self.tokens.get(&request.token).ok_or_else(bad_token)?)
        };
        let found = api::find(&request.method, &request.path)
            .ok_or_else(|| ApiError::new(404, "Not Found"))?;
        if !request.body.is_object() && !request.body.is_null() {
            return Err(invalid("The request body must be a JSON object"));
        }
        let req = Request {
            params: found.params,
            query: &request.query,
            body: Body(&request.body),
            is_write: request.is_write,
            rights,
            settings: &self.settings,
            holds: &self.holds,
        };
        if let Some(project) = req.params.get("project") {
            req.require_member(project)?;
        }
        if req.is_write && rights.is_some_and(|rights| !rights.role.may_write(found.scope)) {
            return Err(forbidden(
                "Not allowed: the token lacks the permission for this operation",
            )
            .code("permission_denied"));
        }
        (found.route.handler)(&mut self.world, &req)
    }

    fn over_rate_limit(&self, request: &Logged) -> bool {
        self.settings.requests_per_second.is_some_and(|limit| {
            let recent = self
                .log
                .iter()
                .rev()
                .take_while(|earlier| earlier.at.elapsed() < Duration::from_secs(1));
            recent
                .filter(|earlier| earlier.token == request.token && earlier.status != Some(429))
                .count()
                >= limit as usize
        })
    }
}

pub(crate) async fn serve(
    State(core): State<Arc<Mutex<Core>>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let body = if body.is_empty() {
        Value::Null
    } else {
        serde_json::from_slice(&body).unwrap_or_else(|_| String::from_utf8_lossy(&body).into())
    };
    let request = Logged {
        token: text(header::AUTHORIZATION).strip_prefix("aivenv1 ").unwrap_or_default().to_owned(),
        user_agent: text(header::USER_AGENT).to_owned(),
        ..describe(method.as_str(), &uri, body)
    };

    let (position, effect, lifted, early) = {
        let mut core = core.lock();
        let (fault, lifted) = core.faults.take(&request).unzip();
        let limited = core.over_rate_limit(&request).then_some(Effect::Throttle(Some(1)));
        let early =
            fault.as_ref().filter(|fault| fault.after_effect).map(|_| core.answer(&request, false));
        core.log.push(request.clone());
        (core.log.len() - 1, fault.map(|fault| fault.effect).or(limited), lifted, early)
    };
    if let (Some(Effect::Hang), Some(mut lifted)) = (effect, lifted) {
        while lifted.changed().await.is_ok() {}
    }

    if let Some(Effect::Slow(delay)) = effect {
        tokio::time::sleep(delay).await;
    }

    let core = &mut *core.lock();
    let failure =
        |status, message: &str| Reply { status, body: ApiError::new(status, message).body(false) };
    let reply = match effect {
        Some(Effect::Status(status) | Effect::NotJson(status)) => {
            failure(status, status_code(status).canonical_reason().unwrap_or("Error"))
        }
        Some(Effect::Throttle(_)) => failure(429, "Too many requests"),
        Some(Effect::Passing(error)) => {
            let (status, message) = error.error(&request.path);
            failure(status, &message)
        }
        Some(Effect::Hang | Effect::Slow(_)) | None => {
            early.unwrap_or_else(|| core.answer(&request, false))
        }
    };
    core.log[position].status = Some(reply.status);
    if let Some(recorder) = &mut core.recorder {
        recorder.append(&core.log[position], &reply.body);
    }

    let status = status_code(reply.status);
    match effect {
        Some(Effect::NotJson(_)) => {
            (status, Html(format!("<html><h1>{status}</h1></html>"))).into_response()
        }
        Some(Effect::Throttle(Some(seconds))) => {
            (status, [(header::RETRY_AFTER, seconds.to_string())], Json(reply.body)).into_response()
        }
        _ if reply.body.is_null() => status.into_response(),
        _ => (status, Json(reply.body)).into_response(),
    }
}

fn status_code(status: u16) -> StatusCode {
    StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// The body of a success that has nothing to return.
pub(crate) fn done(message: &str) -> Result {
    Ok(json!({"message": message}))
}
