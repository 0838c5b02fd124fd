//! Bounds replies as they arrive. Parsed JSON can take a hundred times the room of its text.

const MAX_BYTES: usize = 16 << 20;
const MAX_MEMORY: usize = 64 << 20;

/// About what `serde_json` allocates for each, however short its text is.
const OBJECT: usize = 640;
const LIST: usize = 128;
const KEY_OR_VALUE: usize = 64;

/// What one reply, or all pages of one list, have used.
#[derive(Default)]
pub(super) struct Meter {
    bytes: usize,
    structure: usize,
    place: Place,
}

#[derive(Clone, Copy, Default)]
enum Place {
    #[default]
    Outside,
    InString,
    AfterBackslash,
}

impl Meter {
    /// Counts the next piece of JSON, which may end anywhere.
    pub(super) fn count(&mut self, chunk: &[u8]) -> Result<(), String> {
        self.bytes += chunk.len();
        if self.bytes > MAX_BYTES {
            return Err(format!("the reply is larger than {} MiB", MAX_BYTES >> 20));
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
        if self.bytes + self.structure > MAX_MEMORY {
            return Err(format!(
                "the reply would take more than {} MiB of memory",
                MAX_MEMORY >> 20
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
            let mut meter = Meter::default();
            text.chunks(size).for_each(|chunk| meter.count(chunk).unwrap());
            assert_eq!(meter.structure, OBJECT + LIST + 2 * KEY_OR_VALUE, "{size}");
        }
    }

    #[test]
    fn twenty_thousand_topics_fit() {
        let topic = br#"{"cleanup_policy":"delete","min_insync_replicas":1,"owner_user_group_id":null,
            "partitions":3,"remote_storage_enable":false,"replication":3,"retention_bytes":-1,
            "retention_hours":168,"state":"ACTIVE","tags":[],"topic_description":null,"topic_name":"orders"},"#;
        let mut meter = Meter::default();
        assert_eq!((0..20_000).try_for_each(|_| meter.count(topic)), Ok(()));
    }
}
