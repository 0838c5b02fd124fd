//! The UID of an object.

use std::fmt;

use crate::text;

/// Tells apart the objects that had one name at different times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Uid([u8; 16]);

impl Uid {
    pub(crate) fn parse(uid: &str) -> Self {
        let digits = uid.chars().filter_map(|digit| digit.to_digit(16));
        Self::from(digits.fold(0, |number: u128, digit| number << 4 | u128::from(digit)))
    }
}

impl From<u128> for Uid {
    fn from(number: u128) -> Self {
        Self(number.to_be_bytes())
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = text::hex(&self.0);
        write!(f, "{}-{}-{}-{}-{}", &hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..])
    }
}
