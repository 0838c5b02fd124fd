//! What a server asks of a new password: MySQL's `validate_password`, or MariaDB's
//! `simple_password_check`.

use bowline_runtime::Password;

/// No password that Bowline stores is longer than 256 bytes.
const MAX_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PasswordRules {
    pub(crate) length: usize,
    /// Of each case.
    pub(crate) letters: usize,
    pub(crate) digits: usize,
    pub(crate) symbols: usize,
}

impl PasswordRules {
    /// Rules that no password of Bowline's can meet are left for the server to tell of.
    fn are_feasible(self) -> bool {
        self.length.max(self.each().saturating_mul(4)) <= MAX_LENGTH
    }

    fn each(self) -> usize {
        self.letters.max(self.digits).max(self.symbols)
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            length: self.length.max(other.length),
            letters: self.letters.max(other.letters),
            digits: self.digits.max(other.digits),
            symbols: self.symbols.max(other.symbols),
        }
    }

    pub(crate) fn generate(self) -> Password {
        match self.are_feasible() {
            true => Password::generate_for(self.length, self.each()),
            false => Password::generate(),
        }
    }

    pub(crate) fn allow(self, password: &[u8]) -> bool {
        let count = |class: fn(&u8) -> bool| password.iter().filter(|it| class(it)).count();
        !self.are_feasible()
            || (password.len() >= self.length
                && count(u8::is_ascii_lowercase).min(count(u8::is_ascii_uppercase)) >= self.letters
                && count(u8::is_ascii_digit) >= self.digits
                && count(|it| !it.is_ascii_alphanumeric()) >= self.symbols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_generated_is_allowed() {
        for (length, each) in [(0, 0), (8, 2), (20, 9), (64, 1), (200, 50), (9999, 9999)] {
            let rules = PasswordRules { length, letters: each, digits: each, symbols: each };
            assert!(rules.allow(rules.generate().expose().as_bytes()), "{rules:?}");
        }
        assert!(!PasswordRules { symbols: 2, ..PasswordRules::default() }.allow(b"one-dash"));
    }
}
