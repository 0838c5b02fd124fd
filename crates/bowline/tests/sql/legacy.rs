//! A database as a team has had it for years.

use bowline_testkit::{Login, Secret};
use serde_json::{Value, json};

use crate::bed::{Bed, CLAIM, SERVER, with};

pub(crate) struct Legacy<'a> {
    bed: &'a Bed,
    pub(crate) database: String,
    pub(crate) login: Login,
}

impl<'a> Legacy<'a> {
    /// Its login owns the table `t`, with one row.
    pub(crate) async fn create(bed: &'a Bed) -> Self {
        let (database, user) = (bed.named("old"), bed.named("app"));
        let login = Login::new(&user, "An-old-pass-w0rd-99");
        let password = &login.password;
        let create = bed.db.pick(
            format!("CREATE ROLE {user} LOGIN PASSWORD '{password}'; CREATE DATABASE {database} OWNER {user}"),
            format!("CREATE USER {user} IDENTIFIED BY '{password}'; CREATE DATABASE {database}; GRANT ALL ON {database}.* TO {user}"),
        );
        bed.db.root(&create).await;
        let legacy = Self { bed, database, login };
        legacy.run("CREATE TABLE t (n int); INSERT INTO t VALUES (7)").await.unwrap();
        legacy
    }

    pub(crate) async fn run(&self, sql: &str) -> Result<String, String> {
        self.bed.db.try_as(&self.login, &self.database, sql).await
    }

    pub(crate) async fn grant_to_admin(&self) {
        if self.bed.db.is_postgres() {
            self.bed
                .db
                .root(&format!(
                    "GRANT {} TO {} WITH ADMIN OPTION",
                    self.login.user, self.bed.admin.user
                ))
                .await;
        }
    }

    /// Lists it on the server `main`, with or without leave to retire its login.
    pub(crate) async fn allow(&self, retires: bool) {
        let named = Vec::from_iter(retires.then_some(&self.login.user));
        let entry = json!({"database": self.database, "namespace": self.bed.world.name(), "retireLogins": named});
        self.bed.world.patch(SERVER, "main", json!({"spec": {"allowAdoption": [entry]}})).await;
    }

    pub(crate) fn spec(&self, changes: Value) -> Value {
        with(
            json!({"databaseName": self.database, "adopt": true, "rotation": {"minOverlap": "0s"}}),
            changes,
        )
    }

    /// Adopts it as the claim `old`, and waits until that rotation has ended.
    pub(crate) async fn adopt(&self, changes: Value) -> Secret {
        self.bed.claim("old", self.spec(changes)).await;
        self.until_adopted().await
    }

    pub(crate) async fn until_adopted(&self) -> Secret {
        self.bed
            .world
            .until_object(CLAIM, "old", |it| it["status"]["rotation"]["lastRotated"].is_string())
            .await;
        self.bed.until_ready("old").await
    }
}
