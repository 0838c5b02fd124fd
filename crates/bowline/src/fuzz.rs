//! Flags under generated input.

use std::net::{IpAddr, SocketAddr};

use bowline_runtime::text;
use proptest::{option, prelude::*, test_runner::RngSeed};

use crate::flags::{self, BindAddress, Namespaces};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_of_namespaces_reads_back(list in "([-a0A ,\n\u{feff}é]|a{62}){0,6}") {
        if let Ok(Namespaces(names)) = list.parse() {
            prop_assert!(names.iter().all(|name| text::label(name).as_ref() == Ok(name) && name.len() <= 63));
            prop_assert_eq!(names.join(",").parse().map(|again: Namespaces| again.0), Ok(names));
        }
    }

    #[test]
    fn a_poll_interval_is_a_second_or_more(text in r"[-+ ]?([0-9]{0,22}(\.[0-9]{0,2})?(h|s|ms|é|)){0,2}") {
        prop_assert!(flags::poll_interval(&text).ok().is_none_or(|interval| interval.as_secs() >= 1));
    }

    // No host names are made, since they would be looked up.
    #[test]
    fn a_bind_address_keeps_its_port_or_is_refused(ip in option::of(any::<IpAddr>()), port in 0..70_000_u32, tail in "( |\n|x|/|é)?") {
        let host = ip.map_or_else(String::new, |ip| if ip.is_ipv6() { format!("[{ip}]") } else { ip.to_string() });
        let hosts = ip.map_or_else(|| vec![IpAddr::from([0_u16; 8]), IpAddr::from([0_u8; 4])], |ip| vec![ip]);
        let expected = u16::try_from(port).ok().filter(|_| tail.trim().is_empty());
        let expected = expected.map(|port| hosts.iter().map(|ip| SocketAddr::new(*ip, port)).collect());
        prop_assert_eq!(format!("{host}:{port}{tail}").parse().ok().map(|it: BindAddress| it.0), expected);
    }

    #[test]
    fn a_switch_is_read_in_any_case_and_a_typo_is_refused(on in "(?i-u)true|1|yes|on", off in "(?i-u)false|0|no|off", typo in "[a-z0-9é]") {
        prop_assert_eq!([&on, &off].map(|word| flags::switch(&format!(" {word}\r\n"))), [Ok(true), Ok(false)]);
        prop_assert!(flags::switch(&(on + &typo)).is_err() && flags::switch(&(off + &typo)).is_err());
    }
}
