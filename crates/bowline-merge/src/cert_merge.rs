//! `CertMerge`, the kind of certmerge-operator, on the same code as `SecretMerge`.

use bowline_runtime::{
    ChildrenExt, CommonStatus, Cx, Data, Halt, LookupExt, Publication, Ref, Result, Secret,
    StatusDraft, Verdict, kstatus, reason, text,
};
use kube::{CustomResource, ResourceExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    combine::{Combined, OnConflict, Source},
    key_map::KeyMap,
    selector::{Labels, StringOperator},
};

const TLS_TYPE: &str = "kubernetes.io/tls";
/// Tells a Secret that Bowline has written from one that the old operator left.
const MANAGED_BY: (&str, &str) = ("app.kubernetes.io/managed-by", "bowline");
const MAX_ITEMS_SHOWN: usize = 200;

/// Merges TLS Secrets into one Secret, with the keys NAME.crt and NAME.key for each.
#[derive(CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(
    group = "certmerge.lecentre.net",
    version = "v1alpha1",
    kind = "CertMerge",
    namespaced,
    status = "CertMergeStatus",
    doc = "Merges TLS Secrets into one Secret, with the keys NAME.crt and NAME.key for each.",
    printcolumn = r#"{"name": "Ready", "type": "string", "jsonPath": ".status.conditions[?(@.type=='Ready')].status"}"#,
    printcolumn = r#"{"name": "Reason", "type": "string", "jsonPath": ".status.conditions[?(@.type=='Ready')].reason"}"#,
    printcolumn = r#"{"name": "Secret", "type": "string", "jsonPath": ".spec.name"}"#,
    printcolumn = r#"{"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}"#
)]
pub(crate) struct CertMergeSpec {
    /// The name of the merged Secret.
    #[schemars(length(min = 1, max = 253))]
    name: String,
    /// Its namespace; by default this one. Another needs the operator's --trusted-namespaces.
    namespace: Option<String>,
    /// Sources by their labels.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 100))]
    selector: Vec<SecretSelector>,
    /// Sources by name. One that is missing, or is not a TLS Secret, is skipped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 2000))]
    secretlist: Vec<Ref<Secret>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
struct SecretSelector {
    /// Where to look; by default in every namespace that shares its Secrets with this one.
    namespace: Option<String>,
    /// The labels. Operators are exists, !, in, notin, =, == and !=.
    labelselector: Labels<StringOperator>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CertMergeStatus {
    #[serde(flatten)]
    common: CommonStatus,
    /// Whether the merged Secret is current.
    uptodate: Option<bool>,
    /// How often the merged Secret has been written.
    version: Option<String>,
    /// When it was last written.
    updated_timestamp: Option<String>,
    /// The Secrets that are in it, up to 200.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<Ref<Secret>>,
    /// The sources that were left out, and why.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<String>,
}

pub(crate) async fn reconcile(cx: &Cx, merge: &CertMerge) -> Result<CertMergeStatus> {
    let keys = KeyMap::from([("tls.crt", "{name}.crt"), ("tls.key", "{name}.key")]);
    let (sources, unusable) = read_sources(cx, merge).await?;
    let (combined, items) = Combined::build(OnConflict::Error, |combined| {
        unusable.iter().for_each(|why| combined.skip(why.clone()));
        let mut items = Vec::new();
        for source in &sources {
            if combined.add_or_skip(source, &keys)? && items.len() < MAX_ITEMS_SHOWN {
                items.push(Ref::new(&source.name, Some(&source.namespace)));
            }
        }
        Ok(items)
    })?;
    let (data, skipped) = combined.finish();

    let publication = publication(cx, merge, &data).await?;
    cx.publish_as(&publication, data).await?;
    let earlier = merge.status.clone().unwrap_or_default();
    Ok(CertMergeStatus { items, skipped, common: CommonStatus::default(), ..earlier })
}

/// The TLS Secrets that are listed or selected, each once, and why others cannot be used.
async fn read_sources(cx: &Cx, merge: &CertMerge) -> Result<(Vec<Source>, Vec<String>)> {
    let mut unusable = Vec::new();
    let mut secrets: Vec<Secret> = Vec::new();
    for reference in &merge.spec.secretlist {
        match cx.get(merge, reference).await? {
            Some(secret) => secrets.push(secret),
            None => unusable.push(cx.missing(merge, reference).message().to_owned()),
        }
    }
    for (index, SecretSelector { namespace, labelselector }) in
        merge.spec.selector.iter().enumerate()
    {
        let selector = labelselector
            .parse()
            .map_err(|halt| halt.context(format_args!("spec.selector[{index}]")))?;
        let namespaces = text::given(namespace).unwrap_or("*");
        secrets.extend(cx.list(merge, &selector.in_namespaces(namespaces)).await?);
    }
    secrets.sort_by_cached_key(Secret::to_string);
    secrets.dedup_by_key(|secret| secret.to_string());

    let (certificates, others): (Vec<_>, Vec<_>) =
        secrets.into_iter().partition(|secret| secret.type_() == TLS_TYPE);
    for secret in others {
        unusable.push(format!("{secret} is not of type {TLS_TYPE}"));
    }
    Ok((certificates.into_iter().map(Source::new).collect(), unusable))
}

/// Takes over the old operator's Secret, unless that would drop keys which something may be serving.
async fn publication(cx: &Cx, merge: &CertMerge, data: &Data) -> Result<Publication> {
    let name = merge.name_any();
    // A label holds 63 characters, and an object's name may have more.
    let name = name[..name.len().min(63)].trim_end_matches(['-', '.']);
    let old_labels = [("certmerge", name), ("creator", "certmerge-operator")];
    let labels = old_labels
        .iter()
        .chain([&MANAGED_BY])
        .map(|(key, value)| ((*key).to_owned(), (*value).to_owned()));
    let mut publication = Publication::new(&merge.spec.name).labels(labels);
    if let Some(namespace) = text::given(&merge.spec.namespace) {
        publication = publication.in_namespace(namespace);
    }

    let Some(existing) = cx.existing(&publication).await? else { return Ok(publication) };
    if existing.owned && data.keys().len() == 0 && existing.data.keys().len() > 0 {
        let message = format!(
            "no certificate is left, so Secret {} stays as it is. Bring one back, or delete that Secret",
            merge.spec.name
        );
        return Err(Halt::waiting(reason::SOURCE_MISSING, message));
    }
    let has =
        |(key, value): &(&str, &str)| existing.labels.get(*key).is_some_and(|has| has == value);
    if has(&MANAGED_BY) || !old_labels.iter().all(has) {
        return Ok(publication);
    }
    let dropped: Vec<&str> = existing.data.keys().filter(|key| data.get(key).is_none()).collect();
    if dropped.is_empty() {
        return Ok(publication.adopting());
    }
    Err(Halt::stalled(
        reason::WOULD_DROP_KEYS,
        format_args!(
            "taking over Secret {} would drop the keys {}; share their Secrets with this namespace, \
             add it to --trusted-namespaces, or remove those keys",
            merge.spec.name,
            text::summary(dropped)
        ),
    ))
}

/// The standard status, and the old operator's fields.
pub(crate) fn dialect(verdict: &Verdict<'_>, status: &mut StatusDraft) {
    kstatus(verdict, status);
    status.set("uptodate", verdict.halt.is_none());
    if verdict.changed {
        let writes =
            status.get("version").and_then(|version| version.as_str()?.parse::<u64>().ok());
        status.set("version", writes.map_or(1, |writes| writes.saturating_add(1)).to_string());
        status.set("updatedTimestamp", bowline_runtime::text::now());
    }
}
