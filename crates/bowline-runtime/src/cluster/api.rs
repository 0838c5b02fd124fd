//! Raw requests. kube's typed calls log a whole reply that they cannot decode, so they are not used.

use std::{fmt, time::Duration};

use bytes::Bytes;
use futures::future::BoxFuture;
use http::{Method, Request, header};
use http_body_util::BodyExt;
use hyper_util::client::legacy::connect::{Connected, capture_connection};
use kube::{client::Body, core::Status};
use serde_json::Value;

use crate::{Halt, model::kind::Kind, reason};

const TIMEOUT: Duration = Duration::from_secs(30);
/// A connection keeps the buffer that such a reply has grown, so it is not used again.
const LARGE_REPLY: usize = 64 << 10;

pub(crate) const JSON: &str = "application/json";
pub(crate) const MERGE_PATCH: &str = "application/merge-patch+json";
pub(crate) const APPLY_PATCH: &str = "application/apply-patch+yaml";

#[derive(Clone)]
pub(crate) struct Api {
    client: kube::Client,
}

#[derive(Clone, Debug)]
pub(crate) enum ApiError {
    Refused(Box<Status>),
    Transport(String),
}

impl ApiError {
    pub(crate) fn code(&self) -> Option<u16> {
        match self {
            Self::Refused(status) => Some(status.code),
            Self::Transport(_) => None,
        }
    }

    pub(crate) fn transport(error: &dyn std::error::Error) -> Self {
        let mut cause = error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Transport(cause.to_string())
    }

    pub(crate) fn undecodable() -> Self {
        Self::Transport("the reply is not Kubernetes' JSON".to_owned())
    }

    pub(crate) fn into_halt(self, doing: impl fmt::Display) -> Halt {
        let message = format!("cannot {doing}: {self}");
        match self.code() {
            _ if self.is_denial() => Halt::failed(reason::REFUSED, message),
            // The API server's rules can change too, and so can a webhook that made the object invalid.
            Some(400 | 422) => {
                Halt::stalled(reason::INVALID_SPEC, message).retry_after(Duration::from_mins(10))
            }
            Some(413) => Halt::stalled(reason::TOO_LARGE, message),
            Some(403) => Halt::failed(reason::FORBIDDEN, message),
            _ => Halt::failed(reason::API_ERROR, message),
        }
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(status) if status.message.is_empty() => write!(f, "HTTP {}", status.code),
            Self::Refused(status) => f.write_str(&status.message),
            Self::Transport(cause) => f.write_str(cause),
        }
    }
}

impl Api {
    pub(crate) fn new(mut config: kube::Config) -> Result<Self, kube::Error> {
        // The engine has its own backoff, and a Lease must not be renewed by a late retry.
        config.default_retry = false;
        config.headers.push((
            header::USER_AGENT,
            header::HeaderValue::from_static(concat!("bowline/", env!("CARGO_PKG_VERSION"))),
        ));
        Ok(Self { client: kube::Client::try_from(config)? })
    }

    pub(crate) async fn get(&self, path: &str, accept: &str) -> Result<Bytes, ApiError> {
        within_timeout(async { collect(self.open(path, accept).await?).await }).await
    }

    /// Like [`get`](Self::get), but gives up on a reply of more than `most` bytes.
    pub(crate) async fn get_at_most(
        &self,
        path: &str,
        accept: &str,
        most: usize,
    ) -> Result<Option<Vec<u8>>, ApiError> {
        within_timeout(async {
            let mut request = asking_for(path, accept);
            let connection = request.as_mut().ok().map(capture_connection);
            let (mut body, mut reply) = (self.call(request).await?, Vec::new());
            while let Some(chunk) = next_chunk(&mut body).await? {
                if let Some(connection) = connection.as_ref().filter(|_| reply.len() > LARGE_REPLY)
                {
                    connection.connection_metadata().iter().for_each(Connected::poison);
                }
                if reply.len() + chunk.len() > most {
                    return Ok(None);
                }
                reply.extend_from_slice(&chunk);
            }
            Ok(Some(reply))
        })
        .await
    }

    /// The object at `path`, or `None` if there is none.
    pub(crate) async fn get_json(&self, path: &str) -> Result<Option<Value>, ApiError> {
        match self.get(path, JSON).await {
            Ok(reply) => serde_json::from_slice(&reply).map_err(|_| ApiError::undecodable()),
            Err(error) if error.code() == Some(404) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Whether discovery lists a kind from outside the core group.
    pub(crate) async fn serves(&self, kind: Kind) -> Result<bool, ApiError> {
        let found = self.get_json(&format!("/apis/{}", kind.api_version())).await?;
        let served = found.iter().filter_map(|it| it["resources"].as_array());
        Ok(served.flatten().any(|resource| resource["name"] == *kind.plural))
    }

    /// Starts a GET whose reply is read as it comes.
    pub(crate) async fn open(&self, path: &str, accept: &str) -> Result<Body, ApiError> {
        within_timeout(self.call(asking_for(path, accept))).await
    }

    pub(crate) fn send<'a>(
        &'a self,
        method: Method,
        path: &'a str,
        content_type: &'a str,
        body: &'a Value,
    ) -> BoxFuture<'a, Result<Bytes, ApiError>> {
        Box::pin(async move {
            let request = Request::builder()
                .method(method)
                .uri(path)
                .header(header::CONTENT_TYPE, content_type);
            let request = request.body(Body::from(body.to_string().into_bytes()));
            within_timeout(async { collect(self.call(request).await?).await }).await
        })
    }

    async fn call(&self, request: http::Result<Request<Body>>) -> Result<Body, ApiError> {
        let request = request.map_err(|error| ApiError::transport(&error))?;
        let response =
            self.client.send(request).await.map_err(|error| ApiError::transport(&error))?;
        let code = response.status();
        if code.is_success() {
            return Ok(response.into_body());
        }
        let status: Status =
            serde_json::from_slice(&collect(response.into_body()).await?).unwrap_or_default();
        Err(ApiError::Refused(Box::new(status.with_code(code.as_u16()))))
    }
}

fn asking_for(path: &str, accept: &str) -> http::Result<Request<Body>> {
    Request::get(path).header(header::ACCEPT, accept).body(Body::empty())
}

/// Gathers a reply in one buffer, so that a large list is never held twice.
async fn collect(mut body: Body) -> Result<Bytes, ApiError> {
    let mut reply = Vec::new();
    while let Some(chunk) = next_chunk(&mut body).await? {
        reply.extend_from_slice(&chunk);
    }
    Ok(reply.into())
}

pub(crate) async fn next_chunk(body: &mut Body) -> Result<Option<Bytes>, ApiError> {
    let frame = body.frame().await.transpose().map_err(|error| ApiError::transport(&error))?;
    Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
}

async fn within_timeout<T>(
    request: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    let timed_out = |_| ApiError::Transport(format!("no answer within {TIMEOUT:?}"));
    tokio::time::timeout(TIMEOUT, request).await.map_err(timed_out)?
}
