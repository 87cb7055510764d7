//! Copies and pastes text.

use crate::language::Phrase;

/// The clipboard is opened when it is first used. On X11 a copied text lasts only while it stays open.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    /// Returns what to tell the player.
    pub fn copy(&mut self, text: String) -> Phrase {
        let is_copied = self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        if is_copied { "Copied" } else { "Cannot use the clipboard" }.into()
    }

    pub fn paste(&mut self) -> String {
        self.open().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }
}
