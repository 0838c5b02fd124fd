//! Reads and changes workloads of any kind in the table.

use serde_json::Value;

use crate::{
    Cx, Halt, Result, Selector,
    model::kind::ObjectId,
    reason,
    tracker::graph::{Aspect, Query},
    workload::{Workload, WorkloadKind},
};

/// For the reconcilers of [`Controller::on_workloads`](crate::Controller::on_workloads).
#[expect(async_fn_in_trait, reason = "only `Cx` implements it, and its futures are `Send`")]
pub trait WorkloadsExt {
    /// The kind of the run's own workload.
    fn workload_kind(&self) -> Result<&'static WorkloadKind>;

    /// Reads the run's own workload, with the object whose template it uses.
    async fn workload(&self) -> Result<Option<Workload>>;

    /// Like [`workload`](Self::workload), but nothing is kept in memory, and a change of status
    /// does not wake the run.
    async fn workload_spec(&self) -> Result<Option<Workload>>;

    /// Like [`patch`](Cx::patch), for a workload or its lender.
    async fn patch_workload(
        &self,
        workload: &Workload,
        patch: &Value,
        why: &str,
    ) -> Result<Workload>;

    /// The names of the workloads of a kind that `selector` chooses, in the run's namespace.
    fn workload_names(&self, kind: &WorkloadKind, selector: &Selector) -> Result<Vec<String>>;
}

impl WorkloadsExt for Cx {
    fn workload_kind(&self) -> Result<&'static WorkloadKind> {
        self.job.id.kind.workload().ok_or_else(|| {
            Halt::stalled(reason::INTERNAL_ERROR, "use Controller::on_workloads to read a workload")
        })
    }

    async fn workload(&self) -> Result<Option<Workload>> {
        self.read_workload(Aspect::Whole).await
    }

    async fn workload_spec(&self) -> Result<Option<Workload>> {
        self.read_workload(Aspect::Spec).await
    }

    async fn patch_workload(
        &self,
        workload: &Workload,
        patch: &Value,
        why: &str,
    ) -> Result<Workload> {
        let id = ObjectId::new(workload.kind().kind(), workload.namespace(), workload.name());
        Ok(Workload::new(workload.kind(), self.patch_by_id(&id, patch, why).await?.value()))
    }

    fn workload_names(&self, kind: &WorkloadKind, selector: &Selector) -> Result<Vec<String>> {
        let all = Query::all(kind.kind(), &self.job.id.namespace);
        let members = self.members(&Query { selector: selector.clone(), ..all })?;
        Ok(members.iter().map(|id| id.name.to_string()).collect())
    }
}

impl Cx {
    async fn read_workload(&self, aspect: Aspect) -> Result<Option<Workload>> {
        let Some(body) = self.read(&self.job.id, aspect, None).await? else { return Ok(None) };
        let workload = Workload::new(self.workload_kind()?, body.value());
        let Some((kind, name)) = workload.template_ref() else { return Ok(Some(workload)) };
        let id = ObjectId::new(kind.kind(), &self.job.id.namespace, name);
        // Its annotations count too, and not every kind's generation follows them.
        self.read_metadata(id.clone(), None)?;
        Ok(Some(match self.read(&id, aspect, None).await? {
            Some(lender) => workload.with_lender(Workload::new(kind, lender.value())),
            None => workload,
        }))
    }
}
