//! The files in the image: the libraries that a binary links, and Mozilla's CA roots.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::archive::Files;

pub(super) const CA_ROOTS: &str = "etc/ssl/certs/ca-certificates.crt";
/// Before 2.34, glibc loads these when it first looks up a name, so `ldd` does not list them.
const RESOLVERS: [&str; 3] = ["libnss_dns.so.2", "libnss_files.so.2", "libresolv.so.2"];

pub(super) fn settings() -> Files {
    Files::from([
        ("etc/nsswitch.conf".into(), b"hosts: files dns\n".to_vec()),
        (CA_ROOTS.into(), ca_roots().into_bytes()),
    ])
}

pub(super) fn libraries(binary: &Path) -> anyhow::Result<Files> {
    let mut files = Files::new();
    let ldd = Command::new("ldd").arg(binary).output().context("cannot run ldd")?;
    let listing = String::from_utf8_lossy(&ldd.stdout);
    ensure!(
        !listing.contains("not found"),
        "this machine lacks the binary's libraries:\n{listing}"
    );

    for library in listing.split_whitespace().filter(|word| word.starts_with('/')).map(Path::new) {
        let resolvers = RESOLVERS.iter().map(|name| library.with_file_name(name));
        for path in resolvers.filter(|path| path.exists()).chain([library.to_owned()]) {
            let content =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.insert(path.strip_prefix("/")?.to_owned(), content);
        }
    }
    Ok(files)
}

/// Not this machine's roots, which may include private ones.
fn ca_roots() -> String {
    let mut pem = String::new();
    for certificate in webpki_root_certs::TLS_SERVER_ROOT_CERTS {
        pem += "-----BEGIN CERTIFICATE-----\n";
        for line in certificate.chunks(48) {
            BASE64_STANDARD.encode_string(line, &mut pem);
            pem.push('\n');
        }
        pem += "-----END CERTIFICATE-----\n";
    }
    pem
}
