//! Moving a pod's paths and addresses into scratch folders and onto loopback.

/// Pairs of what a pod says and what stands for it on this machine.
#[derive(Default)]
pub(super) struct Places(Vec<(String, String)>);

impl Places {
    pub(super) fn add(&mut self, from: impl ToString, to: impl ToString) {
        self.0.push((from.to_string(), to.to_string()));
        self.0.sort_by_key(|(from, _)| std::cmp::Reverse(from.len()));
    }

    /// Replaces whole words only, the longest first, and nothing twice.
    pub(super) fn moved(&self, text: &str) -> String {
        let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let (mut done, mut rest) = (String::new(), text);
        while let Some(next) = rest.chars().next() {
            let starts_word = !text[..text.len() - rest.len()].ends_with(in_word);
            let found = self.0.iter().filter(|_| starts_word).find_map(|(from, to)| {
                Some((to, rest.strip_prefix(from).filter(|after| !after.starts_with(in_word))?))
            });
            match found {
                Some((to, after)) => (done, rest) = (done + to, after),
                None => (done, rest) = (done + &next.to_string(), &rest[next.len_utf8()..]),
            }
        }
        done
    }
}
