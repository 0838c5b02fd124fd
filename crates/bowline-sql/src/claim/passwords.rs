//! Passwords on the server: proving them, finding who holds old ones, and retiring those.

use std::marker::PhantomData;

use bowline_runtime::{
    CredentialsExt, Cx, External, Halt, HaltKind, Observed, Remote, RemoteExt, Result, Source,
};

use super::Site;
use crate::{
    catalog::Catalog,
    engine::{Answer, Engine, SLOW_PACE, Steps},
    reason,
    server::Server,
    tenant::{Credential, Keyring},
};

/// No catalog shows a password, so each is tried.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Trial<E> {
    server: Server,
    database: String,
    credentials: Vec<Credential>,
    engine: PhantomData<E>,
}

impl<E: Engine> Source for Trial<E> {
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

#[derive(Clone)]
struct Passwords<E> {
    site: Site<E>,
    keyring: Keyring,
    trial: Trial<E>,
    urgent: bool,
}

impl<E: Engine> External for Passwords<E> {
    type Source = Trial<E>;
    type Output = ();
    type Drift = Steps<E::Op>;

    fn describe(&self) -> String {
        format!("the passwords of database {}", self.site.tenant.database)
    }

    fn source(&self) -> Trial<E> {
        self.trial.clone()
    }

    fn observe(&self, answers: &Vec<Answer>) -> Result<Observed<(), Self::Drift>> {
        let mut steps = Steps::new();
        for (Credential { login, .. }, answer) in self.trial.credentials.iter().zip(answers) {
            match answer {
                Answer::Accepted => {}
                Answer::WrongPassword => {
                    let all = self.keyring.iter().flatten();
                    let own: Vec<_> = all.filter(|other| other.login == *login).cloned().collect();
                    steps.push(format_args!("set that of {login}"), E::set_passwords(&own));
                }
                Answer::Barred(why) => {
                    let message = format!("the server does not let {login} in: {why}");
                    return Err(Halt::waiting(reason::AUTH_FAILED, message));
                }
            }
        }
        Ok(if steps.is_empty() { Observed::Current(()) } else { Observed::Drifted(steps) })
    }

    async fn update(&self, steps: &Self::Drift) -> Result<()> {
        // A login that was dropped and made anew by someone else looks like a changed password.
        let catalog = E::read_catalog(&self.site.server).await?;
        let is_ours = |it: &Credential| catalog.own(&self.site.tenant, &it.login).is_some();
        if !self.trial.credentials.iter().all(is_ours) {
            return catalog.usable().map(drop);
        }
        self.site.apply(&steps.ops(), self.urgent).await
    }

    fn planned(&self) -> Option<()> {
        Some(())
    }
}

/// Returns once the credentials have logged in. What is being revoked is not waited for.
pub(super) async fn prove<E: Engine>(
    cx: &Cx,
    site: &Site<E>,
    keyring: &Keyring,
    urgent: bool,
) -> Result<()> {
    let wanted = if urgent { 1 } else { usize::MAX };
    let trial = Trial {
        server: site.server.clone(),
        database: site.tenant.database.clone(),
        credentials: keyring
            .iter()
            .flat_map(|own| own.iter().rev().take(wanted))
            .cloned()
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

/// Who may still use the credentials before `edition`. Not knowing counts.
pub(super) async fn holders<E: Engine>(
    cx: &Cx,
    site: &Site<E>,
    keyring: &Keyring,
    edition: u64,
) -> Result<Vec<String>> {
    let mut holders = match cx.stale_holders(edition).await {
        Ok(holders) => holders.iter().map(ToString::to_string).collect(),
        Err(halt) if halt.is_deferred() || halt.kind() == HaltKind::Failed => return Err(halt),
        Err(halt) => vec![format!("unknown consumers ({})", halt.message())],
    };
    let (tenant, source) = (site.tenant.clone(), site.catalog());
    let old: Vec<String> =
        keyring.iter().filter_map(|own| Some(own.first()?.login.clone())).collect();
    let connected = move |catalog: &Catalog<E>| {
        let catalog = catalog.usable()?;
        let in_use =
            |login: &&String| catalog.own(&tenant, login).is_some_and(E::has_old_connections);
        Ok(old.iter().filter(in_use).map(|login| format!("open connections of {login}")).collect())
    };
    let connections: Result<Vec<String>> = match holders.is_empty() {
        true => cx.observe_fresh(&source, connected).await?,
        false => cx.observe(&source, connected).await?,
    };
    holders.extend(connections?);
    Ok(holders)
}

/// Leaves each member only its newest credential. It is safe to repeat.
pub(super) async fn retire<E: Engine>(
    cx: &Cx,
    site: &Site<E>,
    keyring: &Keyring,
    revoking: bool,
) -> Result<()> {
    let (tenant, keyring) = (site.tenant.clone(), keyring.clone());
    let plan = move |catalog: &Catalog<E>| -> Result<Vec<E::Op>> {
        let catalog = catalog.usable()?;
        let pairs = keyring.iter().filter_map(|own| own.first().zip(own.last()));
        let existing = pairs.filter(|(old, _)| catalog.own(&tenant, &old.login).is_some());
        Ok(existing.flat_map(|(old, new)| E::retire(old, new, revoking)).collect())
    };
    let ops = cx.observe_fresh(&site.catalog(), plan).await??;
    let what = format!("retire the old passwords of database {}", site.tenant.database);
    cx.act(&site.server.remote(), what, E::apply(&site.server, &ops)).await
}
