//! Real servers and keys for Pulp's optional fields, each described in Secrets.

use std::fs;

use bowline_testkit::{Process, Program, TestCa, World, free_port, scratch_dir, tools::Tool};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    fixture::put_secret,
    support::{Directory, until_listening},
};

const RCLONE: Tool = Tool::conda("rclone", &["rclone=1.73.3"]);

/// Someone whom only the directory knows.
pub(super) const USER: [&str; 2] = ["ada", "only-in-the-directory"];
const BIND_PASSWORD: &str = r#"@int 5 a'b"c\d"#;

/// rclone's S3 server, which checks signatures.
pub(super) struct Bucket {
    pub(super) url: String,
    _server: (Process, TempDir),
}

impl Bucket {
    pub(super) async fn start(world: &World) -> Self {
        let (folder, port) = (scratch_dir(), free_port());
        fs::create_dir(folder.path().join("files")).unwrap();
        let server = Program::new(RCLONE.path("rclone").await.unwrap())
            .args([
                "serve",
                "s3",
                "--auth-key=pulp,s3/secret+key",
                &format!("--addr=127.0.0.1:{port}"),
            ])
            .arg(folder.path())
            .spawn();
        until_listening(world, &server, port).await;
        let url = format!("http://127.0.0.1:{port}");
        let data = json!({"s3-bucket-name": "files", "s3-endpoint": url, "s3-access-key-id": "pulp", "s3-secret-access-key": "s3/secret+key"});
        put_secret(world, "bucket", data).await;
        Self { url, _server: (server, folder) }
    }
}

/// `None` without `BOWLINE_TEST_DEBIAN`.
pub(super) async fn directory(world: &World, ca: &TestCa) -> Option<Directory> {
    let directory = Directory::start(world, ca, &[USER, ["pulp", BIND_PASSWORD]]).await?;
    let settings = json!({
        "auth_ldap_server_uri": directory.url,
        "auth_ldap_bind_dn": "cn=pulp,o=test",
        "auth_ldap_bind_password": BIND_PASSWORD,
        "auth_ldap_user_search": r#"LDAPSearch("o=test", ldap.SCOPE_SUBTREE, "(cn=%(user)s)")"#,
        "auth_ldap_start_tls": "false",
    });
    put_secret(world, "ldap", settings).await;
    put_secret(world, "ldap-ca", json!({"ca.crt": ca.cert_pem()})).await;
    Some(directory)
}

/// Makes a key and a script that signs with it, and returns the key's fingerprint.
pub(super) async fn signing_key(world: &World) -> String {
    const MAKE: &str = "gpg --batch --passphrase '' --quick-generate-key pulp@example.test ed25519 >&2 &&
        gpg --list-keys --with-colons | grep ^fpr | cut -d: -f10 && gpg --armor --export-secret-keys";
    const SIGN: &str = r#"#!/bin/sh
gpg --homedir /var/lib/pulp/.gnupg --batch --yes --armor --detach-sign \
  --local-user "$PULP_SIGNING_KEY_FINGERPRINT" --output "$1.asc" "$1" &&
  echo "{\"file\": \"$1\", \"signature\": \"$1.asc\"}"
"#;
    let made = Program::new("/bin/sh").args(["-c", MAKE]).output().await.into_result().unwrap();
    let (fingerprint, key) = made.split_once('\n').unwrap();
    put_secret(world, "signing-key", json!({"signing_service.gpg": key})).await;
    put_secret(world, "signing-scripts", json!({"collection_script.sh": SIGN})).await;
    fingerprint.to_owned()
}
