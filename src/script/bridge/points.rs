//! Reads pairs of numbers, and outlines made of them.

use mlua::{Table, Value};
use smallvec::SmallVec;

use super::mistake::ValidationError;
use super::read::Reader;
use crate::schema::{OFFSET, Ty, Val};
use crate::world::{MOST_CORNERS, SLOP, Vec2, check_outline};

impl Reader {
    /// Reads a pair of numbers, written as a list such as `{ 1, 2 }` or under the two `names`.
    pub(super) fn pair(&self, names: [&str; 2], part: &Ty, table: &Table) -> Result<Val, ValidationError> {
        let get = |index: usize| match table.raw_len() {
            0 => table.raw_get(names[index]).unwrap_or_default(),
            _ => table.raw_get(index + 1).unwrap_or_default(),
        };
        let parts: [Value; 2] = [get(0), get(1)];
        if parts.iter().any(Value::is_nil) || table.pairs::<Value, Value>().take(3).count() != 2 {
            let [a, b] = names;
            return Err(ValidationError::new(format!(
                "must be two numbers, as {{ {a}, {b} }} or {{ {a} = {a}, {b} = {b} }}"
            )));
        }
        let read =
            parts.into_iter().zip(names).map(|(value, name)| self.read(part, value).map_err(|it| it.within(name)));
        read.collect::<Result<_, _>>().map(Val::List)
    }

    pub(super) fn outline(&self, is_solid: bool, table: &Table) -> Result<Val, ValidationError> {
        if table.raw_len() > 4 * MOST_CORNERS {
            return Err(wrong_count(table.raw_len()));
        }
        let corner = |index: usize| {
            self.read(&OFFSET, table.raw_get(index).unwrap_or_default()).map_err(|it| it.within(index.to_string()))
        };
        checked_outline(is_solid, (1..=table.raw_len()).map(corner).collect::<Result<_, _>>()?)
    }
}

fn wrong_count(count: usize) -> ValidationError {
    ValidationError::new(format!("must list 3 to {MOST_CORNERS} corners, not {count}"))
}

pub(super) fn checked_outline(is_solid: bool, listed: Vec<Val>) -> Result<Val, ValidationError> {
    let mut corners: SmallVec<[(usize, Vec2); 16]> = listed.iter().map(Val::point).enumerate().collect();
    // Drawing programs repeat the first corner to close an outline, and sometimes another.
    corners.dedup_by(|later, earlier| later.1.distance(earlier.1) < SLOP);
    if corners.len() > 1 && corners[0].1.distance(corners[corners.len() - 1].1) < SLOP {
        corners.pop();
    }
    // A drawing may shrink to a line or a point.
    let has_shrunk = !is_solid && corners.len() < 3 && listed.len() <= MOST_CORNERS;
    let count = if has_shrunk { listed.len() } else { corners.len() };
    if !(3..=MOST_CORNERS).contains(&count) {
        return Err(wrong_count(count));
    } else if is_solid {
        let points: Vec<Vec2> = corners.iter().map(|corner| corner.1).collect();
        check_outline(&points, |index| corners[index].0 + 1).map_err(ValidationError::new)?;
    }
    let kept = || corners.iter().map(|corner| listed[corner.0].clone()).collect();
    Ok(Val::List(if count < listed.len() { kept() } else { listed.into() }))
}
