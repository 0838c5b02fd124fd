//! `provider.aws`.

use std::{collections::BTreeMap, sync::Arc};

use bowline_runtime::{Result, text::given};
use bowline_secrets::{
    Description, Opened, Provider, References, Store, parse, schema, unsupported,
};
use futures::future::BoxFuture;
use serde_json::Value;

use crate::{
    client::Installation,
    login::identity::{self, Hop, Identity},
    parameter_store::ParameterStore,
    secrets_manager::SecretsManager,
    spec::{Settings, TagPolicy},
};

const MAX_ROLES: usize = 10;

pub(crate) struct Aws(pub(crate) Arc<Installation>);

impl Provider for Aws {
    fn describe(&self) -> Description {
        identity::description("aws", schema::<Settings>)
    }

    fn open<'a>(
        &'a self,
        settings: &'a Value,
        refs: &'a References<'a>,
    ) -> BoxFuture<'a, Result<Opened>> {
        Box::pin(async {
            let (cx, settings): (_, Settings) = (refs.cx(), parse(settings, refs.field())?);
            if !["SecretsManager", "ParameterStore"].contains(&&*settings.service) {
                return Err(unsupported(
                    format_args!("{}.service {:?}", refs.field(), settings.service),
                    "use SecretsManager or ParameterStore",
                ));
            }
            let deletion = settings.secrets_manager.unwrap_or_default();
            let days = deletion.recovery_window_in_days.filter(|days| *days != 0);
            if days.is_some_and(|days| {
                !(7..=30).contains(&days) || deletion.force_delete_without_recovery == Some(true)
            }) {
                return Err(refs.invalid(
                    "secretsManager.recoveryWindowInDays",
                    "give 7 to 30, and not along with forceDeleteWithoutRecovery",
                ));
            }
            let identity = Identity::read(
                &self.0,
                refs,
                &settings.region,
                settings.auth.as_ref(),
                hops(&settings, refs)?,
            )
            .await?;
            let client = self.0.client(cx, &identity)?;
            let store: Arc<dyn Store> = if settings.service == "SecretsManager" {
                cx.shared((identity, deletion), || SecretsManager::new(client, deletion))
            } else {
                cx.shared(identity, || ParameterStore::new(client))
            };
            Ok(Opened { store, prefix: settings.prefix.unwrap_or_default() })
        })
    }
}

/// The external ID and the tags go on the last hop alone.
fn hops(settings: &Settings, refs: &References<'_>) -> Result<Vec<Hop>> {
    let mut hops =
        Vec::from_iter(settings.additional_roles.iter().flatten().map(|role| Hop::to(role)));
    if hops.len() > MAX_ROLES {
        return Err(refs.invalid("additionalRoles", format_args!("give at most {MAX_ROLES}")));
    }
    let Some(role) = given(&settings.role) else { return Ok(hops) };
    let tags = match settings.session_tags_policy.unwrap_or(TagPolicy::None) {
        TagPolicy::None => settings
            .session_tags
            .iter()
            .flatten()
            .map(|tag| (tag.key.clone(), tag.value.clone()))
            .collect(),
        policy => {
            let mut tags: BTreeMap<_, _> = settings.custom_session_tags.clone().unwrap_or_default();
            tags.retain(|key, value| {
                policy == TagPolicy::Custom && !key.is_empty() && !value.is_empty()
            });
            let (kind, name) = refs.holder();
            let own = [
                ("esoNamespace", refs.users_namespace()?),
                ("esoStoreName", name),
                ("esoStoreKind", kind),
            ];
            tags.extend(own.map(|(key, value)| (key.to_owned(), value.to_owned())));
            tags
        }
    };
    let (external_id, transitive) = (
        given(&settings.external_id).map(str::to_owned),
        settings.transitive_tag_keys.clone().unwrap_or_default(),
    );
    hops.push(Hop { external_id, tags, transitive, ..Hop::to(role) });
    Ok(hops)
}
