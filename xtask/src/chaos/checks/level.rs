//! After the faults the leader uses about as much as it did before them, for as many objects.

use std::{fmt, fs};

use anyhow::{Context, ensure};

use crate::chaos::site::Site;

pub(in crate::chaos) struct Level(Vec<Gauge>);

struct Gauge {
    name: &'static str,
    value: u64,
    /// What may be added to five quarters of the first value: idle pools, the allocator's reserve.
    slack: u64,
}

impl Level {
    pub(in crate::chaos) async fn at_rest(site: &Site) -> anyhow::Result<Self> {
        let leader = site.replicas.leader().await?;
        let metrics = leader.metrics().await?;
        site.values.see_text("the metrics", &metrics.0);
        ensure!(metrics.sum("bowline_objects_busy") == 0, "the leader does not come to rest");
        let process = format!("/proc/{}", leader.operator.pid());
        let status = fs::read_to_string(format!("{process}/status"))?;
        let field = |name: &str| {
            let line = status.lines().find_map(|line| line.strip_prefix(name));
            let number = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
            number.with_context(|| format!("{process}/status has no {name}"))
        };
        let databases = site.servers.databases.iter();
        let connections: usize = databases.map(|it| it.proxy.open_connections()).sum();
        let tasks = metrics.sum("bowline_tasks");
        ensure!(tasks > 0, "the leader does not count its tasks");
        let gauge = |name, value, slack| Gauge { name, value, slack };
        Ok(Self(vec![
            gauge("MiB of heap", field("RssAnon:")? / 1024, 8),
            gauge("threads", field("Threads:")?, 4),
            gauge("tasks", tasks, 16),
            gauge("descriptors", fs::read_dir(format!("{process}/fd"))?.count() as u64, 16),
            gauge("database connections", connections as u64, 0),
            gauge("watches", metrics.sum("bowline_watches"), 0),
            gauge("pollers", metrics.sum("bowline_pollers"), 0),
            gauge("edges", metrics.sum("bowline_edges"), 0),
        ]))
    }

    pub(in crate::chaos) async fn is_regained(&self, site: &Site) -> anyhow::Result<()> {
        let now = Self::at_rest(site).await?;
        let excess = |(before, Gauge { name, value, slack }): (&Gauge, &Gauge)| {
            let before = before.value;
            (*value > before + before / 4 + slack)
                .then(|| format!("{value} {name}, up from {before}"))
        };
        let excesses: Vec<_> = self.0.iter().zip(&now.0).filter_map(excess).collect();
        ensure!(excesses.is_empty(), "the leader has {}", excesses.join("; "));
        let age = site.replicas.leader().await?.started.get().elapsed();
        site.journal.phase(format_args!("level before: {self}"));
        site.journal.phase(format_args!("level after:  {now}, in a process {age:.0?} old"));
        Ok(())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gauges: Vec<_> = self.0.iter().map(|it| format!("{} {}", it.value, it.name)).collect();
        f.write_str(&gauges.join(", "))
    }
}
