//! Shows the cards of `game.choose`, and lets the player pick one.

use crate::app::input_event::Press;
use crate::app::ui::theme::{ACCENT, DIM, SOLID_PANEL, TEXT};
use crate::app::ui::{Nav, theme};
use crate::pack::Sources;
use crate::problem::shortened;
use crate::render::{LINE_HEIGHT, Painter, Style, TextStyle, faded, mixed};
use crate::sim::{Card, Choice};
use crate::world::{Rect, Rgba, Vec2};

/// No card can be picked for this many seconds, since the player may still be mashing fire.
const DEAF_FOR: f64 = 0.35;
const GAP: f64 = 14.0;
const PADDING: f64 = 12.0;
const TEXT_SIZES: [f64; 6] = [15.0, 14.0, 13.0, 12.0, 11.0, 10.0];

pub struct Cards {
    /// The serial number of the choice that the cards belong to.
    pub serial: u64,
    pub cursor: usize,
    is_picked: bool,
}

/// Returns the number of columns for `count` cards.
fn columns(count: usize) -> usize {
    count.div_ceil(count.div_ceil(4).max(1)).max(1)
}

/// Returns a card's rectangle. All cards have the same size, and a short last row is centred.
fn place(choice: &Choice, index: usize, screen: Vec2) -> Rect {
    let (count, columns) = (choice.cards.len(), columns(choice.cards.len()));
    let (rows, row) = (count.div_ceil(columns), index / columns);
    let has = |part: fn(&Card) -> bool| f64::from(choice.cards.iter().any(part));
    let wanted =
        Vec2::new(230.0, 76.0 + 110.0 * has(|card| card.text.is_some()) + 84.0 * has(|card| card.image.is_some()));
    let size = ((Vec2::new(760.0, 440.0) + GAP) / Vec2::new(columns as f64, rows as f64) - GAP).min(wanted);
    let in_row = columns.min(count - row * columns);
    let cell = Vec2::new((index % columns) as f64 - (in_row - 1) as f64 / 2.0, row as f64 - (rows - 1) as f64 / 2.0);
    Rect::new(screen / 2.0 + Vec2::Y * 16.0 + cell * (size + GAP), size)
}

/// Wraps a text at the first of `sizes` at which it fits a box, and returns the lines and their style. A text that fits
/// at no size is truncated.
fn fitted(painter: &mut Painter, text: &str, sizes: &[f64], color: Rgba, room: Vec2) -> (Vec<String>, TextStyle) {
    let mut last = (Vec::new(), TextStyle::new(0.0, color));
    for &size in sizes {
        let (style, most) = (TextStyle::new(size, color), ((room.y / (size * LINE_HEIGHT)) as usize).max(1));
        let mut lines = painter.wrap(text, style, room.x);
        if lines.len() <= most {
            return (lines, style);
        }
        lines.truncate(most);
        lines[most - 1] = shortened(&lines[most - 1], lines[most - 1].chars().count().saturating_sub(2));
        last = (lines, style);
    }
    last
}

/// Paints a card's picture, label and text, from the top down.
fn paint_face(painter: &mut Painter, card: &Card, sources: &Sources, inner: Rect, tint: Rgba, alpha: f64) {
    let (size, mut top) = (inner.size(), inner.min().y);
    if let Some((image, natural)) = card.image.as_ref().and_then(|image| Some((image, sources.frame_size(image)?))) {
        let room = Vec2::new(size.x, (size.y * if card.text.is_some() { 0.33 } else { 0.6 }).min(80.0));
        let rect = Rect::new(Vec2::new(inner.center.x, top + room.y / 2.0), natural * (room / natural).min_element());
        painter.picture(sources, image, image.first, rect, Style::flat(faded([255; 4], alpha)));
        top += room.y + 2.0;
    }
    let left = inner.max().y - top;
    let height = if card.text.is_some() { (left * 0.3).min(46.0) } else { left };
    let color = faded(mixed(tint, TEXT, 0.55), alpha);
    let (lines, style) = fitted(painter, &card.label, &[20.0, 17.0, 14.0, 12.0], color, Vec2::new(size.x, height));
    painter.text(Vec2::new(inner.center.x, top + height / 2.0), &lines.join("\n"), style);
    if let Some(text) = &card.text {
        let (color, room) = (faded(mixed(DIM, TEXT, 0.5), alpha), Vec2::new(size.x, left - height - 2.0));
        let (lines, style) = fitted(painter, text, &TEXT_SIZES, color, room);
        let middle = top + height + 2.0 + lines.len() as f64 * style.size * LINE_HEIGHT / 2.0;
        painter.text(Vec2::new(inner.center.x, middle), &lines.join("\n"), style);
    }
}

impl Cards {
    pub fn new(serial: u64) -> Self {
        Self { serial, cursor: 0, is_picked: false }
    }

    pub fn under(choice: &Choice, point: Vec2, screen: Vec2) -> Option<usize> {
        (0..choice.cards.len()).find(|&index| theme::holds(place(choice, index, screen), point))
    }

    /// Moves the cursor among `count` cards that have been shown for `age` seconds. Returns the card that the key
    /// picks, counted from 1.
    pub fn press(&mut self, press: &Press, nav: Option<Nav>, count: usize, age: f64) -> Option<u8> {
        let (columns, last) = (columns(count), count.checked_sub(1).filter(|_| !self.is_picked)?);
        let digit = press.key.parse::<usize>().ok().filter(|digit| (1..=count).contains(digit) && !press.is_repeat);
        self.cursor = match (digit, nav) {
            (Some(digit), _) => digit - 1,
            (_, Some(Nav::Up)) if count > columns => self.cursor.checked_sub(columns).unwrap_or(self.cursor),
            (_, Some(Nav::Down)) if self.cursor / columns < last / columns => (self.cursor + columns).min(last),
            (_, Some(Nav::Down)) if count > columns => self.cursor,
            (_, Some(Nav::Left | Nav::Up)) => (self.cursor + last) % count,
            (_, Some(Nav::Right | Nav::Down)) => (self.cursor + 1) % count,
            _ => self.cursor,
        };
        self.is_picked = age >= DEAF_FOR && (digit.is_some() || nav == Some(Nav::Choose));
        self.is_picked.then_some(self.cursor as u8 + 1)
    }

    /// Paints the cards, without controls if `cursor` is `None`. They fade in as `shown` goes from 0 to 1.
    pub fn paint(painter: &mut Painter, choice: &Choice, sources: &Sources, cursor: Option<usize>, shown: f64) {
        let (alpha, count) = (shown.clamp(0.0, 1.0), choice.cards.len());
        theme::dim(painter, (alpha * 215.0) as u8);
        let screen = theme::begin(painter);
        let title = Vec2::new(screen.x / 2.0, place(choice, 0, screen).min().y - 42.0);
        painter.text_within(title, &shortened(&choice.title, 120), TextStyle::new(30.0, faded(TEXT, alpha)), 740.0);
        for (index, card) in choice.cards.iter().enumerate() {
            let (mut rect, is_chosen) = (place(choice, index, screen), cursor == Some(index));
            rect.center.y += 30.0 * (1.0 - alpha).powi(2) - if is_chosen { 4.0 } else { 0.0 };
            let tint = card.color.as_ref().map_or(ACCENT, |color| mixed(color.rgba(), TEXT, 0.1));
            let tint = [tint[0], tint[1], tint[2], 255];
            let shade = |share: f64| faded(mixed(SOLID_PANEL, tint, share), alpha);
            if is_chosen {
                painter.rect(Rect { half: rect.half + 60.0, ..rect }, Style::glow(faded(tint, 0.6 * alpha)));
            }
            painter
                .rect(rect, Style::flat(shade(if is_chosen { 0.34 } else { 0.17 })).fade_to(shade(0.04)).radius(10.0));
            let edge = if is_chosen {
                Style::flat(faded(mixed(tint, TEXT, 0.3), alpha)).outline(3.0)
            } else {
                Style::flat(shade(0.5)).outline(1.0)
            };
            painter.rect(rect, edge.radius(10.0));
            paint_face(painter, card, sources, Rect { half: rect.half - PADDING, ..rect }, tint, alpha);
            if cursor.is_some() && index < 9 && count > 1 {
                painter.text(rect.min() + 11.0, &(index + 1).to_string(), TextStyle::new(10.0, faded(DIM, alpha)));
            }
        }
        let below = Vec2::new(screen.x / 2.0, place(choice, count - 1, screen).max().y + 28.0);
        match cursor {
            Some(_) if count > 1 => theme::hints(painter, below, &[("← →", "move"), ("Enter or click", "pick")]),
            Some(_) => theme::hints(painter, below, &[("Enter or click", "go on")]),
            None => {}
        }
    }
}
