//! Text for a terminal, or for a pipe.

use std::io::IsTerminal;

use jiff::Timestamp;

use super::node::Tone;

#[derive(Clone, Copy)]
pub(super) struct Painter {
    pub(super) colour: bool,
}

impl Painter {
    pub(super) fn for_stdout() -> Self {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self { colour: std::io::stdout().is_terminal() && !is_refused }
    }

    pub(super) fn tone(self, tone: Tone, text: &str) -> String {
        let code = match tone {
            Tone::Bad => "31",
            Tone::Warning => "33",
            Tone::Busy => "36",
            Tone::Unsure | Tone::Neutral => "2",
            Tone::Good => "32",
        };
        if self.colour && !text.is_empty() {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }

    pub(super) fn faint(self, text: &str) -> String {
        self.tone(Tone::Neutral, text)
    }

    pub(super) fn mark(self, tone: Tone) -> String {
        let mark = match tone {
            Tone::Bad => "✗",
            Tone::Warning => "!",
            Tone::Busy => "↻",
            Tone::Unsure => "?",
            Tone::Neutral => "·",
            Tone::Good => "✓",
        };
        self.tone(tone, mark)
    }
}

/// Others write what a cluster holds, and it must not steer the reader's terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(text).split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The distance between a time and now, in its largest unit.
pub(super) fn span(time: Timestamp) -> String {
    match time.as_second().abs_diff(Timestamp::now().as_second()) {
        seconds @ ..120 => format!("{seconds}s"),
        seconds @ ..7200 => format!("{}m", seconds / 60),
        seconds @ ..172_800 => format!("{}h", seconds / 3600),
        seconds => format!("{}d", seconds / 86_400),
    }
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Pads all cells but the last of each row to the width of their column.
pub(super) fn columns<const N: usize>(rows: &[[String; N]]) -> Vec<[String; N]> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] =
        std::array::from_fn(|it| width(it).filter(|_| it + 1 < N).unwrap_or(0));
    let pad = |row: &[String; N]| {
        std::array::from_fn(|it| {
            let gap = widths[it].saturating_sub(row[it].chars().count());
            printable(&row[it]) + &" ".repeat(gap)
        })
    };
    rows.iter().map(pad).collect()
}
