//! Calls to AWS as one identity.

pub(crate) mod endpoints;
pub(crate) mod failure;
pub(crate) mod transport;

use std::{sync::Arc, time::Duration};

use bowline_runtime::{Cx, Halt, Remote, Result, text};
use bowline_secrets::{Listing, Validity, reason};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::Instant;

use self::{
    endpoints::{Endpoints, Service},
    failure::Failure,
    transport::Transport,
};
use crate::login::{Login, identity::Identity};

/// Parameter Store allows 40 reads a second for all clients in an account's region together.
const PARAMETER_PACE: Duration = Duration::from_millis(50);
const MAX_PAGES: usize = 2000;
const MAX_NAMES: usize = 100_000;

/// What the installer has decided.
pub(crate) struct Installation {
    identity_namespaces: Vec<String>,
    endpoints: Arc<Endpoints>,
}

impl Installation {
    pub(crate) fn new(identity_namespaces: Vec<String>, endpoints: Endpoints) -> Self {
        Self { identity_namespaces, endpoints: Arc::new(endpoints) }
    }

    pub(crate) fn lends_identity_to(&self, namespace: &str) -> bool {
        self.identity_namespaces.iter().any(|pattern| text::matches_pattern(pattern, namespace))
    }

    /// The one client of this identity.
    pub(crate) fn client(&self, cx: &Cx, identity: &Identity) -> Result<Arc<Client>> {
        let transport = Result::clone(&cx.shared((), || Transport::new(self.endpoints.clone())))?;
        let pace = cx.shared(identity.region.clone(), || Pace(Mutex::new(Instant::now())));
        Ok(cx.shared(identity.clone(), || Client {
            identity: identity.clone(),
            transport,
            login: Login::default(),
            pace,
        }))
    }
}

/// When the next call to a region's Parameter Store may begin. Identities share it, since their
/// account is not known.
struct Pace(Mutex<Instant>);

pub(crate) struct Client {
    identity: Identity,
    transport: Transport,
    login: Login,
    pace: Arc<Pace>,
}

impl Client {
    /// The polls only wait for their batch, so all may be under way at once.
    pub(crate) fn remote(&self, service: Service) -> Remote {
        let remote =
            Remote::new(service.name, self.identity.region.to_string()).credential(&self.identity);
        remote.in_step().concurrency(100_000).timeout(Duration::from_mins(10))
    }

    /// Whether AWS knows the identity.
    pub(crate) async fn check(&self) -> Result<Validity> {
        let keys = self.login.keys(&self.transport, &self.identity).await?;
        // It needs no right. Keys that were issued have just been proven.
        let form = [("Action", "GetCallerIdentity"), ("Version", "2011-06-15")]
            .map(|(name, value)| (name.to_owned(), value.to_owned()));
        if keys.expires.is_none() {
            match self
                .transport
                .post_form(Service::STS, &self.identity.region, Some(&keys), &form)
                .await
            {
                Err(Failure::General(halt)) if halt.reason() == reason::UNREACHABLE => {
                    return Ok(Validity::Unknown("STS cannot be reached to check the keys"));
                }
                result => {
                    result.map_err(|failure| failure.about("sts:GetCallerIdentity", "the keys"))?
                }
            };
        }
        Ok(Validity::Valid)
    }

    pub(crate) async fn call<T: DeserializeOwned>(
        &self,
        service: Service,
        action: &str,
        body: &Value,
    ) -> Result<T, Failure> {
        let keys = self.login.keys(&self.transport, &self.identity).await?;
        if service == Service::PARAMETER_STORE {
            let turn = {
                let mut next = self.pace.0.lock();
                *next = Instant::now().max(*next + PARAMETER_PACE);
                *next
            };
            tokio::time::sleep_until(turn).await;
        }
        match self.transport.post_json(service, &self.identity.region, &keys, action, body).await {
            Ok(reply) => serde_json::from_slice(if reply.is_empty() { b"{}" } else { &reply })
                .map_err(|_| Failure::unexpected(service).into()),
            Err(Failure::General(halt))
                if halt.reason() == reason::AUTH_FAILED && keys.expires.is_some() =>
            {
                self.login.forget();
                Err(Halt::failed(reason::AUTH_FAILED, halt.message()).into())
            }
            Err(failure) => Err(failure),
        }
    }

    /// The `Name` of each entry of the list `field`, over all pages.
    pub(crate) async fn list(
        &self,
        service: Service,
        action: &str,
        mut body: Value,
        field: &str,
    ) -> Result<Listing, Failure> {
        let mut listing = Listing::default();
        for _ in 0..MAX_PAGES {
            let mut page: Value = self.call(service, action, &body).await?;
            let entries = page[field].as_array().ok_or_else(|| Failure::unexpected(service))?;
            for entry in entries {
                let Listing { secrets, doomed, .. } = &mut listing;
                let names = if entry["DeletedDate"].is_null() { secrets } else { doomed };
                names.extend(entry["Name"].as_str().map(str::to_owned));
            }
            body["NextToken"] = page["NextToken"].take();
            if body["NextToken"].as_str().is_none_or(str::is_empty) {
                listing.secrets.sort_unstable();
                listing.doomed.sort_unstable();
                return Ok(listing);
            }
            if listing.secrets.len() + listing.doomed.len() > MAX_NAMES {
                break;
            }
        }
        Err(Halt::stalled(reason::TOO_LARGE, format_args!("it meets more than {MAX_NAMES} secrets or {MAX_PAGES} pages; narrow it with path or tags")).into())
    }
}
