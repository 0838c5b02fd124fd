//! What shapes an installation's pods, and only the cluster can tell.

use bowline_runtime::{Cx, Data, Halt, LookupExt, Referrer, Result, Secret, reason, text};
use k8s_openapi::api::{apps::v1::Deployment, core::v1::ConfigMap};
use serde_json::json;

use crate::{
    children::{routes::Route, volumes},
    installation::{Installation, Role, given},
    record::fingerprint,
    settings::connections::{invalid, optional},
};

/// Who picks the user and group of the pods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum UserIds {
    /// The cluster if it has OpenShift's routes, unless the installation already runs with fixed ones
    #[default]
    Auto,
    /// Bowline: 700 for Pulp, and 999 for PostgreSQL and Redis
    Fixed,
    /// The cluster
    Cluster,
}

/// The keys of the Secret `signing_scripts`.
const SCRIPTS: [&str; 4] =
    ["collection_script.sh", "container_script.sh", "apt_script.sh", "rpm_script.sh"];
/// Where OpenShift puts the cluster's CAs.
const INJECTED_KEY: &str = "ca-bundle.crt";

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) has_routes: bool,
    pub(crate) cluster_picks_users: bool,
    pub(crate) has_database_ca: bool,
    /// The ConfigMap and key of the trusted CAs.
    pub(crate) trusted_ca: Option<[String; 2]>,
    ldap_ca_path: Option<String>,
    /// Those of [`SCRIPTS`] that were given.
    pub(crate) scripts: Vec<&'static str>,
    /// The fingerprint of the signing key and the scripts.
    pub(crate) signing: String,
}

impl Findings {
    /// Only what does not depend on the spec.
    pub(crate) async fn of_cluster(
        cx: &Cx,
        owner: &impl Referrer,
        site: &Installation<'_>,
    ) -> Result<Self> {
        let has_routes = cx.is_served::<Route>().await?;
        let cluster_picks_users = match cx.given::<UserIds>()? {
            UserIds::Auto if has_routes => {
                let api: Option<Deployment> =
                    cx.get_spec(owner, &site.child(Role::Api.name())).await?;
                json!(api)["spec"]["template"]["spec"]["securityContext"]["runAsUser"].is_null()
            }
            ids => *ids == UserIds::Cluster,
        };
        Ok(Self { has_routes, cluster_picks_users, ..Self::default() })
    }

    /// Only what a client of the database needs.
    pub(crate) async fn for_client(
        cx: &Cx,
        owner: &impl Referrer,
        site: &Installation<'_>,
    ) -> Result<Self> {
        let mut found = Self::of_cluster(cx, owner, site).await?;
        if let Some(name) = given(&site.spec.database.external_db_secret) {
            let secret: Secret = cx.require(owner, name).await?;
            found.has_database_ca = optional(&secret, volumes::DATABASE_CA_KEY)?.is_some();
        }
        if site.spec.mount_trusted_ca {
            found.trusted_ca = Some(trusted_ca(cx, owner, site, found.has_routes).await?);
        }
        Ok(found)
    }

    pub(crate) async fn read(
        cx: &Cx,
        pulp: &impl Referrer,
        site: &Installation<'_>,
    ) -> Result<Self> {
        let (spec, mut found) = (site.spec, Self::for_client(cx, pulp, site).await?);
        if !spec.ldap.ca.is_empty() {
            found.ldap_ca_path = Some(ldap_ca_path(&cx.require(pulp, &spec.ldap.config).await?)?);
        }
        if let Some(name) = given(&spec.signing_scripts) {
            let scripts: Secret = cx.require(pulp, name).await?;
            found.scripts =
                SCRIPTS.into_iter().filter(|it| scripts.data().get(it).is_some()).collect();
            if found.scripts.is_empty() {
                let message =
                    format!("{scripts} has none of the keys {}; add one", SCRIPTS.join(", "));
                return Err(Halt::waiting(reason::SOURCE_MISSING, message));
            }
            let key: Secret = cx.require(pulp, &spec.signing_secret).await?;
            let scripts = SCRIPTS.map(|name| scripts.data().get(name));
            found.signing = fingerprint(&json!([key.bytes(volumes::SIGNING_KEY)?, scripts]));
        }
        Ok(found)
    }

    /// Where a part has the LDAP server's CA. Workers check no logins.
    pub(crate) fn ldap_ca(&self, role: Role) -> Option<&str> {
        self.ldap_ca_path.as_deref().filter(|_| matches!(role, Role::Api | Role::Content))
    }

    /// Pulp signs in tasks, so no other part gets the private key.
    pub(crate) fn signs(&self, role: Role) -> bool {
        role == Role::Worker && !self.scripts.is_empty()
    }
}

async fn trusted_ca(
    cx: &Cx,
    owner: &impl Referrer,
    site: &Installation<'_>,
    is_openshift: bool,
) -> Result<[String; 2]> {
    let wrong = |fix| Halt::invalid("spec.mount_trusted_ca_configmap_key", fix);
    let named = text::clean(&site.spec.mount_trusted_ca_configmap_key);
    if named.is_empty() {
        let injected = is_openshift.then(|| [volumes::injected_ca(site), INJECTED_KEY.to_owned()]);
        return injected.ok_or_else(|| {
            wrong("outside OpenShift, spec.mount_trusted_ca needs it; write CONFIGMAP:KEY")
        });
    }
    if let Some((name, key)) = named.split_once(':') {
        let is_whole = !name.is_empty() && Data::check_key(key).is_ok();
        return is_whole
            .then(|| [name, key].map(str::to_owned))
            .ok_or_else(|| wrong("write CONFIGMAP:KEY"));
    }
    let data = Data::from(cx.require::<ConfigMap>(owner, named).await?);
    let is_meant =
        |key: &&str| data.keys().len() == 1 || volumes::TRUSTED_CA.ends_with(&format!("/{key}"));
    let key = data.keys().find(is_meant);
    let key = key.ok_or_else(|| wrong("the ConfigMap has no single key; write CONFIGMAP:KEY"))?;
    Ok([named, key].map(str::to_owned))
}

fn ldap_ca_path(config: &Secret) -> Result<String> {
    let key = config.data().keys().find(|key| key.eq_ignore_ascii_case("auth_ldap_ca_file"));
    let Some(key) = key else { return Ok(volumes::LDAP_CA.to_owned()) };
    let path = optional(config, key)?.filter(|path| path.starts_with('/') && !path.ends_with('/'));
    path.map(str::to_owned).ok_or_else(|| invalid(config, key, "the absolute path of a file"))
}
