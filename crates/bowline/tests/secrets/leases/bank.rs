//! A database behind Vault, with the ExternalSecret `db` for its logins.

use std::{ops::Deref, sync::Arc, time::Duration};

use bowline_testkit::{Exit, Kubelet, Pod, Postgres, PostgresVersion, TcpProxy, Vault};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{fixture::*, support};

const MODULES: &str = "vault,rollout";

pub(super) struct Bank {
    shop: Shop,
    pub(super) postgres: Postgres,
    /// Between Bowline and Vault.
    pub(super) link: TcpProxy,
}

impl Deref for Bank {
    type Target = Shop;

    fn deref(&self) -> &Shop {
        &self.shop
    }
}

impl Bank {
    /// The database and the role that owns its tables have the namespace's name.
    pub(super) async fn open(vault: Vault, mut role: Value) -> Self {
        let postgres = Postgres::shared(PostgresVersion::NEWEST).await.unwrap();
        let link = TcpProxy::start(vault.port());
        let bank =
            Self { shop: Shop::on(support::world(MODULES).await, vault).await, postgres, link };
        let (name, mount, admin) = (bank.name(), bank.mount(), bank.postgres.superuser());
        bank.postgres.sql("postgres", &format!(r#"CREATE ROLE "{name}""#)).await;
        bank.postgres.sql("postgres", &format!(r#"CREATE DATABASE "{name}" OWNER "{name}""#)).await;
        let url = format!(
            "postgresql://{}:{}@127.0.0.1:{}/{name}",
            admin.user,
            admin.password,
            bank.postgres.port()
        );
        let server = json!({"plugin_name": "postgresql-database-plugin", "connection_url": url, "allowed_roles": "*"});
        role["db_name"] = "main".into();
        role["creation_statements"] = [
            r#"CREATE ROLE "{{name}}" LOGIN PASSWORD '{{password}}' VALID UNTIL '{{expiration}}' IN ROLE "app""#,
            r#"ALTER ROLE "{{name}}" SET role = "app""#,
        ].join(";").replace("app", name).into();
        role["revocation_statements"] = r#"DROP ROLE IF EXISTS "{{name}}""#.into();
        let ttl = role["default_ttl"].clone();
        bank.vault.call("POST", &format!("sys/mounts/{mount}"), json!({"type": "database"})).await;
        bank.vault.call("POST", &format!("{mount}/config/main"), server).await;
        bank.vault.call("POST", &format!("{mount}/roles/app"), role).await;

        let mut provider = bank.app_role(json!({"token_ttl": ttl})).await;
        provider["server"] = format!("http://127.0.0.1:{}", bank.link.port()).into();
        let spec = json!({"controller": "bowline", "provider": provider, "path": format!("{mount}/creds/app")});
        bank.apply(generator("VaultDynamicSecret", "db", spec)).await;
        let mut object = external("db", generated("VaultDynamicSecret", "db"));
        object["metadata"]["annotations"] = json!({"bowline.dev/min-overlap": "0s"});
        bank.apply(object).await;
        bank
    }

    pub(super) async fn log_in_by_token(&self) {
        let auth = json!({"appRole": null, "tokenSecretRef": {"name": "token", "key": "token"}});
        self.patch("VaultDynamicSecret", "db", json!({"spec": {"provider": {"auth": auth}}})).await;
    }

    pub(super) fn mount(&self) -> String {
        format!("{}-v1", self.name())
    }

    pub(super) fn launch(&self) -> support::Launch {
        Bowline::launch(self, MODULES)
    }

    /// Ends when a lease of 30 s that exists now would have run out, if nothing renewed it.
    pub(super) fn first_term(&self) -> impl Future<Output = ()> + use<> {
        tokio::time::sleep(Duration::from_secs(31))
    }

    /// Has the state say what a clock that showed `year` would have noted.
    pub(super) async fn redate_lease(&self, year: u16) {
        let state = "db-externalsecret-state";
        let mut ledger: serde_json::Value =
            self.get_secret(state).await.unwrap().text("own.leases").parse().unwrap();
        ledger["leases"][0]["made"] = json!(format!("{year}-01-01T00:00:00Z"));
        ledger["leases"][0]["ends"] = json!(format!("{year}-01-02T00:00:00Z"));
        self.secret(state).key("own.leases", ledger.to_string()).update().await;
    }

    /// The leased users that the database has.
    pub(super) async fn users(&self) -> Vec<String> {
        let members = format!(
            r#"SELECT pg_get_userbyid(member) FROM pg_auth_members WHERE roleid = '"{}"'::regrole"#,
            self.name()
        );
        self.postgres.sql("postgres", &members).await.lines().map(str::to_owned).collect()
    }

    /// Waits until the database has one leased user, the Secret's, and no rotation is under way.
    pub(super) async fn until_only_user_is_not(&self, earlier: &str) -> String {
        let is_replaced = async || {
            let object = self.get(EXTERNAL, "db").await.unwrap();
            let user = held(self, "db").await["username"].as_str().unwrap_or(earlier).to_owned();
            let is_steady = object["metadata"]["annotations"].to_string().contains("Steady");
            if user != earlier && is_steady && self.users().await == [user.clone()] {
                return Ok(user);
            }
            Err(format!(
                "{:?} {} {}",
                self.users().await,
                object["metadata"]["annotations"],
                ready(&object)
            ))
        };
        self.until("one new user is left", is_replaced).await
    }

    /// Starts the Deployment `app`, and waits for its Pod.
    pub(super) async fn run_app(&self) -> App {
        self.until_keys("db", ["username", "password"]).await;
        let (log, port) = (Arc::<Mutex<Log>>::default(), self.postgres.port());
        let shared = log.clone();
        let kubelet =
            Kubelet::with_hook(self, move |pod| keep_logging_in(pod, port, shared.clone())).await;
        self.apply(consumer("db")).await;
        self.until("the app runs", async || log.lock().starts == 1).await;
        App { log, _kubelet: kubelet }
    }
}

#[derive(Default)]
struct Log {
    starts: usize,
    failures: Vec<String>,
}

pub(super) struct App {
    log: Arc<Mutex<Log>>,
    _kubelet: Kubelet,
}

impl App {
    pub(super) fn starts(&self) -> usize {
        self.log.lock().starts
    }

    pub(super) fn failures(&self) -> Vec<String> {
        self.log.lock().failures.clone()
    }
}

async fn keep_logging_in(pod: Pod, port: u16, log: Arc<Mutex<Log>>) -> Exit {
    let mut config = tokio_postgres::Config::new();
    config.host("127.0.0.1").port(port).dbname(pod.namespace());
    config.user(pod.env("username").unwrap()).password(pod.env("password").unwrap());
    let visit = async || {
        let (client, connection) = config.connect(tokio_postgres::NoTls).await?;
        tokio::spawn(connection);
        client
            .batch_execute(
                "CREATE TABLE IF NOT EXISTS visits (); INSERT INTO visits DEFAULT VALUES",
            )
            .await
    };
    let mut pace = tokio::time::interval(Duration::from_millis(300));
    for round in 0.. {
        let is_last = pod.is_terminating();
        if let Err(error) = visit().await {
            log.lock().failures.push(format!("{}: {error:?}", pod.name()));
        }
        if round == 0 {
            log.lock().starts += 1;
            pod.set_ready(true);
        }
        if is_last {
            break;
        }
        pace.tick().await;
    }
    Exit::Success
}
