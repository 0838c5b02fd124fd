//! The generator `ECRAuthorizationToken`.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_runtime::{Halt, RemoteExt, Result, text::given};
use bowline_secrets::{
    Description, Generator, Made, Mode, Named, Request, Values, parse, reason, schema,
};
use futures::future::BoxFuture;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    client::{Installation, endpoints::Service, failure::Failure},
    login::identity::{self, Hop, Identity},
    spec::Auth,
};

pub(crate) struct Ecr(pub(crate) Arc<Installation>);

/// Gets a login for ECR, under the keys username, password, proxy_endpoint and expires_at. It is
/// replaced when half its life has passed.
#[derive(Deserialize, JsonSchema)]
struct Settings {
    /// Such as eu-west-1. Default: Bowline's AWS_REGION.
    region: Option<String>,
    /// How to log in. Default: as Bowline, which only a ClusterGenerator may, or a namespace that
    /// the installer has listed.
    auth: Option<Auth>,
    /// A role to assume after that.
    role: Option<String>,
    /// private (default) or public.
    scope: Option<String>,
}

impl Named for Ecr {
    const KIND: &str = "ECRAuthorizationToken";
    const PLURAL: &str = "ecrauthorizationtokens";
}

impl Generator for Ecr {
    fn describe(&self) -> Description {
        identity::description("ecrAuthorizationTokenSpec", schema::<Settings>)
    }

    fn mode(&self, settings: &Value, field: &str) -> Result<Mode> {
        parse::<Settings>(settings, field).map(|_| Mode::Expiring)
    }

    fn make<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Made>> {
        Box::pin(async {
            let (refs, cx) = (&request.refs, request.refs.cx());
            let Settings { region, mut auth, role, scope } = parse(request.settings, refs.field())?;
            // Unlike in a store, the keys win here.
            auth.iter_mut().for_each(|auth| _ = auth.jwt.take_if(|_| auth.secret_ref.is_some()));
            let identity = Identity::read(
                &self.0,
                refs,
                &region,
                auth.as_ref(),
                Vec::from_iter(given(&role).map(Hop::to)),
            )
            .await?;
            let (client, service) = (
                self.0.client(cx, &identity)?,
                if given(&scope) == Some("public") { Service::ECR_PUBLIC } else { Service::ECR },
            );
            let ask = async {
                let reply: Value = client
                    .call(service, "GetAuthorizationToken", &json!({}))
                    .await
                    .map_err(|failure| {
                        failure.about(&format!("{}:GetAuthorizationToken", service.id), "a token")
                    })?;
                let data = &reply["authorizationData"];
                let made = login(data.get(0).unwrap_or(data))
                    .ok_or_else(|| Failure::unexpected(service))?;
                if made.expires.is_some_and(|end| end <= Timestamp::now()) {
                    return Err(Halt::failed(
                        reason::UNEXPECTED_REPLY,
                        "the token has already expired; check this node's clock",
                    ));
                }
                Ok(made)
            };
            cx.act(&client.remote(service), "get a token", ask).await
        })
    }
}

fn login(data: &Value) -> Option<Made> {
    let token =
        String::from_utf8(BASE64_STANDARD.decode(data["authorizationToken"].as_str()?).ok()?)
            .ok()?;
    let ((user, password), expires) = (token.split_once(':')?, data["expiresAt"].as_f64()? as i64);
    let mut values = Values::from([
        ("username".into(), user.into()),
        ("password".into(), password.into()),
        ("expires_at".into(), expires.to_string().into()),
    ]);
    values.extend(
        data["proxyEndpoint"].as_str().map(|url| ("proxy_endpoint".to_owned(), url.into())),
    );
    Some(Made { values, expires: Some(Timestamp::from_second(expires).ok()?) })
}
