//! How Bowline's modules reach remote systems: whom they trust, which proxy they take, how much
//! they read, and when they log in again.
//!
//! ```no_run
//! use bowline_connect::{Allowance, Http, HttpSettings, Method, Roots, Tls};
//!
//! # async fn call(ca: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
//! let tls = Tls { roots: Roots::from_pem(ca)?, ..Tls::default() };
//! let http = Http::new(HttpSettings { tls, ..HttpSettings::default() })?;
//! let request = http.request(Method::GET, "https://vault.example.com/v1/sys/health");
//! let reply = http.send(request, &mut Allowance::bytes(1 << 20)).await?;
//! println!("{}", reply.status);
//! # Ok(())
//! # }
//! ```
//!
//! No error holds a secret or the present time, so each can go into a status as it is.

#[cfg(test)]
mod fuzz;
mod http;
mod proxy;
mod redact;
mod tls;
mod tokens;

pub use reqwest::{Method, RequestBuilder, Url, header};

pub use self::{
    http::{Allowance, Http, HttpError, HttpSettings, Reply, base_url},
    proxy::Proxies,
    redact::redact,
    tls::{
        ClientCertificate, PemError, Remedies, Roots, Tls, TlsFailure, Verify, install_tls_defaults,
    },
    tokens::{Expiry, Token, TokenCache},
};
