//! External Secrets' kinds, end to end, against a real Vault and an emulator of AWS.
//!
//! `BOWLINE_TEST_OPENBAO` puts OpenBao in Vault's place. Vault namespaces and an HA cluster are not run.
//! Leases have a real PostgreSQL behind Vault, and the stand-in kubelet.
//!
//! The emulator is ministack, with signatures and policies checked. A proxy in front of it adds
//! throttling, paging, the limit of a batch and lists that lag. `BOWLINE_TEST_MOTO` runs moto instead,
//! which checks neither signatures nor policies. No live account is used.

#[path = "../support/mod.rs"]
mod support;

mod auth;
mod aws;
mod coexistence;
mod connections;
mod fan_out;
mod fields;
mod fixture;
mod following;
mod generators;
mod leases;
mod limits;
mod lockout;
mod logins;
mod moves;
mod outages;
mod policies;
mod providers;
mod push;
mod reference;
mod renames;
mod switch;
mod tenancy;
