//! Which of a service's addresses are published.

use bowline_runtime::{Halt, Result};
use serde_json::Value;

use crate::{feed::text, kind::AnyObject, marks, reason, service::Service};

const ROUTES: [&str; 4] = ["dynamic", "public", "private", "privatelink"];

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Address {
    pub(crate) host: String,
    pub(crate) port: String,
}

impl Address {
    /// From a component, whose port is a number, or from URI parameters, where it is a text.
    pub(crate) fn of(fields: &Value) -> Self {
        let port = fields["port"]
            .as_u64()
            .map_or_else(|| text(&fields["port"]).to_owned(), |port| port.to_string());
        Self { host: text(&fields["host"]).to_owned(), port }
    }

    /// The host and port of a URI, or of a bare `host:port`.
    pub(crate) fn in_uri(uri: &str) -> Option<Self> {
        let (host, port) = split_uri(uri).1.rsplit_once(':')?;
        Some(Self { host: host.to_owned(), port: port.to_owned() })
    }
}

/// What comes before a URI's host and port, those, and what follows.
fn split_uri(uri: &str) -> (&str, &str, &str) {
    let start = uri.rfind('@').map(|at| at + 1).or(uri.find("://").map(|at| at + 3)).unwrap_or(0);
    let (head, rest) = uri.split_at(start);
    let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    (head, authority, tail)
}

/// The route that an object's annotation asks for, if any. Without one, a user's Secret keeps its
/// address while the service has it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Route(Option<&'static str>);

impl Route {
    pub(crate) fn of(object: &AnyObject) -> Result<Self> {
        let Some(asked) = object.annotation(marks::ROUTE) else { return Ok(Self(None)) };
        match ROUTES.into_iter().find(|route| route.eq_ignore_ascii_case(asked)) {
            Some(route) => Ok(Self(Some(route))),
            None => Err(Halt::invalid(
                format_args!("annotation {}", marks::ROUTE),
                format_args!("{asked:?} is none of {}", ROUTES.join(", ")),
            )),
        }
    }

    /// The addresses of a component that may be published, the best first. `method` is Kafka's way of
    /// authentication; without one, certificates are preferred.
    pub(crate) fn addresses(
        self,
        service: &Service,
        component: &str,
        method: Option<&str>,
    ) -> Vec<Address> {
        let mut found: Vec<&Value> = service
            .listed("components")
            .filter(|entry| entry["component"] == component)
            .filter(|entry| {
                method.is_none_or(|method| entry["kafka_authentication_method"] == method)
            })
            .filter(|entry| {
                self.0.is_none_or(|route| entry["route"] == route && entry["usage"] == "primary")
            })
            .collect();
        found.sort_by_key(|entry| {
            let route =
                ROUTES.iter().position(|route| entry["route"] == *route).unwrap_or(ROUTES.len());
            (entry["usage"] != "primary", route, entry["kafka_authentication_method"] == "sasl")
        });
        found.into_iter().map(Address::of).collect()
    }

    /// Like [`addresses`](Self::addresses), for a component that the Secret is useless without.
    pub(crate) fn require(self, service: &Service, component: &str) -> Result<Vec<Address>> {
        match (self.addresses(service, component, None), self.0) {
            (found, Some(route)) if found.is_empty() => Err(Halt::waiting(
                reason::ROUTE_MISSING,
                format_args!(
                    "the service has no {route} address for {component}; turn that access on in its userConfig, or change the annotation {}",
                    marks::ROUTE
                ),
            )),
            (found, _) => Ok(found),
        }
    }

    /// The address that Aiven gives as the service's own, moved to this route.
    pub(crate) fn main_address(self, service: &Service) -> Result<Address> {
        let given = Address::of(&service["service_uri_params"]);
        if self.0.is_none() {
            return Ok(given);
        }
        let first = self.require(service, service.type_())?.into_iter().next();
        Ok(self.twin(service, &given).or(first).unwrap_or(given))
    }

    /// `uri`, moved to this route if its component is reachable there.
    pub(crate) fn uri(self, service: &Service, uri: &str) -> String {
        let (head, _, tail) = split_uri(uri);
        match Address::in_uri(uri).and_then(|address| self.twin(service, &address)) {
            Some(Address { host, port }) => format!("{head}{host}:{port}{tail}"),
            None => uri.to_owned(),
        }
    }

    fn twin(self, service: &Service, address: &Address) -> Option<Address> {
        let route = self.0?;
        let given = service.listed("components").find(|entry| Address::of(entry) == *address)?;
        let is_twin = |entry: &&Value| {
            entry["route"] == route
                && ["component", "usage", "kafka_authentication_method"]
                    .iter()
                    .all(|key| entry[key] == given[key])
        };
        service.listed("components").find(is_twin).map(Address::of)
    }
}
