//! The providers that come with every module on the kit.

pub(crate) mod fake;
pub(crate) mod kubernetes;
