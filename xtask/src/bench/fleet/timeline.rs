//! An operator's resident memory over time, and the steps that it went through.

use std::time::{Duration, Instant};

use bowline_testkit::Process;

use crate::bench::meters::memory;

const SAMPLING: Duration = Duration::from_millis(500);

pub(in crate::bench) struct Timeline {
    pub(super) namespaces: usize,
    pub(super) steps: Vec<Step>,
}

pub(super) struct Step {
    pub(super) name: &'static str,
    pub(super) seconds: f64,
    /// Seconds into the step, and MiB.
    pub(super) samples: Vec<(f64, f64)>,
}

impl Timeline {
    /// Samples the operator while `work` lasts.
    pub(super) async fn follow(
        &mut self,
        name: &'static str,
        operator: &Process,
        work: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<()> {
        let (began, mut samples) = (Instant::now(), Vec::new());
        let (mut work, mut ticks) = (std::pin::pin!(work), tokio::time::interval(SAMPLING));
        loop {
            tokio::select! {
                outcome = &mut work => break outcome?,
                _ = ticks.tick() => {
                    samples.push((began.elapsed().as_secs_f64(), memory(operator.pid(), "VmRSS")?));
                }
            }
        }
        let seconds = began.elapsed().as_secs_f64();
        eprintln!("  {name}: {seconds:.0} s, to {:.1} MiB", memory(operator.pid(), "VmRSS")?);
        self.steps.push(Step { name, seconds, samples });
        Ok(())
    }
}
