//! One holder of a credential, in the words that users read.

use std::fmt;

use super::{
    pods::{self, Seen},
    rule::Reason,
};
use crate::model::{kind::ObjectId, marks, pod::Rollout};

/// A Pod or Secret that may still hold an earlier edition of a credential.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StaleHolder {
    pub(super) object: String,
    needs_no_restart: bool,
    why: String,
    secret: String,
    pub(super) is_revoked: bool,
    is_node_behind: bool,
    remedy: Option<&'static str>,
}

/// Prints such as `Pod shop/web-1 (started before Secret shop/db changed)`.
impl fmt::Display for StaleHolder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.object, self.why)
    }
}

impl StaleHolder {
    /// Whether it is a Pod that stays, and whose successor would hold the new edition.
    pub fn needs_restart(&self) -> bool {
        !self.needs_no_restart
    }

    /// The name of the Secret by which it got the credential.
    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// Whether what it may hold has been revoked.
    pub fn is_revoked(&self) -> bool {
        self.is_revoked
    }

    /// Whether it is a Pod that stays, on a node that may have missed the change and has yet to catch up.
    pub fn is_node_behind(&self) -> bool {
        self.is_node_behind
    }

    /// What a person has to do, if Bowline would never restart it.
    pub fn remedy(&self) -> Option<&'static str> {
        self.remedy
    }

    pub(super) fn other(
        object: impl fmt::Display,
        secret: &ObjectId,
        why: impl Into<String>,
    ) -> Self {
        Self {
            object: object.to_string(),
            needs_no_restart: true,
            why: why.into(),
            secret: secret.name.to_string(),
            is_revoked: false,
            is_node_behind: false,
            remedy: None,
        }
    }

    pub(super) fn not_yet_known(issuer: &ObjectId) -> Self {
        Self::other("other Secrets", issuer, "Bowline is still finding out what they are made from")
    }

    /// Whoever can edit the object can name any Secret this way, so its Pods are not looked at.
    pub(super) fn unproven(secret: &ObjectId) -> Self {
        let why = format!(
            "it was listed under another identity of Bowline's; once none of them has an old value, remove this object's annotation {}",
            marks::CARRIERS
        );
        Self::other(format_args!("Pods of {secret}"), secret, why)
    }

    pub(super) fn pod(pod: &Seen, secret: &ObjectId, why: String) -> Self {
        let why = match pod.was_forced {
            true => "was deleted by force, and its containers may still run".to_owned(),
            false => why,
        };
        Self::other(&pod.id, secret, why)
    }

    pub(super) fn judged(
        pod: &Seen,
        mode: Option<Rollout>,
        secret: &ObjectId,
        reason: &Reason,
    ) -> Self {
        let stays = !pod.was_forced && !pod.summary.terminating;
        let remedy = match (&pod.summary.controller, pods::workload(pod), mode) {
            _ if !stays || !reason.is_mended_by_restart() => None,
            (None, ..) => Some("Bowline never restarts a bare Pod; replace it"),
            (Some((kind, _)), ..) if kind == "Job" => {
                Some("Bowline never restarts a Job; run it again")
            }
            (_, None, _) => Some("Bowline does not restart its kind of workload; delete the Pod"),
            (.., Some(Rollout::Never | Rollout::Rereads)) => {
                Some("its workload has opted out; restart it")
            }
            _ => None,
        };
        Self {
            needs_no_restart: !(stays && reason.is_mended_by_restart()),
            is_node_behind: stays && *reason == Reason::NodeBehind,
            remedy,
            ..Self::pod(pod, secret, reason.explain(&pod.summary, secret))
        }
    }
}
