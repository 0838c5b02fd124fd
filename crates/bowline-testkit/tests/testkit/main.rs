//! The testkit against the real programs that it starts.

mod api_proxy;
mod databases;
mod kubelet;
mod node;
mod processes;
mod tcp_proxy;
mod world;
