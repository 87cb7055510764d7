//! Holds the level editor's state and handles its input. The editor works on a copy of the level's map and bricks, and
//! the file changes only on a save.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::board::Board;
use super::brushes::{Brush, brushes};
use super::canvas::Canvas;
use super::panel::{PANEL_WIDTH, Panel};
use super::piece::PieceContext;
use super::shapes::{Shapes, arrow};
use crate::app::input_event::Press;
use crate::app::ui::theme;
use crate::pack::Pack;
use crate::play::Game;
use crate::problem::Problem;
use crate::render::View;
use crate::schema::Fields;
use crate::sim::map::{MapCell, Place};
use crate::sim::{Camera, CellLayout, Level, Program};
use crate::tools::level_file;
use crate::tools::level_file::{LevelFile, Revision};
use crate::world::{Rect, Vec2};

const SWATCHES_PER_ROW: usize = 20;
pub const MOST_BRUSHES: usize = 4 * SWATCHES_PER_ROW;

/// An action that the editor asks its owner to carry out.
#[derive(Clone, Copy, PartialEq)]
pub enum EditorRequest {
    Save,
    /// Saves, closes the editor and resumes the game.
    Play,
    Leave,
    NewLevel,
    CopyToDisk,
}

pub struct Editor {
    pub(super) level: Rc<Level>,
    /// The level's file, or the reason why the level cannot be edited.
    pub(super) file: Result<LevelFile, Problem>,
    pub(super) is_embedded: bool,
    pub(super) program: Rc<Program>,
    pub(super) is_on_shapes: bool,
    pub(super) shapes: Shapes,
    pub(super) panel: Panel,
    pub(super) canvas: Canvas,
    pub(super) brushes: Vec<Brush>,
    pub(super) brush: usize,
    pub(super) fills: bool,
    pub(super) camera: Camera,
    /// The stroke in progress while a mouse button is held: the value that it paints, and the last cell painted.
    stroke: Option<(MapCell, Place)>,
    pub(super) pointed: Option<Place>,
    pub notice: Option<String>,
    /// Whether leaving has been refused once because of unsaved changes.
    has_warned: bool,
}

impl Editor {
    pub fn open(game: &Game, pack: &Pack) -> Self {
        let (level, program) = (game.sim().level().clone(), game.program());
        let file = LevelFile::open(&level);
        let list = file.as_ref().ok().and_then(|file| file.list.as_deref().ok()).unwrap_or_default();
        Self {
            is_on_shapes: !level.def.fields.has("map") && !list.is_empty(),
            shapes: Shapes::new(Board::new(list, PieceContext { program: &program, level: &level })),
            panel: Panel::default(),
            file,
            is_embedded: level.def.file.path.is_none() && pack.single_level().is_none(),
            canvas: Canvas::new(&level.map),
            brushes: brushes(&program, &level),
            camera: Camera { zoom: 1.0, ..game.sim().camera }.inside(level.settings.size),
            level,
            program,
            brush: 0,
            fills: false,
            stroke: None,
            pointed: None,
            notice: None,
            has_warned: false,
        }
    }

    /// Returns the reason why the part on screen, the map or the list of bricks, cannot be edited.
    pub(super) fn obstacle(&self) -> Option<&Problem> {
        match &self.file {
            Ok(file) if self.is_on_shapes => file.list.as_ref().err(),
            Ok(file) => file.map.as_ref().err(),
            Err(problem) => Some(problem),
        }
    }

    fn revision(&self) -> Revision {
        let Ok(LevelFile { map, list, .. }) = &self.file else { return Revision::default() };
        let board = &self.shapes.board;
        Revision {
            map: map.as_ref().is_ok_and(|map| !self.canvas.shows(map)).then(|| (self.canvas.map(), self.new_entries())),
            list: list.as_ref().is_ok_and(|list| !board.shows(list)).then(|| board.entries()),
        }
    }

    pub(super) fn has_changes(&self) -> bool {
        !self.revision().is_empty()
    }

    pub fn has_finished_change(&self) -> bool {
        self.stroke.is_none() && self.shapes.drag.is_none() && self.has_changes()
    }

    /// Updates the editor after a hot reload. Unsaved changes are kept.
    pub fn follow(&mut self, game: &Game) {
        let (chosen, has_changes) = (self.brushes.get(self.brush).map(|brush| brush.cell.clone()), self.has_changes());
        (self.level, self.program) = (game.sim().level().clone(), game.program());
        let on = PieceContext { program: &self.program, level: &self.level };
        self.shapes.board.pieces.iter_mut().for_each(|piece| piece.refresh(on));
        if !has_changes {
            self.file = LevelFile::open(on.level);
            self.brushes = brushes(on.program, on.level);
            self.brush = self.brushes.iter().position(|brush| Some(&brush.cell) == chosen.as_ref()).unwrap_or(0);
            if !self.canvas.shows(&on.level.map) {
                self.canvas = Canvas::new(&on.level.map);
            }
            let list = self.file.as_ref().ok().and_then(|file| file.list.as_deref().ok()).unwrap_or_default();
            if !self.shapes.board.shows(list) {
                (self.shapes.board, self.shapes.drag) = (Board::new(list, on), None);
            }
        }
    }

    /// Returns the entries that the map needs and the level's `key` lacks, from map character to kind of brick.
    fn new_entries(&self) -> BTreeMap<String, String> {
        let map = self.canvas.map();
        let needed =
            self.brushes.iter().filter(|brush| brush.is_new && map.cells().any(|(.., cell)| *cell == brush.cell));
        needed.map(|brush| (brush.cell.to_string(), brush.fields.get("kind").str().to_owned())).collect()
    }

    pub fn save(&mut self) -> Result<(), Problem> {
        let revision = self.revision();
        self.file.as_mut().ok().filter(|_| !revision.is_empty()).map_or(Ok(()), |file| file.save(&revision))?;
        self.shapes.board.note_saved();
        Ok(())
    }

    /// Returns the source of an empty level, or of a copy of this level if it has unsaved changes.
    pub fn source_of_new_level(&self) -> Vec<u8> {
        let changed = self.file.as_ref().ok().filter(|_| self.has_changes());
        changed.and_then(|file| file.copy_with(&self.revision())).unwrap_or_else(level_file::blank)
    }

    pub fn typing_at(&self, screen: Vec2) -> Option<Vec2> {
        self.panel.typing_at(screen.with_y(self.toolbar_top(screen)))
    }

    /// Returns the transform from the playfield to the window. In shapes mode it keeps the playfield clear of the
    /// tools.
    pub fn view(&self, window: Vec2) -> View {
        if !self.is_on_shapes {
            return View::through(&self.camera, window);
        }
        let (screen, scale) = (theme::size(window), theme::view(window).scale);
        let room = theme::area(4.0, 32.0, screen.x - PANEL_WIDTH - 8.0, self.toolbar_top(screen) - 36.0);
        let view = View::fitting(self.camera.view, Rect { center: room.center * scale, half: room.half * scale });
        View { origin: view.origin - self.camera.area().min() * view.scale, ..view }
    }

    pub(super) fn brush_fields(&self) -> Fields {
        self.brushes.get(self.brush).map(|brush| brush.fields.clone()).unwrap_or_default()
    }

    pub fn wheel(&mut self, up: isize) {
        if !self.shapes.wheel(up) {
            self.change_brush(-up);
        }
    }

    pub fn may_close(&mut self) -> bool {
        self.notice = Some("The changes are not saved. Leaving again drops them".into());
        !self.has_changes() || std::mem::replace(&mut self.has_warned, true)
    }

    fn change_brush(&mut self, by: isize) {
        // New bricks are copies of a selected one, which would hide the brush.
        self.shapes.board.select(|_, _| false);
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

    /// Returns how many rows to show: the map's own, and the empty ones under them that a click can add.
    pub(super) fn rows_shown(&self, layout: &CellLayout) -> usize {
        let fitting = (self.level.settings.size.y * 0.8 - layout.corner.y) / (layout.cell.y + layout.gap);
        (fitting.clamp(0.0, 200.0) as usize).max(self.canvas.map().rows.len() + 1)
    }

    pub(super) fn can_scroll(&self) -> bool {
        self.camera.view.cmplt(self.level.settings.size).any()
    }

    pub(super) fn toolbar_top(&self, screen: Vec2) -> f64 {
        screen.y
            - if self.is_on_shapes { 75.0 } else { 56.0 }
            - 28.0 * self.brushes.len().min(MOST_BRUSHES).div_ceil(SWATCHES_PER_ROW) as f64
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
        let view = self.view(window);
        self.shapes.reach = 3.0 * theme::view(window).scale / view.scale;
        self.shapes.point(view.locate(pointer), PieceContext { program: &self.program, level: &self.level });
        self.pointed = self.cell_at(pointer, window).filter(|_| !self.is_on_shapes);
        if let (Some((cell, last)), Some(place)) = (&mut self.stroke, self.pointed) {
            self.canvas.draw_line(std::mem::replace(last, place), place, cell);
        }
    }

    pub fn release(&mut self, key: &str) {
        self.stroke.take_if(|_| key.starts_with("mouse_"));
        if key == "mouse_left" {
            self.shapes.release();
        }
    }

    fn click(&mut self, button: &str, pointer: Vec2, window: Vec2) {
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

    /// Offers a key or a click to the swatches, the panel and the shape tools, and returns whether one consumed it.
    fn press_on_tools(&mut self, press: &Press, pointer: Vec2, window: Vec2, game: &Game) -> bool {
        let (point, screen) = (theme::view(window).locate(pointer), theme::size(window));
        let (is_click, corner) = (press.key.starts_with("mouse_"), screen.with_y(self.toolbar_top(screen)));
        if is_click && point.y >= self.toolbar_top(screen) {
            let swatch = (0..self.brushes.len().min(MOST_BRUSHES))
                .find(|&index| theme::holds(self.swatch(index, screen), point));
            if let Some(index) = swatch {
                self.change_brush(index as isize - self.brush as isize);
            }
            return true;
        } else if !self.is_on_shapes {
            return false;
        }
        self.point(pointer, window);
        let (on, brush) = (PieceContext { program: &self.program, level: &self.level }, self.brush_fields());
        if is_click && self.panel.click(point, corner, &self.shapes.board) {
            return true;
        } else if self.panel.is_typing() {
            self.notice = self.panel.press(press, &mut self.shapes.board, game, on).err();
            return true;
        }
        self.shapes.press(press, &brush, on)
    }

    pub fn press(&mut self, press: &Press, pointer: Vec2, window: Vec2, game: &Game) -> Option<EditorRequest> {
        let has_warned = std::mem::take(&mut self.has_warned);
        self.notice = None;
        if self.obstacle().is_none() && self.press_on_tools(press, pointer, window, game) {
            return None;
        }
        match press.meant(&[("+", "="), ("=", "="), ("-", "-")]) {
            "f2" | "return" | "escape" | "n" | "c" | "s" | "f" | "m" if press.is_repeat => {}
            "f2" | "return" => return Some(EditorRequest::Play),
            "escape" => return (has_warned || self.may_close()).then_some(EditorRequest::Leave),
            "n" => return Some(EditorRequest::NewLevel),
            "c" if self.is_embedded => return Some(EditorRequest::CopyToDisk),
            _ if self.file.is_err() => {}
            "s" => return Some(EditorRequest::Save),
            "tab" => {
                (self.is_on_shapes, self.stroke, self.pointed, self.shapes.arc) = (!self.is_on_shapes, None, None, None)
            }
            way if self.can_scroll() && arrow(way) != Vec2::ZERO => {
                self.camera.center += arrow(way) * self.camera.view / 8.0;
                self.camera = self.camera.inside(self.level.settings.size);
                self.point(pointer, window);
            }
            "left" => self.change_brush(-1),
            "right" => self.change_brush(1),
            _ if self.is_on_shapes || self.obstacle().is_some() => {}
            "z" if !press.shift => self.canvas.undo(),
            "z" | "y" => self.canvas.redo(),
            "f" => self.fills = !self.fills,
            "m" => self.canvas.mirrors = !self.canvas.mirrors,
            "-" => self.canvas.resize(-1),
            "=" if self.has_room_for_column() => self.canvas.resize(1),
            "=" => self.notice = Some("The level's `grid` leaves no room for another column".into()),

            "mouse_left" | "mouse_right" | "mouse_middle" => self.click(press.key, pointer, window),
            _ => {}
        }
        None
    }
}
