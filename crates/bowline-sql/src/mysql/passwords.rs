//! Gives one user its one or two passwords, in a way that is safe to repeat.

use super::{Op, catalog::Settings, plan::alter};
use crate::tenant::{Credential, Slot};

/// Leaves a user these passwords, which are all known, and no other.
///
/// `RETAIN` moves the primary password to second place, and so evicts the one that was there. Going
/// through both passwords makes that repeatable: from any state, one that works goes on working.
pub(super) fn replace(slots: &[Slot], settings: &Settings) -> Vec<Op> {
    let credentials: Vec<Credential> = slots.iter().filter_map(Slot::credential).collect();
    match &credentials[..] {
        [] => Vec::new(),
        _ if settings.is_mariadb => vec![Op::SetPasswords(slots.to_vec())],
        // The one to keep may be in second place, which is about to be discarded.
        [only] => {
            vec![Op::SetPassword { credential: only.clone(), retain: false }, discard(&only.login)]
        }
        both => Vec::from_iter(
            both.iter().cloned().map(|credential| Op::SetPassword { credential, retain: true }),
        ),
    }
}

/// The same for a user that has `present` passwords, where one may be unknown, or older than the
/// server's rules. That one keeps its place: the older is always the secondary.
pub(super) fn set(slots: &[Slot], present: usize, settings: &Settings) -> Vec<Op> {
    let restatable = |slot: &Slot| Slot {
        login: slot.login.clone(),
        password: slot
            .password
            .clone()
            .filter(|it| settings.password_rules.allow(it.expose().as_bytes())),
    };
    let slots = Vec::from_iter(slots.iter().map(restatable));
    if slots.iter().all(|slot| slot.password.is_some()) {
        return replace(&slots, settings);
    }
    let op = match (&slots[..], slots.last().and_then(Slot::credential)) {
        (_, Some(credential)) => Op::SetPassword { credential, retain: present < 2 },
        ([only], None) if present > 1 => discard(&only.login),
        _ => return Vec::new(),
    };
    vec![if settings.is_mariadb { Op::SetPasswords(slots) } else { op }]
}

fn discard(login: &str) -> Op {
    alter(login, "DISCARD OLD PASSWORD")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A user's primary and secondary password after an operation, as MySQL documents it.
    fn after<'a>((primary, secondary): (&'a str, &'a str), op: &'a Op) -> (&'a str, &'a str) {
        match op {
            Op::SetPassword { credential, retain: true } => (credential.password.expose(), primary),
            Op::SetPassword { credential, retain: false } => {
                (credential.password.expose(), secondary)
            }
            _ => (primary, ""),
        }
    }

    #[test]
    fn a_password_that_is_not_known_survives_the_setting_of_the_next() {
        let slot = |password: Option<&str>| Slot {
            login: "app".into(),
            password: password.map(Into::into),
        };
        let slots = [slot(None), slot(Some("new"))];
        for (before, present) in
            [(("lost", ""), 1), (("unpublished", "lost"), 2), (("new", "lost"), 2)]
        {
            let ops = set(&slots, present, &Settings::default());
            assert_eq!(ops.iter().fold(before, after), ("new", "lost"));
        }
    }

    #[test]
    fn setting_passwords_can_be_cut_short_and_repeated_without_a_gap() {
        let [old, new] =
            ["old", "new"].map(|it| Slot { login: "app".into(), password: Some(it.into()) });
        let plain = Settings::default();
        let (overlap, retire) = (replace(&[old, new.clone()], &plain), replace(&[new], &plain));
        let works = |state: (&str, &str), password| [state.0, state.1].contains(&password);
        for cut in 0..=overlap.len() {
            let mut state = ("old", "");
            for op in overlap[..cut].iter().chain(&overlap) {
                state = after(state, op);
                assert!(works(state, "old"), "{state:?}");
            }
            // From here on the new one is published.
            for op in overlap[..cut].iter().chain(&retire[..cut]).chain(&retire) {
                state = after(state, op);
                assert!(works(state, "new"), "{state:?}");
            }
            assert_eq!(state, ("new", ""));
        }
    }
}
