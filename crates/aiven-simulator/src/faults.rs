//! Failures that a test injects.

use std::time::Duration;

use tokio::sync::watch;

use crate::Logged;

/// A failure and the requests that meet it. Unless narrowed, all do until it is lifted.
#[derive(Clone, Debug)]
#[must_use = "pass it to Simulator::inject"]
pub struct Fault {
    pub(crate) effect: Effect,
    pub(crate) after_effect: bool,
    pub(crate) operation: Option<String>,
    token: Option<String>,
    writes_only: bool,
    times: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Status(u16),
    Throttle(Option<u32>),
    NotJson(u16),
    Passing(Passing),
    Slow(Duration),
    Hang,
}

/// The errors that Aiven's Go client retries, beside 429 and 5xx.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// 408: a backend did not answer in time.
    Timeout,
    /// 417, to a DELETE: something that depends on it is still going away.
    Dependant,
    /// 501: try later.
    NotYet,
    /// 404, to a POST: a new service is not known everywhere yet.
    ServiceLag,
    /// 404 about a login of Aiven's own, whatever the path names.
    AdminLag,
}

impl Passing {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::Timeout, Self::Dependant, Self::NotYet, Self::ServiceLag, Self::AdminLag];

    pub(crate) fn error(self, path: &str) -> (u16, String) {
        let service = path.split('/').nth(5).unwrap_or_default();
        match self {
            Self::Timeout => (408, "Request timed out".into()),
            Self::Dependant => (417, "Deletion forbidden because it has 1 dependant".into()),
            Self::NotYet => (501, "Not available yet. Try again later".into()),
            Self::ServiceLag => (404, format!("Service {service} does not exist")),
            Self::AdminLag => (404, "User avnadmin with component main not found".into()),
        }
    }
}

impl Fault {
    fn new(effect: Effect) -> Self {
        Self {
            effect,
            after_effect: false,
            operation: None,
            token: None,
            writes_only: false,
            times: usize::MAX,
        }
    }

    /// An error in Aiven's format with this status.
    pub fn status(status: u16) -> Self {
        Self::new(Effect::Status(status))
    }

    /// A proxy's HTML page with this status.
    pub fn not_json(status: u16) -> Self {
        Self::new(Effect::NotJson(status))
    }

    /// 429, with or without a `Retry-After` in seconds.
    pub fn throttle(retry_after: Option<u32>) -> Self {
        Self::new(Effect::Throttle(retry_after))
    }

    /// That error, for the methods that can meet it.
    pub fn passing(error: Passing) -> Self {
        Self::new(Effect::Passing(error))
    }

    /// The usual answer, after this long.
    pub fn slow(delay: Duration) -> Self {
        Self::new(Effect::Slow(delay))
    }

    /// No answer until the fault is lifted. The request then goes on as usual.
    pub fn hang() -> Self {
        Self::new(Effect::Hang)
    }

    /// Carries the request out first. With [`hang`](Self::hang), the answer is old when it arrives.
    pub fn after_effect(self) -> Self {
        Self { after_effect: true, ..self }
    }

    /// Only for this operation, such as `ServiceGet`.
    pub fn operation(self, id: &str) -> Self {
        Self { operation: Some(id.to_owned()), ..self }
    }

    /// Only for this token.
    pub fn token(self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self }
    }

    /// Only for writes.
    pub fn writes(self) -> Self {
        Self { writes_only: true, ..self }
    }

    /// Only for the next `times` matching requests.
    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    fn meets(&self, request: &Logged) -> bool {
        let method = match self.effect {
            Effect::Passing(Passing::Dependant) => "DELETE",
            Effect::Passing(Passing::ServiceLag) => "POST",
            _ => &request.method,
        };
        self.times > 0
            && request.method == method
            && (request.is_write || !self.writes_only)
            && self.operation.as_ref().is_none_or(|id| id == request.operation)
            && self.token.as_ref().is_none_or(|token| *token == request.token)
    }
}

/// Names an injected fault, to lift it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaultId(u64);

/// The faults in force. Dropping a fault's sender wakes the requests that hang on it.
#[derive(Default)]
pub(crate) struct Faults {
    active: Vec<(FaultId, Fault, watch::Sender<()>)>,
    issued: u64,
}

impl Faults {
    pub(crate) fn add(&mut self, fault: Fault) -> FaultId {
        self.issued += 1;
        let id = FaultId(self.issued);
        self.active.push((id, fault, watch::Sender::new(())));
        id
    }

    pub(crate) fn lift(&mut self, id: FaultId) {
        self.active.retain(|(other, ..)| *other != id);
    }

    pub(crate) fn clear(&mut self) {
        self.active.clear();
    }

    /// The oldest fault that meets the request, and a channel that closes when it is lifted.
    pub(crate) fn take(&mut self, request: &Logged) -> Option<(Fault, watch::Receiver<()>)> {
        let (_, fault, lifted) =
            self.active.iter_mut().find(|(_, fault, _)| fault.meets(request))?;
        fault.times -= 1;
        Some((fault.clone(), lifted.subscribe()))
    }
}
