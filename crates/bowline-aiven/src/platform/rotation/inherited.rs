//! Reads what aiven-operator left in the published Secret, and the state of format 1.

use bowline_rotation::{Credential, Inherited, Predecessor};
use bowline_runtime::Data;
use jiff::Timestamp;

/// The key of the published Secret that says when its password was published.
pub(super) const PUBLISHED_AT: &str = "aiven-rotation-published-at";
/// The keys under which aiven-operator keeps its candidate in the published Secret.
pub(super) const UPSTREAM_CANDIDATE: [&str; 2] =
    ["aiven-rotation-desired-username", "aiven-rotation-desired-password"];

/// The names of an edition's values.
pub(super) const USERNAME: &str = "username";
pub(super) const PASSWORD: &str = "password";
pub(super) const SINCE: &str = "since";

pub(super) fn time(data: &Data, key: &str) -> Option<Timestamp> {
    data.text(key)?.trim().parse().ok()
}

pub(super) fn values(username: &str, password: &str, since: Timestamp) -> Data {
    Data::from_iter([(USERNAME, username), (PASSWORD, password), (SINCE, &format!("{since:.0}"))])
}

fn login(data: &Data, keys: [&str; 2], since: Timestamp) -> Option<Data> {
    let [username, password] = keys.map(|key| data.text(key).filter(|text| !text.is_empty()));
    Some(values(username?, password?, since))
}

pub(super) fn from_state(state: &Data, now: Timestamp) -> Option<Inherited> {
    let since = time(state, SINCE).unwrap_or_default();
    let edition = state.text("edition").and_then(|text| text.parse().ok());
    let next = login(state, ["candidate-username", "candidate-password"], now);
    let request = state.text("request").filter(|it| !it.is_empty()).map(str::to_owned);
    let inherited = gather(login(state, [USERNAME, PASSWORD], since), edition, since, next)?;
    Some(Inherited { request, ..inherited })
}

/// `edition` is the one that the Secret names, if Bowline has published it.
pub(super) fn from_secret(
    secret: &Data,
    prefix: &str,
    edition: Option<u64>,
    now: Timestamp,
) -> Option<Inherited> {
    let since = time(secret, PUBLISHED_AT);
    let keys = ["USERNAME", "PASSWORD"].map(|key| format!("{prefix}{key}"));
    let current = since.and_then(|since| login(secret, [&keys[0], &keys[1]], since));
    gather(current, edition, since.unwrap_or(now), login(secret, UPSTREAM_CANDIDATE, now))
}

fn gather(
    current: Option<Data>,
    edition: Option<u64>,
    since: Timestamp,
    next: Option<Data>,
) -> Option<Inherited> {
    let (edition, predecessor) = match edition {
        // aiven-operator may have published the other user before, so this is no first edition.
        None | Some(0) => (2, Predecessor::Untracked),
        Some(1) => (1, Predecessor::None),
        Some(edition) => (edition, Predecessor::Live),
    };
    let current = current.map(|values| Credential::new(edition, values));
    (current.is_some() || next.is_some()).then_some(Inherited {
        current,
        since,
        predecessor,
        next,
        request: None,
    })
}
