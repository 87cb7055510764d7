//! Reads the one request of a connection, and writes the head of its answer.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::pump::{LONGEST_CLOSE, LONGEST_HANDSHAKE, config};
use crate::net::link::{HOST_SUFFIX, is_secret};

const LARGEST_REQUEST: usize = 8 << 10;
/// A page comes from any host. The sandbox gives it an origin of its own, so that it can reach nothing of the relay's
/// site. The link holds the secret, so it is neither passed on nor cached.
pub const PAGE_HEAD: &str = "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\
    Content-Security-Policy: sandbox allow-scripts allow-pointer-lock allow-downloads\r\n\
    Referrer-Policy: no-referrer\r\nCache-Control: no-store\r\nX-Robots-Tag: noindex\r\nConnection: close\r\n\r\n";

/// An HTTP status, and the reason for it in words.
pub type Refusal = (&'static str, &'static str);

pub struct Request {
    /// The secret at the end of the path, if there is one.
    pub secret: Option<String>,
    pub is_for_host: bool,
    /// The `Sec-WebSocket-Key`, which a browser that asks for the page does not send.
    pub key: Option<Vec<u8>>,
    /// The bytes that came after the request.
    rest: Vec<u8>,
}

fn parse(bytes: &[u8]) -> Result<Option<Request>, Refusal> {
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    let parsed = request.parse(bytes).map_err(|_| ("400 Bad Request", "this is not an HTTP request"))?;
    let httparse::Status::Complete(length) = parsed else { return Ok(None) };
    if request.method != Some("GET") {
        return Err(("405 Method Not Allowed", "only GET is served"));
    }
    // Chats leave a sentence's punctuation on a link.
    let path =
        request.path.unwrap_or_default().split('?').next().unwrap_or_default().trim_end_matches(['.', ',', ')', '/']);
    let last = path.trim_end_matches(HOST_SUFFIX).rsplit('/').next().filter(|last| is_secret(last));
    let key = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("sec-websocket-key"));
    Ok(Some(Request {
        secret: last.map(str::to_ascii_lowercase),
        is_for_host: path.ends_with(HOST_SUFFIX),
        key: key.map(|header| header.value.into()),
        rest: bytes[length..].into(),
    }))
}

pub async fn read_request(stream: &mut TcpStream) -> Result<Request, Refusal> {
    let reading = async {
        let (mut bytes, mut length) = (vec![0; LARGEST_REQUEST], 0);
        while length < LARGEST_REQUEST {
            let count = stream.read(&mut bytes[length..]).await.ok().filter(|count| *count > 0);
            length += count.ok_or(("400 Bad Request", "the request was cut off"))?;
            if let Some(request) = parse(&bytes[..length])? {
                return Ok(request);
            }
        }
        Err(("431 Request Header Fields Too Large", "the request is larger than the limit, 8 KiB"))
    };
    let late = ("408 Request Timeout", "the request took longer than the limit, 5 seconds");
    timeout(LONGEST_HANDSHAKE, reading).await.unwrap_or(Err(late))
}

pub fn refusal_text((status, reason): Refusal) -> String {
    format!("HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\nSorry, {reason}.\n")
}

/// Sends the last bytes, and waits for the other side to close, so that no reset overtakes them.
pub async fn finish(mut stream: TcpStream, last: &[u8]) {
    _ = timeout(LONGEST_CLOSE, async {
        stream.write_all(last).await?;
        stream.shutdown().await?;
        tokio::io::copy(&mut (&mut stream).take(1 << 20), &mut tokio::io::sink()).await
    })
    .await;
}

impl Request {
    pub async fn upgrade(self, mut stream: TcpStream, largest_message: usize) -> Option<WebSocketStream<TcpStream>> {
        let accept = derive_accept_key(&self.key?);
        let head = format!(
            "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
             Sec-WebSocket-Accept: {accept}\r\n\r\n"
        );
        stream.write_all(head.as_bytes()).await.ok()?;
        Some(WebSocketStream::from_partially_read(stream, self.rest, Role::Server, config(largest_message)).await)
    }
}
