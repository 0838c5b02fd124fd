//! The commands that print what the chosen modules need in a cluster.

use std::{process::ExitCode, sync::Arc};

use bowline_runtime::{CustomKind, Module};
use serde_json::{Value, json};

use crate::{modules::ModuleFlags, output};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Yaml,
    Json,
}

#[derive(clap::Args)]
pub(crate) struct ManifestFlags {
    /// How it is printed
    #[arg(long, short, value_enum, default_value = "yaml")]
    output: Format,
    #[command(flatten)]
    modules: ModuleFlags,
}

impl ManifestFlags {
    pub(crate) fn crds(&self) -> anyhow::Result<ExitCode> {
        self.print(Module::all_crds(&self.modules.build()?).iter().map(|crd| json!(crd)).collect())
    }

    pub(crate) fn modules(&self) -> anyhow::Result<ExitCode> {
        let kind = |kind: &Arc<CustomKind>| {
            let (spec, access) = (kind.crd().spec, kind.write_access());
            json!({"group": spec.group, "kind": spec.names.kind, "plural": spec.names.plural, "access": access})
        };
        let modules = self.modules.chosen().zip(self.modules.build()?).map(|(entry, module)| {
            let kinds: Vec<_> = module.kinds().iter().map(kind).collect();
            json!({"name": entry.name, "policyFlags": entry.policy_flags, "kinds": kinds})
        });
        self.print(modules.collect())
    }

    pub(crate) fn policies(&self) -> anyhow::Result<ExitCode> {
        self.print(self.modules.build()?.iter().flat_map(Module::admission_policies).collect())
    }

    pub(crate) fn rights(&self) -> anyhow::Result<ExitCode> {
        self.print(
            self.modules.build()?.iter().flat_map(Module::rules).map(|rule| json!(rule)).collect(),
        )
    }

    fn print(&self, items: Vec<Value>) -> anyhow::Result<ExitCode> {
        let document =
            |item: &Value| anyhow::Ok(format!("---\n{}", serde_saphyr::to_string(item)?));
        output::print(&match self.output {
            Format::Yaml => items.iter().map(document).collect::<Result<String, _>>()?,
            Format::Json => {
                format!("{:#}\n", json!({"apiVersion": "v1", "kind": "List", "items": items}))
            }
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
