//! Tests the error messages for mistakes in scripts, and the sandbox's restrictions.

use super::{Folder, Rig, STILL, error_in};
use crate::play::history::Depth;
use crate::play::session::Session;
use crate::play::setup::Setup;

fn assert_says(source: &str, line: u32, words: &str) {
    let said = error_in(&Folder::with(&[("levels/1.lua", source)]));
    assert!(said.starts_with(&format!("levels/1.lua:{line}: ")) && said.contains(words), "{source}\n{said}");
    assert!(
        !["userdata", "[C]", ".rs", "mlua", "traceback", "hotbrick:"].iter().any(|leak| said.contains(leak)),
        "{said}"
    );
}

fn assert_handler_says(code: &str, words: &str) {
    assert_says(&format!("return Level {{ map = 'r**r', on_tick = function(self)\n{code}\nend }}"), 2, words);
}

#[test]
fn a_mistake_in_a_file_names_its_line_and_the_cure() {
    for (source, line, words) in [
        ("\nLevel { map = 'r' }", 2, "put `return` before `Level`"),
        ("return Rule {}", 1, "belongs in scripts/rules/"),
        ("return Level {\n nmae = 'x' }", 2, "did you mean `name`?"),
        ("return Level {\n on_brick_brake = print }", 2, "did you mean `on_brick_break`?"),
        ("return Level { ball = {\n speed = 'fast' } }", 2, "must be a number, not the string \"fast\""),
        ("return Level { key = {\n x = 'stel' } }", 2, "did you mean `steel`?"),
        ("return Level { key = {\n x = { color = 'oragne' } } }", 2, "did you mean `orange`?"),
        ("return Level { key = {\n x = { drops = 'lazer' } } }", 2, "did you mean `laser`?"),
        ("return Level { map = [[\n\n rrr\n rRr\n]] }", 4, "did you mean `r`?"),
        ("return Level { map = [[\n  rrr\n\trrr\n]] }", 3, "tab"),
        ("\nif 1 != 2 then end", 2, "`~=`"),
        ("return Level {\n name = “x” }", 2, "curly quotes"),
        ("return Level { name = 'x'\n map = 'r' }", 2, "is a comma missing"),
        ("return Level {\n background = 'sky.png' }", 2, "no such image"),
        ("\nreturn Level { width = 20000 }", 2, "at most 16,384"),
        ("return Level { on_tick = function(dt)\n paddle.x = dt end }", 2, "write `on_tick = function(self, dt)`"),
        ("\nlocal w = game.width", 2, "while the file loads"),
        ("return Level { on_draw = function()\n game.score = 1 end }", 2, "changes the world"),
    ] {
        assert_says(source, line, words);
    }
}

#[test]
fn a_mistake_in_a_handler_does_too() {
    for (code, words) in [
        ("bricks.all()[1].destroy()", "write `brick:destroy()`"),
        ("game:add_score(1)", "write `game.add_score(...)`"),
        ("print(padle.x)", "did you mean `paddle`?"),
        ("paddle.widht = 3", "`paddle` has no `widht`"),
        ("balls.add { sped = 3 }", "did you mean `speed`?"),
        ("paddle.x = 0 / 0", "finite"),
        ("input.down('lfet')", "did you mean `left`?"),
        ("input.down('escape')", "the engine keeps it"),
        ("loadstring('return 1')", "no `loadstring`; use `load`"),
        ("setfenv(1, {})", "`_ENV`"),
        ("print(table.getn {})", "no `table.getn`; use `#list`"),
        ("error 'card stack overflow'", "card stack overflow"),
        ("bricks.all()[9]:remove()", "the list has no entry"),
        ("self.count = self.count + 1", "give it a default in `state`"),
        ("if self.b then print(self.b.x) end self.b = bricks.all()[1] self.b:remove()", "check `brick.alive`"),
        ("balls.add { speed = 100001 }", "100,000"),
        ("for i = 1, 50001 do balls.add {} end", "limit"),
        ("for i = 1, 50001 do sprites.add { x = i % 800, y = i % 600 } end", "limit"),
    ] {
        assert_handler_says(code, words);
    }
}

#[test]
fn runaway_scripts_are_stopped() {
    for (code, words) in [
        ("while true do end", "over a second"),
        ("while true do pcall(function() while true do end end) end", "over a second"),
        ("while true do xpcall(error, function() while true do end end) end", "over a second"),
        ("string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')", "over a second"),
        ("local function f() return 1 + f() end f()", "recursion"),
        ("pcall(string.rep, 'x', 1 << 40)", "256 MiB"),
        ("local function f() return 1 + f() end pcall(pcall, f)", "recursion"),
        ("local function f() pcall(f) end f()", "recursion"),
        ("load('local a return a' .. (' or a'):rep(400000))", "over a second"),
        ("load(function() return ' ' end)", "limit"),
        ("table.move({}, 1, math.maxinteger - 1, 2)", "limit"),
    ] {
        assert_handler_says(code, words);
    }
    assert_says("\nwhile true do end", 2, "over a second");
    assert_says(
        "\nreturn Level { on_tick = function(self) for i = 1, 1e9 do self[i] = ('x'):rep(1 << 24) .. i end end }",
        2,
        "limit",
    );
    assert_says(
        "return Level { map = '#', on_tick = function() bricks.all()[1]:damage() end,\n on_brick_hit = function(_, brick) brick:damage() end, rules = {} }",
        2,
        "over a second",
    );
}

#[test]
fn the_game_goes_on_after_a_runaway_is_fixed() {
    let mut rig = Rig::level(
        "local hoard = {} return Level { on_tick = function() while true do hoard[#hoard + 1] = ('x'):rep(1 << 22) .. #hoard end end }",
    );
    assert!(rig.try_run(1).is_err());
    rig.edit("levels/1.lua", "while true", "while #hoard < 2");
    rig.run(2);
    rig.session.game.vm.collect_garbage();
    assert!(rig.session.game.used_memory() < 32 << 20);
}

#[test]
fn no_script_reaches_outside_its_pack() {
    for name in ["io", "os", "debug", "package", "dofile", "loadfile", "coroutine", "collectgarbage"] {
        assert_handler_says(&format!("local it = {name}"), "not available");
        assert_handler_says(&format!("local it = load('return {name}')()"), "not available");
    }
    assert_handler_says("assert(load('\\27Lua'))", "binary chunk");
    assert_handler_says("setmetatable({}, { __gc = print })", "not available");
    let folder = Folder::with(&[("secret.lua", "return 1"), ("pack/levels/1.lua", "")]);
    for (source, words) in [
        ("require '../../../secret'", "finds no"),
        ("return Level { background = '../../secret.png' }", "no such image"),
    ] {
        folder.write("levels/1.lua", source);
        assert!(error_in(&folder).contains(words));
    }
    #[cfg(unix)]
    {
        let pack = Folder::with(&[("levels/1.lua", STILL), ("scripts/lib/own.lua", "")]);
        std::os::unix::fs::symlink(folder.path("secret.lua"), pack.path("scripts/lib/leak.lua")).unwrap();
        assert!(error_in(&pack).contains("outside its pack"));
    }
}

#[test]
fn a_damaged_asset_or_a_huge_script_is_named() {
    for key in ["assets/a.png", "assets/a.wav", "assets/a.ogg", "assets/a.ttf"] {
        let uses = match &key[key.len() - 3..] {
            "png" => "draw.image { x = 0, y = 0, image = 'a' }",
            "ttf" => "draw.text { x = 0, y = 0, text = '', font = 'a' }",
            _ => "sound.play 'a'",
        };
        let level = format!("return Level {{ rules = {{}}, on_draw = function() {uses} end }}");
        let said = error_in(&Folder::with(&[("levels/1.lua", &level), (key, "RIFF nonsense")]));
        assert!(said.starts_with("levels/1.lua:1: ") && said.contains(key) && said.contains("damaged"), "{said}");
    }
    assert!(error_in(&Folder::with(&[("levels/1.lua", &" ".repeat(5 << 20))])).contains("4 MiB"));
}

#[test]
fn a_level_is_the_same_however_it_was_saved() {
    let source = "-- café\nreturn Level { name = '가', key = { ['가'] = 'steel' }, map = [[\n    r가r\n    .g\n]] }\n";
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| format!("\u{feff}{source}").encode_utf16().flat_map(bytes_of).collect();
    let hash = |key: &str, bytes: &[u8]| {
        let folder = Folder::with(&[]);
        folder.write(key, bytes);
        Rig::in_folder(folder, Setup::default()).hash()
    };
    let plain = hash("levels/1.lua", source.as_bytes());
    assert_ne!(plain, hash("levels/1.lua", source.replace(".g", "g.").as_bytes()));
    let forms: [Vec<u8>; 8] = [
        format!("\u{feff}{source}").into(),
        source.replace('\n', "\r\n").into(),
        source.replace('\n', "  \n").into(),
        source.replace("    ", "\t").into(),
        source.replace("r가r", "r\u{1100}\u{1161}r").into(),
        [b"-- caf\xe9", &source.as_bytes()[8..]].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    forms.iter().for_each(|form| assert_eq!(hash("levels/첫 판.LUA", form), plain));
}

#[test]
fn an_alpha_from_0_to_255_is_clamped_and_warned_of_once() {
    let mut rig = Rig::level(
        "return Level { rules = {}, on_draw = function()
draw.circle { x = 0, y = 0, radius = 1, alpha = 1.5 }
draw.circle { x = 0, y = 0, radius = 1, alpha = 128 + game.tick } end }",
    );
    rig.run(3);
    let vm = &rig.session.game.vm;
    assert!(vm.drawings().iter().all(|drawing| drawing.color[3] == 255));
    let warnings: Vec<String> = vm.take_output().warnings.iter().map(|warning| rig.folder.shown(warning)).collect();
    assert!(
        matches!(&warnings[..], [only] if only.starts_with("levels/1.lua:3: `alpha` goes from 0 to 1")),
        "{warnings:?}"
    );
}

#[test]
fn a_file_of_another_format_is_named_as_such() {
    for (key, code, words) in [
        (
            "assets/a.gif",
            "sprites.add { image = 'a.gif' }",
            "assets/a.gif is in a format that is not read as images; save it as PNG,",
        ),
        ("assets/a.opus", "sound.play 'a'", "assets/a.opus is in a format that is not read as sounds; save it as WAV,"),
        ("assets/a.mp3", "sound.play 'a'", "assets/a.mp3 cannot be used: this sound is damaged"),
        ("assets/a.jpg", "sprites.add { image = 'a' }", "assets/a.jpg cannot be used: this image is damaged"),
    ] {
        let said = error_in(&Folder::with(&[
            (key, "?"),
            ("levels/1.lua", &format!("return Level {{ on_tick = function()\n{code} end }}")),
        ]));
        assert!(said.starts_with("levels/1.lua:2:") && said.contains(words), "{said}");
    }
}

#[test]
fn originals_that_lie_beside_the_assets_change_nothing() {
    let folder = Folder::with(&[(
        "levels/1.lua",
        "return Level { background = 'red', on_start = function() sprites.add { image = 'a' } end }",
    )]);
    folder.write("assets/a.png", crate::pack::picture::tests::two_colors(image::ImageFormat::Png));
    let look = |folder: &Folder| {
        let session = Session::start(folder.pack().scan(), Setup::default(), Depth::Undo).unwrap();
        let background = format!("{:?}", session.game.sim().level().settings.background);
        (session.game.hash().unwrap(), background)
    };
    let before = look(&folder);
    ["assets/a.jpg", "assets/red.jpg"]
        .iter()
        .for_each(|key| folder.write(key, crate::pack::picture::tests::two_colors(image::ImageFormat::Jpeg)));
    folder.write("assets/broken.mp3", "?");
    assert_eq!(look(&folder), before);
}

#[test]
fn an_error_in_one_of_many_sprites_names_its_line_and_undoes_the_others() {
    let kind = "return Sprite { on_tick = function(self)\nself.y = self.y + 1\nself.alpha = self.y - self.x end }";
    let level = "return Level { rules = {}, map = 'r', on_start = function()
        for n = 1, 9 do sprites.add { kind = 'a', x = n == 7 and 0 or 1, y = 0 } end sprites.all() end }";
    let mut rig = Rig::new(&[("levels/1.lua", level), ("scripts/sprites/a.lua", kind)]);
    let problem = rig.try_run(5).unwrap_err();
    assert!(rig.folder.shown(&problem).starts_with("scripts/sprites/a.lua:3: `sprite.alpha` must be"), "{problem}");
    assert_eq!(rig.eval("sprites.all()[2].y + sprites.all()[9].y"), "2");
}
