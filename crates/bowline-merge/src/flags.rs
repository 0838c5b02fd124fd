//! The two modules' names and flags.

use bowline_runtime::{Module, ModuleConfig, text};

/// The flags of the module `merge`.
#[derive(clap::Args)]
pub struct MergeFlags {}

impl ModuleConfig for MergeFlags {
    const NAME: &str = "merge";
    const IS_DEFAULT: bool = true;

    fn module(&self) -> Result<Module, String> {
        Ok(crate::secret_merge())
    }
}

/// The flags of the module `certmerge`.
#[derive(clap::Args)]
#[command(next_help_heading = "Modules")]
pub struct CertMergeFlags {
    /// A CertMerge in one of these namespaces needs no consent to read or write elsewhere
    #[arg(long, env = "BOWLINE_TRUSTED_NAMESPACES", value_name = "LIST", value_parser = namespaces)]
    trusted_namespaces: Option<Box<[String]>>,
}

fn namespaces(list: &str) -> Result<Box<[String]>, String> {
    text::items(list).map(text::label).collect()
}

impl ModuleConfig for CertMergeFlags {
    const NAME: &str = "certmerge";

    fn module(&self) -> Result<Module, String> {
        Ok(crate::cert_merge(self.trusted_namespaces.clone().unwrap_or_default().into()))
    }
}
