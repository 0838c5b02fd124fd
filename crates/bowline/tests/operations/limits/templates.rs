//! The limits of one template, and of all in a target.

use super::*;

#[tokio::test]
async fn templates_are_refused() {
    let world = world().await;
    world.secret("big").key("big", "a".repeat(1_000_000)).create().await;
    let capped = Capped::start(&world, Bowline::launch(&world, "merge")).await;
    let rendering = |templates: Value| {
        let target = json!({"template": templates, "templateOnly": true});
        own_kind("SecretMerge", "", json!({"sources": [{"name": "big"}], "target": target}))
    };
    let certificate = format!("{:?}", bowline_testkit::TestCa::new().cert_pem());

    for (template, words) in [
        ("a".repeat((1 << 20) + 1), "template is larger than 1 MiB"),
        ("{{1}}".repeat(20_000), "50000 tokens"),
        ("{{ $x := 1 }}".repeat(257), "256 variables"),
        (nest("{{if 1}}", "", "{{end}}", 5000), "more than 50 deep"),
        (format!("{{{{ {} }}}}", nest("(", "1", ")", 5000)), "more than 50 deep"),
        (r#"{{define "t"}}{{template "t"}}{{end}}{{template "t"}}"#.into(), "more than 100 deep"),
        ("{{ range 999 }}{{ $.big }}{{ end }}".into(), "output is larger than 1 MiB"),
        ("{{ range 1000000000 }}{{ end }}".into(), "250000 steps"),
        ("{{ range 999 }}{{ $_ := print $.big }}{{ end }}".into(), "32 MiB of data"),
        ("{{ repeat 999 .big }}".into(), "larger than 4 MiB"),
        ("{{ $x := 1 }}{{ range 999 }}{{ $x = list $x }}{{ end }}".into(), "more than 32 deep"),
        (r#"{{ repeat 9999 "- " | fromYaml }}"#.into(), "too large or too deep"),
        (r#"{{ repeat 99999 "- a\n" | fromYaml }}"#.into(), "too large or too deep"),
        ("{{ repeat 2 .big | fromYaml }}".into(), "too large or too deep"),
        (r#"{{ printf "%999999999d" 1 }}"#.into(), "width or precision"),
        (r#"{{ printf "%.51f" 1.5 }}"#.into(), "50 for a float"),
        (
            format!(r#"{{{{ repeat 101 {certificate} | filterCertChain "root" }}}}"#),
            "100 certificates",
        ),
    ] {
        capped.refuses(rendering(json!({"out": template})), INVALID_SPEC, words).await;
    }
    capped.refuses(rendering(map(100, "{{ .big }}")), TOO_LARGE, "more than 1 MiB").await;
}
