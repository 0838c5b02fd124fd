//! The manual agrees with the files that it quotes, counts and links.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn pages() -> Vec<PathBuf> {
    let docs = ["docs", "docs/guides"].iter().flat_map(|it| root().join(it).read_dir().unwrap());
    let docs = docs.map(|entry| entry.unwrap().path());
    let top = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(|name| root().join(name));
    docs.filter(|path| path.extension().is_some_and(|end| end == "md")).chain(top).collect()
}

fn lines_of_code(path: &str) -> usize {
    read(path).lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with("//")).count()
}

fn line_counts() -> String {
    let mut rows = ["reconciler", "types", "main"]
        .map(|part| {
            let go = lines_of_code(&format!("bench/go-merge/{part}.go"));
            (part, go, lines_of_code(&format!("examples/merge/src/{part}.rs")))
        })
        .to_vec();
    rows.push(("total", rows.iter().map(|row| row.1).sum(), rows.iter().map(|row| row.2).sum()));
    let rows = rows.iter().map(|(part, go, rust)| format!("{part:10}{go:20}{rust:9}\n"));
    format!("{:>30}{:>9}\n{}", "controller-runtime", "Bowline", rows.collect::<String>())
}

/// The page, with each code block that follows a `<!-- source -->` line filled from that source.
fn refreshed(page: &str) -> String {
    let (mut fresh, mut lines) = (String::new(), page.split_inclusive('\n'));
    while let Some(line) = lines.next() {
        fresh += line;
        let source = line.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->\n"));
        let content = match source {
            Some("line counts") => line_counts(),
            Some(path) if path.starts_with("examples/") => read(path),
            _ => continue,
        };
        fresh += lines.next().expect("an opening fence");
        fresh += &content;
        fresh += lines.find(|line| *line == "```\n").expect("a closing fence");
    }
    fresh
}

#[test]
fn quoted_code_equals_its_source() {
    for path in pages() {
        let page = read(&path);
        let fresh = refreshed(&page);
        if fresh != page {
            let bless = std::env::var_os("BOWLINE_BLESS").is_some();
            assert!(bless, "{} is stale; run this test with BOWLINE_BLESS=1", path.display());
            fs::write(path, fresh).unwrap();
        }
    }
}

#[test]
fn the_tutorial_shows_all_its_code_and_its_reconcilers_take_under_100_lines() {
    let page = read("docs/tutorial.md");
    for file in root().join("examples/tutorial/src").read_dir().unwrap() {
        let marker =
            format!("<!-- examples/tutorial/src/{} -->", file.unwrap().file_name().display());
        assert!(page.contains(&marker), "the page lacks {marker}");
    }
    assert!(read("examples/tutorial/src/reconcile.rs").lines().count() < 100);
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    page.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn links_lead_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for path in pages() {
        let page = read(&path);
        let prose: String = page.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || anchors(&read(&target)).iter().any(|known| known == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
