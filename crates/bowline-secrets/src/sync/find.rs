//! `dataFrom[].find`. Each folder and secret is a read of its own, shared with all who need it.

use std::{collections::BTreeMap, fmt::Display, sync::Arc};

use bowline_runtime::{Halt, Result};

use super::fetch::{Reader, all_or_halt};
use crate::{
    Listing, Part, Payload, Query, Search, reason,
    spec::external_secret::Find,
    store::{Access, sources::List},
    values::{Deadline, regex},
};

const MAX_DEPTH: usize = 32;
const MAX_FOLDERS: usize = 5000;
const MAX_LISTED: usize = 100_000;
/// How many secrets may match, or have their tags read.
const MAX_READ: usize = 5000;

/// The matching secrets by their names. Those that are deleted are left out, and `reader` notes
/// those that are scheduled for it.
pub(super) async fn secrets(
    reader: &Reader<'_>,
    access: &Access,
    find: &Find,
) -> Result<BTreeMap<String, Arc<Payload>>> {
    let pattern = find.pattern().map(|pattern| regex("name.regexp", pattern)).transpose()?;
    let query = Query { path: find.path.clone(), tags: find.tags.clone().unwrap_or_default() };
    let Search { query, matches_names, tags } =
        access.line.store().search(query, pattern.is_some())?;

    let Walk { secrets: mut names, mut doomed, .. } = walk(reader, access, query).await?;
    if let Some(pattern) = pattern.filter(|_| matches_names) {
        let matching = move || {
            let deadline = Deadline::start();
            for list in [&mut names, &mut doomed] {
                list.retain(|name| deadline.check().is_ok() && pattern.is_match(name));
            }
            deadline.check().map(|()| (names, doomed))
        };
        (names, doomed) = reader.cx.compute(matching).await?;
    }
    reader.doomed.lock().extend(doomed);
    if names.len() > MAX_READ {
        return Err(too_large(format_args!("would read more than {MAX_READ} secrets")));
    }
    if !tags.is_empty() {
        let has_tags = |metadata: &Payload| {
            let present = metadata.members(None).unwrap_or_default();
            tags.iter()
                .all(|(tag, value)| present.get(tag).is_some_and(|it| it == value.as_bytes()))
        };
        let metadata = reader.each(access, &Part::Metadata, &names).await?;
        let tagged =
            names.into_iter().zip(metadata).filter(|(_, it)| it.as_deref().is_some_and(has_tags));
        names = tagged.map(|(name, _)| name).collect();
    }

    let secrets = reader.each(access, &Part::Latest, &names).await?;
    Ok(names.into_iter().zip(secrets).filter_map(|(name, secret)| Some((name, secret?))).collect())
}

/// The names of all secrets that `root` leads to.
async fn walk(reader: &Reader<'_>, access: &Access, root: Query) -> Result<Walk> {
    let (mut walk, mut level) = (Walk::default(), vec![root]);
    for _ in 0..=MAX_DEPTH {
        let mut listings = Vec::new();
        for query in level {
            listings.push(reader.observe(&List(access.line.clone(), query), reader.fresh).await);
        }
        let known = walk.folders.len();
        all_or_halt(listings)?.iter().try_for_each(|listing| walk.add(listing))?;
        let within = |folder: &String| Query { path: Some(folder.clone()), ..Query::default() };
        level = walk.folders[known..].iter().map(within).collect();
        if level.is_empty() {
            return Ok(walk);
        }
    }
    Err(too_large(format_args!("meets folders more than {MAX_DEPTH} deep")))
}

/// What has been met below the root.
#[derive(Default)]
struct Walk {
    secrets: Vec<String>,
    folders: Vec<String>,
    doomed: Vec<String>,
}

impl Walk {
    fn add(&mut self, listing: &Listing) -> Result<()> {
        if self.secrets.len() + listing.secrets.len() > MAX_LISTED
            || self.folders.len() + listing.folders.len() > MAX_FOLDERS
        {
            return Err(too_large(format_args!(
                "meets more than {MAX_FOLDERS} folders or {MAX_LISTED} secrets"
            )));
        }
        self.secrets.extend_from_slice(&listing.secrets);
        self.folders.extend_from_slice(&listing.folders);
        self.doomed.extend_from_slice(&listing.doomed);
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
        let listing = |secrets, folders| Listing {
            secrets: vec![String::new(); secrets],
            folders: vec![String::new(); folders],
            ..Listing::default()
        };
        for one_more in [listing(1, 0), listing(0, 1)] {
            let mut walk = Walk::default();
            walk.add(&listing(100_000, 5000)).unwrap();

            assert_eq!(walk.add(&one_more).unwrap_err().reason(), reason::TOO_LARGE);
        }
    }
}
