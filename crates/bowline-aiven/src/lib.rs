//! The kinds of `aiven.io/v1alpha1`, as aiven-operator's users wrote them.
//!
//! A kind states facts: its fields, how to find it at Aiven, what counts as drift, and how to write
//! it. The life cycle is the same for all, and the objects of one service share one read.
//!
//! ```
//! let module = bowline_aiven::module(bowline_aiven::Settings::default());
//! assert!(module.crds().any(|crd| crd.spec.names.kind == "Database"));
//! ```
//!
//! This crate is a part of the `bowline` binary. Its Rust API may change in any release.

mod api;
mod base;
mod clickhouse;
mod config;
mod connection;
mod crd;
mod drift;
mod erased;
mod feed;
mod flags;
mod kafka;
mod kind;
mod life;
mod marks;
mod password_source;
mod platform;
mod reason;
mod resource;
mod route;
mod service;
mod settings;

use bowline_runtime::Module;

pub use self::flags::Flags;
pub use self::settings::{InvalidUrl, Settings};

/// The controllers, CRDs and admission policies of all kinds.
pub fn module(settings: Settings) -> Module {
    let kinds = kind::Registry::new(settings);
    [base::register, kafka::register, clickhouse::register, platform::register]
        .into_iter()
        .fold(kinds, |kinds, register| register(kinds))
        .finish()
}
