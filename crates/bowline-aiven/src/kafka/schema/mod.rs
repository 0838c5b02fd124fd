//! KafkaSchema.

#[cfg(test)]
mod fuzz;
mod registry;

use bowline_runtime::{Halt, Result, Selector, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::registry::{Content, LastRegistered, Level, Pinned, Registration, Search};
use crate::{
    api::Path,
    crd,
    feed::{Get, Pace, list},
    kind::{Kind, Object},
    life::{Policy, Run},
    marks, reason,
    service::ServiceRef,
};

/// A schema, registered under a subject of a Kafka service's schema registry.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct KafkaSchema {
    #[serde(flatten)]
    service: ServiceRef,
    /// The subject. Immutable.
    #[schemars(transform = crd::immutable)]
    subject_name: String,
    /// The schema's text. An edit registers a new version.
    schema: String,
    /// The schema's format. Default: AVRO. Immutable.
    #[schemars(extend("enum" = ["AVRO", "JSON", "PROTOBUF"]), transform = crd::immutable)]
    schema_type: Option<String>,
    /// What a new version must be compatible with. Left out, the subject's level is left alone.
    #[schemars(extend("enum" = [
        "BACKWARD", "BACKWARD_TRANSITIVE", "FORWARD", "FORWARD_TRANSITIVE", "FULL",
        "FULL_TRANSITIVE", "NONE",
    ]))]
    compatibility_level: Option<String>,
    /// The schemas that a PROTOBUF or JSON schema imports.
    #[serde(default)]
    #[schemars(length(max = 100))]
    #[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"]))]
    references: Vec<Import>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Import {
    /// The name under which the schema imports it.
    #[schemars(length(min = 1, max = 512))]
    name: String,
    /// Its subject. It goes with version.
    #[schemars(length(min = 1, max = 512))]
    subject: Option<String>,
    /// Its version.
    #[schemars(range(min = 1))]
    version: Option<i64>,
    /// A KafkaSchema in this namespace, in place of subject and version. Its new versions are followed.
    kafka_schema_ref: Option<SchemaRef>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SchemaRef {
    /// The object's name.
    #[schemars(length(min = 1, max = 253))]
    name: String,
}

const ONE_FORM: &str = "set subject and version, or else kafkaSchemaRef";

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Status {
    /// The schema's id in the registry.
    id: i64,
    /// Its version under the subject.
    version: i64,
}

/// The id that a generation of the spec was given. The registry reformats texts, so they may not compare.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Registered {
    generation: i64,
    id: i64,
}

impl Kind for KafkaSchema {
    type Status = Status;

    const NAME: &str = "KafkaSchema";
    const PLURAL: &str = "kafkaschemas";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Subject", ".spec.subjectName"),
        ("Compatibility Level", ".spec.compatibilityLevel"),
        ("Version", ".status.version"),
    ];

    fn identity(&self, _: &str) -> String {
        format!("{}/{}", self.service, self.subject_name)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let (last, generation) = (run.cx.memory::<LastRegistered>(), run.object.generation());
        let content = Content {
            schema: self.schema.clone(),
            schema_type: self.schema_type.clone(),
            references: self.pin_references(run).await?,
        };
        run.service(&self.service, |_| ()).await?;
        let is_listed = self.is_listed(run).await?;
        if let Some(level) = self.compatibility_level.clone() {
            let path = self.path("config").join(&self.subject_name);
            run.ensure(&Level { subject: self.subject_name.clone(), path, level, is_listed })
                .await?;
        }

        let stored: Option<Registered> = run.cx.recall()?;
        let inherited =
            run.object.status["id"].as_i64().filter(|_| run.policy() == Policy::Takeover);
        let id = (last.id_of(&content))
            .or(stored.filter(|stored| stored.generation == generation).map(|stored| stored.id))
            .or(inherited);
        let versions = self.path("subjects").join(&self.subject_name).join("versions");
        let fingerprint = content.fingerprint(self.compatibility_level.as_deref());
        let search = Search { versions, content, id, is_listed };
        let subject = self.subject_name.clone();
        let found = run.ensure(&Registration { subject, search, last }).await?;
        let registered = Registered { generation, id: found.id };
        if found.matches && stored != Some(registered) {
            run.cx.remember(&registered).await?;
        }
        // With a stale one, aiven-operator would register the schema again on the way back.
        let is_written = run.object.processed() != Some(generation) || stored != Some(registered);
        if found.matches && (is_written || run.object.annotation(marks::SCHEMA_APPLIED).is_some()) {
            run.cx.report(move |status| status.annotate(marks::SCHEMA_APPLIED, Some(&fingerprint)));
        }
        run.report("id", found.id);
        run.report("version", found.version);
        Ok(())
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let all: Vec<Object<Self>> = run.cx.list(run.referrer, &Selector::default()).await?;
        // Two that import each other would otherwise wait for ever.
        let depends = |other: &&Object<Self>| {
            other.decode().is_ok_and(|spec| spec.imports(run.name())) && !self.imports(other.name())
        };
        let dependants: Vec<&str> = all.iter().filter(depends).map(|it| it.name()).collect();
        if !dependants.is_empty() {
            let names = text::summary(dependants);
            let message = format_args!("KafkaSchema {names} refers to it; delete that first");
            return Err(Halt::waiting(reason::IN_USE, message));
        }
        let subject = self.path("subjects").join(&self.subject_name);
        run.act_in(&self.service, format!("delete subject {}", self.subject_name), async {
            run.api.delete(&subject).await?;
            run.api.delete(&subject.clone().query("permanent", "true")).await
        })
        .await
    }

    fn adjust_schema(spec: &mut Value) {
        crd::add_rule(
            spec,
            "!has(self.references) || size(self.references) == 0 || (has(self.schemaType) && self.schemaType != 'AVRO')",
            "references need the schemaType PROTOBUF or JSON",
        );
        crd::add_rule(
            &mut spec["properties"]["references"]["items"],
            "has(self.subject) == has(self.version) && has(self.subject) != has(self.kafkaSchemaRef)",
            ONE_FORM,
        );
    }
}

impl KafkaSchema {
    fn path(&self, part: &str) -> Path {
        self.service.path().join("kafka").join("schema").join(part)
    }

    fn imports(&self, name: &str) -> bool {
        let mut objects = self.references.iter().flat_map(|import| &import.kafka_schema_ref);
        objects.any(|object| object.name == name)
    }

    async fn is_listed(&self, run: &Run<'_>) -> Result<bool> {
        let (service, subject) = (self.service.clone(), self.subject_name.clone());
        let is_listed = move |reply: &Option<Value>| {
            let subjects = list(reply.as_ref().ok_or_else(|| service.missing())?, "subjects")?;
            Ok(subjects.iter().any(|name| *name == subject))
        };
        run.observe(&Get(self.path("subjects"), Pace::List), is_listed).await?
    }

    async fn pin_references(&self, run: &Run<'_>) -> Result<Vec<Pinned>> {
        let mut pinned = Vec::new();
        for (at, import) in self.references.iter().enumerate() {
            let field = format!("spec.references[{at}]");
            let (subject, version) =
                match (&import.subject, import.version, &import.kafka_schema_ref) {
                    (Some(subject), Some(version), None) => (subject.clone(), version),
                    (None, None, Some(object)) => {
                        self.version_of(run, &field, &object.name).await?
                    }
                    _ => return Err(Halt::invalid(field, ONE_FORM)),
                };
            pinned.push(Pinned { name: import.name.clone(), subject, version });
        }
        pinned.sort();
        Ok(pinned)
    }

    async fn version_of(&self, run: &Run<'_>, field: &str, name: &str) -> Result<(String, i64)> {
        if name == run.name() {
            return Err(Halt::invalid(field, "a schema cannot refer to itself; remove this"));
        }
        let other: Object<Self> = run.cx.require(run.referrer, name).await?;
        let spec = other.decode()?;
        if spec.service != self.service {
            let problem = format_args!("KafkaSchema {name} is in {}, not here", spec.service);
            return Err(Halt::invalid(field, problem));
        }
        match other.status["version"].as_i64().filter(|version| *version > 0 && other.is_ready()) {
            Some(version) => Ok((spec.subject_name, version)),
            None => Err(Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!("KafkaSchema {name} is not ready; see its own conditions"),
            )),
        }
    }
}
