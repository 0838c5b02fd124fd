//! The admin as the rotation kit sees it.
//!
//! MySQL and MariaDB keep the old password beside the new. PostgreSQL cannot, so the Secret gets the new
//! one under a second key first, and every connection tries both.

use bowline_rotation::{Credential, Inherited, Issued, Issuer, Predecessor, Urgency};
use bowline_runtime::{
    ChildrenExt, Cx, Data, Existing, Halt, Password, Publication, RemoteExt, Result, marks,
    pod::Rollout,
};
use k8s_openapi::jiff::Timestamp;

use super::NEXT_PASSWORD;
use crate::{
    DatabaseEngine, DatabaseServer,
    catalog::{Catalog, CatalogSource},
    engine::{Answer, Engine},
    mysql::MySql,
    password_rules::PasswordRules,
    postgres::Postgres,
    reason,
    server::Server,
};

const PASSWORD: &str = "password";

pub(super) struct Admin<'a> {
    cx: &'a Cx,
    object: &'a DatabaseServer,
    /// As the run found it.
    secret: Existing,
    servers: Vec<Server>,
    overlaps: bool,
    may_begin: bool,
    rules: PasswordRules,
}

async fn logs_in(server: &Server) -> Result<bool> {
    let answer = match server.engine {
        DatabaseEngine::Postgres => {
            Postgres::try_login(server, &server.maintenance_database, &server.admin).await?
        }
        _ => MySql::try_login(server, "information_schema", &server.admin).await?,
    };
    match answer {
        Answer::Barred(why) => Err(server.admin_refused(&why)),
        answer => Ok(answer == Answer::Accepted),
    }
}

/// Makes the password of `new` work, entering as `old` if it does not yet. Repeating the change
/// itself would evict the old password on MySQL.
async fn change(old: &Server, new: &Server) -> Result<()> {
    if logs_in(new).await? {
        return Ok(());
    }
    match old.engine {
        DatabaseEngine::Postgres => Postgres::set_admin_password(old, &new.admin.password).await?,
        _ => MySql::set_admin_password(old, &new.admin.password).await?,
    }
    let message = "the server took the admin's new password, and does not let it in";
    if logs_in(new).await? { Ok(()) } else { Err(Halt::failed(reason::NO_EFFECT, message)) }
}

impl<'a> Admin<'a> {
    pub(super) async fn new(
        cx: &'a Cx,
        object: &'a DatabaseServer,
        secret: Existing,
        servers: Vec<Server>,
        overlaps: bool,
        may_begin: bool,
    ) -> Result<Self> {
        let mut rules = PasswordRules::default();
        for server in servers.iter().filter(|it| it.engine != DatabaseEngine::Postgres) {
            let look = |catalog: &Catalog<MySql>| MySql::password_rules(&catalog.settings);
            match cx.observe(&CatalogSource::<MySql>::new(server), look).await {
                Ok(found) => rules = rules.and(found),
                Err(halt) if halt.is_deferred() => return Err(halt),
                // The Secret's password may be the very thing that needs mending.
                Err(_) => {}
            }
        }
        Ok(Self { cx, object, secret, servers, overlaps, may_begin, rules })
    }

    fn key(&self) -> &str {
        self.object.spec.credentials_secret_ref.password_key()
    }

    /// A person may reset the password and put it into the Secret. The state then starts from that.
    pub(super) async fn follow_a_change_by_hand(&self) -> Result<()> {
        let state = self.cx.state().await?;
        let (Some(shown), Some(server)) = (self.secret.data.text(self.key()), self.servers.first())
        else {
            return Ok(());
        };
        if state.keys().len() == 0 || state.iter().any(|(_, value)| value == shown.as_bytes()) {
            return Ok(());
        }
        if self.works(server, shown).await? {
            return self.cx.update_state(|state| *state = Data::default()).await.map(drop);
        }
        // Only a password that works may take the place of what a person wrote.
        for stored in
            state.keys().filter(|key| key.starts_with(PASSWORD)).filter_map(|key| state.text(key))
        {
            if self.works(server, stored).await? {
                return Ok(());
            }
        }
        Err(server.admin_refused("neither its Secret's password nor the one before works"))
    }

    async fn works(&self, server: &Server, password: &str) -> Result<bool> {
        let (entry, mut works) = (server.with_password(self.cx, password), false);
        let attempt = async {
            works = logs_in(&entry).await?;
            Ok(())
        };
        self.cx.act(&server.remote(), "try a password of the admin's", attempt).await?;
        Ok(works)
    }

    async fn write(&self, data: Data) -> Result<()> {
        let publication = Publication::new(&self.object.spec.credentials_secret_ref.name)
            .of_type(&self.secret.type_);
        let now = self.cx.existing(&publication).await?.map(|it| it.data).unwrap_or_default();
        let key = self.key();
        if now.get(key) != self.secret.data.get(key) && now.get(key) != data.get(key) {
            return Err(Halt::failed(reason::PROGRESSING, "the admin's Secret has just changed"));
        }
        let publication = publication.adopting().keeping_other_keys().permanent();
        let chosen = self.secret.annotations.get(marks::ROLLOUT).cloned();
        let restarts =
            (marks::ROLLOUT.to_owned(), chosen.unwrap_or_else(|| Rollout::Auto.as_str().into()));
        let publication = if self.overlaps {
            publication.annotations([restarts])
        } else {
            publication.without_lineage()
        };
        self.cx.publish_as(&publication, data).await.map_err(|halt| match halt.reason() {
            reason::TARGET_NOT_OWNED => Halt::stalled(
                reason::TARGET_NOT_OWNED,
                format_args!("another object has written the admin's Secret. If it no longer does, remove the annotation {} from that", marks::MANAGED),
            ),
            _ => halt,
        })
    }
}

impl Issuer for Admin<'_> {
    fn draft(&self, _: u64, _: &[Credential]) -> Data {
        Data::from_iter([(PASSWORD, self.rules.generate().expose())])
    }

    async fn inherit(&self, _: &Data) -> Result<Option<Inherited>> {
        let values = |key| self.secret.data.text(key).map(|it| Data::from_iter([(PASSWORD, it)]));
        let reported = self.object.status.as_ref().and_then(|status| status.rotation.as_ref());
        let edition = self.secret.edition.or(reported.map(|it| it.edition)).unwrap_or(1).max(1);
        Ok(Some(Inherited {
            current: values(self.key()).map(|values| Credential::new(edition, values)),
            since: Timestamp::now(),
            predecessor: Predecessor::None,
            next: values(NEXT_PASSWORD),
            request: reported.and_then(|it| it.request.clone()),
        }))
    }

    /// `inherit` has found all that there is.
    async fn recover(&self) -> Result<Vec<Credential>> {
        Ok(Vec::new())
    }

    async fn prepare(&self, live: &[Credential], _: Urgency) -> Result<Issued> {
        let passwords = Vec::from_iter(live.iter().filter_map(|it| it.text(PASSWORD)));
        let [old, new] = passwords[..] else { return Ok(Issued::default()) };
        if !self.overlaps {
            self.write(Data::from_iter([(self.key(), old), (NEXT_PASSWORD, new)])).await?;
        }
        for server in &self.servers {
            let [old, new] = [old, new].map(|password| server.with_password(self.cx, password));
            self.cx
                .act(&server.remote(), "give the admin a new password", change(&old, &new))
                .await?;
        }
        Ok(Issued::default())
    }

    /// Without a password that works there is nothing to mend one with.
    async fn maintain(&self, _: &[Credential], _: Urgency) -> Result<()> {
        Ok(())
    }

    async fn publish(&self, current: &Credential) -> Result<()> {
        let Some(password) = current.text(PASSWORD).map(Password::from) else { return Ok(()) };
        self.write(Data::from_iter([(self.key(), password.expose())])).await
    }

    async fn retire(&self, _: &Credential, current: &Credential, _: Urgency) -> Result<()> {
        let Some(password) = current.text(PASSWORD) else { return Ok(()) };
        for server in self.servers.iter().filter(|it| it.engine != DatabaseEngine::Postgres) {
            let entry = server.with_password(self.cx, password);
            self.cx
                .act(
                    &server.remote(),
                    "retire the admin's old password",
                    MySql::discard_admin_password(&entry),
                )
                .await?;
        }
        Ok(())
    }

    fn may_begin(&self) -> bool {
        self.may_begin
    }
}
