//! Stack traces under generated input.

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::status::Tasks;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_trace_keeps_no_message(message in "(zq9|Caused by|[: \té]|\n ){0,8}", frames in 0..400_usize) {
        let trace = format!("a.BadError: {message}\nCaused by: a.B$CException: {message}{}", "\n\tat a.b(é.java:1)".repeat(frames));
        let tasks = json!(Tasks::of(&json!([{"state": "FAILED", "trace": trace}]), true));
        let kept = tasks["stackTrace"].as_str().unwrap();
        prop_assert!(kept.starts_with("a.BadError\na.B$CException") && !kept.contains("zq9"));
        prop_assert!(kept.chars().count() <= 4000);
    }
}
