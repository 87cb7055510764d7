//! Implements undo and redo by keeping a full copy of the state for each step.

const MOST_UNDONE: usize = 500;

pub struct Undo<T> {
    done: Vec<T>,
    undone: Vec<T>,
    /// The state at the start of the current undo step, until that step changes something.
    before: Option<T>,
}

impl<T: Clone> Undo<T> {
    pub fn new() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), before: None }
    }

    /// Begins an undo step. The changes that follow are undone together.
    pub fn begin(&mut self, state: &T) {
        self.before = Some(state.clone());
    }

    pub fn note_change(&mut self) {
        if let Some(before) = self.before.take() {
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDONE));
            self.done.push(before);
            self.undone.clear();
        }
    }

    pub fn undo(&mut self, state: &mut T) {
        self.undone.extend(self.done.pop().map(|former| std::mem::replace(state, former)));
    }

    pub fn redo(&mut self, state: &mut T) {
        self.done.extend(self.undone.pop().map(|later| std::mem::replace(state, later)));
    }

    pub fn states(&mut self) -> impl Iterator<Item = &mut T> {
        self.done.iter_mut().chain(&mut self.undone)
    }
}
