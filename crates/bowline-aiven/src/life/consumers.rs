//! Keeps a deletion from cutting off the Pods that still use what it removes.

use bowline_rotation::marks::REVOKE;
use bowline_runtime::{CredentialsExt, Halt, Ref, Result, Secret, marks::request};

use super::Run;
use crate::{
    kind::{AnyObject, Facts},
    marks,
};

fn secret_of(object: &AnyObject) -> Option<Ref<Secret>> {
    let named = object.spec["connInfoSecretTarget"]["name"].as_str().filter(|it| !it.is_empty());
    (object.spec["connInfoSecretTargetDisabled"] != true)
        .then(|| Ref::new(named.unwrap_or(object.name()), object.metadata.namespace.as_deref()))
}

impl Run<'_> {
    /// Waits while a Pod uses the object's Secret, or that of an object of these kinds which lies in it.
    pub(super) async fn await_consumers(&self, inner_kinds: &[&Facts]) -> Result<()> {
        if request(self.object.annotation(REVOKE)).is_some() {
            return Ok(());
        }
        let (mut secrets, inside) =
            (Vec::from_iter(secret_of(self.object)), format!("{}/", self.identity));
        for kind in inner_kinds {
            for other in (kind.everywhere)(self.cx, self.referrer)? {
                if other.annotation(marks::CLAIM).is_some_and(|claim| claim.starts_with(&inside)) {
                    let other = (kind.read)(self.cx, self.referrer, &other).await?;
                    secrets.extend(other.as_ref().and_then(secret_of));
                }
            }
        }
        let way_out = format!(
            "cut them off with the annotation {REVOKE}=now. To delete only the object, as for a Helm hook or `kubectl replace --force`, annotate it {}=Orphan",
            marks::DELETION_POLICY
        );
        self.cx.refuse_while_held(&secrets, &way_out).await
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
