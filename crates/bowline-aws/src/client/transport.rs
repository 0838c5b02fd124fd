//! One signed request.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use aws_credential_types::Credentials;
use aws_sigv4::{
    http_request::{SignableBody, SignableRequest, SigningSettings, sign},
    sign::v4::SigningParams,
};
use bowline_connect::{Allowance, Http, HttpSettings, Method, Remedies};
use bowline_runtime::{Halt, Result};
use bowline_secrets::reason;
use serde_json::Value;
use tokio::sync::Semaphore;

use super::{
    endpoints::{Endpoints, Region, Service},
    failure::Failure,
};
use crate::login::Keys;

/// A batch has 20 secrets of 64 KiB, which JSON may escape.
const MAX_REPLY_BYTES: usize = 16 << 20;
const MAX_IN_FLIGHT: usize = 32;
const REMEDIES: Remedies = Remedies {
    ca: "add its CA to the file that Bowline's SSL_CERT_FILE names",
    name: "use a name that it has in Bowline's endpoint variable",
    client: "use an endpoint that demands none",
};

/// All identities share its connections.
#[derive(Clone)]
pub(crate) struct Transport {
    http: Http,
    endpoints: Arc<Endpoints>,
    places: Arc<Semaphore>,
}

impl Transport {
    pub(super) fn new(endpoints: Arc<Endpoints>) -> Result<Self> {
        let http = Http::new(HttpSettings {
            timeout: Some(Duration::from_secs(25)),
            ..HttpSettings::default()
        });
        let http = http.map_err(|error| Halt::failed(reason::INTERNAL_ERROR, error))?;
        Ok(Self { http, endpoints, places: Arc::new(Semaphore::new(MAX_IN_FLIGHT)) })
    }

    pub(super) async fn post_json(
        &self,
        service: Service,
        region: &Region,
        keys: &Keys,
        action: &str,
        body: &Value,
    ) -> Result<Vec<u8>, Failure> {
        let target = format!("{}.{action}", service.target);
        let headers = [("content-type", "application/x-amz-json-1.1"), ("x-amz-target", &*target)];
        self.post(service, region, Some(keys), &headers, body.to_string()).await
    }

    pub(crate) async fn post_form(
        &self,
        service: Service,
        region: &Region,
        keys: Option<&Keys>,
        fields: &[(String, String)],
    ) -> Result<Vec<u8>, Failure> {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.post(
            service,
            region,
            keys,
            &[("content-type", "application/x-www-form-urlencoded")],
            body,
        )
        .await
    }

    async fn post(
        &self,
        service: Service,
        region: &Region,
        keys: Option<&Keys>,
        headers: &[(&str, &str)],
        body: String,
    ) -> Result<Vec<u8>, Failure> {
        let (url, _place) = (self.endpoints.url(service, region)?, self.places.acquire().await);
        let signature =
            keys.map(|keys| signature(service, region, keys, &url, headers, &body)).transpose()?;
        let signature =
            signature.iter().flatten().map(|(name, value)| (name.as_str(), value.as_str()));
        let request = self.http.request(Method::POST, &url).body(body);
        let request = headers
            .iter()
            .copied()
            .chain(signature)
            .fold(request, |request, (name, value)| request.header(name, value));
        let reply = self.http.send(request, &mut Allowance::bytes(MAX_REPLY_BYTES)).await.map_err(
            |error| {
                let cause = error.explain(&REMEDIES, "check the region and the network");
                Halt::failed(
                    reason::UNREACHABLE,
                    format_args!("cannot reach {} at {url}: {cause}", service.name),
                )
            },
        )?;
        if reply.status == 200 { Ok(reply.body) } else { Err(Failure::of(service, &reply)) }
    }
}

/// The headers that sign a request.
fn signature(
    service: Service,
    region: &Region,
    keys: &Keys,
    url: &str,
    headers: &[(&str, &str)],
    body: &str,
) -> Result<Vec<(String, String)>> {
    let (region, token) =
        (region.to_string(), keys.token.as_ref().map(|token| token.expose().to_owned()));
    let is_one_line = [Some(keys.id.expose()), token.as_deref()]
        .into_iter()
        .flatten()
        .all(|it| it.bytes().all(|byte| byte.is_ascii_graphic()));
    let identity =
        Credentials::new(keys.id.expose(), keys.secret.expose(), token, None, "bowline").into();
    let signed = || {
        let params = SigningParams::builder()
            .identity(&identity)
            .region(&region)
            .name(service.id)
            .time(SystemTime::now());
        let params = params.settings(SigningSettings::default()).build().ok()?.into();
        let request = SignableRequest::new(
            "POST",
            url,
            headers.iter().copied(),
            SignableBody::Bytes(body.as_bytes()),
        )
        .ok()?;
        let (instructions, _) = sign(request, &params).ok()?.into_parts();
        Some(
            instructions
                .headers()
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
        )
    };
    is_one_line.then(signed).flatten().ok_or_else(|| {
        Halt::stalled(
            reason::AUTH_FAILED,
            "no request can be signed with these keys; store each alone, on one line",
        )
    })
}
