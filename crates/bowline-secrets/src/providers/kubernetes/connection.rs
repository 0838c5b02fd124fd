//! The store's settings, and the server and credential that they name.

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_connect::base_url;
use bowline_runtime::{Password, Result, ServiceAccountTokens, text};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{CaProvider, References, SecretKey, ServiceAccountRef};

/// The Secrets of one namespace, in this or another cluster.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Settings {
    /// The API server.
    server: Option<Server>,
    /// How to log in there. Bowline never uses its own identity.
    auth: Option<Auth>,
    /// A kubeconfig, in place of server and auth. It may name no command, plugin, proxy or file.
    auth_ref: Option<SecretKey>,
    /// The namespace of the Secrets. Default: default.
    pub(super) remote_namespace: Option<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Server {
    /// Its URL. Default: kubernetes.default, which is this cluster.
    url: Option<String>,
    /// The CAs to trust in place of the system's, as PEM in base64.
    ca_bundle: Option<String>,
    /// A Secret or ConfigMap with those CAs, such as kube-root-ca.crt.
    ca_provider: Option<CaProvider>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("minProperties" = 1, "maxProperties" = 1))]
struct Auth {
    /// A token.
    token: Option<TokenAuth>,
    /// A ServiceAccount of this cluster.
    service_account: Option<ServiceAccountRef>,
    /// A client certificate.
    cert: Option<CertAuth>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct TokenAuth {
    /// The token. Default key: token.
    bearer_token: SecretKey,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct CertAuth {
    /// The certificate as PEM. Default key: tls.crt.
    client_cert: SecretKey,
    /// Its private key as PEM. Default key: tls.key.
    client_key: SecretKey,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Connection {
    pub(super) url: String,
    pub(super) ca: Option<Vec<u8>>,
    pub(super) verifies: bool,
    pub(super) credential: Credential,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Credential {
    Token(Password),
    Account { tokens: ServiceAccountTokens, audiences: Vec<String> },
    Certificate { chain: Password, key: Password },
}

impl Connection {
    pub(super) async fn read(settings: &Settings, refs: &References<'_>) -> Result<Self> {
        let credential = match (&settings.auth, &settings.auth_ref) {
            (None, Some(from)) => {
                let kubeconfig = refs.text("authRef", from, "config").await?;
                let connection = Self::of_kubeconfig(kubeconfig.expose())
                    .map_err(|problem| refs.invalid("authRef", problem))?;
                if let Credential::Token(token) = &connection.credential {
                    refs.refuse_own_token("authRef", token.expose()).await?;
                }
                return Ok(connection);
            }
            (Some(Auth { token: Some(auth), .. }), None) => Credential::Token(
                refs.text("auth.token.bearerToken", &auth.bearer_token, "token").await?,
            ),
            (Some(Auth { service_account: Some(account), .. }), None) => Credential::Account {
                tokens: refs.account("auth.serviceAccount", account).await?.0,
                audiences: account.audiences.clone().unwrap_or_default(),
            },
            (Some(Auth { cert: Some(auth), .. }), None) => Credential::Certificate {
                chain: refs.text("auth.cert.clientCert", &auth.client_cert, "tls.crt").await?,
                key: refs.text("auth.cert.clientKey", &auth.client_key, "tls.key").await?,
            },
            _ => {
                return Err(refs.invalid(
                    "auth",
                    "give one of token, serviceAccount and cert, or else authRef",
                ));
            }
        };
        let default = Server::default();
        let server = settings.server.as_ref().unwrap_or(&default);
        Ok(Self {
            url: url(text::given(&server.url).unwrap_or("kubernetes.default"))
                .map_err(|problem| refs.invalid("server.url", problem))?,
            ca: refs.ca("server.caProvider", &server.ca_bundle, &server.ca_provider).await?,
            verifies: true,
            credential,
        })
    }

    /// No error quotes the text.
    fn of_kubeconfig(text: &str) -> Result<Self, String> {
        const TAKEN: [&str; 8] = [
            "server",
            "certificate-authority-data",
            "insecure-skip-tls-verify",
            "disable-compression",
            "extensions",
            "token",
            "client-certificate-data",
            "client-key-data",
        ];
        const KNOWN: [&str; 10] = [
            "exec",
            "auth-provider",
            "tokenFile",
            "client-certificate",
            "client-key",
            "certificate-authority",
            "proxy-url",
            "tls-server-name",
            "as",
            "username",
        ];
        let config: Value =
            serde_saphyr::from_str(text).map_err(|_| "it is not a kubeconfig in YAML")?;
        let named = |list: &str, name: &Value| {
            let mut entries = config[format!("{list}s")].as_array().into_iter().flatten();
            let entry = entries.find(|entry| entry["name"] == *name).map(|entry| &entry[list]);
            entry.ok_or(format!("its current-context leads to no {list}"))
        };
        let context = named("context", &config["current-context"])?;
        let (cluster, user) =
            (named("cluster", &context["cluster"])?, named("user", &context["user"])?);
        let fields = [cluster, user].into_iter().filter_map(Value::as_object).flatten();
        if let Some((field, _)) = fields
            .into_iter()
            .find(|(field, value)| !value.is_null() && !TAKEN.contains(&field.as_str()))
        {
            let field = KNOWN.into_iter().find(|known| known == field).unwrap_or("a field");
            return Err(format!(
                "it has {field}, which Bowline refuses; give only a server, a CA, and a token or certificate, all inline"
            ));
        }
        let pem = |value: &Value| {
            let decoded = value.as_str().map(|text| {
                BASE64_STANDARD.decode(text.trim()).ok().and_then(|it| String::from_utf8(it).ok())
            });
            decoded
                .map(|pem| pem.ok_or("a certificate or key in it is not PEM in base64"))
                .transpose()
        };
        let credential = match (
            user["token"].as_str(),
            pem(&user["client-certificate-data"])?,
            pem(&user["client-key-data"])?,
        ) {
            (_, Some(chain), Some(key)) => {
                Credential::Certificate { chain: chain.into(), key: key.into() }
            }
            (Some(token), ..) => Credential::Token(text::clean(token).into()),
            _ => return Err("its user has no token, nor a certificate and key".to_owned()),
        };
        Ok(Self {
            url: url(cluster["server"].as_str().unwrap_or_default())?,
            ca: pem(&cluster["certificate-authority-data"])?.map(String::into_bytes),
            verifies: cluster["insecure-skip-tls-verify"] != true,
            credential,
        })
    }
}

fn url(text: &str) -> Result<String, &'static str> {
    let scheme = if text.contains("://") { "" } else { "https://" };
    base_url(&format!("{scheme}{}", text::clean(text)))
        .ok_or("write the server as a URL such as https://cluster.example.com:6443")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cluster: &str, user: &str) -> Result<Connection, String> {
        Connection::of_kubeconfig(&format!(
            "current-context: a\r\ncontexts: [{{name: a, context: {{cluster: b, user: c}}}}]\r\n\
             clusters: [{{name: b, cluster: {{server: 'api:6443', {cluster}}}}}]\r\n\
             users: [{{name: other, user: {{exec: {{}}}}}}, {{name: c, user: {{token: hunter2, {user}}}}}]"
        ))
    }

    #[test]
    fn a_kubeconfig_cannot_run_a_command_or_read_a_file() {
        assert_eq!(read("", "").ok().map(|it| it.url).as_deref(), Some("https://api:6443"));
        for (cluster, user, named) in [
            ("", "exec: {command: sh}", "exec"),
            ("", "auth-provider: {}", "auth-provider"),
            ("", "tokenFile: /token", "tokenFile"),
            ("", "client-key: /key", "client-key"),
            ("certificate-authority: /ca", "", "certificate-authority"),
            ("proxy-url: 'http://a'", "", "proxy-url"),
            ("", "hunter2: x", "a field"),
            ("", "[", "YAML"),
        ] {
            let problem = read(cluster, user).err().unwrap();
            assert!(problem.contains(named) && !problem.contains("hunter2"), "{problem}");
        }
    }
}
