//! The API as definitions for lua-language-server.

use std::fmt::Write;

use crate::pack::Role;
use crate::script::api::{self, FUNCTIONS, NOUNS, RESULTS, look};
use crate::script::schema::{Class, Field, Function, Record, Ty};
use crate::script::{DEFINITIONS, HANDLERS};

const PREAMBLE: &str = r##"---@meta
-- Hotbrick's API, for lua-language-server. `hotbrick stock --types` writes this file.

---A CSS name, "#rrggbb", "#rrggbbaa", or { r, g, b } from 0 to 1.
---@alias hb.Color string|number[]
---The name of a picture in assets/, or a sheet.
---@alias hb.Image string|hb.Sheet
---@alias hb.Object hb.Ball|hb.Brick|hb.Sprite|hb.Paddle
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
        Ty::Record(record) => record.name.into(),
        Ty::List(item) => format!("{}[]", type_name(item)),
        Ty::Key => "table<string|integer, string|hb.KeyEntry|false>".into(),
        Ty::Either(first, second) => format!("{}|{}", type_name(first), type_name(second)),
        Ty::OrFalse(inner) => format!("{}|false", type_name(inner)),
        Ty::OrNil(inner) => format!("{}|nil", type_name(inner)),
        Ty::Shown(name) => (*name).into(),
    }
}

/// The records that a type is made of.
pub fn records_in(ty: &Ty) -> Vec<&'static Record> {
    match ty {
        Ty::Record(record) => {
            [*record].into_iter().chain(record.fields().flat_map(|field| records_in(&field.ty))).collect()
        }
        Ty::List(inner) | Ty::OrFalse(inner) | Ty::OrNil(inner) | Ty::Either(_, inner) => records_in(inner),
        _ => Vec::new(),
    }
}

/// `this` is the type of its handlers' `self`.
fn record(out: &mut String, record: &Record, this: &str) {
    _ = writeln!(out, "\n---@class (exact) {}", record.name);
    for field in record.fields() {
        let ty = match HANDLERS.iter().find(|handler| handler.name == field.name) {
            Some(handler) => {
                format!("fun(self: {this}{}{})", if handler.params.is_empty() { "" } else { ", " }, handler.params)
            }
            None if field.name == "text" => "string|number".into(),
            None => type_name(&field.ty),
        };
        _ = writeln!(out, "---@field {}{} {ty} # {}", field.name, if field.required { "" } else { "?" }, field.doc);
    }
}

fn function(out: &mut String, owner: &str, function: &Function) {
    _ = writeln!(out, "\n---{}", function.doc);
    for Field { name, ty, .. } in function.params {
        _ = match ty {
            Ty::OrNil(inner) => writeln!(out, "---@param {name}? {}", type_name(inner)),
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
    for field in class.members.fields() {
        let ty = if field.name == "type" { format!("\"{}\"", class.name) } else { type_name(&field.ty) };
        _ = writeln!(
            out,
            "---@field {} {ty} # {}{}",
            field.name,
            field.doc,
            if field.is_writable() { "" } else { " Read-only." }
        );
    }

    if class.name == "paddle" || NOUNS.iter().any(|noun| std::ptr::eq(*noun, class)) {
        _ = writeln!(out, "{} = {{}}", class.name);
    } else if class.is_object() {
        _ = writeln!(out, "local {} = {{}}", class.name);
    }
    class.functions.iter().for_each(|each| function(out, &class.call_prefix(), each));
}

/// Every table that the API takes or returns, by name.
pub fn records() -> Vec<&'static Record> {
    let params = api::classes().flat_map(|class| class.functions).flat_map(|function| function.params);
    let taken = params
        .chain(DEFINITIONS.iter().flat_map(|definition| definition.record.fields()))
        .flat_map(|field| records_in(&field.ty));
    let mut records: Vec<&Record> =
        taken.chain([&look::SHEET, &look::FADE, &api::bricks::KEY_ENTRY]).chain(RESULTS).collect();
    records.sort_by_key(|record| record.name);
    records.dedup_by_key(|record| record.name);
    records
}

pub fn definitions() -> String {
    let mut out = PREAMBLE.to_owned();
    records().into_iter().for_each(|each| record(&mut out, each, ""));
    for definition in &DEFINITIONS {
        let this = match definition.role {
            Role::Brick => "hb.Brick",
            Role::Sprite => "hb.Sprite",
            _ => "table",
        };
        let (name, class) = (definition.constructor, definition.record.name);
        record(&mut out, &definition.record, this);
        _ = writeln!(
            out,
            "\n---{}\n---@param fields {class}\n---@return {class}\nfunction {name}(fields) end",
            definition.doc
        );
    }
    api::classes().for_each(|each| class(&mut out, each));
    FUNCTIONS.iter().for_each(|each| function(&mut out, "", each));
    out
}
