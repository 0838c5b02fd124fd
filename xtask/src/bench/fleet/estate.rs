//! The fleet's servers and objects. Each team has a namespace, and all teams are alike.

use std::{path::Path, time::Duration};

use aiven_simulator::Simulator;
use bowline_testkit::{Postgres, Program, Vault, World};
use kube::{Api, api::PostParams};
use serde_json::{Value, json};

use crate::bench::{
    aiven, aws, bowline, control_plane,
    load::{for_each, unrelated},
    remote::{claim, database_server, is_ready, until_each},
    vault,
    workloads::{deployment, until_rolled_out},
};

const MODULES: &str = "all";
const CLAIM: &str = "DatabaseClaim";
/// The name of each team's claim, and of its Secret.
const DATABASE: &str = "database";
const AIVEN_SERVICES: usize = 4;
/// Each app of a team has one ExternalSecret on Vault, and one on AWS.
const APPS: usize = 5;
/// So many of them also use the team's claim, and the next one its Aiven user.
const APPS_ON_DATABASE: usize = 2;
const OTHER_SECRETS: usize = 50;

pub(super) struct Estate {
    /// The operator's own namespace, which also has the DatabaseServer.
    pub(super) home: World,
    pub(super) teams: Vec<World>,
    pub(super) vault: Vault,
    aiven: Simulator,
    aws_url: String,
}

impl Estate {
    /// Starts the servers, with no object yet.
    pub(super) async fn start(binary: &Path) -> anyhow::Result<Self> {
        let (plane, vault) = tokio::try_join!(control_plane(binary, MODULES), vault::start())?;
        let home = World::on(&plane).await.with_timeout(Duration::from_mins(20));
        let aiven = aiven::start_aiven(&home, AIVEN_SERVICES).await;
        let aws_url = aws::start_stub(Default::default()).await?;
        Ok(Self { home, teams: Vec::new(), vault, aiven, aws_url })
    }

    pub(super) fn operator(&self, binary: &Path) -> Program {
        bowline(binary, MODULES)
            .env("KUBECONFIG", self.home.kubeconfig())
            .env("AIVEN_WEB_URL", self.aiven.url())
            .env("AWS_ENDPOINT_URL", &self.aws_url)
    }

    /// Creates all but the workloads, and returns the server of the claims.
    pub(super) async fn populate(
        &mut self,
        teams: usize,
        refresh: Duration,
    ) -> anyhow::Result<Postgres> {
        let postgres = database_server(&self.home).await?;
        self.home.annotate("DatabaseServer", "main", "bowline.dev/share-with", "*").await;
        for number in 0..teams {
            self.teams.push(self.home.namespace_named(&format!("team-{number}")).await);
        }
        let (client, interval) = (self.home.client(), format!("{}s", refresh.as_secs()));
        for_each(teams, async |number| {
            self.create_credentials(number, &interval).await;
            let secrets = Api::namespaced(client.clone(), self.teams[number].name());
            for other in number * OTHER_SECRETS..(number + 1) * OTHER_SECRETS {
                secrets.create(&PostParams::default(), &unrelated(other)?).await?;
            }
            Ok(())
        })
        .await?;
        Ok(postgres)
    }

    async fn create_credentials(&self, number: usize, interval: &str) {
        let team = &self.teams[number];
        vault::create_store(&self.vault, team).await;
        aws::create_store(team).await;
        for app in 0..APPS {
            let path = format!("{}/app-{app}", team.name());
            vault::put_login(&self.vault, &path).await;
            team.apply(vault::external_secret(&format!("vault-{app}"), &path, interval)).await;
            team.apply(aws::external_secret(&format!("aws-{app}"), &path, interval)).await;
        }

        let mut claim = claim(DATABASE);
        claim["spec"]["serverRef"]["namespace"] = self.home.name().into();
        claim["spec"]["rotation"] = json!({"minOverlap": "0s"});
        team.apply(claim).await;

        aiven::create_token(team).await;
        team.apply(aiven::service_user(number, AIVEN_SERVICES)).await;
    }

    pub(super) async fn until_ready(&self) {
        for team in &self.teams {
            for kind in [CLAIM, aiven::USER, "ExternalSecret"] {
                until_each(team, kind, "is ready", is_ready).await;
            }
        }
    }

    /// Returns once each has a Pod that runs.
    pub(super) async fn create_workloads(&self) -> anyhow::Result<()> {
        for_each(self.teams.len() * APPS, async |number| {
            let (team, app) = (number / APPS, number % APPS);
            let mut secrets = vec![format!("vault-{app}"), format!("aws-{app}")];
            secrets.extend((app < APPS_ON_DATABASE).then(|| DATABASE.to_owned()));
            secrets.extend((app == APPS_ON_DATABASE).then(|| aiven::user(team, AIVEN_SERVICES).1));
            let opt_in = ("bowline.dev/rollout", "auto");
            self.teams[team].apply(deployment(&format!("app-{app}"), 1, opt_in, &secrets)).await;
            Ok(())
        })
        .await?;
        for team in &self.teams {
            until_rolled_out(team).await;
        }
        Ok(())
    }

    /// Returns once every old password is retired, which its consumers have to restart for.
    pub(super) async fn rotate_every_claim(&self) -> anyhow::Result<()> {
        for_each(self.teams.len(), async |team| {
            self.teams[team].annotate(CLAIM, DATABASE, "bowline.dev/rotate", "1").await;
            Ok(())
        })
        .await?;
        let has_rotated = |claim: &Value| {
            let rotation = &claim["status"]["rotation"];
            rotation["request"] == "1" && rotation["phase"] == "Steady"
        };
        for team in &self.teams {
            until_each(team, CLAIM, "has rotated", has_rotated).await;
            until_rolled_out(team).await;
        }
        Ok(())
    }
}
