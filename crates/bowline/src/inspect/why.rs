//! `bowline why`.

use std::rc::Rc;

use anyhow::{Result, anyhow, bail};
use futures::future::try_join_all;
use serde_json::json;

use super::{
    CommonFlags, Format,
    api::{Api, Reply},
    chain::Chain,
    kinds::{Id, Kind},
    operators::Operators,
    paint::Painter,
    suggest, tree,
};
use crate::output;

#[derive(clap::Args)]
pub(crate) struct WhyFlags {
    /// A Secret, a ConfigMap, a workload, a Pod, or an object that Bowline manages
    #[arg(value_name = "KIND/NAME")]
    object: String,
    /// The name, if it is given apart from the kind
    #[arg(hide = true)]
    name: Option<String>,
    #[command(flatten)]
    common: CommonFlags,
}

/// Takes `KIND/NAME` or `KIND NAME`, as kubectl does.
pub(super) fn kind_and_name<'a>(
    first: &'a str,
    second: Option<&'a str>,
) -> Option<(&'a str, &'a str)> {
    match (first.split_once('/'), second) {
        (Some(parts), None) => Some(parts),
        (None, Some(name)) => Some((first, name)),
        _ => None,
    }
}

impl WhyFlags {
    pub(super) async fn run(self) -> Result<()> {
        let (api, namespace) = self.common.connect().await?;
        let Some((word, name)) = kind_and_name(&self.object, self.name.as_deref()) else {
            let advice = similar(&api, api.kinds(), &namespace, &self.object).await?;
            bail!(
                "name one object as KIND/NAME. {}",
                advice.as_deref().unwrap_or("For example: secret/db")
            );
        };
        let kind = api.kind_called(word)?;
        let id = Id::new(&kind.name, if kind.namespaced { &namespace } else { "" }, name);

        let mut chain = Chain::new(&api);
        let mut root = chain.draw(&id).await?;
        // A Secret that is missing or forbidden still has a chain, if others name it.
        if root.sources.is_empty() && root.consumers.is_empty() {
            match api.get(kind, &id).await? {
                Reply::Found(_) => {}
                Reply::Missing => return Err(not_found(&api, kind, &id).await),
                Reply::Forbidden => {
                    bail!("you may not read {id}; ask for the right to get {}", kind.plural)
                }
            }
        }
        let operators = Operators::serving(&api, &namespace, &root.all()).await?;
        operators.judge(&mut root);
        Ok(output::print(&match self.common.output {
            Format::Text => {
                let painter = Painter::for_stdout();
                let is_served = operators.is_running_for(&namespace);
                let tree = tree::draw(&root, &chain.unreadable, is_served, painter);
                format!("{}\n\n{tree}", operators.describe(&namespace, painter))
            }
            Format::Json => {
                let broken = tree::first_broken(&root)
                    .map(|link| json!({"object": link.id, "message": tree::fix(link)}));
                format!(
                    "{:#}\n",
                    json!({"operators": operators.json(&namespace), "object": root, "brokenLink": broken, "unreadable": chain.unreadable})
                )
            }
        })?)
    }
}

/// Suggests like names of the same kind, then the same name elsewhere, then other kinds.
pub(super) async fn not_found(api: &Api, kind: &Rc<Kind>, id: &Id) -> anyhow::Error {
    let advice = async {
        if let Some(advice) = similar(api, [kind].into_iter(), &id.namespace, &id.name).await? {
            return anyhow::Ok(Some(advice));
        }
        let everywhere = api.list(kind, "").await?.unwrap_or_default();
        let namesakes = everywhere.iter().filter(|object| object.name() == id.name);
        let elsewhere =
            namesakes.map(|object| (id.name.clone(), format!("-n {}", object.namespace())));
        match suggest::did_you_mean(&id.name, elsewhere) {
            Some(advice) => Ok(Some(advice)),
            None => similar(api, api.kinds(), &id.namespace, &id.name).await,
        }
    };
    let advice = advice.await.ok().flatten();
    anyhow!(
        "{id} does not exist. {}",
        advice.as_deref().unwrap_or("`bowline status` lists what Bowline manages")
    )
}

async fn similar<'a>(
    api: &Api,
    kinds: impl Iterator<Item = &'a Rc<Kind>>,
    namespace: &str,
    name: &str,
) -> Result<Option<String>> {
    let lists =
        try_join_all(kinds.filter(|kind| kind.name != "Pod").map(|kind| api.list(kind, namespace)))
            .await?;
    let objects = lists.iter().flatten().flat_map(|listed| listed.iter());
    let candidates = objects.map(|it| (it.name().to_owned(), it.id().argument()));
    Ok(suggest::did_you_mean(name, candidates))
}
