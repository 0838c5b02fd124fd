//! Reads Secrets Manager.

mod document;
mod push;

use std::{collections::BTreeMap, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_runtime::{Halt, Remote, Result};
use bowline_secrets::{Json, Key, Listing, Part, Payload, Query, Search, Store, Validity, Writer};
use futures::future::BoxFuture;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    batch::{self, Batching, Denial},
    client::{Client, endpoints::Service, failure::Failure},
    spec::Deletion,
};

const SERVICE: Service = Service::SECRETS_MANAGER;
const BATCH: usize = 20;

pub(crate) struct SecretsManager {
    client: Arc<Client>,
    deletion: Deletion,
    batch_denial: Denial,
}

/// A version of a secret.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Version {
    name: String,
    #[serde(rename = "ARN")]
    arn: String,
    version_id: String,
    secret_string: Option<String>,
    secret_binary: Option<String>,
}

impl Version {
    fn bytes(&self) -> Option<Vec<u8>> {
        self.secret_string
            .clone()
            .map(String::into_bytes)
            .or_else(|| BASE64_STANDARD.decode(self.secret_binary.as_ref()?).ok())
    }

    fn payload(&self) -> Option<Payload> {
        Some(Payload::bytes(self.bytes()?).of_version(&self.version_id))
    }

    /// An ARN may lack the six characters that AWS adds.
    fn answers_to(&self, id: &str) -> bool {
        self.name == id
            || self.arn == id
            || self.arn.rsplit_once('-').is_some_and(|(partial, _)| partial == id)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(crate) struct Tag {
    key: String,
    #[serde(default)]
    value: String,
}

pub(crate) fn tag_map(tags: Option<Vec<Tag>>) -> BTreeMap<String, String> {
    tags.into_iter().flatten().map(|tag| (tag.key, tag.value)).collect()
}

pub(crate) fn tag_list(tags: &BTreeMap<String, String>) -> Value {
    tags.iter().map(|(key, value)| json!({"Key": key, "Value": value})).collect()
}

/// What `DescribeSecret` gives.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Described {
    #[serde(rename = "ARN")]
    arn: String,
    tags: Option<Vec<Tag>>,
    deleted_date: Option<Value>,
    replication_status: Option<Vec<Value>>,
}

impl SecretsManager {
    pub(crate) fn new(client: Arc<Client>, deletion: Deletion) -> Self {
        Self { client, deletion, batch_denial: Denial::default() }
    }

    /// `None` if there is no such secret or version.
    async fn ask<T: DeserializeOwned>(
        &self,
        action: &str,
        name: &str,
        mut body: Value,
    ) -> Result<Option<T>> {
        body["SecretId"] = name.into();
        match self.client.call(SERVICE, action, &body).await {
            Err(failure) if failure.is("ResourceNotFoundException") => Ok(None),
            reply => reply
                .map(Some)
                .map_err(|failure| failure.about(&format!("secretsmanager:{action}"), name)),
        }
    }
}

impl Batching for SecretsManager {
    fn denial(&self) -> &Denial {
        &self.batch_denial
    }

    async fn read_many(&self, names: &[&str]) -> Result<Vec<Option<Payload>>, Failure> {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Page {
            secret_values: Option<Vec<Version>>,
            next_token: Option<String>,
        }
        let (mut body, mut versions) = (json!({"SecretIdList": names}), Vec::new());
        for _ in 0..BATCH {
            let page: Page = self.client.call(SERVICE, "BatchGetSecretValue", &body).await?;
            versions.extend(page.secret_values.into_iter().flatten());
            let Some(token) = page.next_token.filter(|token| !token.is_empty()) else { break };
            body["NextToken"] = token.into();
        }
        let exact = |name: &str| versions.iter().find(|it| it.name == name || it.arn == name);
        Ok(names
            .iter()
            .map(|name| exact(name).or(versions.iter().find(|it| it.answers_to(name)))?.payload())
            .collect())
    }

    async fn read_one(&self, Key { name, part }: &Key) -> Result<Option<Payload>> {
        let which = match part {
            Part::Latest => json!({}),
            Part::Version(version) => version
                .strip_prefix("uuid/")
                .map_or_else(|| json!({"VersionStage": version}), |id| json!({"VersionId": id})),
            Part::Metadata => {
                let described: Option<Described> =
                    self.ask("DescribeSecret", name, json!({})).await?;
                return Ok(
                    described.map(|it| Payload::bytes(Json::of(&tag_map(it.tags)).encode(true)))
                );
            }
        };
        let version: Option<Version> = self.ask("GetSecretValue", name, which).await?;
        version
            .map(|version| version.payload().ok_or_else(|| Failure::unexpected(SERVICE)))
            .transpose()
    }
}

impl Store for SecretsManager {
    fn remote(&self) -> Remote {
        self.client.remote(SERVICE)
    }

    fn check(&self) -> BoxFuture<'_, Result<Validity>> {
        Box::pin(self.client.check())
    }

    fn locate(&self, key: Key) -> Result<Key> {
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"/_+=.@-!:".contains(&byte);
        if !(1..=2048).contains(&key.name.len()) || !key.name.bytes().all(is_legal) {
            return Err(Halt::invalid(
                "key",
                "write a secret's name or ARN, in letters, digits and /_+=.@-",
            ));
        }
        Ok(if key.part == Part::Version("AWSCURRENT".to_owned()) {
            Key::latest(key.name)
        } else {
            key
        })
    }

    fn batch_size(&self) -> usize {
        BATCH
    }

    fn read<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Vec<Result<Option<Payload>>>> {
        Box::pin(batch::read(self, keys))
    }

    fn search(&self, query: Query, has_name: bool) -> Result<Search> {
        if !has_name && query.tags.is_empty() {
            return Err(Halt::invalid("name", "give it or tags"));
        }
        Ok(Search { query, matches_names: true, tags: BTreeMap::new() })
    }

    /// AWS matches keys and values apart, and by their beginning. A closer match would drop keys
    /// that External Secrets gives.
    fn list<'a>(&'a self, query: &'a Query) -> BoxFuture<'a, Result<Listing>> {
        Box::pin(async {
            let tags =
                query.tags.iter().flat_map(|(key, value)| [("tag-key", key), ("tag-value", value)]);
            let filters = tags
                .chain(query.path.iter().map(|path| ("name", path)))
                .map(|(key, value)| json!({"Key": key, "Values": [value]}));
            let body = json!({"MaxResults": 100, "IncludePlannedDeletion": true, "Filters": Vec::from_iter(filters)});
            let listed = self.client.list(SERVICE, "ListSecrets", body, "SecretList").await;
            listed.map_err(|failure| {
                failure.about("secretsmanager:ListSecrets", "the list of secrets")
            })
        })
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}
