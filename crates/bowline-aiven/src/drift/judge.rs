//! Parts drift into what is sent and what is reported.

use std::collections::BTreeSet;

use super::{
    Difference, Drift, Fields, Held,
    table::{self, Class},
};

/// What decides about one object's differences, beside the table.
#[derive(Clone)]
pub(crate) struct Judge {
    pub(crate) kind: &'static str,
    /// Whether the object's policy lets anything be sent.
    pub(crate) repairs: bool,
    /// No operator has yet brought the object about.
    pub(crate) is_new: bool,
    /// The fields that were edited or enforced, and that Aiven has not shown since.
    pub(crate) asked: Fields,
}

impl Judge {
    fn class(&self, difference: &Difference) -> Class {
        match table::class(self.kind, difference, self.is_new) {
            Class::Harmful | Class::Password if self.asked.contains(&difference.field) => {
                Class::Harmless
            }
            class => class,
        }
    }

    /// Whether a difference is harmless or was asked for, whatever the policy says.
    pub(crate) fn accepts(&self, difference: &Difference) -> bool {
        self.class(difference) == Class::Harmless
    }

    pub(crate) fn held(&self, difference: &Difference) -> Held {
        let refusal = match self.class(difference) {
            Class::Refused(words) => Some(words),
            _ => None,
        };
        Held::of(difference, refusal)
    }

    /// The drift to repair, and the differences to leave.
    pub(crate) fn part(&self, drift: Drift) -> (Drift, Vec<Held>) {
        let block = |it: &Difference| it.place.split_last().map(|(_, block)| block.to_vec());
        let classed: Vec<_> =
            drift.differences.into_iter().map(|it| (self.class(&it), it)).collect();
        let moved: BTreeSet<_> = (classed.iter())
            .filter(|(class, _)| *class == Class::Harmful)
            .map(|(_, difference)| block(difference))
            .collect();
        let (mut sent, mut held) =
            (Drift { companions: drift.companions, ..Drift::none() }, Vec::new());
        for (class, difference) in classed {
            let is_harmless = class == Class::Harmless
                || (class == Class::Password && !moved.contains(&block(&difference)));
            if self.repairs && is_harmless {
                sent.differences.push(difference);
            } else {
                held.push(self.held(&difference));
            }
        }
        (sent, held)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// What is sent of Grafana's mail server, and what is left.
    fn parted(actual: Value, asked: &[&str]) -> (Value, Vec<String>) {
        let wanted = json!({"smtp_server": {"host": "a", "port": 1, "password": "ours"}});
        let asked = asked.iter().map(|key| format!("userConfig.smtp_server.{key}")).collect();
        let mut drift = Drift::none();
        drift.compare_options("userConfig", &[], &wanted, &json!({"smtp_server": actual}), &asked);
        let (sent, held) =
            Judge { kind: "Grafana", repairs: true, is_new: false, asked }.part(drift);
        let keys = held.iter().map(|it| it.field.replace("userConfig.smtp_server.", ""));
        (sent.body()["smtp_server"].take(), keys.collect())
    }

    #[test]
    fn a_block_that_is_sent_whole_keeps_aivens_value_of_what_is_left() {
        let (sent, held) = parted(json!({"host": "b", "port": 2, "password": "theirs"}), &["port"]);
        assert_eq!(sent, json!({"host": "b", "port": 1, "password": "theirs"}));
        assert_eq!(held, ["host", "password"]);

        let (sent, _) =
            parted(json!({"host": "b", "port": 2, "password": "<redacted>"}), &["port"]);
        assert_eq!(sent, json!({"host": "b", "port": 1, "password": "<redacted>"}));
    }

    #[test]
    fn a_password_alone_is_repaired() {
        let (sent, held) = parted(json!({"host": "a", "port": 1, "password": "theirs"}), &[]);
        assert_eq!((sent, held.len()), (json!({"host": "a", "port": 1, "password": "ours"}), 0));
    }
}
