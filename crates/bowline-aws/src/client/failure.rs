//! AWS's errors, by their type. Most come as 400, so the status says little.

use std::{fmt::Display, time::Duration};

use bowline_connect::Reply;
use bowline_runtime::Halt;
use bowline_secrets::reason;
use serde::Deserialize;

use super::endpoints::Service;

const THROTTLING: [&str; 6] = [
    "ThrottlingException",
    "Throttling",
    "TooManyRequestsException",
    "RequestLimitExceeded",
    "ThrottledException",
    "TooManyUpdates",
];
const BAD_KEYS: [&str; 9] = [
    "UnrecognizedClientException",
    "InvalidClientTokenId",
    "InvalidSignatureException",
    "SignatureDoesNotMatch",
    "IncompleteSignature",
    "IncompleteSignatureException",
    "MissingAuthenticationToken",
    "ExpiredToken",
    "ExpiredTokenException",
];

#[derive(Clone)]
pub(crate) enum Failure {
    /// AWS refuses this request. Another might work.
    Refused { kind: String, message: String },
    /// Any request would fail.
    General(Halt),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::General(halt)
    }
}

/// An error in JSON, or the inside of one in XML.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Body {
    #[serde(alias = "__type", alias = "Code")]
    code: String,
    message: String,
    /// An error may have both spellings.
    #[serde(rename = "Message")]
    capital_message: String,
    #[serde(rename = "Error")]
    inner: Option<Box<Body>>,
}

impl Failure {
    pub(super) fn of(service: Service, reply: &Reply) -> Self {
        let body: Body = serde_json::from_slice(&reply.body)
            .or_else(|_| quick_xml::de::from_reader(&*reply.body))
            .unwrap_or_default();
        let Body { code, message, capital_message, .. } =
            body.inner.map_or_else(|| Body { inner: None, ..body }, |inner| *inner);
        let message = if message.is_empty() { capital_message } else { message };
        let header = reply.headers.get("x-amzn-errortype").and_then(|it| it.to_str().ok());
        let kind = Some(&*code).filter(|it| !it.is_empty()).or(header).unwrap_or_default();
        let kind = kind.split(':').next().and_then(|it| it.rsplit('#').next()).unwrap_or_default();
        let (name, kind) = (service.name, format!("{kind:.60}"));
        Self::General(match reply.status {
            status if status == 429 || THROTTLING.contains(&&*kind) => Halt::throttled(
                format_args!(
                    "{name} limits the rate of requests; raise its quota or the refresh intervals"
                ),
                reply
                    .retry_after
                    .unwrap_or_default()
                    .clamp(Duration::from_secs(1), Duration::from_mins(5)),
            ),
            // Their messages quote the signed request, with its token.
            _ if BAD_KEYS.contains(&&*kind) => Halt::stalled(
                reason::AUTH_FAILED,
                format_args!(
                    "{name} refuses the keys ({kind}); store valid ones, and check the region and this node's clock"
                ),
            ),
            500.. => Halt::failed(
                reason::UNREACHABLE,
                format_args!("{name} is not serving (HTTP {}); it is tried again", reply.status),
            ),
            400..500 if !kind.is_empty() => return Self::Refused { kind, message },
            _ => Self::unexpected(service),
        })
    }

    pub(crate) fn unexpected(service: Service) -> Halt {
        Halt::failed(
            reason::UNEXPECTED_REPLY,
            format_args!(
                "{} answered in an unknown way; check Bowline's endpoint variables and proxy",
                service.name
            ),
        )
    }

    pub(crate) fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Refused { kind, .. } if kind == wanted)
    }

    pub(crate) fn is_denial(&self) -> bool {
        self.is("AccessDeniedException") || self.is("AccessDenied")
    }

    /// `action` is as a policy names it. AWS's own message may quote a value, so it is never shown.
    pub(crate) fn about(self, action: &str, subject: impl Display) -> Halt {
        let is_denial = self.is_denial();
        let (kind, message) = match self {
            Self::General(halt) => return halt,
            Self::Refused { kind, message } => (kind, message.to_lowercase()),
        };
        let (reason, problem) = match &*kind {
            _ if kind.starts_with("Decryption") || kind.starts_with("Encryption") || kind == "InvalidKeyId" || message.contains("kms") => {
                (reason::DENIED, format!("its KMS key cannot be used ({kind}); enable the key, and allow kms:Decrypt on it, or kms:GenerateDataKey and kms:Encrypt for a push"))
            }
            _ if is_denial => (reason::DENIED, format!("AWS denies it; allow {action} there in the identity's policy")),
            "InvalidRequestException" if message.contains("delet") => {
                (reason::SOURCE_MISSING, "it is scheduled for deletion; restore it with `aws secretsmanager restore-secret`, or name another".to_owned())
            }
            "ParameterVersionNotFound" => (reason::SOURCE_MISSING, "it has no such version or label; correct the version".to_owned()),
            "ResourceExistsException" | "ParameterAlreadyExists" | "ResourceNotFoundException" => {
                return Halt::failed(reason::PROGRESSING, format_args!("{subject} has just changed"));
            }
            _ => (reason::INVALID_SPEC, format!("AWS refuses {action} ({kind}); check the name, the size of the value and the settings")),
        };
        Halt::stalled(reason, problem).context(subject)
    }
}
