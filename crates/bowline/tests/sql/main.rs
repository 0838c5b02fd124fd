//! DatabaseServer and DatabaseClaim, end to end, on real servers with admins that are no superusers.
//!
//! They are PostgreSQL 15, 16 and 18, and MySQL. The checks with MariaDB, PgBouncer and PostgreSQL's
//! JDBC driver run only if `BOWLINE_TEST_DEBIAN` names a folder with the packages that
//! `debian_test_programs` in `.ci/run` unpacks. The driver also needs a JDK.
//!
//! No hosted server is called: `hosts` imitates each on a real server, from its vendor's docs.

#[path = "../support/mod.rs"]
mod support;

/// Runs `async fn name(Engine)` on the given engines, by default on all.
macro_rules! on_engines {
    ($name:ident) => {
        on_engines!($name: postgres_15 Postgres15, postgres_18 Postgres18, mysql MySql, mariadb MariaDb);
    };
    ($name:ident: postgres) => {
        on_engines!($name: postgres_15 Postgres15, postgres_18 Postgres18);
    };
    ($name:ident: newest) => {
        on_engines!($name: postgres_18 Postgres18, mysql MySql, mariadb MariaDb);
    };
    ($name:ident: $($test:ident $engine:ident),+) => {
        mod $name {
            $(#[tokio::test]
            async fn $test() {
                let engine = crate::db::Engine::$engine;
                if engine.is_at_hand() {
                    super::$name(engine).await;
                }
            })+
        }
    };
}

mod admin;
mod adoption;
mod bad_input;
mod bed;
mod caps;
mod certificates;
mod claims;
mod crashes;
mod db;
mod debian;
mod deletion;
mod drift;
mod extensions;
mod gate;
mod hosts;
mod legacy;
mod ownership;
mod pooler;
mod promptness;
mod roles;
mod rotation;
mod servers;
mod users;
