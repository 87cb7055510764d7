//! A link is one entry of a level's `joints`. It belongs to the piece that is its `a`, and knows its `b` by that piece's
//! id, so that it survives the renumbering of the list.

use crate::schema::{Fields, Val};
use crate::sim::fields::joint;
use crate::tools::brick_list::{EntrySource, literal};
use crate::world::{Brick, Color, Id, Joint, JointType, Origin, Vec2};

#[derive(Clone, PartialEq)]
pub struct Link {
    pub other: Option<u64>,
    source: EntrySource,
    fields: Fields,
}

impl Link {
    /// Reads an entry of the file, whose bricks' ids are still their indices. Returns it with the id of its `a`.
    pub fn read(source: EntrySource, fields: Fields) -> (u64, Self) {
        let [a, other] = ["a", "b"].map(|name| fields.get(name).as_number().map(|place| place as u64 - 1));
        (a.unwrap_or_default(), Self { other, source, fields })
    }

    pub fn hinge(other: Option<u64>, point: Vec2) -> Self {
        let mut link = Self { other, source: Vec::new(), fields: Fields::default() };
        link.set("type", JointType::Hinge.name().into());
        link.number([Some(0), other.map(|_| 0)]);
        link.set_point(Some(point));
        link
    }

    /// Sets a field, or removes it for nil. If the field already has that value, its source text is kept.
    fn set(&mut self, name: &'static str, value: Val) {
        let known = self.fields.take(name);
        if known != value && (known.as_number().is_none() || known.as_number() != value.as_number()) {
            let at = self.source.iter().position(|(known, _)| known == name).unwrap_or(self.source.len());
            self.source.splice(at..self.source.len().min(at + 1), literal(&value).map(|text| (name.into(), text)));
        }
        self.fields.0.push((name, value));
    }

    fn number(&mut self, indices: [Option<usize>; 2]) {
        for (name, index) in ["a", "b"].into_iter().zip(indices) {
            self.set(name, index.map(|index| index + 1).into());
        }
    }

    /// Returns the entry for a list of bricks that has its `a` and `b` at these indices.
    pub fn entry(&self, indices: [Option<usize>; 2]) -> EntrySource {
        let mut numbered = self.clone();
        numbered.number(indices);
        numbered.source
    }

    pub fn kind(&self) -> JointType {
        JointType::named(self.fields.get("type").str())
    }

    pub fn point(&self) -> Option<Vec2> {
        Some(Vec2::new(self.fields.get("x").as_number()?, self.fields.get("y").as_number()?))
    }

    pub fn set_point(&mut self, point: Option<Vec2>) {
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            self.set(name, point.map(|point| (point[axis] * 100.0).round() / 100.0).into());
        }
    }

    /// Makes this the next type of joint, without the fields that only its former type takes. Returns false if there is
    /// none. `pointer` becomes the far end of one that is held to the field.
    pub fn next_type(&mut self, pointer: Vec2) -> bool {
        let Some(&kind) = JointType::ALL.get(self.kind() as usize + 1) else { return false };
        self.set("type", kind.name().into());
        ["motor", "limits"].into_iter().for_each(|name| self.set(name, Val::Nil));
        if kind == JointType::Rod {
            self.set_point(self.other.is_none().then_some(pointer));
            if !self.fields.has("color") {
                self.set("color", Color::white().into());
            }
        }
        true
    }

    /// Returns the joint that the entry makes, with the positions of its ends.
    pub fn joint(&self, a: &Brick, b: Option<&Brick>) -> Option<(Joint, [Vec2; 2])> {
        let joint = joint::from_fields(&self.fields, (Id::nth(0), a), b.map(|b| (Id::nth(1), b)), Origin::Map).ok()?;
        let [first, second] = joint.constraint.anchors;
        let far = b.map_or(second.local, |b| second.on(b));
        Some((joint, [first.on(a), far]))
    }
}
