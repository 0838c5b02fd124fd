//! Reads the Secrets and ServiceAccounts that a store or a generator names, within what it may reach.

use std::{
    fmt::Display,
    sync::atomic::{AtomicBool, Ordering},
};

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use bowline_runtime::{
    Cx, Data, Halt, LookupExt, Metadata, Password, Ref, Referrer, Result, Secret,
    ServiceAccountTokens, ServiceAccountsExt,
    text::{self, given},
};
use k8s_openapi::api::core::v1::{ConfigMap, ServiceAccount};
use kube::api::ObjectMeta;
use serde_json::Value;

use crate::{
    CaKind, CaProvider, SecretKey, ServiceAccountRef, reason, spec::external_secret::Decoding,
    values::decode::decode,
};

/// The store or generator whose settings have the references.
pub(crate) struct Holder<'a> {
    pub(crate) referrer: &'a (dyn Referrer + Send),
    pub(crate) kind: &'a str,
    pub(crate) meta: &'a ObjectMeta,
    pub(crate) is_ready: bool,
    /// As in External Secrets, its references lie in its user's namespace, whatever they say.
    pub(crate) is_generator: bool,
}

/// The ExternalSecret or PushSecret for which that is opened.
#[derive(Clone, Copy)]
pub(crate) struct User<'a> {
    pub(crate) referrer: &'a (dyn Referrer + Send),
    pub(crate) meta: &'a ObjectMeta,
    pub(crate) is_ready: bool,
    /// Its cleanup will need the store.
    pub(crate) protects: bool,
}

impl User<'_> {
    pub(crate) fn namespace(&self) -> &str {
        self.meta.namespace.as_deref().unwrap_or_default()
    }
}

/// What the cluster knows of a login, for a server that locks out who fails too often.
pub struct History<'a> {
    /// The objects whose notes count.
    pub noted_on: Vec<&'a ObjectMeta>,
    /// Whether the object that is being reconciled notes a refusal.
    pub keeps_note: bool,
    /// Whether an operator has found that it works.
    pub has_worked: bool,
}

/// The only way to a provider's credentials. Each `field` is a path within its settings.
pub struct References<'a> {
    cx: &'a Cx,
    holder: Holder<'a>,
    user: Option<User<'a>>,
    /// Where the settings lie.
    field: String,
    depends_on_user: AtomicBool,
}

impl<'a> References<'a> {
    pub(crate) fn new(
        cx: &'a Cx,
        holder: Holder<'a>,
        user: Option<User<'a>>,
        field: String,
    ) -> Self {
        Self { cx, holder, user, field, depends_on_user: AtomicBool::new(false) }
    }

    /// The run.
    pub fn cx(&self) -> &'a Cx {
        self.cx
    }

    /// Where the settings lie, such as `spec.provider.vault`.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// Stalls, naming a field of the settings.
    pub fn invalid(&self, field: impl Display, problem: impl Display) -> Halt {
        Halt::invalid(format_args!("{}.{field}", self.field), problem)
    }

    /// The kind and name of the store or generator.
    pub fn holder(&self) -> (&str, &str) {
        (self.holder.kind, self.holder.meta.name.as_deref().unwrap_or_default())
    }

    /// Whether that is cluster-scoped, and so not a tenant's.
    pub fn is_cluster_scoped(&self) -> bool {
        self.holder.meta.namespace.is_none()
    }

    /// The namespace that is served. It is empty while a cluster store itself is checked.
    pub fn namespace(&self) -> &str {
        self.user
            .map_or(self.holder.meta, |user| user.meta)
            .namespace
            .as_deref()
            .unwrap_or_default()
    }

    /// The same, for settings that mean nothing without one.
    pub fn users_namespace(&self) -> Result<&str> {
        self.depends_on_user.fetch_or(self.is_cluster_scoped(), Ordering::Relaxed);
        let message =
            "it logs in from the namespace of each ExternalSecret, which shows the result";
        Some(self.namespace())
            .filter(|it| !it.is_empty())
            .ok_or_else(|| Halt::waiting(reason::NEEDS_USER, message))
    }

    /// Call it once the credentials are read.
    pub fn history(&self) -> History<'a> {
        let speaks_for_user = !self.depends_on_user.load(Ordering::Relaxed);
        History {
            noted_on: [self.holder.meta]
                .into_iter()
                .chain(self.user.map(|user| user.meta))
                .collect(),
            // A cluster store may have other credentials in each namespace, or no status at all.
            keeps_note: self.user.is_none() || self.is_cluster_scoped() || self.holder.is_generator,
            has_worked: self.user.is_some_and(|user| user.is_ready)
                || (speaks_for_user && self.holder.is_ready),
        }
    }

    /// Consent does not widen this: the value would go to a server that the asker chooses.
    fn namespace_of<'b>(&'b self, field: &str, named: &'b Option<String>) -> Result<&'b str> {
        match given(named).filter(|_| !self.holder.is_generator) {
            None => self.users_namespace(),
            Some(named) if self.is_cluster_scoped() || named == self.namespace() => Ok(named),
            Some(_) => Err(self.invalid(
                format_args!("{field}.namespace"),
                "a SecretStore reads only its own namespace; remove it, or use a ClusterSecretStore",
            )),
        }
    }

    async fn secret(&self, name: &str, namespace: &str) -> Result<Secret> {
        let secret: Secret =
            self.cx.require(self.holder.referrer, &Ref::new(name, Some(namespace))).await?;
        if self.user.is_some_and(|user| user.protects && user.namespace() == namespace) {
            self.cx.protect(&secret).await?;
        }
        Ok(secret)
    }

    /// A password from a Secret, in which every byte counts.
    pub async fn password(
        &self,
        field: &str,
        from: &SecretKey,
        default_key: &str,
    ) -> Result<Password> {
        let name = given(&from.name)
            .ok_or_else(|| self.invalid(format_args!("{field}.name"), "name a Secret"))?;
        let secret = self.secret(name, self.namespace_of(field, &from.namespace)?).await?;
        let key = given(&from.key).unwrap_or(default_key);
        let value = secret.text(key)?;
        if text::clean(value).is_empty() {
            let message = format!("key {key:?} of {secret} is empty; store the credential in it");
            return Err(Halt::waiting(reason::SOURCE_MISSING, message));
        }
        self.refuse_own_token(field, text::clean(value)).await?;
        Ok(value.into())
    }

    /// A token, an ID or PEM from a Secret, without the spaces and line ends around it.
    pub async fn text(&self, field: &str, from: &SecretKey, default_key: &str) -> Result<Password> {
        Ok(text::clean(self.password(field, from, default_key).await?.expose()).into())
    }

    /// A ServiceAccount's tokens, and its annotations.
    pub async fn account(
        &self,
        field: &str,
        account: &ServiceAccountRef,
    ) -> Result<(ServiceAccountTokens, Metadata)> {
        let namespace = self.namespace_of(field, &account.namespace)?;
        self.refuse_own_account(field, namespace, &account.name).await?;
        let (referrer, reference) =
            (self.holder.referrer, Ref::<ServiceAccount>::new(&account.name, Some(namespace)));
        let tokens = self.cx.service_account(referrer, &reference)?;
        let metadata = self.cx.metadata(referrer, &reference)?;
        Ok((tokens, metadata.ok_or_else(|| self.cx.missing(referrer, &reference))?))
    }

    /// The operator's own ServiceAccount, which only a cluster-scoped object may use.
    pub async fn own_account(&self, field: &str) -> Result<ServiceAccountTokens> {
        let problem = match self.cx.own_service_account().await? {
            _ if !self.is_cluster_scoped() => {
                format!("a {} cannot log in as Bowline", self.holder.kind)
            }
            Some((namespace, name)) => {
                return self
                    .cx
                    .service_account(self.holder.referrer, &Ref::new(name, Some(namespace)));
            }
            None => "this process has no ServiceAccount to log in as".to_owned(),
        };
        Err(self.invalid(field, format_args!("{problem}; give a serviceAccountRef")))
    }

    pub(crate) async fn refuse_own_token(&self, field: &str, token: &str) -> Result<()> {
        match subject(token) {
            Some((namespace, name)) => self.refuse_own_account(field, &namespace, &name).await,
            None => Ok(()),
        }
    }

    async fn refuse_own_account(&self, field: &str, namespace: &str, name: &str) -> Result<()> {
        if self.is_cluster_scoped() && !self.holder.is_generator {
            return Ok(());
        }
        // A plan runs as a person, and knows Bowline's account only by the chart's label.
        let reference = Ref::<ServiceAccount>::new(name, Some(self.namespace()));
        let account = self.cx.metadata(self.holder.referrer, &reference)?;
        let is_labelled = namespace == self.namespace()
            && account.is_some_and(|it| it.label("app.kubernetes.io/name") == Some("bowline"));
        if is_labelled || self.cx.own_service_account().await? == Some((namespace, name)) {
            let kind = self.holder.kind;
            return Err(self.invalid(
                field,
                format_args!("a {kind} cannot log in as Bowline; use a ServiceAccount of its own"),
            ));
        }
        Ok(())
    }

    /// The PEM of a `caBundle`, or else of the `caProvider` at `field`.
    pub async fn ca(
        &self,
        field: &str,
        bundle: &Option<String>,
        provider: &Option<CaProvider>,
    ) -> Result<Option<Vec<u8>>> {
        if let Some(bundle) = given(bundle) {
            let pem = BASE64_STANDARD.decode(text::clean(bundle)).unwrap_or_else(|_| bundle.into());
            // External Secrets also takes a bundle that was encoded twice.
            return decode(Some(Decoding::Auto), pem).map(Some);
        }
        let Some(CaProvider { kind, name, key, namespace }) = provider else { return Ok(None) };
        if self.is_cluster_scoped() && !self.holder.is_generator && given(namespace).is_none() {
            return Err(self.invalid(
                format_args!("{field}.namespace"),
                "a ClusterSecretStore must say where its CA is",
            ));
        }
        let namespace = self.namespace_of(field, namespace)?;
        let data: Data = match kind {
            CaKind::Secret => self.secret(name, namespace).await?.into(),
            CaKind::ConfigMap => {
                let map: ConfigMap =
                    self.cx.require(self.holder.referrer, &Ref::new(name, Some(namespace))).await?;
                if self.user.is_some_and(|user| user.protects && user.namespace() == namespace) {
                    self.cx.protect(&map).await?;
                }
                map.into()
            }
        };
        Ok(Some(
            data.require(given(key).unwrap_or("ca.crt"), format_args!("{kind:?} {name}"))?.to_vec(),
        ))
    }
}

/// The namespace and name of the ServiceAccount whose token this is, if it is one.
pub(crate) fn subject(token: &str) -> Option<(String, String)> {
    let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?).ok()?;
    let claims: Value = serde_json::from_slice(&claims).ok()?;
    let account = claims["sub"].as_str()?.strip_prefix("system:serviceaccount:")?;
    account.split_once(':').map(|(namespace, name)| (namespace.to_owned(), name.to_owned()))
}
