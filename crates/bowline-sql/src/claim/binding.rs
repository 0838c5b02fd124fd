//! The Secrets that a claim publishes.

use bowline_runtime::{
    ChildrenExt, Cx, Data, Existing, Result, Secret, Target, marks, pod::Rollout,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    DatabaseClaim,
    DatabaseEngine::{self, MySql, Postgres},
    DatabaseServer, TlsMode,
    server::{self, Address},
    tenant::{Credential, Tenant},
};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// One Secret for each member.
pub(super) struct Targets {
    targets: Vec<Target>,
    endpoint: Endpoint,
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
    ) -> Result<Self> {
        let spec = &claim.spec;
        let given = [&spec.target].into_iter().chain(spec.users.iter().map(|user| &user.target));
        let targets = given.zip(&tenant.members).map(|(target, member)| {
            let mut target = target.clone().unwrap_or_default();
            target.name = Some(member.secret.clone());
            if spec.rotation.is_some() {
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
        Ok(Self { targets: targets.collect(), endpoint })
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
            match cx.publish(target, self.endpoint.binding(&credential)).await {
                Err(halt) if halt.is_deferred() => return Err(halt),
                published => outcome = outcome.and(published.map(drop)),
            }
        }
        outcome
    }
}

impl Endpoint {
    fn binding(&self, Credential { login, password }: &Credential) -> Data {
        let scheme = if self.engine == Postgres { "postgresql" } else { "mysql" };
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
                    "jdbc:{scheme}://{address}/{database}?user={user}&password={secret}{in_jdbc}"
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
}
