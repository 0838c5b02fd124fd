//! Pushes to a key-value engine. Version 2 has the mark in its custom metadata, and version 1 in a
//! member of that name.

use std::collections::BTreeMap;

use bowline_connect::Method;
use bowline_runtime::{Halt, Result};
use bowline_secrets::{Item, Json, Key, MARK, Place, Pusher, Store, Stored, Writer};
use futures::future::BoxFuture;
use serde_json::{Value, json};

use super::Engine;
use crate::{
    client::{
        kv::{self, Part},
        path::Tree,
    },
    reason,
};

const CUSTOM: &str = "custom_metadata";

fn members(state: Option<&Json>) -> BTreeMap<String, Json> {
    state.cloned().and_then(Json::into_members).unwrap_or_default()
}

fn has_mark(metadata: Option<&Json>) -> bool {
    metadata.and_then(|all| all.member(MARK.0)).is_some_and(|it| it.text() == MARK.1)
}

impl Engine {
    /// A place is named by its whole path, which is the same however a store and a key spell it.
    fn name_of<'a>(&self, place: &'a Place) -> Result<&'a str> {
        Ok(match self.mount.path {
            Some(_) => &place.name[self.path(Tree::Data, "")?.to_string().len() + 1..],
            None => &place.name,
        })
    }

    async fn change(
        &self,
        method: Method,
        tree: Tree,
        place: &Place,
        body: Option<&Json>,
    ) -> Result<()> {
        let (path, vault) = (self.path(tree, self.name_of(place)?)?, self.session.transport());
        let reply = self.session.send(method.clone(), &path, "", body).await?;
        let needs =
            if method == Method::DELETE { r#""delete""# } else { r#""create" and "update""# };
        match reply.status {
            200 | 204 => Ok(()),
            400 if reply.says("check-and-set") => Err(Halt::failed(
                reason::PROGRESSING,
                format_args!("{path} in {vault} has just changed"),
            )),
            403 => Err(Halt::stalled(
                reason::DENIED,
                format_args!(
                    "{vault} denies a write to {path}; give the store's token a policy with {needs} there"
                ),
            )),
            // Its errors may quote what was sent.
            status => Err(Halt::failed(
                reason::UNEXPECTED_REPLY,
                format_args!("{vault} answered a write to {path} with HTTP {status}; see its log"),
            )),
        }
    }
}

impl Writer for Engine {
    fn place(&self, key: &str, _: &Value, _: &Pusher<'_>) -> Result<Place> {
        let Key { name, .. } = self.locate(Key::latest(key))?;
        if self.mount.path.is_none() && !name.contains('/') {
            let problem = "write it as MOUNT/NAME, since the store has no path";
            return Err(Halt::invalid("remoteKey", problem));
        }
        Ok(Place::new(self.path(Tree::Data, &name)?.to_string()))
    }

    fn inspect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Option<Stored>>> {
        Box::pin(async {
            let (name, latest) = (self.name_of(place)?, Part::Data { version: 0 });
            if !self.mount.is_versioned() {
                let Some(mut members) = self.get(latest, name).await?.and_then(Json::into_members)
                else {
                    return Ok(None);
                };
                let engine = kv::engine_id(&self.session, &self.path(Tree::Data, name)?).await?;
                return Ok(Some(Stored {
                    is_marked: has_mark(members.remove(CUSTOM).as_ref()),
                    state: Some(Json::Object(members)),
                    revision: String::new(),
                    identity: engine.map(|engine| format!("{engine}/{}", place.name)),
                    doom: None,
                }));
            }
            // The version is read first, so that a write since then makes ours fail.
            let Some(metadata) = self.get(Part::Metadata, name).await? else { return Ok(None) };
            let revision = metadata.member("current_version").map(Json::text).unwrap_or_default();
            Ok(Some(Stored {
                is_marked: has_mark(Some(&metadata)),
                state: self.get(latest, name).await?,
                revision,
                // It has nanoseconds.
                identity: metadata.member("created_time").map(Json::text),
                doom: None,
            }))
        })
    }

    fn has(&self, state: &Json, property: &str) -> bool {
        state.member(property).is_some()
    }

    fn with(&self, state: Option<&Json>, item: &Item) -> Result<Json> {
        let text = item.value.text()?;
        let mut all = match &item.property {
            Some(property) => {
                members(state).into_iter().chain([(property.clone(), Json::Text(text))]).collect()
            }
            None => Json::parse_members(text.as_bytes()).map_err(|problem| {
                Halt::stalled(
                    reason::BAD_VALUE,
                    format_args!(
                        "a value {problem}, so it cannot be a whole secret; give remoteRef.property"
                    ),
                )
            })?,
        };
        all.retain(|name, _| self.mount.is_versioned() || name != CUSTOM);
        Ok(Json::Object(all))
    }

    fn without(&self, state: &Json, property: &str) -> Result<Option<Json>> {
        let mut left = members(Some(state));
        left.remove(property);
        Ok((!left.is_empty()).then_some(Json::Object(left)))
    }

    fn write<'a>(
        &'a self,
        place: &'a Place,
        before: Option<&'a Stored>,
        wanted: &'a Json,
        _: &'a Value,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let mark = Json::of(&json!({CUSTOM: {MARK.0: MARK.1}}));
            let mut body = members(Some(&mark));
            if self.mount.is_versioned() {
                // The mark comes first: a value without it could never be written again.
                if before.is_none() {
                    self.change(Method::POST, Tree::Metadata, place, Some(&mark)).await?;
                }
                let version: u64 = before.and_then(|it| it.revision.parse().ok()).unwrap_or(0);
                body = [
                    ("data".to_owned(), wanted.clone()),
                    ("options".to_owned(), Json::of(&json!({"cas": version}))),
                ]
                .into();
            } else {
                body.extend(members(Some(wanted)));
            }
            self.change(Method::POST, Tree::Data, place, Some(&Json::Object(body))).await
        })
    }

    fn delete<'a>(
        &'a self,
        place: &'a Place,
        _: &'a Stored,
        _: &'a str,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(self.change(Method::DELETE, Tree::Metadata, place, None))
    }
}
