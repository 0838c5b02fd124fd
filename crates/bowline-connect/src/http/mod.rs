//! HTTP calls that are bounded in time and size. Each is made once: retries are the runtime's.

mod allowance;

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822};
use reqwest::{
    Method, Proxy, RequestBuilder, StatusCode, Url,
    header::{HeaderMap, LOCATION, RETRY_AFTER},
    redirect::Policy,
};

pub use self::allowance::Allowance;
use crate::{Proxies, Remedies, Tls, TlsFailure, Verify, tls::causes};

/// Aiven and many load balancers close a connection that is idle for about a minute.
const IDLE_TIMEOUT: Duration = Duration::from_secs(45);
const MAX_REDIRECTS: usize = 3;

/// All that goes into an [`Http`].
#[derive(Default)]
pub struct HttpSettings {
    /// For `https` URLs.
    pub tls: Tls,
    /// For a whole call. Without one, the caller's deadline counts.
    pub timeout: Option<Duration>,
    /// Sent with each request.
    pub headers: HeaderMap,
    /// Follows a 307 or 308 that hands the same request to another node. The request's headers and
    /// body go along, so that node must have `https` and a certificate that `tls` fully verifies.
    pub follow_redirects: bool,
    /// A variable that may name a proxy for all requests of this client, whatever the usual ones say.
    pub proxy_variable: Option<&'static str>,
    /// Takes no proxy at all, for an address that means something only on this host.
    pub is_direct: bool,
}

/// A pool of connections, which its clones share. It takes the proxies of [`Proxies::from_env`].
#[derive(Clone)]
pub struct Http {
    client: reqwest::Client,
    timeout: Option<Duration>,
}

/// A whole answer, of any status.
#[non_exhaustive]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The body, within the call's [`Allowance`].
    pub body: Vec<u8>,
    /// The headers.
    pub headers: HeaderMap,
    /// The pause that `Retry-After` asks for.
    pub retry_after: Option<Duration>,
    /// The scheme, host and port of a `Location` that was not followed.
    pub location: Option<String>,
}

/// Why a call has no [`Reply`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HttpError {
    /// The handshake failed.
    #[error("{0}")]
    Tls(TlsFailure),
    /// The reply passed its [`Allowance`].
    #[error("{0}")]
    TooLarge(String),
    /// The server was not reached, hung up, or took too long.
    #[error("{0}")]
    Unanswered(String),
}

impl HttpError {
    /// The failure and what to do about it, where `check` says what to look at if no answer came.
    pub fn explain(&self, remedies: &Remedies, check: &str) -> String {
        match self {
            Self::Tls(failure) => failure.explain(remedies),
            Self::TooLarge(_) => self.to_string(),
            Self::Unanswered(_) => format!("{self}; {check}"),
        }
    }

    fn new(error: reqwest::Error, timeout: Option<Duration>) -> Self {
        if let Some(timeout) = timeout.filter(|_| error.is_timeout()) {
            return Self::Unanswered(format!("no answer within {timeout:?}"));
        }
        let error = error.without_url();
        // The innermost cause is the one that tells what to do.
        let innermost = || causes(&error).last().map(ToString::to_string).unwrap_or_default();
        TlsFailure::of(&error).map_or_else(|| Self::Unanswered(innermost()), Self::Tls)
    }
}

impl Http {
    /// Connects to nothing yet.
    pub fn new(settings: HttpSettings) -> Result<Self, HttpError> {
        let HttpSettings { tls, timeout, headers, follow_redirects, proxy_variable, is_direct } =
            settings;
        let own_proxy = proxy_variable.and_then(Proxies::named_by);
        let (proxies, follows) =
            (Proxies::from_env(), follow_redirects && tls.verify == Verify::Full);
        let redirects = Policy::custom(move |attempt| {
            let is_handover = attempt.previous().len() <= MAX_REDIRECTS
                && is_handover(attempt.status(), &attempt.previous()[0], attempt.url());
            if follows && is_handover { attempt.follow() } else { attempt.stop() }
        });
        let mut builder = reqwest::Client::builder()
            .tls_backend_preconfigured(tls.config())
            .proxy(Proxy::custom(move |url| {
                own_proxy.clone().or_else(|| proxies.for_url(url)).filter(|_| !is_direct)
            }))
            .redirect(redirects)
            .referer(false)
            .pool_idle_timeout(IDLE_TIMEOUT)
            .user_agent(concat!("bowline/", env!("CARGO_PKG_VERSION")))
            .default_headers(headers);
        if let Some(timeout) = timeout {
            builder = builder.timeout(timeout);
        }
        let client = builder.build().map_err(|error| HttpError::new(error, None))?;
        Ok(Self { client, timeout })
    }

    /// Begins a request for [`send`](Self::send).
    pub fn request(&self, method: Method, url: &str) -> RequestBuilder {
        self.client.request(method, url)
    }

    /// Sends a request, and reads the reply for as long as `allowance` lasts.
    pub async fn send(
        &self,
        request: RequestBuilder,
        allowance: &mut Allowance,
    ) -> Result<Reply, HttpError> {
        let failed = |error| HttpError::new(error, self.timeout);
        let mut response = request.send().await.map_err(failed)?;
        let header = |name| Some(response.headers().get(name)?.to_str().ok()?.trim());
        let location = header(LOCATION).and_then(|location| response.url().join(location).ok());
        let mut reply = Reply {
            status: response.status().as_u16(),
            body: Vec::new(),
            headers: response.headers().clone(),
            retry_after: header(RETRY_AFTER).and_then(|text| pause(text, Timestamp::now())),
            location: location.map(|url| url.origin().ascii_serialization()),
        };
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            allowance.spend(&chunk).map_err(HttpError::TooLarge)?;
            reply.body.extend_from_slice(&chunk);
        }
        Ok(reply)
    }
}

/// A gateway's login page has a good certificate too, but another path. The node itself may lack
/// the prefix under which a gateway shows it.
fn is_handover(status: StatusCode, first: &Url, next: &Url) -> bool {
    matches!(status.as_u16(), 307 | 308)
        && next.scheme() == "https"
        && next.path() != "/"
        && first.path().ends_with(next.path())
}

/// Reads `Retry-After`, which is a number of seconds or a date.
pub(crate) fn pause(text: &str, now: Timestamp) -> Option<Duration> {
    let until_date = || {
        let time = rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
        time.duration_since(now).try_into().ok()
    };
    text.parse().ok().map(Duration::from_secs).or_else(until_date)
}

/// An `http` or `https` URL to which paths can be appended, and which can be shown: it has no login,
/// query, fragment or final slash.
///
/// ```
/// use bowline_connect::base_url;
/// assert_eq!(base_url("https://Vault:8200/").as_deref(), Some("https://vault:8200"));
/// assert_eq!(base_url("https://user:password@vault"), None);
/// ```
pub fn base_url(text: &str) -> Option<String> {
    let url = Url::parse(text).ok()?;
    let is_plain = matches!(url.scheme(), "http" | "https")
        && url.username().is_empty()
        && url.password().or(url.query()).or(url.fragment()).is_none();
    is_plain.then(|| url.as_str().trim_end_matches('/').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_request_is_handed_over_and_only_with_tls() {
        let first = "https://gateway/vault/v1/kv/db".parse().unwrap();
        for (status, next, is_followed) in [
            (307, "https://active:8200/v1/kv/db", true),
            (308, "https://active/vault/v1/kv/db", true),
            (307, "http://active:8200/v1/kv/db", false),
            (302, "https://active:8200/v1/kv/db", false),
            (307, "https://sso.example.com/login", false),
            (307, "https://sso.example.com", false),
        ] {
            let status = StatusCode::from_u16(status).unwrap();
            assert_eq!(is_handover(status, &first, &next.parse().unwrap()), is_followed, "{next}");
        }
    }

    #[tokio::test]
    async fn a_server_that_never_answers_ends_the_call() {
        let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let timeout = Some(Duration::from_millis(1));
        let http = Http::new(HttpSettings { timeout, ..HttpSettings::default() }).unwrap();
        let request =
            http.request(Method::GET, &format!("http://{}", silent.local_addr().unwrap()));

        let error = http.send(request, &mut Allowance::bytes(1)).await.err().unwrap();

        assert_eq!(error.to_string(), "no answer within 1ms");
    }
}
