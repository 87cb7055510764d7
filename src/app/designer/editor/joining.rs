//! Joins the pieces on the board, and turns their links into the entries of the level's `joints`.

use std::collections::BTreeMap;

use super::board::Board;
use super::link::Link;
use super::piece::{Piece, PieceContext};
use crate::schema::Val;
use crate::tools::brick_list::{EntrySource, ListEntry};
use crate::world::{Joint, Vec2};

impl Board {
    /// Returns the joints to save. Those that `saved` has already come first, in its order.
    pub fn joint_entries(&self, saved: &[EntrySource]) -> Vec<ListEntry> {
        let mut pieces: Vec<&Piece> = self.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.place.unwrap_or(usize::MAX));
        let indices: BTreeMap<u64, usize> = pieces.iter().enumerate().map(|(index, piece)| (piece.id, index)).collect();
        let mut places: BTreeMap<&EntrySource, Vec<usize>> = BTreeMap::new();
        saved.iter().enumerate().rev().for_each(|(place, entry)| places.entry(entry).or_default().push(place));
        let mut entries = Vec::new();
        for (index, link) in
            pieces.iter().enumerate().flat_map(|(at, piece)| piece.links.iter().map(move |it| (at, it)))
        {
            let other = link.other.and_then(|id| indices.get(&id).copied());
            if other.is_some() == link.other.is_some() {
                let entry = link.entry([Some(index), other]);
                entries.push((places.get_mut(&entry).and_then(Vec::pop), entry));
            }
        }
        entries.sort_by_key(|(place, _)| place.unwrap_or(usize::MAX));
        entries
    }

    pub fn shows_joints(&self, saved: &[EntrySource]) -> bool {
        self.joint_entries(saved).iter().map(|(_, entry)| entry).eq(saved)
    }

    /// Returns each joint, with the positions of its ends.
    pub fn joints(&self) -> Vec<(Joint, [Vec2; 2])> {
        let by_id: BTreeMap<u64, &Piece> = self.pieces.iter().map(|piece| (piece.id, piece)).collect();
        let links = self.pieces.iter().flat_map(|piece| piece.links.iter().map(move |link| (piece, link)));
        let joint = |(piece, link): (&Piece, &Link)| match link.other {
            Some(other) => link.joint(&piece.brick, Some(&by_id.get(&other)?.brick)),
            None => link.joint(&piece.brick, None),
        };
        links.filter_map(joint).collect()
    }

    /// Makes the selected bricks dynamic, or none of them if all are.
    pub fn toggle_dynamic(&mut self, on: PieceContext) {
        let is_wanted = !self.selected().all(|piece| piece.brick.is_dynamic());
        self.change(|piece| {
            piece.set("dynamic", Val::Nil, on);
            if piece.brick.is_dynamic() != is_wanted {
                piece.set("dynamic", is_wanted.into(), on);
            }
        });
    }

    /// Joins the two selected bricks, or the only one to the field, with a hinge. If they are joined already, the joint
    /// gets its next type, and after the last is removed.
    pub fn join(&mut self, pointer: Vec2, on: PieceContext) {
        let mut pair: Vec<&Piece> = self.selected().take(3).collect();
        // The brick that is held is the one that has the joint already, or else a dynamic one, or else the newer.
        let other_of = |piece: &Piece| self.selected().find(|it| it.id != piece.id).map(|it| it.id);
        pair.sort_by_key(|it| (it.links.iter().any(|link| link.other == other_of(it)), it.brick.is_dynamic(), it.id));
        let (&[held] | &[_, held]) = &pair[..] else { return };
        let (id, other) = (held.id, other_of(held));
        let is_on_brick = pair.iter().any(|piece| piece.brick.solid().distance(pointer) <= 10.0);
        let point = if is_on_brick { pointer } else { held.brick.position().midpoint(pair[0].brick.position()) };
        self.change(|piece| match piece.links.iter().position(|link| link.other == other) {
            _ if piece.id != id => {}
            Some(at) => {
                if !piece.links[at].next_type(pointer) {
                    piece.links.remove(at);
                }
            }
            None => {
                piece.links.push(Link::hinge(other, point));
                if !piece.brick.is_dynamic() {
                    piece.set("dynamic", true.into(), on);
                }
            }
        });
    }
}
