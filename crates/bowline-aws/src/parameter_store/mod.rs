//! Reads Parameter Store.

mod push;

use std::{collections::BTreeMap, sync::Arc};

use bowline_runtime::{Halt, Remote, Result};
use bowline_secrets::{Json, Key, Listing, Part, Payload, Query, Search, Store, Validity, Writer};
use futures::future::BoxFuture;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    batch::{self, Batching, Denial},
    client::{Client, endpoints::Service, failure::Failure},
    secrets_manager::{Tag, tag_map},
};

const SERVICE: Service = Service::PARAMETER_STORE;

pub(crate) struct ParameterStore {
    client: Arc<Client>,
    batch_denial: Denial,
    path_denial: Denial,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Parameter {
    name: String,
    #[serde(rename = "ARN")]
    arn: Option<String>,
    selector: Option<String>,
    value: String,
    #[serde(default)]
    version: u64,
}

impl Parameter {
    fn payload(&self) -> Payload {
        Payload::bytes(&*self.value).of_version(self.version.to_string())
    }
}

impl ParameterStore {
    pub(crate) fn new(client: Arc<Client>) -> Self {
        Self { client, batch_denial: Denial::default(), path_denial: Denial::default() }
    }

    /// `None` if there is no such parameter.
    async fn ask<T: DeserializeOwned>(
        &self,
        action: &str,
        name: &str,
        body: Value,
    ) -> Result<Option<T>> {
        match self.client.call(SERVICE, action, &body).await {
            Err(failure) if failure.is("ParameterNotFound") || failure.is("InvalidResourceId") => {
                Ok(None)
            }
            reply => {
                reply.map(Some).map_err(|failure| failure.about(&format!("ssm:{action}"), name))
            }
        }
    }

    async fn parameter(&self, name: &str) -> Result<Option<Parameter>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Reply {
            parameter: Parameter,
        }
        let reply: Option<Reply> =
            self.ask("GetParameter", name, json!({"Name": name, "WithDecryption": true})).await?;
        Ok(reply.map(|reply| reply.parameter))
    }

    async fn tags(&self, name: &str) -> Result<Option<BTreeMap<String, String>>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Reply {
            tag_list: Option<Vec<Tag>>,
        }
        let reply: Option<Reply> = self
            .ask(
                "ListTagsForResource",
                name,
                json!({"ResourceType": "Parameter", "ResourceId": name}),
            )
            .await?;
        Ok(reply.map(|reply| tag_map(reply.tag_list)))
    }

    async fn described(&self, query: &Query) -> Result<Listing> {
        let tags = query.tags.iter().map(|(key, value)| json!({"Key": format!("tag:{key}"), "Option": "Equals", "Values": [value]}));
        let path = query
            .path
            .iter()
            .map(|path| json!({"Key": "Path", "Option": "Recursive", "Values": [path]}));
        let body = json!({"MaxResults": 50, "ParameterFilters": Vec::from_iter(tags.chain(path))});
        let listed = self.client.list(SERVICE, "DescribeParameters", body, "Parameters").await;
        listed.map_err(|failure| failure.about("ssm:DescribeParameters", "the list of parameters"))
    }

    /// `GetParametersByPath` ignores a denial on a child, so only its names are used.
    async fn listing(&self, query: &Query) -> Result<Listing> {
        if !query.tags.is_empty() || self.path_denial.holds() {
            return self.described(query).await;
        }
        let body = json!({"Path": query.path.as_deref().unwrap_or("/"), "Recursive": true, "MaxResults": 10});
        match self.client.list(SERVICE, "GetParametersByPath", body, "Parameters").await {
            Err(failure) if failure.is_denial() => {
                self.described(query).await.inspect(|_| self.path_denial.note())
            }
            listed => listed.map_err(|failure| {
                failure.about("ssm:GetParametersByPath", "the list of parameters")
            }),
        }
    }
}

impl Batching for ParameterStore {
    fn denial(&self) -> &Denial {
        &self.batch_denial
    }

    async fn read_many(&self, names: &[&str]) -> Result<Vec<Option<Payload>>, Failure> {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Reply {
            parameters: Vec<Parameter>,
        }
        let reply: Reply = self
            .client
            .call(SERVICE, "GetParameters", &json!({"Names": names, "WithDecryption": true}))
            .await?;
        let latest = || {
            reply.parameters.iter().filter(|it| it.selector.as_deref().is_none_or(str::is_empty))
        };
        Ok(names
            .iter()
            .map(|name| {
                latest()
                    .find(|it| it.name == *name || it.arn.as_deref() == Some(name))
                    .map(Parameter::payload)
            })
            .collect())
    }

    async fn read_one(&self, Key { name, part }: &Key) -> Result<Option<Payload>> {
        Ok(match part {
            Part::Latest => self.parameter(name).await?.as_ref().map(Parameter::payload),
            Part::Version(version) => {
                self.parameter(&format!("{name}:{version}")).await?.as_ref().map(Parameter::payload)
            }
            Part::Metadata => {
                self.tags(name).await?.map(|tags| Payload::bytes(Json::of(&tags).encode(true)))
            }
        })
    }
}

impl Store for ParameterStore {
    fn remote(&self) -> Remote {
        self.client.remote(SERVICE)
    }

    fn check(&self) -> BoxFuture<'_, Result<Validity>> {
        Box::pin(self.client.check())
    }

    fn locate(&self, key: Key) -> Result<Key> {
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"/_.-:+=@!".contains(&byte);
        if !(1..=2048).contains(&key.name.len()) || !key.name.bytes().all(is_legal) {
            return Err(Halt::invalid(
                "key",
                "write a parameter's name or ARN, in letters, digits and /_.-",
            ));
        }
        // A key may end in its version. In a batch it could be taken for the latest.
        Ok(match (key.name.split_once(':').filter(|(first, _)| *first != "arn"), &key.part) {
            (Some((name, version)), Part::Latest) => {
                Key { name: name.to_owned(), part: Part::Version(version.to_owned()) }
            }
            _ => key,
        })
    }

    fn batch_size(&self) -> usize {
        10
    }

    fn read<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Vec<Result<Option<Payload>>>> {
        Box::pin(batch::read(self, keys))
    }

    fn search(&self, mut query: Query, has_name: bool) -> Result<Search> {
        if !has_name && query.tags.is_empty() {
            return Err(Halt::invalid("name", "give it or tags"));
        }
        query.tags.retain(|_, _| !has_name);
        Ok(Search { query, matches_names: true, tags: BTreeMap::new() })
    }

    fn list<'a>(&'a self, query: &'a Query) -> BoxFuture<'a, Result<Listing>> {
        Box::pin(self.listing(query))
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}
