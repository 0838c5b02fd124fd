//! ServiceUser.

use bowline_runtime::{Controller, HaltKind, Password, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::pool::ConnectionPool;
use crate::{
    api::{Api, Path},
    config::{self, is_redacted},
    connection::{Details, Target},
    drift::Drift,
    feed::{Get, Pace, lacks, text},
    kind::{Facts, Kind, Object},
    life::Run,
    password_source::PasswordSource,
    platform::ServiceUserRotation,
    reason,
    resource::{Found, Resource},
    route::Route,
    service::{Service, ServiceRef},
};

/// The kinds whose Secrets may have a user's password.
const LOGINS: &[&Facts] = &[Object::<ServiceUserRotation>::FACTS, Object::<ConnectionPool>::FACTS];

/// A user of a service, and a Secret that follows its credentials.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ServiceUser {
    #[serde(flatten)]
    service: ServiceRef,
    /// The user's name. Default: the object's name. Immutable.
    #[schemars(length(min = 1, max = 64))]
    username: Option<String>,
    /// MySQL's authentication plugin. Other services have none.
    #[schemars(extend("enum" = ["caching_sha2_password", "mysql_native_password"]))]
    authentication: Option<String>,
    /// Where the password comes from. A reset at Aiven is then undone. Default: Aiven chooses it.
    conn_info_secret_source: Option<PasswordSource>,
    /// Valkey's access rules. Within this block, a list that is left out is empty.
    access_control: Option<AccessControl>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
struct AccessControl {
    /// Rules for command categories, in order, such as "+@read".
    valkey_acl_categories: Vec<String>,
    /// Patterns of the channels that the user may use.
    valkey_acl_channels: Vec<String>,
    /// Rules for commands, in order, such as "-flushall".
    valkey_acl_commands: Vec<String>,
    /// Patterns of the keys that the user may use.
    valkey_acl_keys: Vec<String>,
}

impl AccessControl {
    fn body(&self) -> Value {
        json!({
            "valkey_acl_categories": self.valkey_acl_categories,
            "valkey_acl_channels": self.valkey_acl_channels,
            "valkey_acl_commands": self.valkey_acl_commands,
            "valkey_acl_keys": self.valkey_acl_keys,
        })
    }

    fn holds_in(&self, actual: &Value) -> bool {
        let shown = |key: &str| Vec::<String>::deserialize(&actual[key]).unwrap_or_default();
        let sorted = |mut list: Vec<String>| {
            list.sort();
            list
        };
        self.valkey_acl_categories == shown("valkey_acl_categories")
            && self.valkey_acl_commands == shown("valkey_acl_commands")
            && sorted(self.valkey_acl_channels.clone()) == sorted(shown("valkey_acl_channels"))
            && sorted(self.valkey_acl_keys.clone()) == sorted(shown("valkey_acl_keys"))
    }
}

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// "primary" for the service's admin, else "normal".
    #[serde(rename = "type")]
    type_: Option<String>,
}

impl Kind for ServiceUser {
    type Status = Status;

    const NAME: &str = "ServiceUser";
    const PLURAL: &str = "serviceusers";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Secret", ".spec.connInfoSecretTarget.name"),
    ];
    const FIXED: &[&str] = &["username"];
    const PUBLISHES: bool = true;

    fn controller(controller: Controller<Object<Self>>) -> Controller<Object<Self>> {
        controller.reads::<Object<ServiceUserRotation>>().reads::<Object<ConnectionPool>>()
    }

    fn identity(&self, name: &str) -> String {
        format!("{}/{}", self.service, self.bare(name).name)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let target = run.target()?;
        let outcome = self.converge(run, target.is_some()).await;
        let Some(target) = target else { return outcome.map(drop) };
        let halt = match outcome {
            Ok(user) => return self.publish(run, &target, user).await,
            Err(halt) => halt,
        };
        // A spec that a person has to mend is no reason to leave the Secret stale.
        if halt.kind() == HaltKind::Stalled || halt.reason() == reason::SOURCE_MISSING {
            let name = self.bare(run.name()).name;
            if let Some(user) =
                run.service(&self.service, move |service| service.user(&name).cloned()).await?
            {
                self.publish(run, &target, user).await?;
            }
        }
        Err(halt)
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let user = self.bare(run.name());
        // The admin can be managed, and goes only with its service.
        if user.name == "avnadmin" || run.object.status["type"] == "primary" {
            return Ok(());
        }
        run.remove_when_unused(&user, LOGINS).await
    }
}

impl ServiceUser {
    fn bare(&self, name: &str) -> User {
        User {
            service: self.service.clone(),
            name: self.username.as_deref().unwrap_or(name).to_owned(),
            password: None,
            authentication: None,
            access_control: None,
            reads_secrets: false,
        }
    }

    async fn converge(&self, run: &Run<'_>, publishes: bool) -> Result<Value> {
        let password = PasswordSource::read(self.conn_info_secret_source.as_ref(), run).await?;
        let look = |service: &Service| (service.type_() == "mysql", service.require_secrets());
        let (is_mysql, secrets) = run.service(&self.service, look).await?;
        let reads_secrets = secrets.is_ok();
        if publishes || password.is_some() {
            secrets?;
        }
        let wanted = User {
            password,
            authentication: self.authentication.clone().filter(|_| is_mysql),
            access_control: self.access_control.clone(),
            reads_secrets,
            ..self.bare(run.name())
        };
        let user = run.ensure(&wanted).await?;
        run.report("type", &user["type"]);
        Ok(user)
    }

    async fn publish(&self, run: &Run<'_>, target: &Target, user: Value) -> Result<()> {
        let route = Route::of(run.object)?;
        let details =
            run.service(&self.service, move |service| details(service, &user, route)).await??;
        let ca = run.ca(&self.service.project).await?;
        run.publish(target, details.set("CA_CERT", &ca), &self.service).await
    }
}

/// The keys of a user's Secret, but for `CA_CERT`.
pub(crate) fn details(service: &Service, user: &Value, route: Route) -> Result<Details> {
    service.require_secrets()?;
    let mut details = Details::default()
        .address("", route.require(service, service.type_())?)
        .set("USERNAME", text(&user["username"]))
        .set("PASSWORD", text(&user["password"]))
        .optional("ACCESS_CERT", text(&user["access_cert"]))
        .optional("ACCESS_KEY", text(&user["access_key"]));
    if service.type_() == "kafka" {
        let options = &service["user_config"];
        for (stem, component, method, enabled) in [
            ("SASL_", "kafka", Some("sasl"), &options["kafka_authentication_methods"]["sasl"]),
            ("SCHEMA_REGISTRY_", "schema_registry", None, &options["schema_registry"]),
        ] {
            details = if enabled == false {
                details.cleared(&format!("{stem}HOST")).cleared(&format!("{stem}PORT"))
            } else {
                details.optional_address(stem, route.addresses(service, component, method))
            };
        }
    }
    Ok(details)
}

#[derive(Clone)]
struct User {
    service: ServiceRef,
    name: String,
    password: Option<Password>,
    authentication: Option<String>,
    access_control: Option<AccessControl>,
    reads_secrets: bool,
}

impl User {
    fn path(&self) -> Path {
        self.service.path().join("user").join(&self.name)
    }

    fn compare(&self, user: &Value) -> Found<Value> {
        let (mut drift, shown) = (Drift::none(), text(&user["password"]));
        let is_known = !shown.is_empty() && !is_redacted(shown);
        if let Some(password) = self
            .password
            .as_ref()
            .filter(|password| password.expose() != shown && !is_redacted(shown))
        {
            drift.add("password", "new_password", password.expose());
        }
        // The plugin changes only with a reset, which must not change the password.
        if is_known && user["authentication"].is_string() {
            drift.compare(
                "authentication",
                "authentication",
                &self.authentication,
                &user["authentication"],
            );
        }
        drift.accompany(&["authentication"], &["new_password"], shown.into());
        if let Some(rules) =
            self.access_control.as_ref().filter(|rules| !rules.holds_in(&user["access_control"]))
        {
            drift.add("accessControl", "access_control", rules.body());
        }
        Found::Present(user.clone(), drift)
    }

    async fn reset(&self, api: &Api, password: &Value) -> Result<()> {
        let body = json!({"operation": "reset-credentials", "new_password": password, "authentication": self.authentication});
        api.put(&self.path(), &config::without_nulls(body)).await
    }
}

impl Resource for User {
    type Feed = Get;
    type Output = Value;

    fn describe(&self) -> String {
        format!("user {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(
            if self.reads_secrets { self.path().with_secrets() } else { self.path() },
            Pace::Credentials,
        )
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Value>> {
        let Some(reply) = reply else { return Ok(Found::Absent) };
        Ok(self.compare(reply.get("user").ok_or_else(|| lacks("user"))?))
    }

    fn find_in_service(&self, service: &Service) -> Option<Found<Value>> {
        service.user(&self.name).map(|user| self.compare(user))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let rules = self.access_control.as_ref().map(AccessControl::body);
        let body = json!({"username": self.name, "authentication": self.authentication, "access_control": rules});
        api.create(&self.service.path().join("user"), &config::without_nulls(body)).await?;
        match &self.password {
            Some(password) => self.reset(api, &password.expose().into()).await,
            None => Ok(()),
        }
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        let body = drift.body();
        if let Some(password) = body.get("new_password") {
            self.reset(api, password).await?;
        }
        if let Some(rules) = body.get("access_control") {
            api.put(
                &self.path(),
                &json!({"operation": "set-access-control", "access_control": rules}),
            )
            .await?;
        }
        Ok(())
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.path()).await
    }
}
