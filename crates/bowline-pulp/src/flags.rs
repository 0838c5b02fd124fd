//! The module's name and flags.

use bowline_runtime::{Module, ModuleConfig};

use crate::{ApiVersion, UserIds};

/// The flags of the module `pulp`.
#[derive(clap::Args)]
#[group(id = "pulp")]
#[command(next_help_heading = "Pulp")]
pub struct Flags {
    /// The version in which Pulps are read. The CRD of pulp-operator's beta releases needs v1beta2
    #[arg(long, env = "BOWLINE_PULP_API_VERSION", value_name = "VERSION", default_value = "v1")]
    pulp_api_version: Version,

    /// Who picks the user and group of Pulp's pods. auto leaves that to a cluster that has OpenShift's routes
    #[arg(long, env = "BOWLINE_PULP_USER_IDS", value_name = "WHO", default_value = "auto")]
    pulp_user_ids: UserIds,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Version {
    V1,
    V1beta2,
}

impl ModuleConfig for Flags {
    const NAME: &str = "pulp";

    fn module(&self) -> Result<Module, String> {
        let version = match self.pulp_api_version {
            Version::V1 => ApiVersion::V1,
            Version::V1beta2 => ApiVersion::V1Beta2,
        };
        Ok(crate::module(version, self.pulp_user_ids))
    }
}
