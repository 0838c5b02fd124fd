//! Runs the simulator alone, and prints its URL.

use std::net::{Ipv4Addr, SocketAddr};

use aiven_simulator::{Rights, Role, Settings, Simulator};
use clap::Parser;

/// A stand-in for Aiven's API on loopback. Set AIVEN_WEB_URL to the URL that it prints.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// An admin token to accept
    #[arg(long, default_value = Simulator::TOKEN)]
    token: Vec<String>,
    /// A project to start with
    #[arg(long)]
    project: Vec<String>,
    /// The id of an organization to start with
    #[arg(long)]
    organization: Vec<String>,
    /// Behave as awkwardly as Aiven's documentation allows
    #[arg(long)]
    harsh: bool,
    /// Show secrets that were not asked for, as Aiven does until March 2027
    #[arg(long)]
    no_redact: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    let mut settings = if args.harsh { Settings::harsh() } else { Settings::default() };
    settings.redact &= !args.no_redact;
    let aiven = Simulator::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, args.port)), settings)?;
    aiven.revoke_token(Simulator::TOKEN);
    for token in &args.token {
        aiven.add_token(token, Rights::of(Role::Admin));
    }
    for project in &args.project {
        let reply = aiven.call("POST", "/v1/project", serde_json::json!({"project": project}));
        if reply.status != 200 {
            return Err(format!("--project {project}: {}", reply.body["message"]).into());
        }
    }
    for organization in &args.organization {
        aiven.add_organization(organization);
    }
    println!("{}", aiven.url());
    Ok(tokio::signal::ctrl_c().await?)
}
