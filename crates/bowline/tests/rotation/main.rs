//! The proof that a rotation fails no login: Bowline, the real controllers and real databases, with
//! a real client in the place of each Pod's containers.

#[path = "../support/mod.rs"]
mod support;

#[allow(dead_code, reason = "the tests of claims use the rest")]
#[path = "../sql/db.rs"]
mod db;

mod adoption;
mod clients;
mod deletion;
mod forgetting;
mod holders;
mod nodes;
mod proof;
mod restores;
mod revocation;
mod shop;
