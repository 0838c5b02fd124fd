//! Follows the links from an object to its sources, and to its consumers.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use anyhow::Result;
use bowline_runtime::{SourceStatus, reason};
use futures::future::try_join_all;

use super::{
    api::{Api, Reply},
    deletion,
    kinds::{Id, Kind, Object, Role},
    managed,
    node::{Health, Node, Tone},
    paint, pods, references, stops,
};

pub(super) struct Chain<'a> {
    api: &'a Api,
    /// The objects whose links are already drawn, which also ends a cycle.
    drawn: BTreeSet<Id>,
    /// The lists that the caller may not read, so that consumers may be left out.
    pub(super) unreadable: BTreeSet<String>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(api: &'a Api) -> Self {
        Self { api, drawn: BTreeSet::new(), unreadable: BTreeSet::new() }
    }

    pub(super) async fn draw(&mut self, id: &Id) -> Result<Node> {
        let mut root = self.upstream(id, &[]).await?;
        self.drawn.clear();
        root.consumers = self.downstream(id).await?.consumers;
        Ok(root)
    }

    /// The object's own state, and the object if it can be read.
    async fn look(&mut self, id: &Id) -> Result<(Node, Option<Object>)> {
        let Some(kind) = self.api.kind(&id.kind) else {
            return Ok((
                Node::new(id.clone(), Health::Unknown).with_detail("not one of Bowline's kinds"),
                None,
            ));
        };
        let id = Id::new(&id.kind, if kind.namespaced { &id.namespace } else { "" }, &id.name);
        let object = match self.api.get(kind, &id).await? {
            Reply::Found(object) => object,
            Reply::Missing => return Ok((Node::new(id, Health::Missing), None)),
            Reply::Forbidden => {
                return Ok((
                    Node::new(id, Health::Forbidden).with_detail("you may not read it"),
                    None,
                ));
            }
        };
        let node = match kind.role {
            Role::Managed => managed::node(&object),
            Role::Data if object.is_deleting() => {
                deletion::node(&object, &self.managed(&id.namespace).await?)
            }
            Role::Referrer | Role::Other => Node::new(id, Health::Present),
            Role::Data => {
                let age =
                    pods::written(&object).map(|time| format!("written {} ago", paint::span(time)));
                let stop = self.stop(&id).await?;
                stop.unwrap_or(Node::new(id, Health::Present).with_detail(age.unwrap_or_default()))
            }
            Role::Job => pods::ignored(&object).unwrap_or(Node::new(id, Health::Present)),
            Role::Workload | Role::Pod => {
                self.consumer(&object, pods::sources(&object).into_keys()).await?
            }
        };
        Ok((node, Some(object)))
    }

    /// The node of a source whose change was stopped.
    async fn stop(&self, source: &Id) -> Result<Option<Node>> {
        let kinds = self.api.kinds_of(Role::Workload);
        let lists = try_join_all(kinds.map(|kind| self.api.list(kind, &source.namespace))).await?;
        let workloads = lists.iter().flatten().flat_map(|listed| listed.iter());
        let stops = stops::among(&Vec::from_iter(workloads.filter_map(pods::recorded)));
        Ok(stops.into_iter().find(|stop| stop.id == *source))
    }

    async fn consumer(
        &mut self,
        consumer: &Object,
        sources: impl Iterator<Item = Id>,
    ) -> Result<Node> {
        let mut read = Vec::new();
        for id in sources {
            let Some(kind) = self.api.kind(&id.kind) else {
                continue;
            };
            match self.api.get(kind, &id).await? {
                Reply::Missing => {}
                reply => read.push((id, reply.found())),
            }
        }
        let pods = match self.api.kind("Pod") {
            Some(kind) => self.list(kind, consumer.namespace()).await?,
            None => None,
        };
        Ok(pods::node(consumer, &read, pods.as_deref()))
    }

    /// `hops` is what an object further down read on the way through this one.
    async fn upstream(&mut self, id: &Id, hops: &[SourceStatus]) -> Result<Node> {
        let (mut node, object) = self.look(id).await?;
        if !self.drawn.insert(node.id.clone()) {
            return Ok(Node { repeated: true, ..node });
        }
        let via = node.id.to_string();
        let mut listed: Vec<SourceStatus> = Vec::new();
        let mut all = hops.to_vec();
        match &object {
            Some(object) if object.kind.role == Role::Managed => {
                all.extend(managed::sources(object));
                listed.extend(
                    all[hops.len()..].iter().filter(|source| source.via.is_none()).cloned(),
                );
                node.more_sources = object.json["status"]["moreSources"].as_u64();
            }
            Some(object) if object.kind.role != Role::Data => {
                let named = references::secrets(object).into_iter().map(|(id, _)| (id, false));
                for (source, required) in BTreeMap::from_iter(named.chain(pods::sources(object))) {
                    let mut source = Box::pin(self.upstream(&source, &[])).await?;
                    if source.state == Health::Missing && !required {
                        source.state = Health::Absent;
                    }
                    node.sources.push(source);
                }
            }
            _ => {
                if let Some(publisher) = self.publisher(id, object.as_ref()).await? {
                    node.sources.push(Box::pin(self.upstream(&publisher, &[])).await?);
                }
            }
        }
        for hop in hops.iter().filter(|hop| hop.via.as_ref() == Some(&via)) {
            if !listed.iter().any(|source| managed::id_of(source) == managed::id_of(hop)) {
                listed.push(hop.clone());
            }
        }
        listed.sort_by_key(|source| source.remote);
        for source in &listed {
            let source = self.source(&node, source, &all).await?;
            node.sources.extend(source);
        }
        Ok(node)
    }

    /// One of the things that `reader` read. A remote system is drawn once, at the far end.
    async fn source(
        &mut self,
        reader: &Node,
        source: &SourceStatus,
        hops: &[SourceStatus],
    ) -> Result<Option<Node>> {
        let id = managed::id_of(source);
        if source.remote {
            let is_drawn = reader.all().iter().any(|node| node.id == id);
            let mut node = Node::new(id, Health::Remote);
            // Where another project fixes the condition's reason, Bowline's own leads the message.
            if [&reader.reason, &reader.message]
                .iter()
                .any(|it| it.starts_with(reason::UNREACHABLE))
            {
                (node.state, node.reason, node.message) =
                    (Health::NotReady, reader.reason.clone(), reader.message.clone());
            }
            return Ok((!is_drawn).then_some(node));
        }
        let mut node = Box::pin(self.upstream(&id, hops)).await?;
        if source.missing && !matches!(node.state, Health::Missing) {
            // The reader cannot tell a missing object from one that is not shared; the caller may.
            let is_elsewhere = id.namespace != reader.id.namespace;
            match node.state {
                Health::Forbidden if is_elsewhere => "or not shared; you may not read it",
                Health::Forbidden => "",
                _ if is_elsewhere => "it exists, but is not shared",
                _ => return Ok(Some(node)),
            }
            .clone_into(&mut node.detail);
            node.state = Health::Missing;
        }
        if node.state == Health::Missing {
            let is_needed = reader.state != Health::Ready
                && (reader.message.is_empty() || reader.message.contains(&id.name));
            if is_needed {
                node.message.clone_from(&reader.message)
            } else {
                node.state = Health::Absent
            }
        }
        Ok(Some(node))
    }

    pub(super) async fn publisher(
        &mut self,
        id: &Id,
        object: Option<&Object>,
    ) -> Result<Option<Id>> {
        if let Some(publisher) = object.and_then(managed::publisher) {
            return Ok(Some(publisher));
        }
        let all = self.managed(&id.namespace).await?;
        Ok(all.iter().find(|object| managed::declared_secrets(object).contains(id)).map(Object::id))
    }

    async fn downstream(&mut self, id: &Id) -> Result<Node> {
        let (mut node, object) = self.look(id).await?;
        if !self.drawn.insert(node.id.clone()) {
            return Ok(Node { repeated: true, ..node });
        }
        let mut next = BTreeSet::new();
        if let Some(object) = object.filter(|object| object.kind.role == Role::Managed) {
            next.extend(self.published(&object).await?);
        }
        let is_direct = |source: &SourceStatus| {
            source.via.is_none() && !source.remote && managed::id_of(source) == *id
        };
        let all = self.managed(&id.namespace).await?;
        next.extend(
            all.iter()
                .filter(|object| managed::sources(object).iter().any(is_direct))
                .map(Object::id),
        );
        for id in &next {
            node.consumers.push(Box::pin(self.downstream(id)).await?);
        }
        if self.api.kind(&id.kind).is_some_and(|kind| kind.role == Role::Data) {
            node.consumers.extend(self.pod_consumers(id).await?);
        }
        node.consumers.sort_by_key(|consumer| {
            consumer.all().iter().map(|it| it.state.tone()).min().min(Some(Tone::Unsure))
        });
        Ok(node)
    }

    async fn published(&mut self, owner: &Object) -> Result<BTreeSet<Id>> {
        let mut published: BTreeSet<Id> = managed::declared_secrets(owner).into_iter().collect();
        let id = owner.id();
        for kind in self.api.kinds_of(Role::Data).filter(|_| owner.kind.namespaced) {
            let Some(listed) = self.list(kind, owner.namespace()).await? else {
                continue;
            };
            // Not every kind that has a target publishes one, so a ready object is taken at its deeds.
            if kind.name == "Secret" && managed::node(owner).state == Health::Ready {
                published.retain(|secret| {
                    secret.namespace != id.namespace || listed.iter().any(|it| it.id() == *secret)
                });
            }
            let children =
                listed.iter().filter(|child| managed::publisher(child).as_ref() == Some(&id));
            published
                .extend(children.filter(|child| !managed::is_state_of(child, &id)).map(Object::id));
        }
        Ok(published)
    }

    /// What consumes or names `source`. A Pod is left out if its workload is there.
    async fn pod_consumers(&mut self, source: &Id) -> Result<Vec<Node>> {
        let (mut nodes, mut workloads) = (Vec::new(), BTreeSet::new());
        for kind in references::USERS.into_iter().flat_map(|role| self.api.kinds_of(role)) {
            let listed = self.list(kind, &source.namespace).await?.unwrap_or_default();
            for object in listed.iter().filter(|it| references::is_live(it)) {
                if kind.role == Role::Pod
                    && pods::owner(object).is_some_and(|it| workloads.contains(&it))
                {
                    continue;
                }
                let consumes = pods::sources(object).contains_key(source);
                let named = references::secrets(object).into_iter().find(|(id, _)| id == source);
                let present = Node::new(object.id(), Health::Present);
                nodes.push(match (consumes, named) {
                    (true, _) if kind.role == Role::Job => {
                        present.with_detail("each new Pod reads it")
                    }
                    (true, _) => self.consumer(object, [source.clone()].into_iter()).await?,
                    (false, Some((_, purpose))) => present.with_detail(purpose),
                    (false, None) => continue,
                });
                workloads.extend((kind.role == Role::Workload).then(|| object.id()));
            }
        }
        Ok(nodes)
    }

    async fn list(&mut self, kind: &Rc<Kind>, namespace: &str) -> Result<Option<Rc<[Object]>>> {
        let listed = self.api.list(kind, namespace).await?;
        if listed.is_none() {
            self.unreadable.insert(kind.name.clone());
        }
        Ok(listed)
    }

    /// The objects of all modules: in every namespace if the caller may, and else in `namespace`.
    async fn managed(&mut self, namespace: &str) -> Result<Vec<Object>> {
        let api = self.api;
        let everywhere =
            try_join_all(api.kinds_of(Role::Managed).map(|kind| api.list(kind, ""))).await?;
        let mut objects = Vec::new();
        for (kind, mut listed) in api.kinds_of(Role::Managed).zip(everywhere) {
            if listed.is_none() && kind.namespaced {
                listed = self.list(kind, namespace).await?;
                self.unreadable.insert("other namespaces".to_owned());
            }
            objects.extend(listed.iter().flat_map(|listed| listed.iter()).cloned());
        }
        Ok(objects)
    }
}
