//! Joins the reads of one store that fall due together into batches.

use std::{
    collections::VecDeque,
    hash::{Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use bowline_runtime::{Cx, Halt, Result};
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::{Key, Payload, Store, reason};

/// How long a batch that is not full waits for more keys.
const LINGER: Duration = Duration::from_millis(25);

type Answer = Result<Option<Payload>>;

/// The way to a store, which all who read it share.
#[derive(Clone)]
pub(crate) struct Line(Arc<Shared>);

struct Shared {
    store: Arc<dyn Store>,
    waiting: Mutex<VecDeque<(Key, oneshot::Sender<Answer>)>>,
    /// Whoever holds it sends the next batch, for all.
    turn: tokio::sync::Mutex<()>,
}

impl Line {
    pub(super) fn to(cx: &Cx, store: Arc<dyn Store>) -> Self {
        let address = Arc::as_ptr(&store).addr();
        Self(cx.shared(address, || Shared {
            store,
            waiting: Mutex::default(),
            turn: tokio::sync::Mutex::default(),
        }))
    }

    pub(crate) fn store(&self) -> &dyn Store {
        &*self.0.store
    }

    pub(super) async fn read(&self, key: &Key) -> Answer {
        if self.store().batch_size() == 1 {
            return self
                .store()
                .read(std::slice::from_ref(key))
                .await
                .pop()
                .unwrap_or_else(|| Err(unanswered()));
        }
        // A poll is dropped with its last reader, also while it has others' keys on the way.
        loop {
            let (sender, mut answer) = oneshot::channel();
            self.0.waiting.lock().push_back((key.clone(), sender));
            loop {
                tokio::select! {
                    biased;
                    answer = &mut answer => match answer {
                        Ok(answer) => return answer,
                        Err(_) => break,
                    },
                    turn = self.0.turn.lock() => {
                        self.send_batch().await;
                        drop(turn);
                    }
                }
            }
        }
    }

    async fn send_batch(&self) {
        let (waiting, size) = (&self.0.waiting, self.store().batch_size());
        if waiting.lock().len() < size {
            tokio::time::sleep(LINGER).await;
        }
        let wanted = std::iter::from_fn(|| waiting.lock().pop_front())
            .filter(|(_, sender)| !sender.is_closed());
        let (keys, senders): (Vec<_>, Vec<_>) = wanted.take(size).unzip();
        let mut answers = self.store().read(&keys).await;
        answers.resize_with(keys.len(), || Err(unanswered()));

        let mut halts = answers.iter().filter_map(|answer| answer.as_ref().err());
        if let Some(halt) =
            halts.find(|halt| [reason::THROTTLED, reason::UNREACHABLE].contains(&halt.reason()))
        {
            // The rest would fare no better, and their pollers know when to try again.
            waiting.lock().drain(..).for_each(|(_, sender)| _ = sender.send(Err(halt.clone())));
        }
        senders.into_iter().zip(answers).for_each(|(sender, answer)| _ = sender.send(answer));
    }
}

fn unanswered() -> Halt {
    Halt::failed(reason::INTERNAL_ERROR, "the provider left a read unanswered")
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Line {}

impl Hash for Line {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
