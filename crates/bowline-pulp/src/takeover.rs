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
        deployments::{Workload, has_stalled, is_rolled_out},
        pods,
        server::Server,
        tasks::Tasks,
        telemetry, volumes,
    },
    database,
    installation::{Installation, Role, given},
    keys::Key,
    record::{Record, fingerprint},
    settings::{self, Settings, python, storage},
};

/// The values that must be found in an inherited file, beside the bucket's: the setting, the place
/// within it, and the name under which pulp-operator writes it.
const COMPARED: [(&str, &str, &str); 12] = [
    ("DATABASES", "/default/HOST", "HOST"),
    ("DATABASES", "/default/PORT", "PORT"),
    ("DATABASES", "/default/NAME", "NAME"),
    ("DATABASES", "/default/USER", "USER"),
    ("DATABASES", "/default/PASSWORD", "PASSWORD"),
    ("DATABASES", "/default/OPTIONS/sslmode", "sslmode"),
    ("REDIS_HOST", "", "REDIS_HOST"),
    ("REDIS_PORT", "", "REDIS_PORT"),
    ("REDIS_PASSWORD", "", "REDIS_PASSWORD"),
    ("REDIS_DB", "", "REDIS_DB"),
    ("SECRET_KEY", "", "SECRET_KEY"),
    ("TOKEN_SERVER", "", "TOKEN_SERVER"),
];

/// The places within `DATABASES` and `STORAGES` that say where the data is, and the whole setting.
const WHEREABOUTS: [&str; 9] = [
    "",
    "HOST",
    "PORT",
    "NAME",
    "bucket_name",
    "endpoint_url",
    "account_name",
    "azure_container",
    "location",
];

/// A first record, of what a running installation has right already.
pub(crate) fn survey(
    site: &Installation<'_>,
    settings: &Settings,
    [rendered, file]: [&str; 2],
    workloads: &[Workload],
    servers: &[&Server],
    tasks: &Tasks,
) -> Result<Record> {
    let mut record = Record::default();
    let stale = if file == rendered { Vec::new() } else { stale_settings(site, settings, file) };
    let has_moved = |setting| WHEREABOUTS.iter().any(|place| stale.contains(&(setting, *place)));
    if stale.is_empty() {
        record.inherited.insert(settings::FILE.to_owned(), file_mark(rendered, file));
    }
    // Only Bowline's own pod gives the database a password or port that has changed meanwhile.
    let has_new_login = ["PASSWORD", "PORT"].iter().any(|it| stale.contains(&("DATABASES", *it)));
    for server in servers.iter().filter(|it| !has_new_login || it.component != database::COMPONENT)
    {
        if let Some(live) = server.live.as_ref().filter(|_| server.is_as_asked) {
            let mark = template_mark(&server.template, &server.inputs, live);
            record.inherited.insert(server.component.to_owned(), mark);
        }
    }
    for workload in workloads {
        let Some((deployment, template)) = running(workload) else { continue };
        let asked = json!(pods::as_asked(site, workload.role)?);
        let has_files = stale.is_empty() && has_volume(site, template);
        let has_features = has_features(site, workload.role, template);
        let is_as_asked = has_features && satisfies(&json!(template), &asked);
        if (has_files || workload.role == Role::Web) && is_as_asked {
            let mark = template_mark(&workload.first_form, &workload.inputs, template);
            record.inherited.insert(workload.role.name().to_owned(), mark);
        }
        if workload.role == Role::Worker && has_features && !has_moved("DATABASES") {
            tasks.signing.iter().for_each(|task| task.assume_done(&mut record));
        }
        if workload.role == Role::Api && !has_moved("DATABASES") {
            tasks.admin.assume_done(&mut record);
            if !has_moved("ALLOWED_CONTENT_CHECKSUMS") {
                tasks.checksums.iter().for_each(|task| task.assume_done(&mut record));
            }
            // Pods of this image came up, which they do only on a migrated database.
            let has_run = is_rolled_out(deployment) && has_image(site, template);
            if has_run && !has_moved("STORAGES") && has_volume(site, template) {
                tasks.migration.assume_done(&mut record);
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

/// The inherited settings file, while it may stay. Until it goes, it keeps a setting that left the
/// spec before the takeover.
pub(crate) fn file<'a>(record: &Record, rendered: &str, live: Option<&'a str>) -> Option<&'a str> {
    live.filter(|live| record.inherited.get(settings::FILE) == Some(&file_mark(rendered, live)))
}

/// The inherited pod template, while it may stay. Until it goes, an edit from before the takeover
/// to `gunicorn_*`, `init_container` or `image_pull_policy` has no effect.
pub(crate) fn template<'a>(
    record: &Record,
    site: &Installation<'_>,
    workload: &'a Workload,
) -> Option<&'a PodTemplateSpec> {
    let (_, live) = running(workload)?;
    let mark = record.inherited.get(workload.role.name())?;
    let is_unchanged = *mark == template_mark(&workload.first_form, &workload.inputs, live);
    (is_unchanged && uses_only_named_secrets(site, workload, live)).then_some(live)
}

/// The inherited pod template of the database or the cache, while it may stay.
pub(crate) fn server_template<'a>(
    record: &Record,
    server: &'a Server,
) -> Option<&'a PodTemplateSpec> {
    let mark = record.inherited.get(server.component)?;
    let live = server.live.as_ref();
    live.filter(|live| *mark == template_mark(&server.template, &server.inputs, live))
}

/// Whether the settings may keep the class for S3 that Bowline's first release named, which spares a
/// restart. They do until anything else in them or the image changes, if Pulp came up with it.
pub(crate) fn keeps_first_form(
    record: Option<&Record>,
    site: &Installation<'_>,
    first_form: &str,
    live: Option<&str>,
    api: Option<&Deployment>,
) -> bool {
    let template = api.and_then(|api| Some(&api.spec.as_ref()?.template));
    let is_own = live == Some(first_form) && !api.is_some_and(has_stalled);
    let is_inherited = record.is_some_and(|record| file(record, first_form, live).is_some());
    template.is_some_and(|template| has_image(site, template)) && (is_own || is_inherited)
}

/// Whether the pods have what the optional fields ask for, and no collector that they do not.
fn has_features(site: &Installation<'_>, role: Role, live: &PodTemplateSpec) -> bool {
    let read: Vec<_> = live.spec.iter().flat_map(pod::inputs).map(|input| input.name).collect();
    let has_collector = read.contains(&telemetry::config_map(site));
    let live = json!(live.spec);
    volumes::optional(site, role).iter().all(|volume| volume.is_in(&live))
        && has_collector == (role == Role::Api && site.spec.telemetry.enabled)
}

fn running(workload: &Workload) -> Option<(&Deployment, &PodTemplateSpec)> {
    let deployment = workload.live.as_ref()?;
    Some((deployment, &deployment.spec.as_ref()?.template))
}

pub(crate) fn has_image(site: &Installation<'_>, live: &PodTemplateSpec) -> bool {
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
fn template_mark(wanted: &PodTemplateSpec, inputs: &str, live: &PodTemplateSpec) -> String {
    fingerprint(&json!([wanted, inputs, live.spec]))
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
    let spec = site.spec;
    named.extend([Key::Admin.secret(site), site.database_secret()]);
    named.extend([&spec.signing_secret, &spec.signing_scripts, &spec.ldap.ca].map(String::clone));
    named.extend(site.spec.cache_secret().map(str::to_owned));
    secrets(live).iter().all(|name| named.contains(name))
}

/// The settings, each with the place within it, that `file` has otherwise than the spec and its Secrets say.
fn stale_settings<'a>(
    site: &Installation<'_>,
    settings: &'a Settings,
    file: &str,
) -> Vec<(&'a str, &'static str)> {
    let is_expression = |name: &str| settings.expressions().any(|(custom, _)| custom == name);
    let differs = |wanted: &Value, names: &[&str]| {
        let found = names.iter().find_map(|name| python::assigned(file, name)).and_then(given);
        // pulp-operator escapes nothing, so Python reads another value there.
        found != wanted.as_str().and_then(given)
            || found.is_some_and(|text| text.contains('\\') || python::is_evaluated(text))
    };
    let squeezed = |text: &str| text.replace([' ', '\t'], "").replace('\'', "\"");
    let has = |line: String| squeezed(file).contains(&squeezed(&line));

    let mut stale = Vec::new();
    for (setting, pointer, name) in COMPARED.into_iter().filter(|(it, ..)| !is_expression(it)) {
        if differs(&settings.get(setting, pointer), &[name]) {
            stale.push((setting, name));
        }
    }
    if site.found.has_database_ca && !is_expression("DATABASES") && !file.contains("sslrootcert") {
        stale.push(("DATABASES", "sslrootcert"));
    }
    for (option, flat) in storage::given_options().filter(|_| !is_expression(storage::SETTING)) {
        let names: Vec<_> = [option].into_iter().chain(flat).collect();
        let is_stale = match settings.get(storage::SETTING, &format!("/default/OPTIONS/{option}")) {
            wanted @ Value::Bool(_) => !has(format!("{option}':{}", python::literal(&wanted))),
            wanted => differs(&wanted, &names),
        };
        stale.extend(is_stale.then_some((storage::SETTING, option)));
    }
    let is_inline =
        |name: &str| site.spec.pulp_settings.keys().any(|key| key.eq_ignore_ascii_case(name));
    let whole = settings.values().filter(|(name, value)| match value {
        Value::String(_) => {
            (is_inline(name) || settings.is_feature(name)) && differs(value, &[name])
        }
        Value::Bool(true) => !file.contains(&format!("{name} = True")),
        // Lists that span lines are laid out in too many ways to compare.
        _ if is_inline(name) || value.is_object() || *name == "AUTHENTICATION_BACKENDS" => {
            (is_inline(name) || settings.is_feature(name)) && !file.contains(&format!("{name} ="))
        }
        _ => settings.is_feature(name) && !has(format!("{name}={}", python::literal(value))),
    });
    let custom = settings
        .expressions()
        .filter(|(name, source)| !file.contains(&format!("{name} = {source}\n")));
    let whole = whole.map(|(name, _)| name).chain(custom.map(|(name, _)| name));
    stale.extend(whole.map(|name| (name, "")));
    stale
}
