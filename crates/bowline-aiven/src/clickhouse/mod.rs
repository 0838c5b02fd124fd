//! What lives inside a ClickHouse service.

mod database;
mod grant;
mod role;
mod sql;
mod user;

pub(crate) use self::user::ClickhouseUser;
use crate::kind::Registry;

pub(crate) fn register(kinds: Registry) -> Registry {
    kinds
        .add::<ClickhouseUser>()
        .add::<database::ClickhouseDatabase>()
        .add::<role::ClickhouseRole>()
        .add::<grant::ClickhouseGrant>()
}
