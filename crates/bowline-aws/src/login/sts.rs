//! Assumes roles.

use bowline_runtime::{Halt, Password, Result};
use bowline_secrets::reason;
use jiff::Timestamp;
use serde::Deserialize;

use super::{Keys, identity::Hop};
use crate::client::{
    endpoints::{Region, Service},
    failure::Failure,
    transport::Transport,
};

/// Trust policies that were written for External Secrets may name it.
const SESSION_NAME: &str = "external-secrets-provider-aws";

/// Keys as STS and the credential endpoints give them.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Issued {
    access_key_id: String,
    secret_access_key: String,
    #[serde(alias = "Token")]
    session_token: Option<String>,
    expiration: Option<Timestamp>,
}

impl From<Issued> for Keys {
    fn from(it: Issued) -> Self {
        Self {
            id: it.access_key_id.into(),
            secret: it.secret_access_key.into(),
            token: it.session_token.map(Password::from),
            expires: it.expiration,
        }
    }
}

#[derive(Deserialize)]
struct Response {
    #[serde(rename = "AssumeRoleResult", alias = "AssumeRoleWithWebIdentityResult")]
    result: Assumed,
}

#[derive(Deserialize)]
struct Assumed {
    #[serde(rename = "Credentials")]
    keys: Issued,
}

type Form = Vec<(String, String)>;

fn form(pairs: &[(&str, &str)]) -> Form {
    pairs.iter().map(|(name, value)| ((*name).to_owned(), (*value).to_owned())).collect()
}

pub(super) async fn assume_with_token(
    transport: &Transport,
    region: &Region,
    role: &str,
    token: &Password,
) -> Result<Keys> {
    let form =
        form(&[("Action", "AssumeRoleWithWebIdentity"), ("WebIdentityToken", token.expose())]);
    send(transport, region, None, role, form, "the ServiceAccount's name and audience").await
}

pub(super) async fn assume(
    transport: &Transport,
    region: &Region,
    keys: &Keys,
    hop: &Hop,
) -> Result<Keys> {
    let mut form = form(&[("Action", "AssumeRole")]);
    form.extend(hop.external_id.clone().map(|id| ("ExternalId".to_owned(), id)));
    for (number, (key, value)) in (1..).zip(&hop.tags) {
        form.extend([
            (format!("Tags.member.{number}.Key"), key.clone()),
            (format!("Tags.member.{number}.Value"), value.clone()),
        ]);
    }
    form.extend(
        (1..)
            .zip(&hop.transitive)
            .map(|(number, key)| (format!("TransitiveTagKeys.member.{number}"), key.clone())),
    );
    send(
        transport,
        region,
        Some(keys),
        &hop.role,
        form,
        "the identity before it, the external ID and sts:TagSession",
    )
    .await
}

/// `check` says what of the role's trust policy may be at fault.
async fn send(
    transport: &Transport,
    region: &Region,
    keys: Option<&Keys>,
    role: &str,
    mut fields: Form,
    check: &str,
) -> Result<Keys> {
    fields.extend(form(&[
        ("Version", "2011-06-15"),
        ("RoleArn", role),
        ("RoleSessionName", SESSION_NAME),
    ]));
    let body = transport.post_form(Service::STS, region, keys, &fields).await.map_err(|failure| match failure {
        Failure::Refused { kind, .. } => {
            Halt::stalled(reason::AUTH_FAILED, format_args!("STS refuses the role {role} ({kind}); check that its trust policy allows {check}"))
        }
        Failure::General(halt) => halt,
    })?;
    let response: Response =
        quick_xml::de::from_reader(&*body).map_err(|_| Failure::unexpected(Service::STS))?;
    Ok(response.result.keys.into())
}
