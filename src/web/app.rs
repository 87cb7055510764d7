//! Handles the messages that the page sends to the engine. `web/src/engine.ts` has the other side of each message.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};

use image::RgbaImage;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::page::Browser;
use crate::app::host::Scene;
use crate::app::input_event::{InputEvent, Pads, Press, TouchPhase, Wheel};
use crate::input::{KEYS, Key, RESERVED_KEYS};
use crate::language::Phrase;
use crate::problem::Problem;
use crate::render::audio::Mix;
use crate::render::{Batch, Painter, Pass};
use crate::world::Vec2;

/// The names of the buttons in the page's bar, in its order.
const BAR_LABELS: [&str; 4] = ["Pause or back", "Rewind", "Download a recording", "Fullscreen"];

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
enum Message {
    Down {
        key: String,
        text: String,
        repeat: bool,
        ctrl: bool,
        shift: bool,
    },
    Up {
        key: String,
    },
    Point {
        x: f64,
        y: f64,
    },
    /// A turn of the mouse wheel, in notches.
    Scroll {
        x: f64,
        y: f64,
    },
    Touch {
        id: i64,
        phase: TouchPhase,
        x: f64,
        y: f64,
    },
    TouchButton {
        action: Key,
        player: u8,
        down: bool,
    },
    Display {
        density: f64,
        touch: bool,
    },
    SetText {
        text: String,
    },
    OpenLevel {
        file: String,
    },
    Compose {
        text: String,
    },
    Focus {
        has: bool,
    },
    Button {
        pad: u8,
        key: String,
        down: bool,
    },
    Lean {
        pad: u8,
        axis: usize,
        amount: f64,
    },
    Unplug {
        pad: u8,
    },
    Tell {
        text: String,
    },
    Frame {
        seconds: f64,
        width: f64,
        height: f64,
    },
    /// Time has passed in a tab that nobody sees.
    HiddenFrame {
        seconds: f64,
    },
    Sound {
        frames: usize,
    },
    /// The side of the largest texture that the page can create, in texels.
    Limit {
        side: u32,
    },
    /// The page has lost its textures.
    Repaint,
    Recording,
    SavePainting,
    PutAway,
    Finish,
}

struct WebApp {
    scene: Box<dyn Scene>,
    mix: Mix,
    painter: Painter,
    pads: Pads<u8>,
    wheel: Wheel,
    /// The buffers that the last answer points into, here and in `bytes`.
    patches: Vec<([u32; 2], RgbaImage)>,
    bytes: Vec<u8>,
}

thread_local! {
    static APP: RefCell<Option<WebApp>> = const { RefCell::new(None) };
    static ANSWER: RefCell<CString> = RefCell::default();
}

pub fn open(scene: Box<dyn Scene>, mix: Mix) {
    let (mut painter, (wheel, patches, bytes)) = (Painter::default(), Default::default());
    painter.fonts.set_fallback(Box::new(Browser));
    APP.set(Some(WebApp { scene, mix, painter, pads: Pads::new(), wheel, patches, bytes }));
}

fn known(name: &str) -> &'static str {
    KEYS.iter().chain(RESERVED_KEYS).copied().find(|key| *key == name).unwrap_or("")
}

/// Returns the address and the length of some bytes in the WebAssembly memory, which the page can read.
fn span(bytes: &[u8]) -> Json {
    json!([bytes.as_ptr().addr(), bytes.len()])
}

fn pass(Pass { size, batches }: &Pass) -> Json {
    let batch = |Batch { shader, blend, source, clip, is_bricks, quads }: &Batch| {
        let (shader, blend, quads) = (shader.name(), blend.map(|blend| blend.name()), [quads.start, quads.end]);
        json!({ "shader": shader, "blend": blend, "source": source, "clip": clip, "isBricks": is_bricks, "quads": quads })
    };
    json!({ "size": size.to_array(), "batches": batches.iter().map(batch).collect::<Vec<_>>() })
}

impl WebApp {
    fn frame(&mut self, seconds: f64, window: Vec2) -> Json {
        let requests = self.scene.update(seconds, window);
        self.painter.frame(window, |painter| self.scene.paint(painter));
        self.painter.take_notices().into_iter().for_each(|notice| self.scene.tell(Phrase::verbatim(notice)));
        self.patches = std::mem::take(&mut self.painter.atlas.uploads);
        let changes: Vec<_> =
            self.painter.brick_cache.changes.drain(..).map(|change| [change.start, change.end]).collect();
        let patch = |([x, y], pixels): &([u32; 2], RgbaImage)| json!({ "x": x, "y": y, "width": pixels.width(), "pixels": span(pixels) });
        let problem = |it: &Problem| {
            let marker = it.own_place.as_ref().map(|(file, line)| json!({ "file": file, "line": line }));
            json!({ "file": it.file, "line": it.line, "message": it.message, "marker": marker, "locals": *it.locals })
        };
        let theme = self.painter.theme;
        json!({
            "isNew": self.painter.is_new,
            "quads": span(bytemuck::cast_slice(&self.painter.quads)),
            "bricks": span(bytemuck::cast_slice(&self.painter.brick_cache.quads)),
            "brickChanges": changes,
            "passes": self.painter.passes.iter().map(pass).collect::<Vec<_>>(),
            "atlasSide": self.painter.atlas.side(),
            "patches": self.patches.iter().map(patch).collect::<Vec<_>>(),
            "problems": self.scene.problems().iter().map(problem).collect::<Vec<_>>(),
            "engine": env!("HOTBRICK_ENGINE"),
            "workbench": self.scene.tool_state(),
            "title": requests.title,
            "isFullscreen": requests.is_fullscreen,
            "holdsMouse": requests.holds_mouse,
            "isInPlay": requests.is_in_play,
            "typingAt": requests.typing_at.map(|at| at.to_array()),
            "textBox": requests.text_box,
            "touchButtons": requests.touch_buttons,
            "copies": requests.copies,
            "isDone": requests.is_done,
            "mayRewind": requests.may_rewind,
            "offersRecording": requests.offers_recording,
            "language": self.painter.translator.code,
            "labels": BAR_LABELS.map(|label| self.painter.translator.text(label)),
            "theme": json!({ "panel": theme.panel, "text": theme.text, "dim": theme.dim, "accent": theme.accent, "edge": theme.edge(), "radius": theme.radius }),
        })
    }

    fn take(&mut self, message: Message) -> Json {
        let input_event = match message {
            Message::Down { key, text, repeat, ctrl, shift } => Some(InputEvent::Down(Press {
                key: known(&key),
                text,
                is_repeat: repeat,
                ctrl,
                shift,
                ..Press::default()
            })),
            Message::Up { key } => Some(InputEvent::Up(known(&key))),
            Message::Point { x, y } => Some(InputEvent::Pointer(Vec2::new(x, y))),
            Message::Scroll { x, y } => self.wheel.turn(Vec2::new(x, y)),
            Message::Touch { id, phase, x, y } => Some(InputEvent::Touch { id, phase, at: Vec2::new(x, y) }),
            Message::TouchButton { action, player, down } => {
                Some(InputEvent::TouchButton { action, player, is_down: down })
            }
            Message::Display { density, touch } => Some(InputEvent::Display { density, is_touch: touch }),
            Message::SetText { text } => Some(InputEvent::Text(text)),
            Message::Compose { text } => Some(InputEvent::Composing(text)),
            Message::Focus { has } => Some(InputEvent::Focus(has)),
            other => return self.serve(other),
        };
        if let Some(input_event) = input_event {
            self.scene.input_event(input_event);
        }
        Json::Null
    }

    fn serve(&mut self, message: Message) -> Json {
        match message {
            Message::Button { pad, key, down } => _ = self.pads.button(pad, known(&key), down),
            Message::Lean { pad, axis, amount } => _ = self.pads.lean(pad, axis.min(1), amount),
            Message::Unplug { pad } => _ = self.pads.unplug(pad),
            Message::Tell { text } => self.scene.tell(text.as_str().into()),
            Message::Frame { seconds, width, height } => {
                return self.frame(seconds, Vec2::new(width, height).max(Vec2::ONE));
            }
            Message::HiddenFrame { seconds } => self.scene.update_hidden(seconds),
            Message::Sound { frames } => {
                self.bytes.clear();
                if frames == 0 {
                    self.mix.drop_effects();
                }
                while self.bytes.len() < frames * 8 {
                    self.bytes.extend(bytemuck::cast_slice::<f32, u8>(&self.mix.block()));
                }
                return span(&self.bytes);
            }
            Message::Limit { side } => self.painter.atlas.limit(side),
            Message::Repaint => _ = self.painter.atlas.renew(false),
            Message::Recording => {
                self.bytes = self.scene.recording().unwrap_or_default();
                return span(&self.bytes);
            }
            Message::OpenLevel { file } => self.scene.open_level(&file),
            Message::SavePainting => self.scene.save_painting(),
            Message::PutAway => self.scene.store_now(),
            Message::Finish => _ = self.scene.finish(),
            _ => {}
        }
        self.pads.input_events.drain(..).for_each(|input_event| self.scene.input_event(input_event));
        Json::Null
    }
}

/// Takes a message and returns the answer, both as JSON. The answer and the buffers that it points to stay valid
/// until the next call.
///
/// # Safety
/// The message must be a NUL-terminated string.
#[unsafe(no_mangle)]
unsafe extern "C" fn hotbrick_call(message: *const c_char) -> *const c_char {
    // SAFETY: the caller guarantees that the message is NUL-terminated.
    let message = serde_json::from_slice(unsafe { CStr::from_ptr(message) }.to_bytes()).ok();
    let answer = APP.with_borrow_mut(|app| Some(app.as_mut()?.take(message?)));
    ANSWER.set(CString::new(answer.unwrap_or_default().to_string()).unwrap_or_default());
    ANSWER.with_borrow(|answer| answer.as_ptr())
}
