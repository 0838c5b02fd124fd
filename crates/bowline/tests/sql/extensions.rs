//! Extensions that the server does not trust.

use serde_json::json;

use crate::{
    bed::{Bed, assert_has},
    db::Engine,
};

on_engines!(an_allowed_one_is_installed_out_of_the_tenants_reach: postgres);
async fn an_allowed_one_is_installed_out_of_the_tenants_reach(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, root) = (&bed.db, bed.db.superuser());
    bed.world
        .secret("admin")
        .key("username", &root.user)
        .key("password", &root.password)
        .update()
        .await;
    let spec = json!({"extensions": ["cube", "earthdistance"]});
    assert_has(&bed.refused("unlisted", spec.clone(), "InvalidSpec").await, "allowedExtensions");

    bed.server("main", json!({"allowedExtensions": ["cube", "earthdistance"]})).await;
    let secret = bed.ready("app", spec.clone()).await;

    assert_eq!(db.with(&secret, "SELECT earth() > 0").await, "t");
    assert!(db.try_with(&secret, "CREATE TABLE bowline_extensions.t (n int)").await.is_err());
    let squatter = bed.ready("squatter", json!({})).await;
    db.with(&squatter, "CREATE SCHEMA bowline_extensions").await;
    assert_has(&bed.refused("squatter", spec, "InvalidSpec").await, "not safe to install");
}
