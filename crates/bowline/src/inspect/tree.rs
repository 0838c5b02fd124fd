//! Draws a chain.

use std::collections::BTreeSet;

use super::{
    node::{Health, Node, Tone},
    paint::{self, Painter},
    stops,
};

const WIDTH: usize = 100;
const MAX_BRANCHES: usize = 25;
const MAX_BLOCKERS: usize = 5;
/// One long name does not push all other states to the right.
const MAX_STATE_COLUMN: usize = 60;

struct Line<'a> {
    prefix: String,
    content: Content<'a>,
}

enum Content<'a> {
    Link(&'a Node),
    Note(String),
}

struct Tree<'a> {
    here: &'a str,
    broken: Option<&'a Node>,
    /// The sources whose change was stopped.
    stops: Vec<&'a Node>,
    lines: Vec<Line<'a>>,
}

/// `is_sure` says that an operator is known to run.
pub(super) fn draw(
    root: &Node,
    unreadable: &BTreeSet<String>,
    is_sure: bool,
    painter: Painter,
) -> String {
    let stops = root.all().into_iter().filter(|node| stops::is_stop(node)).collect();
    let mut tree =
        Tree { here: &root.id.namespace, broken: first_broken(root), stops, lines: Vec::new() };
    let sides =
        [("comes from", &root.sources, root.more_sources), ("is used by", &root.consumers, None)];
    let sides: Vec<_> = sides.into_iter().filter(|(_, nodes, _)| !nodes.is_empty()).collect();
    tree.link(String::new(), "", root, !sides.is_empty());
    for (index, (heading, nodes, more)) in sides.iter().enumerate() {
        let (branch, indent) = branches("", index + 1 == sides.len());
        tree.lines.push(Line { prefix: branch, content: Content::Note((*heading).to_owned()) });
        tree.children(&indent, nodes, *more);
    }

    let mut lines = tree.render(painter);
    lines.push(String::new());
    lines.extend(tree.verdict(root, is_sure && unreadable.is_empty(), painter));
    if !unreadable.is_empty() {
        let note = format!(
            "Links may be left out, since you may not list: {}.",
            bowline_runtime::text::summary(unreadable)
        );
        lines.extend(paint::wrap(&note, WIDTH).iter().map(|line| painter.faint(line)));
    }
    lines.join("\n") + "\n"
}

/// Among the sources if there is one, and else the nearest among the consumers.
pub(super) fn first_broken(root: &Node) -> Option<&Node> {
    root.first_broken()
        .or_else(|| root.all().into_iter().find(|node| node.state.tone() == Tone::Bad))
}

/// What goes before a child, and before the lines below it.
fn branches(indent: &str, is_last: bool) -> (String, String) {
    let (branch, below) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
    (format!("{indent}{branch}"), format!("{indent}{below}"))
}

impl<'a> Tree<'a> {
    fn is_broken(&self, node: &Node) -> bool {
        self.broken.is_some_and(|broken| std::ptr::eq(broken, node))
    }

    fn link(&mut self, prefix: String, indent: &str, node: &'a Node, has_children: bool) {
        self.lines.push(Line { prefix, content: Content::Link(node) });
        // What follows from the broken link only repeats its message, which the verdict has.
        let is_said = self.broken.is_some_and(|broken| {
            self.is_broken(node)
                || (node.state.tone() == Tone::Bad
                    && node.first_broken().is_some_and(|it| std::ptr::eq(it, broken)))
        });
        let is_held =
            node.held_by.is_some() && self.stops.iter().any(|it| it.message == node.message);
        let mut notes: Vec<String> =
            (!is_said && !is_held).then(|| node.message.clone()).into_iter().collect();
        notes.extend(
            node.blocked_by.iter().take(MAX_BLOCKERS).map(|blocker| format!("waits for {blocker}")),
        );
        if node.blocked_by.len() > MAX_BLOCKERS {
            notes.push(format!("and for {} more", node.blocked_by.len() - MAX_BLOCKERS));
        }
        let prefix = format!("{indent}{} ", if has_children { "│" } else { " " });
        let width = WIDTH.saturating_sub(prefix.chars().count()).max(40);
        for line in notes.iter().flat_map(|note| paint::wrap(note, width)) {
            self.lines.push(Line { prefix: prefix.clone(), content: Content::Note(line) });
        }
    }

    fn children(&mut self, indent: &str, nodes: &'a [Node], unlisted: Option<u64>) {
        let shown = &nodes[..nodes.len().min(MAX_BRANCHES)];
        let more = (nodes.len() - shown.len()) as u64 + unlisted.unwrap_or(0);
        for (index, node) in shown.iter().enumerate() {
            let (branch, below) = branches(indent, index + 1 == shown.len() && more == 0);
            let children = if node.sources.is_empty() { &node.consumers } else { &node.sources };
            self.link(branch, &below, node, !children.is_empty());
            self.children(&below, children, node.more_sources.filter(|_| !node.sources.is_empty()));
        }
        if more > 0 {
            self.lines.push(Line {
                prefix: branches(indent, true).0,
                content: Content::Note(format!("and {more} more")),
            });
        }
    }

    fn render(&self, painter: Painter) -> Vec<String> {
        let label = |prefix: &str, node: &Node| {
            let label = paint::printable(&node.id.seen_from(if prefix.is_empty() {
                ""
            } else {
                self.here
            }));
            (prefix.chars().count() + label.chars().count(), label)
        };
        let widths = self.lines.iter().filter_map(|line| match line.content {
            Content::Link(node) => Some(label(&line.prefix, node).0),
            Content::Note(_) => None,
        });
        let column = widths.filter(|width| *width <= MAX_STATE_COLUMN).max().unwrap_or(0);
        let render = |Line { prefix, content }: &Line<'_>| {
            let content = match content {
                Content::Note(note) => painter.faint(note),
                Content::Link(node) => {
                    let (width, label) = label(prefix, node);
                    let gap = " ".repeat(column.saturating_sub(width) + 2);
                    format!(
                        "{} {label}{gap}{}",
                        painter.mark(node.state.tone()),
                        self.state(node, painter)
                    )
                }
            };
            format!("{}{content}", painter.faint(prefix))
        };
        self.lines.iter().map(render).collect()
    }

    fn state(&self, node: &Node, painter: Painter) -> String {
        let word = if node.reason.is_empty() { node.state.word() } else { &node.reason };
        let mut text = painter.tone(node.state.tone(), &paint::printable(word));
        let details = [node.detail.as_str(), if node.repeated { "also above" } else { "" }];
        for detail in details.into_iter().filter(|detail| !detail.is_empty()) {
            text += &painter.faint(&format!(" · {}", paint::printable(detail)));
        }
        if self.is_broken(node) {
            text += &painter.tone(Tone::Bad, "  ← broken here");
        }
        text
    }

    fn verdict(&self, root: &Node, is_sure: bool, painter: Painter) -> Vec<String> {
        if let Some(broken) = self.broken {
            let heading = paint::printable(&format!("The first broken link is {}:", broken.id));
            let fix =
                paint::wrap(&fix(broken), WIDTH - 2).into_iter().map(|line| format!("  {line}"));
            return [painter.tone(Tone::Bad, &heading)].into_iter().chain(fix).collect();
        }
        let all = root.all();
        let tally = |states: &[Health], said: &str| {
            let ids: BTreeSet<_> = all
                .iter()
                .filter(|node| states.contains(&node.state))
                .map(|node| &node.id)
                .collect();
            (!ids.is_empty()).then(|| format!("{} {said}", ids.len()))
        };
        let unsettled = [
            tally(&[Health::Unserved], "unserved"),
            tally(&[Health::Deleting], "deleting"),
            tally(&[Health::Drifted], "drifted"),
            tally(&[Health::Stale], "stale"),
            tally(&[Health::Rolling], "rolling"),
            tally(&[Health::Pending], "pending"),
            tally(&[Health::Forbidden, Health::Unknown], "not checked"),
        ];
        let unsettled: Vec<String> = unsettled.into_iter().flatten().collect();
        vec![match unsettled.as_slice() {
            [] if is_sure => painter.tone(Tone::Good, "Every link holds."),
            [] => "No link is known to be broken.".to_owned(),
            _ => format!("No link is known to be broken: {}.", unsettled.join(", ")),
        }]
    }
}

pub(super) fn fix(broken: &Node) -> String {
    if broken.message.is_empty() && broken.state == Health::Missing {
        return format!("{} does not exist; create it, or correct the reference", broken.id);
    }
    broken.message.clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::kinds::Id;

    fn node(kind: &str, name: &str, state: Health) -> Node {
        Node::new(Id::new(kind, "shop", name), state)
    }

    #[test]
    fn colour_is_optional_and_a_cluster_cannot_add_its_own() {
        let stale =
            Node { message: "\x1b[2Jgone".to_owned(), ..node("Deployment", "web", Health::Stale) };
        let root = Node { consumers: vec![stale], ..node("Secret", "db", Health::Present) };
        let drawn = |colour| draw(&root, &BTreeSet::new(), true, Painter { colour });

        assert!(!drawn(false).contains('\x1b'));
        assert!(drawn(true).contains("\x1b[33mstale\x1b[0m") && !drawn(true).contains("\x1b[2J"));
    }

    #[test]
    fn a_crowd_of_consumers_is_counted() {
        let consumers =
            (0..40).map(|number| node("Pod", &number.to_string(), Health::Current)).collect();
        let root = Node { consumers, ..node("Secret", "db", Health::Present) };
        let drawn = draw(&root, &BTreeSet::new(), true, Painter { colour: false });

        assert!(drawn.ends_with("   └─ and 15 more\n\nEvery link holds.\n"), "{drawn}");
    }
}
