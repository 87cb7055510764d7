//! Tests that costly scripts and files either play or are refused with an error that names them. If one escapes its
//! limit, its test never ends.

use super::{Folder, Rig, STILL, error_in};

#[test]
fn a_file_that_is_slow_to_compile_is_stopped() {
    let source = format!("local a return a{}", " or a".repeat(700_000));
    assert!(
        error_in(&Folder::with(&[("levels/1.lua", &source)])).starts_with("levels/1.lua:1: the scripts ran for over")
    );
}

#[test]
fn a_finalizer_that_is_added_late_never_runs() {
    let mut rig = Rig::level(
        "local meta = {}
        local bag = setmetatable({}, meta)
        meta.__gc = function() print 'finalized' end
        return Level { rules = {}, state = { bag = bag }, on_tick = function(self)
          self.bag = nil
        end }",
    );
    rig.run(100);
    rig.session.rewind_to(0).unwrap();
    rig.session.go_to(0).unwrap();
    rig.run(1);
    rig.session.go_to(0).unwrap();
    rig.session.game.vm.collect_garbage();
    assert_eq!(rig.printed(), "");
}

#[test]
fn a_long_string_that_is_held_many_times_still_counts_in_the_hash() {
    let mut rig = Rig::level(STILL);
    rig.eval("local s = ('x'):rep(50e6) for i = 1, 50000 do level[i] = s end");
    let before = rig.hash();
    rig.eval("level[50000] = ('x'):rep(2000) .. 'y'");
    let changed = rig.hash();
    rig.eval("level[50000] = ('x'):rep(2000) .. 'z'");
    assert!(before != changed && changed != rig.hash());
}

#[test]
fn timers_texts_and_touches_have_limits() {
    let mut rig =
        Rig::level("return Level { rules = {}, on_tick = function()\nfor _ = 1, 20000 do after(100, print) end end }");
    let problem = rig.try_run(26).unwrap_err();
    assert!(problem.line == Some(2) && problem.message.contains("500,000"), "{problem}");

    // The bricks are added over many ticks, so that no machine reaches the time limit first.
    let add = |label: &str| {
        let mut rig = Rig::level(&format!(
            "local s = ('x'):rep(4080) return Level {{ rules = {{}}, on_tick = function()
             for i = 1, 2000 do bricks.add {{ x = i % 800, y = i % 599, w = 1, h = 1, label = s .. {label} }} end end }}"
        ));
        rig.try_run(40).map_err(|problem| rig.folder.shown(&problem))
    };
    assert_eq!(add("''"), Ok(()));
    let said = add("i .. ' ' .. game.tick").unwrap_err();
    assert!(said.starts_with("levels/1.lua:2: in `bricks.add`, `label` would make"), "{said}");

    let stacked = "return Level { rules = {}, on_start = function()
        for _ = 1, 3000 do sprites.add { kind = 'it', x = 16, y = 16 } balls.add { x = 16, y = 16, speed = 0 } end end }";
    let said = error_in(&Folder::with(&[
        ("levels/1.lua", stacked),
        ("scripts/sprites/it.lua", "return Sprite { on_touch = print }"),
    ]));
    assert!(said.starts_with("levels/1.lua:1: balls overlap sprites in more places"), "{said}");
}

#[test]
fn a_vast_picture_plays_at_its_own_size_and_too_many_are_refused() {
    let (folder, png) = (Folder::with(&[("levels/1.lua", STILL)]), crate::pack::picture::tests::vast_png(16_384));
    folder.write("assets/0.png", &png);
    let mut rig = Rig::in_folder(folder, Default::default());
    assert_eq!(rig.eval("sprites.add { image = '0' }.w"), "16384");
    (1..9).for_each(|number| rig.folder.write(&format!("assets/{number}.png"), &png));
    assert!(error_in(&rig.folder).starts_with("assets/8.png: with this one, the PNGs have more pixels"));
}

#[test]
fn a_cast_past_its_limit_is_refused() {
    let mut rig = Rig::level(STILL);
    assert_eq!(rig.eval("game.cast { x = 9, y = 300, angle = 0, distance = 1e5 }.side"), "\"right\"");
    let refusal = rig.session.evaluate("game.cast { x = 9, y = 300, angle = 0, distance = 100001 }").unwrap_err();
    assert!(refusal.message.contains("`distance`") && refusal.message.contains("100"), "{refusal}");
}
