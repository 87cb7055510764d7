//! Holds a level's freely placed bricks in the editor, with their selection and their undo history.

use std::f64::consts::TAU;

use super::link::Link;
use super::piece::{Piece, PieceContext};
use super::undo::Undo;
use crate::tools::brick_list::{EntrySource, ListEntry};
use crate::world::{Rect, Solid, Vec2, degrees_of};

/// The limit on bricks, which is the longest list that a definition may have.
const MOST_PIECES: usize = 10_000;

pub struct Board {
    pub pieces: Vec<Piece>,
    history: Undo<Vec<Piece>>,
    made: u64,
}

/// Returns `count` evenly spaced points from `from` to `to`, on the circle that also passes `through`. Each comes with
/// the arc's heading there, in degrees.
pub fn arc([from, to, through]: [Vec2; 3], count: usize) -> Vec<(Vec2, f64)> {
    let (a, b) = (through - from, to - from);
    let shares = (0..count).map(|index| index as f64 / (count.max(2) - 1) as f64);
    // Three points within a pixel of a straight line would put the circle's centre extremely far away.
    if a.perp_dot(b).abs() <= b.length() {
        return shares.map(|share| (from.lerp(to, share), degrees_of(b))).collect();
    }
    let center = from + (b.perp() * a.length_squared() - a.perp() * b.length_squared()) / (-2.0 * a.perp_dot(b));
    let direction = a.perp_dot(b).signum();
    let sweep = direction * (direction * (from - center).angle_to(to - center)).rem_euclid(TAU);
    let place = |share: f64| Vec2::from_angle(sweep * share).rotate(from - center);
    shares.map(|share| (center + place(share), degrees_of(place(share).perp() * direction))).collect()
}

impl Board {
    pub fn new([list, joints]: [&[EntrySource]; 2], on: PieceContext) -> Self {
        let read = list.iter().zip(on.level.listed.list()).enumerate();
        let pieces = read.map(|(place, (entry_source, fields))| {
            Piece::read(place, entry_source.clone(), fields.record().clone(), on)
        });
        let mut pieces: Vec<Piece> = pieces.collect();
        for (source, fields) in joints.iter().zip(on.level.joints.list()) {
            let (id, link) = Link::read(source.clone(), fields.record().clone());
            pieces.get_mut(id as usize).into_iter().for_each(|piece| piece.links.push(link.clone()));
        }
        Self { pieces, history: Undo::new(), made: list.len() as u64 }
    }

    pub fn shows(&self, list: &[EntrySource]) -> bool {
        self.pieces.iter().map(|piece| &piece.entry_source).eq(list)
    }

    /// Returns the list to save. Bricks that are already in the file come first, in the file's order.
    pub fn entries(&self) -> Vec<ListEntry> {
        let mut entries: Vec<ListEntry> =
            self.pieces.iter().map(|piece| (piece.place, piece.entry_source.clone())).collect();
        entries.sort_by_key(|(place, _)| place.unwrap_or(usize::MAX));
        entries
    }

    /// Updates every piece's index in the file after a save, including the pieces that an undo may bring back.
    pub fn note_saved(&mut self) {
        self.pieces.sort_by_key(|piece| piece.place.unwrap_or(usize::MAX));
        let places: rustc_hash::FxHashMap<u64, usize> =
            self.pieces.iter().enumerate().map(|(at, it)| (it.id, at)).collect();
        for piece in self.history.states().chain([&mut self.pieces]).flatten() {
            piece.place = places.get(&piece.id).copied();
        }
    }

    pub fn selected(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.is_selected)
    }

    /// Returns the bounding box of the selection.
    pub fn bounds(&self) -> Option<Rect> {
        let corners = self.selected().map(|piece| (piece.brick.rect.min(), piece.brick.rect.max()));
        corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).map(|(low, high)| Rect::new(low.midpoint(high), high - low))
    }

    /// Returns the index of the topmost piece within `reach` pixels of a point.
    pub fn piece_at(&self, point: Vec2, reach: f64) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.brick.solid().distance(point) <= reach)
    }

    pub fn select(&mut self, which: impl Fn(usize, &Piece) -> bool) {
        self.pieces.iter_mut().enumerate().for_each(|(index, piece)| piece.is_selected = which(index, piece));
    }

    pub fn select_in(&mut self, area: Rect) {
        self.select(|_, piece| piece.is_selected || piece.brick.solid().overlaps(Solid::Upright(area)));
    }

    /// Begins an undo step. The changes that follow are undone together.
    pub fn begin_change(&mut self) {
        self.history.begin(&self.pieces);
    }

    /// Resets each selected piece to its state in `before`, and applies `change` to it.
    pub fn reapply(&mut self, before: &[Piece], change: impl Fn(&mut Piece)) {
        for (piece, former) in self.pieces.iter_mut().zip(before).filter(|(piece, _)| piece.is_selected) {
            piece.clone_from(former);
            change(piece);
            if piece.entry_source != former.entry_source || piece.links != former.links {
                self.history.note_change();
            }
        }
    }

    pub fn change(&mut self, change: impl Fn(&mut Piece)) {
        self.begin_change();
        self.reapply(&self.pieces.clone(), change);
    }

    /// Adds pieces, and makes them the selection.
    pub fn add(&mut self, pieces: Vec<Piece>) {
        self.begin_change();
        self.select(|_, _| false);
        // A copy keeps its joints to the field and to the other copies.
        let copies: rustc_hash::FxHashMap<u64, u64> = pieces.iter().map(|piece| piece.id).zip(self.made..).collect();
        for mut piece in pieces.into_iter().take(MOST_PIECES - self.pieces.len()) {
            piece.links.retain(|link| link.other.is_none_or(|other| copies.contains_key(&other)));
            piece.links.iter_mut().for_each(|link| link.other = link.other.map(|other| copies[&other]));
            self.history.note_change();
            (piece.id, piece.place, piece.is_selected) = (self.made, None, true);
            self.pieces.push(piece);
            self.made += 1;
        }
    }

    pub fn delete(&mut self) {
        if self.selected().next().is_some() {
            self.begin_change();
            self.history.note_change();
            self.pieces.retain(|piece| !piece.is_selected);
        }
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.pieces);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.pieces);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arc_goes_through_its_third_point_on_either_side() {
        for (through, heading) in
            [(Vec2::new(10.0, -10.0), -90.0), (Vec2::new(10.0, 10.0), 90.0), (Vec2::new(10.0, 0.0), 0.0)]
        {
            let places = arc([Vec2::ZERO, Vec2::new(20.0, 0.0), through], 5);
            assert!(
                places[2].0.distance(through) < 1e-9 && places[4].0.distance(Vec2::new(20.0, 0.0)) < 1e-9,
                "{places:?}"
            );
            assert!((places[0].1 - heading).abs() < 1e-9 && places[2].1.abs() < 1e-9, "{places:?}");
        }
    }
}
