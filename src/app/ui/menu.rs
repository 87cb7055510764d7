//! A menu is a list of items that is navigated with keys, a gamepad or the mouse.

use super::theme;
use super::theme::{ACCENT, DIM, TEXT};
use crate::render::{Painter, Style, TextStyle};
use crate::world::{Rect, Vec2};

/// The scale of a menu on a tall screen, which makes a row as high as a fingertip on a phone.
const TALL_ZOOM: f64 = 1.7;

/// The meaning of a key in a menu.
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
    pub label: String,
    /// A setting's value, which left and right change.
    pub value: Option<String>,
    pub action: A,
}

#[derive(Clone, Copy)]
pub enum Arrangement {
    /// A column, given by its first item's distance below the middle of the screen, and by its width.
    Column(f64, f64),
    /// A row, given by its distance below the top of the screen.
    Row(f64),
}

pub struct Menu<A> {
    pub items: Vec<MenuItem<A>>,
    pub layout: Arrangement,
}

impl<A: Copy> Menu<A> {
    pub fn new(layout: Arrangement) -> Self {
        Self { items: Vec::new(), layout }
    }

    pub fn item(mut self, label: impl Into<String>, action: A) -> Self {
        self.items.push(MenuItem { label: label.into(), value: None, action });
        self
    }

    pub fn setting(mut self, label: impl Into<String>, value: impl Into<String>, action: A) -> Self {
        self.items.push(MenuItem { label: label.into(), value: Some(value.into()), action });
        self
    }

    pub fn place(&self, index: usize, screen: Vec2) -> Rect {
        let zoom = if theme::is_tall(screen) { TALL_ZOOM } else { 1.0 };
        match self.layout {
            Arrangement::Column(top, width) => {
                Rect::new(screen / 2.0 + Vec2::Y * (top + 38.0 * zoom * index as f64), Vec2::new(width, 34.0) * zoom)
            }
            Arrangement::Row(y) if theme::is_tall(screen) => {
                let cell = Vec2::new((index % 2) as f64 - 0.5, (index / 2 + 1) as f64);
                Rect::new(Vec2::new(screen.x / 2.0, y) + cell * Vec2::new(380.0, 70.0), Vec2::new(360.0, 60.0))
            }
            Arrangement::Row(y) => {
                let x = screen.x / 2.0 + 140.0 * (index as f64 - (self.items.len() as f64 - 1.0) / 2.0);
                Rect::new(Vec2::new(x, y), Vec2::new(132.0, 28.0))
            }
        }
    }

    pub fn under(&self, point: Vec2, screen: Vec2) -> Option<usize> {
        (0..self.items.len()).find(|&index| theme::holds(self.place(index, screen), point))
    }

    /// Moves the cursor, or returns an item's action with a direction: -1 for left, 1 for right, and 0 if it was
    /// chosen.
    pub fn navigate(&self, cursor: &mut usize, nav: Nav) -> Option<(A, i8)> {
        let count = self.items.len();
        *cursor = (*cursor).min(count.checked_sub(1)?);
        let (item, is_row) = (&self.items[*cursor], matches!(self.layout, Arrangement::Row(_)));
        match nav {
            Nav::Choose => return Some((item.action, 0)),
            Nav::Left | Nav::Right if !is_row => {
                return item.value.as_ref().map(|_| (item.action, if nav == Nav::Left { -1 } else { 1 }));
            }
            Nav::Up | Nav::Left => *cursor = (*cursor + count - 1) % count,
            Nav::Down | Nav::Right => *cursor = (*cursor + 1) % count,
            Nav::Back => {}
        }
        None
    }

    pub fn paint(&self, painter: &mut Painter, cursor: usize) {
        let screen = theme::begin(painter);
        for (index, item) in self.items.iter().enumerate() {
            let (rect, is_chosen) = (self.place(index, screen), index == cursor);
            if is_chosen {
                painter.rect(rect, Style::shaded(ACCENT, 0).radius(6.0));
            }
            let style = TextStyle::new(rect.half.y, if is_chosen { [24, 14, 20, 255] } else { TEXT });
            let inset = Vec2::X * (rect.half.x - 16.0);
            let Some(value) = &item.value else {
                painter.text_within(rect.center, &item.label, style, 2.0 * inset.x);
                continue;
            };
            painter.text(rect.center - inset, &item.label, style.left());
            let room = 2.0 * inset.x - painter.width_of(&item.label, style) - 20.0;
            painter.text_within(
                rect.center + inset,
                value,
                TextStyle { color: if is_chosen { style.color } else { DIM }, ..style.right() },
                room,
            );
        }
    }
}
