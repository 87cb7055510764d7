//! The journal lists the bricks that changed recently, so that a reader can skip the others. It never changes a result.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::arena::Id;

const LONGEST: usize = 8192;

/// A reader's position in a journal. The default mark is valid in no journal.
#[derive(Clone, Copy, Default)]
pub struct JournalMark {
    edition: u64,
    entries: usize,
}

#[derive(Debug)]
pub struct Journal {
    edition: u64,
    forgotten: usize,
    ids: Vec<Id>,
}

impl Default for Journal {
    fn default() -> Self {
        static EDITIONS: AtomicU64 = AtomicU64::new(1);
        Self { edition: EDITIONS.fetch_add(1, Relaxed), forgotten: 0, ids: Vec::new() }
    }
}

/// A cloned world diverges from the original, so it starts a new journal in which no earlier mark is valid.
impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Journal {
    #[inline(always)]
    pub(super) fn note(&mut self, id: Id) {
        if self.ids.len() == LONGEST {
            self.forget_half();
        }
        self.ids.push(id);
    }

    #[cold]
    fn forget_half(&mut self) {
        self.forgotten += self.ids.drain(..LONGEST / 2).len();
    }

    pub fn bookmark(&self) -> JournalMark {
        JournalMark { edition: self.edition, entries: self.forgotten + self.ids.len() }
    }

    /// Returns the bricks that have changed since a mark, or `None` if the mark is stale and any brick may have
    /// changed.
    pub fn since(&self, mark: JournalMark) -> Option<&[Id]> {
        self.ids.get(mark.entries.checked_sub(self.forgotten)?..).filter(|_| mark.edition == self.edition)
    }
}
