//! Certificates for tests.

use jiff::{SignedDuration, Timestamp, tz::Offset};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa,
    KeyPair, KeyUsagePurpose,
};

/// A certificate authority that exists only in memory.
///
/// ```
/// let ca = bowline_testkit::TestCa::new();
/// let shop = ca.issue(&["shop.example.com"]);
/// assert!(shop.cert_pem.starts_with("-----BEGIN CERTIFICATE-----"));
/// ```
pub struct TestCa(CertifiedIssuer<'static, KeyPair>);

/// A server's certificate and its private key.
#[derive(Clone)]
#[non_exhaustive]
pub struct Certificate {
    /// The certificate, without the CA's.
    pub cert_pem: String,
    /// Its key. A [`TestCa`] gives an ECDSA P-256 key, as PKCS #8.
    pub key_pem: String,
}

impl Certificate {
    /// One that was made elsewhere.
    pub fn new(cert_pem: impl Into<String>, key_pem: impl Into<String>) -> Self {
        Self { cert_pem: cert_pem.into(), key_pem: key_pem.into() }
    }
}

impl TestCa {
    /// Makes a CA with a new key and a name of its own.
    pub fn new() -> Self {
        let mut params = params(&format!("Test CA {:08x}", rand::random::<u32>()), &[]);
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.key_usages = vec![KeyUsagePurpose::KeyCertSign, KeyUsagePurpose::CrlSign];
        Self(CertifiedIssuer::self_signed(params, new_key()).expect("a CA signs itself"))
    }

    /// The CA's certificate, for clients to trust.
    pub fn cert_pem(&self) -> String {
        self.0.pem()
    }

    /// Issues a certificate for these host names or IP addresses, valid for 90 days.
    pub fn issue(&self, names: &[&str]) -> Certificate {
        let common_name = names.first().expect("a certificate needs a name");
        let mut params = params(common_name, names);
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        params.use_authority_key_identifier_extension = true;
        let key = new_key();
        let cert = params.signed_by(&key, &self.0).expect("the CA signs");
        Certificate { cert_pem: cert.pem(), key_pem: key.serialize_pem() }
    }
}

impl Default for TestCa {
    fn default() -> Self {
        Self::new()
    }
}

pub(crate) fn new_key() -> KeyPair {
    KeyPair::generate().expect("the system supplies random numbers")
}

fn params(common_name: &str, names: &[&str]) -> CertificateParams {
    let in_days = |days: i64| {
        let date =
            Offset::UTC.to_datetime(Timestamp::now() + SignedDuration::from_hours(24 * days));
        rcgen::date_time_ymd(date.year().into(), date.month() as u8, date.day() as u8)
    };
    let names: Vec<_> = names.iter().map(ToString::to_string).collect();
    let mut params = CertificateParams::new(names).expect("host names are ASCII");
    params.distinguished_name.push(DnType::CommonName, common_name);
    params.not_before = in_days(-1);
    params.not_after = in_days(90);
    params
}
