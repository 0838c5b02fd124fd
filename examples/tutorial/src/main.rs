//! `tutorial crds` prints the CRDs, and `tutorial run [NAMESPACE]...` runs the operator.

mod kinds;
mod postgres;
mod reconcile;

use bowline_runtime::{Operator, Settings};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let module = reconcile::module();
    let mut args = std::env::args().skip(1);
    match args.next().as_deref() {
        Some("crds") => module.crds().for_each(|crd| println!("---\n{}", serde_json::json!(crd))),
        Some("run") => {
            // Client libraries log what they send and receive, so only the runtime is heard.
            let heard: Targets = "bowline=info".parse()?;
            tracing_subscriber::registry().with(fmt::layer()).with(heard).init();

            let mut settings = Settings::default();
            settings.namespaces = args.collect();
            let operator = Operator::new(kube::Config::infer().await?, settings, [module])?;
            operator.run(bowline_runtime::stop_signal()?).await?;
        }
        _ => return Err("usage: tutorial crds | tutorial run [NAMESPACE]...".into()),
    }
    Ok(())
}
