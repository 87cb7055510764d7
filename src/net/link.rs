//! Reads and writes the addresses of games and relays.

use std::fmt;
use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;

/// A secret is 128 random bits in hexadecimal.
const SECRET_LENGTH: usize = 32;
const LONGEST_ADDRESS: usize = 300;
/// A host connects to its link with this ending.
pub const HOST_SUFFIX: &str = "/host";

/// The address of a server that has rooms. It is a relay, or a host's own machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Relay {
    is_secure: bool,
    /// The host name, and any port and path.
    place: String,
}

/// The address of one game. Whoever has it may join.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    relay: Relay,
    pub secret: String,
}

pub fn is_secret(text: &str) -> bool {
    text.len() == SECRET_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl FromStr for Relay {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "write it as in `wss://relay.example.com` or `ws://192.168.1.5:4747`";
        let (scheme, place) = text.trim().trim_end_matches('/').split_once("://").ok_or(advice)?;
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err(advice),
        };
        // The address goes into a page's security policy, where other characters have a meaning.
        let is_plain = place.chars().all(|c| c.is_ascii_alphanumeric() || "-._~:/[]".contains(c));
        let has_name = place.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[');
        match is_plain && has_name && place.len() <= LONGEST_ADDRESS {
            true => Ok(Self { is_secure, place: place.into() }),
            false => Err(advice),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl From<std::net::SocketAddr> for Relay {
    fn from(address: std::net::SocketAddr) -> Self {
        Self { is_secure: false, place: address.to_string() }
    }
}

impl Relay {
    /// Returns the link of a new room.
    pub fn new_link(&self) -> Result<Link, String> {
        let mut bits = [0; SECRET_LENGTH / 2];
        SysRng.try_fill_bytes(&mut bits).map_err(|error| format!("cannot make a secret for the link: {error}"))?;
        Ok(Link { relay: self.clone(), secret: bits.map(|byte| format!("{byte:02x}")).concat() })
    }
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "this is not a game's link, which ends in 32 letters and digits; copy all of it";
        // Chats add tracking parameters to a link, and leave a sentence's punctuation on it.
        let bare = text.split(['?', '#']).next().unwrap_or_default().trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let (relay, secret) = bare.rsplit_once('/').filter(|(_, secret)| is_secret(secret)).ok_or(advice)?;
        Ok(Self { relay: relay.parse().map_err(|_| advice)?, secret: secret.to_ascii_lowercase() })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}/{}", if self.relay.is_secure { "https" } else { "http" }, self.relay.place, self.secret)
    }
}

impl Link {
    pub fn guest_url(&self) -> String {
        format!("{}/{}", self.relay, self.secret)
    }

    pub fn host_url(&self) -> String {
        self.guest_url() + HOST_SUFFIX
    }
}
