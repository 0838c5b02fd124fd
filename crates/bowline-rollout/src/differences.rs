//! Says so, once, where an annotation of Reloader's has no effect on purpose.

use std::sync::atomic::{AtomicBool, Ordering};

use bowline_runtime::{Cx, Metadata, NoticesExt, Result, WorkloadsExt, workload::Workload};

use crate::{Options, reloader, scope};

const REASON: &str = "AnnotationIgnored";
const CRON_JOB: &str = "Bowline does not start a Job when a source changes, as Reloader does. \
    The next run reads the new values; for one now, use kubectl create job --from";
const JOB: &str = "Bowline does not delete and recreate a Job when a source changes, as Reloader \
    does. Its running Pods keep their values; create it again if you need that";
const CSI: &str = "Bowline does not follow SecretProviderClasses, as Reloader can. Have the driver \
    sync a Secret with secretObjects, and name that in secret.reloader.stakater.com/reload";

/// What Reloader would do for this workload and Bowline does not, with what to do instead.
pub fn ignored_annotation(workload: &Workload) -> Option<&'static str> {
    let places = [workload.annotations(), workload.template_annotations()];
    match workload.kind().name {
        _ if workload.kind().is_restartable() => {
            places.iter().any(reloader::asks_for_csi).then_some(CSI)
        }
        // The CronJob is told, and not each of its Jobs.
        _ if workload.controller_kind() == Some("CronJob") => None,
        _ if !places.iter().any(reloader::asks_for_anything) => None,
        "CronJob" => Some(CRON_JOB),
        _ => Some(JOB),
    }
}

#[derive(Default)]
struct WasTold(AtomicBool);

pub(crate) async fn explain(cx: &Cx, options: &Options, workload: &Metadata, object: &Workload) {
    if scope::honours_reloader(options, workload)
        && let Some(message) = ignored_annotation(object)
        && !cx.memory::<WasTold>().0.swap(true, Ordering::Relaxed)
    {
        cx.warn_once(workload, REASON, message).await;
    }
}

/// The reconciler of the kinds that are never restarted.
pub(crate) async fn reconcile(cx: &Cx, workload: &Metadata) -> Result<()> {
    let options: &Options = cx.given()?;
    if scope::honours_reloader(options, workload)
        && let Some(object) = cx.workload_spec().await?
    {
        explain(cx, options, workload, &object).await;
    }
    Ok(())
}
