//! Turns the API's declarations into Lua values, and makes the checks that all of them share.

use std::ffi::c_void;
use std::rc::Rc;

use mlua::{Lua, MetaMethod, MultiValue, Table, UserDataFields, UserDataMethods, Value};
use rustc_hash::FxHashMap;

use super::answers::Answers;
use super::call::{ApiFunction, Call, Class, PropertyAccess, refuse};
use super::catalog::{GLOBAL_TABLES, OBJECTS};
use super::fast_fields;
use super::members::{GlobalTable, Member, Members, Objects, is_in_play};
use super::rules::rules;
use super::timers::FUNCTIONS;
use crate::sandbox::described;
use crate::schema::{Effect, Ty, Val};
use crate::script::bridge::{Arguments, Bridge, Handle, Raw};
use crate::script::file_locals::keep_top_level_locals;
use crate::sim::CONSTRUCTORS;
use crate::world::Object;

/// The most events that one handler may leave in the queue.
const LONGEST_QUEUE: usize = 1_000_000;

/// The table or class that a function belongs to.
#[derive(Clone)]
enum Receiver {
    Nobody,
    /// A global table's name and address. The address detects a call with a colon instead of a dot.
    GlobalTable(&'static str, *const c_void),
    /// An object class, as an index into `OBJECTS`.
    Object(usize),
}

fn members(lua: &Lua, bridge: &Rc<Bridge>, class: &'static Class, receiver: Receiver) -> mlua::Result<Members> {
    let mut by_name = FxHashMap::default();
    let mut add =
        |name: &str, member| lua.create_string(name).map(|name| by_name.insert(name.to_pointer(), (name, member)));
    for field in class.members.fields() {
        add(field.name, Member::Field(field))?;
    }
    for (field, reach) in class.properties {
        match reach {
            PropertyAccess::Inner(inner) => add(field.name, Member::Fixed(Value::Table(noun(lua, bridge, inner)?)))?,
            PropertyAccess::Screen(get, set) => add(field.name, Member::Screen(field, *get, *set))?,
            PropertyAccess::Read(get) => add(field.name, Member::Property(field, *get, None))?,
            PropertyAccess::Write(get, set) => add(field.name, Member::Property(field, *get, Some(*set)))?,
        };
    }
    for function in class.functions {
        add(function.name, Member::Fixed(bind(lua, bridge, function, receiver.clone())?))?;
    }
    Ok(Members { class, by_name })
}

/// Returns the handle that a method is called on, without an object's serial.
fn receiver_of(lua: &Lua, given: &Arguments) -> mlua::Result<Option<Handle>> {
    match given.with_raw(0, |first| if let Raw::Object(object) = first { Some(object) } else { None }) {
        Some(object) => Ok(Some(Handle::Object(object, 0))),
        None => given.value(lua, 0).map(|first| Handle::of(&first)),
    }
}

fn bind(lua: &Lua, bridge: &Rc<Bridge>, function: &'static ApiFunction, receiver: Receiver) -> mlua::Result<Value> {
    let (bridge, converter) = (bridge.clone(), bridge.clone());
    let call = move |lua: &Lua, given: Arguments| {
        let name = || match receiver {
            Receiver::Nobody => function.name.to_owned(),
            Receiver::GlobalTable(noun, _) => format!("{noun}.{}", function.name),
            Receiver::Object(class) => format!("{}:{}", OBJECTS[class].name, function.name),
        };
        let this = match receiver {
            Receiver::Object(class) => match receiver_of(lua, &given)? {
                Some(handle) if handle.class() == class => Some(handle),
                _ => return refuse(format!("a method is called with a colon, not a dot: write `{}()`", name())),
            },
            Receiver::GlobalTable(_, table)
                if given.with_raw(0, |first| matches!(first, Raw::Table(first) if first.address == table)) =>
            {
                return refuse(format!("this function is called with a dot, not a colon: write `{}(...)`", name()));
            }
            _ => None,
        };
        bridge.allow(function.effect, name)?;
        let mut call = Call { lua, bridge: &bridge, this, args: Default::default() };
        for (index, param) in (usize::from(this.is_some())..).zip(function.params) {
            let reader = bridge.reader();
            let read_raw = |value: Raw| match (&param.ty, value) {
                (Ty::Record(record), Raw::Table(table)) => reader.raw_record(record, table, |_| None).map(Val::Record),
                (ty, _) => reader.read_raw(ty, value),
            };
            let value = match given.with_raw(index, read_raw) {
                Some(value) => value,
                None => reader.read(&param.ty, given.value(lua, index)?).or_else(|mistake| {
                    let mistake = if mistake.path.is_empty() { mistake.within(param.name) } else { mistake };
                    refuse(mistake.sentence(&format!("`{}`", name())))
                })?,
            };
            call.args.push(if let Val::Nil = value { param.default.value() } else { value });
        }
        let is_alive = this.and_then(Handle::object).map_or(Ok(true), |object| is_in_play(&bridge, object))?;
        if function.effect == Effect::Changes {
            if !is_alive {
                return Ok(Val::Nil);
            } else if bridge.sim.borrow().events.len() > LONGEST_QUEUE {
                return refuse("more events are waiting than the limit, 1,000,000; is there a loop without end?");
            }
        }
        (function.call)(&call)
    };
    let bound = match function.returns {
        "" => lua.create_function(move |lua, given| call(lua, given).map(drop)),
        // A function with several results gives them as a list.
        several if several.contains(", ") => lua.create_function(move |lua, given| {
            call(lua, given)?
                .list()
                .iter()
                .map(|value| converter.to_lua(lua, value))
                .collect::<mlua::Result<MultiValue>>()
        }),
        _ => lua.create_function(move |lua, given| converter.to_lua(lua, &call(lua, given)?)),
    };
    bound.map(Value::Function)
}

/// Creates a global table. The table is empty and its metatable does the work, so that using a misspelt name or writing
/// a read-only one is an error.
fn noun(lua: &Lua, bridge: &Rc<Bridge>, class: &'static Class) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    let members = members(lua, bridge, class, Receiver::GlobalTable(class.name, table.to_pointer()))?;
    // Functions are found in a plain table, without a call into Rust.
    let fixed = lua.create_table()?;
    for (name, member) in members.by_name.values() {
        if let Member::Fixed(value) = member {
            fixed.raw_set(name, value)?;
        }
    }
    let [get, set] = fast_fields::metamethods(lua, GlobalTable { answers: Answers::new(bridge), members })?;
    fixed.set_metatable(Some(lua.create_table_from([("__index", get)])?))?;
    let metatable = lua.create_table_from([("__index", Value::Table(fixed)), ("__newindex", Value::Function(set))])?;
    metatable.raw_set("__metatable", false)?;
    table.set_metatable(Some(metatable))?;
    Ok(table)
}

pub fn install(lua: &Lua, bridge: &Rc<Bridge>) -> mlua::Result<()> {
    let classes = OBJECTS.iter().enumerate().map(|(index, class)| members(lua, bridge, class, Receiver::Object(index)));
    let objects = Objects::new(lua, bridge.clone(), classes.collect::<mlua::Result<_>>()?)?;
    let [index, new_index] = fast_fields::metamethods(lua, objects)?;
    lua.register_userdata_type::<Handle>(|registry| {
        registry.add_meta_field(MetaMethod::Type, "object");
        registry
            .add_meta_method(MetaMethod::ToString, |_, this, ()| Ok(format!("{} {}", this.type_name(), this.serial())));
        registry.add_meta_field(MetaMethod::Index, index);
        registry.add_meta_field(MetaMethod::NewIndex, new_index);
    })?;

    let globals = &bridge.globals;
    globals.raw_set("paddle", bridge.handle(lua, Object::own_paddle())?)?;
    globals.raw_set("rules", rules(lua, bridge)?)?;
    GLOBAL_TABLES.iter().try_for_each(|class| globals.raw_set(class.name, noun(lua, bridge, class)?))?;
    FUNCTIONS
        .iter()
        .try_for_each(|function| globals.raw_set(function.name, bind(lua, bridge, function, Receiver::Nobody)?))?;
    for (definition, marker) in CONSTRUCTORS.iter().zip(bridge.markers.clone()) {
        let (name, bridge) = (definition.name, bridge.clone());
        let mark = lua.create_function(move |_, fields: Value| match fields {
            Value::Table(table) => {
                keep_top_level_locals(&bridge)?;
                table.set_metatable(Some(marker.clone())).map(|()| table)
            }
            other => refuse(format!("`{name}` takes a table, as in `{name} {{ ... }}`, not {}", described(&other))),
        })?;
        globals.raw_set(name, mark)?;
    }
    Ok(())
}
