//! Reads and digests the Secrets and ConfigMaps that a workload follows.

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{
    CredentialsExt, Cx, Data, Halt, LookupExt, Metadata, Result, Secret, Selector, marks,
    pod::{Input, InputKind, Rollout},
    reason,
};
use jiff::Timestamp;
use k8s_openapi::api::core::v1::ConfigMap;

use crate::{
    policy::{self, Candidate, Interest},
    record::{Digest, Record},
    reloader::{Marks, Rules},
    waves,
};

pub(crate) const KINDS: [InputKind; 2] = [InputKind::Secret, InputKind::ConfigMap];
/// Keeps the record well within the limit on annotations.
const MAX_FOLLOWED: usize = 200;

/// A Secret or ConfigMap that a workload follows, as it is now.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// Such as `Secret/db`.
    pub(crate) id: String,
    /// `None` while a part is missing that has to come back.
    pub(crate) digest: Option<Digest>,
    pub(crate) hindrance: Option<&'static str>,
    pub(crate) written: Option<Timestamp>,
    /// The time up to which Pods may have got an old credential through the keys that count.
    pub(crate) rotated: Option<Timestamp>,
    /// Its credential last changed by a revocation.
    pub(crate) is_revoked: bool,
    /// See [`Interest`].
    pub(crate) is_standby: bool,
    /// The time up to which a person vouches for its changes.
    pub(crate) vouched: Option<Timestamp>,
    pub(crate) metadata: Option<Metadata>,
}

/// A workload's view of its namespace.
pub(crate) struct Reader<'a> {
    pub(crate) cx: &'a Cx,
    pub(crate) workload: &'a Metadata,
    /// Goes into each digest, so that digests say nothing about another workload's values.
    pub(crate) uid: &'a str,
    pub(crate) inputs: BTreeSet<Input>,
    pub(crate) mode: Option<Rollout>,
    pub(crate) reloader: BTreeMap<InputKind, Rules>,
    pub(crate) honours_reloader: bool,
    pub(crate) report_only: bool,
}

#[derive(Default)]
struct Content {
    data: Option<Data>,
    written: Option<Timestamp>,
    rotated: Option<Timestamp>,
}

fn id(kind: InputKind, name: &str) -> String {
    format!("{kind:?}/{name}")
}

/// The sources in a workload's namespace that ask for restarts, always or after a revocation.
pub(crate) fn annotated(cx: &Cx, workload: &Metadata, kind: InputKind) -> Result<Vec<String>> {
    let marked = |mark| names(cx, workload, kind, &Selector::default().annotated(mark));
    let mut names = marked(marks::ROLLOUT)?;
    if kind == InputKind::Secret {
        names.extend(marked(marks::REVOKED)?);
    }
    Ok(names)
}

fn names(
    cx: &Cx,
    workload: &Metadata,
    kind: InputKind,
    selector: &Selector,
) -> Result<Vec<String>> {
    match kind {
        InputKind::Secret => cx.list_names::<Secret>(workload, selector),
        InputKind::ConfigMap => cx.list_names::<ConfigMap>(workload, selector),
    }
}

impl Reader<'_> {
    /// Whether any annotation, on the workload or on a source that it consumes, speaks of it.
    pub(crate) fn is_concerned(&self) -> Result<bool> {
        let mut rules = self.reloader.values();
        if self.mode.is_some() || rules.any(Rules::has_list) {
            return Ok(true);
        }
        if self.inputs.iter().any(|input| self.reloader[&input.kind].asks_for(&input.name)) {
            return Ok(true);
        }
        for kind in KINDS {
            let names = annotated(self.cx, self.workload, kind)?;
            if names.iter().any(|name| !self.uses(kind, name).is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a revocation is all that it has to do with `sources`.
    pub(crate) fn is_bystander(&self, sources: &[Source]) -> bool {
        sources.iter().all(|it| it.is_standby) && !self.reloader.values().any(Rules::searches)
    }

    pub(crate) async fn followed(
        &self,
        record: &Record,
        complaints: &mut Vec<String>,
    ) -> Result<Vec<Source>> {
        let mut followed = Vec::new();
        for (&kind, rules) in &self.reloader {
            let consumed = self.inputs.iter().filter(|input| input.kind == kind);
            let mut candidates: BTreeSet<String> =
                consumed.map(|input| input.name.clone()).collect();
            if rules.has_list() {
                let all = names(self.cx, self.workload, kind, &Selector::default())?;
                candidates.extend(all.into_iter().filter(|name| rules.lists(name)));
                let known = rules.entries().filter(|name| record.knows(&id(kind, name)));
                candidates.extend(known.map(str::to_owned));
            }
            for name in &candidates {
                let uses = self.uses(kind, name);
                let metadata = match kind {
                    InputKind::Secret => self.cx.metadata::<Secret>(self.workload, name)?,
                    InputKind::ConfigMap => self.cx.metadata::<ConfigMap>(self.workload, name)?,
                };
                let candidate =
                    self.candidate(kind, name, &uses, metadata.as_ref(), record, complaints);
                let Some(interest) =
                    policy::interest(self.mode, rules, self.report_only, &candidate)
                else {
                    continue;
                };
                if followed.len() == MAX_FOLLOWED {
                    let message = format!(
                        "it follows more than {MAX_FOLLOWED} Secrets and ConfigMaps; narrow its reload lists"
                    );
                    return Err(Halt::stalled(reason::TOO_LARGE, message));
                }
                let of = format!(" of {kind:?} {name}");
                let vouched = metadata.as_ref().and_then(|it| waves::vouched(it, &of, complaints));
                let source = self.source(kind, &candidate, interest).await?;
                followed.push(Source { vouched, metadata, ..source });
            }
        }
        Ok(followed)
    }

    fn uses(&self, kind: InputKind, name: &str) -> Vec<&Input> {
        self.inputs.iter().filter(|input| input.kind == kind && input.name == name).collect()
    }

    fn candidate<'a>(
        &self,
        kind: InputKind,
        name: &'a str,
        uses: &'a [&'a Input],
        metadata: Option<&Metadata>,
        record: &Record,
        complaints: &mut Vec<String>,
    ) -> Candidate<'a> {
        let Some(metadata) = metadata else {
            // Its annotations went with it, and it may be back in a moment with new content.
            let known = record.knows(&id(kind, name));
            let marks = Marks { matched: known, ignored: false };
            let asks = known && !self.reloader[&kind].follows(&marks);
            return Candidate { name, uses, asks, is_revoked: false, marks };
        };
        let said = metadata.annotation(marks::ROLLOUT).map(Rollout::parse);
        let asks = said == Some(Some(Rollout::Auto));
        if self.mode.is_none() && said.is_some() && !asks {
            complaints.push(format!(
                "annotation {} of {kind:?} {name}: write auto; other values belong on the workload",
                marks::ROLLOUT
            ));
        }
        let marks = if self.honours_reloader { Marks::of(metadata) } else { Marks::default() };
        let is_revoked = kind == InputKind::Secret && metadata.annotation(marks::REVOKED).is_some();
        Candidate { name, uses, asks, is_revoked, marks }
    }

    async fn source(
        &self,
        kind: InputKind,
        candidate: &Candidate<'_>,
        Interest { keys, hindrance, is_standby }: Interest,
    ) -> Result<Source> {
        let Content { data, written, rotated } =
            self.content(kind, candidate.name, keys.as_ref()).await?;
        let usable = (data.is_some() || !candidate.uses.is_empty())
            && candidate.uses.iter().all(|input| lack(input, data.as_ref()).is_none());

        let digester = self.cx.digester().await?;
        let counts = |key: &str| keys.as_ref().is_none_or(|keys| keys.contains(key));
        let pairs = data.iter().flat_map(Data::iter).filter(|(key, _)| counts(key));
        let parts = pairs.flat_map(|(key, value)| [key.as_bytes(), value]);
        let scope = keys.iter().flatten().map(String::as_str);
        let digest = usable.then(|| {
            Digest::new(
                &digester.digest([self.uid, "keys"].into_iter().chain(scope)),
                &digester.digest([self.uid.as_bytes()].into_iter().chain(parts)),
            )
        });
        let id = id(kind, candidate.name);
        Ok(Source {
            id,
            digest,
            hindrance,
            written,
            rotated,
            is_revoked: candidate.is_revoked,
            is_standby,
            vouched: None,
            metadata: None,
        })
    }

    async fn content(
        &self,
        kind: InputKind,
        name: &str,
        keys: Option<&BTreeSet<String>>,
    ) -> Result<Content> {
        let cx = self.cx;
        let found = match kind {
            InputKind::Secret => cx
                .get::<Secret>(self.workload, name)
                .await?
                .map(|secret| (cx.history(&secret), secret.into())),
            InputKind::ConfigMap => cx
                .get::<ConfigMap>(self.workload, name)
                .await?
                .map(|map| (cx.history(&map), map.into())),
        };
        let Some((Some(history), data)) = found else { return Ok(Content::default()) };
        Ok(Content { data: Some(data), written: history.written(), rotated: history.rotated(keys) })
    }

    /// What would keep a new Pod from starting, among the sources whose ids pass `among`.
    pub(crate) async fn missing(&self, among: impl Fn(&str) -> bool) -> Result<Option<String>> {
        for input in &self.inputs {
            if !input.optional && among(&id(input.kind, &input.name)) {
                let content = self.content(input.kind, &input.name, None).await?;
                if let Some(lack) = lack(input, content.data.as_ref()) {
                    return Ok(Some(lack));
                }
            }
        }
        Ok(None)
    }
}

fn lack(input: &Input, data: Option<&Data>) -> Option<String> {
    let Input { kind, name, keys, optional, .. } = input;
    let source = format_args!("{kind:?} {name}");
    let problem = match data {
        _ if *optional => return None,
        None => format!("{source} does not exist"),
        Some(data) => {
            let halt = keys.iter().flatten().find_map(|key| data.require(key, source).err())?;
            halt.message().to_owned()
        }
    };
    Some(format!("{problem}, so no new Pod could start; restore it"))
}
