//! `urlParse` and `urlJoin`. Go keeps a URL's parts as they are written, which the `url` crate does not.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use super::{Args, Result};
use crate::error::Fault;
use crate::value::Value;

const NO_URL: Fault = Fault::Invalid("the input is not a URL; escape its parts with urlquery");

const UNRESERVED: AsciiSet = NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
const LOGIN: &AsciiSet =
    &UNRESERVED.remove(b'$').remove(b'&').remove(b'+').remove(b',').remove(b';').remove(b'=');
const PATH: &AsciiSet = &LOGIN.remove(b'/').remove(b':').remove(b'@');
const FRAGMENT: &AsciiSet = &PATH.remove(b'?').remove(b'!').remove(b'(').remove(b')').remove(b'*');
const HOST: &AsciiSet = &LOGIN
    .remove(b'!')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')')
    .remove(b'*')
    .remove(b':')
    .remove(b'[')
    .remove(b']')
    .remove(b'<')
    .remove(b'>')
    .remove(b'"');

fn unescape(text: &str) -> Result<Vec<u8>> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    text.split('%').skip(1).all(is_escape).then(|| percent_decode_str(text).collect()).ok_or(NO_URL)
}

/// A user and a password, escaped anew.
fn login(text: &str) -> Result<String> {
    if !text.chars().all(|c| c.is_ascii_alphanumeric() || "-._:~!$&'()*+,;=%@".contains(c)) {
        return Err(NO_URL);
    }
    let parts =
        text.splitn(2, ':').map(|part| Ok(percent_encode(&unescape(part)?, LOGIN).to_string()));
    Ok(parts.collect::<Result<Vec<_>>>()?.join(":"))
}

fn host_name(host: &str) -> Result<&str> {
    let (name, port) = match host.strip_prefix('[') {
        Some(inner) => inner.rsplit_once(']').ok_or(NO_URL)?,
        None => host.split_at(host.rfind(':').unwrap_or(host.len())),
    };
    let is_port = port
        .strip_prefix(':')
        .map_or(port.is_empty(), |port| port.bytes().all(|byte| byte.is_ascii_digit()));
    (is_port && !host.contains(|c| " \\^`{|}".contains(c))).then_some(name).ok_or(NO_URL)
}

pub(super) fn parse(args: Args) -> Result {
    let text = args.text(0)?;
    let (rest, fragment) = text.split_once('#').unwrap_or((text, ""));
    let is_scheme = |scheme: &str| {
        scheme.starts_with(|c: char| c.is_ascii_alphabetic())
            && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    };
    if rest.contains(|c: char| c.is_ascii_control()) {
        return Err(NO_URL);
    }
    let (scheme, rest) =
        rest.split_once(':').filter(|parts| is_scheme(parts.0)).unwrap_or(("", rest));
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, path, opaque) = match rest.strip_prefix("//") {
        Some(rest) if !(scheme.is_empty() && rest.starts_with('/')) => {
            let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            (authority, path, "")
        }
        _ if rest.starts_with('/') => ("", rest, ""),
        _ if !scheme.is_empty() => ("", "", rest),
        _ if rest.split('/').next().is_some_and(|first| first.contains(':')) => return Err(NO_URL),
        _ => ("", rest, ""),
    };
    let (user, host) = authority.rsplit_once('@').unwrap_or(("", authority));
    let parts = [
        ("scheme", scheme.to_ascii_lowercase().into_bytes()),
        ("userinfo", login(user)?.into_bytes()),
        ("host", unescape(host)?),
        ("hostname", unescape(host_name(host)?)?),
        ("path", unescape(path)?),
        ("query", query.into()),
        ("opaque", opaque.into()),
        ("fragment", unescape(fragment)?),
    ];
    Value::map(parts.map(|(name, part)| (name.as_bytes().into(), Value::string(part))))
}

pub(super) fn join(args: Args) -> Result {
    let parts = args.map(0)?;
    let part = |name: &str| match parts.get(name.as_bytes()) {
        None => Ok(&[][..]),
        Some(Value::String(text)) => Ok(&**text),
        Some(_) => Err(Fault::Invalid("each part must be a string")),
    };
    let escaped = |name, set| Ok::<_, Fault>(percent_encode(part(name)?, set).to_string());
    let (scheme, host, path) = (part("scheme")?, escaped("host", HOST)?, escaped("path", PATH)?);
    let user = login(str::from_utf8(part("userinfo")?).map_err(|_| NO_URL)?)?;

    let has_authority = !host.is_empty() || !user.is_empty();
    let mut body = match () {
        () if has_authority || (!scheme.is_empty() && !path.is_empty()) => "//",
        () if scheme.is_empty()
            && path.split('/').next().is_some_and(|first| first.contains(':')) =>
        {
            "./"
        }
        () => "",
    }
    .to_owned();
    if !user.is_empty() {
        body += &format!("{user}@");
    }
    body += &host;
    if !host.is_empty() && !path.is_empty() && !path.starts_with('/') {
        body.push('/');
    }
    body += &path;

    let marked = |before: &[u8], text: &[u8], after: &[u8]| {
        if text.is_empty() { Vec::new() } else { [before, text, after].concat() }
    };
    let opaque = part("opaque")?;
    let url = [
        marked(b"", scheme, b":"),
        if opaque.is_empty() { body.into_bytes() } else { opaque.to_vec() },
        marked(b"?", part("query")?, b""),
        marked(b"#", escaped("fragment", FRAGMENT)?.as_bytes(), b""),
    ];
    Ok(Value::string(url.concat()))
}
