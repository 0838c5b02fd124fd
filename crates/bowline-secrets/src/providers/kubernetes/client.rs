//! Requests to the store's API server.

use std::time::{Duration, Instant};

use bowline_connect::{
    Allowance, ClientCertificate, Expiry, Http, HttpSettings, Method, Remedies, RequestBuilder,
    Roots, Tls, Token, TokenCache, Verify,
};
use bowline_runtime::{Halt, Password, Remote, Result};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ListMeta;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    RemoteSecret,
    connection::{Connection, Credential},
};
use crate::reason;

const MAX_REPLY_BYTES: usize = 8 << 20;
/// Half of a requested token's life.
const TOKEN_USE: Duration = Duration::from_mins(5);
const REMEDIES: Remedies = Remedies {
    ca: "name its CA in the store's server.caBundle or server.caProvider",
    name: "use a name that it has in the store's server.url",
    client: "name one in the store's auth.cert",
};

pub(super) struct Client {
    pub(super) remote: Remote,
    http: Http,
    connection: Connection,
    requested: TokenCache<Requested>,
}

struct Requested(Password, Expiry);

impl Token for Requested {
    fn expiry(&self) -> Expiry {
        self.1
    }
}

#[derive(Default, Deserialize)]
pub(super) struct Page {
    pub(super) metadata: ListMeta,
    #[serde(deserialize_with = "or_empty")]
    pub(super) items: Vec<RemoteSecret>,
}

fn or_empty<'de, D: serde::Deserializer<'de>>(reader: D) -> Result<Vec<RemoteSecret>, D::Error> {
    Option::deserialize(reader).map(Option::unwrap_or_default)
}

/// Both names must have been checked. Without a `name` it is the collection.
pub(super) fn secret_path(namespace: &str, name: &str) -> String {
    format!("/api/v1/namespaces/{namespace}/secrets/{name}").trim_end_matches('/').to_owned()
}

impl Client {
    pub(super) fn new(connection: &Connection) -> Result<Self> {
        let roots = connection
            .ca
            .as_deref()
            .map(Roots::from_pem)
            .transpose()
            .map_err(|error| Halt::invalid("its CA", error))?;
        let client = match &connection.credential {
            Credential::Certificate { chain, key } => Some(ClientCertificate::from_pem(
                chain.expose().as_bytes(),
                key.expose().as_bytes(),
            )),
            _ => None,
        };
        let tls = Tls {
            verify: if connection.verifies { Verify::Full } else { Verify::Nothing },
            roots: roots.unwrap_or_default(),
            client: client
                .transpose()
                .map_err(|error| Halt::invalid("its client certificate", error))?,
        };
        let http = Http::new(HttpSettings {
            tls,
            timeout: Some(Duration::from_secs(25)),
            ..HttpSettings::default()
        });
        Ok(Self {
            remote: Remote::new("Kubernetes", &connection.url)
                .credential(connection)
                .concurrency(8),
            http: http.map_err(|error| Halt::invalid("server", error))?,
            connection: connection.clone(),
            requested: TokenCache::default(),
        })
    }

    pub(super) async fn secret(&self, namespace: &str, name: &str) -> Result<Option<RemoteSecret>> {
        let secret: Option<RemoteSecret> =
            self.call(Method::GET, &secret_path(namespace, name), None).await?;
        match secret {
            Some(secret) if secret.metadata.name.as_deref() != Some(name) => {
                Err(self.unexpected(200))
            }
            secret => Ok(secret),
        }
    }

    /// A page of a collection, with only the metadata of each.
    pub(super) async fn names(&self, path: &str, labels: &str, position: &str) -> Result<Page> {
        let request = self.request(Method::GET, path).query(&[
            ("labelSelector", labels),
            ("continue", position),
            ("limit", "500"),
        ]);
        let request = request
            .header("accept", "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1");
        self.send(request, path).await?.ok_or_else(|| self.unexpected(404))
    }

    /// `None` if the server says that there is no such Secret.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<&Value>,
    ) -> Result<Option<T>> {
        let mut request = self.request(method.clone(), path);
        if method == Method::PATCH {
            request = request.header("content-type", "application/merge-patch+json");
        }
        self.send(body.into_iter().fold(request, RequestBuilder::json), path).await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, &format!("{}{path}", self.connection.url))
    }

    async fn send<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
        path: &str,
    ) -> Result<Option<T>> {
        let request = match &self.connection.credential {
            Credential::Token(token) => request.bearer_auth(token.expose()),
            Credential::Account { tokens, audiences } => {
                let ask = async {
                    Ok::<_, Halt>(Requested(
                        tokens.token(audiences).await?,
                        Expiry::after(Instant::now(), TOKEN_USE),
                    ))
                };
                request
                    .bearer_auth(self.requested.get(|token| token.0.clone(), ask).await?.expose())
            }
            Credential::Certificate { .. } => request,
        };
        let (remote, sent) =
            (&self.remote, self.http.send(request, &mut Allowance::bytes(MAX_REPLY_BYTES)).await);
        let reply = sent.map_err(|error| {
            let cause = error.explain(&REMEDIES, "check the store's server.url and the network");
            Halt::failed(reason::UNREACHABLE, format_args!("cannot reach {remote}: {cause}"))
        })?;
        // Its message may quote a value, so only its kind is used.
        let is_missing_secret = || {
            serde_json::from_slice::<Value>(&reply.body)
                .is_ok_and(|it| it["details"]["kind"] == "secrets")
        };
        Err(match reply.status {
            200..300 => {
                return serde_json::from_slice(&reply.body)
                    .map(Some)
                    .map_err(|_| self.unexpected(reply.status));
            }
            404 if is_missing_secret() => return Ok(None),
            404 => Halt::stalled(
                reason::SOURCE_MISSING,
                format_args!("{remote} has no {path}; create the namespace, or correct the store"),
            ),
            401 => Halt::stalled(
                reason::AUTH_FAILED,
                format_args!("{remote} refuses the store's credential; store a valid one"),
            ),
            403 => Halt::stalled(
                reason::DENIED,
                format_args!(
                    "{remote} denies the store's access to {path}; bind a Role with that right"
                ),
            ),
            409 => Halt::failed(
                reason::PROGRESSING,
                format_args!("{path} in {remote} has just changed"),
            ),
            400 | 413 | 422 => Halt::stalled(
                reason::REFUSED,
                format_args!(
                    "{remote} refuses the write to {path}; check the Secret's type, keys and labels, and whether it is immutable"
                ),
            ),
            429 => Halt::throttled(
                format_args!("{remote} limits the rate of requests; raise the refresh intervals"),
                reply
                    .retry_after
                    .unwrap_or_default()
                    .clamp(Duration::from_secs(1), Duration::from_mins(5)),
            ),
            status => self.unexpected(status),
        })
    }

    fn unexpected(&self, status: u16) -> Halt {
        let message = format!(
            "{} answered in an unknown way (HTTP {status}); check that it is an API server",
            self.remote
        );
        Halt::failed(reason::UNEXPECTED_REPLY, message)
    }
}
