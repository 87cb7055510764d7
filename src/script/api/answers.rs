//! Turns a field's value into the form in which the interpreter takes it directly.

use std::cell::RefCell;
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::rc::Rc;

use super::fast_fields::Answer;
use crate::schema::Val;
use crate::script::bridge::{Bridge, slot};
use crate::world::{Object, Written};

pub struct Answers {
    pub bridge: Rc<Bridge>,
    /// The addresses of the bridge's `ObjectTables`.
    handles: *const c_void,
    states: *const c_void,
    /// The last value that was answered with its text, which the interpreter reads after the call.
    kept: RefCell<Val>,
}

impl Answers {
    pub fn new(bridge: &Rc<Bridge>) -> Self {
        let (handles, states) = (bridge.objects.handles.to_pointer(), bridge.objects.states.to_pointer());
        Self { bridge: bridge.clone(), handles, states, kept: RefCell::default() }
    }

    /// Returns `None` for a value that must be built in Lua. It takes what the value owns, so that no call is needed to
    /// drop a number.
    #[inline(always)]
    pub fn of(&self, value: &mut ManuallyDrop<Val>) -> Option<Answer> {
        match **value {
            Val::Number(number) => Some(Answer::Number(number)),
            Val::Integer(number) => Some(Answer::Integer(number)),
            Val::Bool(truth) => Some(Answer::Bool(truth)),
            Val::Nil => Some(Answer::Nil),
            _ => self.of_other(value),
        }
    }

    #[inline(never)]
    fn of_other(&self, value: &mut Val) -> Option<Answer> {
        let value = std::mem::take(value);
        let text = match &value {
            Val::Text(text) => &**text,
            Val::Color(color) => match color.written() {
                Written::Text(text) => text,
                Written::Channels(_) => return None,
            },
            // The slot of an object that is gone may be another's by now.
            Val::Object(object) => {
                return self.bridge.sim.borrow().world.life(*object).map(|_| Answer::Item(self.handles, slot(*object)));
            }
            // The game holds the table too, so it outlives this value.
            Val::Held(held) => return held.value().as_table().map(|table| Answer::Table(table.to_pointer())),
            _ => return None,
        };
        let answer = Answer::Text(text);
        self.kept.replace(value);
        Some(answer)
    }

    pub fn state_of(&self, object: Object) -> Option<Answer> {
        self.bridge.sim.borrow().world.life(object).map(|_| Answer::Item(self.states, slot(object)))
    }
}
