//! The checks. They go by what servers show and by what the run did, and by order, never by time.
//!
//! | Check | When | Fails if |
//! |---|---|---|
//! | `Credentials` | Throughout | A server refuses a claim's or a ServiceUser's Secret that was the same before and after the attempt, or refuses a running Pod |
//! | `Data` | Throughout | A row is missing from a claimed or retained database, an Aiven service or topic is replaced, or a published Secret or Deployment is deleted unasked |
//! | `Foreign` | Throughout | A user's object is deleted, or the data of a user's Secret changes. At the end, a stranger's database, Aiven user, topic or ACL is gone |
//! | `Spec` | Throughout | An object has a spec that its user never wrote. A pod template's annotations do not count |
//! | `Consent` | Throughout | A value that was never shared is in another namespace's Secret |
//! | `Leak` | Throughout | A value or password is in a debug log, an event, the metrics at rest, or a watched object outside a Secret's data |
//! | `Convergence` | After the faults | An object is not Ready, a Secret differs from its source, Aiven differs from a spec, a rotation is unfinished, or a Pod has old values. Also any panic |
//! | `Level` | After the faults | The leader's heap, threads, tasks, descriptors, database connections, watches, pollers or edges stay over 1.25 times what they were before the faults. The first four get 8 MiB, 4, 16 and 16 on top |
//! | `Finalizers` | After all namespaces are deleted at once | One of them stays |
//! | `Orphans` | After that | A database, login, Aiven service, user, topic or ACL is left that should have gone, or Bowline still tracks or polls something |
//!
//! They share no code with Bowline. A slow machine raises no alarm short of `--patience`, and a server
//! that is down gives no verdict. A login that the run tampered with is excused until it has worked
//! once more, which it must do by the end.

pub(super) mod credentials;
pub(super) mod level;
pub(super) mod objects;
pub(super) mod remains;
pub(super) mod values;

use std::{convert::Infallible, time::Duration};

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
    Data,
    Foreign,
    Spec,
    Consent,
    Leak,
    Convergence,
    Level,
    Finalizers,
    Orphans,
}

/// Runs the checks that hold at all times.
pub(super) async fn watch(site: &Site) -> Infallible {
    tokio::select! {
        never = follow_objects(site) => never,
        never = every(Duration::from_millis(400), async || scenarios::probe(site).await) => never,
        never = every(Duration::from_secs(2), async || sweep(site)) => never,
    }
}

/// Judges what has been seen so far.
pub(super) fn sweep(site: &Site) {
    site.objects.judge(&site.journal);
    for replica in &site.replicas.0 {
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
        let paced = move |event: watcher::Result<_>| async move {
            if event.is_err() {
                sleep(Duration::from_millis(500)).await;
            }
            Some((kind, event.ok()?))
        };
        watcher(api, watcher::Config::default()).filter_map(paced).boxed()
    };
    let kinds = CUSTOM_KINDS.into_iter().chain([SECRET, DEPLOYMENT, EVENT]);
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
        site.values.see_object(object);
    }
}
