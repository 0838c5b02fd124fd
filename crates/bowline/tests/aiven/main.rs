//! The module `aiven` on a real control plane, against the simulated Aiven.

mod admission;
mod databases;
mod deletion;
mod drift;
mod faults;
mod fixture;
mod migrations;
mod projects;
mod service_changes;
mod services;
#[path = "../support/mod.rs"]
mod support;
mod takeover;
mod users;
