//! A real Kubernetes control plane and real servers for testing operators, with no Docker and no
//! root.
//!
//! ```no_run
//! use bowline_testkit::{Operator, Program, World};
//!
//! # async fn test() {
//! let world = World::with_crds(&std::fs::read_to_string("crds.yaml").unwrap()).await;
//! let command = Program::new("target/debug/mirror").args(["--namespace", world.name()]);
//! let operator = Operator::start(&world, command);
//!
//! world.secret("original").key("token", "A").create().await;
//! world.apply("
//!     apiVersion: example.com/v1
//!     kind: Mirror
//!     metadata: {name: copy}
//!     spec: {from: original}
//! ").await;
//! world.until_ready("Mirror", "copy").await;
//!
//! let mark = operator.api().mark();
//! world.secret("original").key("token", "B").update().await;
//! world.until_secret("copy", |copy| copy.get("token") == Some("B")).await;
//! assert_eq!(operator.api().writes_since(mark).len(), 1);
//! # }
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Apply objects and wait for their state | [`World`], on a shared or dedicated [`ControlPlane`] |
//! | Run, kill and freeze the operator | [`Operator`] |
//! | Count, hold, stall or cut its API requests | [`ApiProxy`] |
//! | Let roll-outs and Jobs finish | [`Kubelet`], the one part that is simulated |
//! | Cut a node off, or let its cache and files lag | [`Node`] |
//! | Run a database, and break connections to it | [`Postgres`], [`MySql`], [`TcpProxy`] |
//! | Run Vault, or an emulator of AWS | [`Vault`], [`Aws`] |
//! | Run any other server or command | [`tools`], [`Program`] |
//!
//! The crate under test has to choose a Kubernetes version for `k8s-openapi`, as with the
//! dependency `k8s-openapi = { version = "0.29", features = ["earliest"] }`. In a library, make
//! that a dev-dependency.
//!
//! Servers bind to loopback on free ports. No child process or temporary folder outlives the test
//! process, even one that is killed. Helpers panic with what they last saw and the end of the
//! operator's log; only starting a server returns a `Result`.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `BOWLINE_TOOLS_CACHE` | Where [`tools`] are kept. Default: `bowline/tools` in the XDG cache folder |
//! | `BOWLINE_TOOLS_DIR` | A folder of ready binaries; nothing is fetched |
//! | `BOWLINE_TEST_MOTO` | If set, [`Aws`] runs moto, which then checks no signature or policy |
//! | `BOWLINE_TEST_OPENBAO` | The path of a `bao`, which [`Vault`] then runs |
//! | `BOWLINE_TEST_TIMEOUT` | Seconds after which a wait fails. Default: 90 |

mod aws;
mod ca;
mod cluster;
mod database;
mod kubelet;
mod net;
mod operator;
mod process;
mod proxy;
pub mod tools;
mod vault;
mod wait;
mod world;

pub use aws::Aws;
pub use ca::{Certificate, TestCa};
pub use cluster::{ControlPlane, ControlPlaneBuilder, EtcdSnapshot};
pub use database::{Login, MySql, Postgres, PostgresVersion};
pub use kubelet::{Exit, Kubelet, Lag, Node, Outage, Pod};
pub use net::{HttpReply, free_port, http_get};
pub use operator::Operator;
pub use process::{Output, Process, Program, scratch_dir};
pub use proxy::{ApiProxy, ApiRequest, Fault, Hold, Mark, TcpProxy};
pub use vault::Vault;
pub use wait::{Observation, until};
pub use world::{DataBuilder, Event, Secret, World};
