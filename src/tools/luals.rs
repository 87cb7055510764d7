//! Generates the API's type definitions for lua-language-server.

use std::fmt::Write;

use crate::pack::Role;
use crate::schema::{Access, Field, OFFSET, Preset, Record, Ty, Val};
use crate::script::START;
use crate::script::api::{ApiFunction, Class, FUNCTIONS, GLOBAL_TABLES, RESULTS, RULES_DOC, classes};
use crate::sim::fields::brick::KEY_ENTRY;
use crate::sim::fields::look::{FADE, SHEET};
use crate::sim::{CONSTRUCTORS, HANDLERS, WAIT_FOR};
use crate::world::{Brick, Color, NewSprite, Rect, Vec2};

const PREAMBLE: &str = r##"---@meta
-- Hotbrick's API, for lua-language-server. `hotbrick stock --types` writes this file.

---A CSS name, "#rrggbb", "#rrggbbaa", or { r, g, b } from 0 to 1.
---@alias hb.Color string|number[]
---The name of a picture in assets/, or a sheet.
---@alias hb.Image string|hb.Sheet
---@alias hb.Object hb.Ball|hb.Brick|hb.Sprite|hb.Paddle

---Seconds to wait, a function to call, a condition to wait for, or the name of the sequence to go on with.
---@alias hb.Step number|string|hb.WaitFor|fun(self: any): hb.Timer?
"##;

pub fn type_name(ty: &Ty) -> String {
    match ty {
        Ty::Number(..) => "number".into(),
        Ty::Integer(..) => "integer".into(),
        Ty::Bool => "boolean".into(),
        Ty::Text | Ty::Map | Ty::Asset(_) | Ty::Name(_) => "string".into(),
        Ty::Choice(choices) => choices.iter().map(|choice| format!("\"{choice}\"")).collect::<Vec<_>>().join("|"),
        Ty::Color => "hb.Color".into(),
        Ty::Image => "hb.Image".into(),
        Ty::Background => "hb.Color|hb.Image|hb.Fade".into(),
        Ty::Table => "table".into(),
        Ty::Function => "function".into(),
        Ty::Object => "hb.Object".into(),
        Ty::Paddle => "hb.Paddle".into(),
        Ty::Brick => "hb.Brick".into(),
        Ty::ObjectOrPoint => format!("hb.Object|{}", type_name(&OFFSET)),
        Ty::ObjectOrTable => "hb.Object|table".into(),
        Ty::Any => "any".into(),
        Ty::Scalar => "string|number|boolean".into(),
        Ty::Named(item) => format!("table<string, {}>", type_name(item)),
        Ty::Step => "hb.Step".into(),
        Ty::Pair([a, b], _) => format!("number[]|{{ {a}: number, {b}: number }}"),
        Ty::Outline { .. } => "number[][]|hb.Point[]".into(),
        Ty::Record(record) => record.name.into(),
        Ty::List(item @ (Ty::Either(..) | Ty::Choice(_) | Ty::Scalar)) => format!("({})[]", type_name(item)),
        Ty::List(item) => format!("{}[]", type_name(item)),
        Ty::Key => "table<string|integer, string|hb.KeyEntry|false>".into(),
        Ty::Either(first, second) => format!("{}|{}", type_name(first), type_name(second)),
        Ty::OrFalse(inner) => format!("{}|false", type_name(inner)),
        Ty::OrNil(inner) => format!("{}|nil", type_name(inner)),
        Ty::Shown(name) => (*name).into(),
    }
}

/// Returns the records that a type contains, including nested ones.
pub fn records_in(ty: &Ty) -> Vec<&'static Record> {
    match ty {
        Ty::Record(record) => {
            [*record].into_iter().chain(record.fields().flat_map(|field| records_in(&field.ty))).collect()
        }
        Ty::Step => vec![&WAIT_FOR],
        Ty::Named(inner) | Ty::List(inner) | Ty::OrFalse(inner) | Ty::OrNil(inner) | Ty::Either(_, inner) => {
            records_in(inner)
        }
        _ => Vec::new(),
    }
}

/// Returns a field's default as text for the docs. The default of a brick's or a sprite's own field is read from a new
/// brick or sprite.
pub fn default_of(field: &Field) -> Option<String> {
    let value = match (field.default, field.access) {
        (Preset::Derived(words), _) => return Some(words.into()),
        (_, Access::Brick(get, _)) => get(&Brick::new(Rect::around(Vec2::ZERO, 1.0))),
        (_, Access::Sprite(get, _)) => get(NewSprite::new(Vec2::splat(2.0)).get()),
        (preset, _) => preset.value(),
    };
    match value {
        Val::Bool(truth) => Some(format!("`{truth}`")),
        Val::Text(text) => Some(format!("`\"{text}\"`")),
        Val::Color(color) if color == Color::white() => Some("`\"white\"`".into()),
        value => value.as_number().map(|number| format!("`{number}`")),
    }
}

fn doc_with_default(field: &Field) -> String {
    let default = default_of(field).map(|default| format!(" The default is {default}."));
    format!("{}{}", field.doc, default.unwrap_or_default())
}

/// Writes a record as a class definition. `this` is the type of `self` in the record's handlers.
fn record(out: &mut String, record: &Record, this: &str) {
    _ = writeln!(out, "\n---@class (exact) {}", record.name);
    for field in record.fields() {
        let ty = match HANDLERS.iter().find(|handler| handler.name == field.name) {
            Some(handler) => {
                let comma = if handler.params.is_empty() { "" } else { ", " };
                let colon = if handler.returns.is_empty() { "" } else { ": " };
                format!("fun(self: {this}{comma}{}){colon}{}", handler.params, handler.returns)
            }
            None if field.name == "text" => "string|number".into(),
            None => type_name(&field.ty),
        };
        _ = writeln!(
            out,
            "---@field {}{} {ty} # {}",
            field.name,
            if field.required { "" } else { "?" },
            doc_with_default(field)
        );
    }
}

fn function(out: &mut String, owner: &str, function: &ApiFunction) {
    _ = writeln!(out, "\n---{}", function.doc);
    for param @ Field { name, ty, .. } in function.params {
        let default = default_of(param).map(|default| format!(" # The default is {default}.")).unwrap_or_default();
        _ = match ty {
            Ty::OrNil(inner) => writeln!(out, "---@param {name}? {}{default}", type_name(inner)),
            _ => writeln!(out, "---@param {name} {}", type_name(ty)),
        };
    }
    if !function.returns.is_empty() {
        _ = writeln!(out, "---@return {}", function.returns);
    }
    let params: Vec<&str> = function.params.iter().map(|param| param.name).collect();
    _ = writeln!(out, "function {owner}{}({}) end", function.name, params.join(", "));
}

fn class(out: &mut String, class: &'static Class) {
    _ = writeln!(out, "\n---{}\n---@class {}", class.doc, class.members.name);
    for (field, is_writable) in class.fields() {
        let ty = if field.name == "type" { format!("\"{}\"", class.name) } else { type_name(&field.ty) };
        _ = writeln!(
            out,
            "---@field {} {ty} # {}{}",
            field.name,
            field.doc,
            if is_writable { "" } else { " Read-only." }
        );
    }

    if class.name == "paddle" || GLOBAL_TABLES.iter().any(|noun| std::ptr::eq(*noun, class)) {
        _ = writeln!(out, "{} = {{}}", class.name);
    } else if class.is_object() {
        _ = writeln!(out, "local {} = {{}}", class.name);
    }
    class.functions.iter().for_each(|each| function(out, &class.call_prefix(), each));
}

/// Returns every table type that the API takes or returns, sorted by name.
pub fn records() -> Vec<&'static Record> {
    let params = classes().flat_map(|class| class.functions).flat_map(|function| function.params);
    let taken = params
        .chain(CONSTRUCTORS.iter().flat_map(|definition| definition.record.fields()))
        .flat_map(|field| records_in(&field.ty));
    let mut records: Vec<&Record> = taken.chain([&SHEET, &FADE, &KEY_ENTRY, &START]).chain(RESULTS).collect();
    records.sort_by_key(|record| record.name);
    records.dedup_by_key(|record| record.name);
    records
}

pub fn definitions() -> String {
    let mut out = PREAMBLE.to_owned();
    records().into_iter().for_each(|each| record(&mut out, each, ""));
    for definition in &CONSTRUCTORS {
        let this = match definition.role {
            Role::Brick => "hb.Brick",
            Role::Sprite => "hb.Sprite",
            _ => "table",
        };
        let (name, class) = (definition.name, definition.record.name);
        record(&mut out, &definition.record, this);
        _ = writeln!(
            out,
            "\n---{}\n---@param fields {class}\n---@return {class}\nfunction {name}(fields) end",
            definition.doc
        );
    }
    classes().for_each(|each| class(&mut out, each));
    FUNCTIONS.iter().for_each(|each| function(&mut out, "", each));
    _ = writeln!(out, "\n---{RULES_DOC}\n---@type table<string, table?>\nrules = {{}}\n");
    out + include_str!("testing/definitions.lua")
}
