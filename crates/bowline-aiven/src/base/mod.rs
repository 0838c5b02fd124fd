//! Projects, networks and services, with their users, databases and pools.

mod database;
mod pool;
mod project;
mod services;
pub(crate) mod user;
mod vpc;

use crate::kind::Registry;

pub(crate) use self::services::ENTRANCES;

pub(crate) fn register(kinds: Registry) -> Registry {
    services::register(kinds)
        .add::<project::Project>()
        .add::<vpc::ProjectVpc>()
        .add::<user::ServiceUser>()
        .add::<database::Database>()
        .add::<pool::ConnectionPool>()
}
