//! External Secrets' kinds, end to end, against a real Vault and an emulator of AWS.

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
mod outages;
mod policies;
mod providers;
mod push;
mod reference;
mod switch;
mod tenancy;
