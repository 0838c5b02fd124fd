//! What Aiven's failures mean.

use std::time::Duration;

use bowline_connect::{HttpError, Remedies, redact};
use bowline_runtime::Halt;
use serde_json::Value;

use crate::reason;

/// The pause after a 429 that names none.
const DEFAULT_PAUSE: Duration = Duration::from_secs(5);
/// Shorter values match ordinary words, and would make a message unreadable.
const SHORTEST_SECRET: usize = 4;

/// A call that did not succeed. `?` turns it into the right [`Halt`].
#[derive(Debug)]
pub(crate) struct ApiError {
    /// `None` when no usable answer came.
    pub(crate) status: Option<u16>,
    /// Aiven's own words, without secret values.
    message: String,
    retry_after: Option<Duration>,
    is_write: bool,
    /// The request was at fault, and was not sent.
    is_unsendable: bool,
}

impl ApiError {
    pub(super) fn unanswered(message: String) -> Self {
        Self { status: None, message, retry_after: None, is_write: false, is_unsendable: false }
    }

    pub(super) fn unsendable(message: &str) -> Self {
        Self { is_unsendable: true, ..Self::unanswered(message.to_owned()) }
    }

    pub(super) fn answered(
        status: u16,
        body: &[u8],
        retry_after: Option<Duration>,
        is_write: bool,
        secrets: &[&str],
    ) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let said = body["message"].as_str().or(body["errors"][0]["message"].as_str());
        // A proxy's 404 page must not pass for a missing resource.
        if said.is_none() && status == 404 {
            return Self::unanswered("HTTP 404, not in Aiven's format".to_owned());
        }
        let message = scrub(said.unwrap_or("no details"), secrets);
        Self { status: Some(status), retry_after, is_write, ..Self::unanswered(message) }
    }

    pub(crate) fn is(&self, status: u16) -> bool {
        // This 404 is about a login of Aiven's own, not about the path, and it passes.
        self.status == Some(status)
            && !(status == 404 && self.says("with component main not found"))
    }

    /// Whether the message holds `words`, in any case.
    pub(crate) fn says(&self, words: &str) -> bool {
        self.message.to_lowercase().contains(&words.to_lowercase())
    }

    pub(crate) fn already_exists(&self) -> bool {
        self.is(409) && self.says("already exists")
    }

    pub(crate) fn is_bad_token(&self) -> bool {
        self.is(401) || (self.is(403) && (self.says("invalid token") || self.says("db token")))
    }

    /// The token is good, and lacks a right within the project.
    pub(crate) fn lacks_permission(&self) -> bool {
        self.is(403) && !self.is_bad_token() && !self.says("not a project member")
    }
}

impl From<HttpError> for ApiError {
    fn from(error: HttpError) -> Self {
        const REMEDIES: Remedies = Remedies {
            ca: "if a proxy inspects TLS, add its CA through SSL_CERT_DIR",
            name: "check AIVEN_WEB_URL and any proxy",
            client: "check AIVEN_WEB_URL and any proxy",
        };
        Self::unanswered(error.explain(&REMEDIES, "check the network and any proxy"))
    }
}

impl From<ApiError> for Halt {
    fn from(error: ApiError) -> Self {
        if error.is_unsendable {
            return Self::stalled(reason::INVALID_SPEC, error.message);
        }
        let Some(status) = error.status else {
            let message = format_args!("no usable answer from Aiven: {}", error.message);
            return Self::failed(reason::UNREACHABLE, message);
        };
        let said = format!("Aiven answered {status}: {}", error.message);
        match status {
            _ if error.is_bad_token() => Self::failed(reason::AUTH_FAILED, said).hint(
                "Put a valid token in the Secret of authSecretRef, or in DEFAULT_AIVEN_TOKEN",
            ),
            // A write is also forbidden for reasons other than rights, such as an open balance.
            403 if error.is_write => Self::stalled(reason::REJECTED, said),
            403 => Self::failed(reason::AUTH_FAILED, said)
                .hint("Check the project's name, and the token's rights in it"),
            429 => Self::throttled(said, error.retry_after.unwrap_or(DEFAULT_PAUSE)),
            404 | 409 | 417 => Self::failed(reason::REJECTED, said),
            400..500 if status != 408 => Self::stalled(reason::REJECTED, said),
            _ => Self::failed(reason::UNREACHABLE, said),
        }
    }
}

/// Aiven quotes the values that it refuses.
fn scrub(message: &str, secrets: &[&str]) -> String {
    redact(message, secrets.iter().copied().filter(|secret| secret.len() >= SHORTEST_SECRET))
}

/// The texts in a request body whose names suggest a secret.
pub(super) fn secrets_in<'a>(body: &'a Value, found: &mut Vec<&'a str>) {
    const HINTS: [&str; 6] = ["password", "secret", "key", "token", "credential", "jaas"];
    for item in body.as_array().into_iter().flatten() {
        secrets_in(item, found);
    }
    for (name, value) in body.as_object().into_iter().flatten() {
        match value.as_str() {
            Some(text) if HINTS.iter().any(|hint| name.contains(hint)) => found.push(text),
            _ => secrets_in(value, found),
        }
    }
}

#[cfg(test)]
mod tests {
    use bowline_runtime::HaltKind::{Failed, Stalled};
    use serde_json::json;

    use super::*;

    fn halt(status: u16, message: &str, is_write: bool, secrets: &[&str]) -> Halt {
        let body = json!({"message": message}).to_string();
        ApiError::answered(status, body.as_bytes(), None, is_write, secrets).into()
    }

    #[test]
    fn only_what_time_cannot_mend_stalls() {
        for (status, message, is_write, kind, reason) in [
            (400, "Invalid plan", true, Stalled, reason::REJECTED),
            (401, "Expired", false, Failed, reason::AUTH_FAILED),
            (403, "Invalid token", true, Failed, reason::AUTH_FAILED),
            (403, "Not a project member", false, Failed, reason::AUTH_FAILED),
            (403, "Open balance", true, Stalled, reason::REJECTED),
            (408, "Timeout", false, Failed, reason::UNREACHABLE),
            (409, "In use", true, Failed, reason::REJECTED),
            (429, "Slow down", false, Failed, reason::THROTTLED),
            (501, "Try later", true, Failed, reason::UNREACHABLE),
        ] {
            let halt = halt(status, message, is_write, &[]);
            assert_eq!((halt.kind(), halt.reason()), (kind, reason), "{status} {message}");
        }
    }

    #[test]
    fn a_proxys_404_page_does_not_mean_absent() {
        assert!(!ApiError::answered(404, b"<html>", None, false, &[]).is(404));
    }

    #[test]
    fn a_quoted_secret_is_cut_from_the_message() {
        let body =
            json!({"user_config": {"migration": {"host": "old.example", "password": "a\"bcd"}}});
        let mut secrets = Vec::new();
        secrets_in(&body, &mut secrets);

        let halt = halt(400, r#"'a"bcd' or "a\"bcd" fails at old.example"#, true, &secrets);
        assert_eq!(halt.message(), r#"Aiven answered 400: '…' or "…" fails at old.example"#);
    }
}
