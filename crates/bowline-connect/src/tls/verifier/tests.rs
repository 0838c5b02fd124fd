//! The certificates come from `tests/certificates/make.sh`.

use std::time::Duration;

use rustls::pki_types::pem::PemObject;

use super::*;
use crate::{
    ClientCertificate, PemError,
    TlsFailure::{Algorithm, Expired, Malformed, NotYetValid, WrongName, WrongPurpose},
};

const UNTRUSTED: TlsFailure = TlsFailure::Untrusted { damaged: None };
const YEAR: u64 = 365 * 24 * 3600;

fn file(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/certificates");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

fn der(name: &str) -> CertificateDer<'static> {
    CertificateDer::from_pem_slice(file(&format!("{name}.crt")).as_bytes()).unwrap()
}

fn judge(
    verify: Verify,
    bundle: &str,
    certificate: &CertificateDer<'_>,
    host: &str,
    year: u64,
) -> Option<TlsFailure> {
    let verifier = Verifier { verify, roots: Roots::from_pem(bundle.as_bytes()).unwrap() };
    let now = UnixTime::since_unix_epoch(Duration::from_secs((year - 1970) * YEAR));
    let verdict =
        verifier.verify_server_cert(certificate, &[], &host.try_into().unwrap(), &[], now);
    verdict.err().map(|error| TlsFailure::of(&error).unwrap())
}

/// A CA and a certificate for `localhost` that it vouches for.
const GOOD: [(&str, &str); 7] = [
    ("self-signed", "self-signed"),
    ("ca", "version-1"),
    ("ca", "calls-itself-a-ca"),
    ("ca", "plain"),
    ("plain", "plain"),
    ("p521-ca", "p521"),
    ("p521-ca", "p521-sha512"),
];

#[test]
fn what_openssl_or_go_takes_is_taken_and_each_mode_still_checks_what_it_says() {
    for (ca, name) in GOOD {
        let (ca, other, leaf) = (file(&format!("{ca}.crt")), file("narrow-ca.crt"), der(name));
        for (verify, bundle, host, year, failure) in [
            (Verify::Full, &ca, "localhost", 2030, None),
            (Verify::Full, &ca, "elsewhere", 2030, Some(WrongName)),
            (Verify::Full, &other, "localhost", 2030, Some(UNTRUSTED)),
            (Verify::Full, &ca, "localhost", 2010, Some(NotYetValid)),
            (Verify::Ca, &ca, "elsewhere", 2030, None),
            (Verify::Ca, &other, "localhost", 2030, Some(UNTRUSTED)),
            (Verify::Ca, &ca, "localhost", 2200, Some(Expired)),
            (Verify::Nothing, &other, "elsewhere", 2200, None),
        ] {
            let found = judge(verify, bundle, &leaf, host, year);
            assert_eq!(found, failure, "{name}: {verify:?} of {host} in {year}");
        }
    }
}

#[test]
fn no_changed_byte_of_a_certificate_passes() {
    for (ca, name) in &GOOD[..3] {
        let (ca, original) = (file(&format!("{ca}.crt")), der(name));
        for place in 0..original.len() {
            let mut forged = original.to_vec();
            forged[place] ^= 2;
            let failure = judge(Verify::Ca, &ca, &forged.into(), "localhost", 2030);
            assert!(failure.is_some(), "byte {place} of {name}");
        }
    }
    let mut forged = der("p521").to_vec();
    *forged.last_mut().unwrap() ^= 1;
    let failure = judge(Verify::Ca, &file("p521-ca.crt"), &forged.into(), "localhost", 2030);
    assert_eq!(failure, Some(UNTRUSTED));
}

#[test]
fn a_common_name_gives_way_to_alternative_names_and_to_the_limits_of_its_ca() {
    let failure = |ca, name, host| judge(Verify::Full, &file(ca), &der(name), host, 2030);

    assert_eq!(failure("ca.crt", "other-names", "localhost"), Some(WrongName));
    assert_eq!(failure("ca.crt", "other-names", "db.example.com"), None);
    assert_eq!(failure("ca.crt", "other-names", "10.0.0.1"), None);
    assert!(matches!(failure("narrow-ca.crt", "out-of-bounds", "localhost"), Some(Malformed(_))));
    assert_eq!(failure("ca.crt", "client", "localhost"), Some(WrongPurpose));
    assert_eq!(failure("ca.crt", "sha1", "localhost"), Some(Algorithm));
}

#[test]
fn a_damaged_certificate_hides_no_other_and_is_named_when_trust_fails() {
    let (ca, other) = (file("ca.crt"), file("narrow-ca.crt"));
    let failure = |bundle: &str| judge(Verify::Full, bundle, &der("plain"), "localhost", 2030);
    let no_certificate = "-----BEGIN CERTIFICATE-----\nAQID\n-----END CERTIFICATE-----\n";
    for damaged in [&ca.replacen('M', "!", 1), &ca[..200], no_certificate] {
        let bundle = format!("{other}{damaged}{ca}");
        assert_eq!(failure(&bundle), None);
        let mended = Roots::from_pem(bundle.as_bytes()).unwrap().mended_pem();
        assert_eq!(mended, Some(format!("{other}{ca}")));

        let named = TlsFailure::Untrusted { damaged: Some(2) };
        assert_eq!(failure(&format!("{other}{damaged}")), Some(named));
        assert_eq!(Roots::from_pem(damaged.as_bytes()).err(), Some(PemError::NoCertificate));
    }
}

#[test]
fn a_bundle_is_whole_however_it_was_saved() {
    let (ca, other) = (file("ca.crt"), file("narrow-ca.crt"));
    for bundle in [
        format!("\u{feff}{other}\u{feff}{ca}").replace('\n', "\r\n"),
        format!("{}{}", other.trim_end(), ca.trim_end()),
        format!("{}\u{feff}{ca}", other.trim_end()),
        format!("# é\n{other}\nsubject=CN = ca\n{ca}").replace('\n', " \n    "),
        format!("{other}{}{ca}", file("rsa.key")),
    ] {
        let roots = Roots::from_pem(bundle.as_bytes()).unwrap();
        assert_eq!((roots.bundle().store.len(), roots.mended_pem()), (2, None), "{bundle}");
    }
}

#[test]
fn a_client_certificate_of_any_version_needs_its_own_key() {
    let problem = |chain, key| {
        ClientCertificate::from_pem(file(chain).as_bytes(), file(key).as_bytes()).err()
    };
    assert_eq!(problem("client.crt", "rsa.key"), None);
    assert_eq!(problem("version-1.crt", "rsa.key"), None);
    assert_eq!(problem("ca.crt", "rsa.key"), Some(PemError::Mismatch));
    assert_eq!(problem("client.crt", "client.crt"), Some(PemError::NoKey));
    assert_eq!(problem("rsa.key", "rsa.key"), Some(PemError::NoCertificate));
}
