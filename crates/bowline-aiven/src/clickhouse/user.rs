//! ClickhouseUser.
//!
//! Aiven never shows a ClickHouse password again, so Bowline chooses it, and stores it in the
//! object's state Secret before Aiven hears of it.

use std::sync::Arc;

use bowline_runtime::{ChildrenExt, Data, Password, Result};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Method, Path},
    connection::{Details, Target},
    drift::Drift,
    feed::{Get, Pace, list, text},
    kind::Kind,
    life::{Policy, Run},
    password_source::PasswordSource,
    resource::{Found, Resource},
    route::Route,
    service::ServiceRef,
};

/// The state's key for the password that logs the user in.
const PASSWORD: &str = "password";
/// The key for the id of the user who has that password.
const UUID: &str = "uuid";
/// The key for the password of a user who is being created.
const PENDING: &str = "pending";

/// A user of a ClickHouse service, and a Secret with its credentials.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClickhouseUser {
    #[serde(flatten)]
    service: ServiceRef,
    /// The user's name. Default: the object's name. Immutable.
    #[schemars(length(min = 1, max = 63))]
    username: Option<String>,
    /// Where the password comes from. Default: Bowline chooses it when it creates the user.
    conn_info_secret_source: Option<PasswordSource>,
}

#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Status {
    /// The user's id at Aiven.
    uuid: String,
}

/// The password with which this process has created the user.
#[derive(Default)]
struct CreatedWith(Mutex<Option<Password>>);

impl Kind for ClickhouseUser {
    type Status = Status;

    const NAME: &str = "ClickhouseUser";
    const PLURAL: &str = "clickhouseusers";
    const COLUMNS: &[(&str, &str)] = &[
        ("Username", ".spec.username"),
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Secret", ".spec.connInfoSecretTarget.name"),
    ];
    const FIXED: &[&str] = &["username"];
    const PUBLISHES: bool = true;

    fn identity(&self, name: &str) -> String {
        format!("{}/{}", self.service, self.user(name).name)
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let (target, route) = (run.target()?, Route::of(run.object)?);
        let mut user = User { created_with: run.cx.memory(), ..self.user(run.name()) };
        let address = run.service(&self.service, move |found| route.main_address(found)).await??;
        let password = self.converge(run, &mut user, target.as_ref()).await?;

        let Some(target) = target else { return Ok(()) };
        let mut details = Details::default()
            .address("", vec![address])
            .set("USERNAME", &user.name)
            .bare(&["HOST", "PORT", "USERNAME", "PASSWORD"]);
        if let Some(password) = password {
            details = details.set("PASSWORD", password.expose());
        }
        run.publish(&target, details, &self.service).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let user = self.user(run.name());
        if user.name == "avnadmin" { Ok(()) } else { run.remove_when_unused(&user, &[]).await }
    }
}

impl ClickhouseUser {
    fn user(&self, name: &str) -> User {
        User {
            service: self.service.clone(),
            name: self.username.as_deref().unwrap_or(name).to_owned(),
            password: None,
            created_with: Arc::default(),
        }
    }

    /// Brings the user about, and returns its password if that is known.
    async fn converge(
        &self,
        run: &Run<'_>,
        user: &mut User,
        target: Option<&Target>,
    ) -> Result<Option<Password>> {
        let source = PasswordSource::read(self.conn_info_secret_source.as_ref(), run).await?;
        let state = run.cx.state().await?;
        let known = match (stored(&state, PASSWORD), target) {
            // Before an operator has served the object, a Secret proves nothing about Aiven.
            (None, Some(target)) if source.is_none() || run.object.processed().is_some() => {
                published_password(run, target).await?
            }
            (known, _) => known,
        };

        user.password = stored(&state, PENDING);
        if user.password.is_none()
            && run.policy() != Policy::Takeover
            && user.is_absent(run).await?
        {
            let first = source.clone().or(known.clone()).unwrap_or_else(Password::generate);
            run.cx.update_state(|state| state.insert(PENDING, first.expose())).await?;
            user.password = Some(first);
        }
        let uuid = run.ensure(user).await?;

        let earlier = state.text(UUID).unwrap_or(text(&run.object.status["uuid"]));
        let was_replaced = !earlier.is_empty() && earlier != uuid;
        // After an unclear create or a crash, only a reset makes sure of the password.
        let (in_force, is_new) = match &user.password {
            Some(_) => (user.created_with.0.lock().clone(), true),
            None => (known.clone().filter(|_| !was_replaced), false),
        };
        let wanted = source.or(user.password.clone()).or(known.clone());
        if let Some(password) = wanted.as_ref().filter(|_| wanted != in_force) {
            if !is_new && run.policy() != Policy::Full {
                run.hold("password");
                return Ok(known);
            }
            let (path, body) =
                (user.collection().join(&uuid), json!({"password": password.expose()}));
            let what = format!("set the password of {}", user.describe());
            run.act(what, run.api.put(&path.join("password"), &body)).await?;
        }
        if let Some(password) = &wanted {
            let settled = Data::from_iter([(PASSWORD, password.expose()), (UUID, &uuid)]);
            run.cx.update_state(|state| *state = settled).await?;
        }
        run.report("uuid", uuid);
        Ok(wanted)
    }
}

fn stored(data: &Data, key: &str) -> Option<Password> {
    data.text(key).filter(|text| !text.is_empty()).map(Password::from)
}

/// Under aiven-operator the Secret is the only copy.
async fn published_password(run: &Run<'_>, target: &Target) -> Result<Option<Password>> {
    let Some(secret) = run.cx.existing(&target.publication).await? else { return Ok(None) };
    let prefixed = format!("{}PASSWORD", target.prefix);
    Ok(stored(&secret.data, &prefixed).or_else(|| stored(&secret.data, "PASSWORD")))
}

#[derive(Clone)]
struct User {
    service: ServiceRef,
    name: String,
    /// The stored password to create it with.
    password: Option<Password>,
    created_with: Arc<CreatedWith>,
}

impl User {
    fn collection(&self) -> Path {
        self.service.path().join("clickhouse").join("user")
    }

    fn uuid(&self, reply: &Option<Value>) -> Result<Option<String>> {
        let users = list(reply.as_ref().ok_or_else(|| self.service.missing())?, "users")?;
        let found = users.iter().find(|user| user["name"] == self.name);
        Ok(found.map(|user| text(&user["uuid"]).to_owned()))
    }

    /// An old snapshot must not make an existing user look new, whose password would then be reset.
    async fn is_absent(&self, run: &Run<'_>) -> Result<bool> {
        let own = self.clone();
        let look = move |reply: &Option<Value>| own.uuid(reply).map(|uuid| uuid.is_none());
        Ok(run.observe(&self.feed(), look.clone()).await??
            && run.observe_fresh(&self.feed(), look).await??)
    }
}

impl Resource for User {
    type Feed = Get;
    /// Its id.
    type Output = String;

    fn describe(&self) -> String {
        format!("user {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.service)
    }

    fn feed(&self) -> Get {
        Get(self.collection(), Pace::List)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<String>> {
        Ok(self.uuid(reply)?.map_or(Found::Absent, |uuid| Found::Present(uuid, Drift::none())))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        // It vanished between two looks. The next run stores a password first.
        let Some(password) = &self.password else { return Ok(()) };
        let body = json!({"name": self.name, "password": password.expose()});
        api.call(Method::POST, &self.collection(), Some(&body)).await?;
        *self.created_with.0.lock() = Some(password.clone());
        Ok(())
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.uuid(&api.get(&self.collection()).await?)? {
            Some(uuid) => api.delete(&self.collection().join(uuid)).await,
            None => Ok(()),
        }
    }
}
