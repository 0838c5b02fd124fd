//! `bowline status`.

use std::{collections::BTreeSet, process::ExitCode};

use anyhow::Result;
use serde_json::json;

use super::{
    CommonFlags, Format,
    api::Api,
    deletion,
    kinds::{Object, Role},
    managed,
    node::Node,
    operators::Operators,
    paint::{self, Painter},
    pods, stops,
    survey::{self, Survey},
    text,
};
use crate::output;

#[derive(clap::Args)]
pub(crate) struct StatusFlags {
    /// List every namespace
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    /// Exit with 2 unless an operator runs, all is up to date, and nothing was out of your sight
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    common: CommonFlags,
}

impl StatusFlags {
    pub(super) async fn run(self) -> Result<ExitCode> {
        let (api, here) = self.common.connect().await?;
        let namespace = if self.all_namespaces { "" } else { &here };
        let roles = [Role::Managed, Role::Workload, Role::Job];
        let mut survey = Survey::take(&api, namespace, |kind| roles.contains(&kind.role)).await?;
        let mut rows = Vec::from_iter(survey.objects.iter().filter_map(row));
        let operators = Operators::serving(&api, &here, &Vec::from_iter(&rows)).await?;
        rows.extend(unclaimed(&survey, &operators));
        rows.extend(held_in_deletion(&api, namespace, &mut survey).await?);
        rows.extend(stops::among(&rows));
        rows.iter_mut().for_each(|row| operators.judge(row));
        rows.sort_by_cached_key(|row| {
            (row.state.tone(), !stops::is_stop(row), row.id.namespace.clone(), row.id.clone())
        });
        // The objects of a module that is off are another operator's.
        survey.unreadable.retain(|kind| {
            kind.role == Role::Data || operators.has_module(namespace, &kind.modules) != Some(false)
        });

        let is_well = operators.are_well(namespace)
            && survey.unreadable.is_empty()
            && !rows.iter().any(Node::needs_attention);
        output::print(&match self.common.output {
            Format::Json => format!(
                "{:#}\n",
                json!({"well": is_well, "operators": operators.json(namespace), "items": rows, "unreadable": survey.unreadable_names()})
            ),
            Format::Text => {
                let painter = Painter::for_stdout();
                let mut lines = vec![operators.describe(namespace, painter), String::new()];
                lines.extend(self.describe(&rows, namespace, is_well, painter));
                lines.extend(survey.footnote());
                lines.join("\n") + "\n"
            }
        })?;
        Ok(ExitCode::from(if self.check && !is_well { 2 } else { 0 }))
    }

    fn describe(
        &self,
        rows: &[Node],
        namespace: &str,
        is_well: bool,
        painter: Painter,
    ) -> Vec<String> {
        if rows.is_empty() {
            return vec![format!("Bowline manages nothing in {}.", survey::place(namespace))];
        }
        let mut lines = table(rows, self.all_namespaces, painter);
        lines.extend(rows.iter().flat_map(locked_out));
        // Unwrapped, since it ends in a command to copy.
        for stop in rows.iter().filter(|row| stops::is_stop(row)) {
            let said = format!("In namespace {}, {}", stop.id.namespace, stop.message);
            lines.extend([String::new(), paint::printable(&said)]);
        }
        let names_namespace = self.all_namespaces || self.common.namespace.is_some();
        lines.extend([String::new(), conclusion(rows, is_well, names_namespace)]);
        lines
    }
}

fn row(object: &Object) -> Option<Node> {
    match object.kind.role {
        Role::Managed => managed::is_bowlines(object).then(|| managed::node(object)),
        _ => pods::recorded(object).or_else(|| pods::ignored(object)),
    }
}

/// Objects of other projects' kinds that may be Bowline's, and that no operator has looked at.
fn unclaimed(survey: &Survey, operators: &Operators) -> Vec<Node> {
    let is_unclaimed = |it: &&Object| {
        let may_be_ours = match text(&it.json["spec"]["controller"]) {
            "" => operators.has_module(it.namespace(), &it.kind.modules) == Some(true),
            class => class == "bowline",
        };
        it.kind.has_status
            && it.json["status"].is_null()
            && !managed::is_bowlines(it)
            && may_be_ours
            // An operator of some namespaces leaves cluster-wide objects alone.
            && operators.found.iter().any(|operator| operator.announcement.covers(it.namespace()))
    };
    survey.objects.iter().filter(is_unclaimed).map(managed::node).collect()
}

/// The Secrets and ConfigMaps whose deletion waits for a managed object.
async fn held_in_deletion(api: &Api, namespace: &str, survey: &mut Survey) -> Result<Vec<Node>> {
    let needed = BTreeSet::from_iter(survey.objects.iter().flat_map(deletion::needs));
    let mut nodes = Vec::new();
    for kind in api.kinds_of(Role::Data) {
        if !needed.iter().any(|id| id.kind == kind.name && ["", &id.namespace].contains(&namespace))
        {
            continue;
        }
        let Some(listed) = api.list(kind, namespace).await? else {
            survey.unreadable.push(kind.clone());
            continue;
        };
        let held = listed.iter().filter(|it| it.is_deleting() && needed.contains(&it.id()));
        nodes.extend(held.map(|it| deletion::node(it, &survey.objects)));
    }
    Ok(nodes)
}

/// In full, for these need a person at once.
fn locked_out(row: &Node) -> Vec<String> {
    let heading = format!("\nLocked out by {}:", row.id);
    let holders = row.locked_out.iter().map(|holder| format!("  {}", paint::printable(holder)));
    (!row.locked_out.is_empty()).then_some(heading).into_iter().chain(holders).collect()
}

fn table(rows: &[Node], with_namespace: bool, painter: Painter) -> Vec<String> {
    let cells = |row: &Node| {
        let state = if row.reason.is_empty() { row.state.word() } else { &row.reason };
        let is_below = row.held_by.is_some() || stops::is_stop(row);
        let said = match &row.blocked_by[..] {
            _ if !row.message.is_empty() && !is_below => row.message.clone(),
            [] => row.detail.clone(),
            blockers => format!("{}, and waits for {}", row.detail, blockers.join("; ")),
        };
        [row.id.namespace.clone(), row.id.argument(), state.to_owned(), said]
    };
    let heading = ["NAMESPACE", "NAME", "STATE", "DETAIL"].map(str::to_owned);
    let table =
        paint::columns(&Vec::from_iter([heading].into_iter().chain(rows.iter().map(cells))));
    let tones = [None].into_iter().chain(rows.iter().map(|row| Some(row.state.tone())));
    let line = |(tone, [namespace, name, state, said]): (Option<_>, [String; 4])| {
        let namespace = if with_namespace { namespace + "   " } else { String::new() };
        let (mark, state) = match tone {
            Some(tone) => (painter.mark(tone), painter.tone(tone, &state)),
            None => (" ".to_owned(), state),
        };
        format!("{mark} {namespace}{name}   {state}   {said}").trim_end().to_owned()
    };
    tones.zip(table).map(line).collect()
}

fn conclusion(rows: &[Node], is_well: bool, names_namespace: bool) -> String {
    let all = paint::count(rows.len(), "object");
    let unwell = rows.iter().filter(|row| row.needs_attention()).count();
    let Some(first) = rows.first().filter(|_| unwell > 0).map(|row| &row.id) else {
        let verdict = if is_well { "all up to date" } else { "none known to be behind" };
        return format!("{all}, {verdict}.");
    };
    let namespace = if names_namespace && !first.namespace.is_empty() {
        format!(" -n {}", first.namespace)
    } else {
        String::new()
    };
    format!(
        "{unwell} of {all} not up to date. For the cause: bowline why {}{namespace}",
        first.argument()
    )
}
