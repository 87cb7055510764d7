//! Asks the page for the browser's WebSockets. `web/src/sockets.ts` answers these requests.

use std::collections::VecDeque;
use std::net::SocketAddr;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use serde_json::{Value as Json, json};

use super::page::ask;
use crate::net::{Link, Network, Socket};

pub struct BrowserSockets;

struct BrowserSocket {
    id: Json,
    arrived: VecDeque<Vec<u8>>,
}

impl Network for BrowserSockets {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(BrowserSocket { id: ask(json!({ "ask": "connect", "url": url })), arrived: VecDeque::new() })
    }

    fn can_listen(&self) -> bool {
        false
    }

    fn listen(&self, _: Option<SocketAddr>) -> Result<(Box<dyn Socket>, Link), String> {
        Err("a page can host only through a relay".into())
    }

    fn own_page(&self) -> Option<Vec<u8>> {
        ask(json!({ "ask": "guestPage" })).as_str().map(Vec::from)
    }
}

impl Socket for BrowserSocket {
    fn send(&mut self, message: Vec<u8>) {
        ask(json!({ "ask": "send", "socket": self.id, "message": BASE64.encode(message) }));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        if self.arrived.is_empty() {
            match ask(json!({ "ask": "receive", "socket": self.id })) {
                Json::Array(messages) => {
                    self.arrived.extend(messages.iter().filter_map(|it| BASE64.decode(it.as_str()?).ok()))
                }
                reason => return Err(reason.as_str().unwrap_or("this page cannot connect").into()),
            }
        }
        Ok(self.arrived.pop_front())
    }
}

impl Drop for BrowserSocket {
    fn drop(&mut self) {
        ask(json!({ "ask": "close", "socket": self.id }));
    }
}
