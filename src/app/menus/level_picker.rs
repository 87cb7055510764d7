//! The level picker shows pages of levels, each with a thumbnail.

use super::action::MenuAction;
use crate::app::ui::hints::paint_hints;
use crate::app::ui::theme::{MARGIN, SMALL_TEXT, TARGET};
use crate::app::ui::{Nav, theme};
use crate::language::Phrase;
use crate::pack::Sources;
use crate::play::{Game, Setup};
use crate::render::{Painter, Style, View, softened};
use crate::sim::Background;
use crate::world::{Form, Rect, Rgba, Vec2};

const MOST_BRICKS_SHOWN: usize = 5000;
const CELL: Vec2 = Vec2::new(150.0, 124.0);
const THUMBNAIL: Vec2 = Vec2::new(124.0, 93.0);
const HEADER: f64 = 52.0;
const FOOTER: f64 = 26.0;

pub struct LevelPicker {
    /// A separate game, in which each level is begun to see what it builds.
    game: Game,
    thumbnails: Vec<Option<Vec<(Form, Rgba)>>>,
    pub chosen: usize,
    /// The window's size in UI units, which decides how many levels a page holds.
    pub screen: Vec2,
}

impl LevelPicker {
    pub fn new(sources: Sources, chosen: usize, screen: Vec2) -> Option<Self> {
        let game = Game::load(sources, Setup::default()).ok()?;
        let count = game.program().levels.len();
        Some(Self { game, thumbnails: vec![None; count], chosen: chosen.min(count - 1), screen })
    }

    /// Returns the columns and the rows of a page.
    fn shape(&self) -> [usize; 2] {
        let columns = ((self.screen.x / CELL.x) as usize).clamp(1, 5);
        [columns, (((self.screen.y - HEADER - FOOTER) / CELL.y) as usize).clamp(1, 20 / columns)]
    }

    fn page_size(&self) -> usize {
        self.shape().iter().product()
    }

    fn page(&self) -> std::ops::Range<usize> {
        let first = self.chosen / self.page_size() * self.page_size();
        first..(first + self.page_size()).min(self.thumbnails.len())
    }

    /// Makes as many thumbnails as fit in a frame, so that the page appears at once and fills in.
    pub fn work(&mut self) {
        let started = std::time::Instant::now();
        for index in self.page().take_while(|_| started.elapsed().as_millis() < 12) {
            if self.thumbnails[index].is_none() {
                self.thumbnails[index] = Some(self.game.bricks_of(index, MOST_BRICKS_SHOWN));
            }
        }
    }

    pub fn shift(&mut self, by: isize) {
        self.chosen = self.chosen.saturating_add_signed(by).min(self.thumbnails.len() - 1);
    }

    pub fn turn_page(&mut self, pages: isize) {
        self.shift(pages * self.page_size() as isize);
    }

    /// Takes a key and its meaning in a menu, if it has one. `pointer` is in UI units.
    pub fn press(&mut self, key: &str, nav: Option<Nav>, pointer: Vec2) -> Option<MenuAction> {
        let columns = self.shape()[0] as isize;
        let button = self.buttons().iter().position(|rect| key == "mouse_left" && theme::holds(*rect, pointer));
        match (nav, key, button) {
            (.., Some(0)) => return Some(MenuAction::Back),
            (.., Some(1)) | (_, "pageup" | "pad_l", _) => self.turn_page(-1),
            (.., Some(_)) | (_, "pagedown" | "pad_r", _) => self.turn_page(1),
            (Some(Nav::Choose), ..) => return Some(MenuAction::PlayFrom(self.chosen)),
            (Some(Nav::Left), ..) => self.shift(-1),
            (Some(Nav::Right), ..) => self.shift(1),
            (Some(Nav::Up), ..) => self.shift(-columns),
            (Some(Nav::Down), ..) => self.shift(columns),
            _ => {}
        }
        None
    }

    fn top(&self) -> f64 {
        theme::centered_top(self.screen, HEADER + self.shape()[1] as f64 * CELL.y + FOOTER)
    }

    /// Returns Back and, if there are several pages, the buttons for the one before and the one after.
    pub fn buttons(&self) -> Vec<Rect> {
        let half = (self.screen.x / 2.0 - MARGIN).min(370.0);
        let (left, right, top) = (self.screen.x / 2.0 - half, self.screen.x / 2.0 + half, self.top() + 2.0);
        let arrows = [2.0, 1.0].map(|places| theme::area(right - places * TARGET, top, TARGET, TARGET));
        let arrows = arrows.into_iter().filter(|_| self.thumbnails.len() > self.page_size());
        [theme::area(left, top, 2.0 * TARGET, TARGET)].into_iter().chain(arrows).collect()
    }

    fn place(&self, index: usize) -> Rect {
        let (columns, on_page) = (self.shape()[0], index % self.page_size());
        let x = self.screen.x / 2.0 + CELL.x * ((on_page % columns) as f64 - (columns - 1) as f64 / 2.0);
        Rect::new(Vec2::new(x, self.top() + HEADER + CELL.y * (on_page / columns) as f64 + 51.0), THUMBNAIL)
    }

    pub fn under(&self, point: Vec2) -> Option<usize> {
        self.page().find(|&index| theme::holds(self.place(index), point))
    }

    pub fn paint(&self, painter: &mut Painter) {
        theme::dim(painter, 244);
        let (screen, program, theme) = (theme::begin(painter), self.game.program(), painter.theme);
        let (page, pages) = (self.chosen / self.page_size() + 1, self.thumbnails.len().div_ceil(self.page_size()));
        let title = Phrase::from(if pages > 1 { "Levels  {page} / {pages}" } else { "Levels" });
        let (at, width) = (Vec2::new(screen.x / 2.0, self.top() + 24.0), screen.x - 4.0 * TARGET - 3.0 * MARGIN);
        theme::label(painter, at, title.with("page", page).with("pages", pages), theme.style(26.0, theme.text), width);
        for (rect, label) in
            self.buttons().into_iter().zip(["Back".into(), Phrase::verbatim("◀"), Phrase::verbatim("▶")])
        {
            theme::button(painter, rect, label, false);
        }
        let keys = [("Enter", "play"), ("Esc", "back"), ("PageUp PageDown", "turn the page")];
        let touches = [("Tap", "play"), ("Swipe", "turn the page")];
        paint_hints(painter, &keys[..2 + usize::from(pages > 1)], &touches[..1 + usize::from(pages > 1)]);
        for index in self.page() {
            let (rect, level, is_chosen) = (self.place(index), &program.levels[index], index == self.chosen);
            let (field, outer) = (Rect::new(level.settings.size / 2.0, level.settings.size), painter.view);
            painter.view = View::fitting(
                field.size(),
                Rect { center: outer.to_window(rect.center), half: rect.half * outer.scale },
            );
            match &level.settings.background {
                Background::Fade(top, bottom) => painter.rect(field, Style::flat(*top).fade_to(*bottom)),
                Background::Image(image) => {
                    _ = painter.picture(program.sources(), image, image.first, field, Style::flat([255; 4]))
                }
            }
            for (brick, color) in
                self.thumbnails[index].iter().flatten().filter(|(brick, _)| theme::holds(field, brick.rect.center))
            {
                let rect = Rect { half: brick.rect.half.min(field.half), ..brick.rect };
                painter.form(&Form { rect, ..brick.clone() }, Style::flat(softened(*color)).radius(1.0));
            }
            painter.view = outer;
            let edge =
                if is_chosen { Style::flat(theme.accent).outline(3.0) } else { Style::flat(theme.edge()).outline(1.0) };
            painter.rect(Rect { half: rect.half + 2.0, ..rect }, edge.radius(4.0));
            let name = Phrase::verbatim(format!("{} {}", index + 1, painter.translator.text(&level.title)));
            let style = theme.style(SMALL_TEXT, if is_chosen { theme.text } else { theme.dim });
            theme::label(painter, rect.center + Vec2::Y * 60.0, name, style, CELL.x - 6.0);
        }
    }
}
