//! ServiceUserRotation.

mod credential;
#[cfg(test)]
mod fuzz;
mod state;

use std::time::Duration;

use bowline_runtime::{
    ChildrenExt, Controller, CredentialsExt, Data, Halt, Password, Result, text,
};
use jiff::{Timestamp, Unit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::{
    credential::Credential,
    state::{Login, PUBLISHED_AT, RotationState, UPSTREAM_CANDIDATE},
};
use crate::{
    base::user,
    connection::Target,
    crd,
    kind::{Kind, NoStatus, Object},
    life::{Policy, Run},
    route::Route,
    service::{Service, ServiceRef},
};

/// A new value starts a rotation.
const ROTATE: &str = "bowline.dev/rotate";
const TWO_USERS: &str = "name two different users, neither of them avnadmin";
const AN_HOUR_OR_MORE: &str = "write a duration of 1h or more, such as 720h";

/// Publishes two service users in turn, each time with a new password. A user's password is not
/// replaced while a Pod may still hold it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ServiceUserRotation {
    #[serde(flatten)]
    service: ServiceRef,
    /// Two users that exist. They are never created or deleted. Immutable.
    #[schemars(length(equal = 2), inner(length(min = 1, max = 64)), transform = crd::immutable)]
    usernames: Vec<String>,
    /// The time from one rotation to the next, such as 720h. At least 1h.
    #[schemars(length(max = 32))]
    rotation_interval: String,
}

impl Kind for ServiceUserRotation {
    type Status = NoStatus;

    const NAME: &str = "ServiceUserRotation";
    const PLURAL: &str = "serviceuserrotations";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Interval", ".spec.rotationInterval"),
        ("Rotation", r#".status.conditions[?(@.type=="Rotation")].reason"#),
    ];
    const PUBLISHES: bool = true;

    fn identity(&self, _: &str) -> String {
        format!("{}/{}", self.service, self.usernames.join("/"))
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let (interval, target) = self.check(run)?;
        run.service(&self.service, Service::require_secrets).await??;
        let published = run.cx.existing(&target.publication).await?;
        let published = published.map(|secret| secret.data).unwrap_or_default();
        let mut state = RotationState::load(run.cx, &published, &target.prefix).await?;
        let request = run.object.annotation(ROTATE).unwrap_or(&state.request).to_owned();

        if state.candidate.is_none() && state.current.is_some() {
            let next = state.due_at(interval);
            let is_due = next <= Timestamp::now() || request != state.request;
            if is_due && state.edition == 0 {
                // Stale keys go first: those that change with an edition would pass for its credential.
                self.publish(run, &target, &state, &published).await?;
                // aiven-operator may have published the other user before, so this is no first edition.
                state.edition = 2;
            }
            state.save(run.cx).await?;
            self.publish(run, &target, &state, &published).await?;
            if !is_due {
                schedule(run, next);
                return Ok(());
            }
            if !self.may_rotate(run, &state).await? {
                return Ok(());
            }
        }

        let login = state.candidate.take().unwrap_or_else(|| Login {
            username: self.next_user(&state).to_owned(),
            password: Password::generate(),
        });
        // Stored first: a password that only Aiven knows is lost for good.
        state = RotationState { candidate: Some(login.clone()), request, ..state };
        state.save(run.cx).await?;
        run.end_takeover();
        let service = self.service.clone();
        run.ensure(&Credential { service, login: login.clone(), is_candidate: true }).await?;

        let since = Timestamp::now().round(Unit::Second).unwrap_or(state.since);
        let edition = if state.current.is_some() { state.edition.max(1) + 1 } else { 1 };
        state = RotationState { current: Some(login), since, edition, candidate: None, ..state };
        state.save(run.cx).await?;
        self.publish(run, &target, &state, &published).await?;
        schedule(run, state.due_at(interval));
        Ok(())
    }

    /// The users and their passwords stay.
    async fn delete(&self, _: &Run<'_>) -> Result<()> {
        Ok(())
    }

    fn controller(controller: Controller<Object<Self>>) -> Controller<Object<Self>> {
        controller.issues_credentials()
    }

    fn adjust_schema(spec: &mut Value) {
        let fields = &mut spec["properties"];
        let rule = "size(self) != 2 || (self[0] != self[1] && !('avnadmin' in self))";
        crd::add_rule(&mut fields["usernames"], rule, TWO_USERS);
        let rule = "duration(self) >= duration('1h')";
        crd::add_rule(&mut fields["rotationInterval"], rule, AN_HOUR_OR_MORE);
        let rule = "has(self.prefix) == has(oldSelf.prefix) && (!has(self.prefix) || self.prefix == oldSelf.prefix)";
        crd::add_rule(&mut fields["connInfoSecretTarget"], rule, "prefix cannot be changed");
    }
}

fn schedule(run: &Run<'_>, next: Timestamp) {
    run.cx.wake_at(next);
    report(run, true, "Scheduled", format!("The next rotation is at {next}"));
}

fn report(run: &Run<'_>, is_fine: bool, cause: &'static str, message: String) {
    run.cx.report(move |status| status.set_condition("Rotation", Some(is_fine), cause, &message));
}

impl ServiceUserRotation {
    fn check(&self, run: &Run<'_>) -> Result<(Duration, Target)> {
        if !matches!(&self.usernames[..], [a, b] if a != b && a != "avnadmin" && b != "avnadmin") {
            return Err(Halt::invalid("spec.usernames", TWO_USERS));
        }
        let interval = text::duration(&self.rotation_interval).ok();
        let interval = interval.filter(|interval| *interval >= Duration::from_hours(1));
        let fix = "remove it; a rotation exists to publish a Secret";
        Ok((
            interval.ok_or_else(|| Halt::invalid("spec.rotationInterval", AN_HOUR_OR_MORE))?,
            run.target()?.ok_or_else(|| Halt::invalid("spec.connInfoSecretTargetDisabled", fix))?,
        ))
    }

    fn next_user(&self, state: &RotationState) -> &str {
        let first_is_current =
            state.current.as_ref().is_some_and(|login| login.username == self.usernames[0]);
        &self.usernames[usize::from(first_is_current)]
    }

    /// The next user's password is that of the edition before the current one.
    async fn may_rotate(&self, run: &Run<'_>, state: &RotationState) -> Result<bool> {
        if run.policy() == Policy::CreateOnly {
            run.hold("rotationInterval");
            return Ok(false);
        }
        if state.edition == 1 {
            return Ok(true);
        }
        let holders = run.cx.stale_holders(state.edition).await?;
        if !holders.is_empty() {
            let (user, holders) = (self.next_user(state), text::summary(&holders));
            let message = format!(
                "The password of user {user} may still be held by {holders}. Restart or delete those"
            );
            report(run, false, "Blocked", message);
        }
        Ok(holders.is_empty())
    }

    /// Keeps the current password in force at Aiven, and in the Secret.
    async fn publish(
        &self,
        run: &Run<'_>,
        target: &Target,
        state: &RotationState,
        published: &Data,
    ) -> Result<()> {
        let Some(login) = state.current.clone() else { return Ok(()) };
        let credential = Credential { service: self.service.clone(), login, is_candidate: false };
        let (user, route) = (run.ensure(&credential).await?, Route::of(run.object)?);
        let details = run.service(&self.service, move |found| user::details(found, &user, route));
        let details = details.await??.set("CA_CERT", &run.ca(&self.service.project).await?);

        let (mut data, _) = details.render(&target.prefix, published);
        let is_right = |text: &&str| text.parse().ok() == Some(state.since);
        let shown = published.text(PUBLISHED_AT).filter(is_right).map(str::to_owned);
        data.insert(PUBLISHED_AT, shown.unwrap_or_else(|| state.since.to_string()));
        if state.edition > 0 {
            run.cx.issue(state.edition);
        }
        if UPSTREAM_CANDIDATE.iter().any(|key| published.get(key).is_some()) {
            // Others' keys survive a write, so these have to become ours before they can go.
            let mut claimed = data.clone();
            UPSTREAM_CANDIDATE.iter().for_each(|key| claimed.insert(*key, ""));
            run.cx.publish_as(&target.publication, claimed).await?;
        }
        run.cx.publish_as(&target.publication, data).await
    }
}
