//! Which editions the server has, as the anchor's mark says.

use bowline_rotation::Progress;
use bowline_runtime::{Cx, External, Halt, Observed, Result};

use super::TenantOnServer;
use crate::{
    catalog::{Catalog, CatalogSource},
    engine::{Engine, Steps, Task},
    mark::Mark,
    reason,
};

#[derive(Clone)]
struct Marked<E> {
    site: TenantOnServer<E>,
    progress: Progress,
}

impl<E: Engine> External for Marked<E> {
    type Source = CatalogSource<E>;
    type Output = ();
    type Drift = Steps<E::Op>;

    fn describe(&self) -> String {
        format!("the mark of database {}", self.site.tenant.database)
    }

    fn source(&self) -> Self::Source {
        self.site.catalog()
    }

    fn observe(&self, catalog: &Catalog<E>) -> Result<Observed<(), Self::Drift>> {
        let (tenant, mut steps) = (&self.site.tenant, Steps::new());
        let Some(mark) = catalog.usable()?.own_mark(tenant) else {
            let message = format_args!("{} has lost its mark", tenant.anchor);
            return Err(Halt::waiting(reason::NOT_OWNED, message));
        };
        match &mark.progress {
            Some(shown) if *shown == self.progress => return Ok(Observed::Current(())),
            // The next run finds the state stale, and says how to go on.
            Some(shown) if shown.is_ahead_of(&self.progress) => {
                let message = format_args!("the server has edition {}", shown.newest);
                return Err(Halt::failed(bowline_rotation::reason::STALE_STATE, message));
            }
            _ => {}
        }
        let mark = Mark { progress: Some(self.progress.clone()), ..mark.clone() };
        let ops = E::establish(tenant, &Task::SetMark(tenant.anchor.clone(), mark));
        steps.push(format_args!("edition {}", self.progress.newest), ops);
        Ok(Observed::Drifted(steps))
    }

    async fn update(&self, steps: &Self::Drift) -> Result<()> {
        E::apply(&self.site.server, &steps.ops()).await
    }

    fn planned(&self) -> Option<()> {
        Some(())
    }
}

pub(super) async fn read<E: Engine>(cx: &Cx, site: &TenantOnServer<E>) -> Result<Option<Progress>> {
    let tenant = site.tenant.clone();
    let look = move |catalog: &Catalog<E>| -> Result<_> {
        Ok(catalog.usable()?.own_mark(&tenant).and_then(|mark| mark.progress.clone()))
    };
    cx.observe(&site.catalog(), look).await?
}

/// After a write the claim sees only later polls. So when a restore has taken the mark back, mending
/// it has the passwords tried at once, and not at their own slow pace.
pub(super) async fn write<E: Engine>(
    cx: &Cx,
    site: &TenantOnServer<E>,
    progress: &Progress,
) -> Result<()> {
    cx.ensure(&Marked { site: site.clone(), progress: progress.clone() }).await
}
