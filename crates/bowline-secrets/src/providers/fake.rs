//! `provider.fake`: the values that are written in the store itself, for tests.

use std::collections::BTreeMap;

use bowline_runtime::{Halt, Remote, Result};
use futures::future::BoxFuture;
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Description, Item, Json, Key, Listing, Opened, Part, Payload, Place, Provider, Pusher, Query,
    References, Search, Store, Stored, Validity, Writer, parse, reason, schema,
};

pub(crate) struct Fake;

/// The values that are written here, for tests. What is pushed is kept in memory.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Settings {
    /// The secrets.
    #[serde(default)]
    #[schemars(!default)]
    data: Vec<Secret>,
    /// Anything but 0 makes the store's check fail.
    validation_result: Option<i32>,
}

#[derive(Clone, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
struct Secret {
    /// Its name.
    key: String,
    /// Its value.
    value: String,
    /// Its version, which a reference has to name.
    version: Option<String>,
}

struct Memory {
    name: String,
    settings: Settings,
    pushed: Mutex<BTreeMap<String, String>>,
}

impl Provider for Fake {
    fn describe(&self) -> Description {
        Description::new("fake", schema::<Settings>)
    }

    fn open<'a>(
        &'a self,
        settings: &'a Value,
        refs: &'a References<'a>,
    ) -> BoxFuture<'a, Result<Opened>> {
        Box::pin(async {
            let settings: Settings = parse(settings, refs.field())?;
            let namespace = if refs.is_cluster_scoped() { "" } else { refs.namespace() };
            let name =
                format!("{namespace}/{}", refs.holder().1).trim_start_matches('/').to_owned();
            Ok(refs
                .cx()
                .shared((name.clone(), settings.clone()), || Memory {
                    name,
                    settings,
                    pushed: Mutex::default(),
                })
                .into())
        })
    }
}

impl Memory {
    fn value(&self, Key { name, part }: &Key) -> Option<String> {
        let version = if let Part::Version(version) = part { version } else { "" };
        let mut named = self.settings.data.iter().filter(|it| it.key == *name);
        let found = named.rfind(|it| it.version.as_deref().unwrap_or_default() == version);
        found
            .map(|it| it.value.clone())
            .or_else(|| self.pushed.lock().get(name).filter(|_| version.is_empty()).cloned())
    }
}

impl Store for Memory {
    fn remote(&self) -> Remote {
        Remote::new("Fake", &self.name)
    }

    fn check(&self) -> BoxFuture<'_, Result<Validity>> {
        let halt =
            Halt::stalled(reason::INVALID_SPEC, "spec.provider.fake.validationResult says so");
        Box::pin(async {
            if self.settings.validation_result.unwrap_or(0) == 0 {
                Ok(Validity::Valid)
            } else {
                Err(halt)
            }
        })
    }

    /// Only a `find` reads the highest version, so a reference says that it wants none.
    fn locate(&self, key: Key) -> Result<Key> {
        Ok(if matches!(key.part, Part::Version(_)) {
            key
        } else {
            Key { part: Part::Version(String::new()), ..key }
        })
    }

    fn read<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Vec<Result<Option<Payload>>>> {
        let highest = |key: &Key| {
            let named = self
                .settings
                .data
                .iter()
                .filter(|it| it.key == key.name && key.part == Part::Latest);
            named.max_by_key(|it| &it.version).map(|it| it.value.clone())
        };
        let values =
            keys.iter().map(|key| Ok(highest(key).or_else(|| self.value(key)).map(Payload::bytes)));
        Box::pin(std::future::ready(values.collect()))
    }

    fn search(&self, _: Query, has_name: bool) -> Result<Search> {
        let search = Search { query: Query::default(), matches_names: true, tags: BTreeMap::new() };
        if has_name {
            Ok(search)
        } else {
            Err(Halt::invalid("name", "a fake store finds only by name"))
        }
    }

    fn list<'a>(&'a self, _: &'a Query) -> BoxFuture<'a, Result<Listing>> {
        let secrets = self
            .settings
            .data
            .iter()
            .map(|it| it.key.clone())
            .chain(self.pushed.lock().keys().cloned())
            .collect();
        Box::pin(async { Ok(Listing { secrets, ..Listing::default() }) })
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}

impl Writer for Memory {
    fn place(&self, key: &str, _: &Value, _: &Pusher<'_>) -> Result<Place> {
        Ok(Place::new(key))
    }

    fn inspect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Option<Stored>>> {
        let is_marked = self.pushed.lock().contains_key(&place.name);
        let state = self.value(&Key::latest(&place.name)).map(Json::Text);
        Box::pin(async move {
            Ok(state.is_some().then(|| Stored {
                is_marked,
                state,
                revision: String::new(),
                identity: None,
                doom: None,
            }))
        })
    }

    fn with(&self, _: Option<&Json>, item: &Item) -> Result<Json> {
        item.value.text().map(Json::Text)
    }

    fn without(&self, _: &Json, _: &str) -> Result<Option<Json>> {
        Ok(None)
    }

    fn write<'a>(
        &'a self,
        place: &'a Place,
        _: Option<&'a Stored>,
        wanted: &'a Json,
        _: &'a Value,
    ) -> BoxFuture<'a, Result<()>> {
        self.pushed.lock().insert(place.name.clone(), wanted.text());
        Box::pin(async { Ok(()) })
    }

    fn delete<'a>(
        &'a self,
        place: &'a Place,
        _: &'a Stored,
        _: &'a str,
    ) -> BoxFuture<'a, Result<()>> {
        self.pushed.lock().remove(&place.name);
        Box::pin(async { Ok(()) })
    }
}
