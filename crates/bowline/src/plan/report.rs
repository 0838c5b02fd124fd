//! A plan in words, and as an exit code.

use std::{fmt::Write, process::ExitCode};

use bowline_runtime::Plan;

use crate::inspect::paint::printable;

pub(super) fn exit_code(plan: &Plan) -> ExitCode {
    let is_incomplete = !plan.errors.is_empty() || plan.objects.iter().any(|object| object.failed);
    let has_changes = plan.objects.iter().any(|object| !object.changes.is_empty());
    ExitCode::from(match (is_incomplete, has_changes) {
        (true, _) => 1,
        (false, true) => 2,
        (false, false) => 0,
    })
}

pub(super) fn describe(plan: &Plan) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    for object in &plan.objects {
        writeln!(text, "{}", object.object)?;
        for change in &object.changes {
            writeln!(text, "  {change}")?;
        }
        if object.continues {
            writeln!(text, "  ... and what follows from that")?;
        }
        if let Some(halt) = &object.halt {
            writeln!(text, "  {}: {halt}", if object.failed { "error" } else { "not ready" })?;
        }
        let is_news = |drift: &&String| !object.halt.as_ref().is_some_and(|it| it.contains(*drift));
        if let Some(drift) = object.drift.as_ref().filter(is_news) {
            writeln!(text, "  drifted: {drift}")?;
        }
        for note in &object.notes {
            writeln!(text, "  note: {note}")?;
        }
        writeln!(text)?;
    }
    for error in &plan.errors {
        writeln!(text, "error: {error}")?;
    }
    let changes: usize = plan.objects.iter().map(|object| object.changes.len()).sum();
    let not_ready = plan.objects.iter().filter(|object| object.halt.is_some()).count();
    let drifted = match plan.objects.iter().filter(|object| object.drift.is_some()).count() {
        0 => String::new(),
        count => format!(" Drifted: {count}."),
    };
    writeln!(
        text,
        "Objects: {}. Changes: {changes}. Not ready: {not_ready}.{drifted} Nothing was written.",
        plan.examined
    )?;
    Ok(text.lines().map(|line| printable(line) + "\n").collect())
}
