//! Connection limits. `None` is no limit.

/// Whether a login that has `present` is to get `wanted`, and have that noted as `given` by Bowline.
/// A lower limit that somebody else has set stays.
pub(crate) fn is_due(present: Option<u32>, given: Option<u32>, wanted: Option<u32>) -> bool {
    match present == wanted {
        true => given != wanted,
        false => present == given || lower(present, wanted) == wanted,
    }
}

pub(crate) fn lower(a: Option<u32>, b: Option<u32>) -> Option<u32> {
    a.into_iter().chain(b).min()
}

/// The limits of a claim's logins. Those that have none share what the others leave of `max`, and
/// all are cut in proportion if they pass it.
pub(crate) fn share(
    asked: &[Option<u32>],
    default: Option<u32>,
    max: Option<u32>,
) -> Vec<Option<u32>> {
    let limits = Vec::from_iter(asked.iter().map(|limit| limit.or(default)));
    let Some(max) = max.map(u64::from) else { return limits };
    let taken: u64 = limits.iter().flatten().copied().map(u64::from).sum();
    let open = limits.iter().filter(|limit| limit.is_none()).count() as u64;
    let (rest, total) = (max.saturating_sub(taken) / open.max(1), (taken + open).max(max));
    let part = |limit: &Option<u32>| limit.map_or(rest, |it| u64::from(it) * max / total.max(1));
    limits.iter().map(|limit| part(limit).max(1).try_into().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_anothers_lower_limit_stays() {
        let (low, high) = (Some(20), Some(100));
        for (present, given, wanted) in [(low, None, None), (low, high, high), (Some(0), None, low)]
        {
            assert!(!is_due(present, given, wanted), "{present:?} {given:?} {wanted:?}");
        }
        for (present, given, wanted) in [
            (low, low, None),
            (low, low, high),
            (None, low, low),
            (high, None, low),
            (low, None, low),
        ] {
            assert!(is_due(present, given, wanted), "{present:?} {given:?} {wanted:?}");
        }
    }

    #[test]
    fn a_claims_logins_share_the_maximum() {
        assert_eq!(share(&[None, Some(5)], Some(7), None), [Some(7), Some(5)]);
        assert_eq!(share(&[None, Some(10), None], None, Some(30)), [Some(10); 3]);
        assert_eq!(share(&[Some(300), Some(100)], None, Some(40)), [Some(30), Some(10)]);
        assert_eq!(share(&[Some(40), None], None, Some(40)), [Some(39), Some(1)]);
    }
}
