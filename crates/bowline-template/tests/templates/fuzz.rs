//! Seeded runs over generated and mutated templates.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::cases::{CASES, sample};
use crate::{render, values};

const SECRET: &str = "zq9secret";

/// Functions by their number of arguments.
const FUNCTIONS: [&str; 3] = [
    "not empty fail print toString quote squote upper lower trim len list first last keys int b64enc b64dec \
     sha1sum urlquery html js toJson toPrettyJson toYaml fromJson fromYaml title camelcase snakecase initials nospace clean base urlParse \
     urlJoin semver uniq sortAlpha until seq deepCopy float64 b32dec certSANs pkcs12key jwkPublicKeyPem duration",
    "and or eq lt default required printf trimAll trimPrefix trunc repeat nindent contains split splitList \
     join index slice list append dict get hasKey add sub filterPEM filterCertChain wrap abbrev unset merge \
     mergeOverwrite chunk div mod divf mulf round regexFind semverCompare toDate dateModify decryptAES",
    "replace ternary slice index printf set dig substr splitn abbrevboth wrapWith untilStep regexSplit regexReplaceAll",
];

#[rustfmt::skip]
const OPERANDS: &[&str] = &[
    "$", ".", "$x", "$.secret", "$.nested", "$.json", "$.yaml", "$.binary", "$.none", "$.absent", "nil", "true", "0", "1", "-1", "70",
    "9223372036854775807", "-9223372036854775808", "1e308", "0.5", "list", "dict", r#""""#, r#""é\n""#, r#""%v""#, r#""%[1]q%-9.3x""#,
];

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "{{", "}}", "{{- ", " -}}", "/*", "*/", "(", ")", "|", "\"", "`", "'", "\\", "$", ".", ",", ":=", "=", " ", "\n", "-", "é", "%",
    "*", "[", "0", "999", "e", "{{end}}", "{{else}}", "{{break}}", "range ", "if ", "with ", " $.secret ",
];

fn expression() -> impl Strategy<Value = String> {
    select(OPERANDS).prop_map(String::from).prop_recursive(3, 12, 3, |inner| {
        (vec(inner, 1..=3), any::<Index>()).prop_map(|(args, function)| {
            let names: Vec<_> = FUNCTIONS[args.len() - 1].split(' ').collect();
            format!("({} {})", function.get(&names), args.join(" "))
        })
    })
}

fn template() -> impl Strategy<Value = String> {
    const SHAPES: &[&str] = &[
        "{{ @ }}",
        "{{ @.field }}",
        "{{ $x = @ }}",
        "{{ if @ }}a{{ else }}{{ $x }}{{ end }}",
        "{{ with @ }}{{ . }}{{ end }}",
        "{{ range $k, $v := @ }}{{ $x = list $k $v $x }}{{ end }}",
    ];
    let action = (select(SHAPES), expression())
        .prop_map(|(shape, expression)| shape.replace('@', &expression));
    vec(action, 1..3).prop_map(|actions| format!("{{{{ $x := 1 }}}}{}", actions.concat()))
}

fn mutated() -> impl Strategy<Value = String> {
    let edits = vec((any::<Index>(), 0..4_usize, select(FRAGMENTS)), 1..4);
    (select(CASES), edits).prop_map(|((text, _), edits)| {
        let mut text = text.to_owned();
        for (place, cut, fragment) in edits {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + cut), fragment);
        }
        text
    })
}

fn check(text: &str) -> Result<(), TestCaseError> {
    let mut values = sample();
    values.insert("secret".to_owned(), SECRET.into());
    values.insert("nested".to_owned(), format!(r#"{{"{SECRET}": ["{SECRET}"]}}"#).into());
    let result = render(text, &values);
    match &result {
        Ok(output) => prop_assert!(output.len() <= 1 << 20),
        Err(error) => prop_assert!(!error.to_string().to_lowercase().contains(SECRET), "{error}"),
    }
    prop_assert_eq!(result, render(text, &values));
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn generated_templates_never_panic_or_leak(text in template()) {
        check(&text)?;
    }

    #[test]
    fn mutated_templates_never_panic_or_leak(text in mutated()) {
        check(&text)?;
    }

    #[test]
    fn any_format_is_printed_or_refused(format in "(%[-+ #0-9.*\\[\\]]{0,4}[a-gqsvxX%é]){1,2}", value in select(OPERANDS)) {
        check(&format!("{{{{ $x := 1e-9 }}}}{{{{ printf `{format}` {value} }}}}"))?;
    }

    #[test]
    fn strings_survive_json_and_yaml(text in "[ -~\n\té😀]{0,12}( [a-z ]{70,90})?") {
        let values = values(&[("a", &text)]);
        for trip in ["toJson | fromJson", "toYaml | fromYaml"] {
            let output = render(&format!(r#"{{{{ (dict "k" .a "z" 1 | {trip}).k }}}}"#), &values);
            prop_assert_eq!(output, Ok(text.clone().into_bytes()), "{}", trip);
        }
    }

    #[test]
    fn any_document_is_read_or_refused(
        text in r#"(zq9secret|: |- |\n|\n  |&a |\*a|<<: |!!binary |\\u|1e999|0x|---|["'\[\]{},:|>?#é]){0,9}"#,
    ) {
        for function in ["fromJson", "fromYaml", "b64dec"] {
            let result = render(&format!("{{{{ {function} .a | toYaml }}}}"), &values(&[("a", &text)]));
            prop_assert!(!result.is_err_and(|error| error.to_string().contains(SECRET)));
        }
    }

    #[test]
    fn filtered_pem_passes_the_filter_again(
        text in "((-----BEGIN A-----|-----END A-----|-----BEGIN B-----|-----|AAAA|AA==|k: v|é|)(\n|\r\n)){0,8}",
    ) {
        let filter = |text: &[u8]| render(r#"{{ filterPEM "A" .a }}"#, &values(&[("a", text)]));
        if let Ok(once) = filter(text.as_bytes()) {
            prop_assert_eq!(filter(&once), Ok(once));
        }
    }

    #[test]
    fn a_damaged_certificate_is_passed_on_or_refused(place: Index, byte: u8) {
        static DER: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
            let mut params = rcgen::CertificateParams::default();
            params.is_ca = rcgen::IsCa::ExplicitNoCa;
            params.self_signed(&rcgen::KeyPair::generate().unwrap()).unwrap().der().to_vec()
        });
        let mut der = DER.clone();
        *place.get_mut(&mut der) = byte;
        let pem = format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", STANDARD.encode(der));
        match render(r#"{{ filterCertChain "root" .a | replace "\n" "" }}"#, &values(&[("a", &pem)])) {
            Ok(output) => prop_assert!(output.is_empty() || output == pem.replace('\n', "").as_bytes()),
            Err(error) => prop_assert!(error.to_string().contains("not a certificate")),
        }
    }

    #[test]
    fn a_literal_means_the_same_in_each_spelling(number: i64, character: char) {
        let (sign, size, code) = (if number < 0 { "-" } else { "" }, number.unsigned_abs(), u32::from(character));
        let text = format!("{{{{ {number} }}}} {{{{ {sign}{size:#x} }}}} {{{{ {sign}0{size:o} }}}} {{{{ {sign}{size:#b} }}}} ");
        prop_assert_eq!(render(&text, &sample()), Ok(format!("{number} ").repeat(4).into_bytes()));

        let bytes = character.to_string().into_bytes();
        let escaped: String = bytes.iter().map(|byte| format!(r"\x{byte:02x}")).chain(bytes.iter().map(|byte| format!(r"\{byte:03o}"))).collect();
        let text = format!(r#"{{{{ "{escaped}\U{code:08x}" }}}}{{{{ '\U{code:08x}' }}}}"#);
        prop_assert_eq!(render(&text, &sample()), Ok(format!("{character}{character}{character}{code}").into_bytes()));
    }
}
