//! An IAM user of the emulator, whose keys are in the Secret `keys`.

use std::{ops::Deref, time::SystemTime};

use aws_credential_types::Credentials;
use aws_sigv4::{
    http_request::{SignableBody, SignableRequest, SigningSettings, sign},
    sign::v4::SigningParams,
};
use bowline_testkit::{Aws, Vault};
use serde_json::{Value, json};

use super::front::{Front, http};
use crate::{fixture::*, support};

pub(super) const REGION: &str = "eu-west-1";

pub(crate) struct Account {
    shop: Shop,
    aws: Aws,
    /// What Bowline takes for AWS.
    pub(super) front: Front,
    /// The user's key ID and secret key.
    pub(super) keys: [String; 2],
}

impl Deref for Account {
    type Target = Shop;

    fn deref(&self) -> &Shop {
        &self.shop
    }
}

/// The text of the first element of that name.
pub(super) fn element(xml: &str, name: &str) -> String {
    let rest = xml.split_once(&format!("<{name}>")).unwrap_or_else(|| panic!("{xml}")).1;
    rest.split('<').next().unwrap().to_owned()
}

pub(super) fn policy(statements: Value) -> String {
    json!({"Version": "2012-10-17", "Statement": statements}).to_string()
}

pub(super) fn allow(action: &str) -> Value {
    json!({"Effect": "Allow", "Action": action, "Resource": "*"})
}

impl Account {
    /// The user has the namespace's name, and may do anything.
    pub(crate) async fn open() -> Self {
        Self::under("vault,aws").await
    }

    pub(super) async fn under(modules: &str) -> Self {
        let shop = Shop::on(support::world(modules).await, Vault::shared().await.unwrap()).await;
        let aws = Aws::shared().await.unwrap();
        let mut account =
            Self { front: Front::start(aws.url()).await, shop, aws, keys: Default::default() };
        account.iam("CreateUser", &[("UserName", account.name())]).await;
        account.set_policy(json!([allow("*")])).await;
        let reply = account.iam("CreateAccessKey", &[("UserName", account.name())]).await;
        account.keys = ["AccessKeyId", "SecretAccessKey"].map(|name| element(&reply, name));
        account
            .secret("keys")
            .key("id", &account.keys[0])
            .key("secret", &account.keys[1])
            .create()
            .await;
        account
    }

    pub(crate) fn launch(&self) -> support::Launch {
        self.launch_with("aws")
    }

    pub(super) fn launch_with(&self, modules: &str) -> support::Launch {
        Bowline::launch(self, modules).env("AWS_ENDPOINT_URL", &self.front.url)
    }

    pub(super) fn auth(&self) -> Value {
        let key = |key| json!({"name": "keys", "key": key});
        json!({"secretRef": {"accessKeyIDSecretRef": key("id"), "secretAccessKeySecretRef": key("secret")}})
    }

    pub(crate) fn provider(&self, settings: Value) -> Value {
        let mut aws = json!({"service": "SecretsManager", "region": REGION, "auth": self.auth()});
        replace_fields(&mut aws, settings);
        json!({"aws": aws})
    }

    /// Its keys begin with the namespace's name and a slash.
    pub(super) async fn aws_store(&self, name: &str, mut settings: Value) {
        settings["prefix"] = self.path("").into();
        self.apply(manifest(
            STORE,
            name,
            json!({"controller": "bowline", "provider": self.provider(settings)}),
        ))
        .await;
    }

    pub(super) fn path(&self, key: &str) -> String {
        format!("{}/{key}", self.name())
    }

    pub(super) async fn set_policy(&self, statements: Value) {
        let document = policy(statements);
        self.iam(
            "PutUserPolicy",
            &[("UserName", self.name()), ("PolicyName", "all"), ("PolicyDocument", &document)],
        )
        .await;
    }

    /// Returns the new version's ID.
    pub(crate) async fn put(&self, name: &str, text: &str) -> String {
        let reply =
            match self.secrets("CreateSecret", json!({"Name": name, "SecretString": text})).await {
                Err(_) => {
                    self.secrets("PutSecretValue", json!({"SecretId": name, "SecretString": text}))
                        .await
                }
                created => created,
            };
        reply.unwrap()["VersionId"].as_str().unwrap().to_owned()
    }

    pub(crate) async fn secrets(&self, action: &str, body: Value) -> Result<Value, String> {
        self.json("secretsmanager", &format!("secretsmanager.{action}"), body).await
    }

    pub(crate) async fn parameters(&self, action: &str, body: Value) -> Result<Value, String> {
        self.json("ssm", &format!("AmazonSSM.{action}"), body).await
    }

    pub(super) async fn iam(&self, action: &str, fields: &[(&str, &str)]) -> String {
        let encoded =
            |text| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC);
        let form = fields
            .iter()
            .fold(format!("Action={action}&Version=2010-05-08"), |form, (key, value)| {
                format!("{form}&{key}={}", encoded(value))
            });
        self.as_root("iam", &[("content-type", "application/x-www-form-urlencoded")], form)
            .await
            .unwrap()
    }

    async fn json(&self, service: &str, target: &str, body: Value) -> Result<Value, String> {
        let headers = [("content-type", "application/x-amz-json-1.1"), ("x-amz-target", target)];
        Ok(self.as_root(service, &headers, body.to_string()).await?.parse().unwrap_or_default())
    }

    async fn as_root(
        &self,
        service: &str,
        headers: &[(&str, &str)],
        body: String,
    ) -> Result<String, String> {
        let (url, root) = (
            self.aws.url(),
            Credentials::new(Aws::ROOT_KEY, Aws::ROOT_KEY, None, None, "test").into(),
        );
        let params = SigningParams::builder().identity(&root).region(REGION).name(service);
        let params =
            params.time(SystemTime::now()).settings(SigningSettings::default()).build().unwrap();
        let request = SignableRequest::new(
            "POST",
            &url,
            headers.iter().copied(),
            SignableBody::Bytes(body.as_bytes()),
        );
        let (signature, _) = sign(request.unwrap(), &params.into()).unwrap().into_parts();
        let all = headers.iter().copied().chain(signature.headers());
        let request =
            all.fold(http().post(&url), |request, (name, value)| request.header(name, value));
        let reply = request.body(body).send().await.unwrap();
        let (is_fine, text) = (reply.status().is_success(), reply.text().await.unwrap());
        if is_fine { Ok(text) } else { Err(text) }
    }
}
