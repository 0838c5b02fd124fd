//! Hashes of passwords, and passwords from a master password.

use base64::Engine;
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use ring::hmac;

use super::{Args, Result};
use crate::error::Fault;
use crate::functions::encoding::BASE64;
use crate::value::Value;

fn hash(password: &[u8]) -> Result<String> {
    let parts =
        bcrypt::hash_with_salt(password, 10, rand::random()).ok().filter(|_| password.len() <= 72);
    Ok(parts
        .ok_or(Fault::Invalid("bcrypt takes at most 72 bytes"))?
        .format_for_version(bcrypt::Version::TwoA))
}

pub(in crate::functions) fn bcrypt(args: Args) -> Result {
    hash(args.string(0)?).map(Value::string)
}

pub(in crate::functions) fn htpasswd(args: Args) -> Result {
    let (user, password) = (args.string(0)?, args.string(1)?);
    if user.contains(&b':') {
        return Err(Fault::Argument { index: 0, wanted: "a name without a colon" });
    }
    let hash = match args.string(2) {
        Ok(b"sha") => {
            format!("{{SHA}}{}", BASE64.encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, password)))
        }
        _ => hash(password)?,
    };
    Ok(Value::string([user, b":", hash.as_bytes()].concat()))
}

/// The shapes of the Master Password algorithm, in its order.
fn shapes(kind: &[u8]) -> Option<&'static str> {
    Some(match kind {
        b"maximum" => "anoxxxxxxxxxxxxxxxxx axxxxxxxxxxxxxxxxxno",
        b"long" => {
            "CvcvnoCvcvCvcv CvcvCvcvnoCvcv CvcvCvcvCvcvno CvccnoCvcvCvcv CvccCvcvnoCvcv CvccCvcvCvcvno \
             CvcvnoCvccCvcv CvcvCvccnoCvcv CvcvCvccCvcvno CvcvnoCvcvCvcc CvcvCvcvnoCvcc CvcvCvcvCvccno \
             CvccnoCvccCvcv CvccCvccnoCvcv CvccCvccCvcvno CvcvnoCvccCvcc CvcvCvccnoCvcc CvcvCvccCvccno \
             CvccnoCvcvCvcc CvccCvcvnoCvcc CvccCvcvCvccno"
        }
        b"medium" => "CvcnoCvc CvcCvcno",
        b"short" => "Cvcn",
        b"basic" => "aaanaaan aannaaan aaannaaa",
        b"pin" => "nnnn",
        _ => return None,
    })
}

fn alphabet(class: u8) -> &'static [u8] {
    const ALL: &[u8] = b"AEIOUaeiouBCDFGHJKLMNPQRSTVWXYZbcdfghjklmnpqrstvwxyz0123456789!@#$%^&*()";
    match class {
        b'v' => &ALL[5..10],
        b'C' => &ALL[10..31],
        b'c' => &ALL[31..52],
        b'a' => &ALL[..52],
        b'n' => &ALL[52..62],
        b'o' => b"@&%?,=[]_:-+*$#!'^~;()/.",
        _ => ALL,
    }
}

pub(in crate::functions) fn derive(args: Args) -> Result {
    let wanted = "maximum, long, medium, short, basic or pin";
    let shapes: Vec<_> =
        shapes(args.string(1)?).ok_or(Fault::Argument { index: 1, wanted })?.split(' ').collect();
    let scoped = |text: &[u8]| {
        [b"com.lyndir.masterpassword", &(text.len() as u32).to_be_bytes()[..], text].concat()
    };
    let (password, salt, mut key) = (args.string(2)?, scoped(args.string(3)?), [0; 64]);
    let derived = scrypt::Params::new(15, 8, 2)
        .ok()
        .and_then(|cost| scrypt::scrypt(password, &salt, &cost, &mut key).ok());
    derived.ok_or(Fault::Invalid("no key can be derived"))?;

    let site = [scoped(args.string(4)?), (args.count(0)? as u32).to_be_bytes().to_vec()].concat();
    let seed = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), &site);
    let mut choices = seed.as_ref().iter().map(|byte| usize::from(*byte));
    let shape = shapes[choices.next().unwrap_or(0) % shapes.len()];
    let chars = shape
        .bytes()
        .map(alphabet)
        .zip(choices)
        .map(|(alphabet, choice)| alphabet[choice % alphabet.len()]);
    Ok(Value::string(chars.collect::<Vec<_>>()))
}
