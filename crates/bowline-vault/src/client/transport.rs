//! One request to Vault, and the failures that any request can meet.

use std::{collections::BTreeMap, fmt, sync::Arc, time::Duration};

use bowline_connect::{
    Allowance, Http, HttpError, HttpSettings, Method, base_url,
    header::{HeaderMap, HeaderName, HeaderValue},
    redact,
};
use bowline_runtime::{Halt, Password, Result, text};
use bowline_secrets::Json;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::{path::ApiPath, tls};
use crate::reason;

/// Within the runtime's deadline for a poll, so that a silent server is named as the cause.
const TIMEOUT: Duration = Duration::from_secs(25);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
const MAX_REPLY_BYTES: usize = 4 << 20;
const TOKEN_HEADER: &str = "x-vault-token";
const INDEX_HEADER: &str = "x-vault-index";
const NAMESPACE_HEADER: &str = "x-vault-namespace";

/// A server, and all that goes into a connection to it. It is stored with each lease.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Endpoint {
    /// From [`server_url`].
    pub(crate) server: String,
    pub(crate) namespace: Option<String>,
    /// The namespace of logins, if it is another.
    pub(crate) auth_namespace: Option<String>,
    pub(crate) headers: BTreeMap<String, String>,
    pub(crate) ca_pem: Option<String>,
    /// A certificate and its key.
    pub(crate) client_pem: Option<(String, String)>,
    pub(crate) reads_own_writes: bool,
}

impl Endpoint {
    pub(crate) fn is_valid(&self) -> bool {
        server_url(&self.server).as_ref() == Ok(&self.server)
    }
}

/// The server's URL with no final slash. It is shown in statuses, and paths are appended to it.
pub(crate) fn server_url(server: &str) -> Result<String, &'static str> {
    base_url(text::clean(server)).ok_or(
        "write a URL such as https://vault.example.com:8200, with no user, query or fragment",
    )
}

#[derive(Clone)]
pub(crate) struct Transport {
    http: Http,
    server: String,
    auth_namespace: Option<HeaderValue>,
    /// Under `readYourWrites`, the state that the last write or login has left.
    index: Option<Arc<Mutex<Option<HeaderValue>>>>,
}

/// What Vault answered, unless that was a failure of the server as a whole.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Reply {
    #[serde(skip)]
    pub(crate) status: u16,
    #[serde(skip)]
    pub(crate) body: Vec<u8>,
    pub(crate) data: Option<Box<RawValue>>,
    pub(crate) auth: Option<Grant>,
    pub(crate) lease_id: String,
    /// In seconds.
    pub(crate) lease_duration: u32,
    pub(crate) renewable: bool,
    pub(crate) errors: Option<Vec<String>>,
    pub(crate) warnings: Option<Vec<String>>,
}

/// A token that a login or a renewal gave.
#[derive(Deserialize)]
pub(crate) struct Grant {
    pub(crate) client_token: String,
    /// In seconds; 0 means for ever.
    pub(crate) lease_duration: u32,
    pub(crate) renewable: bool,
    /// 0 means without limit.
    #[serde(default)]
    pub(crate) num_uses: u32,
}

impl Reply {
    /// A server may quote the credentials that it refuses, so `secrets` are taken out of its errors.
    pub(crate) fn read(status: u16, body: Vec<u8>, secrets: Vec<&str>) -> Self {
        let parsed = serde_json::from_slice(&body).unwrap_or_default();
        let mut reply = Self { status, body, ..parsed };
        for error in reply.errors.iter_mut().flatten() {
            *error = redact(error, secrets.iter().copied());
        }
        reply
    }

    pub(crate) fn says(&self, phrase: &str) -> bool {
        self.errors.iter().flatten().any(|error| error.contains(phrase))
    }

    /// Whether a 403 is about the token, and not its policies. OpenBao and Vault before 1.17 say so
    /// only by not numbering their errors.
    pub(crate) fn refuses_token(&self) -> bool {
        self.status == 403
            && (self.says("invalid token")
                || self.errors.as_deref().is_some_and(|all| all == ["permission denied"]))
    }

    pub(crate) fn knows_no_lease(&self) -> bool {
        self.says("invalid lease") || self.says("lease not found")
    }
}

/// Prints the status and Vault's errors on one line.
impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A server may say anything, so its words are cut at 200 characters.
        let words = self.errors.iter().flatten().flat_map(|error| error.split_whitespace());
        let said = words.collect::<Vec<_>>().join(" ");
        write!(f, "{}", format!("HTTP {} {said:.200}", self.status).trim_end())
    }
}

impl Transport {
    pub(crate) fn new(endpoint: &Endpoint) -> Result<Self> {
        let mut headers = HeaderMap::new();
        // A Vault Proxy can be set to demand it.
        headers.insert("x-vault-request", HeaderValue::from_static("true"));
        for (name, value) in &endpoint.headers {
            let field = format!("headers[{name:?}]");
            let name = HeaderName::try_from(name).ok().filter(|name| name != TOKEN_HEADER);
            headers.insert(name.ok_or_else(|| bad_header(&field))?, header(&field, value)?);
        }
        if let Some(namespace) = &endpoint.namespace {
            headers.insert(NAMESPACE_HEADER, header("namespace", namespace)?);
        }
        let (tls, timeout) = (tls::settings(endpoint)?, Some(TIMEOUT));
        // A standby that does not forward requests redirects them to the active node.
        let http = Http::new(HttpSettings {
            tls,
            timeout,
            headers,
            follow_redirects: true,
            proxy_variable: Some("VAULT_PROXY_ADDR"),
            is_direct: false,
        })
        .map_err(|error| Halt::invalid("server", error))?;
        let auth_namespace = endpoint.auth_namespace.as_ref();
        let auth_namespace =
            auth_namespace.map(|name| header("auth.namespace", name)).transpose()?;
        let index = endpoint.reads_own_writes.then(Arc::default);
        Ok(Self { http, server: endpoint.server.clone(), auth_namespace, index })
    }

    /// `query` is empty or follows the path as it is.
    pub(crate) async fn send(
        &self,
        method: Method,
        path: &ApiPath,
        query: &str,
        token: &Password,
        body: Option<&Json>,
    ) -> Result<Reply> {
        self.call(method, &format!("{}{query}", path.encoded()), Some(token), body).await
    }

    /// Calls an endpoint of a token about itself, such as `renew-self`.
    pub(crate) async fn token(
        &self,
        method: Method,
        verb: &str,
        token: &Password,
        body: Option<&Json>,
    ) -> Result<Reply> {
        self.call(method, &format!("auth/token/{verb}"), Some(token), body).await
    }

    /// Calls an endpoint about a lease, such as `renew`.
    pub(crate) async fn lease(&self, verb: &str, token: &Password, body: &Value) -> Result<Reply> {
        self.call(Method::PUT, &format!("sys/leases/{verb}"), Some(token), Some(&Json::of(body)))
            .await
    }

    /// `user` ends the path of the methods that have one.
    pub(crate) async fn login(
        &self,
        mount: &ApiPath,
        user: Option<&ApiPath>,
        body: &Value,
    ) -> Result<Reply> {
        let user = user.map(|user| format!("/{}", user.encoded())).unwrap_or_default();
        self.call(
            Method::POST,
            &format!("auth/{}/login{user}", mount.encoded()),
            None,
            Some(&Json::of(body)),
        )
        .await
    }

    async fn call(
        &self,
        method: Method,
        target: &str,
        token: Option<&Password>,
        body: Option<&Json>,
    ) -> Result<Reply> {
        let mut request = self.http.request(method, &format!("{}/v1/{target}", self.server));
        if let Some(token) = token {
            request = request.header(TOKEN_HEADER, header("auth", token.expose())?);
        }
        if let Some(namespace) =
            self.auth_namespace.as_ref().filter(|_| target.starts_with("auth/"))
        {
            request = request.header(NAMESPACE_HEADER, namespace);
        }
        if let Some(index) = self.index.as_ref().and_then(|index| index.lock().clone()) {
            request = request.header(INDEX_HEADER, index);
        }
        if let Some(body) = body {
            request = request.json(body);
        }
        let response = self.http.send(request, &mut Allowance::bytes(MAX_REPLY_BYTES)).await;
        let response = response.map_err(|error| self.unanswered(&error))?;
        self.check_turned_away(&response)?;

        let status = response.status;
        if let Some((index, state)) = self.index.as_ref().zip(response.headers.get(INDEX_HEADER)) {
            *index.lock() = Some(state.clone());
        }
        let in_body = ["role_id", "secret_id", "jwt", "password"]
            .map(|field| Some(body?.member(field)?.text()));
        let secrets = in_body
            .iter()
            .flatten()
            .map(String::as_str)
            .chain(token.map(Password::expose))
            .collect();
        let reply = Reply::read(status, response.body, secrets);
        match status {
            503 if reply.says("sealed") => {
                Err(Halt::failed(reason::SEALED, format_args!("{self} is sealed; unseal it")))
            }
            412 | 502..=504 => Err(Halt::failed(
                reason::UNREACHABLE,
                format_args!("{self} is not serving ({reply}); check it and what stands before it"),
            )),
            _ => Ok(reply),
        }
    }

    fn check_turned_away(&self, response: &bowline_connect::Reply) -> Result<()> {
        match response.status {
            429 => Err(Halt::throttled(
                format_args!(
                    "{self} limits the rate of requests; raise its quota or the refresh intervals"
                ),
                pause(response.retry_after),
            )),
            300..400 => Err(Halt::failed(
                reason::UNEXPECTED_REPLY,
                format_args!(
                    "{self} redirects to {}, and Bowline follows only a standby's redirect to an https address; set the store's server to the active node",
                    response.location.as_deref().unwrap_or("another address")
                ),
            )),
            _ => Ok(()),
        }
    }

    fn unanswered(&self, error: &HttpError) -> Halt {
        if let HttpError::TooLarge(_) = error {
            let limit = MAX_REPLY_BYTES >> 20;
            return Halt::stalled(
                reason::TOO_LARGE,
                format_args!("{self} sent more than {limit} MiB at once; split the secret"),
            );
        }
        let cause = error.explain(&tls::REMEDIES, "check the store's server and the network");
        Halt::failed(reason::UNREACHABLE, format_args!("cannot reach {self}: {cause}"))
    }

    /// For a reply that is none of those that Vault is known to give.
    pub(crate) fn unexpected(&self, to: impl fmt::Display, reply: &Reply) -> Halt {
        Halt::failed(
            reason::UNEXPECTED_REPLY,
            format_args!(
                "{self} answered {to} in an unknown way ({reply}); check that the store's server is Vault, and its log"
            ),
        )
    }
}

impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Vault at {}", self.server)
    }
}

fn pause(asked: Option<Duration>) -> Duration {
    asked.unwrap_or_default().clamp(Duration::from_secs(1), LONGEST_PAUSE)
}

fn header(field: &str, value: &str) -> Result<HeaderValue> {
    let mut value = HeaderValue::from_str(value).map_err(|_| bad_header(field))?;
    value.set_sensitive(true);
    Ok(value)
}

fn bad_header(field: &str) -> Halt {
    Halt::invalid(
        field,
        "this cannot be sent as a header; use one line of text, and give a token only under auth",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_a_plain_url() {
        assert_eq!(server_url(" https://Vault:8200/\n").unwrap(), "https://vault:8200");
        assert_eq!(server_url("http://gateway/vault/").unwrap(), "http://gateway/vault");
        for bad in
            ["vault:8200", "ftp://vault", "http://u:hunter2@vault", "http://v/x?", "http://v#"]
        {
            assert!(!server_url(bad).unwrap_err().contains("hunter2"), "{bad}");
        }
    }

    #[test]
    fn an_error_is_shown_on_one_line_without_the_credential() {
        let body = serde_json::json!({"errors": ["1 error:\n\t* invalid secret_id \"hunter2\"\n"]});
        let reply = Reply::read(400, body.to_string().into(), vec!["hunter2"]);
        assert_eq!(reply.to_string(), "HTTP 400 1 error: * invalid secret_id \"…\"");
    }

    #[test]
    fn a_secret_id_is_hidden_if_it_holds_the_role_id_or_a_quote() {
        for secret_id in ["app-hunter2", "hunter\"2"] {
            let body = serde_json::json!({"errors": [format!("invalid {secret_id:?}")]});
            let reply = Reply::read(500, body.to_string().into(), vec!["app", secret_id]);
            assert_eq!(reply.to_string(), "HTTP 500 invalid \"…\"");
        }
    }

    #[test]
    fn a_long_error_is_cut() {
        let reply = Reply { status: 400, errors: Some(vec!["é".repeat(201)]), ..Reply::default() };
        assert_eq!(reply.to_string(), format!("HTTP 400 {}", "é".repeat(200)));
    }

    #[test]
    fn a_pause_lasts_from_a_second_to_five_minutes() {
        let asked = [None, Some(0), Some(20), Some(301)];
        assert_eq!(
            asked.map(|seconds| pause(seconds.map(Duration::from_secs)).as_secs()),
            [1, 1, 20, 300]
        );
    }
}
