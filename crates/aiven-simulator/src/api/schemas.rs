//! The schema registry. Of compatibility it judges only the top-level fields of Avro records.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Route, SERVICE, route};
use crate::error::{ApiError, Result, conflict, forbidden, invalid, missing};
use crate::request::{Body, Request};
use crate::server::done;
use crate::table::Table;
use crate::world::World;

pub(super) const ROUTES: &[Route] = &[
    route("ServiceSchemaRegistrySubjects", "GET", SERVICE, "/kafka/schema/subjects", subjects),
    route(
        "ServiceSchemaRegistrySubjectDelete",
        "DELETE",
        SERVICE,
        "/kafka/schema/subjects/{subject}",
        delete,
    ),
    route(
        "ServiceSchemaRegistrySubjectVersionsGet",
        "GET",
        SERVICE,
        "/kafka/schema/subjects/{subject}/versions",
        versions,
    ),
    route(
        "ServiceSchemaRegistrySubjectVersionPost",
        "POST",
        SERVICE,
        "/kafka/schema/subjects/{subject}/versions",
        register,
    ),
    route(
        "ServiceSchemaRegistrySubjectVersionGet",
        "GET",
        SERVICE,
        "/kafka/schema/subjects/{subject}/versions/{version}",
        version,
    ),
    route(
        "ServiceSchemaRegistryCompatibility",
        "POST",
        SERVICE,
        "/kafka/schema/compatibility/subjects/{subject}/versions/{version}",
        check,
    ),
    route(
        "ServiceSchemaRegistryGlobalConfigGet",
        "GET",
        SERVICE,
        "/kafka/schema/config",
        |world, req| registry(world, req).map(|_| json!({"compatibilityLevel": GLOBAL_LEVEL})),
    ),
    route(
        "ServiceSchemaRegistrySubjectConfigGet",
        "GET",
        SERVICE,
        "/kafka/schema/config/{subject}",
        level,
    ),
    route(
        "ServiceSchemaRegistrySubjectConfigPut",
        "PUT",
        SERVICE,
        "/kafka/schema/config/{subject}",
        set_level,
    ),
];

const GLOBAL_LEVEL: &str = "BACKWARD";
const LEVELS: [&str; 7] = [
    "BACKWARD",
    "BACKWARD_TRANSITIVE",
    "FORWARD",
    "FORWARD_TRANSITIVE",
    "FULL",
    "FULL_TRANSITIVE",
    "NONE",
];

#[derive(Default)]
pub(super) struct Registry {
    /// A schema's id is its position plus one, whichever subjects use it.
    schemas: Vec<Schema>,
    subjects: Table<Subject>,
    levels: BTreeMap<String, String>,
}

struct Schema {
    text: String,
    /// The parsed text for Avro and JSON, so that layout makes no difference.
    content: Value,
    format: String,
    references: Vec<Value>,
}

#[derive(Clone, Default)]
struct Subject {
    name: String,
    /// Schema ids by version. Empty after a soft delete.
    versions: BTreeMap<u64, usize>,
    last_version: u64,
}

fn registry<'a>(world: &'a mut World, req: &Request) -> Result<&'a mut Registry> {
    let service = world.backend(req, &["kafka"], 503)?;
    if !service.enables("schema_registry") {
        return Err(forbidden("Schema Registry is not enabled for this service"));
    }
    Ok(&mut service.registry)
}

impl Schema {
    fn sent(body: Body) -> Result<Self> {
        let text = body.text("schema")?;
        let format =
            body.optional_choice("schemaType", &["AVRO", "JSON", "PROTOBUF"])?.unwrap_or("AVRO");
        let content = match format {
            "PROTOBUF" => text.split_whitespace().collect(),
            _ => serde_json::from_str(text)
                .map_err(|error| ApiError::new(422, format!("Invalid {format} schema: {error}")))?,
        };
        Ok(Self {
            text: text.into(),
            content,
            format: format.into(),
            references: body.list("references")?.cloned().unwrap_or_default(),
        })
    }

    fn same(&self, other: &Self) -> bool {
        (&self.content, &self.format, &self.references)
            == (&other.content, &other.format, &other.references)
    }

    /// Whether each field is in the writer's records or has a default.
    fn reads(&self, writer: &Self) -> bool {
        let written = |name: &Value| {
            writer.content["fields"]
                .as_array()
                .into_iter()
                .flatten()
                .any(|field| field["name"] == *name)
        };
        let mut fields = self.content["fields"].as_array().into_iter().flatten();
        self.format == writer.format
            && fields.all(|field| field.get("default").is_some() || written(&field["name"]))
    }

    fn may_follow(&self, old: &Self, level: &str) -> bool {
        match level.trim_end_matches("_TRANSITIVE") {
            "BACKWARD" => self.reads(old),
            "FORWARD" => old.reads(self),
            "FULL" => self.reads(old) && old.reads(self),
            _ => true,
        }
    }
}

impl Registry {
    fn level(&self, subject: &str) -> &str {
        self.levels.get(subject).map_or(GLOBAL_LEVEL, String::as_str)
    }

    fn read_subject(&self, req: &Request) -> Result<&Subject> {
        let name = req.param("subject");
        self.subjects
            .read(name, req)
            .filter(|subject| !subject.versions.is_empty())
            .ok_or_else(|| missing("Subject", name))
    }

    /// The number and schema id of the version in the path.
    fn read_version(&self, req: &Request) -> Result<(u64, usize)> {
        let versions = &self.read_subject(req)?.versions;
        let found = match req.param("version") {
            // Nothing confirms that Aiven's API takes this word, as other registries do.
            "latest" if req.is_console() => versions.last_key_value(),
            number => versions.get_key_value(
                &number.parse().map_err(|_| invalid("The version must be a number"))?,
            ),
        };
        found
            .map(|(version, id)| (*version, *id))
            .ok_or_else(|| missing("Version", req.param("version")))
    }

    fn resolves(&self, reference: &Value) -> bool {
        let subject = reference["subject"].as_str().and_then(|name| self.subjects.get(name));
        subject
            .zip(reference["version"].as_u64())
            .is_some_and(|(subject, version)| subject.versions.contains_key(&version))
    }
}

fn subjects(world: &mut World, req: &Request) -> Result {
    let live = registry(world, req)?
        .subjects
        .read_all(req)
        .into_iter()
        .filter(|subject| !subject.versions.is_empty());
    Ok(json!({"subjects": live.map(|subject| subject.name.as_str()).collect::<Value>()}))
}

fn versions(world: &mut World, req: &Request) -> Result {
    Ok(
        json!({"versions": registry(world, req)?.read_subject(req)?.versions.keys().collect::<Vec<_>>()}),
    )
}

fn version(world: &mut World, req: &Request) -> Result {
    let registry = registry(world, req)?;
    let (version, id) = registry.read_version(req)?;
    let schema = &registry.schemas[id - 1];
    let reformat = req.settings.reformat_schemas && schema.format != "PROTOBUF";
    let text = if reformat { schema.content.to_string() } else { schema.text.clone() };
    let mut view =
        json!({"subject": req.param("subject"), "version": version, "id": id, "schema": text});
    // Registries leave out what holds its default.
    if schema.format != "AVRO" {
        view["schemaType"] = schema.format.as_str().into();
    }
    if !schema.references.is_empty() {
        view["references"] = json!(schema.references);
    }
    Ok(json!({"version": view}))
}

fn check(world: &mut World, req: &Request) -> Result {
    let registry = registry(world, req)?;
    let (_, id) = registry.read_version(req)?;
    Ok(
        json!({"is_compatible": Schema::sent(req.body)?.may_follow(&registry.schemas[id - 1], registry.level(req.param("subject")))}),
    )
}

fn register(world: &mut World, req: &Request) -> Result {
    let registry = registry(world, req)?;
    let name = req.param("subject");
    let schema = Schema::sent(req.body)?;
    if let Some(reference) =
        schema.references.iter().find(|reference| !registry.resolves(reference))
    {
        return Err(ApiError::new(
            422,
            format!("Invalid schema: the reference {reference} does not exist"),
        ));
    }
    let mut subject = registry
        .subjects
        .get(name)
        .cloned()
        .unwrap_or_else(|| Subject { name: name.into(), ..Subject::default() });
    let id = registry
        .schemas
        .iter()
        .position(|known| known.same(&schema))
        .unwrap_or(registry.schemas.len())
        + 1;
    if !subject.versions.values().any(|known| *known == id) {
        let level = registry.level(name);
        let depth = if level.ends_with("_TRANSITIVE") { usize::MAX } else { 1 };
        if !subject
            .versions
            .values()
            .rev()
            .take(depth)
            .all(|old| schema.may_follow(&registry.schemas[old - 1], level))
        {
            return Err(conflict(format!("Incompatible schema, compatibility_mode={level}")));
        }
        if id > registry.schemas.len() {
            registry.schemas.push(schema);
        }
        subject.last_version += 1;
        subject.versions.insert(subject.last_version, id);
        registry.subjects.put(name, subject, req);
    }
    Ok(json!({"id": id}))
}

fn delete(world: &mut World, req: &Request) -> Result {
    let registry = registry(world, req)?;
    let name = req.param("subject");
    let subject = registry.subjects.get(name).ok_or_else(|| missing("Subject", name))?;
    match (req.flag("permanent"), subject.versions.is_empty()) {
        (true, true) => {
            registry.subjects.remove(name, req);
            registry.levels.remove(name);
        }
        (true, false) => {
            return Err(ApiError::new(
                404,
                format!("Subject {name} was not deleted first before being permanently deleted"),
            ));
        }
        (false, true) => {
            return Err(ApiError::new(
                404,
                format!(
                    "Subject {name} was soft deleted. Set permanent=true to delete permanently"
                ),
            ));
        }
        (false, false) => {
            let in_use = registry.subjects.values().flat_map(|other| other.versions.values());
            if in_use
                .flat_map(|id| &registry.schemas[id - 1].references)
                .any(|reference| reference["subject"] == name)
            {
                return Err(ApiError::new(
                    422,
                    format!("One or more references exist to the subject {name}"),
                ));
            }
            let subject = Subject { versions: BTreeMap::new(), ..subject.clone() };
            registry.subjects.put(name, subject, req);
        }
    }
    done("deleted")
}

fn level(world: &mut World, req: &Request) -> Result {
    let registry = registry(world, req)?;
    let name = req.param("subject");
    if !registry.levels.contains_key(name) && !req.flag("global_default_fallback") {
        return Err(missing("A compatibility level for subject", name));
    }
    Ok(json!({"compatibilityLevel": registry.level(name)}))
}

fn set_level(world: &mut World, req: &Request) -> Result {
    let level = req.body.choice("compatibility", &LEVELS)?;
    registry(world, req)?.levels.insert(req.param("subject").into(), level.into());
    Ok(json!({"compatibility": level}))
}
