//! What runs in each application's container: it logs in twice a second, and reports every try.

use std::{env, error::Error, fs, path::PathBuf, time::Duration};

use anyhow::Context;
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    signal::unix::{SignalKind, signal},
    time::sleep,
};
use tokio_postgres::{Config, NoTls};

use super::ledger::{self, Try};

const PAUSE: Duration = Duration::from_millis(500);
/// A container that is told to end goes on working for a moment, as real ones do.
const LAST_TRIES: usize = 3;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file with the URI. Default: the variable `uri`
    #[arg(long)]
    file: Option<PathBuf>,
    /// Read the file for each login
    #[arg(long)]
    reread: bool,
}

pub(super) async fn run(args: Args) -> anyhow::Result<()> {
    let read = || match &args.file {
        Some(file) => fs::read_to_string(file).context("cannot read the URI"),
        None => env::var("uri").context("cannot read the variable `uri`"),
    };
    let (mut uri, pod) = (read()?, env::var("HOSTNAME")?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut reports = TcpStream::connect(ledger::ADDRESS).await?;
    let mut tries_left = usize::MAX;
    while tries_left > 0 {
        if args.reread {
            uri = read()?;
        }
        let config: Config = uri.parse()?;
        let user = config.get_user().unwrap_or_default().to_owned();
        let error = log_in(&config).await.err().map(|error| match error.source() {
            Some(cause) => cause.to_string(),
            None => error.to_string(),
        });
        let line = serde_json::to_string(&Try { pod: pod.clone(), user, error })? + "\n";
        reports.write_all(line.as_bytes()).await?;
        tokio::select! {
            () = sleep(PAUSE) => tries_left -= 1,
            _ = terminate.recv() => tries_left = tries_left.min(LAST_TRIES),
        }
    }
    Ok(())
}

pub(super) async fn log_in(config: &Config) -> Result<(), tokio_postgres::Error> {
    let (client, driver) = config.connect(NoTls).await?;
    tokio::spawn(driver);
    client.batch_execute("SELECT 1").await
}
