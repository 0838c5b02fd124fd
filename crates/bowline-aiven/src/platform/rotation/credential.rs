//! The password of a service user that exists already.

use bowline_runtime::{Halt, Result};
use serde_json::{Value, json};

use super::state::Login;
use crate::{
    api::{Api, Path},
    config::is_redacted,
    drift::Drift,
    feed::{Get, Pace, text},
    reason,
    resource::{Found, Resource},
    service::{Service, ServiceRef},
};

#[derive(Clone)]
pub(super) struct Credential {
    pub(super) service: ServiceRef,
    pub(super) login: Login,
    /// A candidate that Aiven lacks is yet to be made. A published password that it lacks is drift.
    pub(super) is_candidate: bool,
}

impl Credential {
    fn path(&self) -> Path {
        self.service.path().join("user").join(&self.login.username)
    }

    fn compare(&self, user: &Value) -> Found<Value> {
        let (ours, shown) = (self.login.password.expose(), text(&user["password"]));
        if self.is_candidate && shown != ours {
            return Found::Absent;
        }
        let mut drift = Drift::none();
        if shown != ours && !is_redacted(shown) {
            drift.note("password");
        }
        let mut user = user.clone();
        user["password"] = ours.into();
        Found::Present(user, drift)
    }
}

impl Resource for Credential {
    type Feed = Get;
    /// The user as Aiven shows it, with our password.
    type Output = Value;

    fn describe(&self) -> String {
        format!("the password of user {}", self.login.username)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.path().with_secrets(), Pace::Credentials)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Value>> {
        match reply.as_ref().map(|reply| &reply["user"]).filter(|user| user.is_object()) {
            Some(user) => Ok(self.compare(user)),
            None => Err(Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!(
                    "service {} has no user {}; create it",
                    self.service, self.login.username
                ),
            )),
        }
    }

    fn find_in_service(&self, service: &Service) -> Option<Found<Value>> {
        service.user(&self.login.username).map(|user| self.compare(user))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let password = self.login.password.expose();
        api.put(&self.path(), &json!({"operation": "reset-credentials", "new_password": password}))
            .await
    }

    async fn update(&self, api: &Api, _: &Drift) -> Result<()> {
        self.create(api).await
    }
}
