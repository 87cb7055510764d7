//! The tweens that are running, as plain data.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ease::Ease;
use crate::schema::{Field, Ty, Val};
use crate::world::{Color, Object, Origin, Rgba};

/// What a tween changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Object(Object),
    Camera,
    /// A script's table, by the number that the bindings know it under.
    Table(u64),
}

/// Two numbers or two colours at a key of a script's table.
pub struct TableEntry {
    pub key: Val,
    pub from: Val,
    pub to: Val,
}

/// The way of one value. It is small, since thousands are read in each tick.
#[derive(Clone)]
pub enum Channel {
    Number { field: &'static Field, from: f64, to: f64 },
    Color { field: &'static Field, from: Rgba, to: Color },
    Entry(Rc<TableEntry>),
}

/// Tells the values of one subject apart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ChannelKey {
    Field(&'static str),
    Name(Rc<str>),
    Index(i64),
}

fn mixed(from: Rgba, to: Rgba, share: f64) -> Val {
    let channel = |at: usize| (f64::from(from[at]) + (f64::from(to[at]) - f64::from(from[at])) * share).round() as u8;
    Color::of(std::array::from_fn(channel)).into()
}

impl Channel {
    pub(super) fn field(&self) -> Option<&'static Field> {
        match self {
            Self::Number { field, .. } | Self::Color { field, .. } => Some(field),
            Self::Entry(_) => None,
        }
    }

    pub(super) fn key(&self) -> ChannelKey {
        match self {
            Self::Number { field, .. } | Self::Color { field, .. } => ChannelKey::Field(field.name),
            Self::Entry(entry) => match entry.key {
                Val::Integer(index) => ChannelKey::Index(index),
                ref name => ChannelKey::Name(name.text().unwrap_or_default()),
            },
        }
    }

    /// Its value a share of the way along, or exactly its last with `None`. An overshoot stays within the field's bounds.
    #[inline]
    pub fn at(&self, share: Option<f64>) -> Val {
        match (self, share) {
            (Self::Number { to, .. }, None) => Val::Number(*to),
            (Self::Number { field, from, to }, Some(share)) => {
                let number = from + (to - from) * share;
                Val::Number(match field.assigned.as_ref().unwrap_or(&field.ty) {
                    Ty::Number(low, high) => number.max(*low).min(*high),
                    _ => number.round().max(from.min(*to)).min(from.max(*to)),
                })
            }
            (Self::Color { to, .. }, None) => to.clone().into(),
            (Self::Color { from, to, .. }, Some(share)) => mixed(*from, to.rgba(), share),
            (Self::Entry(entry), None) => entry.to.clone(),
            (Self::Entry(entry), Some(share)) => match (&entry.from, &entry.to) {
                (Val::Color(from), Val::Color(to)) => mixed(from.rgba(), to.rgba(), share),
                (from, to) => Val::Number(from.number() + (to.number() - from.number()) * share),
            },
        }
    }
}

#[derive(Clone)]
pub struct Tween {
    pub serial: u64,
    pub subject: Subject,
    /// On the game's clock, like `due`.
    pub began: u64,
    pub due: u64,
    /// See `Deadline::late`.
    pub late: f64,
    pub ease: Ease,
    pub origin: Origin,
    /// Empty once it is over.
    pub channels: SmallVec<[Channel; 2]>,
}

#[derive(Clone, Default)]
pub struct Tweens {
    /// By serial.
    pub(super) all: Vec<Tween>,
    subjects: FxHashMap<Subject, SubjectTweens>,
}

/// The tweens of one subject.
#[derive(Clone, Default)]
struct SubjectTweens {
    /// How many of `Tweens::all` have this subject.
    count: usize,
    /// The serial of the last tween that began on each value. That one may be over.
    latest: FxHashMap<ChannelKey, u64>,
}

impl Tweens {
    pub fn iter(&self) -> impl Iterator<Item = &Tween> {
        self.all.iter().filter(|tween| !tween.channels.is_empty())
    }

    fn place(all: &[Tween], serial: u64) -> Option<usize> {
        all.binary_search_by_key(&serial, |tween| tween.serial).ok()
    }

    pub(super) fn get(&self, serial: u64) -> Option<&Tween> {
        Some(&self.all[Self::place(&self.all, serial)?]).filter(|tween| !tween.channels.is_empty())
    }

    /// It takes its fields over from earlier ones.
    pub(super) fn add(&mut self, tween: Tween) {
        let SubjectTweens { count, latest } = self.subjects.entry(tween.subject).or_default();
        *count += 1;
        for key in tween.channels.iter().map(Channel::key) {
            let earlier = latest.insert(key.clone(), tween.serial).and_then(|serial| Self::place(&self.all, serial));
            if let Some(place) = earlier {
                self.all[place].channels.retain(|channel| channel.key() != key);
            }
        }
        self.all.push(tween);
    }

    pub(super) fn cancel(&mut self, serial: u64) {
        if let Some(place) = Self::place(&self.all, serial) {
            self.all[place].channels.clear();
        }
    }

    /// Drops those that are over, and returns the subjects that have none left.
    pub(super) fn sweep(&mut self) -> Vec<Subject> {
        let ended: Vec<Subject> = self.all.extract_if(.., |it| it.channels.is_empty()).map(|it| it.subject).collect();
        let mut freed = Vec::new();
        for subject in ended {
            let Some(SubjectTweens { count, latest }) = self.subjects.get_mut(&subject) else { continue };
            *count -= 1;
            if *count == 0 {
                self.subjects.remove(&subject);
                freed.push(subject);
            } else if latest.len() > 512 * *count {
                // A tween has up to 256 values, so most of these are over.
                latest.retain(|_, serial| Self::place(&self.all, *serial).is_some());
            }
        }
        freed
    }
}
