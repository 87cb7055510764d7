//! Interns long texts. They are stored outside Lua's heap, so Lua's memory limit does not count them.

use std::rc::Rc;

use rustc_hash::FxHashSet;

/// The most bytes of long text that labels, drawings and the like may hold.
const MOST_TEXT_BYTES: usize = 256 << 20;

#[derive(Default)]
pub struct TextPool {
    texts: FxHashSet<Rc<str>>,
    bytes: usize,
    /// The size in bytes above which the pool next drops its unreferenced texts.
    sweep_at: usize,
}

impl TextPool {
    pub fn share(&mut self, text: &str) -> Result<Rc<str>, &'static str> {
        if let Some(known) = self.texts.get(text) {
            return Ok(known.clone());
        }
        if self.bytes > self.sweep_at {
            self.texts.retain(|text| Rc::strong_count(text) > 1);
            self.bytes = self.texts.iter().map(|text| text.len()).sum();
            if self.bytes > MOST_TEXT_BYTES {
                return Err("would make labels and drawings hold more text than the limit, 256 MiB");
            }
            self.sweep_at = self.bytes + self.bytes / 8 + (1 << 20);
        }
        let text: Rc<str> = text.into();
        self.bytes += text.len();
        self.texts.insert(text.clone());
        Ok(text)
    }
}
