//! Keeps account of the copies of a Lua heap. Each shares what has not changed with the one before it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::Table;

struct Entry {
    contents: Table,
    bytes: usize,
    /// The serial of the copy with which it shares `shared_bytes`.
    base: Option<u64>,
    shared_bytes: usize,
}

#[derive(Default)]
pub struct HeapCopies {
    living: RefCell<BTreeMap<u64, Entry>>,
    made: Cell<u64>,
    bytes: Cell<usize>,
}

/// A shallow copy of every table and local.
pub struct HeapCopy {
    pub(super) contents: Table,
    /// The copy's size once it shares nothing.
    pub bytes: usize,
    /// The number of values copied, which measures the cost of taking the copy.
    pub values: usize,
    serial: u64,
    all: Rc<HeapCopies>,
}

impl Drop for HeapCopy {
    fn drop(&mut self) {
        self.all.living.borrow_mut().remove(&self.serial);
        self.all.count_bytes();
    }
}

impl HeapCopies {
    /// Estimates what all copies together take in Lua's heap.
    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    fn count_bytes(&self) {
        let living = self.living.borrow();
        let shares = |entry: &Entry| entry.base.is_some_and(|base| living.contains_key(&base));
        self.bytes.set(living.values().map(|it| it.bytes - if shares(it) { it.shared_bytes } else { 0 }).sum());
    }

    /// `take` gets the latest copy's contents, and returns the new ones with their values, bytes and shared bytes.
    pub fn add(
        self: &Rc<Self>,
        take: impl FnOnce(Option<Table>) -> mlua::Result<(Table, usize, usize, usize)>,
    ) -> mlua::Result<HeapCopy> {
        let latest = self.living.borrow().last_key_value().map(|(serial, entry)| (*serial, entry.contents.clone()));
        let (base, earlier) = latest.unzip();
        let (contents, values, bytes, shared_bytes) = take(earlier)?;
        let serial = self.made.replace(self.made.get() + 1);
        self.living.borrow_mut().insert(serial, Entry { contents: contents.clone(), bytes, base, shared_bytes });
        self.count_bytes();
        Ok(HeapCopy { contents, bytes, values, serial, all: self.clone() })
    }
}
