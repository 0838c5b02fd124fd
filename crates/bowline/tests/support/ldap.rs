//! Debian's OpenLDAP, over TLS only and closed to anonymous readers.

use std::{env, fs, path::PathBuf};

use bowline_testkit::{Process, Program, TestCa, World, free_port, scratch_dir};
use tempfile::TempDir;
use tokio::net::TcpStream;

pub struct Directory {
    pub url: String,
    _server: (Process, TempDir),
}

/// The folder of `BOWLINE_TEST_DEBIAN`, into which Debian's packages were unpacked.
pub fn debian() -> Option<PathBuf> {
    env::var_os("BOWLINE_TEST_DEBIAN").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

pub async fn until_listening(world: &World, server: &Process, port: u16) {
    let listens = async || {
        assert!(server.exit_status().is_none(), "{}", server.log());
        TcpStream::connect(("127.0.0.1", port)).await.is_ok()
    };
    world.until("the server listens", listens).await;
}

impl Directory {
    /// Each name and password is the entry `cn=NAME,o=test`. `None` without `BOWLINE_TEST_DEBIAN`.
    pub async fn start(world: &World, ca: &TestCa, people: &[[&str; 2]]) -> Option<Self> {
        let (debian, folder, port) = (debian()?, scratch_dir(), free_port());
        let slapd = debian.join("usr/sbin/slapd");
        assert!(slapd.exists(), "BOWLINE_TEST_DEBIAN lacks slapd; see docs/testing.md");
        let (at, root) = (folder.path().display(), debian.display());
        let certificate = ca.issue(&["127.0.0.1"]);
        let config = format!(
            "include {root}/etc/ldap/schema/core.schema\nTLSCertificateFile {at}/tls.crt\nTLSCertificateKeyFile {at}/tls.key\n\
             database ldif\nsuffix o=test\ndirectory {at}\naccess to * by users read by anonymous auth\n"
        );
        for (name, content) in [
            ("tls.crt", certificate.cert_pem),
            ("tls.key", certificate.key_pem),
            ("slapd.conf", config),
        ] {
            fs::write(folder.path().join(name), content).unwrap();
        }
        let mut entries = "dn: o=test\nobjectClass: organization\no: test\n".to_owned();
        for [name, password] in people {
            entries += &format!(
                "\ndn: cn={name},o=test\nobjectClass: person\ncn: {name}\nsn: {name}\nuserPassword: {password}\n"
            );
        }
        let libraries = format!("{root}/usr/lib/{}-linux-gnu", env::consts::ARCH);
        let program = |first: &[&str]| {
            let program = Program::new(&slapd).env("LD_LIBRARY_PATH", &libraries);
            program.args(first).args(["-f", &format!("{at}/slapd.conf")])
        };
        program(&["-T", "add"]).stdin(entries).output().await.into_result().unwrap();
        let url = format!("ldaps://127.0.0.1:{port}");
        let server = program(&["-d", "none", "-h", &url]).spawn();
        until_listening(world, &server, port).await;
        Some(Self { url, _server: (server, folder) })
    }
}
