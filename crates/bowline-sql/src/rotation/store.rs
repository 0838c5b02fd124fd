//! The layout of a claim's state Secret: the key `rotation`, and `password.USER.EDITION`.

use bowline_runtime::{Data, Halt, Password, Result};
use serde_json::json;

use super::record::Record;
use crate::{
    names, reason,
    tenant::{Credential, Member, Tenant},
};

const RECORD: &str = "rotation";

fn key(member: &Member, edition: u64) -> String {
    format!("password.{}.{edition}", member.user)
}

/// The tenant can edit the state, and an empty password would let anybody in.
fn usable(password: Option<&str>) -> Option<&str> {
    password.filter(|text| (1..=256).contains(&text.len()) && !text.contains(char::is_control))
}

pub(super) fn read_record(state: &Data) -> Result<Option<Record>> {
    state.get(RECORD).map(serde_json::from_slice).transpose().map_err(|_| {
        let message = "the key \"rotation\" of the claim's state Secret was edited; restore it, or delete that Secret";
        Halt::stalled(reason::INVALID_SPEC, message)
    })
}

/// Takes the passwords of a lost state back from the targets, so that what runs goes on running.
/// Returns their edition, if there were any: `reported`, if that fits their logins.
pub(super) fn recover(
    state: &mut Data,
    tenant: &Tenant,
    targets: &[Option<Data>],
    reported: Option<u64>,
) -> Option<u64> {
    let found = |edition| -> Vec<(String, &str)> {
        let members = tenant.members.iter().zip(targets);
        let passwords = members.filter_map(|(member, target)| {
            let (target, login) =
                (target.as_ref()?, names::login(tenant.engine, &member.account, edition));
            let password = usable(target.text("password"))?;
            (target.text("username") == Some(&login)).then(|| (key(member, edition), password))
        });
        passwords.collect()
    };
    let edition = reported.into_iter().chain([1, 2]).find(|edition| !found(*edition).is_empty())?;
    found(edition).into_iter().for_each(|(key, password)| state.insert(key, password));
    Some(edition)
}

/// The state that goes with `record`: the passwords that it needs, kept or new, and no others.
pub(super) fn compose(earlier: &Data, tenant: &Tenant, record: &Record) -> Data {
    let mut state = Data::from_iter([(RECORD, json!(record).to_string())]);
    for member in &tenant.members {
        for key in record.editions().map(|edition| key(member, edition)) {
            let kept = usable(earlier.text(&key)).map(Password::from);
            state.insert(key, kept.unwrap_or_else(Password::generate).expose());
        }
    }
    state
}

/// A credential from a state that [`compose`] made.
pub(super) fn credential(
    state: &Data,
    tenant: &Tenant,
    member: &Member,
    edition: u64,
) -> Credential {
    Credential {
        login: names::login(tenant.engine, &member.account, edition),
        password: state.text(&key(member, edition)).map_or_else(Password::generate, Password::from),
    }
}
