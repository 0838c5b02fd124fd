//! The module `aiven` on a real control plane, against the simulated Aiven.
//!
//! `aiven-simulator` shares no code with the client, and was never compared with a live account. It
//! also stands in for ClickHouse's SQL and the schema registry, and gives the errors that Aiven's Go
//! client retries and a migration's five states. Aiven's own `avn` plays the console.
//!
//! Where Aiven's description leaves a behaviour open (lagging reads, redaction, missing lists, error
//! codes), the simulator can do either. A plain run takes the awkward answers, and
//! `cargo xtask conformance` the convenient ones.
//!
//! Neither that description nor the Go client answers these, so Bowline takes the careful side:
//!
//! | Open question | Bowline |
//! |---|---|
//! | Is there a rate limit? | Keeps to its own budget, and honours `Retry-After` |
//! | Does a schema's version take `latest`? | Asks by number |
//! | Does a new plan keep a larger disk? | Sends the disk along, if the spec has one |
//! | Does an empty `ip_filter` shut everyone out? | Assumes so |
//! | Does a migration empty every type of service, as Aiven's guide says of MySQL? | Assumes so |
//! | Does a connector take a redacted value back as "unchanged", as a service does? | Sends the spec's value, unless other options are left drifted |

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
