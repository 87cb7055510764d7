//! Stores the running tweens as plain data.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ease::Ease;
use crate::schema::{Field, Ty, Val};
use crate::world::{Color, Object, Origin, Rgba};

/// The target that a tween changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Object(Object),
    Camera,
    /// A script's table, identified by the number that the Lua bindings gave it.
    Table(u64),
}

/// The start and end values, both numbers or both colours, for one key of a script's table.
pub struct TableEntry {
    pub key: Val,
    pub from: Val,
    pub to: Val,
}

/// One animated value of a tween. The type is kept small, because thousands are read in each tick.
#[derive(Clone)]
pub enum Channel {
    Number { field: &'static Field, from: f64, to: f64 },
    Color { field: &'static Field, from: Rgba, to: Color },
    Entry(Rc<TableEntry>),
}

/// Identifies one animated value within a subject.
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

#[inline(always)]
fn number_at(field: &Field, from: f64, to: f64, share: f64) -> f64 {
    let number = from + (to - from) * share;
    match field.assigned.as_ref().unwrap_or(&field.ty) {
        Ty::Number(low, high) if (*low..=*high).contains(&number) => number,
        Ty::Number(low, high) => number.max(*low).min(*high),
        _ => number.round().max(from.min(to)).min(from.max(to)),
    }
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

    /// Returns the value at the eased progress `share`, or the exact end value for `None`. An overshoot is clamped to
    /// the field's bounds.
    #[inline]
    pub fn at(&self, share: Option<f64>) -> Val {
        match (self, share) {
            (Self::Number { to, .. }, None) => Val::Number(*to),
            (Self::Number { field, from, to }, Some(share)) => Val::Number(number_at(field, *from, *to, share)),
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
    /// The tween's start time. Like `due`, it is in ticks on the game clock.
    pub began: u64,
    pub due: u64,
    /// The ticks by which `due` is after the exact end time. See `Deadline::late`.
    pub late: f64,
    pub ease: Ease,
    pub origin: Origin,
    /// The values that the tween animates. The list is empty once the tween has ended.
    pub channels: SmallVec<[Channel; 2]>,
}

impl Tween {
    /// Returns the values of `x` and `y`, if the tween changes nothing else.
    #[inline(always)]
    pub(super) fn position_at(&self, share: Option<f64>) -> Option<[Option<f64>; 2]> {
        let (mut x, mut y) = (None, None);
        for channel in &self.channels {
            let Channel::Number { field, from, to } = channel else { return None };
            let value = Some(share.map_or(*to, |share| number_at(field, *from, *to, share)));
            match field.name {
                "x" => x = value,
                "y" => y = value,
                _ => return None,
            }
        }
        Some([x, y])
    }
}

#[derive(Clone, Default)]
pub struct Tweens {
    /// The tweens, sorted by serial.
    pub(super) all: Vec<Tween>,
    subjects: FxHashMap<Subject, SubjectTweens>,
}

/// The tweens of one subject.
#[derive(Clone, Default)]
struct SubjectTweens {
    /// The number of tweens in `Tweens::all` that have this subject.
    count: usize,
    /// The serial of the last tween that began on each value. That tween may have ended.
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

    /// Adds a tween, which takes over its values from any earlier tweens that animate them.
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

    /// Drops the tweens that have ended, and returns the subjects that have no tweens left.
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
                // A tween has at most 256 values, so most of these entries belong to tweens that have ended.
                latest.retain(|_, serial| Self::place(&self.all, *serial).is_some());
            }
        }
        freed
    }
}
