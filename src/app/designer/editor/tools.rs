//! Holds the level editor's state and handles its input. The editor works on a copy of the level's map and bricks, and
//! the file changes only on a save.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::board::Board;
use super::brushes::{Brush, brushes};
use super::canvas::Canvas;
use super::panel::{PANEL_WIDTH, Panel};
use super::piece::PieceContext;
use super::shapes::{Shapes, arrow};
use crate::app::input_event::Press;
use crate::app::launch::{Edition, Launch};
use crate::app::ui::theme;
use crate::play::Game;
use crate::problem::Problem;
use crate::render::{View, Viewport};
use crate::schema::Fields;
use crate::sim::map::{MapCell, Place};
use crate::sim::{Camera, CellLayout, Hook, Level, Program};
use crate::tools::brick_list::EntrySource;
use crate::tools::level_file;
use crate::tools::level_file::{LevelFile, Revision};
use crate::world::{Brick, Rect, Vec2};

pub const MOST_BRUSHES: usize = 80;
const MOST_BUILT_BRICKS: usize = 20_000;

fn swatches_per_row(screen: Vec2) -> usize {
    (((screen.x - 8.0) / 39.0) as usize).min(20)
}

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
    /// Whether the host saves each finished change, as the playground does.
    pub(super) saves_itself: bool,
    /// The bricks that the level's `build` makes. They are shown, but cannot be edited.
    pub(super) built: Vec<Brick>,
    /// The screen's width, and the greatest height that the hints have wrapped to at that width. The field would jump
    /// if the toolbar shrank with them.
    pub(super) hints_size: Cell<Vec2>,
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

/// A file that has not loaded is not painted in, since the level on show is then an older one.
fn open_file(level: &Level, rejections: &[Problem]) -> Result<LevelFile, Problem> {
    let rejection = rejections.iter().find(|problem| problem.file == level.def.file.shown);
    rejection.map_or_else(|| LevelFile::open(level), |problem| Err(problem.clone()))
}

/// Returns the entries of a file's `bricks` and `joints`, or none if they cannot be edited.
fn lists_of(file: &Result<LevelFile, Problem>) -> [&[EntrySource]; 2] {
    file.as_ref().ok().and_then(|file| Some([file.list.as_deref().ok()?, &file.joints])).unwrap_or_default()
}

fn built_bricks(game: &mut Game) -> Vec<Brick> {
    let index = game.sim().stage.index;
    let has_build = game.sim().level().def.has(Hook::Build);
    let mut bricks = if has_build { game.built_bricks_of(index, MOST_BUILT_BRICKS) } else { Vec::new() };
    bricks.iter_mut().for_each(|brick| brick.alpha *= 0.55);
    bricks
}

impl Editor {
    /// `rejections` are the problems of the files that have not loaded.
    pub fn open(game: &mut Game, launch: &Launch, rejections: &[Problem]) -> Self {
        let (level, program) = (game.sim().level().clone(), game.program());
        let (file, built) = (open_file(&level, rejections), built_bricks(game));
        let lists = lists_of(&file);
        Self {
            is_on_shapes: !level.def.fields.has("map") && !lists[0].is_empty(),
            shapes: Shapes::new(Board::new(lists, PieceContext { program: &program, level: &level })),
            panel: Panel::default(),
            file,
            is_embedded: level.def.file.path.is_none() && launch.pack.single_level().is_none(),
            saves_itself: launch.edition == Edition::Page,
            built,
            hints_size: Cell::default(),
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
    pub fn edit_error(&self) -> Option<&Problem> {
        match &self.file {
            Ok(file) if self.is_on_shapes => file.list.as_ref().err(),
            Ok(file) => file.map.as_ref().err(),
            Err(problem) => Some(problem),
        }
    }

    fn revision(&self) -> Revision {
        let Ok(LevelFile { map, list, joints, .. }) = &self.file else { return Revision::default() };
        let board = &self.shapes.board;
        Revision {
            map: map.as_ref().is_ok_and(|map| !self.canvas.shows(map)).then(|| (self.canvas.map(), self.new_entries())),
            list: list.as_ref().is_ok_and(|list| !board.shows(list)).then(|| board.entries()),
            joints: (list.is_ok() && !board.shows_joints(joints)).then(|| board.joint_entries(joints)),
        }
    }

    pub(super) fn has_changes(&self) -> bool {
        !self.revision().is_empty()
    }

    #[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
    pub fn has_finished_change(&self) -> bool {
        self.stroke.is_none() && self.shapes.drag.is_none() && self.has_changes()
    }

    /// Updates the editor after a hot reload. Unsaved changes are kept.
    pub fn follow(&mut self, game: &mut Game, rejections: &[Problem]) {
        self.built = built_bricks(game);
        let (chosen, has_changes) = (self.brushes.get(self.brush).map(|brush| brush.cell.clone()), self.has_changes());
        (self.level, self.program) = (game.sim().level().clone(), game.program());
        let on = PieceContext { program: &self.program, level: &self.level };
        self.shapes.board.pieces.iter_mut().for_each(|piece| piece.refresh(on));
        // Where each change is saved at once, one that is left over has lost against the text.
        if !has_changes || self.saves_itself {
            self.file = open_file(on.level, rejections);
            self.brushes = brushes(on.program, on.level);
            self.brush = self.brushes.iter().position(|brush| Some(&brush.cell) == chosen.as_ref()).unwrap_or(0);
            if !self.canvas.shows(&on.level.map) {
                self.canvas = Canvas::new(&on.level.map);
            }
            let lists = lists_of(&self.file);
            if !self.shapes.board.shows(lists[0]) || !self.shapes.board.shows_joints(lists[1]) {
                (self.shapes.board, self.shapes.drag) = (Board::new(lists, on), None);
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
    pub fn view(&self, viewport: Viewport) -> View {
        let (screen, scale) = (theme::size(viewport), theme::view(viewport).scale);
        if self.fills_window(screen) {
            return View::through(&self.camera, viewport.size);
        }
        let panel = if self.is_on_shapes { PANEL_WIDTH } else { 0.0 };
        let room = theme::area(4.0, 32.0, screen.x - panel - 8.0, (self.toolbar_top(screen) - 36.0).max(40.0));
        let view = View::fitting(self.camera.view, Rect { center: room.center * scale, half: room.half * scale });
        View { origin: view.origin - self.camera.area().min() * view.scale, ..view }
    }

    /// Whether the field has the size that it has in play. In a small window it makes room for the tools.
    pub(super) fn fills_window(&self, screen: Vec2) -> bool {
        !self.is_on_shapes && !theme::is_low(screen)
    }

    pub(super) fn brush_fields(&self) -> Fields {
        self.brushes.get(self.brush).map(|brush| brush.fields.clone()).unwrap_or_default()
    }

    pub fn wheel(&mut self, up: isize, pointer: Vec2, screen: Vec2) {
        let corner = screen.with_y(self.toolbar_top(screen));
        if self.is_on_shapes && pointer.x >= screen.x - PANEL_WIDTH && pointer.y < corner.y {
            self.panel.scroll(-3 * up, corner);
        } else if !self.shapes.wheel(up) {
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

    pub fn toolbar_top(&self, screen: Vec2) -> f64 {
        let rows = self.brushes.len().min(MOST_BRUSHES).div_ceil(swatches_per_row(screen));
        screen.y - self.hints_size.get().y - 16.0 - 28.0 * rows as f64
    }

    pub(super) fn swatch(&self, index: usize, screen: Vec2) -> Rect {
        let per_row = swatches_per_row(screen);
        let (row, col) = ((index / per_row) as f64, (index % per_row) as f64 - (per_row - 1) as f64 / 2.0);
        Rect::new(
            Vec2::new(screen.x / 2.0 + 39.0 * col, self.toolbar_top(screen) + 22.0 + 28.0 * row),
            Vec2::new(33.0, 21.0),
        )
    }

    fn cell_at(&self, pointer: Vec2, viewport: Viewport) -> Option<Place> {
        let (layout, point) = (self.layout(), self.view(viewport).locate(pointer));
        let cell = (point - layout.corner + layout.gap / 2.0) / (layout.cell + layout.gap);
        let is_on_field = theme::view(viewport).locate(pointer).y < self.toolbar_top(theme::size(viewport));
        let place = (cell.y as usize, cell.x as usize);
        (is_on_field
            && cell.min_element() >= 0.0
            && place.0 < self.rows_shown(&layout)
            && place.1 < self.canvas.columns())
        .then_some(place)
    }

    pub fn point(&mut self, pointer: Vec2, viewport: Viewport) {
        let view = self.view(viewport);
        self.shapes.reach = 3.0 * theme::view(viewport).scale / view.scale;
        self.shapes.point(view.locate(pointer), PieceContext { program: &self.program, level: &self.level });
        self.pointed = self.cell_at(pointer, viewport).filter(|_| !self.is_on_shapes);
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

    fn click(&mut self, press: &Press, pointer: Vec2, viewport: Viewport) {
        let Some(place) = self.cell_at(pointer, viewport) else { return };
        let cell = self.brushes.get(self.brush).filter(|_| press.key == "mouse_left").map(|brush| brush.cell.clone());
        // A finger has no right button, so it erases where it begins on a brick like its brush.
        let cell = cell.filter(|cell| !press.is_touch || self.canvas.get(place) != Some(cell));
        if press.key == "mouse_middle" {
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
    fn press_on_tools(&mut self, press: &Press, pointer: Vec2, viewport: Viewport, game: &Game) -> bool {
        let (point, screen) = (theme::view(viewport).locate(pointer), theme::size(viewport));
        let (is_click, corner) = (press.key.starts_with("mouse_"), screen.with_y(self.toolbar_top(screen)));
        // Whatever leaves the panel takes the value that has been typed in it.
        if is_click || press.key == "f2" || press.ctrl && press.key == "s" {
            let on = PieceContext { program: &self.program, level: &self.level };
            self.notice = self.panel.commit(&mut self.shapes.board, game, on).err();
            if self.notice.is_some() {
                return true;
            }
        }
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
        self.point(pointer, viewport);
        let (on, brush) = (PieceContext { program: &self.program, level: &self.level }, self.brush_fields());
        if is_click && self.panel.click(point, corner, &self.shapes.board) {
            return true;
        } else if self.panel.is_typing() {
            self.notice = self.panel.press(press, &mut self.shapes.board, game, on).err();
            self.panel.reveal_typing(corner);
            return true;
        }
        self.shapes.press(press, &brush, on)
    }

    pub fn press(&mut self, press: &Press, pointer: Vec2, viewport: Viewport, game: &Game) -> Option<EditorRequest> {
        let has_warned = std::mem::take(&mut self.has_warned);
        self.notice = None;
        if self.edit_error().is_none() && self.press_on_tools(press, pointer, viewport, game) {
            return None;
        }
        match press.logical_key(&[("+", "="), ("=", "="), ("-", "-")]) {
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
            direction if self.can_scroll() && arrow(direction) != Vec2::ZERO => {
                self.camera.center += arrow(direction) * self.camera.view / 8.0;
                self.camera = self.camera.inside(self.level.settings.size);
                self.point(pointer, viewport);
            }
            "left" => self.change_brush(-1),
            "right" => self.change_brush(1),
            _ if self.is_on_shapes || self.edit_error().is_some() => {}
            "z" if !press.shift => self.canvas.undo(),
            "z" | "y" => self.canvas.redo(),
            "f" => self.fills = !self.fills,
            "m" => self.canvas.mirrors = !self.canvas.mirrors,
            "-" => self.canvas.resize(-1),
            "=" if self.has_room_for_column() => self.canvas.resize(1),
            "=" => self.notice = Some("The level's `grid` leaves no room for another column".into()),

            "mouse_left" | "mouse_right" | "mouse_middle" => self.click(press, pointer, viewport),
            _ => {}
        }
        None
    }
}
