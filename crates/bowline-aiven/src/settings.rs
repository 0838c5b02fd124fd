//! What the operator's flags decide.

use bowline_connect::base_url;
use bowline_runtime::{Password, text};

/// Where Aiven is, and how it is called.
#[derive(Clone, Debug)]
#[must_use]
pub struct Settings {
    pub(crate) url: String,
    pub(crate) default_token: Option<Password>,
    pub(crate) calls_per_second: u32,
}

/// The address of Aiven's API is not usable.
#[derive(Debug, thiserror::Error)]
#[error("write an http or https URL with no login, query or /v1, such as {}", Settings::URL)]
#[non_exhaustive]
pub struct InvalidUrl;

impl Settings {
    const URL: &str = "https://api.aiven.io";
    /// The default budget of a token. Aiven publishes no rate limit.
    pub const CALLS_PER_SECOND: u32 = 100;

    /// Calls the API at `url`.
    pub fn url(mut self, url: &str) -> Result<Self, InvalidUrl> {
        let base = base_url(text::clean(url)).filter(|base| !base.ends_with("/v1"));
        self.url = base.ok_or(InvalidUrl)?;
        Ok(self)
    }

    /// Uses `token` for all objects, whatever their `authSecretRef` says. A blank one is none.
    pub fn default_token(mut self, token: &str) -> Self {
        self.default_token =
            Some(text::clean(token)).filter(|token| !token.is_empty()).map(Password::from);
        self
    }

    /// How many polls and writes may start in a second with one token.
    pub fn calls_per_second(mut self, calls: u32) -> Self {
        self.calls_per_second = calls;
        self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            url: Self::URL.to_owned(),
            default_token: None,
            calls_per_second: Self::CALLS_PER_SECOND,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_read_as_people_type_it() {
        let read = |url| Settings::default().url(url).ok().map(|settings| settings.url);
        assert_eq!(read(" http://localhost:8080/\n").as_deref(), Some("http://localhost:8080"));
        for bad in ["", "localhost", "ftp://a", "http://u:p@a", "http://a/v1/", "http://a?b"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
