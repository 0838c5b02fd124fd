//! What people do in Aiven's console, and what Aiven does by itself.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::api::services::Service;
use crate::credentials::{self, Authority};
use crate::server::describe;
use crate::world::Project;
use crate::{Reply, Simulator};

fn service_path(project: &str, service: &str) -> String {
    format!("/v1/project/{project}/service/{service}")
}

fn user_path(project: &str, service: &str, user: &str) -> String {
    format!(
        "{}/user/{}",
        service_path(project, service),
        utf8_percent_encode(user, NON_ALPHANUMERIC)
    )
}

/// Console controls. They are not logged or recorded, meet no fault, and see every secret. What
/// they change shows at once, unless a [`Hold`](crate::Hold) is in force.
impl Simulator {
    /// Makes any API call. `path` may have a query; `body` is null for none.
    pub fn call(&self, method: &str, path: &str, body: Value) -> Reply {
        let uri = path
            .parse()
            .unwrap_or_else(|error| panic!("{path:?} is not a percent-encoded path: {error}"));
        self.core.lock().answer(&describe(method, &uri, body), true)
    }

    /// Like [`call`](Self::call), but panics on failure and returns the body.
    #[track_caller]
    pub fn must(&self, method: &str, path: &str, body: Value) -> Value {
        let reply = self.call(method, path, body);
        assert!(reply.status < 300, "{method} {path}: {} {}", reply.status, reply.body["message"]);
        reply.body
    }

    /// Reads a path; `None` for 404.
    #[track_caller]
    pub fn get(&self, path: &str) -> Option<Value> {
        let reply = self.call("GET", path, Value::Null);
        assert!(
            matches!(reply.status, 200 | 404),
            "GET {path}: {} {}",
            reply.status,
            reply.body["message"]
        );
        (reply.status == 200).then_some(reply.body)
    }

    /// A service as ServiceGet shows it, with every list and secret.
    pub fn service(&self, project: &str, service: &str) -> Option<Value> {
        Some(self.get(&service_path(project, service))?["service"].take())
    }

    /// A user as ServiceUserGet shows it, with its secrets.
    pub fn user(&self, project: &str, service: &str, user: &str) -> Option<Value> {
        Some(self.get(&user_path(project, service, user))?["user"].take())
    }

    /// The password that logs a ClickHouse user in, which no API call lists.
    pub fn clickhouse_password(&self, project: &str, service: &str, user: &str) -> Option<String> {
        self.with_service(project, service, |service| {
            Some(service.clickhouse.users.get(user)?.password.clone())
        })
    }

    /// A project's CA certificate.
    pub fn ca(&self, project: &str) -> String {
        self.with_project(project, |project| project.authority.pem())
    }

    /// Adds an organization, and returns the id of its account.
    pub fn add_organization(&self, id: &str) -> String {
        self.core.lock().world.organizations.entry(id.to_owned()).or_default().account_id.clone()
    }

    /// Adds a credit card, and returns its id.
    pub fn add_card(&self, last4: &str) -> String {
        let id = credentials::uuid();
        self.core.lock().world.cards.insert(id.clone(), last4.to_owned());
        id
    }

    /// Adds a project.
    pub fn add_project(&self, project: &str) {
        self.must("POST", "/v1/project", json!({"project": project}));
    }

    /// Adds a running service on plan `business-4` in `google-europe-west1`. A Kafka has SASL, the
    /// schema registry, Connect and REST on.
    pub fn add_service(&self, project: &str, service: &str, service_type: &str) {
        let user_config = match service_type {
            "kafka" => json!({
                "kafka_authentication_methods": {"sasl": true},
                "schema_registry": true, "kafka_connect": true, "kafka_rest": true,
            }),
            _ => json!({}),
        };
        let body = json!({
            "service_name": service, "service_type": service_type, "plan": "business-4",
            "cloud": "google-europe-west1", "project_vpc_id": null, "user_config": user_config,
        });
        self.must("POST", &format!("/v1/project/{project}/service"), body);
    }

    /// Adds service users.
    pub fn add_users(
        &self,
        project: &str,
        service: &str,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let path = format!("{}/user", service_path(project, service));
        for name in names {
            self.must("POST", &path, json!({"username": name.as_ref()}));
        }
    }

    /// Changes a service as ServiceUpdate does.
    pub fn update_service(&self, project: &str, service: &str, change: Value) {
        self.must("PUT", &service_path(project, service), change);
    }

    /// Turns on the public, private and PrivateLink routes of all of a service's components.
    pub fn open_all_routes(&self, project: &str, service: &str) {
        self.with_service(project, service, |service| {
            for access in ["public_access", "private_access", "privatelink_access"] {
                for component in service.kind.components {
                    service.user_config[access][component] = true.into();
                }
            }
        });
    }

    /// Gives a service user a random password, and returns it.
    pub fn reset_password(&self, project: &str, service: &str, user: &str) -> String {
        let password = credentials::password();
        let body = json!({"operation": "reset-credentials", "new_password": password});
        self.must("PUT", &user_path(project, service, user), body);
        password
    }

    /// As after a change inside the database: the password reads as blank until it is reset.
    pub fn forget_password(&self, project: &str, service: &str, user: &str) {
        self.with_service(project, service, |service| {
            service.users.get_mut(user).expect("the user exists").password = None
        });
    }

    /// Gives every user of a Kafka service a new certificate and key. Passwords stay.
    pub fn renew_certificates(&self, project: &str, service: &str) {
        self.with_project(project, |project| {
            let users = &mut project.services.get_mut(service).expect("the service exists").users;
            let names: Vec<_> = users.values().map(|user| user.name.clone()).collect();
            for name in names {
                if let Some(certificate) =
                    users.get_mut(&name).and_then(|user| user.certificate.as_mut())
                {
                    *certificate = project.authority.issue(&name);
                }
            }
        });
    }

    /// Replaces a project's CA, and returns the new certificate. Users' certificates stay.
    pub fn rotate_ca(&self, project: &str) -> String {
        self.with_project(project, |project| project.authority = Authority::new());
        self.ca(project)
    }

    /// Moves a service. Its other routes and ports follow from `host` and `port`.
    pub fn move_host(&self, project: &str, service: &str, host: &str, port: u16) {
        self.with_service(project, service, |service| {
            (service.host, service.port) = (host.to_owned(), port.into())
        });
    }

    /// Sets a project's estimated balance. Unless it is `0.00`, the project cannot be deleted.
    pub fn set_balance(&self, project: &str, balance: &str) {
        self.with_project(project, |project| project.fields["estimated_balance"] = balance.into());
    }

    /// Sets the name of a project's billing country, which no API call takes.
    pub fn set_country(&self, project: &str, country: &str) {
        self.with_project(project, |project| project.fields["country"] = country.into());
    }

    /// Records that `user` validated an upgrade for this step of an organization's pipeline.
    pub fn validate_upgrade(&self, step_id: &str, time: &str, user: &str, comment: &str) {
        let mut core = self.core.lock();
        let mut steps = core.world.organizations.values_mut().flat_map(|it| &mut it.steps);
        steps.find(|step| step["step_id"] == step_id).expect("the step exists")["last_validation"] =
            json!({"validated_at": time, "validated_by_user": user, "comment": comment});
    }

    /// Makes a service's upgrade checks fail from now on; `None` ends that.
    pub fn fail_upgrade_checks(&self, project: &str, service: &str, reason: Option<&str>) {
        self.with_service(project, service, |service| {
            service.tasks.upgrade_obstacle = reason.map(str::to_owned)
        });
    }

    /// Makes a service's migration fail; `None` ends that.
    pub fn fail_migration(&self, project: &str, service: &str, error: Option<&str>) {
        self.with_service(project, service, |service| {
            service.tasks.migration_error = error.map(str::to_owned)
        });
    }

    /// How many migrations into a service have started. Each empties a MySQL service.
    pub fn migrations_started(&self, project: &str, service: &str) -> usize {
        self.with_service(project, service, |service| service.tasks.migrations_started)
    }

    /// Makes a connector and its tasks `FAILED`, until it is edited.
    pub fn fail_connector(&self, project: &str, service: &str, connector: &str, trace: &str) {
        self.with_service(project, service, |service| {
            service.connect.connectors.get_mut(connector).expect("the connector exists").trace =
                Some(trace.to_owned());
        });
    }

    /// Accepts one more top-level `user_config` option, as a new release of Aiven would.
    pub fn allow_option(&self, name: &str) {
        self.core.lock().world.extra_options.insert(name.to_owned());
    }

    fn with_project<T>(&self, name: &str, act: impl FnOnce(&mut Project) -> T) -> T {
        act(self
            .core
            .lock()
            .world
            .projects
            .get_mut(name)
            .unwrap_or_else(|| panic!("no project {name}")))
    }

    fn with_service<T>(&self, project: &str, name: &str, act: impl FnOnce(&mut Service) -> T) -> T {
        self.with_project(project, |project| {
            act(project.services.get_mut(name).unwrap_or_else(|| panic!("no service {name}")))
        })
    }
}
