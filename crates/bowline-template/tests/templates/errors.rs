//! Errors say what to fix, and never show a value.

use bowline_template::Template;

use crate::{Values, assert_fails, render, values};

#[test]
fn a_missing_key_is_named_beside_those_that_exist() {
    let values = values(&[("pass", "1"), ("tls.crt", "2")]);
    assert_eq!(
        render("a\né {{ .password }}", &values).unwrap_err().to_string(),
        r#"line 2, column 6: no key "password" (the keys are: pass, tls.crt)"#
    );
    assert_fails("{{ .tls.crt }}", &values, r#"write index . "tls.crt""#);
    assert_fails(r#"{{ .absent | default "x" }}"#, &values, r#"no key "absent""#);
    assert_fails("{{ .a }}", &Values::new(), "there are no keys");
    let many = (0..100).map(|n| (format!("k{n}"), Vec::new())).collect();
    assert_fails("{{ .a }}", &many, "and 70 more");
}

#[test]
fn mistakes_are_refused_before_any_value_is_known() {
    for (text, expected) in [
        ("{{ .a", "no closing }}"),
        ("{{/* a }}", "must end with */}}"),
        ("{{ }}", "expected a value"),
        (r#"{{ "a }}"#, "not closed"),
        ("{{ 'ab' }}", "double quotes"),
        ("{{ 99999999999999999999 }}", "64 bits"),
        ("{{ .a-b }}", r#"index . "a-b""#),
        ("{{ .2fa }}", r#"index . "a-b""#),
        ("{{ .a .b }}", "only a function takes arguments"),
        ("{{ .a | .b }}", "a function must follow |"),
        ("{{ (.a }}", "parenthesis is not closed"),
        ("{{ if .a }}", "no {{ end }}"),
        ("{{ end }}", "has no if"),
        ("{{ break }}", "need a range"),
        ("{{ if 1 }}{{ $x := 1 }}{{ end }}{{ $x }}", "$x is not declared"),
        (r#"{{ $x := 1 }}{{ define "t" }}{{ $x }}{{ end }}"#, "$x is not declared"),
        (r#"{{ template "t" }}"#, "no template of this name"),
        (r#"{{ .a | replace "b" }}"#, "replace: it takes 3 and gets 2"),
        ("{{ if false }}{{ now }}{{ end }}", r#""now" is refused"#),
        ("{{ randAlphaNum 8 }}", "would restart pods"),
        ("{{ uuidv4 }}", "would restart pods"),
        ("{{ htpasswd .a .b }}", "would restart pods"),
        ("{{ .a | bcrypt }}", "would restart pods"),
        (r#"{{ getHostByName "a" }}"#, r#""getHostByName" is not supported"#),
        ("{{ pemToPkcs12 .a .b }}", "would restart pods"),
        (r#"{{ env "HOME" }}"#, r#""env" is not supported"#),
        ("{{ toJSON . }}", r#"did you mean "toJson""#),
    ] {
        let error = Template::parse(text).expect_err(text).to_string();
        assert!(error.contains(expected), "{text} gave {error}");
    }
}

#[test]
fn a_message_that_is_written_in_the_template_is_shown() {
    let values = values(&[("a", "")]);
    assert_fails(r#"{{ required "set a" .a }}"#, &values, "required: set a");
    assert_fails(r#"{{ fail "give up" }}"#, &values, "fail: give up");
}

#[test]
fn an_error_is_the_same_whatever_the_values_are() {
    let with = |secret: &str| {
        values(&[
            ("text", format!("{secret}: [{secret}")),
            ("json", format!(r#"{{"{secret}": "{secret}"}}"#)),
            ("number", (secret.len() * 1000).to_string()),
        ])
    };
    for text in [
        "{{ fromJson .text }}",
        "{{ fromYaml .text }}",
        "{{ b64dec .text }}",
        "{{ range .text }}{{ end }}",
        "{{ .text.field }}",
        "{{ .absent }}",
        "{{ (fromJson .json).absent }}",
        "{{ (dict .text 1).absent }}",
        "{{ index (list 1) .text }}",
        "{{ index (list 1) (int .number) }}",
        "{{ index (fromJson .json) .text .text }}",
        "{{ slice .text (int .number) }}",
        "{{ indent .text .text }}",
        "{{ repeat (int .number) (repeat 999 .text) }}",
        "{{ eq .text 1 }}",
        r#"{{ printf "%d" .text }}"#,
        "{{ printf .text .text }}",
        "{{ fail .text }}",
        r#"{{ required (printf "bad %s" .text) "" }}"#,
        "{{ filterPEM .text .text }}",
        "{{ regexFind .text .text }}",
        r#"{{ urlParse (print "http://[" .text) }}"#,
        "{{ semver .text }}",
        r#"{{ mustToDate "2006" .text }}"#,
        "{{ pkcs12keyPass .text .text }}",
        "{{ jwkPrivateKeyPem .json }}",
        "{{ decryptAES .text .text }}",
        "{{ filterCertChain .text .text }}",
    ] {
        let error = render(text, &with("hunter2")).expect_err(text);
        assert_eq!(Err(&error), render(text, &with("correct horse")).as_ref(), "{text}");
        assert!(!format!("{error} {error:?}").contains("hunter2"), "{text}");
    }
}

#[test]
fn the_text_of_a_template_stays_out_of_debug_output_and_syntax_errors() {
    for text in ["hunter2", r#"hunter2 {{ "hunter2 }}"#, r#"{{ "hunter2" "hunter2" }}"#] {
        assert!(!format!("{:?}", Template::parse(text)).contains("hunter2"), "{text}");
    }
}
