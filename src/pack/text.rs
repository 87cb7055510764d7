//! Turns a file's bytes into text, however an editor saved it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

use super::lexer;

/// Returns a file's encoding, and the length of its byte-order mark.
pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, _, 0 | 0x30.., ..] => (UTF_16LE, 0),
        [0, 1..=127, 0 | 0x30.., _, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

/// Returns the bytes after the byte-order mark, with UTF-16 converted to UTF-8. Other encodings are left unchanged.
pub fn narrowed(bytes: &[u8]) -> Cow<'_, [u8]> {
    match encoding_of(bytes) {
        (encoding, mark) if encoding == UTF_8 => Cow::Borrowed(&bytes[mark..]),
        (encoding, mark) => {
            Cow::Owned(encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned().into_bytes())
        }
    }
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// Decodes a file without ever failing. Bytes that are not valid UTF-8 become U+FFFD.
pub fn decode_loosely(bytes: &[u8]) -> String {
    with_plain_line_ends(&String::from_utf8_lossy(&narrowed(bytes)))
}

/// Decodes a script, or returns a line number and an error message. A legacy encoding is harmless in comments, but is
/// an error elsewhere, since nothing tells which encoding it is.
pub fn decode_script(bytes: &[u8]) -> Result<String, (u32, String)> {
    let narrow = narrowed(bytes);
    if narrow.starts_with(b"\x1bLua") {
        return Err((1, "this is compiled Lua; only source text is loaded".into()));
    }
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err((1, "this file is saved as UTF-32; save it as UTF-8".into()));
    }
    if std::str::from_utf8(&narrow).is_err()
        && let Some(token) = lexer::code(&narrow).iter().find(|token| std::str::from_utf8(token.text).is_err())
    {
        let good = token.text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = token.line + lexer::count_line_ends(good.as_bytes());
        let message = "this line has a character that does not belong in Lua code, or text in an encoding other than \
            UTF-8; save the file as UTF-8";
        return Err((line, message.into()));
    }
    Ok(decode_loosely(bytes))
}

/// Normalises text to Unicode NFC, since systems store the same text in different forms.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// Returns the text as a Lua string literal.
pub fn lua_string(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => literal.extend(['\\', c]),
            _ if c.is_control() => literal += &format!("\\u{{{:x}}}", u32::from(c)),
            _ => literal.push(c),
        }
    }
    literal + "\""
}
