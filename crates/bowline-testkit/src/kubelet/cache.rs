//! A node's copies of Secrets and ConfigMaps.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use serde_json::Value;

use super::link::Link;
use super::node::{Brake, Lag};
use super::pod::text;
use crate::cluster::Refusal;
use crate::world::decode;

pub(super) type Data = BTreeMap<String, Vec<u8>>;

/// Up to date, unless it is held.
pub(super) struct Cache {
    link: Link,
    /// What was last read, by URL. `None` for an object that did not exist.
    objects: Mutex<BTreeMap<String, Option<Data>>>,
    brake: Brake,
}

impl Cache {
    pub(super) fn new(link: Link) -> Self {
        Self { link, objects: Mutex::default(), brake: Brake::default() }
    }

    pub(super) async fn read(&self, url: &str) -> Result<Option<Data>, Refusal> {
        if let Some(held) = self.held(url) {
            return Ok(held);
        }
        let fresh = self.link.get(url).await?.as_ref().map(data_of);
        Ok(self.held(url).unwrap_or_else(|| {
            self.objects.lock().insert(url.to_owned(), fresh.clone());
            fresh
        }))
    }

    /// Catches up, and then takes no more changes.
    pub(super) async fn hold(&self) -> Result<Lag, Refusal> {
        let urls: Vec<_> = self.objects.lock().keys().cloned().collect();
        for url in urls {
            self.read(&url).await?;
        }
        Ok(self.brake.apply())
    }

    fn held(&self, url: &str) -> Option<Option<Data>> {
        self.objects.lock().get(url).filter(|_| self.brake.is_applied()).cloned()
    }
}

fn data_of(object: &Value) -> Data {
    if object["kind"] == "Secret" {
        return decode(&object["data"]);
    }
    let texts = object["data"].as_object().into_iter().flatten();
    let texts = texts.map(|(key, value)| (key.clone(), text(value).into()));
    texts.chain(decode(&object["binaryData"])).collect()
}
