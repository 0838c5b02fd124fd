//! What an issuer keeps of the Secrets that hold its credential, since one that is gone cannot say.
//!
//! It stands on the object, which outlasts a lost state, and on the state Secret, which outlasts
//! `kubectl replace --force`. Only the latter has the object's own present Secrets.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use kube::api::ObjectMeta;
use serde_json::json;

use crate::{
    Cx, Result, Secret,
    cluster::write::{BOOKKEEPER, Write},
    model::{
        kind::{Kind, ObjectId},
        marks,
        ownership::Ownership,
    },
    text,
    tracker::{body::Body, graph::Aspect},
};

/// Stands before a UID, where other entries have a namespace.
const ISSUER: &str = "@";

#[derive(Default)]
pub(super) struct Roster {
    pub(super) secrets: BTreeSet<ObjectId>,
    /// The UIDs by which they know the object. One that was made again or put back has several.
    pub(super) issuers: BTreeSet<String>,
    /// The state Secret's UIDs whose seal does not fit. They count in `secrets` alone.
    pub(super) unsealed_issuers: BTreeSet<String>,
    /// The entries of Secrets elsewhere whose seal does not fit, as after the loss of Bowline's identity.
    pub(super) unproven: BTreeMap<ObjectId, String>,
}

impl Roster {
    /// Keeps the annotation well within the limit on annotations.
    pub(super) const MAX_SECRETS: usize = 500;

    pub(super) async fn read(cx: &Cx) -> Result<Self> {
        let state = state(cx).await?.map(|(_, body)| body);
        let own = cx.notes().own.clone();
        let mut roster = Self::default();
        for body in [own, state] {
            // The object's list may have come with a copy of another object.
            roster.unsealed_issuers.clear();
            let list = body.and_then(|body| listed(body.meta())).unwrap_or_default();
            for item in text::items(&list).take(2 * Self::MAX_SECRETS) {
                roster.take_in(cx, item).await?;
            }
        }
        Ok(roster)
    }

    async fn take_in(&mut self, cx: &Cx, item: &str) -> Result<()> {
        let id = match Vec::from_iter(item.split('/'))[..] {
            [ISSUER, uid, _] => {
                match issuer_entry(cx, uid).await? == item {
                    true => self.issuers.insert(uid.to_owned()),
                    false => self.unsealed_issuers.insert(uid.to_owned()),
                };
                return Ok(());
            }
            [namespace, name, _] => ObjectId::new(Kind::of::<Secret>(), namespace, name),
            _ => ObjectId::new(Kind::of::<Secret>(), &cx.job.id.namespace, item),
        };
        let tag = tag(cx);
        if secret_entry(cx, &id).await?.trim_end_matches(&tag) == item.trim_end_matches(&tag) {
            self.secrets.insert(id);
        } else if item.ends_with(&tag) {
            self.unproven.insert(id, item.to_owned());
        }
        Ok(())
    }

    async fn list(&self, cx: &Cx) -> Result<Option<String>> {
        let mut entries = BTreeSet::from_iter(self.unproven.values().cloned());
        for id in &self.secrets {
            entries.insert(secret_entry(cx, id).await?);
        }
        for uid in &self.issuers {
            entries.insert(issuer_entry(cx, uid).await?);
        }
        entries.extend(self.unsealed_issuers.iter().map(|uid| format!("{ISSUER}/{uid}/")));
        Ok(Some(Vec::from_iter(entries).join(",")).filter(|list| !list.is_empty()))
    }

    pub(super) async fn write_to_state(&self, cx: &Cx) -> Result<()> {
        let list = self.list(cx).await?;
        if let Some((id, body)) = state(cx).await?.filter(|(_, it)| listed(it.meta()) != list) {
            let patch = json!({"metadata": {"annotations": {marks::CARRIERS: list}}});
            cx.write_child(&id, Some(&body), Write::Merge { manager: BOOKKEEPER, patch }).await?;
        }
        Ok(())
    }

    pub(super) async fn write_to_object(&self, cx: &Cx) -> Result<()> {
        let list = self.list(cx).await?;
        cx.amend_own(|meta| {
            let annotations = meta.annotations.get_or_insert_default();
            match list.clone() {
                Some(list) => annotations.insert(marks::CARRIERS.to_owned(), list),
                None => annotations.remove(marks::CARRIERS),
            };
        })
        .await
    }
}

fn listed(meta: ObjectMeta) -> Option<String> {
    meta.annotations?.remove(marks::CARRIERS)
}

async fn state(cx: &Cx) -> Result<Option<(ObjectId, Arc<Body>)>> {
    if cx.controller().hooks.is_none() || !cx.job.id.kind.namespaced {
        return Ok(None);
    }
    let id = cx.state_id()?;
    let body = cx.read(&id, Aspect::Output, None).await?;
    let body = body.filter(|it| Ownership::on(&id, &it.meta(), &cx.job.id) == Ownership::Ours);
    Ok(body.map(|body| (id, body)))
}

/// Whoever can edit the object can edit the list, and must not learn of Pods elsewhere by it.
async fn seal(cx: &Cx, subject: String) -> Result<String> {
    Ok(cx.digester().await?.digest([cx.job.id.token(), subject]))
}

async fn secret_entry(cx: &Cx, id: &ObjectId) -> Result<String> {
    if id.namespace == cx.job.id.namespace {
        return Ok(id.name.to_string());
    }
    Ok(format!("{}/{}/{}{}", id.namespace, id.name, seal(cx, id.token()).await?, tag(cx)))
}

/// Tells a seal under a lost key from one that came with a copy of another object.
fn tag(cx: &Cx) -> String {
    format!("+{}", text::short_hash(&cx.job.id.token()))
}

async fn issuer_entry(cx: &Cx, uid: &str) -> Result<String> {
    let entry = format!("{ISSUER}/{uid}");
    Ok(format!("{entry}/{}", seal(cx, entry.clone()).await?))
}
