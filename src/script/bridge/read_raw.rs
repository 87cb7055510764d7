//! Checks the most common values in place. It gives up at anything else and at any mistake, which are left to
//! `Reader::read`.

use std::cell::RefCell;
use std::rc::Rc;

use smallvec::SmallVec;

use super::points::checked_outline;
use super::raw::{Raw, RawTable, RawText};
use super::read::{LONGEST_TEXT, Reader, SHORT_TEXT};
use crate::schema::{Field, Fields, OFFSET, Record, Ty, Val, is_same_name};
use crate::world::{Color, Object, Written};

const SLOTS: usize = 1024;

/// Remembers one value for each hash, since a script passes the same names, texts and colours in every tick.
struct Memo<T>(RefCell<Vec<Option<T>>>);

impl<T: Clone> Default for Memo<T> {
    fn default() -> Self {
        Self(RefCell::new(vec![None; SLOTS]))
    }
}

impl<T: Clone> Memo<T> {
    #[inline(always)]
    fn get(&self, hash: usize, is_it: impl Fn(&T) -> bool, make: impl FnOnce() -> Option<T>) -> Option<T> {
        let slot = &mut self.0.borrow_mut()[hash % SLOTS];
        if !slot.as_ref().is_some_and(is_it) {
            *slot = make();
        }
        slot.clone()
    }
}

/// What is needed of a field to read it, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct KnownField {
    record: &'static Record,
    field: &'static Field,
    name: &'static str,
    /// The numbers that the field takes, which are none unless it is a `Ty::Number`.
    bounds: [f64; 2],
    is_required: bool,
    /// The number of fields that the record requires.
    required: u8,
}

fn count_required(record: &Record) -> u8 {
    record.fields().filter(|field| field.required).count() as u8
}

impl KnownField {
    #[cold]
    fn find(record: &'static Record, name: &[u8]) -> Option<Self> {
        let field = record.field(name)?;
        let bounds = if let Ty::Number(low, high) = field.ty { [low, high] } else { [f64::NAN; 2] };
        Some(Self {
            record,
            field,
            name: field.name,
            bounds,
            is_required: field.required,
            required: count_required(record),
        })
    }
}

#[derive(Default)]
pub struct Memos {
    fields: Memo<KnownField>,
    texts: Memo<Rc<str>>,
    colors: Memo<Color>,
}

#[inline(always)]
fn number_within([low, high]: [f64; 2], value: Raw) -> Option<f64> {
    let number = match value {
        Raw::Number(number) => number,
        Raw::Integer(number) => number as f64,
        _ => return None,
    };
    (low..=high).contains(&number).then_some(number)
}

/// Makes room before it makes the value, which is then written in place. A copy of it would stall the processor.
#[inline(always)]
fn push(found: &mut Vec<(&'static str, Val)>, name: &'static str, value: impl FnOnce() -> Val) {
    found.extend(std::iter::once_with(|| (name, value())));
}

impl Reader {
    #[inline(always)]
    pub fn read_raw(&self, ty: &Ty, value: Raw) -> Option<Val> {
        match *ty {
            Ty::Number(low, high) => number_within([low, high], value).map(Val::Number),
            _ => self.read_other(ty, value),
        }
    }

    fn read_other(&self, ty: &Ty, value: Raw) -> Option<Val> {
        Some(match (ty, value) {
            (Ty::OrNil(_), Raw::Nil) => Val::Nil,
            (Ty::Bool | Ty::Scalar, Raw::Bool(truth)) | (Ty::OrFalse(_), Raw::Bool(truth @ false)) => Val::Bool(truth),
            (Ty::OrNil(inner) | Ty::OrFalse(inner), _) => return self.read_raw(inner, value),
            (Ty::Integer(low, high), Raw::Integer(it)) if (*low..=*high).contains(&it) && it.abs_diff(0) < 1 << 53 => {
                Val::Integer(it)
            }
            (Ty::Scalar, Raw::Integer(number)) => Val::Integer(number),
            (Ty::Scalar, Raw::Number(number)) => Val::Number(number),
            (Ty::Text, Raw::Integer(number)) => {
                let is_it = |text: &Rc<str>| !text.starts_with(['+', '0', '-']) && text.parse() == Ok(number);
                self.memos.texts.get(number as usize, is_it, || Some(number.to_string().into()))?.into()
            }
            (Ty::Text | Ty::Scalar, Raw::Text(text)) if text.bytes.len() <= SHORT_TEXT => self.short_text(text)?.into(),
            (Ty::Choice(choices), Raw::Text(text)) if choices.iter().any(|it| it.as_bytes() == text.bytes) => {
                self.short_text(text)?.into()
            }
            (Ty::Color, Raw::Text(text)) => self.known_color(text)?.into(),
            (Ty::Text | Ty::Name(_) | Ty::Asset(_) | Ty::Image, Raw::Text(it)) if it.bytes.len() <= LONGEST_TEXT => {
                self.text(ty, str::from_utf8(it.bytes).ok()?).ok()??
            }
            (Ty::Object | Ty::ObjectOrTable | Ty::ObjectOrPoint, Raw::Object(object))
            | (Ty::Paddle, Raw::Object(object @ Object::Paddle(_)))
            | (Ty::Brick, Raw::Object(object @ Object::Brick(_))) => object.into(),
            (Ty::Record(record), Raw::Table(table)) => Val::Record(self.raw_record(record, table, |_| None)?),
            (Ty::Pair(_, part), Raw::Table(table)) => self.raw_pair(part, table)?,
            (Ty::Outline { is_solid }, Raw::Table(table)) => {
                let mut corners = Vec::with_capacity(8);
                table.visit_items(|corner| self.read_other(&OFFSET, corner).map(|corner| corners.push(corner)))?;
                checked_outline(*is_solid, corners).ok()?
            }
            (Ty::Named(item), Raw::Table(table)) => {
                let mut named = std::collections::BTreeMap::new();
                table.visit_entries(|name, value| {
                    named.insert(str::from_utf8(name.bytes).ok()?.to_owned(), self.read_raw(item, value)?);
                    Some(())
                })?;
                Val::Named(named.into())
            }
            _ => return None,
        })
    }

    #[inline(always)]
    fn known_color(&self, RawText { bytes, hash }: RawText) -> Option<Color> {
        let is_it = |color: &Color| matches!(color.written(), Written::Text(it) if is_same_name(it.as_bytes(), bytes));
        self.memos.colors.get(hash, is_it, || self.color(bytes).ok())
    }

    fn short_text(&self, RawText { bytes, hash }: RawText) -> Option<Rc<str>> {
        self.memos.texts.get(hash, |text| text.as_bytes() == bytes, || str::from_utf8(bytes).ok().map(Rc::from))
    }

    fn raw_pair(&self, part: &Ty, table: RawTable) -> Option<Val> {
        let mut parts = SmallVec::<[Val; 2]>::new();
        table.visit_items(|value| self.read_raw(part, value).map(|value| parts.push(value)))?;
        Some(Val::List(parts.into_inner().ok()?.into()))
    }

    /// `otherwise` reads a field that `read_raw` cannot.
    #[inline(never)]
    pub fn raw_record(
        &self,
        record: &'static Record,
        table: RawTable,
        otherwise: impl Fn(&Field) -> Option<Val>,
    ) -> Option<Fields> {
        let (mut found, mut given, mut needed) = (Vec::with_capacity(10), 0, None);
        table.visit_entries(|RawText { bytes, hash }, value| {
            let is_it = |it: &KnownField| std::ptr::eq(it.record, record) && is_same_name(it.name.as_bytes(), bytes);
            let hash = hash ^ std::ptr::from_ref(record).addr() >> 4;
            let KnownField { field, name, bounds, is_required, required, .. } =
                self.memos.fields.get(hash, is_it, || KnownField::find(record, bytes))?;
            (given, needed) = (given + u8::from(is_required), Some(required));
            if let Some(number) = number_within(bounds, value) {
                push(&mut found, name, || Val::Number(number));
                return Some(());
            }
            match (&field.ty, value) {
                (Ty::Bool, Raw::Bool(truth)) => push(&mut found, name, || Val::Bool(truth)),
                (Ty::Color, Raw::Text(text)) => {
                    self.known_color(text).map(|it| push(&mut found, name, || it.into()))?
                }
                (Ty::Object | Ty::OrFalse(Ty::Object), Raw::Object(object)) => push(&mut found, name, || object.into()),
                (ty, _) => found.push((name, self.read_other(ty, value).or_else(|| otherwise(field))?)),
            }
            Some(())
        })?;
        (given == needed.unwrap_or_else(|| count_required(record))).then_some(Fields(found))
    }
}
