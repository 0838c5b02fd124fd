//! External Secrets' kinds, over any store.
//!
//! A module makes a [`Kit`], and adds its [`Provider`]s and [`Generator`]s. Those state facts about
//! one remote system. Polling, freshness, policies, tenancy, templates, pushing and leases are here.
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod admission;
mod class;
mod dialect;
mod fan_out;
mod flags;
mod generate;
mod kit;
mod lease;
mod providers;
mod push;
pub mod reason;
mod seam;
mod spec;
mod store;
mod sync;
mod values;

pub use self::{
    flags::Flags,
    kit::Kit,
    seam::{
        Description,
        generator::{Generator, Granted, Health, Leases, Made, Mode, Request},
        provider::{Key, Listing, Opened, Part, Provider, Query, Search, Store, Validity},
        references::{History, References},
        writer::{Doom, Item, MARK, Origin, Place, Pushed, Pusher, Stored, Writer},
    },
    spec::{
        raw::{Named, parse, schema},
        store::{CaKind, CaProvider, RetrySettings, SecretKey, ServiceAccountRef},
        unsupported,
    },
    values::{Values, json::Json, payload::Payload},
};
