//! Pulp's REST API, as the admin uses it.

use bowline_testkit::World;
use reqwest::{Certificate, RequestBuilder};
use serde_json::{Value, json};

use crate::node;

pub(super) struct Client {
    http: reqwest::Client,
    origin: String,
    password: String,
    world: World,
}

impl Client {
    pub(super) fn new(world: &World, port: u16, password: &str) -> Self {
        let (http, origin) = (node::http().build().unwrap(), format!("http://127.0.0.1:{port}"));
        Self { http, origin, password: password.to_owned(), world: world.clone() }
    }

    /// The same over TLS, trusting only this CA.
    pub(super) fn trusting(self, ca: &str) -> Self {
        let http = node::http().tls_certs_only([Certificate::from_pem(ca.as_bytes()).unwrap()]);
        Self { http: http.build().unwrap(), origin: self.origin.replace("http:", "https:"), ..self }
    }

    /// Where a download is sent on to.
    pub(super) async fn redirect(&self, path: &str) -> String {
        let reply = self.http.get(format!("{}{path}", self.origin)).send().await.unwrap();
        assert_eq!(reply.status(), 302, "{}", reply.text().await.unwrap());
        reply.headers()["location"].to_str().unwrap().to_owned()
    }

    /// The items of a collection, as a user sees them.
    pub(super) async fn list_as(
        &self,
        [user, password]: [&str; 2],
        collection: &str,
    ) -> Result<Value, String> {
        let request = self.http.get(format!("{}/pulp/api/v3/{collection}", self.origin));
        let page: Value = send(request.basic_auth(user, Some(password))).await?.parse().unwrap();
        Ok(page["results"].clone())
    }

    /// Stores a credential, which Pulp encrypts.
    pub(super) async fn add_remote(&self, name: &str) {
        let remote =
            json!({"name": name, "url": "http://127.0.0.1:1/", "username": "a", "password": "b"});
        self.call(self.post("remotes/file/file/").json(&remote)).await;
    }

    /// The body of an answer that needs no login.
    pub(super) async fn get(&self, path: &str) -> Result<String, String> {
        send(self.http.get(format!("{}{path}", self.origin))).await
    }

    /// Makes `text` available as `/pulp/content/BASE/hello.txt`.
    pub(super) async fn upload(&self, base: &str, text: &str) {
        let repository =
            self.call(self.post("repositories/file/file/").json(&json!({"name": base}))).await;
        let repository = repository["pulp_href"].as_str().unwrap();
        let parts = [
            (r#"name="repository""#, repository),
            (r#"name="relative_path""#, "hello.txt"),
            (r#"name="file"; filename="hello.txt""#, text),
        ];
        let parts = parts.map(|(name, value)| {
            format!("--cut\r\nContent-Disposition: form-data; {name}\r\n\r\n{value}\r\n")
        });
        let form = self
            .post("content/file/files/")
            .header("Content-Type", "multipart/form-data; boundary=cut");
        self.run_task(form.body(parts.concat() + "--cut--\r\n")).await;
        self.run_task(
            self.post("publications/file/file/").json(&json!({"repository": repository})),
        )
        .await;
        let distribution = json!({"name": base, "base_path": base, "repository": repository});
        self.run_task(self.post("distributions/file/file/").json(&distribution)).await;
    }

    fn post(&self, collection: &str) -> RequestBuilder {
        self.http.post(format!("{}/pulp/api/v3/{collection}", self.origin))
    }

    async fn call(&self, request: RequestBuilder) -> Value {
        serde_json::from_str(
            &send(request.basic_auth("admin", Some(&self.password))).await.unwrap(),
        )
        .unwrap()
    }

    async fn run_task(&self, request: RequestBuilder) {
        let url = format!("{}{}", self.origin, self.call(request).await["task"].as_str().unwrap());
        let ended = async || {
            let task = self.call(self.http.get(&url)).await;
            if task["finished_at"].is_null() { Err(task) } else { Ok(task) }
        };
        let task = self.world.until("the task ends", ended).await;
        assert_eq!(task["state"], "completed", "{task:#}");
    }
}

async fn send(request: RequestBuilder) -> Result<String, String> {
    let reply = request.send().await.map_err(|error| error.to_string())?;
    let status = reply.status();
    let body = reply.text().await.map_err(|error| error.to_string())?;
    if status.is_success() { Ok(body) } else { Err(format!("{status}: {body}")) }
}
