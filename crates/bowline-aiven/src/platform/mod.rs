//! Integrations, organizations and the other kinds that span services.

mod endpoint;
mod integration;
mod opensearch_acl;
mod options;
mod organization_project;
mod rotation;
mod upgrade_step;

pub(crate) use self::rotation::ServiceUserRotation;
use crate::kind::Registry;

pub(crate) fn register(kinds: Registry) -> Registry {
    kinds
        .add::<opensearch_acl::OpenSearchAclConfig>()
        .add::<integration::ServiceIntegration>()
        .add::<endpoint::ServiceIntegrationEndpoint>()
        .add::<organization_project::OrganizationProject>()
        .add::<upgrade_step::UpgradePipelineStep>()
        .add::<ServiceUserRotation>()
}
