//! Two installations that see the same objects.

use serde_json::json;

use crate::{
    KIND, MODULES, merge, start,
    support::{self, Bowline},
    writes,
};

#[tokio::test]
async fn a_newcomer_leaves_objects_alone_until_it_is_told_to_replace_the_first() {
    let (world, first) = start().await;
    world.secret("source").key("n", "1").create().await;
    for name in ["a", "b"] {
        merge(&world, name, json!({"sources": [{"name": "source"}]})).await;
        world.until_ready(KIND, name).await;
    }
    support::capture(&world, "installation").await;
    let laptop = world.namespace("laptop").await;
    let launch = Bowline::launch(&laptop, MODULES).namespaces(&[world.name()]);
    let second = launch.start().await;
    second.settled().await;

    world.secret("source").key("n", "2").update().await;
    world.until_secret("b", |it| it.text("n") == "2").await;
    first.settled().await;
    second.settled().await;

    let mut written = writes(&second, Default::default());
    written.retain(|it| !it.contains("bowline-identity"));
    assert_eq!(written, [""; 0]);
    assert_eq!(second.log().matches(&format!("--replaces={}", world.name())).count(), 1);

    first.kill();
    second.kill();
    let _successor = launch.args(["--replaces", world.name()]).start().await;
    world.secret("source").key("n", "3").update().await;
    world.until_secret("b", |it| it.text("n") == "3").await;
    world.until_object(KIND, "b", |it| it["status"]["installation"] == laptop.name()).await;
}
