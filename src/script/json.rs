//! Converts a script's tables to JSON and back, preserving their keys and the types of their numbers.
//!
//! A list becomes an array, and a plain name is used as a key unchanged. Any other key is put in brackets: `[1]`,
//! `[1.5]`, `[true]`, or `["BASE64"]` for a string that is not UTF-8 or that begins with a bracket. A value that JSON
//! lacks becomes an object with the single key `[float]` or `[bytes]`.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use mlua::{Lua, Table, Value};
use serde_json::{Value as Json, json};

use crate::problem::shortened;
use crate::sandbox::described;

const MOST_BYTES: usize = 1 << 20;
const DEEPEST: usize = 100;

/// The reason why a value cannot be stored.
pub struct NotStorable {
    /// The keys that lead to the offending value, as `key_text` writes them.
    pub path: Vec<String>,
    reason: String,
}

impl NotStorable {
    fn new(reason: impl Into<String>) -> Self {
        Self { path: Vec::new(), reason: reason.into() }
    }

    fn too_large() -> Self {
        Self::new("takes it past the limit, 1 MiB")
    }

    /// Returns the error message. `root` is the name by which scripts know the whole table.
    pub fn sentence(&self, root: &str) -> String {
        let step = |key: &String| if key.starts_with('[') { key.clone() } else { format!(".{}", shortened(key, 40)) };
        let path = shortened(&self.path.iter().map(step).collect::<String>(), 120);
        format!("`{root}` cannot be stored: `{root}{path}` {}", self.reason)
    }
}

fn key_text(key: &Value) -> Option<String> {
    Some(match key {
        Value::String(text) => match text.to_str() {
            Ok(name) if !name.starts_with('[') => name.to_owned(),
            _ => format!("[\"{}\"]", BASE64.encode(text.as_bytes())),
        },
        Value::Integer(number) => format!("[{number}]"),
        Value::Number(number) => format!("[{number:?}]"),
        Value::Boolean(truth) => format!("[{truth}]"),
        _ => return None,
    })
}

struct JsonWriter {
    /// The tables that are being written, outermost first.
    open: Vec<Table>,
    bytes_left: usize,
}

impl JsonWriter {
    fn spend(&mut self, bytes: usize) -> Result<(), NotStorable> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(NotStorable::too_large)?;
        Ok(())
    }

    fn value(&mut self, value: &Value) -> Result<Json, NotStorable> {
        let plain = match value {
            Value::Table(table) => return self.table(table),
            Value::Boolean(truth) => json!(truth),
            Value::Integer(number) => json!(number),
            Value::Number(number) if number.is_finite() => json!(number),
            Value::Number(number) => json!({ "[float]": number.to_string() }),
            Value::String(text) => {
                self.spend(text.as_bytes().len() + 2)?;
                let bytes = || json!({ "[bytes]": BASE64.encode(text.as_bytes()) });
                return Ok(text.to_str().map_or_else(|_| bytes(), |text| json!(*text)));
            }
            _ => {
                return Err(NotStorable::new(format!(
                    "is {}; only numbers, strings, booleans and tables of them can be",
                    described(value)
                )));
            }
        };
        self.spend(plain.to_string().len()).map(|()| plain)
    }

    fn table(&mut self, table: &Table) -> Result<Json, NotStorable> {
        if self.open.contains(table) {
            return Err(NotStorable::new("leads back to a table that holds it"));
        } else if self.open.len() >= DEEPEST {
            return Err(NotStorable::new("lies deeper than the limit, 100 tables"));
        }
        let mut keys = Vec::new();
        for (key, _) in table.pairs::<Value, Value>().flatten() {
            let text = key_text(&key).ok_or_else(|| NotStorable::new(format!("has {} as a key", described(&key))))?;
            self.spend(if key.is_integer() { 1 } else { text.len() + 4 })?;
            keys.push(text);
        }
        let has = |index: usize| table.raw_get::<Value>(index).is_ok_and(|value| !value.is_nil());
        let is_list = !keys.is_empty() && (1..=keys.len()).all(has);
        self.open.push(table.clone());
        // Lua's iteration order differs from run to run, and the error message must not.
        let mut entries = Vec::with_capacity(keys.len());
        let mut first: Option<NotStorable> = None;
        for ((key, value), text) in table.pairs::<Value, Value>().flatten().zip(keys) {
            match self.value(&value) {
                Ok(json) => entries.push((key.as_integer(), text, json)),
                Err(mut unfit) => {
                    unfit.path.insert(0, text);
                    let is_over_limit = unfit.reason == NotStorable::too_large().reason || self.spend(100).is_err();
                    first = first.into_iter().chain([unfit]).min_by(|a, b| a.path.cmp(&b.path));
                    if is_over_limit {
                        break;
                    }
                }
            }
        }
        self.open.pop();
        entries.sort_by_key(|entry| entry.0);
        match first {
            Some(unfit) => Err(unfit),
            None if is_list => Ok(entries.into_iter().map(|(.., json)| json).collect()),
            None => self.spend(2).map(|()| entries.into_iter().map(|(_, text, json)| (text, json)).collect()),
        }
    }
}

pub fn to_json(value: &Value) -> Result<Json, NotStorable> {
    JsonWriter { open: Vec::new(), bytes_left: MOST_BYTES }.value(value)
}

/// Converts JSON to a Lua value. Values that no table can hold, such as a `null` from another tool, are left out.
pub fn from_json(lua: &Lua, json: &Json) -> mlua::Result<Value> {
    let bytes = |text: &str| lua.create_string(BASE64.decode(text).unwrap_or_default()).map(Value::String);
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(truth) => Value::Boolean(*truth),
        Json::Number(number) => number.as_i64().map_or(Value::Number(number.as_f64().unwrap_or(0.0)), Value::Integer),
        Json::String(text) => Value::String(lua.create_string(text)?),
        Json::Array(items) => {
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            (1..).zip(items).try_for_each(|(index, item)| list.raw_seti(index, from_json(lua, item)?))?;
            Value::Table(list)
        }
        Json::Object(_) if json["[float]"].is_string() => {
            Value::Number(json["[float]"].as_str().and_then(|text| text.parse().ok()).unwrap_or(0.0))
        }
        Json::Object(_) if json["[bytes]"].is_string() => bytes(json["[bytes]"].as_str().unwrap_or_default())?,
        Json::Object(entries) => {
            let table = lua.create_table_with_capacity(0, entries.len())?;
            for (name, item) in entries {
                let inner = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or_default();
                let key = match serde_json::from_str(inner) {
                    Ok(Json::String(text)) => bytes(&text)?,
                    Ok(key @ (Json::Number(_) | Json::Bool(_))) => from_json(lua, &key)?,
                    _ if ["inf", "-inf"].contains(&inner) => Value::Number(inner.parse().unwrap_or(0.0)),
                    _ => Value::String(lua.create_string(name)?),
                };
                table.raw_set(key, from_json(lua, item)?)?;
            }
            Value::Table(table)
        }
    })
}
