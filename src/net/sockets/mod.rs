//! Provides WebSockets outside a browser. Each connection and each server runs on a thread of its own.

mod client;
mod http;
mod pump;
mod rooms;
mod server;

pub use client::Sockets;
pub use server::run_relay;
