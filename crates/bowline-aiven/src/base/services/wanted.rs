//! A service as it should be: what counts as drift, and how it is written.

use bowline_runtime::{Halt, Result, text::given};
use serde_json::{Value, json};

use super::{spec::Spec, types::ServiceType};
use crate::{
    api::{Api, Path},
    config,
    drift::{self, Drift, Fields},
    life::Edits,
    reason,
    resource::{Found, Resource},
    service::{Service, ServiceRef},
};

pub(super) const OPTIONS: &str = "userConfig";

/// The options that Aiven takes only for a new service, as JSON pointers.
const CREATE_ONLY: [&str; 10] = [
    "/admin_password",
    "/admin_username",
    "/custom_code",
    "/flink_version",
    "/inkless/enabled",
    "/mysql/lower_case_table_names",
    "/pg_service_to_fork_from",
    "/project_to_fork_from",
    "/recovery_target_time",
    "/service_to_fork_from",
];

#[derive(Clone)]
pub(super) struct Wanted {
    pub(super) service: ServiceRef,
    type_: &'static str,
    /// With its references resolved, and without the fields that are not to be applied now.
    pub(super) spec: Spec,
    pub(super) disk_space_mb: Option<u64>,
    /// The options that came from a Secret.
    pub(super) hidden: Vec<String>,
    /// The spec field that decides the VPC, and the id. Null is the public network.
    pub(super) vpc: Option<(&'static str, Value)>,
    pub(super) leaves_power: bool,
    asked: Fields,
}

/// What a kind learns of its service.
#[derive(Clone, PartialEq)]
pub(super) struct Seen {
    pub(super) state: String,
    pub(super) has_autoscaler: bool,
    /// The options that this token cannot read back.
    pub(super) unverifiable: Option<Value>,
}

impl Wanted {
    pub(super) fn new(name: &str, type_: &ServiceType, spec: &Spec, edits: &Edits) -> Self {
        let (asked, cleared) = (edits.asked(), edits.cleared());
        let left = ["projectVpcId", "projectVPCRef"].into_iter().find(|it| cleared.contains(*it));
        let vpc = given(&spec.project_vpc_id).map(|id| ("projectVpcId", json!(id)));
        let spec = Spec {
            user_config: config::with_cleared(OPTIONS, &spec.user_config, &asked),
            tags: edits.or_emptied("tags", spec.tags.clone()),
            technical_emails: edits.or_emptied("technicalEmails", spec.technical_emails.clone()),
            ..spec.clone()
        };
        Self {
            service: ServiceRef::new(&spec.project, name),
            type_: type_.name,
            spec,
            vpc: vpc.or(left.map(|field| (field, Value::Null))),
            leaves_power: false,
            asked,
            disk_space_mb: None,
            hidden: Vec::new(),
        }
    }

    pub(super) fn discreet(&self, api: &Api) -> Api {
        api.hiding(self.hidden.iter().map(String::as_str))
    }

    /// The options that an update may carry. Migrations are sent apart, and only once.
    fn options(&self) -> Value {
        let mut options = self.spec.user_config.clone();
        for pointer in CREATE_ONLY {
            options.pointer_mut(pointer).map(Value::take);
        }
        if let Some(all) = options.as_object_mut() {
            all.retain(|name, _| !drift::starts_migration(&format!("{OPTIONS}.{name}")));
        }
        config::with_cleared(OPTIONS, &options, &self.asked)
    }

    /// The blocks of `options` with a secret that no read can confirm.
    fn unverifiable(&self, options: &Value, shown: &Value) -> Option<Value> {
        let blocks = options.as_object()?.iter().filter_map(|(name, wanted)| {
            let field = format!("{OPTIONS}.{name}");
            Some((name.clone(), config::unverifiable(&field, wanted, &shown[name], &self.asked)?))
        });
        Some(blocks.collect()).filter(config::is_set)
    }

    /// The fields that a creation and an update have in common.
    fn drift(&self, service: &Value) -> Drift {
        let (spec, mut drift) = (&self.spec, Drift::none());
        let set = |field: &Option<String>| given(field).map(str::to_owned);
        drift.compare("plan", "plan", &spec.plan, &service["plan"]);
        drift.compare("cloudName", "cloud", set(&spec.cloud_name), &service["cloud_name"]);
        if let Some((field, id)) = &self.vpc {
            let shown = &service["project_vpc_id"];
            drift.check(field, &["project_vpc_id"], id == shown, id, shown);
        }
        drift.compare("tags", "tags", &spec.tags, &service["tags"]);
        let protected = &service["termination_protection"];
        drift.compare(
            "terminationProtection",
            "termination_protection",
            spec.termination_protection,
            protected,
        );
        if let Some(size) = self.disk_space_mb.filter(|_| !has_autoscaler(service)) {
            let shown = &service["disk_space_mb"];
            drift.compare("disk_space", "disk_space_mb", size, shown);
            // Alone, a new plan may bring its own, smaller disk.
            let present = shown.as_f64().unwrap_or_default() as u64;
            drift.accompany(&["plan"], &["disk_space_mb"], size.max(present).into());
        }
        for (field, key, wanted) in [
            ("maintenanceWindowDow", "dow", &spec.maintenance_window_dow),
            ("maintenanceWindowTime", "time", &spec.maintenance_window_time),
        ] {
            if let Some(wanted) = given(wanted) {
                let shown = &service["maintenance"][key];
                drift.check(field, &["maintenance", key], shown == wanted, &wanted.into(), shown);
            }
        }
        let emails: Option<Vec<String>> = spec
            .technical_emails
            .as_ref()
            .map(|all| all.iter().map(|entry| entry.email.clone()).collect());
        drift.compare_emails(
            "technicalEmails",
            "tech_emails",
            emails.as_deref(),
            &service["tech_emails"],
        );
        drift
    }
}

fn has_autoscaler(service: &Value) -> bool {
    let mut integrations = service["service_integrations"].as_array().into_iter().flatten();
    integrations.any(|integration| integration["integration_type"] == "autoscaler")
}

impl Resource for Wanted {
    type Feed = ServiceRef;
    type Output = Seen;

    fn describe(&self) -> String {
        format!("service {}", self.service)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> ServiceRef {
        self.service.clone()
    }

    fn find(&self, service: &Option<Service>) -> Result<Found<Seen>> {
        let Some(service) = service else { return Ok(Found::Absent) };
        if service.type_() != self.type_ {
            let message = format_args!(
                "{} exists and is of type {}; choose another name",
                self.describe(),
                service.type_()
            );
            return Err(Halt::stalled(reason::NOT_OWNED, message));
        }
        let (mut drift, options) = (self.drift(&service.fields), self.options());
        drift.compare(
            "powered",
            "powered",
            (!self.leaves_power).then_some(self.spec.powered),
            &json!(service.state() != "POWEROFF"),
        );
        let shown = &service["user_config"];
        drift.compare_options(OPTIONS, &["user_config"], &options, shown, &self.asked);
        let seen = Seen {
            state: service.state().to_owned(),
            has_autoscaler: has_autoscaler(&service.fields),
            unverifiable: self.unverifiable(&options, shown),
        };
        Ok(Found::Present(seen, drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let mut body = self.drift(&Value::Null).body();
        body["service_name"] = json!(self.service.service_name);
        body["service_type"] = json!(self.type_);
        body["user_config"] = config::cleaned(&self.spec.user_config);
        body["service_integrations"] = json!(self.spec.service_integrations.as_ref().map(|all| {
            let entries = all.iter().map(|from| json!({"integration_type": from.integration_type, "source_service": from.source_service_name}));
            entries.collect::<Value>()
        }));
        let mut body = config::without_nulls(body);
        // Null asks for the public network. Without the field, Aiven would pick a VPC itself.
        body["project_vpc_id"] = body["project_vpc_id"].take();
        self.discreet(api)
            .create(&Path::project(&self.service.project).join("service"), &body)
            .await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        let mut fields = drift.body().as_object().cloned().unwrap_or_default();
        if let Some(tags) = fields.remove("tags") {
            api.put(&self.service.path().join("tags"), &json!({"tags": tags})).await?;
        }
        if fields.is_empty() {
            Ok(())
        } else {
            self.discreet(api).put(&self.service.path(), &fields.into()).await
        }
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.service.path()).await
    }
}
