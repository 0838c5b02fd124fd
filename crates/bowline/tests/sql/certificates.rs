//! Certificates as people make them, and the ways in which MySQL checks a password.

use bowline_testkit::{Certificate, TestCa};
use serde_json::json;

use crate::{
    bed::{Bed, SERVER, assert_has},
    db::{Db, Engine},
    support::{self, openssl_file},
};

on_engines!(certificates_that_the_servers_own_client_takes_are_taken: newest);
async fn certificates_that_the_servers_own_client_takes_are_taken(engine: Engine) {
    let bed =
        Bed::unregistered(support::world("sql").await, Db::dedicated(engine, &[]).await).await;
    let (world, db) = (&bed.world, &bed.db);
    world.secret("other").key("ca.crt", TestCa::new().cert_pem()).create().await;
    for (name, key, ca) in [
        ("version-1", "rsa.key", "ca.crt"),
        ("self-signed", "rsa.key", "self-signed.crt"),
        ("p521", "p521.key", "p521-ca.crt"),
    ] {
        db.show(&Certificate::new(openssl_file(&format!("{name}.crt")), openssl_file(key))).await;
        world.secret(name).key("ca.crt", openssl_file(ca)).create().await;
        for (host, mode, ca, problem) in [
            ("127.0.0.1", "Require", "", None),
            ("127.0.0.1", "VerifyCA", name, None),
            ("localhost", "VerifyCA", "other", Some("not from a trusted CA")),
            ("localhost", "VerifyFull", name, None),
            ("127.0.0.1", "VerifyFull", name, Some("does not name this host")),
        ] {
            let server = format!("{name}-{host}-{mode}").to_lowercase();
            let ca = (mode != "Require").then(|| json!({"name": ca}));
            let tls = json!({"mode": mode, "caSecretRef": ca});
            bed.server(&server, json!({"host": host, "tls": tls})).await;
            match problem {
                None => drop(world.until_ready(SERVER, &server).await),
                Some(words) => {
                    assert_has(&world.until_reason(SERVER, &server, "TlsFailed").await, words)
                }
            }
            world.delete(SERVER, &server).await;
        }
    }
}

#[tokio::test]
async fn a_damaged_ca_in_a_bundle_is_left_out_also_for_applications() {
    let bed = Bed::start(Engine::Postgres18).await;
    let (other, ca) = (TestCa::new().cert_pem(), bed.db.ca_pem());
    let damaged = ca.replacen('M', "!", 1);

    bed.world.secret("ca").key("ca.crt", format!("{other}{damaged}")).update().await;
    let message = bed.world.until_reason(SERVER, "main", "TlsFailed").await;
    assert_has(&message, "certificate 2 of the CA bundle cannot be read");

    bed.world.secret("ca").key("ca.crt", format!("{other}{damaged}{ca}")).update().await;
    assert_eq!(bed.ready("app", json!({})).await.text("certificates"), format!("{other}{ca}"));
}

#[tokio::test]
async fn a_mysql_admin_logs_in_by_either_plugin_with_and_without_tls() {
    let db = Db::dedicated(Engine::MySql, &[("mysql-native-password", "ON")]).await;
    let bed = Bed::unregistered(support::world("sql").await, db).await;
    for (index, (plugin, mode, problem)) in [
        ("caching_sha2_password", "Disable", None),
        ("caching_sha2_password", "Require", None),
        ("mysql_native_password", "Disable", None),
        ("mysql_native_password", "Require", None),
        ("sha256_password", "Require", Some("plugin sha256_password")),
    ]
    .into_iter()
    .enumerate()
    {
        // A new account is not in the server's cache, so it has to send its whole password.
        let (name, admin) = (format!("s{index}"), bed.db.create_admin().await);
        let (user, password) = (&admin.user, &admin.password);
        bed.db.root(&format!("ALTER USER {user} IDENTIFIED WITH {plugin} BY '{password}'")).await;
        bed.world.secret(&name).key("username", user).key("password", password).create().await;
        bed.server(&name, json!({"credentialsSecretRef": {"name": name}, "tls": {"mode": mode}}))
            .await;
        match problem {
            None => drop(bed.world.until_ready(SERVER, &name).await),
            Some(words) => {
                assert_has(&bed.world.until_reason(SERVER, &name, "Unsupported").await, words)
            }
        }
    }
}
