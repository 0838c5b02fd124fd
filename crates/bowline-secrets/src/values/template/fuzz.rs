//! Templates that give keys and values, under generated input.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Earlier, Shape, Step, Values};

fn render(text: &str, value: &str) -> bowline_runtime::Result<Values> {
    let mut shape = Shape::passing(false);
    shape.passes_values = false;
    shape.steps.push(Step::parse("the template".to_owned(), false, text)?);
    Ok(shape
        .render(&Values::from([("value".into(), value.into())]).into(), &Earlier::default())?
        .data)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_error_has_a_value(
        text in r"(\{\{ \.value \}\}|key: |\n|&a |\*a|<<: |!!binary |---|[-?|>\[\]{}'# ]){0,7}",
        value in r#"(zq9|: |[\n"'\[{*&!\\\x00é]){1,5}"#,
    ) {
        if let Err(halt) = render(&text, &value) {
            prop_assert!(!halt.message().contains("zq9"), "{}", halt.message());
        }
    }

    #[test]
    fn a_quoted_value_arrives_unchanged(value in r#"(null|[-~0:# \n\t"'\\\x00\x7f\u{85}\u{2028}\u{feff}é😀]){0,6}"#) {
        let data = render("key: {{ .value | quote }}", &value).map_err(|halt| halt.message().to_owned());
        prop_assert_eq!(data, Ok(Values::from([("key".into(), value.into())])));
    }
}
