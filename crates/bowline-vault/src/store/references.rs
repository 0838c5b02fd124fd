//! Reads the Secrets and ServiceAccounts that a store names, within what its kind may reach.

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use bowline_runtime::{
    Cx, Data, Halt, LookupExt, Password, Ref, Result, Secret, ServiceAccountTokens,
    ServiceAccountsExt,
    text::{self, given},
};
use k8s_openapi::api::core::v1::{ConfigMap, ServiceAccount};
use serde_json::Value;

use super::settings::{FIELD, Method, Settings, api_path};
use crate::{
    client::{
        login::{Credential, Jwt, Login, Role},
        session::Identity,
        transport::Endpoint,
    },
    reason,
    spec::{
        external_secret::Decoding,
        store::{AppRole, CaKind, KubernetesAuth, SecretKey, ServiceAccountRef, Store, Vault},
    },
    values::decode::decode,
};

pub(super) struct References<'a, S> {
    cx: &'a Cx,
    store: &'a S,
    /// That of a reference that names none: the store's own, or that of a cluster store's user.
    namespace: &'a str,
}

impl<'a, S: Store> References<'a, S> {
    pub(super) fn new(cx: &'a Cx, store: &'a S, namespace: &'a str) -> Self {
        Self { cx, store, namespace }
    }

    pub(super) async fn identity(&self, settings: &Settings<'_>) -> Result<Identity> {
        let vault = settings.vault;
        let endpoint = Endpoint {
            server: settings.server.clone(),
            namespace: given(&vault.namespace).map(str::to_owned),
            auth_namespace: settings.auth_namespace.map(str::to_owned),
            headers: vault.headers.clone().unwrap_or_default(),
            ca_pem: self.ca(vault).await?,
            client_pem: self.client_certificate(vault).await?,
        };
        let credential = match settings.method {
            Method::Token(token) => {
                Credential::Token(self.text("auth.tokenSecretRef", token, "token").await?)
            }
            Method::AppRole(auth) => Credential::Login(self.app_role(auth, &endpoint).await?),
            Method::Kubernetes(auth) => Credential::Login(Login::Kubernetes {
                mount: api_path(
                    "auth.kubernetes.mountPath",
                    given(&auth.mount_path).unwrap_or("kubernetes"),
                )?,
                role: auth.role.clone(),
                jwt: self.jwt(auth).await?,
            }),
        };
        Ok(Identity { endpoint, credential })
    }

    fn is_namespaced(&self) -> bool {
        self.store.meta().namespace.is_some()
    }

    /// Consent does not widen this: the value would go to a server that the asker chooses.
    fn locate<K>(&self, field: &str, name: &str, namespace: &Option<String>) -> Result<Ref<K>> {
        let namespace = given(namespace).unwrap_or(self.namespace);
        if self.is_namespaced() && namespace != self.namespace {
            return Err(Halt::invalid(
                format_args!("{FIELD}.{field}.namespace"),
                "a SecretStore reads only its own namespace; remove it, or use a ClusterSecretStore",
            ));
        }
        Ok(Ref::new(name, Some(namespace)))
    }

    async fn text(&self, field: &str, from: &SecretKey, default_key: &str) -> Result<Password> {
        let name = given(&from.name)
            .ok_or_else(|| Halt::invalid(format_args!("{FIELD}.{field}.name"), "name a Secret"))?;
        let reference = self.locate(field, name, &from.namespace)?;
        let secret: Secret = self.cx.require(self.store, &reference).await?;
        let key = given(&from.key).unwrap_or(default_key);
        let value = text::clean(secret.text(key)?);
        if value.is_empty() {
            let message = format!("key {key:?} of {secret} is empty; store the credential in it");
            return Err(Halt::waiting(reason::SOURCE_MISSING, message));
        }
        if let Some((namespace, name)) = subject(value) {
            self.refuse_own_account(field, &namespace, &name).await?;
        }
        Ok(value.into())
    }

    async fn app_role(&self, auth: &AppRole, endpoint: &Endpoint) -> Result<Login> {
        let id = match (given(&auth.role_id), &auth.role_ref) {
            (Some(id), _) => text::clean(id).into(),
            (None, Some(from)) => self.text("auth.appRole.roleRef", from, "role-id").await?,
            (None, None) => {
                let field = format_args!("{FIELD}.auth.appRole");
                return Err(Halt::invalid(field, "give roleId or roleRef"));
            }
        };
        let role = Role {
            server: endpoint.server.clone(),
            namespace: endpoint.auth_namespace.clone().or_else(|| endpoint.namespace.clone()),
            mount: api_path("auth.appRole.path", given(&auth.path).unwrap_or("approle"))?,
            id,
        };
        let secret_id = self.text("auth.appRole.secretRef", &auth.secret_ref, "secret-id").await?;
        Ok(Login::AppRole { role, secret_id })
    }

    async fn jwt(&self, auth: &KubernetesAuth) -> Result<Jwt> {
        let (account, audiences) = match (&auth.service_account_ref, &auth.secret_ref) {
            (Some(account), _) => (self.account(account).await?, account.audiences.clone()),
            (None, Some(from)) => {
                return Ok(Jwt::Stored(
                    self.text("auth.kubernetes.secretRef", from, "token").await?,
                ));
            }
            (None, None) => (self.own_service_account().await?, None),
        };
        Ok(Jwt::Requested { account, audiences: audiences.unwrap_or_default() })
    }

    async fn account(&self, account: &ServiceAccountRef) -> Result<ServiceAccountTokens> {
        const SUBFIELD: &str = "auth.kubernetes.serviceAccountRef";
        let reference =
            self.locate::<ServiceAccount>(SUBFIELD, &account.name, &account.namespace)?;
        self.refuse_own_account(SUBFIELD, self.namespace, &account.name).await?;
        self.cx.service_account(self.store, &reference)
    }

    async fn own_service_account(&self) -> Result<ServiceAccountTokens> {
        let problem = match self.cx.own_service_account().await? {
            _ if self.is_namespaced() => "a SecretStore cannot log in as Bowline",
            Some((namespace, name)) => {
                return self.cx.service_account(self.store, &Ref::new(name, Some(namespace)));
            }
            None => "this process has no ServiceAccount to log in as",
        };
        Err(Halt::invalid(
            format_args!("{FIELD}.auth.kubernetes"),
            format_args!("{problem}; give a serviceAccountRef"),
        ))
    }

    async fn refuse_own_account(&self, field: &str, namespace: &str, name: &str) -> Result<()> {
        if !self.is_namespaced() {
            return Ok(());
        }
        // A plan runs as a person, and knows Bowline's account only by the chart's label.
        let account = self.cx.metadata::<ServiceAccount>(self.store, name)?;
        let is_labelled = namespace == self.namespace
            && account.is_some_and(|it| it.label("app.kubernetes.io/name") == Some("bowline"));
        if is_labelled || self.cx.own_service_account().await? == Some((namespace, name)) {
            return Err(Halt::invalid(
                format_args!("{FIELD}.{field}"),
                "a SecretStore cannot log in as Bowline; use a ServiceAccount of its own",
            ));
        }
        Ok(())
    }

    async fn ca(&self, vault: &Vault) -> Result<Option<Vec<u8>>> {
        if let Some(bundle) = given(&vault.ca_bundle) {
            let pem = BASE64_STANDARD.decode(text::clean(bundle)).unwrap_or_else(|_| bundle.into());
            // External Secrets also takes a bundle that was encoded twice.
            return decode(Some(Decoding::Auto), pem).map(Some);
        }
        let Some(from) = &vault.ca_provider else { return Ok(None) };
        if !self.is_namespaced() && given(&from.namespace).is_none() {
            let field = format_args!("{FIELD}.caProvider.namespace");
            return Err(Halt::invalid(field, "a ClusterSecretStore must say where its CA is"));
        }
        let (cx, name, namespace) = (self.cx, &from.name, &from.namespace);
        let data: Data = match from.kind {
            CaKind::Secret => {
                let reference = self.locate::<Secret>("caProvider", name, namespace)?;
                cx.require(self.store, &reference).await?.into()
            }
            CaKind::ConfigMap => {
                let reference = self.locate::<ConfigMap>("caProvider", name, namespace)?;
                cx.require(self.store, &reference).await?.into()
            }
        };
        let key = given(&from.key).unwrap_or("ca.crt");
        Ok(Some(data.require(key, format_args!("{:?} {name}", from.kind))?.to_vec()))
    }

    async fn client_certificate(&self, vault: &Vault) -> Result<Option<(Vec<u8>, Password)>> {
        match vault.tls.as_ref().map(|tls| (&tls.cert_secret_ref, &tls.key_secret_ref)) {
            None | Some((None, None)) => Ok(None),
            Some((Some(certificate), Some(key))) => {
                let certificate = self.text("tls.certSecretRef", certificate, "tls.crt").await?;
                let key = self.text("tls.keySecretRef", key, "tls.key").await?;
                Ok(Some((certificate.expose().into(), key)))
            }
            Some(_) => Err(Halt::invalid(
                format_args!("{FIELD}.tls"),
                "give both certSecretRef and keySecretRef",
            )),
        }
    }
}

/// The namespace and name of the ServiceAccount whose token this is, if it is one.
pub(super) fn subject(token: &str) -> Option<(String, String)> {
    let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?).ok()?;
    let claims: Value = serde_json::from_slice(&claims).ok()?;
    let account = claims["sub"].as_str()?.strip_prefix("system:serviceaccount:")?;
    account.split_once(':').map(|(namespace, name)| (namespace.to_owned(), name.to_owned()))
}
