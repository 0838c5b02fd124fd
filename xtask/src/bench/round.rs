//! One contestant's turn: every measure, once.

use std::time::{Duration, Instant};

use bowline_testkit::{ControlPlane, Process, Program};

use super::{
    Size,
    bare::{Bare, READING_FLOOR},
    load::{Load, target},
    meters::{self, memory, until_idle},
    observer::Observer,
    report::{Measure, Results, median},
};

const NEWCOMER: &str = "newcomer";

pub(super) struct Round<'a> {
    pub(super) plane: &'a ControlPlane,
    pub(super) load: &'a Load,
    pub(super) size: &'a Size,
    pub(super) contestant: &'a str,
    pub(super) results: &'a mut Results,
}

fn unique() -> String {
    jiff::Timestamp::now().as_nanosecond().to_string()
}

impl Round<'_> {
    /// With no program, a bare client makes the writes that an operator would.
    pub(super) async fn play(mut self, program: Option<&Program>) -> anyhow::Result<()> {
        let (load, shared) = (self.load, unique());
        load.reset().await?;
        load.set_shared(&shared).await?;
        let mut observer = Observer::start(&load.client).await?;

        let mut bare = Bare::new(load, self.contestant == READING_FLOOR).await?;
        let server = self.plane.api_server().pid();
        let (began, server_before, own_before) =
            (Instant::now(), meters::cpu_time(server)?, meters::cpu_time(std::process::id())?);
        let operator = program
            .map(|program| program.clone().env("KUBECONFIG", self.plane.kubeconfig()).spawn());
        if operator.is_none() {
            bare.start(&shared).await?;
        }
        let served = observer.until_all(load.merges, &shared).await?;
        self.record(Measure::ColdStart, (served - began).as_secs_f64());
        let spent =
            |pid, before| anyhow::Ok(meters::cpu_time(pid)?.saturating_sub(before).as_secs_f64());
        self.record(Measure::ServerCpuAtStart, spent(server, server_before)?);
        let operators = operator.as_ref().map_or(Ok(0.0), |it| spent(it.pid(), Duration::ZERO))?;
        self.record(Measure::ClientCpuAtStart, operators + spent(std::process::id(), own_before)?);

        let bare = operator.is_none().then_some(&bare);
        match &operator {
            Some(operator) => self.rest(operator).await?,
            None => tokio::time::sleep(self.size.rest).await,
        }
        self.single_changes(operator.as_ref(), bare, &mut observer).await?;
        self.fan_out(bare, &mut observer).await?;
        if let Some(operator) = &operator {
            self.relist(operator, &mut observer).await?;
            self.restart(operator).await?;
        }
        Ok(())
    }

    pub(super) async fn settle(mut self, program: &Program) -> anyhow::Result<()> {
        let (load, shared) = (self.load, unique());
        load.reset().await?;
        load.set_shared(&shared).await?;
        let mut observer = Observer::start(&load.client).await?;
        let operator = program.clone().env("KUBECONFIG", self.plane.kubeconfig()).spawn();
        observer.until_all(load.merges, &shared).await?;
        tokio::time::sleep(self.size.long_rest).await;
        self.record(Measure::SettledMemory, memory(operator.pid(), "VmRSS")?);
        Ok(())
    }

    fn record(&mut self, measure: Measure, value: f64) {
        self.results.record(measure, self.contestant, value);
    }

    async fn rest(&mut self, operator: &Process) -> anyhow::Result<()> {
        until_idle(operator.pid()).await?;
        let before = meters::writes(&self.load.client).await?;
        tokio::time::sleep(self.size.rest).await;
        self.record(Measure::WritesAtRest, meters::writes(&self.load.client).await? - before);
        self.record(Measure::MemoryAtRest, memory(operator.pid(), "VmRSS")?);
        Ok(())
    }

    async fn single_changes(
        &mut self,
        operator: Option<&Process>,
        bare: Option<&Bare<'_>>,
        observer: &mut Observer,
    ) -> anyhow::Result<()> {
        let cpu_time = || operator.map(|operator| meters::cpu_time(operator.pid())).transpose();
        let cpu_before = cpu_time()?;
        let mut times = Vec::new();
        for merge in 0..self.size.changes {
            let (value, began) = (unique(), Instant::now());
            self.load.set_source(merge, &value).await?;
            if let Some(bare) = bare {
                bare.follow_source(merge, &value).await?;
            }
            times.push(
                (observer.until_one(&target(merge), Some(&value)).await? - began).as_secs_f64()
                    * 1000.0,
            );
        }
        self.record(Measure::Latency, median(&times));
        if let Some((before, after)) = cpu_before.zip(cpu_time()?) {
            self.record(
                Measure::CpuPerChange,
                after.saturating_sub(before).as_secs_f64() * 1000.0 / times.len() as f64,
            );
        }
        Ok(())
    }

    async fn fan_out(
        &mut self,
        bare: Option<&Bare<'_>>,
        observer: &mut Observer,
    ) -> anyhow::Result<()> {
        let (load, value, began) = (self.load, unique(), Instant::now());
        load.set_shared(&value).await?;
        if let Some(bare) = bare {
            bare.follow_shared(&value).await?;
        }
        self.record(
            Measure::FanOut,
            (observer.until_all(load.merges, &value).await? - began).as_secs_f64(),
        );
        Ok(())
    }

    /// A write that it misses, and a restart of the API server, make its watch of Secrets start over.
    async fn relist(&mut self, operator: &Process, observer: &mut Observer) -> anyhow::Result<()> {
        until_idle(operator.pid()).await?;
        operator.freeze();
        self.plane.restart_api_server().await;
        self.load.set_source(0, "missed").await?;
        self.plane.restart_api_server().await;
        *observer = Observer::start(&self.load.client).await?;
        operator.thaw();
        observer.until_one(&target(0), Some("missed")).await?;
        until_idle(operator.pid()).await?;
        self.record(Measure::PeakMemory, memory(operator.pid(), "VmHWM")?);
        Ok(())
    }

    async fn restart(&mut self, operator: &Process) -> anyhow::Result<()> {
        let load = self.load;
        let before = meters::writes(&load.client).await?;
        operator.restart();
        tokio::time::sleep(Duration::from_millis(100)).await;
        until_idle(operator.pid()).await?;
        self.record(Measure::WritesOnRestart, meters::writes(&load.client).await? - before);

        let mut observer = Observer::start(&load.client).await?;
        operator.restart();
        let began = Instant::now();
        load.create_merge(0, NEWCOMER).await?;
        self.record(
            Measure::NewDuringRestart,
            (observer.until_one(NEWCOMER, None).await? - began).as_secs_f64(),
        );
        operator.kill();
        load.delete_merge(0, NEWCOMER).await
    }
}
