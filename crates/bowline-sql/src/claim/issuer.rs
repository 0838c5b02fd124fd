//! A claim's logins as the rotation kit sees them. Each member's password is `password.USER`.

use bowline_rotation::{
    Credential, Inherited, Issued, Issuer, Predecessor, Progress, RotationStatus, Urgency,
};
use bowline_runtime::{Cx, Data, Result};
use k8s_openapi::jiff::Timestamp;

use super::{
    TenantOnServer, accounts::Accounts, binding::Targets, old_logins::OldLogins, passwords,
    progress,
};
use crate::{engine::Engine, names, password_rules::PasswordRules, postgres::Contents};

/// Stands for the logins that an adopted database had.
const ADOPTED_EDITION: u64 = 1;

pub(super) struct Logins<'a, E> {
    pub(super) cx: &'a Cx,
    pub(super) site: &'a TenantOnServer<E>,
    pub(super) targets: &'a Targets,
    /// False in a plan, where the database is not there yet.
    pub(super) exists: bool,
    pub(super) contents: Option<Contents>,
    pub(super) old_logins: OldLogins<E>,
    pub(super) rules: PasswordRules,
    /// The server has an account of the claim's, which may have one of the stored passwords.
    pub(super) has_accounts: bool,
    /// The database was there before the claim.
    pub(super) is_adopted: bool,
    pub(super) reported: Option<&'a RotationStatus>,
}

impl<E: Engine> Issuer for Logins<'_, E> {
    fn draft(&self, _: u64, _: &[Credential]) -> Data {
        let members = self.site.tenant.members.iter();
        members.map(|member| (member.key(), self.rules.generate().expose().to_owned())).collect()
    }

    /// The tenant can edit the state, and an empty password would let anybody in.
    fn is_usable(&self, value: &[u8]) -> bool {
        let text = str::from_utf8(value).unwrap_or_default();
        (1..=256).contains(&text.len())
            && !text.contains(char::is_control)
            && (self.has_accounts || self.is_acceptable(value))
    }

    fn is_acceptable(&self, value: &[u8]) -> bool {
        self.rules.allow(value)
    }

    /// An adoption is a rotation from an edition that somebody else made.
    async fn inherit(&self, _: &Data) -> Result<Option<Inherited>> {
        let has_begun = !self.is_adopted
            || self.progress().await?.is_some_and(|it| it.oldest > ADOPTED_EDITION)
            || self.targets.published(self.cx).await?.iter().any(Option::is_some);
        Ok((!has_begun).then(|| Inherited {
            current: Some(Credential::new(ADOPTED_EDITION, Data::default())),
            since: Timestamp::now(),
            predecessor: Predecessor::None,
            next: Some(Data::default()),
            request: None,
        }))
    }

    async fn prepare(&self, live: &[Credential], urgency: Urgency) -> Result<Issued> {
        self.maintain(live, urgency).await?;
        // An application starts as soon as its Secret is there, and needs its extensions.
        if let Some(contents) = self.contents.as_ref().filter(|_| urgency == Urgency::Routine)
            && self.targets.published(self.cx).await?.iter().any(Option::is_none)
        {
            self.cx.ensure(contents).await?;
        }
        Ok(Issued::default())
    }

    async fn maintain(&self, live: &[Credential], urgency: Urgency) -> Result<()> {
        let (keyring, urgent) = (self.site.tenant.keyring(live), urgency == Urgency::Revocation);
        if self.cx.ensure(&Accounts::missing(self.site, &keyring, urgent)).await? && self.exists {
            passwords::prove(self.cx, self.site, &keyring, urgent).await?;
        }
        Ok(())
    }

    async fn publish(&self, current: &Credential) -> Result<()> {
        self.targets.publish(self.cx, &self.site.tenant, current, |_| true).await
    }

    async fn uses(&self, old: &Credential, fresh: bool) -> Result<Vec<String>> {
        let mut uses = passwords::connections(self.cx, self.site, old.edition, fresh).await?;
        if self.is_adopted && old.edition == ADOPTED_EDITION {
            uses.extend(self.old_logins.uses(self.cx, self.targets).await?);
        }
        Ok(uses)
    }

    async fn retire(&self, old: &Credential, current: &Credential, urgency: Urgency) -> Result<()> {
        if urgency == Urgency::Revocation || (self.is_adopted && old.edition == ADOPTED_EDITION) {
            self.old_logins.retire(self.cx).await?;
        }
        let keyring = self.site.tenant.keyring(&[old.clone(), current.clone()]);
        passwords::retire(self.cx, self.site, keyring, urgency == Urgency::Revocation).await
    }

    async fn revoke(&self, users: &[&str], live: &[Credential]) -> Result<()> {
        if users.contains(&names::OWNER) {
            self.old_logins.retire(self.cx).await?;
        }
        passwords::revoke(self.cx, self.site, users, self.site.tenant.keyring(live)).await
    }

    async fn other_logins(&self, is_retiring: bool) -> Result<Vec<String>> {
        self.old_logins.working(self.cx, is_retiring).await
    }

    /// The admin may be unable to do one of these, which is no reason to leave the others.
    async fn tidy(&self, live: &[Credential]) -> Result<()> {
        let surplus = Accounts::surplus(self.site, &self.site.tenant.keyring(live));
        let contents = match &self.contents {
            Some(contents) => self.cx.ensure(contents).await,
            None => Ok(()),
        };
        if contents.as_ref().is_err_and(|halt| halt.is_deferred()) {
            return contents;
        }
        self.cx.ensure(&surplus).await?;
        // The server's owner may name a login long after the adoption. A claim that was deleted
        // during that and made again has given it no overlap until it has rotated.
        let has_rotated = self.reported.is_some_and(|it| it.last_rotated.is_some());
        if live.len() == 1
            && has_rotated
            && self.old_logins.uses(self.cx, self.targets).await?.is_empty()
        {
            self.old_logins.retire(self.cx).await?;
        }
        contents
    }

    async fn progress(&self) -> Result<Option<Progress>> {
        progress::read(self.cx, self.site).await
    }

    async fn mark(&self, progress: &Progress) -> Result<()> {
        if self.exists { progress::write(self.cx, self.site, progress).await } else { Ok(()) }
    }

    async fn recover(&self) -> Result<Vec<Credential>> {
        let tenant = &self.site.tenant;
        let mut found = Vec::new();
        for (member, secret) in tenant.members.iter().zip(self.targets.published(self.cx).await?) {
            let Some(secret) = secret else { continue };
            let is_login = |edition: &u64| {
                secret.data.text("username")
                    == Some(&names::login(tenant.engine, &member.account, *edition))
            };
            let guesses = self.reported.map(|it| it.edition).into_iter().chain([1, 2]);
            let Some(edition) = secret.edition.or_else(|| guesses.into_iter().find(is_login))
            else {
                continue;
            };
            // A template may have put something else under the key, or left it out.
            let password =
                secret.data.get("password").filter(|it| is_login(&edition) && self.is_usable(it));
            let values = Data::from_iter([(member.key(), password.unwrap_or_default())]);
            found.push(Credential::new(edition, values));
        }
        Ok(found)
    }
}
