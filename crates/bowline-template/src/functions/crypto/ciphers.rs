//! `encryptAES`, `decryptAES` and `rsaDecrypt`.

use aes::Aes256;
use aes::cipher::block_padding::Pkcs7;
use aes::cipher::{BlockModeDecrypt, BlockModeEncrypt, KeyIvInit};
use base64::Engine;

use super::keys::PrivateKey;
use super::{Args, Result};
use crate::error::Fault;
use crate::functions::encoding::BASE64;
use crate::value::Value;

const UNREADABLE: Fault = Fault::Invalid("the input was not encrypted with this key");

/// Sprig pads or cuts the password, and derives nothing from it.
fn key(password: &[u8]) -> [u8; 32] {
    std::array::from_fn(|at| password.get(at).copied().unwrap_or(0))
}

pub(in crate::functions) fn encrypt_aes(args: Args) -> Result {
    let (key, text, vector) = (key(args.string(0)?), args.string(1)?, rand::random::<[u8; 16]>());
    if text.is_empty() {
        return Ok(Value::string(""));
    }
    let encrypted = cbc::Encryptor::<Aes256>::new(&key.into(), &vector.into())
        .encrypt_padded_vec::<Pkcs7>(text);
    Ok(Value::string(BASE64.encode([&vector[..], &encrypted].concat())))
}

pub(in crate::functions) fn decrypt_aes(args: Args) -> Result {
    let (key, text) = (key(args.string(0)?), args.string(1)?.trim_ascii());
    if text.is_empty() {
        return Ok(Value::string(""));
    }
    let bytes = BASE64.decode(text).map_err(|_| UNREADABLE)?;
    let (vector, encrypted) = bytes.split_first_chunk::<16>().ok_or(UNREADABLE)?;
    let decrypted = cbc::Decryptor::<Aes256>::new(&key.into(), &(*vector).into())
        .decrypt_padded_vec::<Pkcs7>(encrypted);
    decrypted.map(Value::string).map_err(|_| UNREADABLE)
}

pub(in crate::functions) fn decrypt_rsa(args: Args) -> Result {
    match args.string(0)? {
        b"None" => return Ok(args.value(2).clone()),
        b"RSA-OAEP" => {}
        _ => return Err(Fault::Argument { index: 0, wanted: r#""RSA-OAEP" or "None""# }),
    }
    let PrivateKey::Rsa(key) = PrivateKey::from_pem(args.string(3)?)? else {
        return Err(Fault::Argument { index: 3, wanted: "an RSA key" });
    };
    let (encrypted, blinding) = (args.string(2)?, &mut rand::rng());
    let decrypted = match args.string(1)? {
        b"SHA1" => key.oaep_decrypt_with_rng::<sha1::Sha1, _>(blinding, encrypted),
        b"SHA512" => key.oaep_decrypt_with_rng::<sha2::Sha512, _>(blinding, encrypted),
        _ => key.oaep_decrypt_with_rng::<sha2::Sha256, _>(blinding, encrypted),
    };
    decrypted.map(Value::string).map_err(|_| UNREADABLE)
}
