//! Marks, names, hosts and rotation settings under generated input.

use std::net::{IpAddr, SocketAddr};

use bowline_rotation::Policy;
use proptest::{option, prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use crate::{DatabaseClaim, DatabaseEngine, mark::Mark, names, server::Address};

const DURATION: &str = r"([0-9]{0,20}(\.[0-9]{0,2})?(h|m|s|ns|d)){1,2}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mark_reads_back_and_a_cut_one_is_no_mark(claim in "(?s).{0,12}", database in "(?s).{0,12}", end: Index) {
        let mark = Mark { cluster: "c".to_owned(), claim, database, ..Mark::default() };
        let text = mark.text();
        prop_assert_eq!(Mark::parse(&text), Some(mark));
        prop_assert_eq!(Mark::parse(&text[..text.floor_char_boundary(end.index(text.len()))]), None);
    }

    #[test]
    fn an_accepted_database_name_fits_its_server(name in r"[a_%\\ \x00é😀]{0,3}[aé_]{0,70}") {
        if names::check_database(DatabaseEngine::Postgres, &name).is_ok() {
            prop_assert!((1..=63).contains(&name.len()) && !name.contains('\0'));
        }
        if names::check_database(DatabaseEngine::MySql, &name).is_ok() {
            prop_assert!((1..=64).contains(&name.chars().count()) && !name.contains(['\0', '\\', '😀']));
        }
    }

    #[test]
    fn a_refused_rotation_setting_is_named(interval in option::of(DURATION), overlap in option::of(DURATION), deadline in option::of(DURATION)) {
        let rotation = json!({"interval": interval, "minOverlap": overlap, "deadline": deadline});
        let spec = json!({"serverRef": {"name": "db"}, "rotation": rotation});
        let claim = DatabaseClaim::new("shop", serde_json::from_value(spec)?);
        if let Err(halt) = Policy::new(&claim, claim.spec.rotation.as_ref(), None) {
            prop_assert!(halt.message().starts_with("spec.rotation."), "{}", halt.message());
        }
    }

    #[test]
    fn an_ip_address_is_shown_as_a_socket_address(ip: IpAddr, port: u16, has_brackets: bool) {
        let host = if has_brackets && ip.is_ipv6() { format!("[{ip}]") } else { format!(" {ip}\n") };
        let address = Address::parse("spec.host", &host, port).unwrap();
        prop_assert_eq!(address.to_string().parse(), Ok(SocketAddr::new(ip, port)));
    }

    #[test]
    fn a_host_is_one_host_and_its_error_has_no_password(host in r"(db|db|\.|-|::1|:5432|u:zq9@|postgres://|[\[\],/%? é]){0,4}") {
        match Address::parse("spec.host", &host, 5432) {
            Ok(address) => {
                prop_assert!(!address.host.is_empty() && !address.host.contains([',', '/', '@', '%', '?', ' ', '[', ']']));
                prop_assert_eq!(address.host.contains(':'), address.to_string().starts_with('['));
                prop_assert_eq!(Address::parse("spec.host", &address.host, 5432), Ok(address));
            }
            Err(halt) => prop_assert!(halt.message().starts_with("spec.host: ") && !halt.message().contains("zq9")),
        }
    }
}
