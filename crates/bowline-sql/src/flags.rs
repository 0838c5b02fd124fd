//! The module's name and flags.

use bowline_runtime::{Module, ModuleConfig};

/// The flags of the module `sql`.
#[derive(clap::Args)]
#[group(id = "sql")]
pub struct Flags {}

impl ModuleConfig for Flags {
    const NAME: &str = "sql";
    const IS_DEFAULT: bool = true;

    fn module(&self) -> Result<Module, String> {
        Ok(crate::module())
    }
}
