//! Bounds replies as they arrive. Parsed JSON can take a hundred times the room of its text.

/// About what `serde_json` allocates for each, however short its text is.
const OBJECT: usize = 640;
const LIST: usize = 128;
const KEY_OR_VALUE: usize = 64;

/// What one reply, or all pages of one list, may take.
pub struct Allowance {
    max_bytes: usize,
    max_memory: usize,
    bytes: usize,
    structure: usize,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Outside,
    InString,
    AfterBackslash,
}

impl Allowance {
    /// Bounds the text. Messages give limits in whole MiB.
    pub fn bytes(max_bytes: usize) -> Self {
        Self::json(max_bytes, usize::MAX)
    }

    /// Also bounds the memory that the text would take as a `serde_json::Value`.
    pub fn json(max_bytes: usize, max_memory: usize) -> Self {
        Self { max_bytes, max_memory, bytes: 0, structure: 0, place: Place::Outside }
    }

    /// Counts the next piece of JSON, which may end anywhere.
    pub(super) fn spend(&mut self, chunk: &[u8]) -> Result<(), String> {
        self.bytes += chunk.len();
        if self.bytes > self.max_bytes {
            return Err(format!("the reply is larger than {} MiB", self.max_bytes >> 20));
        }
        for byte in chunk {
            match (self.place, byte) {
                (Place::Outside, b'{') => self.structure += OBJECT,
                (Place::Outside, b'[') => self.structure += LIST,
                (Place::Outside, b',' | b':') => self.structure += KEY_OR_VALUE,
                (Place::Outside, b'"') | (Place::AfterBackslash, _) => self.place = Place::InString,
                (Place::InString, b'\\') => self.place = Place::AfterBackslash,
                (Place::InString, b'"') => self.place = Place::Outside,
                _ => {}
            }
        }
        if self.bytes + self.structure > self.max_memory {
            return Err(format!(
                "the reply would take more than {} MiB of memory",
                self.max_memory >> 20
            ));
        }
        Ok(())
    }
}

#[cfg(test)]
mod fuzz;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_outside_strings_is_structure_wherever_a_chunk_ends() {
        let text = br#"{"a\\":["{[,:\"{",1]}"#;
        for size in 1..=text.len() {
            let mut allowance = Allowance::json(16 << 20, 64 << 20);
            text.chunks(size).for_each(|chunk| allowance.spend(chunk).unwrap());
            assert_eq!(allowance.structure, OBJECT + LIST + 2 * KEY_OR_VALUE, "{size}");
        }
    }

    #[test]
    fn twenty_thousand_topics_fit() {
        let topic = br#"{"cleanup_policy":"delete","min_insync_replicas":1,"owner_user_group_id":null,
            "partitions":3,"remote_storage_enable":false,"replication":3,"retention_bytes":-1,
            "retention_hours":168,"state":"ACTIVE","tags":[],"topic_description":null,"topic_name":"orders"},"#;
        let mut allowance = Allowance::json(16 << 20, 64 << 20);
        assert_eq!((0..20_000).try_for_each(|_| allowance.spend(topic)), Ok(()));
    }
}
