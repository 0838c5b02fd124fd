//! Loopback proxies that count, hold and break connections.

mod api;
mod faults;
mod hold;
mod listener;
mod request;
mod tcp;

pub use api::{ApiProxy, Mark};
pub use faults::Fault;
pub use hold::Hold;
pub(crate) use listener::BACKGROUND;
pub use request::ApiRequest;
pub use tcp::TcpProxy;
