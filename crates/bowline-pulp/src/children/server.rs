//! What the pods of the database and the cache have in common.

use bowline_runtime::{Cx, Result, json::satisfies};
use k8s_openapi::api::core::v1::PodTemplateSpec;
use serde_json::{Value, json};

use super::{deployments, pods, typed, volumes::Volume};
use crate::{
    api::Placement,
    installation::{Installation, overlay},
    record::Record,
    takeover,
};

/// A server's pod as it should be, beside what runs now.
pub(crate) struct Server {
    pub(crate) component: &'static str,
    pub(crate) template: PodTemplateSpec,
    /// The fingerprint of the login that it reads.
    pub(crate) inputs: String,
    pub(crate) live: Option<PodTemplateSpec>,
    /// Whether `live` has all that the spec says.
    pub(crate) is_as_asked: bool,
}

/// A server's container, in two halves.
pub(crate) struct Container {
    /// What the spec says of it.
    pub(crate) asked: Value,
    /// What Bowline adds, where the spec says nothing.
    pub(crate) own: Value,
}

impl Server {
    pub(crate) fn new(
        site: &Installation<'_>,
        component: &'static str,
        pod: &Placement,
        container: Container,
        volume: Volume,
        inputs: String,
        live: Option<PodTemplateSpec>,
    ) -> Result<Self> {
        let Container { mut asked, own } = container;
        asked["readinessProbe"] = json!(pod.readiness_probe);
        asked["livenessProbe"] = json!(pod.liveness_probe);
        let mut template = json!({
            "metadata": {"labels": overlay(&pod.pod_labels, site.selector_of(component))},
            "spec": {
                "nodeSelector": pod.node_selector,
                "tolerations": pod.tolerations,
                "affinity": pod.affinity,
                "containers": [asked],
            },
        });
        let as_asked: PodTemplateSpec = typed(template.clone())?;
        let is_as_asked = satisfies(&json!(live), &json!(as_asked));
        let container = &mut template["spec"]["containers"][0];
        for (field, value) in own.as_object().into_iter().flatten() {
            if container[field].is_null() {
                container[field] = value.clone();
            }
        }
        let template = pods::complete(site, template, &[volume], pods::SERVER_USER)?;
        Ok(Self { component, template, inputs, live, is_as_asked })
    }

    /// The template to apply: the inherited one, or Bowline's with the stamp of its inputs.
    pub(crate) async fn current(&self, cx: &Cx, record: &mut Record) -> Result<Value> {
        match takeover::server_template(record, self) {
            Some(inherited) => Ok(json!(inherited)),
            None => {
                deployments::stamped(cx, record, self.component, &self.template, &self.inputs).await
            }
        }
    }
}

/// The container of this name in a live workload, or null.
pub(crate) fn container<'a>(workload: &'a Value, name: &str) -> &'a Value {
    named(&workload["spec"]["template"]["spec"]["containers"], name)
}

/// The item of this name in a list, or null.
pub(crate) fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().into_iter().flatten().find(|it| it["name"] == name).unwrap_or(&Value::Null)
}
