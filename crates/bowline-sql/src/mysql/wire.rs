//! MySQL's protocol, as far as a login and plain queries need it. The drivers on crates.io take no
//! certificate verifier of ours, and refuse certificates that the `mysql` client accepts.

use std::{collections::HashMap, io, sync::Arc};

use bowline_connect::Tls;
use mysql_common::{
    collations::CollationId,
    constants::{CapabilityFlags as Can, Command, StatusFlags},
    crypto::rsa::{GetRandom, Pkcs1OaepPadding, PublicKey},
    io::ParseBuf,
    num_bigint::BigUint,
    packets::{AuthPlugin, AuthSwitchRequest, HandshakePacket, HandshakeResponse, SslRequest},
    proto::MySerialize,
};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader},
    net::TcpStream,
};
use tokio_rustls::{
    TlsConnector,
    rustls::pki_types::{SubjectPublicKeyInfoDer, pem::PemObject},
};
use x509_cert::{
    der::{Decode, asn1::UintRef},
    spki::SubjectPublicKeyInfoRef,
};

use crate::{server::Address, tenant::Credential};

/// A packet of this length goes on in the next.
const FULL_PACKET: usize = 0xff_ffff;
/// For all packets that answer one command.
const MAX_REPLY_BYTES: usize = 64 << 20;
const OAEP_PADDING: usize = 42;

/// The first byte of a packet.
mod head {
    pub(super) const OK: u8 = 0;
    pub(super) const MORE_AUTH_DATA: u8 = 1;
    pub(super) const NULL: u8 = 0xfb;
    pub(super) const END: u8 = 0xfe;
    pub(super) const SWITCH_AUTH: u8 = 0xfe;
    pub(super) const ERROR: u8 = 0xff;
}

/// The steps of `caching_sha2_password`.
mod sha2 {
    pub(super) const SEND_PUBLIC_KEY: u8 = 2;
    pub(super) const KNOWN: u8 = 3;
    pub(super) const SEND_PASSWORD: u8 = 4;
}

#[derive(Debug)]
pub(super) struct ServerError {
    pub(super) code: u16,
    pub(super) message: String,
}

#[derive(Debug)]
pub(super) enum Error {
    Server(ServerError),
    Io(io::Error),
    TlsNotOffered,
    /// The account logs in by this plugin, which is not spoken here.
    Plugin(String),
    /// For the server's RSA key.
    PasswordTooLong,
    TooLarge,
    NotMySql,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub(super) struct Connection {
    stream: Box<dyn Stream>,
    /// The number of the next packet, in either direction.
    sequence: u8,
    received: usize,
}

impl Connection {
    pub(super) async fn open(
        address: &Address,
        tls: Option<&Tls>,
        credential: &Credential,
        database: Option<&str>,
    ) -> Result<Self, Error> {
        let socket = TcpStream::connect((&*address.host, address.port)).await?;
        socket.set_nodelay(true)?;
        // No buffer yet: nothing that came before TLS may be read after it.
        let mut this = Self { stream: Box::new(socket), sequence: 0, received: 0 };
        let greeting = this.receive().await?;
        let greeting: HandshakePacket =
            ParseBuf(&greeting).parse(()).map_err(|_| Error::NotMySql)?;

        let mut wanted = Can::CLIENT_PROTOCOL_41
            | Can::CLIENT_SECURE_CONNECTION
            | Can::CLIENT_LONG_PASSWORD
            | Can::CLIENT_TRANSACTIONS
            | Can::CLIENT_MULTI_STATEMENTS
            | Can::CLIENT_MULTI_RESULTS
            | Can::CLIENT_PLUGIN_AUTH
            | Can::CLIENT_CONNECT_ATTRS;
        wanted.set(Can::CLIENT_CONNECT_WITH_DB, database.is_some());
        wanted.set(Can::CLIENT_SSL, tls.is_some());
        let (agreed, largest) = (wanted & greeting.capabilities(), MAX_REPLY_BYTES as u32);
        if let Some(tls) = tls {
            if !agreed.contains(Can::CLIENT_SSL) {
                return Err(Error::TlsNotOffered);
            }
            let collation = CollationId::UTF8MB4_GENERAL_CI as u8;
            this.send(&bytes(&SslRequest::new(agreed, largest, collation))).await?;
            let name = address.host.clone().try_into().map_err(io::Error::other)?;
            let connector = TlsConnector::from(Arc::new(tls.config()));
            this.stream = Box::new(connector.connect(name, this.stream).await?);
        }
        this.stream = Box::new(BufReader::new(this.stream));

        let plugin = match greeting.auth_plugin() {
            Some(AuthPlugin::CachingSha2Password) => AuthPlugin::CachingSha2Password,
            _ => AuthPlugin::MysqlNativePassword,
        };
        let (password, nonce) = (credential.password.expose(), greeting.nonce());
        let response = bytes(&HandshakeResponse::new(
            Some(scramble(&plugin, password, &nonce)?),
            // The version only picks the collation, and this one picks utf8mb4.
            (8, 0, 0),
            Some(credential.login.as_bytes()),
            database.map(str::as_bytes),
            Some(plugin),
            agreed,
            Some(HashMap::from([("program_name".to_owned(), "bowline".to_owned())])),
            largest,
        ));
        this.send(&response).await?;
        this.finish_login(password, nonce, tls.is_some()).await?;
        Ok(this)
    }

    async fn finish_login(
        &mut self,
        password: &str,
        mut nonce: Vec<u8>,
        is_encrypted: bool,
    ) -> Result<(), Error> {
        let mut packet = self.receive().await?;
        if let [head::SWITCH_AUTH, ..] = packet[..] {
            let switch: AuthSwitchRequest =
                ParseBuf(&packet).parse(()).map_err(|_| Error::NotMySql)?;
            nonce = switch.plugin_data().to_vec();
            let answer = scramble(&switch.auth_plugin(), password, &nonce)?;
            self.send(&answer).await?;
            packet = self.receive().await?;
        }
        if let [head::MORE_AUTH_DATA, step @ (sha2::KNOWN | sha2::SEND_PASSWORD)] = packet[..] {
            if step == sha2::SEND_PASSWORD {
                let mut answer = [password.as_bytes(), &[0]].concat();
                if !is_encrypted {
                    self.send(&[sha2::SEND_PUBLIC_KEY]).await?;
                    let key = self.receive().await?;
                    answer
                        .iter_mut()
                        .zip(nonce.iter().cycle())
                        .for_each(|(byte, mask)| *byte ^= mask);
                    let key = key.get(1..).and_then(public_key).ok_or(Error::NotMySql)?;
                    if answer.len() + OAEP_PADDING > key.num_octets() {
                        return Err(Error::PasswordTooLong);
                    }
                    answer = key.encrypt_block(&answer, Pkcs1OaepPadding::new(GetRandom));
                }
                self.send(&answer).await?;
            }
            packet = self.receive().await?;
        }
        if packet.first() == Some(&head::OK) { Ok(()) } else { Err(Error::NotMySql) }
    }

    /// Runs statements, and returns the first column of their rows, without nulls.
    pub(super) async fn query(&mut self, statements: &str) -> Result<Vec<String>, Error> {
        self.command(Command::COM_QUERY, statements).await?;
        let mut column = Vec::new();
        loop {
            let first = self.receive().await?;
            let status = match first.split_first() {
                Some((&head::OK, rest)) => {
                    let mut rest = ParseBuf(rest);
                    let counts = rest.checked_eat_lenenc_int().zip(rest.checked_eat_lenenc_int());
                    counts.and_then(|_| rest.checked_eat_u16_le())
                }
                _ => {
                    while end_status(&self.receive().await?).is_none() {}
                    Some(self.read_rows(&mut column).await?)
                }
            };
            if status.ok_or(Error::NotMySql)? & StatusFlags::SERVER_MORE_RESULTS_EXISTS.bits() == 0
            {
                return Ok(column);
            }
        }
    }

    /// Returns the status that ends them.
    async fn read_rows(&mut self, column: &mut Vec<String>) -> Result<u16, Error> {
        loop {
            let row = self.receive().await?;
            if let Some(status) = end_status(&row) {
                return Ok(status);
            }
            if row.first() != Some(&head::NULL) {
                let value = ParseBuf(&row).checked_eat_lenenc_str().ok_or(Error::NotMySql)?;
                column.extend(str::from_utf8(value).map(str::to_owned));
            }
        }
    }

    /// Says goodbye, so that the server logs no broken connection.
    pub(super) async fn close(mut self) -> Result<(), Error> {
        self.command(Command::COM_QUIT, "").await?;
        Ok(self.stream.shutdown().await?)
    }

    async fn command(&mut self, command: Command, text: &str) -> Result<(), Error> {
        (self.sequence, self.received) = (0, 0);
        self.send(&[&[command as u8], text.as_bytes()].concat()).await
    }

    async fn send(&mut self, payload: &[u8]) -> Result<(), Error> {
        if payload.len() >= FULL_PACKET {
            return Err(Error::TooLarge);
        }
        let [a, b, c, _] = (payload.len() as u32).to_le_bytes();
        self.stream.write_all(&[&[a, b, c, self.sequence], payload].concat()).await?;
        self.sequence = self.sequence.wrapping_add(1);
        Ok(self.stream.flush().await?)
    }

    /// The next packet, unless it is an error.
    async fn receive(&mut self) -> Result<Vec<u8>, Error> {
        let mut packet = Vec::new();
        loop {
            let header = self.stream.read_u32_le().await?;
            let (length, start) = (header as usize & FULL_PACKET, packet.len());
            if header.to_le_bytes()[3] != self.sequence {
                return Err(Error::NotMySql);
            }
            self.sequence = self.sequence.wrapping_add(1);
            // A row takes room even if it is empty.
            self.received += length + size_of::<String>();
            if self.received > MAX_REPLY_BYTES {
                return Err(Error::TooLarge);
            }
            packet.resize(start + length, 0);
            self.stream.read_exact(&mut packet[start..]).await?;
            if length < FULL_PACKET {
                break;
            }
        }
        let [head::ERROR, low, high, text @ ..] = &packet[..] else { return Ok(packet) };
        // After the greeting, `#` and five characters of SQLSTATE come first.
        let text = text.strip_prefix(b"#").and_then(|rest| rest.get(5..)).unwrap_or(text);
        let (code, message) =
            (u16::from_le_bytes([*low, *high]), String::from_utf8_lossy(text).into());
        Err(Error::Server(ServerError { code, message }))
    }
}

fn end_status(packet: &[u8]) -> Option<u16> {
    let &[head::END, _, _, low, high] = packet else { return None };
    Some(u16::from_le_bytes([low, high]))
}

/// Other plugins would have the password sent in the clear or weakly hashed, to whoever asks.
fn scramble(plugin: &AuthPlugin, password: &str, nonce: &[u8]) -> Result<Vec<u8>, Error> {
    match plugin {
        AuthPlugin::CachingSha2Password | AuthPlugin::MysqlNativePassword => {
            Ok(plugin.gen_data(Some(password), nonce).map(|data| data.to_vec()).unwrap_or_default())
        }
        other => Err(Error::Plugin(String::from_utf8_lossy(other.as_bytes()).into())),
    }
}

/// `PublicKey::from_pem` panics on a damaged key, and a huge one would hold the thread.
fn public_key(pem: &[u8]) -> Option<PublicKey> {
    let der = SubjectPublicKeyInfoDer::from_pem_slice(pem).ok()?;
    let key = SubjectPublicKeyInfoRef::from_der(&der).ok()?.subject_public_key;
    let [modulus, exponent] = <[UintRef; 2]>::from_der(key.as_bytes()?).ok()?;
    let [modulus, exponent] = [modulus, exponent].map(|it| BigUint::from_bytes_be(it.as_bytes()));
    ((1024..=16384).contains(&modulus.bits()) && exponent.bits() <= 64)
        .then(|| PublicKey::new(modulus, exponent))
}

fn bytes(packet: &impl MySerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    packet.serialize(&mut bytes);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A connection whose server has sent these packets, with these numbers.
    async fn answering(
        numbers: impl IntoIterator<Item = u8>,
        packets: &[&[u8]],
    ) -> (Connection, tokio::io::DuplexStream) {
        let (ours, mut theirs) = tokio::io::duplex(1 << 16);
        for (packet, number) in packets.iter().zip(numbers) {
            theirs
                .write_all(&[&[packet.len() as u8, 0, 0, number], *packet].concat())
                .await
                .unwrap();
        }
        theirs.shutdown().await.unwrap();
        (Connection { stream: Box::new(ours), sequence: 0, received: 0 }, theirs)
    }

    #[tokio::test]
    async fn rows_are_whole_or_an_error() {
        let (end, more): (&[u8], &[u8]) = (b"\xfe\0\0\x02\0", b"\0\0\0\x0a\0\0\0");
        let reply = [more, b"\x01", b"\x03def", end, b"\x01a", b"\xfb", b"\0", end];
        let (mut connection, _server) = answering(1.., &reply).await;
        assert_eq!(connection.query("").await.unwrap(), ["a", ""]);

        for cut in 0..reply.len() {
            let (mut connection, _server) = answering(1.., &reply[..cut]).await;
            assert!(matches!(connection.query("").await, Err(Error::Io(_))), "{cut}");
        }
        let killed = [&reply[..5], &[b"\xff\x25\x05#70100interrupted"]].concat();
        let (mut connection, _server) = answering(1.., &killed).await;
        let Err(Error::Server(error)) = connection.query("").await else { panic!("no refusal") };
        assert_eq!((error.code, &*error.message), (1317, "interrupted"));
    }

    #[tokio::test]
    async fn a_damaged_public_key_is_an_error() {
        let key = b"\x01-----BEGIN PUBLIC KEY-----\nMAMCAQE=\n-----END PUBLIC KEY-----\n";
        for key in [&key[..], &key[..9], b""] {
            let (mut connection, _server) = answering([0, 2], &[b"\x01\x04", key]).await;
            let outcome = connection.finish_login("hunter2", vec![1; 20], false).await;
            assert!(matches!(outcome, Err(Error::NotMySql)), "{outcome:?}");
        }
    }

    #[tokio::test]
    async fn a_server_that_asks_for_the_bare_password_gets_nothing() {
        let (mut connection, mut server) = answering([0], &[b"\xfemysql_clear_password\0"]).await;

        let outcome = connection.finish_login("hunter2", vec![1; 20], false).await;

        assert!(matches!(outcome, Err(Error::Plugin(name)) if name == "mysql_clear_password"));
        drop(connection);
        assert_eq!(server.read_to_end(&mut Vec::new()).await.unwrap(), 0);
    }
}
