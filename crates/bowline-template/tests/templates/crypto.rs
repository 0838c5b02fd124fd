//! Keys, archives and certificates, with OpenSSL on the other side.

use std::process::Command;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use bowline_testkit::tools::POSTGRES_18;

use crate::{assert_fails, render_volatile, values};

/// A folder in which OpenSSL runs.
struct OpenSsl(std::path::PathBuf, tempfile::TempDir);

impl OpenSsl {
    async fn new() -> Self {
        // PostgreSQL's package brings it along.
        Self(POSTGRES_18.path("openssl").await.unwrap(), tempfile::tempdir().unwrap())
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.1.path().join(name), content).unwrap();
    }

    fn bytes(&self, args: &str) -> Vec<u8> {
        let output =
            Command::new(&self.0).args(args.split(' ')).current_dir(&self.1).output().unwrap();
        assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn text(&self, args: &str) -> String {
        String::from_utf8(self.bytes(args)).unwrap()
    }
}

/// A CA's certificate, and one that it has signed, with its key.
fn issued(calls: &str) -> [String; 3] {
    let text = format!("{calls}{{{{ $ca.Cert }}}}|{{{{ $leaf.Cert }}}}|{{{{ $leaf.Key }}}}");
    let output = render_volatile(&text, &values::<&str>(&[]));
    output.split('|').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap()
}

const WITH_RSA: &str = r#"{{ $ca := genCA "ca" 2 }}{{ $leaf := genSignedCert "db" (list "10.0.0.1") (list "db.test") 1 $ca }}"#;
const WITH_CURVES: &str = r#"{{ $made := genCAWithKey "ca" 2 (genPrivateKey "ed25519") }}
    {{- $ca := buildCustomCert (b64enc $made.Cert) (b64enc $made.Key) }}
    {{- $leaf := genSignedCertWithKey "db" (list "10.0.0.1") (list "db.test") 1 $ca (genPrivateKey "ecdsa") }}"#;

#[tokio::test]
async fn certificates_verify_and_go_through_archives_in_both_directions() {
    let openssl = OpenSsl::new().await;
    for calls in [WITH_RSA, WITH_CURVES] {
        let [ca, leaf, key] = issued(calls);
        [("ca", &ca), ("leaf", &leaf), ("key", &key)]
            .iter()
            .for_each(|(name, pem)| openssl.put(name, pem));
        openssl.text("verify -CAfile ca -purpose sslserver -verify_hostname db.test -verify_ip 10.0.0.1 leaf");
        let (pkcs8, chain) = (openssl.text("pkey -in key"), format!("{leaf}{ca}"));
        let pems = values(&[("chain", &chain), ("key", &key)]);
        assert_eq!(render_volatile("{{ certSANs .chain }}", &pems), "[db.test 10.0.0.1]");

        let old = "-keypbe PBE-SHA1-3DES -certpbe PBE-SHA1-3DES -macalg sha1";
        for (options, calls) in [
            ("pass:", "{{ pkcs12key .p12 }}{{ pkcs12cert .p12 }}"),
            ("pass:päss", r#"{{ pkcs12keyPass "päss" .p12 }}{{ pkcs12certPass "päss" .p12 }}"#),
            (
                &format!("pass:x {old}"),
                r#"{{ pkcs12keyPass "x" .p12 }}{{ pkcs12certPass "x" .p12 }}"#,
            ),
        ] {
            let archive = openssl.bytes(&format!(
                "pkcs12 -export -in leaf -inkey key -certfile ca -passout {options}"
            ));
            let archive = values(&[("p12", archive)]);
            assert_eq!(render_volatile(calls, &archive), format!("{pkcs8}{chain}"), "{options}");
            assert_fails(r#"{{ pkcs12keyPass "wrong" .p12 }}"#, &archive, "the password is wrong");
        }

        for (call, password, expected) in [
            ("pemToPkcs12 .chain .key", "", [true, false, true]),
            (r#"pemToPkcs12Pass .chain .key "x""#, "x", [true, false, true]),
            ("fullPemToPkcs12 .chain .key", "", [true; 3]),
            (r#"fullPemToPkcs12Pass .chain .key "x""#, "x", [true; 3]),
            ("pemTruststoreToPKCS12 .chain", "", [true, true, false]),
            (r#"pemTruststoreToPKCS12Pass .chain "x""#, "x", [true, true, false]),
        ] {
            openssl.put(
                "p12",
                STANDARD.decode(render_volatile(&format!("{{{{ {call} }}}}"), &pems)).unwrap(),
            );
            let content = openssl.text(&format!("pkcs12 -in p12 -nodes -passin pass:{password}"));
            assert_eq!([&leaf, &ca, &pkcs8].map(|pem| content.contains(pem)), expected, "{call}");
        }
    }
    for call in [
        r#"genSelfSignedCert "db" nil nil 1"#,
        r#"genSelfSignedCertWithKey "db" nil nil 1 (genPrivateKey "ecdsa")"#,
    ] {
        openssl
            .put("own", render_volatile(&format!("{{{{ ({call}).Cert }}}}"), &values::<&str>(&[])));
        openssl.text("verify -CAfile own own");
    }
}

#[tokio::test]
async fn what_openssl_encrypts_with_rsa_is_decrypted() {
    let openssl = OpenSsl::new().await;
    let key = openssl.bytes("genrsa 2048");
    openssl.put("key", &key);
    openssl.put("text", "hunter2");
    for hash in ["SHA1", "SHA256", "SHA512"] {
        let options = format!("-pkeyopt rsa_padding_mode:oaep -pkeyopt rsa_oaep_md:{hash}");
        let encrypted = openssl.bytes(&format!("pkeyutl -encrypt -inkey key -in text {options}"));
        let text = format!(r#"{{{{ rsaDecrypt "RSA-OAEP" "{hash}" .text .key }}}}"#);
        assert_eq!(
            render_volatile(&text, &values(&[("text", &encrypted), ("key", &key)])),
            "hunter2"
        );
    }
}

#[tokio::test]
async fn a_web_key_becomes_the_pem_that_openssl_writes() {
    let openssl = OpenSsl::new().await;
    let (private, public) = (
        openssl.text("genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256"),
        "pkey -in key -pubout",
    );
    openssl.put("key", &private);
    let der = openssl.bytes("ec -in key -outform DER");
    let [d, x, y] =
        [7, der.len() - 64, der.len() - 32].map(|at| URL_SAFE_NO_PAD.encode(&der[at..at + 32]));
    let jwk =
        |more: &str| format!(r#"{{"kty": "EC", "crv": "P-256", "x": "{x}", "y": "{y}"{more}}}"#);
    let keys = values(&[("public", jwk("")), ("private", jwk(&format!(r#", "d": "{d}""#)))]);

    assert_eq!(render_volatile("{{ jwkPrivateKeyPem .private }}", &keys), private);
    assert_eq!(render_volatile("{{ jwkPublicKeyPem .public }}", &keys), openssl.text(public));
}
