//! The proxy variables, read by the rules of kubectl and other Go programs.

use std::net::IpAddr;

use ipnet::IpNet;
use reqwest::Url;

/// Which proxy leads to which host. It has no `Debug`: a proxy's URL may hold a password.
#[derive(Clone)]
pub struct Proxies {
    http: Option<Url>,
    https: Option<Url>,
    no_proxy: String,
}

impl Proxies {
    /// Reads `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`, or else their lower-case forms.
    pub fn from_env() -> Self {
        Self::read(&|name| std::env::var(name).ok())
    }

    fn read(env: &dyn Fn(&str) -> Option<String>) -> Self {
        let variable = |name: &str| {
            let values = [name, &name.to_lowercase()].map(env);
            values.into_iter().flatten().find(|value| !value.trim().is_empty())
        };
        let proxy = |name: &str| Self::parse_or_warn(name, &variable(name)?);
        Self {
            http: proxy("HTTP_PROXY"),
            https: proxy("HTTPS_PROXY"),
            no_proxy: variable("NO_PROXY").unwrap_or_default().to_lowercase(),
        }
    }

    pub(crate) fn named_by(variable: &str) -> Option<Url> {
        let value = std::env::var(variable).ok().filter(|value| !value.trim().is_empty())?;
        Self::parse_or_warn(variable, &value)
    }

    fn parse_or_warn(variable: &str, value: &str) -> Option<Url> {
        let url = Self::parse(value);
        if url.is_none() {
            tracing::warn!(
                "{variable} is not used; write a URL such as http://proxy.example.com:3128"
            );
        }
        url
    }

    /// An HTTP, HTTPS or SOCKS5 proxy. One without a scheme speaks HTTP.
    pub fn parse(text: &str) -> Option<Url> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let scheme = match scheme.to_lowercase().as_str() {
            "http" => "http",
            "https" => "https",
            // In Go both leave the lookup of names to the proxy.
            "socks5" | "socks5h" => "socks5h",
            _ => return None,
        };
        Url::parse(&format!("{scheme}://{rest}")).ok().filter(Url::has_host)
    }

    /// The proxy for a request, or `None` if it goes directly.
    pub fn for_url(&self, url: &Url) -> Option<Url> {
        let proxy = if url.scheme() == "https" { &self.https } else { &self.http }.as_ref()?;
        let (host, port) = (unbracketed(url.host_str()?), url.port_or_known_default()?);
        let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        let is_exempt = self.no_proxy.split(',').any(|entry| exempts(entry.trim(), host, port));
        (!is_local && !is_exempt).then(|| proxy.clone())
    }
}

fn unbracketed(host: &str) -> &str {
    host.trim_start_matches('[').trim_end_matches(']')
}

fn exempts(entry: &str, host: &str, port: u16) -> bool {
    let ip = host.parse::<IpAddr>().ok();
    if let Ok(network) = entry.parse::<IpNet>() {
        return ip.is_some_and(|ip| network.contains(&ip));
    }
    let has_port = |_: &_| unbracketed(entry).parse::<IpAddr>().is_err();
    let name = match entry.rsplit_once(':').filter(has_port) {
        Some((name, only)) if only.parse() == Ok(port) => name,
        Some(_) => return false,
        None => entry,
    };
    let is_below = |domain| host.strip_suffix(domain).is_some_and(|rest| rest.ends_with('.'));
    match (ip, name.strip_prefix("*.").or(name.strip_prefix('.'))) {
        _ if entry == "*" => true,
        _ if name.is_empty() => false,
        (Some(ip), _) => unbracketed(name).parse() == Ok(ip),
        (None, Some(domain)) => is_below(domain),
        (None, None) => host == name || is_below(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proxy(variables: &[(&str, &str)], url: &str) -> Option<String> {
        let env = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.to_owned());
        Proxies::read(&env).for_url(&url.parse().unwrap()).map(String::from)
    }

    #[test]
    fn no_proxy_is_read_as_by_kubectl() {
        for (no_proxy, host, is_direct) in [
            ("", "api.example.com", false),
            ("*", "api.example.com", true),
            ("other,*", "10.0.0.1", true),
            (",other, Example.COM ,", "api.example.com", true),
            ("example.com", "example.com", true),
            ("example.com", "badexample.com", false),
            (".example.com", "api.example.com", true),
            (".example.com", "example.com", false),
            ("*.example.com", "api.example.com", true),
            ("example.com:443", "example.com", true),
            ("example.com:443", "example.com:6443", false),
            ("10.0.0.0/8", "10.96.0.1", true),
            ("10.0.0.0/8", "11.96.0.1", false),
            ("10.96.0.1:6443", "10.96.0.1:6443", true),
            ("0.1", "10.96.0.1", false),
            ("fd00::1", "[fd00::1]", true),
            ("[fd00::1]:6443", "[fd00::1]:6443", true),
            ("[fd00::1]:6443", "[fd00::1]", false),
            ("fd00::/8", "[fd00::1]", true),
            ("", "localhost:6443", true),
            ("", "127.0.0.2", true),
            ("", "[::1]", true),
        ] {
            let variables = [("HTTPS_PROXY", "proxy:3128"), ("no_proxy", no_proxy)];
            let found = proxy(&variables, &format!("https://{host}"));
            assert_eq!(found.is_none(), is_direct, "{host} with {no_proxy:?}");
        }
    }

    #[test]
    fn each_scheme_has_its_variable_and_upper_case_wins() {
        let variables = [
            ("https_proxy", "http://lower"),
            ("HTTPS_PROXY", " secure:3128\n"),
            ("HTTP_PROXY", ""),
            ("http_proxy", "socks5://plain:1080"),
        ];
        assert_eq!(proxy(&variables, "https://a").unwrap(), "http://secure:3128/");
        assert_eq!(proxy(&variables, "http://a").unwrap(), "socks5h://plain:1080");
        assert_eq!(proxy(&variables[..2], "http://a"), None);
        assert_eq!(proxy(&[("HTTPS_PROXY", "ftp://a")], "https://a"), None);
    }
}
