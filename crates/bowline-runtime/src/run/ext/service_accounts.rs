//! Tokens of ServiceAccounts, as proof of identity for a remote system.

use k8s_openapi::api::core::v1::ServiceAccount;

use crate::{Cx, LookupExt, Reference, Referrer, Result, ServiceAccountTokens};

/// Lets [`Cx`] log in to a remote system as a ServiceAccount.
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait ServiceAccountsExt {
    /// Reads a ServiceAccount as [`require`](Cx::require) does. The controller must declare
    /// [`requests_tokens`](crate::Controller::requests_tokens).
    fn service_account(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<ServiceAccount> + ?Sized),
    ) -> Result<ServiceAccountTokens>;

    /// The namespace and name of the ServiceAccount that the operator runs as, if it runs as one.
    async fn own_service_account(&self) -> Result<Option<(&str, &str)>>;
}

impl ServiceAccountsExt for Cx {
    fn service_account(
        &self,
        referrer: &(impl Referrer + ?Sized),
        reference: &(impl Reference<ServiceAccount> + ?Sized),
    ) -> Result<ServiceAccountTokens> {
        let found = self
            .metadata::<ServiceAccount>(referrer, reference)?
            .filter(|account| !account.is_deleting());
        let account = found.ok_or_else(|| self.missing::<ServiceAccount>(referrer, reference))?;
        Ok(self.engine.cluster.tokens_of(account))
    }

    async fn own_service_account(&self) -> Result<Option<(&str, &str)>> {
        self.engine.cluster.own_service_account().await
    }
}
