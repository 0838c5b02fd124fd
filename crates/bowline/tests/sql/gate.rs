//! Stands before a real PostgreSQL, and does what hosts do with hooks inside the server.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy},
    net::{TcpListener, TcpStream},
    task::JoinSet,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hook {
    /// Neon and credcheck.
    RefusesHashes,
    /// An old supautils.
    CrashesOnCurrentUser,
    /// RDS, for a member of `rds_iam`.
    DemandsIam,
}

pub(crate) struct Gate {
    pub(crate) port: u16,
    _listener: JoinSet<()>,
}

impl Gate {
    pub(crate) async fn open(target: u16, hook: Hook) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, mut task) = (listener.local_addr().unwrap().port(), JoinSet::new());
        task.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, target, hook));
            }
        });
        Self { port, _listener: task }
    }
}

fn message(tag: u8, body: &[u8]) -> Vec<u8> {
    [&[tag], &(body.len() as u32 + 4).to_be_bytes()[..], body].concat()
}

async fn relay(mut client: TcpStream, target: u16, hook: Hook) -> std::io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", target)).await?;
    let ((mut asks, mut to_client), (mut answers, mut to_server)) =
        (client.split(), server.split());
    let mut startup = vec![0; asks.read_u32().await? as usize - 4];
    asks.read_exact(&mut startup).await?;
    if hook == Hook::DemandsIam {
        return to_client
            .write_all(&message(b'E', b"SFATAL\0C28000\0MPAM authentication failed for user\0\0"))
            .await;
    }
    to_server.write_all(&message(0, &startup)[1..]).await?;
    let forward = async {
        loop {
            let (tag, length) = (asks.read_u8().await?, asks.read_u32().await?);
            let mut body = vec![0; length as usize - 4];
            asks.read_exact(&mut body).await?;
            let text = String::from_utf8_lossy(&body).to_uppercase();
            if hook == Hook::CrashesOnCurrentUser && text.contains("TO CURRENT_USER") {
                return Ok(());
            }
            if hook == Hook::RefusesHashes && text.contains("PASSWORD 'SCRAM-SHA-256$") {
                body = b"DO 'BEGIN RAISE internal_error USING MESSAGE = ''only plaintext passwords are supported''; END'\0".to_vec();
            }
            to_server.write_all(&message(tag, &body)).await?;
        }
    };
    tokio::select! {
        ended = forward => ended,
        ended = copy(&mut answers, &mut to_client) => ended.map(drop),
    }
}
