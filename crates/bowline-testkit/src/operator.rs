//! The operator under test.

use std::ops::Deref;
use std::sync::Arc;

use crate::{ApiProxy, Process, Program, World};

/// An operator that runs as a child process, with its API requests passing through an [`ApiProxy`].
///
/// It is a [`Process`], so it can be terminated, killed, frozen and restarted. The end of its log
/// is shown when the test fails.
///
/// ```no_run
/// # async fn test(world: bowline_testkit::World) {
/// use bowline_testkit::{Operator, Program};
///
/// let operator = Operator::start(&world, Program::new("target/debug/mirror"));
/// world.until_ready("Mirror", "copy").await;
///
/// operator.kill();
/// world.delete("Secret", "copy").await;
/// operator.restart();
/// world.until_keys("copy", ["token"]).await;
/// # }
/// ```
#[must_use = "dropping an Operator kills it"]
pub struct Operator {
    process: Arc<Process>,
    api: ApiProxy,
    world: World,
}

impl Operator {
    /// Starts `program` with a `KUBECONFIG` that has the identity and namespace of `world`.
    ///
    /// Pass [`World::as_service_account`] to test with the operator's real rights.
    pub fn start(world: &World, program: Program) -> Self {
        Self::start_behind(ApiProxy::start(world), world, program)
    }

    /// Like [`start`](Self::start), with a proxy on which holds or faults are already set.
    pub fn start_behind(api: ApiProxy, world: &World, program: Program) -> Self {
        let process = Arc::new(program.kubeconfig(api.client_side()).spawn());
        world.attach(&process);
        Self { process, api, world: world.clone() }
    }

    /// The proxy that records this operator's requests, and can hold, stall or cut them.
    pub fn api(&self) -> &ApiProxy {
        &self.api
    }

    /// Kills the operator if it still runs, and starts another command in its place.
    pub fn restart_with(&self, program: Program) {
        self.process.replace(program.kubeconfig(self.api.client_side()));
    }
}

impl Deref for Operator {
    type Target = Process;

    fn deref(&self) -> &Process {
        &self.process
    }
}

impl Drop for Operator {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.world.take_reports().trim_start());
        }
    }
}
