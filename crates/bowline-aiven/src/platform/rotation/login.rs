//! The password of a service user that exists already.

use bowline_runtime::{Halt, Password, Result};
use serde_json::{Value, json};

use super::stamp::Stamp;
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
pub(super) enum Wanted {
    /// One that Aiven lacks is yet to be made.
    New(Password),
    /// One that Aiven lacks is drift.
    Published(Password),
    /// Any that says that this edition is over.
    Retired(u64),
}

#[derive(Clone)]
pub(super) struct Login {
    pub(super) service: ServiceRef,
    pub(super) username: String,
    pub(super) password: Wanted,
}

pub(super) fn user_path(service: &ServiceRef, username: &str) -> Path {
    service.path().join("user").join(username)
}

impl Login {
    fn compare(&self, user: &Value) -> Found<Value> {
        let (mut drift, shown) = (Drift::none(), text(&user["password"]));
        let ours = match &self.password {
            Wanted::Retired(edition) if Stamp::of(shown) == Some(Stamp::Retired(*edition)) => "",
            Wanted::New(ours) if ours.expose() == shown => shown,
            Wanted::Retired(_) | Wanted::New(_) => return Found::Absent,
            Wanted::Published(ours) => {
                if shown != ours.expose() && !is_redacted(shown) {
                    drift.note("password");
                }
                ours.expose()
            }
        };
        let mut user = user.clone();
        user["password"] = ours.into();
        Found::Present(user, drift)
    }
}

impl Resource for Login {
    type Feed = Get;
    /// The user as Aiven shows it, with our password.
    type Output = Value;

    fn describe(&self) -> String {
        match self.password {
            Wanted::Retired(_) => format!("an unpublished password for user {}", self.username),
            _ => format!("the password of user {}", self.username),
        }
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(user_path(&self.service, &self.username).with_secrets(), Pace::Credentials)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Value>> {
        match reply.as_ref().map(|reply| &reply["user"]).filter(|user| user.is_object()) {
            Some(user) => Ok(self.compare(user)),
            // A user that is gone lets nobody in.
            None if matches!(self.password, Wanted::Retired(_)) => {
                Ok(Found::Present(Value::Null, Drift::none()))
            }
            None => Err(Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!("service {} has no user {}; create it", self.service, self.username),
            )),
        }
    }

    fn find_in_service(&self, service: &Service) -> Option<Found<Value>> {
        service.user(&self.username).map(|user| self.compare(user))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let password = match &self.password {
            Wanted::New(password) | Wanted::Published(password) => password.clone(),
            Wanted::Retired(edition) => Stamp::Retired(*edition).new_password(),
        };
        let body = json!({"operation": "reset-credentials", "new_password": password.expose()});
        api.put(&user_path(&self.service, &self.username), &body).await
    }

    async fn update(&self, api: &Api, _: &Drift) -> Result<()> {
        self.create(api).await
    }
}
