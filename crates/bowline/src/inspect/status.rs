//! `bowline status`.

use anyhow::{Result, bail};
use bowline_runtime::text::summary;
use futures::future::try_join_all;
use serde_json::json;

use super::{
    CommonFlags, Format,
    kinds::{Object, Role},
    managed,
    node::{Node, Tone},
    paint::{self, Painter},
    pods, stops,
};
use crate::output;

/// `why` has the whole message.
const MAX_MESSAGE: usize = 90;

#[derive(clap::Args)]
pub(crate) struct StatusFlags {
    /// List every namespace
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    #[command(flatten)]
    common: CommonFlags,
}

impl StatusFlags {
    pub(super) async fn run(self) -> Result<()> {
        let (api, namespace) = self.common.connect().await?;
        let namespace = if self.all_namespaces { "" } else { &namespace };
        let place = if self.all_namespaces {
            "any namespace".to_owned()
        } else {
            format!("namespace {namespace}")
        };
        let roles = [Role::Managed, Role::Workload, Role::Job];
        let kinds: Vec<_> = roles.into_iter().flat_map(|role| api.kinds_of(role)).collect();
        let lists = try_join_all(kinds.iter().map(|kind| api.list(kind, namespace))).await?;
        let unreadable = kinds.iter().zip(&lists).filter(|(_, listed)| listed.is_none());
        let unreadable: Vec<&str> = unreadable.map(|(kind, _)| kind.name.as_str()).collect();
        if unreadable.len() == kinds.len() {
            let scope = if self.all_namespaces { "all namespaces" } else { &place };
            bail!(
                "you may not list Bowline's kinds or workloads in {scope}; choose a namespace with -n"
            );
        }
        let mut rows: Vec<Node> =
            lists.iter().flatten().flat_map(|listed| listed.iter()).filter_map(row).collect();
        rows.extend(stops::among(&rows));
        rows.sort_by_cached_key(|row| {
            (row.state.tone(), !stops::is_stop(row), row.id.namespace.clone(), row.id.clone())
        });

        if self.common.output == Format::Json {
            return Ok(output::print(&format!(
                "{:#}\n",
                json!({"items": rows, "unreadable": unreadable})
            ))?);
        }
        let mut lines = if rows.is_empty() {
            vec![format!("Bowline manages nothing in {place}.")]
        } else {
            let mut lines = table(&rows, self.all_namespaces, Painter::for_stdout());
            lines.extend(rows.iter().flat_map(locked_out));
            // Unwrapped, since it ends in a command to copy.
            for stop in rows.iter().filter(|row| stops::is_stop(row)) {
                let said = format!("In namespace {}, {}", stop.id.namespace, stop.message);
                lines.extend([String::new(), paint::printable(&said)]);
            }
            lines.extend([
                String::new(),
                conclusion(&rows, self.all_namespaces || self.common.namespace.is_some()),
            ]);
            lines
        };
        if !unreadable.is_empty() {
            lines.push(format!("Left out, since you may not list them: {}.", summary(unreadable)));
        }
        Ok(output::print(&(lines.join("\n") + "\n"))?)
    }
}

fn row(object: &Object) -> Option<Node> {
    match object.kind.role {
        Role::Managed => managed::is_bowlines(object).then(|| managed::node(object)),
        _ => pods::recorded(object).or_else(|| pods::ignored(object)),
    }
}

/// In full, for these need a person at once.
fn locked_out(row: &Node) -> Vec<String> {
    let heading = format!("\nLocked out by {}:", row.id);
    let holders = row.locked_out.iter().map(|holder| format!("  {}", paint::printable(holder)));
    (!row.locked_out.is_empty()).then_some(heading).into_iter().chain(holders).collect()
}

fn table(rows: &[Node], with_namespace: bool, painter: Painter) -> Vec<String> {
    let cells = |row: &Node| {
        let name = format!("{}/{}", row.id.kind.to_lowercase(), row.id.name);
        let state = if row.reason.is_empty() { row.state.word() } else { &row.reason };
        let is_below = row.held_by.is_some() || stops::is_stop(row);
        let mut said =
            if row.message.is_empty() || is_below { &row.detail } else { &row.message }.clone();
        if let Some((cut, _)) = said.char_indices().nth(MAX_MESSAGE) {
            said.replace_range(cut.., "…");
        }
        (Some(row.state.tone()), [&row.id.namespace, &name, state, &said].map(paint::printable))
    };
    let heading = (None, ["NAMESPACE", "NAME", "STATE", "DETAIL"].map(str::to_owned));
    let table: Vec<_> = [heading].into_iter().chain(rows.iter().map(cells)).collect();
    let [first, second, third] = [0, 1, 2].map(|column| {
        table.iter().map(|(_, cells)| cells[column].chars().count()).max().unwrap_or(0)
    });
    let line = |(tone, [namespace, name, state, said]): &(Option<Tone>, [String; 4])| {
        let namespace =
            if with_namespace { format!("{namespace:first$}   ") } else { String::new() };
        let gap = " ".repeat(third - state.chars().count());
        let (mark, state) = match *tone {
            Some(tone) => (painter.mark(tone), painter.tone(tone, state)),
            None => (" ".to_owned(), state.clone()),
        };
        format!("{mark} {namespace}{name:second$}   {state}{gap}   {said}").trim_end().to_owned()
    };
    table.iter().map(line).collect()
}

fn conclusion(rows: &[Node], name_namespace: bool) -> String {
    let unwell = rows.iter().filter(|row| row.state.tone() < Tone::Neutral).count();
    let Some(first) = rows.first().filter(|_| unwell > 0).map(|row| &row.id) else {
        return format!("{}, all up to date.", paint::count(rows.len(), "object"));
    };
    let namespace = if name_namespace && !first.namespace.is_empty() {
        format!(" -n {}", first.namespace)
    } else {
        String::new()
    };
    format!(
        "{unwell} of {} not up to date. For the cause: bowline why {}/{}{namespace}",
        paint::count(rows.len(), "object"),
        first.kind.to_lowercase(),
        first.name
    )
}
