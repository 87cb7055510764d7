//! Tests libraries that were written for other versions of Lua.

use super::{Folder, Rig, STILL, error_in};
use crate::play::setup::Setup;

fn pack(code: &str, libraries: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[("levels/1.lua", &format!("return Level {{ on_start = function() {code} end }}"))]);
    libraries.iter().for_each(|(name, source)| folder.write(&format!("scripts/lib/{name}.lua"), source));
    folder
}

fn printed(code: &str, libraries: &[(&str, &str)]) -> String {
    Rig::in_folder(pack(code, libraries), Setup::default()).printed().trim_end().to_owned()
}

#[test]
fn a_library_may_probe_for_and_hold_on_to_what_the_sandbox_lacks() {
    for (source, expected) in [
        ("return (unpack or table.unpack) { jit or setfenv or 'plain' }", "plain"),
        ("local ok = pcall(os.time) return ok or 'no clock'", "no clock"),
        ("return type(io) .. type(os) .. type(debug)", "tabletabletable"),
        ("return require 'debug' == debug", "true"),
        ("local options = {} return options.debug and '' or type(debug.traceback)", "function"),
        ("local wrap, clock, out = coroutine.wrap, os.clock, io.stdout return type(wrap)", "function"),
        ("local coroutine = require 'coroutine' return type(coroutine.yield)", "function"),
        (
            "return package.config:sub(1, 1) .. tostring(package.loaded.jit) .. tostring(pcall(require, 'ffi'))",
            "/nilfalse",
        ),
    ] {
        assert_eq!(printed("print(require 'it')", &[("it", source)]), expected);
    }
}

#[test]
fn what_a_library_writes_to_a_stand_in_is_wound_back() {
    let library = "return function() package.loaded.n = (package.loaded.n or 0) + 1 return package.loaded.n end";
    let level = "return Level { on_tick = function() game.score = require 'count' () end }";
    let mut rig = Rig::new(&[("levels/1.lua", level), ("scripts/lib/count.lua", library)]);
    rig.run(100);
    rig.session.rewind_to(70).and_then(|()| rig.session.end_rewind()).unwrap();
    assert_eq!(rig.eval("game.score"), "70");
}

#[test]
fn calling_it_is_the_error_and_a_slip_is_still_explained() {
    for (source, words) in [
        ("local wrap = coroutine.wrap\nreturn function() wrap(print) end", "`coroutine` is not available"),
        ("\nreturn function() return os.time() end", "`os` is not available"),
        ("\nreturn function() return loadstring '1' end", "use `load`"),
        ("\nreturn function() return padle.x end", "did you mean `paddle`?"),
    ] {
        let said = error_in(&pack("require 'it' ()", &[("it", source)]));
        assert!(said.starts_with("scripts/lib/it.lua:2: ") && said.contains(words), "{said}");
    }
    assert!(error_in(&pack("print(jit)", &[])).contains("`jit` is not defined"));
}

#[test]
fn require_finds_folders_and_standard_libraries_and_tells_each_its_name() {
    let kit = [("kit/init", "return require(... .. '.part')"), ("kit/part", "return table.concat({ ... }, ' ')")];
    assert_eq!(printed("print(require 'kit')", &kit), "kit.part scripts/lib/kit/part.lua");
    let own = [("math", "return { tau = 2 * require('math').pi }")];
    assert_eq!(printed("print(require('math').tau // 1, require 'table' == table)", &own), "6.0\ttrue");
}

#[test]
fn an_error_in_a_library_waits_until_it_is_required() {
    let libraries = [("a", "print 'ran'\nerror 'no'"), ("b", "return = 1"), ("c", "return require 'a'")];
    assert_eq!(printed("print(pcall(require, 'a'))", &libraries), "ran\nfalse\tno");
    assert_eq!(error_in(&pack("require 'c'", &libraries)), "scripts/lib/a.lua:2: no");
    assert!(error_in(&pack("require 'b'", &libraries)).starts_with("scripts/lib/b.lua:1: "));
}

#[test]
fn a_save_mends_a_waiting_error_and_one_that_breaks_a_library_is_refused() {
    let mut rig = Rig::new(&[("levels/1.lua", STILL), ("scripts/lib/a.lua", "return 1 +")]);
    rig.edit("scripts/lib/a.lua", "+", "+ 1");
    assert_eq!(rig.eval("require 'a'"), "2");
    rig.folder.write("scripts/lib/a.lua", "return 3 +");
    assert_eq!((rig.try_reload().len(), rig.eval("require 'a'").as_str()), (1, "2"));
}
