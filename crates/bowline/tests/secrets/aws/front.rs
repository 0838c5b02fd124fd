//! Stands before the emulator, and adds what that lacks: throttling, paging, the limit of a batch,
//! and lists that lag.

use std::{collections::BTreeSet, sync::Arc};

use axum::{
    Router,
    http::{HeaderMap, StatusCode},
};
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};

use crate::fixture::serve;

const OWN_TOKEN: &str = "front-";

#[derive(Default)]
pub(super) struct State {
    /// The action of each request, and its body.
    pub(super) calls: Vec<(String, String)>,
    /// The type of error that every request gets.
    pub(super) error: Option<&'static str>,
    /// A secret that cannot be decrypted.
    pub(super) undecryptable: Option<String>,
    /// Secrets that no list shows yet.
    pub(super) unlisted: BTreeSet<String>,
    /// Seconds for which an ECR token is said to last.
    pub(super) token_life: Option<i64>,
    /// What is left of each of the emulator's pages, with its token for the next.
    rests: Vec<(Vec<Value>, Value)>,
}

pub(super) struct Front {
    pub(super) url: String,
    state: Arc<Mutex<State>>,
}

pub(super) fn http() -> reqwest::Client {
    #[expect(deprecated, reason = "ring is the one TLS stack of this workspace")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap()
}

impl Front {
    pub(super) async fn start(behind: String) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let relay = async move |headers: HeaderMap, body: String| {
            answer(&shared, &behind, headers, body).await
        };
        Self { url: serve(Router::new().fallback(relay)).await, state }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub(super) fn calls(&self, action: &str) -> usize {
        self.state().calls.iter().filter(|(called, _)| called == action).count()
    }
}

fn refusal(kind: &str) -> (StatusCode, String) {
    (StatusCode::BAD_REQUEST, json!({"__type": kind, "message": "refused"}).to_string())
}

async fn answer(
    state: &Mutex<State>,
    behind: &str,
    headers: HeaderMap,
    body: String,
) -> (StatusCode, String) {
    let target = headers.get("x-amz-target").and_then(|it| it.to_str().ok()?.rsplit('.').next());
    let in_form = || body.split('&').find_map(|field| field.strip_prefix("Action="));
    let action = target.or_else(in_form).unwrap_or_default().to_owned();
    let asked: Value = body.parse().unwrap_or_default();
    if let Some(reply) = state.lock().intercept(&action, &body, &asked) {
        return reply;
    }
    let reply = http().post(behind).headers(headers).body(body).send().await.unwrap();
    let (status, text) = (reply.status(), reply.text().await.unwrap());
    match text.parse() {
        Ok(reply) if status.is_success() => {
            (status, state.lock().alter(&action, reply).to_string())
        }
        _ => (status, text),
    }
}

impl State {
    fn intercept(
        &mut self,
        action: &str,
        body: &str,
        asked: &Value,
    ) -> Option<(StatusCode, String)> {
        self.calls.push((action.to_owned(), body.to_owned()));
        let count = |field: &str| asked[field].as_array().map_or(0, Vec::len);
        if let Some(kind) = self.error {
            return Some(refusal(kind));
        }
        if count("SecretIdList") > 20 || count("Names") > 10 {
            return Some(refusal("ValidationException"));
        }
        if self.undecryptable.as_ref().is_some_and(|name| asked["SecretId"] == *name) {
            return Some(refusal("DecryptionFailure"));
        }
        let token = asked["NextToken"].as_str()?.strip_prefix(OWN_TOKEN)?;
        let (rest, next) = self.rests[token.parse::<usize>().unwrap()].clone();
        Some((StatusCode::OK, self.page(rest, next).to_string()))
    }

    fn alter(&mut self, action: &str, mut reply: Value) -> Value {
        match (action, self.undecryptable.clone(), self.token_life) {
            ("ListSecrets", ..) => {
                let mut listed = reply["SecretList"].as_array().unwrap().clone();
                listed.retain(|it| !self.unlisted.contains(it["Name"].as_str().unwrap()));
                return self.page(listed, reply["NextToken"].take());
            }
            ("BatchGetSecretValue", Some(name), _) => {
                reply["SecretValues"].as_array_mut().unwrap().retain(|it| it["Name"] != name);
                reply["Errors"] = json!([{"SecretId": name, "ErrorCode": "DecryptionFailure"}]);
            }
            ("GetAuthorizationToken", _, Some(life)) => {
                reply["authorizationData"][0]["expiresAt"] =
                    (jiff::Timestamp::now().as_second() + life).into();
            }
            _ => {}
        }
        reply
    }

    /// Gives half of what is left, so that even a short list has several pages.
    fn page(&mut self, mut listed: Vec<Value>, next: Value) -> Value {
        let rest = listed.split_off(listed.len().div_ceil(2));
        if rest.is_empty() {
            return json!({"SecretList": listed, "NextToken": next});
        }
        self.rests.push((rest, next));
        json!({"SecretList": listed, "NextToken": format!("{OWN_TOKEN}{}", self.rests.len() - 1)})
    }
}
