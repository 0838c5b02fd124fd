//! `target.template`: from the values that were read to the Secret's keys and metadata.

#[cfg(test)]
mod fuzz;
mod memo;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};

use bowline_runtime::{
    Cx, Data, Halt, Referrer, Result, Secret, marks,
    text::{self, given},
};
use bowline_template::Template;
use k8s_openapi::api::core::v1::ConfigMap;
use kube::ResourceExt;

pub(crate) use self::memo::{Earlier, Memo};
use super::{Deadline, Inputs, Values, decode::decode, keys};
use crate::{
    reason,
    spec::{
        external_secret::{Decoding, ExternalSecret},
        push_secret::PushSecret,
        target::{MergePolicy, SecretTemplate, TemplateFrom, TemplateRef, TemplateScope},
        unsupported,
    },
};

/// What a Secret should hold.
#[derive(Default)]
pub(crate) struct Content {
    pub(crate) data: Values,
    pub(crate) labels: BTreeMap<String, String>,
    pub(crate) annotations: BTreeMap<String, String>,
    pub(crate) memo: Memo,
    /// Where External Secrets would give something else.
    pub(crate) notes: BTreeSet<String>,
}

/// The numbers are stored, as parts of digests.
#[derive(Clone, Copy)]
enum Place {
    Data = 0,
    Labels = 1,
    Annotations = 2,
}

/// One parsed template, and where its result goes.
struct Step {
    /// Where the template is written, for messages.
    origin: String,
    /// Its text comes from a Secret, so no message may quote it.
    is_secret: bool,
    template: Template,
    /// Kept only if the template is volatile.
    text: String,
    /// `None` if it gives a YAML map of keys and values.
    key: Option<String>,
    place: Place,
    decoding: Option<Decoding>,
}

/// An object's templates, in the order in which they override each other.
pub(crate) struct Shape {
    field: &'static str,
    steps: Vec<Step>,
    passes_values: bool,
    labels: BTreeMap<String, String>,
    annotations: BTreeMap<String, String>,
    /// The Secret may hold what whoever wrote the ExternalSecret cannot read.
    holds_others_data: bool,
    /// The size of the templates from other objects, which a list could name many times over.
    borrowed_bytes: usize,
}

/// Whether an annotation is one that Bowline keeps, or heeds only where it stands.
pub(crate) fn is_bookkeeping(annotation: &str) -> bool {
    annotation.starts_with("bowline.dev/")
        && ![marks::ROLLOUT, marks::SHARE_WITH].contains(&annotation)
}

pub(crate) fn cannot_share() -> Halt {
    Halt::invalid(
        format_args!("annotation {}", marks::SHARE_WITH),
        "an ExternalSecret cannot share keys that do not come from its sources; annotate the Secret itself",
    )
}

impl Shape {
    /// Reads and parses every template, so that a mistake shows before a store is asked.
    pub(crate) async fn of_external_secret(cx: &Cx, object: &ExternalSecret) -> Result<Self> {
        let mut shape = Self::passing(object.spec.target.creation_policy.is_shared());
        let Some(template) = &object.spec.target.template else {
            shape.labels = object.labels().clone();
            shape.annotations = object.annotations().clone();
            shape.annotations.retain(|key, _| !is_bookkeeping(key));
            return Ok(shape);
        };
        shape.with(cx, object, template).await
    }

    /// Its templates add to the keys of the Secret.
    pub(crate) async fn of_push_secret(cx: &Cx, object: &PushSecret) -> Result<Self> {
        let shape = Self { field: "spec.template", ..Self::passing(false) };
        let Some(template) = &object.spec.template else { return Ok(shape) };
        Ok(Self { passes_values: true, ..shape.with(cx, object, template).await? })
    }

    pub(crate) fn is_volatile(&self) -> bool {
        self.steps.iter().any(|step| step.template.is_volatile())
    }

    async fn with(
        self,
        cx: &Cx,
        object: &(dyn Referrer + Send),
        template: &SecretTemplate,
    ) -> Result<Self> {
        let mut shape = self;
        template.unknown.refuse(shape.field)?;
        for (index, from) in template.template_from.iter().flatten().enumerate() {
            let field = format!("{}.templateFrom[{index}]", shape.field);
            from.unknown.refuse(&field)?;
            if let Some(reference) = &from.config_map {
                let map: ConfigMap = cx.require(object, &reference.name).await?;
                shape.add_items(&field, from, reference, false, &map.into())?;
            }
            if let Some(reference) = &from.secret {
                let secret: Secret = cx.require(object, &reference.name).await?;
                shape.add_items(&field, from, reference, true, secret.data())?;
                shape.holds_others_data = true;
            }
            if let Some(literal) = &from.literal {
                let step = Step::parse(format!("{field}.literal"), false, literal)?;
                shape.steps.push(step.directed(&field, from)?);
            }
        }
        shape.add_inline(template)?;
        Ok(shape)
    }

    fn passing(holds_others_data: bool) -> Self {
        let (labels, annotations) = Default::default();
        Self {
            field: "spec.target.template",
            steps: Vec::new(),
            passes_values: true,
            labels,
            annotations,
            holds_others_data,
            borrowed_bytes: 0,
        }
    }

    fn add_items(
        &mut self,
        field: &str,
        from: &TemplateFrom,
        reference: &TemplateRef,
        is_secret: bool,
        texts: &Data,
    ) -> Result<()> {
        let source =
            format!("{} {}", if is_secret { "Secret" } else { "ConfigMap" }, reference.name);
        for item in &reference.items {
            let text = texts.text(&item.key).ok_or_else(|| {
                let present = text::summary(texts.keys());
                Halt::waiting(
                    reason::SOURCE_MISSING,
                    format_args!("{source} has no text under {:?} (it has: {present})", item.key),
                )
            })?;
            self.borrowed_bytes += text.len();
            if self.borrowed_bytes > Data::MAX_BYTES {
                let message =
                    format!("{}.templateFrom names more than 1 MiB of templates", self.field);
                return Err(Halt::stalled(reason::TOO_LARGE, message));
            }
            let mut step = Step::parse(format!("key {:?} of {source}", item.key), is_secret, text)?;
            step.key =
                (item.template_as != Some(TemplateScope::KeysAndValues)).then(|| item.key.clone());
            self.steps.push(step.directed(field, from)?);
        }
        Ok(())
    }

    fn add_inline(&mut self, template: &SecretTemplate) -> Result<()> {
        let metadata = template.metadata.as_ref();
        for (field, place, texts) in [
            ("data", Place::Data, template.data.as_ref()),
            ("metadata.labels", Place::Labels, metadata.and_then(|all| all.labels.as_ref())),
            (
                "metadata.annotations",
                Place::Annotations,
                metadata.and_then(|all| all.annotations.as_ref()),
            ),
        ] {
            for (key, text) in texts.into_iter().flatten() {
                let step = Step::parse(format!("{}.{field}[{key:?}]", self.field), false, text)?;
                self.steps.push(Step { key: Some(key.clone()), place, ..step });
            }
        }
        self.passes_values = template.merge_policy == Some(MergePolicy::Merge)
            || (template.data.as_ref().is_none_or(BTreeMap::is_empty)
                && template.template_from.as_ref().is_none_or(Vec::is_empty));
        Ok(())
    }

    pub(crate) fn render(
        &self,
        Inputs { values, spellings }: &Inputs,
        earlier: &Earlier,
    ) -> Result<Content> {
        let mut data = if self.passes_values { values.clone() } else { Values::new() };
        if !spellings.is_empty() {
            data = keys::rename(data, |key| {
                Ok(spellings.get(key).map_or(key, String::as_str).to_owned())
            })?;
        }
        let mut content = Content {
            data,
            labels: self.labels.clone(),
            annotations: self.annotations.clone(),
            ..Content::default()
        };
        let (mut rendered_bytes, deadline) = (0, Deadline::start());
        for step in &self.steps {
            deadline.check()?;
            let within = |halt: Halt| halt.context(&step.origin);
            let mut render = || step.render(values, &mut content.notes);
            let pairs = if step.template.is_volatile() {
                earlier.or_render(step, values, &mut content.memo, render)
            } else {
                render()
            };
            for (key, value) in pairs.map_err(within)? {
                rendered_bytes += key.len() + value.len();
                content.put(step.place, key, value).map_err(within)?;
            }
            if rendered_bytes > 2 * Data::MAX_BYTES {
                let message = "the templates give more than a Secret can hold; publish less";
                return Err(Halt::stalled(reason::TOO_LARGE, message));
            }
        }
        if self.holds_others_data && content.annotations.contains_key(marks::SHARE_WITH) {
            return Err(cannot_share());
        }
        Ok(content)
    }
}

impl Step {
    fn parse(origin: String, is_secret: bool, text: &str) -> Result<Self> {
        let template = Template::parse_volatile(text)
            .map_err(|error| complaint(is_secret, &error).context(&origin))?;
        let text = if template.is_volatile() { text.to_owned() } else { String::new() };
        Ok(Self {
            origin,
            is_secret,
            template,
            text,
            key: None,
            place: Place::Data,
            decoding: None,
        })
    }

    fn directed(self, field: &str, from: &TemplateFrom) -> Result<Self> {
        let place = match given(&from.target).map(str::to_lowercase).as_deref() {
            None | Some("data") => Place::Data,
            Some("labels") => Place::Labels,
            Some("annotations") => Place::Annotations,
            Some(other) => {
                let fix = "write Data, Labels or Annotations";
                return Err(unsupported(format_args!("{field}.target {other:?}"), fix));
            }
        };
        Ok(Self { place, decoding: from.values_decoding_strategy, ..self })
    }

    fn render(&self, values: &Values, notes: &mut BTreeSet<String>) -> Result<Values> {
        let mut note = |does: &str| {
            notes.insert(format!("differs from External Secrets, which {does} in {}", self.origin))
        };
        let (output, printed_nil) = self
            .template
            .render_noting_nil(values)
            .map_err(|error| complaint(self.is_secret, &error))?;
        if printed_nil {
            note("prints <no value> for nil");
        }
        let pairs = match &self.key {
            Some(key) => vec![(key.clone(), output)],
            None => {
                let pairs = yaml::pairs(&output)?;
                if pairs.iter().take(100).any(|(_, value)| yaml::would_convert(&output, value)) {
                    note("turns unquoted text into a number or a boolean");
                }
                pairs
            }
        };
        pairs.into_iter().map(|(key, value)| Ok((key, decode(self.decoding, value)?))).collect()
    }
}

impl Content {
    /// A key may have been made from a value, so no message quotes it.
    fn put(&mut self, place: Place, key: String, value: Vec<u8>) -> Result<()> {
        let bad = |problem| Err(Halt::stalled(reason::BAD_VALUE, problem));
        let entries = match place {
            Place::Data if Data::check_key(&key).is_err() => {
                return bad(
                    "a Secret cannot hold such a key; use letters, digits, '-', '_' or '.'",
                );
            }
            Place::Data => {
                self.data.insert(key, value);
                return Ok(());
            }
            Place::Annotations if is_bookkeeping(&key) => {
                return bad(
                    "of Bowline's annotations, a template may set only rollout and share-with",
                );
            }
            Place::Annotations => &mut self.annotations,
            Place::Labels => &mut self.labels,
        };
        let Ok(text) = String::from_utf8(value) else {
            return bad("a label or an annotation must be text; pipe the value to b64enc");
        };
        entries.insert(key, text);
        Ok(())
    }
}

fn complaint(is_secret: bool, error: &bowline_template::Error) -> Halt {
    let mut message = error.to_string();
    if is_secret {
        message.truncate(message.find(": ").unwrap_or_default());
        message.push_str(": the template fails here; move it to a ConfigMap to see why");
    }
    Halt::stalled(reason::INVALID_SPEC, message)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn render(template: Value, holds_others_data: bool) -> Result<Content> {
        let mut shape = Shape::passing(holds_others_data);
        shape.add_inline(&serde_json::from_value(template).unwrap())?;
        shape.render(&Values::from([("user".into(), "shop".into())]).into(), &Earlier::default())
    }

    fn keys(template: Value) -> Vec<String> {
        render(template, false).unwrap().data.into_keys().collect()
    }

    #[test]
    fn the_merge_policy_says_whether_read_keys_stay() {
        assert_eq!(keys(json!({"data": {"url": "{{ .user }}"}})), ["url"]);
        assert_eq!(keys(json!({"data": {"url": ""}, "mergePolicy": "Merge"})), ["url", "user"]);
        assert_eq!(keys(json!({"metadata": {"labels": {"a": "b"}}})), ["user"]);
    }

    #[test]
    fn a_template_shares_only_what_came_from_its_sources() {
        let annotating = |key: &str| json!({"metadata": {"annotations": {key: "*"}}});
        assert!(render(annotating(marks::SHARE_WITH), false).is_ok());
        assert!(render(annotating(marks::SHARE_WITH), true).is_err());
        assert!(render(annotating("bowline.dev/managed"), false).is_err());
    }

    #[test]
    fn a_template_from_a_secret_is_never_quoted() {
        let halt = Step::parse("origin".into(), true, "a {{ hunter2 }}").err().unwrap();
        assert!(halt.message().starts_with("origin: line 1, column"), "{halt}");
        assert!(!halt.message().contains("hunter2"), "{halt}");
    }
}
