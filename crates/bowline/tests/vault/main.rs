//! ExternalSecrets and their stores, end to end, against a real Vault.

#[path = "../support/mod.rs"]
mod support;

mod auth;
mod coexistence;
mod connections;
mod fields;
mod fixture;
mod following;
mod limits;
mod lockout;
mod outages;
mod policies;
mod tenancy;
