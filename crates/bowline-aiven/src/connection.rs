//! The connection Secret: its keys, and the rule that an unknown value never replaces a known one.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use bowline_runtime::{ChildrenExt, Cx, Data, Halt, Publication, RemoteExt, Result, Secret, text};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    config::is_redacted,
    crd,
    feed::{Feed, ProjectCa},
    kind,
    life::{Run, SECRET_ANNOTATIONS, SECRET_LABELS},
    reason,
    route::Address,
};

/// A password reads as blank for a moment after a reset. Waiting for it saves consumers a second restart.
const BLANK_FOR: Duration = Duration::from_secs(10);
/// The condition that lists the keys whose values Aiven does not show.
const OUTDATED: &str = "SecretOutdated";

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Publishing {
    /// The Secret with the connection details. Default: one with this object's name. An existing
    /// one that nobody controls is taken over, and keeps its other keys.
    conn_info_secret_target: Option<SecretTarget>,
    /// Publish no Secret. It can only be set when the object is created.
    #[serde(default)]
    conn_info_secret_target_disabled: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
struct SecretTarget {
    /// The Secret's name. Immutable.
    #[schemars(transform = crd::immutable)]
    name: String,
    /// Goes in front of each key. Default: the kind in upper case, and an underscore.
    #[serde(default)]
    prefix: String,
    /// Labels to set on the Secret. Those that others set survive.
    #[serde(default)]
    labels: BTreeMap<String, String>,
    /// Annotations to set on the Secret. Those that others set survive.
    #[serde(default)]
    annotations: BTreeMap<String, String>,
}

#[derive(Clone, PartialEq)]
enum Detail {
    Known(String),
    /// Aiven has no such value at present, and the Secret is useful without it.
    Absent,
    /// Aiven does not show it.
    Unknown,
}

/// Connection details, by their keys without the prefix.
#[derive(Clone, Default, PartialEq)]
#[must_use]
pub(crate) struct Details {
    values: BTreeMap<String, Detail>,
    /// The choices for `…HOST` and `…PORT`.
    addresses: Vec<(&'static str, Vec<Address>)>,
    /// Keys without the prefix, each with the key that it repeats.
    bare: Vec<(&'static str, &'static str)>,
}

impl Details {
    /// A value that the Secret needs. One that is empty or redacted is unknown.
    pub(crate) fn set(self, key: &str, value: &str) -> Self {
        self.insert(key, value, Detail::Unknown)
    }

    /// A value that some services lack. It is published as empty until there is one.
    pub(crate) fn optional(self, key: &str, value: &str) -> Self {
        self.insert(key, value, Detail::Absent)
    }

    /// Empties a key whose feature was turned off.
    pub(crate) fn cleared(mut self, key: &str) -> Self {
        self.values.insert(key.to_owned(), Detail::Known(String::new()));
        self
    }

    pub(crate) fn without(mut self, key: &str) -> Self {
        self.values.remove(key);
        self
    }

    fn insert(mut self, key: &str, value: &str, if_empty: Detail) -> Self {
        let uri_lacks_password =
            value.contains("://") && value.contains(":@") && key.ends_with("URI");
        let detail = match value {
            "" => if_empty,
            _ if is_redacted(value) || uri_lacks_password => Detail::Unknown,
            _ => Detail::Known(value.to_owned()),
        };
        self.values.insert(key.to_owned(), detail);
        self
    }

    /// `{stem}HOST` and `{stem}PORT`: the choice that is already published, or else the first.
    pub(crate) fn address(mut self, stem: &'static str, choices: Vec<Address>) -> Self {
        self.addresses.push((stem, choices));
        self
    }

    /// Like [`address`](Self::address), and no keys at all without a choice.
    pub(crate) fn optional_address(self, stem: &'static str, choices: Vec<Address>) -> Self {
        if choices.is_empty() { self } else { self.address(stem, choices) }
    }

    /// Publishes these keys without the prefix too.
    pub(crate) fn bare(mut self, keys: &[&'static str]) -> Self {
        self.bare.extend(keys.iter().map(|key| (*key, *key)));
        self
    }

    /// Publishes `key` a second time, as `name`.
    pub(crate) fn alias(mut self, name: &'static str, key: &'static str) -> Self {
        self.bare.push((name, key));
        self
    }

    /// The Secret's data, and the keys whose values are unknown. Those keep what `published` has.
    pub(crate) fn render(mut self, prefix: &str, published: &Data) -> (Data, Vec<String>) {
        for (stem, choices) in std::mem::take(&mut self.addresses) {
            let (host, port) = (format!("{stem}HOST"), format!("{stem}PORT"));
            let holds =
                |key: &str, value: &str| published.text(&format!("{prefix}{key}")) == Some(value);
            let kept = choices
                .iter()
                .find(|choice| holds(&host, &choice.host) && holds(&port, &choice.port));
            let chosen = kept.or(choices.first()).cloned().unwrap_or_default();
            self = self.set(&host, &chosen.host).set(&port, &chosen.port);
        }
        let (mut data, mut unknown) = (Data::default(), Vec::new());
        for (key, detail) in &self.values {
            let prefixed = format!("{prefix}{key}");
            let aliases = self.bare.iter().filter(|(_, of)| of == key).map(|(name, _)| *name);
            // Older releases of aiven-operator wrote every key without the prefix.
            let legacy = published.get(key).map(|_| key.as_str());
            for name in aliases.chain(legacy).chain([prefixed.as_str()]) {
                let kept = published.get(name).or(published.get(&prefixed));
                match (detail, kept) {
                    (Detail::Known(value), _) => data.insert(name, value.as_str()),
                    (_, Some(kept)) => data.insert(name, kept),
                    (Detail::Absent, None) => data.insert(name, ""),
                    (Detail::Unknown, None) => {}
                }
            }
            if *detail == Detail::Unknown {
                unknown.push(prefixed);
            }
        }
        (data, unknown)
    }
}

/// Where an object's Secret goes.
pub(crate) struct Target {
    pub(crate) name: String,
    pub(crate) prefix: String,
    pub(crate) publication: Publication,
}

/// Since when a value has been unknown.
#[derive(Default)]
struct UnknownSince(Mutex<Option<Instant>>);

impl Run<'_> {
    /// The object's Secret, unless it wants none.
    pub(crate) fn target(&self) -> Result<Option<Target>> {
        let spec: Publishing = kind::decode(&self.object.spec)?;
        let SecretTarget { name, prefix, labels, annotations } =
            spec.conn_info_secret_target.unwrap_or_default();
        let name = if name.is_empty() { self.name().to_owned() } else { name };
        let prefix =
            if prefix.is_empty() { format!("{}_", self.kind.name.to_uppercase()) } else { prefix };
        let cleared = self.edits.cleared();
        let removed = |prefix| {
            cleared.iter().filter_map(|it| it.strip_prefix(prefix)).map(str::to_owned).collect()
        };
        let publication = Publication::new(&name)
            .dropping(removed(SECRET_LABELS), removed(SECRET_ANNOTATIONS))
            .labels(labels)
            .annotations(annotations)
            .adopting()
            .keeping_other_keys();
        Ok((self.kind.publishes && !spec.conn_info_secret_target_disabled).then_some(Target {
            name,
            prefix,
            publication,
        }))
    }

    pub(crate) async fn ca(&self, project: &str) -> Result<String> {
        self.cx.observe(&ProjectCa(self.api.clone(), project.to_owned()), String::clone).await
    }

    /// Publishes `details`. While a value is unknown, `feed`, which should show it, is polled sooner.
    pub(crate) async fn publish(
        &self,
        target: &Target,
        details: Details,
        feed: &impl Feed,
    ) -> Result<()> {
        let source = self.source(feed);
        publish(self.cx, target, details, &|| self.cx.expect_change(&source)).await
    }
}

async fn publish(
    cx: &Cx,
    target: &Target,
    details: Details,
    hurry: &(dyn Fn() + Sync),
) -> Result<()> {
    let published =
        cx.existing(&target.publication).await?.map(|secret| secret.data).unwrap_or_default();
    let (data, unknown) = details.render(&target.prefix, &published);
    if unknown.is_empty() {
        cx.report(|status| status.remove_condition(OUTDATED));
        return cx.publish_as(&target.publication, data).await;
    }

    let since = *cx.memory::<UnknownSince>().0.lock().get_or_insert_with(Instant::now);
    let is_usable = unknown.iter().all(|key| data.get(key).is_some());
    let problem = format!("Aiven does not show {}", text::summary(&unknown));
    if let Some(left) = BLANK_FOR.checked_sub(since.elapsed()).filter(|_| !cx.is_plan()) {
        hurry();
        cx.wake_after(left);
        cx.keep::<Secret>(&target.name);
        return if is_usable {
            Ok(())
        } else {
            Err(Halt::waiting(reason::PROGRESSING, format_args!("{problem} yet")))
        };
    }
    let fix = "If a password was changed inside the database, reset it at Aiven";
    if !is_usable {
        return Err(Halt::waiting(reason::VALUE_UNKNOWN, problem).hint(fix));
    }
    let message = format!("{problem}, so the Secret keeps the last known value. {fix}");
    cx.report(move |status| {
        status.set_condition(OUTDATED, Some(true), reason::VALUE_UNKNOWN, &message)
    });
    cx.publish_as(&target.publication, data).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_value_never_replaces_a_known_one() {
        let published = Data::from_iter([("A_PASSWORD", "good"), ("A_URI", "pg://u:good@old")]);
        for (password, uri) in [("", "pg://u:@new"), ("<redacted>", "pg://u:%3Credacted%3E@new")] {
            let details =
                Details::default().set("PASSWORD", password).set("URI", uri).set("HOST", "new");

            let (data, unknown) = details.render("A_", &published);
            let expected =
                [("A_HOST", "new"), ("A_PASSWORD", "good"), ("A_URI", "pg://u:good@old")];
            assert_eq!(data, Data::from_iter(expected));
            assert_eq!(unknown, ["A_PASSWORD", "A_URI"]);
        }
    }

    #[test]
    fn a_key_without_the_prefix_is_kept_current_and_never_added() {
        let details =
            Details::default().set("PASSWORD", "new").set("USERNAME", "app").optional("KEY", "");

        let (data, _) = details.render("A_", &Data::from_iter([("PASSWORD", "old")]));
        let expected =
            [("A_KEY", ""), ("A_PASSWORD", "new"), ("A_USERNAME", "app"), ("PASSWORD", "new")];
        assert_eq!(data, Data::from_iter(expected));
    }

    #[test]
    fn a_published_address_stays_while_it_is_true() {
        let choices = ["best", "other"].map(|host| Address { host: host.into(), port: "1".into() });
        for (before, after) in [("other", "other"), ("gone", "best")] {
            let published = Data::from_iter([("A_HOST", before), ("A_PORT", "1")]);
            let (data, _) =
                Details::default().address("", choices.to_vec()).render("A_", &published);
            assert_eq!(data.text("A_HOST"), Some(after));
        }
    }
}
