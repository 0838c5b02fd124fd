//! Templates with the output that External Secrets 2.9.0 gives for them.

use crate::cases::sample;
use crate::{assert_fails, render_volatile};

#[rustfmt::skip]
const CASES: &[(&str, &str)] = &[
    (r#"{{ all 1 "a" }} {{ all 1 "" }} {{ any 0 "" }} {{ any 0 "a" }} {{ deepEqual (list 1 (dict "a" 2)) (list 1 (dict "a" 2)) }} {{ deepEqual (splitList "," "a") (list "a") }}"#,
     r#"true false false true true false"#),
    (r#"{{ typeOf 1.5 }} {{ typeOf . }} {{ typeOf (splitList "," "a") }} {{ kindOf dict }} {{ typeIs "string" "" }} {{ kindIs "slice" list }} {{ typeIsLike "semver.Version" (semver "1") }}"#,
     r#"float64 map[string]string []string map true true true"#),
    (r#"{{ splitn ":" 2 "a:b:c" }} {{ substr 1 3 .user }} {{ substr 2 -1 .user }} {{ cat "a" nil 1 }} {{ plural "one" "many" 2 }} {{ hello }}"#,
     r#"map[_0:a _1:b:c] ho op a 1 many Hello!"#),
    (r#"{{ title "deck hand_two-x élan" }} {{ untitle "Deck Hand-Two" }} {{ swapcase "aB é" }} {{ initials "deck  hand" }} {{ nospace " a b\n" }} {{ "a\xffb" | upper }}"#,
     r#"Deck Hand_two-X Élan deck hand-Two Ab É dh ab A�B"#),
    (r#"{{ camelcase "_http_SERVER two--x" }} {{ snakecase "HTTPServer2xx Bld4Floor3rd" }} {{ kebabcase "http2.OK go_on" }}"#,
     r#"_HttpServerTwo-X http_server_2xx_bld4_floor_3rd http2.ok-go-on"#),
    (r#"{{ wrap 5 "one two threefold 4" }} {{ wrapWith 5 "|" "one two threefold 4" }} {{ abbrev 6 "abcdefgh" }} {{ abbrevboth 5 9 "abcdefghijklmnop" }}"#,
     "one\ntwo\nthreefold\n4 one|two|three|fold|4 abc... ...fgh..."),
    (r#"{{ regexMatch `^\pL+$` "größe" }} {{ regexMatch `^\w+$` "größe" }} {{ regexMatch "(" "" }} {{ mustRegexMatch `\Qa.\E` "a." }} {{ regexFind `\d+` "a12b3" }} {{ regexFindAll `\d` "1 2 3" 2 }}"#,
     r#"true false false true 12 [1 2]"#),
    (r#"{{ regexReplaceAll `(?P<n>a)(x*)` "ab axx" "${2}$n$1w$$" }} {{ regexReplaceAllLiteral "a*" "baac" "$0" }} {{ regexSplit " *" "a b  c" -1 | toJson }} {{ regexSplit "," "a,b,c" 2 }} {{ regexQuoteMeta "a.b-c" }}"#,
     r#"a$b xxa$ $0b$0c$0 ["a","b","c"] [a b,c] a\.b-c"#),
    (r#"{{ base "/a/b.tar.gz/" }} {{ dir "/a//b/c" }} {{ clean "a/../../b/./" }} {{ ext "a.d/b.tar.gz" }} {{ isAbs "/a" }} {{ osBase "" }}"#,
     r#"b.tar.gz /a/b ../b .gz true ."#),
    (r#"{{ urlParse "PG://us%65r:p%40ss@[::1]:5432/a%20b?x=%20#f" | toJson }}"#,
     r#"{"fragment":"f","host":"[::1]:5432","hostname":"::1","opaque":"","path":"/a b","query":"x=%20","scheme":"pg","userinfo":"user:p%40ss"}"#),
    (r#"{{ urlJoin (dict "scheme" "pg" "userinfo" "u:p%40!" "host" "db:1" "path" "a b" "query" "x=1" "fragment" "f g") }} {{ urlParse "mailto:a@b" | urlJoin }}"#,
     r#"pg://u:p%40%21@db:1/a%20b?x=1#f%20g mailto:a@b"#),
    (r#"{{ $v := semver "v1.2-rc.1+b" }}{{ $v }} {{ $v.Minor }} {{ $v.Prerelease }} {{ semverCompare "^1.2 || 3.x" "3.4.0" }} {{ semverCompare ">=1.0" "1.1.0-rc1" }} {{ semverCompare "1.2 - 1.4" "1.4.9" }}"#,
     r#"1.2.0-rc.1+b 2 rc.1 true false true"#),
    (r#"{{ $t := toDate "2006-01-02T15:04:05Z07:00" "2024-02-29T23:30:00.25+01:00" }}{{ $t }} {{ $t.Year }} {{ unixEpoch $t }} {{ dateModify "-1.5h" $t | toJson }} {{ mustDateModify "48h" $t | date "Mon, _2 Jan 06 3:04PM .000 MST" }}"#,
     r#"2024-02-29 23:30:00.25 +0100 +0100 2024 1709245800 "2024-02-29T22:00:00.25+01:00" Sat,  2 Mar 24 10:30PM .250 UTC"#),
    (r#"{{ dateInZone "January 2 15:04 -0700 MST" 1700000000 "Europe/Berlin" }} {{ htmlDate 0 }} {{ htmlDateInZone 0 "America/New_York" }} {{ mustToDate "02/01/06" "31/12/99" }} {{ toDate "2006" "x" }}"#,
     r#"November 14 23:13 +0100 CET 1970-01-01 1969-12-31 1999-12-31 00:00:00 +0000 UTC 0001-01-01 00:00:00 +0000 UTC"#),
    (r#"{{ duration "3725" }} {{ durationRound "50h" }} {{ now | dateModify "-48h30m" | ago | trunc 5 }} {{ gt (now).Unix 1700000000 }}"#,
     r#"1h2m5s 2d 48h30 true"#),
    (r#"{{ $d := dict "a" 1 }}{{ $l := list $d }}{{ range $k := list "b" "c" }}{{ $_ := set $d $k 2 }}{{ end }}{{ $c := deepCopy $d }}{{ $_ := unset $d "a" }}{{ $d }} {{ $l }} {{ $c }}"#,
     r#"map[b:2 c:2] [map[b:2 c:2]] map[a:1 b:2 c:2]"#),
    (r#"{{ $d := fromJson .json }}{{ $_ := set $d.db "port" 1 }}{{ with $d.db }}{{ $_ := unset . "hosts" }}{{ . }}{{ end }} {{ $d.db }}"#,
     r#"map[port:1] map[port:1]"#),
    (r#"{{ $d := dict "a" (dict "x" 1) "b" "" "c" 3 }}{{ $_ := merge $d (dict "a" (dict "x" 2 "y" 2) "b" 2 "c" 4 "d" 0) }}{{ $d }} {{ mergeOverwrite $d (dict "a" (dict "x" 0) "c" "") }}"#,
     r#"map[a:map[x:1 y:2] b:2 c:3 d:0] map[a:map[x:0 y:2] b:2 c: d:0]"#),
    (r#"{{ $d := dict "a" 1 "b" (dict "c" 2) }}{{ values (pick $d "a" "z") }} {{ omit $d "b" }} {{ pluck "a" $d dict $d }} {{ dig "b" "c" 0 $d }} {{ dig "b" "z" "none" $d }} {{ keys $d (dict "0" 1) | sortAlpha }}"#,
     r#"[1] map[a:1] [1 1] 2 none [0 a b]"#),
    (r#"{{ $l := list 1 "" 2 1 }}{{ prepend $l 0 }} {{ rest $l }} {{ initial $l }} {{ reverse $l }} {{ compact $l }} {{ concat $l (tuple 3) }} {{ chunk 3 $l }} {{ has 2 $l }} {{ uniq $l }} {{ without $l 1 }} {{ toStrings $l | toJson }} {{ mustPush $l 5 | mustLast }}"#,
     r#"[0 1  2 1] [ 2 1] [1  2] [1 2  1] [1 2 1] [1  2 1 3] [[1  2] [1]] true [1  2] [ 2] ["1","","2","1"] 5"#),
    (r#"{{ until 3 }} {{ until -2 }} {{ untilStep 1 8 3 }} {{ seq 3 }}|{{ seq 2 -1 }}|{{ seq 0 2 5 }}"#,
     r#"[0 1 2] [0 -1] [1 4 7] 1 2 3|2 1 0 -1|0 2 4"#),
    (r#"{{ float64 "1.5" }} {{ atoi "010" }} {{ int "010" }} {{ int64 "1.9" }} {{ int "1e3" }} {{ toDecimal "0777" }} {{ add1 "1" }} {{ mul 2 3 4 }} {{ div 7 2 }} {{ mod -7 2 }} {{ max 1 "3" 2 }} {{ min 2 1 }}"#,
     r#"1.5 10 8 1 0 511 2 24 3 -1 3 1"#),
    (r#"{{ addf 0.1 0.2 }} {{ add1f 0.5 }} {{ subf 1 0.9 }} {{ mulf 1.1 3 }} {{ divf 2 3 }} {{ maxf 1 2.5 }} {{ minf 1 2.5 }} {{ floor "1.5" }} {{ ceil 1.2 }} {{ round 2.345 2 }} {{ round -1.2 0 }}"#,
     r#"0.3 1.5 0.1 3.3 0.6666666666666667 2.5 1 1 2 2.35 -2"#),
    (r#"{{ adler32sum .user }} {{ b32enc .user }} {{ b32dec "ONUG64A=" }} {{ hexdec "6F6b" }}"#,
     r#"72745403 ONUG64A= shop ok"#),
    (r#"{{ encryptAES "key" .password | decryptAES "key" }} {{ derivePassword 1 "long" "password" "user" "example.com" }} {{ htpasswd "u" "p" "sha" }}"#,
     r#"p@ss w/&<"'> ZedaFaxcZaso9* u:{SHA}UWuXg/ylF+7L0dBk2i0WUxCxl1k="#),
    (r#"{{ randAlphaNum 20 | regexMatch "^[[:alnum:]]{20}$" }} {{ randAlpha 20 | regexMatch "^[A-Za-z]{20}$" }} {{ randNumeric 9 | regexMatch `^\d{9}$` }} {{ randAscii 50 | regexMatch "^[ -~]{50}$" }} {{ randBytes 9 | b64dec | len }} {{ randInt 4 5 }}"#,
     r#"true true true true 9 4"#),
    (r#"{{ shuffle "cab" | splitList "" | sortAlpha }} {{ uuidv4 | regexMatch "^[0-9a-f]{8}-[0-9a-f]{4}-4[-0-9a-f]{21}$" }} {{ bcrypt "p" | trunc 7 }} {{ eq uuidv4 uuidv4 }}"#,
     r#"[a b c] true $2a$10$ false"#),
];

#[test]
fn each_template_gives_what_external_secrets_does() {
    for (text, expected) in CASES {
        assert_eq!(render_volatile(text, &sample()), *expected, "{text}");
    }
}

#[test]
fn a_complaint_never_becomes_a_value() {
    for (text, expected) in [
        (r#"{{ b32dec "!" }}"#, "not base32"),
        (r#"{{ hexdec "g" }}"#, "not hexadecimal"),
        (r#"{{ derivePassword 1 "odd" "a" "b" "c" }}"#, "argument 2 must be"),
        (r#"{{ regexFind "(" "" }}"#, "a ( is not closed"),
        ("{{ div 1 0 }}", "other than 0"),
        ("{{ divf 1 0 }}", "divides by 0"),
        ("{{ chunk 0 (list 1) }}", "one or more"),
        ("{{ until 1000000000 }}", "larger than"),
        (r#"{{ $d := dict }}{{ $_ := set $d "d" $d }}{{ $d }}"#, "nest more than"),
        (r#"{{ repeat 4000000 "a" | regexMatch "(a{0,30}){0,30}b" }}"#, "regexMatch"),
    ] {
        assert_fails(text, &sample(), expected);
    }
}

#[test]
fn paths_have_modifiers_and_multipaths_within_limits() {
    let document =
        r#"{"a.b": 1.50, "hosts": [{"name": "x", "port": 1}, {"name": "y", "port": 2}]}"#;
    let get = |path: &str| {
        bowline_template::gjson::get(document, path).map(|found| found.map(|it| it.text()))
    };
    for (path, expected) in [
        (r"a\.b", "1.5"),
        ("h*s.#(port>1).n?me", "y"),
        ("hosts.#.port|@reverse", "[2,1]"),
        (r#"{"first":hosts.0.name,hosts.#,"on":!true}"#, r#"{"first":"x","_":2,"on":true}"#),
        ("hosts.0.@keys.@tostr.@fromstr", r#"["name","port"]"#),
    ] {
        assert_eq!(get(path), Ok(Some(expected.to_owned())), "{path}");
    }
    assert_eq!(get("hosts.9"), Ok(None));
    assert!(get(&"[@this,@this].".repeat(40)).is_err());
}
