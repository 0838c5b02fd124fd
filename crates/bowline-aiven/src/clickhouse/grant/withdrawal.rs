//! Takes rights away without a moment in which those that stay are out of reach.
//!
//! A REVOKE also takes whatever it overlaps, so `db.*` takes `db.table` along, and a query holds
//! only one statement.

use super::rights::{Granted, Right, Rights, Standing, Subject};
use crate::clickhouse::sql::quoted;

/// What one user or role loses and keeps.
pub(super) struct Withdrawal<'a> {
    grantee: &'a str,
    granted: &'a Granted,
    gone: Vec<&'a Right>,
    /// Those that the server shows. One that is missing is for its own object to grant.
    kept: Vec<&'a Right>,
    /// The role that holds kept rights while they are revoked and granted again.
    bridge: String,
}

impl<'a> Withdrawal<'a> {
    /// `owner` is unique to the object, so that a retry finds the bridge that a crash left.
    pub(super) fn new(
        owner: &str,
        grantee: &'a str,
        granted: &'a Granted,
        gone: &'a Rights,
        kept: &'a Rights,
    ) -> Self {
        let bridge = format!("bowline-{owner}-{grantee}");
        let is_held = |right: &&Right| {
            let holds = |holder| granted.standing(&right.held_by(holder)) != Standing::Missing;
            right.grantee == grantee && (holds(grantee) || holds(&bridge))
        };
        let is_lost = |right: &&Right| {
            right.grantee == grantee && !kept.iter().any(|other| other.covers(right))
        };
        let (gone, kept) =
            (gone.iter().filter(is_lost).collect(), kept.iter().filter(is_held).collect());
        Self { grantee, granted, gone, kept, bridge }
    }

    fn loses_only_option(&self, gone: &Right) -> bool {
        self.kept.iter().any(|kept| kept.spans(gone))
    }

    fn revoke(&self, gone: &Right) -> String {
        gone.revoke(self.loses_only_option(gone))
    }

    /// The kept rights that a REVOKE would cut into.
    fn endangered(&self) -> Vec<&'a Right> {
        let is_cut = |kept: &&Right| {
            let cuts = |gone: &&Right| {
                gone.overlaps(kept) && kept.delegable >= self.loses_only_option(gone)
            };
            self.gone.iter().any(cuts)
        };
        self.kept.iter().copied().filter(is_cut).collect()
    }

    fn has_bridge(&self) -> bool {
        self.granted.rights.iter().any(|row| row.grantee == self.bridge)
    }

    /// A statement that sets all of the grantee's privileges at once, and those that follow it.
    /// `None` if there is no need, or if it would undo a grant or a revoke that was made by hand.
    /// One that is made after the read is lost.
    pub(super) fn by_replacing(&self) -> Option<(String, Vec<String>)> {
        let is_privilege = |right: &&Right| matches!(right.subject, Subject::Privilege(..));
        let is_own = |row: &&Right| row.grantee == self.grantee;
        let is_declared = |row: &Right| self.gone.iter().chain(&self.kept).any(|it| it.covers(row));
        if self.endangered().is_empty()
            || self.has_bridge()
            || self.granted.exceptions.iter().any(|row| is_own(&row))
            || !self.granted.rights.iter().filter(is_own).filter(is_privilege).all(is_declared)
        {
            return None;
        }
        let kept: Vec<&Right> = self.kept.iter().copied().filter(is_privilege).collect();
        let list: Vec<String> = kept.iter().map(|right| right.subject.to_string()).collect();
        // One statement gives the option for all of its privileges, or for none.
        let all_delegable = kept.iter().all(|right| right.delegable);
        let option = if all_delegable { " WITH GRANT OPTION" } else { "" };
        let (list, grantee) = (list.join(", "), quoted(self.grantee));
        let options = kept.iter().filter(|right| right.delegable && !all_delegable);
        let roles = self.gone.iter().filter(|right| !is_privilege(right));
        Some((
            format!("GRANT {list} TO {grantee}{option} WITH REPLACE OPTION"),
            options
                .map(|right| right.grant())
                .chain(roles.map(|right| self.revoke(right)))
                .collect(),
        ))
    }

    /// Statements that touch no other right. What they endanger is held through a role meanwhile.
    pub(super) fn by_revoking(&self) -> Vec<String> {
        let (endangered, bridge) = (self.endangered(), quoted(&self.bridge));
        let mut statements = Vec::new();
        if !endangered.is_empty() {
            statements.push(format!("CREATE ROLE IF NOT EXISTS {bridge}"));
            statements.extend(endangered.iter().map(|right| right.held_by(&self.bridge).grant()));
            statements.push(format!("GRANT {bridge} TO {}", quoted(self.grantee)));
        }
        statements.extend(self.gone.iter().map(|right| self.revoke(right)));
        statements.extend(endangered.iter().map(|right| right.grant()));
        if !endangered.is_empty() || self.has_bridge() {
            statements.push(format!("DROP ROLE IF EXISTS {bridge}"));
        }
        statements
    }
}

#[cfg(test)]
mod tests {
    use super::{super::rights::tests::right, *};

    fn statements(gone: &str, kept: &[&str], by_hand: &[&str]) -> Vec<String> {
        let rights = [gone].iter().chain(kept).chain(by_hand).map(|text| right(text)).collect();
        let granted = Granted { rights, exceptions: Vec::new() };
        let (gone, kept) = ([right(gone)].into(), kept.iter().map(|text| right(text)).collect());
        let withdrawal = Withdrawal::new("o", "u", &granted, &gone, &kept);
        match withdrawal.by_replacing() {
            Some((first, rest)) => [first].into_iter().chain(rest).collect(),
            None => withdrawal.by_revoking(),
        }
    }

    #[test]
    fn a_withdrawal_leaves_what_is_kept() {
        for (gone, kept, expected) in [
            ("INSERT a", &["SELECT a"][..], &["REVOKE INSERT ON `a`.* FROM `u`"][..]),
            ("SELECT a.t.c", &["SELECT a"], &[]),
            ("CREATE TABLE a", &["CREATE a"], &[]),
            ("!SELECT a", &["SELECT a"], &["REVOKE GRANT OPTION FOR SELECT ON `a`.* FROM `u`"]),
            (
                "SELECT a",
                &["SELECT a.t.c"],
                &["GRANT SELECT(`c`) ON `a`.`t` TO `u` WITH REPLACE OPTION"],
            ),
            (
                "ALL a.t",
                &["!SELECT a"],
                &["GRANT SELECT ON `a`.* TO `u` WITH GRANT OPTION WITH REPLACE OPTION"],
            ),
            (
                "SELECT a",
                &["!INSERT b", "SELECT a.t"],
                &[
                    "GRANT INSERT ON `b`.*, SELECT ON `a`.`t` TO `u` WITH REPLACE OPTION",
                    "GRANT INSERT ON `b`.* TO `u` WITH GRANT OPTION",
                ],
            ),
        ] {
            assert_eq!(statements(gone, kept, &[]), expected, "from {gone} to {kept:?}");
        }
    }

    #[test]
    fn a_right_that_was_given_by_hand_is_never_replaced() {
        let expected = [
            "CREATE ROLE IF NOT EXISTS `bowline-o-u`",
            "GRANT SELECT ON `a`.`t` TO `bowline-o-u`",
            "GRANT `bowline-o-u` TO `u`",
            "REVOKE SELECT ON `a`.* FROM `u`",
            "GRANT SELECT ON `a`.`t` TO `u`",
            "DROP ROLE IF EXISTS `bowline-o-u`",
        ];
        assert_eq!(statements("SELECT a", &["SELECT a.t"], &["INSERT b"]), expected);
    }
}
