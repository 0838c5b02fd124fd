//! What the servers of both engines have in common.

use std::path::PathBuf;

use super::Login;
use super::folder::ServerFolder;
use crate::Process;

pub(super) struct Server {
    pub(super) process: Process,
    /// The command-line client.
    pub(super) client: PathBuf,
    pub(super) port: u16,
    pub(super) superuser: Login,
    pub(super) shared: bool,
    pub(super) folder: ServerFolder,
}

impl Server {
    pub(super) fn assert_dedicated(&self) {
        assert!(!self.shared, "other tests use this server: change one that start() made");
    }
}

/// The public methods that are the same for each type that wraps a [`Server`].
macro_rules! common_methods {
    () => {
        /// `localhost`.
        pub fn host(&self) -> &'static str {
            super::HOST
        }

        /// Its port, which a restart keeps.
        pub fn port(&self) -> u16 {
            self.0.port
        }

        /// The certificate of the CA behind the server's.
        pub fn ca_pem(&self) -> &str {
            &self.0.folder.ca_pem
        }

        /// The superuser, for a test's own checks and tampering.
        pub fn superuser(&self) -> &Login {
            &self.0.superuser
        }

        /// Gives the server another certificate, which it shows after a restart or a reload.
        pub fn store_certificate(&self, certificate: &crate::Certificate) {
            for (name, pem) in
                [("server.crt", &certificate.cert_pem), ("server.key", &certificate.key_pem)]
            {
                self.0.folder.write(name, pem).expect("the server's folder can be written");
            }
        }

        /// Stops a dedicated server if it runs, and starts it with the same port and data.
        pub async fn restart(&self) {
            self.stop().await;
            self.0.process.restart();
            if let Err(error) = self.until_ready().await {
                panic!("the database server did not come back: {error:#}");
            }
        }
    };
}

pub(super) use common_methods;
