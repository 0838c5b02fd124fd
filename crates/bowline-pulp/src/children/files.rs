//! The files that Bowline renders, and a fingerprint of all that a pod reads.

use bowline_runtime::{
    ChildrenExt, Cx, Data, Halt, LookupExt, Publication, Referrer, Result, Secret,
    pod::{self, Input, InputKind},
    reason, text,
};
use k8s_openapi::api::{
    apps::v1::Deployment,
    core::v1::{ConfigMap, PodTemplateSpec},
};
use serde_json::json;

use super::{apply, nginx, telemetry};
use crate::{
    installation::{Installation, Role},
    record::{Record, fingerprint},
    settings::{self, Paths, Settings},
    takeover,
};

pub(crate) struct Files {
    settings: String,
    nginx: String,
    /// The settings file that is in the cluster.
    pub(crate) live: Option<String>,
}

impl Files {
    pub(crate) async fn render(
        cx: &Cx,
        site: &Installation<'_>,
        settings: &Settings,
        paths: &Paths,
        record: Option<&Record>,
        api: Option<&Deployment>,
    ) -> Result<Self> {
        let existing = cx.existing(&publication(site)).await?;
        let live = existing.and_then(|secret| secret.data.text(settings::FILE).map(str::to_owned));
        let settings = Some(settings.in_first_form().render())
            .filter(|first| takeover::keeps_first_form(record, site, first, live.as_deref(), api))
            .unwrap_or_else(|| settings.render());
        Ok(Self { settings, nginx: nginx::config(site, paths)?, live })
    }

    /// The settings file as Bowline would write it.
    pub(crate) fn settings(&self) -> &str {
        &self.settings
    }

    pub(crate) async fn publish(
        &self,
        cx: &Cx,
        site: &Installation<'_>,
        record: &Record,
    ) -> Result<()> {
        let inherited = takeover::file(record, &self.settings, self.live.as_deref());
        let data = Data::from_iter([(settings::FILE, inherited.unwrap_or(&self.settings))]);
        cx.publish_as(&publication(site), data).await?;
        if site.runs(Role::Web) {
            let metadata = json!({"name": site.nginx_config_map(), "labels": site.labels()});
            let data = json!({nginx::FILE: self.nginx});
            apply::<ConfigMap>(cx, json!({"metadata": metadata, "data": data})).await?;
        }
        Ok(())
    }

    /// The fingerprint of every key that these pods mount or take as a variable. Halts if they
    /// could not start.
    pub(crate) async fn read_by(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        template: &PodTemplateSpec,
    ) -> Result<String> {
        let mut values = Vec::new();
        for input in template.spec.as_ref().map(pod::inputs).unwrap_or_default() {
            let data = self.data(cx, pulp, site, &input).await?;
            for key in input.keys.iter().flatten() {
                if data.get(key).is_none() && !input.optional {
                    let (kind, name, present) =
                        (input.kind, input.name, text::summary(data.keys()));
                    let message = format!("{kind:?} {name} has no key {key:?} (it has: {present})");
                    return Err(Halt::waiting(reason::SOURCE_MISSING, message));
                }
                values.push(json!([key, data.get(key)]));
            }
        }
        Ok(fingerprint(&values.into()))
    }

    async fn data(
        &self,
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
        input: &Input,
    ) -> Result<Data> {
        let name = &input.name;
        let (data, missing) = match input.kind {
            InputKind::Secret if *name == site.settings_secret() => {
                return Ok(Data::from_iter([(settings::FILE, &*self.settings)]));
            }
            InputKind::ConfigMap if *name == site.nginx_config_map() => {
                return Ok(Data::from_iter([(nginx::FILE, &*self.nginx)]));
            }
            InputKind::ConfigMap if *name == telemetry::config_map(site) => {
                return Ok(Data::from_iter([(telemetry::FILE, telemetry::CONFIG)]));
            }
            InputKind::Secret => (
                cx.get::<Secret>(pulp, name).await?.map(Data::from),
                cx.missing::<Secret>(pulp, name),
            ),
            InputKind::ConfigMap => (
                cx.get::<ConfigMap>(pulp, name).await?.map(Data::from),
                cx.missing::<ConfigMap>(pulp, name),
            ),
        };
        data.or(input.optional.then(Data::default)).ok_or(missing)
    }
}

fn publication(site: &Installation<'_>) -> Publication {
    Publication::new(site.settings_secret()).labels(site.labels())
}
