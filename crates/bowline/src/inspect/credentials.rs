//! `bowline credentials`.

use std::{collections::BTreeSet, time::Duration};

use anyhow::Result;
use bowline_runtime::text::{duration, summary};
use serde_json::json;

use super::{
    CommonFlags,
    inventory::{self, Credential},
    kinds::Id,
    paint,
    survey::{self, Survey},
};
use crate::output;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
pub(crate) struct CredentialFlags {
    /// List every namespace
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    /// Only those of at least this age, such as 90d, and those whose age is not known
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    older_than: Option<Duration>,
    #[command(flatten)]
    common: CommonFlags<Format>,
}

impl CredentialFlags {
    pub(super) async fn run(self) -> Result<()> {
        let (api, here) = self.common.connect().await?;
        let namespace = if self.all_namespaces { "" } else { &here };
        let survey = Survey::take(&api, namespace, |kind| kind.name != "ConfigMap").await?;
        let mut all = inventory::credentials(&survey.objects);
        let least = self.older_than.unwrap_or_default().as_secs();
        all.retain(|it| it.age_seconds.is_none_or(|age| age >= least));

        output::print(&match self.common.output {
            Format::Json => {
                format!("{:#}\n", json!({"items": all, "unreadable": survey.unreadable_names()}))
            }
            Format::Csv => csv(&all)?,
            Format::Text if all.is_empty() => {
                let which = if self.older_than.is_some() { " of that age" } else { "" };
                format!("Bowline has no credential{which} in {}.\n", survey::place(namespace))
            }
            Format::Text => table(&all, self.all_namespaces),
        })?;
        survey.footnote().inspect(|note| eprintln!("{note}"));
        Ok(())
    }
}

fn names<'a>(ids: &'a BTreeSet<Id>, of: &'a Credential) -> impl Iterator<Item = String> {
    ids.iter().map(|id| {
        let name = if id.kind == "Secret" { id.name.clone() } else { id.argument() };
        if id.namespace == of.id.namespace { name } else { format!("{}/{name}", id.namespace) }
    })
}

fn verdict(credential: &Credential) -> String {
    credential
        .older_still_works
        .map_or("unknown", |works| if works { "yes" } else { "no" })
        .to_owned()
}

fn table(all: &[Credential], with_namespace: bool) -> String {
    let cells = |it: &Credential| {
        let day =
            |time: &Option<String>| time.as_ref().map_or("-".to_owned(), |it| format!("{it:.10}"));
        [
            it.id.namespace.clone(),
            it.id.argument(),
            it.since.map_or("-".to_owned(), paint::span),
            day(&it.last_rotation),
            day(&it.next_rotation),
            day(&it.expires),
            verdict(it),
            summary(names(&it.secrets, it)),
            summary(names(&it.used_by, it)),
            if it.sources.is_empty() { "-".to_owned() } else { summary(&it.sources) },
        ]
    };
    let heading = [
        "NAMESPACE",
        "NAME",
        "AGE",
        "ROTATED",
        "NEXT",
        "EXPIRES",
        "OLDER WORKS",
        "SECRETS",
        "USED BY",
        "SOURCE",
    ];
    let rows =
        Vec::from_iter([heading.map(str::to_owned)].into_iter().chain(all.iter().map(cells)));
    let line = |row: &[String; 10]| row[usize::from(!with_namespace)..].join("   ") + "\n";
    paint::columns(&rows).iter().map(line).collect()
}

fn csv(all: &[Credential]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([
        "namespace",
        "kind",
        "name",
        "sources",
        "secrets",
        "since",
        "ageDays",
        "lastRotation",
        "nextRotation",
        "expires",
        "usedBy",
        "olderStillWorks",
    ])?;
    for it in all {
        let list = |ids| Vec::from_iter(names(ids, it)).join(" ");
        let texts = [
            &it.id.namespace,
            &it.id.kind,
            &it.id.name,
            &it.sources.join("; "),
            &list(&it.secrets),
        ];
        let age = [
            it.since.map(|since| since.to_string()),
            it.age_seconds.map(|age| (age / 86_400).to_string()),
        ];
        let times = [&it.last_rotation, &it.next_rotation, &it.expires]
            .map(|time| time.as_deref().map(as_text));
        let optional = age.into_iter().chain(times).map(Option::unwrap_or_default);
        let last = [as_text(&list(&it.used_by)), verdict(it)];
        writer.write_record(texts.into_iter().map(|it| as_text(it)).chain(optional).chain(last))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet would run a cell that looks like a formula, and change one that looks like a number.
fn as_text(cell: &str) -> String {
    let cell = paint::printable(cell);
    let is_number = cell.starts_with(|it: char| it.is_ascii_digit()) && cell.parse::<f64>().is_ok();
    if is_number || cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_becomes_a_formula_or_a_number() {
        let cells =
            ["=1+1", "\t@SUM(A1)", "-2", "007", "1e5", "db", "info", "2030-01-31T12:00:00Z"];
        let kept =
            ["'=1+1", "' @SUM(A1)", "'-2", "'007", "'1e5", "db", "info", "2030-01-31T12:00:00Z"];
        assert_eq!(cells.map(as_text), kept);
    }
}
