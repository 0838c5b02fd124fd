//! The job of the benchmark's Go baseline, on `bowline-runtime`.

mod reconciler;
mod types;

use bowline_runtime::{Operator, Settings};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let heard: Targets = "bowline=info".parse()?;
    tracing_subscriber::registry().with(fmt::layer()).with(heard).init();
    let config = kube::Config::infer().await?;
    let operator = Operator::new(config, Settings::default(), vec![reconciler::module()])?;
    Ok(operator.run(bowline_runtime::stop_signal()?).await?)
}
