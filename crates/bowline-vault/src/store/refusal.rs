//! Logs in so that no restart or plan repeats a refused login that Vault counts.
//!
//! The operator notes a refusal on the object that met it. A plan cannot write there, so it tries
//! only a login that an operator has found to work, and notes a refusal in the user's cache folder.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bowline_runtime::{Cx, Halt, Password, Result};
use bowline_secrets::References;
use jiff::Timestamp;
use serde_json::json;

use super::note::{Digests, FailureRecords};
use crate::{
    client::{
        lockout::FailureCount,
        login::{Credential, Login, Logins, Role, RoleRecord},
        session::{Identity, Session},
    },
    reason,
};

const ANNOTATION: &str = "bowline.dev/refused-login";

/// The identity's shared session.
pub(crate) async fn session(
    refs: &References<'_>,
    logins: &Arc<Logins>,
    identity: &Identity,
) -> Result<Session> {
    guard(refs, logins, identity, Session::open(refs.cx(), logins, identity)).await
}

/// Awaits `log_in`, once all that is known of its failures has been taken in.
pub(crate) async fn guard<T>(
    refs: &References<'_>,
    logins: &Logins,
    identity: &Identity,
    log_in: impl Future<Output = Result<T>>,
) -> Result<T> {
    let (cx, history) = (refs.cx(), refs.history());
    let Credential::Login(Login::Counted { role, secret: secret_id, .. }) = &identity.credential
    else {
        if history.keeps_note {
            edit_annotation(cx, |_| ());
        }
        return log_in.await;
    };
    let attempt = Attempt { role, secret_id, record: logins.role(role), started: logins.started };
    for text in history.noted_on.iter().filter_map(|it| it.annotations.as_ref()?.get(ANNOTATION)) {
        attempt.recall(text, &attempt.keyed_digests(cx).await?);
    }
    if cx.is_plan() {
        return attempt.in_plan(log_in, history.has_worked).await;
    }

    let session = log_in.await;
    if history.keeps_note {
        let tally = attempt.record.failures.lock().tally(secret_id, Timestamp::now());
        let tally = tally.filter(|tally| tally.is_refused || session.is_err());
        let about = attempt.keyed_digests(cx).await?;
        edit_annotation(cx, move |notes| {
            notes.forget_role(&about);
            tally.into_iter().for_each(|tally| notes.add(&about, tally));
        });
        if session.is_err() {
            // The next refusal gives the same halt, which wakes nobody.
            cx.wake_after(Duration::from_mins(1));
        }
    }
    session
}

fn edit_annotation(cx: &Cx, edit: impl Fn(&mut FailureRecords) + Send + Sync + 'static) {
    cx.report(move |status| {
        let mut notes = FailureRecords::parse(status.annotation(ANNOTATION).unwrap_or_default());
        edit(&mut notes);
        status.annotate(ANNOTATION, notes.text().as_deref());
    });
}

struct Attempt<'a> {
    role: &'a Role,
    secret_id: &'a Password,
    record: Arc<RoleRecord>,
    started: Timestamp,
}

impl Attempt<'_> {
    fn digests(&self, digest: impl Fn(&[&str]) -> String) -> Digests {
        let Role { server, namespace, mount, id } = self.role;
        let namespace = namespace.as_deref().unwrap_or_default();
        let role = digest(&[server, namespace, &mount.to_string(), id.expose()]);
        Digests { secret_id: digest(&[&role, self.secret_id.expose()]), role }
    }

    async fn keyed_digests(&self, cx: &Cx) -> Result<Digests> {
        let digester = cx.digester().await?;
        Ok(self.digests(|parts| digester.digest(parts.iter().copied())))
    }

    fn recall(&self, text: &str, about: &Digests) {
        // What this process has noted, it has already counted.
        for tally in
            FailureRecords::parse(text).tallies(about).filter(|tally| tally.latest < self.started)
        {
            self.record.failures.lock().recall(self.secret_id, tally, Timestamp::now());
        }
    }

    async fn in_plan<T>(
        &self,
        log_in: impl Future<Output = Result<T>>,
        has_worked: bool,
    ) -> Result<T> {
        // Before the first run the cluster has no key for digests. Only its user can read the file.
        let about = self.digests(plain_digest);
        let file = cache_folder().map(|folder| folder.join(&about.role));
        let read =
            || file.as_ref().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
        self.recall(&read(), &about);

        let tally = self.record.failures.lock().tally(self.secret_id, Timestamp::now());
        if !has_worked && !tally.is_some_and(|tally| tally.is_refused) {
            return Err(Halt::waiting(
                reason::LOGIN_NOT_TRIED,
                "a plan tries a login with a secret ID or a password only once an operator has shown it as Ready, since refused logins lock the role; let External Secrets or bowline run check it first",
            ));
        }
        let session = log_in.await;

        // The lock also keeps this role's file to one writer.
        let failures = self.record.failures.lock();
        let tally = failures.tally(self.secret_id, Timestamp::now());
        let is_news = |tally: &FailureCount| tally.is_refused && tally.latest >= self.started;
        if let Some((tally, file)) = tally.filter(is_news).zip(file.as_ref()) {
            let mut notes = FailureRecords::parse(&read());
            notes.add(&about, tally);
            if let Err(error) = write_privately(file, &notes.text().unwrap_or_default()) {
                tracing::warn!(
                    "the next plan will repeat a refused login: cannot write {}: {error}",
                    file.display()
                );
            }
        }
        session
    }
}

/// It is stored, so it must not change with the compiler.
fn plain_digest(parts: &[&str]) -> String {
    bowline_runtime::text::sha256_prefix(&json!(parts).to_string(), 12)
}

fn cache_folder() -> Option<PathBuf> {
    let given = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = given.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join("bowline").join("refused-logins"))
}

fn write_privately(file: &Path, text: &str) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(file.parent().unwrap_or(file))?;
    fs::write(file, text)
}
