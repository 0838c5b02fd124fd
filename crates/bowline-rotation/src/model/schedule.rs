//! Draws what happens next, and checks the guarantees after each step.

use std::collections::BTreeSet;

use bowline_runtime::Data;
use futures::FutureExt;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::json;

use super::{
    Without,
    cluster::{Cluster, LAG, Objects, SORTS, at},
    operator::{Fault, Operator, World},
    server::{LOGINS, Server},
};
use crate::{Policy, RotationPhase, protocol, report, state::Stored};

const STEPS: usize = 30;

#[derive(Clone, Copy, Debug)]
enum Step {
    Run(Option<(Fault, u32)>),
    Wait(i64),
    Merge,
    Rotate,
    /// One login, or all.
    Revoke(Option<&'static str>),
    StartPod {
        sort: usize,
        node: usize,
        rereads: bool,
    },
    RestartContainer(usize),
    RollOut,
    CutOff {
        node: usize,
        seconds: i64,
        more: i64,
    },
    Backup,
    RestoreCluster {
        has_new_uids: bool,
    },
    RestoreServer,
    LoseState,
    /// What the message of `StaleState` says.
    Resume,
}

pub(super) struct Run {
    operator: Operator,
    random: SmallRng,
    backup: Option<(Objects, Server)>,
    /// A side has gone back, and no run has succeeded since. If the other went back too, nothing
    /// would show it.
    is_restored: bool,
    /// By login, what worked when a revocation was asked for.
    leaked: Vec<(Option<&'static str>, String, BTreeSet<String>)>,
    story: Vec<(i64, Step, String)>,
}

impl Run {
    pub(super) fn new(seed: u64, without: Option<Without>) -> Self {
        let mut random = SmallRng::seed_from_u64(seed);
        let overlap = if random.random_bool(0.7) { "0s" } else { "30s" };
        let policy = Policy::example("orders", json!({"minOverlap": overlap})).unwrap();
        let world = World::new(Cluster::new(policy, without), random.random_bool(0.2), without);
        let operator = Operator(Mutex::new(world));
        Self {
            operator,
            random,
            backup: None,
            is_restored: false,
            leaked: Vec::new(),
            story: Vec::new(),
        }
    }

    pub(super) fn story(&self) -> String {
        let lines = self.story.iter().map(|(now, step, result)| format!("{now} {step:?} {result}"));
        Vec::from_iter(lines).join("\n")
    }

    fn world(&mut self) -> &mut World {
        self.operator.0.get_mut()
    }

    pub(super) fn play(&mut self) -> Result<(), String> {
        let (start, pod) =
            ([Step::Run(None), Step::Merge, Step::Wait(5), Step::Backup], Self::draw_pod);
        for step in start.into_iter().chain([pod(self), pod(self), pod(self)]) {
            self.take(step)?;
        }
        for _ in 0..STEPS {
            let step = self.draw();
            self.take(step)?;
        }
        self.come_to_rest()
    }

    fn draw_pod(&mut self) -> Step {
        let random = &mut self.random;
        let (sort, node) = (random.random_range(0..SORTS.len()), random.random_range(0..2));
        Step::StartPod { sort, node, rereads: random.random_bool(0.25) }
    }

    fn draw(&mut self) -> Step {
        let random = &mut self.random;
        match random.random_range(0..100) {
            0..20 => Step::Run(None),
            20..29 => Step::Run(Some((Fault::Killed, random.random_range(0..12)))),
            29..33 => Step::Run(Some((Fault::ReplyLost, random.random_range(0..12)))),
            33..43 => Step::Wait(random.random_range(1..15)),
            43..51 => Step::Wait(random.random_range(15..150)),
            51..58 => Step::Merge,
            58..65 => Step::Rotate,
            65..68 => Step::Revoke([None, None, Some(LOGINS[1])][random.random_range(0..3)]),
            68..71 => self.draw_pod(),
            71..73 => Step::RestartContainer(random.random_range(0..3)),
            73..83 => Step::RollOut,
            83..87 => Step::CutOff {
                node: random.random_range(0..2),
                seconds: random.random_range(21..60),
                more: random.random_range(0..LAG),
            },
            87..90 => Step::Backup,
            90..93 => Step::RestoreCluster { has_new_uids: random.random_bool(0.5) },
            93..95 => Step::RestoreServer,
            95..97 => Step::LoseState,
            _ => Step::Resume,
        }
    }

    fn take(&mut self, step: Step) -> Result<(), String> {
        let name = self.story.len().to_string();
        let world = self.operator.0.get_mut();
        self.story.push((world.cluster.now, step, String::new()));
        let (cluster, may_go_back) = (&mut world.cluster, !self.is_restored);
        match (step, &self.backup) {
            (Step::Run(fault), _) => self.run(fault),
            (Step::Wait(seconds), _) => cluster.pass(seconds),
            (Step::Merge, _) => cluster.merge(),
            (Step::Rotate, _) => cluster.objects.policy.request = Some(name),
            (Step::Revoke(login), _) => {
                let policy = &mut cluster.objects.policy;
                match login {
                    Some(login) => {
                        _ = policy.login_revocations.insert(login.to_owned(), name.clone())
                    }
                    None => policy.revocation = Some(name.clone()),
                }
                let mut leaked = world.server.working();
                leaked.retain(|it| it.starts_with(login.unwrap_or_default()));
                self.leaked.push((login, name, leaked));
            }
            (Step::StartPod { sort, node, rereads }, _) => _ = cluster.start(sort, node, rereads),
            (Step::RestartContainer(index), _) if index < cluster.pods.len() => {
                cluster.reread(index)
            }
            (Step::RollOut, _) => cluster.roll_out(),
            (Step::CutOff { node, seconds, more }, _) => cluster.cut_off(node, seconds, more),
            (Step::Backup, _) if may_go_back => {
                self.backup = Some((cluster.objects.clone(), world.server.clone()))
            }
            (Step::RestoreCluster { has_new_uids }, Some((objects, _))) if may_go_back => {
                cluster.pass(1);
                cluster.objects = objects.clone();
                if has_new_uids {
                    (cluster.objects.uid, cluster.objects.status) = (name, None);
                    for times in cluster.objects.secrets.values_mut().map(|it| &mut it.times) {
                        let now = at(cluster.now);
                        (times.created, times.published, times.written) = (now, None, Some(now));
                    }
                }
                cluster.update_caches();
                cluster.forget_leases();
                (self.is_restored, world.has_forgotten) = (true, true);
            }
            (Step::RestoreServer, Some((_, server))) if may_go_back => {
                (world.server, self.is_restored) = (server.clone(), true);
            }
            (Step::LoseState, _) if may_go_back => {
                (cluster.objects.state, world.has_forgotten, self.is_restored) =
                    (Data::default(), true, true);
            }
            (Step::Resume, _) => {
                let value = cluster.objects.status.as_ref().and_then(|it| it.resume_with.clone());
                cluster.objects.policy.request = value.or(cluster.objects.policy.request.take());
            }
            _ => {}
        }
        self.world().broken.take().map_or(Ok(()), Err)
    }

    fn run(&mut self, fault: Option<(Fault, u32)>) {
        let world = self.world();
        let objects = &world.cluster.objects;
        let mut policy = objects.policy.clone();
        policy.reported.clone_from(&objects.status);
        (world.fault, world.reported) = (fault, None);
        let result = protocol::run(&self.operator, &self.operator, &policy).now_or_never().unwrap();

        let world = self.operator.0.get_mut();
        world.end_run();
        let (status, working) =
            (world.cluster.objects.status.clone().unwrap_or_default(), world.server.working());
        self.story.last_mut().unwrap().2 = format!(
            "{:?}: {:?} {} {:?}, with {working:?}",
            result.as_ref().map_err(|halt| halt.reason()),
            status.phase,
            status.edition,
            status.blocked_by
        );
        if result.is_err() {
            return;
        }
        self.is_restored = false;
        // What a restore has put into the place of a lost password stays until that is replaced.
        let state = Stored::read(&world.cluster.objects.state).unwrap().unwrap();
        for (login, value, leaked) in self.leaked.iter().filter(|_| state.record.lost.is_empty()) {
            let served =
                login.map_or(status.revocation.as_ref(), |it| status.login_revocations.get(it));
            if served == Some(value) && !leaked.is_disjoint(&working) {
                world.broken = Some(format!(
                    "revocation {value} is called served, and a leaked password works"
                ));
            }
        }
    }

    /// With no further fault, every rotation ends and every Pod can log in.
    fn come_to_rest(&mut self) -> Result<(), String> {
        for _ in 0..12 {
            for step in [
                Step::Run(None),
                Step::Resume,
                Step::Merge,
                Step::RollOut,
                Step::Wait(2 * LAG + 20),
            ] {
                self.take(step)?;
            }
            let status = self.world().cluster.objects.status.clone().unwrap_or_default();
            if status.blocked_by.contains(&report::no_free_place("passwords")) {
                self.take(Step::Revoke(None))?;
            }
            if self.is_at_rest() {
                return Ok(());
            }
        }
        Err("it does not come to rest".to_owned())
    }

    fn is_at_rest(&mut self) -> bool {
        let World { cluster, server, .. } = self.world();
        let Objects { policy, status: Some(status), secrets, .. } = &cluster.objects else {
            return false;
        };
        let published = BTreeSet::from(LOGINS.map(|login| secrets[login].values[login].clone()));
        status.phase == RotationPhase::Steady
            && status.resume_with.is_none()
            && (&status.request, &status.revocation) == (&policy.request, &policy.revocation)
            && server.working() == published
            && cluster
                .pods
                .iter()
                .all(|pod| SORTS[pod.sort].1 == "host" || published.contains(&pod.holds))
    }
}
