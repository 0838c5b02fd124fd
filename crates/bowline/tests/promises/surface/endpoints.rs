//! The routes and metrics of a running operator.

use std::collections::BTreeSet;

use super::{assert_keeps, names::product_source, outline::Outline};
use crate::{
    data, read,
    support::{self, Bowline},
};

#[tokio::test]
async fn no_route_metric_or_label_is_removed() {
    let world = support::world("all").await;
    // A series shows its labels only once it has a value: one object succeeds, and one polls in vain.
    let closed = bowline_testkit::TcpProxy::start(bowline_testkit::free_port());
    let _cut = closed.cut();
    world.secret("admin").key("username", "admin").key("password", "unused").create().await;
    let objects = format!(
        "
        apiVersion: bowline.dev/v1alpha1
        kind: DatabaseServer
        metadata: {{name: down}}
        spec: {{engine: PostgreSQL, host: 127.0.0.1, port: {}, credentialsSecretRef: {{name: admin}}}}
        ---
        apiVersion: bowline.dev/v1alpha1
        kind: SecretMerge
        metadata: {{name: copy}}
        spec: {{sources: [{{name: admin}}]}}",
        closed.port()
    );
    world.apply(objects).await;
    let bowline = Bowline::start(&world, "all").await;
    world.until_ready("SecretMerge", "copy").await;
    world.until_reason("DatabaseServer", "down", "Unreachable").await;
    bowline.settled().await;

    assert_keeps("routes.txt", &routes(&bowline).await);
    assert_keeps("metrics.txt", &metrics(&bowline.get("/metrics").await.1));
}

/// Asks for the promised paths, and for any that the source adds to a router.
async fn routes(bowline: &Bowline) -> Outline {
    let source = product_source();
    let added = source.split(".route(\"").skip(1).filter_map(|rest| rest.split('"').next());
    let promised = Outline::parse(&read(data("surface/routes.txt")));
    let mut routes = Outline::default();
    for path in added.chain(promised.children.keys().map(String::as_str)) {
        routes.child(path).note("status", bowline.get(path).await.0);
    }
    routes
}

fn metrics(page: &str) -> Outline {
    let mut metrics = Outline::default();
    for declaration in page.lines().filter_map(|line| line.strip_prefix("# TYPE ")) {
        let (name, type_) = declaration.split_once(' ').unwrap();
        let series = page.lines().filter_map(|line| {
            let rest = line.strip_prefix(name)?;
            rest.strip_prefix("_count").unwrap_or(rest).strip_prefix('{')
        });
        let pairs = series.flat_map(|series| series.split(','));
        let labels: BTreeSet<_> =
            pairs.filter_map(|pair| Some(pair.split_once("=\"")?.0)).collect();
        metrics.child(name).note("type", type_).note("labels", Vec::from_iter(labels));
    }
    metrics
}
