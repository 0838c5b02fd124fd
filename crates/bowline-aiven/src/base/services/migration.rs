//! A migration into a service, from a database that a Secret describes.

use std::time::Duration;

use bowline_runtime::{Halt, Result, Secret, StatusDraft, text::clean};
use serde_json::{Value, json};

use super::spec::MigrationSource;
use crate::{
    feed::{Get, text},
    kind::Kind,
    life::Run,
    service::ServiceRef,
};

const COMPLETE: &str = "MigrationComplete";
const FIELD: &str = "spec.migrationSecretSource";

/// A migration that has yet to finish.
pub(super) struct Migration {
    pub(super) secret: Secret,
    pub(super) delete_secret: bool,
}

impl Migration {
    /// `None` once it is complete: from then on the Secret is not read.
    pub(super) async fn pending<K: Kind>(
        run: &Run<'_, K>,
        source: Option<&MigrationSource>,
    ) -> Result<Option<Self>> {
        let mut conditions = run.object.status["conditions"].as_array().into_iter().flatten();
        let is_complete = conditions
            .any(|condition| condition["type"] == COMPLETE && condition["status"] == "True");
        let Some(source) = source.filter(|_| !is_complete) else { return Ok(None) };
        let secret = run.cx.require(run.object, &source.name).await?;
        Ok(Some(Self { secret, delete_secret: source.delete_after_migration }))
    }

    /// The value of `user_config.migration`.
    pub(super) fn options(&self, is_mysql: bool) -> Result<Value> {
        let secret = &self.secret;
        let wrong = |key: &str, fix: &str| {
            Halt::invalid(FIELD, format_args!("key {key:?} of {secret} must be {fix}"))
        };
        let port: u16 =
            clean(secret.text("port")?).parse().map_err(|_| wrong("port", "a port number"))?;
        let mut options = json!({"host": clean(secret.text("host")?), "port": port});
        let of_mysql = ["dump_tool", "reestablish_replication"].into_iter().filter(|_| is_mysql);
        for key in ["password", "dbname", "username", "ssl", "method", "ignore_dbs", "ignore_roles"]
            .into_iter()
            .chain(of_mysql)
        {
            if secret.data().get(key).is_none_or(<[u8]>::is_empty) {
                continue;
            }
            let value = secret.text(key)?;
            options[key] = match key {
                "password" => value.into(),
                "ssl" | "reestablish_replication" => match clean(value).to_lowercase().as_str() {
                    "true" | "t" | "1" => true.into(),
                    "false" | "f" | "0" => false.into(),
                    _ => return Err(wrong(key, "true or false")),
                },
                _ => clean(value).into(),
            };
        }
        Ok(options)
    }

    /// The Secret's values that Aiven may quote when it cannot connect.
    pub(super) fn values(&self) -> impl Iterator<Item = &str> {
        let values = ["password", "host", "username", "dbname"]
            .into_iter()
            .filter_map(|key| self.secret.data().text(key));
        values.map(clean).filter(|value| !value.is_empty())
    }

    /// Reports how far it has come, once the service has its options.
    pub(super) async fn follow<K: Kind>(
        &self,
        run: &Run<'_, K>,
        service: &ServiceRef,
    ) -> Result<()> {
        let feed: Get = Get(service.path().join("migration"));
        let progress = |reply: &Option<Value>| {
            reply.as_ref().map(|reply| {
                ["status", "error"].map(|key| text(&reply["migration"][key]).to_owned())
            })
        };
        // Aiven forgets a migration that has finished.
        let (reason, message) = match run.observe(&feed, progress).await? {
            Some([state, error]) if state == "failed" => (
                "MigrationFailed",
                format!(
                    "The migration failed: {}",
                    self.values().fold(error, |error, value| error.replace(value, "…"))
                ),
            ),
            Some([state, _]) if state != "done" => {
                ("MigrationInProgress", format!("The migration is {state}"))
            }
            _ => return self.finish(run).await,
        };
        run.cx.report(move |status| status.set_condition(COMPLETE, Some(false), reason, &message));
        Ok(())
    }

    async fn finish<K: Kind>(&self, run: &Run<'_, K>) -> Result<()> {
        // Stored first: without it, a missing Secret would halt the service for good.
        let done = |status: &mut StatusDraft| {
            status.set_condition(COMPLETE, Some(true), "MigrationDone", "The migration is done")
        };
        run.cx.save_status(done).await?;
        if self.delete_secret {
            run.cx.delete(&self.secret, "the migration is done").await?;
        }
        // The next run no longer reads the Secret, nor lists it as a source.
        run.cx.wake_after(Duration::ZERO);
        Ok(())
    }
}
