//! Tests that the quick ways between Lua and the engine have the results of the general ones.

use super::{Rig, STILL};
use crate::script::api::classes;

#[test]
fn every_field_reads_the_same_directly_and_through_a_metamethod() {
    let mut rig = Rig::level(include_str!("../../../tests/workshop.lua"));
    rig.run(30);
    rig.eval(
        "brick = bricks.add { x = 9, y = 9, label = ('long '):rep(20), color = { 1, 0, 0 }, state = { 1 } }
        sprite = sprites.add { x = 1, y = 2, label = 'short', toward = brick, color = 'red' }
        ball, joint = balls.all()[1], joints.all()[1]",
    );
    for class in classes().filter(|class| class.is_object() && class.name != "timer") {
        for (field, _) in class.fields() {
            // A table whose `__index` is the object reaches the object's own metamethod.
            let (direct, indirect) = (class.name, format!("setmetatable({{}}, {{ __index = {} }})", class.name));
            let [direct, indirect] = [direct, &indirect].map(|it| format!("({it})['{}']", field.name));
            assert_eq!(rig.eval(&direct), rig.eval(&indirect), "{direct}");
            let [direct, indirect] = [direct, indirect].map(|it| format!("type({it}) == 'number' and math.type({it})"));
            assert_eq!(rig.eval(&direct), rig.eval(&indirect), "{direct}");
        }
    }
    assert_eq!(rig.eval("sprite.toward == brick, brick.state == brick.state, sprite.label"), "true  true  \"short\"");
    rig.eval("brick:remove()");
    rig.run(1);
    assert_eq!(rig.eval("bricks.add { x = 9, y = 9 } return sprite.toward"), "nil");
}

#[test]
fn a_table_draws_the_same_however_lua_has_laid_it_out() {
    let drawings = |wrap: &str| {
        let mut rig = Rig::level(&format!(
            "local function roomy(t)
              for key, value in pairs(t) do if type(value) == 'table' then t[key] = roomy(value) end end
              for n = 1, 70 do t['spare' .. n] = 1 end
              for n = 1, 70 do t['spare' .. n] = nil end
              return t
            end
            return Level {{ rules = {{}}, on_draw = function()
              draw.rect({wrap} {{ x = 1, y = 2.5, w = 3, h = 4, color = 'red', follow = paddle, blend = 'add',
                clip = {{ x = 1, y = 2, w = 3, h = 4 }} }})
              draw.polygon({wrap} {{ vertices = {{ {{ 0, 0 }}, {{ 9, 0 }}, {{ 9, 0 }}, {{ x = 9, y = 9 }} }}, fixed = true }})
              draw.polygon({wrap} {{ vertices = {{ {{ 0, 0 }}, {{ 9, 0 }}, {{ 4, 9.5 }}, {{ 0, 0 }} }}, follow = false }})
              draw.text({wrap} {{ x = 0, y = 0, text = '{{a}} {{b}}', values = {{ a = 1.5, b = 'b', c = true }} }})
              for _, text in ipairs {{ '+7', '07', 7, 1031, 7, '7', 0, -7, 7.0, '\\xff', ('é'):rep(200), '' }} do
                draw.text({wrap} {{ x = 0, y = 0, text = text, align = 'left', color = {{ 0, 1, 0 }} }})
              end
            end }}"
        ));
        rig.run(2);
        rig.session.game.drawings().clone()
    };
    assert_eq!(drawings("").len(), 16);
    assert_eq!(drawings(""), drawings("roomy"));
}

#[test]
fn ipairs_and_integers_as_text_are_those_of_plain_lua() {
    let mut rig = Rig::level(STILL);
    rig.eval(
        "function walk(t, step) local seen = {}
          for index, value, extra in ipairs(t) do seen[#seen + 1] = index .. tostring(value) .. (extra or '') end
          for index, value in ipairs(t) do seen[#seen + 1] = index .. tostring(value) if step then step(t, index) end end
          for index in ipairs(t) do seen[#seen + 1] = index end
          return table.concat(seen, ' ') end",
    );
    assert_eq!(rig.eval("walk { 'a', false, nil, 'd' }"), "\"1a 2false 1a 2false 1 2\"");
    assert_eq!(
        rig.eval("walk(setmetatable({ 'a', nil, 'c' }, { __index = { [2] = 'b' } }))"),
        "\"1a 2b 3c 1a 2b 3c 1 2 3\""
    );
    assert_eq!(
        rig.eval("walk({ 'a', 'b' }, function(t, at) t[at + 1] = at < 3 and 'n' or nil end)"),
        "\"1a 2b 1a 2n 3n 1 2 3\""
    );
    for number in [0, 9, 10, -1, -10, 1_234_567_890_123, i64::MAX, i64::MIN + 1] {
        assert_eq!(rig.eval(&format!("'' .. {number}")), format!("\"{number}\""));
    }
    assert_eq!(rig.eval("'' .. math.mininteger"), format!("\"{}\"", i64::MIN));
}

#[test]
fn snapshots_share_a_table_until_its_entries_or_its_metatable_change() {
    let mut rig = Rig::level(
        "local large, one, other = {}, {}, { __index = { name = 'other' } }
        for at = 1, 65536 do large[at] = at end
        return Level { rules = {}, on_tick = function(self)
          if game.tick == 1000 then large[60000] = 0 end
          if game.tick == 1500 then setmetatable(one, other) end
          self.look = function() return large[60000], one.name end
        end }",
    );
    let used = |rig: &Rig| {
        rig.session.game.vm.collect_garbage();
        rig.session.game.vm.used_memory()
    };
    let before = used(&rig);
    rig.run(990);
    assert!(used(&rig) < before + 65536 * 16, "{before} bytes have become {}", used(&rig));
    rig.run(1010);
    for (tick, seen) in [(1900, "0  \"other\""), (1400, "0  nil"), (900, "60000  nil")] {
        rig.session.rewind_to(tick).unwrap();
        rig.session.end_rewind().unwrap();
        assert_eq!(rig.eval("level.look()"), seen);
    }
}

#[test]
fn a_game_that_nobody_sees_has_the_same_errors_and_warnings_for_its_drawings() {
    for (body, expected) in [
        ("draw.circle { x = 1, y = 1, radius = 1, alpha = 255 }", "divide 0-255"),
        ("draw.text { x = 1, y = 1, text = 'a', plural = 'b' }", "needs a number"),
        ("draw.line { x1 = 1, y1 = 1, x2 = 1 }", "is missing"),
        ("local t = { x = 1, y = 1, w = 1, h = 1 } for _ = 1, 70000 * game.tick do draw.rect(t) end", "200,000"),
    ] {
        let outcome = |is_unseen: bool| {
            let source =
                format!("return Level {{ rules = {{}}, on_draw = function() if game.tick > 0 then {body} end end }}");
            let mut rig = Rig::level(&source);
            if is_unseen {
                rig.session.game.go_unseen();
            }
            let problems = rig.try_run(3).err().into_iter().chain(rig.session.game.take_output().warnings);
            (problems.map(|problem| rig.folder.shown(&problem)).collect::<String>(), rig.session.game.tick_count())
        };
        assert!(outcome(true).0.contains(expected), "{:?}", outcome(true));
        assert_eq!(outcome(true), outcome(false));
    }
}
