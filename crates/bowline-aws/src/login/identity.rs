//! Who asks, and whether a tenant may be that.

use std::collections::BTreeMap;

use bowline_runtime::{Result, ServiceAccountTokens, text};
use bowline_secrets::{Description, References};
use serde_json::Value;

use super::Keys;
use crate::{
    client::{
        Installation,
        endpoints::{Region, variable},
    },
    spec::{Auth, WebIdentity},
};

const ROLE_ANNOTATION: &str = "eks.amazonaws.com/role-arn";
const AUDIENCE_ANNOTATION: &str = "eks.amazonaws.com/audience";

/// Equal identities share their keys and their reads, and no others do.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Identity {
    pub(crate) region: Region,
    pub(super) start: Start,
    pub(super) hops: Vec<Hop>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Start {
    Keys(Keys),
    Account { tokens: ServiceAccountTokens, audiences: Vec<String>, role: String },
    Operator,
}

/// A role to assume.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hop {
    pub(crate) role: String,
    pub(crate) external_id: Option<String>,
    pub(crate) tags: BTreeMap<String, String>,
    pub(crate) transitive: Vec<String>,
}

impl Hop {
    pub(crate) fn to(role: &str) -> Self {
        Self { role: text::clean(role).to_owned(), ..Self::default() }
    }
}

/// For settings that have an [`Auth`] under `auth`.
pub(crate) fn description(key: &'static str, schema: fn() -> Value) -> Description {
    Description { accounts: &["auth.jwt.serviceAccountRef"], ..Description::new(key, schema) }
}

impl Identity {
    pub(crate) async fn read(
        installation: &Installation,
        refs: &References<'_>,
        region: &Option<String>,
        auth: Option<&Auth>,
        hops: Vec<Hop>,
    ) -> Result<Self> {
        let region = text::given(region)
            .map(str::to_owned)
            .or_else(|| variable("AWS_REGION"))
            .or_else(|| variable("AWS_DEFAULT_REGION"));
        let region = Region::parse(&region.unwrap_or_default())
            .map_err(|problem| refs.invalid("region", problem))?;
        let start = match auth {
            Some(Auth { jwt: Some(jwt), .. }) => Start::of_account(refs, jwt).await?,
            Some(Auth { secret_ref: Some(from), .. }) => Start::Keys(Keys {
                id: refs
                    .text("auth.secretRef.accessKeyIDSecretRef", &from.id, "access-key")
                    .await?,
                secret: refs
                    .text(
                        "auth.secretRef.secretAccessKeySecretRef",
                        &from.secret,
                        "secret-access-key",
                    )
                    .await?,
                token: match &from.token {
                    Some(token) => Some(
                        refs.text("auth.secretRef.sessionTokenSecretRef", token, "session-token")
                            .await?,
                    ),
                    None => None,
                },
                expires: None,
            }),
            _ if refs.is_cluster_scoped() || installation.lends_identity_to(refs.namespace()) => {
                Start::Operator
            }
            _ => {
                let ((kind, _), namespace) = (refs.holder(), refs.namespace());
                let problem = format!(
                    "a {kind} cannot use Bowline's own identity; give auth, make it cluster-scoped, or have the installer add {namespace} to --aws-operator-identity-namespaces"
                );
                return Err(refs.invalid("auth", problem));
            }
        };
        Ok(Self { region, start, hops })
    }
}

impl Start {
    async fn of_account(refs: &References<'_>, jwt: &WebIdentity) -> Result<Self> {
        const FIELD: &str = "auth.jwt.serviceAccountRef";
        let reference = jwt
            .service_account_ref
            .as_ref()
            .ok_or_else(|| refs.invalid(FIELD, "name a ServiceAccount"))?;
        let (tokens, account) = refs.account(FIELD, reference).await?;
        let annotation = |key| {
            account.annotation(key).map(text::clean).filter(|it| !it.is_empty()).map(str::to_owned)
        };
        let role = annotation(ROLE_ANNOTATION);
        let role = role.ok_or_else(|| {
            refs.invalid(
                FIELD,
                format_args!("{tokens} has no role; annotate it {ROLE_ANNOTATION}=ARN"),
            )
        })?;
        let first =
            annotation(AUDIENCE_ANNOTATION).unwrap_or_else(|| "sts.amazonaws.com".to_owned());
        let audiences =
            [first].into_iter().chain(reference.audiences.iter().flatten().cloned()).collect();
        Ok(Self::Account { tokens, audiences, role })
    }
}
