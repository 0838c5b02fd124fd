//! Merges within a namespace, across namespaces, and onto a Secret that is somebody else's.

use std::collections::BTreeMap;

use anyhow::ensure;
use serde_json::json;

use super::SHARED;
use crate::chaos::{
    api::{self, Api, Kind, SECRET},
    dice::Dice,
    site::Site,
};

pub(in crate::chaos) const MERGE: Kind = Kind("bowline.dev", "v1alpha1", "SecretMerge");
pub(super) const CERT_MERGE: Kind = Kind("certmerge.lecentre.net", "v1alpha1", "CertMerge");
const SHARE_WITH: &str = "bowline.dev/share-with";
/// What the merge `app` gathers for the tenant's Pods.
const APP_SOURCES: [&str; 3] = ["steady", "from-vault", "own"];

pub(super) async fn prepare(site: &Site, shared: &Api) -> anyhow::Result<()> {
    site.put_secret(shared, "private", json!({"value": site.values.private(SHARED)})).await
}

pub(super) async fn install(site: &Site, api: &Api) -> anyhow::Result<()> {
    for name in ["own", "taken"] {
        put_value(site, api, name).await?;
    }
    put_offer(site, api, true, true).await?;
    put_certificate(site, api).await?;

    let keys = json!({"value": "{namespace}"});
    let offers = json!([
        {"name": "own"},
        {"selector": {"matchLabels": {"offered": "true"}}, "namespace": "team-*", "optional": true, "keys": keys},
        {"name": "private", "namespace": SHARED, "optional": true, "keys": keys},
    ]);
    put_app(site, api).await?;
    let target = json!({"template": {"line": "value={{ .value }}"}});
    site.put(
        api,
        MERGE,
        "shaped",
        json!({"spec": {"sources": [{"name": "own"}], "target": target}}),
    )
    .await?;
    for (name, sources) in [("offers", offers), ("taken", json!([{"name": "own"}]))] {
        site.put(api, MERGE, name, json!({"spec": {"sources": sources}})).await?;
    }
    let certs = json!({"name": "certs", "secretlist": [{"name": "tls"}]});
    site.put(api, CERT_MERGE, "certs", json!({"spec": certs})).await.map(drop)
}

pub(in crate::chaos) async fn put_app(site: &Site, api: &Api) -> anyhow::Result<()> {
    let sources = APP_SOURCES.map(|name| json!({"name": name}));
    site.put(api, MERGE, "app", json!({"spec": {"sources": sources}})).await.map(drop)
}

pub(super) async fn edit(site: &Site, api: &Api, dice: &mut Dice) -> anyhow::Result<()> {
    let note = |text: &str| site.journal.edit(&api.namespace, text);
    match dice.below(7) {
        0 => {
            note("change Secret own");
            put_value(site, api, "own").await.map(drop)
        }
        1 => {
            note("renew Secret tls");
            put_certificate(site, api).await
        }
        2 => {
            let target = dice.pick(&["app", "offers", "certs"]);
            note(&format!("delete the merged Secret {target}"));
            site.remove(api, SECRET, target).await
        }
        3 => {
            note("scribble in the merged Secret offers");
            api.patch(SECRET, "offers", json!({"stringData": {"value": "wrong", "extra": "key"}}))
                .await
        }
        _ => {
            let (is_selected, is_shared) = (dice.below(4) > 0, dice.flip());
            note(&format!("change Secret offer: selected {is_selected}, shared {is_shared}"));
            put_offer(site, api, is_selected, is_shared).await
        }
    }
}

pub(in crate::chaos) async fn put_value(
    site: &Site,
    api: &Api,
    name: &str,
) -> anyhow::Result<String> {
    let value = site.values.private(&api.namespace);
    site.put_secret(api, name, json!({"value": value})).await?;
    Ok(value)
}

/// The value changes in the same write as the consent, so each value is shared always or never.
async fn put_offer(
    site: &Site,
    api: &Api,
    is_selected: bool,
    is_shared: bool,
) -> anyhow::Result<()> {
    let offer = json!({
        "metadata": {
            "labels": {"offered": is_selected.to_string()},
            "annotations": {SHARE_WITH: if is_shared { "team-*" } else { "nobody" }},
        },
        "stringData": {"value": site.values.mint(&api.namespace, is_shared)},
    });
    site.put(api, SECRET, "offer", offer).await.map(drop)
}

async fn put_certificate(site: &Site, api: &Api) -> anyhow::Result<()> {
    let data = json!({"tls.crt": "public", "tls.key": site.values.private(&api.namespace)});
    site.put(api, SECRET, "tls", json!({"type": "kubernetes.io/tls", "stringData": data}))
        .await
        .map(drop)
}

pub(super) async fn verify(site: &Site, api: &Api) -> anyhow::Result<()> {
    let data = async |name: &str| {
        let secret = api.require(SECRET, name).await?;
        let entries = api::keys(&secret).map(|key| (key.to_owned(), api::text(&secret, key)));
        anyhow::Ok(entries.collect::<BTreeMap<_, _>>())
    };
    let mut app = BTreeMap::new();
    for source in APP_SOURCES {
        app.extend(data(source).await?);
    }
    let mut offers = data("own").await?;
    for tenant in site.all_tenants() {
        let Some(offer) = tenant.api.get(SECRET, "offer").await? else { continue };
        let (metadata, home) = (&offer["metadata"], &tenant.api.namespace);
        let may_read = *home == api.namespace || metadata["annotations"][SHARE_WITH] == "team-*";
        if may_read && metadata["labels"]["offered"] == "true" {
            offers.insert(home.clone(), api::text(&offer, "value"));
        }
    }
    for (name, expected) in [("app", app), ("offers", offers), ("certs", data("tls").await?)] {
        let found = data(name).await?;
        let (has, wants) = (found.keys(), expected.keys());
        ensure!(
            found == expected,
            "Secret {}/{name} with {has:?} differs from its sources with {wants:?}",
            api.namespace
        );
    }
    for name in ["app", "offers", "shaped"] {
        api.ready(MERGE, name).await?;
    }
    let taken = api.require(MERGE, "taken").await?;
    let ready = api::ready_condition(&taken);
    ensure!(ready["reason"] == "TargetNotOwned", "{} says {ready}", api::describe(&taken));
    Ok(())
}
