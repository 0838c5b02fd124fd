//! Aiven's REST API. A call is made once: pacing, deadlines and retries are the runtime's.

mod error;
#[cfg(test)]
mod fuzz;
mod path;

use std::{
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

pub(crate) use bowline_connect::Method;
use bowline_connect::{
    Allowance, Http, HttpError, HttpSettings, Reply,
    header::{AUTHORIZATION, HeaderValue},
};
use bowline_runtime::{Halt, Password, Remote, Result};
use serde_json::Value;

pub(crate) use self::{error::ApiError, path::Path};
use crate::{Settings, feed, reason};

const CONCURRENT_CALLS: usize = 16;
/// The calls a second for all but services and users. Aiven's calls on topics fail under load.
const LANE_BUDGET: u32 = 20;
const MAX_PAGES: usize = 100;
const MAX_REPLY_BYTES: usize = 16 << 20;
const MAX_REPLY_MEMORY: usize = 64 << 20;

/// The connections that all tokens share.
pub(crate) struct Endpoint {
    pub(crate) settings: Settings,
    /// Built on first use, so that an operator without Aiven objects has none.
    http: OnceLock<Result<Http, HttpError>>,
}

impl Endpoint {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { settings, http: OnceLock::new() }
    }

    fn http(&self) -> Result<&Http, HttpError> {
        self.http.get_or_init(|| Http::new(HttpSettings::default())).as_ref().map_err(Clone::clone)
    }
}

/// The API as one token sees it. Two are equal when their tokens are.
#[derive(Clone)]
pub(crate) struct Api {
    endpoint: Arc<Endpoint>,
    token: Password,
    hidden: Vec<Password>,
}

impl PartialEq for Api {
    fn eq(&self, other: &Self) -> bool {
        self.token == other.token
    }
}

impl Eq for Api {}

impl Hash for Api {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.token.hash(state);
    }
}

impl Api {
    pub(crate) fn new(endpoint: Arc<Endpoint>, token: Password) -> Result<Self> {
        let text = token.expose();
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            let message = "the token is empty, or holds spaces or other characters that no token has; copy it again";
            return Err(Halt::stalled(reason::AUTH_FAILED, message));
        }
        Ok(Self { endpoint, token, hidden: Vec::new() })
    }

    /// Each token has limits of its own, so that one's trouble delays no other.
    pub(crate) fn remote(&self) -> Remote {
        let Settings { url, calls_per_second, .. } = &self.endpoint.settings;
        Remote::new("Aiven", url.split_once("://").map_or(&**url, |(_, address)| address))
            .credential(&self.token)
            .concurrency(CONCURRENT_CALLS)
            .budget(*calls_per_second)
            .lane_budget(LANE_BUDGET)
    }

    /// Keeps `values` out of errors. Fields named like a secret are kept out anyway.
    pub(crate) fn hiding<'a>(&self, values: impl IntoIterator<Item = &'a str>) -> Self {
        let mut api = self.clone();
        api.hidden.extend(values.into_iter().map(Password::from));
        api
    }

    /// Reads a path; `None` if Aiven says that it does not exist.
    pub(crate) async fn get(&self, path: &Path) -> Result<Option<Value>, ApiError> {
        match self.call(Method::GET, path, None).await {
            Err(error) if error.is(404) => Ok(None),
            reply => reply.map(Some),
        }
    }

    /// The items under `key` on all pages of a list; `None` if Aiven says that it does not exist.
    /// `cursor` is the parameter that takes a page's `next`.
    pub(crate) async fn get_pages(
        &self,
        first: &Path,
        key: &str,
        cursor: &'static str,
    ) -> Result<Option<Vec<Value>>> {
        let (mut items, mut path, mut allowance) = (Vec::new(), first.clone(), allowance());
        for _ in 0..MAX_PAGES {
            let mut page = match self.call_within(Method::GET, &path, None, &mut allowance).await {
                Err(error) if error.is(404) => return Ok(None),
                page => page?,
            };
            items.append(&mut feed::take_list(&mut page, key)?);
            match feed::text(&page["next"]) {
                "" => return Ok(Some(items)),
                next => path = first.clone().query(cursor, next),
            }
        }
        Err(ApiError::unanswered(format!("its list of {key} has more than {MAX_PAGES} pages"))
            .into())
    }

    /// A POST that may meet its own earlier attempt.
    pub(crate) async fn create(&self, path: &Path, body: &Value) -> Result<()> {
        match self.call(Method::POST, path, Some(body)).await {
            Err(error) if !error.already_exists() => Err(error.into()),
            _ => Ok(()),
        }
    }

    pub(crate) async fn put(&self, path: &Path, body: &Value) -> Result<()> {
        self.call(Method::PUT, path, Some(body)).await?;
        Ok(())
    }

    /// A DELETE of something that may be gone already.
    pub(crate) async fn delete(&self, path: &Path) -> Result<()> {
        match self.call(Method::DELETE, path, None).await {
            Err(error) if !error.is(404) => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Makes one call, and returns the whole body of its reply.
    pub(crate) async fn call(
        &self,
        method: Method,
        path: &Path,
        body: Option<&Value>,
    ) -> Result<Value, ApiError> {
        self.call_within(method, path, body, &mut allowance()).await
    }

    async fn call_within(
        &self,
        method: Method,
        path: &Path,
        body: Option<&Value>,
        allowance: &mut Allowance,
    ) -> Result<Value, ApiError> {
        if path.has_unusable_segment() {
            return Err(ApiError::unsendable("a name cannot be empty, \".\" or \"..\""));
        }
        let mut authorization = HeaderValue::try_from(format!("aivenv1 {}", self.token.expose()))
            .map_err(|_| ApiError::unsendable("the token cannot be sent"))?;
        authorization.set_sensitive(true);
        let is_write = method != Method::GET;
        let url = format!("{}{path}", self.endpoint.settings.url);
        let http = self.endpoint.http()?;
        let mut request = http.request(method, &url).header(AUTHORIZATION, authorization);
        if let Some(body) = body {
            request = request.json(body);
        }

        let Reply { status, body: reply, retry_after: pause, .. } =
            http.send(request, allowance).await?;
        if !(200..300).contains(&status) {
            let mut secrets: Vec<&str> =
                self.hidden.iter().chain([&self.token]).map(Password::expose).collect();
            body.inspect(|body| error::secrets_in(body, &mut secrets));
            return Err(ApiError::answered(status, &reply, pause, is_write, &secrets));
        }
        if is_write && reply.is_empty() {
            return Ok(Value::Null);
        }
        serde_json::from_slice(&reply)
            .map_err(|_| ApiError::unanswered("the reply is not JSON".to_owned()))
    }
}

fn allowance() -> Allowance {
    Allowance::json(MAX_REPLY_BYTES, MAX_REPLY_MEMORY)
}
