//! Once a rotation is reported as done, the passwords from before it are refused, and stay so.

use std::cell::{Cell, RefCell};

use anyhow::ensure;
use serde_json::Value;

use super::{Check, logins::Pass};
use crate::chaos::{api, site::Site};

/// The earlier passwords of one object.
#[derive(Default)]
pub(in crate::chaos) struct Retirement {
    requests: RefCell<Vec<Request>>,
    /// Published before a request that is not yet served.
    doomed: RefCell<Vec<Pass>>,
    /// With whether each has been seen refused.
    retired: RefCell<Vec<(Pass, bool)>>,
    looks: Cell<usize>,
}

struct Request {
    owner: String,
    value: String,
    earlier: Vec<Pass>,
}

/// `status.rotation`, or the annotation that stands for it.
pub(in crate::chaos) fn rotation(object: &Value) -> Value {
    let annotation = object["metadata"]["annotations"]["bowline.dev/rotation-status"].as_str();
    let parsed = annotation.and_then(|text| text.parse().ok());
    parsed.unwrap_or_else(|| object["status"]["rotation"].clone())
}

pub(in crate::chaos) fn has_served(object: &Value, request: &str) -> bool {
    let rotation = rotation(object);
    rotation["request"] == request || rotation["revocation"] == request
}

impl Retirement {
    pub(super) fn ask(&self, owner: String, value: &str, published: Pass) {
        let mut doomed = self.doomed.borrow_mut();
        if !doomed.contains(&published) {
            doomed.push(published);
        }
        let request = Request { owner, value: value.to_owned(), earlier: doomed.clone() };
        self.requests.borrow_mut().push(request);
    }

    /// Drops what is not yet retired.
    pub(in crate::chaos) fn forget(&self) {
        self.requests.take();
        self.doomed.take();
    }

    pub(super) fn see(&self, object: &Value) {
        let is_served =
            |it: &mut Request| it.owner == api::uid(object) && has_served(object, &it.value);
        let mut retired = self.retired.borrow_mut();
        for pass in self.requests.borrow_mut().extract_if(.., is_served).flat_map(|it| it.earlier) {
            self.doomed.borrow_mut().retain(|it| *it != pass);
            if retired.iter().all(|(known, _)| *known != pass) {
                retired.push((pass, false));
            }
        }
    }

    /// Tries one: the first that was never tried, or else the newest and each other in turns.
    pub(super) async fn probe(&self, site: &Site, object: &str) {
        let looks = self.looks.replace(self.looks.get() + 1);
        let index = {
            let retired = self.retired.borrow();
            let Some(newest) = retired.len().checked_sub(1) else { return };
            let in_turn = if looks.is_multiple_of(2) { newest } else { looks / 2 % retired.len() };
            retired.iter().position(|(_, was_refused)| !was_refused).unwrap_or(in_turn)
        };
        self.judge(site, object, index).await;
    }

    pub(super) async fn verify(&self, site: &Site, object: &str) -> anyhow::Result<()> {
        let count = self.retired.borrow().len();
        for index in 0..count {
            let works = self.judge(site, object, index).await;
            ensure!(works == Some(false), "a retired password of {object} is not refused");
        }
        Ok(())
    }

    async fn judge(&self, site: &Site, object: &str, index: usize) -> Option<bool> {
        let (pass, was_refused) = self.retired.borrow()[index].clone();
        let works = site.logins.still_works(&pass).await?;
        self.retired.borrow_mut()[index].1 |= !works;
        let (check, words) = match was_refused {
            true => (Check::Forward, "works again"),
            false => (Check::Green, "still works, though its rotation is reported as done"),
        };
        let violation = || format!("an earlier password of {object}, for {}, {words}", pass.user);
        site.journal.judge(check, works.then(violation));
        Some(works)
    }
}
