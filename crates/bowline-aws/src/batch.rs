//! Reads many secrets in one call where a policy allows that, and else one by one.

use std::time::{Duration, Instant};

use bowline_runtime::Result;
use bowline_secrets::{Key, Part, Payload, reason};
use futures::future::join_all;
use parking_lot::Mutex;

use crate::client::failure::Failure;

/// How long a denial is believed.
const MEMORY: Duration = Duration::from_hours(24);
/// How many single reads of one identity are under way at once.
const WIDTH: usize = 4;

/// That a policy denies a call for which there is another way.
#[derive(Default)]
pub(crate) struct Denial(Mutex<Option<Instant>>);

impl Denial {
    pub(crate) fn holds(&self) -> bool {
        self.0.lock().is_some_and(|since| since.elapsed() < MEMORY)
    }

    pub(crate) fn note(&self) {
        *self.0.lock() = Some(Instant::now());
    }
}

pub(crate) trait Batching: Sync {
    /// Of the call for many.
    fn denial(&self) -> &Denial;

    /// The latest values of those of `names` that the call gives, in their places.
    fn read_many(
        &self,
        names: &[&str],
    ) -> impl Future<Output = Result<Vec<Option<Payload>>, Failure>> + Send;

    fn read_one(&self, key: &Key) -> impl Future<Output = Result<Option<Payload>>> + Send;
}

/// Whatever a batch leaves out is read alone, which tells by its own error whether it is gone.
pub(crate) async fn read(store: &impl Batching, keys: &[Key]) -> Vec<Result<Option<Payload>>> {
    let mut answers = Vec::from_iter(keys.iter().map(|_| None));
    let batched = Vec::from_iter((0..keys.len()).filter(|place| keys[*place].part == Part::Latest));
    let mut was_denied = false;
    if batched.len() > 1 && !store.denial().holds() {
        match store
            .read_many(&Vec::from_iter(batched.iter().map(|place| &*keys[*place].name)))
            .await
        {
            Ok(found) => batched
                .iter()
                .zip(found)
                .for_each(|(place, it)| answers[*place] = it.map(|it| Ok(Some(it)))),
            Err(Failure::General(halt)) => return keys.iter().map(|_| Err(halt.clone())).collect(),
            Err(failure) => was_denied = failure.is_denial(),
        }
    }

    let (left, mut stop) =
        (Vec::from_iter((0..keys.len()).filter(|place| answers[*place].is_none())), None);
    for places in left.chunks(WIDTH) {
        let results = match &stop {
            None => join_all(places.iter().map(|place| store.read_one(&keys[*place]))).await,
            Some(halt) => places.iter().map(|_| Err(Clone::clone(halt))).collect(),
        };
        let mut halts = results.iter().filter_map(|result| result.as_ref().err());
        stop = halts
            .find(|halt| [reason::THROTTLED, reason::UNREACHABLE].contains(&halt.reason()))
            .cloned();
        places.iter().zip(results).for_each(|(place, result)| answers[*place] = Some(result));
    }
    // One secret that is denied can fail a whole batch, which says nothing about the others.
    if was_denied && batched.iter().all(|place| matches!(answers[*place], Some(Ok(_)))) {
        store.denial().note();
    }
    answers.into_iter().flatten().collect()
}
