//! `provider.kubernetes`: the Secrets of a namespace in this or another cluster, read with the
//! store's own credential and never with Bowline's.

mod client;
mod connection;
mod push;

use std::{collections::BTreeMap, sync::Arc};

use bowline_connect::Method;
use bowline_runtime::{Halt, Remote, Result, text};
use futures::future::{BoxFuture, join_all};
use k8s_openapi::ByteString;
use serde::Deserialize;
use serde_json::{Value, json};

use self::{
    client::{Client, secret_path},
    connection::{Connection, Settings},
};
use crate::{
    Description, Json, Key, Listing, Opened, Part, Payload, Provider, Query, References, Search,
    Store, Validity, Values, Writer, parse, reason, schema,
};

const MAX_PAGES: usize = 250;

pub(crate) struct Kubernetes;

impl Provider for Kubernetes {
    fn describe(&self) -> Description {
        Description {
            accounts: &["auth.serviceAccount"],
            ..Description::new("kubernetes", schema::<Settings>)
        }
    }

    fn open<'a>(
        &'a self,
        settings: &'a Value,
        refs: &'a References<'a>,
    ) -> BoxFuture<'a, Result<Opened>> {
        Box::pin(async {
            let settings: Settings = parse(settings, refs.field())?;
            let namespace =
                text::label(text::given(&settings.remote_namespace).unwrap_or("default"));
            let namespace =
                namespace.map_err(|problem| refs.invalid("remoteNamespace", problem))?;
            let connection = Connection::read(&settings, refs).await?;
            let client =
                refs.cx().shared(connection.clone(), || Client::new(&connection).map(Arc::new));
            let client = Result::clone(&client).map_err(|halt| halt.context(refs.field()))?;
            Ok(refs
                .cx()
                .shared((connection, namespace.clone()), || Secrets { client, namespace })
                .into())
        })
    }
}

struct Secrets {
    client: Arc<Client>,
    namespace: String,
}

/// What is used of a Secret.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RemoteSecret {
    metadata: kube::api::ObjectMeta,
    #[serde(rename = "type")]
    type_: String,
    data: BTreeMap<String, Option<ByteString>>,
}

impl RemoteSecret {
    fn values(&self) -> Values {
        self.data
            .iter()
            .map(|(key, value)| (key.clone(), value.clone().unwrap_or_default().0))
            .collect()
    }
}

impl Secrets {
    async fn read_one(&self, key: &Key) -> Result<Option<Payload>> {
        let Some(secret) = self.client.secret(&self.namespace, &key.name).await? else {
            return Ok(None);
        };
        if key.part != Part::Metadata {
            return Ok(Some(Payload::keys(secret.values())));
        }
        let sections =
            [("labels", secret.metadata.labels), ("annotations", secret.metadata.annotations)];
        Ok(Some(Payload::sections(
            sections
                .map(|(name, map)| (name.to_owned(), Json::of(&map).encode(false).into()))
                .into(),
        )))
    }
}

fn check_name(field: &str, name: &str) -> Result<()> {
    let is_legal = (1..=253).contains(&name.len()) && name.split('.').all(|part| !part.is_empty());
    if is_legal
        && name
            .bytes()
            .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || b"-.".contains(&it))
    {
        return Ok(());
    }
    Err(Halt::invalid(
        field,
        "write the name of a Secret, in lower-case letters, digits, '-' and '.'",
    ))
}

impl Store for Secrets {
    fn remote(&self) -> Remote {
        self.client.remote.clone()
    }

    fn check(&self) -> BoxFuture<'_, Result<Validity>> {
        Box::pin(async {
            // This also shows a right that is limited to some names.
            let path = "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews";
            let review: Value = self
                .client
                .call(Method::POST, path, Some(&json!({"spec": {"namespace": self.namespace}})))
                .await?
                .unwrap_or_default();
            let has = |list: &Value, wanted: &str| {
                list.as_array().is_some_and(|all| all.iter().any(|it| it == wanted || it == "*"))
            };
            let mut rules = review["status"]["resourceRules"].as_array().into_iter().flatten();
            if rules.any(|rule| has(&rule["resources"], "secrets") && has(&rule["verbs"], "get")) {
                Ok(Validity::Valid)
            } else if review["status"]["incomplete"] == true {
                Ok(Validity::Unknown("the server does not list all of the credential's rights"))
            } else {
                let message = format!(
                    "{} lets the store get no Secret in {}; bind a Role with that right",
                    self.remote(),
                    self.namespace
                );
                Err(Halt::stalled(reason::DENIED, message))
            }
        })
    }

    fn locate(&self, key: Key) -> Result<Key> {
        check_name("key", &key.name)?;
        Ok(if key.part == Part::Metadata { key } else { Key::latest(key.name) })
    }

    fn describe(&self, key: &Key) -> String {
        format!("{}/{}", self.namespace, key.name)
    }

    fn read<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Vec<Result<Option<Payload>>>> {
        Box::pin(join_all(keys.iter().map(|key| self.read_one(key))))
    }

    fn deletes_single_keys(&self) -> bool {
        false
    }

    fn search(&self, Query { tags, .. }: Query, has_name: bool) -> Result<Search> {
        if tags.is_empty() && !has_name {
            return Err(Halt::invalid("name", "give it or tags"));
        }
        let is_word =
            |text: &str| text.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_./".contains(&it));
        if !tags.iter().all(|(key, value)| !key.is_empty() && is_word(key) && is_word(value)) {
            return Err(Halt::invalid(
                "tags",
                "they are labels, so use letters, digits, '-', '_' or '.'",
            ));
        }
        Ok(Search {
            matches_names: tags.is_empty(),
            query: Query { path: None, tags },
            tags: BTreeMap::new(),
        })
    }

    fn list<'a>(&'a self, query: &'a Query) -> BoxFuture<'a, Result<Listing>> {
        Box::pin(async {
            let labels =
                Vec::from_iter(query.tags.iter().map(|(key, value)| format!("{key}={value}")))
                    .join(",");
            let (mut listing, mut position) = (Listing::default(), String::new());
            for _ in 0..MAX_PAGES {
                let page = self
                    .client
                    .names(&secret_path(&self.namespace, ""), &labels, &position)
                    .await?;
                listing.secrets.extend(
                    page.items
                        .into_iter()
                        .filter_map(|it| it.metadata.name)
                        .filter(|it| check_name("", it).is_ok()),
                );
                position = page.metadata.continue_.unwrap_or_default();
                if position.is_empty() {
                    return Ok(listing);
                }
            }
            Err(Halt::stalled(
                reason::TOO_LARGE,
                "the list of Secrets does not end; narrow it with tags",
            ))
        })
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}
