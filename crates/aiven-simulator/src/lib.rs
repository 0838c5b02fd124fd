//! A stateful stand-in for Aiven's API, on loopback.
//!
//! It was written from Aiven's published descriptions and clients, and never compared with a live
//! account. Where those leave a behaviour open, [`Settings`] chooses it.
//!
//! ```
//! use aiven_simulator::Simulator;
//!
//! let aiven = Simulator::start();
//! aiven.add_project("shop");
//! aiven.add_service("shop", "orders", "pg");
//! // Point a client at `aiven.url()` with `Simulator::TOKEN`, then play the console:
//! let password = aiven.reset_password("shop", "orders", "avnadmin");
//! assert_eq!(aiven.user("shop", "orders", "avnadmin").unwrap()["password"], password);
//! assert!(aiven.requests().is_empty());
//! ```
//!
//! When the variable `AIVEN_SIMULATOR_RECORD` names a folder, each simulator appends its HTTP
//! exchanges to a file of JSON lines there.
//!
//! This is a tool for tests: a control that names something which does not exist panics.
//!
//! This crate serves Bowline's tests and demo. Its Rust API may change in any release.

mod access;
mod api;
mod clickhouse_sql;
mod console;
mod credentials;
mod error;
mod faults;
mod log;
mod redaction;
mod request;
mod server;
mod settings;
mod simulator;
mod table;
mod timing;
mod world;

pub use access::{Rights, Role};
pub use faults::{Fault, FaultId, Passing};
pub use log::{Logged, Mark};
pub use redaction::REDACTED;
pub use server::Reply;
pub use settings::Settings;
pub use simulator::Simulator;
pub use timing::{Delay, Hold, Process};
