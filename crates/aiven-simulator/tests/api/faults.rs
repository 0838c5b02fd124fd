//! Injected failures and the request log.

use std::time::Duration;

use aiven_simulator::{Fault, Passing, Rights, Role, Settings};
use serde_json::{Value, json};

use crate::client::Api;

#[tokio::test]
async fn a_fault_meets_only_its_token_and_operation() {
    let mut api = Api::with("pg", Settings::default());
    api.aiven.add_token("slow", Rights::of(Role::Admin));
    api.aiven.inject(Fault::throttle(Some(7)).token("slow").operation("ServiceGet").times(1));
    api.call("GET $S").await;
    let mark = api.aiven.mark();
    api.token = "slow";
    api.call("GET $P").await;
    assert_eq!(api.raw("GET $S", Value::Null).await.headers()["retry-after"], "7");
    api.call("GET $S").await;
    let statuses: Vec<_> =
        api.aiven.requests_since(mark).iter().map(|request| request.status).collect();
    assert_eq!(statuses, [Some(200), Some(429), Some(200)]);
    assert_eq!(api.aiven.count_since(mark, "ServiceGet"), 2);
    assert!(api.aiven.writes_since(mark).is_empty());

    api.aiven.configure(|settings| settings.requests_per_second = Some(0));
    assert_eq!(api.status("GET $S").await, 429);
}

#[tokio::test]
async fn a_passing_error_meets_only_the_methods_that_can_get_it() {
    let api = Api::with("pg", Settings::default());
    api.aiven.inject(Fault::passing(Passing::Dependant));
    api.aiven.inject(Fault::passing(Passing::ServiceLag));
    assert_eq!([api.status("GET $S").await, api.status("DELETE $S").await], [200, 417]);
    let refusal = api.expect(404, "POST $S/user", json!({"username": "app"})).await;
    assert_eq!(refusal["message"], "Service main does not exist");
}

#[tokio::test]
async fn a_failed_write_may_have_been_carried_out() {
    let api = Api::with("pg", Settings::default());
    api.aiven.inject(Fault::not_json(502).writes().times(1));
    api.aiven.inject(Fault::status(500).writes().after_effect());
    api.expect(502, "POST $S/user", json!({"username": "app"})).await;
    assert_eq!(api.status("GET $S/user/app").await, 404);
    api.expect(500, "POST $S/user", json!({"username": "app"})).await;
    assert_eq!(api.status("GET $S/user/app").await, 200);
}

#[tokio::test]
async fn a_hanging_read_brings_what_was_true_when_it_began() {
    let api = Api::with("pg", Settings::default());
    let old = api.aiven.reset_password("shop", "main", "avnadmin");
    let fault = api.aiven.inject(Fault::hang().after_effect());
    let console = async {
        while api.aiven.requests().is_empty() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        assert_eq!(api.aiven.requests()[0].status, None);
        api.aiven.reset_password("shop", "main", "avnadmin");
        api.aiven.lift(fault);
    };
    let (service, ()) = tokio::join!(api.service(), console);
    assert_eq!(service["users"][0]["password"], old);
}
