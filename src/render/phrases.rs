//! Translates phrases as they are painted, and fits them into the room that they have.

use super::painter::Painter;
use super::text::{LINE_HEIGHT, TextStyle};
use crate::language::{Phrase, Translator};
use crate::problem::shortened;
use crate::world::{Rect, Vec2};

/// A label shrinks on one line down to this size, and below it only once it has wrapped.
const READABLE_SIZE: f64 = 14.0;
/// No text shrinks to less than this share of its size.
const LEAST_SHARE: f64 = 0.55;

impl Painter {
    pub fn words(&self, phrase: &Phrase) -> String {
        self.translator.words(phrase).into_owned()
    }

    /// Returns the lines of a text at the largest size at which it fits a box. What does not fit even then is cut.
    pub fn fitted(&mut self, text: &str, style: TextStyle, room: Vec2) -> (String, TextStyle) {
        let (readable, on_one_line) = (READABLE_SIZE.min(style.size), style.size * room.x / self.width_of(text, style));
        let lines_at = |size: f64| (((room.y + 0.3 * size) / (size * LINE_HEIGHT)) as usize).max(1);
        if on_one_line >= readable.max(0.8 * style.size) && !text.contains('\n') {
            return (text.into(), TextStyle { size: on_one_line.min(style.size), ..style });
        }
        let (mut style, least) = (style, (style.size * LEAST_SHARE).min(readable * 0.72));
        loop {
            let (mut lines, most) = (self.wrap(text, style, room.x), lines_at(style.size));
            let breaks_a_word =
                text.split_whitespace().any(|word| word.is_ascii() && self.width_of(word, style) > room.x);
            if lines.len() > most && style.size <= least {
                lines.truncate(most);
                lines[most - 1] = shortened(&lines[most - 1], lines[most - 1].chars().count().saturating_sub(2));
            } else if (lines.len() > most || breaks_a_word) && style.size > least {
                let smaller = style.size * 0.92;
                style.size = if style.size > readable { smaller.max(readable) } else { smaller.max(least) };
                continue;
            }
            return (lines.join("\n"), style);
        }
    }

    /// Paints a phrase inside a box, on the side of it that the style's alignment names.
    pub fn phrase_in(&mut self, area: Rect, phrase: &Phrase, style: TextStyle) {
        let (text, style) = self.fitted(&self.words(phrase), style, area.size());
        self.text(area.center + Vec2::X * area.half.x * (f64::from(style.align as u8) - 1.0), &text, style);
    }

    /// Lays out a script's text, which wraps at `width` if that is given. The layout was made for the text as written,
    /// so a translation shrinks if it takes much more room than that, or more than `room` across.
    pub(super) fn laid_out(
        &mut self,
        phrase: &Phrase,
        style: TextStyle,
        width: Option<f64>,
        room: f64,
    ) -> (String, TextStyle) {
        let text = self.words(phrase);
        let written =
            self.translator.find(&phrase.template, None).map(|_| Translator::default().words(phrase).into_owned());
        match (written, width) {
            (None, None) => (text, style),
            (None, Some(width)) => (self.wrap(&text, style, width).join("\n"), style),
            (Some(written), Some(width)) => {
                let lines = self.wrap(&written, style, width).len() as f64 + 1.0;
                self.fitted(&text, style, Vec2::new(width, lines * style.size * LINE_HEIGHT))
            }
            (Some(written), None) => {
                let [before, now] = [&written, &text].map(|text| self.width_of(text, style));
                let share = ((1.25 * before + 2.0 * style.size) / now).max(LEAST_SHARE).min(room.max(before) / now);
                (text, TextStyle { size: style.size * share.min(1.0), ..style })
            }
        }
    }
}
