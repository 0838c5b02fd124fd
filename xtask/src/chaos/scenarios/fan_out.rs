//! A ClusterExternalSecret that gives one value of Vault to each namespace with its label.

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::{SHARED, vault};
use crate::chaos::{
    api::{self, Api, Kind, NAMESPACE, SECRET},
    dice::Dice,
    site::Site,
};

pub(super) const PARENT: Kind = Kind("external-secrets.io", "v1", "ClusterExternalSecret");
pub(super) const STORE: Kind = Kind("external-secrets.io", "v1", "ClusterSecretStore");
/// Of the store, the parent, its children, their Secrets, the label, and the key in Vault.
pub(super) const NAME: &str = "common";

async fn put_value(site: &Site) -> anyhow::Result<()> {
    vault::write(site, NAME, &site.values.mint(SHARED, true)).await
}

async fn label(site: &Site, api: &Api, value: Value) -> anyhow::Result<()> {
    site.api.patch(NAMESPACE, &api.namespace, json!({"metadata": {"labels": {NAME: value}}})).await
}

pub(super) async fn prepare(site: &Site, shared: &Api) -> anyhow::Result<()> {
    put_value(site).await?;
    vault::put_token(site, shared).await?;
    let mut store = vault::store(&vault::url(site));
    store["spec"]["provider"]["vault"]["auth"]["tokenSecretRef"]["namespace"] = SHARED.into();
    store["spec"]["conditions"] = json!([{"namespaceRegexes": ["^team-"]}]);
    site.put(&site.api, STORE, NAME, store).await?;
    if site.serves(PARENT) {
        let child = json!({
            "secretStoreRef": {"kind": STORE.name(), "name": NAME},
            "refreshInterval": "2s",
            "dataFrom": [{"extract": {"key": NAME}}],
        });
        let selectors = json!([{"matchLabels": {NAME: "true"}}]);
        let spec = json!({"externalSecretSpec": child, "namespaceSelectors": selectors});
        site.put(&site.api, PARENT, NAME, json!({"spec": spec})).await?;
    }
    Ok(())
}

pub(super) async fn restore(site: &Site, api: &Api) -> anyhow::Result<()> {
    label(site, api, "true".into()).await
}

pub(super) async fn edit(site: &Site, api: &Api, dice: &mut Dice) -> anyhow::Result<()> {
    let note = |text: &str| site.journal.edit(&api.namespace, text);
    match dice.below(4) {
        0 => {
            note("leave the ClusterExternalSecret");
            site.objects.release(&format!("{}/{NAME}", api.namespace));
            label(site, api, Value::Null).await
        }
        1 => {
            note("delete the ClusterExternalSecret's child");
            site.remove(api, vault::EXTERNAL, NAME).await
        }
        _ => {
            note("join the ClusterExternalSecret, and change its value");
            restore(site, api).await?;
            put_value(site).await
        }
    }
}

pub(super) async fn verify(site: &Site, api: &Api) -> anyhow::Result<()> {
    if !site.serves(PARENT) {
        return Ok(());
    }
    site.api.ready(PARENT, NAME).await?;
    api.ready(vault::EXTERNAL, NAME).await?;
    let stored = vault::read(site, NAME).await?.context("Vault has lost the common value")?;
    let secret = api.require(SECRET, NAME).await?;
    let is_current = stored["apikey"] == api::text(&secret, "apikey");
    ensure!(is_current, "{} differs from Vault", api::describe(&secret));
    Ok(())
}

pub(in crate::chaos) async fn remove(site: &Site) -> anyhow::Result<()> {
    if site.serves(PARENT) {
        site.remove(&site.api, PARENT, NAME).await?;
    }
    site.remove(&site.api, STORE, NAME).await
}
