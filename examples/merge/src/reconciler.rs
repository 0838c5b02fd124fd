use bowline_runtime::{Controller, Cx, Data, Halt, Module, Result, Secret, reason};

use crate::types::{SecretMerge, Status};

pub fn module() -> Module {
    Module::new().controller(Controller::new(reconcile).owns::<Secret>())
}

async fn reconcile(cx: &Cx, merge: &SecretMerge) -> Result<Status> {
    let mut data = Data::default();
    for source in &merge.spec.sources {
        for (key, value) in cx.require(merge, source).await?.data().iter() {
            if data.get(key).is_some_and(|known| known != value) {
                let message = format!("sources disagree on key {key:?}");
                return Err(Halt::stalled(reason::KEY_CONFLICT, message));
            }
            data.insert(key, value);
        }
    }
    let keys = Some(data.keys().len());
    cx.publish(&merge.spec.target, data).await?;
    Ok(Status { keys, ..Status::default() })
}
