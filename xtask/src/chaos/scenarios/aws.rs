//! ExternalSecrets that follow one value in Secrets Manager and one in Parameter Store.

use std::time::SystemTime;

use anyhow::{Context, ensure};
use aws_credential_types::Credentials;
use aws_sigv4::{
    http_request::{SignableBody, SignableRequest, SigningSettings, sign},
    sign::v4::SigningParams,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use bowline_testkit::Aws;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use super::vault::{EXTERNAL, STORE};
use crate::chaos::{
    api::{self, Api, SECRET},
    dice::Dice,
    site::Site,
};

const REGION: &str = "eu-west-1";
/// Each is the name of a store, of its ExternalSecret and of that one's Secret.
pub(super) const SECRETS: &str = "secrets-manager";
pub(super) const PARAMETERS: &str = "parameter-store";

/// Calls the emulator as root. A refusal is a reply with `__type`.
async fn call(site: &Site, service: &str, target: &str, body: Value) -> anyhow::Result<Value> {
    let (url, body) = (site.servers.aws.url(), body.to_string());
    let host = url.trim_start_matches("http://");
    let root = Credentials::new(Aws::ROOT_KEY, Aws::ROOT_KEY, None, None, "test").into();
    let params = SigningParams::builder().identity(&root).region(REGION).name(service);
    let params = params.time(SystemTime::now()).settings(SigningSettings::default()).build()?;
    let headers = [("content-type", "application/x-amz-json-1.1"), ("x-amz-target", target)];
    let request = SignableRequest::new(
        "POST",
        &url,
        headers.into_iter(),
        SignableBody::Bytes(body.as_bytes()),
    )?;
    let (signature, _) = sign(request, &params.into())?.into_parts();
    let headers = headers.into_iter().chain(signature.headers());
    let headers: String = headers.map(|(name, value)| format!("{name}: {value}\r\n")).collect();

    // An HTTP/1.0 reply is never chunked, and ends with the connection.
    let length = body.len();
    let request = format!(
        "POST / HTTP/1.0\r\nhost: {host}\r\ncontent-length: {length}\r\n{headers}\r\n{body}"
    );
    let (mut stream, mut reply) = (TcpStream::connect(host).await?, String::new());
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_string(&mut reply).await?;
    Ok(reply.split_once("\r\n\r\n").context("the emulator gave no HTTP reply")?.1.parse()?)
}

async fn secrets(site: &Site, action: &str, body: Value) -> anyhow::Result<Value> {
    call(site, "secretsmanager", &format!("secretsmanager.{action}"), body).await
}

pub(super) async fn read(site: &Site, store: &str, key: &str) -> anyhow::Result<Option<String>> {
    let value = if store == SECRETS {
        let mut reply = secrets(site, "GetSecretValue", json!({"SecretId": key})).await?;
        match reply["SecretBinary"].as_str() {
            Some(pushed) => String::from_utf8(STANDARD.decode(pushed)?)?.into(),
            None => reply["SecretString"].take(),
        }
    } else {
        let mut reply = call(site, "ssm", "AmazonSSM.GetParameter", json!({"Name": key})).await?;
        reply["Parameter"]["Value"].take()
    };
    Ok(value.as_str().map(str::to_owned))
}

async fn put_value(site: &Site, api: &Api, store: &str) -> anyhow::Result<()> {
    let (key, value) = (&api.namespace, site.values.private(&api.namespace));
    let reply = if store == PARAMETERS {
        let parameter = json!({"Name": key, "Value": value, "Type": "String", "Overwrite": true});
        call(site, "ssm", "AmazonSSM.PutParameter", parameter).await?
    } else if read(site, store, key).await?.is_some() {
        secrets(site, "PutSecretValue", json!({"SecretId": key, "SecretString": value})).await?
    } else {
        secrets(site, "CreateSecret", json!({"Name": key, "SecretString": value})).await?
    };
    ensure!(reply["__type"].is_null(), "the emulator refuses a value: {}", reply["__type"]);
    Ok(())
}

pub(super) async fn install(site: &Site, api: &Api) -> anyhow::Result<()> {
    site.put_secret(api, "aws-key", json!({"key": Aws::ROOT_KEY})).await?;
    let key = json!({"name": "aws-key", "key": "key"});
    let auth = json!({"secretRef": {"accessKeyIDSecretRef": key, "secretAccessKeySecretRef": key}});
    for (name, service) in [(SECRETS, "SecretsManager"), (PARAMETERS, "ParameterStore")] {
        put_value(site, api, name).await?;
        let aws = json!({"service": service, "region": REGION, "auth": auth});
        site.put(api, STORE, name, json!({"spec": {"provider": {"aws": aws}}})).await?;
        // With `Delete`, an outage that is taken for a deletion shows as a lost Secret.
        let external = json!({
            "secretStoreRef": {"name": name},
            "refreshInterval": "2s",
            "data": [{"secretKey": "value", "remoteRef": {"key": api.namespace}}],
            "target": {"deletionPolicy": "Delete"},
        });
        site.put(api, EXTERNAL, name, json!({"spec": external})).await?;
    }
    Ok(())
}

pub(super) async fn edit(site: &Site, api: &Api, dice: &mut Dice) -> anyhow::Result<()> {
    let name = dice.pick(&[SECRETS, PARAMETERS]);
    if dice.below(3) == 0 {
        site.journal.edit(&api.namespace, format_args!("delete the Secret {name}"));
        return site.remove(api, SECRET, name).await;
    }
    site.journal.edit(&api.namespace, format_args!("change the value in {name}"));
    put_value(site, api, name).await
}

pub(super) async fn verify(site: &Site, api: &Api) -> anyhow::Result<()> {
    for name in [SECRETS, PARAMETERS] {
        api.ready(STORE, name).await?;
        api.ready(EXTERNAL, name).await?;
        let secret = api.require(SECRET, name).await?;
        let is_current =
            read(site, name, &api.namespace).await? == Some(api::text(&secret, "value"));
        ensure!(is_current, "{} differs from AWS", api::describe(&secret));
    }
    Ok(())
}
