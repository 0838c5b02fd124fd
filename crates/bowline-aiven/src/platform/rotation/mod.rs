//! ServiceUserRotation.

#[cfg(test)]
mod fuzz;
mod inherited;
mod issuer;
mod login;
mod stamp;

use std::time::Duration;

use bowline_rotation::Policy;
use bowline_runtime::{ChildrenExt, Halt, Result, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::issuer::Users;
use crate::{
    crd,
    kind::{Kind, NoStatus},
    life::Run,
    service::{Service, ServiceRef},
};

const TWO_USERS: &str = "name two different users, neither of them avnadmin";
const AN_HOUR_OR_MORE: &str = "write a duration of 1h or more, such as 720h";

/// Publishes two service users in turn, each time with a new password. A user's password is not
/// replaced while a Pod may still hold it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServiceUserRotation {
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
    const ROTATES: bool = true;

    fn identity(&self, _: &str) -> String {
        format!("{}/{}", self.service, self.usernames.join("/"))
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let (names, interval) = self.check()?;
        let fix = "remove it; a rotation exists to publish a Secret";
        let target =
            run.target()?.ok_or_else(|| Halt::invalid("spec.connInfoSecretTargetDisabled", fix))?;
        let policy = Policy::annotated(Self::NAME, &run.object.metadata, Some(interval))?;
        run.service(&self.service, Service::require_secrets).await??;
        let published = run.cx.existing(&target.publication).await?;
        let users = Users { run, service: &self.service, names, interval, target, published };
        bowline_rotation::rotate(run.cx, &users, &policy).await
    }

    /// The users and their passwords stay. Their own deletion, and that of their service, find the
    /// Pods only through this object.
    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.await_own_consumers().await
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

impl ServiceUserRotation {
    fn check(&self) -> Result<([&str; 2], Duration)> {
        let names = match &self.usernames[..] {
            [a, b] if a != b && a != "avnadmin" && b != "avnadmin" => [a.as_str(), b.as_str()],
            _ => return Err(Halt::invalid("spec.usernames", TWO_USERS)),
        };
        let interval = text::go_duration(&self.rotation_interval).ok();
        let interval = interval.filter(|interval| *interval >= Duration::from_hours(1));
        Ok((
            names,
            interval.ok_or_else(|| Halt::invalid("spec.rotationInterval", AN_HOUR_OR_MORE))?,
        ))
    }
}
