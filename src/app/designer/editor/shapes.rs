//! Handles the mouse and the keys that edit a level's freely placed bricks.

use super::board::{Board, arc};
use super::piece::{Piece, PieceContext};
use crate::app::input_event::Press;
use crate::schema::Fields;
use crate::world::{Rect, Vec2, degrees_of, heading_of};

/// The grid sizes to snap to, in pixels. A size of 1 snaps only to whole pixels and whole degrees.
const GRIDS: [f64; 4] = [10.0, 20.0, 1.0, 5.0];
const SNAPPED_ANGLE: f64 = 15.0;
const SHAPES: [&str; 4] = ["rect", "circle", "capsule", "polygon"];
const MOST_ON_ARC: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum DragMode {
    /// Moves the selection. The value is the position that the grabbed brick had when the drag began.
    Move(Vec2),
    Turn,
    Resize,
    Box,
}

pub struct Drag {
    pub mode: DragMode,
    pub from: Vec2,
    /// The selection's centre when the drag began. `before` holds all pieces as they were then.
    center: Vec2,
    before: Vec<Piece>,
}

/// The tool that lays bricks along an arc with three clicks: its start, its end, and a point that it passes through.
pub struct ArcTool {
    pub ends: Vec<Vec2>,
    /// How many bricks to add to the number that fits side by side. It may be negative.
    more: isize,
}

pub struct Shapes {
    pub board: Board,
    /// The pointer's position, in playfield coordinates.
    pub pointer: Vec2,
    /// The distance by which a click may miss its target, in playfield pixels.
    pub reach: f64,
    pub drag: Option<Drag>,
    pub arc: Option<ArcTool>,
    /// The one of `SHAPES` that a new brick gets when it is made from the brush rather than copied from the selection.
    shape: Option<&'static str>,
    grid: usize,
}

impl Shapes {
    pub fn new(board: Board) -> Self {
        Self { board, pointer: Vec2::ZERO, reach: 3.0, drag: None, arc: None, shape: None, grid: 0 }
    }

    pub fn grid(&self) -> f64 {
        GRIDS[self.grid]
    }

    fn snapped(&self, point: Vec2) -> Vec2 {
        (point / self.grid()).round() * self.grid()
    }

    fn angle_step(&self) -> f64 {
        if self.grid() > 1.0 { SNAPPED_ANGLE } else { 1.0 }
    }

    fn only(&self) -> Option<&Piece> {
        self.board.selected().next().filter(|_| self.board.selected().nth(1).is_none())
    }

    /// Returns the selection's pivot and the positions of its two handles. A single brick's handles rotate with it.
    pub fn handles(&self) -> Option<(Vec2, [(DragMode, Vec2); 2])> {
        let single = self
            .only()
            .map(|piece| (Rect { center: piece.brick.position(), ..piece.brick.form().rect }, piece.brick.angle()));
        let (rect, angle) = single.or(self.board.bounds().map(|bounds| (bounds, 0.0)))?;
        let at = |offset: Vec2| rect.center + heading_of(angle).rotate(offset);
        Some((
            rect.center,
            [
                (DragMode::Turn, at(-Vec2::Y * (rect.half.y + 7.0 * self.reach))),
                (DragMode::Resize, at(rect.half + 2.0 * self.reach)),
            ],
        ))
    }

    /// Returns a new piece at a position. It is a copy of the only selected brick, or else is made from the brush.
    fn model(&self, at: Vec2, brush: &Fields, on: PieceContext) -> Piece {
        let mut piece = self.only().cloned().unwrap_or_else(|| {
            let mut fresh = Piece::new(at, brush, on);
            if let Some(shape) = self.shape {
                fresh.reshape(shape, on);
            }
            fresh
        });
        piece.move_to(at, on);
        piece
    }

    /// Returns the bricks that the arc tool would lay if the pointer were the arc's last point.
    pub fn arc_pieces(&self, brush: &Fields, on: PieceContext) -> Vec<Piece> {
        let Some(ArcTool { ends, more }) = &self.arc else { return Vec::new() };
        let (here, model) = (self.snapped(self.pointer), self.model(Vec2::ZERO, brush, on));
        let points = [0, 1, 2].map(|index| ends.get(index).copied().unwrap_or(here));
        let length: f64 = arc(points, 50).windows(2).map(|pair| pair[0].0.distance(pair[1].0)).sum();
        let fitting = 1 + (length / (model.brick.form().rect.size().x * 1.1 + 4.0)) as usize;
        let count = if length > 0.0 { fitting.saturating_add_signed(*more).clamp(2, MOST_ON_ARC) } else { 1 };
        let laid = |(at, heading): (Vec2, f64)| {
            let mut piece = model.clone();
            piece.move_to(at, on);
            if piece.source_of("shape") != Some("\"circle\"") {
                piece.turn(piece.brick.position(), heading - piece.brick.angle(), on);
            }
            piece
        };
        arc(points, count).into_iter().map(laid).collect()
    }

    /// Changes the number of bricks on the arc, and returns whether the arc tool is active.
    pub fn wheel(&mut self, notches: isize) -> bool {
        self.arc.as_mut().map(|arc| arc.more += notches).is_some()
    }

    fn click(&mut self, is_adding: bool, brush: &Fields, on: PieceContext) {
        let here = self.snapped(self.pointer);
        match &mut self.arc {
            Some(arc) if arc.ends.len() < 2 => return arc.ends.push(here),
            Some(_) => {
                self.board.add(self.arc_pieces(brush, on));
                return self.arc = None;
            }
            None => {}
        }
        let handles = self.handles().into_iter().flat_map(|(_, handles)| handles);
        let handle =
            handles.into_iter().find(|(_, at)| at.distance(self.pointer) <= 2.5 * self.reach).map(|(mode, _)| mode);
        let mode = match (handle, self.board.piece_at(self.pointer, self.reach)) {
            (Some(mode), _) => mode,
            (_, Some(index)) if is_adding => return self.board.pieces[index].is_selected ^= true,
            (_, Some(index)) => {
                let is_among = self.board.pieces[index].is_selected;
                self.board.select(|other, piece| other == index || is_among && piece.is_selected);
                DragMode::Move(self.board.pieces[index].brick.position())
            }
            (_, None) => {
                self.board.select(|_, piece| is_adding && piece.is_selected);
                DragMode::Box
            }
        };
        self.board.begin_change();
        let center = self.handles().map_or(self.pointer, |(center, _)| center);
        self.drag = Some(Drag { mode, from: self.pointer, center, before: self.board.pieces.clone() });
    }

    pub fn point(&mut self, pointer: Vec2, on: PieceContext) {
        self.pointer = pointer;
        let Some(Drag { mode, from, center, ref before }) = self.drag else { return };
        let (grid, step, is_single) = (self.grid(), self.angle_step(), self.only().is_some());
        let snapped = |point: Vec2| (point / grid).round() * grid;
        // A click during which the mouse slips a little moves nothing.
        let has_moved = pointer.distance(from) > self.reach;
        self.board.reapply(before, |piece| match mode {
            DragMode::Move(held) if has_moved => {
                piece.move_to(piece.brick.position() + snapped(held + pointer - from) - held, on)
            }
            DragMode::Turn if has_moved => {
                let turned = degrees_of(pointer - center) - degrees_of(from - center);
                piece.turn(center, (turned / step).round() * step, on)
            }
            DragMode::Resize if has_moved && is_single => {
                let gained = heading_of(-piece.brick.angle()).rotate(pointer - from);
                piece.resize(snapped(piece.brick.form().rect.size() + 2.0 * gained), on)
            }
            DragMode::Resize if has_moved => scale(piece, center, pointer.distance(center) / from.distance(center), on),
            _ => {}
        });
    }

    pub fn release(&mut self) {
        if let Some(Drag { mode: DragMode::Box, from, .. }) = self.drag.take() {
            self.board.select_in(Rect::new(from.midpoint(self.pointer), (from - self.pointer).abs()));
        }
    }

    /// Handles a key or a mouse button, and returns whether it was consumed.
    pub fn press(&mut self, press: &Press, brush: &Fields, on: PieceContext) -> bool {
        let (center, grid, step) = (self.handles().map(|(center, _)| center), self.grid(), self.angle_step());
        let key = press.logical_key(&[("+", "="), ("=", "="), ("-", "-")]);
        match (key, center) {
            _ if self.drag.is_some() => {}
            ("mouse_left", _) => self.click(press.shift, brush, on),
            ("escape" | "mouse_right", _) if self.arc.is_some() => self.arc = None,
            ("mouse_right", _) => self.board.add(vec![self.model(self.snapped(self.pointer), brush, on)]),
            ("escape", Some(_)) => self.board.select(|_, _| false),
            ("a", _) if press.ctrl => self.board.select(|_, _| true),
            ("a", _) => self.arc = Some(ArcTool { ends: Vec::new(), more: 0 }),
            ("g", _) => self.grid = (self.grid + 1) % GRIDS.len(),
            ("z", _) if !press.shift => self.board.undo(),
            ("z" | "y", _) => self.board.redo(),
            ("1" | "2" | "3" | "4", _) => {
                let shape = SHAPES[usize::from(key.as_bytes()[0] - b'1')];
                self.shape = Some(shape);
                self.board.change(|piece| piece.reshape(shape, on));
            }
            ("=" | "-", _) if self.wheel(if key == "=" { 1 } else { -1 }) => {}
            ("=" | "-", Some(center)) => {
                self.board.change(|piece| scale(piece, center, if key == "=" { 1.1 } else { 1.0 / 1.1 }, on))
            }
            ("q" | "e", Some(center)) => {
                self.board.change(|piece| piece.turn(center, if key == "e" { step } else { -step }, on))
            }
            ("f", Some(_)) => self.board.toggle_dynamic(on),
            ("j", Some(_)) => self.board.join(self.snapped(self.pointer), on),
            ("delete" | "backspace", _) => self.board.delete(),
            ("d" | "m", Some(_)) => {
                let mut copies: Vec<Piece> = self.board.selected().cloned().collect();
                for piece in &mut copies {
                    if key == "m" {
                        piece.mirror(on)
                    } else {
                        piece.move_to(piece.brick.position() + grid.max(10.0), on)
                    }
                }
                self.board.add(copies);
            }
            (direction, Some(_)) if arrow(direction) != Vec2::ZERO => {
                self.board.change(|piece| piece.move_to(piece.brick.position() + arrow(direction) * grid, on))
            }
            _ => return false,
        }
        true
    }
}

/// Returns the direction of an arrow key, or zero for any other key.
pub fn arrow(key: &str) -> Vec2 {
    Vec2::new(f64::from(key == "right") - f64::from(key == "left"), f64::from(key == "down") - f64::from(key == "up"))
}

fn scale(piece: &mut Piece, about: Vec2, factor: f64, on: PieceContext) {
    piece.move_to(about + (piece.brick.position() - about) * factor, on);
    piece.resize(piece.brick.form().rect.size() * factor, on);
}
