//! Tests what saving the level in play does to its bricks.

use super::Rig;

const LEVEL: &str = "levels/1.lua";

/// Returns a text grid with each brick's hit points in its cell.
fn picture(rig: &Rig) -> String {
    let mut rows = vec![vec!['.'; 4]; 4];
    for (_, brick) in rig.session.game.sim().world.bricks.arena().iter() {
        rows[brick.row.unwrap() as usize - 1][brick.col.unwrap() as usize - 1] = char::from(b'0' + brick.hp as u8);
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn unchanged_cells_keep_their_damage_under_an_inserted_row() {
    let mut rig = Rig::level("return Level { map = [[\n3333\n5555\n]] }");
    rig.eval("local all = bricks.all() all[1]:destroy() all[2]:damage(1) all[5]:destroy() all[6]:damage(2)");
    let score = rig.eval("game.score");
    rig.edit(LEVEL, "3333\n5555", "99\n333.\n7555");
    assert_eq!(picture(&rig), "99.. .23. 7355 ....");
    assert_eq!(rig.eval("game.score"), score);
}

#[test]
fn an_edit_that_leaves_nothing_does_not_clear_the_level() {
    let mut rig = Rig::new(&[(LEVEL, "return Level { map = 'rg' }"), ("levels/2.lua", "return Level { map = 'r' }")]);
    rig.eval("bricks.all()[1]:destroy()");
    rig.edit(LEVEL, "'rg'", "'r.'");
    rig.run(60);
    assert_eq!(rig.eval("game.level.index, bricks.count()"), "1  0");
    rig.edit(LEVEL, "'r.'", "'rb'");
    rig.run(1);
    rig.eval("bricks.all()[1]:destroy()");
    rig.run(1);
    assert_eq!(rig.eval("game.level.index"), "2");
}

#[test]
fn build_runs_again_only_when_it_would_make_something_else() {
    let mut rig = Rig::level(
        "return Level { name = 'a', build = function() for col = 1, 3 do bricks.add { row = 1, col = col, hp = 4, points = math.random(99) } end end }",
    );
    rig.eval("bricks.all()[1]:destroy() bricks.all()[1]:damage(1) bricks.add { row = 4, col = 4 }");
    rig.edit(LEVEL, "'a'", "'b'");
    assert_eq!(picture(&rig), ".34. .... .... ...1");
    rig.edit(LEVEL, "row = 1", "row = 2");
    assert_eq!(picture(&rig), ".... 444. .... ...1");
}

#[test]
fn handlers_move_the_bricks_of_a_new_build() {
    let mut rig = Rig::level(
        "return Level { state = { own = {} },
           build = function(self) for col = 1, 2 do self.own[col] = bricks.add { row = 1, col = col } end end,
           on_tick = function(self) for _, brick in ipairs(self.own) do brick.hp = 7 end end }",
    );
    rig.run(1);
    rig.edit(LEVEL, "1, 2", "1, 4");
    rig.run(1);
    assert_eq!(picture(&rig), "7777 .... .... ....");
}

#[test]
fn a_level_keeps_its_place_when_others_come_and_it_goes() {
    let mut rig =
        Rig::new(&[("levels/2.lua", "return Level { map = 'r' }"), ("levels/10.lua", "return Level { map = 'gg' }")]);
    rig.folder.write(LEVEL, "return Level { map = 'bbb' }");
    rig.reload();
    assert_eq!(rig.eval("game.level.index, game.level.count, bricks.count()"), "2  3  1");
    std::fs::remove_file(rig.folder.path("levels/2.lua")).unwrap();
    rig.reload();
    rig.eval("bricks.all()[1]:destroy()");
    rig.run(1);
    assert_eq!(rig.eval("game.level.name"), "\"10\"");
}

#[test]
fn a_build_that_fails_leaves_the_level_as_it_was() {
    let mut rig = Rig::level("return Level { map = 'rr', build = function() end }");
    let before = rig.hash();
    rig.folder.write(
        LEVEL,
        "return Level { map = 'gggg',\n build = function() bricks.add { x = 1, y = 1 } error('no') end }",
    );
    assert_eq!((rig.try_reload(), rig.hash()), (vec!["levels/1.lua:2: no".to_owned()], before));
}

#[test]
fn a_rewind_restores_the_data_of_a_level_without_code() {
    let rule = "return Rule { on_tick = function() local data = game.level.data data.inner.n = data.inner.n + 1 end }";
    let level = "return Level { map = 'r', data = { inner = { n = 0 } } }";
    let mut rig = Rig::new(&[("levels/1.lua", level), ("scripts/rules/count.lua", rule)]);
    rig.run(100);
    rig.session.rewind_to(30).unwrap();
    assert_eq!(rig.eval("game.level.data.inner.n"), "30");
}

#[test]
fn a_save_keeps_the_levels_that_it_does_not_touch() {
    let mut rig =
        Rig::new(&[("levels/1.lua", "return Level { map = 'r' }"), ("levels/2.lua", "return Level { map = 'b' }")]);
    let before = rig.session.game.program();
    rig.edit("levels/1.lua", "'r'", "'rr'");
    let is_kept =
        |rig: &Rig, index: usize| std::rc::Rc::ptr_eq(&before.levels[index], &rig.session.game.program().levels[index]);
    assert_eq!([is_kept(&rig, 0), is_kept(&rig, 1)], [false, true]);
    rig.folder.write("scripts/game.lua", "return Game { width = 500 }");
    rig.reload();
    assert_eq!(rig.session.game.program().levels[1].settings.size.x, 500.0);
}
