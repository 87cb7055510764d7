//! Defines the messages between a host and the server of its room. Each is a kind, a member's id and a payload. A
//! guest's own connection carries the payloads alone.

/// A room holds this many guests, counting those who are still loading the page.
pub const MOST_GUESTS: usize = 16;
pub const LARGEST_GUEST_MESSAGE: usize = 8 << 10;
pub const LARGEST_HOST_MESSAGE: usize = 32 << 10;
/// A log or a page travels in chunks of this size.
pub const CHUNK: usize = 16 << 10;
/// No more of either is under way to one member, so that a download does not hold up the players' inputs.
pub const CHUNKS_UNDER_WAY: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The server tells the host that the room is open.
    Opened,
    Joined,
    /// A browser asks for the page. The host sends it as `Data`, and the server answers each chunk with empty `Data`.
    PageWanted,
    Data,
    /// A member has left, or the host sends it away.
    Closed,
}

impl Kind {
    pub fn message(self, member: u32, payload: &[u8]) -> Vec<u8> {
        [&[self as u8], &member.to_le_bytes()[..], payload].concat()
    }
}

pub fn parse(message: &[u8]) -> Option<(Kind, u32, &[u8])> {
    let (kind, rest) = message.split_first()?;
    let (member, payload) = rest.split_first_chunk()?;
    let kinds = [Kind::Opened, Kind::Joined, Kind::PageWanted, Kind::Data, Kind::Closed];
    Some((*kinds.get(usize::from(*kind))?, u32::from_le_bytes(*member), payload))
}
