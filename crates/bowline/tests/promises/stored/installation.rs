//! What a process stores before it serves any object: the mark on a CRD, and its Lease.

use bowline_testkit::{ApiRequest, Operator, Program};
use serde_json::{Value, json};

use super::stage::Stage;
use crate::support;

const KIND: &str = "CustomResourceDefinition";
/// All CRDs are marked alike, so a small one stands for them.
const NAME: &str = "secretmerges.bowline.dev";

/// Leaves a Lease as a leader hands it over, and returns a CRD as Bowline installs it.
pub(super) async fn capture(stage: &Stage) -> Value {
    stage.home.delete(KIND, NAME).await;
    stage.home.until_gone(KIND, NAME).await;
    lead(stage).await;
    live_crd(stage).await
}

/// The CRD is known as Bowline's own, and is written only if its spec is out of date.
pub(super) async fn assert_taken_up(stage: &Stage, stored_crd: &Value) {
    let today = live_crd(stage).await;
    stage.home.apply(stored_crd).await;

    let writes = lead(stage).await;

    assert_eq!(live_crd(stage).await, today);
    let has_written = writes.iter().any(|write| write.name == NAME);
    assert_eq!(has_written, stored_crd["spec"] != today["spec"]);
    let [lease] = &stage.home.list("Lease").await[..] else { panic!("it made a second Lease") };
    assert_eq!(lease["spec"]["leaseTransitions"], 1);
}

async fn live_crd(stage: &Stage) -> Value {
    let crd = stage.home.get(KIND, NAME).await.unwrap();
    let metadata = json!({"name": NAME, "annotations": crd["metadata"]["annotations"]});
    json!({"apiVersion": crd["apiVersion"], "kind": KIND, "metadata": metadata, "spec": crd["spec"]})
}

/// Runs a leader until it serves, and returns its writes. The chart's account may not install CRDs.
async fn lead(stage: &Stage) -> Vec<ApiRequest> {
    let program = Program::new(support::binary())
        .args(["run", "--modules=merge", "--install-crds", "--leader-elect"])
        .args(["--metrics-bind-address=0", "--health-probe-bind-address=0"]);
    let operator = Operator::start(&stage.home, program);
    let is_serving = async || {
        let requests = operator.api().requests();
        requests.iter().any(|request| request.is("watch", "secretmerges"))
    };
    stage.home.until("Bowline leads", is_serving).await;
    assert!(operator.terminate().await.success());
    operator.api().writes_since(Default::default())
}
