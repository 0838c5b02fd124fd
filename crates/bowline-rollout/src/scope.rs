//! Which annotations and flags apply to one workload.

use bowline_runtime::{
    Cx, Metadata, Result, WorkloadsExt, marks,
    pod::{self, Rollout},
    text,
    workload::Workload,
};

use crate::{
    Options, differences, policy,
    reloader::{Annotations, Rules},
    sources::{self, KINDS, Reader},
};

pub(crate) fn honours_reloader(options: &Options, workload: &Metadata) -> bool {
    let mut patterns = options.reloader_namespaces.iter();
    patterns.any(|pattern| text::matches_pattern(pattern, workload.namespace()))
}

/// A workload's annotations, on top of those of the object whose template it uses.
pub(crate) fn annotations(object: &Workload) -> Annotations {
    let mut all = object.lender().map(Workload::annotations).unwrap_or_default();
    // Holders go by a Pod's own workload, so only that can say that it rereads its files.
    all.retain(|key, value| {
        key != marks::ROLLOUT || Rollout::parse(value) != Some(Rollout::Rereads)
    });
    all.extend(object.annotations());
    all
}

/// Most workloads are not, and finding that out keeps nothing of them in memory. A spec that is
/// worth a look is fetched and dropped again, at each edit and when the marked sources change.
pub(crate) async fn is_concerned(cx: &Cx, options: &Options, workload: &Metadata) -> Result<bool> {
    let mut worth_a_look =
        honours_reloader(options, workload) || cx.workload_kind()?.may_borrow_template();
    for kind in KINDS {
        worth_a_look |= !sources::annotated(cx, workload, kind)?.is_empty();
    }
    if !worth_a_look {
        return Ok(false);
    }
    let Some(object) = cx.workload_spec().await? else { return Ok(false) };
    differences::explain(cx, options, workload, &object).await;
    let mut complaints = Vec::new();
    let reader = reader(cx, options, workload, &object, &mut complaints)?;
    Ok(reader.is_concerned()? || !complaints.is_empty())
}

pub(crate) fn reader<'a>(
    cx: &'a Cx,
    options: &Options,
    workload: &'a Metadata,
    object: &'a Workload,
    complaints: &mut Vec<String>,
) -> Result<Reader<'a>> {
    let (annotations, on_template) = (annotations(object), object.template_annotations());
    let honours_reloader = honours_reloader(options, workload);
    let rules = |kind| {
        let rules = honours_reloader.then(|| {
            Rules::parse(kind, &annotations, &on_template, complaints)
                .or_auto(options.auto_reload_all)
        });
        (kind, rules.unwrap_or_default())
    };
    Ok(Reader {
        cx,
        workload,
        uid: object.uid(),
        inputs: object.pod_spec().as_ref().map(pod::inputs).unwrap_or_default(),
        mode: policy::mode(annotations.get(marks::ROLLOUT).map(String::as_str))?,
        reloader: KINDS.map(rules).into(),
        honours_reloader,
        report_only: options.reloader_report_only,
    })
}
