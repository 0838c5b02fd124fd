//! `connInfoSecretSource`: the Secret that a user's password comes from.

use bowline_runtime::{Halt, Password, Result};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    config::is_redacted,
    life::{Policy, Run},
};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PasswordSource {
    /// The name of a Secret in this namespace.
    #[schemars(length(min = 1))]
    name: String,
    /// The key that holds the password, of 8 to 256 bytes.
    #[schemars(length(min = 1))]
    password_key: String,
}

/// The source password as this process first saw it.
#[derive(Default)]
struct FirstPassword(Mutex<Option<Password>>);

impl PasswordSource {
    /// A change of the password counts as an edit, and so ends a takeover.
    pub(crate) async fn read(source: Option<&Self>, run: &Run<'_>) -> Result<Option<Password>> {
        let Some(source) = source else { return Ok(None) };
        let secret = run.secret(&source.name).await?;
        let password = secret.text(&source.password_key)?;
        if !(8..=256).contains(&password.len()) || is_redacted(password) {
            let problem = format_args!(
                "key {:?} of {secret} must hold a password of 8 to 256 bytes",
                source.password_key
            );
            return Err(Halt::invalid("spec.connInfoSecretSource", problem));
        }
        let password = Password::from(password);
        if run.policy() == Policy::Takeover
            && *run.cx.memory::<FirstPassword>().0.lock().get_or_insert_with(|| password.clone())
                != password
        {
            run.end_takeover();
        }
        Ok(Some(password))
    }
}
