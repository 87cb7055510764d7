//! A piece is one entry of a level's `bricks`. It holds both the entry's source text and the brick that this makes.

use super::link::Link;
use crate::pack::Role;
use crate::schema::{Fields, Val};
use crate::sim::fields::brick;
use crate::sim::{Level, Program};
use crate::tools::brick_list::{EntrySource, literal};
use crate::world::{Brick, Outline, Rect, Vec2, heading_of};

/// The program and the level, which a piece needs in order to build its brick.
#[derive(Clone, Copy)]
pub struct PieceContext<'a> {
    pub program: &'a Program,
    pub level: &'a Level,
}

#[derive(Clone)]
pub struct Piece {
    /// A unique id, which stays the same through undo and redo.
    pub id: u64,
    /// The piece's index in the file's list, or `None` if the piece is not in the file.
    pub place: Option<usize>,
    pub entry_source: EntrySource,
    fields: Fields,
    pub brick: Brick,
    pub is_selected: bool,
    /// The joints that have this piece as their `a`.
    pub links: Vec<Link>,
}

/// Rounds a number to hundredths, so that the file stays readable.
fn round_to_hundredths(number: f64) -> Val {
    ((number * 100.0).round() / 100.0).into()
}

impl Piece {
    pub fn read(place: usize, entry_source: EntrySource, fields: Fields, on: PieceContext) -> Self {
        let brick = Brick::new(Rect::around(Vec2::ZERO, 1.0));
        let mut piece = Self {
            id: place as u64,
            place: Some(place),
            entry_source,
            fields,
            brick,
            is_selected: false,
            links: Vec::new(),
        };
        piece.refresh(on);
        piece
    }

    /// Makes a piece at a position, with those of `fields` that can be written as Lua literals.
    pub fn new(at: Vec2, fields: &Fields, on: PieceContext) -> Self {
        let mut piece = Self { place: None, ..Self::read(0, Vec::new(), Fields::default(), on) };
        piece.move_to(at, on);
        for field in brick::NEW_BRICK.fields().filter(|field| fields.has(field.name)) {
            piece.set(field.name, fields.get(field.name).clone(), on);
        }
        piece
    }

    pub fn refresh(&mut self, PieceContext { program, level }: PieceContext) {
        let place = level.place_of(&self.fields).unwrap_or(level.layout.rect(0.0, 0.0));
        self.brick = brick::from_fields(&program.with_kind(Role::Brick, &self.fields), place);
    }

    pub fn source_of(&self, name: &str) -> Option<&str> {
        self.entry_source.iter().find(|(known, _)| known == name).map(|(_, source)| &**source)
    }

    /// Sets a field's value and its source text. A `source` of `None` removes the field.
    pub fn write(&mut self, name: &'static str, value: Val, source: Option<String>, on: PieceContext) {
        let at = self.entry_source.iter().position(|(known, _)| known == name);
        self.fields.take(name);
        self.fields.0.extend(source.is_some().then_some((name, value)));
        match (at, source) {
            (Some(at), Some(source)) => self.entry_source[at].1 = source,
            (None, Some(source)) => self.entry_source.push((name.into(), source)),
            (Some(at), None) => _ = self.entry_source.remove(at),
            (None, None) => {}
        }
        self.refresh(on);
    }

    /// Sets a field. If the field already has that value, its source text is kept.
    pub fn set(&mut self, name: &'static str, value: Val, on: PieceContext) {
        if *self.fields.get(name) != value {
            let source = literal(&value);
            self.write(name, value, source, on);
        }
    }

    /// Moves the hinges and the welds that lie on the piece.
    fn move_links(&mut self, moved: impl Fn(Vec2) -> Vec2) {
        for link in self.links.iter_mut().filter(|link| !link.kind().has_length()) {
            link.point().into_iter().for_each(|point| link.set_point(Some(moved(point))));
        }
    }

    pub fn move_to(&mut self, at: Vec2, on: PieceContext) {
        if at != self.brick.position() || self.entry_source.is_empty() {
            let shift = at - self.brick.position();
            self.move_links(|point| point + shift);
            self.set("x", round_to_hundredths(at.x.clamp(-1e6, 1e6)), on);
            self.set("y", round_to_hundredths(at.y.clamp(-1e6, 1e6)), on);
            ["row", "col"].into_iter().for_each(|name| self.set(name, Val::Nil, on));
        }
    }

    pub fn turn(&mut self, about: Vec2, degrees: f64, on: PieceContext) {
        self.move_to(about + heading_of(degrees).rotate(self.brick.position() - about), on);
        if degrees != 0.0 {
            let center = self.brick.position();
            self.move_links(|point| center + heading_of(degrees).rotate(point - center));
            self.set(
                "angle",
                round_to_hundredths((self.brick.angle() + degrees + 180.0).rem_euclid(360.0) - 180.0),
                on,
            );
        }
    }

    pub fn resize(&mut self, size: Vec2, on: PieceContext) {
        let (form, size) = (self.brick.form(), size.clamp(Vec2::splat(2.0), Vec2::splat(16_384.0)));
        if let (Outline::Polygon(corners), true) = (&form.outline, size != form.rect.size()) {
            let stretched = corners.iter().map(|corner| *corner * size / form.rect.size());
            self.set(
                "vertices",
                Val::List(
                    stretched
                        .map(|it| Val::List([round_to_hundredths(it.x), round_to_hundredths(it.y)].into()))
                        .collect(),
                ),
                on,
            );
        } else if size != form.rect.size() {
            self.set("w", round_to_hundredths(size.x), on);
            self.set("h", round_to_hundredths(size.y), on);
        }
    }

    /// Mirrors the piece across the playfield's vertical centre line.
    pub fn mirror(&mut self, on: PieceContext) {
        let (form, at, mut links) = (self.brick.form(), self.brick.position(), std::mem::take(&mut self.links));
        for link in &mut links {
            link.point()
                .into_iter()
                .for_each(|point| link.set_point(Some(point.with_x(on.level.settings.size.x - point.x))));
        }
        self.move_to(Vec2::new(on.level.settings.size.x - at.x, at.y), on);
        self.turn(self.brick.position(), -2.0 * form.angle, on);
        self.links = links;
        let flipped = |point: &Vec2| Val::List([round_to_hundredths(-point.x), round_to_hundredths(point.y)].into());
        if let Outline::Polygon(corners) = &form.outline {
            self.set("vertices", Val::List(corners.iter().map(flipped).collect()), on);
        }
        if form.pivot.x != 0.0 {
            self.set("pivot", flipped(&form.pivot), on);
        }
    }

    /// Gives the piece one of the values of a brick's `shape`. A polygon begins as a triangle.
    pub fn reshape(&mut self, shape: &str, on: PieceContext) {
        let half = self.brick.form().rect.half;
        let corner =
            |(x, y): (f64, f64)| Val::List([round_to_hundredths(x * half.x), round_to_hundredths(y * half.y)].into());
        let is_polygon = shape == "polygon";
        self.set(
            "vertices",
            if is_polygon { Val::List([(0.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).into()) } else { Val::Nil },
            on,
        );
        self.set("shape", if is_polygon { Val::Nil } else { shape.into() }, on);
        self.resize(if shape == "circle" { Vec2::splat(2.0 * half.min_element()) } else { 2.0 * half }, on);
    }
}
