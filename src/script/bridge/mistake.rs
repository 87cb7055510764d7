//! Says in plain words what is wrong with a value.

use mlua::Value;

use crate::pack::Role;
use crate::problem::suggestion;
use crate::sandbox::described;
use crate::schema::{Record, Ty};

/// A validation error, with the path of field names that leads to the wrong value.
#[derive(Debug)]
pub struct ValidationError {
    pub path: Vec<String>,
    /// The part of the message that follows the field's name, such as "is missing".
    predicate: String,
}

impl ValidationError {
    pub fn new(predicate: impl Into<String>) -> Self {
        Self { path: Vec::new(), predicate: predicate.into() }
    }

    pub fn within(mut self, name: impl Into<String>) -> Self {
        self.path.insert(0, name.into());
        self
    }

    /// Returns the error message. `subject` names the whole value that was checked.
    pub fn sentence(&self, subject: &str) -> String {
        if self.path.is_empty() {
            return format!("{subject} {}", self.predicate);
        }
        format!("in {subject}, `{}` {}", self.path.join("."), self.predicate)
    }
}

pub fn role_noun(role: Role) -> &'static str {
    match role {
        Role::Brick => "kind of brick",
        Role::Sprite => "kind of sprite",
        Role::Powerup => "power-up",
        _ => "rule",
    }
}

pub fn within(number: f64, low: f64, high: f64, value: &Value) -> Result<f64, ValidationError> {
    if (low..=high).contains(&number) {
        return Ok(number);
    }
    let wanted = match () {
        () if !number.is_finite() => "a finite number".into(),
        () if number > high => format!("at most {}", bound(high)),
        () if number <= 0.0 && low > 0.0 && low < 1.0 || low == f64::MIN_POSITIVE => "above 0".into(),
        () => format!("at least {}", bound(low)),
    };
    Err(ValidationError::new(format!("must be {wanted}, not {}", described(value))))
}

pub fn unknown_field(record: &Record, key: &Value, value: &Value) -> ValidationError {
    let Some(name) = key.as_string() else {
        return ValidationError::new(format!("has {} without a name; write `name = value`", described(value)));
    };
    let name = name.as_bytes();
    let name = String::from_utf8_lossy(&name[..name.len().min(64)]);
    let is_handler = name.starts_with("on_");
    let known = record.fields().map(|field| field.name).filter(|known| !is_handler || known.starts_with("on_"));
    let what = if is_handler { "one of its handlers" } else { "one of its fields" };
    ValidationError::new(format!("is not {what}{}", suggestion(&name, known))).within(name)
}

fn bound(number: f64) -> String {
    let digits = number.abs().to_string();
    if number.fract() != 0.0 {
        return number.to_string();
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0.0 { "-" } else { "" }, groups.join(","))
}

impl Ty {
    pub fn expectation(&self) -> String {
        match self {
            Self::Number(..) => "a number".into(),
            Self::Integer(..) => "a whole number".into(),
            Self::Bool => "true or false".into(),
            Self::Text | Self::Map | Self::Choice(_) => "a string".into(),
            Self::Color => "a colour, such as \"gold\", \"#ff8800\" or { 1, 0.5, 0 }".into(),
            Self::Image => "the name of an image".into(),
            Self::Background => "a colour or the name of an image".into(),
            Self::Asset(kind) => format!("the name of a {}", kind.noun()),
            Self::Name(role) => format!("the name of a {}", role_noun(*role)),
            Self::Any => "any value".into(),
            Self::Scalar => "a string, a number, true or false".into(),
            Self::ObjectOrPoint => "an object, or a point such as { x = 400, y = 300 }".into(),
            Self::ObjectOrTable => "an object or a table".into(),
            Self::Step => "seconds, a function, `{ wait_for = function }` or a sequence's name".into(),
            Self::Table | Self::Record(_) | Self::Key | Self::Named(_) => "a table in { }".into(),
            Self::List(_) => "a list in { }".into(),
            Self::Function => "a function".into(),
            Self::Object => "a ball, a brick, a sprite or the paddle".into(),
            Self::Paddle => "a paddle".into(),
            Self::Brick => "a brick".into(),
            Self::Pair([a, b], _) => format!("two numbers, as {{ {a}, {b} }}"),
            Self::Outline { .. } => "a list of corners, as { { 0, -9 }, { 9, 9 }, { -9, 9 } }".into(),
            Self::Either(first, second) => format!("{} or {}", first.expectation(), second.expectation()),
            Self::OrFalse(inner) => format!("{} or false", inner.expectation()),
            Self::OrNil(inner) => inner.expectation(),
            Self::Shown(name) => (*name).into(),
        }
    }
}
