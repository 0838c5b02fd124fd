//! The web front's configuration, and the same limits as annotations of an nginx Ingress.

use std::time::Duration;

use bowline_runtime::{Halt, Result, text};

use crate::{
    installation::{Installation, Labels, Role, labels, or},
    settings::Paths,
};

pub(super) const FILE: &str = "nginx.conf";
pub(super) const TLS_FOLDER: &str = "/etc/nginx/pki";

pub(super) fn config(site: &Installation<'_>, paths: &Paths) -> Result<String> {
    let address =
        |role| format!("{}:{}", site.service(role), site.service_port(role).unwrap_or_default());
    let [connect, read, send] = timeouts(site)?;
    let (port, tls) = match site.serves_tls(Role::Web) {
        true => ("8443 ssl", format!(include_str!("nginx-tls.conf"), folder = TLS_FOLDER)),
        false => ("8080", String::new()),
    };
    let listen_ipv6 = format!("listen [::]:{port};");
    Ok(format!(
        include_str!("nginx.conf"),
        api = address(Role::Api),
        content = address(Role::Content),
        content_path = paths.content,
        listen_ipv6 = if site.spec.ipv6_disabled { "" } else { &listen_ipv6 },
        port = port,
        tls = tls,
        body_size = body_size(site)?,
        connect = connect,
        read = read,
        send = send,
    ))
}

pub(super) fn ingress_annotations(site: &Installation<'_>) -> Result<Labels> {
    if !site.has_nginx_ingress() {
        return Ok(Labels::new());
    }
    let [connect, read, send] = timeouts(site)?;
    let proxy_body_size = size("nginx_proxy_body_size", &site.spec.nginx_proxy_body_size, "0")?;
    Ok(labels([
        ("nginx.org/client-max-body-size", body_size(site)?),
        ("nginx.ingress.kubernetes.io/proxy-body-size", proxy_body_size),
        ("nginx.ingress.kubernetes.io/proxy-connect-timeout", &connect.to_string()),
        ("nginx.ingress.kubernetes.io/proxy-read-timeout", &read.to_string()),
        ("nginx.ingress.kubernetes.io/proxy-send-timeout", &send.to_string()),
    ]))
}

fn body_size<'a>(site: &Installation<'a>) -> Result<&'a str> {
    size("nginx_client_max_body_size", &site.spec.nginx_client_max_body_size, "10m")
}

pub(super) fn size<'a>(field: &str, value: &'a str, default: &'a str) -> Result<&'a str> {
    let size = or(text::clean(value), default);
    let number = size.strip_suffix(['k', 'K', 'm', 'M', 'g', 'G']).unwrap_or(size);
    if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(size);
    }
    Err(Halt::invalid(format_args!("spec.{field}"), "must be a size such as 512k, 10m or 1g"))
}

/// In seconds, which is all that an Ingress's annotations take.
fn timeouts(site: &Installation<'_>) -> Result<[u64; 3]> {
    let spec = site.spec;
    Ok([
        seconds("connect", &spec.nginx_proxy_connect_timeout)?,
        seconds("read", &spec.nginx_proxy_read_timeout)?,
        seconds("send", &spec.nginx_proxy_send_timeout)?,
    ])
}

/// Rounded up: with a timeout of 0, nginx gives up at once.
pub(super) fn seconds(name: &str, value: &str) -> Result<u64> {
    let value = or(text::clean(value), "120");
    let rounded = |time: Duration| time.as_secs() + u64::from(time.subsec_nanos() > 0);
    let parsed = value.parse().or_else(|_| text::go_duration(value).map(rounded));
    parsed
        .map_err(|problem| Halt::invalid(format_args!("spec.nginx_proxy_{name}_timeout"), problem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timeout_below_a_second_is_not_zero() {
        let read = ["500ms", "1500ms", "2m", "90", ""].map(|value| seconds("read", value).unwrap());
        assert_eq!(read, [1, 2, 120, 90, 120]);
    }
}
