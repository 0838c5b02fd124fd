//! What the run did and what the checks found, in order.

use std::{
    collections::BTreeMap,
    fmt::{Display, Write},
    time::Instant,
};

use clap::ValueEnum;
use parking_lot::Mutex;

use super::checks::Check;

/// How many entries before the first violation the report shows.
const LEAD_UP: usize = 60;

pub(super) struct Journal {
    began: Instant,
    entries: Mutex<Entries>,
}

#[derive(Default)]
struct Entries {
    timeline: Vec<String>,
    edits: usize,
    faults: BTreeMap<String, usize>,
    looks: BTreeMap<Check, usize>,
    /// The first of each check, with its place in the timeline.
    violations: BTreeMap<Check, (usize, String)>,
}

impl Journal {
    pub(super) fn new() -> Self {
        Self { began: Instant::now(), entries: Mutex::default() }
    }

    pub(super) fn note(&self, text: impl Display) {
        // The time of day finds the place in a replica's log.
        let line = format!("{} {text}", jiff::Timestamp::now().strftime("%T%.3f"));
        self.entries.lock().timeline.push(line);
    }

    /// A note that is also printed at once.
    pub(super) fn phase(&self, text: impl Display) {
        println!("{:>5} s  {text}", self.began.elapsed().as_secs());
        self.note(format_args!("phase  {text}"));
    }

    pub(super) fn edit(&self, namespace: &str, text: impl Display) {
        self.entries.lock().edits += 1;
        self.note(format_args!("edit   {namespace}: {text}"));
    }

    pub(super) fn fault(&self, name: impl Display, detail: impl Display) {
        *self.entries.lock().faults.entry(name.to_string()).or_default() += 1;
        self.note(format_args!("fault  {name}: {detail}"));
    }

    /// Counts one look of a check, which found `violation` or nothing.
    pub(super) fn judge(&self, check: Check, violation: Option<String>) {
        let mut entries = self.entries.lock();
        *entries.looks.entry(check).or_default() += 1;
        let Some(violation) = violation.filter(|_| !entries.violations.contains_key(&check)) else {
            return;
        };
        let place = entries.timeline.len();
        entries.violations.insert(check, (place, violation.clone()));
        drop(entries);
        self.phase(format_args!("FAILED {check:?}: {violation}"));
    }

    pub(super) fn is_clean(&self) -> bool {
        self.entries.lock().violations.is_empty()
    }

    pub(super) fn has_failed(&self, check: Check) -> bool {
        self.entries.lock().violations.contains_key(&check)
    }

    pub(super) fn timeline(&self) -> String {
        self.entries.lock().timeline.join("\n") + "\n"
    }

    pub(super) fn report(&self) -> String {
        let entries = self.entries.lock();
        let faults: Vec<_> = entries.faults.iter().map(|(name, n)| format!("{name} {n}")).collect();
        let (edits, total) = (entries.edits, entries.faults.values().sum::<usize>());
        let mut report = format!("{edits} edits, {total} faults: {}\n\n", faults.join(", "));
        for check in Check::value_variants() {
            let result = match (entries.violations.get(check), entries.looks.get(check)) {
                (Some((_, violation)), _) => format!("FAILED: {violation}"),
                (None, Some(looks)) => format!("ok ({looks})"),
                (None, None) => "not reached".to_owned(),
            };
            let _ = writeln!(
                report,
                "  {:<29} {:<12} {result}",
                check.guarantee(),
                format!("{check:?}")
            );
        }
        if let Some(first) = entries.violations.values().map(|(place, _)| *place).min() {
            report.push_str("\nWhat led to the first failure:\n");
            for line in entries.timeline.iter().take(first + 1).skip(first.saturating_sub(LEAD_UP))
            {
                let _ = writeln!(report, "  {line}");
            }
        }
        report
    }
}
