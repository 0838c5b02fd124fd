//! Reads certificates. A chain is ordered by key identifiers, and nothing is verified.

use std::net::IpAddr;

use x509_cert::der::Decode;
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{AuthorityKeyIdentifier, SubjectAltName, SubjectKeyIdentifier};

use super::pem::{self, Blocks};
use super::{Args, Result};
use crate::error::Fault;
use crate::value::Value;

const MAX_CERTIFICATES: usize = 100;

pub(in crate::functions) fn filter_chain(args: Args) -> Result {
    let part = args.string(0)?;
    let blocks: Vec<_> = Blocks::new(args.string(1)?).take(MAX_CERTIFICATES + 1).collect();
    if blocks.len() > MAX_CERTIFICATES {
        return Err(Fault::Invalid("the input has more than 100 certificates"));
    }
    let certificates: Vec<_> =
        blocks.iter().map(|block| Certificate::read(&block.content)).collect::<Option<_>>().ok_or(
            Fault::Invalid(r#"a block is not a certificate; apply filterPEM "CERTIFICATE" first"#),
        )?;
    let chain = leaf_to_root(&certificates)?;
    let issued = chain.iter().take_while(|certificate| !certificate.is_root());
    let wanted: Vec<_> = match part {
        b"leaf" => issued.take(1).collect(),
        b"intermediate" => issued.skip(1).collect(),
        b"root" => chain.last().filter(|last| last.is_root()).into_iter().collect(),
        _ => {
            return Err(Fault::Argument {
                index: 0,
                wanted: r#""leaf", "intermediate" or "root""#,
            });
        }
    };
    pem::encode("CERTIFICATE", wanted.iter().map(|certificate| certificate.der.to_vec()))
}

/// From the leaf to the root, if they make one chain.
pub(super) fn ordered(all: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let all = Some(all).filter(|all| all.len() <= MAX_CERTIFICATES)?;
    let certificates: Vec<_> =
        all.iter().map(|der| Certificate::read(der)).collect::<Option<_>>()?;
    Some(leaf_to_root(&certificates).ok()?.iter().map(|it| it.der.to_vec()).collect())
}

/// Host names, then IP addresses, mail addresses and URIs.
pub(in crate::functions) fn alternative_names(args: Args) -> Result {
    let read = |text| {
        let block = Blocks::new(pem::from_first_block(text)).next()?;
        let signed = x509_cert::Certificate::from_der(&block.content).ok()?.tbs_certificate;
        Some(signed.get::<SubjectAltName>().ok()?.map(|(_, names)| names.0).unwrap_or_default())
    };
    let ranked = |name| match name {
        GeneralName::DnsName(name) => Some((0, name.to_string())),
        GeneralName::IpAddress(bytes) => {
            let bytes = bytes.as_bytes();
            let address = <[u8; 4]>::try_from(bytes)
                .map(IpAddr::from)
                .or(<[u8; 16]>::try_from(bytes).map(IpAddr::from));
            Some((1, address.ok()?.to_canonical().to_string()))
        }
        GeneralName::Rfc822Name(name) => Some((2, name.to_string())),
        GeneralName::UniformResourceIdentifier(name) => Some((3, name.to_string())),
        _ => None,
    };
    let names = read(args.string(0)?)
        .ok_or(Fault::Invalid("the input does not start with a certificate as PEM"))?;
    let mut names: Vec<_> = names.into_iter().filter_map(ranked).collect();
    names.sort_by_key(|(rank, _)| *rank);
    Value::strings(names.iter().map(|(_, name)| name.as_bytes().into()))
}

fn leaf_to_root<'a>(certificates: &'a [Certificate<'a>]) -> Result<Vec<&'a Certificate<'a>>> {
    let all = 0..certificates.len();
    let issuer_of = |child: usize| {
        let wanted = &certificates[child].authority_key;
        all.clone().find(|other| *other != child && certificates[*other].subject_key == *wanted)
    };
    let issuers: Vec<_> = all.clone().map(issuer_of).collect();
    let leaves: Vec<_> = all.filter(|index| !issuers.contains(&Some(*index))).collect();
    let [leaf] = leaves[..] else {
        return Err(Fault::Invalid("the input is not one chain of certificates with one leaf"));
    };
    let chain = std::iter::successors(Some(leaf), |child| issuers[*child]);
    let chain: Vec<_> =
        chain.take(certificates.len() + 1).map(|index| &certificates[index]).collect();
    if chain.len() > certificates.len() {
        return Err(Fault::Invalid("the certificates issue each other in a cycle"));
    }
    Ok(chain)
}

/// An identifier that the certificate lacks is empty.
struct Certificate<'a> {
    der: &'a [u8],
    subject_key: Vec<u8>,
    authority_key: Vec<u8>,
}

impl<'a> Certificate<'a> {
    fn read(der: &'a [u8]) -> Option<Self> {
        let signed = x509_cert::Certificate::from_der(der).ok()?.tbs_certificate;
        let subject = signed.get::<SubjectKeyIdentifier>().ok()?.map(|(_, id)| id.0.into_bytes());
        let authority = signed.get::<AuthorityKeyIdentifier>().ok()?;
        let authority = authority.and_then(|(_, id)| Some(id.key_identifier?.into_bytes()));
        Some(Certificate {
            der,
            subject_key: subject.unwrap_or_default(),
            authority_key: authority.unwrap_or_default(),
        })
    }

    fn is_root(&self) -> bool {
        self.authority_key.is_empty() || self.authority_key == self.subject_key
    }
}
