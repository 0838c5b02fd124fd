//! The Secrets that a claim publishes.

use bowline_runtime::{
    ChildrenExt, Cx, Data, Existing, Halt, LookupExt, Publication, Result, Secret, Target, marks,
    pod::Rollout, text,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Remembered;
use crate::{
    DatabaseClaim,
    DatabaseEngine::{self, MariaDb, MySql, Postgres},
    DatabaseServer, TlsMode, reason,
    server::{self, Address},
    tenant::{Credential, Member, Tenant},
};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The key that Secrets from before it get only along with another change, which restarts anyway.
const ROLE: &str = "role";

/// One Secret for each member.
pub(super) struct Targets {
    targets: Vec<Target>,
    endpoint: Endpoint,
    /// The Secrets may be somebody's own work, with keys that must never be lost.
    adopts: bool,
    namespace: Option<String>,
}

/// What an application needs to know beside its credential.
struct Endpoint {
    engine: DatabaseEngine,
    address: Address,
    database: String,
    tls: TlsMode,
    ca: Option<String>,
}

impl Targets {
    /// It needs neither the admin nor the server itself.
    pub(super) fn new(
        claim: &DatabaseClaim,
        object: &DatabaseServer,
        tenant: &Tenant,
        ca: Option<String>,
        remembered: &Remembered,
    ) -> Result<Self> {
        let spec = &claim.spec;
        let given = [&spec.target].into_iter().chain(spec.users.iter().map(|user| &user.target));
        let targets = given.zip(&tenant.members).map(|(target, member)| {
            let mut target = target.clone().unwrap_or_default();
            target.name = Some(member.secret.clone());
            if spec.rotation.is_some() || remembered.adopted || remembered.adopted_secrets {
                // The target's own annotation wins.
                target
                    .annotations
                    .entry(marks::ROLLOUT.to_owned())
                    .or_insert_with(|| Rollout::Auto.as_str().into());
            }
            target
        });
        let blame = |halt| server::blame(object, halt);
        let endpoint = Endpoint {
            engine: tenant.engine,
            address: server::client_address(object).map_err(blame)?,
            database: tenant.database.clone(),
            tls: object.spec.tls.as_ref().and_then(|tls| tls.mode).unwrap_or_default(),
            ca,
        };
        Ok(Self {
            targets: targets.collect(),
            endpoint,
            adopts: remembered.adopted_secrets,
            namespace: claim.metadata.namespace.clone(),
        })
    }

    fn publication(&self, target: &Target, existing: Option<&Existing>) -> Publication {
        let publication = target.publication("");
        if !self.adopts {
            return publication;
        }
        let publication = publication.adopting().keeping_other_keys().permanent();
        match existing.filter(|_| target.type_.is_none()) {
            Some(existing) => publication.of_type(&existing.type_),
            None => publication,
        }
    }

    /// What each member's Secret holds now, if the claim has published it.
    pub(super) async fn published(&self, cx: &Cx) -> Result<Vec<Option<Existing>>> {
        let mut found = Vec::new();
        for target in &self.targets {
            let existing = cx.existing(&target.publication("")).await?;
            found.push(existing.filter(|secret| secret.owned));
        }
        Ok(found)
    }

    /// The name of a Secret that publishing would take over.
    pub(super) async fn first_to_adopt(&self, cx: &Cx) -> Result<Option<String>> {
        for target in self.targets.iter().filter(|_| self.adopts) {
            if cx.existing(&target.publication("")).await?.is_some_and(|it| !it.owned) {
                return Ok(target.name.clone());
            }
        }
        Ok(None)
    }

    /// Taking over an admin's Secret would overwrite what may be the only copy of its password.
    async fn spare_admin(&self, cx: &Cx, name: &str, existing: Option<&Existing>) -> Result<()> {
        let Some(secret) = existing.filter(|it| self.adopts && !it.owned) else { return Ok(()) };
        let is_shared = secret.annotations.contains_key(marks::SHARE_WITH);
        let names_it = |server: &DatabaseServer| {
            let (reference, home) =
                (&server.spec.credentials_secret_ref, &server.metadata.namespace);
            reference.name == name
                && reference.namespace.as_ref().or(home.as_ref()) == self.namespace.as_ref()
                && (is_shared || *home == self.namespace)
        };
        if cx.list_without_consent::<DatabaseServer>().await?.iter().any(names_it) {
            let message =
                format!("Secret {name} holds a DatabaseServer's admin; choose another target.name");
            return Err(Halt::stalled(reason::TARGET_NOT_OWNED, message));
        }
        Ok(())
    }

    /// Halts if a Secret could not be published.
    pub(super) async fn check(&self, cx: &Cx, tenant: &Tenant) -> Result<()> {
        for (target, member) in self.targets.iter().zip(&tenant.members) {
            let existing = cx.existing(&target.publication("")).await?;
            self.spare_admin(cx, &member.secret, existing.as_ref()).await?;
            let sample = Credential { login: member.account.clone(), password: "sample".into() };
            let data = self.render(cx, target, member, &sample, None).await?;
            cx.check_publishable(&self.publication(target, None), &data).await.map_err(|halt| {
                match halt.reason() == reason::TARGET_NOT_OWNED && !self.adopts {
                    true => {
                        halt.hint("To take it over and keep its other keys, set spec.adoptSecrets")
                    }
                    false => halt,
                }
            })?;
        }
        Ok(())
    }

    /// The keys of adopted Secrets that still lead to one of these logins. A restart frees no Pod of those.
    pub(super) async fn keys_naming(&self, cx: &Cx, logins: &[String]) -> Result<Vec<String>> {
        let mut found = Vec::new();
        for (target, secret) in self.targets.iter().zip(self.published(cx).await?) {
            let Some(Existing { data, .. }) = secret.filter(|_| self.adopts) else { continue };
            for (key, value) in data.keys().filter_map(|key| Some((key, data.text(key)?))) {
                if logins
                    .iter()
                    .any(|login| names_login(key, value, login, &self.endpoint.database))
                {
                    let secret = target.name.as_deref().unwrap_or_default();
                    found.push(format!("key {key} of Secret {secret}, which names an old login; add it to target.template"));
                }
            }
        }
        Ok(found)
    }

    /// Publishes the Secrets whose place is `chosen`. One that cannot be written does not keep the
    /// others from getting their passwords.
    pub(super) async fn publish(
        &self,
        cx: &Cx,
        tenant: &Tenant,
        values: &bowline_rotation::Credential,
        chosen: impl Fn(usize) -> bool + Send,
    ) -> Result<()> {
        let mut outcome = Ok(());
        for (place, (target, member)) in self.targets.iter().zip(&tenant.members).enumerate() {
            let Some(credential) =
                tenant.slot(member, values).credential().filter(|_| chosen(place))
            else {
                cx.keep::<Secret>(&member.secret);
                continue;
            };
            match self.publish_one(cx, target, member, &credential).await {
                Err(halt) if halt.is_deferred() => return Err(halt),
                published => outcome = outcome.and(published),
            }
        }
        outcome
    }

    async fn publish_one(
        &self,
        cx: &Cx,
        target: &Target,
        member: &Member,
        credential: &Credential,
    ) -> Result<()> {
        let existing = cx.existing(&target.publication("")).await?;
        self.spare_admin(cx, &member.secret, existing.as_ref()).await?;
        let data = self.render(cx, target, member, credential, existing.as_ref()).await?;
        cx.publish_as(&self.publication(target, existing.as_ref()), data).await
    }

    async fn render(
        &self,
        cx: &Cx,
        target: &Target,
        member: &Member,
        credential: &Credential,
        existing: Option<&Existing>,
    ) -> Result<Data> {
        let mut binding = self.endpoint.binding(credential);
        if let Some(existing) =
            existing.filter(|it| it.data.get(ROLE).is_none() || target.template.contains_key(ROLE))
        {
            match cx.render(target, binding.clone()).await {
                Ok(data) if data == existing.data => return Ok(data),
                Err(halt) if halt.is_deferred() => return Err(halt),
                _ => {}
            }
        }
        binding.insert(ROLE, member.account.as_str());
        cx.render(target, binding).await
    }
}

/// Whether a value is this login's name, or a URL or a file with it. A database is often named alike.
fn names_login(key: &str, value: &str, login: &str, database: &str) -> bool {
    if text::clean(value) == login {
        return login != database
            || ["user", "login"].iter().any(|it| key.to_lowercase().contains(it));
    }
    let is_in_name = |c: char| c.is_alphanumeric() || "_-.".contains(c);
    let labels = ["user", "username", "user id", "uid"];
    value.match_indices(login).any(|(at, _)| {
        let (before, after) = (value[..at].to_lowercase(), &value[at + login.len()..]);
        let label = before.trim_end_matches(['=', ':', ' ', '"', '\'']);
        let is_labelled = label.len() < before.len() && labels.iter().any(|it| label.ends_with(it));
        let is_in_url = (at == 0 || before.ends_with("//"))
            && after.starts_with(':')
            && after.split(['/', ' ']).next().is_some_and(|authority| authority.contains('@'));
        is_in_url || (is_labelled && !after.starts_with(is_in_name))
    })
}

impl Endpoint {
    fn binding(&self, Credential { login, password }: &Credential) -> Data {
        let scheme = if self.engine == Postgres { "postgresql" } else { "mysql" };
        let driver = if self.engine == MariaDb { "mariadb" } else { scheme };
        let [user, secret, database] = [login, password.expose(), &self.database]
            .map(|text| utf8_percent_encode(text, RESERVED).to_string());
        let (address, (in_uri, in_jdbc)) = (&self.address, self.tls_parameters());
        let mut data = Data::from_iter([
            ("type", scheme),
            ("provider", "bowline"),
            ("host", &address.host),
            ("port", &address.port.to_string()),
            ("database", &self.database),
            ("username", login),
            ("password", password.expose()),
            ("uri", &format!("{scheme}://{user}:{secret}@{address}/{database}{in_uri}")),
            // PostgreSQL's JDBC driver takes no credential before the host.
            (
                "jdbc-url",
                &format!(
                    "jdbc:{driver}://{address}/{database}?user={user}&password={secret}{in_jdbc}"
                ),
            ),
        ]);
        if let Some(ca) = &self.ca {
            data.insert("certificates", ca.as_str());
        }
        data
    }

    /// For `uri`, and for `jdbc-url`.
    fn tls_parameters(&self) -> (String, String) {
        let (postgres, mysql) = match self.tls {
            TlsMode::VerifyFull => ("verify-full", "VERIFY_IDENTITY"),
            TlsMode::VerifyCa => ("verify-ca", "VERIFY_CA"),
            TlsMode::Require => ("require", "REQUIRED"),
            TlsMode::Disable => ("disable", "DISABLED"),
        };
        match (self.engine, self.tls) {
            (Postgres, _) => (format!("?sslmode={postgres}"), format!("&sslmode={postgres}")),
            // Without TLS, a user's first login needs the server's public key.
            (MySql, TlsMode::Disable) => {
                (String::new(), format!("&sslMode={mysql}&allowPublicKeyRetrieval=true"))
            }
            // As Connector/J 3 spells them.
            (MariaDb, TlsMode::Disable) => (String::new(), "&sslMode=disable".to_owned()),
            (MariaDb, _) => (
                format!("?ssl-mode={mysql}"),
                format!("&sslMode={}", postgres.replace("require", "trust")),
            ),
            (MySql, _) => (format!("?ssl-mode={mysql}"), format!("&sslMode={mysql}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_characters_survive_in_both_urls() {
        let endpoint = Endpoint {
            engine: Postgres,
            address: Address { host: "::1".into(), port: 5432 },
            database: "a/b?é".into(),
            tls: TlsMode::VerifyFull,
            ca: None,
        };
        let data =
            endpoint.binding(&Credential { login: "app".into(), password: "p +@:&%".into() });
        assert_eq!(
            data.text("uri").unwrap(),
            "postgresql://app:p%20%2B%40%3A%26%25@[::1]:5432/a%2Fb%3F%C3%A9?sslmode=verify-full"
        );
        assert_eq!(
            data.text("jdbc-url").unwrap(),
            "jdbc:postgresql://[::1]:5432/a%2Fb%3F%C3%A9?user=app&password=p%20%2B%40%3A%26%25&sslmode=verify-full"
        );
        assert_eq!(data.text("host"), Some("::1"));
    }

    #[test]
    fn an_old_login_is_told_from_a_database_or_host_of_its_name() {
        let names = |key, value| names_login(key, value, "shop", "shop");
        assert!(names("DB_USER", "shop\n") && !names("DB_NAME", "shop"));
        for value in [
            "postgres://shop:pw@db/x",
            "shop:pw@tcp(db)/x",
            "host=db user=shop x=1",
            "User ID=shop;",
            r#"{"username": "shop"}"#,
        ] {
            assert!(names("dsn", value), "{value}");
        }
        for value in [
            "postgres://new:pw@db/shop",
            "postgres://shop:5432/x",
            "user=shop_owner_a",
            "https://shop.example.com",
        ] {
            assert!(!names("dsn", value), "{value}");
        }
    }
}
