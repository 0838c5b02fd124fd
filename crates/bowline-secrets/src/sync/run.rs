//! One sync: reads the stores, brings the generated values up to date, renders and publishes.

use std::sync::Arc;

use bowline_runtime::{
    ChildrenExt, Cx, Existing, Halt, NoticesExt, Result, marks, pod::Rollout, text,
};

use super::{
    assemble::{self, Entry},
    doomed,
    fetch::{self, Fetched},
    recover,
    refresh::{SinceLastSync, Step},
    target::{SYNCED, Target},
};
use crate::{
    Mode,
    dialect::Outcome,
    generate::{
        Generated, Loaded, Schedule,
        kept::{self, Kept},
    },
    reason,
    spec::{external_secret::ExternalSecret, target::DeletionPolicy},
    values::template::{Content, Earlier, Shape},
};

pub(crate) struct SyncRun<'a> {
    pub(crate) cx: &'a Cx,
    pub(crate) object: &'a ExternalSecret,
    pub(super) target: &'a Target<'a>,
    pub(crate) generators: &'a [Loaded<'a>],
    pub(crate) schedule: Schedule<'a>,
    pub(super) step: Step,
    pub(super) since: Option<SinceLastSync>,
    pub(super) is_leased: bool,
}

/// All that goes into the Secret, but for what is generated.
pub(super) struct Recipe {
    entries: Vec<(String, Entry)>,
    shape: Shape,
}

impl Recipe {
    /// `None` if there are no values, and `needs_values`.
    pub(super) fn content(
        &self,
        generated: &Generated,
        earlier: &Earlier,
        needs_values: bool,
    ) -> Result<Option<Content>> {
        let inputs = assemble::inputs(&self.entries, generated)?;
        (!needs_values || !inputs.values.is_empty())
            .then(|| self.shape.render(&inputs, earlier))
            .transpose()
    }
}

impl SyncRun<'_> {
    pub(crate) async fn existing(&self) -> Result<Option<Existing>> {
        self.target.existing().await
    }

    /// Whether an earlier sync may have generated what the Secret holds.
    pub(crate) fn has_predecessor(&self, existing: Option<&Existing>) -> bool {
        existing.is_some_and(Target::was_synced)
            && !self.since.is_some_and(SinceLastSync::is_own_edit)
    }

    /// Has the Secret restart its consumers from now on, and changes none of its data.
    pub(crate) async fn mark(&self, existing: Existing) -> Result<()> {
        let rollout =
            existing.annotations.get(marks::ROLLOUT).map_or(Rollout::Auto.as_str(), String::as_str);
        let content = Content {
            annotations: [(marks::ROLLOUT.to_owned(), rollout.to_owned())].into(),
            ..Content::default()
        };
        self.target.publish(content, Some(&existing), true).await
    }

    /// `leased` has the values of the generators with leases.
    pub(crate) async fn sync(
        &self,
        leased: Generated,
        existing: Option<&Existing>,
    ) -> Result<Outcome> {
        match self.attempt(self.step, leased.clone(), existing).await? {
            Some(outcome) => Ok(outcome),
            None => Ok(Box::pin(self.attempt(Step::Reread, leased, existing))
                .await?
                .unwrap_or_default()),
        }
    }

    /// `None` if only new reads may change the Secret.
    async fn attempt(
        &self,
        step: Step,
        mut generated: Generated,
        existing: Option<&Existing>,
    ) -> Result<Option<Outcome>> {
        let Self { cx, object, target, .. } = self;
        let on_deletion = if step == Step::Reshape {
            DeletionPolicy::Retain
        } else {
            object.spec.target.deletion_policy
        };
        let shape = Shape::of_external_secret(cx, object).await?;
        let Fetched { entries, gone, doomed } =
            self.fetch(step, existing.is_some() && on_deletion != DeletionPolicy::Retain).await?;
        if let Some(first) = gone.first().filter(|_| on_deletion == DeletionPolicy::Retain) {
            return Err(fetch::missing(first));
        }
        let gone = (!gone.is_empty()).then(|| text::summary(gone.iter().map(|(_, name)| name)));

        let mut kept =
            Kept::load(cx, shape.is_volatile() || self.generators.iter().any(Loaded::is_kept))
                .await?;
        if existing.is_some() && self.since.is_some_and(|it| !it.by_us) {
            kept.forget_values();
        }
        let recipe = Arc::new(Recipe { entries, shape });
        let earlier = Arc::new(kept.earlier(existing.filter(|_| self.has_predecessor(existing))));
        let is_known =
            Box::pin(self.generate(&mut kept, &mut generated, &recipe, &earlier, existing)).await?;
        // A sync window only delays what is due.
        let is_open = object.spec.target.immutable != Some(true);
        let schedule = Schedule { is_open, ..self.schedule };
        if !is_known {
            kept.store(cx).await?;
            kept.report_lifetime(cx, &schedule);
            return recover::keep_whole(&kept, object, step).map(Some);
        }

        let needs_values = on_deletion != DeletionPolicy::Merge;
        let content = cx.compute(move || recipe.content(&generated, &earlier, needs_values)).await;
        if let Some(existing) = existing.filter(|_| step != Step::Reshape)
            && !matches!(&content, Ok(Some(it)) if !target.would_change(existing, it))
        {
            doomed::refuse_loss(&doomed, object, existing)?;
        }
        let Some(mut content) = content.inspect_err(|halt| note_failure(cx, halt))? else {
            kept.store(cx).await?;
            return target.without_values(on_deletion, gone).await.map(Some);
        };
        doomed::record(doomed, existing.filter(|_| step == Step::Reshape), &mut content);
        content.notes.iter().for_each(|note| cx.note_in_plan(note));
        if self.is_leased || self.generators.iter().any(|it| it.mode == Mode::Followed) {
            let chosen = existing.and_then(|it| it.annotations.get(marks::ROLLOUT));
            let rollout = object
                .metadata
                .annotations
                .as_ref()
                .and_then(|all| all.get(marks::ROLLOUT))
                .or(chosen);
            let rollout = rollout.map_or(Rollout::Auto.as_str(), String::as_str);
            content
                .annotations
                .entry(marks::ROLLOUT.to_owned())
                .or_insert_with(|| rollout.to_owned());
        }
        kept.remember(std::mem::take(&mut content.memo));
        kept.store(cx).await?;
        if step == Step::Join && existing.is_some_and(|it| target.would_change(it, &content)) {
            return Ok(None);
        }
        if let Some(outcome) = target.unwritable(existing) {
            return Ok(Some(outcome));
        }
        target.publish(content, existing, step == Step::Reshape).await?;
        kept.published(cx).await?;
        kept.report_lifetime(cx, &schedule);
        Ok(Some(match gone {
            None => Outcome::new(SYNCED, "Up to date"),
            Some(gone) => Outcome::new(SYNCED, format_args!("Up to date, without {gone}")),
        }))
    }

    async fn fetch(&self, step: Step, may_lose_keys: bool) -> Result<Fetched> {
        let stores = fetch::open_stores(self.cx, self.object).await;
        if let Some(publication) = self.target.publication() {
            self.cx.refuse_cycle(&publication)?;
        }
        fetch::all(self.cx, &self.object.spec, &stores?, step == Step::Reread, may_lose_keys).await
    }

    /// Adds the values of the generators without leases. False if some are in the Secret, and
    /// cannot be told from it.
    async fn generate(
        &self,
        kept: &mut Kept,
        generated: &mut Generated,
        recipe: &Arc<Recipe>,
        earlier: &Arc<Earlier>,
        existing: Option<&Existing>,
    ) -> Result<bool> {
        if self.generators.is_empty() {
            return Ok(true);
        }
        let is_written_once = existing.is_some_and(|it| it.immutable) || self.step == Step::Reshape;
        let schedule =
            Schedule { is_open: self.schedule.is_open && !is_written_once, ..self.schedule };
        // Until a rename is complete, what is published stands under the former name.
        let former = if existing.is_none() { self.target.former().await? } else { None };
        let is_renamed = former.is_some();
        let existing = existing.or(former.as_ref());
        let unknown = kept
            .generate(
                self.generators,
                &schedule,
                existing.map(|_| self.has_predecessor(existing)),
                generated,
            )
            .await?;
        let Some(existing) = existing.filter(|_| !unknown.is_empty()) else { return Ok(true) };

        let mut candidates = Generated::new();
        for generator in self.generators.iter().filter(|it| unknown.contains(&it.index)) {
            candidates.insert(generator.index, generator.make().await?.values);
        }
        let (recipe, earlier, known, present) =
            (recipe.clone(), earlier.clone(), generated.clone(), existing.data.clone());
        let found = self
            .cx
            .compute(move || recover::values(&recipe, &earlier, &known, candidates, &present))
            .await?;
        let Some(mut found) = found else {
            return if is_renamed { Err(kept::value_unknown()) } else { Ok(false) };
        };
        kept.learn(&found);
        generated.append(&mut found);
        Ok(true)
    }
}

/// These functions give their error as a value in External Secrets.
fn note_failure(cx: &Cx, halt: &Halt) {
    const FUNCTIONS: [&str; 7] =
        ["b64dec", "b32dec", "fromYaml", "genPrivateKey", "derivePassword", "bcrypt", "htpasswd"];
    if halt.reason() == reason::INVALID_SPEC
        && FUNCTIONS.iter().any(|name| halt.message().contains(name))
    {
        cx.note_in_plan("differs from External Secrets, which writes this function's error into the Secret as its value");
    }
}
