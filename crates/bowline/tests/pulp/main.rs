//! Pulp, end to end. Only the tests in `real` run Pulp itself; elsewhere its pods are stand-ins.
//! Those on a `node` run the database and the Jobs of backups for real.

#[path = "../support/mod.rs"]
mod support;

mod backup;
mod bad_input;
mod claim;
mod database;
mod edits;
mod features;
mod fixture;
mod install;
mod jobs;
mod node;
mod openshift;
mod real;
mod samples;
mod takeover;
