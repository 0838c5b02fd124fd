//! `bowline rotate`.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use bowline_rotation::{RotationPhase, RotationStatus, marks, reason};
use bowline_runtime::text::{duration, label, summary};
use jiff::Timestamp;
use serde::Serialize;

use super::{
    CommonFlags, Format,
    api::{Api, Reply},
    items,
    kinds::{Id, Kind, Object},
    managed,
    node::Tone,
    paint::{self, Painter},
    text, why,
};
use crate::output;

/// The kind of a bare name.
const CLAIM: &str = "DatabaseClaim";
const POLL: Duration = Duration::from_millis(250);
const SLOWEST_POLL: Duration = Duration::from_secs(2);
/// A running operator takes up a request well within this.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(crate) struct RotateFlags {
    /// The DatabaseClaim, or KIND/NAME of another kind that rotates
    name: String,
    /// For a leak: retire the old passwords at once and end their connections. Consumers are restarted, and fail until then
    #[arg(long)]
    revoke: bool,
    /// Revoke only this entry of spec.users, or `owner`, and leave the other logins alone
    #[arg(long, value_name = "NAME", requires = "revoke", value_parser = label)]
    user: Option<String>,
    /// Ask for the rotation, and do not wait for it
    #[arg(long, conflicts_with = "timeout")]
    no_wait: bool,
    /// Stop waiting after this long; the rotation goes on. Default: wait until it is done
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    timeout: Option<Duration>,
    #[command(flatten)]
    common: CommonFlags,
}

/// One line of output.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Progress {
    phase: String,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked_by: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locked_out: Vec<String>,
}

impl Progress {
    fn new(phase: &str, message: impl Into<String>) -> Self {
        Self { phase: phase.to_owned(), message: message.into(), ..Self::default() }
    }
}

impl RotateFlags {
    /// The annotation that asks.
    fn annotation(&self) -> String {
        match &self.user {
            Some(user) => format!("{}{user}", marks::REVOKE_LOGIN),
            None if self.revoke => marks::REVOKE.to_owned(),
            None => marks::ROTATE.to_owned(),
        }
    }

    /// The last value of that annotation that was served.
    fn served<'a>(&self, status: &'a RotationStatus) -> Option<&'a str> {
        match &self.user {
            Some(user) => status.login_revocations.get(user).map(String::as_str),
            None if self.revoke => status.revocation.as_deref(),
            None => status.request.as_deref(),
        }
    }

    /// An annotation for a login that does not exist would stall the claim.
    fn check_user(&self, claim: &Object) -> Result<()> {
        let Some(user) = &self.user else { return Ok(()) };
        if claim.kind.name != CLAIM {
            bail!("{} has one login at a time; leave --user out", claim.id());
        }
        let users = items(&claim.json["spec"]["users"]).iter().map(|user| text(&user["name"]));
        let logins = Vec::from_iter(["owner"].into_iter().chain(users));
        if !logins.contains(&user.as_str()) {
            bail!("{} has no login {user:?} (it has: {})", claim.id(), summary(logins));
        }
        Ok(())
    }

    pub(super) async fn run(self) -> Result<()> {
        let (api, namespace) = self.common.connect().await?;
        let (word, name) = self.name.split_once('/').unwrap_or((CLAIM, &self.name));
        let kind = api.kind_called(word)?;
        let rotates = |kind: &Kind| kind.description.as_ref().is_some_and(|it| it.is_rotating());
        if !rotates(kind) {
            let kinds =
                Vec::from_iter(api.kinds().filter(|it| rotates(it)).map(|it| it.name.as_str()));
            bail!(
                "only a {} can be rotated; `bowline why {}` shows where this comes from",
                kinds.join(" or a "),
                self.name
            );
        }
        let id = Id::new(&kind.name, &namespace, name);
        let claim = match api.get(kind, &id).await? {
            Reply::Found(claim) => claim,
            Reply::Missing => return Err(why::not_found(&api, kind, &id).await),
            Reply::Forbidden => {
                bail!("you may not read {id}; ask for the rights to get and patch {}", kind.plural)
            }
        };

        if let Some(lack) = kind.description.as_ref().and_then(|it| it.lack_to_rotate(&claim.json))
        {
            bail!(
                "{id} has no {lack}; change the credential at its source, which `bowline why {}` shows",
                self.name
            );
        }
        self.check_user(&claim)?;

        // After a restore, only one value goes forward.
        let resumption = managed::rotation(&claim).resume_with.filter(|_| self.user.is_none());
        let (began, request) = (Instant::now(), resumption.unwrap_or(Timestamp::now().to_string()));
        match api.annotate(&claim, &self.annotation(), &request).await? {
            Reply::Found(()) => {}
            Reply::Missing => bail!("{id} was deleted"),
            Reply::Forbidden => {
                bail!("you may not change {id}; ask for the right to patch {}", kind.plural)
            }
        }
        let asked = if self.revoke { "a revocation" } else { "a rotation" };
        self.show(began, &Progress::new("Requested", format!("{asked} of {id}")))?;
        if self.no_wait { Ok(()) } else { self.follow(&api, &claim, &request, began).await }
    }

    async fn follow(
        &self,
        api: &Api,
        before: &Object,
        request: &str,
        began: Instant,
    ) -> Result<()> {
        let (id, annotation) = (before.id(), self.annotation());
        let mut shown = String::new();
        loop {
            let was_deleting = before.is_deleting();
            let claim = match api.get(&before.kind, &id).await? {
                Reply::Found(claim) => claim,
                Reply::Missing if was_deleting && self.revoke => {
                    return self
                        .show(began, &Progress::new("Done", format!("{id} has been deleted")));
                }
                _ => bail!("{id} was deleted, or you may no longer read it"),
            };
            // A later request takes the place of one that has not begun.
            let rotation = managed::rotation(&claim);
            let served = self.served(&rotation);
            if served.is_some()
                && (served == Some(request) || served == claim.annotation(&annotation))
            {
                return self.conclude(began, rotation.locked_out, &rotation.still_working);
            }
            // The phase is written before the conditions are.
            let is_resuming = rotation.resume_with.as_deref().is_none_or(|it| it == request)
                && managed::node(&claim).reason == reason::STALE_STATE;
            let is_stalled = !is_resuming
                && managed::condition(&claim, "Stalled").is_some_and(|stalled| {
                    stalled["status"] == "True" && managed::is_current(&claim, stalled)
                });
            if is_stalled {
                let node = managed::node(&claim);
                bail!(
                    "{id} is stalled; the request stands, and is served once this is mended: {}",
                    paint::printable(&node.message)
                );
            }
            let progress = progress(&claim, began.elapsed());
            if let Some(progress) = progress.filter(|progress| progress.message != shown) {
                self.show(began, &progress)?;
                shown = progress.message;
            }
            if self.timeout.is_some_and(|timeout| began.elapsed() >= timeout) {
                bail!(
                    "stopped waiting; the rotation goes on, and `bowline why {}/{} -n {}` shows what holds it",
                    id.kind.to_lowercase(),
                    id.name,
                    id.namespace
                );
            }
            tokio::time::sleep((began.elapsed() / 50).clamp(POLL, SLOWEST_POLL)).await;
        }
    }

    fn conclude(&self, began: Instant, locked_out: Vec<String>, others: &[String]) -> Result<()> {
        let whose = self.user.as_ref().map(|user| format!(" of {user}")).unwrap_or_default();
        let mut message = format!("the old passwords{whose} no longer work");
        if others == [RotationStatus::UNTIL_EXPIRY] {
            message = "the old credential is replaced, and works until it expires".to_owned();
        } else if !others.is_empty() {
            message += &format!(
                ", but these logins from before its adoption still do: {}",
                others.join(", ")
            );
        }
        let done = Progress::new("Done", message);
        self.show(began, &Progress { locked_out, ..done })
    }

    fn show(&self, began: Instant, progress: &Progress) -> Result<()> {
        if self.common.output == Format::Json {
            return Ok(output::print(&(serde_json::to_string(progress)? + "\n"))?);
        }
        let painter = Painter::for_stdout();
        let tone = match progress.phase.as_str() {
            "Done" => Tone::Good,
            "Waiting" => Tone::Warning,
            _ => Tone::Busy,
        };
        let elapsed = painter.faint(&format!("{:>6.1}s", began.elapsed().as_secs_f64()));
        let phase = painter.tone(tone, &format!("{:9}", paint::printable(&progress.phase)));
        let mut lines = format!("{elapsed}  {phase}  {}\n", paint::printable(&progress.message));
        for holder in &progress.locked_out {
            lines += &format!("{:20}locked out: {}\n", "", paint::printable(holder));
        }
        Ok(output::print(&lines)?)
    }
}

fn progress(claim: &Object, waited: Duration) -> Option<Progress> {
    let (node, RotationStatus { phase, blocked_by, .. }) =
        (managed::node(claim), managed::rotation(claim));
    if !node.reason.is_empty() {
        return Some(Progress::new("Waiting", format!("{}: {}", node.reason, node.message)));
    }
    let message = match phase {
        RotationPhase::Preparing if !blocked_by.is_empty() => {
            format!("waiting for {}", outline(&blocked_by))
        }
        RotationPhase::Preparing => "setting and proving the new passwords".to_owned(),
        RotationPhase::Overlap if blocked_by.is_empty() => "both passwords work".to_owned(),
        RotationPhase::Overlap => {
            format!("both passwords work; waiting for {}", outline(&blocked_by))
        }
        RotationPhase::Retiring => "disabling the old passwords".to_owned(),
        _ if waited < PATIENCE => return None,
        _ => {
            let advice = "nothing has taken up the request; check that Bowline runs with this kind's module, and serves this namespace";
            return Some(Progress::new("Waiting", advice));
        }
    };
    Some(Progress { blocked_by, ..Progress::new(&format!("{phase:?}"), message) })
}

/// Pods go first: while they run, their connections come and go, and would only add lines.
fn outline(blockers: &[String]) -> String {
    let pods: Vec<_> = blockers.iter().filter(|blocker| blocker.starts_with("Pod ")).collect();
    match pods[..] {
        [] => blockers.join("; "),
        [pod] => pod.split_once(" (").map_or(pod.as_str(), |(name, _)| name).to_owned(),
        _ => paint::count(pods.len(), "Pod"),
    }
}
