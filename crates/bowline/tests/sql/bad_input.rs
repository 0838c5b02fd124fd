//! Names and settings that cannot work, and odd ones that must.

use percent_encoding::percent_decode_str;
use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};
use serde_json::{Value, json};

use crate::{
    bed::{Bed, CLAIM, SERVER, assert_has, manifest, with},
    db::{Db, Engine},
    debian, support,
};

/// The database, user and password as PostgreSQL's driver reads them: it takes no credential before
/// the host, and decodes as a form does, where `+` is a space.
fn parse_jdbc(url: &str) -> [String; 3] {
    let (address, rest) = url.split_once("://").unwrap().1.split_once('/').unwrap();
    assert!(!address.contains('@'));
    let (database, query) = rest.split_once('?').unwrap();
    let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name)).unwrap();
    [database, parameter("user="), parameter("password=")]
        .map(|text| percent_decode_str(&text.replace('+', " ")).decode_utf8().unwrap().into_owned())
}

on_engines!(odd_names_and_passwords_are_quoted_or_refused);
async fn odd_names_and_passwords_are_quoted_or_refused(engine: Engine) {
    let bed = Bed::start(engine).await;
    let (db, mut runner) = (&bed.db, TestRunner::deterministic());
    let mut odd = || r#"['"`\\%_;$é日 /?#@:&+.-]{3,9}x"#.new_tree(&mut runner).unwrap().current();
    let fixed = [r#""; DROP ROLE a; --`'"#, "$$%_é"].map(str::to_owned);
    let suffixes: Vec<String> = fixed.into_iter().chain((0..5).map(|_| odd())).collect();
    for (index, suffix) in suffixes.iter().enumerate() {
        let spec = json!({"databaseName": bed.named(suffix), "deletionPolicy": "Delete"});
        bed.claim(&format!("c{index}"), spec).await;
    }

    let mut accepted = Vec::new();
    for (index, suffix) in suffixes.iter().enumerate() {
        let (claim, name) = (format!("c{index}"), bed.named(suffix));
        if !db.is_postgres() && name.contains('\\') {
            assert_has(&bed.world.until_reason(CLAIM, &claim, "InvalidSpec").await, "backslashes");
            continue;
        }
        bed.until_ready(&claim).await;
        // A tenant may put a password of its own into the state. SCRAM reads U+00A0 as a space.
        let state = format!("{claim}-databaseclaim-state");
        let password = odd() + if index == 1 { "\u{a0}+ &%" } else { "" };
        bed.world.secret(&state).key("password.owner.1", &password).update().await;
        accepted.push((claim, name, password));
    }
    let mut secrets = Vec::new();
    for (claim, name, password) in &accepted {
        let secret =
            bed.world.until_secret(claim, |secret| secret.text("password") == password).await;
        assert_eq!(
            db.with(&secret, db.pick("SELECT current_database()", "SELECT DATABASE()")).await,
            *name
        );
        let uri = secret.text("uri").split('?').next().unwrap();
        assert_eq!(
            percent_decode_str(uri.rsplit('/').next().unwrap()).decode_utf8().unwrap(),
            **name
        );
        if let Db::Postgres(postgres) = db {
            let psql = postgres.psql().arg(uri).stdin("SELECT current_database()");
            assert_eq!(psql.output().await.into_result().unwrap().trim_end(), name);
        }
        assert_eq!(parse_jdbc(secret.text("jdbc-url")), [name, secret.text("username"), password]);
        secrets.push(secret);
    }
    let urls: Vec<&str> = secrets.iter().map(|secret| secret.text("jdbc-url")).collect();
    if engine == Engine::Postgres18
        && let Some(reached) = debian::databases_by_jdbc(&urls, db.ca_pem()).await
    {
        assert_eq!(reached, secrets.iter().map(|it| it.text("database")).collect::<Vec<_>>());
    }

    for (claim, ..) in &accepted {
        bed.world.delete(CLAIM, claim).await;
    }
    for (claim, name, _) in &accepted {
        bed.world.until_gone(CLAIM, claim).await;
        assert!(!db.has_database(name).await);
    }
}

on_engines!(a_claim_that_cannot_work_names_the_field_and_touches_nothing: newest);
async fn a_claim_that_cannot_work_names_the_field_and_touches_nothing(engine: Engine) {
    let bed = Bed::start(engine).await;
    let db = &bed.db;
    let twice = json!({"target": {"name": "x"}, "users": [{"name": "a", "access": "ReadOnly", "target": {"name": "x"}}]});
    let cases = [
        (json!({"databaseName": db.pick("template1", "mysql"), "adopt": true}), "system database"),
        (json!({"databaseName": db.pick("é".repeat(32), "_".repeat(33))}), "too long"),
        (json!({"databaseName": "a\nb"}), "control characters"),
        (json!({"encoding": "x'; --"}), "spec.encoding"),
        (json!({"schemas": ["pg_mine"]}), "spec.schemas"),
        (json!({"target": {"name": "c5-databaseclaim-state"}}), "spec.target.name"),
        (twice, "spec.users[a].target.name"),
        (json!({"rotation": {"minOverlap": "2h", "deadline": "1h"}}), "spec.rotation.deadline"),
    ];
    for (index, (spec, problem)) in cases.into_iter().enumerate() {
        assert_has(&bed.refused(&format!("c{index}"), spec, "InvalidSpec").await, problem);
    }
    assert!(bed.remote_writes().is_empty());

    let key = bowline_testkit::TestCa::new().issue(&["a"]).key_pem;
    for (pem, problem) in [(format!("{}{key}", db.ca_pem()), "private key"), ("junk".into(), "PEM")]
    {
        bed.world.secret("ca").key("ca.crt", pem).update().await;
        bed.world
            .until_object(SERVER, "main", |server| server["status"].to_string().contains(problem))
            .await;
    }
}

#[tokio::test]
async fn immutable_and_malformed_fields_are_refused_at_apply() {
    let world = support::world("sql").await;
    let bare = json!({"serverRef": {"name": "main"}});
    let full = with(bare.clone(), json!({"databaseName": "a", "encoding": "a", "locale": "a"}));
    world.apply(manifest(CLAIM, "bare", bare)).await;
    world.apply(manifest(CLAIM, "full", full)).await;
    let refusal = async |kind: &str, name: &str, spec: Value| {
        world.try_patch(kind, name, json!({"spec": spec})).await.unwrap_err()
    };

    for field in ["databaseName", "encoding", "locale"] {
        for (name, value) in [("full", json!("b")), ("full", Value::Null), ("bare", json!("a"))] {
            assert_has(
                &refusal(CLAIM, name, json!({field: value})).await,
                &format!("{field} is immutable"),
            );
        }
    }
    let user = |name: &str| json!({"name": name, "access": "ReadOnly"});
    for (spec, problem) in [
        (json!({"serverRef": {"namespace": "other"}}), "serverRef is immutable"),
        (json!({"users": [user("owner")]}), "choose another name"),
        (json!({"users": [user("a"), user("a")]}), "Duplicate"),
        (json!({"rotation": {"interval": "4w"}}), "spec.rotation.interval"),
    ] {
        assert_has(&refusal(CLAIM, "bare", spec).await, problem);
    }

    let server =
        json!({"engine": "MySQL", "host": "localhost", "credentialsSecretRef": {"name": "admin"}});
    world.apply(manifest(SERVER, "main", server)).await;
    for (spec, problem) in [
        (json!({"engine": "PostgreSQL"}), "engine is immutable"),
        (json!({"adminRole": "a"}), "for PostgreSQL"),
        (json!({"port": 70000}), "spec.port"),
        (
            json!({"tls": {"mode": "Require", "caSecretRef": {"name": "ca"}}}),
            "checks no certificate",
        ),
    ] {
        assert_has(&refusal(SERVER, "main", spec).await, problem);
    }
}
