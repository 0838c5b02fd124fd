//! Reads manifests as `kubectl apply -f` does.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value;

use crate::inspect::text;

const MAX_FILE_BYTES: u64 = 256 << 20;

/// The objects in files, folders and standard input (`-`), in order.
pub(super) fn read(paths: &[PathBuf], is_recursive: bool) -> Result<Vec<Value>> {
    let mut objects = Vec::new();
    for path in paths {
        for file in if path.is_dir() { files_in(path, is_recursive)? } else { vec![path.clone()] } {
            let name = if file == Path::new("-") { Path::new("standard input") } else { &file };
            objects.extend(read_file(&file).with_context(|| name.display().to_string())?);
        }
    }
    if objects.is_empty() {
        bail!(
            "the files hold no object; a folder's must end in .yaml, .yml or .json, and -R looks in its folders too"
        );
    }
    Ok(objects)
}

fn files_in(folder: &Path, is_recursive: bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.with_context(|| folder.display().to_string())?;
    entries.sort_by_key(fs::DirEntry::path);
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            files.extend(if is_recursive { files_in(&path, true)? } else { Vec::new() });
        } else if path
            .extension()
            .is_some_and(|end| ["yaml", "yml", "json"].iter().any(|it| end == *it))
        {
            files.push(path);
        }
    }
    Ok(files)
}

fn read_file(path: &Path) -> Result<Vec<Value>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(fs::File::open(path)?)
    };
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        bail!("it has more than {} MiB; split it", MAX_FILE_BYTES >> 20);
    }
    parse(&bytes)
}

fn parse(bytes: &[u8]) -> Result<Vec<Value>> {
    // A byte-order mark picks UTF-8 or UTF-16.
    let (content, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        bail!("it is not in UTF-8; save it so");
    }
    let mut objects = Vec::new();
    for (index, document) in documents(&content)?.into_iter().enumerate() {
        unpack(document, &mut objects).with_context(|| format!("document {}", index + 1))?;
    }
    Ok(objects)
}

/// The parsers' own messages quote the file, which may hold credentials.
fn documents(content: &str) -> Result<Vec<Value>> {
    // Objects in JSON may follow each other with nothing between, which YAML does not allow.
    if let Ok(documents) = serde_json::Deserializer::from_str(content).into_iter().collect() {
        return Ok(documents);
    }
    let most = content.len().max(1 << 20);
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_documents: most,
            max_events: most,
            max_nodes: most,
            max_total_scalar_bytes: most.max(64 << 20),
        },
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
        legacy_octal_numbers: true,
    };
    serde_saphyr::from_str_multiple_with_options(content, options).map_err(|error| {
        let place = error.location().map(|at| format!(" at line {}, column {}", at.line(), at.column()));
        anyhow!(
            "it is not valid YAML or JSON{}; look there for a tab, a no-break space, wrong indentation or an open quote",
            place.unwrap_or_default()
        )
    })
}

fn unpack(mut document: Value, objects: &mut Vec<Value>) -> Result<()> {
    if document.is_null() {
        return Ok(());
    }
    if text(&document["kind"]).ends_with("List") && document.get("items").is_some() {
        let Value::Array(listed) = document["items"].take() else { return Ok(()) };
        for mut item in listed {
            // The items of a SecretList need not repeat what they are.
            if let Some(fields) = item.as_object_mut() {
                fields.entry("apiVersion").or_insert(document["apiVersion"].clone());
                fields
                    .entry("kind")
                    .or_insert(text(&document["kind"]).trim_end_matches("List").into());
            }
            unpack(item, objects)?;
        }
        return Ok(());
    }
    for field in ["apiVersion", "kind", "metadata/name"] {
        if document.pointer(&format!("/{field}")).is_none_or(|it| text(it).is_empty()) {
            bail!(
                "it needs {} as text, as every object of Kubernetes does",
                field.replace('/', ".")
            );
        }
    }
    objects.push(document);
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    const YAML: &str = "# two\n---\n---\napiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  key: |\n    é\nmode: 1\nmode: 0644\n---\n\napiVersion: v1\nkind: SecretList\nitems:\n- metadata: {name: b}\n---\n";

    #[test]
    fn a_file_gives_the_same_objects_however_it_was_saved() {
        let expected = [
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}, "stringData": {"key": "é\n"}, "mode": 420}),
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "b"}}),
        ];
        let windows = format!("\u{feff}{}", YAML.replace('\n', "\r\n"));
        let files = [
            YAML.into(),
            windows.clone().into_bytes(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\u{feff}{:#}\r\n{}", expected[0], expected[1]).into_bytes(),
            json!({"apiVersion": "v1", "kind": "List", "items": expected}).to_string().into_bytes(),
        ];
        for file in files {
            assert_eq!(parse(&file).unwrap(), expected);
        }
    }

    #[test]
    fn a_mistake_is_placed_and_not_quoted() {
        let said = |file: &[u8]| format!("{:#}", parse(file).unwrap_err());
        let indented = said(b"stringData:\n  user: a\n key: hunter2\n");
        assert!(indented.contains("line 3") && !indented.contains("hunter2"), "{indented}");
        assert!(
            said(b"apiVersion: v1\nkind: Secret\n").contains("document 1: it needs metadata.name")
        );
        assert!(said(b"key: \xe9\n").contains("UTF-8"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_file_gives_named_objects_or_an_error(at in 0..YAML.len(), byte: u8) {
            let mut file = YAML.as_bytes().to_vec();
            file[at] = byte;
            for object in parse(&file).unwrap_or_default() {
                prop_assert!(object["metadata"]["name"].is_string());
            }
        }
    }
}
