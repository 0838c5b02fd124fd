//! Sprig's functions that make a certificate. Each gives a record with `Cert` and `Key`.

use std::time::{Duration, UNIX_EPOCH};

use rcgen::{
    BasicConstraints, CertificateParams, DistinguishedName, DnType, ExtendedKeyUsagePurpose, IsCa,
    Issuer, KeyPair, KeyUsagePurpose, SanType,
};

use super::keys::PrivateKey;
use super::pem::{self, Blocks};
use super::{Args, Result};
use crate::error::Fault;
use crate::functions::{encoding, to_text};
use crate::value::Value;

const TYPE: &str = "sprig.certificate";
const NO_CERTIFICATE: Fault = Fault::Invalid("the certificate is not PEM, or is broken");
const CANNOT_SIGN: Fault =
    Fault::Invalid("only RSA keys of 2,048 to 4,096 bits, P-256, P-384 and Ed25519 can sign");

fn record(certificate: Value, key: Value) -> Result {
    let text = [&b"{"[..], &to_text(&certificate)?[..], b" ", &to_text(&key)?[..], b"}"].concat();
    Ok(Value::record(TYPE, text, vec![("Cert", certificate), ("Key", key)]))
}

fn describe(args: Args, days: usize) -> Result<CertificateParams> {
    let lifetime = Some(args.count(days)?).filter(|days| *days <= 365_000);
    let lifetime =
        lifetime.ok_or(Fault::Argument { index: days, wanted: "at most 365000 days" })?;
    let mut params = CertificateParams::default();
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, args.text(0)?);
    params.serial_number = Some(rand::random::<[u8; 16]>().to_vec().into());
    params.not_before = rcgen::date_time_ymd(1970, 1, 1) + UNIX_EPOCH.elapsed().unwrap_or_default();
    params.not_after = params.not_before + Duration::from_hours(24 * lifetime as u64);
    params.is_ca = IsCa::ExplicitNoCa;
    params.key_usages = vec![KeyUsagePurpose::KeyEncipherment, KeyUsagePurpose::DigitalSignature];
    params.extended_key_usages =
        vec![ExtendedKeyUsagePurpose::ServerAuth, ExtendedKeyUsagePurpose::ClientAuth];
    Ok(params)
}

/// For a name, a list of addresses, a list of host names and a number of days.
fn describe_host(args: Args) -> Result<CertificateParams> {
    let names = |index, wanted, read: fn(&str) -> Option<SanType>| {
        let list = Args(if args.value(index).is_nil() { &[] } else { args.list(index)? });
        let names = (0..list.0.len()).map(|at| read(list.text(at).ok()?));
        names.collect::<Option<Vec<_>>>().ok_or(Fault::Argument { index, wanted })
    };
    let mut params = describe(args, 3)?;
    params.subject_alt_names =
        names(2, "a list of host names", |name| name.try_into().ok().map(SanType::DnsName))?;
    params
        .subject_alt_names
        .extend(names(1, "a list of IP addresses", |ip| ip.parse().ok().map(SanType::IpAddress))?);
    Ok(params)
}

fn signer(key: &PrivateKey) -> Result<KeyPair> {
    KeyPair::try_from(key.pkcs8()?).map_err(|_| CANNOT_SIGN)
}

/// `key` is the place of the argument with the key, which is made if there is none.
fn issue(
    params: &CertificateParams,
    args: Args,
    key: usize,
    issuer: Option<Issuer<KeyPair>>,
) -> Result {
    let key = if key < args.0.len() {
        PrivateKey::from_pem(args.string(key)?)
    } else {
        PrivateKey::new_rsa(2048)
    }?;
    let certificate = match issuer {
        Some(issuer) => params.signed_by(&signer(&key)?, &issuer),
        None => params.self_signed(&signer(&key)?),
    };
    let der = certificate.map_err(|_| CANNOT_SIGN)?.der().to_vec();
    record(pem::encode("CERTIFICATE", [der])?, key.own_pem()?)
}

pub(in crate::functions) fn authority(args: Args) -> Result {
    let mut params = describe(args, 1)?;
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.key_usages.push(KeyUsagePurpose::KeyCertSign);
    issue(&params, args, 2, None)
}

pub(in crate::functions) fn self_signed(args: Args) -> Result {
    issue(&describe_host(args)?, args, 4, None)
}

pub(in crate::functions) fn signed(args: Args) -> Result {
    let part = |name| match args.value(4) {
        Value::Record(record) if record.type_name == TYPE => {
            to_text(record.field(name).unwrap_or(&Value::Nil))
        }
        _ => Err(Fault::Argument { index: 4, wanted: "the result of genCA or buildCustomCert" }),
    };
    let authority = part("Cert")?;
    let authority = Blocks::new(&authority).next().ok_or(NO_CERTIFICATE)?.content;
    let issuer =
        Issuer::from_ca_cert_der(&authority.into(), signer(&PrivateKey::from_pem(&part("Key")?)?)?);
    let mut params = describe_host(args)?;
    params.use_authority_key_identifier_extension = true;
    issue(&params, args, 5, Some(issuer.map_err(|_| NO_CERTIFICATE)?))
}

pub(in crate::functions) fn custom(args: Args) -> Result {
    let (certificate, key) = (encoding::b64dec(args)?, encoding::b64dec(Args(&args.0[1..]))?);
    let first = Blocks::new(&to_text(&certificate)?).next().ok_or(NO_CERTIFICATE)?.content;
    p12_keystore::Certificate::from_der(&first).map_err(|_| NO_CERTIFICATE)?;
    PrivateKey::from_pem(&to_text(&key)?)?;
    record(certificate, key)
}
