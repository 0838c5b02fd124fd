//! A generated password, which PushSecrets copy to Vault and to AWS.

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
};

use anyhow::ensure;
use serde_json::json;

use super::{
    aws,
    vault::{self, EXTERNAL},
};
use crate::chaos::{
    api::{self, Api, Kind, SECRET},
    checks::Check,
    dice::Dice,
    site::Site,
};

pub(super) const PASSWORD: Kind = Kind("generators.external-secrets.io", "v1alpha1", "Password");
pub(super) const PUSH: Kind = Kind("external-secrets.io", "v1alpha1", "PushSecret");
const NAME: &str = "pin";
const STATE: &str = "pin-externalsecret-state";
/// Each has a PushSecret of its name.
pub(super) const STORES: [&str; 2] = ["vault", aws::SECRETS];

#[derive(Default)]
pub(super) struct Generated {
    seen: RefCell<HashSet<String>>,
    changes_allowed: Cell<usize>,
}

impl Generated {
    pub(super) fn allow_change(&self) {
        self.changes_allowed.update(|count| count + 1);
    }
}

fn remote_key(api: &Api) -> String {
    format!("pushed/{}", api.namespace)
}

pub(super) async fn install(site: &Site, api: &Api) -> anyhow::Result<()> {
    site.put(api, PASSWORD, NAME, json!({"spec": {"length": 24, "symbols": 0}})).await?;
    let source = json!({"sourceRef": {"generatorRef": {"kind": PASSWORD.name(), "name": NAME}}});
    let external = json!({"refreshInterval": "0", "dataFrom": [source]});
    site.put(api, EXTERNAL, NAME, json!({"spec": external})).await?;
    for store in STORES {
        let push = json!({
            "secretStoreRefs": [{"name": store}],
            "selector": {"secret": {"name": NAME}},
            "refreshInterval": "3s",
            "deletionPolicy": "Delete",
            "data": [{"match": {"remoteRef": {"remoteKey": remote_key(api)}}}],
        });
        site.put(api, PUSH, store, json!({"spec": push})).await?;
    }
    Ok(())
}

pub(super) async fn edit(
    site: &Site,
    api: &Api,
    generated: &Generated,
    dice: &mut Dice,
) -> anyhow::Result<()> {
    if dice.flip() {
        site.journal.edit(&api.namespace, "ask for a new generated password");
        generated.allow_change();
        return api.annotate(EXTERNAL, NAME, "bowline.dev/rotate", &site.next_request()).await;
    }
    site.journal.edit(&api.namespace, "delete the generated Secret");
    remove_one_copy(site, api, NAME, STATE).await
}

pub(super) async fn lose_state(site: &Site, api: &Api) -> anyhow::Result<()> {
    remove_one_copy(site, api, STATE, NAME).await
}

/// With both gone, the value would rightly be made anew.
async fn remove_one_copy(site: &Site, api: &Api, name: &str, other: &str) -> anyhow::Result<()> {
    match api.get(SECRET, other).await? {
        Some(_) => site.remove(api, SECRET, name).await,
        None => Ok(()),
    }
}

pub(super) async fn probe(site: &Site, api: &Api, generated: &Generated) {
    let Ok(Some(secret)) = api.get(SECRET, NAME).await else { return };
    let mut seen = generated.seen.borrow_mut();
    seen.insert(api::text(&secret, "password"));
    let violation = || format!("{} got a new password unasked", api::describe(&secret));
    site.journal
        .judge(Check::Data, (seen.len() > 1 + generated.changes_allowed.get()).then(violation));
}

/// What Vault and AWS have, as text.
async fn copies(site: &Site, api: &Api) -> anyhow::Result<[Option<String>; 2]> {
    let in_vault = vault::read(site, &remote_key(api)).await?.map(|it| it.to_string());
    Ok([in_vault, aws::read(site, aws::SECRETS, &remote_key(api)).await?])
}

pub(super) async fn verify(site: &Site, api: &Api) -> anyhow::Result<()> {
    api.ready(EXTERNAL, NAME).await?;
    let password = api::text(&api.require(SECRET, NAME).await?, "password");
    for (store, copy) in STORES.into_iter().zip(copies(site, api).await?) {
        api.ready(PUSH, store).await?;
        let is_current = copy.is_some_and(|it| it.contains(&password));
        ensure!(is_current, "{store} lacks the generated password of {}", api.namespace);
    }
    Ok(())
}

pub(super) async fn verify_no_orphans(site: &Site, api: &Api) -> anyhow::Result<()> {
    for (store, copy) in STORES.into_iter().zip(copies(site, api).await?) {
        ensure!(copy.is_none(), "{store} still has what {} pushed", api.namespace);
    }
    Ok(())
}
