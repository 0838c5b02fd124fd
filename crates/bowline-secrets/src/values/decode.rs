//! `decodingStrategy`.

use base64::{
    Engine,
    alphabet::{self, Alphabet},
    engine::{GeneralPurpose, general_purpose::PAD},
};
use bowline_runtime::{Halt, Result};

use crate::{reason, spec::external_secret::Decoding};

pub(crate) fn decode(strategy: Option<Decoding>, value: Vec<u8>) -> Result<Vec<u8>> {
    let (standard, url) = (&alphabet::STANDARD, &alphabet::URL_SAFE);
    let decoded = match strategy.unwrap_or_default() {
        Decoding::None => Some(value),
        Decoding::Base64 => base64(standard, &value),
        Decoding::Base64Url => base64(url, &value),
        Decoding::Auto => base64(standard, &value).or_else(|| base64(url, &value)).or(Some(value)),
    };
    decoded.ok_or_else(|| {
        Halt::stalled(
            reason::BAD_VALUE,
            "the value is not padded base64 of that alphabet; correct it, or the decoding strategy",
        )
    })
}

/// As in Go, line ends and stray bits at the end do not count.
fn base64(alphabet: &Alphabet, text: &[u8]) -> Option<Vec<u8>> {
    let text: Vec<u8> = text.iter().copied().filter(|byte| !b"\r\n".contains(byte)).collect();
    GeneralPurpose::new(alphabet, PAD.with_decode_allow_trailing_bits(true)).decode(text).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_strategy_reads_its_own_alphabet() {
        for (strategy, text, expected) in [
            (Decoding::None, "aGk=", Some(&b"aGk="[..])),
            (Decoding::Base64, "aG\r\nk=\n", Some(b"hi")),
            (Decoding::Base64, "aGl=", Some(b"hi")),
            (Decoding::Base64, "aGk", None),
            (Decoding::Base64, "-_8=", None),
            (Decoding::Base64Url, "-_8=", Some(b"\xfb\xff")),
            (Decoding::Auto, "-_8=", Some(b"\xfb\xff")),
            (Decoding::Auto, "not base64", Some(b"not base64")),
        ] {
            assert_eq!(decode(Some(strategy), text.into()).ok().as_deref(), expected, "{text}");
        }
    }
}
