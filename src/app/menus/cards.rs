//! Shows the cards of `game.choose`, and lets the player pick one.

use crate::app::input_event::Press;
use crate::app::ui::hints::paint_hints;
use crate::app::ui::theme::{MARGIN, SMALL_TEXT};
use crate::app::ui::{Nav, theme};
use crate::language::Phrase;
use crate::pack::Sources;
use crate::problem::shortened;
use crate::render::{LINE_HEIGHT, Painter, Style, TextStyle, faded, mixed};
use crate::sim::{Card, Choice};
use crate::world::{Rect, Rgba, Vec2};

/// No card can be picked for this many seconds, since the player may still be pressing fire.
pub const INPUT_DELAY: f64 = 0.35;
const GAP: f64 = 12.0;
const NOTE_HEIGHT: f64 = 22.0;
const PADDING: f64 = 10.0;
/// A text takes the first size at which it fits.
const TEXT_SIZES: [f64; 6] = [15.0, 14.0, 13.0, 12.0, 11.0, 10.0];

pub struct Cards {
    /// The serial of the choice that is shown.
    pub serial: u64,
    pub cursor: usize,
    pub is_picked: bool,
}

/// Returns how many cards lie side by side. An upright phone stacks them.
fn columns(count: usize, screen: Vec2) -> usize {
    let most = match screen.x {
        ..560.0 => 1 + usize::from(count > 5),
        _ if theme::is_low(screen) && count > 8 => 6,
        _ => 4,
    };
    count.div_ceil(count.div_ceil(most).max(1)).max(1)
}

/// Returns the area of a card. All have one size, and a short last row is centred.
fn place(choice: &Choice, index: usize, screen: Vec2) -> Rect {
    let (count, columns) = (choice.cards.len(), columns(choice.cards.len(), screen));
    let (rows, row) = (count.div_ceil(columns), index / columns);
    let has = |part: fn(&Card) -> bool| f64::from(choice.cards.iter().any(part));
    let (text, image) = (has(|card| card.text.is_some()), has(|card| card.image.is_some()));
    let note = NOTE_HEIGHT * has(|card| card.note.is_some());
    let wanted = match columns == 1 && count > 1 {
        true => Vec2::new(440.0, 68.0 + 60.0 * text + note),
        false => Vec2::new(230.0, 76.0 + 110.0 * text + 84.0 * image + note),
    };
    let (header, footer) = if theme::is_low(screen) { (44.0, 30.0) } else { (90.0, 60.0) };
    let room = Vec2::new((screen.x - 2.0 * MARGIN).min(800.0), screen.y - header - footer);
    let size = ((room + GAP) / Vec2::new(columns as f64, rows as f64) - GAP).min(wanted);
    let in_row = columns.min(count - row * columns);
    let cell = Vec2::new((index % columns) as f64 - (in_row - 1) as f64 / 2.0, row as f64 - (rows - 1) as f64 / 2.0);
    Rect::new(screen / 2.0 + Vec2::Y * (header - footer) / 2.0 + cell * (size + GAP), size)
}

/// Returns the lines of a text, in the largest of the sizes at which it fits a box. What still does not fit is cut.
fn fitted(painter: &mut Painter, phrase: &Phrase, sizes: &[f64], color: Rgba, room: Vec2) -> (Vec<String>, TextStyle) {
    let (text, mut last) = (painter.words(phrase), (Vec::new(), TextStyle::new(0.0, color)));
    for &size in sizes {
        let (style, most) = (painter.theme.style(size, color), ((room.y / (size * LINE_HEIGHT)) as usize).max(1));
        let mut lines = painter.wrap(&text, style, room.x);
        if lines.len() <= most {
            return (lines, style);
        }
        lines.truncate(most);
        lines[most - 1] = shortened(&lines[most - 1], lines[most - 1].chars().count().saturating_sub(2));
        last = (lines, style);
    }
    last
}

/// Paints a card's picture, name and text. The picture lies above the others, or beside them on a wide card.
fn paint_face(painter: &mut Painter, card: &Card, sources: &Sources, mut inner: Rect, tint: Rgba, alpha: f64) {
    let theme = painter.theme;
    if let Some(note) = &card.note {
        let (size, corner) = (inner.size(), inner.min());
        let height = NOTE_HEIGHT.min(size.y / 3.0);
        let style = theme.style(15.0, faded(mixed(theme.accent, theme.text, 0.3), alpha));
        painter.phrase_in(theme::area(corner.x, corner.y + size.y - height, size.x, height), note, style);
        inner = theme::area(corner.x, corner.y, size.x, size.y - height);
    }
    if let Some((image, natural)) = card.image.as_ref().and_then(|image| Some((image, sources.frame_size(image)?))) {
        let (size, corner) = (inner.size(), inner.min());
        let share = if card.text.is_some() { 0.33 } else { 0.6 };
        let (side, height) = (size.y.min(size.x * 0.22), (size.y * share).min(80.0));
        let room;
        (room, inner) = match size.x > 1.7 * size.y {
            true => (
                theme::area(corner.x, corner.y, side, size.y),
                theme::area(corner.x + side + 6.0, corner.y, size.x - side - 6.0, size.y),
            ),
            false => (
                theme::area(corner.x, corner.y, size.x, height),
                theme::area(corner.x, corner.y + height + 2.0, size.x, size.y - height - 2.0),
            ),
        };
        let rect = Rect::new(room.center, natural * (room.size() / natural).min_element());
        painter.picture(sources, image, image.first, rect, Style::flat(faded([255; 4], alpha)));
    }
    let (size, top) = (inner.size(), inner.min().y);
    let height = if card.text.is_some() { (size.y * 0.3).clamp(20.0, 46.0) } else { size.y };
    let color = faded(mixed(tint, theme.text, 0.55), alpha);
    let (lines, style) = fitted(painter, &card.label, &[20.0, 17.0, 14.0, 12.0], color, Vec2::new(size.x, height));
    painter.text(Vec2::new(inner.center.x, top + height / 2.0), &lines.join("\n"), style);
    if let Some(text) = &card.text {
        let color = faded(mixed(theme.dim, theme.text, 0.5), alpha);
        let (lines, style) = fitted(painter, text, &TEXT_SIZES, color, Vec2::new(size.x, size.y - height));
        let middle = top + height + lines.len() as f64 * style.size * LINE_HEIGHT / 2.0;
        painter.text(Vec2::new(inner.center.x, middle), &lines.join("\n"), style);
    }
}

impl Cards {
    pub fn new(choice: &Choice) -> Self {
        Self { serial: choice.serial, cursor: choice.enabled().next().unwrap_or(0), is_picked: false }
    }

    pub fn under(choice: &Choice, point: Vec2, screen: Vec2) -> Option<usize> {
        choice.enabled().find(|&index| theme::holds(place(choice, index, screen), point))
    }

    /// Moves the cursor, or returns the card that is picked, from 1. The cards have been on show for `age` seconds.
    pub fn press(&mut self, press: &Press, nav: Option<Nav>, choice: &Choice, screen: Vec2, age: f64) -> Option<u8> {
        let count = choice.cards.len();
        let (columns, last) = (columns(count, screen), count.checked_sub(1).filter(|_| !self.is_picked)?);
        let digit = press.key.parse::<usize>().ok().filter(|digit| (1..=count).contains(digit) && !press.is_repeat);
        let step = |&from: &usize| match nav? {
            Nav::Up if count > columns => from.checked_sub(columns),
            Nav::Down if count > columns => (from / columns < last / columns).then(|| (from + columns).min(last)),
            Nav::Left | Nav::Up => Some((from + last) % count),
            Nav::Right | Nav::Down => Some((from + 1) % count),
            Nav::Choose | Nav::Back => None,
        };
        let is_enabled = |index: &usize| !choice.cards[*index].is_disabled;
        self.cursor = match digit {
            Some(digit) => Some(digit - 1).filter(is_enabled)?,
            None => std::iter::successors(step(&self.cursor), step).take(count).find(is_enabled).unwrap_or(self.cursor),
        };
        self.is_picked = age >= INPUT_DELAY && (digit.is_some() || nav == Some(Nav::Choose));
        self.is_picked.then_some(self.cursor as u8 + 1)
    }

    /// Paints the cards, which slide in as `shown` goes from 0 to 1. Without a `cursor` they are only watched.
    pub fn paint(painter: &mut Painter, choice: &Choice, sources: &Sources, cursor: Option<usize>, shown: f64) {
        let (alpha, count, theme) = (shown.clamp(0.0, 1.0), choice.cards.len(), painter.theme);
        theme::dim(painter, (alpha * 215.0) as u8);
        let screen = theme::begin(painter);
        let (size, above) = if theme::is_low(screen) { (22.0, 24.0) } else { (30.0, 42.0) };
        let title_y = place(choice, 0, screen).min().y - above;
        theme::line(painter, title_y, choice.title.clone(), theme.style(size, faded(theme.text, alpha)));
        for (index, card) in choice.cards.iter().enumerate() {
            let (mut rect, is_chosen) = (place(choice, index, screen), cursor == Some(index));
            rect.center.y += 30.0 * (1.0 - alpha).powi(2) - if is_chosen { 4.0 } else { 0.0 };
            let [r, g, b, _] = card.color.as_ref().map_or(theme.accent, |color| mixed(color.rgba(), theme.text, 0.1));
            let (tint, radius) = (if card.is_disabled { theme.dim } else { [r, g, b, 255] }, theme.radius * 5.0 / 3.0);
            let shade = |share: f64| faded(mixed(theme.panel, tint, share), alpha);
            if is_chosen {
                painter.rect(Rect { half: rect.half + 60.0, ..rect }, Style::glow(faded(tint, 0.6 * alpha)));
            }
            painter.rect(
                rect,
                Style::flat(shade(if is_chosen { 0.34 } else { 0.17 })).fade_to(shade(0.04)).radius(radius),
            );
            let edge = match is_chosen {
                true => Style::flat(faded(mixed(tint, theme.text, 0.3), alpha)).outline(3.0),
                false => Style::flat(shade(0.5)).outline(1.0),
            };
            painter.rect(rect, edge.radius(radius));
            paint_face(
                painter,
                card,
                sources,
                Rect { half: rect.half - PADDING, ..rect },
                tint,
                alpha * if card.is_disabled { 0.45 } else { 1.0 },
            );
            if cursor.is_some() && !card.is_disabled && index < 9 && count > 1 && !painter.viewport.is_touch {
                let style = theme.style(SMALL_TEXT - 3.0, faded(theme.dim, alpha));
                painter.text(rect.min() + 11.0, &(index + 1).to_string(), style);
            }
        }
        match cursor {
            Some(_) if count > 1 => {
                paint_hints(painter, &[("← →", "move"), ("Enter or click", "pick")], &[("Tap a card", "to pick it")])
            }
            Some(_) => paint_hints(painter, &[("Enter or click", "go on")], &[("Tap the card", "to go on")]),
            None => {}
        }
    }
}
