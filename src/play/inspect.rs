//! Answers the queries of the designer's tools. None of them changes the game.

use super::game::Game;
use crate::problem::Problem;
use crate::schema::{Field, Val};
use crate::script::{HandlerCosts, completions};
use crate::sim::Hook;
use crate::world::Object;

impl Game {
    /// Returns an object's fields, one on each line.
    pub fn describe(&self, object: Object) -> Vec<String> {
        self.vm.describe(object)
    }

    /// Returns the names that could complete the last word of a console line.
    pub fn completions(&self, line: &str) -> Vec<String> {
        completions(&self.vm, line)
    }

    pub fn read_literal(&self, field: &Field, text: &str) -> Result<Val, String> {
        self.vm.read_literal(field, text)
    }

    pub fn has_console_name(&self, name: &str) -> bool {
        self.vm.has_console_name(name)
    }

    /// Returns the size of Lua's heap, in bytes.
    pub fn used_memory(&self) -> usize {
        self.vm.used_memory()
    }

    /// Returns what the handlers have cost. Measuring continues only if `go_on` is true.
    pub fn take_costs(&self, go_on: bool) -> HandlerCosts {
        self.vm.take_costs(go_on)
    }

    /// Returns the errors in libraries that nothing has required yet.
    pub fn deferred_errors(&self) -> Vec<Problem> {
        self.vm.deferred_errors()
    }

    /// Returns whether a script tells the bot which inputs to hold.
    pub fn is_advised(&self) -> bool {
        self.vm.has_listeners(Hook::Advise)
    }

    pub fn hash(&self) -> Result<u64, Problem> {
        self.vm.hash()
    }
}
