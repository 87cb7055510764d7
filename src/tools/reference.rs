//! Writes the API reference from the API's declaration, and fails when a generated file is stale.

use std::fmt::Write;

use super::luals;
use super::luals::{records_in, type_name};
use crate::schema::{Field, Record, Ty};
use crate::script::api::{ApiFunction, Class, FUNCTIONS, OBJECTS, RULES_DOC, classes};
use crate::sim::fields::brick::KEY_ENTRY;
use crate::sim::{CONSTRUCTORS, HANDLERS};

const PREAMBLE: &str = "# API reference

<!-- `make docs` writes this page from the declarations in src/script and src/sim, and from docs/api-examples. -->

Every name that a script can use. [Scripting](scripting.md) explains how they fit together. Units are pixels, seconds
and degrees, and `x, y` is a centre. A field with `!` must be given.
";

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

fn plain(name: &str) -> String {
    name.replace("hb.", "")
}

/// Returns a type's name in Markdown, linked to the table that describes it, if there is one.
fn linked(ty: &Ty) -> String {
    let name = format!("`{}`", cell(&plain(&type_name(ty))));
    match records_in(ty).first() {
        Some(record) => format!("[{name}](#{})", plain(record.name).to_lowercase()),
        None => name,
    }
}

/// Writes a Markdown table of fields. Each field is paired with whether a script may write it.
fn fields<'a>(out: &mut String, all: impl Iterator<Item = (&'a Field, bool)>) {
    let all: Vec<_> = all.collect();
    let has_defaults = all.iter().any(|(field, _)| luals::default_of(field).is_some());
    let head = if has_defaults {
        "\n| field | type | default | meaning |\n|---|---|---|---|\n"
    } else {
        "\n| field | type | meaning |\n|---|---|---|\n"
    };
    *out += if all.is_empty() { "" } else { head };
    for (field, is_writable) in all {
        let (mark, doc) = (if field.required { "!" } else { "" }, cell(field.doc));
        let default =
            if has_defaults { format!(" {} |", luals::default_of(field).unwrap_or_default()) } else { String::new() };
        let access = if is_writable { "" } else { " Read-only." };
        _ = writeln!(out, "| `{}`{mark} | {} |{default} {doc}{access} |", field.name, linked(&field.ty));
    }
}

fn functions(out: &mut String, owner: &str, all: &[ApiFunction]) {
    for (index, function) in all.iter().enumerate() {
        *out += if index == 0 { "\n| call | takes | returns | does |\n|---|---|---|---|\n" } else { "" };
        let name = |param: &Field| match luals::default_of(param) {
            Some(default) => format!("{} = {}", param.name, default.replace('`', "")),
            None => format!("{}{}", param.name, if matches!(param.ty, Ty::OrNil(_)) { "?" } else { "" }),
        };
        let names = function.params.iter().map(name).collect::<Vec<_>>().join(", ");
        let given = |param: &Field| linked(if let Ty::OrNil(inner) = param.ty { inner } else { &param.ty });
        let types = function.params.iter().map(given).collect::<Vec<_>>().join(", ");
        let returns =
            if function.returns.is_empty() { String::new() } else { format!("`{}`", cell(&plain(function.returns))) };
        _ = writeln!(out, "| `{owner}{}({names})` | {types} | {returns} | {} |", function.name, cell(function.doc));
    }
}

/// Appends the example for a group of calls. The test `every_documented_example_runs` then runs the example.
fn example(out: &mut String, group: &str) {
    let path = format!("docs/api-examples/{group}.lua");
    let source = std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("`{group}` needs an example in {path}"));
    _ = writeln!(out, "\n```lua\n{source}```");
}

fn class(out: &mut String, class: &'static Class) {
    _ = writeln!(out, "\n### {}\n\n{}", class.name, class.doc);
    fields(out, class.fields());
    functions(out, &class.call_prefix(), class.functions);
    example(out, class.name);
}

fn has(record: &Record, name: &str) -> bool {
    record.fields().any(|field| field.name == name)
}

fn definitions(out: &mut String) {
    let game = &CONSTRUCTORS[1].record;
    for definition in &CONSTRUCTORS {
        let (name, record) = (definition.name, &definition.record);
        let (shared, remark) = match name {
            "Level" => (Some(game), " It also takes the settings of [Game](#game-definition)."),
            "Brick" => {
                (Some(&OBJECTS[2].members), " It also takes the fields of a [brick](#brick), but for its place.")
            }
            "Sprite" => {
                (Some(&OBJECTS[3].members), " It also takes the fields of a [sprite](#sprite), but for its place.")
            }
            _ => (None, ""),
        };
        _ = writeln!(out, "\n### {name} definition\n\n{}{remark}", definition.doc);
        let is_own =
            |field: &&Field| !matches!(field.ty, Ty::Function) && shared.is_none_or(|shared| !has(shared, field.name));
        fields(out, record.fields().filter(is_own).map(|field| (field, true)));
    }
    *out += "\n## Handlers\n\n| handler | in | when |\n|---|---|---|\n";
    for handler in HANDLERS {
        let having = || CONSTRUCTORS.iter().filter(|definition| has(&definition.record, handler.name));
        let doc = having()
            .flat_map(|definition| definition.record.fields())
            .find(|field| field.name == handler.name)
            .unwrap()
            .doc;
        let places = having().map(|definition| definition.name).collect::<Vec<_>>().join(", ");
        let params =
            if handler.params.is_empty() { String::new() } else { format!(", {}", cell(&plain(handler.params))) };
        _ = writeln!(out, "| `{}(self{params})` | {places} | {doc} |", handler.name);
    }
}

fn reference() -> String {
    let mut out = format!("{PREAMBLE}\n## Definitions\n");
    definitions(&mut out);
    out += "\n## The world\n";
    classes().for_each(|each| class(&mut out, each));
    _ = writeln!(out, "\n### rules\n\n{RULES_DOC}");
    example(&mut out, "rules");
    out += "\n### Functions\n";
    functions(&mut out, "", FUNCTIONS);
    example(&mut out, "functions");
    out += "\n## Tables\n";
    for record in luals::records() {
        _ = writeln!(out, "\n### {}", plain(record.name));
        match OBJECTS.iter().find(|object| object.members.name.replace('.', ".New") == record.name) {
            Some(object) => {
                _ = writeln!(out, "\nThe fields of a [{0}](#{0}), but for `type` and `alive`.", object.name)
            }
            None if record.name == KEY_ENTRY.name => out += "\nThe fields of a [brick](#brick), but for its place.\n",
            None => fields(&mut out, record.fields().map(|field| (field, true))),
        }
    }
    out
}

#[test]
fn generated_files_are_current() {
    for (path, fresh) in [("docs/api.md", reference()), ("types/hotbrick.lua", luals::definitions())] {
        if std::env::var_os("HOTBRICK_WRITE_DOCS").is_some() {
            std::fs::write(path, &fresh).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == fresh, "{path} is stale; run `make docs`");
    }
}
