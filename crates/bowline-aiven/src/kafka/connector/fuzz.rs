//! Stack traces and configs under generated input.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{
    config::{Rendered, render_with},
    status::Tasks,
};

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

    #[test]
    fn what_a_config_takes_from_a_secret_is_hidden(
        parts in vec(r#"\{\{ fromSecret "(db|db|other)" "(key|key|none)"( \| (upper|b64enc|int|fail|fromJson))? \}\}|[a{}"]"#, 0..4),
    ) {
        let secret = serde_json::from_value(json!({"metadata": {"name": "db"}, "data": {"key": "enE5"}}))?;
        let (options, secrets) = ([("option".to_owned(), parts.concat())].into(), [("db".to_owned(), Arc::new(secret))].into());
        match render_with(options, &secrets, Instant::now() + Duration::from_hours(1)) {
            Ok(Rendered::Done(config)) if parts.concat().contains("fromSecret") => {
                prop_assert!(config.hidden.contains(&"zq9".to_owned()) && config.hidden.contains(&config.options["option"]));
            }
            Ok(Rendered::Done(config)) => prop_assert!(config.hidden.is_empty()),
            Ok(Rendered::Needs(name)) => prop_assert_eq!(name, "other"),
            Err(halt) => prop_assert!(halt.message().starts_with("spec.userConfig") && !halt.message().contains("zq9")),
        }
    }
}
