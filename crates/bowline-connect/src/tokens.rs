//! One login for all who need its token, and a new one before that ends.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// How long a token lasts. It is due for renewal when half of that has passed.
#[derive(Clone, Copy, Debug)]
pub struct Expiry(Option<(Instant, Duration)>);

impl Expiry {
    /// For a token that lasts until it is revoked.
    pub const NEVER: Self = Self(None);

    /// Count from before the request was sent: the server's clock started after that.
    pub fn after(since: Instant, lifetime: Duration) -> Self {
        Self(Some((since, lifetime)))
    }

    /// Whether the token's time is up.
    pub fn has_passed(self) -> bool {
        self.left(1) == Some(Duration::ZERO)
    }

    /// The time until a `part`th of the lifetime has passed.
    fn left(self, part: u32) -> Option<Duration> {
        self.0.map(|(since, lifetime)| (lifetime / part).saturating_sub(since.elapsed()))
    }
}

/// What a login gives.
pub trait Token {
    /// When it stops working.
    fn expiry(&self) -> Expiry;
}

/// The token of one identity. It has no timer: a poller calls [`refresh`](Self::refresh).
///
/// A future that a method takes is awaited only if it is needed, and never two at once.
pub struct TokenCache<T> {
    /// Held during a login or a renewal, so that all who need a token wait for the same one.
    busy: tokio::sync::Mutex<()>,
    token: Mutex<Option<T>>,
}

impl<T> Default for TokenCache<T> {
    fn default() -> Self {
        Self { busy: tokio::sync::Mutex::default(), token: Mutex::default() }
    }
}

impl<T: Token> TokenCache<T> {
    /// Reads or changes the token, if there is one that has not expired.
    pub fn with<R>(&self, act: impl FnOnce(&mut T) -> R) -> Option<R> {
        self.token.lock().as_mut().filter(|token| !token.expiry().has_passed()).map(act)
    }

    /// Reads the token, after a login if there is none.
    pub async fn get<R, E>(
        &self,
        read: impl Fn(&T) -> R,
        log_in: impl Future<Output = Result<T, E>>,
    ) -> Result<R, E> {
        let _busy = self.busy.lock().await;
        if let Some(found) = self.with(|token| read(token)) {
            return Ok(found);
        }
        let token = log_in.await?;
        Ok(read(self.token.lock().insert(token)))
    }

    /// Renews a token that is due, or logs in if `renew` answers that it could not. Returns when to
    /// call again, which is never for a token that does not expire.
    ///
    /// If the login fails, the old token serves out its time, with more attempts on the way.
    pub async fn refresh<E>(
        &self,
        renew: impl Future<Output = Result<bool, E>>,
        log_in: impl Future<Output = Result<T, E>>,
    ) -> Result<Option<Duration>, E> {
        let _busy = self.busy.lock().await;
        let due_in = || self.with(|token| token.expiry().left(2)).unwrap_or(Some(Duration::ZERO));
        if due_in() == Some(Duration::ZERO) && !renew.await? {
            match log_in.await {
                Ok(token) => *self.token.lock() = Some(token),
                Err(error) => {
                    let left = self.with(|token| token.expiry().left(1)).flatten().ok_or(error)?;
                    return Ok(Some((left / 2).max(Duration::from_secs(1))));
                }
            }
        }
        Ok(due_in())
    }

    /// Logs in although there may be a token, which stays if that fails.
    pub async fn replace<E>(&self, log_in: impl Future<Output = Result<T, E>>) -> Result<(), E> {
        let _busy = self.busy.lock().await;
        let token = log_in.await?;
        *self.token.lock() = Some(token);
        Ok(())
    }

    /// Drops the token.
    pub fn clear(&self) {
        *self.token.lock() = None;
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, future::ready};

    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);

    struct Numbered(u8, Expiry);

    impl Token for Numbered {
        fn expiry(&self) -> Expiry {
            self.1
        }
    }

    /// Holds token 1, which is a minute old and lives this many seconds in all.
    fn living(seconds: u64) -> TokenCache<Numbered> {
        let token =
            Numbered(1, Expiry::after(Instant::now() - MINUTE, Duration::from_secs(seconds)));
        TokenCache { token: Mutex::new(Some(token)), ..TokenCache::default() }
    }

    async fn unwanted<T>() -> Result<T, &'static str> {
        panic!("the server was called")
    }

    #[tokio::test]
    async fn those_who_ask_at_once_share_one_login() {
        let (cache, logins) = (living(60), Cell::new(1));
        let log_in = async || {
            tokio::task::yield_now().await;
            logins.set(logins.get() + 1);
            Ok::<_, ()>(Numbered(logins.get(), Expiry::NEVER))
        };

        let got = tokio::join!(cache.get(|it| it.0, log_in()), cache.get(|it| it.0, log_in()));

        assert_eq!(got, (Ok(2), Ok(2)));
        assert_eq!(cache.refresh(unwanted(), unwanted()).await, Ok(None));
    }

    #[tokio::test]
    async fn a_token_is_replaced_at_half_its_life_unless_it_is_renewed() {
        let fresh = || Expiry::after(Instant::now(), 60 * MINUTE);
        let (replaced, renewed) = (living(120), living(120));
        let renew = async { Ok(renewed.with(|token| token.1 = fresh()).is_some()) };

        replaced.refresh::<()>(ready(Ok(false)), ready(Ok(Numbered(2, fresh())))).await.unwrap();
        renewed.refresh(renew, unwanted()).await.unwrap();

        for (cache, number) in [(replaced, 2), (renewed, 1)] {
            let pause = cache.refresh(unwanted(), unwanted()).await.unwrap().unwrap();
            assert!((25 * MINUTE..=30 * MINUTE).contains(&pause), "{pause:?}");
            assert_eq!(cache.with(|token| token.0), Some(number));
        }
    }

    #[tokio::test]
    async fn a_failed_login_counts_only_once_the_old_token_has_ended() {
        let refresh =
            async |seconds| living(seconds).refresh(ready(Ok(false)), ready(Err("no"))).await;

        assert!(matches!(refresh(120).await, Ok(Some(pause)) if pause <= MINUTE / 2));
        assert_eq!(refresh(60).await, Err("no"));
    }
}
