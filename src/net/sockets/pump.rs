//! Moves messages between a WebSocket and a queue of limited size.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// Connecting, and sending a request, may each take this long.
pub const LONGEST_HANDSHAKE: Duration = Duration::from_secs(5);
pub const LONGEST_CLOSE: Duration = Duration::from_secs(2);
/// A quiet connection is pinged, so that a proxy keeps it open and a dead one is noticed.
const PING_AFTER: Duration = Duration::from_secs(10);
pub const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// A message counts as this many bytes more than it holds, so that a queue cannot fill up with empty ones.
const OVERHEAD: usize = 64;

#[derive(Clone)]
pub struct Sender {
    messages: mpsc::UnboundedSender<(Bytes, OwnedSemaphorePermit)>,
    room: Arc<Semaphore>,
}

pub type Receiver = mpsc::UnboundedReceiver<(Bytes, OwnedSemaphorePermit)>;

/// Returns the two ends of a queue that holds this many bytes.
pub fn queue(bytes: usize) -> (Sender, Receiver) {
    let (messages, receiver) = mpsc::unbounded_channel();
    (Sender { messages, room: Semaphore::new(bytes).into() }, receiver)
}

impl Sender {
    /// Returns false if the queue is full, or nobody reads it.
    pub fn send(&self, message: impl Into<Bytes>) -> bool {
        let message = message.into();
        let permit = self.room.clone().try_acquire_many_owned((message.len() + OVERHEAD) as u32);
        permit.is_ok_and(|permit| self.messages.send((message, permit)).is_ok())
    }
}

pub fn config(largest_message: usize) -> Option<WebSocketConfig> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    Some(config.max_message_size(Some(largest_message)).max_frame_size(Some(largest_message)))
}

pub fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Tells the other side why the connection ends. It then reads on, since closing over unread data would reset the
/// connection and lose what was sent last.
pub async fn close(mut socket: WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>, reason: &str) {
    let frame = CloseFrame { code: CloseCode::Normal, reason: reason[..reason.floor_char_boundary(120)].into() };
    _ = timeout(LONGEST_CLOSE, async {
        _ = socket.close(Some(frame)).await;
        while let Some(Ok(_)) = socket.next().await {}
    })
    .await;
}

/// Sends what is queued and passes on what arrives, until either side ends. Returns the reason for that.
pub async fn pump(
    socket: &mut WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>,
    outgoing: &mut Receiver,
    mut take: impl AsyncFnMut(Bytes) -> Result<(), &'static str>,
) -> String {
    let (mut sink, mut stream) = socket.split();
    let cut = "the connection was cut";
    let write = async {
        loop {
            match timeout(PING_AFTER, outgoing.recv()).await {
                Ok(Some((message, _permit))) => sink.feed(Message::Binary(message)).await?,
                Ok(None) => return sink.flush().await,
                Err(_) => sink.feed(Message::Ping(Bytes::new())).await?,
            }
            if outgoing.is_empty() {
                sink.flush().await?;
            }
        }
    };
    let read = async {
        loop {
            let taken = match timeout(LONGEST_SILENCE, stream.next()).await {
                Ok(Some(Ok(Message::Binary(message)))) => take(message).await,
                Ok(Some(Ok(Message::Close(Some(frame))))) if !frame.reason.is_empty() => {
                    return frame.reason.to_string();
                }
                // These count toward the rate as an empty message.
                Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) => take(Bytes::new()).await,
                Ok(Some(Ok(Message::Text(_)))) => Err("only binary messages are taken"),
                Ok(Some(Err(Error::Capacity(_)))) => Err("a message was larger than the limit"),
                Ok(_) => Err(cut),
                Err(_) => Err("nothing was heard for 30 seconds"),
            };
            if let Err(reason) = taken {
                return reason.into();
            }
        }
    };
    tokio::select! {
        written = write => if written.is_ok() { "the other side has left" } else { cut }.into(),
        reason = read => reason,
    }
}
