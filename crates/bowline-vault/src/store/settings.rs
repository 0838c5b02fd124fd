//! What can be checked in a store without reading anything else.

use bowline_runtime::{Halt, Result, text::given};

use crate::{
    client::{
        path::{ApiPath, Mount},
        transport::server_url,
    },
    spec::{
        store::{AppRole, Auth, KubernetesAuth, SecretKey, Store, StoreSpec, Vault},
        unsupported,
    },
};

pub(super) const FIELD: &str = "spec.provider.vault";

pub(super) struct Settings<'a> {
    pub(super) vault: &'a Vault,
    pub(super) server: String,
    pub(super) mount: Mount,
    pub(super) mount_path: Option<ApiPath>,
    pub(super) method: Method<'a>,
    pub(super) auth_namespace: Option<&'a str>,
}

pub(super) enum Method<'a> {
    Token(&'a SecretKey),
    AppRole(&'a AppRole),
    Kubernetes(&'a KubernetesAuth),
}

impl<'a> Settings<'a> {
    pub(super) fn check(store: &'a impl Store) -> Result<Self> {
        let spec = store.spec();
        let Some(vault) = &spec.provider.vault else {
            let provider = spec.provider.unknown.first().unwrap_or_default();
            let fix = "use provider.vault, which also serves OpenBao, or remove spec.controller";
            return Err(unsupported(format_args!("spec.provider.{provider}"), fix));
        };
        refuse_unimplemented(spec, vault)?;
        if store.meta().namespace.is_some() && spec.conditions.iter().flatten().next().is_some() {
            return Err(Halt::invalid("spec.conditions", "only a ClusterSecretStore has them"));
        }
        let path = given(&vault.path);
        let auth = vault.auth.as_ref();
        Ok(Self {
            vault,
            server: server_url(&vault.server)?,
            mount: Mount {
                path: path.map(str::to_owned),
                version: vault.version.unwrap_or_default(),
            },
            mount_path: path.map(|path| api_path("path", path)).transpose()?,
            method: method(auth)?,
            auth_namespace: auth.and_then(|auth| auth.namespace.as_deref()),
        })
    }

    /// Whether a cluster store leaves a reference to resolve in each ExternalSecret's namespace.
    pub(super) fn depends_on_user(&self) -> bool {
        let mut secrets = match self.method {
            Method::Token(token) => vec![Some(token)],
            Method::AppRole(auth) => {
                let role = auth.role_ref.as_ref().filter(|_| given(&auth.role_id).is_none());
                vec![role, Some(&auth.secret_ref)]
            }
            Method::Kubernetes(auth) => match &auth.service_account_ref {
                Some(account) if given(&account.namespace).is_none() => return true,
                Some(_) => Vec::new(),
                None => vec![auth.secret_ref.as_ref()],
            },
        };
        if let Some(tls) = &self.vault.tls {
            secrets.extend([tls.cert_secret_ref.as_ref(), tls.key_secret_ref.as_ref()]);
        }
        secrets.into_iter().flatten().any(|secret| given(&secret.namespace).is_none())
    }
}

pub(super) fn api_path(field: &str, path: &str) -> Result<ApiPath> {
    ApiPath::parse(path).map_err(|problem| Halt::invalid(format_args!("{FIELD}.{field}"), problem))
}

fn refuse_unimplemented(spec: &StoreSpec, vault: &Vault) -> Result<()> {
    spec.unknown.refuse("spec")?;
    vault.unknown.refuse(FIELD)?;
    if spec.retry_settings.is_some() {
        return Err(unsupported("spec.retrySettings", "remove it: Bowline retries by itself"));
    }
    let switches = [
        ("readYourWrites", vault.read_your_writes),
        ("forwardInconsistent", vault.forward_inconsistent),
        ("checkAndSet.required", vault.check_and_set.as_ref().and_then(|cas| cas.required)),
    ];
    match switches.into_iter().find(|(_, on)| *on == Some(true)) {
        Some((field, _)) => Err(unsupported(format_args!("{FIELD}.{field}"), "remove it")),
        None => Ok(()),
    }
}

fn method(auth: Option<&Auth>) -> Result<Method<'_>> {
    const CHOICE: &str = "use tokenSecretRef, appRole or kubernetes";
    if let Some(other) = auth.and_then(|auth| auth.unknown.first()) {
        return Err(unsupported(format_args!("{FIELD}.auth.{other}"), CHOICE));
    }
    match auth {
        Some(Auth { token_secret_ref: Some(token), .. }) => Ok(Method::Token(token)),
        Some(Auth { app_role: Some(auth), .. }) => Ok(Method::AppRole(auth)),
        Some(Auth { kubernetes: Some(auth), .. }) => Ok(Method::Kubernetes(auth)),
        _ => Err(Halt::invalid(format_args!("{FIELD}.auth"), CHOICE)),
    }
}
