//! What a rotation must not lose, as its state Secret holds it.

use std::time::Duration;

use bowline_runtime::{Cx, Data, Password, Result};
use jiff::Timestamp;

/// The key of the published Secret that says when its password was published.
pub(super) const PUBLISHED_AT: &str = "aiven-rotation-published-at";
/// The keys under which aiven-operator keeps its candidate in the published Secret.
pub(super) const UPSTREAM_CANDIDATE: [&str; 2] =
    ["aiven-rotation-desired-username", "aiven-rotation-desired-password"];

const CURRENT: [&str; 2] = ["username", "password"];
const CANDIDATE: [&str; 2] = ["candidate-username", "candidate-password"];

#[derive(Clone, PartialEq)]
pub(super) struct Login {
    pub(super) username: String,
    pub(super) password: Password,
}

impl Login {
    fn read(data: &Data, keys: [&str; 2]) -> Option<Self> {
        let [username, password] = keys.map(|key| data.text(key).filter(|text| !text.is_empty()));
        Some(Self { username: username?.to_owned(), password: password?.into() })
    }
}

#[derive(Default)]
pub(super) struct RotationState {
    /// The login that is published.
    pub(super) current: Option<Login>,
    pub(super) since: Timestamp,
    /// Counts the published logins. It is 0 for one of aiven-operator's, whose holders are unknown.
    pub(super) edition: u64,
    /// The next login. Aiven may or may not have it yet.
    pub(super) candidate: Option<Login>,
    /// The last value of the annotation `bowline.dev/rotate` that was acted on.
    pub(super) request: String,
}

impl RotationState {
    /// Reads the state, or else what the `published` Secret shows of it.
    pub(super) async fn load(cx: &Cx, published: &Data, prefix: &str) -> Result<Self> {
        Ok(Self::read(&cx.state().await?, published, prefix))
    }

    pub(super) fn read(stored: &Data, published: &Data, prefix: &str) -> Self {
        let time = |data: &Data, key| data.text(key).and_then(|text| text.trim().parse().ok());
        let shown =
            Login::read(published, [&format!("{prefix}USERNAME"), &format!("{prefix}PASSWORD")]);
        let shown_since: Option<Timestamp> = time(published, PUBLISHED_AT);
        if stored.keys().len() == 0 {
            return Self {
                current: shown.filter(|_| shown_since.is_some()),
                since: shown_since.unwrap_or_default(),
                candidate: Login::read(published, UPSTREAM_CANDIDATE),
                ..Self::default()
            };
        }
        let current = Login::read(stored, CURRENT);
        let since = time(stored, "since").unwrap_or_default();
        Self {
            // As under aiven-operator, an earlier time in the Secret brings the rotation forward.
            since: shown_since.filter(|_| shown == current).map_or(since, |shown| shown.min(since)),
            current,
            edition: stored.text("edition").and_then(|text| text.parse().ok()).unwrap_or_default(),
            candidate: Login::read(stored, CANDIDATE),
            request: stored.text("request").unwrap_or_default().to_owned(),
        }
    }

    pub(super) fn due_at(&self, interval: Duration) -> Timestamp {
        self.since.checked_add(interval).unwrap_or(Timestamp::MAX)
    }

    pub(super) async fn save(&self, cx: &Cx) -> Result<()> {
        cx.update_state(|stored| *stored = self.data()).await.map(drop)
    }

    pub(super) fn data(&self) -> Data {
        let mut data = Data::from_iter([
            ("since", self.since.to_string()),
            ("edition", self.edition.to_string()),
            ("request", self.request.clone()),
        ]);
        for (login, [username, password]) in
            [(&self.current, CURRENT), (&self.candidate, CANDIDATE)]
        {
            let Some(login) = login else { continue };
            data.insert(username, login.username.as_str());
            data.insert(password, login.password.expose());
        }
        data
    }
}
