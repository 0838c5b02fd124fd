//! `bowline plan`.

mod files;
mod installation;
mod patch;
mod proposal;
mod report;

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use bowline_runtime::{Operator, Plan, PlannedObject, Settings};
use clap::{ArgMatches, Parser};

use self::proposal::Proposal;
use crate::{announcement::is_given, inspect::api::Api, output, scope::ScopeFlags};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
pub(crate) struct PlanFlags {
    /// Show what applying these manifests would do: a file, a folder, or - for standard input
    #[arg(long, short, value_name = "FILE", value_delimiter = ',')]
    filename: Vec<PathBuf>,
    /// Also read the folders within those of -f
    #[arg(long, short = 'R', requires = "filename")]
    recursive: bool,
    /// How the plan is printed
    #[arg(long, short, value_enum, default_value = "text")]
    output: Format,
    /// Plan for every namespace, which is the default without an installation
    #[arg(long, short = 'A')]
    all_namespaces: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

impl PlanFlags {
    pub(crate) async fn run(mut self, given: ArgMatches) -> Result<ExitCode> {
        let manifests = match &self.filename[..] {
            [] => None,
            paths => Some(files::read(paths, self.recursive)?),
        };
        let (asked, config) = (self.scope.settings()?, self.scope.cluster.config().await?);
        let served = self.inherit_flags(&config, &asked, &given).await?;
        let mut settings = self.scope.settings()?;
        if self.all_namespaces {
            settings.namespaces.clear();
        }

        let plan = match manifests {
            None => Operator::plan(config, settings, self.scope.modules.build()?).await?,
            Some(manifests) => {
                // As for kubectl, one namespace is that of the manifests. They may refer to others.
                let mut namespace = &config.default_namespace;
                let api = Api::connect(config.clone()).await?;
                if let [only] = &asked.namespaces[..] {
                    namespace = only;
                    match served {
                        Some(served) if api.may_list_secrets(&served).await? => {
                            settings.namespaces = served
                        }
                        Some(_) => eprintln!(
                            "Only namespace {only} is looked at, since you may not list Secrets in all that Bowline serves.\n"
                        ),
                        None => {}
                    }
                }
                let proposals = proposal::all(&api, manifests, namespace).await?;
                self.plan_applying(config, settings, proposals).await?
            }
        };
        output::print(&match self.output {
            Format::Text => report::describe(&plan)?,
            Format::Json => serde_json::to_string_pretty(&plan)? + "\n",
        })?;
        Ok(report::exit_code(&plan))
    }

    /// Takes what was not given from the installation, and returns the namespaces that it serves.
    async fn inherit_flags(
        &mut self,
        config: &kube::Config,
        asked: &Settings,
        given: &ArgMatches,
    ) -> Result<Option<Vec<String>>> {
        let modules = self.scope.modules.chosen().filter(|_| is_given(given, "modules"));
        let modules = Vec::from_iter(modules.map(|module| module.name));
        let Some(found) = installation::find(config, asked, &modules).await? else {
            return Ok(None);
        };
        let inherited = found.announcement.arguments(&found.namespace, given);
        let arguments = std::env::args_os().chain(inherited.iter().map(Into::into));
        let parsed = crate::Command::try_parse_from(arguments).with_context(|| {
            format!("the flags of the installation in namespace {} do not fit; use its version of bowline", found.namespace)
        })?;
        if let crate::Command::Plan(flags) = parsed {
            *self = flags;
        }
        found.announcement.require_addresses(&self.scope.modules)?;
        let shown = crate::inspect::paint::printable(&inherited.join(" "));
        eprintln!("With the flags of the installation in namespace {}: {shown}\n", found.namespace);
        Ok(Some(found.announcement.namespaces))
    }

    /// What would happen anyway is left out, but for the objects in the files.
    async fn plan_applying(
        &self,
        config: kube::Config,
        settings: Settings,
        proposals: Vec<Proposal>,
    ) -> Result<Plan> {
        let changed = proposals.iter().filter(|it| !it.changes.is_empty());
        let changed = Vec::from_iter(changed.filter_map(|it| it.stored.clone()));
        let plan_with = async |objects| {
            let modules = self.scope.modules.build()?;
            anyhow::Ok(
                Operator::plan_with(config.clone(), settings.clone(), modules, objects).await?,
            )
        };
        let before = if changed.is_empty() { None } else { Some(plan_with(Vec::new()).await?) };
        let mut plan = plan_with(changed).await?;
        let (mut effects, mut objects) = (std::mem::take(&mut plan.objects), Vec::new());
        plan.examined = proposals.len();
        for Proposal { id, changes, refusal, note, .. } in proposals {
            let own = effects.iter().position(|it| it.object == id.to_string());
            let own = own.map(|at| effects.remove(at)).filter(|_| refusal.is_none());
            let mut object = own.unwrap_or_default();
            object.changes.splice(..0, changes);
            object.notes.extend(note);
            if !(id.namespace.is_empty()
                || settings.namespaces.is_empty()
                || settings.namespaces.contains(&id.namespace))
            {
                object.notes.push(
                    "its namespace is not served; add it to the operator's --namespaces".to_owned(),
                );
            }
            if let Some(refusal) = refusal {
                (object.halt, object.failed) = (Some(format!("Refused: {refusal}")), true);
            }
            if object != PlannedObject::default() {
                object.object = id.to_string();
                objects.push(object);
            }
        }
        effects.retain(|it| before.as_ref().is_some_and(|before| !before.objects.contains(it)));
        plan.examined += effects.len();
        plan.objects = objects.into_iter().chain(effects).collect();
        Ok(plan)
    }
}
