//! Compares the scripts' standard library with Lua's own.

use super::{Rig, STILL};

/// Returns what a program prints in the sandbox and in plain Lua.
fn in_both(program: &str) -> [String; 2] {
    let collecting = format!(
        "local out = {{}} local function print(line) out[#out + 1] = line .. '\\n' end {program} return table.concat(out)"
    );
    let plain = mlua::Lua::new().load(collecting).eval::<mlua::LuaString>().unwrap().to_string_lossy();
    [Rig::level(&format!("{program} {STILL}")).printed(), plain]
}

fn assert_alike(program: &str, least_lines: usize) {
    let [actual, expected] = in_both(program);
    let differences: Vec<_> = actual.lines().zip(expected.lines()).filter(|(a, b)| a != b).take(12).collect();
    assert!(differences.is_empty(), "{differences:#?}");
    assert!(actual.lines().count() == expected.lines().count() && actual.lines().count() >= least_lines);
}

#[test]
fn random_calls_come_out_as_in_lua_itself() {
    for seed in 1..=6 {
        assert_alike(&format!("local seed = {seed} {}", include_str!("../../../tests/differential.lua")), 3000);
    }
}

#[test]
fn only_the_documented_names_are_missing() {
    let names = "for _, name in ipairs { 'math', 'string', 'table', 'utf8' } do
        for key in pairs(_G[name]) do print(name .. '.' .. key) end
    end";
    let [ours, plain] = in_both(names);
    assert_eq!(plain.lines().filter(|name| !ours.lines().any(|own| own == *name)).collect::<Vec<_>>(), ["string.dump"]);

    let mut rig = Rig::level(STILL);
    let globals =
        mlua::Lua::new().globals().pairs::<String, mlua::Value>().map(|pair| pair.unwrap().0).collect::<Vec<_>>();
    let mut missing: Vec<String> = globals.into_iter().filter(|name| rig.session.evaluate(name).is_err()).collect();
    missing.sort();
    assert_eq!(missing, ["collectgarbage", "coroutine", "dofile", "io", "loadfile", "os", "package"]);
}

#[test]
fn the_base_library_behaves_as_in_lua_itself() {
    let cases = [
        "select(2, load('x = = 1', '=rules'))",
        "select(2, load('x = = 1'))",
        "select(2, pcall(load('error(\"no\")', '@file.lua')))",
        "load('return 1', 'name', 'b')",
        "load('return x', 'name', 't', { x = 4 })()",
        "(function() shared = 5 return load('return shared')() end)()",
        "(function() local parts = { 'return ', 4, ' + 3' } return load(function() return table.remove(parts, 1) end)() end)()",
        "select(3, pcall(load, function() error('dry', 0) end))",
        "select(2, pcall(error, 'stack overflow', 0))",
        "select(2, pcall(assert, false, 'C stack overflow'))",
        "select(2, pcall(error, { code = 7 })).code",
        "select('#', pcall(error))",
        "select('#', xpcall(error, function() return 1, 2 end))",
        "select(2, xpcall(math.max, print, 1, 2))",
        "tostring(setmetatable({}, { __name = 'Vec' })):sub(1, 5)",
        "getmetatable('').__index.upper('a')",
        "(function() getmetatable('').__mod = string.format return '%03d' % 7 end)()",
        "table.concat({ math.randomseed(5) }, ' ') .. table.concat({ math.randomseed(5, 6) }, ' ')",
        "select('#', warn('@off'))",
        "require('string') == string",
        "pairs({})({ a = 1 })",
        "(function() local step, t = pairs { 1, 2, 3 } return step(t, 2) end)()",
        "getmetatable(setmetatable({}, { __mode = 'v' })).__mode",
    ];
    let program: String = cases.iter().map(|case| format!("print(tostring(({case})))\n")).collect();
    assert_alike(&program, cases.len());
}

#[test]
fn a_weak_table_holds_strongly_however_it_is_made() {
    let mut rig = Rig::level(
        "local early, late = setmetatable({}, { __mode = 'kv' }), {}
        setmetatable(late, late)
        late['__' .. 'mode'] = 'v'
        return Level { rules = {}, on_tick = function() print(#early, #late) early[#early + 1], late[#late + 1] = {}, {} end }",
    );
    rig.run(2);
    rig.session.game.vm.collect_garbage();
    rig.run(1);
    assert_eq!(rig.printed(), "0\t0\n1\t1\n2\t2\n");
}

#[test]
fn a_change_to_the_strings_metatable_goes_back_in_a_rewind() {
    let mut rig = Rig::level("return Level { on_tick = function() getmetatable('').ticks = game.tick end }");
    rig.run(100);
    rig.session.rewind_to(0).unwrap();
    assert_eq!(rig.eval("getmetatable('').ticks"), "nil");
}
