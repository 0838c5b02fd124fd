//! The commands and flags that the help shows.

use serde_json::Value;

use super::{assert_keeps, outline::Outline, printed};

#[tokio::test]
async fn no_command_or_flag_is_removed_or_changed() {
    let overview = printed(&["-h"]).await;
    let mut commands = Outline::default();
    *commands.child("bowline") = command(&overview);
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    for name in listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help") {
        *commands.child(&format!("bowline {name}")) = command(&printed(&[name, "-h"]).await);
    }
    assert_keeps("commands.txt", &commands);
}

fn command(help: &str) -> Outline {
    let usage = help.lines().find(|line| line.starts_with("Usage:")).unwrap();
    let mut outline = Outline::default();
    let mut position = 0;
    for entry in entries(help) {
        let (head, notes) = entry.split_once("  ").unwrap_or((&entry, ""));
        let words: Vec<_> = head.split([' ', ',']).collect();
        let long = words.iter().find(|word| word.starts_with("--"));
        let name = long.map_or_else(|| format!("argument {}", position + 1), ToString::to_string);
        position += usize::from(long.is_none());
        let note =
            |label: &str| Some(notes.split_once(&format!("[{label}: "))?.1.split_once(']')?.0);
        let list = |label| note(label).map(|list| list.split(", ").collect::<Value>());
        let in_usage = usage.split(' ').any(|word| word == *long.unwrap_or(&head));
        outline
            .child(&name)
            .note("required", in_usage && !head.starts_with('['))
            .note("short", Some(words[0]).filter(|word| word.starts_with('-') && word.len() == 2))
            .note("takesValue", long.is_some() && head.contains('<'))
            .note("env", note("env").and_then(|setting| setting.split('=').next()))
            .note("default", note("default"))
            .note("enum", list("possible values"))
            .note("aliases", list("alias").or_else(|| list("aliases")));
    }
    outline
}

/// The flags and arguments. Each is its spelling, two spaces, and its help.
fn entries(help: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in help.lines() {
        match line.len() - line.trim_start().len() {
            2 | 6 if line.trim_start().starts_with(['-', '<', '[']) => {
                entries.push(line.trim().to_owned());
            }
            7.. => entries.last_mut().unwrap().push_str(line),
            _ => {}
        }
    }
    entries
}

#[test]
fn both_layouts_of_the_help_are_read() {
    let help = "Usage: bowline x [OPTIONS] --key <KEY> <NAME> [MORE]

Arguments:
  <NAME>  Prose
  [MORE]

Options:
      --key <KEY>  Prose [default: a] [possible values: a, b]
  -n, --names
          Prose [env: NAMES=] [alias: --name]
";
    let lines = "--key\tdefault=a\tenum=[\"a\",\"b\"]\trequired\ttakesValue\n\
                 --names\taliases=[\"--name\"]\tenv=NAMES\tshort=-n\n\
                 argument 1\trequired\n\
                 argument 2\n";
    assert_eq!(command(help).to_string(), lines);
}
