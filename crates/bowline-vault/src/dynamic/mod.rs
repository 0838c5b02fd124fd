//! The generator `VaultDynamicSecret`: leases, certificates and static roles.

mod handle;
mod revoke;
mod static_role;
mod upkeep;

use std::{collections::BTreeMap, sync::Arc};

use bowline_connect::Method;
use bowline_runtime::{Cx, Halt, RemoteExt, Result, text::given};
use bowline_secrets::{
    Description, Generator, Granted, Health, Json, Leases, Made, Mode, Named, Request,
    RetrySettings, Values, parse, schema,
};
use futures::future::BoxFuture;
use jiff::Timestamp;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use self::handle::{Handle, Token};
use crate::{
    client::{
        login::{Credential, Logins},
        path::ApiPath,
        session::{Identity, Session},
        transport::{Reply, Transport},
    },
    reason,
    spec::Vault,
    store::{identity, refusal},
};

const TOKEN_SHARED: &str = "The lease has no token of its own, so one whose reply is lost would work until it \
    expires; give the token of tokenSecretRef a policy with \"update\" on auth/token/create";

pub(crate) struct DynamicSecret {
    pub(crate) logins: Arc<Logins>,
}

/// Gets a credential from an engine of Vault or OpenBao: a lease, a certificate, or the password of
/// a static role.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Settings {
    /// The class. Bowline serves the ExternalSecrets that name this generator if it is "bowline".
    #[serde(rename = "controller")]
    _class: Option<String>,
    /// The server, and how to log in.
    provider: Vault,
    /// The path to call, such as database/creds/shop or pki/issue/web.
    path: String,
    /// GET (default), LIST or DELETE. Any other is sent as POST.
    method: Option<String>,
    /// The body of a POST.
    #[schemars(schema_with = "any_value")]
    #[serde(default, skip_serializing_if = "Value::is_null")]
    parameters: Value,
    /// The query of a GET.
    get_parameters: Option<BTreeMap<String, Vec<String>>>,
    /// The part of the reply whose members become keys. Default: Data.
    result_type: Option<ResultType>,
    /// An empty reply gives no keys, and is no error.
    allow_empty_response: Option<bool>,
    /// It has no effect: Bowline retries by itself.
    #[serde(rename = "retrySettings")]
    _retry_settings: Option<RetrySettings>,
}

fn any_value(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
enum ResultType {
    #[default]
    Data,
    Auth,
    Raw,
}

/// The request that the settings describe.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Call {
    method: Method,
    path: ApiPath,
    query: String,
    body: Option<String>,
}

impl Settings {
    fn call(&self, field: &str) -> Result<Call> {
        let path = ApiPath::parse(&self.path)
            .map_err(|problem| Halt::invalid(format_args!("{field}.path"), problem))?;
        let (method, query, body) = match &*given(&self.method).unwrap_or("GET").to_uppercase() {
            "GET" => {
                let escaped = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
                let pairs = self
                    .get_parameters
                    .iter()
                    .flatten()
                    .flat_map(|(name, values)| values.iter().map(move |it| (name, it)));
                let pairs = Vec::from_iter(
                    pairs.map(|(name, value)| format!("{}={}", escaped(name), escaped(value))),
                );
                (
                    Method::GET,
                    if pairs.is_empty() { String::new() } else { format!("?{}", pairs.join("&")) },
                    None,
                )
            }
            "LIST" => (Method::GET, "/?list=true".to_owned(), None),
            "DELETE" => (Method::DELETE, String::new(), None),
            _ => (
                Method::POST,
                String::new(),
                Some(if self.parameters.is_null() {
                    "{}".to_owned()
                } else {
                    self.parameters.to_string()
                }),
            ),
        };
        Ok(Call { method, path, query, body })
    }
}

impl Call {
    fn is_static_role(&self) -> bool {
        let path = self.path.to_string();
        self.method == Method::GET
            && matches!(path.rsplit('/').nth(1), Some("static-creds" | "static-cred"))
    }

    /// The members of the reply, or `None` if it is empty.
    fn members(&self, vault: &Transport, reply: &Reply) -> Result<Option<BTreeMap<String, Json>>> {
        let path = &self.path;
        match reply.status {
            200 => Json::parse_members(&reply.body)
                .map(Some)
                .map_err(|_| vault.unexpected(format_args!("a call of {path}"), reply)),
            204 => Ok(None),
            404 if reply.errors.as_ref().is_none_or(Vec::is_empty) => Ok(None),
            403 if reply.refuses_token() => Err(Halt::stalled(
                reason::AUTH_FAILED,
                format_args!(
                    "{vault} refuses the token; store a valid one, or check the role's token_num_uses"
                ),
            )),
            403 => Err(Halt::stalled(
                reason::DENIED,
                format_args!(
                    "{vault} denies access to {path}; give the token a policy that allows it"
                ),
            )),
            400..500 => Err(Halt::stalled(
                reason::INVALID_SPEC,
                format_args!("{vault} refuses {path} ({reply}); check path, method and parameters"),
            )),
            _ => Err(vault.unexpected(format_args!("a call of {path}"), reply)),
        }
    }
}

fn values(mut reply: BTreeMap<String, Json>, part: Option<ResultType>) -> Values {
    let members = match part.unwrap_or_default() {
        ResultType::Data => reply.remove("data").and_then(Json::into_members).unwrap_or_default(),
        ResultType::Auth => reply.remove("auth").and_then(Json::into_members).unwrap_or_default(),
        ResultType::Raw => reply
            .into_iter()
            .filter(|(name, it)| *it != Json::Null || !["auth", "wrap_info"].contains(&&**name))
            .collect(),
    };
    members.into_iter().map(|(name, value)| (name, value.text().into())).collect()
}

fn empty(call: &Call) -> Halt {
    Halt::stalled(
        reason::SOURCE_MISSING,
        format_args!(
            "Vault gives nothing for {}; correct the path, or set allowEmptyResponse",
            call.path
        ),
    )
}

fn read(request: &Request<'_>) -> Result<(Settings, Call)> {
    let settings: Settings = parse(request.settings, request.refs.field())?;
    settings.call(request.refs.field()).map(|call| (settings, call))
}

impl DynamicSecret {
    async fn identity(&self, request: &Request<'_>) -> Result<Identity> {
        identity::read(&read(request)?.0.provider, &request.refs, "provider.").await
    }

    /// The login that stores share, for all that makes no lease.
    async fn session(&self, request: &Request<'_>) -> Result<Session> {
        refusal::session(&request.refs, &self.logins, &self.identity(request).await?).await
    }
}

impl Named for DynamicSecret {
    const KIND: &str = "VaultDynamicSecret";
    const PLURAL: &str = "vaultdynamicsecrets";
}

impl Generator for DynamicSecret {
    fn describe(&self) -> Description {
        Description {
            key: "vaultDynamicSecretSpec",
            schema: schema::<Settings>,
            accounts: &[
                "provider.auth.kubernetes.serviceAccountRef",
                "provider.auth.jwt.kubernetesServiceAccountToken.serviceAccountRef",
            ],
            own_identity: None,
        }
    }

    fn has_class(&self) -> bool {
        true
    }

    fn mode(&self, settings: &Value, field: &str) -> Result<Mode> {
        let settings: Settings = parse(settings, field)?;
        let kubernetes = settings.provider.auth.as_ref().and_then(|auth| auth.kubernetes.as_ref());
        if kubernetes
            .is_some_and(|auth| auth.service_account_ref.is_none() && auth.secret_ref.is_none())
        {
            let problem = "a lease's token is kept in its user's namespace, so it cannot be Bowline's; give a serviceAccountRef";
            return Err(Halt::invalid(format_args!("{field}.provider.auth.kubernetes"), problem));
        }
        Ok(if settings.call(field)?.is_static_role() { Mode::Followed } else { Mode::Leased })
    }

    fn make<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Made>> {
        Box::pin(async {
            let (settings, call) = read(request)?;
            let reply =
                static_role::observe(request.refs.cx(), self.session(request).await?, &call)
                    .await?;
            match reply {
                None if settings.allow_empty_response != Some(true) => Err(empty(&call)),
                reply => Ok(values(reply.unwrap_or_default(), settings.result_type).into()),
            }
        })
    }

    fn leases(&self) -> Option<&dyn Leases> {
        Some(self)
    }
}

impl Leases for DynamicSecret {
    fn subject(&self, settings: &Value) -> Value {
        let given = |field: &str, default: &str| {
            settings[field].as_str().filter(|it| !it.is_empty()).unwrap_or(default).to_owned()
        };
        let (provider, call) = (
            &settings["provider"],
            [given("path", ""), given("method", "GET"), given("resultType", "Data")],
        );
        json!([
            provider["server"],
            provider["namespace"],
            call,
            settings["parameters"],
            settings["getParameters"]
        ])
    }

    /// A lease ends with the token that asked for it, so each gets a token of its own.
    fn open<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Value>> {
        Box::pin(async {
            let (cx, identity) = (request.refs.cx(), self.identity(request).await?);
            let mut handle = Handle::new(identity.endpoint.clone());
            let transport = handle.transport(cx)?;
            handle.token = Some(match &identity.credential {
                Credential::Token(token) => {
                    let child = Token::child_of(token, &transport);
                    cx.act(&handle.remote("writes"), "make a token for a lease", child).await?
                }
                Credential::Login(login) => {
                    let (remote, began) = (handle.remote("writes"), Timestamp::now());
                    let log_in =
                        cx.act(&remote, "log in for a lease", self.logins.grant(&transport, login));
                    let grant =
                        refusal::guard(&request.refs, &self.logins, &identity, log_in).await?;
                    if grant.num_uses > 0 {
                        let message = "a lease ends with its token's last use; set the role's token_num_uses to 0";
                        return Err(Halt::stalled(reason::AUTH_FAILED, message)
                            .retry_after(std::time::Duration::from_mins(5)));
                    }
                    Token::own(grant, began)
                }
            });
            Ok(json!(handle))
        })
    }

    fn take<'a>(
        &'a self,
        request: &'a Request<'a>,
        handle: &'a Value,
    ) -> BoxFuture<'a, Result<Granted>> {
        Box::pin(async {
            let (cx, mut handle, (settings, call)) =
                (request.refs.cx(), Handle::read(handle)?, read(request)?);
            let (vault, remote) = (handle.transport(cx)?, handle.remote("writes"));
            let ask = async {
                let (token, began) = (handle.secret(), Timestamp::now());
                let body = call.body.as_ref().and_then(|body| Json::parse(body.as_bytes()).ok());
                let reply = vault
                    .send(call.method.clone(), &call.path, &call.query, &token, body.as_ref())
                    .await?;
                let members = match call.members(&vault, &reply)? {
                    None if settings.allow_empty_response != Some(true) => {
                        return Err(empty(&call));
                    }
                    members => members.unwrap_or_default(),
                };
                let ends = handle.enter(&call.path, reply, &members, began);
                if handle.lease.is_some() && handle.token.as_ref().is_some_and(|it| !it.is_own) {
                    cx.warn("TokenShared", TOKEN_SHARED).await;
                }
                // Nothing depends on a token that holds no lease. If this fails, it expires.
                if handle.lease.is_none()
                    && handle.child.is_none()
                    && handle.token.take().is_some_and(|it| it.is_own)
                {
                    _ = vault.token(Method::POST, "revoke-self", &token, None).await;
                }
                Ok(Granted {
                    values: values(members, settings.result_type),
                    handle: json!(handle),
                    ends,
                })
            };
            cx.act(&remote, format!("get a credential from {}", call.path), ask).await
        })
    }

    fn reconnect<'a>(
        &'a self,
        request: &'a Request<'a>,
        handle: &'a Value,
    ) -> BoxFuture<'a, Result<Value>> {
        Box::pin(async {
            let mut handle = Handle::read(handle)?;
            handle.endpoint = self.identity(request).await?.endpoint;
            Ok(json!(handle))
        })
    }

    fn keep<'a>(&'a self, cx: &'a Cx, handle: &'a Value) -> BoxFuture<'a, Result<Health>> {
        Box::pin(async { upkeep::observe(cx, Handle::read(handle)?).await })
    }

    fn can_end(&self, handle: &Value, revokes_certificates: bool) -> bool {
        Handle::read(handle).is_ok_and(|it| {
            it.token.is_some() || (revokes_certificates && it.certificate.is_some())
        })
    }

    fn end<'a>(
        &'a self,
        cx: &'a Cx,
        handle: &'a Value,
        others: &'a [Value],
        request: Option<&'a Request<'a>>,
        revokes_certificates: bool,
    ) -> BoxFuture<'a, Result<bool>> {
        Box::pin(async move {
            let handle = Handle::read(handle)?;
            let session = async || match request {
                Some(request) => self.session(request).await,
                None => Err(Halt::stalled(
                    reason::SOURCE_MISSING,
                    "its generator is gone, so there is no way to log in; create it anew",
                )),
            };
            if let Some(certificate) = handle
                .certificate
                .as_ref()
                .filter(|_| revokes_certificates && handle.lease.is_none())
            {
                return revoke::certificate(cx, certificate, session).await.map(|()| true);
            }
            revoke::lease(cx, &handle, others, session).await
        })
    }
}
