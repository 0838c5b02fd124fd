//! The operator's own identity, found as AWS's SDKs find it: keys in the environment, a web identity
//! file (IRSA), the container's endpoint (EKS Pod Identity), or else the node's role.

use std::time::Duration;

use bowline_connect::{Allowance, Http, HttpSettings, Method, Url};
use bowline_runtime::{Halt, Password, Result, text};
use bowline_secrets::reason;

use super::{
    Keys,
    sts::{self, Issued},
};
use crate::client::{
    endpoints::{Region, variable},
    transport::Transport,
};

/// The agents of ECS and EKS, which alone get a token without TLS, beside this host.
const AGENTS: [&str; 3] = ["169.254.170.2", "169.254.170.23", "[fd00:ec2::23]"];
const NODE: &str = "http://169.254.169.254";

pub(super) async fn keys(transport: &Transport, region: &Region) -> Result<Keys> {
    if let Some((id, secret)) = variable("AWS_ACCESS_KEY_ID").zip(variable("AWS_SECRET_ACCESS_KEY"))
    {
        return Ok(Keys {
            id: id.into(),
            secret: secret.into(),
            token: variable("AWS_SESSION_TOKEN").map(Password::from),
            expires: None,
        });
    }
    if let Some(role) = variable("AWS_ROLE_ARN")
        && let Some(token) = file("AWS_WEB_IDENTITY_TOKEN_FILE").await?
    {
        return sts::assume_with_token(transport, region, &role, &token).await;
    }
    let relative = variable("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI")
        .map(|path| format!("http://{}{path}", AGENTS[0]));
    if let Some(url) = relative.or_else(|| variable("AWS_CONTAINER_CREDENTIALS_FULL_URI")) {
        return of_container(&url).await;
    }
    if variable("AWS_EC2_METADATA_DISABLED").is_some_and(|it| text::switch(&it) == Ok(true)) {
        return Err(none("no variable names one"));
    }
    of_node().await.map_err(|halt| none(halt.message()))
}

fn none(why: &str) -> Halt {
    Halt::failed(
        reason::AUTH_FAILED,
        format_args!(
            "Bowline has no AWS identity of its own ({why}); give its ServiceAccount a role by IRSA or EKS Pod Identity, or give this an auth"
        ),
    )
}

/// It is read at each login, for the kubelet replaces it.
async fn file(name: &str) -> Result<Option<Password>> {
    let Some(path) = variable(name) else { return Ok(None) };
    let text = tokio::fs::read_to_string(path).await;
    let text = text.map_err(|error| {
        Halt::failed(
            reason::AUTH_FAILED,
            format_args!("cannot read the file that {name} names: {error}"),
        )
    })?;
    Ok(Some(text::clean(&text).into()))
}

async fn of_container(url: &str) -> Result<Keys> {
    let is_near = |host: &str| {
        AGENTS.contains(&host)
            || host == "localhost"
            || host
                .trim_matches(['[', ']'])
                .parse()
                .is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    };
    if !Url::parse(url)
        .is_ok_and(|url| url.scheme() == "https" || url.host_str().is_some_and(is_near))
    {
        let message = "AWS_CONTAINER_CREDENTIALS_FULL_URI must have https, or name this host or the agent of ECS or EKS";
        return Err(Halt::stalled(reason::AUTH_FAILED, message));
    }
    let token = file("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE")
        .await?
        .or(variable("AWS_CONTAINER_AUTHORIZATION_TOKEN").map(Password::from));
    let agent = Local::new("the container's credential endpoint")?;
    agent.keys(
        agent
            .ask(Method::GET, url, token.as_ref().map(|token| ("authorization", token.expose())))
            .await?,
    )
}

async fn of_node() -> Result<Keys> {
    let (node, base) =
        (Local::new("the node's metadata service")?, variable("AWS_EC2_METADATA_SERVICE_ENDPOINT"));
    let base = base.as_deref().unwrap_or(NODE).trim_end_matches('/');
    let token = node
        .ask(
            Method::PUT,
            &format!("{base}/latest/api/token"),
            Some(("x-aws-ec2-metadata-token-ttl-seconds", "60")),
        )
        .await?;
    let (header, roles) = (
        Some(("x-aws-ec2-metadata-token", token.trim())),
        format!("{base}/latest/meta-data/iam/security-credentials/"),
    );
    let role = node.ask(Method::GET, &roles, header).await?;
    node.keys(
        node.ask(
            Method::GET,
            &format!("{roles}{}", role.lines().next().unwrap_or_default()),
            header,
        )
        .await?,
    )
}

/// An endpoint on this node, which no proxy could reach.
struct Local {
    name: &'static str,
    http: Http,
}

impl Local {
    fn new(name: &'static str) -> Result<Self> {
        let http = Http::new(HttpSettings {
            timeout: Some(Duration::from_secs(5)),
            is_direct: true,
            ..HttpSettings::default()
        });
        Ok(Self { name, http: http.map_err(|error| Halt::failed(reason::INTERNAL_ERROR, error))? })
    }

    fn failed(&self, how: impl std::fmt::Display) -> Halt {
        Halt::failed(reason::AUTH_FAILED, format_args!("{} gives no keys: {how}", self.name))
    }

    async fn ask(&self, method: Method, url: &str, header: Option<(&str, &str)>) -> Result<String> {
        let request =
            header.into_iter().fold(self.http.request(method, url), |request, (name, value)| {
                request.header(name, value)
            });
        let reply = self
            .http
            .send(request, &mut Allowance::bytes(1 << 16))
            .await
            .map_err(|error| self.failed(error))?;
        match reply.status {
            200 => Ok(String::from_utf8_lossy(&reply.body).into_owned()),
            status => Err(self.failed(format_args!("HTTP {status}"))),
        }
    }

    fn keys(&self, text: String) -> Result<Keys> {
        serde_json::from_str::<Issued>(&text)
            .map(Keys::from)
            .map_err(|_| self.failed("its reply is not understood"))
    }
}
