//! A menu is a list of items for keys, a gamepad, the mouse or a finger.

use super::theme;
use super::theme::{MARGIN, TARGET};
use crate::language::Phrase;
use crate::render::{Painter, Style};
use crate::world::{Rect, Vec2};

/// A stepper's value and arrows take this share of its row, on the right.
const STEPPER_SHARE: f64 = 0.62;

/// What a key means in a menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
}

impl Nav {
    /// Returns a key's meaning. The usual keys work whatever they are bound to, so that no binding locks a player out.
    pub fn of(key: &str, action: Option<&str>) -> Option<Self> {
        Some(match key {
            "up" | "pad_up" => Self::Up,
            "down" | "pad_down" => Self::Down,
            "left" | "pad_left" | "stick_left" => Self::Left,
            "right" | "pad_right" | "stick_right" => Self::Right,
            "return" | "space" | "pad_a" | "fire" => Self::Choose,
            "escape" | "pad_b" => Self::Back,
            _ => return Self::of(action?, None),
        })
    }
}

pub struct MenuItem<A> {
    pub label: Phrase,
    /// A setting's value.
    pub value: Option<Phrase>,
    /// Whether the value goes both ways, and has an arrow for each.
    pub has_arrows: bool,
    pub action: A,
}

pub struct Menu<A> {
    pub items: Vec<MenuItem<A>>,
    /// The items fill this area from its top, and take more columns if it is too low for one.
    area: Rect,
    item_width: f64,
    /// Whether the items run across before they run down.
    is_row: bool,
}

impl<A: Copy> Menu<A> {
    /// Returns a menu that runs down the middle of a screen, between two heights.
    pub fn column(screen: Vec2, [top, bottom]: [f64; 2], item_width: f64) -> Self {
        let area = theme::area(MARGIN, top, screen.x - 2.0 * MARGIN, (bottom - top).max(TARGET));
        Self { items: Vec::new(), area, item_width, is_row: false }
    }

    pub fn row(area: Rect, item_width: f64) -> Self {
        Self { items: Vec::new(), area, item_width, is_row: true }
    }

    fn with(mut self, label: Phrase, value: Option<Phrase>, has_arrows: bool, action: A) -> Self {
        self.items.push(MenuItem { label, value, has_arrows, action });
        self
    }

    pub fn item(self, label: impl Into<Phrase>, action: A) -> Self {
        self.with(label.into(), None, false, action)
    }

    pub fn setting(self, label: impl Into<Phrase>, value: impl Into<Phrase>, action: A) -> Self {
        self.with(label.into(), Some(value.into()), false, action)
    }

    pub fn stepper(self, label: impl Into<Phrase>, value: impl Into<Phrase>, action: A) -> Self {
        self.with(label.into(), Some(value.into()), true, action)
    }

    pub fn place(&self, index: usize) -> Rect {
        let (count, most_rows) = (self.items.len().max(1), ((self.area.size().y + 0.01) / TARGET).max(1.0) as usize);
        let columns = count.div_ceil(most_rows);
        let rows = count.div_ceil(columns);
        let (column, row) = if self.is_row { (index % columns, index / columns) } else { (index / rows, index % rows) };
        let width = self.item_width.min(self.area.size().x / columns as f64);
        let left = self.area.center.x + width * (column as f64 - columns as f64 / 2.0);
        theme::area(left, self.area.min().y + TARGET * row as f64, width, TARGET)
    }

    pub fn under(&self, point: Vec2) -> Option<usize> {
        (0..self.items.len()).find(|&index| theme::holds(self.place(index), point))
    }

    /// Returns what a click at a point does to the item there. On a stepper's value, it goes to the side that is hit.
    pub fn click(&self, point: Vec2) -> Option<Nav> {
        let index = self.under(point)?;
        let rect = self.place(index);
        let from_right = (rect.max().x - point.x) / (rect.size().x * STEPPER_SHARE);
        Some(match from_right {
            _ if !self.items[index].has_arrows => Nav::Choose,
            ..0.5 => Nav::Right,
            ..1.0 => Nav::Left,
            _ => Nav::Choose,
        })
    }

    /// Moves the cursor, or returns the action that is chosen and the direction in which its value goes.
    pub fn navigate(&self, cursor: &mut usize, nav: Nav) -> Option<(A, i8)> {
        let count = self.items.len();
        *cursor = (*cursor).min(count.checked_sub(1)?);
        let item = &self.items[*cursor];
        match nav {
            Nav::Choose => return Some((item.action, 0)),
            Nav::Left | Nav::Right if !self.is_row => {
                return item.value.as_ref().map(|_| (item.action, if nav == Nav::Left { -1 } else { 1 }));
            }
            Nav::Up | Nav::Left => *cursor = (*cursor + count - 1) % count,
            Nav::Down | Nav::Right => *cursor = (*cursor + 1) % count,
            Nav::Back => {}
        }
        None
    }

    pub fn paint(&self, painter: &mut Painter, cursor: usize) {
        theme::begin(painter);
        let theme = painter.theme;
        for (index, item) in self.items.iter().enumerate() {
            let (rect, is_chosen) = (self.place(index), index == cursor);
            let face =
                Rect { half: rect.half - if self.is_row { Vec2::new(4.0, 6.0) } else { Vec2::splat(3.0) }, ..rect };
            if is_chosen {
                painter.rect(face, Style::shaded(theme.accent, 0).radius(theme.radius));
            } else if painter.viewport.is_touch {
                // A finger cannot hover, so each item must look like a button.
                theme::themed_panel(painter, face, theme.edge());
            }
            let size = if self.is_row { 15.0 } else { 17.0 };
            let [strong, weak] = [theme.text, theme.dim]
                .map(|color| theme.style(size, if is_chosen { theme.on_accent() } else { color }));
            let (inset, width) = (Vec2::X * (face.half.x - 12.0), face.size().x - 24.0);
            let (label, value) = (&item.label, item.value.as_ref());
            match value {
                None => theme::row_label(painter, rect.center, label, strong, width + 12.0),
                Some(value) if item.has_arrows => {
                    let zone = rect.size().x * STEPPER_SHARE;
                    let middle = Vec2::new(rect.max().x - zone / 2.0, rect.center.y);
                    theme::row_label(painter, rect.center - inset, label, strong.left(), rect.size().x - zone - 12.0);
                    theme::row_label(painter, middle, value, weak, zone - 64.0);
                    for (arrow, side) in [("◀", -1.0), ("▶", 1.0)] {
                        painter.text(middle + Vec2::X * side * (zone / 2.0 - 18.0), arrow, strong);
                    }
                }
                Some(value) => {
                    let [wanted, other] = [label, value].map(|it| painter.width_of(&painter.words(it), strong));
                    let label_width = (wanted + 0.01).min((width - other - 12.0).max(width / 2.0));
                    theme::row_label(painter, rect.center - inset, label, strong.left(), label_width);
                    theme::row_label(painter, rect.center + inset, value, weak.right(), width - label_width - 12.0);
                }
            }
        }
    }
}
