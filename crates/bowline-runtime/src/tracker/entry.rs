//! What the store keeps of one object.

use std::{
    fmt,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, LazyLock},
};

use super::body::Body;
use crate::{
    Metadata,
    model::{
        heartbeat::Heartbeat,
        kind::{Kind, ObjectId},
        marks,
        pairs::Pairs,
        pod::Summary,
        uid::Uid,
    },
    text,
};

/// A keyed hash that stands for a value within this process, and never leaves it.
pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    KEY.hash_one(value)
}

/// A resource version. Those of one kind grow with time, unless etcd is restored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Version(pub(crate) u64);

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A fact about an object by which the store can find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct IndexKey(u64);

impl IndexKey {
    /// It is a child of this owner, and may be pruned.
    pub(crate) fn child_of(owner: &str) -> Self {
        Self(fingerprint(("child of", owner)))
    }

    /// Its deletion will need this object.
    pub(crate) fn needs(object: &str) -> Self {
        Self(fingerprint(("needs", object)))
    }

    /// It holds or held a credential of this issuer.
    pub(crate) fn carries(issuer: &str) -> Self {
        Self(fingerprint(("carries", issuer)))
    }

    /// It holds or held a credential of some issuer.
    pub(crate) fn carries_any() -> Self {
        Self(fingerprint("carries"))
    }

    /// It is a Pod that consumes this Secret, and has not ended.
    pub(crate) fn uses(namespace: &str, secret: &str) -> Self {
        Self(fingerprint(("uses", namespace, secret)))
    }

    /// It is a Pod of this workload.
    pub(crate) fn controlled_by(namespace: &str, kind: &str, name: &str) -> Self {
        Self(fingerprint(("controlled by", namespace, kind, name)))
    }

    /// It has this annotation, if that is one of the few that every workload looks for.
    pub(crate) fn annotated(kind: Kind, namespace: &str, key: &str) -> Option<Self> {
        let is_indexed = [marks::ROLLOUT, marks::REVOKED].contains(&key) && kind.holds_data();
        is_indexed.then(|| Self(fingerprint(("annotated", namespace, key))))
    }

    pub(crate) fn finalizer(name: &str) -> Self {
        Self(fingerprint(("finalizer", name)))
    }
}

/// What few objects have.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Extras {
    pub(crate) annotations: Pairs,
    pub(crate) links: Box<[IndexKey]>,
    pub(crate) facts: Option<Facts>,
}

/// What is kept in place of a body.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Facts {
    Pod(Arc<Summary>),
    Lease(Box<Heartbeat>),
}

#[derive(Clone, Default)]
pub(crate) struct Entry {
    pub(crate) uid: Uid,
    pub(crate) version: Version,
    pub(crate) generation: u32,
    pub(crate) deleting: bool,
    /// Known to be gone, while the watch has yet to say so.
    pub(super) buried: bool,
    /// Not yet met in the list that is under way.
    pub(super) unlisted: bool,
    pub(crate) labels: Pairs,
    pub(crate) extras: Option<Box<Extras>>,
    /// Always of this entry's version.
    pub(crate) body: Option<Arc<Body>>,
}

impl Entry {
    pub(crate) fn new(uid: Uid, version: Version) -> Self {
        Self { uid, version, ..Self::default() }
    }

    pub(crate) fn metadata(&self, id: ObjectId) -> Metadata {
        Metadata {
            id,
            uid: self.uid,
            labels: self.labels.clone(),
            annotations: self.annotations().clone(),
            deleting: self.deleting,
        }
    }

    pub(crate) fn annotations(&self) -> &Pairs {
        static NONE: LazyLock<Pairs> = LazyLock::new(Pairs::default);
        self.extras.as_ref().map_or(&NONE, |extras| &extras.annotations)
    }

    pub(crate) fn links(&self) -> &[IndexKey] {
        self.extras.as_ref().map_or(&[], |extras| &extras.links)
    }

    pub(crate) fn pod(&self) -> Option<&Arc<Summary>> {
        match self.extras.as_ref()?.facts.as_ref()? {
            Facts::Pod(summary) => Some(summary),
            Facts::Lease(_) => None,
        }
    }

    pub(crate) fn heartbeat(&self) -> Option<Heartbeat> {
        match self.extras.as_ref()?.facts.as_ref()? {
            Facts::Lease(heartbeat) => Some(**heartbeat),
            Facts::Pod(_) => None,
        }
    }

    /// Carries on what only an earlier version showed: a Lease's renewals, and how a deletion was asked for.
    pub(super) fn follow(&mut self, earlier: &Self) {
        if self.deleting && self.uid == earlier.uid {
            let orphan = IndexKey::finalizer(marks::ORPHAN_FINALIZER);
            if earlier.links().contains(&orphan) && !self.links().contains(&orphan) {
                let links = [self.links(), &[orphan]].concat();
                self.extras.get_or_insert_default().links = links.into();
            }
        }
        if let Some(Facts::Lease(own)) = self.extras.as_mut().and_then(|it| it.facts.as_mut())
            && let Some(earlier) = earlier.heartbeat()
        {
            **own = own.following(&earlier);
        }
    }

    /// Whether an object of the namespace `asker` may see this one. `None` needs no consent.
    pub(crate) fn admits(&self, asker: Option<&str>) -> bool {
        asker.is_none_or(|asker| {
            let patterns = self.annotations().get(marks::SHARE_WITH).unwrap_or_default();
            text::items(patterns).any(|pattern| text::matches_pattern(pattern, asker))
        })
    }
}
