//! `bowline plan`.

use std::{fmt::Write, process::ExitCode};

use bowline_runtime::{Operator, Plan};

use crate::{output, scope::ScopeFlags};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
pub(crate) struct PlanFlags {
    /// How the plan is printed
    #[arg(long, short, value_enum, default_value = "text")]
    output: Format,
    /// Plan for every namespace, which is the default
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

impl PlanFlags {
    pub(crate) async fn run(self) -> anyhow::Result<ExitCode> {
        let mut settings = self.scope.settings()?;
        if self.all_namespaces {
            settings.namespaces.clear();
        }
        let plan = Operator::plan(
            self.scope.cluster.config().await?,
            settings,
            self.scope.modules.build()?,
        )
        .await?;
        output::print(&match self.output {
            Format::Text => describe(&plan)?,
            Format::Json => serde_json::to_string_pretty(&plan)? + "\n",
        })?;

        let incomplete = !plan.errors.is_empty() || plan.objects.iter().any(|object| object.failed);
        let has_changes = plan.objects.iter().any(|object| !object.changes.is_empty());
        Ok(ExitCode::from(if incomplete {
            1
        } else if has_changes {
            2
        } else {
            0
        }))
    }
}

fn describe(plan: &Plan) -> Result<String, std::fmt::Error> {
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
    Ok(text)
}
