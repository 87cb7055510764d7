//! Reads pairs of numbers, and outlines made of them.

use mlua::{Table, Value};

use super::mistake::Mistake;
use super::read::Reader;
use crate::schema::{OFFSET, Ty, Val};
use crate::world::{MOST_CORNERS, check_convex};

const MOST_DRAWN_CORNERS: usize = 64;

impl Reader {
    /// Takes `{ 1, 2 }`, or the same under two names.
    pub(super) fn pair(&self, names: [&str; 2], part: &Ty, table: &Table) -> Result<Val, Mistake> {
        let get = |index: usize| match table.raw_len() {
            0 => table.raw_get(names[index]).unwrap_or_default(),
            _ => table.raw_get(index + 1).unwrap_or_default(),
        };
        let parts: [Value; 2] = [get(0), get(1)];
        if parts.iter().any(Value::is_nil) || table.pairs::<Value, Value>().take(3).count() != 2 {
            let [a, b] = names;
            return Err(Mistake::new(format!("must be two numbers, as {{ {a}, {b} }} or {{ {a} = {a}, {b} = {b} }}")));
        }
        let read =
            parts.into_iter().zip(names).map(|(value, name)| self.read(part, value).map_err(|it| it.within(name)));
        read.collect::<Result<_, _>>().map(Val::List)
    }

    pub(super) fn outline(&self, must_be_convex: bool, table: &Table) -> Result<Val, Mistake> {
        let (count, most) = (table.raw_len(), if must_be_convex { MOST_CORNERS } else { MOST_DRAWN_CORNERS });
        if !(3..=most).contains(&count) {
            return Err(Mistake::new(format!("must list 3 to {most} corners, not {count}")));
        }
        let corner = |index: usize| {
            self.read(&OFFSET, table.raw_get(index).unwrap_or_default()).map_err(|it| it.within(index.to_string()))
        };
        let corners = Val::List((1..=count).map(corner).collect::<Result<_, _>>()?);
        if must_be_convex {
            check_convex(&corners.points()).map_err(Mistake::new)?;
        }
        Ok(corners)
    }
}
