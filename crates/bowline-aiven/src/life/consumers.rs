//! Keeps a deletion from cutting off the Pods that still use what it removes.

use bowline_rotation::marks::REVOKE;
use bowline_runtime::{CredentialsExt, Cx, Halt, Ref, Result, Secret, marks::request};

use super::Run;
use crate::{
    base::ENTRANCES,
    kind::{AnyObject, Facts},
    marks,
};

fn secret_of(object: &AnyObject) -> Option<Ref<Secret>> {
    let named = object.spec["connInfoSecretTarget"]["name"].as_str().filter(|it| !it.is_empty());
    (object.spec["connInfoSecretTargetDisabled"] != true)
        .then(|| Ref::new(named.unwrap_or(object.name()), object.metadata.namespace.as_deref()))
}

/// Whether the Secret of a rotation or a pool has the password of this user.
fn logs_in_as(object: &AnyObject, user: &str) -> bool {
    let several = object.spec["usernames"].as_array().into_iter().flatten();
    several.chain([&object.spec["username"]]).any(|name| name == user)
}

fn only_the_object() -> String {
    format!(
        "as for a Helm hook or `kubectl replace --force`, annotate it {}=Orphan",
        marks::DELETION_POLICY
    )
}

/// Whose Secrets count beside the object's own.
#[derive(Clone, Copy)]
pub(super) enum Users {
    /// Objects of these kinds which lie in it or log in as it.
    Inner(&'static [&'static Facts]),
    /// No Secret says which database or topic it is for, so all of the service's in the object's
    /// namespace do. Other namespaces on a shared service would hold the deletion up for ever.
    Neighbours,
}

impl Run<'_> {
    /// Waits while a Pod uses one of those Secrets.
    pub(super) async fn await_consumers(&self, users: Users) -> Result<()> {
        if request(self.object.annotation(REVOKE))
            .is_some_and(|asked| Some(asked) != self.object.annotation(marks::EARLIER_REVOKE))
        {
            return Ok(());
        }
        let (inside, user) = match Vec::from_iter(self.identity.splitn(3, '/'))[..] {
            [project, service, user] => (format!("{project}/{service}/"), Some(user)),
            _ => (format!("{}/", self.identity), None),
        };
        let (kinds, user, only_in, own) = match users {
            Users::Inner(kinds) => (kinds, user, None, secret_of(self.object)),
            Users::Neighbours => (ENTRANCES, None, self.object.metadata.namespace.as_deref(), None),
        };
        let mut secrets = Vec::from_iter(own);
        for kind in kinds {
            for other in (kind.everywhere)(self.cx, self.referrer)? {
                let is_inside = |claim: &str| format!("{claim}/").starts_with(&inside);
                if other.annotation(marks::CLAIM).is_some_and(is_inside)
                    && only_in.is_none_or(|namespace| other.namespace() == namespace)
                {
                    let other = (kind.read)(self.cx, self.referrer, &other).await?;
                    let other = other.filter(|it| user.is_none_or(|user| logs_in_as(it, user)));
                    secrets.extend(other.as_ref().and_then(secret_of));
                }
            }
        }
        let way_out = format!(
            "cut them off by giving the annotation {REVOKE} a new value. To delete only the object, {}",
            only_the_object()
        );
        self.cx.refuse_while_held(&secrets, &way_out).await
    }

    /// Waits while a Pod uses the Secret of an object whose deletion ends no password. A revocation
    /// is then served as ever, and does not end the wait.
    pub(crate) async fn await_own_consumers(&self) -> Result<()> {
        let way_out = format!("delete the object all the same: {}", only_the_object());
        self.cx.refuse_while_held(&Vec::from_iter(secret_of(self.object)), &way_out).await
    }
}

/// A request that is left from an incident must not let a later deletion cut Pods off.
pub(super) fn note_revocation(cx: &Cx, kind: &Facts, object: &AnyObject) {
    if !kind.rotates && object.metadata.deletion_timestamp.is_none() {
        let asked = request(object.annotation(REVOKE)).map(str::to_owned);
        cx.report(move |status| status.annotate(marks::EARLIER_REVOKE, asked.as_deref()));
    }
}

/// Nobody is to think that a password was replaced when it was not.
pub(super) fn refuse_requests(kind: &Facts, object: &AnyObject) -> Result<()> {
    let mut keys = [REVOKE, bowline_rotation::marks::ROTATE].into_iter();
    match keys.find(|key| request(object.annotation(key)).is_some()) {
        Some(key) if kind.publishes && !kind.rotates => Err(Halt::invalid(
            format_args!("annotation {key}"),
            "only a ServiceUserRotation replaces passwords; remove it, and reset the password at Aiven",
        )),
        _ => Ok(()),
    }
}
