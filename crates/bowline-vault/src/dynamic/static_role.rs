//! The password of a static role, which Vault replaces by itself. Reading it makes nothing.

use std::{collections::BTreeMap, time::Duration};

use bowline_runtime::{Cx, Remote, Result, Source};
use bowline_secrets::Json;

use super::Call;
use crate::client::session::Session;

/// A person may rotate it at any time, and logins fail until that is seen.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// Vault rotates within some seconds of the time that it names.
const SHORTEST_PAUSE: Duration = Duration::from_millis(500);

type Members = BTreeMap<String, Json>;

pub(super) async fn observe(cx: &Cx, session: Session, call: &Call) -> Result<Option<Members>> {
    cx.observe(&StaticRole(session, call.clone()), |(members, _)| members.clone()).await
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct StaticRole(Session, Call);

impl Source for StaticRole {
    /// The reply without what differs at each read, and the time until the next rotation.
    type Snapshot = (Option<Members>, Duration);

    fn expires_in((_, left): &Self::Snapshot) -> Option<Duration> {
        Some((*left).clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
    }

    fn remote(&self) -> Remote {
        self.0.remote()
    }

    async fn poll(&self) -> Result<Self::Snapshot> {
        let Self(session, call) = self;
        let reply = session.get(&call.path, &call.query).await?;
        let Some(mut members) = call.members(session.transport(), &reply)? else {
            return Ok((None, LONGEST_PAUSE));
        };
        members.remove("request_id");
        let ttl = if let Some(Json::Object(data)) = members.get_mut("data") {
            data.remove("ttl")
        } else {
            None
        };
        Ok((
            Some(members),
            ttl.and_then(|ttl| ttl.text().parse().ok()).map_or(LONGEST_PAUSE, Duration::from_secs),
        ))
    }
}
