//! Taking over a running installation without restarting it.
//!
//! Bowline's settings file and pod templates differ from pulp-operator's in form. So whatever still
//! says what the spec asks for is inherited as it stands, until there is a reason to write it.

use bowline_runtime::{
    Result,
    json::satisfies,
    pod::{self, InputKind},
};
use k8s_openapi::api::{apps::v1::Deployment, core::v1::PodTemplateSpec};
use serde_json::{Value, json};

use crate::{
    children::{
        deployments::{Workload, is_rolled_out},
        jobs::Task,
        pods,
    },
    installation::{Installation, Role},
    keys::Key,
    record::{Record, fingerprint},
    settings::{self, Settings, python},
};

/// The values that must be found in an inherited file: the setting, the place within it, and the
/// names under which pulp-operator's releases write it.
const COMPARED: [(&str, &str, &[&str]); 18] = [
    ("DATABASES", "/default/HOST", &["HOST"]),
    ("DATABASES", "/default/PORT", &["PORT"]),
    ("DATABASES", "/default/NAME", &["NAME"]),
    ("DATABASES", "/default/USER", &["USER"]),
    ("DATABASES", "/default/PASSWORD", &["PASSWORD"]),
    ("DATABASES", "/default/OPTIONS/sslmode", &["sslmode"]),
    ("STORAGES", "/default/OPTIONS/bucket_name", &["bucket_name", "AWS_STORAGE_BUCKET_NAME"]),
    ("STORAGES", "/default/OPTIONS/endpoint_url", &["endpoint_url", "AWS_S3_ENDPOINT_URL"]),
    ("STORAGES", "/default/OPTIONS/region_name", &["region_name", "AWS_S3_REGION_NAME"]),
    ("STORAGES", "/default/OPTIONS/access_key", &["access_key", "AWS_ACCESS_KEY_ID"]),
    ("STORAGES", "/default/OPTIONS/secret_key", &["secret_key", "AWS_SECRET_ACCESS_KEY"]),
    (
        "STORAGES",
        "/default/OPTIONS/addressing_style",
        &["addressing_style", "AWS_S3_ADDRESSING_STYLE"],
    ),
    ("REDIS_HOST", "", &["REDIS_HOST"]),
    ("REDIS_PORT", "", &["REDIS_PORT"]),
    ("REDIS_PASSWORD", "", &["REDIS_PASSWORD"]),
    ("REDIS_DB", "", &["REDIS_DB"]),
    ("SECRET_KEY", "", &["SECRET_KEY"]),
    ("TOKEN_SERVER", "", &["TOKEN_SERVER"]),
];

/// The places within `DATABASES` and `STORAGES` that say where the data is, and the whole setting.
const WHEREABOUTS: [&str; 6] = [
    "",
    "/default/HOST",
    "/default/PORT",
    "/default/NAME",
    "/default/OPTIONS/bucket_name",
    "/default/OPTIONS/endpoint_url",
];

/// A first record, of what a running installation has right already.
pub(crate) fn survey(
    site: &Installation<'_>,
    settings: &Settings,
    file: &str,
    workloads: &[Workload],
    [migration, admin]: [&Task<'_>; 2],
) -> Result<Record> {
    let mut record = Record::default();
    let stale = stale_settings(site, settings, file);
    let has_moved = |setting| WHEREABOUTS.iter().any(|place| stale.contains(&(setting, *place)));
    if stale.is_empty() {
        record.inherited.insert(settings::FILE.to_owned(), file_mark(&settings.render(), file));
    }
    for workload in workloads {
        let Some((deployment, template)) = running(workload) else { continue };
        let asked = json!(pods::as_asked(site, workload.role)?);
        let has_files = stale.is_empty() && has_volume(site, template);
        if (has_files || workload.role == Role::Web) && satisfies(&json!(template), &asked) {
            let mark = template_mark(workload, template);
            record.inherited.insert(workload.role.name().to_owned(), mark);
        }
        if workload.role == Role::Api && !has_moved("DATABASES") {
            admin.assume_done(&mut record);
            // Pods of this image came up, which they do only on a migrated database.
            let has_run = is_rolled_out(deployment) && has_image(site, template);
            if has_run && !has_moved("STORAGES") && has_volume(site, template) {
                migration.assume_done(&mut record);
            }
        }
    }
    Ok(record)
}

/// An inherited file suits only the release that it was written for. A later one ignores the older
/// settings for S3, and would keep uploads on the pod's own disk.
pub(crate) fn give_up_file_for_new_image(
    record: &mut Record,
    site: &Installation<'_>,
    workloads: &[Workload],
) {
    let api = workloads.iter().find(|workload| workload.role == Role::Api).and_then(running);
    if !api.is_some_and(|(_, template)| has_image(site, template)) {
        record.inherited.remove(settings::FILE);
    }
}

/// The inherited settings file, while it may stay.
pub(crate) fn file<'a>(record: &Record, rendered: &str, live: Option<&'a str>) -> Option<&'a str> {
    live.filter(|live| record.inherited.get(settings::FILE) == Some(&file_mark(rendered, live)))
}

/// The inherited pod template, while it may stay.
pub(crate) fn template<'a>(
    record: &Record,
    site: &Installation<'_>,
    workload: &'a Workload,
) -> Option<&'a PodTemplateSpec> {
    let (_, live) = running(workload)?;
    let mark = record.inherited.get(workload.role.name())?;
    (*mark == template_mark(workload, live) && uses_only_named_secrets(site, workload, live))
        .then_some(live)
}

fn running(workload: &Workload) -> Option<(&Deployment, &PodTemplateSpec)> {
    let deployment = workload.live.as_ref()?;
    Some((deployment, &deployment.spec.as_ref()?.template))
}

fn has_image(site: &Installation<'_>, live: &PodTemplateSpec) -> bool {
    satisfies(&json!(live), &json!({"spec": {"containers": [{"image": site.image(Role::Api)}]}}))
}

fn has_volume(site: &Installation<'_>, live: &PodTemplateSpec) -> bool {
    site.volume_claim().is_none_or(|claim| {
        let volume = json!({"persistentVolumeClaim": {"claimName": claim}});
        satisfies(&json!(live), &json!({"spec": {"volumes": [volume]}}))
    })
}

fn file_mark(rendered: &str, live: &str) -> String {
    fingerprint(&json!([rendered, live]))
}

/// The live template's metadata is left out, or `kubectl rollout restart` would roll the pods twice.
fn template_mark(workload: &Workload, live: &PodTemplateSpec) -> String {
    fingerprint(&json!([workload.template, workload.inputs, live.spec]))
}

/// pulp-operator's pods name the database and cache Secrets, which a user deletes after repointing.
fn uses_only_named_secrets(
    site: &Installation<'_>,
    workload: &Workload,
    live: &PodTemplateSpec,
) -> bool {
    let secrets = |template: &PodTemplateSpec| -> Vec<String> {
        let inputs = template.spec.iter().flat_map(pod::inputs);
        inputs.filter(|input| input.kind == InputKind::Secret).map(|input| input.name).collect()
    };
    let mut named = secrets(&workload.template);
    named.extend([Key::Admin.secret(site), site.spec.database.external_db_secret.clone()]);
    named.extend(site.spec.cache_secret().map(str::to_owned));
    secrets(live).iter().all(|name| named.contains(name))
}

/// The settings, each with the place within it, that `file` has otherwise than the spec and its Secrets say.
fn stale_settings<'a>(
    site: &Installation<'_>,
    settings: &'a Settings,
    file: &str,
) -> Vec<(&'a str, &'static str)> {
    if file == settings.render() {
        return Vec::new();
    }
    let is_expression = |name: &str| settings.expressions().any(|(custom, _)| custom == name);
    let differs = |wanted: &Value, names: &[&str]| {
        let found = names.iter().find_map(|name| python::assigned(file, name));
        // pulp-operator escapes nothing, so Python reads another value there.
        found != wanted.as_str()
            || found.is_some_and(|text| text.contains('\\') || python::is_evaluated(text))
    };
    let compared = COMPARED.iter().filter(|(name, pointer, names)| {
        !is_expression(name) && differs(&settings.get(name, pointer), names)
    });
    let is_inline =
        |name: &str| site.spec.pulp_settings.keys().any(|key| key.eq_ignore_ascii_case(name));
    let inline = settings.values().filter(|(name, value)| match value {
        Value::String(_) => is_inline(name) && differs(value, &[name]),
        Value::Bool(true) => !file.contains(&format!("{name} = True")),
        _ => is_inline(name) && !file.contains(&format!("{name} =")),
    });
    let custom = settings
        .expressions()
        .filter(|(name, source)| !file.contains(&format!("{name} = {source}\n")));
    let whole = inline.map(|(name, _)| name).chain(custom.map(|(name, _)| name));
    compared.map(|(name, place, _)| (*name, *place)).chain(whole.map(|name| (name, ""))).collect()
}
