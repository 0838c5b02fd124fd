//! Whom a connection trusts, and the certificate that it shows.

use bowline_connect::{ClientCertificate, Remedies, Roots, Tls};
use bowline_runtime::{Halt, Result};

use super::transport::Endpoint;

pub(super) const REMEDIES: Remedies = Remedies {
    ca: "name its CA in the store's caBundle or caProvider",
    name: "use a name that it has in the store's server",
    client: "name one in the store's tls",
};

pub(super) fn settings(endpoint: &Endpoint) -> Result<Tls> {
    let roots = endpoint.ca_pem.as_ref().map(|pem| Roots::from_pem(pem.as_bytes())).transpose();
    let roots = roots.map_err(|error| Halt::invalid("caBundle or caProvider", error))?;
    let client = endpoint.client_pem.as_ref();
    let client =
        client.map(|(chain, key)| ClientCertificate::from_pem(chain.as_bytes(), key.as_bytes()));
    let client =
        client.transpose().map_err(|error| Halt::invalid("its client certificate", error))?;
    Ok(Tls { roots: roots.unwrap_or_default(), client, ..Tls::default() })
}
