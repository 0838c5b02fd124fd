//! A PostgreSQL and a MySQL server, and their contents as SQL.

use bowline_testkit::{Login, MySql, Postgres, PostgresVersion, Program, Secret, tools};

/// The servers as the names of objects begin.
pub(super) const ENGINES: [&str; 2] = ["postgres", "mysql"];

/// What a tenant keeps in its database.
pub(super) const TENANT_DATA: &str = "CREATE TABLE orders (id int); INSERT INTO orders VALUES (7);";

pub(super) struct Databases {
    pub(super) postgres: Postgres,
    pub(super) mysql: MySql,
}

/// Statements that make an empty server into the one that was dumped.
#[derive(Debug, PartialEq)]
pub(super) struct Dumps {
    pub(super) postgres: String,
    pub(super) mysql: String,
}

impl Databases {
    pub(super) async fn start() -> Self {
        let (postgres, mysql) = tokio::join!(Postgres::start(PostgresVersion::V18), MySql::start());
        Self { postgres: postgres.unwrap(), mysql: mysql.unwrap() }
    }

    /// Runs statements in the database that a published Secret names.
    pub(super) async fn try_as(
        &self,
        login: &Login,
        target: &Secret,
        sql: &str,
    ) -> Result<String, String> {
        match target.text("type") {
            "mysql" => self.mysql.try_sql(login, target.text("database"), sql).await,
            _ => self.postgres.try_sql(login, target.text("database"), sql).await,
        }
    }

    pub(super) async fn run_with(&self, target: &Secret, sql: &str) -> String {
        let login = Login::new(target.text("username"), target.text("password"));
        self.try_as(&login, target, sql).await.unwrap_or_else(|error| panic!("{target:?}: {error}"))
    }

    pub(super) async fn restore(&self, dumps: &Dumps) {
        tokio::join!(
            self.postgres.sql("postgres", &dumps.postgres),
            self.mysql.sql("", &dumps.mysql)
        );
    }

    pub(super) async fn dump(&self) -> Dumps {
        let (postgres, mysql) = tokio::join!(self.dump_postgres(), self.dump_mysql());
        Dumps { postgres, mysql }
    }

    async fn dump_postgres(&self) -> String {
        let Login { user, password } = self.postgres.superuser();
        let dump = Program::new(tools::POSTGRES_18.path("pg_dumpall").await.unwrap())
            .args(["--host=127.0.0.1", "--inserts", "--username", user])
            .args(["--exclude-database=template1", "--exclude-database=postgres"])
            .env("PGPORT", self.postgres.port().to_string())
            .env("PGPASSWORD", password);
        let dump = dump.output().await.into_result().unwrap();
        let noise = ["--", "SET ", "\\restrict", "\\unrestrict", "SELECT pg_catalog.set_config"];
        let superuser = [format!("CREATE ROLE {user};"), format!("ALTER ROLE {user} ")];
        let matters = |line: &&str| {
            let mut unwanted = noise.into_iter().chain(superuser.iter().map(String::as_str));
            !line.is_empty() && !unwanted.any(|start| line.starts_with(start))
        };
        dump.lines().filter(matters).flat_map(|line| [line, "\n"]).collect()
    }

    /// `SHOW CREATE USER` leaves out a second password, so the attributes are copied whole.
    async fn dump_mysql(&self) -> String {
        let users = format!(
            "FROM mysql.user WHERE user NOT LIKE 'mysql.%' AND user NOT IN ('root', '{}') ORDER BY user",
            self.mysql.superuser().user
        );
        let questions = format!(
            "SELECT CONCAT('SHOW CREATE USER `', user, '`; SHOW GRANTS FOR `', user, '`;') {users}"
        );
        let questions = self.mysql.sql("", &questions).await;
        let dump = format!(
            "SET print_identified_with_as_hex = ON;
             SELECT CONCAT('CREATE DATABASE `', schema_name, '` COLLATE ', default_collation_name)
                 FROM information_schema.schemata WHERE schema_name NOT IN
                 ('information_schema', 'mysql', 'performance_schema', 'sys') ORDER BY 1;
             SELECT CONCAT('USE `', table_schema, '`; {}') FROM information_schema.tables
                 WHERE table_name = 'orders' ORDER BY 1;
             {questions}
             SELECT CONCAT('UPDATE mysql.user SET user_attributes = ', QUOTE(user_attributes),
                 ' WHERE user = ', QUOTE(user)) {users};
             SELECT 'FLUSH PRIVILEGES';",
            TENANT_DATA.trim_end_matches(';')
        );
        self.mysql.sql("", &dump).await.lines().flat_map(|line| [line, ";\n"]).collect()
    }
}

impl Dumps {
    /// Without what migrations add: a field of the marks, and a writer's right to truncate.
    pub(super) fn unmigrated(self) -> [String; 2] {
        [self.postgres, self.mysql].map(|mut dump| {
            while let Some(at) = dump.find("progress") {
                let (start, length) =
                    (dump[..at].rfind(',').unwrap(), dump[at..].find('}').unwrap());
                dump.replace_range(start..=at + length, "");
            }
            dump.replace("DELETE,TRUNCATE,", "DELETE,")
        })
    }
}
