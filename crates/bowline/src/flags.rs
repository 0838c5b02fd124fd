//! Parsers for the values of flags, which take them as people type them.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    str::FromStr,
    time::Duration,
};

use bowline_runtime::text;
pub(crate) use bowline_runtime::text::switch;

/// A list of namespaces, sorted and without repeats.
#[derive(Clone, Default)]
pub(crate) struct Namespaces(pub(crate) Vec<String>);

impl FromStr for Namespaces {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let mut names = text::items(list).map(text::label).collect::<Result<Vec<_>, _>>()?;
        names.sort();
        names.dedup();
        Ok(Self(names))
    }
}

pub(crate) fn poll_interval(value: &str) -> Result<Duration, String> {
    let interval = text::duration(value)?;
    if interval < Duration::from_secs(1) {
        Err("write 1s or more".to_owned())
    } else {
        Ok(interval)
    }
}

/// Where to listen: the first of these addresses that can be bound. None means off.
#[derive(Clone, PartialEq)]
pub(crate) struct BindAddress(pub(crate) Vec<SocketAddr>);

impl FromStr for BindAddress {
    type Err = String;

    fn from_str(value: &str) -> Result<Self, String> {
        let candidates = match text::clean(value) {
            "0" => Vec::new(),
            // The IPv6 wildcard takes IPv4 too, where the host has IPv6 at all.
            port if port.starts_with(':') => vec![format!("[::]{port}"), format!("0.0.0.0{port}")],
            address => vec![address.to_owned()],
        };
        let resolved: Result<Vec<_>, _> =
            candidates.iter().map(ToSocketAddrs::to_socket_addrs).collect();
        let resolved = resolved.map_err(|_| "write :PORT, HOST:PORT, or 0 for off")?;
        Ok(Self(resolved.into_iter().flatten().collect()))
    }
}
