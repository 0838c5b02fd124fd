//! Reads a service's grants, and changes them.

use std::{collections::BTreeSet, sync::Arc};

use bowline_runtime::{Cx, Result};
use serde_json::Value;

use super::{
    privilege::Privilege,
    rights::{Granted, Right, Rights, Standing, Subject},
    withdrawal::Withdrawal,
};
use crate::{
    api::Api,
    clickhouse::sql,
    drift::Drift,
    feed::{Feed, text},
    resource::{Found, Resource},
    service::ServiceRef,
};

const PRIVILEGES: &str = "SELECT user_name, role_name, grant_option, access_type, is_partial_revoke, `database`, `table`, `column` FROM system.grants";
const ROLES: &str =
    "SELECT user_name, role_name, with_admin_option, granted_role_name FROM system.role_grants";

/// ClickHouse's codes for a statement about what cannot have been granted: a misspelt or misplaced
/// privilege, or a user or role that is gone.
const NEVER_GRANTED: [u16; 5] = [62, 192, 508, 509, 511];

/// All that is granted in a service. A wildcard given by hand, such as `db*.*`, reads as `db.*`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct AllGrants(ServiceRef);

fn is_on(flag: &Value) -> bool {
    flag == 1 || flag == true || flag == "1"
}

/// From the first three columns, which both queries share.
fn right(row: &Value, subject: Subject) -> Right {
    let grantee = row[0].as_str().unwrap_or(text(&row[1])).to_owned();
    Right { grantee, subject, delegable: is_on(&row[2]) }
}

impl Feed for AllGrants {
    type Snapshot = Granted;

    async fn read(&self, api: &Api) -> Result<Granted> {
        let mut granted = Granted::default();
        for row in sql::select(api, &self.0, PRIVILEGES).await? {
            let privilege = Privilege::shown(text(&row[3]));
            let scope = (5..8).map_while(|at| row[at].as_str()).map(str::to_owned).collect();
            let list = if is_on(&row[4]) { &mut granted.exceptions } else { &mut granted.rights };
            list.push(right(&row, Subject::Privilege(privilege, scope)));
        }
        for row in sql::select(api, &self.0, ROLES).await? {
            granted.rights.push(right(&row, Subject::Role(text(&row[3]).to_owned())));
        }
        Ok(granted)
    }
}

/// Held while a service's grants are changed, since a withdrawal acts on what it has just read.
#[derive(Default)]
struct Turn(tokio::sync::Mutex<()>);

/// Changes the grants of one service.
#[derive(Clone)]
pub(super) struct Server {
    service: ServiceRef,
    turn: Arc<Turn>,
}

impl Server {
    pub(super) fn new(cx: &Cx, service: &ServiceRef) -> Self {
        Self { service: service.clone(), turn: cx.shared(service.clone(), Turn::default) }
    }

    pub(super) async fn grant(&self, api: &Api, statements: &[String]) -> Result<()> {
        let _turn = self.turn.0.lock().await;
        for statement in statements {
            sql::execute(api, &self.service, statement).await?;
        }
        Ok(())
    }

    /// Takes `gone` away and leaves `kept` whole, for the object whose UID is `owner`.
    pub(super) async fn withdraw(
        &self,
        api: &Api,
        owner: &str,
        gone: &Rights,
        kept: &Rights,
    ) -> Result<()> {
        let _turn = self.turn.0.lock().await;
        let granted = AllGrants(self.service.clone()).read(api).await?;
        for grantee in gone.iter().map(|right| &right.grantee).collect::<BTreeSet<_>>() {
            let withdrawal = Withdrawal::new(owner, grantee, &granted, gone, kept);
            let mut statements = withdrawal.by_revoking();
            if let Some((replace, rest)) = withdrawal.by_replacing() {
                match sql::execute(api, &self.service, &replace).await {
                    Ok(_) => statements = rest,
                    // It names others' rights too, and ClickHouse may refuse one of those.
                    Err(error) if error.is(400) => {}
                    Err(error) => return Err(error.into()),
                }
            }
            for statement in &statements {
                if let Err(error) = sql::execute(api, &self.service, statement).await
                    && !NEVER_GRANTED.iter().any(|code| error.says(&format!("Code: {code}.")))
                {
                    return Err(error.into());
                }
            }
        }
        Ok(())
    }
}

/// The rights of one object.
#[derive(Clone)]
pub(super) struct Wanted {
    pub(super) server: Server,
    pub(super) rights: Rights,
}

impl Wanted {
    pub(super) fn with_standing(&self, granted: &Granted, standing: Standing) -> Vec<Right> {
        self.rights.iter().filter(|right| granted.standing(right) == standing).cloned().collect()
    }
}

impl Resource for Wanted {
    type Feed = AllGrants;
    /// The rights that show only [in parts](Standing::InParts).
    type Output = Vec<Right>;

    fn describe(&self) -> String {
        "the grants".to_owned()
    }

    fn service(&self) -> Option<&ServiceRef> {
        Some(&self.server.service)
    }

    fn feed(&self) -> AllGrants {
        AllGrants(self.server.service.clone())
    }

    fn find(&self, granted: &Granted) -> Result<Found<Vec<Right>>> {
        let missing = self.with_standing(granted, Standing::Missing);
        let mut drift = Drift::none();
        missing.iter().for_each(|right| drift.note(right.grant()));
        Ok(Found::Present(self.with_standing(granted, Standing::InParts), drift))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let statements: Vec<String> = self.rights.iter().map(Right::grant).collect();
        self.server.grant(api, &statements).await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        self.server.grant(api, &Vec::from_iter(drift.fields().map(str::to_owned))).await
    }
}
