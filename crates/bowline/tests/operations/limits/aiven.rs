//! The limits of Aiven's kinds, and of its replies.

use super::{mock::Mock, *};

fn on_service(kind: &str, service: &str) -> Value {
    let mut object = aiven_kind(kind, service);
    object["spec"]["serviceName"] = json!(service);
    object
}

#[tokio::test]
async fn large_grants_and_connectors_are_refused() {
    let world = world().await;
    let aiven = start_aiven(&world).await;
    aiven.add_service("shop", "events", "kafka");
    aiven.add_service("shop", "facts", "clickhouse");
    let launch = Bowline::launch(&world, "merge,aiven").env("AIVEN_WEB_URL", aiven.url());
    let capped = Capped::start(&world, launch).await;

    let users = |count| numbered(count, |number| json!({"user": number.to_string()}));
    let privileges = |count, database: &str| {
        json!([{
            "grantees": users(count),
            "privileges": numbered(count, |_| "SELECT"),
            "columns": numbered(count, |number| number.to_string()),
            "database": database,
            "table": "orders",
        }])
    };
    let roles =
        json!([{"grantees": users(1000), "roles": numbered(1000, |number| number.to_string())}]);
    for (field, grants, words) in [
        ("privilegeGrants", privileges(1000, "shop"), "more than 2000 rights"),
        ("privilegeGrants", privileges(12, &"a".repeat(999_999)), "1000 bytes"),
        ("roleGrants", roles, "more than 2000 rights"),
    ] {
        let mut grant = on_service("ClickhouseGrant", "facts");
        grant["spec"][field] = grants;
        capped.refuses(grant, TOO_LARGE, words).await;
    }

    let mut reads = String::new();
    for number in 0..51 {
        world.secret(&format!("s{number}")).key("a", "a").create().await;
        reads += &format!(r#"{{{{ fromSecret "s{number}" "a" }}}}"#);
    }
    for (options, words) in [
        (map(999, r#"{{ repeat 999999 "a" }}"#), "more than 4 MiB"),
        (map(1, &reads), "more than 50 Secrets"),
    ] {
        let mut connector = on_service("KafkaConnector", "events");
        connector["spec"]["connectorClass"] = json!("io.example.Sink");
        connector["spec"]["userConfig"] = options;
        capped.refuses(connector, TOO_LARGE, words).await;
    }
}

/// Every service runs, and its name says what its list of databases is like.
fn crowded_aiven(uri: &str) -> String {
    let path = uri.split('?').next().unwrap();
    let Some(service) = path.strip_suffix("/db").and_then(|path| path.rsplit('/').next()) else {
        return json!({"service": {"state": "RUNNING", "service_type": "pg"}}).to_string();
    };
    let page = uri.split_once("after=").map_or(0, |(_, page)| page.parse().unwrap()) + 1;
    let (padding, pages_for_ever) = match service {
        "long" => (format!(r#""{}""#, "a".repeat(16 << 20)), false),
        "numbers" => (repeated("0", 8_300_000), false),
        "objects" => (repeated(r#"{"a":0}"#, 2_000_000), false),
        "endless" => ("0".to_owned(), true),
        "endless-and-heavy" => (repeated(r#"{"a":0}"#, 10_000), true),
        "just-fits" => (repeated(r#"{"a":0}"#, 86_000), false),
        other => panic!("there is no service {other}"),
    };
    let (name, next) = if pages_for_ever {
        (page.to_string(), page.to_string())
    } else {
        (service.to_owned(), String::new())
    };
    format!(r#"{{"databases":[{{"database_name":"{name}","padding":{padding}}}],"next":"{next}"}}"#)
}

#[tokio::test]
async fn crowded_replies_are_refused() {
    let (world, aiven) = (world().await, Mock::start(crowded_aiven).await);
    world.secret("aiven").key("token", "token").create().await;
    let launch = Bowline::launch(&world, "merge,aiven").env("AIVEN_WEB_URL", &aiven.url);
    let capped = Capped::start(&world, launch).await;

    world.apply(on_service("Database", "just-fits")).await;
    world.until_ready("Database", "just-fits").await;
    capped.assert_survived().await;
    for (service, words) in [
        ("numbers", "more than 64 MiB of memory"),
        ("objects", "more than 64 MiB of memory"),
        ("long", "larger than 16 MiB"),
        ("endless", "more than 100 pages"),
        ("endless-and-heavy", "more than 64 MiB of memory"),
    ] {
        capped.refuses(on_service("Database", service), "Unreachable", words).await;
    }
}
