//! A failed handshake in words. rustls' own hold the present time, which would rewrite a status at
//! every poll.

use std::{error::Error, fmt, io};

use rustls::{AlertDescription as Alert, CertificateError as Problem};

/// Why a handshake failed. [`explain`](Self::explain) adds the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TlsFailure {
    /// No trusted CA has signed the server's certificate.
    Untrusted {
        /// The place in the bundle of a certificate that could not be read, from 1.
        damaged: Option<usize>,
    },
    /// The certificate is for other hosts.
    WrongName,
    /// The certificate or an intermediate has expired.
    Expired,
    /// The certificate or an intermediate is from the future.
    NotYetValid,
    /// The certificate is not for servers.
    WrongPurpose,
    /// A key or a signature is of a type that is not understood.
    Algorithm,
    /// The chain breaks some other rule, which is named.
    Malformed(String),
    /// The server wants a client certificate, or another one.
    ClientRefused,
    /// The two sides share no version, cipher or type of key.
    NothingInCommon,
    /// What answered does not speak TLS.
    NotTls,
    /// Anything else, in rustls' words.
    Other(String),
}

/// What a module's users can do about a [`TlsFailure`], by the names of its fields.
pub struct Remedies {
    /// How to trust a CA.
    pub ca: &'static str,
    /// What to do if the certificate is for other hosts.
    pub name: &'static str,
    /// How to show a client certificate, or to do without.
    pub client: &'static str,
}

impl TlsFailure {
    /// The failure behind a driver's error, if it is one of TLS.
    pub fn of(error: &(dyn Error + 'static)) -> Option<Self> {
        Some(match causes(error).find_map(|cause| cause.downcast_ref())? {
            rustls::Error::InvalidCertificate(problem) => Self::of_certificate(problem),
            rustls::Error::AlertReceived(
                Alert::CertificateRequired
                | Alert::BadCertificate
                | Alert::UnknownCA
                | Alert::CertificateExpired
                | Alert::CertificateUnknown,
            ) => Self::ClientRefused,
            rustls::Error::AlertReceived(
                Alert::HandshakeFailure | Alert::ProtocolVersion | Alert::InsufficientSecurity,
            )
            | rustls::Error::PeerIncompatible(_) => Self::NothingInCommon,
            rustls::Error::InvalidMessage(_) => Self::NotTls,
            other => Self::Other(other.to_string()),
        })
    }

    fn of_certificate(problem: &Problem) -> Self {
        match problem {
            Problem::UnknownIssuer | Problem::BadSignature => Self::Untrusted { damaged: None },
            Problem::NotValidForName | Problem::NotValidForNameContext { .. } => Self::WrongName,
            Problem::Expired | Problem::ExpiredContext { .. } => Self::Expired,
            Problem::NotValidYet | Problem::NotValidYetContext { .. } => Self::NotYetValid,
            Problem::InvalidPurpose | Problem::InvalidPurposeContext { .. } => Self::WrongPurpose,
            Problem::UnsupportedSignatureAlgorithmContext { .. }
            | Problem::UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => Self::Algorithm,
            Problem::Other(other) => other
                .0
                .downcast_ref()
                .cloned()
                .unwrap_or_else(|| Self::Malformed(other.0.to_string())),
            other => Self::Malformed(other.to_string()),
        }
    }

    /// Whether it is about the server's certificate, so that trying again at once is of no use.
    pub fn is_lasting(&self) -> bool {
        !matches!(self, Self::ClientRefused | Self::NothingInCommon | Self::NotTls | Self::Other(_))
    }

    /// What is wrong, and what would mend it.
    pub fn explain(&self, remedies: &Remedies) -> String {
        let remedy = match self {
            Self::Untrusted { .. } => remedies.ca,
            Self::WrongName => remedies.name,
            Self::ClientRefused => remedies.client,
            Self::Expired => "renew it",
            Self::NotYetValid => "check the clocks",
            Self::WrongPurpose => "issue it with the extended key usage serverAuth",
            Self::Algorithm => {
                "issue it with RSA of 2048 bits or more, ECDSA or Ed25519, signed with SHA-256"
            }
            Self::Malformed(_) => "check it with `openssl verify -x509_strict`, and issue it again",
            Self::NothingInCommon => {
                "allow TLS 1.3 there, or TLS 1.2 with ECDHE, and check whether it wants a client certificate"
            }
            Self::NotTls => "check the port, and that TLS is switched on there",
            Self::Other(_) => "see the server's log",
        };
        format!("{self}; {remedy}")
    }
}

impl fmt::Display for TlsFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const IT: &str = "the server's certificate";
        match self {
            Self::Untrusted { damaged: None } => write!(f, "{IT} is not from a trusted CA"),
            Self::Untrusted { damaged: Some(place) } => write!(
                f,
                "{IT} is not from a trusted CA, and certificate {place} of the CA bundle cannot be read"
            ),
            Self::WrongName => write!(f, "{IT} does not name this host"),
            Self::Expired => write!(f, "{IT} has expired"),
            Self::NotYetValid => write!(f, "{IT} is not valid yet"),
            Self::WrongPurpose => write!(f, "{IT} is not meant for a server"),
            Self::Algorithm => {
                write!(f, "{IT} or its CA has a key or signature that is not supported")
            }
            Self::Malformed(rule) => write!(f, "{IT} or its chain breaks a rule of X.509 ({rule})"),
            Self::ClientRefused => {
                f.write_str("the server wants a client certificate that it trusts")
            }
            Self::NothingInCommon => f.write_str("the server refuses the TLS handshake"),
            Self::NotTls => f.write_str("the server does not answer in TLS"),
            Self::Other(words) => write!(f, "TLS failed ({words})"),
        }
    }
}

impl Error for TlsFailure {}

/// An error and its causes. `source` alone would skip the error within an `io::Error`.
pub(crate) fn causes<'a>(
    error: &'a (dyn Error + 'static),
) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}
