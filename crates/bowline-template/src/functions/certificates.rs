//! External Secrets' `filterCertChain`. It orders a chain by key identifiers and verifies nothing.

use x509_cert::der::Decode;
use x509_cert::ext::pkix::{AuthorityKeyIdentifier, SubjectKeyIdentifier};

use super::pem::{Block, Blocks};
use super::{Args, Result};
use crate::error::Fault;
use crate::text::build;

const MAX_CERTIFICATES: usize = 100;

pub(super) fn filter_chain(args: Args) -> Result {
    let part = args.string(0)?;
    let blocks: Vec<_> = Blocks::new(args.string(1)?).take(MAX_CERTIFICATES + 1).collect();
    if blocks.len() > MAX_CERTIFICATES {
        return Err(Fault::Invalid("the input has more than 100 certificates"));
    }
    let certificates: Vec<_> = blocks.iter().map(Certificate::read).collect::<Option<_>>().ok_or(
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
    build(|out| wanted.iter().try_for_each(|certificate| certificate.block.write(out)))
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
    block: &'a Block<'a>,
    subject_key: Vec<u8>,
    authority_key: Vec<u8>,
}

impl<'a> Certificate<'a> {
    fn read(block: &'a Block<'a>) -> Option<Self> {
        let signed = x509_cert::Certificate::from_der(&block.content).ok()?.tbs_certificate;
        let subject = signed.get::<SubjectKeyIdentifier>().ok()?.map(|(_, id)| id.0.into_bytes());
        let authority = signed.get::<AuthorityKeyIdentifier>().ok()?;
        let authority = authority.and_then(|(_, id)| Some(id.key_identifier?.into_bytes()));
        Some(Certificate {
            block,
            subject_key: subject.unwrap_or_default(),
            authority_key: authority.unwrap_or_default(),
        })
    }

    fn is_root(&self) -> bool {
        self.authority_key.is_empty() || self.authority_key == self.subject_key
    }
}
