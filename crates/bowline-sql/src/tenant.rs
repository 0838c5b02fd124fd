//! What a claim should have on its server, checked and named.

use bowline_runtime::{Halt, Password, Result, Target, text};
use kube::ResourceExt;

use crate::{Access, DatabaseClaim, DatabaseEngine, DatabaseServerSpec, caps, mark::Mark, names};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Credential {
    pub(crate) login: String,
    pub(crate) password: Password,
}

/// One edition of a member's credential.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    pub(crate) login: String,
    /// `None` was lost with the state. Pods may hold it, so it is left as it is.
    pub(crate) password: Option<Password>,
}

impl Slot {
    pub(crate) fn credential(&self) -> Option<Credential> {
        Some(Credential { login: self.login.clone(), password: self.password.clone()? })
    }
}

impl From<&Credential> for Slot {
    fn from(Credential { login, password }: &Credential) -> Self {
        Self { login: login.clone(), password: Some(password.clone()) }
    }
}

/// For each member, the credentials that should work, oldest first.
pub(crate) type Keyring = Vec<Vec<Slot>>;

pub(crate) struct Tenant {
    pub(crate) engine: DatabaseEngine,
    pub(crate) database: String,
    /// The account whose mark says who owns the database.
    pub(crate) anchor: String,
    pub(crate) mark: Mark,
    pub(crate) encoding: Option<String>,
    pub(crate) locale: Option<String>,
    pub(crate) icu_locale: Option<String>,
    /// The owner, and then the users.
    pub(crate) members: Vec<Member>,
}

pub(crate) struct Member {
    pub(crate) user: String,
    pub(crate) account: String,
    /// `None` is the owner's.
    pub(crate) access: Option<Access>,
    pub(crate) connection_limit: Option<u32>,
    /// The name of its Secret.
    pub(crate) secret: String,
}

impl Member {
    /// The name of its password among the claim's values.
    pub(crate) fn key(&self) -> String {
        format!("password.{}", self.user)
    }
}

impl Tenant {
    pub(crate) fn new(claim: &DatabaseClaim, engine: DatabaseEngine, cluster: &str) -> Self {
        let (spec, name) = (&claim.spec, claim.name_any());
        let namespace = claim.namespace().unwrap_or_default();
        let database = (spec.database_name.clone())
            .unwrap_or_else(|| names::default_database(engine, &namespace, &name));
        let secret = |target: &Option<Target>| target.as_ref().and_then(|it| it.name.clone());
        let owner = Member {
            user: names::OWNER.to_owned(),
            account: names::account(engine, &database, names::OWNER),
            access: None,
            connection_limit: spec.connection_limit,
            secret: secret(&spec.target).unwrap_or_else(|| name.clone()),
        };
        let users = spec.users.iter().map(|user| Member {
            user: user.name.clone(),
            account: names::account(engine, &database, &user.name),
            access: Some(user.access),
            connection_limit: user.connection_limit,
            secret: secret(&user.target).unwrap_or_else(|| format!("{name}-{}", user.name)),
        });
        let cleaned = |value: &Option<String>| value.as_deref().map(text::clean).map(str::to_owned);
        Self {
            engine,
            anchor: names::anchor(engine, &database),
            mark: Mark {
                cluster: cluster.to_owned(),
                claim: format!("{namespace}/{name}"),
                database: database.clone(),
                ..Mark::default()
            },
            encoding: cleaned(&spec.encoding),
            locale: cleaned(&spec.locale),
            icu_locale: cleaned(&spec.icu_locale),
            members: [owner].into_iter().chain(users).collect(),
            database,
        }
    }

    /// With the connection limits that the server's owner has set.
    pub(crate) fn limited_by(mut self, server: &DatabaseServerSpec) -> Self {
        let asked = Vec::from_iter(self.members.iter().map(|member| member.connection_limit));
        let limits =
            caps::share(&asked, server.default_connection_limit, server.max_connection_limit);
        self.members.iter_mut().zip(limits).for_each(|(member, it)| member.connection_limit = it);
        self
    }

    pub(crate) fn slot(&self, member: &Member, values: &bowline_rotation::Credential) -> Slot {
        Slot {
            login: names::login(self.engine, &member.account, values.edition),
            password: values.text(&member.key()).map(Password::from),
        }
    }

    pub(crate) fn keyring(&self, live: &[bowline_rotation::Credential]) -> Keyring {
        let slots = |member| live.iter().map(|values| self.slot(member, values)).collect();
        self.members.iter().map(slots).collect()
    }

    /// A member's logins, whether or not it is their turn.
    pub(crate) fn logins_of(&self, member: &Member) -> Vec<String> {
        let mut logins =
            Vec::from([1, 2].map(|turn| names::login(self.engine, &member.account, turn)));
        logins.dedup();
        logins
    }

    pub(crate) fn logins(&self) -> Vec<String> {
        self.members.iter().flat_map(|member| self.logins_of(member)).collect()
    }

    /// Every account that the claim should have.
    pub(crate) fn accounts(&self) -> Vec<String> {
        let mut accounts = self.logins();
        accounts.extend(self.members.iter().map(|member| member.account.clone()));
        accounts.push(self.anchor.clone());
        accounts.sort();
        accounts.dedup();
        accounts
    }

    /// Refuses what cannot work on this server, before anything is created.
    pub(crate) fn check(&self, claim: &DatabaseClaim, server: &DatabaseServerSpec) -> Result<()> {
        names::check_database(self.engine, &self.database)
            .map_err(|problem| Halt::invalid("spec.databaseName", problem))?;
        if server.maintenance_database.as_deref().map(text::clean) == Some(&self.database) {
            let problem = "it is the server's maintenance database; choose another name";
            return Err(Halt::invalid("spec.databaseName", problem));
        }
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.@=; ".contains(c);
        for (field, value) in [
            ("spec.encoding", &self.encoding),
            ("spec.locale", &self.locale),
            ("spec.icuLocale", &self.icu_locale),
        ] {
            if let Some(value) = value.as_ref().filter(|value| !value.chars().all(is_plain)) {
                let problem = format!("no server knows {value:?}; use a name such as UTF8 or C");
                return Err(Halt::invalid(field, problem));
            }
        }
        self.check_secrets(claim)?;
        match self.engine {
            DatabaseEngine::Postgres => check_contents(claim, server),
            DatabaseEngine::MySql | DatabaseEngine::MariaDb => check_has_nothing_of_postgres(claim),
        }
    }

    pub(crate) fn check_secrets(&self, claim: &DatabaseClaim) -> Result<()> {
        for (index, Member { user, secret, .. }) in self.members.iter().enumerate() {
            let field = match index {
                0 => "spec.target.name".to_owned(),
                _ => format!("spec.users[{user}].target.name"),
            };
            if secret.ends_with("-databaseclaim-state") && *secret != claim.name_any() {
                let problem = "claims keep their passwords under such names; choose another";
                return Err(Halt::invalid(field, problem));
            }
            if self.members[..index].iter().any(|other| other.secret == *secret) {
                let problem =
                    format!("another login is published as {secret}; choose another name");
                return Err(Halt::invalid(field, problem));
            }
        }
        Ok(())
    }
}

fn check_contents(claim: &DatabaseClaim, server: &DatabaseServerSpec) -> Result<()> {
    for schema in &claim.spec.schemas {
        names::check_postgres_name(schema).map_err(|why| Halt::invalid("spec.schemas", why))?;
        if schema.starts_with("pg_") || schema == "information_schema" {
            let problem = format!("{schema:?} is reserved for PostgreSQL; choose another name");
            return Err(Halt::invalid("spec.schemas", problem));
        }
    }
    for extension in &claim.spec.extensions {
        names::check_postgres_name(extension)
            .map_err(|why| Halt::invalid("spec.extensions", why))?;
        if let Some(allowed) =
            server.allowed_extensions.as_ref().filter(|all| !all.contains(extension))
        {
            let problem = format!(
                "{extension:?} is not among the server's allowedExtensions ({}); ask its owner to add it",
                text::summary(allowed)
            );
            return Err(Halt::invalid("spec.extensions", problem));
        }
    }
    Ok(())
}

fn check_has_nothing_of_postgres(claim: &DatabaseClaim) -> Result<()> {
    let fields = [
        ("spec.extensions", !claim.spec.extensions.is_empty()),
        ("spec.schemas", !claim.spec.schemas.is_empty()),
        ("spec.icuLocale", claim.spec.icu_locale.is_some()),
    ];
    match fields.into_iter().find(|(_, is_set)| *is_set) {
        Some((field, _)) => {
            Err(Halt::invalid(field, "only PostgreSQL has such a thing; remove the field"))
        }
        None => Ok(()),
    }
}

#[cfg(test)]
impl Tenant {
    /// The claim shop/orders of the cluster `here`, for the database `orders`.
    pub(crate) fn example(engine: DatabaseEngine) -> Self {
        let claim = serde_json::json!({
            "metadata": {"name": "orders", "namespace": "shop"},
            "spec": {"serverRef": {"name": "main"}, "databaseName": "orders"},
        });
        Self::new(&serde_json::from_value(claim).unwrap(), engine, "here")
    }
}
