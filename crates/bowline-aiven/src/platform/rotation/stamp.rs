//! Aiven has no place for a mark on a user, but it shows passwords. So each begins with its edition,
//! which tells a cluster that was restored from a backup that it is behind.

use bowline_rotation::Progress;
use bowline_runtime::Password;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stamp {
    /// The password of this edition.
    Edition(u64),
    /// One that is published nowhere, in the place of this edition's.
    Retired(u64),
}

impl Stamp {
    pub(super) fn of(password: &str) -> Option<Self> {
        let (word, _) = password.split_once('-')?;
        let number = |prefix| word.strip_prefix(prefix)?.parse::<u32>().ok().map(u64::from);
        number("edition").map(Self::Edition).or(number("retired").map(Self::Retired))
    }

    pub(super) fn new_password(self) -> Password {
        let random = Password::generate();
        match self {
            Self::Edition(edition) => format!("edition{edition}-{}", random.expose()).into(),
            Self::Retired(edition) => format!("retired{edition}-{}", random.expose()).into(),
        }
    }
}

/// The edition that each of two users holds, if a stamp tells. A password without one was inherited or
/// reset in the console, and may be in use.
pub(super) fn editions(stamps: [Option<Stamp>; 2]) -> Option<[Option<u64>; 2]> {
    let newest = |stamp: &Option<Stamp>| match (*stamp)? {
        Stamp::Edition(edition) => Some((edition, true)),
        Stamp::Retired(edition) => Some((edition + 1, false)),
    };
    let (place, (edition, is_own)) = stamps
        .iter()
        .map(newest)
        .enumerate()
        .filter_map(|(at, it)| Some((at, it?)))
        .max_by_key(|it| it.1)?;
    let current = if is_own { place } else { 1 - place };
    let has_old = edition > 1 && !matches!(stamps[1 - current], Some(Stamp::Retired(_)));
    let mut editions = [None; 2];
    (editions[current], editions[1 - current]) = (Some(edition), has_old.then(|| edition - 1));
    Some(editions)
}

pub(super) fn progress(stamps: [Option<Stamp>; 2]) -> Option<Progress> {
    let editions = editions(stamps)?.into_iter().flatten();
    Some(Progress {
        newest: editions.clone().max()?,
        oldest: editions.min()?,
        ..Progress::default()
    })
}

#[cfg(test)]
mod tests {
    use super::{Stamp::*, *};

    #[test]
    fn the_stamps_tell_which_editions_may_work() {
        for (stamps, expected) in [
            ([None, None], None),
            ([Some(Edition(1)), None], Some([Some(1), None])),
            ([Some(Edition(1)), Some(Edition(2))], Some([Some(1), Some(2)])),
            ([Some(Retired(1)), Some(Edition(2))], Some([None, Some(2)])),
            ([Some(Edition(3)), Some(Edition(2))], Some([Some(3), Some(2)])),
            ([Some(Retired(1)), None], Some([None, Some(2)])),
            ([Some(Edition(3)), None], Some([Some(3), Some(2)])),
        ] {
            assert_eq!(editions(stamps), expected, "{stamps:?}");
        }
    }
}
