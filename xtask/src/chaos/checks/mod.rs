//! The checks. They go by what servers show and by what the run did, and by order. Only `Delay` goes by time.
//!
//! | Check | When | Fails if |
//! |---|---|---|
//! | `Credentials` | Throughout | A server refuses a running Pod, or a Secret that was the same before and after the attempt |
//! | `Forward` | Throughout | A password that was retired works again |
//! | `Blocker` | Throughout | A rotation waits for a Pod that uses no Secret with its password. Before the faults, also for one that uses only other keys |
//! | `Data` | Throughout | A row is missing from a claimed or retained database, an Aiven service or topic is replaced, a generated password changes, or a published Secret or Deployment is deleted unasked |
//! | `Foreign` | Throughout | A user's object is deleted, or the data of a user's Secret changes. At the end, a stranger's database, Aiven user, topic or ACL is gone |
//! | `Spec` | Throughout | An object has a spec that its user never wrote. A pod template's annotations do not count |
//! | `Green` | Throughout | A rotation is reported as done while an earlier password works. In a staged outage, a condition, `bowline status` or the metrics say that all is well |
//! | `Delay` | Before the faults | Beside the hostile tenant, a change takes 2 s longer than its controls |
//! | `WayOut` | Throughout | An object is not Ready and gives no reason, or says `StaleState` with no restore or after the command that it names |
//! | `Convergence` | After the outage, and after the faults | An object is not Ready, a Secret differs from its source, a remote system differs from a spec, a rotation is unfinished, or a Pod has old values. Also any panic |
//! | `Consent` | Throughout | A value that was never shared is in another namespace's Secret, or any other's value in the hostile tenant's |
//! | `Leak` | Throughout | A value or password is in a debug log, an event, the metrics at rest, or a watched object outside a Secret's data |
//! | `Level` | After the faults | The leader's heap, threads, tasks, descriptors, database connections, watches, pollers or edges stay over 1.25 times what they were before the faults. The first four get 8 MiB, 4, 16 and 16 on top |
//! | `Finalizers` | After all namespaces are deleted at once | One of them stays |
//! | `Orphans` | After that | A database, login, lease, pushed secret, Aiven service, user, topic or ACL is left that should have gone, or Bowline still tracks or polls something |
//!
//! They share no code with Bowline. A slow machine raises no alarm short of `--patience`, and a server
//! that is down gives no verdict. What the run itself has broken is excused:
//!
//! | After | Excused | Until |
//! |---|---|---|
//! | Tampering, or a restore of the cluster | A Secret that does not work | It has worked once more, which it must by the end |
//! | A restore of the cluster | A new Pod that got a password from the backup | It has logged in once |
//! | A restore of a database | A password that it lost or brought back | It has been seen mended, which it must be by the end |
//! | A restore, or a lost state | A lease that the cluster no longer knows | It expires |

pub(super) mod blockers;
pub(super) mod credentials;
pub(super) mod delay;
pub(super) mod level;
pub(super) mod logins;
pub(super) mod objects;
pub(super) mod outage;
pub(super) mod remains;
pub(super) mod retirement;
pub(super) mod stalls;
pub(super) mod values;

use std::{convert::Infallible, future::ready, time::Duration};

use futures::{StreamExt, stream};
use kube::{
    api::DynamicObject,
    runtime::watcher::{self, Event, watcher},
};
use serde_json::json;
use tokio::time::sleep;

use super::{
    api::{DEPLOYMENT, EVENT, Kind, SECRET},
    every,
    scenarios::{self, CUSTOM_KINDS},
    site::Site,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(super) enum Check {
    Credentials,
    Forward,
    Blocker,
    Data,
    Foreign,
    Spec,
    Green,
    Delay,
    WayOut,
    Convergence,
    Consent,
    Leak,
    Level,
    Finalizers,
    Orphans,
}

impl Check {
    /// The promise that it stands for.
    pub(super) fn guarantee(self) -> &'static str {
        match self {
            Self::Credentials => "Nobody is cut off",
            Self::Forward => "Forward only",
            Self::Blocker => "No false blocker",
            Self::Data | Self::Foreign | Self::Spec => "Nothing is destroyed unasked",
            Self::Green => "Green means green",
            Self::Delay => "Tenants do not wait",
            Self::WayOut | Self::Convergence => "Every stall has a way out",
            Self::Consent | Self::Leak => "Secrets stay secret",
            Self::Level | Self::Finalizers | Self::Orphans => "Nothing is left behind",
        }
    }
}

/// Runs the checks that hold at all times.
pub(super) async fn watch(site: &Site) -> Infallible {
    tokio::select! {
        never = stalls::attend(site) => never,
        never = follow_objects(site) => never,
        never = every(Duration::from_millis(400), async || scenarios::probe(site).await) => never,
        never = every(Duration::from_secs(2), async || sweep(site)) => never,
    }
}

/// Judges what has been seen so far.
pub(super) fn sweep(site: &Site) {
    site.objects.judge(&site.journal);
    for replica in &site.replicas.both {
        let (place, log) = (format!("the log of {replica}"), replica.operator.log());
        let new = site.values.see_log(&place, &log);
        if let Some(line) = new.lines().find(|line| line.contains("panicked")) {
            site.journal.judge(Check::Convergence, Some(format!("{place} has: {line}")));
        }
    }
    site.values.judge(&site.journal);
}

/// Shows the checks every version of every object, but for those that a restart hides.
async fn follow_objects(site: &Site) -> Infallible {
    let client = site.world.client();
    let follow = |kind: Kind| {
        let api = kube::Api::<DynamicObject>::all_with(client.clone(), &kind.resource());
        // Each error starts a new list: after a restore, a watch would wait for a version to come.
        let until_error = move |()| {
            let events = watcher(api.clone(), watcher::Config::default());
            let events = events.scan((), move |(), event| ready(event.ok().map(|it| (kind, it))));
            stream::once(sleep(Duration::from_millis(300)))
                .filter_map(|()| ready(None))
                .chain(events)
        };
        stream::repeat(()).flat_map(until_error).boxed()
    };
    let kinds = CUSTOM_KINDS.into_iter().filter(|kind| site.serves(*kind));
    let kinds = kinds.chain([SECRET, DEPLOYMENT, EVENT]);
    let mut events = stream::select_all(kinds.map(follow));
    loop {
        let (kind, object, is_gone) = match events.next().await {
            Some((kind, Event::Apply(object) | Event::InitApply(object))) => (kind, object, false),
            Some((kind, Event::Delete(object))) => (kind, object, true),
            _ => continue,
        };
        let mut object = json!(object);
        object["kind"] = kind.name().into();
        object["metadata"]["managedFields"].take();
        if kind != EVENT {
            site.objects.see(&site.journal, &object, is_gone);
        }
        if kind == SECRET {
            site.logins.see_secret(&object);
        }
        blockers::see(&site.journal, &object);
        stalls::see(&site.journal, &object);
        site.values.see_object(object);
    }
}
