//! Two users at Aiven that take turns, and a Deployment that uses them.

use serde_json::json;

use super::{
    aiven::{COMMON, PROJECT, manifest},
    rollout,
};
use crate::chaos::{
    api::{Api, DEPLOYMENT, Kind, SECRET},
    checks::credentials::Credential,
    dice::Dice,
    site::Site,
};

pub(super) const ROTATION: Kind = Kind("aiven.io", "v1alpha1", "ServiceUserRotation");
pub(in crate::chaos) const KEYS: [&str; 2] =
    ["SERVICEUSERROTATION_USERNAME", "SERVICEUSERROTATION_PASSWORD"];
pub(super) const NAME: &str = "turns";

pub(super) async fn install(site: &Site, api: &Api, credential: &Credential) -> anyhow::Result<()> {
    let users = ["blue", "green"].map(|colour| format!("{}-{colour}", api.namespace));
    site.servers.aiven.add_users(PROJECT, COMMON, &users);
    let mut rotation =
        manifest(json!({"serviceName": COMMON, "usernames": users, "rotationInterval": "720h"}));
    rotation["metadata"] = json!({"annotations": {"bowline.dev/min-overlap": "1s"}});
    credential.put(site, rotation).await?;
    site.put(api, DEPLOYMENT, NAME, rollout::client(NAME)).await.map(drop)
}

pub(super) async fn edit(
    site: &Site,
    api: &Api,
    credential: &Credential,
    dice: &mut Dice,
) -> anyhow::Result<()> {
    if dice.below(3) == 0 {
        site.journal.edit(&api.namespace, "delete the ServiceUserRotation's Secret");
        return site.remove(api, SECRET, NAME).await;
    }
    site.journal.edit(&api.namespace, "rotate Aiven's users");
    credential.ask(site, "rotate").await.map(drop)
}

pub(super) async fn verify(site: &Site, api: &Api, credential: &Credential) -> anyhow::Result<()> {
    credential.verify_rotation(site).await?;
    rollout::verify_deployment(site, api, NAME).await
}
