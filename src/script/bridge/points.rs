//! Reads pairs of numbers, and outlines made of them.

use mlua::{Table, Value};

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
        let (count, most) = (table.raw_len(), MOST_CORNERS);
        let refusal = |count: usize| ValidationError::new(format!("must list 3 to {most} corners, not {count}"));
        if count > 4 * most {
            return Err(refusal(count));
        }
        let corner = |index: usize| {
            let value = table.raw_get(index).unwrap_or_default();
            let corner = self.read(&OFFSET, value).map_err(|it| it.within(index.to_string()))?;
            Ok((index, Vec2::new(corner.list()[0].number(), corner.list()[1].number()), corner))
        };
        let mut corners: Vec<(usize, Vec2, Val)> = (1..=count).map(corner).collect::<Result<_, _>>()?;
        // Drawing programs repeat the first corner to close an outline, and sometimes another.
        let listed = corners.clone();
        corners.dedup_by(|later, earlier| later.1.distance(earlier.1) < SLOP);
        if corners.len() > 1 && corners[0].1.distance(corners[corners.len() - 1].1) < SLOP {
            corners.pop();
        }
        // A drawing may shrink to a line or a point.
        let corners = if !is_solid && corners.len() < 3 && count <= most { listed } else { corners };
        if !(3..=most).contains(&corners.len()) {
            return Err(refusal(corners.len()));
        } else if is_solid {
            let points: Vec<Vec2> = corners.iter().map(|corner| corner.1).collect();
            check_outline(&points, |index| corners[index].0).map_err(ValidationError::new)?;
        }
        Ok(Val::List(corners.into_iter().map(|corner| corner.2).collect()))
    }
}
