//! Tells an HTTP endpoint of restarts, stalls and stopped changes, without ever making a run wait.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bowline_connect::{Allowance, Http, HttpError, HttpSettings, Method, Roots, Tls, Url};
use bowline_runtime::{OwnSecrets, text};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::{sync::mpsc, task::JoinSet};

/// More than the restarts of a large change. Past it, notices are dropped.
const QUEUE: usize = 1000;
const TIMEOUT: Duration = Duration::from_secs(10);
/// The waits before each further attempt.
const RETRIES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(5)];
const LONGEST_RETRY_AFTER: Duration = Duration::from_mins(1);
const MAX_REPLY_BYTES: usize = 64 << 10;

/// The form of a webhook's messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum WebhookFormat {
    /// An object with a field for each fact.
    #[default]
    Json,
    /// An object with the one field `text`, as Slack's incoming webhooks take it.
    Slack,
}

/// Something that happened to an object. It has names and messages, and never a value.
#[derive(Debug, Serialize)]
pub(crate) struct Notice {
    event: &'static str,
    time: String,
    namespace: String,
    kind: String,
    name: String,
    sources: Vec<String>,
    message: String,
}

impl Notice {
    pub(crate) const RESTARTED: &str = "Restarted";
    pub(crate) const STALLED: &str = "RolloutStalled";
    pub(crate) const STOPPED: &str = "ChangeStopped";

    pub(crate) fn new<'a>(
        event: &'static str,
        namespace: &str,
        kind: &str,
        name: &str,
        sources: impl IntoIterator<Item = &'a str>,
        message: &str,
    ) -> Self {
        let [namespace, kind, name, message] = [namespace, kind, name, message].map(str::to_owned);
        let sources = sources.into_iter().map(str::to_owned).collect();
        Self { event, time: text::now(), namespace, kind, name, sources, message }
    }

    fn body(&self, format: WebhookFormat) -> Value {
        let Self { event, namespace, kind, name, message, .. } = self;
        if format == WebhookFormat::Json {
            return json!(self);
        }
        // Slack reads `<…>` as a link or a mention, and a message can quote a user's text.
        let line = format!("{event}: {kind} {namespace}/{name}: {message}");
        json!({"text": line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")})
    }
}

/// The queue of notices. Its task starts with the first one, and ends with the last clone.
#[derive(Clone)]
pub(crate) struct Webhook(Arc<Shared>);

struct Shared {
    secret: String,
    format: WebhookFormat,
    running: OnceLock<(mpsc::Sender<Notice>, JoinSet<()>)>,
    is_overflowing: AtomicBool,
}

impl Webhook {
    pub(crate) fn new(secret: &str, format: WebhookFormat) -> Self {
        let (running, is_overflowing) = Default::default();
        Self(Arc::new(Shared { secret: secret.to_owned(), format, running, is_overflowing }))
    }

    pub(crate) fn send(&self, secrets: OwnSecrets, notice: Notice) {
        let Shared { secret, format, running, is_overflowing } = &*self.0;
        let (queue, _) = running.get_or_init(|| {
            let (queue, notices) = mpsc::channel(QUEUE);
            let courier =
                Courier { secrets, secret: secret.clone(), format: *format, client: None };
            let mut task = JoinSet::new();
            task.spawn(courier.run(notices));
            (queue, task)
        });
        let is_dropped = queue.try_send(notice).is_err();
        if !is_overflowing.swap(is_dropped, Ordering::Relaxed) && is_dropped {
            tracing::warn!("the webhook is {QUEUE} notices behind; further ones are dropped");
        }
    }
}

struct Courier {
    secrets: OwnSecrets,
    secret: String,
    format: WebhookFormat,
    /// The client, and the CA that it was made for.
    client: Option<(Option<Vec<u8>>, Http)>,
}

/// Why a notice did not arrive. It never holds any part of the URL, which is a credential.
struct Failure {
    cause: String,
    /// How long to wait at least, if another attempt can help.
    retry: Option<Duration>,
}

impl Failure {
    fn lasting(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), retry: None }
    }

    fn passing(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), retry: Some(Duration::ZERO) }
    }
}

impl Courier {
    async fn run(mut self, mut notices: mpsc::Receiver<Notice>) {
        while let Some(notice) = notices.recv().await {
            let mut waits = RETRIES.into_iter();
            while let Err(Failure { cause, retry }) = self.deliver(&notice).await {
                let Some((asked, wait)) = retry.zip(waits.next()) else {
                    let source = format!("Secret {}/{}", self.secrets.namespace(), self.secret);
                    tracing::warn!(
                        "the webhook of {source} was not told of {}: {cause}",
                        notice.event
                    );
                    break;
                };
                tokio::time::sleep(wait.max(asked.min(LONGEST_RETRY_AFTER))).await;
            }
        }
    }

    /// Reads the Secret each time, so that a new URL needs no restart.
    async fn deliver(&mut self, notice: &Notice) -> Result<(), Failure> {
        let data = self.secrets.get(&self.secret).await;
        let data = data.map_err(|halt| Failure::passing(halt.message()))?;
        let data =
            data.ok_or_else(|| Failure::lasting("it does not exist; create it with the key url"))?;
        let url = data.text("url").map(text::clean).filter(|url| {
            Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https"))
        });
        let url =
            url.ok_or_else(|| Failure::lasting("its key url must hold an http or https URL"))?;

        let http = self.client(data.get("ca.crt"))?;
        let request = http.request(Method::POST, url).json(&notice.body(self.format));
        match http.send(request, &mut Allowance::bytes(MAX_REPLY_BYTES)).await {
            Ok(reply) if (200..300).contains(&reply.status) => Ok(()),
            Ok(reply) => Err(Failure {
                cause: format!("it answered {}", reply.status),
                retry: matches!(reply.status, 408 | 429 | 500..)
                    .then(|| reply.retry_after.unwrap_or_default()),
            }),
            Err(HttpError::TooLarge(_)) => Err(Failure::lasting("its answer is too long")),
            Err(HttpError::Tls(_)) => Err(Failure::lasting(
                "the TLS handshake failed; if its CA is private, put that into the key ca.crt",
            )),
            Err(_) => Err(Failure::passing("it does not answer")),
        }
    }

    fn client(&mut self, ca: Option<&[u8]>) -> Result<Http, Failure> {
        if let Some((_, http)) = self.client.as_ref().filter(|(known, _)| known.as_deref() == ca) {
            return Ok(http.clone());
        }
        let roots = ca.map(Roots::from_pem).transpose();
        let roots = roots.map_err(|error| Failure::lasting(format!("its key ca.crt: {error}")))?;
        let tls = Tls { roots: roots.unwrap_or_default(), ..Tls::default() };
        let http =
            Http::new(HttpSettings { tls, timeout: Some(TIMEOUT), ..HttpSettings::default() });
        let http = http.map_err(|error| Failure::lasting(error.to_string()))?;
        Ok(self.client.insert((ca.map(<[u8]>::to_vec), http)).1.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_mentions_nobody_in_slack() {
        let notice =
            Notice::new(Notice::STALLED, "shop", "Deployment", "web", [], "<!channel> & co");
        let text = "RolloutStalled: Deployment shop/web: &lt;!channel&gt; &amp; co";
        assert_eq!(notice.body(WebhookFormat::Slack), json!({"text": text}));
    }
}
