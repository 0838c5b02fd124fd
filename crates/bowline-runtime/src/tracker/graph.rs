//! Who read what, and what they saw.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    ControllerId, ReaderId,
    body::Body,
    entry::{Entry, IndexKey, fingerprint},
    store::WatchId,
};
use crate::{
    Selector,
    model::kind::{Kind, Name, ObjectId},
    text,
};

/// The part of an object that a reader looked at. Only a change to that part wakes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aspect {
    /// What the index holds.
    Metadata,
    /// The spec, for which the generation stands, so that the body need not be kept.
    Spec,
    /// Everything but the metadata.
    Content,
    Whole,
    /// The whole of an object that the reader writes.
    Output,
}

impl Aspect {
    pub(crate) fn needs_body(self) -> bool {
        self >= Self::Content
    }

    pub(super) fn of_body(self, body: &Body) -> Seen {
        Seen::value(if self == Self::Content { body.content } else { body.whole })
    }

    fn of(self, entry: &Entry) -> Seen {
        let Entry { uid, version, generation, deleting, labels, extras, body, .. } = entry;
        match self {
            Self::Metadata => Seen::value(fingerprint((uid, generation, deleting, labels, extras))),
            Self::Spec if *generation == 0 => Seen::value(fingerprint(version)),
            Self::Spec => Seen::value(fingerprint((uid, generation))),
            _ => body.as_ref().map_or(Seen::Unknown, |body| self.of_body(body)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seen {
    /// The body is still on its way.
    Unknown,
    Absent,
    /// A fingerprint, in halves so that an edge needs no padding.
    Value([u32; 2]),
}

impl Seen {
    fn value(fingerprint: u64) -> Self {
        Self::Value([(fingerprint >> 32) as u32, fingerprint as u32])
    }
}

/// A set of objects.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Query {
    pub(crate) kind: Kind,
    /// A name or a pattern.
    pub(crate) namespaces: Name,
    pub(crate) selector: Selector,
    pub(crate) link: Option<IndexKey>,
    /// The namespace that needs the consent of objects outside it.
    pub(crate) asker: Option<Name>,
}

impl Query {
    pub(crate) fn all(kind: Kind, namespaces: &str) -> Self {
        Self {
            kind,
            namespaces: namespaces.into(),
            selector: Selector::default(),
            link: None,
            asker: None,
        }
    }

    pub(crate) fn linked(kind: Kind, link: IndexKey) -> Self {
        Self { link: Some(link), ..Self::all(kind, "*") }
    }

    pub(super) fn is_pattern(&self) -> bool {
        self.namespaces.contains('*')
    }

    pub(super) fn matches(&self, namespace: &str, entry: &Entry) -> bool {
        text::matches_pattern(&self.namespaces, namespace)
            && self.link.is_none_or(|link| entry.links().contains(&link))
            && self.selector.accepts(|key| entry.labels.get(key))
            && self.selector.annotations.iter().all(|key| entry.annotations().get(key).is_some())
            && entry.admits(self.asker.as_deref().filter(|asker| *asker != namespace))
    }
}

/// Where the edges that one event may concern are filed together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Object(ObjectId),
    Namespace(Kind, Name),
    Linked(Kind, IndexKey),
    Anywhere(Kind),
    Watch(WatchId),
    /// The set of edges of another reader.
    Reader(ReaderId),
    /// Whether every object of a controller has run once.
    Warm(ControllerId),
}

impl Subject {
    pub(super) fn kind(&self) -> Option<Kind> {
        match self {
            Self::Object(id) => Some(id.kind),
            Self::Namespace(kind, _) | Self::Linked(kind, _) | Self::Anywhere(kind) => Some(*kind),
            Self::Watch(_) | Self::Reader(_) | Self::Warm(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EdgeFilter {
    /// Any event on the subject. It sorts first, so it also starts a range.
    Any,
    /// The reader's own object, an edge that lasts as long as the reader.
    Own(ControllerId, Aspect),
    /// An object, and the namespace that needs its consent.
    Part(Aspect, Option<Name>),
    Members(Box<Query>),
}

impl EdgeFilter {
    pub(super) fn aspect(&self) -> Option<Aspect> {
        match self {
            Self::Own(_, aspect) | Self::Part(aspect, _) => Some(*aspect),
            Self::Any | Self::Members(_) => None,
        }
    }

    /// An object that is not shared looks exactly like one that is missing.
    pub(super) fn view(&self, entry: Option<&Entry>) -> Seen {
        match (self, entry) {
            (Self::Part(_, asker), Some(entry)) if !entry.admits(asker.as_deref()) => Seen::Absent,
            (Self::Own(_, aspect) | Self::Part(aspect, _), Some(entry)) => aspect.of(entry),
            _ => Seen::Absent,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Dependency {
    pub(super) subject: Subject,
    pub(super) lens: EdgeFilter,
}

impl Dependency {
    pub(super) fn any(subject: Subject) -> Self {
        Self { subject, lens: EdgeFilter::Any }
    }

    pub(super) fn object(id: &ObjectId, lens: EdgeFilter) -> Self {
        Self { subject: Subject::Object(id.clone()), lens }
    }

    pub(super) fn members(query: &Query) -> Self {
        let subject = match query.link {
            Some(link) => Subject::Linked(query.kind, link),
            None if query.is_pattern() => Subject::Anywhere(query.kind),
            None => Subject::Namespace(query.kind, query.namespaces.clone()),
        };
        Self { subject, lens: EdgeFilter::Members(Box::new(query.clone())) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) seen: Seen,
    /// The reader's run that last used it.
    pub(super) run: u32,
    /// What was read may go into what the reader writes, unlike the login of a store or server.
    pub(super) is_ingredient: bool,
}

#[derive(Default)]
pub(super) struct Graph {
    edges: BTreeMap<(Arc<Dependency>, ReaderId), Edge>,
}

impl Graph {
    /// The copy of `dependency` that its readers share.
    pub(super) fn intern(&self, dependency: Dependency) -> Arc<Dependency> {
        let first = (Arc::new(dependency), ReaderId::MIN);
        match self.edges.range(&first..).next() {
            Some(((known, _), _)) if *known == first.0 => known.clone(),
            _ => first.0,
        }
    }

    pub(super) fn get(&self, dependency: &Arc<Dependency>, reader: ReaderId) -> Option<Edge> {
        self.edges.get(&(dependency.clone(), reader)).copied()
    }

    /// Returns whether the edge is new.
    pub(super) fn set(
        &mut self,
        dependency: &Arc<Dependency>,
        reader: ReaderId,
        edge: Edge,
    ) -> bool {
        self.edges.insert((dependency.clone(), reader), edge).is_none()
    }

    pub(super) fn remove(&mut self, dependency: &Arc<Dependency>, reader: ReaderId) {
        self.edges.remove(&(dependency.clone(), reader));
    }

    pub(super) fn on(
        &self,
        subject: Subject,
    ) -> impl Iterator<Item = (&Arc<Dependency>, ReaderId, Edge)> {
        self.starting_at(Dependency::any(subject))
    }

    /// The edges of those who write an object, without a walk over all who read it.
    pub(super) fn of_writers(&self, id: &ObjectId) -> impl Iterator<Item = (ReaderId, Edge)> {
        self.starting_at(Dependency::object(id, EdgeFilter::Part(Aspect::Output, None)))
            .filter(|(dependency, ..)| dependency.lens.aspect() == Some(Aspect::Output))
            .map(|(_, writer, edge)| (writer, edge))
    }

    /// The edges on a subject, from one lens on.
    fn starting_at(
        &self,
        first: Dependency,
    ) -> impl Iterator<Item = (&Arc<Dependency>, ReaderId, Edge)> {
        let first = Arc::new(first);
        (self.edges.range((first.clone(), ReaderId::MIN)..))
            .take_while(move |((dependency, _), _)| dependency.subject == first.subject)
            .map(|((dependency, reader), edge)| (dependency, *reader, *edge))
    }

    pub(super) fn all(&self) -> impl ExactSizeIterator<Item = (&Dependency, ReaderId)> {
        self.edges.keys().map(|(dependency, reader)| (&**dependency, *reader))
    }
}
