//! The field by which a spec describes a Secret to publish.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use bowline_template::Template;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::publication::{Publication, check_size};
use crate::{Data, Halt, Result, reason};

/// Each template is bounded by itself; this bounds a hundred of them.
const MAX_RENDER_TIME: Duration = Duration::from_secs(10);

/// The Secret to publish, which lies in the object's own namespace.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-validations" = [{
    "rule": "!has(self.templateOnly) || !self.templateOnly || (has(self.template) && size(self.template) > 0)",
    "message": "templateOnly would publish nothing; add a template or remove templateOnly",
}]))]
#[non_exhaustive]
pub struct Target {
    /// The Secret's name. Default: the object's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 253))]
    #[schemars(extend("x-kubernetes-validations" = [{
    "rule": "self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')",
    "message": "use lower-case letters, digits, '-' and '.', with a letter or digit at each end",
}]))]
    pub name: Option<String>,
    /// The Secret's type. Default: Opaque.
    #[serde(default, rename = "type", skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 253))]
    #[schemars(extend("x-kubernetes-validations" = [{
    "rule": "!(self in ['kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'])",
    "message": "Bowline does not publish token Secrets; use Opaque or another type",
}]))]
    pub type_: Option<String>,
    /// Labels to set on the Secret.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
    /// Annotations to set on the Secret.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub annotations: BTreeMap<String, String>,
    /// More keys: Go templates over the produced ones, such as "{{ .uri }}".
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("maxProperties" = 100))]
    pub template: BTreeMap<String, String>,
    /// Publish only the templated keys.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub template_only: Option<bool>,
}

impl Target {
    /// A plain Secret of this name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    /// What to publish for `data`: its keys and the templated ones.
    pub(crate) fn render(&self, data: Data) -> Result<Data> {
        self.render_within(data, MAX_RENDER_TIME)
    }

    fn render_within(&self, mut data: Data, allowed: Duration) -> Result<Data> {
        let began = Instant::now();
        let mut rendered = Data::default();
        for (key, text) in &self.template {
            if began.elapsed() >= allowed {
                let message =
                    format!("target.template takes more than {allowed:?} to render; simplify it");
                return Err(Halt::stalled(reason::TOO_LARGE, message));
            }
            let value = Template::parse(text)
                .and_then(|template| template.render(&data.0))
                .map_err(|error| Halt::invalid(format_args!("target.template[{key:?}]"), error))?;
            rendered.insert(key, value);
            check_size(&rendered)?;
        }
        if self.template_only == Some(true) {
            return Ok(rendered);
        }
        data.0.append(&mut rendered.0);
        Ok(data)
    }

    /// Where and how the Secret is published, for an object named `default_name`.
    pub fn publication(&self, default_name: &str) -> Publication {
        Publication {
            type_: crate::text::given(&self.type_).map(str::to_owned),
            labels: self.labels.clone(),
            annotations: self.annotations.clone(),
            ..Publication::new(self.name.as_deref().unwrap_or(default_name))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rendering_stops_when_its_time_is_up() {
        let target = Target { template: [("a".into(), "b".into())].into(), ..Target::default() };
        let halt = target.render_within(Data::default(), Duration::ZERO).unwrap_err();
        assert_eq!(halt.reason(), reason::TOO_LARGE);
    }
}
