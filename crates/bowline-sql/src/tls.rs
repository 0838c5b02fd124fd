//! A server's TLS settings, and what their failures mean.

use std::error::Error;

use bowline_connect::{Remedies, Roots, Tls, TlsFailure, Verify};
use bowline_runtime::{Halt, Result};

use crate::{TlsMode, reason};

const REMEDIES: Remedies = Remedies {
    ca: "name its CA in tls.caSecretRef",
    name: "use a name that it has, or tls.mode VerifyCA",
    client: "let the admin and the claims' logins in without one",
};

/// `None` if TLS is off. Without `ca` the system's CAs count.
pub(crate) fn settings(mode: TlsMode, ca: Option<&str>) -> Result<Option<Tls>> {
    const FIELD: &str = "spec.tls.caSecretRef";
    // The text is handed to every claim, in every mode.
    if ca.is_some_and(|pem| pem.contains("PRIVATE KEY")) {
        return Err(Halt::invalid(
            FIELD,
            "it holds a private key; name a key with certificates alone",
        ));
    }
    let verify = match mode {
        TlsMode::VerifyFull => Verify::Full,
        TlsMode::VerifyCa => Verify::Ca,
        TlsMode::Require => Verify::Nothing,
        TlsMode::Disable => return Ok(None),
    };
    let roots = match ca.filter(|_| verify != Verify::Nothing) {
        Some(pem) => {
            Roots::from_pem(pem.as_bytes()).map_err(|error| Halt::invalid(FIELD, error))?
        }
        None => Roots::default(),
    };
    Ok(Some(Tls { verify, roots, client: None }))
}

/// The halt for a handshake that failed, if that is what `error` comes from.
pub(crate) fn explain(error: &(dyn Error + 'static)) -> Option<Halt> {
    let failure = TlsFailure::of(error)?;
    let message = failure.explain(&REMEDIES);
    Some(match failure.is_lasting() {
        true => Halt::stalled(reason::TLS_FAILED, message),
        false => Halt::failed(reason::TLS_FAILED, message),
    })
}

pub(crate) fn not_offered() -> Halt {
    Halt::stalled(
        reason::TLS_FAILED,
        "the server does not offer TLS; switch it on there, or set tls.mode to Disable",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_key_is_never_taken_for_a_ca() {
        for mode in [TlsMode::VerifyFull, TlsMode::VerifyCa, TlsMode::Require, TlsMode::Disable] {
            let halt = settings(mode, Some("-----BEGIN EC PRIVATE KEY-----")).err().unwrap();
            assert!(halt.message().contains("holds a private key"), "{halt}");
        }
    }
}
