//! Pushes to Secrets Manager.

use std::collections::{BTreeMap, BTreeSet};

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_runtime::{Halt, Result, text::given};
use bowline_secrets::{
    CaKind, Doom, Item, Json, Key, MARK, Place, Pusher, Store, Stored, Writer, parse, reason,
};
use futures::future::BoxFuture;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::{Described, SERVICE, SecretsManager, Version, document, tag_list, tag_map};
use crate::client::failure::Failure;

const FIELD: &str = "metadata.spec";
/// A tag with the namespace of the PushSecret that has scheduled the secret's deletion.
const DELETED_FOR: &str = "bowline.dev/deleted-for";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    secret_push_format: Format,
    tags: BTreeMap<String, String>,
    description: Option<String>,
    #[serde(alias = "kmsKeyID")]
    kms_key_id: Option<String>,
    resource_policy: Option<ResourcePolicy>,
    replication_locations: Option<BTreeSet<String>>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Binary,
    String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ResourcePolicy {
    block_public_policy: Option<bool>,
    policy_source_ref: PolicySource,
    /// What that holds, once it is [resolved](Writer::resolve).
    #[serde(default)]
    document: Value,
}

#[derive(Deserialize)]
struct PolicySource {
    kind: CaKind,
    name: String,
    key: String,
}

#[derive(Default, Serialize, Deserialize)]
struct SecretState {
    /// In base64.
    value: String,
    /// Without the mark.
    tags: BTreeMap<String, String>,
    policy: Value,
    replicas: BTreeSet<String>,
}

impl SecretState {
    fn bytes(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&self.value).unwrap_or_default()
    }
}

impl SecretsManager {
    async fn tell(&self, action: &str, name: &str, mut body: Value) -> Result<()> {
        body[if action == "CreateSecret" { "Name" } else { "SecretId" }] = name.into();
        body.as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|_, value| !value.is_null()));
        let reply = self.client.call::<IgnoredAny>(SERVICE, action, &body).await;
        reply.map(drop).map_err(|failure| failure.about(&format!("secretsmanager:{action}"), name))
    }

    async fn put_value(
        &self,
        name: &str,
        is_new: bool,
        new: &SecretState,
        settings: &Settings,
    ) -> Result<()> {
        let mut body = json!({"ClientRequestToken": uuid::Builder::from_random_bytes(rand::random()).into_uuid().to_string()});
        match settings.secret_push_format {
            Format::Binary => body["SecretBinary"] = json!(new.value),
            Format::String => body["SecretString"] = json!(String::from_utf8_lossy(&new.bytes())),
        }
        if !is_new {
            return self.tell("PutSecretValue", name, body).await;
        }
        let mut tags = new.tags.clone();
        tags.insert(MARK.0.to_owned(), MARK.1.to_owned());
        (body["Tags"], body["Description"], body["KmsKeyId"]) = (
            tag_list(&tags),
            json!(given(&settings.description)),
            json!(given(&settings.kms_key_id)),
        );
        self.tell("CreateSecret", name, body).await
    }

    async fn set_replicas(
        &self,
        name: &str,
        old: &BTreeSet<String>,
        new: &BTreeSet<String>,
        key: Option<&str>,
    ) -> Result<()> {
        if !old.is_subset(new) {
            self.tell(
                "RemoveRegionsFromReplication",
                name,
                json!({"RemoveReplicaRegions": old - new}),
            )
            .await?;
        }
        if new.is_subset(old) {
            return Ok(());
        }
        let replica = |region| {
            key.map_or_else(
                || json!({"Region": region}),
                |key| json!({"Region": region, "KmsKeyId": key}),
            )
        };
        self.tell(
            "ReplicateSecretToRegions",
            name,
            json!({"AddReplicaRegions": Vec::from_iter(new.difference(old).map(replica))}),
        )
        .await
    }
}

impl Writer for SecretsManager {
    fn place(&self, key: &str, settings: &Value, _: &Pusher<'_>) -> Result<Place> {
        let settings: Settings = parse(settings, FIELD)?;
        if settings.tags.contains_key(MARK.0) {
            return Err(Halt::invalid(
                format_args!("{FIELD}.tags"),
                format_args!("remove {}, which Bowline sets", MARK.0),
            ));
        }
        Ok(Place {
            name: self.locate(Key::latest(key))?.name,
            is_detailed: settings.resource_policy.is_some(),
        })
    }

    fn resolve<'a>(
        &'a self,
        mut settings: Value,
        pusher: &'a Pusher<'a>,
    ) -> BoxFuture<'a, Result<Value>> {
        Box::pin(async move {
            if let Some(ResourcePolicy {
                policy_source_ref: PolicySource { kind, name, key },
                ..
            }) = parse::<Settings>(&settings, FIELD)?.resource_policy
            {
                let text = pusher.read(kind, &name, &key).await?;
                let document = if text.trim_ascii().is_empty() {
                    Ok(Value::Null)
                } else {
                    serde_json::from_slice(&text)
                };
                settings["resourcePolicy"]["document"] = document.map_err(|_| {
                    Halt::stalled(
                        reason::BAD_VALUE,
                        format_args!("key {key:?} of {kind:?} {name} is not a policy in JSON"),
                    )
                })?;
            }
            Ok(settings)
        })
    }

    fn inspect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Option<Stored>>> {
        Box::pin(async {
            let name = &place.name;
            let Some(secret) = self.ask::<Described>("DescribeSecret", name, json!({})).await?
            else {
                return Ok(None);
            };
            let mut tags = tag_map(secret.tags);
            let is_marked = tags.remove(MARK.0).as_deref() == Some(MARK.1);
            if secret.deleted_date.is_some() {
                let doom = Some(tags.remove(DELETED_FOR).map_or(Doom::ByOther, Doom::ByPush));
                return Ok(Some(Stored {
                    is_marked,
                    state: None,
                    identity: Some(secret.arn.clone()),
                    revision: secret.arn,
                    doom,
                }));
            }
            let version: Option<Version> = self.ask("GetSecretValue", name, json!({})).await?;
            let value = version
                .map(|it| it.bytes().ok_or_else(|| Failure::unexpected(SERVICE)))
                .transpose()?;
            let policy: Option<Value> = if place.is_detailed {
                self.ask("GetResourcePolicy", name, json!({})).await?
            } else {
                None
            };
            let policy = policy
                .and_then(|it| serde_json::from_str(it["ResourcePolicy"].as_str()?).ok())
                .unwrap_or_default();
            let replicas = secret
                .replication_status
                .iter()
                .flatten()
                .filter_map(|it| Some(it["Region"].as_str()?.to_owned()))
                .collect();
            let state = value.map(|value| {
                Json::of(&SecretState {
                    value: BASE64_STANDARD.encode(value),
                    tags,
                    policy,
                    replicas,
                })
            });
            Ok(Some(Stored {
                is_marked,
                state,
                identity: Some(secret.arn.clone()),
                revision: secret.arn,
                doom: None,
            }))
        })
    }

    fn has(&self, state: &Json, property: &str) -> bool {
        let bytes = state.decode::<SecretState>().bytes();
        !document::edit(&bytes, property, None).is_ok_and(|left| left == bytes)
    }

    fn with(&self, state: Option<&Json>, item: &Item) -> Result<Json> {
        let (settings, mut state): (Settings, SecretState) =
            (parse(&item.settings, FIELD)?, state.map(Json::decode).unwrap_or_default());
        state.value = BASE64_STANDARD.encode(match &item.property {
            Some(property) => document::edit(&state.bytes(), property, Some(&item.value.text()?))?,
            None if settings.secret_push_format == Format::String => item.value.text()?.into(),
            None => item.value.bytes()?,
        });
        state.tags.remove(DELETED_FOR);
        // What the entry does not name is left to others.
        if !settings.tags.is_empty() {
            state.tags.retain(|key, _| key.starts_with("aws:"));
            state.tags.extend(settings.tags);
        }
        state.policy = settings.resource_policy.map_or(state.policy, |policy| policy.document);
        state.replicas = settings.replication_locations.unwrap_or(state.replicas);
        Ok(Json::of(&state))
    }

    fn without(&self, state: &Json, property: &str) -> Result<Option<Json>> {
        let mut state: SecretState = state.decode();
        let left = document::edit(&state.bytes(), property, None)?;
        fn is_empty(json: &Json) -> bool {
            matches!(json, Json::Object(members) if members.values().all(is_empty))
        }
        state.value = BASE64_STANDARD.encode(&left);
        Ok((!Json::parse(&left).is_ok_and(|json| is_empty(&json))).then(|| Json::of(&state)))
    }

    fn write<'a>(
        &'a self,
        place: &'a Place,
        before: Option<&'a Stored>,
        wanted: &'a Json,
        settings: &'a Value,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let (name, settings, new): (_, Settings, SecretState) =
                (&place.name, parse(settings, FIELD)?, wanted.decode());
            let old: Option<SecretState> =
                before.and_then(|it| it.state.as_ref()).map(Json::decode);
            // The name is taken for the whole recovery window.
            let is_doomed = before.is_some_and(|it| it.doom.is_some());
            if is_doomed {
                self.tell("RestoreSecret", name, json!({})).await?;
            }
            if old.as_ref().is_none_or(|old| old.value != new.value) {
                self.put_value(name, before.is_none(), &new, &settings).await?;
            }
            let mut old = old.unwrap_or_default();
            old.tags.extend(is_doomed.then(|| (DELETED_FOR.to_owned(), String::new())));
            let gone = Vec::from_iter(old.tags.keys().filter(|key| !new.tags.contains_key(*key)));
            if !gone.is_empty() {
                self.tell("UntagResource", name, json!({"TagKeys": gone})).await?;
            }
            let mut added = new.tags.clone();
            added.retain(|key, value| before.is_some() && old.tags.get(key) != Some(value));
            if !added.is_empty() {
                self.tell("TagResource", name, json!({"Tags": tag_list(&added)})).await?;
            }
            let blocks =
                settings.resource_policy.as_ref().and_then(|policy| policy.block_public_policy);
            match &new.policy {
                policy if *policy == old.policy => {}
                Value::Null => self.tell("DeleteResourcePolicy", name, json!({})).await?,
                policy => {
                    self.tell(
                        "PutResourcePolicy",
                        name,
                        json!({"ResourcePolicy": policy.to_string(), "BlockPublicPolicy": blocks}),
                    )
                    .await?
                }
            }
            self.set_replicas(name, &old.replicas, &new.replicas, given(&settings.kms_key_id)).await
        })
    }

    fn delete<'a>(
        &'a self,
        place: &'a Place,
        before: &'a Stored,
        namespace: &'a str,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async {
            let state: SecretState = before.state.as_ref().map(Json::decode).unwrap_or_default();
            self.set_replicas(&place.name, &state.replicas, &BTreeSet::new(), None).await?;
            let (force, days) = (
                self.deletion.force_delete_without_recovery,
                self.deletion.recovery_window_in_days,
            );
            if force != Some(true) {
                let tag = BTreeMap::from([(DELETED_FOR.to_owned(), namespace.to_owned())]);
                self.tell("TagResource", &place.name, json!({"Tags": tag_list(&tag)})).await?;
            }
            let body = json!({"ForceDeleteWithoutRecovery": force.filter(|it| *it), "RecoveryWindowInDays": days.filter(|it| *it != 0)});
            self.tell("DeleteSecret", &before.revision, body).await
        })
    }
}
