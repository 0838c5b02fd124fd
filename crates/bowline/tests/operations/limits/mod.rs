//! Input past each limit is refused within the chart's memory, while a neighbour is still served.
//!
//! Bowline runs with its data segment capped at 256 MiB, which is the chart's limit. It gets input past
//! each limit of size, depth or count that has a reason in `docs/limits.md`, except `NoEffect`. The
//! object must get that reason and its message, and a healthy merge must be served after each input.
//!
//! | Limits | Tested against |
//! |---|---|
//! | Refused at admission | A real API server, with no cap. A list at its limit is admitted, and one more entry is refused with the field's name |
//! | Templates, merges and roll-outs | A real API server |
//! | Databases | Real PostgreSQL and MySQL |
//! | Vault | A real Vault. A loopback mock gives the listings that pass a limit, and the replies that are small as text and large in memory |
//! | Aiven | The simulator. A loopback mock gives the large replies and the endless pages |
//! | Those that cut, count or forget | This folder, the module's own tests, or unit tests |
//! | `NoEffect` | The runtime's own tests |
//! | Those of time | Unit tests and the engine's tests, with a budget that is tiny or already spent |
//!
//! ```sh
//! cargo xtask test --test operations limits:: -- --nocapture --test-threads 1
//! ```
//!
//! That prints the time of each refusal, which no test asserts. With a release build on 2 cores, the
//! median of 73 was 0.03 s and the slowest took 2.4 s. With the crowd in `merges.rs` raised to 21
//! merges that each pass 64 MiB, a start took 23 s to refuse all, and peaked at 172 MiB. Both were
//! measured once.

#![cfg(target_os = "linux")]

mod admission;
mod aiven;
mod cuts;
mod databases;
mod merges;
mod mock;
mod roll_outs;
mod templates;
mod vault;

use std::{cell::Cell, time::Instant};

use futures::{StreamExt, stream};
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::{
    support::{Bowline, Launch},
    *,
};

const MEMORY_CAP: u64 = 256 << 20;

const BAD_VALUE: &str = "BadValue";
const INVALID_SPEC: &str = "InvalidSpec";
const TOO_LARGE: &str = "TooLarge";

/// A Bowline that aborts if it allocates more than the cap.
struct Capped {
    world: World,
    bowline: Bowline,
    inputs: Cell<usize>,
}

impl Capped {
    async fn start(world: &World, launch: Launch) -> Self {
        let bowline = launch.env("BOWLINE_POLL_INTERVAL", "1h").start().await;
        let capped = Self { world: world.clone(), bowline, inputs: Cell::new(0) };
        capped.cap();
        capped
    }

    fn cap(&self) {
        let pid = Pid::from_raw(self.bowline.pid().try_into().unwrap()).unwrap();
        let cap = Rlimit { current: Some(MEMORY_CAP), maximum: Some(MEMORY_CAP) };
        prlimit(Some(pid), Resource::Data, cap).unwrap();
    }

    /// Applies an object under a new name, and waits until it is refused.
    async fn refuses(&self, mut object: Value, reason: &str, words: &str) {
        let kind = text(&object["kind"]).to_owned();
        let name = format!("{}-{}", self.world.name(), self.inputs.get());
        object["metadata"]["name"] = json!(name);
        self.world.apply(object).await;
        self.until_refused(&kind, &name, reason, words).await;
    }

    /// Waits until an object's conditions, or a workload's events, have `reason` and `words`.
    async fn until_refused(&self, kind: &str, name: &str, reason: &str, words: &str) {
        let is_refused = async || {
            let said = if kind == "Deployment" {
                format!("{:?}", self.world.events(kind, name).await)
            } else {
                self.world.get(kind, name).await.unwrap()["status"]["conditions"].to_string()
            };
            if said.contains(reason) && said.contains(words) { Ok(()) } else { Err(said) }
        };
        let began = Instant::now();
        self.world.until(&format!("{kind} {name} says {reason} and {words:?}"), is_refused).await;
        eprintln!("{:.2} s until {kind} says {words:?}", began.elapsed().as_secs_f64());
        self.assert_survived().await;
    }

    async fn assert_survived(&self) {
        self.inputs.update(|count| count + 1);
        assert_served(&self.world, &self.inputs.get().to_string()).await;
        assert_eq!(self.bowline.exit_status(), None);
    }
}

fn numbered<T>(count: usize, item: impl Fn(usize) -> T) -> Vec<T> {
    (0..count).map(item).collect()
}

fn map(count: usize, value: &str) -> Value {
    (0..count).map(|number| (format!("k{number}"), value)).collect()
}

fn nest(open: &str, core: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), core, &close.repeat(depth)].concat()
}

/// The text of a JSON list that has `item` this many times.
fn repeated(item: &str, count: usize) -> String {
    format!("[{}{item}]", format!("{item},").repeat(count - 1))
}

async fn apply_many(world: &World, count: usize, object: impl Fn(usize) -> Value) {
    let apply = async |number| _ = world.apply(object(number)).await;
    stream::iter(0..count).for_each_concurrent(8, apply).await;
}

/// ConfigMaps named `PREFIX-N` with the labels `set=PREFIX` and `even`.
async fn config_maps(world: &World, prefix: &str, count: usize, data: impl Fn(usize) -> Value) {
    let config_map = |number| {
        let labels = json!({"set": prefix, "even": (number % 2 == 0).to_string()});
        let metadata = json!({"name": format!("{prefix}-{number}"), "labels": labels});
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data(number)})
    };
    apply_many(world, count, config_map).await;
}
