//! Passwords on the server: proving them, finding connections with old ones, and retiring those.

use std::{fmt, marker::PhantomData};

use bowline_runtime::{Cx, External, Halt, Observed, Remote, RemoteExt, Result, Source, text};

use super::TenantOnServer;
use crate::{
    catalog::Catalog,
    engine::{Answer, Engine, SLOW_PACE},
    names, reason,
    server::Server,
    tenant::{Credential, Keyring, Slot},
};

/// No catalog shows a password, so each is tried. That briefly takes one of the login's connections.
#[derive(Clone, PartialEq, Eq, Hash)]
struct LoginProbe<E> {
    server: Server,
    database: String,
    credentials: Vec<Credential>,
    engine: PhantomData<E>,
}

impl<E: Engine> Source for LoginProbe<E> {
    type Snapshot = Vec<Answer>;
    const PACE: u32 = SLOW_PACE;

    fn remote(&self) -> Remote {
        self.server.remote()
    }

    async fn poll(&self) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for credential in &self.credentials {
            answers.push(E::try_login(&self.server, &self.database, credential).await?);
        }
        Ok(answers)
    }
}

/// The logins that a password of theirs does not let in.
#[derive(Clone, PartialEq)]
struct Wrong(Vec<String>);

impl fmt::Display for Wrong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "set that of {}", text::summary(&self.0))
    }
}

#[derive(Clone)]
struct Passwords<E> {
    site: TenantOnServer<E>,
    keyring: Keyring,
    trial: LoginProbe<E>,
    urgent: bool,
}

impl<E: Engine> External for Passwords<E> {
    type Source = LoginProbe<E>;
    type Output = ();
    type Drift = Wrong;

    fn describe(&self) -> String {
        format!("the passwords of database {}", self.site.tenant.database)
    }

    fn source(&self) -> LoginProbe<E> {
        self.trial.clone()
    }

    fn observe(&self, answers: &Vec<Answer>) -> Result<Observed<(), Self::Drift>> {
        let mut wrong = Vec::new();
        for (Credential { login, .. }, answer) in self.trial.credentials.iter().zip(answers) {
            match answer {
                Answer::Accepted => {}
                Answer::WrongPassword => wrong.push(login.clone()),
                Answer::Barred(why) => {
                    let message = format!("the server does not let {login} in: {why}");
                    return Err(Halt::waiting(reason::AUTH_FAILED, message));
                }
            }
        }
        wrong.dedup();
        Ok(if wrong.is_empty() { Observed::Current(()) } else { Observed::Drifted(Wrong(wrong)) })
    }

    async fn update(&self, Wrong(logins): &Wrong) -> Result<()> {
        // A login that was dropped and made anew by someone else looks like a changed password.
        let catalog = E::read_catalog(&self.site.server).await?;
        let mut ops = Vec::new();
        for login in logins {
            let Some(rights) = catalog.own(&self.site.tenant, login) else {
                return catalog.usable().map(drop);
            };
            let own = self.keyring.iter().flatten().filter(|slot| slot.login == *login);
            ops.extend(E::set_passwords(&Vec::from_iter(own.cloned()), rights, &catalog.settings));
        }
        self.site.apply(&ops, self.urgent).await
    }

    fn planned(&self) -> Option<()> {
        Some(())
    }
}

/// Returns once the credentials have logged in. What is being revoked is not waited for.
pub(super) async fn prove<E: Engine>(
    cx: &Cx,
    site: &TenantOnServer<E>,
    keyring: &Keyring,
    urgent: bool,
) -> Result<()> {
    let wanted = if urgent { 1 } else { usize::MAX };
    let trial = LoginProbe {
        server: site.server.clone(),
        database: site.tenant.database.clone(),
        // Beside a newer one that is not known, an old password cannot be set without harm.
        credentials: (keyring.iter())
            .flat_map(|own| own.iter().rev().take(wanted).map_while(Slot::credential))
            .collect(),
        engine: PhantomData,
    };
    let passwords = Passwords { site: site.clone(), keyring: keyring.clone(), trial, urgent };
    cx.ensure(&passwords).await.inspect_err(|halt| {
        if halt.reason() == reason::AUTH_FAILED {
            cx.expect_change(&site.catalog());
            cx.expect_change(&passwords.trial);
        }
    })
}

/// The logins of `edition` that have connections.
pub(super) async fn connections<E: Engine>(
    cx: &Cx,
    site: &TenantOnServer<E>,
    edition: u64,
    fresh: bool,
) -> Result<Vec<String>> {
    let (tenant, source) = (site.tenant.clone(), site.catalog());
    let connected = move |catalog: &Catalog<E>| {
        let catalog = catalog.usable()?;
        let old = tenant.members.iter().map(|it| names::login(tenant.engine, &it.account, edition));
        let in_use = old.filter(|it| catalog.own(&tenant, it).is_some_and(E::has_old_connections));
        Ok(in_use.map(|login| format!("open connections of {login}")).collect())
    };
    match fresh {
        true => cx.observe_fresh(&source, connected).await?,
        false => cx.observe(&source, connected).await?,
    }
}

/// Leaves each member only its newest credential. It is safe to repeat.
pub(super) async fn retire<E: Engine>(
    cx: &Cx,
    site: &TenantOnServer<E>,
    keyring: Keyring,
    revoking: bool,
) -> Result<()> {
    let tenant = site.tenant.clone();
    let plan = move |catalog: &Catalog<E>| -> Result<Vec<E::Op>> {
        let catalog = catalog.usable()?;
        let pairs = keyring.iter().filter_map(|own| own.first().zip(own.last()));
        let existing = pairs.filter(|(old, _)| catalog.own(&tenant, &old.login).is_some());
        Ok(existing
            .flat_map(|(old, new)| E::retire(old, new, revoking, &catalog.settings))
            .collect())
    };
    let ops = cx.observe_fresh(&site.catalog(), plan).await??;
    let what = format!("retire the old passwords of database {}", site.tenant.database);
    cx.act(&site.server.remote(), what, E::apply(&site.server, &ops)).await
}

/// Leaves these users only the passwords that the keyring has for them, and no connection.
pub(super) async fn revoke<E: Engine>(
    cx: &Cx,
    site: &TenantOnServer<E>,
    users: &[&str],
    keyring: Keyring,
) -> Result<()> {
    let (tenant, chosen) =
        (site.tenant.clone(), Vec::from_iter(users.iter().map(|it| (*it).to_owned())));
    let plan = move |catalog: &Catalog<E>| -> Result<Vec<E::Op>> {
        let (catalog, mut ops) = (catalog.usable()?, Vec::new());
        for (member, slots) in
            tenant.members.iter().zip(&keyring).filter(|(it, _)| chosen.contains(&it.user))
        {
            let mut logins = tenant.logins_of(member);
            logins.retain(|login| catalog.own(&tenant, login).is_some());
            let credentials =
                slots.iter().filter(|it| logins.contains(&it.login)).filter_map(Slot::credential);
            let credentials = Vec::from_iter(credentials);
            if !logins.is_empty() {
                ops.extend(E::replace_passwords(logins, &credentials, &catalog.settings));
            }
        }
        Ok(ops)
    };
    let ops = cx.observe_fresh(&site.catalog(), plan).await??;
    let what = format!(
        "revoke the passwords of {} in database {}",
        users.join(", "),
        site.tenant.database
    );
    cx.act(&site.server.remote(), what, E::apply(&site.server, &ops)).await
}
