//! What follows from a spec alone: which parts run, and their names, labels and addresses.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    api::{Pods, Pulp, PulpSpec, Web},
    findings::Findings,
};

pub(crate) type Labels = BTreeMap<String, String>;

pub(crate) const COMPONENT: &str = "app.kubernetes.io/component";
/// The label with the Pulp's name.
pub(crate) const PULP: &str = "pulp_cr";

/// The parts that run as Deployments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Api,
    Content,
    Worker,
    Web,
}

impl Role {
    pub(crate) const ALL: [Self; 4] = [Self::Api, Self::Content, Self::Worker, Self::Web];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Api => "api",
            Self::Content => "content",
            Self::Worker => "worker",
            Self::Web => "web",
        }
    }
}

/// One installation.
pub(crate) struct Installation<'a> {
    pub(crate) name: &'a str,
    pub(crate) uid: &'a str,
    pub(crate) spec: &'a PulpSpec,
    pub(crate) namespace: &'a str,
    /// Empty until they have been read.
    pub(crate) found: Findings,
}

impl<'a> Installation<'a> {
    pub(crate) fn of(pulp: &'a Pulp) -> Self {
        let text = |field: &'a Option<String>| field.as_deref().unwrap_or_default();
        let meta = &pulp.metadata;
        Self {
            name: text(&meta.name),
            uid: text(&meta.uid),
            namespace: text(&meta.namespace),
            spec: &pulp.spec,
            found: Findings::default(),
        }
    }

    pub(crate) fn runs(&self, role: Role) -> bool {
        let spec = self.spec;
        let needs_web = spec.is_exposed_by("nodeport") || spec.is_exposed_by("loadbalancer");
        let is_replaced = self.has_nginx_ingress() || spec.is_exposed_by("route");
        role != Role::Web || needs_web || (spec.web.is_some() && !is_replaced)
    }

    /// Whether the part itself serves TLS.
    pub(crate) fn serves_tls(&self, role: Role) -> bool {
        role == Role::Web
            && self.web().tls_termination_mechanism.eq_ignore_ascii_case("passthrough")
    }

    /// The port on which a part's container listens.
    pub(crate) fn port(&self, role: Role) -> Option<u16> {
        match role {
            Role::Api => Some(24817),
            Role::Content => Some(24816),
            Role::Worker => None,
            Role::Web => Some(if self.serves_tls(role) { 8443 } else { 8080 }),
        }
    }

    /// Whether clients reach the web Service through TLS, whoever ends it.
    pub(crate) fn is_web_secure(&self) -> bool {
        let is_offloaded = self.spec.loadbalancer_protocol.eq_ignore_ascii_case("https");
        self.serves_tls(Role::Web) || (is_offloaded && self.spec.is_exposed_by("loadbalancer"))
    }

    /// The major and minor release of pulpcore, where the image's tag tells them.
    pub(crate) fn release(&self) -> Option<(u32, u32)> {
        let mut numbers = self.spec.image_version.split(['.', '-', '@']).map(str::parse);
        Some((numbers.next()?.ok().filter(|major| *major == 3)?, numbers.next()?.ok()?))
    }

    /// Whether requests can go through the web front.
    pub(crate) fn has_front(&self) -> bool {
        self.runs(Role::Web) && self.web().pods.replicas != Some(0)
    }

    pub(crate) fn has_nginx_ingress(&self) -> bool {
        self.spec.is_nginx_ingress && self.spec.is_exposed_by("ingress")
    }

    pub(crate) fn web(&self) -> &Web {
        static DEFAULT: LazyLock<Web> = LazyLock::new(Web::default);
        self.spec.web.as_ref().unwrap_or(&DEFAULT)
    }

    pub(crate) fn pods(&self, role: Role) -> &Pods {
        match role {
            Role::Api => &self.spec.api.pods,
            Role::Content => &self.spec.content.pods,
            Role::Worker => &self.spec.worker.pods,
            Role::Web => &self.web().pods,
        }
    }

    pub(crate) fn image(&self, role: Role) -> String {
        let spec = self.spec;
        let (image, tag) = match role {
            Role::Web => (or(&*spec.image_web, "quay.io/pulp/pulp-web"), &spec.image_web_version),
            _ => (or(&*spec.image, "quay.io/pulp/pulp-minimal"), &spec.image_version),
        };
        format!("{image}:{}", or(tag.as_str(), "stable"))
    }

    pub(crate) fn child(&self, suffix: &str) -> String {
        format!("{}-{suffix}", self.name)
    }

    pub(crate) fn settings_secret(&self) -> String {
        self.child("server")
    }

    pub(crate) fn nginx_config_map(&self) -> String {
        self.child("configmap")
    }

    /// The Secret with the database's address and login.
    pub(crate) fn database_secret(&self) -> String {
        let external = given(&self.spec.database.external_db_secret);
        external.map_or_else(|| self.child("postgres-configuration"), str::to_owned)
    }

    /// The claim of the database that Bowline runs. Its default is the name that pulp-operator's
    /// StatefulSet gives it.
    pub(crate) fn database_claim(&self) -> Option<String> {
        let default = format!("{0}-postgres-{0}-database-0", self.name);
        self.spec.has_own_database().then(|| or(self.spec.database.pvc.clone(), default))
    }

    /// The claim that holds the files, unless they are in a bucket.
    pub(crate) fn volume_claim(&self) -> Option<String> {
        let is_ours = !self.spec.file_storage_storage_class.is_empty();
        given(&self.spec.pvc).map(str::to_owned).or(is_ours.then(|| self.child("file-storage")))
    }

    pub(crate) fn service(&self, role: Role) -> String {
        self.child(&format!("{}-svc", role.name()))
    }

    pub(crate) fn service_port(&self, role: Role) -> Option<u16> {
        match role {
            Role::Web if self.spec.is_exposed_by("loadbalancer") => {
                Some(or(self.spec.loadbalancer_port, if self.is_web_secure() { 443 } else { 80 }))
            }
            Role::Web => Some(24880),
            _ => self.port(role),
        }
    }

    /// The URL at which clients reach a part.
    pub(crate) fn origin(&self, role: Role) -> String {
        if self.spec.is_exposed_by("ingress") {
            let scheme = if self.spec.ingress_tls_secret.is_empty() { "http" } else { "https" };
            return format!("{scheme}://{}", self.spec.ingress_host);
        }
        if self.spec.is_exposed_by("route") {
            return format!("https://{}", self.spec.route_host);
        }
        let port = self.service_port(role).unwrap_or_default();
        let scheme = if self.serves_tls(role) { "https" } else { "http" };
        format!("{scheme}://{}.{}.svc.cluster.local:{port}", self.service(role), self.namespace)
    }

    /// The labels of all children.
    pub(crate) fn labels(&self) -> Labels {
        labels([
            ("app.kubernetes.io/part-of", "pulp"),
            ("app.kubernetes.io/managed-by", "pulp-operator"),
            (PULP, self.name),
        ])
    }

    /// pulp-operator's seven labels. A Deployment's selector cannot change, so neither can they.
    pub(crate) fn selector(&self, role: Role) -> Labels {
        self.selector_of(role.name())
    }

    pub(crate) fn selector_of(&self, component: &str) -> Labels {
        let app = format!("pulp-{component}");
        let own = labels([
            ("app", &app),
            ("app.kubernetes.io/name", &app),
            ("app.kubernetes.io/instance", &format!("{app}-{}", self.name)),
            (COMPONENT, component),
        ]);
        overlay(&self.labels(), own)
    }
}

pub(crate) fn labels<const N: usize>(pairs: [(&str, &str); N]) -> Labels {
    pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).into()
}

pub(crate) fn overlay(under: &Labels, over: Labels) -> Labels {
    under.clone().into_iter().chain(over).collect()
}

/// The value of a text field, if it is set.
pub(crate) fn given(field: &str) -> Option<&str> {
    Some(field).filter(|text| !text.is_empty())
}

/// `default` in place of empty text or zero.
pub(crate) fn or<T: Default + PartialEq>(field: T, default: T) -> T {
    if field == T::default() { default } else { field }
}
