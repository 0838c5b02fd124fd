//! ConnectionPool.

use bowline_runtime::{Halt, RemoteExt, Result, text::given};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{database::Databases, services::with_libpq_names};
use crate::{
    api::{Api, Path},
    config,
    connection::Details,
    crd,
    drift::Drift,
    feed::{Get, Pace, text},
    kind::{Kind, NoStatus},
    life::Run,
    reason,
    resource::{Found, Resource},
    route::{Address, Route},
    service::{Service, ServiceRef},
};

/// A PgBouncer pool of a PostgreSQL service, and a Secret to connect through it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ConnectionPool {
    #[serde(flatten)]
    service: ServiceRef,
    /// The database that the pool connects to. Immutable.
    #[schemars(length(max = 40), transform = crd::immutable)]
    database_name: String,
    /// The user that the pool connects as. Without one it passes on the client's login, and the Secret holds the admin's. Immutable.
    #[schemars(length(max = 64))]
    username: Option<String>,
    /// When a connection returns to the pool.
    #[schemars(extend("enum" = ["session", "transaction", "statement"]))]
    pool_mode: Option<String>,
    /// How many connections the pool may open to the server.
    #[schemars(extend("default" = 10))]
    pool_size: Option<i64>,
}

impl Kind for ConnectionPool {
    type Status = NoStatus;

    const NAME: &str = "ConnectionPool";
    const PLURAL: &str = "connectionpools";
    const COLUMNS: &[(&str, &str)] = &[
        ("Service Name", ".spec.serviceName"),
        ("Project", ".spec.project"),
        ("Database", ".spec.databaseName"),
        ("Username", ".spec.username"),
        ("Pool Size", ".spec.poolSize"),
        ("Pool Mode", ".spec.poolMode"),
    ];
    const PUBLISHES: bool = true;

    fn identity(&self, name: &str) -> String {
        format!("{}/{name}", self.service)
    }

    fn adjust_schema(spec: &mut Value) {
        let rule = "has(self.username) && self.username != '' \
            ? has(oldSelf.username) && self.username == oldSelf.username \
            : !has(oldSelf.username) || oldSelf.username == ''";
        crd::add_rule(
            spec,
            rule,
            "username cannot be changed, added or removed; create another object instead",
        );
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let pool = self.named(run.name());
        let own = pool.clone();
        let exists = run
            .service(&self.service, move |service| own.listed(service).map(|found| found.is_some()))
            .await??;
        let published =
            if exists { self.publish(run, &pool).await } else { Ok(self.await_parts(run).await?) };
        run.ensure(&pool).await?;
        published
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        run.remove_when_unused(&self.named(run.name()), &[]).await
    }
}

impl ConnectionPool {
    fn named(&self, name: &str) -> Pool {
        let mut spec = self.clone();
        spec.username.take_if(|name| name.is_empty());
        spec.pool_size.take_if(|size| *size == 0);
        Pool { name: name.to_owned(), spec }
    }

    /// The database and the user are often applied together with the pool.
    async fn await_parts(&self, run: &Run<'_>) -> Result<()> {
        let missing = |what: String| {
            Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!("service {} has no {what}; create it", self.service),
            )
        };
        let (databases, name) = (Databases(self.service.clone()), self.database_name.clone());
        if !run.observe(&databases, move |names| names.contains(&name)).await? {
            run.cx.expect_change(&run.source(&databases));
            return Err(missing(format!("database {}", self.database_name)));
        }
        let Some(username) = given(&self.username) else {
            return Ok(());
        };
        let user = Get(self.service.path().join("user").join(username), Pace::Credentials);
        if !run.observe(&user, Option::is_some).await? {
            run.cx.expect_change(&run.source(&user));
            return Err(missing(format!("user {username}")));
        }
        Ok(())
    }

    async fn publish(&self, run: &Run<'_>, pool: &Pool) -> Result<()> {
        let Some(target) = run.target()? else { return Ok(()) };
        let (route, own) = (Route::of(run.object)?, pool.clone());
        let (mut details, unlisted_user) =
            run.service(&self.service, move |service| own.details(service, route)).await??;
        if let Some(name) = unlisted_user {
            let user =
                Get(self.service.path().join("user").join(name).with_secrets(), Pace::Credentials);
            let password = |reply: &Option<Value>| {
                reply.as_ref().map(|reply| text(&reply["user"]["password"]).to_owned())
            };
            details =
                details.set("PASSWORD", &run.observe(&user, password).await?.unwrap_or_default());
        }
        let ca = run.ca(&self.service.project).await?;
        run.publish(&target, details.set("CA_CERT", &ca), &self.service).await
    }
}

#[derive(Clone)]
struct Pool {
    name: String,
    spec: ConnectionPool,
}

impl Pool {
    fn path(&self) -> Path {
        self.spec.service.path().join("connection_pool")
    }

    fn listed<'a>(&self, service: &'a Service) -> Result<Option<&'a Value>> {
        if service.type_() != "pg" {
            let problem =
                format_args!("only PostgreSQL has pools, and this service is {}", service.type_());
            return Err(Halt::invalid("spec.serviceName", problem));
        }
        if !service["connection_pools"].is_array() {
            let message = "Aiven does not list the service's pools; give the token the permission service:secrets:read";
            return Err(Halt::stalled(reason::AUTH_FAILED, message));
        }
        Ok(service.listed("connection_pools").find(|pool| pool["pool_name"] == self.name))
    }

    /// Also names the pool's user if the service's list lacks it, and so its password.
    fn details(&self, service: &Service, route: Route) -> Result<(Details, Option<String>)> {
        service.require_secrets()?;
        let (pool, params) =
            (self.listed(service)?.unwrap_or(&Value::Null), &service["service_uri_params"]);
        route.require(service, "pgbouncer")?;
        let uri = route.uri(service, text(&pool["connection_uri"]));
        let address = Address::in_uri(&uri).unwrap_or_default();
        let (user, password) = match text(&pool["username"]) {
            "" => (text(&params["user"]), Some(&params["password"])),
            name => (name, service.user(name).map(|user| &user["password"])),
        };
        let details = Details::default()
            .set("NAME", &self.name)
            .set("HOST", &address.host)
            .set("PORT", &address.port)
            .set("DATABASE", text(&pool["database"]))
            .set("USER", user)
            .set("PASSWORD", password.map_or("", text))
            .set("SSLMODE", text(&params["sslmode"]))
            .set("DATABASE_URI", &uri);
        Ok((with_libpq_names(details), password.is_none().then(|| user.to_owned())))
    }
}

impl Resource for Pool {
    type Feed = ServiceRef;
    type Output = ();

    fn describe(&self) -> String {
        format!("connection pool {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.spec.service)
    }

    fn feed(&self) -> ServiceRef {
        self.spec.service.clone()
    }

    fn find(&self, service: &Option<Service>) -> Result<Found<()>> {
        let Some(service) = service else { return Ok(Found::Absent) };
        let Some(pool) = self.listed(service)? else { return Ok(Found::Absent) };
        let mut drift = Drift::none();
        drift.compare("databaseName", "database", &self.spec.database_name, &pool["database"]);
        drift.compare("username", "username", &self.spec.username, &pool["username"]);
        drift.compare("poolMode", "pool_mode", &self.spec.pool_mode, &pool["pool_mode"]);
        drift.compare("poolSize", "pool_size", self.spec.pool_size, &pool["pool_size"]);
        Ok(Found::Present((), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let ConnectionPool { database_name, username, pool_mode, pool_size, .. } = &self.spec;
        let body = json!({
            "pool_name": self.name, "database": database_name, "username": username,
            "pool_mode": pool_mode, "pool_size": pool_size,
        });
        api.create(&self.path(), &config::cleaned(&body)).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        api.put(&self.path().join(&self.name), &drift.body()).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&self.path().join(&self.name)).await
    }
}
