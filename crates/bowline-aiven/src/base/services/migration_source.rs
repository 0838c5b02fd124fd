//! The Secret that describes a database to migrate from.

use bowline_runtime::{Halt, Result, Secret, text::clean};
use serde_json::{Value, json};

const FIELD: &str = "spec.migrationSecretSource";

pub(super) struct Source(pub(super) Secret);

impl Source {
    /// The value of `user_config.migration`.
    pub(super) fn options(&self, is_mysql: bool) -> Result<Value> {
        let secret = &self.0;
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
            .filter_map(|key| self.0.data().text(key));
        values.map(clean).filter(|value| !value.is_empty())
    }
}
