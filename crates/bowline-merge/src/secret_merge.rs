//! `SecretMerge`.

use std::collections::BTreeMap;

use bowline_runtime::{
    ChildrenExt, CommonStatus, Cx, Data, Halt, Object, Ref, Result, Secret, Target, reason, text,
};
use futures::{StreamExt, stream};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::{CustomResource, ResourceExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    combine::{Combined, OnConflict, Source, check_source_count},
    key_map::KeyMap,
    selector::{Labels, Operator},
};

/// Keeps one Secret equal to the keys of other Secrets and ConfigMaps.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "bowline.dev",
    version = "v1alpha1",
    kind = "SecretMerge",
    namespaced,
    status = "MergeStatus",
    category = "bowline",
    doc = "Keeps one Secret equal to the keys of other Secrets and ConfigMaps.",
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type=='Ready')].status"}"#,
    printcolumn = r#"{"name": "Reason", "type": "string", "jsonPath": ".status.conditions[?(@.type=='Ready')].reason"}"#,
    printcolumn = r#"{"name": "Secret", "type": "string", "jsonPath": ".status.secretName"}"#,
    printcolumn = r#"{"name": "Keys", "type": "integer", "jsonPath": ".status.keys"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SecretMergeSpec {
    /// What to merge, in order.
    #[schemars(length(min = 1, max = 2000))]
    sources: Vec<SourceSpec>,
    /// What to do when sources give different values for one key. Error (the default) keeps the
    /// last good Secret, Last lets the later source override, and Concatenate joins the distinct
    /// values in order, with a line end between texts, as for a CA bundle.
    #[serde(default)]
    on_conflict: OnConflict,
    /// The Secret to publish.
    #[serde(default)]
    target: Target,
}

/// One object by name, or any number by their labels.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-kubernetes-validations" = [
    {
        "rule": "has(self.name) != has(self.selector)",
        "message": "give either name, for one object, or selector, for all that match",
    },
    {
        "rule": "has(self.selector) || !has(self.__namespace__) || !self.__namespace__.contains('*')",
        "message": "a namespace pattern needs a selector; with name, give one namespace",
    },
]))]
struct SourceSpec {
    /// Secret (the default) or ConfigMap.
    #[serde(default)]
    kind: SourceKind,
    /// The object's name.
    #[schemars(length(min = 1, max = 253))]
    name: Option<String>,
    /// Takes every object with these labels, in order of namespace and name.
    selector: Option<Labels<Operator>>,
    /// Where to look; by default here. With a selector, * stands for any text. An object elsewhere
    /// must name this namespace in its annotation bowline.dev/share-with.
    #[schemars(length(max = 63), pattern(r"^[-a-z0-9*]*$"))]
    namespace: Option<String>,
    /// Go on without the named object if it is missing or lacks a mapped key, or without the
    /// selection if it has become empty.
    #[serde(default)]
    optional: bool,
    /// Output keys by source key; "*" stands for all keys that are not named. An output key may
    /// hold {key}, {name} and {namespace}. Default: {"*": "{key}"}.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("additionalProperties" = {
        "type": "string",
        "maxLength": 253,
        "pattern": r"^([-._a-zA-Z0-9]|\{key\}|\{name\}|\{namespace\})+$",
    }))]
    keys: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
enum SourceKind {
    #[default]
    Secret,
    ConfigMap,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MergeStatus {
    #[serde(flatten)]
    common: CommonStatus,
    /// The Secret that was last published.
    secret_name: Option<String>,
    /// How many keys it has.
    keys: Option<usize>,
    /// The selected or optional sources that were left out, and why.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<String>,
}

pub(crate) async fn reconcile(cx: &Cx, merge: &SecretMerge) -> Result<MergeStatus> {
    let SecretMergeSpec { sources, on_conflict, target } = &merge.spec;
    let found = read_sources(cx, merge).await?;
    let publication = target.publication(&merge.name_any());
    cx.refuse_cycle(&publication)?;

    let (combined, empty) = Combined::build(*on_conflict, |combined| {
        let mut empty = Vec::new();
        for (index, (source, found)) in sources.iter().zip(&found).enumerate() {
            let added = found
                .as_ref()
                .map_err(Halt::clone)
                .and_then(|found| source.add_to(combined, found));
            let added = added
                .map_err(|halt| explain(halt).context(format_args!("spec.sources[{index}]")))?;
            if added == 0 && !source.optional {
                empty.push(format!("spec.sources[{index}] selects nothing"));
            }
        }
        Ok(empty)
    })?;
    let (merged, mut skipped) = combined.finish();

    // One that was already empty in the last Secret takes nothing away.
    let known = merge.status.as_ref().map_or(&[][..], |status| &status.skipped);
    let data = cx.render(target, merged).await;
    if let Some(emptied) = empty.iter().find(|it| !known.contains(it))
        && let Some(last) =
            cx.existing(&publication).await?.filter(|it| it.owned && it.data.keys().len() > 0)
        && data.as_ref() != Ok(&last.data)
    {
        let why = skipped.first().map(|why| format!(" ({why})")).unwrap_or_default();
        let message = format!(
            "{emptied}{why}, so the last Secret stays. Bring a source back, or set optional on it"
        );
        return Err(Halt::waiting(reason::SOURCE_MISSING, message));
    }
    skipped.extend(empty);
    let data = data?;
    let keys = Some(data.keys().len());
    cx.publish_as(&publication, data).await?;
    let secret_name = Some(target.name.clone().unwrap_or_else(|| merge.name_any()));
    Ok(MergeStatus { secret_name, keys, skipped, ..MergeStatus::default() })
}

/// What each source finds. Few are read at a time, so that a limit stops the rest before they take
/// memory. Any other halt waits, so that all sources are watched.
async fn read_sources(cx: &Cx, merge: &SecretMerge) -> Result<Vec<Result<Vec<Source>>>> {
    const NAMED_AT_ONCE: usize = 16;
    let (mut all, mut objects) = (Vec::new(), 0);
    for batch in merge.spec.sources.chunk_by(|a, b| a.selector.is_none() && b.selector.is_none()) {
        let reads: Vec<_> = batch.iter().map(|source| source.read(cx, merge)).collect();
        let mut reads = stream::iter(reads).buffered(NAMED_AT_ONCE);
        while let Some(found) = reads.next().await {
            match found {
                Err(halt) if halt.reason() == reason::TOO_LARGE => {
                    return Err(halt.context(format_args!("spec.sources[{}]", all.len())));
                }
                found => {
                    objects += found.as_ref().map_or(0, Vec::len);
                    check_source_count(objects)?;
                    all.push(found);
                }
            }
        }
    }
    Ok(all)
}

fn explain(halt: Halt) -> Halt {
    if halt.reason() == reason::KEY_CONFLICT {
        return halt
            .hint("Rename one of them under keys, or set onConflict to Last or Concatenate");
    }
    halt
}

impl SourceSpec {
    async fn read(&self, cx: &Cx, merge: &SecretMerge) -> Result<Vec<Source>> {
        match self.kind {
            SourceKind::Secret => self.read_as::<Secret>(cx, merge).await,
            SourceKind::ConfigMap => self.read_as::<ConfigMap>(cx, merge).await,
        }
    }

    async fn read_as<K: Object + Into<Data>>(
        &self,
        cx: &Cx,
        merge: &SecretMerge,
    ) -> Result<Vec<Source>> {
        let namespace = self.namespace.as_deref().map(text::clean).filter(|name| !name.is_empty());
        let objects: Vec<K> = match (&self.name, &self.selector) {
            (Some(name), None) if self.optional => {
                cx.get(merge, &Ref::new(name, namespace)).await?.into_iter().collect()
            }
            (Some(name), None) => vec![cx.require(merge, &Ref::new(name, namespace)).await?],
            (None, Some(labels)) => {
                let selector = labels.parse().map_err(|halt| halt.context("selector"))?;
                cx.list(
                    merge,
                    &namespace
                        .into_iter()
                        .fold(selector, |all, pattern| all.in_namespaces(pattern)),
                )
                .await?
            }
            _ => return Err(Halt::invalid("name", "give either name or selector")),
        };
        Ok(objects.into_iter().map(Source::new).collect())
    }

    /// Returns how many were added.
    fn add_to(&self, combined: &mut Combined, found: &[Source]) -> Result<usize> {
        let mut added = 0;
        let keys = KeyMap::parse(&self.keys).map_err(|problem| Halt::invalid("keys", problem))?;
        for source in found {
            if self.optional || self.selector.is_some() {
                added += usize::from(combined.add_or_skip(source, &keys)?);
            } else {
                combined.add(source, &keys)?;
                added += 1;
            }
        }
        Ok(added)
    }
}
