//! The guide "Bring an existing database", step by step, under an application that never pauses.

use bowline_testkit::{Login, TcpProxy, World};
use serde_json::{Value, json};

use crate::{
    clients::Clients,
    db::{Db, Engine},
    shop::{CLAIM, MODULES, deploy, workload},
    support::{self, Bowline},
};

/// The guide's code blocks in a language, with this test's names.
fn steps(language: &str, world: &World, admin: &str) -> Vec<String> {
    let guide =
        std::fs::read_to_string(support::repository().join("docs/guides/existing-database.md"))
            .unwrap();
    let guide = guide
        .replace("shop_", world.name())
        .replace("namespace: shop", &format!("namespace: {}", world.name()))
        .replace("-n shop", &format!("-n {}", world.name()))
        .replace("bowline_admin", admin);
    let opening = format!("```{language}\n");
    let blocks = guide.split(&opening).skip(1);
    blocks.map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

fn app(name: &str, client: &str) -> Value {
    let mut app = workload("Deployment", name, "orders-db", Some(client));
    let variable = |(name, key)| json!({"name": name, "valueFrom": {"secretKeyRef": {"name": "orders-db", "key": key}}});
    let env = [("username", "DB_USER"), ("password", "DB_PASSWORD"), ("database", "DB_NAME")]
        .map(variable);
    app["spec"]["template"]["spec"]["containers"] =
        json!([{"name": "app", "image": "app", "env": env}]);
    app
}

async fn adopts_and_rotates_twice(engine: Engine, keeps_secret: bool) {
    if !engine.is_at_hand() {
        return;
    }
    let (world, db) = (support::world(MODULES).await, Db::shared(engine).await);
    let (database, old) =
        (format!("{}orders", world.name()), Login::new(format!("{}app", world.name()), "old"));
    let (user, admin, proxy) = (&old.user, db.create_admin().await, TcpProxy::start(db.port()));
    if db.is_postgres() {
        let login = &admin.user;
        db.root(&format!("CREATE ROLE {login}s CREATEDB CREATEROLE ROLE {login}; ALTER ROLE {login} NOCREATEDB NOCREATEROLE")).await;
    }
    let create = db.pick(
        format!("CREATE ROLE {user} LOGIN PASSWORD 'old'; CREATE DATABASE {database} OWNER {user}"),
        format!("CREATE USER {user} IDENTIFIED BY 'old'; CREATE DATABASE {database}; GRANT ALL ON {database}.* TO {user}"),
    );
    db.root(&create).await;
    db.try_as(&old, &database, "CREATE TABLE writes (id int PRIMARY KEY)").await.unwrap();
    world
        .secret("orders-db")
        .key("DB_USER", user)
        .key("DB_PASSWORD", "old")
        .key("DB_NAME", &database)
        .create()
        .await;
    world
        .secret("admin")
        .key("username", &admin.user)
        .key("password", &admin.password)
        .create()
        .await;
    let clients = Clients::start(&world, &db).await;
    deploy(&world, app("web", "plain")).await;
    deploy(&world, app("worker", "pooled")).await;
    let bowline = Bowline::launch(&world, MODULES)
        .env("BOWLINE_ROLLOUT_DEBOUNCE", "0s")
        .env("BOWLINE_LOG_LEVEL", "info")
        .start()
        .await;

    if db.is_postgres() {
        db.root(&steps("sql", &world, &admin.user)[0]).await;
    }
    let manifests = steps("yaml", &world, &admin.user)
        .into_iter()
        .map(|it| serde_saphyr::from_str(&it).unwrap());
    let [mut server, mut claim]: [Value; 2] = Vec::from_iter(manifests).try_into().unwrap();
    for (field, value) in [
        ("engine", json!(db.engine())),
        ("host", json!("127.0.0.1")),
        ("port", json!(proxy.port())),
        ("tls", json!({"mode": "Disable"})),
    ] {
        server["spec"][field] = value;
    }
    if !db.is_postgres() {
        server["spec"].as_object_mut().unwrap().remove("adminRole");
    }
    claim["spec"]["rotation"] = json!({"minOverlap": "0s"});
    if !keeps_secret {
        world.delete("Secret", "orders-db").await;
        claim["spec"]["adoptSecrets"] = false.into();
        claim["spec"]["target"]["template"]["DB_NAME"] = "{{ .database }}".into();
    }
    let statements = db.pick(
        vec!["CREATE ROLE", "REASSIGN OWNED", "LOGIN PASSWORD", "\" NOLOGIN\0"],
        vec!["CREATE USER", "GRANT ALTER", "ACCOUNT UNLOCK", "'%' ACCOUNT LOCK"],
    );
    let on_server = async {
        for statement in statements {
            let hold = proxy.hold_reply(statement);
            hold.reached().await;
            bowline.kill();
            drop(hold);
            bowline.restart();
        }
    };
    let in_cluster = async {
        loop {
            let hold = bowline.api().hold_reply(|it| {
                it.resource == "secrets" && it.name.starts_with("orders") && it.verb == "patch"
            });
            hold.reached().await;
            bowline.kill();
            drop(hold);
            bowline.restart();
        }
    };
    let story = async {
        world.apply(server).await;
        world.apply(claim).await;
        world
            .until_object(CLAIM, "orders", |it| it["status"]["rotation"]["lastRotated"].is_string())
            .await;
        for request in ["1", "2"] {
            world.annotate(CLAIM, "orders", "bowline.dev/rotate", request).await;
            world
                .until_object(CLAIM, "orders", |it| it["status"]["rotation"]["request"] == request)
                .await;
        }
    };
    tokio::select! {
        () = in_cluster => {}
        _ = async { tokio::join!(on_server, story) } => {}
    }

    assert!(db.log_in(&old, &database).await.is_err());

    world.kubectl(steps("sh", &world, &admin.user)[0].split_whitespace().skip(1)).await;
    let enable = steps("sql", &world, &admin.user).swap_remove(1);
    db.root(&db.pick(enable, format!("ALTER USER {user} ACCOUNT UNLOCK"))).await;
    db.try_as(&old, &database, "INSERT INTO writes VALUES (-1)").await.unwrap();
    let secret = world.get_secret("orders-db").await.unwrap();
    let last = Login::new(secret.text("DB_USER"), secret.text("DB_PASSWORD"));
    db.try_as(&last, &database, "DELETE FROM writes WHERE id = -1").await.unwrap();

    let (written, failures) = {
        let ledger = clients.ledger.lock();
        (ledger.written.len(), ledger.failures.clone())
    };
    assert_eq!(failures, [""; 0]);
    assert!(
        db.root_in(&database, "SELECT count(*) FROM writes").await.parse::<usize>().unwrap()
            >= written.max(20)
    );
}

#[tokio::test]
async fn on_postgres() {
    adopts_and_rotates_twice(Engine::Postgres18, true).await;
}

#[tokio::test]
async fn on_mysql() {
    adopts_and_rotates_twice(Engine::MySql, true).await;
}

#[tokio::test]
async fn on_mariadb() {
    adopts_and_rotates_twice(Engine::MariaDb, true).await;
}

#[tokio::test]
async fn with_the_hand_made_secret_deleted_first() {
    adopts_and_rotates_twice(Engine::Postgres15, false).await;
}
