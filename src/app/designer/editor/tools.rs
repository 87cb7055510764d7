//! The level editor. It works on a copy of the level's map, and the file changes only on a save.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::canvas::Canvas;
use crate::app::signal::Press;
use crate::app::ui::theme;
use crate::pack::{Pack, Role};
use crate::play::Game;
use crate::problem::Problem;
use crate::render::View;
use crate::schema::Fields;
use crate::sim::map::{MapCell, Place};
use crate::sim::{Camera, CellLayout, Level};
use crate::tools::level_file;
use crate::tools::level_file::LevelFile;
use crate::world::{Rect, Vec2};

const SWATCHES_PER_ROW: usize = 20;
pub const MOST_BRUSHES: usize = 4 * SWATCHES_PER_ROW;
/// What a kind of brick may be written as, if its initials are taken.
const SPARE_CELLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ+=@%&?!~^$";

/// What the editor needs its host to do.
#[derive(Clone, Copy, PartialEq)]
pub enum EditorRequest {
    Save,
    /// Save, leave and play on.
    Play,
    Leave,
    NewLevel,
    CopyToDisk,
}

pub struct Brush {
    pub(super) cell: Rc<str>,
    pub(super) fields: Fields,
    /// Whether `key` lacks it, and gains it if it is used.
    is_new: bool,
}

pub struct Editor {
    pub(super) level: Rc<Level>,
    /// Or why the level cannot be edited.
    pub(super) file: Result<LevelFile, Problem>,
    pub(super) is_embedded: bool,
    pub(super) canvas: Canvas,
    pub(super) brushes: Vec<Brush>,
    pub(super) brush: usize,
    pub(super) fills: bool,
    pub(super) camera: Camera,
    /// While a button is held: what it paints, and the last cell.
    stroke: Option<(MapCell, Place)>,
    pub(super) pointed: Option<Place>,
    pub notice: Option<String>,
    /// Whether leaving has been refused once, for unsaved changes.
    has_warned: bool,
}

/// The level's keys, those of its map first, and then the kinds of brick that no key stands for.
fn brushes(game: &Game, level: &Level) -> Vec<Brush> {
    let key = &level.settings.key;
    let mut brushes: Vec<Brush> = key
        .iter()
        .map(|(cell, entry)| Brush { cell: cell.as_str().into(), fields: entry.record().clone(), is_new: false })
        .collect();
    let used: std::collections::BTreeSet<&Rc<str>> = level.map.cells().map(|(.., cell)| cell).collect();
    brushes.sort_by_key(|brush| (!used.contains(&brush.cell), !brush.cell.starts_with(char::is_alphabetic)));
    for kind in game
        .program()
        .all(Role::Brick)
        .filter(|kind| !key.values().any(|entry| entry.record().get("kind").str() == &*kind.name))
    {
        let wishes = kind
            .name
            .chars()
            .filter(char::is_ascii_alphabetic)
            .map(|c| c.to_ascii_uppercase())
            .chain(SPARE_CELLS.chars());
        let cell = wishes.map(String::from).find(|cell| brushes.iter().all(|brush| *brush.cell != **cell));
        brushes.extend(cell.map(|cell| Brush {
            cell: cell.into(),
            fields: Fields(vec![("kind", kind.name.clone().into())]),
            is_new: true,
        }));
    }
    brushes
}

impl Editor {
    pub fn open(game: &Game, pack: &Pack) -> Self {
        let level = game.sim().level().clone();
        Self {
            file: LevelFile::open(&level),
            is_embedded: level.def.file.path.is_none() && pack.single_level().is_none(),
            canvas: Canvas::new(&level.map),
            brushes: brushes(game, &level),
            camera: Camera { zoom: 1.0, ..game.sim().camera }.inside(level.settings.size),
            level,
            brush: 0,
            fills: false,
            stroke: None,
            pointed: None,
            notice: None,
            has_warned: false,
        }
    }

    pub(super) fn has_changes(&self) -> bool {
        self.file.as_ref().is_ok_and(|file| !self.canvas.shows(&file.map))
    }

    /// Takes up a reload. Changes that are not saved yet stay.
    pub fn follow(&mut self, game: &Game) {
        let (level, chosen) =
            (game.sim().level().clone(), self.brushes.get(self.brush).map(|brush| brush.cell.clone()));
        if !self.has_changes() {
            self.file = LevelFile::open(&level);
            self.brushes = brushes(game, &level);
            self.brush = self.brushes.iter().position(|brush| Some(&brush.cell) == chosen.as_ref()).unwrap_or(0);
            if !self.canvas.shows(&level.map) {
                self.canvas = Canvas::new(&level.map);
            }
        }
        self.level = level;
    }

    /// The entries that the map needs and `key` lacks, as Lua.
    fn new_entries(&self) -> BTreeMap<String, String> {
        let map = self.canvas.map();
        let needed =
            self.brushes.iter().filter(|brush| brush.is_new && map.cells().any(|(.., cell)| *cell == brush.cell));
        needed.map(|brush| (brush.cell.to_string(), brush.fields.get("kind").str().to_owned())).collect()
    }

    pub fn save(&mut self) -> Result<(), Problem> {
        let (map, entries, has_changes) = (self.canvas.map(), self.new_entries(), self.has_changes());
        self.file.as_mut().ok().filter(|_| has_changes).map_or(Ok(()), |file| file.save(&map, &entries))
    }

    /// An empty level, or a copy of this one if it has changes that are not saved.
    pub fn source_of_new_level(&self) -> Vec<u8> {
        let changed = self.file.as_ref().ok().filter(|_| self.has_changes());
        changed
            .and_then(|file| file.copy_with(&self.canvas.map(), &self.new_entries()))
            .unwrap_or_else(level_file::blank)
    }

    pub fn may_close(&mut self) -> bool {
        self.notice = Some("The changes are not saved. Leaving again drops them".into());
        !self.has_changes() || std::mem::replace(&mut self.has_warned, true)
    }

    pub fn change_brush(&mut self, by: isize) {
        self.brush = (self.brush as isize + by).rem_euclid(self.brushes.len().clamp(1, MOST_BRUSHES) as isize) as usize;
    }

    pub(super) fn layout(&self) -> CellLayout {
        self.level.settings.layout(&self.canvas.map())
    }

    fn has_room_for_column(&self) -> bool {
        let (mut map, settings) = (self.canvas.map(), &self.level.settings);
        map.rows[0].push(None);
        settings.layout(&map).rect(0.0, self.canvas.columns() as f64).max().x <= settings.walls.right + 1e-6
    }

    /// The map's rows, and the empty ones under them that a click would add.
    pub(super) fn rows_shown(&self, layout: &CellLayout) -> usize {
        let fitting = (self.level.settings.size.y * 0.8 - layout.corner.y) / (layout.cell.y + layout.gap);
        (fitting.clamp(0.0, 200.0) as usize).max(self.canvas.map().rows.len() + 1)
    }

    pub(super) fn can_scroll(&self) -> bool {
        self.camera.view.cmplt(self.level.settings.size).any()
    }

    pub(super) fn toolbar_top(&self, screen: Vec2) -> f64 {
        screen.y - 56.0 - 28.0 * self.brushes.len().min(MOST_BRUSHES).div_ceil(SWATCHES_PER_ROW) as f64
    }

    pub(super) fn swatch(&self, index: usize, screen: Vec2) -> Rect {
        let (row, col) = ((index / SWATCHES_PER_ROW) as f64, (index % SWATCHES_PER_ROW) as f64);
        Rect::new(
            Vec2::new(screen.x / 2.0 + 39.0 * (col - 9.5), self.toolbar_top(screen) + 22.0 + 28.0 * row),
            Vec2::new(33.0, 21.0),
        )
    }

    fn cell_at(&self, pointer: Vec2, window: Vec2) -> Option<Place> {
        let (layout, point) = (self.layout(), View::through(&self.camera, window).locate(pointer));
        let cell = (point - layout.corner + layout.gap / 2.0) / (layout.cell + layout.gap);
        let is_on_field = theme::view(window).locate(pointer).y < self.toolbar_top(theme::size(window));
        let place = (cell.y as usize, cell.x as usize);
        (is_on_field
            && cell.min_element() >= 0.0
            && place.0 < self.rows_shown(&layout)
            && place.1 < self.canvas.columns())
        .then_some(place)
    }

    pub fn point(&mut self, pointer: Vec2, window: Vec2) {
        self.pointed = self.cell_at(pointer, window);
        if let (Some((cell, last)), Some(place)) = (&mut self.stroke, self.pointed) {
            self.canvas.draw_line(std::mem::replace(last, place), place, cell);
        }
    }

    pub fn release(&mut self, key: &str) {
        self.stroke.take_if(|_| key.starts_with("mouse_"));
    }

    fn click(&mut self, button: &str, pointer: Vec2, window: Vec2) {
        let (point, screen) = (theme::view(window).locate(pointer), theme::size(window));
        if let Some(index) =
            (0..self.brushes.len().min(MOST_BRUSHES)).find(|&index| theme::holds(self.swatch(index, screen), point))
        {
            self.brush = index;
        }
        let Some(place) = self.cell_at(pointer, window) else { return };
        let cell = self.brushes.get(self.brush).filter(|_| button == "mouse_left").map(|brush| brush.cell.clone());
        if button == "mouse_middle" {
            self.brush =
                self.brushes.iter().position(|brush| Some(&brush.cell) == self.canvas.get(place)).unwrap_or(self.brush);
        } else if self.fills {
            self.canvas.fill(place, &cell);
        } else {
            self.canvas.begin_change();
            self.canvas.draw_line(place, place, &cell);
            self.stroke = Some((cell, place));
        }
    }

    pub fn press(&mut self, press: &Press, pointer: Vec2, window: Vec2) -> Option<EditorRequest> {
        let has_warned = std::mem::take(&mut self.has_warned);
        self.notice = None;
        match press.meant(&[("+", "="), ("=", "="), ("-", "-")]) {
            "f2" | "return" | "escape" | "n" | "c" | "s" | "f" | "m" if press.is_repeat => {}
            "f2" | "return" => return Some(EditorRequest::Play),
            "escape" => return (has_warned || self.may_close()).then_some(EditorRequest::Leave),
            "n" => return Some(EditorRequest::NewLevel),
            "c" if self.is_embedded => return Some(EditorRequest::CopyToDisk),
            _ if self.file.is_err() => {}
            "s" => return Some(EditorRequest::Save),
            "z" if !press.shift => self.canvas.undo(),
            "z" | "y" => self.canvas.redo(),
            "f" => self.fills = !self.fills,
            "m" => self.canvas.mirrors = !self.canvas.mirrors,
            "-" => self.canvas.resize(-1),
            "=" if self.has_room_for_column() => self.canvas.resize(1),
            "=" => self.notice = Some("The level's `grid` leaves no room for another column".into()),
            way @ ("left" | "right" | "up" | "down") if self.can_scroll() => {
                let step = Vec2::new(
                    f64::from(way == "right") - f64::from(way == "left"),
                    f64::from(way == "down") - f64::from(way == "up"),
                );
                self.camera.center += step * self.camera.view / 8.0;
                self.camera = self.camera.inside(self.level.settings.size);
                self.point(pointer, window);
            }
            "left" => self.change_brush(-1),
            "right" => self.change_brush(1),
            "mouse_left" | "mouse_right" | "mouse_middle" => self.click(press.key, pointer, window),
            _ => {}
        }
        None
    }
}
