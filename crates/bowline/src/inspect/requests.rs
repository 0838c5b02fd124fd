//! Rotations and revocations that were asked for, and are not done.

use bowline_rotation::{RotationPhase, RotationStatus, marks};
use bowline_runtime::marks::request;

use super::{
    kinds::Object,
    managed,
    node::{Health, Node},
};

const REVOCATION_PENDING: &str = "RevocationPending";

fn is_open(object: &Object, annotation: &str, served: Option<&String>) -> bool {
    request(object.annotation(annotation)).is_some_and(|it| Some(it) != served.map(String::as_str))
}

/// The annotation that asks for a revocation that is not done.
pub(super) fn open_revocation<'a>(object: &'a Object, status: &RotationStatus) -> Option<&'a str> {
    let keys = object.json["metadata"]["annotations"].as_object()?.keys().map(String::as_str);
    keys.into_iter().find(|key| match key.strip_prefix(marks::REVOKE_LOGIN) {
        Some(login) => is_open(object, key, status.login_revocations.get(login)),
        None => *key == marks::REVOKE && is_open(object, key, status.revocation.as_ref()),
    })
}

pub(super) fn show_unserved(object: &Object, node: &mut Node) {
    let Some(kind) = object.kind.description.as_ref().filter(|it| it.is_rotating()) else { return };
    let (status, lack) = (managed::rotation(object), kind.lack_to_rotate(&object.json));
    if let Some(annotation) = open_revocation(object, &status) {
        let remedy = match (lack, &*node.message) {
            (Some(lack), _) => &format!(
                "It has no {lack}; revoke the credential at its source, and remove that annotation"
            ),
            (None, "") => "If that lasts, check that an operator serves it",
            (None, cause) => cause,
        };
        node.message = format!(
            "{annotation} asks for a revocation that is not done, so the old credential may still work. {remedy}"
        );
        node.state = Health::NotReady;
        if node.reason.is_empty() {
            node.reason = REVOCATION_PENDING.to_owned();
        }
    } else if node.state == Health::Ready
        && !status.still_working.is_empty()
        && request(object.annotation(marks::REVOKE)).is_some()
    {
        node.state = Health::Stale;
        node.message = format!(
            "the revocation could not end {}; disable that at its source, and remove {}",
            status.still_working.join(", "),
            marks::REVOKE
        );
    } else if node.state == Health::Ready
        && lack.is_none()
        && status.phase == RotationPhase::Steady
        && is_open(object, marks::ROTATE, status.request.as_ref())
    {
        node.state = Health::Pending;
        node.message = format!(
            "{} asks for a rotation that has not begun. If that lasts, check that an operator serves it",
            marks::ROTATE
        );
    }
}
