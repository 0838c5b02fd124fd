//! Between PKCS#12 archives and PEM.

use base64::Engine;
use p12_keystore::{
    Certificate, KeyStore, KeyStoreEntry, Pkcs12Archive, Pkcs12Limits, PrivateKeyChain,
};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};

use super::keys::{NO_KEY, PrivateKey};
use super::pem::{self, Blocks};
use super::{Args, Result, chain};
use crate::error::Fault;
use crate::functions::encoding::BASE64;
use crate::value::Value;

/// Above the 600,000 rounds that Windows and Java may use for each of an archive's three parts.
const MAX_ROUNDS: u64 = 2_500_000;
/// As External Secrets writes them.
const ROUNDS: u32 = 2048;
const NO_CERTIFICATE: Fault =
    Fault::Invalid("the input holds no certificate as PEM, or a broken one");

/// The last argument is the archive, and one before it the password.
fn open(args: Args) -> Result<Pkcs12Archive> {
    let last = args.0.len() - 1;
    let password = if last == 0 { "" } else { args.text(0)? };
    let limits = Pkcs12Limits::default().max_kdf_cost(MAX_ROUNDS).allow_scrypt(false);
    Pkcs12Archive::from_pkcs12_with_limits(args.string(last)?, password, &limits).map_err(|_| {
        Fault::Invalid("the password is wrong, or the input is not PKCS#12; if it is base64, pipe it to b64dec first")
    })
}

pub(in crate::functions) fn key(args: Args) -> Result {
    match &open(args)?.keys[..] {
        [only] => PrivateKey::from_der(only.key.as_der())?.pkcs8_pem(),
        _ => Err(Fault::Invalid("the archive does not hold exactly one private key")),
    }
}

pub(in crate::functions) fn certificates(args: Args) -> Result {
    let all: Vec<_> = open(args)?.certs.iter().map(|bag| bag.cert.as_der().to_vec()).collect();
    if all.is_empty() {
        return Err(Fault::Invalid("the archive holds no certificate"));
    }
    pem::encode("CERTIFICATE", chain::ordered(&all).unwrap_or(all))
}

fn read_certificates(text: &[u8], most: usize) -> Result<Vec<Certificate>> {
    let blocks = Blocks::new(text).filter(|block| block.label == b"CERTIFICATE").take(most);
    let all: Option<Vec<_>> =
        blocks.map(|block| Certificate::from_der(&block.content).ok()).collect();
    all.filter(|all| !all.is_empty()).ok_or(NO_CERTIFICATE)
}

fn write(store: &KeyStore, args: Args, password: usize) -> Result {
    let password = if password < args.0.len() { args.text(password)? } else { "" };
    let archive =
        store.writer(password).encryption_iterations(ROUNDS).mac_iterations(ROUNDS).write();
    let archive =
        archive.map_err(|_| Fault::Invalid("PKCS#12 cannot hold this password or these names"))?;
    Ok(Value::string(BASE64.encode(archive)))
}

/// An archive with a key, and the first `most` certificates.
pub(in crate::functions) fn key_store(args: Args, most: usize) -> Result {
    let certificates = read_certificates(args.string(0)?, most)?;
    let key = PrivateKey::from_pem(args.string(1)?)?.pkcs8()?;
    let key = p12_keystore::PrivateKey::from_der(&key).map_err(|_| NO_KEY)?;
    let id = digest(&SHA1_FOR_LEGACY_USE_ONLY, certificates[0].as_der());
    let mut store = KeyStore::new();
    // Java gives this alias to the key of an archive without one, as External Secrets writes it.
    store.add_entry(
        "1",
        KeyStoreEntry::PrivateKeyChain(PrivateKeyChain::new(id.as_ref(), key, certificates)),
    );
    write(&store, args, 2)
}

pub(in crate::functions) fn trust_store(args: Args) -> Result {
    let mut store = KeyStore::new();
    for (index, certificate) in
        read_certificates(args.string(0)?, usize::MAX)?.into_iter().enumerate()
    {
        let subject = certificate.subject().to_owned();
        let alias =
            if store.entry(&subject).is_some() { format!("{subject}#{index}") } else { subject };
        store.add_entry(&alias, KeyStoreEntry::Certificate(certificate));
    }
    write(&store, args, 1)
}
