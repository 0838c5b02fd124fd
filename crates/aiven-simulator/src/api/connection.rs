//! A service's addresses: components, URIs and `connection_info`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::services::Service;
use super::users::User;
use crate::REDACTED;
use crate::redaction::{Reveal, shown};
use crate::request::Request;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-').remove(b'.').remove(b'~');
const SASL_OFFSET: u32 = 11;

pub(super) struct Connection<'a> {
    service: &'a Service,
    /// As this reply shows them, so that all its parts agree.
    users: &'a [&'a User],
    reveal: Reveal,
    console: bool,
    null_uris_when_off: bool,
}

impl<'a> Connection<'a> {
    pub(super) fn new(
        service: &'a Service,
        users: &'a [&'a User],
        reveal: Reveal,
        req: &Request,
    ) -> Self {
        Self {
            service,
            users,
            reveal,
            console: req.is_console(),
            null_uris_when_off: req.settings.null_uris_when_off,
        }
    }

    fn user(&self, name: &str) -> Option<&'a User> {
        self.users.iter().copied().find(|user| user.name == name)
    }

    fn password(&self, name: &str) -> &'a str {
        shown(
            self.user(name).and_then(|user| user.known_password(self.console)).unwrap_or_default(),
            self.reveal.derived,
        )
    }

    fn port(&self, component: &str) -> u32 {
        let ports = self.service.kind.components.iter().zip(self.service.port..);
        ports
            .filter(|(name, _)| **name == component)
            .map(|(_, port)| port)
            .next()
            .unwrap_or(self.service.port)
    }

    fn uri(
        &self,
        scheme: &str,
        user: Option<&str>,
        host: &str,
        component: &str,
        tail: &str,
    ) -> String {
        let login = user.map(|user| {
            let password = if self.reveal.derived {
                utf8_percent_encode(self.password(user), ESCAPED).to_string()
            } else {
                REDACTED.into()
            };
            format!("{}:{password}@", utf8_percent_encode(user, ESCAPED))
        });
        format!("{scheme}://{}{host}:{}{tail}", login.unwrap_or_default(), self.port(component))
    }

    fn main_uri(&self, host: &str) -> String {
        let kind = self.service.kind;
        let tail = match kind.name {
            "kafka" => return format!("{host}:{}", self.service.port),
            "pg" => "/defaultdb?sslmode=require",
            "mysql" => "/defaultdb?ssl-mode=REQUIRED",
            _ => "",
        };
        self.uri(kind.scheme, Some(&self.service.admin), host, kind.name, tail)
    }

    pub(super) fn service_uri(&self) -> String {
        self.main_uri(&self.service.host)
    }

    pub(super) fn pool_uri(&self, pool: &str, user: Option<&str>) -> String {
        let tail = format!("/{}?sslmode=require", utf8_percent_encode(pool, ESCAPED));
        self.uri("postgres", user, &self.service.host, "pgbouncer", &tail)
    }

    fn has_replica(&self) -> bool {
        matches!(self.service.kind.name, "pg" | "mysql" | "valkey") && self.service.node_count() > 1
    }

    fn runs(&self, component: &str) -> bool {
        self.service.kind.name != "kafka" || component == "kafka" || self.service.enables(component)
    }

    pub(super) fn params(&self) -> Value {
        let service = self.service;
        let mut params = match service.kind.name {
            "pg" => json!({"dbname": "defaultdb", "sslmode": "require"}),
            "mysql" => json!({"dbname": "defaultdb", "ssl-mode": "REQUIRED"}),
            "valkey" => json!({"ssl": "required"}),
            _ => json!({}),
        };
        params["host"] = service.host.as_str().into();
        params["port"] = service.port.to_string().into();
        if service.kind.name != "kafka" {
            params["user"] = service.admin.as_str().into();
            params["password"] = self.password(&service.admin).into();
        }
        params
    }

    pub(super) fn info(&self) -> Value {
        let Service { host, admin, kind, port, .. } = self.service;
        let uri = self.service_uri();
        let replica = self.has_replica().then(|| self.main_uri(&format!("replica-{host}")));
        let https = |component| {
            let is_shown = self.runs(component) || !self.null_uris_when_off;
            is_shown.then(|| self.uri("https", Some(admin), host, component, ""))
        };
        match kind.name {
            "pg" => json!({"pg": [uri], "pg_params": [self.params()], "pg_replica_uri": replica}),
            "mysql" => {
                json!({"mysql": [uri], "mysql_params": [self.params()], "mysql_replica_uri": replica})
            }
            "valkey" => {
                json!({"valkey": [uri], "valkey_password": self.password(admin), "valkey_replica_uri": replica})
            }
            "opensearch" => json!({
                "opensearch": [uri], "opensearch_username": admin, "opensearch_password": self.password(admin),
                "opensearch_dashboards_uri": https("opensearch_dashboards"),
            }),
            "kafka" => {
                let certificate = self.user(admin).and_then(|user| user.certificate.as_ref());
                json!({
                    "kafka": [uri],
                    "kafka_access_cert": certificate.map(|pair| &pair.certificate),
                    "kafka_access_key": certificate.map(|pair| shown(&pair.key, self.reveal.derived)),
                    "kafka_rest_uri": https("kafka_rest"),
                    "kafka_connect_uri": https("kafka_connect"),
                    "schema_registry_uri": https("schema_registry"),
                })
            }
            "grafana" => json!({"grafana": [format!("https://{host}:{port}")]}),
            other => json!({other: [format!("{host}:{port}")]}),
        }
    }

    /// A primary comes before its replica, which Aiven's own operator relies on. With other routes
    /// on, neither the first nor the last entry of a name is on the default route.
    pub(super) fn components(&self) -> Value {
        let service = self.service;
        let methods = &service.user_config["kafka_authentication_methods"];
        let mut list = Vec::new();
        for route in ["privatelink", "dynamic", "public", "private"] {
            let prefix = if route == "dynamic" { String::new() } else { format!("{route}-") };
            for &name in service.kind.components.iter().rev().filter(|name| self.runs(name)) {
                if route != "dynamic"
                    && service.user_config[format!("{route}_access")][name] != true
                {
                    continue;
                }
                let entry = |usage: &str, host_prefix: &str, port: u32| {
                    let host = format!("{prefix}{host_prefix}{}", service.host);
                    json!({"component": name, "route": route, "usage": usage, "host": host, "port": port, "ssl": true})
                };
                if name == "kafka" {
                    for (method, offset) in [("sasl", SASL_OFFSET), ("certificate", 0)] {
                        if methods[method] == true {
                            let mut entry = entry("primary", "", service.port + offset);
                            entry["kafka_authentication_method"] = method.into();
                            list.push(entry);
                        }
                    }
                    continue;
                }
                list.push(entry("primary", "", self.port(name)));
                if name == service.kind.name && self.has_replica() {
                    list.push(entry("replica", "replica-", service.port));
                }
            }
        }
        list.into()
    }
}
