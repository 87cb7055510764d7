//! Implements the services that the sandbox's standard library needs in a test, such as `print` and `require`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use mlua::{Error, Lua, LuaString, Table, Value};
use rand::SeedableRng;

use crate::pack::{File, Role};
use crate::problem::{printable, shortened};
use crate::sandbox::{Helpers, Services};
use crate::script::bridge::chunk_name;
use crate::terminal;
use crate::world::Rng;

pub struct TestLibrary {
    /// The files under `tests/` and the pack's own files, by key.
    files: BTreeMap<String, Arc<File>>,
    /// The value of each required file, by key. The value is `None` while the file is still running.
    required: RefCell<BTreeMap<String, Option<Value>>>,
    rng: RefCell<Rng>,
    helpers: Helpers,
}

impl TestLibrary {
    pub fn new(files: BTreeMap<String, Arc<File>>, helpers: Helpers) -> Self {
        Self { files, required: RefCell::default(), rng: Rng::seed_from_u64(1).into(), helpers }
    }

    pub fn file_of_chunk(&self, chunk: &str) -> Option<&Arc<File>> {
        self.files.iter().find(|(key, _)| chunk_name(key) == chunk).map(|(_, file)| file)
    }

    /// Runs the file at `key` in its own global environment.
    pub fn run(&self, key: &str) -> mlua::Result<Value> {
        let source = self.files[key].text().map_err(Error::external)?;
        let is_library = key.starts_with(Role::Lib.folder());
        let env: Table = self.helpers.call("new_env", (true, is_library))?;
        self.helpers.compile(&source, &chunk_name(key), &env)?.call(())
    }
}

impl Services for TestLibrary {
    fn roll<R>(&self, work: impl FnOnce(&mut Rng) -> R) -> R {
        work(&mut self.rng.borrow_mut())
    }

    fn print(&self, line: &LuaString) -> mlua::Result<()> {
        terminal::print_line(printable(&line.to_string_lossy()));
        Ok(())
    }

    fn warn(&self, _: &Lua, _: &str) {}

    fn require(&self, name: &str) -> mlua::Result<Value> {
        let path = shortened(name, 200).replace('.', "/");
        let key =
            [format!("tests/{path}.lua"), Role::Lib.key(&path)].into_iter().find(|key| self.files.contains_key(key));
        let key =
            key.ok_or_else(|| Error::runtime(format!("`require` finds no {path}.lua in tests/ or scripts/lib/")))?;
        if let Some(known) = self.required.borrow().get(&key) {
            return known.clone().ok_or_else(|| Error::runtime(format!("`{name}` requires itself")));
        }
        self.required.borrow_mut().insert(key.clone(), None);
        let ran = self.run(&key).map(|value| if value.is_nil() { Value::Boolean(true) } else { value });
        self.required.borrow_mut().remove(&key);
        ran.inspect(|value| _ = self.required.borrow_mut().insert(key, Some(value.clone())))
    }

    fn fields(&self, _: &Lua, _: &Value) -> mlua::Result<Option<Table>> {
        Ok(None)
    }
}
