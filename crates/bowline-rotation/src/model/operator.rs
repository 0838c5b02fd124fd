//! The protocol's view of the world. Each of its effects can be its last, or lose its reply.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{
    Data, Gauge, Halt, Result,
    evidence::{Edition, Editions, Reason},
};
use jiff::Timestamp;
use parking_lot::Mutex;

use super::{
    Without,
    cluster::{Cluster, SORTS, at},
    server::{LOGINS, Server},
};
use crate::{
    Credential, Issuer, Progress, RotationStatus, Urgency,
    host::{Holder, Host},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Killed,
    ReplyLost,
}

pub(super) struct World {
    pub(super) cluster: Cluster,
    pub(super) server: Server,
    /// What Bowline has disabled.
    pub(super) retired: BTreeSet<String>,
    /// That, and what the mark calls retired. A Pod that gets it later, by a restore, is not cut off.
    condemned: BTreeSet<String>,
    /// A guarantee that was broken.
    pub(super) broken: Option<String>,
    /// The fault, and how many effects come before it.
    pub(super) fault: Option<(Fault, u32)>,
    /// The status for the end of the run.
    pub(super) reported: Option<RotationStatus>,
    /// No Secret shows a password as such.
    pub(super) is_template_only: bool,
    /// After a restore or a loss nobody can know which keys held a password.
    pub(super) has_forgotten: bool,
    pub(super) without: Option<Without>,
    editions: Editions,
    drafted: u32,
}

fn key(login: &str) -> String {
    format!("password.{login}")
}

impl World {
    pub(super) fn new(cluster: Cluster, is_template_only: bool, without: Option<Without>) -> Self {
        Self {
            cluster,
            server: Server::default(),
            retired: BTreeSet::new(),
            condemned: BTreeSet::new(),
            broken: None,
            fault: None,
            reported: None,
            is_template_only,
            has_forgotten: false,
            without,
            editions: Editions::new(),
            drafted: 0,
        }
    }

    pub(super) fn is_killed(&self) -> bool {
        matches!(self.fault, Some((Fault::Killed, 0)))
    }

    pub(super) fn end_run(&mut self) {
        if self.is_killed() {
            self.cluster.forget_leases();
        } else {
            self.cluster.objects.status =
                self.reported.take().or(self.cluster.objects.status.take());
            self.cluster.holders(None);
        }
    }

    pub(super) fn effect(&mut self, apply: impl FnOnce(&mut Self)) -> Result<()> {
        if !self.is_killed() {
            apply(self);
        }
        match &mut self.fault {
            None => return Ok(()),
            Some((_, left @ 1..)) => {
                *left -= 1;
                return Ok(());
            }
            Some((Fault::ReplyLost, 0)) => self.fault = None,
            Some((Fault::Killed, 0)) => {}
        }
        Err(Halt::failed("Fault", "injected"))
    }

    /// Whether a person has asked to revoke this login, and has not been told that it is done.
    fn is_revoking(&self, login: &str) -> bool {
        let (policy, status) =
            (&self.cluster.objects.policy, self.cluster.objects.status.clone().unwrap_or_default());
        policy.revocation != status.revocation
            || policy.login_revocations.get(login) != status.login_revocations.get(login)
    }

    fn set(&mut self, login: &'static str, edition: u64, password: Option<&str>) -> Result<()> {
        if self.server.clone().set(login, edition, password).is_none()
            && password.is_none_or(|it| self.server.working().contains(it))
        {
            return Ok(());
        }
        self.effect(|world| {
            if let Some(password) = password.filter(|it| world.retired.contains(*it)) {
                world.broken = Some(format!("{password} was retired, and works again"));
            }
            let Some(disabled) = world.server.set(login, edition, password) else { return };
            world.condemn(login, &disabled);
            world.retired.insert(disabled);
        })
    }

    fn condemn(&mut self, login: &str, password: &str) {
        let is_held = self.cluster.pods.iter().any(|pod| pod.holds == password);
        if self.condemned.insert(password.to_owned()) && is_held && !self.is_revoking(login) {
            self.broken = Some(format!("a Pod that holds {password} was cut off"));
        }
    }

    /// Sets the passwords that are known.
    fn provide(&mut self, login: &'static str, live: &[Credential]) -> Result<()> {
        let known = live.iter().filter_map(|it| Some((it.edition, it.text(&key(login))?)));
        known
            .into_iter()
            .try_for_each(|(edition, password)| self.set(login, edition, Some(password)))
    }

    fn disable_others(&mut self, login: &'static str, live: &[Credential]) -> Result<()> {
        match live {
            [only] => self.set(login, only.edition + 1, None),
            _ => Ok(()),
        }
    }
}

pub(super) struct Operator(pub(super) Mutex<World>);

impl Host for Operator {
    fn now(&self) -> Timestamp {
        at(self.0.lock().cluster.now)
    }

    fn overlap_start(&self, _: u64, noted: Option<Timestamp>) -> Option<Timestamp> {
        noted
    }

    async fn load(&self) -> Result<Data> {
        Ok(self.0.lock().cluster.objects.state.clone())
    }

    async fn store(&self, state: Data) -> Result<()> {
        self.0.lock().effect(|world| world.cluster.objects.state = state)
    }

    fn issue(&self, edition: Edition) {
        let mut world = self.0.lock();
        world.editions = Editions::from([(world.cluster.objects.uid.clone(), edition)]);
    }

    /// The model counts the Pods of a Secret that does not name the object in any case.
    fn lost_track(&self) {}

    /// The model has no garbage collector.
    async fn retie_secrets(&self) -> Result<()> {
        Ok(())
    }

    async fn reclaim_secrets(&self) -> Result<()> {
        let mut world = self.0.lock();
        for login in LOGINS {
            let objects = &world.cluster.objects;
            let Some(mut secret) = objects.secrets.get(login).cloned() else { continue };
            if secret.lineage.hand_over(&objects.uid, &Editions::new()) {
                world.effect(|world| _ = world.cluster.objects.secrets.insert(login, secret))?;
            }
        }
        Ok(())
    }

    async fn holders(&self, edition: u64, _: bool) -> Result<Vec<Holder>> {
        let mut world = self.0.lock();
        let (pods, is_merge_behind) = world.cluster.holders(Some(edition));
        let mut holders = Vec::new();
        for (index, reason, is_revoked) in pods {
            let has_no_password = SORTS[world.cluster.pods[index].sort].1 == "host";
            if has_no_password && reason != Reason::SecretOutdated && !world.has_forgotten {
                world.broken = Some(format!("a Pod that never had a password blocks: {reason:?}"));
            }
            holders.push(Holder {
                text: format!("Pod {index} {reason:?}"),
                remedy: None,
                is_revoked,
            });
        }
        holders.extend(is_merge_behind.then(|| Holder {
            text: "merge".to_owned(),
            remedy: None,
            is_revoked: false,
        }));
        Ok(holders)
    }

    async fn unwatched_until(&self) -> Result<Option<Timestamp>> {
        Ok(self.0.lock().cluster.unwatched_until())
    }

    fn wake_at(&self, _: Timestamp) {}

    fn measure(&self, _: Gauge, _: i64) {}

    fn alert_of_end(&self, _: Timestamp, _: &[String]) {}

    async fn event(&self, _: bool, _: &str, _: &str) {}

    fn report(&self, status: RotationStatus) {
        self.0.lock().reported = Some(status);
    }

    async fn save_status(&self, status: RotationStatus) -> Result<()> {
        self.0.lock().effect(|world| world.cluster.objects.status = Some(status))
    }
}

impl Issuer for Operator {
    fn draft(&self, _: u64, _: &[Credential]) -> Data {
        let mut world = self.0.lock();
        world.drafted += 1;
        LOGINS.iter().map(|login| (key(login), format!("{login}-{}", world.drafted))).collect()
    }

    async fn maintain(&self, live: &[Credential], _: Urgency) -> Result<()> {
        LOGINS.iter().try_for_each(|login| self.0.lock().provide(login, live))
    }

    async fn publish(&self, current: &Credential) -> Result<()> {
        for login in LOGINS {
            let Some(password) = current.text(&key(login)) else { continue };
            self.0.lock().effect(|world| {
                let values = BTreeMap::from([(login, password.to_owned())]);
                world.cluster.write(login, values, &world.editions);
                // The merge may see one Secret change before the other.
                if world.cluster.now % 3 == 0 {
                    world.cluster.merge();
                }
            })?;
        }
        Ok(())
    }

    async fn retire(&self, old: &Credential, _: &Credential, _: Urgency) -> Result<()> {
        LOGINS.iter().try_for_each(|login| self.0.lock().set(login, old.edition, None))
    }

    async fn revoke(&self, logins: &[&str], live: &[Credential]) -> Result<()> {
        let mut world = self.0.lock();
        for login in LOGINS.into_iter().filter(|it| logins.contains(it)) {
            world.provide(login, live)?;
            world.disable_others(login, live)?;
        }
        Ok(())
    }

    async fn tidy(&self, live: &[Credential]) -> Result<()> {
        LOGINS.iter().try_for_each(|login| self.0.lock().disable_others(login, live))
    }

    async fn progress(&self) -> Result<Option<Progress>> {
        let world = self.0.lock();
        Ok(world.server.mark.clone().filter(|_| world.without != Some(Without::ProgressOnServer)))
    }

    async fn mark(&self, progress: &Progress) -> Result<()> {
        let mut world = self.0.lock();
        if world.server.mark.as_ref() == Some(progress) {
            return Ok(());
        }
        world.effect(|world| {
            world.server.mark = Some(progress.clone());
            for login in LOGINS.into_iter().filter(|_| progress.oldest == progress.newest) {
                let older = world.server.clone().set(login, progress.newest + 1, None);
                older.inspect(|password| world.condemn(login, password));
            }
        })
    }

    async fn recover(&self) -> Result<Vec<Credential>> {
        let world = self.0.lock();
        let objects = &world.cluster.objects;
        let found = |login: &&'static str| {
            let secret = objects.secrets.get(login)?;
            let password = if world.is_template_only { "" } else { &secret.values[login] };
            let edition = secret.lineage.edition_from(&objects.uid)?;
            Some(Credential::new(edition, Data::from_iter([(key(login), password)])))
        };
        Ok(LOGINS.iter().filter_map(found).collect())
    }
}
