//! Two service users, which take turns, as the rotation kit sees them.

use std::time::Duration;

use bowline_rotation::{Credential, Inherited, Issued, Issuer, Progress, Urgency};
use bowline_runtime::{
    ChildrenExt, Data, Existing, Halt, Password, Result, Secret, marks, pod::Rollout,
};
use jiff::Timestamp;
use serde_json::Value;

use super::{
    inherited::{self, PASSWORD, PUBLISHED_AT, SINCE, UPSTREAM_CANDIDATE, USERNAME},
    login::{Login, Wanted, user_path},
    stamp::{self, Stamp},
};
use crate::{
    base::user,
    config::is_redacted,
    connection::Target,
    feed::{Get, Pace, text},
    life::{Policy, Run},
    reason,
    route::Route,
    service::{Service, ServiceRef},
};

pub(super) struct Users<'a> {
    pub(super) run: &'a Run<'a>,
    pub(super) service: &'a ServiceRef,
    pub(super) names: [&'a str; 2],
    pub(super) interval: Duration,
    pub(super) target: Target,
    /// As the run found it.
    pub(super) published: Option<Existing>,
}

impl Users<'_> {
    /// The user that `credential` does not use.
    fn other(&self, credential: Option<&Credential>) -> &str {
        self.names[usize::from(credential.and_then(|it| it.text(USERNAME)) == Some(self.names[0]))]
    }

    async fn ensure(&self, username: &str, password: Wanted) -> Result<Value> {
        if !self.names.contains(&username) {
            let message = "its Secret or its state names a user that spec.usernames does not; delete that Secret";
            return Err(Halt::stalled(reason::NOT_OWNED, message));
        }
        let (service, username) = (self.service.clone(), username.to_owned());
        self.run.ensure(&Login { service, username, password }).await
    }

    /// The password that Aiven shows, or an empty one.
    async fn shown(&self, username: &str) -> Result<Password> {
        let password = |user: &Value| {
            Password::from(
                Some(text(&user["password"])).filter(|it| !is_redacted(it)).unwrap_or(""),
            )
        };
        let name = username.to_owned();
        let listed = move |service: &Service| service.user(&name).map(password);
        if let Some(password) = self.run.service(self.service, listed).await? {
            return Ok(password);
        }
        let feed = Get(user_path(self.service, username).with_secrets(), Pace::Credentials);
        let look =
            move |reply: &Option<Value>| password(&reply.as_ref().unwrap_or_default()["user"]);
        self.run.observe(&feed, look).await
    }

    async fn both_shown(&self) -> Result<([Password; 2], [Option<Stamp>; 2])> {
        let shown = [self.shown(self.names[0]).await?, self.shown(self.names[1]).await?];
        let stamps = shown.each_ref().map(|password| Stamp::of(password.expose()));
        Ok((shown, stamps))
    }

    /// The Secret, if it holds this password.
    fn holding(&self, password: Option<&str>) -> Option<&Data> {
        let key = format!("{}PASSWORD", self.target.prefix);
        self.published.as_ref().map(|it| &it.data).filter(|data| data.text(&key) == password)
    }

    /// As under aiven-operator, an earlier time in the Secret brings the rotation forward.
    fn brought_forward(&self, current: &Credential) -> Option<Timestamp> {
        let shown = inherited::time(self.holding(current.text(PASSWORD))?, PUBLISHED_AT)?;
        (Some(shown) < inherited::time(&current.values, SINCE)).then_some(shown)
    }

    fn published_at<'c>(&'c self, current: &'c Credential) -> &'c str {
        let stored = inherited::time(&current.values, SINCE).map(|it| it.as_second());
        let secret = self.holding(current.text(PASSWORD)).filter(|data| {
            inherited::time(data, PUBLISHED_AT).is_some_and(|it| Some(it.as_second()) <= stored)
        });
        secret.and_then(|it| it.text(PUBLISHED_AT)).or(current.text(SINCE)).unwrap_or_default()
    }
}

impl Issuer for Users<'_> {
    fn draft(&self, edition: u64, live: &[Credential]) -> Data {
        let password = Stamp::Edition(edition).new_password();
        inherited::values(self.other(live.last()), password.expose(), Timestamp::now())
    }

    async fn prepare(&self, live: &[Credential], _: Urgency) -> Result<Issued> {
        if let Some((username, password)) =
            live.last().and_then(|it| it.text(USERNAME).zip(it.text(PASSWORD)))
        {
            self.run.end_takeover();
            self.ensure(username, Wanted::New(password.into())).await?;
        }
        Ok(Issued::default())
    }

    /// Publishing repairs the present password. An old one that a person has reset stays dead.
    async fn maintain(&self, _: &[Credential], _: Urgency) -> Result<()> {
        Ok(())
    }

    async fn publish(&self, current: &Credential) -> Result<()> {
        let Self { run, target, .. } = self;
        let Some((username, password)) = current.text(USERNAME).zip(current.text(PASSWORD)) else {
            run.cx.keep::<Secret>(&target.name);
            return Ok(());
        };
        let user = self.ensure(username, Wanted::Published(password.into())).await?;
        let route = Route::of(run.object)?;
        let details = run.service(self.service, move |found| user::details(found, &user, route));
        let details = details.await??.set("CA_CERT", &run.ca(&self.service.project).await?);

        let published = self.published.as_ref().map(|it| it.data.clone()).unwrap_or_default();
        let (mut data, _) = details.render(&target.prefix, &published);
        data.insert(PUBLISHED_AT, self.published_at(current));
        let chosen = &run.object.spec["connInfoSecretTarget"]["annotations"][marks::ROLLOUT];
        let restarts = (chosen.is_null() && !current.is_inherited)
            .then(|| (marks::ROLLOUT.to_owned(), Rollout::Auto.as_str().to_owned()));
        let publication = target.publication.clone().annotations(restarts);
        let secret = run.cx.existing(&publication).await?;
        if secret.is_some_and(|it| UPSTREAM_CANDIDATE.iter().any(|key| it.data.get(key).is_some()))
        {
            // Others' keys survive a write, so these have to become ours before they can go.
            let mut claimed = data.clone();
            UPSTREAM_CANDIDATE.iter().for_each(|key| claimed.insert(*key, ""));
            run.cx.publish_as(&publication, claimed).await?;
        }
        run.cx.publish_as(&publication, data).await
    }

    async fn retire(&self, old: &Credential, current: &Credential, _: Urgency) -> Result<()> {
        self.run.end_takeover();
        self.ensure(self.other(Some(current)), Wanted::Retired(old.edition)).await.map(drop)
    }

    /// A password that was retired can come back with the service, or by hand.
    async fn tidy(&self, live: &[Credential]) -> Result<()> {
        let [current] = live else { return Ok(()) };
        let other = self.other(Some(current));
        let shown = Stamp::of(self.shown(other).await?.expose());
        if matches!(shown, Some(Stamp::Edition(it)) if it < current.edition)
            && !current.is_inherited
        {
            self.ensure(other, Wanted::Retired(current.edition - 1)).await?;
        }
        Ok(())
    }

    async fn progress(&self) -> Result<Option<Progress>> {
        Ok(stamp::progress(self.both_shown().await?.1))
    }

    async fn recover(&self) -> Result<Vec<Credential>> {
        let (passwords, stamps) = self.both_shown().await?;
        let editions = stamp::editions(stamps).unwrap_or_default();
        let found = |((username, password), edition): ((&str, Password), Option<u64>)| {
            let secret = self.holding(Some(password.expose()));
            let since = secret.and_then(|it| inherited::time(it, PUBLISHED_AT));
            let since = since.unwrap_or_else(Timestamp::now);
            Some(Credential::new(edition?, inherited::values(username, password.expose(), since)))
        };
        Ok(self.names.into_iter().zip(passwords).zip(editions).filter_map(found).collect())
    }

    async fn inherit(&self, state: &Data) -> Result<Option<Inherited>> {
        let now = Timestamp::now();
        if state.keys().len() > 0 {
            return Ok(inherited::from_state(state, now));
        }
        let is_ours = self.progress().await?.is_some();
        let secret = self.published.as_ref().filter(|_| !is_ours);
        Ok(secret
            .and_then(|it| inherited::from_secret(&it.data, &self.target.prefix, it.edition, now)))
    }

    fn due(&self, current: &Credential) -> Option<Timestamp> {
        self.brought_forward(current)?.checked_add(self.interval).ok()
    }

    fn may_begin(&self) -> bool {
        let is_forbidden = self.run.policy() == Policy::CreateOnly;
        if is_forbidden {
            self.run.hold("rotationInterval");
        }
        !is_forbidden
    }
}
