//! DatabaseServer and DatabaseClaim, end to end, on real servers with admins that are no superusers.

#[path = "../support/mod.rs"]
mod support;

/// Runs `async fn name(Engine)` on the given engines, by default on all.
macro_rules! on_engines {
    ($name:ident) => {
        on_engines!($name: postgres_15 Postgres15, postgres_18 Postgres18, mysql MySql);
    };
    ($name:ident: postgres) => {
        on_engines!($name: postgres_15 Postgres15, postgres_18 Postgres18);
    };
    ($name:ident: newest) => {
        on_engines!($name: postgres_18 Postgres18, mysql MySql);
    };
    ($name:ident: $($test:ident $engine:ident),+) => {
        mod $name {
            $(#[tokio::test]
            async fn $test() {
                super::$name(crate::db::Engine::$engine).await;
            })+
        }
    };
}

mod bad_input;
mod bed;
mod certificates;
mod claims;
mod crashes;
mod db;
mod debian;
mod deletion;
mod drift;
mod ownership;
mod pooler;
mod promptness;
mod rotation;
mod servers;
mod users;
