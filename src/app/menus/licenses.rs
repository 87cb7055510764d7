//! The page that shows the licences of the game, the engine and its dependencies.

use std::cell::RefCell;

use super::action::MenuAction;
use crate::app::ui::theme::{MARGIN, SMALL_TEXT, TARGET};
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::render::{LINE_HEIGHT, Painter};
use crate::world::Vec2;

const HEADER: f64 = 52.0;
const WIDEST: f64 = 740.0;
const ROW: f64 = SMALL_TEXT * LINE_HEIGHT;

/// The lines of the text's start. The text is long, so it is wrapped only as far as it has been read.
#[derive(Default)]
struct Wrapped {
    width: f64,
    lines: Vec<String>,
    /// The number of the text's bytes that are in `lines`.
    done: usize,
}

pub struct LicensesPage {
    pub cursor: usize,
    text: String,
    wrapped: RefCell<Wrapped>,
    /// The first line that is shown.
    top: usize,
}

fn rows(screen: Vec2) -> usize {
    (((screen.y - HEADER - TARGET - 2.0 * MARGIN) / ROW) as usize).max(1)
}

impl LicensesPage {
    pub fn new(text: String) -> Self {
        Self { cursor: 2, text, wrapped: RefCell::default(), top: 0 }
    }

    pub fn menu(screen: Vec2) -> Menu<MenuAction> {
        let area = theme::area(MARGIN, screen.y - TARGET - MARGIN, screen.x - 2.0 * MARGIN, TARGET);
        Menu::row(area, 160.0)
            .item("Back", MenuAction::Back)
            .item(Phrase::verbatim("◀"), MenuAction::TurnLicensesPage(false))
            .item(Phrase::verbatim("▶"), MenuAction::TurnLicensesPage(true))
    }

    pub fn turn(&mut self, is_forward: bool, screen: Vec2) {
        if !is_forward {
            self.top = self.top.saturating_sub(rows(screen));
        } else if self.top + rows(screen) < self.wrapped.borrow().lines.len() {
            self.top += rows(screen);
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        theme::dim(painter, 255);
        theme::heading(painter, HEADER / 2.0, "Licences");
        let (screen, style) = (theme::begin(painter), painter.theme.style(SMALL_TEXT, painter.theme.text).left());
        let (width, wrapped) = ((screen.x - 2.0 * MARGIN).min(WIDEST), &mut *self.wrapped.borrow_mut());
        if wrapped.width != width {
            *wrapped = Wrapped { width, ..Wrapped::default() };
        }
        // One line beyond the page shows whether there is a next one.
        for line in self.text[wrapped.done..].split_inclusive('\n') {
            if wrapped.lines.len() > self.top + rows(screen) {
                break;
            }
            wrapped.lines.extend(painter.wrap(&line.trim_start_matches([' ', '\t']).replace('\t', " "), style, width));
            wrapped.done += line.len();
        }
        let top = self.top.min(wrapped.lines.len().saturating_sub(1));
        for (row, line) in wrapped.lines[top..].iter().take(rows(screen)).enumerate() {
            painter.text(Vec2::new((screen.x - width) / 2.0, HEADER + ROW * (row as f64 + 0.5)), line, style);
        }
    }
}
