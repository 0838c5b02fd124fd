//! `dataFrom[].find`. Each folder and secret is a read of its own, shared with all who need it.

use std::{collections::BTreeMap, fmt::Display, sync::Arc};

use bowline_runtime::{Halt, Result};

use super::fetch::Reader;
use crate::{
    client::kv::Part,
    reason,
    spec::external_secret::Find,
    store::Access,
    values::{Deadline, json::Json, regex},
};

const MAX_DEPTH: usize = 10;
const MAX_FOLDERS: usize = 200;
const MAX_LISTED: usize = 10_000;
/// How many secrets may match, or have their tags read.
const MAX_READ: usize = 500;

/// The matching secrets by their paths within the mount. Those that are deleted are left out.
pub(super) async fn secrets(
    reader: &Reader<'_>,
    access: &Access,
    query: &Find,
) -> Result<BTreeMap<String, Arc<Json>>> {
    if query.path.is_none() && access.mount.path.is_none() {
        return Err(Halt::invalid("path", "the store has no path, so give one that has the mount"));
    }
    let pattern = query.name.as_ref().map(|name| name.regexp.as_deref().unwrap_or_default());
    let pattern = pattern.map(|pattern| regex("name.regexp", pattern)).transpose()?;
    let tags = query.tags.as_ref().filter(|tags| pattern.is_none() && !tags.is_empty());

    let root = query.path.as_ref().map(|path| format!("{path}/")).unwrap_or_default();
    let mut names = walk(reader, access, root).await?;
    let listed = names.len();
    if let Some(pattern) = pattern {
        let matching = move || {
            let deadline = Deadline::start();
            names.retain(|name| deadline.check().is_ok() && pattern.is_match(name));
            deadline.check().map(|()| names)
        };
        names = reader.cx.compute(matching).await?;
    }
    if names.len() > MAX_READ {
        return Err(too_large(format_args!("would read more than {MAX_READ} secrets")));
    }
    if let Some(tags) = tags {
        let has_tags = |metadata: &Json| {
            tags.iter()
                .all(|(tag, value)| metadata.member(tag).is_some_and(|it| it.text() == *value))
        };
        let metadata = reader.each(access, Part::Metadata, &names).await?;
        let tagged =
            names.into_iter().zip(metadata).filter(|(_, it)| it.as_deref().is_some_and(has_tags));
        names = tagged.map(|(name, _)| name).collect();
    }

    let secrets = reader.each(access, Part::Data { version: 0 }, &names).await?;
    let found: BTreeMap<_, _> =
        names.into_iter().zip(secrets).filter_map(|(name, secret)| Some((name, secret?))).collect();
    // That is far more often a mistake in the query than a deletion, so no policy acts on it.
    if found.is_empty() {
        let message =
            format!("it matches no secret, of {listed} under its path; correct path, name or tags");
        return Err(Halt::waiting(reason::SOURCE_MISSING, message));
    }
    Ok(found)
}

/// The names of all secrets below `root`, which is empty or ends in a slash.
async fn walk(reader: &Reader<'_>, access: &Access, root: String) -> Result<Vec<String>> {
    let (mut walk, mut level) = (Walk::default(), vec![root]);
    for _ in 0..=MAX_DEPTH {
        let listings = reader.each(access, Part::Entries, &level).await?;
        let known = walk.folders.len();
        for (folder, listing) in level.iter().zip(listings) {
            if let Some(Json::List(entries)) = listing.as_deref() {
                walk.add(folder, entries)?;
            }
        }
        level = walk.folders[known..].to_vec();
        if level.is_empty() {
            return Ok(walk.secrets);
        }
    }
    Err(too_large(format_args!("meets folders more than {MAX_DEPTH} deep")))
}

/// What has been met below the root.
#[derive(Default)]
struct Walk {
    secrets: Vec<String>,
    folders: Vec<String>,
}

impl Walk {
    fn add(&mut self, folder: &str, entries: &[Json]) -> Result<()> {
        for name in entries.iter().map(|entry| format!("{folder}{}", entry.text())) {
            if name.ends_with('/') { &mut self.folders } else { &mut self.secrets }.push(name);
            if self.secrets.len() > MAX_LISTED || self.folders.len() > MAX_FOLDERS {
                return Err(too_large(format_args!(
                    "meets more than {MAX_FOLDERS} folders or {MAX_LISTED} secrets"
                )));
            }
        }
        Ok(())
    }
}

fn too_large(problem: impl Display) -> Halt {
    Halt::stalled(reason::TOO_LARGE, format_args!("it {problem}; narrow it with path or name"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_takes_its_limits_and_not_one_entry_more() {
        for (limit, ending) in [(10_000, ""), (200, "/")] {
            let entries: Vec<Json> =
                (0..limit).map(|at| Json::Text(format!("{at}{ending}"))).collect();
            let mut walk = Walk::default();
            walk.add("a/", &entries).unwrap();

            let halt = walk.add("b/", &entries[..1]).unwrap_err();
            assert_eq!(halt.reason(), reason::TOO_LARGE);
        }
    }
}
