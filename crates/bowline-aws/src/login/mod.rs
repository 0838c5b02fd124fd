//! From an identity to keys that work.

pub(crate) mod identity;
mod own;
mod sts;

use std::time::{Duration, Instant};

use bowline_connect::{Expiry, Token, TokenCache};
use bowline_runtime::{Halt, Password, Result};
use jiff::Timestamp;
use parking_lot::Mutex;

use self::identity::{Identity, Start};
use crate::client::transport::Transport;

/// After a failed login, the reads that wait share its verdict.
const REFUSAL_HOLDS: Duration = Duration::from_secs(2);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Keys {
    pub(crate) id: Password,
    pub(crate) secret: Password,
    pub(crate) token: Option<Password>,
    pub(crate) expires: Option<Timestamp>,
}

/// Keys, until they are to be replaced.
struct Cached(Keys, Expiry);

impl Token for Cached {
    fn expiry(&self) -> Expiry {
        self.1
    }
}

/// The keys of one identity. They are replaced by the first call in the last quarter of their life.
#[derive(Default)]
pub(crate) struct Login {
    keys: TokenCache<Cached>,
    refusal: Mutex<Option<(Instant, Halt)>>,
}

impl Login {
    pub(crate) async fn keys(&self, transport: &Transport, identity: &Identity) -> Result<Keys> {
        let log_in = async {
            if let Some((_, halt)) =
                self.refusal.lock().clone().filter(|(at, _)| at.elapsed() < REFUSAL_HOLDS)
            {
                return Err(halt);
            }
            let began = Instant::now();
            let keys = log_in(transport, identity)
                .await
                .inspect_err(|halt| *self.refusal.lock() = Some((Instant::now(), halt.clone())))?;
            let life = keys.expires.map(|end| {
                Duration::try_from(end.duration_since(Timestamp::now())).unwrap_or_default()
            });
            Ok(Cached(keys, life.map_or(Expiry::NEVER, |life| Expiry::after(began, life * 3 / 4))))
        };
        self.keys.get(|cached| cached.0.clone(), log_in).await
    }

    pub(crate) fn forget(&self) {
        self.keys.clear();
    }
}

async fn log_in(transport: &Transport, identity: &Identity) -> Result<Keys> {
    let region = &identity.region;
    let mut keys = match &identity.start {
        Start::Keys(keys) => keys.clone(),
        Start::Account { tokens, audiences, role } => {
            sts::assume_with_token(transport, region, role, &tokens.token(audiences).await?).await?
        }
        Start::Operator => own::keys(transport, region).await?,
    };
    for hop in &identity.hops {
        keys = sts::assume(transport, region, &keys, hop).await?;
    }
    Ok(keys)
}
