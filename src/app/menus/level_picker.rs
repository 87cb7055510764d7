//! The level picker shows a thumbnail of each level.

use super::action::MenuAction;
use crate::app::ui::theme::{ACCENT, DIM, EDGE, TEXT};
use crate::app::ui::{Nav, theme};
use crate::pack::Sources;
use crate::play::{Game, Setup};
use crate::render::{Painter, Style, TextStyle, View, softened};
use crate::sim::Background;
use crate::world::{Form, Rect, Rgba, Vec2};

const COLUMNS: usize = 5;
const PAGE: usize = 4 * COLUMNS;
const MOST_BRICKS_SHOWN: usize = 5000;

pub struct LevelPicker {
    /// A separate game, in which each level is started to find the bricks for its thumbnail.
    game: Game,
    thumbnails: Vec<Option<Vec<(Form, Rgba)>>>,
    pub chosen: usize,
}

impl LevelPicker {
    pub fn new(sources: Sources, chosen: usize) -> Option<Self> {
        let game = Game::load(sources, Setup::default()).ok()?;
        let count = game.program().levels.len();
        Some(Self { game, thumbnails: vec![None; count], chosen: chosen.min(count - 1) })
    }

    fn page(&self) -> std::ops::Range<usize> {
        let first = self.chosen / PAGE * PAGE;
        first..(first + PAGE).min(self.thumbnails.len())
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
        self.shift(pages * PAGE as isize);
    }

    /// Handles a key. `nav` is the key's meaning in a menu, if it has one.
    pub fn press(&mut self, key: &str, nav: Option<Nav>) -> Option<MenuAction> {
        match (nav, key) {
            (Some(Nav::Choose), _) => return Some(MenuAction::PlayFrom(self.chosen)),
            (Some(nav), _) => self.navigate(nav),
            (_, "pagedown" | "pad_r") => self.turn_page(1),
            (_, "pageup" | "pad_l") => self.turn_page(-1),
            _ => {}
        }
        None
    }

    fn navigate(&mut self, nav: Nav) {
        let steps = [(Nav::Left, -1), (Nav::Right, 1), (Nav::Up, -(COLUMNS as isize)), (Nav::Down, COLUMNS as isize)];
        self.shift(steps.iter().find(|(way, _)| *way == nav).map_or(0, |(_, by)| *by));
    }

    fn place(index: usize, screen: Vec2) -> Rect {
        let cell = Vec2::new((index % COLUMNS) as f64 - 2.0, (index % PAGE / COLUMNS) as f64 - 1.5);
        Rect::new(screen / 2.0 + cell * Vec2::new(146.0, 122.0) + Vec2::Y * 4.0, Vec2::new(128.0, 96.0))
    }

    pub fn under(&self, point: Vec2, screen: Vec2) -> Option<usize> {
        self.page().find(|&index| theme::holds(Self::place(index, screen), point))
    }

    pub fn paint(&self, painter: &mut Painter) {
        theme::dim(painter, 244);
        let (screen, program) = (theme::begin(painter), self.game.program());
        let pages = self.thumbnails.len().div_ceil(PAGE);
        let title = if pages > 1 { format!("Levels  {} / {pages}", self.chosen / PAGE + 1) } else { "Levels".into() };
        painter.text(screen / 2.0 - Vec2::Y * 266.0, &title, TextStyle::new(26.0, TEXT));
        theme::hints(
            painter,
            screen / 2.0 + Vec2::Y * 280.0,
            &[("Enter", "play"), ("PageUp PageDown", "turn the page"), ("Esc", "back")],
        );
        for index in self.page() {
            let (rect, level, is_chosen) = (Self::place(index, screen), &program.levels[index], index == self.chosen);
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
            let edge = if is_chosen { Style::flat(ACCENT).outline(3.0) } else { Style::flat(EDGE).outline(1.0) };
            painter.rect(Rect { half: rect.half + 2.0, ..rect }, edge.radius(4.0));
            let name = crate::problem::shortened(&format!("{}  {}", index + 1, level.title), 30);
            painter.text_within(
                rect.center + Vec2::Y * 60.0,
                &name,
                TextStyle::new(11.0, if is_chosen { TEXT } else { DIM }),
                138.0,
            );
        }
    }
}
