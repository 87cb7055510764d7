//! Asks the page for its storage, its fonts, and whether files have changed. `web/src/requests.ts` answers these
//! requests.

#![allow(unsafe_code)]

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::io;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use image::RgbaImage;
use serde_json::{Value as Json, json};

use crate::app::host::{Storage, Watcher};
use crate::pack::{Pack, Sources};
use crate::render::{FontFallback, premultiplied};
use crate::world::Vec2;

unsafe extern "C" {
    /// Sends a request to the page, and returns a string from `malloc`. It is defined in `web/imports.js`.
    fn hotbrick_ask(question: *const c_char) -> *mut c_char;
}

pub(super) fn ask(question: Json) -> Json {
    let question = CString::new(question.to_string()).unwrap_or_default();
    // SAFETY: both strings are NUL-terminated, and the answer is ours to free.
    unsafe {
        let answer = hotbrick_ask(question.as_ptr());
        let parsed = serde_json::from_slice(CStr::from_ptr(answer).to_bytes());
        libc::free(answer.cast());
        parsed.unwrap_or_default()
    }
}

pub struct Browser;

/// The browser's storage for this game.
pub struct LocalStorage {
    /// Whether this storage holds what Hotbrick 0.1 stored under the game's title.
    pub is_former: bool,
}

impl Storage for LocalStorage {
    fn former_places(&self) -> Vec<Rc<dyn Storage>> {
        vec![Rc::new(Self { is_former: true })]
    }

    fn is_there(&self) -> bool {
        ask(json!({ "ask": "canStore" })) == true
    }

    fn shown(&self, name: &str) -> String {
        format!("{name} in the browser's storage")
    }

    /// Takes no lock, because the browser's storage has none. A change is read and written within one task instead.
    fn lock(&self, _: &str) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(ask(json!({ "ask": "read", "name": name, "former": self.is_former })).as_str().map(Vec::from))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let is_written = ask(json!({ "ask": "write", "name": name, "text": String::from_utf8_lossy(bytes) })) == true;
        if is_written { Ok(()) } else { Err(io::Error::other("it is full or refused")) }
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let aside = format!("{name}.damaged");
        self.write(&aside, &self.read(name)?.unwrap_or_default())?;
        ask(json!({ "ask": "remove", "name": name }));
        Ok(aside)
    }
}

impl FontFallback for Browser {
    fn width(&self, text: &str) -> f64 {
        ask(json!({ "ask": "width", "text": text })).as_f64().unwrap_or(0.0)
    }

    fn draw(&self, text: &str, pixels: f32) -> Option<(RgbaImage, Vec2, bool)> {
        let drawn = ask(json!({ "ask": "draw", "text": text, "pixels": pixels }));
        let [width, height, left, top] =
            ["width", "height", "left", "top"].map(|name| drawn[name].as_f64().unwrap_or(0.0));
        let mut image = RgbaImage::from_raw(width as u32, height as u32, BASE64.decode(drawn["rgba"].as_str()?).ok()?)?;
        let is_colored = image.pixels().any(|pixel| pixel[3] > 200 && pixel.0[..3].iter().any(|part| *part < 230));
        image.pixels_mut().for_each(|pixel| pixel.0 = premultiplied(pixel.0));
        Some((image, Vec2::new(left, top) + 1.0, is_colored))
    }
}

/// A watcher for the playground, which writes its files into the page's own file system and reports each save.
pub struct Edits(pub RefCell<Pack>);

impl Watcher for Edits {
    fn poll(&self) -> Option<Sources> {
        (ask(json!({ "ask": "hasSaved" })) == true).then(|| self.0.borrow_mut().scan())
    }
}
