//! An issuer whose credentials end by themselves, in the same world.

use std::collections::BTreeMap;

use bowline_runtime::{Data, Result};
use futures::FutureExt;
use jiff::Timestamp;
use parking_lot::Mutex;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::json;

use super::{
    cluster::{Cluster, SORTS, at},
    operator::{Fault, Operator, World},
};
use crate::{Credential, Issued, Issuer, Policy, RotationPhase, Urgency, protocol};

const LIFE: i64 = 900;
const TICK: i64 = 20;

struct Lease {
    made: i64,
    passwords: Vec<String>,
}

struct Lessor {
    operator: Operator,
    /// By edition, those that were not revoked.
    leases: Mutex<BTreeMap<u64, Lease>>,
    tells_its_end: bool,
}

impl Issuer for Lessor {
    fn draft(&self, edition: u64, live: &[Credential]) -> Data {
        self.operator.draft(edition, live)
    }

    async fn prepare(&self, live: &[Credential], _: Urgency) -> Result<Issued> {
        let next = live.last().unwrap();
        let passwords =
            ["password.owner", "password.writer"].map(|key| next.text(key).unwrap().to_owned());
        self.operator.0.lock().effect(|world| {
            let lease = Lease { made: world.cluster.now, passwords: passwords.into() };
            self.leases.lock().entry(next.edition).or_insert(lease);
        })?;
        Ok(Issued::default())
    }

    async fn maintain(&self, _: &[Credential], _: Urgency) -> Result<()> {
        Ok(())
    }

    async fn publish(&self, current: &Credential) -> Result<()> {
        self.operator.publish(current).await
    }

    async fn recover(&self) -> Result<Vec<Credential>> {
        self.operator.recover().await
    }

    async fn retire(&self, old: &Credential, _: &Credential, _: Urgency) -> Result<()> {
        self.operator.0.lock().effect(|world| {
            let Some(lease) = self.leases.lock().remove(&old.edition) else { return };
            let is_held = world.cluster.pods.iter().any(|pod| lease.passwords.contains(&pod.holds));
            if is_held && world.cluster.now < lease.made + LIFE {
                world.broken = Some(format!("lease {} was revoked under a Pod", old.edition));
            }
        })
    }

    fn due(&self, current: &Credential) -> Option<Timestamp> {
        let made = self.leases.lock().get(&current.edition)?.made;
        self.tells_its_end.then(|| at(made + LIFE * 2 / 3))
    }

    fn ends(&self, old: &Credential) -> Option<Timestamp> {
        Some(at(self.leases.lock().get(&old.edition)?.made + LIFE))
    }
}

impl Lessor {
    fn run(&self, fault: Option<(Fault, u32)>) {
        let policy = {
            let mut world = self.operator.0.lock();
            (world.fault, world.reported) = (fault, None);
            let mut policy = world.cluster.objects.policy.clone();
            policy.reported.clone_from(&world.cluster.objects.status);
            policy
        };
        _ = protocol::run(&self.operator, self, &policy).now_or_never().unwrap();
        self.operator.0.lock().end_run();
    }

    /// Whether each Pod with a password can log in.
    fn all_work(&self) -> bool {
        let (world, leases) = (self.operator.0.lock(), self.leases.lock());
        let alive = || leases.values().filter(|it| world.cluster.now < it.made + LIFE);
        let mut users = world.cluster.pods.iter().filter(|pod| SORTS[pod.sort].1 != "host");
        users.all(|pod| alive().any(|it| it.passwords.contains(&pod.holds)))
    }

    fn tick(&self, fault: Option<(Fault, u32)>) {
        self.run(fault);
        let cluster = &mut self.operator.0.lock().cluster;
        cluster.merge();
        cluster.roll_out();
        cluster.pass(TICK);
    }
}

fn play(seed: u64, tells_its_end: bool) -> Result<(), String> {
    let mut random = SmallRng::seed_from_u64(seed);
    let policy = Policy::example("orders", json!({"minOverlap": "30s"})).unwrap();
    let operator = Operator(Mutex::new(World::new(Cluster::new(policy, None), false, None)));
    let lessor = Lessor { operator, leases: Mutex::default(), tells_its_end };
    let world = || lessor.operator.0.lock();
    lessor.tick(None);
    for node in 0..2 {
        world().cluster.start(random.random_range(0..SORTS.len()), node, false);
    }
    // After an outage that leases do not outlast, Pods are locked out until they have rolled.
    let outage = random.random_bool(0.3).then(|| random.random_range(0..60));
    for step in 0..100 {
        if outage == Some(step) {
            world().cluster.pass(random.random_range(LIFE / 2..2 * LIFE));
        }
        if random.random_bool(0.02) {
            world().cluster.objects.policy.request = Some(step.to_string());
        }
        let fault = [Fault::Killed, Fault::ReplyLost][random.random_range(0..2)];
        lessor.tick((step % 2 == 0).then(|| (fault, random.random_range(0..12))));
        world().broken.take().map_or(Ok(()), Err)?;
        if outage.is_none_or(|began| !(began..began + 15).contains(&step)) && !lessor.all_work() {
            return Err(format!("a lease ended under a Pod at step {step}"));
        }
    }
    let is_at_rest = |_| {
        lessor.tick(None);
        let is_steady =
            world().cluster.objects.status.as_ref().unwrap().phase == RotationPhase::Steady;
        is_steady && lessor.leases.lock().len() == 1
    };
    (0..30).any(is_at_rest).then_some(()).ok_or_else(|| "a lease is left behind".to_owned())
}

#[test]
fn leases_are_replaced_in_time_and_none_is_revoked_early_or_left_behind() {
    for seed in 0..500 {
        assert_eq!(play(seed, true), Ok(()), "seed {seed}");
    }
}

#[test]
fn it_notices_a_lease_that_is_not_replaced_in_time() {
    assert!((0..20).any(|seed| play(seed, false).is_err_and(|it| it.contains("ended under"))));
}
